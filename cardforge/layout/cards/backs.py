"""A deck's back. Nothing of the card that it is on goes into it."""

from dataclasses import replace
from functools import lru_cache

from cardforge.layout.cards.composing import Composition, compose
from cardforge.layout.cards.figures import blur_of, picture
from cardforge.layout.cards.inspection import Fault
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import Outline, Stamp
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.theme import Theme
from cardforge.model.cards import Art, plain_starter
from cardforge.model.copies import Back, Copy


@lru_cache(maxsize=64)
def composed_back(kind: Back, theme: Theme, stock: Stock) -> Composition:
    if kind not in theme.backs:
        return compose(Subject(Copy(plain_starter(1), kind), theme, "back"), stock)
    art = Art(theme.backs[kind])
    blur = blur_of(art, stock.bled, stock)
    faults = (Fault(replace(blur, place=theme.origin.at(f"backs.{kind}"))),) if blur else ()
    ground = Outline(rectangle(stock.bled), theme.colors["back_edge"])
    return Composition([ground, picture(art, stock.bled, stock)], faults)


@lru_cache(maxsize=64)
def back(kind: Back, theme: Theme, stock: Stock) -> Stamp:
    """In units, as a front is."""
    return Stamp(composed_back(kind, theme, stock).shapes, stock.bled)
