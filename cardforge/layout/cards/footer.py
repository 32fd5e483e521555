"""The `footer` part: the card's type, source, artist, set and edition, and its owner."""

from typing import NamedTuple

from cardforge.assets.icons import Icon
from cardforge.caching import cached_on
from cardforge.layout.cards.figures import Inks, Slot
from cardforge.layout.cards.lettering import (
    SHORTEN_OWNER,
    SMALLEST_LABEL,
    Overflow,
    Setting,
    Spill,
    at_field,
    size_range,
)
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.colors import WHITE, legible
from cardforge.layout.icons import icon
from cardforge.layout.markup import Span
from cardforge.layout.paths import circle
from cardforge.layout.shapes import Outline, Shape
from cardforge.layout.text.lines import balanced, broken_up, set_line, width_of
from cardforge.layout.text.measuring import styled_words, words
from cardforge.layout.text.pieces import Family, Line
from cardforge.layout.themes.theme import Theme
from cardforge.problems import CardforgeError, quoted

_MOST_LINES = 2  # for the type and source, and as many for the owner
_GAP = 0.9  # ems


class _Phrase(NamedTuple):
    """`ems` is its width with the gap after it."""

    field: str
    text: str
    line: Line
    ems: float


_GONE = _Phrase("", "", [], 0)


def set_footer(slot: Slot, subject: Subject, spill_width: float) -> tuple[Setting, Spill]:
    """`spill_width` is that of the rules, or 0 if the card has none."""
    card, copy, theme, box = subject.card, subject.copy, subject.theme, slot.upright
    family, (least, size) = theme.fonts[slot.spec.font or "label"], size_range(slot, SMALLEST_LABEL, 6, 6.5)
    # Slips and messages call a starter by its number.
    number = f" {card.value}" if card.type == "starter" and not copy.is_blank else ""
    credit = f"{theme.labels['art_by']} {card.artist}" if card.artist else ""
    names = subject.field("type") + number, subject.field("rarity"), card.source, credit
    kind = _phrase(subject, "artist" if credit else "source" if card.source else "type", names, family)
    owner = _phrase(subject, "owner", (copy.owner,), family)
    imprint, crest = _imprint(subject), _crest(subject)
    imprint_width, mark = width_of(imprint), 1.75 if crest or subject.color else 0
    others = (imprint_width + _GAP if imprint else 0) + mark - _GAP
    overflow = None if box.height + 0.01 >= 0.95 * least else Overflow(f"The footer of {subject}", "", None)
    spilt: list[Line] = []
    # The type makes way for the owner, unless the owner would not fit even then.
    for leaving in (owner, kind) if (owner.ems + others) * least > box.width else (kind, owner):
        if (ems := kind.ems + owner.ems + others) * least <= box.width:
            size = min(size, box.width / ems, max(least, box.height))
            break
        size, (parts, too_long) = least, _spilt(leaving, spill_width / least, subject)
        spilt, overflow = spilt + parts, overflow or too_long
        kind, owner = (_GONE, owner) if leaving is kind else (kind, _GONE)

    def draw(inks: Inks) -> list[Shape]:
        (middle, level), right = box.middle, box.right
        y = level + 0.33 * size
        alone = not (owner.line or mark or imprint)
        align = slot.spec.alignment if alone else 0
        shapes = set_line(kind.line, box.x + align * box.width, y, size, inks.color, align)
        if mark:
            radius = min(0.7 * size, box.height / 2)
            shapes += _mark(right - 0.7 * size, level, radius, crest, subject.color, inks.color)
            right -= mark * size
        if owner.line:
            shapes += set_line(owner.line, right, y, size, inks.color, 1)
            right -= owner.ems * size
        if imprint:
            left, half = box.x + kind.ems * size, imprint_width * size / 2
            x = min(max(middle, left + half), right - half) if owner.line or mark else right - half
            shapes += set_line(imprint, x, y, size, inks.accent, 0.5)
        return shapes

    return Setting(slot, draw, (lambda: overflow) if overflow else None), Spill(spilt, least)


def _phrase(subject: Subject, field: str, names: tuple[str, ...], family: Family) -> _Phrase:
    try:
        return _measured(field, names, family, subject.theme)
    except CardforgeError as error:
        raise at_field(error, subject.place(field)) from error


@cached_on("theme")
def _measured(field: str, names: tuple[str, ...], family: Family, theme: Theme) -> _Phrase:
    text = " · ".join(filter(None, (" ".join(name.split()) for name in names)))
    line = styled_words(theme.with_icons(text), (family,), own=theme.icons)
    return _Phrase(field, text, line, width_of(line) + _GAP if line else 0)


def _spilt(phrase: _Phrase, room: float, subject: Subject) -> tuple[list[Line], Overflow | None]:
    """Its lines at the end of the rules, which are `room` ems wide."""
    parts = balanced(broken_up(phrase.line, room), room) if room and phrase.text else []
    if not phrase.text or (parts and len(parts) <= _MOST_LINES and max(map(width_of, parts)) <= room):
        return parts, None
    what, hint = ("name", SHORTEN_OWNER) if phrase.field == "owner" else ("footer", "Shorten it.")
    overflow = Overflow(f"The {what} {quoted(phrase.text)}", hint, subject.place(phrase.field))
    return parts[:_MOST_LINES], overflow


def _imprint(subject: Subject) -> Line:
    card, theme = subject.card, subject.theme
    text = subject.copy.edition
    if card.pack:
        text = " · ".join(filter(None, (f"{card.pack.number}/{card.pack.size}", text)))
    if not (card.pack and card.pack.symbol):
        return words(text, theme.fonts["text"])
    spans = Span(card.pack.symbol, is_icon=True), Span(f" {text}")
    return styled_words(spans, theme.text_styles, own=theme.icons)


def _crest(subject: Subject) -> Icon | None:
    look = subject.copy.look
    try:
        return subject.theme.icon(look.crest) if look.crest else None
    except CardforgeError as error:
        raise at_field(error, look.origin.at("crest")) from error


def _mark(x: float, y: float, radius: float, crest: Icon | None, color: str, ink: str) -> tuple[Shape, ...]:
    """The owner's crest, on a disc of their colour."""
    disc = [Outline(circle(x, y, radius - 0.25), color, ink, 0.4)] if color else []
    size = radius * (1.45 if color else 2)
    return (*disc, *([icon(crest, x, y, size, legible(WHITE, color) if color else ink)] if crest else []))
