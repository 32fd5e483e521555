"""PNGs, at any size or at the one that a print shop asks for."""

from collections.abc import Sequence
from typing import NamedTuple

from cardforge.export.bundle import Bundle, LaidDeck, add_pictures, pixels_of
from cardforge.model.printing import CARD_SIZES, PrintOptions
from cardforge.problems import Problem, listed


class Shop(NamedTuple):
    """`sizes` are those whose templates are known. `takes_more` is whether it takes over 300 dpi."""

    name: str
    bleed: str
    sizes: tuple[str, ...]
    takes_more: bool


PROFILES = {
    "tgc": Shop("The Game Crafter", "0.125in", ("poker", "bridge", "mini", "tarot"), takes_more=False),
    "mpc": Shop("MakePlayingCards", "0.12in", ("poker", "tarot"), takes_more=True),
}
_DPI = 300


def shop_warnings(shop: Shop, options: PrintOptions, dpi: int) -> list[Problem]:
    found = []
    if options.size not in map(CARD_SIZES.get, shop.sizes):
        message = f"{shop.name} is not known to take cards of {options.size}."
        sizes = listed(shop.sizes, "or")
        hint = f"Choose the size {sizes}, or compare the pictures with the shop's template."
        found.append(Problem("bad-value", message, hint, options.origin.at("size"), "warning"))
    if dpi < _DPI or (dpi > _DPI and not shop.takes_more):
        asked = f"{_DPI} dpi{' or more' * shop.takes_more}"
        message = f"{shop.name} asks for {asked}, and these pictures have {dpi}."
        found.append(Problem("bad-value", message, "Leave out the dpi.", None, "warning"))
    return found


def png_bundle(decks: Sequence[LaidDeck], dpi: int, profile: str | None) -> Bundle:
    size = listed(dict.fromkeys(" × ".join(map(str, pixels_of(deck.options, dpi))) for deck in decks), "or")
    cards = listed(dict.fromkeys(deck.options.size for deck in decks), "or")
    guide = f"Each folder is one deck, with a picture for every card: {size} pixels at {dpi} dpi."
    if profile:
        guide += (
            f"\n1. At {PROFILES[profile].name}, start a deck of {cards} cards."
            "\n2. Upload a folder's back-player.png or back-villain.png as the back, and the rest as faces."
            "\n3. The pictures include the bleed. Look at the shop's proof before you order."
        )
    bundle = Bundle(guide)
    for deck in decks:
        add_pictures(bundle, deck, dpi)
    return bundle
