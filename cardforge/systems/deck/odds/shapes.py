"""Counting the draws of a deck with `draw` cards, without trying each card that could end each of them.

The cards that draw again make a tree, and each of its leaves takes a card that ends a draw. Whether the
result is at or below a given key depends on which leaves are, and so on each leaf's offset: the sum of the
numbers above it. Keeping the best is an "and" of such tests, and keeping the worst an "or", so the whole is a
sum of products of them. A product is a *shape*: how many leaves it tests at each offset, as the digits of
one integer. Most trees share their shapes with many others.

The ways to pass a shape's tests have a closed form. The leaf with the highest offset has the fewest cards to
pick from, and each later leaf has all those and more, less one for every leaf before it.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial, reduce
from itertools import product
from math import factorial, perm, prod
from operator import lshift, mul, or_, sub

from cardforge.model.mechanics.base import GOES_FIRST, GOES_LAST, IS_STARTER, TAKES_TIES
from cardforge.systems.deck.odds.boosts import unpacked
from cardforge.systems.deck.odds.choices import Steps
from cardforge.systems.deck.odds.outcomes import NOTHING, CardOutcome, Draws, summed
from cardforge.systems.deck.order import FUMBLE, ON_STARTER, ORDINARY, VANGUARD, WINS_TIES, Draw

# Shapes with their coefficients.
_Sum = dict[int, int]
_Key = tuple[int, int, int]
_BAND_MARKS = {FUMBLE: GOES_LAST, ORDINARY: 0, VANGUARD: GOES_FIRST}
_RANK_MARKS = {ON_STARTER: IS_STARTER, WINS_TIES: TAKES_TIES}
_BANDED = GOES_FIRST | GOES_LAST
_BITS_A_STEP = 1_000
_STEPS_A_ROLL = 2_000
_STEPS_A_STEM = 50


def has_shapes(cards: Sequence[CardOutcome], in_party: bool) -> bool:
    """Whether the cards that end a draw never run out, and rank alike at every leaf, and only rank counts."""
    branches, enders = [f for f in cards if f.draws], [f for f in cards if not f.draws]
    return (
        len(enders) >= _leaves(branches)
        and all(card.other == NOTHING for card in cards)
        and not (any(f.marks & _BANDED for f in branches) and any(f.marks & _BANDED for f in enders))
        and (in_party or not any(card.marks & TAKES_TIES for card in branches))
    )


def shaped_draws(cards: Sequence[CardOutcome], in_party: bool, steps: Steps) -> Draws:
    """Of each draw's marks, only those that make its key are kept."""
    # An "or" makes far more shapes than an "and", so a deck that mostly keeps the worst is turned over.
    way = 1 if sum((f.draws - 1) * (1 if f.keeps_best else -1) for f in cards if f.draws) >= 0 else -1
    enders = [card for card in cards if not card.draws]
    trees = _Trees([card if way > 0 else _upside_down(card) for card in cards if card.draws], enders, steps)
    is_banded = any(card.marks & _BANDED for card in trees.branches)

    def turned(key: _Key) -> _Key:
        return ORDINARY + way * (key[0] - ORDINARY), way * key[1], way * key[2]

    draws: defaultdict[Draw, int] = defaultdict(int)
    for band in _BAND_MARKS if is_banded else [ORDINARY]:
        shapes = trees.all_shapes(band)
        steps.take(prod(len(card.own) for card in enders) * _STEPS_A_ROLL)
        for rolls in product(*(card.own for card in enders)):
            ends = (Draw(total, f.marks) for (total, _), f in zip(rolls, enders, strict=True))
            for key, weight in trees.spread(shapes, sorted(turned(end.key(in_party)) for end in ends)):
                own_band, total, rank = turned((band, *key[1:]) if is_banded else key)
                marks = _BAND_MARKS[own_band] | _RANK_MARKS.get(rank, 0)
                draws[Draw(total, marks)] += weight * prod(ways for _, ways in rolls)
    return draws


def _upside_down(card: CardOutcome) -> CardOutcome:
    own = tuple((-number, weight) for number, weight in reversed(card.own))
    marks = _BAND_MARKS[VANGUARD - Draw(0, card.marks).band]
    return card._replace(own=own, marks=marks, keeps_best=not card.keeps_best)


