"""PNGs, at any size or at the one that a print shop asks for."""

from collections.abc import Sequence

from cardforge.export.bundle import Bundle, LaidDeck, add_pictures, pixels_of
from cardforge.model.printing import PrintOptions

# Each shop's name and the bleed that it asks for.
PROFILES = {"tgc": ("The Game Crafter", "0.125in"), "mpc": ("MakePlayingCards", "0.12in")}


def png_bundle(decks: Sequence[LaidDeck], options: PrintOptions, dpi: int, profile: str | None) -> Bundle:
    size = " × ".join(map(str, pixels_of(options, dpi)))
    guide = f"Each folder is one deck, with a picture for every card: {size} pixels at {dpi} dpi."
    if profile:
        guide += (
            f"\n1. At {PROFILES[profile][0]}, start a deck of {options.size} cards."
            "\n2. Upload a folder's back-player.png or back-villain.png as the back, and the rest as faces."
            "\n3. The pictures include the bleed. Look at the shop's proof before you order."
        )
    bundle = Bundle(guide)
    for deck in decks:
        add_pictures(bundle, deck, options, dpi)
    return bundle
