"""A card as the fast counts see it: a number, marks, further draws, and plain adds."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from cardforge.model.cards import Card
from cardforge.model.dice import Pool
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import COMMANDS, GOES_FIRST, GOES_LAST, IS_STARTER, TAKES_TIES, Conduct
from cardforge.model.mechanics.registry import VERBS, as_unattended, conduct_of, is_offered
from cardforge.model.mechanics.targets import TARGETS
from cardforge.systems.deck.order import Draw

# Each possible draw with its weight.
Draws = Mapping[Draw, int]
# Numbers with their weights, from the least.
Spread = tuple[tuple[int, int], ...]
NOTHING: Spread = ((0, 1),)


class Outcome(NamedTuple):
    """An opening round, for its first combatant. A lead over the second is 1, 0 for a tie, or −1."""

    total: int
    band: int
    lead: int
    lead_without_tie_ranks: int


class CardOutcome(NamedTuple):
    """`own` is what it adds to its owner's total, and `other` what it adds to the opponent's."""

    own: Spread
    other: Spread
    marks: int
    draws: int
    keeps_best: bool

    @property
    def ways(self) -> int:
        """How many ways its dice can fall."""
        return sum(weight for _, weight in self.own) * sum(weight for _, weight in self.other)

    @property
    def lead(self) -> Spread:
        """What it gains on the opponent."""
        return summed(self.own, tuple((-number, weight) for number, weight in self.other))


def summed(one: Spread, other: Spread) -> Spread:
    sums: Counter[int] = Counter()
    for (a, a_weight), (b, b_weight) in product(one, other):
        sums[a + b] += a_weight * b_weight
    return tuple(sorted(sums.items()))


def is_countable(card: Card, against: str) -> bool:
    """Whether `card_outcome` says all that this card does to the first turns of an opening round.

    `against` is the one other combatant, "allies" or "foes", or "" for none. Whatever is not known here is
    declined, and left to the interpreter.
    """
    conduct = conduct_of(card)
    known = Conduct(conduct.marks, conduct.draws, conduct.keeps_best, fate=conduct.fate)
    return (
        replace(conduct, effects=[]) == known
        and not conduct.marks & ~(GOES_FIRST | GOES_LAST | TAKES_TIES | COMMANDS | IS_STARTER)
        and all(_is_plain_add(effect) or not _matters(effect, against) for effect in conduct.effects)
    )


def _is_plain_add(effect: Effect) -> bool:
    plain = Effect("add", effect.number, effect.sides, who=effect.who, when=effect.when)
    return effect == plain and effect.who in ("self", "allies", "foes") and effect.when in ("", "first_round")


def _matters(effect: Effect, against: str) -> bool:
    stage = VERBS[effect.verb].changes
    return not (
        effect.when in ("later_rounds", "next_round")
        or stage == "piles"
        or (stage == "order" and not against)
        or effect.verb == "extra_turn"
        or TARGETS[effect.who].among not in ("self", against)
        or (is_offered(effect) and not as_unattended(effect))
    )


def _added(conduct: Conduct, who: str) -> Spread:
    """What a card's plain adds come to, for "self", "allies" or "foes"."""
    spread = NOTHING
    for effect in (effect for effect in conduct.effects if effect.who == who and _is_plain_add(effect)):
        rolls = Pool(abs(effect.number), effect.sides).weights() if effect.sides else {abs(effect.number): 1}
        sign = 1 if effect.number > 0 else -1
        spread = summed(spread, tuple((sign * rolled, weight) for rolled, weight in rolls.items()))
    return spread


def card_outcome(card: Card, against: str) -> CardOutcome:
    conduct = conduct_of(card)
    own = tuple((card.value + number, weight) for number, weight in _added(conduct, "self"))
    other = _added(conduct, against)
    return CardOutcome(own, other, conduct.marks, conduct.draws, conduct.keeps_best)
