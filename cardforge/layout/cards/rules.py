"""The `rules` part: all that the engine acts on, worded from the data, then the card's text and flavor."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

from cardforge.caching import cached_on
from cardforge.layout.cards.figures import Inks, Slot
from cardforge.layout.cards.lettering import (
    LEADING,
    SMALLEST_LABEL,
    SMALLEST_RULES,
    Overflow,
    Setting,
    at_field,
    size_range,
)
from cardforge.layout.cards.prose import Passage, Pen, Plain, is_structured, passages_of, strip_of
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.colors import mix
from cardforge.layout.markup import Span
from cardforge.layout.paths import line, rectangle
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp, Text
from cardforge.layout.text.lines import Paragraph, set_line, sizes_between
from cardforge.layout.text.measuring import styled_words, words
from cardforge.layout.text.pieces import Line
from cardforge.layout.themes.theme import Theme
from cardforge.model.wording import Reminder, reminders_of
from cardforge.problems import CardforgeError, Place, quoted

_GAP = 3.0
_AIR = 4.0  # to spare, before a larger size is taken
_SMALL_LEADING = 1.12
_SHORTEN = "Shorten it, or choose a larger card size."
_MOST_CENTRED = 2.5  # lines
_HANG = 1.45  # ems
_COMFORTABLE = 8.0  # the panel grows as far as it can before any of its type is smaller
Prose = list[Passage]


class Block(NamedTuple):
    """Reminders are set once, and used on many cards."""

    lines: int
    placed: Callable[[Inks, float, float], Group]


class _Said(NamedTuple):
    """A reminder with its icon in the line, and with it hung in the margin."""

    inline: Plain
    hung: Plain
    sentence: Line


class RulesPanel:
    """One card's rules, to be tried in several boxes. `elsewhere` is the fields that others print."""

    def __init__(self, subject: Subject, elsewhere: Collection[str]) -> None:
        self._subject, self._theme = subject, subject.theme
        self.errors: list[CardforgeError] = []
        self._reminders = reminders(subject)
        self._text = [] if "text" in elsewhere else self._paragraphs("text")
        self._flavor = [] if "flavor" in elsewhere else self._paragraphs("flavor")
        self._strip = self._fields(elsewhere)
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
            text = self._subject.field(name).strip()
            return passages_of(
                text, self._theme, name == "flavor", self._subject.as_typed or name == "flavor"
            )
        except CardforgeError as error:
            self.errors.append(at_field(error, self._subject.place(name)))
            return []

    def _fields(self, elsewhere: Collection[str]) -> Prose:
        shown = self._subject.loose_fields(elsewhere)
        try:
            return [strip_of(shown, self._theme)] if shown else []
        except CardforgeError as error:
            self.errors.append(at_field(error, self._subject.place("fields")))
            return []

    def set(self, slot: Slot, strain: float, spilt: Sequence[Line], spilt_size: float) -> Setting:
        """As `strain` runs from 0 to 1, the type may shrink from comfortable to the least there is."""
        box = slot.upright
        if self._subject.copy.is_blank:
            return Setting(slot, partial(_ruled_lines, box))
        copy = self._subject.copy
        least, trials = _trials(slot, strain, bool(self._text), copy.card.text_size, bool(copy.part))
        if copy.part:
            mark = f"{copy.part[0]} {self._theme.labels['part_of']} {copy.part[1]}"
            spilt = [words(mark, self._theme.fonts["bold"]), *spilt]
            spilt_size = spilt_size or slot.stock.at_least(0, SMALLEST_LABEL)
        room = box.height - len(spilt) * spilt_size * _SMALL_LEADING - 1 if spilt else box.height
        width, heights = box.width, self._heights
        for size, small, air in trials:
            if (used := heights.get((width, size))) is None:
                used = heights[width, size] = self._height(self._text, self._flavor, slot, size, small)
            if used <= room - air:
                draw = partial(self._draw, slot, size, small, True, room, used, spilt, spilt_size)
                return Setting(slot, draw)
        # Hanging icons take room, and are no reason to refuse a card.
        size, small = trials[-1][:2] if copy.card.text_size else (least, least)
        used = self._height(self._text, self._flavor, slot, size, small, False) if strain == 1 else inf
        draw = partial(self._draw, slot, size, small, False, room, used, spilt, spilt_size)
        return Setting(slot, draw, None if used <= room else partial(self._blame, slot, size, room))

    def _side(self, text: Prose, slot: Slot, size: float, small: float) -> float:
        """Centred rules are ranged left once they are more than two lines in all, or have a structure."""
        if (align := _align(slot)) != 0.5:
            return align
        width = slot.upright.width
        block = _block(self._reminders, self._theme, width, small, align, False)
        lines = (block.lines if block else 0) + _ems(text, width / size) / LEADING
        return 0 if lines > _MOST_CENTRED or is_structured(self._subject.card.text) else align

    def _height(
        self, text: Prose, flavor: Prose, slot: Slot, size: float, small: float, may_hang: bool = True
    ) -> float:
        """Infinite if a word is too wide."""
        width, side = slot.upright.width, self._side(text, slot, size, small) if self._reminders else 0
        block = _block(self._reminders, self._theme, width, small, side, may_hang and not side)
        if block is None:
            return inf
        height, gaps = block.lines * small * LEADING, 0 if block.lines else -1
        for prose, each in ((self._strip, small), (text, size), (flavor, small)):
            if prose:
                height, gaps = height + _ems(prose, width / each) * each, gaps + 1
        return height + _GAP * gaps

    def _draw(
        self,
        slot: Slot,
        size: float,
        small: float,
        may_hang: bool,
        room: float,
        used: float,
        spilt: Sequence[Line],
        spilt_size: float,
        inks: Inks,
    ) -> list[Shape]:
        box, align = slot.upright, _align(slot)
        left, top, width, _ = box
        from_top = used >= room or self._strip or self._subject.copy.part
        y = top if from_top else top + (room - used) * slot.spec.valign
        shapes: list[Shape] = []
        for strip in self._strip:
            shapes += strip.drawn(Pen(left, y, width, small, align, inks))
            y += strip.height(width / small) * small + _GAP
        side = self._side(self._text, slot, size, small)
        block = _block(self._reminders, self._theme, width, small, side, may_hang and not side)
        if block and block.lines:
            shapes.append(block.placed(inks, left, y))
            y += block.lines * small * LEADING + _GAP
        for prose, each in ((self._text, size), (self._flavor, small)):
            for passage in prose:
                height = passage.height(width / each) * each
                drawn = passage.drawn(Pen(left, y, width, each, side, inks)) if y < top + room else []
                y += height if height < inf else LEADING * each
                # What does not fit is shown only as far as the panel goes.
                shapes += [Group(drawn, clip=rectangle(box))] if drawn and y > box.bottom + 1 else drawn
            if prose:
                y += _GAP
        for index, part in enumerate(spilt):
            y = box.bottom - spilt_size * (0.26 + _SMALL_LEADING * (len(spilt) - 1 - index))
            shapes += set_line(part, left + align * width, y, spilt_size, inks.accent, align)
        return shapes

    def _blame(self, slot: Slot, size: float, room: float) -> Overflow:
        subject, theme, prose = self._subject, self._theme, {"text": self._text, "flavor": self._flavor}
        at = subject.card.origin.at

        def fits(**changed: Prose) -> bool:
            return self._height(**prose | changed, slot=slot, size=size, small=size, may_hang=False) <= room

        if self._strip and not fits(text=[], flavor=[]):
            return Overflow(f"The strip of fields of {subject}", _SHORTEN, at("fields"))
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
            if _ems(paragraphs, slot.upright.width / size) == inf:
                return Overflow(f"A word in the {name} of {subject}", "Break it with a space.", at(name))
        name = max(prose, key=lambda name: len(subject.field(name)) * bool(prose[name]))
        total = sum(map(_word_count, prose[name]))
        hint = "The rest of the card leaves it no room. Choose a larger card size, or simplify the card."
        for twentieths in range(19, 0, -1):
            kept = total * twentieths // 20
            if kept and fits(**{name: _first_words(prose[name], kept)}):
                cut = max(5, round(len(subject.field(name)) * (1 - kept / total), -1))
                hint = f"Cut about {cut:,.0f} characters, or choose a larger card size."
                break
        hint = f'Lower "text_size". Or: {hint}' if subject.card.text_size else hint
        return Overflow(f"The {name} of {subject}", hint, at(name))


