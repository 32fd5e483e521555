"""The `rules` part: all that the engine acts on, worded from the data, then the card's text and flavor."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

from cardforge.caching import cached_on
from cardforge.layout.cards.figures import Inks, Slot
from cardforge.layout.cards.lettering import (
    LEADING,
    SMALLEST_RULES,
    Overflow,
    Setting,
    at_field,
    sided,
    size_range,
)
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.colors import mix
from cardforge.layout.markup import Span, parse_markup
from cardforge.layout.paths import line
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp
from cardforge.layout.text import Line, Paragraph, set_line, styled_words
from cardforge.layout.themes.theme import Theme
from cardforge.layout.titles import sizes_between
from cardforge.model.wording import Reminder, reminders_of
from cardforge.problems import CardforgeError, Place, quoted

_GAP = 3.0
_AIR = 4.0  # to spare, before a larger size is taken
_SMALL_LEADING = 1.12
_SHORTEN = "Shorten it, or choose a larger card size."
Prose = list[Paragraph]


class Block(NamedTuple):
    """Reminders are set once, and used on many cards."""

    lines: tuple[Line, ...]
    placed: Callable[[str, float, float], Group]


class RulesPanel:
    """One card's rules, to be tried in several boxes. `elsewhere` is the fields that others print."""

    def __init__(self, subject: Subject, elsewhere: Collection[str]) -> None:
        self._subject, self._theme = subject, subject.theme
        self.errors: list[CardforgeError] = []
        self._reminders = reminders(subject)
        self._text = [] if "text" in elsewhere else self._paragraphs("text")
        self._flavor = [] if "flavor" in elsewhere else self._paragraphs("flavor")
        self._heights: dict[tuple[float, float], float] = {}
        try:
            _reminder_words(self._reminders, self._theme)
        except CardforgeError as error:
            self.errors.append(at_field(error, self._unprintable()))
            self._reminders = ()

    def _typed(self) -> Iterator[tuple[Reminder, Place | None]]:
        """What a user typed that goes into the reminders, and where."""
        card = self._subject.card
        yield Reminder("", "", card.until), card.origin.at("until")
        for each in card.keywords:
            yield Reminder(each.icon, "", ""), each.origin.at("icon")
            yield Reminder("", each.name, ""), each.origin.at("name")
            yield Reminder("", "", each.reminder), each.origin.at("reminder")
        yield from ((Reminder("", "", effect.only_if), effect.origin.at("if")) for effect in card.all_effects)
        yield (
            Reminder("", "", " ".join((*card.requires.cards, *card.requires.tags))),
            card.origin.at("requires"),
        )

    def _unprintable(self) -> Place | None:
        for reminder, place in self._typed():
            try:
                _reminder_words((reminder,), self._theme)
            except CardforgeError:
                return place
        return self._subject.card.origin.at("effects")

    def _paragraphs(self, name: str) -> Prose:
        try:
            return _prose_words(self._subject.field(name).strip(), self._theme, name == "flavor")
        except CardforgeError as error:
            self.errors.append(at_field(error, self._subject.place(name)))
            return []

    def set(self, slot: Slot, strain: float, spilt: Sequence[Line], spilt_size: float) -> Setting:
        """As `strain` runs from 0 to 1, the type may shrink from comfortable to the least there is."""
        box = slot.upright
        if self._subject.copy.is_blank:
            return Setting(slot, partial(_ruled_lines, box))
        least, trials = _trials(slot, strain, bool(self._text))
        room = box.height - len(spilt) * spilt_size * _SMALL_LEADING - 1 if spilt else box.height
        width, heights = box.width, self._heights
        for size, small, air in trials:
            if (used := heights.get((width, size))) is None:
                used = heights[width, size] = self._height(self._text, self._flavor, slot, size, small)
            if used <= room - air:
                return Setting(slot, partial(self._draw, slot, size, small, room, used, spilt, spilt_size))
        used = heights.get((width, least), room)
        draw = partial(self._draw, slot, least, least, room, used, spilt, spilt_size)
        return Setting(slot, draw, partial(self._blame, slot, least, room))

    def _height(self, text: Prose, flavor: Prose, slot: Slot, size: float, small: float) -> float:
        """Infinite if a word is too wide."""
        width, block = slot.upright.width, _block(self._reminders, self._theme, slot, small)
        if block is None:
            return inf
        height, gaps = len(block.lines) * small * LEADING, 0 if block.lines else -1
        if text:
            height, gaps = height + _count(text, width / size) * size * LEADING, gaps + 1
        if flavor:
            height, gaps = height + _count(flavor, width / small) * small * LEADING, gaps + 1
        return height + _GAP * gaps

    def _draw(
        self,
        slot: Slot,
        size: float,
        small: float,
        room: float,
        used: float,
        spilt: Sequence[Line],
        spilt_size: float,
        inks: Inks,
    ) -> list[Shape]:
        box, align, color = slot.upright, _align(slot), inks.color
        left, top, width, _ = box
        y = top + (room - used) * slot.spec.valign if used < room else top
        shapes: list[Shape] = []
        if (block := _block(self._reminders, self._theme, slot, small)) and block.lines:
            shapes.append(block.placed(inks.accent, left, y))
            y += len(block.lines) * small * LEADING + _GAP
        for paragraphs, each in ((self._text, size), (self._flavor, small)):
            for paragraph in paragraphs:
                side = sided(align, paragraph.words)
                for part in _lines(paragraph, width / each, align):
                    if y + each <= top + room:
                        shapes += set_line(part, left + side * width, y + 0.88 * each, each, color, side)
                    y += LEADING * each
            if paragraphs:
                y += _GAP
        for index, part in enumerate(spilt):
            y = box.bottom - spilt_size * (0.26 + _SMALL_LEADING * (len(spilt) - 1 - index))
            shapes += set_line(part, left + align * width, y, spilt_size, inks.accent, align)
        return shapes

    def _blame(self, slot: Slot, size: float, room: float) -> Overflow:
        subject, theme, prose = self._subject, self._theme, {"text": self._text, "flavor": self._flavor}
        at = subject.card.origin.at

        def fits(**changed: Prose) -> bool:
            return self._height(**prose | changed, slot=slot, size=size, small=size) <= room

        if not fits(text=[], flavor=[]):
            said = " ".join(reminder.badge + reminder.text for reminder in self._reminders)
            typed = {
                k: v
                for k, v in theme.labels.items()
                if f"labels.{k}" in theme.origin.fields and v.partition("%s")[0] in said
            }
            longest = max(typed, key=lambda key: len(typed[key]), default="")
            wordiest = max(self._typed(), key=lambda pair: len(pair[0].text))
            if len(typed.get(longest, "")) > len(wordiest[0].text):
                return Overflow(
                    f"The label {quoted(typed[longest])}", _SHORTEN, theme.origin.at(f"labels.{longest}")
                )
            return Overflow(
                f"The list of traits and rules of {subject}",
                _SHORTEN,
                wordiest[1] if wordiest[0].text else subject.card.origin.start,
            )
        for name, paragraphs in prose.items():
            if _count(paragraphs, slot.upright.width / size) == inf:
                return Overflow(f"A word in the {name} of {subject}", "Break it with a space.", at(name))
        name = max(prose, key=lambda name: len(subject.field(name)) * bool(prose[name]))
        total = sum(len(paragraph.words) for paragraph in prose[name])
        hint = "The rest of the card leaves it no room. Choose a larger card size, or simplify the card."
        for twentieths in range(19, 0, -1):
            kept = total * twentieths // 20
            if kept and fits(**{name: _first_words(prose[name], kept)}):
                cut = max(5, round(len(subject.field(name)) * (1 - kept / total), -1))
                hint = f"Cut about {cut:,.0f} characters, or choose a larger card size."
                break
        return Overflow(f"The {name} of {subject}", hint, at(name))


