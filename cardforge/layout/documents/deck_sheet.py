"""A character's deck sheet: the cards to tick off, the history, and the odds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from cardforge.layout.documents.charts import line_chart, upright_bars
from cardforge.layout.documents.flow import GAP, Sheet, Strip, headed, side_by_side
from cardforge.layout.documents.lists import checklist, terms
from cardforge.layout.documents.phrases import as_typed
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.paths import rounded
from cardforge.layout.shapes import Box, Page
from cardforge.layout.themes.theme import Theme
from cardforge.model.cards import Card, card_list
from cardforge.model.characters import Character
from cardforge.model.decks import changes_between
from cardforge.model.numbers import decimal, percent
from cardforge.model.printing import Size
from cardforge.problems import counted
from cardforge.systems.deck.advice import STANDARD_FOE, DeckOdds
from cardforge.systems.reference import spread_bars

MOST_BARS = 60
_CHART = 125


def deck_sheet_pages(who: Character, odds: Mapping[int, DeckOdds], theme: Theme, paper: Size) -> list[Page]:
    """`odds` is by level."""
    is_villain = who.role == "villain"
    sheet = Sheet(Style(theme, "villain" if is_villain else "upgrade"), paper)
    style, width, today = sheet.style, sheet.width, odds[who.level]
    levels = [(str(level), float(figures.before)) for level, figures in odds.items()]
    # With only one level there is no rise to show, so the totals take its room.
    left = (width - GAP) * (0.5 if len(levels) > 1 else 0.3)
    right = width - GAP - left
    rise = [line_chart(levels, style, left, _CHART)]
    spread = [upright_bars(spread_bars(today.spread, MOST_BARS), style, right, _CHART)]
    how = "The chance of each total, from a freshly shuffled deck."
    how += f" Simulated, to within {today.margin:.1%}." if today.margin else ""
    charts = [
        headed("Odds by level", rise, style, left, f"The chance to act before {STANDARD_FOE}."),
        headed("Totals", spread, style, right, how),
    ]
    sections = [
        [_figures(today, style, width)],
        headed("The deck", checklist(who.deck.cards, style, width, 3, who.role), style, width),
        *side_by_side(charts, 2, left + GAP),
        headed("History", terms(list(history_of(who)), style, width), style, width),
    ]
    emblem = "crowned-skull" if is_villain else "winged-sword"
    return sheet.document(as_typed(who.name), summary_of(who).replace("-", "−"), emblem, sections)


def summary_of(who: Character) -> str:
    return f"Level {who.level} · Agility {who.agility} · {counted(len(who.deck.cards), 'card')}"


def _figures(odds: DeckOdds, style: Style, width: float) -> Strip:
    figures = {
        "plays like": odds.plays_like_words,
        "average total": decimal(odds.mean, 1),
        "acts before a plain deck": percent(odds.before),
        style.theme.labels["vanguard"]: percent(odds.vanguard),
        style.theme.labels["fumble"]: percent(odds.fumble),
    }
    row, stride = Canvas(style), (width + 6) / len(figures)
    for index, (name, figure) in enumerate(figures.items()):
        box = Box(stride * index, 0, stride - 6, 44)
        row.draw(rounded(box, 4), style.tint(0.08))
        row.label(name, box.middle[0], 13, 8, "italic", align=0.5, room=box.width - 6)
        row.label(figure, box.middle[0], 34, 18, "number", style.accent, 0.5, box.width - 8)
    return Strip(row, 44)


def _named(cards: Sequence[Card]) -> str:
    """A starter's name is a fixed word, and any other is the user's."""
    marked = (card if card.type == "starter" else replace(card, name=as_typed(card.name)) for card in cards)
    return card_list(marked)


def history_of(who: Character) -> Iterator[tuple[str, str]]:
    level, agility, size = who.decks[0].level, who.decks[0].agility, len(who.decks[0].cards)
    yield f"Level {level}", f"Began with Agility {agility} and {counted(size, 'card')}."
    for before, after in pairwise(who.decks):
        rise = f"Agility becomes {after.agility}. " if after.agility != before.agility else ""
        swap = changes_between(before.cards, after.cards)
        parts = (("Add", swap.add), ("Take out", swap.remove))
        changes = " ".join(f"{verb} {_named(cards)}." for verb, cards in parts if cards)
        yield f"Level {after.level}", rise + (changes or "The deck stays the same.")
