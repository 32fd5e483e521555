"""The sheets that go with printed cards: a slip of what to swap, and an encounter's roster."""

from collections.abc import Sequence

from cardforge.layout.documents.flow import Section, Sheet, Strip, headed, joined
from cardforge.layout.documents.lists import checklist, sentences
from cardforge.layout.documents.phrases import as_typed
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.paths import rounded
from cardforge.layout.shapes import Box, Page
from cardforge.layout.themes.theme import Theme
from cardforge.model.characters import Encounter
from cardforge.model.copies import Pile, RosterLine
from cardforge.model.printing import Size

_ROUNDS, _CELL = 6, 34


def slip_pages(piles: Sequence[Pile], theme: Theme, paper: Size) -> list[Page]:
    sheet = Sheet(Style(theme), paper)
    sections = [_slip(pile, sheet.style, sheet.width) for pile in piles]
    summary = "Tick each one off, and the deck is up to date."
    return sheet.document("Cards to swap", summary, "cycle", sections)


def _slip(pile: Pile, style: Style, width: float) -> Section:
    assert pile.changes
    strips = []
    parts = [("Take out", pile.changes.remove), ("Add", pile.changes.add)]
    parts += [("Exchange for the new edition", pile.changes.reprint)] if pile.changes.reprint else []
    for verb, cards in parts:
        rows = checklist(cards, style, width, 3, pile.role)
        first, *rest = rows or sentences(["Nothing."], style, width, face="italic")
        strips += [joined([*sentences([verb], style, width, 10, "bold"), first]), *rest, Strip([], 6)]
    return headed(f"{as_typed(pile.name)}, {pile.since}", strips, style, width)


def roster_pages(encounter: Encounter, lines: Sequence[RosterLine], theme: Theme, paper: Size) -> list[Page]:
    """Who is in it, what they begin with, and room to note each round's order."""
    sheet, sides = Sheet(Style(theme, "villain"), paper), dict.fromkeys(one.who.side for one in lines)
    sections = [_side(side, lines, sheet.style, sheet.width) for side in sides]
    summary = "Shuffle in the conditions that they begin with, and note each round's totals."
    return sheet.document(as_typed(encounter.name), summary, "crossed-swords", sections)


def _side(side: str, lines: Sequence[RosterLine], style: Style, width: float) -> Section:
    left = width - _ROUNDS * _CELL
    numbers = Canvas(style).label("Round", left - 4, 8, 7.5, "italic", style.quiet, 1)
    for index in range(_ROUNDS):
        numbers.label(str(index + 1), left + (index + 0.5) * _CELL + 2, 8, 8, "bold", style.quiet, 0.5)
    first, *rest = [_row(one, style, width) for one in lines if one.who.side == side]
    return headed(side.capitalize(), [joined([Strip(numbers, 12), first]), *rest], style, width)


def _row(one: RosterLine, style: Style, width: float) -> Strip:
    who, left = one.who, width - _ROUNDS * _CELL
    name = as_typed(who.name) + (f" × {who.count}" if who.count > 1 else "")
    facts = [one.roll or f"Deck of {len(who.character.deck.cards)}"]
    facts += ["surprised"] if who.surprised else []
    facts += [f"may be given {as_typed(', '.join(card.name for card in one.may_get))}"] if one.may_get else []
    row = Canvas(style)
    row.line((0, 0), (width, 0), style.rule, 0.3)
    height = row.paragraph(style.words(" · ".join(facts), "italic"), 0, 18, left - 8, 8, style.quiet)
    row.label(name, 0, 14, 11, "bold", room=left - 8)
    for index in range(_ROUNDS):
        row.draw(rounded(Box(left + index * _CELL + 4, 5, _CELL - 4, 24), 2), None, style.quiet)
    return joined([Strip(row, max(34, 22 + height)), *checklist(who.conditions, style, width, 3)])
