"""The deck system, and its reference table."""

from collections.abc import Sequence
from fractions import Fraction

from cardforge.model.characters import Combatant
from cardforge.model.decks import fresh_deck
from cardforge.model.dice import Weights
from cardforge.model.rules import Rules
from cardforge.systems.chance import Chance
from cardforge.systems.deck import odds
from cardforge.systems.deck.advice import DeckOdds, odds_of_draws
from cardforge.systems.deck.fight import HOLDING_RULE, DeckFight
from cardforge.systems.deck.order import cards_of
from cardforge.systems.exact import Duel, contest, mean
from cardforge.systems.reference import Block, Grid, Notes, chance_grid, plain_grid
from cardforge.systems.system import System

_AGILITIES = range(11)
_TRAITS = (
    ("Boost", "Draw another card and add this number to it. Boosts chain."),
    ("Vanguard", "Act before everyone who is not a Vanguard."),
    ("Fumble", "Act after everyone who has not fumbled. Shown with a Vanguard, both cancel."),
    ("Starter", "A player who ends on one loses ties to foes."),
    ("Extra turn", "The villain acts again that many counts lower, never as a Vanguard."),
    ("Command", "The villain's minions act straight after it, whatever they rolled."),
)
_TIE_ORDER = (
    ("Villain", "showing a card that wins ties"),
    ("Player", "whose last card is an upgrade or a condition"),
    ("Foe", "any other villain, or minions"),
    ("Player", "whose last card is a starter"),
)


class DeckSystem(System):
    name, color, icon = "deck", "#1b4f9c", "cards"
    order_suffices = True
    title = "Personal decks"
    summary = "Everyone turns up a card from their own deck each round, and the highest goes first."
    policy = "Nobody holds a card, and no condition is added or lifted."

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.reshuffle_every_round = rules.of(self.name).get("reshuffle") == "every_round"

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> DeckFight:
        return DeckFight(combatants, chance, self.reshuffle_every_round)

    def opening(self, who: Combatant) -> Weights:
        return odds.totals(odds.draws_of(who))

    def figures(self, who: Combatant) -> DeckOdds:
        return odds_of_draws(odds.draws_of(who), who.in_party)

    def duel(self, one: Combatant, other: Combatant) -> Duel:
        return odds.duel(one, other)

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        return []

    def turns_a_round(self, who: Combatant) -> int:
        return 1 if who.is_minion else 1 + sum(c.is_boost + bool(c.extra_turn) for c in cards_of(who))

    def _reference_blocks(self) -> list[Block]:
        shuffle = (
            "House rule: shuffle the discards back in before every draw."
            if self.reshuffle_every_round
            else "When a pile runs out, even in mid-chain, shuffle its discards."
        )
        steps = (
            ("Discard", "Put away last round's cards. Conditions that last until drawn leave the deck."),
            ("Draw", f"Players and villains turn up a card; minions roll 1d10 + Agility. {shuffle}"),
            ("Act", "Vanguards, then the rest, then Fumbles, each from the highest total down."),
            ("Hold", HOLDING_RULE),
        )
        return [
            Notes("A round", steps, numbered=True),
            Notes("Traits", _TRAITS),
            Notes("Who wins a tie (allies settle their own)", _TIE_ORDER, numbered=True),
            _starters_grid(),
            chance_grid(
                "A player against minions",
                "Player's Agility",
                "The minions roll 1d10 plus",
                ((str(agility), agility) for agility in _AGILITIES),
                ((f"+{bonus}", bonus) for bonus in range(13)),
                _before_minions,
                "The chance that a player with only starters acts first. The minions win ties.",
            ),
        ]


def _starters_grid() -> Grid:
    decks = [fresh_deck(agility).cards for agility in _AGILITIES]
    lines = (
        ("Lowest starter", *(cards[0].value for cards in decks)),
        ("Starters left", *map(len, decks)),
        ("Average draw", *(f"{float(mean(odds.totals(odds.first_draws(cards)))):g}" for cards in decks)),
    )
    caption = "Agility removes the starters up to its own number, for good."
    return plain_grid("Starters by Agility", ("Agility", *map(str, _AGILITIES)), lines, caption)


def _before_minions(agility: int, bonus: int) -> Fraction:
    player = odds.keys(odds.first_draws(fresh_deck(agility).cards), in_party=True)
    return contest(player, odds.keys(odds.minion_draws(bonus), in_party=False)).before
