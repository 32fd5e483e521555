"""Fitting a `text` element, and the `number` part, to its box."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardforge.caching import cached_on
from cardforge.layout.cards.coverage import ink_boxes
from cardforge.layout.cards.figures import Inks, Piece, Slot, placed
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.halos import outlined
from cardforge.layout.markup import Span, parse_markup
from cardforge.layout.shapes import Box, Group, Shape
from cardforge.layout.text.lines import (
    balanced,
    broken_up,
    reads_leftwards,
    set_line,
    sizes_between,
    width_of,
    wrap,
)
from cardforge.layout.text.measuring import styled_words, title_words, words
from cardforge.layout.text.numerals import numeral
from cardforge.layout.text.pieces import Family, Line, font_of
from cardforge.layout.themes.elements import FIELD, Spec
from cardforge.layout.themes.theme import Theme
from cardforge.problems import CardforgeError, Message, Place, quoted

LEADING = 1.2
SMALLEST_RULES, SMALLEST_LABEL = 7.0, 6.0  # points
_TITLE_LEADING = 1.08
_NARROWEST = 0.8  # how far a long number is condensed before it shrinks
_NUMERAL = Box(0, 0, 5_000, 50)  # a number is set once at this height, and scaled to each box
SHORTEN_OWNER = Message("Shorten it, or print with --no-owner.", "Shorten it, or untick the owner's name.")
Draw = Callable[[Inks], Sequence[Shape]]
_PROSE = ("text", "flavor")


class Overflow(NamedTuple):
    """What does not fit, how to mend it on the card, and where."""

    what: str
    hint: str
    place: Place | None


class Spill(NamedTuple):
    """The lines that a footer has no room for, which end the rules, and their size."""

    lines: Sequence[Line] = ()
    size: float = 0


class Setting:
    """Words, fitted but not yet inked. If they overflow, as much as fits is drawn, for a preview."""

    __slots__ = ("_pieces", "_slot", "draw", "overflow")

    def __init__(self, slot: Slot, draw: Draw, overflow: Callable[[], Overflow] | None = None) -> None:
        self._slot, self.draw, self.overflow = slot, draw, overflow
        self._pieces: dict[Inks, Piece] = {}

    def inked(self, inks: Inks) -> Piece:
        """Drawn once for all the cards that have these words."""
        if not (piece := self._pieces.get(inks)):
            slot, shapes = self._slot, self.draw(inks)
            if inks.outline:
                weight = 2 * max(0.5, slot.length(slot.spec.weight, 1))
                shapes = outlined(shapes, inks.outline, weight)
            piece = self._pieces[inks] = Piece(shapes, slot.bounds) if slot.is_plain else placed(shapes, slot)
        return piece


@cached_on("slot")
def size_range(slot: Slot, floor: float, least: float, largest: float) -> tuple[float, float]:
    """The element's smallest and largest type, which is never under `floor` points."""
    sizes = [size.of(slot.stock.height, slot.stock) for size in slot.spec.size] or [least, largest]
    return slot.stock.at_least(min(sizes), floor), slot.stock.at_least(max(sizes), floor)


def sided(align: float, paragraph: Line) -> float:
    """A paragraph that reads from the right is ranged to the other side."""
    return 1 - align if align != 0.5 and reads_leftwards(paragraph) else align


def at_field(error: CardforgeError, place: Place | None) -> CardforgeError:
    return CardforgeError(*(replace(problem, place=place) for problem in error.problems))


def set_text(slot: Slot, subject: Subject) -> Setting | None:
    """None if all of its fields are empty."""
    spec = slot.spec
    values = tuple(map(subject.field, spec.fields))
    if values and not "".join(values).strip():
        return None
    try:
        setting, fits = _fitted(slot, subject.theme, values)
    except CardforgeError as error:
        raise at_field(error, _unprintable(spec, subject, values)) from error
    return setting if fits else Setting(slot, setting.draw, partial(_too_long, spec, subject, values))


def _unprintable(spec: Spec, subject: Subject, values: tuple[str, ...]) -> Place | None:
    """Where the words at fault were typed. The theme's own are tried first, and then each field alone."""
    for name in ("", *spec.fields):
        alone = tuple(value * (field == name) for field, value in zip(spec.fields, values, strict=True))
        try:
            _paragraphs(spec, subject.theme, alone)
        except CardforgeError:
            return subject.place(name) if name else spec.place("content")
    return spec.place("content")


def _too_long(spec: Spec, subject: Subject, values: tuple[str, ...]) -> Overflow:
    if not values:
        return Overflow(f"The text {quoted(spec.content)}", "Shorten it.", spec.place("content"))
    value, name = max(zip(values, spec.fields, strict=True), key=lambda pair: len(pair[0]))
    if name in ("name", "owner"):
        hint = SHORTEN_OWNER if name == "owner" else "Shorten it."
        return Overflow(f"The name {quoted(value)}", hint, subject.place(name))
    if name in ("deck", "type", "rarity", "order") or name.startswith("labels."):
        return Overflow(f"The label {quoted(value)}", "Shorten it.", subject.place(name))
    return Overflow(f"The {name.removeprefix('fields.')} of {subject}", "Shorten it.", subject.place(name))


