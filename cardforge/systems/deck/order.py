"""What a draw counts as, and how it ranks. Play, exact odds and simulation all order by these."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.mechanics.base import COMMANDS, GOES_FIRST, GOES_LAST, IS_STARTER, TAKES_TIES, Conduct
from cardforge.model.mechanics.on_piles import gifts_of
from cardforge.model.mechanics.registry import conduct_of
from cardforge.model.names import name_key
from cardforge.model.rules import Rules
from cardforge.problems import Message, quoted, refusal

FUMBLE, ORDINARY, VANGUARD = range(3)
HOLDING_RULE = "A card may be kept only by someone who took no action, or who has three or more left."
BAND_NAMES = ("fumble", "ordinary", "vanguard")

ON_STARTER, FOE, ON_ADDED_CARD, WINS_TIES = range(4)


class Draw(NamedTuple):
    """All that matters to the order about a chain of cards. A minion's roll is marked as a starter."""

    total: int
    marks: int

    @property
    def band(self) -> int:
        return ORDINARY + bool(self.marks & GOES_FIRST) - bool(self.marks & GOES_LAST)

    @property
    def commands(self) -> bool:
        return bool(self.marks & COMMANDS)

    def tie_rank(self, in_party: bool) -> int:
        if in_party:
            return ON_STARTER if self.marks & IS_STARTER else ON_ADDED_CARD
        return WINS_TIES if self.marks & TAKES_TIES else FOE

    def key(self, in_party: bool) -> tuple[int, int, int]:
        """The higher key acts first. Between allies the last part counts only if a foe comes between."""
        return self.band, self.total, self.tie_rank(in_party)


# The rules that fights saved before version 3 were played by, as settings that no file can give.
RULES_OF_OLD_SAVES = {"gifts": "discards", "offers": "declined", "leavers": "forgotten"}


class DeckSettings:
    def __init__(self, rules: Rules) -> None:
        given = rules.of("deck")
        self.minion_die = int(given.get("minion_die", 10))
        self.reshuffles_every_round = given.get("reshuffle") == "every_round"
        # Whether unattended play takes the offers that it can judge.
        self.takes_offers = given.get("offers") != "declined"
        # Whether one who is removed keeps their piles, and the minions whom they commanded keep their place.
        self.remembers_leavers = given.get("leavers") != "forgotten"


def conduct_under(rules: Rules, card: Card) -> Conduct:
    conduct = conduct_of(card)
    if to := rules.of("deck").get("gifts"):
        conduct.effects = [replace(effect, to=to) if effect.card else effect for effect in conduct.effects]
    return conduct


def minion_bonus(who: Combatant) -> int:
    return who.character.agility + who.character.initiative_bonus


def cards_of(who: Combatant) -> tuple[Card, ...]:
    """The deck that someone brings to a fight."""
    return (*who.character.deck.cards, *who.conditions)


def condition_named(rules: Rules, name: str) -> Card:
    if card := rules.conditions.get(name_key(name)):
        return card
    hint = Message("See them with: cardforge check", "")
    raise refusal("unknown-name", f"A card gives {quoted(name)}, which has errors.", hint)


def gifts_within_reach(rules: Rules, cards: Iterable[Card]) -> list[Card]:
    """The conditions that these cards can give, and those that they in turn can."""
    found: dict[str, Card] = {}
    givers = list(cards)
    for giver in givers:
        for effect in gifts_of(giver):
            if effect.card not in found:
                found[effect.card] = condition_named(rules, effect.card)
                givers.append(found[effect.card])
    return list(found.values())