def reminders(subject: Subject) -> tuple[Reminder, ...]:
    copy = subject.copy
    return (
        reminders_of(copy.card, subject.theme.labels, copy.in_party)
        if subject.is_front and not copy.is_blank
        else ()
    )


@cached_on("theme")
def _prose_words(text: str, theme: Theme, italic: bool) -> Prose:
    lines = parse_markup(text) if text else []
    return [Paragraph(styled_words(spans, theme.text_styles, italic, theme.icons)) for spans in lines]


@cached_on("slot")
def _trials(slot: Slot, strain: float, has_text: bool) -> tuple[float, list[tuple[float, float, float]]]:
    """The least size of all. Then those to try, each with that of the lesser words and the room to spare."""
    least, largest = size_range(slot, SMALLEST_RULES, 7, 9)
    sizes = list(sizes_between(largest, least + round((largest - least) * 0.3 * (1 - strain) * 2) / 2))
    smalls = (max(size - 1, least, 0.88 * size) if has_text else max(size - 0.5, least) for size in sizes)
    return least, [
        (size, small, _AIR * (size != sizes[-1])) for size, small in zip(sizes, smalls, strict=True)
    ]


def _align(slot: Slot) -> float:
    return 0.5 if slot.spec.align is None else slot.spec.align


def _lines(paragraph: Paragraph, width: float, align: float) -> list[Line]:
    """Centred lines are evened out; those ranged to a side are left full."""
    return paragraph.balanced(width) if align == 0.5 else paragraph.filled(width)