def reminders(subject: Subject) -> tuple[Reminder, ...]:
    copy = subject.copy
    return (
        reminders_of(copy.card, subject.theme.labels, copy.in_party)
        if subject.is_front and not copy.is_blank
        else ()
    )


@cached_on("slot")
def _trials(
    slot: Slot, strain: float, has_text: bool, points: float | None, runs_on: bool
) -> tuple[float, list[tuple[float, float, float]]]:
    """The least size of all. Then those to try, each with that of the lesser words and the room to spare."""
    least, largest = size_range(slot, SMALLEST_RULES, 7, 9)
    easy = min(max(least, _COMFORTABLE), largest)
    sizes = list(sizes_between(largest, least if strain == 1 else easy))
    if points or runs_on:  # the cards of one text have one size
        sizes = [slot.stock.at_least(0, points) if points else least]
        least = min(least, sizes[0])
    easy = least if points else easy
    smalls = (max(min(size, easy), max(size - 1, 0.88 * size) if has_text else size - 0.5) for size in sizes)
    return least, [
        (size, small, _AIR * (size > max(easy, sizes[-1]))) for size, small in zip(sizes, smalls, strict=True)
    ]


def _align(slot: Slot) -> float:
    return 0.5 if slot.spec.align is None else slot.spec.align


