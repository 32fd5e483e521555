"""A player's own page for their phone, as one HTML file with its pictures inside."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardforge.layout.documents.deck_sheet import MOST_BARS, history_of, summary_of
from cardforge.layout.documents.phrases import Phrasebook, as_typed
from cardforge.layout.markup import Span, parse_markup
from cardforge.layout.themes.theme import Theme
from cardforge.model.box import needs
from cardforge.model.cards import Card, in_deck_order
from cardforge.model.characters import Character
from cardforge.model.editions import edition_of
from cardforge.model.numbers import decimal, percent, signed
from cardforge.model.wording import reminders_of
from cardforge.systems.deck.advice import DeckOdds
from cardforge.systems.deck.next_card import CardChoice
from cardforge.systems.reference import spread_bars

_CHART_WIDTH, _CHART_HEIGHT, _MOST_LABELS = 280, 74, 8
_LOADER = FileSystemLoader(Path(__file__).parent)
_TEMPLATES = Environment(loader=_LOADER, autoescape=True, undefined=StrictUndefined)


class Words:
    """Fixed words and cards' names in a theme's language."""

    def __init__(self, theme: Theme) -> None:
        self.theme, self._book = theme, Phrasebook(theme.phrases, theme.labels)

    def __call__(self, english: str) -> str:
        return self._book.translate(english).replace(as_typed("")[0], "").replace(as_typed("")[1], "")

    def name(self, card: Card) -> str:
        return self(card.name) if card.type == "starter" else card.name


def table_html(words: Words, **values: Any) -> str:
    return _TEMPLATES.get_template("player_table.html").render(_=words, **values).strip()


def page_html(
    who: Character,
    odds: DeckOdds,
    choices: Sequence[CardChoice],
    picture: Callable[[Card], str],
    words: Words,
    *,
    language: str,
    live: str = "",
) -> str:
    """`picture` gives a card's as an address. `live` marks the deck that a shared page shows."""
    swap, has_box = needs(who), who.box is not None
    swaps = [("Add", swap.add), ("Exchange for the new edition", swap.reprint), ("Take out", swap.remove)]
    no_swaps = "Your box has not been recorded yet. Check it against the deck below."
    template = _TEMPLATES.get_template("player_page.html")
    return template.render(
        _=words,
        language=language,
        live=live,
        name=who.name,
        summary=words(summary_of(who)),
        swaps=[(words(what), [*map(words.name, cards)]) for what, cards in swaps if cards and has_box],
        no_swaps=words("Your box matches your deck." if has_box else no_swaps),
        may_confirm=bool(swap),
        deck=[_row(card, picture, words) for card in in_deck_order(who.deck.cards)],
        odds=words(
            f"You act before a plain deck {percent(odds.before)} of the time. "
            f"Your average total is {decimal(odds.mean, 1)}."
        ),
        bars=_bars(odds),
        history=[(words(level), words(what)) for level, what in history_of(who)],
        choices=[(_row(choice.card, picture, words), _worth(choice, words)) for choice in choices],
    )


def _row(card: Card, picture: Callable[[Card], str], words: Words) -> dict[str, Any]:
    theme, lines = words.theme, []
    if card.type == "starter":
        facts = [theme.title_of(card)]
    else:
        facts = [card.shown_value + card.shown_dice, theme.labels[card.type], edition_of(card)]
        rules = reminders_of(card, theme.labels)
        lines = [[Span(f"{rule.badge} ", bold=True), *parse_markup(rule.text)[0]] for rule in rules]
    lines += parse_markup(card.text) if card.text else []
    return {"card": card, "facts": facts, "lines": lines, "picture": picture(card)}


def _worth(choice: CardChoice, words: Words) -> str:
    place = f"Replaces Starter {choice.replaces}" if choice.replaces else "Replaces nothing"
    return words(f"Worth {signed(choice.gain, 1)} · {place}")


def _bars(odds: DeckOdds) -> Iterator[dict[str, Any]]:
    chances = spread_bars(odds.spread, MOST_BARS)
    stride, tallest = _CHART_WIDTH / len(chances), max(chance for _, chance in chances)
    width, every = round(stride * 0.8, 1), -(-len(chances) // _MOST_LABELS)
    for at, (label, chance) in enumerate(chances):
        x, height = round(10 + at * stride, 1), round(_CHART_HEIGHT * chance / tallest, 1)
        yield {"x": x, "width": width, "height": height, "label": "" if at % every else label}