def _leaves(branches: Sequence[CardOutcome]) -> int:
    return 1 + sum(card.draws - 1 for card in branches)


def _subsets(whole: int) -> Iterator[int]:
    part = whole
    while part:
        yield part
        part = (part - 1) & whole
    yield 0


class _Trees:
    """A set of the `branches` is an integer with a bit for each. Its trees are those that use all of them."""

    def __init__(self, branches: Sequence[CardOutcome], enders: Sequence[CardOutcome], steps: Steps) -> None:
        self.branches, self._enders, self._steps = branches, len(enders), steps
        self._boosts = sum(1 << at for at, card in enumerate(branches) if card.draws == 1)
        self._digit = _leaves(branches).bit_length()
        self._zero = -sum(min(0, card.own[0][0]) for card in branches)
        self._offsets = 1 + self._zero + sum(max(0, card.own[-1][0]) for card in branches)
        # A leaf that is further than this below the highest passes whenever that one does.
        totals = [total for card in enders for total, _ in card.own]
        is_one_band = len({card.marks & _BANDED for card in enders}) == 1
        self._reach = min(max(totals) - min(totals), self._offsets) if is_one_band else self._offsets
        # Bytes enough for any weight.
        outcomes = factorial(len(branches) + len(enders)) * prod(card.ways for card in branches)
        self._width = outcomes.bit_length() // 8 + 1
        self._cost = 1 + self._offsets * self._digit // _BITS_A_STEP
        steps.take(10 * 3 ** len(branches))
        self._chain, self._several = cache(self._one_draw), cache(self._draws)

    def _faces(self, chosen: int) -> list[CardOutcome]:
        return [card for at, card in enumerate(self.branches) if chosen >> at & 1]

    def all_shapes(self, band: int) -> _Sum:
        """Each shape as it hangs from its highest leaf. Its coefficients, for that leaf at each offset in
        turn, lie side by side in one long integer."""
        found: defaultdict[int, int] = defaultdict(int)
        digit, reach, bits = self._digit, self._reach * self._digit, self._width * 8
        for used in range(1 << len(self.branches)):
            for marks, stems in self._stems(used).items():
                shapes = self._one_draw(used, marks, band, ~self._boosts)[0]
                self._steps.take(len(shapes) * 3 * self._cost * (1 + self._offsets // 100))
                at_top = cache(partial(lshift, stems))
                for shape, weight in shapes.items():
                    if shape:
                        top = (shape.bit_length() - 1) // digit
                        found[shape << reach >> top * digit] += at_top(top * bits) * weight
        self._chain.cache_clear()
        self._several.cache_clear()
        return found

    def _stems(self, used: int) -> dict[int, int]:
        """By their marks, the runs of Boosts that can come before a tree, with a weight for each sum.

        It counts the ways for the cards that are not reached to lie, and for their dice to fall.
        """
        stems: defaultdict[int, int] = defaultdict(int)
        rest = self._enders - _leaves(self._faces(used))
        for stem in _subsets(self._boosts & ~used):
            boosts, spare = self._faces(stem), self._faces(~(used | stem))
            ways = factorial(len(boosts)) * perm(rest + len(spare), len(spare)) * prod(f.ways for f in spare)
            sums = reduce(summed, (card.own for card in boosts), NOTHING)
            self._steps.take(len(sums) * _STEPS_A_STEM)
            marks = reduce(or_, (card.marks & _BANDED for card in boosts), 0)
            stems[marks] += sum(ways * w << (self._zero + number) * self._width * 8 for number, w in sums)
        return stems

    def _one_draw(self, used: int, marks: int, band: int, roots: int = -1) -> tuple[_Sum, int]:
        """The test for a key in `band`, summed over the trees with one of `roots`, and how many they are."""
        if not used:
            own = Draw(0, marks).band
            return ({} if own > band else {(own == band) << self._zero * self._digit: 1}), 1
        found: defaultdict[int, int] = defaultdict(int)
        count = 0
        for at, card in enumerate(self.branches):
            if (used & roots) >> at & 1:
                below = marks | card.marks & _BANDED
                shapes, trees = self._several(card.draws, card.keeps_best, used ^ 1 << at, below, band)
                count += trees * card.ways
                self._steps.take(len(shapes) * len(card.own) * self._cost)
                for number, ways in card.own:
                    up, down = max(number, 0) * self._digit, max(-number, 0) * self._digit
                    for shape, weight in shapes.items():
                        found[shape << up >> down] += weight * ways
        return found, count

    def _draws(self, draws: int, best: bool, used: int, marks: int, band: int) -> tuple[_Sum, int]:
        if draws == 1:
            return self._chain(used, marks, band)
        found: defaultdict[int, int] = defaultdict(int)
        # The draws can come in any order, so the first stands for whichever has one chosen card.
        chosen, times, count = used & -used, draws if used else 1, 0
        for part in _subsets(used ^ chosen):
            ones, one_count = self._chain(part | chosen, marks, band)
            others, other_count = self._several(draws - 1, best, used ^ chosen ^ part, marks, band)
            count += one_count * other_count * times
            self._steps.take((len(ones) + 1) * (len(others) + 1) * self._cost)
            few, many = sorted((ones, others), key=len)
            for one, one_weight in few.items():
                factor = one_weight * (times if best else -times)
                for other, weight in many.items():
                    found[one + other] += weight * factor
            for shapes, trees in () if best else ((ones, other_count), (others, one_count)):
                for shape, weight in shapes.items():
                    found[shape] += weight * trees * times
        return self._trimmed(found), count

    def _trimmed(self, shapes: _Sum) -> _Sum:
        """Without the leaves that cannot matter."""
        found: defaultdict[int, int] = defaultdict(int)
        floor = cache(lambda length: -1 << max(0, (length - 1) // self._digit - self._reach) * self._digit)
        for shape, weight in shapes.items():
            found[shape & floor(shape.bit_length())] += weight
        return found

    def spread(self, shapes: _Sum, ends: list[_Key]) -> Iterator[tuple[_Key, int]]:
        """Each key that the draw can come to, with its weight. `ends` are the enders' keys, in order."""
        digit, present = self._digit, reduce(or_, shapes, 0)
        drops = [
            drop for drop in range(self._reach + 1) if (present >> (self._reach - drop) * digit) % 2**digit
        ]
        # Keys are counted from the highest leaf. Below the lowest ender's, no shape passes.
        keys = sorted({key for b, t, r in ends for drop in drops if (key := (b, t - drop, r)) >= ends[0]})
        self._steps.take(len(shapes) * (10 + len(keys) * self._cost))

        @cache
        def passing(shape: int) -> tuple[list[int], int]:
            """At each key, the ways to give this shape's leaves enders that pass; and their number."""
            if not shape:
                return [1] * len(keys), 0
            lowest = ((shape & -shape).bit_length() - 1) // digit
            higher, taken = passing(shape - (1 << lowest * digit))
            return list(map(mul, higher, picks(self._reach - lowest, taken))), taken + 1

        @cache
        def picks(drop: int, taken: int) -> list[int]:
            return [bisect_right(ends, (band, total + drop, rank)) - taken for band, total, rank in keys]

        # Many shapes rise by the same step at a key, and adding long integers is cheaper than multiplying.
        rises: list[defaultdict[tuple[int, int], int]] = [defaultdict(int) for _ in keys]
        for shape, weights in shapes.items():
            ways, leaves = passing(shape)
            for at_key, rise in zip(rises, map(sub, ways, [0, *ways]), strict=False):
                if rise:
                    at_key[rise, leaves] += weights
        least = min((total for _, total, _ in keys), default=0)
        sums: defaultdict[tuple[int, int], int] = defaultdict(int)
        for (band, total, rank), at_key in zip(keys, rises, strict=True):
            weights = sum(
                each * (rise * factorial(len(ends) - leaves)) for (rise, leaves), each in at_key.items()
            )
            sums[band, rank] += weights << (total - least) * self._width * 8
        for (band, rank), weights in sums.items():
            for total, weight in enumerate(unpacked(weights, self._width), least - 2 * self._zero):
                if weight:
                    yield (band, total, rank), weight
