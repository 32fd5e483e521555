"""A deck's back. Nothing of the card that it is on goes into it."""

import hashlib
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from cardforge import files, limits
from cardforge.caching import cached_on
from cardforge.layout.cards.composing import Composition, compose
from cardforge.layout.cards.figures import Inks, Slot, blur_of, mirrored, picture
from cardforge.layout.cards.inspection import Fault
from cardforge.layout.cards.plans import CardPlan
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import Outline, Shape, Stamp
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.theme import Theme
from cardforge.model.cards import Art, Kind, plain_starter
from cardforge.model.copies import Back, Copy, Look
from cardforge.model.editions import code_of
from cardforge.model.printing import CARD_SIZES, Size
from cardforge.problems import Origin

_POKER = Stock.of(CARD_SIZES["poker"])


class Backing(NamedTuple):
    """A card's back and size. `bleed` is how far past the cut a back that is one picture is enlarged."""

    theme: Theme
    size: Size
    bleed: Fraction = Fraction(0)
    kind: Kind | None = None


@cached_on("theme")
def composed_back(of: Back | Kind, theme: Theme, stock: Stock, bleed: Fraction | None = None) -> Composition:
    """A picture covers `bleed`, by default the stock's. Beyond that it goes on mirrored."""
    ground = Outline(rectangle(stock.bled), theme.colors["back_edge"])
    if isinstance(of, Kind):
        design = compose(Subject(emblem_copy(of, theme), theme, "kind_back"), stock)
        return design._replace(shapes=[ground, *design.shapes])
    if of not in theme.backs:
        return compose(Subject(Copy(plain_starter(1), of), theme, "back"), stock)
    art = Art(theme.backs[of])
    box = stock.bled if bleed is None else stock.box.inset(-(bleed / stock.scale))
    blur = blur_of(theme.cache, art, box, stock)
    faults = (Fault(replace(blur, place=theme.origin.at(f"backs.{of}"))),) if blur else ()
    shapes: list[Shape] = [picture(theme.cache, art, box, stock)]
    if box.x > stock.bled.x:
        shapes = [*mirrored(shapes, box, (True,) * 4), *shapes]
    return Composition([ground, *shapes], faults)


@cached_on("theme")
def back(of: Back | Kind, theme: Theme, stock: Stock, bleed: Fraction | None = None) -> Stamp:
    """In units, as a front is."""
    return Stamp(composed_back(of, theme, stock, bleed).shapes, stock.bled)


def emblem_copy(kind: Kind, theme: Theme) -> Copy:
    """What a kind's back and box show: its colour and icon, where a character's box shows theirs."""
    at = {"crest": kind.origin.at("icon"), "color": kind.origin.at("color")}
    origin = Origin(kind.origin.start, {key: place for key, place in at.items() if place})
    color, crest = kind.color or theme.colors["handout"], kind.icon or theme.emblems["handout"]
    return Copy(plain_starter(1), look=Look(color=color, crest=crest, origin=origin), kind=kind)


@cached_on("theme")
def has_plain_edge(kind: Back, theme: Theme) -> bool:
    """Whether only the colour `back_edge` reaches the cut, as in every built-in back."""
    plan = None if kind in theme.backs else composed_back(kind, theme, _POKER).plan
    if not plan:
        return False
    for slot in plan.slots:
        box, is_ground = slot.box, plan.inks(slot.spec) == Inks(theme.colors["back_edge"])
        reaches = min(box.x, box.y, _POKER.width - box.right, _POKER.height - box.bottom) < 0.01
        if slot.spec.places and reaches and not (is_ground and slot.spec.kind == "shape"):
            return False
    return True


def design_of(kind: Back, theme: Theme) -> str:
    """A code that changes when the back would look different, and not when only the fronts would.

    Users' files hold these codes, so an unchanged back must have the same one in every version.
    """
    if kind in theme.backs:
        return code_of([_digest(theme.backs[kind]), theme.colors["back_edge"]])
    plan = composed_back(kind, theme, _POKER).plan
    assert plan
    return code_of([theme.colors["back_edge"], *(_as_drawn(slot, plan, kind) for slot in plan.slots)])


def _as_drawn(slot: Slot, plan: CardPlan, kind: Back) -> list[object]:
    spec, theme = slot.spec, plan.theme
    content = _digest(spec.path) if spec.kind == "image" else spec.content
    if spec.kind == "icon" and not spec.varies and (icon := theme.icon(spec.content)).offset is None:
        content = _digest(icon.file)
    lengths = [*slot.box, slot.length(spec.weight), slot.length(spec.radius), *map(slot.length, spec.size)]
    hundredths = [round(100 * length) for length in lengths]
    drawn: list[object] = [spec.kind, content, hundredths, plan.inks(spec), spec.clip]
    drawn += [spec.count, spec.align, spec.valign, spec.caps, spec.turn, spec.repeat, spec.fit]
    if spec.kind == "text" or spec.part == "banner":
        subject = Subject(Copy(plain_starter(1), kind), theme, "back")
        font = theme.fonts[spec.font or ("title" if spec.part else "text")][0]
        drawn += [*map(subject.field, ("deck",) if spec.part else spec.fields), getattr(font, "name", font)]
    return drawn


def _digest(path: Path) -> str:
    return hashlib.sha256(files.read_bytes(path, limits.PACK_BYTES)).hexdigest()
