"""Driving the studio in a real browser. The tests, the benchmark and the manual's pictures share this."""

import contextlib
import os
import shutil

from playwright.sync_api import expect, sync_playwright

from cardforge.studio.server import serving
from cardforge.studio.workspace import Workspace

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NO_BROWSER = "Chromium is not installed, so the studio was not tried in a browser (apt install chromium)"
DESKTOP, TABLET = {"width": 1440, "height": 900}, {"width": 820, "height": 1180}
_PATIENCE = 30_000  # milliseconds

expect.set_options(timeout=_PATIENCE)


@contextlib.contextmanager
def chromium():
    if not CHROMIUM:
        raise FileNotFoundError(NO_BROWSER)
    # Chromium's sandbox refuses to start as root.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, chromium_sandbox=not is_root)
        try:
            yield browser
        finally:
            browser.close()


@contextlib.contextmanager
def studio_page(browser, folder, viewport=DESKTOP, is_sample=False):
    """A blank page whose `goto("#/cards")` leads to a studio on that folder."""
    with serving(Workspace([folder], is_sample), 0) as address:
        context = browser.new_context(base_url=address, viewport=viewport, reduced_motion="reduce")
        context.set_default_timeout(_PATIENCE)
        try:
            yield context.new_page()
        finally:
            context.close()


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def pictures_drawn(page):
    """Wait until every picture in sight has been drawn."""
    page.evaluate(
        """async () => {
          const inSight = ({ top, bottom, width }) => width > 0 && bottom > 0 && top < innerHeight;
          const isLate = (frame) => !frame.querySelector("img[src]")?.complete;
          const late = () => {
            const top = [...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main");
            const frames = [...top.querySelectorAll(":is(.card, .paper)[role], .stage .card")];
            const floor = top.querySelector(".wall")?.getBoundingClientRect().bottom ?? Infinity;
            return frames.some((frame) => {
              const box = frame.getBoundingClientRect();
              return inSight(box) && box.top < floor && isLate(frame);
            });
          };
          const giveUp = performance.now() + 60000;
          do await new Promise(requestAnimationFrame);
          while (late() && performance.now() < giveUp);
          await document.fonts.ready;
        }"""
    )