def _ems(prose: Prose, width: float) -> float:
    return sum([passage.height(width) for passage in prose])


def _word_count(passage: Passage) -> int:
    return len(passage.paragraph.words) if isinstance(passage, Plain) else 1


def _first_words(prose: Prose, count: int) -> Prose:
    kept: Prose = []
    for passage in prose:
        if count > 0 and isinstance(passage, Plain):
            kept.append(passage._replace(paragraph=Paragraph(passage.paragraph.words[:count])))
        elif count > 0:
            kept.append(passage)
        count -= _word_count(passage)
    return kept


@cached_on("theme")
def _reminder_words(said: tuple[Reminder, ...], theme: Theme) -> list[_Said]:
    """Each is its icon, its badge in bold capitals, and what it means."""

    def styled(*spans: Span) -> Line:
        return styled_words(spans, theme.text_styles, own=theme.icons)

    found = []
    for mark, badge, text in said:
        icon = [Span(mark, is_icon=True), Span(" ")] if mark else []
        name = Span(f"{theme.capitals(badge)}\xa0 " if badge else " ", bold=True)
        sentence = Span(" ".join(text.split()) or " ")
        hung = Plain(Paragraph(styled(name, sentence)), styled(*icon[:1]), _HANG)
        inline = Plain(Paragraph(styled(*icon, name, sentence)))
        found.append(_Said(inline, hung if hung.paragraph.words else inline, styled(sentence)))
    return found


@cached_on("theme")
def _block(
    said: tuple[Reminder, ...], theme: Theme, width: float, size: float, align: float, hangs: bool
) -> Block | None:
    """None if a word is too wide."""
    items = [(each.hung if hangs else each.inline, each.sentence) for each in _reminder_words(said, theme)]
    heights = [item.height(width / size) * size for item, _ in items]
    if inf in heights:
        return None

    @lru_cache(maxsize=16)
    def stamp(inks: Inks) -> Stamp:
        shapes: list[Shape] = []
        y, accented = 0.0, inks._replace(color=inks.accent)
        for (item, sentence), height in zip(items, heights, strict=True):
            # A line is set whole, in whichever direction it reads, and its sentence then told by its fonts.
            fonts = {piece.font for word in sentence for piece in word.pieces}
            shapes += (
                shape._replace(color=inks.color) if isinstance(shape, Text) and shape.font in fonts else shape
                for shape in item.drawn(Pen(0, y, width, size, align, accented))
            )
            y += height
        return Stamp(shapes, Box(0, 0, width, y).inset(-3))

    placed = lru_cache(maxsize=16)(lambda inks, x, y: Group((stamp(inks),), x, y))
    return Block(round(sum(heights) / size / LEADING), placed)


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
