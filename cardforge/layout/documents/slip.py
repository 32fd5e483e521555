"""The slip that goes with new cards: what to put in, and what to take out."""

from collections.abc import Sequence

from cardforge.layout.documents.flow import Section, Sheet, Strip, headed, joined
from cardforge.layout.documents.lists import checklist, sentences
from cardforge.layout.documents.phrases import as_typed
from cardforge.layout.documents.style import Style
from cardforge.layout.shapes import Page
from cardforge.layout.themes.theme import Theme
from cardforge.model.copies import Pile
from cardforge.model.printing import Size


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
