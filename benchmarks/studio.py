"""Time the studio in Chromium: from a keystroke to the new preview, a campaign of 1,000 cards, and phones."""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import decks
import workload
from playwright.sync_api import Browser, Page

from cardforge.jobs.starting import copy_sample

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from studio_browser import PHONE, chromium, field, pictures_drawn, point_in, press, pull, studio_page

CARDS = 1_000
PHONES = 8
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
# These two give the computer's time, which all pages share.
_AWAIT_TAP = """() => {
  window.waited = new Promise((done) => {
    addEventListener("click", () => done(Date.now()), { once: true, capture: true });
  });
}"""
_AWAIT_CHANGE = """(selector) => {
  const read = () => [...document.querySelectorAll(selector)].map((part) => part.textContent).join();
  const before = read();
  window.waited = new Promise((done) => {
    const watcher = new MutationObserver(() => {
      if (read() === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => done(Date.now()));
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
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


def _phones(browser: Browser, page: Page) -> list[Page]:
    page.goto("#/phones")
    field(page, "This computer’s address").fill("127.0.0.1")
    press(page, "Share at the table")
    phones = []
    for seat in range(PHONES):
        phone = browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True)
        phone.goto(field(page, f"Hero {seat}").locator(".hint").inner_text())
        phones.append(phone)
    return phones


def _tap(phone: Page, number: int, page: Page, others: list[Page]) -> tuple[float, float]:
    """The wait for the game master's screen, and for the last of the other phones."""
    phone.evaluate(_AWAIT_TAP)
    page.evaluate(_AWAIT_CHANGE, ".place-row.in")
    for other in others:
        other.evaluate(_AWAIT_CHANGE, "#table")
    phone.get_by_role("button", name=str(number), exact=True).tap()
    tapped, shown, *followed = (each.evaluate("window.waited") for each in (phone, page, *others))
    return shown - tapped, max(followed) - tapped


def measure_phones() -> dict[str, str]:
    waits = []
    with chromium() as browser, tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "campaign.yaml").write_text(decks.party(PHONES), "utf-8")
        with studio_page(browser, Path(scratch)) as page:
            phones = _phones(browser, page)
            page.goto("#/table")
            field(page, "Real cards").select_option("party")
            press(page, "Run the fight")
            for number, button in enumerate(("Draw", "Next round", "Next round"), 1):
                press(page, button)
                for phone in phones:
                    phone.locator("#table > .pad").wait_for()
                for phone in phones:
                    waits.append(_tap(phone, number, page, [other for other in phones if other != phone]))
    return {
        f"{PHONES} phones: a tap to {where}": _spread(list(times))
        for where, times in zip(
            ("the game master's screen", "all the other phones"), zip(*waits, strict=True), strict=True
        )
    }


if __name__ == "__main__":
    for label, figure in (measure() | measure_phones()).items():
        print(f"{label}: {figure}")
