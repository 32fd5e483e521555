"""Take the manual's screenshots of the studio and of a player's phone, on a copy of the sample.

Usage: python tools/studio_pictures.py [studio] [phone]
"""

import io
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from cardforge.jobs.box.confirming import confirm_boxes
from cardforge.jobs.leveling import level_up
from cardforge.jobs.loading import load, load_sample
from cardforge.jobs.playing import VERSION, start_fight
from cardforge.jobs.starting import copy_sample
from cardforge.studio.guards import OWN_HEADER

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from studio_browser import PHONE, chromium, field, pictures_drawn, press, studio_page

ENCOUNTER = "Sunken Throne"
MOST_BYTES = 300_000
GAP = 16


def _lively_seed() -> int:
    """The first whose opening round shows a chain, a Vanguard and a villain card."""
    sample = load_sample()
    for seed in range(10_000):
        [turns] = start_fight(sample, ENCOUNTER, seed=seed, lines=["next"]).rounds()
        has_chain = any(len(turn.cards) == 2 for turn in turns[1:])
        has_villain_card = any(card.type == "villain" for turn in turns for card in turn.cards)
        if (
            len(turns) == 6
            and turns[-1].cards
            and has_chain
            and has_villain_card
            and turns[0].band == "vanguard"
        ):
            return seed
    return 0


def _shoot(page: Page, landmark: str, path: Path) -> None:
    page.locator(landmark).first.wait_for()
    page.locator(".sound, .alarm").wait_for()
    page.mouse.move(0, 0)
    pictures_drawn(page)
    _save(_seen(page), path)


def _seen(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _save(shot: Image.Image, path: Path) -> None:
    # A page of card art may need to be smaller to keep within the size.
    for width in range(shot.width, 600, -80):
        fitted = shot.resize((width, shot.height * width // shot.width), Image.Resampling.LANCZOS)
        # Only a given palette is dithered to, and without that the soft shadows fall into bands.
        palette = fitted.quantize(256, Image.Quantize.MEDIANCUT, kmeans=4)
        fitted.quantize(palette=palette).save(path, optimize=True)
        if path.stat().st_size < MOST_BYTES:
            return


def _fall_behind(folder: Path) -> None:
    """Every box is confirmed, and then the decks change."""
    campaign = load(folder)
    confirm_boxes(campaign, [who.name for who in campaign.characters if who.role != "minion"])
    level_up(load(folder), "Mira", level=6, gain=["Caltrops"])
    level_up(load(folder), "Brannoch", level=6, agility=3, lose=["Hamstring"], gain=["Field Medic"])
    cards = folder / "cards.yaml"
    cards.write_bytes(cards.read_bytes().replace(b"20 feet", b"30 feet"))


def _studio(browser: Browser, campaign: Path, folder: Path) -> None:
    with studio_page(browser, campaign, is_sample=True) as page:
        page.goto("#/card/Ferryman's Lantern")
        _shoot(page, ".rating", folder / "studio-designer.png")
        page.goto("#/new-theme/vista")
        page.get_by_label("Layers").get_by_role("button", name="title", exact=True).click()
        _shoot(page, ".strip[aria-busy=false]", folder / "studio-theme.png")
        page.goto("#/characters/Mira")
        _shoot(page, ".chart", folder / "studio-character.png")
        press(page, "Level up")
        press(page, "Gain a card")
        page.keyboard.type("lantern\n")
        _shoot(page, ".replacing", folder / "studio-level-up.png")
        press(page, "Cancel")
        fight = {
            "encounter": ENCOUNTER,
            "seed": str(_lively_seed()),
            "lines": ["next"],
            "version": VERSION,
        }
        page.request.post("api/fight/start", data=fight, headers={OWN_HEADER: "1"})
        page.goto("#/table")
        _shoot(page, ".turn", folder / "studio-table.png")
        page.goto("#/print")
        _shoot(page, ".sheet", folder / "studio-print.png")
        _fall_behind(campaign)
        page.goto("#/game-night")
        page.reload()
        page.get_by_role("checkbox", name="Caltrops").check()
        _shoot(page, ".box", folder / "studio-game-night.png")


def _phone(browser: Browser, campaign: Path, folder: Path) -> None:
    """Mira's page four times over: what to swap, her odds, what to take next, and entering a draw."""
    _fall_behind(campaign)
    with (
        studio_page(browser, campaign) as page,
        browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as device,
    ):
        page.goto("#/phones")
        field(page, "This computer’s address").fill("127.0.0.1")
        press(page, "Share at the table")
        phone = device.new_page()
        phone.goto(field(page, "Mira").locator(".hint").inner_text())
        shots = [_seen(phone)]
        phone.evaluate("scrollTo(0, document.getElementById('odds').offsetTop - 18)")
        shots.append(_seen(phone))
        phone.evaluate("scrollTo(0, document.getElementById('next').offsetTop - 18)")
        shots.append(_seen(phone))
        fight = {"encounter": ENCOUNTER, "real": ["party"], "lines": ["next"], "version": VERSION}
        page.request.post("api/fight/start", data=fight, headers={OWN_HEADER: "1"})
        phone.locator(".pad").wait_for()
        phone.evaluate("scrollTo(0, 0)")
        shots.append(_seen(phone))
    stride = PHONE["width"] + GAP
    row = Image.new("RGB", (len(shots) * stride - GAP, PHONE["height"]), "white")
    for place, shot in enumerate(shots):
        row.paste(shot, (place * stride, 0))
    _save(row, folder / "phone.png")


SETS = {"studio": _studio, "phone": _phone}


def make(folder: Path, names: Iterable[str] = SETS) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for name in names:
            with tempfile.TemporaryDirectory() as scratch:
                copy_sample(Path(scratch))
                SETS[name](browser, Path(scratch), folder)


if __name__ == "__main__":
    make(Path(__file__).parents[1] / "docs" / "images", sys.argv[1:] or SETS)