def _count(paragraphs: Prose, width: float) -> float:
    """The lines needed, without end if a word is too wide."""
    total = 0
    for paragraph in paragraphs:
        if (breaks := paragraph.breaks(width)) is None:
            return inf
        total += len(breaks) + 1
    return total


def _first_words(paragraphs: Prose, count: int) -> Prose:
    kept = []
    for paragraph in paragraphs:
        if count > 0:
            kept.append(Paragraph(paragraph.words[:count]))
        count -= len(paragraph.words)
    return kept


@cached_on("theme")
def _reminder_words(said: tuple[Reminder, ...], theme: Theme) -> Prose:
    """Each is its icon, its badge in bold capitals, and what it means."""
    paragraphs = []
    for mark, badge, text in said:
        spans = [Span(mark, is_icon=True), Span(" ")] if mark else []
        spans += (
            Span(f"{theme.capitals(badge)}\xa0 " if badge else " ", bold=True),
            Span(" ".join(text.split()) or " "),
        )
        paragraphs.append(Paragraph(styled_words(spans, theme.text_styles, own=theme.icons)))
    return paragraphs


@cached_on("slot")
def _block(said: tuple[Reminder, ...], theme: Theme, slot: Slot, size: float) -> Block | None:
    return _block_of_width(said, theme, slot.upright.width, size, _align(slot))


@cached_on("theme")
def _block_of_width(
    said: tuple[Reminder, ...], theme: Theme, width: float, size: float, align: float
) -> Block | None:
    paragraphs = _reminder_words(said, theme)
    if _count(paragraphs, width / size) == inf:
        return None
    align = sided(align, paragraphs[0].words) if paragraphs else align
    lines = tuple(part for paragraph in paragraphs for part in _lines(paragraph, width / size, align))

    @lru_cache(maxsize=16)
    def stamp(color: str) -> Stamp:
        rows = (
            set_line(part, align * width, size * (0.88 + LEADING * i), size, color, align)
            for i, part in enumerate(lines)
        )
        return Stamp(
            [shape for row in rows for shape in row], Box(0, 0, width, len(lines) * size * LEADING).inset(-3)
        )

    return Block(lines, lru_cache(maxsize=16)(lambda color, x, y: Group((stamp(color),), x, y)))


def _ruled_lines(box: Box, inks: Inks) -> list[Shape]:
    """For a card that is to be written on."""
    count = max(1, round(box.height / 18))
    rows = (box.y + (box.height - 3) * (index + 1) / count for index in range(count))
    return [
        Outline(
            " ".join(line((box.x, y), (box.right, y)) for y in rows),
            None,
            mix(inks.color, "#999999", 0.7),
            0.3,
        )
    ]
