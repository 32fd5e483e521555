"""What a deck's odds come to, and which starter a new card should replace."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any

from cardforge.model.cards import STARTER_VALUES, Card
from cardforge.model.characters import PARTY, Character, Combatant, Deck, Role
from cardforge.model.decks import fresh_deck, is_drawable, replaceable, with_agility, with_card
from cardforge.model.numbers import signed
from cardforge.model.rules import Rules
from cardforge.systems.deck.odds.opening import Openings, totals
from cardforge.systems.deck.order import FUMBLE, VANGUARD
from cardforge.systems.exact import Figures, chances, contest, die_weights, gathered, mean

STANDARD_FOE = "an opponent with a plain deck of 1 to 20"
# How far ahead the advice looks when no planned Agility is given.
AGILITY_AHEAD = 2


@dataclass(frozen=True)
class DeckOdds(Figures):
    """The first draw from a shuffled deck.

    `spread` gives each total's chance, and `before` the chance of acting before the standard foe.
    `plays_like` is the N for which d20 + N beats a bare d20 as often as this deck does.
    """

    vanguard: Fraction
    fumble: Fraction
    before: Fraction
    plays_like: float

    @property
    def plays_like_words(self) -> str:
        """Such as "d20 + 2.4"."""
        number = signed(self.plays_like, 1)
        return f"d20 {number[0]} {number[1:]}"

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "vanguard": self.written(self.vanguard),
            "fumble": self.written(self.fumble),
            "before_standard_foe": self.written(self.before),
            "plays_like": round(self.plays_like, 2),
        }


def holder_of(deck: Deck, role: Role = "player") -> Combatant:
    return Combatant.of(Character(role, role, PARTY if role == "player" else "foes", (deck,)))


def standard_foe(who: Combatant) -> Combatant:
    """A player's is a villain, and anyone else's is a player."""
    foe = holder_of(fresh_deck(0), "villain" if who.in_party else "player")
    return replace(foe, name=f"not {who.name}")


def deck_odds(deck: Deck, role: Role = "player") -> DeckOdds:
    return odds_of(holder_of(deck, role), Openings(Rules()))


def odds_of(who: Combatant, openings: Openings) -> DeckOdds:
    (turns, margin), against = openings.alone(who), openings.contest(who, standard_foe(who))
    weights, bands = totals(turns), chances(gathered((turn.band, weight) for turn, weight in turns.items()))
    vanguard, fumble = bands.get(VANGUARD, Fraction(0)), bands.get(FUMBLE, Fraction(0))
    before, plays_like = against.duel.before, _plays_like(against.even_share)
    margin = max(margin, against.margin)
    return DeckOdds(mean(weights), chances(weights), vanguard, fumble, before, plays_like, margin=margin)


def before_standard_foe(deck: Deck, role: Role = "player", share: int = 1) -> Fraction:
    """Raises if that is more than this share of the limit to work out."""
    who = holder_of(deck, role)
    openings = Openings(Rules(), exact=True, share=share, within=STARTER_VALUES)
    return openings.contest(who, standard_foe(who)).duel.before


@cache
def _d20_share(bonus: int) -> Fraction:
    return contest(die_weights(20, bonus), die_weights(20)).share


def _plays_like(share: Fraction) -> float:
    above = next(bonus for bonus in range(-19, 21) if _d20_share(bonus) >= share)
    low, high = _d20_share(above - 1), _d20_share(above)
    return float(above - 1 + (share - low) / (high - low))


def odds_by_level(character: Character) -> dict[int, DeckOdds]:
    """The odds at the end of each level that the history names, leaving out a deck that cannot be drawn."""
    last_of_level = {deck.level: deck for deck in character.decks}
    return {
        level: deck_odds(deck, character.role)
        for level, deck in last_of_level.items()
        if is_drawable(deck.cards)
    }


@dataclass(frozen=True, slots=True)
class StarterChoice:
    """The starter to replace, or None to replace none, and the chance of acting before the standard foe.

    `planned` is None if the planned Agility would leave a deck that cannot be drawn.
    """

    replaces: int | None
    today: Fraction
    planned: Fraction | None


@dataclass(frozen=True, slots=True)
class StarterAdvice:
    """Every legal choice for a gained card, the best at today's Agility first."""

    agility: int
    planned_agility: int
    choices: tuple[StarterChoice, ...]

    @property
    def best_today(self) -> StarterChoice:
        return self.choices[0]

    @property
    def best_planned(self) -> StarterChoice:
        """Of choices that are equal then, the one that is better today."""
        return max(self.choices, key=lambda choice: choice.planned or 0)

    @property
    def differs(self) -> bool:
        return self.best_today != self.best_planned


def rank_starters(
    deck: Deck, card: Card, role: Role = "player", planned_agility: int | None = None
) -> StarterAdvice:
    """Rank the ways in which `card` can enter `deck`. There are no `choices` if it cannot.

    Raises if the deck is too much to work out so many times.
    """
    planned_agility = deck.agility + AGILITY_AHEAD if planned_agility is None else planned_agility
    ways: list[int | None] = [*replaceable(deck, card), *([] if card.enters == "replace_only" else [None])]
    choices = []
    for starter in ways:
        today = with_card(deck, card, starter)
        if is_drawable(today.cards):
            later = with_agility(today, planned_agility)
            planned = before_standard_foe(later, role, len(ways)) if is_drawable(later.cards) else None
            choices.append(StarterChoice(starter, before_standard_foe(today, role, len(ways)), planned))
    choices.sort(key=lambda choice: (-choice.today, -(choice.planned or 0)))
    return StarterAdvice(deck.agility, planned_agility, tuple(choices))
