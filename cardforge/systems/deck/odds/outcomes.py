"""A card as the odds see it."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cardforge.model.cards import Card
from cardforge.model.mechanics.add import spread_of
from cardforge.model.mechanics.registry import conduct_of
from cardforge.systems.deck.order import Draw

# Each possible draw with its weight.
Draws = Mapping[Draw, int]
# Numbers with their weights, from the least.
Spread = tuple[tuple[int, int], ...]
NOTHING: Spread = ((0, 1),)


class CardOutcome(NamedTuple):
    """`own` is what it adds to its owner's total, and `other` what it adds to the opponent's."""

    own: Spread
    other: Spread
    marks: int
    is_starter: bool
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


def added_by(card: Card, who: str, first_round: bool = True) -> Spread:
    """What a card's automatic adds come to, for `self`, `allies` or `foes`."""
    spread = NOTHING
    for effect in conduct_of(card).adds:
        if effect.who == who and effect.is_due(first_round):
            spread = summed(spread, tuple(spread_of(effect).items()))
    return spread


@lru_cache(maxsize=4096)
def card_outcome(card: Card, against: str) -> CardOutcome:
    conduct = conduct_of(card)
    own = tuple((card.value + number, weight) for number, weight in added_by(card, "self"))
    return CardOutcome(
        own, added_by(card, against), conduct.marks, conduct.is_starter, conduct.draws, conduct.keeps_best
    )
