"""Fitting a card's words: the title, the reminders and the footer. Each is set about its own origin."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardforge.layout.cards.themes import Theme
from cardforge.layout.cards.wording import Reminder
from cardforge.layout.cards.zones import SMALLEST_LABEL, SMALLEST_RULES, Stock
from cardforge.layout.markup import Span
from cardforge.layout.paths import rounded
from cardforge.layout.shapes import Box, Outline, Shape, Stamp, icon
from cardforge.layout.text import (
    Family,
    Line,
    balanced,
    broken_up,
    font_of,
    set_line,
    styled_words,
    width_of,
    words,
    wrap,
)

LEADING = 1.2
_FOOTER_LINES = 2  # for the type and source, and as many for the owner


class Lines(NamedTuple):
    lines: Sequence[Line]
    size: float


def title_words(text: str, family: Family) -> Line:
    """All in one font where one can do it: a title in two looks like a mistake."""
    text = " ".join(text.split())
    for index, member in enumerate(family):
        # Cinzel's 1 reads as an I.
        if font_of(member).characters.issuperset(text) and not ("1" in text and member == "Cinzel_700Bold"):
            return words(text, family[index:])
    return words(text, tuple(member for member in family if member != "Cinzel_700Bold"))


def fit_title(text: str, family: Family, room: float, stock: Stock, largest: float = 12.5) -> Lines | None:
    """One line while it can stay large, then two, and only then are words broken."""
    line = title_words(text, family)
    least = stock.at_least(SMALLEST_RULES, SMALLEST_RULES)
    size = min(largest, int(4 * room / (width_of(line) or 1)) / 4)
    if size >= max(least, 9.5) or (len(line) == 1 and size >= least):
        return Lines([line], size)
    for attempt, most in ((line, 2), (broken_up(line, room / least), 2), (broken_up(line, room / least), 3)):
        for size in _down_to(max(least, 10), least):
            if (lines := wrap(attempt, room / size)) and len(lines) <= most:
                return Lines(balanced(attempt, room / size), size)
    return None


def _down_to(size: float, least: float) -> Iterator[float]:
    while size > least:
        yield size
        size -= 0.5
    yield least


class Block(NamedTuple):
    """Something set once and used on many cards."""

    stamp: Stamp
    height: float


@lru_cache(maxsize=2048)
def set_reminders(
    reminders: tuple[Reminder, ...],
    theme: Theme,
    room: float,
    size: float,
    label: float,
    colors: tuple[str, str, str],
) -> Block | None:
    """Centred in `room`, from y = 0 down. `colors` are the accent, the paper and the text."""
    accent, paper, text = colors
    shapes: list[Shape] = []
    y = 0.0
    badges = {
        each: (words(each.badge.upper(), theme.fonts["label"]), words(each.text, theme.fonts["italic"]))
        for each in reminders
        if each.badge
    }
    # Badges one above the other share a width, and their reminders a left edge.
    width = max(((width_of(name) + 2.55) * label for name, _ in badges.values()), default=0)
    whole = width + 3.5 + max((width_of(line) * size for _, line in badges.values()), default=0)
    if width > room:
        return None
    for reminder in reminders:
        if reminder.badge:
            (name, line), height = badges[reminder], label * 1.7
            badge = Box((room - (whole if whole <= room else width)) / 2, y, width, height)
            shapes += _badge(badge, reminder.icon, name, label, theme.drawing == "lines", accent, paper)
            y += height + 2
            if whole <= room:
                shapes += set_line(line, badge.right + 3.5, badge.middle[1] + 0.3 * size, size, text)
                continue
        else:
            spans = Span(reminder.icon, is_icon=True), Span(f" {' '.join(reminder.text.split())}", bold=True)
            line = styled_words(spans, theme.text_styles)
        if not wrap(line, room / size):
            return None
        for part in balanced(line, room / size):
            shapes += set_line(part, room / 2, y + 0.88 * size, size, text if reminder.badge else accent, 0.5)
            y += LEADING * size
        y += 1.5
    return Block(Stamp(shapes, Box(0, 0, room, y).inset(-3)), y - 2)


def _badge(
    box: Box, mark: str, name: Line, size: float, hollow: bool, accent: str, paper: str
) -> list[Shape]:
    ground, ink = (paper, accent) if hollow else (accent, paper)
    y = box.middle[1]
    return [
        Outline(rounded(box, box.height / 2), ground, accent, 0.5),
        icon(mark, box.x + 1.05 * size, y, 1.2 * size, ink),
        *set_line(name, box.middle[0] + 0.575 * size, y + 0.33 * size, size, ink, 0.5),
    ]


@lru_cache(maxsize=2048)
def set_footer(left: str, right: str, family: Family, stock: Stock, color: str) -> Block | None:
    """Side by side if they fit, or else one above the other."""
    size, room = stock.at_least(6.5, SMALLEST_LABEL), stock.safe.width - 6
    first, second = words(left, family), words(right, family)
    shapes: list[Shape] = []
    y = 3.6 + 0.7 * size
    if (width_of(first) + width_of(second) + 1) * size <= room:
        shapes += set_line(first, 0 if second else room / 2, y, size, color, 0 if second else 0.5)
        shapes += set_line(second, room, y, size, color, 1)
    else:
        parts = [balanced(broken_up(part, room / size), room / size) for part in (first, second) if part]
        lines = [line for part in parts for line in part]
        if max(map(len, parts)) > _FOOTER_LINES or max(map(width_of, lines)) * size > room:
            return None
        for index, line in enumerate(lines):
            y += 1.12 * size * bool(index)
            shapes += set_line(line, room / 2, y, size, color, 0.5)
    height = round(y + 0.24 * size, 2)
    return Block(Stamp(shapes, Box(0, 0, room, height).inset(-2)), height)
