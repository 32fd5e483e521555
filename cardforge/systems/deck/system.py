"""The deck system, and its reference table."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from cardforge.model.characters import Combatant
from cardforge.model.decks import fresh_deck
from cardforge.model.dice import Weights
from cardforge.model.mechanics.registry import MECHANICS, VERBS, conduct_of
from cardforge.model.rules import Rules
from cardforge.model.wording import keyword_reminder
from cardforge.systems.chance import Chance
from cardforge.systems.deck.advice import DeckOdds, odds_of_cards, odds_of_draws
from cardforge.systems.deck.fight import HOLDING_RULE, DeckFight
from cardforge.systems.deck.odds import opening as odds
from cardforge.systems.deck.order import cards_of, minion_die, reshuffles_every_round
from cardforge.systems.exact import Duel, contest, mean
from cardforge.systems.reference import Block, Notes, OddsGrid, chance_grid, plain_grid
from cardforge.systems.system import System

_AGILITIES = range(11)
_TIE_ORDER = (
    ("Villain", "showing a card that wins ties"),
    ("Player", "whose last card is an upgrade or a condition"),
    ("Foe", "any other villain, or minions"),
    ("Player", "whose last card is a starter"),
)


class DeckSystem(System):
    name, color, icon = "deck", "#1b4f9c", "cards"
    order_suffices = True
    reminders: ClassVar[Mapping[str, str]] = {"holding_rule": HOLDING_RULE}
    title = "Personal decks"
    summary = "Everyone turns up a card from their own deck each round, and the highest goes first."
    policy = "Automatic effects apply, and offered ones are declined. Nobody holds a card."

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._die = minion_die(rules)

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> DeckFight:
        return DeckFight(self.rules, combatants, chance)

    def opening(self, who: Combatant) -> Weights:
        return odds.totals(odds.draws_of(who, self._die))

    def figures(self, who: Combatant) -> DeckOdds:
        if not who.is_minion:
            return odds_of_cards(cards_of(who), who.in_party)
        rolls = odds.draws_of(who, self._die)
        return odds_of_draws(rolls, rolls, who.in_party)

    def duel(self, one: Combatant, other: Combatant) -> Duel:
        return odds.duel(one, other, self._die)

    def margin(self, one: Combatant, other: Combatant) -> float:
        return odds.margin_of(odds.draws_of(one, self._die, other), odds.draws_of(other, self._die, one))

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        return []

    def turns_a_round(self, who: Combatant) -> int:
        conducts = () if who.is_minion else map(conduct_of, cards_of(who))
        return 1 + sum(conduct.draws + bool(conduct.extra_turn) for conduct in conducts)

    def _reference_blocks(self, cast: Sequence[Combatant]) -> list[Block]:
        shuffle = (
            "House rule: shuffle the discards back in before every draw."
            if reshuffles_every_round(self.rules)
            else "When a pile runs out, even in mid-chain, shuffle its discards."
        )
        steps = (
            ("Discard", "Put away last round's cards. Those that last until drawn leave the deck."),
            ("Draw", f"Players and villains turn up a card; minions roll 1d{self._die} + Agility. {shuffle}"),
            ("Act", "Vanguards, then the rest, then Fumbles, each from the highest total down."),
            ("Hold", HOLDING_RULE),
        )
        rules = [(mechanic.name in VERBS, mechanic.rule) for mechanic in MECHANICS if mechanic.rule]
        keywords = tuple((keyword.name, keyword_reminder(keyword).text) for keyword in self.rules.keywords)
        return [
            Notes("A round", steps, numbered=True),
            Notes("Traits", tuple(rule for is_verb, rule in rules if not is_verb)),
            Notes("Who wins a tie (allies settle their own)", _TIE_ORDER, numbered=True),
            Notes("Effects, in this order", tuple(rule for is_verb, rule in rules if is_verb)),
            *[Notes("Keywords", keywords)] * bool(keywords),
            _starters_grid(),
            chance_grid(
                "A player against minions",
                "Player's Agility",
                f"The minions roll 1d{self._die} plus",
                ((str(agility), agility) for agility in _AGILITIES),
                ((f"+{bonus}", bonus) for bonus in range(13)),
                self._before_minions,
                "The chance that a player with only starters acts first. The minions win ties.",
            ),
        ]

    def _before_minions(self, agility: int, bonus: int) -> Fraction:
        player = odds.keys(odds.first_draws(fresh_deck(agility).cards), in_party=True)
        return contest(player, odds.keys(odds.minion_draws(self._die, bonus), in_party=False)).before


def _starters_grid() -> OddsGrid:
    decks = [fresh_deck(agility).cards for agility in _AGILITIES]
    lines = (
        ("Lowest starter", *(cards[0].value for cards in decks)),
        ("Starters left", *map(len, decks)),
        ("Average draw", *(f"{float(mean(odds.totals(odds.first_draws(cards)))):g}" for cards in decks)),
    )
    caption = "Agility removes the starters up to its own number, for good."
    return plain_grid("Starters by Agility", ("Agility", *map(str, _AGILITIES)), lines, caption)
