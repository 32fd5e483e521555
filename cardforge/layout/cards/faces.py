"""A card's front. It is laid out once, for checking and printing alike."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardforge.layout.cards.backs import Backing
from cardforge.layout.cards.composing import compose, fits
from cardforge.layout.cards.figures import Slot
from cardforge.layout.cards.inspection import Fault
from cardforge.layout.cards.prose import is_structured
from cardforge.layout.cards.running_on import shared_out, tables_as_lists
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.markup import markup_warnings
from cardforge.layout.shapes import Shape
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.theme import Theme
from cardforge.model.copies import Copy
from cardforge.problems import Problem, quoted


class Face(NamedTuple):
    """A laid-out card. `shapes` are its front in `theme`, in units; with errors, as near as can be drawn."""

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


def lay_out(copy: Copy, theme: Theme, stock: Stock, backing: Backing) -> list[Face]:
    """One face or, for a handout whose text runs on, several."""
    face, card = _face(Subject(copy, theme), stock, backing), copy.card
    if face.is_sound:
        return [face]
    if card.type == "handout" and any(problem.code == "text-overflow" for problem in face.problems):

        def part_fits(text: str, is_first: bool, is_last: bool) -> bool:
            number = 1 if is_first else 2
            return fits(Subject(_part(copy, text, number, number if is_last else 9), theme), stock)

        if texts := shared_out(card.text, part_fits) or shared_out(tables_as_lists(card.text), part_fits):
            parts = (_part(copy, text, number, len(texts)) for number, text in enumerate(texts, 1))
            return [_face(Subject(part, theme), stock, backing) for part in parts]
    # Lists, tables and the strip take room, and are no reason to refuse a card whose words fit without them.
    if card.fields or is_structured(card.text):
        plain = _face(Subject(copy, theme, as_typed=True), stock, backing)
        if plain.is_sound:
            cause = next(problem for problem in face.problems if problem.is_error)
            lost = ["without its fields"] * bool(card.fields)
            lost += ["with its lists, headings and tables as typed"] * is_structured(card.text)
            message = f"{quoted(card.name)} will print {', and '.join(lost)}. {cause.message}"
            warning = Fault(replace(cause, message=message, severity="warning"))
            return [plain._replace(faults=(*plain.faults, warning))]
    return [face]


def _part(copy: Copy, text: str, number: int, count: int) -> Copy:
    """Keywords are explained on the first card, and the flavor ends the last."""
    card = copy.card
    flavor, keywords = card.flavor * (number == count), card.keywords * (number == 1)
    card = replace(card, text=text, flavor=flavor, keywords=keywords)
    return copy._replace(card=card, part=(number, count) if count > 1 else None)


def _face(subject: Subject, stock: Stock, backing: Backing) -> Face:
    shapes, faults, plan = compose(subject, stock)
    copy, theme = subject.copy, subject.theme
    card = copy.card
    texts = [("name", card.title or card.name), ("text", card.text), ("flavor", card.flavor)]
    texts += [(f"fields.{name}", text) for name, text in card.fields]
    for field, text in texts:
        if warnings := markup_warnings(text, None):
            place = card.origin.fields.get(field) or card.origin.at(field.partition(".")[0])
            faults += tuple(Fault(replace(warning, place=place)) for warning in warnings)
    art = next((slot for slot in plan.slots if slot.spec.part == "art"), None) if card.art and plan else None
    return Face(copy, theme, backing, stock, shapes, faults, art)
