"""Sections that are mostly words: notes, steps, and lists of cards to tick off."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardforge.layout.cards import silhouettes
from cardforge.layout.cards.silhouettes import Disc
from cardforge.layout.colors import WHITE, legible
from cardforge.layout.documents.flow import Strip
from cardforge.layout.documents.style import Style
from cardforge.layout.icons import icon
from cardforge.layout.paths import circle, line, rounded
from cardforge.layout.shapes import Box, Outline, Shape
from cardforge.layout.text.numerals import numeral
from cardforge.model.cards import Card, in_deck_order
from cardforge.model.mechanics.powers import Standing

BODY = 9.0


def sentences(
    texts: Iterable[str], style: Style, width: float, size: float = BODY, face: str = "text"
) -> list[Strip]:
    set_texts = (style.paragraph(style.words(text, face), 0, 0, width, size) for text in texts)
    return [Strip(shapes, height + 3) for shapes, height in set_texts]


def steps(rows: Iterable[tuple[str, str]], style: Style, width: float) -> list[Strip]:
    strips = []
    for number, (term, text) in enumerate(rows, 1):
        lead = style.words(f"{term}." if term[-1:].isalnum() and not text[:1].islower() else term, "bold")
        shapes, height = style.paragraph([*lead, *style.words(text)], 17, 0, width - 17, BODY)
        shapes.append(Outline(circle(6, 5.2, 5.6), None if style.hollow else style.accent, style.accent))
        shapes += style.label(str(number), 6, 7.8, 7.5, "bold", style.accent if style.hollow else WHITE, 0.5)
        strips.append(Strip(shapes, height + 3.5))
    return strips


def terms(rows: Sequence[tuple[str, str]], style: Style, width: float) -> list[Strip]:
    """Terms in a column of their own, beside what they mean."""
    column = min(width * 0.32, max((style.width(term, BODY, "bold") for term, _ in rows), default=0) + 1)
    strips = []
    for index, (term, text) in enumerate(rows):
        left, tall = style.paragraph(style.words(term, "bold"), 0, 2, column, BODY, style.accent)
        right, height = style.paragraph(style.words(text), column + 8, 2, width - column - 8, BODY)
        rule = [Outline(line((0, 0), (width, 0)), None, style.rule, 0.3)] if index else []
        strips.append(Strip([*rule, *left, *right], max(tall, height) + 4))
    return strips


def card_chip(card: Card, x: float, y: float, radius: float, style: Style) -> list[Shape]:
    """A card's number, or a standing card's banner, in its type's medal."""
    disc, color = Disc(x, y, radius), legible(style.theme.color_of(card), WHITE)
    ground, ink = (WHITE, color) if style.hollow else (color, WHITE)
    medal = Outline(silhouettes.medal(card.type, disc), ground, color)
    if card.standing:
        return [medal, icon(Standing.icon, x, y, 1.15 * radius, ink)]
    return [medal, *numeral(card.shown_value, style.theme.fonts["number"], disc.box(0.66, 0.46), ink)]


def checklist(
    cards: Iterable[Card], style: Style, width: float, columns: int, role: str = "player"
) -> list[Strip]:
    """A box to tick for each card, reading down the columns."""
    counts = list(Counter(in_deck_order(cards)).items())
    rows, stride = -(-len(counts) // columns), width / columns
    strips = []
    for row in range(rows):
        shapes: list[Shape] = []
        for column, (card, copies) in enumerate(counts[row::rows]):
            x, room = stride * column, stride - 46
            name = style.theme.title_of(card, role) + (f" × {copies}" if copies > 1 else "")
            traits = [style.theme.labels[trait.lower()] for trait in card.traits if trait != "Starter"]
            shapes.append(Outline(rounded(Box(x + 0.5, 6.5, 9, 9), 1.5), None, style.quiet, 0.6))
            shapes += card_chip(card, x + 24, 11, 8.8, style)
            shapes += style.label(name, x + 38, 10.5, BODY, "bold", room=room)
            detail = (
                card.name if card.type == "starter" else ", ".join([style.theme.labels[card.type], *traits])
            )
            shapes += style.label(detail, x + 38, 19, 7, "italic", style.quiet, room=room)
        strips.append(Strip(shapes, 23))
    return strips
