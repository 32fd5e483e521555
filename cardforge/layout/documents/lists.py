"""Sections that are mostly words: notes, steps, and lists of cards to tick off."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardforge.layout.colors import WHITE, legible
from cardforge.layout.documents.flow import Strip
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.icons import icon
from cardforge.layout.paths import circle, polar, polygon, rounded, star, symmetric
from cardforge.layout.shapes import Box, Outline, Shape
from cardforge.layout.text.numerals import numeral
from cardforge.model.cards import Card, in_deck_order
from cardforge.model.mechanics.powers import Standing

BODY = 9.0


def sentences(
    texts: Iterable[str], style: Style, width: float, size: float = BODY, face: str = "text"
) -> list[Strip]:
    strips = []
    for text in texts:
        canvas = Canvas(style)
        strips.append(Strip(canvas, canvas.paragraph(style.words(text, face), 0, 0, width, size) + 3))
    return strips


def steps(rows: Iterable[tuple[str, str]], style: Style, width: float) -> list[Strip]:
    strips = []
    for number, (term, text) in enumerate(rows, 1):
        lead = style.words(f"{term}." if term[-1:].isalnum() and not text[:1].islower() else term, "bold")
        step = Canvas(style)
        height = step.paragraph([*lead, *style.words(text)], 17, 0, width - 17, BODY)
        step.draw(circle(6, 5.2, 5.6), None if style.hollow else style.accent, style.accent)
        step.label(str(number), 6, 7.8, 7.5, "bold", style.on_accent, 0.5)
        strips.append(Strip(step, height + 3.5))
    return strips


def terms(rows: Sequence[tuple[str, str]], style: Style, width: float) -> list[Strip]:
    """Terms in a column of their own, beside what they mean."""
    column = min(width * 0.32, max((style.width(term, BODY, "bold") for term, _ in rows), default=0) + 1)
    strips = []
    for index, (term, text) in enumerate(rows):
        row = Canvas(style)
        if index:
            row.line((0, 0), (width, 0), style.rule, 0.3)
        left = row.paragraph(style.words(term, "bold"), 0, 2, column, BODY, style.accent)
        right = row.paragraph(style.words(text), column + 8, 2, width - column - 8, BODY)
        strips.append(Strip(row, max(left, right) + 4))
    return strips


def _chip(card: Card, x: float, y: float, radius: float, style: Style) -> list[Shape]:
    """A card's number, or a standing card's banner, in its type's medal."""
    color = legible(style.theme.color_of(card), WHITE)
    ground, ink = (WHITE, color) if style.hollow else (color, WHITE)
    medal = Outline(_medal(card.type, x, y, radius), ground, color)
    if card.standing:
        return [medal, icon(Standing.icon, x, y, 1.15 * radius, ink)]
    box = Box(x, y, 0, 0).inset(-0.66 * radius, -0.46 * radius)
    return [medal, *numeral(card.shown_value, style.theme.fonts["number"], box, ink)]


def _medal(kind: str, x: float, y: float, r: float) -> str:
    """The outline that tells a type apart without colour."""
    if kind == "starter":
        return circle(x, y, r)
    if kind == "upgrade":
        brow = (0.25 * r, y - 0.88 * r), (0.6 * r, y - 0.82 * r), (0.95 * r, y - 0.86 * r)
        flank = (0.95 * r, y + 0.62 * r), (0.5 * r, y + 0.88 * r), (0, y + 1.08 * r)
        return symmetric(x, (0, y - 1.03 * r), brow, (0.95 * r, y + 0.1 * r), flank)
    if kind == "villain":
        return star(x, y, (1.14 * r, 0.9 * r, 1.0 * r, 0.9 * r), 8)
    shards = [(4, 1.02), (38, 0.96), (52, 1.1), (96, 1.0), (104, 0.92), (128, 1.08), (172, 0.97), (184, 1.06)]
    shards += ((232, 1.05), (262, 0.93), (272, 1.04), (312, 1.08), (338, 0.94))
    return polygon(polar(x, y, r * reach, angle) for angle, reach in shards)


def checklist(
    cards: Iterable[Card], style: Style, width: float, columns: int, role: str = "player"
) -> list[Strip]:
    """A box to tick for each card, reading down the columns."""
    counts = list(Counter(in_deck_order(cards)).items())
    rows, stride = -(-len(counts) // columns), width / columns
    strips, labels = [], style.theme.labels
    for first in range(rows):
        row = Canvas(style)
        for column, (card, copies) in enumerate(counts[first::rows]):
            x, room = stride * column, stride - 46
            name = style.theme.title_of(card, role) + (f" × {copies}" if copies > 1 else "")
            traits = [labels[trait.lower()] for trait in card.traits if trait != "Starter"]
            detail = card.name if card.type == "starter" else ", ".join([labels[card.type], *traits])
            row.draw(rounded(Box(x + 0.5, 6.5, 9, 9), 1.5), None, style.quiet, 0.6)
            row += _chip(card, x + 24, 11, 8.8, style)
            row.label(name, x + 38, 10.5, BODY, "bold", room=room)
            row.label(detail, x + 38, 19, 7, "italic", style.quiet, room=room)
        strips.append(Strip(row, 23))
    return strips
