"""Counting the draws of a deck with `draw` cards, by following every way that one can go.

This takes any deck, but only a small one in time. `shapes` is far faster where it applies.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, product
from math import factorial, prod
from operator import mul

from cardforge import limits
from cardforge.systems.deck.odds.outcomes import CardOutcome, Draws
from cardforge.systems.deck.order import Draw
from cardforge.systems.exact import gathered

# The cards that are left, the draw, and what it adds to the opponent's total.
_Outcomes = Counter[tuple[int, Draw, int]]
_STEPS_AN_OUTCOME = 20


class Steps:
    """Counts the work on one deck, and stops it at the limit."""

    def __init__(self, taken: int = 0) -> None:
        self._taken = taken

    def take(self, steps: int) -> None:
        self._taken += steps
        limits.enforce(self._taken, limits.DRAW_STEPS, "steps to work out this deck's draws")


def chosen_draws(cards: Sequence[CardOutcome], in_party: bool, steps: Steps) -> Draws:
    kinds = Counter(cards)
    # How many are left of each kind of card is one digit of a single number.
    *units, _ = accumulate((copies + 1 for copies in kinds.values()), mul, initial=1)
    key = cache(lambda draw: draw.key(in_party))

    @cache
    def among(left: int) -> list[tuple[CardOutcome, int, int]]:
        digits = zip(kinds.items(), units, strict=True)
        return [(card, count, unit) for (card, most), unit in digits if (count := left // unit % (most + 1))]

    @cache
    def chains(left: int, marks: int) -> _Outcomes:
        found: _Outcomes = Counter()
        for card, copies, unit in among(left):
            ended = {(left - unit, Draw(0, marks | card.marks), 0): 1}
            rest = choose(left - unit, marks | card.marks, card) if card.draws else ended
            steps.take(len(rest) * len(card.own) * len(card.other) * _STEPS_AN_OUTCOME)
            for (own, own_weight), (more, more_weight) in product(card.own, card.other):
                for (after, draw, other), weight in rest.items():
                    outcome = after, Draw(draw.total + own, draw.marks), other + more
                    found[outcome] += weight * copies * own_weight * more_weight
        return found

    def choose(left: int, marks: int, card: CardOutcome) -> _Outcomes:
        so_far = chains(left, marks)
        for _ in range(card.draws - 1):
            further: _Outcomes = Counter()
            for (after, kept, other), weight in so_far.items():
                if all(each.draws for each, _, _ in among(after)):
                    further[after, kept, other] += weight
                    continue
                tries, to_beat = chains(after, marks), key(kept)
                steps.take(len(tries) * _STEPS_AN_OUTCOME // 2)
                for outcome, more in tries.items():
                    wins = key(outcome[1]) > to_beat if card.keeps_best else key(outcome[1]) < to_beat
                    further[outcome if wins else (outcome[0], kept, other)] += weight * more
            so_far = further
        return so_far

    @cache
    def orders(left: int) -> int:
        """The ways for the cards that were not reached to lie, and for their dice to fall."""
        rest = among(left)
        return factorial(sum(count for _, count, _ in rest)) * prod(
            card.ways**count for card, count, _ in rest
        )

    outcomes = chains(sum(map(mul, units, kinds.values())), 0)
    return gathered(
        (draw._replace(total=draw.total - other), weight * orders(left))
        for (left, draw, other), weight in outcomes.items()
    )
