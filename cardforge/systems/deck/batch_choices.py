"""The `draw` cards that are waiting for their further draws, in many fights at once."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from cardforge import limits
from cardforge.systems.batch import Ints

Flags = NDArray[np.bool_]
# The fights in which a card was revealed, and its kind in each.
Revealed = tuple[Ints, Ints]


class Choices:
    """Each fight has a stack of them, so that all fights go on together however their cards nest.

    `rows` has a column for each fight, with its chain so far, and is changed in place. A fight reveals one
    card at each step, so each of its further draws is a run of steps.
    """

    def __init__(self, rows: Ints, key: Callable[[Ints], Ints]) -> None:
        self._rows, self._key, self._fights = rows, key, rows.shape[1]
        self._depth = np.zeros(self._fights, np.int64)
        places = limits.NESTED_DRAWS * self._fights
        # For each place in a stack: the chain up to that card, and with the best further draw so far.
        self._stem, self._best = np.empty((2, places, len(rows)), np.int64)
        # The draws to come, 1 to keep the best or -1 the worst, and the steps of the first draw and this one.
        self._left, self._sign, self._first, self._start = np.empty((4, places), np.int64)
        self._passed: list[tuple[Ints, Ints, Ints]] = []

    def begin(self, fights: Ints, draws: Ints, keeps_best: Flags, step: int) -> None:
        """These fights have revealed a card that draws again. A Boost leaves nothing to choose."""
        chooses = (draws > 1) & (self._depth[fights] < limits.NESTED_DRAWS)
        fights = fights[chooses]
        at = self._depth[fights] * self._fights + fights
        self._stem[at], self._left[at] = self._rows[:, fights].T, draws[chooses]
        self._sign[at] = np.where(keeps_best[chooses], 1, -1)
        self._first[at] = self._start[at] = step
        self._depth[fights] += 1

    def judge(self, fights: Ints, can_draw: Callable[[Ints], Flags], step: int) -> Iterator[Ints]:
        """These fights have ended a chain. Yields those that go on to another."""
        while len(fights := fights[self._depth[fights] > 0]):
            at = (self._depth[fights] - 1) * self._fights + fights
            rows, first, start = self._rows[:, fights], self._first[at], self._start[at]
            wins = start == first
            lead = self._key(rows[:, ~wins]) - self._key(self._best[at[~wins]].T)
            wins[~wins] = lead * self._sign[at[~wins]] > 0
            self._best[at[wins]] = rows[:, wins].T
            self._passed.append((fights, np.where(wins, first, start), np.where(wins, start, step)))
            self._left[at] -= 1
            self._start[at] = step
            again = self._left[at] > 0
            again[again] = can_draw(fights[again])
            self._rows[:, fights] = np.where(again, self._stem[at].T, self._best[at].T)
            yield fights[again]
            fights = fights[~again]
            self._depth[fights] -= 1

    def kept(self, revealed: Sequence[Revealed]) -> list[Revealed]:
        """Each step's cards, less those of the draws that were passed over."""
        # At each step, the runs that begin less those that end.
        edges = np.zeros((len(revealed) + 1, self._fights), np.int16)
        for fights, start, end in self._passed:
            edges[start, fights] += 1
            edges[end, fights] -= 1
        found, runs = [], np.zeros(self._fights, np.int16)
        for (fights, kinds), edge in zip(revealed, edges, strict=False):
            runs += edge
            counts = runs[fights] == 0
            found.append((fights[counts], kinds[counts]))
        return found
