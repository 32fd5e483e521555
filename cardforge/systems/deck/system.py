"""The deck system, and its reference table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from cardforge.model.characters import Combatant
from cardforge.model.decks import fresh_deck
from cardforge.model.dice import Weights
from cardforge.model.mechanics.base import Trait, Verb
from cardforge.model.mechanics.draw_tests import TEST_RULE
from cardforge.model.mechanics.registry import MECHANICS, conduct_of, mechanics_of
from cardforge.model.mechanics.targets import TARGET_RULE, TARGETS
from cardforge.model.rules import Rules
from cardforge.model.wording import keyword_reminder
from cardforge.problems import listed
from cardforge.systems.chance import Chance
from cardforge.systems.deck.advice import DeckOdds, odds_of
from cardforge.systems.deck.odds import opening as odds
from cardforge.systems.deck.odds.opening import Openings
from cardforge.systems.deck.order import (
    HOLDING_RULE,
    RULES_OF_OLD_SAVES,
    DeckSettings,
    cards_of,
    gifts_within_reach,
)
from cardforge.systems.exact import Duel, contest, mean
from cardforge.systems.fight import Fight
from cardforge.systems.reference import Axis, Block, Notes, OddsGrid
from cardforge.systems.system import System

_STANDING_IN: tuple[tuple[str, Callable[[Combatant], object], str], ...] = (
    ("an initiative bonus", lambda who: who.character.initiative_bonus, "Ever Watchful"),
    ("advantage", lambda who: who.character.advantage, "Danger Sense"),
    ("disadvantage", lambda who: who.character.disadvantage, "Befuddled"),
    ("being surprised", lambda who: who.surprised, "Caught Off Guard"),
)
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
    policy = (
        "Automatic effects apply. An offer in words is granted as often as it is likely, and a swap is made "
        "with the fastest foe if they are ahead. Nobody holds a card."
    )
    batch_module = "unattended"

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._die = DeckSettings(rules).minion_die
        self._openings = Openings(rules)

    def as_of(self, version: int) -> "DeckSystem":
        if version >= 3:
            return self
        changed = {**self.rules.changed, "deck": {**self.rules.of("deck"), **RULES_OF_OLD_SAVES}}
        return DeckSystem(replace(self.rules, changed=changed))

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> Fight:
        # Only a fight needs NumPy, which takes longer to load than most commands take to run.
        from cardforge.systems.deck.play.deck_moves import DeckMoves
        from cardforge.systems.deck.play.fight import CardFight
        from cardforge.systems.deck.play.real_cards import RealCards
        from cardforge.systems.deck.play.rulings import Rulings

        return CardFight(self.rules, combatants, chance, (DeckMoves, RealCards, Rulings))

    def opening(self, who: Combatant) -> Weights:
        return odds.totals(self._openings.alone(who)[0])

    def figures(self, who: Combatant) -> DeckOdds:
        return odds_of(who, self._openings)

    def duel(self, one: Combatant, other: Combatant) -> Duel:
        return self._openings.contest(one, other).duel

    def margin(self, one: Combatant, other: Combatant) -> float:
        return self._openings.contest(one, other).margin

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        return self.ignored(combatants)

    def ignored(self, combatants: Sequence[Combatant]) -> list[str]:
        found = []
        for field, has_it, card in _STANDING_IN:
            if names := [who.name for who in combatants if not who.is_minion and has_it(who)]:
                instead = f"The standing card {card} does it."
                found.append(f"With decks, {field} does nothing for {listed(names)}. {instead}")
        return found

    def turns_a_round(self, who: Combatant) -> int:
        conducts = () if who.is_minion else map(conduct_of, cards_of(who))
        return 1 + sum(each.draws + sum(e.verb == "extra_turn" for e in each.effects) for each in conducts)

    def reference(self, cast: Sequence[Combatant]) -> list[Block]:
        shuffle = (
            "House rule: shuffle the discards back in before every draw."
            if DeckSettings(self.rules).reshuffles_every_round
            else "When a pile runs out, even in mid-chain, shuffle its discards."
        )
        steps = (
            ("Discard", "Put away last round's cards. Those that last until drawn leave the deck."),
            ("Draw", f"Players and villains turn up a card; minions roll 1d{self._die} + Agility. {shuffle}"),
            ("Act", "Vanguards, then the rest, then Fumbles, each from the highest total down."),
            ("Hold", HOLDING_RULE),
        )
        traits, effects = self._rules_in_use(cast)
        keywords = tuple((keyword.name, keyword_reminder(keyword).text) for keyword in self.rules.keywords)
        agilities = Axis.of("Player's Agility", _AGILITIES)
        bonuses = Axis.of(f"The minions roll 1d{self._die} plus", range(13), "+{}".format)
        caption = "The chance that a player with only starters acts first. The minions win ties."
        return [
            Notes("A round", steps, numbered=True),
            Notes("Traits", traits),
            Notes("Who wins a tie (allies settle their own)", _TIE_ORDER, numbered=True),
            *[Notes("Effects, in this order", effects)] * bool(effects),
            *[Notes("Keywords", keywords)] * bool(keywords),
            _starters_grid(),
            OddsGrid.shaded("A player against minions", agilities, bonuses, self._before_minions, caption),
        ]

    def _rules_in_use(self, cast: Sequence[Combatant]) -> tuple[tuple[tuple[str, str], ...], ...]:
        """The rules of powers, then of effects: the four traits, and what the campaign's cards have."""
        held = (card for who in cast if not who.is_minion for card in cards_of(who))
        cards = [*self.rules.own_cards, *held]
        cards += gifts_within_reach(self.rules, cards)
        effects = [effect for card in cards for effect in card.all_effects]
        used = {mechanic.rule for card in cards for mechanic in mechanics_of(card)}
        shown = [each for each in MECHANICS if isinstance(each, Trait) or each.rule in used]
        traits = tuple(each.rule for each in shown if each.rule and not isinstance(each, Verb))
        reading = [TEST_RULE] * any(effect.tests for effect in effects)
        reading += [TARGET_RULE] * any(TARGETS[effect.who].rank for effect in effects)
        return traits, (*reading, *(each.rule for each in shown if each.rule and each.rule not in traits))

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
    return OddsGrid.plain("Starters by Agility", ("Agility", *map(str, _AGILITIES)), lines, caption)