def _paragraphs(spec: Spec, theme: Theme, values: tuple[str, ...]) -> list[Line]:
    family = theme.fonts[spec.font or "text"]
    is_title = FIELD.fullmatch(spec.content) and not _is_prose(spec.fields[0])
    if is_title and not any(span.is_icon for span in theme.with_icons(values[0])):
        return [title_words(theme.capitals(values[0]) if spec.caps else values[0], family)]
    lines: list[list[Span]] = []
    given = iter(zip(spec.fields, values, strict=True))
    cased = theme.capitals if spec.caps else str
    # Fields are filled in after the markup is read, so that a star in a name is only a star.
    for spans in parse_markup(FIELD.sub("{a field}", spec.content).strip()):
        lines.append([])
        for span in spans:
            parts = [[Span(span.text, is_icon=span.is_icon)]]
            if span.is_icon and span.text == "a field":
                name, value = next(given)
                plain = " ".join(value.split())
                parts = parse_markup(value.strip()) if _is_prose(name) else [theme.with_icons(plain)]
            for index, part in enumerate(parts):
                lines += [[]] * bool(index)
                lines[-1] += [
                    Span(text if is_icon else cased(text), bold or span.bold, italic != span.italic, is_icon)
                    for text, bold, italic, is_icon in part
                    if text
                ]
    return [styled_words(spans, (family, *theme.text_styles[1:]), own=theme.icons) for spans in lines]


def _is_prose(field: str) -> bool:
    return field in _PROSE or field.startswith("fields.")


@cached_on("slot")
def _type_for(slot: Slot) -> tuple[float, float, float, float]:
    """The least and largest size and, in ems, the step from line to line and the depth of one."""
    spec = slot.spec
    is_prose = any(field in _PROSE for field in spec.fields)
    floor = SMALLEST_RULES if is_prose or "name" in spec.fields else SMALLEST_LABEL
    least, largest = size_range(slot, floor, floor, 9 if is_prose else 12)
    depth = 0.8 if spec.caps else 1.1
    largest = max(least, min(largest, slot.upright.height / depth))
    return least, largest, LEADING if is_prose else _TITLE_LEADING, depth


@cached_on("slot")
def _fitted(slot: Slot, theme: Theme, values: tuple[str, ...]) -> tuple[Setting, bool]:
    spec, box = slot.spec, slot.upright
    paragraphs = _paragraphs(spec, theme, values)
    least, largest, leading, depth = _type_for(slot)
    lines, size, fits = _broken(paragraphs, box, least, largest, leading, depth)
    align = sided(spec.alignment, paragraphs[0])
    spare = box.height - size * (depth + leading * (len(lines) - 1))
    capitals = min(font_of(theme.fonts[spec.font or "text"][0]).cap_height, 0.75)
    x, top = box.x + align * box.width, box.y + spare * spec.valign + size * (depth + capitals) / 2

    def draw(inks: Inks) -> list[Shape]:
        shapes: list[Shape] = []
        for index, line in enumerate(lines):
            shapes += set_line(line, x, top + leading * size * index, size, inks.color, align)
        return shapes

    return Setting(slot, draw), fits


def _broken(
    paragraphs: list[Line], box: Box, least: float, largest: float, leading: float, depth: float
) -> tuple[list[Line], float, bool]:
    """One line while it can stay large, then several, and only then are words broken."""
    if len(paragraphs) == 1 and box.height + 0.01 >= least * depth:
        size = min(largest, int(4 * box.width / (width_of(paragraphs[0]) or 1)) / 4)
        two_lines = min(largest, box.height / (depth + leading))
        if size >= least and (size >= min(0.76 * largest, two_lines) or len(paragraphs[0]) == 1):
            return paragraphs, size, True
    for attempt in (paragraphs, [broken_up(each, box.width / least) for each in paragraphs]):
        for size in sizes_between(largest, least):
            wrapped = [wrap(each, box.width / size) for each in attempt]
            count = sum(len(lines or ()) for lines in wrapped)
            if all(wrapped) and size * (depth + leading * (count - 1)) <= box.height + 0.01:
                return [line for each in attempt for line in balanced(each, box.width / size)], size, True
    lines = [line for each in attempt for line in wrap(each, box.width / least) or [each]]
    return lines[: max(1, int(box.height / least / leading))], least, False


def set_number(slot: Slot, subject: Subject) -> Setting | None:
    if not subject.number:
        return None
    setting, fits = _number(slot, subject.number, subject.card.shown_dice, subject.theme)
    if fits:
        return setting
    overflow = Overflow(f"The number of {subject}", "", subject.card.origin.at("value"))
    return Setting(slot, setting.draw, lambda: overflow)


@cached_on("slot")
def _number(slot: Slot, text: str, dice: str, theme: Theme) -> tuple[Setting, bool]:
    """The dice stand under the number, if the box is tall enough. The rules tell of them in any case."""
    box, align = slot.upright, slot.spec.alignment
    family, least = theme.fonts[slot.spec.font or "number"], slot.stock.at_least(0, SMALLEST_LABEL)
    dice_size = max(least, box.height * 0.3) if dice and box.height >= 3 * least else 0
    ink, room = _ink(text, family), box.height - dice_size * 0.95
    scale = min(room / ink.height, box.width / _NARROWEST / ink.width)
    squeeze = min(1, box.width / (scale * ink.width))
    x = box.x + align * box.width
    corner = x - scale * squeeze * (ink.x + align * ink.width), box.y + room / 2 - scale * ink.middle[1]

    def draw(inks: Inks) -> list[Shape]:
        figures = numeral(text, family, _NUMERAL, inks.color, 0)
        shapes: list[Shape] = [Group(figures, *corner, scale, stretch=(squeeze, 1))]
        if dice_size:
            line, baseline = words(dice, theme.fonts["label"]), box.bottom - 0.02 * dice_size
            shapes += set_line(line, x, baseline, dice_size, inks.color, align, box.width)
        return shapes

    return Setting(slot, draw), scale * ink.height >= 0.5 * least


@cached_on("family")
def _ink(text: str, family: Family) -> Box:
    """What a number paints. Round figures, and the mark under a 6, reach past the box that it is set in."""
    boxes = ink_boxes(numeral(text, family, _NUMERAL, "#000000", 0))
    return Box.around(corner for box in boxes for corner in box.corners)
