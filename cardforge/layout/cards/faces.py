"""A card's front. It is laid out once, for checking and printing alike."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardforge.layout.cards.backs import Backing
from cardforge.layout.cards.composing import compose
from cardforge.layout.cards.figures import Slot
from cardforge.layout.cards.inspection import Fault
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.markup import markup_warnings
from cardforge.layout.shapes import Shape
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.theme import Theme
from cardforge.model.copies import Copy
from cardforge.problems import Problem


class Face(NamedTuple):
    """A laid-out card, whose front is in `theme`. With errors, it is as near as can be drawn."""

    copy: Copy
    theme: Theme
    backing: Backing
    stock: Stock
    shapes: Sequence[Shape]
    faults: tuple[Fault, ...]
    art_slot: Slot | None = None

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(fault.problem for fault in self.faults)

    @property
    def is_sound(self) -> bool:
        return not self.faults or not any(fault.problem.is_error for fault in self.faults)


def lay_out(copy: Copy, theme: Theme, stock: Stock, backing: Backing) -> Face:
    shapes, faults, plan = compose(Subject(copy, theme), stock)
    card = copy.card
    texts = [("name", card.title or card.name), ("text", card.text), ("flavor", card.flavor)]
    for name, text in card.fields:
        texts.append((f"fields.{name}", text))
    for field, text in texts:
        if warnings := markup_warnings(text, None):
            place = card.origin.fields.get(field) or card.origin.at(field.partition(".")[0])
            faults += tuple(Fault(replace(warning, place=place)) for warning in warnings)
    art = next((slot for slot in plan.slots if slot.spec.part == "art"), None) if card.art and plan else None
    return Face(copy, theme, backing, stock, shapes, faults, art)


def front(face: Face) -> Sequence[Shape]:
    """The face's shapes, in units."""
    return face.shapes
