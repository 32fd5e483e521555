"""Turning rounds into means with confidence intervals, in memory that does not grow with the trials."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardforge.model.characters import Combatant
from cardforge.systems.batch import EFFORTS, NOBODY, Ints, Round

Floats = NDArray[np.float64]
_Z_95 = 1.959964


def _dot(one: NDArray[Any], other: NDArray[Any]) -> Any:
    """Along the fights, with no full-size copy in floats."""
    return np.einsum("...f,...f->...", one, other, dtype=float)


class Ratio:
    """Amounts per unit, such as first places per round.

    The rounds of one fight are not independent, so the margin comes from how whole fights differ.
    """

    def __init__(self) -> None:
        self._fights = 0
        self._sums: Any = [0.0] * 5

    def add(self, amounts: NDArray[Any], units: NDArray[Any]) -> None:
        """One amount, or one array of them, and a number of units for each fight."""
        x, y = amounts, units
        sums = x.sum(axis=-1, dtype=float), _dot(x, x), _dot(x, y), y.sum(dtype=float), _dot(y, y)
        self._sums = [old + new for old, new in zip(self._sums, sums, strict=True)]
        self._fights += len(units)

    def __bool__(self) -> bool:
        return bool(self._sums[3])

    def result(self) -> tuple[Floats, Floats]:
        x, xx, xy, y, yy = self._sums
        mean = x / y
        scatter = np.maximum(xx - 2 * mean * xy + mean * mean * yy, 0)
        return mean, _Z_95 * np.sqrt(scatter * self._fights / max(self._fights - 1, 1)) / y


class Tally:
    """`ratios` holds `first`, `place`, `own_turns` and `before` by combatant, and each of the measures."""

    def __init__(self, combatants: Sequence[Combatant]) -> None:
        self.ratios: defaultdict[str, Ratio] = defaultdict(Ratio)
        self._party = np.array([who.in_party for who in combatants])

    def add(self, rounds: Iterable[Round], fights: int) -> None:
        """Count one batch of whole fights."""
        count, party = len(self._party), self._party
        ahead = np.zeros((count, count, fights), np.int16)
        first, turns = np.zeros((2, count, fights))
        played, followed, swaps, ties = np.zeros((4, fights), np.int64)
        effort = {kind: np.zeros(fights, np.int64) for kind in EFFORTS}
        flow, previous = _Flow(count, fights), None
        for this in rounds:
            leads = (this.standing[:, None] > this.standing[None]).view(np.int8)
            # 1 where the row's combatant is ahead of the column's, -1 where behind, and 0 in a tie.
            signs = leads - leads.transpose(1, 0, 2)
            ahead += signs
            top = this.standing == this.standing.max(axis=0)
            first += top * (this.played / top.sum(axis=0))
            turns += this.turns
            played += this.played
            level = (signs == 0) & (np.asarray(this.turns) > 0)
            ties += (level.view(np.int8).sum(axis=1, dtype=np.int16) > 1).any(axis=0)
            if previous is not None:
                followed += this.played
                swaps += np.abs(signs - previous).sum(axis=(0, 1), dtype=np.int32) * this.played
            for kind, amount in this.effort.items():
                effort[kind] += amount
            flow.add(this.acts)
            previous = signs
        # Two for each round ahead, and one for each tie.
        halves = ahead + played.astype(np.int16)
        counts = {
            "before": (halves, 2 * played),
            "first": (first, played),
            "place": (halves.sum(axis=0) + played, 2 * played),
            "own_turns": (turns, played),
            "party_first": (first[party].sum(axis=0), played * (0 < party.sum() < count)),
            "party_before_foes": (
                halves[party][:, ~party].sum(axis=(0, 1)),
                2 * played * party.sum() * (~party).sum(),
            ),
            "turns": (turns.sum(axis=0), played),
            "order_change": (swaps / 2, followed * count * (count - 1)),
            "twice_running": (flow.repeats, np.maximum(flow.clock - 1, 0)),
            "longest_wait": (flow.longest_wait, np.ones(fights)),
            "ties": (ties, played),
            **{kind: (amount, played) for kind, amount in effort.items()},
        }
        for name, (amounts, units) in counts.items():
            self.ratios[name].add(amounts, units)


class _Flow:
    """Follows the acts of each fight from one round into the next."""

    def __init__(self, count: int, fights: int) -> None:
        self.clock, self.repeats, self.longest_wait = np.zeros((3, fights), np.int64)
        # The last row takes the steps at which nobody acts.
        self._last_acted = np.zeros((count + 1) * fights, np.int64)
        self._fights = np.arange(fights)

    def add(self, acts: Ints) -> None:
        for who in acts:
            acting, cells = who != NOBODY, who * len(self._fights) + self._fights
            wait = (self.clock - self._last_acted[cells]) * acting
            self.repeats += acting & (wait == 0) & (self.clock > 0)
            np.maximum(self.longest_wait, wait, out=self.longest_wait)
            self.clock += acting
            self._last_acted[cells] = self.clock
