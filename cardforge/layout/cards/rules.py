"""The `rules` part: all that the engine acts on, worded from the data, then the card's text and flavor."""

from collections.abc import Callable, Collection, Iterator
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
    Spill,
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


class _Fit(NamedTuple):
    """The rules in one size, with the lesser words `small`. `height` is infinite if a word is too wide."""

    size: float
    small: float
    side: float
    reminders: Block | None
    height: float


class RulesPanel:
    """One card's rules, to be tried in several boxes. `elsewhere` is the fields that others print."""

    def __init__(self, subject: Subject, elsewhere: Collection[str]) -> None:
        self._subject, self._theme = subject, subject.theme
        self.errors: list[CardforgeError] = []
        self._reminders = reminders(subject)
        self._texts = {"text": self._prose("text", elsewhere), "flavor": self._prose("flavor", elsewhere)}
        self._strip = self._prose("fields", elsewhere)
        self._fits: dict[tuple[float, ...], _Fit] = {}
        try:
            _reminder_words(self._reminders, self._theme, False)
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
        required = " ".join((*card.requires.cards, *card.requires.tags))
        yield Reminder("", "", required), card.origin.at("requires")

    def _unprintable(self) -> Place | None:
        for reminder, place in self._typed():
            try:
                _reminder_words((reminder,), self._theme, False)
            except CardforgeError:
                return place
        return self._subject.card.origin.at("effects")

    def _prose(self, name: str, elsewhere: Collection[str]) -> Prose:
        """The card's "text", its "flavor" or its strip of "fields"."""
        subject, is_flavor = self._subject, name == "flavor"
        try:
            if name == "fields":
                return [strip_of(shown, self._theme)] if (shown := subject.loose_fields(elsewhere)) else []
            text = "" if name in elsewhere else subject.field(name).strip()
            return passages_of(text, self._theme, is_flavor, subject.as_typed or is_flavor) if text else []
        except CardforgeError as error:
            self.errors.append(at_field(error, subject.place(name)))
            return []

    def set(self, slot: Slot, strain: float, spilt: Spill) -> Setting:
        """As `strain` runs from 0 to 1, the type may shrink from comfortable to the least there is."""
        box, copy, has_text = slot.upright, self._subject.copy, bool(self._texts["text"])
        if copy.is_blank:
            return Setting(slot, partial(_ruled_lines, box))
        least, trials = _trials(slot, strain, has_text, copy.card.text_size, bool(copy.part))
        if copy.part:
            mark = f"{copy.part[0]} {self._theme.labels['part_of']} {copy.part[1]}"
            size = spilt.size or slot.stock.at_least(0, SMALLEST_LABEL)
            spilt = Spill([words(mark, self._theme.fonts["bold"]), *spilt.lines], size)
        room = box.height - len(spilt.lines) * spilt.size * _SMALL_LEADING - 1 if spilt.lines else box.height
        for size, small, air in trials:
            key = box.width, slot.spec.alignment, size, small
            fit = self._fits[key] = self._fits.get(key) or self._fit(slot, size, small, self._texts, True)
            if fit.height <= room - air:
                return Setting(slot, partial(self._draw, slot, fit, room, spilt))
        size, small = trials[-1][:2] if copy.card.text_size else (least, least)
        blame = partial(self._blame, slot, size, room)
        if strain < 1:
            return Setting(slot, lambda _: (), blame)  # never drawn, as the box can still grow
        # Hanging icons take room, and are no reason to refuse a card.
        fit = self._fit(slot, size, small, self._texts, False)
        draw = partial(self._draw, slot, fit, room, spilt)
        return Setting(slot, draw, None if fit.height <= room else blame)

    def _fit(self, slot: Slot, size: float, small: float, texts: dict[str, Prose], may_hang: bool) -> _Fit:
        width, side = slot.upright.width, slot.spec.alignment
        ems = _ems(texts["text"], width / size)
        block = _block(self._reminders, self._theme, width, small, side, may_hang and not side)
        # Centred rules are ranged left once they are more than two lines in all, or have a structure.
        lines = (block.lines if block else 0) + ems / LEADING
        if side == 0.5 and (lines > _MOST_CENTRED or is_structured(self._subject.card.text)):
            side, block = 0, _block(self._reminders, self._theme, width, small, 0, may_hang)
        if block is None:
            return _Fit(size, small, side, None, inf)
        parts = [block.lines * small * LEADING] if block.lines else []
        parts += [_ems(self._strip, width / small) * small] if self._strip else []
        parts += [ems * size] if texts["text"] else []
        parts += [_ems(texts["flavor"], width / small) * small] if texts["flavor"] else []
        return _Fit(size, small, side, block, sum(parts) + _GAP * (len(parts) - 1))

    def _draw(self, slot: Slot, fit: _Fit, room: float, spilt: Spill, inks: Inks) -> list[Shape]:
        box, align = slot.upright, slot.spec.alignment
        (left, top, width, _), (size, small, side, block, used) = box, fit
        from_top = used >= room or self._strip or self._subject.copy.part
        y = top if from_top else top + (room - used) * slot.spec.valign
        shapes: list[Shape] = []
        for strip in self._strip:
            shapes += strip.drawn(Pen(left, y, width, small, align, inks))
            y += strip.height(width / small) * small + _GAP
        if block and block.lines:
            shapes.append(block.placed(inks, left, y))
            y += block.lines * small * LEADING + _GAP
        for prose, each in ((self._texts["text"], size), (self._texts["flavor"], small)):
            for passage in prose:
                height = passage.height(width / each) * each
                drawn = passage.drawn(Pen(left, y, width, each, side, inks)) if y < top + room else []
                y += height if height < inf else LEADING * each
                # What does not fit is shown only as far as the panel goes.
                shapes += [Group(drawn, clip=rectangle(box))] if drawn and y > box.bottom + 1 else drawn
            if prose:
                y += _GAP
        for index, part in enumerate(spilt.lines):
            y = box.bottom - spilt.size * (0.26 + _SMALL_LEADING * (len(spilt.lines) - 1 - index))
            shapes += set_line(part, left + align * width, y, spilt.size, inks.accent, align)
        return shapes

    def _blame(self, slot: Slot, size: float, room: float) -> Overflow:
        subject, prose, at = self._subject, self._texts, self._subject.card.origin.at

        def fits(**changed: Prose) -> bool:
            return self._fit(slot, size, size, prose | changed, False).height <= room

        if self._strip and not fits(text=[], flavor=[]):
            return Overflow(f"The strip of fields of {subject}", _SHORTEN, at("fields"))
        if not fits(text=[], flavor=[]):
            return self._blame_reminders()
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

    def _blame_reminders(self) -> Overflow:
        """The longest thing that a user typed in them, be it on the card or one of the theme's labels."""
        labels, origin = self._theme.labels, self._theme.origin
        said = " ".join(reminder.badge + reminder.text for reminder in self._reminders)
        typed = [key for key in labels if f"labels.{key}" in origin.fields]
        shown = [key for key in typed if labels[key].partition("%s")[0] in said]
        longest = max(shown, key=lambda key: len(labels[key]), default="")
        wordiest, place = max(self._typed(), key=lambda pair: len(pair[0].text))
        if longest and len(labels[longest]) > len(wordiest.text):
            return Overflow(f"The label {quoted(labels[longest])}", _SHORTEN, origin.at(f"labels.{longest}"))
        place = place if wordiest.text else self._subject.card.origin.start
        return Overflow(f"The list of traits and rules of {self._subject}", _SHORTEN, place)


