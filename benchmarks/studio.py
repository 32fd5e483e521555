"""Time the studio in Chromium: from a keystroke to the new preview, and a campaign of 1,000 cards."""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import workload
from playwright.sync_api import Page

from cardforge.jobs.starting import copy_sample

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from studio_browser import chromium, pictures_drawn, point_in, press, pull, studio_page

CARDS = 1_000
TYPED = "Move 10 feet, then take one free reaction."
# Each clock runs in the page, from the key going down to the frame that shows the result.
_AWAIT_PREVIEW = """(given) => {
  const [selector, gesture] = given ?? [".stage img", "keydown"];
  const image = document.querySelector(selector);
  let pressed;
  addEventListener(gesture, (event) => (pressed = event.timeStamp), { once: true, capture: true });
  window.waited = new Promise((done) => {
    const shown = () => requestAnimationFrame(() => done(performance.now() - pressed));
    image.addEventListener("load", () => image.decode().then(shown), { once: true });
  });
}"""
_AWAIT_FRAME = """() => {
  window.waited = new Promise((done) => {
    const painted = (then) => requestAnimationFrame(() => setTimeout(then));
    const after = ({ timeStamp }) => painted(() => done(performance.now() - timeStamp));
    addEventListener("input", after, { once: true });
  });
}"""
_AWAIT_TOAST = """() => {
  window.waited = new Promise((done) => {
    const watch = ({ timeStamp }) => {
      const shown = () => requestAnimationFrame(() => done(performance.now() - timeStamp));
      new MutationObserver(shown).observe(document.getElementById("toasts"), { childList: true });
    };
    addEventListener("click", watch, { once: true, capture: true });
  });
}"""
_SCROLL = """async () => {
  const frames = [];
  for (let last = await new Promise(requestAnimationFrame); frames.length < 240; ) {
    scrollBy(0, 60);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}"""


def _spread(milliseconds: list[float]) -> str:
    worst = statistics.quantiles(milliseconds, n=20, method="inclusive")[-1]
    return f"{statistics.median(milliseconds):.0f} ms at the median, {worst:.0f} ms at the 95th percentile"


def _typing(page: Page, text: str, clock: str) -> str:
    waits = []
    for letter in text:
        # A space at the end changes nothing, so there is nothing to time.
        if letter != " ":
            page.evaluate(clock)
        page.keyboard.type(letter)
        if letter != " ":
            waits.append(page.evaluate("window.waited"))
        page.wait_for_timeout(150 if letter == " " else 20)
    return _spread(waits)


def _previews(page: Page, card: str) -> str:
    page.goto(f"#/card/{card}")
    page.get_by_label("Rules text").fill("")
    page.wait_for_timeout(1500)
    return _typing(page, TYPED, _AWAIT_PREVIEW)


def _drags(page: Page) -> str:
    page.goto("#/new-theme/classic")
    press(page.get_by_label("Layers"), "title")
    waits = []
    for count in range(30):
        # Some come while the strip is being drawn, and some after it.
        page.wait_for_timeout(100 + 30 * count)
        page.evaluate(_AWAIT_PREVIEW, [".easel img", "pointerup"])
        x, y = point_in(page.locator(".chosen"))
        pull(page, (x, y), (x, y + (-19 if count % 2 == 0 else 12)))
        waits.append(page.evaluate("window.waited"))
    return _spread(waits)


def _seconds(step: Callable[[], object]) -> str:
    start = time.perf_counter()
    step()
    return f"{time.perf_counter() - start:.1f} s"


def _large_campaign(page: Page) -> dict[str, str]:
    def open_gallery() -> None:
        page.goto("#/cards")
        page.locator(".tile").first.wait_for()

    def save(count: int) -> float:
        page.get_by_label("Flavor").fill(f"Take {count}.")
        page.wait_for_timeout(1500)
        page.evaluate(_AWAIT_TOAST)
        press(page, "Save")
        return page.evaluate("window.waited")

    found = {"open the gallery": _seconds(open_gallery)}
    found["then draw the cards in sight"] = _seconds(lambda: pictures_drawn(page))
    found["a frame while scrolling"] = _spread(page.evaluate(_SCROLL))
    page.get_by_label("Search the cards").focus()
    found["keystroke to search result"] = _typing(page, "swift strike feet", _AWAIT_FRAME)
    found["keystroke to new preview"] = _previews(page, workload.cards(CARDS)[CARDS // 2]["name"])
    found["save a card"] = _spread([save(count) for count in range(9)])
    return {f"Studio, {CARDS:,} cards: {label}": figure for label, figure in found.items()}


def measure() -> dict[str, str]:
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        sample, large = Path(scratch, "sample"), Path(scratch, "large")
        copy_sample(sample)
        large.mkdir()
        workload.write_campaign(large / "cards.yaml", CARDS)
        with studio_page(browser, sample) as page:
            found = {"Studio: keystroke to new preview": _previews(page, "Cat's Reflexes")}
            found["Studio: letting go of a theme's element to new preview"] = _drags(page)
        with studio_page(browser, large) as page:
            return found | _large_campaign(page)


if __name__ == "__main__":
    for label, figure in measure().items():
        print(f"{label}: {figure}")
