"""Which card a character should take next."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cardforge.model.cards import Card
from cardforge.model.characters import PARTY, Character, Step
from cardforge.model.decks import DeckBuilder, gain_problem, replaceable
from cardforge.model.rules import Rules
from cardforge.systems.deck.order import condition_named
from cardforge.systems.deck.rating import unpriced
from cardforge.systems.deck.worth import deck_worth


@dataclass(frozen=True, slots=True)
class CardChoice:
    """A card, the starter that it had best replace or None, and the worth that it would add to the deck."""

    card: Card
    replaces: int | None
    gain: float
    unpriced: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.card.name


@dataclass(frozen=True, slots=True)
class Advice:
    """Every card that may be gained at `level`, best first. `barred` says why not, for each of the rest."""

    character: str
    level: int
    choices: tuple[CardChoice, ...]
    barred: Mapping[str, str]

    def to_json(self) -> dict[str, Any]:
        choices = [
            {"name": c.name, "replaces": c.replaces or "none", "gain": c.gain}
            | {"rarity": c.card.rarity, "unpriced": list(c.unpriced)}
            for c in self.choices
        ]
        return {
            "character": self.character,
            "level": self.level,
            "choices": choices,
            "barred": dict(self.barred),
        }


def advise_on(who: Character, cards: Iterable[Card], rules: Rules) -> Advice:
    deck = replace(who.deck, level=who.level + 1)
    worth = partial(deck_worth, in_party=who.side == PARTY, condition=partial(condition_named, rules))
    today, choices, barred = worth(deck.cards), [], {}
    for card in cards:
        if card.type not in ("upgrade", "villain") or gain_problem(who.name, who.role, card, None):
            continue
        ways, reasons = [], []
        # No starter is a better one to replace than the lowest.
        for starter in [*replaceable(deck, card)[:1], None]:
            builder = DeckBuilder(who.name, who.role, deck, tags=who.tags)
            after = builder.apply(Step(gain=card, replaces=starter or "none"))
            builder.finish(None)
            if builder.problems:
                reasons.append(" ".join(problem.message for problem in builder.problems))
            else:
                ways.append(
                    CardChoice(card, starter, round(worth(after.cards) - today, 4), unpriced(card, rules))
                )
        if ways:
            choices.append(max(ways, key=lambda way: way.gain))
        else:
            barred[card.name] = reasons[0]
    choices.sort(key=lambda choice: (-choice.gain, choice.name))
    return Advice(who.name, deck.level, tuple(choices), barred)
