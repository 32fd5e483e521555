"""The text panel: how large its type can be, and how much of the window it must take."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cardforge.layout.cards.inks import Inks
from cardforge.layout.cards.lettering import LEADING, Block, set_reminders
from cardforge.layout.cards.themes import Theme
from cardforge.layout.cards.wording import Reminder
from cardforge.layout.cards.zones import SMALLEST_LABEL, SMALLEST_RULES, Stock
from cardforge.layout.colors import mix
from cardforge.layout.paths import line, star
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp
from cardforge.layout.text import Line, balanced, set_line, wrap

# Each size of rules text, with the least window that it may leave.
_SIZES = ((9.5, 128), (9, 122), (8.5, 112), (8, 84), (7.5, 66), (SMALLEST_RULES, 48))
_PADDING, _SIDES, _GAP = 5.0, 9.0, 3.6
# Panels come in a few heights, so that a deck looks even and its frames can be shared.
_STEP, _USUAL = 11, 44


class Panel(NamedTuple):
    """`used` is the height of the words, which are centred in `height`."""

    height: float
    used: float
    reminders: Block | None
    text: list[Line]
    flavor: list[Line]
    size: float
    flavor_size: float


def fit_panel(
    reminders: tuple[Reminder, ...],
    text: list[Line],
    flavor: list[Line],
    theme: Theme,
    stock: Stock,
    inks: Inks,
    space: float,
) -> Panel | None:
    """`text` and `flavor` are paragraphs. `space` is the height that window and panel share."""
    room = text_room(stock)
    least, label = stock.at_least(SMALLEST_RULES, SMALLEST_RULES), stock.at_least(6.2, SMALLEST_LABEL)
    for usual_size, window in _SIZES:
        size = max(usual_size, least)
        small = max(min(size - 1, 8), least) if text or reminders else size
        block = None
        if reminders:
            block = set_reminders(reminders, theme, room, small, label, (inks.accent, inks.paper, inks.text))
        counts = _count(text, room / size), _count(flavor, room / small)
        if min(counts) < 0 or (reminders and not block):
            continue
        parts = [block.height if block else 0, counts[0] * size * LEADING, counts[1] * small * LEADING]
        used = sum(part + _GAP for part in parts if part) - _GAP + (_GAP if flavor and (text or block) else 0)
        height = ceil((used + 2 * _PADDING) / _STEP) * _STEP if any(parts) else 0
        if text or flavor:
            height = max(height, _USUAL if text else _USUAL - _STEP)
        if usual_size == SMALLEST_RULES and space - height < window:
            height = ceil(used + 2 * _PADDING)
        if space - height >= window:
            set_text, set_flavor = _even(text, room / size), _even(flavor, room / small)
            return Panel(height, used, block, set_text, set_flavor, size, small)
    return None


def text_room(stock: Stock) -> float:
    return stock.safe.width + 2 - 2 * _SIDES


def _count(paragraphs: list[Line], width: float) -> int:
    """The lines needed, or -1 if a word is too wide."""
    total = 0
    for paragraph in paragraphs:
        if (lines := wrap(paragraph, width)) is None:
            return -1
        total += len(lines)
    return total


def _even(paragraphs: list[Line], width: float) -> list[Line]:
    return [line for paragraph in paragraphs for line in balanced(paragraph, width)]


def draw_panel(panel: Panel, box: Box, inks: Inks) -> list[Shape]:
    shapes: list[Shape] = []
    x, y = box.x + box.width / 2, box.y + (box.height - panel.used) / 2
    if panel.reminders:
        shapes.append(Group((panel.reminders.stamp,), box.x + _SIDES, y))
        y += panel.reminders.height + _GAP
    for words in panel.text:
        shapes += set_line(words, x, y + 0.86 * panel.size, panel.size, inks.text, 0.5)
        y += LEADING * panel.size
    y += _GAP * bool(panel.text)
    if panel.flavor and (panel.text or panel.reminders):
        shapes.append(Group((_divider(mix(inks.accent, inks.paper, 0.4)),), x, y))
        y += _GAP
    for words in panel.flavor:
        shapes += set_line(words, x, y + 0.86 * panel.flavor_size, panel.flavor_size, inks.flavor, 0.5)
        y += LEADING * panel.flavor_size
    return shapes


@lru_cache(maxsize=64)
def _divider(color: str) -> Stamp:
    rules = f"{line((-26, 0), (-4, 0))} {line((4, 0), (26, 0))}"
    return Stamp(
        [Outline(rules, None, color, 0.35), Outline(star(0, 0, (1.7,), 4), color)], Box(-27, -2, 54, 4)
    )
