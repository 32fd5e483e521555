"""The `footer` part: the card's type, source, set and edition, and its owner."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardforge.assets.icons import Icon
from cardforge.layout.cards.figures import Inks, Slot
from cardforge.layout.cards.lettering import SMALLEST_LABEL, Overflow, Setting, at_field, size_range
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.colors import WHITE, legible
from cardforge.layout.markup import Span
from cardforge.layout.paths import circle
from cardforge.layout.shapes import Outline, Shape, icon
from cardforge.layout.text import Line, balanced, broken_up, set_line, styled_words, width_of, words
from cardforge.problems import CardforgeError, quoted

_MOST_LINES = 2  # for the type and source, and as many for the owner


class Footer(NamedTuple):
    """`spilt` is the lines, of that `size`, that it has no room for. They end the rules."""

    setting: Setting
    spilt: Sequence[Line] = ()
    size: float = 0


def set_footer(slot: Slot, subject: Subject, spill_width: float) -> Footer:
    """`spill_width` is that of the rules, or 0 if the card has none."""
    card, copy, theme, box = subject.card, subject.copy, subject.theme, slot.upright
    family, (least, size) = theme.fonts[slot.spec.font or "label"], size_range(slot, SMALLEST_LABEL, 6, 6.5)
    # Slips and messages call a starter by its number.
    number = f" {card.value}" if card.type == "starter" and not copy.is_blank else ""
    names = subject.field("type") + number, subject.field("rarity"), " ".join(card.source.split())
    texts = {
        "source" if card.source else "type": " · ".join(filter(None, names)),
        "owner": " ".join(copy.owner.split()),
    }
    lines = []
    for name, text in texts.items():
        try:
            lines.append(words(text, family))
        except CardforgeError as error:
            raise at_field(error, subject.place(name)) from error
    imprint, crest = _imprint(subject), _crest(subject)
    mark = 1.75 if crest or subject.color else 0
    overflow = None if box.height + 0.01 >= 0.95 * least else Overflow(f"The footer of {subject}", "", None)
    spilt: list[Line] = []
    # The type makes way for the owner, unless the owner would not fit even then.
    is_long = (width_of(lines[1]) + width_of(imprint) + mark + 0.9) * least > box.width
    for index, (name, text) in sorted(enumerate(texts.items()), reverse=is_long):
        ems = sum(width_of(line) + 0.9 for line in (*lines, imprint) if line) + mark - 0.9
        if ems * least <= box.width:
            size = min(size, box.width / ems, max(least, box.height))
            break
        size, room = least, spill_width / least
        parts = balanced(broken_up(lines[index], room), room) if room and text else []
        if text and not (parts and len(parts) <= _MOST_LINES and max(map(width_of, parts)) <= room):
            what, hint = (
                ("name", "Shorten it, or print with --no-owner.") if index else ("footer", "Shorten it.")
            )
            overflow = overflow or Overflow(f"The {what} {quoted(text)}", hint, subject.place(name))
        spilt += parts[:_MOST_LINES]
        lines[index] = []
    kind, owner = lines

    def draw(inks: Inks) -> list[Shape]:
        y = box.middle[1] + 0.33 * size
        alone = not (owner or mark or imprint)
        align = (0.5 if slot.spec.align is None else slot.spec.align) if alone else 0
        shapes = set_line(kind, box.x + align * box.width, y, size, inks.color, align)
        right = box.right
        if mark:
            shapes += _mark(
                right - 0.7 * size,
                box.middle[1],
                min(0.7 * size, box.height / 2),
                crest,
                subject.color,
                inks.color,
            )
            right -= mark * size
        if owner:
            shapes += set_line(owner, right, y, size, inks.color, 1)
            right -= (width_of(owner) + 0.9) * size
        if imprint:
            left = box.x + (width_of(kind) + 0.9) * size * bool(kind)
            half = width_of(imprint) * size / 2
            x = min(max(box.middle[0], left + half), right - half) if owner or mark else right - half
            shapes += set_line(imprint, x, y, size, inks.accent, 0.5)
        return shapes

    return Footer(Setting(draw, (lambda: overflow) if overflow else None), spilt, least)


def _imprint(subject: Subject) -> Line:
    card, theme = subject.card, subject.theme
    symbol, number = (card.pack.symbol, f"{card.pack.number}/{card.pack.size}") if card.pack else ("", "")
    text = " · ".join(filter(None, (number, subject.copy.edition)))
    if not symbol:
        return words(text, theme.fonts["text"])
    return styled_words([Span(symbol, is_icon=True), Span(f" {text}")], theme.text_styles, own=theme.icons)


def _crest(subject: Subject) -> Icon | None:
    look = subject.copy.look
    try:
        return subject.theme.icon(look.crest) if look.crest else None
    except CardforgeError as error:
        raise at_field(error, look.origin.at("crest")) from error


@lru_cache(maxsize=256)
def _mark(x: float, y: float, radius: float, crest: Icon | None, color: str, ink: str) -> tuple[Shape, ...]:
    """The owner's crest, on a disc of their colour."""
    disc = [Outline(circle(x, y, radius - 0.25), color, ink, 0.4)] if color else []
    size = radius * (1.45 if color else 2)
    return (*disc, *([icon(crest, x, y, size, legible(WHITE, color) if color else ink)] if crest else []))