def reminders(subject: Subject) -> tuple[Reminder, ...]:
    if not subject.is_front or subject.copy.is_blank:
        return ()
    return reminders_of(subject.card, subject.theme.labels, subject.copy.in_party)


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
def _reminder_words(said: tuple[Reminder, ...], theme: Theme, hangs: bool) -> list[tuple[Plain, Line]]:
    """Each whole, as its icon, its badge in bold capitals and what it means; and that meaning alone."""

    def styled(*spans: Span) -> Line:
        return styled_words(spans, theme.text_styles, own=theme.icons)

    found = []
    for mark, badge, text in said:
        icon = [Span(mark, is_icon=True), Span(" ")] if mark else []
        name = Span(f"{theme.capitals(badge)}\xa0 " if badge else " ", bold=True)
        sentence = Span(" ".join(text.split()) or " ")
        if hangs and (rest := styled(name, sentence)):
            found.append((Plain(Paragraph(rest), styled(*icon[:1]), _HANG), styled(sentence)))
        else:
            found.append((Plain(Paragraph(styled(*icon, name, sentence))), styled(sentence)))
    return found


@cached_on("theme")
def _block(
    said: tuple[Reminder, ...], theme: Theme, width: float, size: float, align: float, hangs: bool
) -> Block | None:
    """None if a word is too wide."""
    items = _reminder_words(said, theme, hangs)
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
    path = " ".join(line((box.x, y), (box.right, y)) for y in rows)
    return [Outline(path, None, mix(inks.color, "#999999", 0.7), 0.3)]
