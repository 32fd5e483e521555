"""Driving the studio in a real browser. The tests, the benchmark and the manual's pictures share this."""

import base64
import contextlib
import io
import os
import shutil
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from cardforge.studio.server import serving
from cardforge.studio.workspace import Workspace

# The headless shell is the same engine without the browser around it, and opens a page in half the time.
CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium-headless-shell", "chromium", "chromium-browser"])), None
)
NO_BROWSER = "Chromium is not installed, so the studio was not tried in a browser (apt install chromium)"
DESKTOP, TABLET = {"width": 1440, "height": 900}, {"width": 820, "height": 1180}
PHONE = {"width": 360, "height": 740}
_PATIENCE = 30_000  # milliseconds

expect.set_options(timeout=_PATIENCE)


@contextlib.contextmanager
def chromium():
    if not CHROMIUM:
        raise FileNotFoundError(NO_BROWSER)
    # Chromium's sandbox refuses to start as root.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, chromium_sandbox=not is_root, args=["--disable-gpu"]
        )
        try:
            yield browser
        finally:
            browser.close()


def profile(browser, port, viewport=DESKTOP, **device):
    """A browser context in whose pages `goto("#/cards")` leads to a studio on that port."""
    context = browser.new_context(
        base_url=f"http://127.0.0.1:{port}/", viewport=viewport, reduced_motion="reduce", **device
    )
    context.set_default_timeout(_PATIENCE)
    return context


@contextlib.contextmanager
def studio_page(browser, folder, viewport=DESKTOP, is_sample=False, **device):
    """A blank page, in a profile of its own, that is let in to a new studio on that folder."""
    with (
        serving(Workspace([folder], is_sample), 0) as address,
        profile(browser, urlsplit(address.lasting).port, viewport, **device) as context,
    ):
        context.request.get(address.lasting)
        yield context.new_page()


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def field(where, label):
    return where.get_by_label(label, exact=True)


def save(page):
    # A notice of an earlier save must not be taken for this one's.
    page.locator(".toast").evaluate_all("toasts => toasts.forEach(toast => toast.remove())")
    press(page, "Save")
    expect(page.locator(".toast")).to_contain_text("Saved")
    expect(page.locator("dialog")).to_have_count(0)
    page.locator(".toast").evaluate("toast => toast.remove()")


def drop_picture(page, name="Gust.png", color="teal", size=(700, 700)):
    data = io.BytesIO()
    Image.new("RGB", size, color).save(data, "PNG")
    drop_file(page.locator(".stage"), name, data.getvalue())


def drop_file(where, name, data, **event):
    script = """([bytes, name]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name));
      return carried;
    }"""
    carried = where.page.evaluate_handle(script, [base64.b64encode(data).decode(), name])
    where.dispatch_event("drop", {"dataTransfer": carried, **event})


def pull(page, start, end, let_go=True):
    """Drag the mouse between two points of the window."""
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    if let_go:
        page.mouse.up()


def point_in(locator, across=0.5, down=0.5):
    box = locator.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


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


def rewrite(file, old, new):
    """As a text editor would."""
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def top_dialog(page):
    return page.get_by_role("dialog").last


def is_uncovered(locator):
    """Whether it is wholly in the window, with nothing over its middle."""
    return locator.evaluate(
        """element => {
          const { top, bottom, left, width, height } = element.getBoundingClientRect();
          const seen = document.elementFromPoint(left + width / 2, top + height / 2);
          return top >= 0 && bottom <= innerHeight + 1 && element.contains(seen);
        }"""
    )
