"""Pools of dice such as 5d6, and their exact spread."""

import re
from itertools import accumulate
from typing import NamedTuple

from cardforge import limits
from cardforge.problems import Place, quoted, refusal

# How many of the equally likely outcomes give each total.
Weights = dict[int, int]


class Pool(NamedTuple):
    dice: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")

    @property
    def mean(self) -> float:
        return self.dice * (self.sides + 1) / 2 + self.plus

    def weights(self, bonus: int = 0) -> Weights:
        ways = [1]
        for _ in range(self.dice):
            running = [0] * self.sides + list(accumulate(ways + [0] * (self.sides - 1)))
            ways = [high - low for low, high in zip(running, running[self.sides :], strict=False)]
        return dict(enumerate(ways, self.dice + self.plus + bonus))


def parse_pool(text: str, place: Place | None = None) -> Pool:
    match = re.fullmatch(r"([0-9]{0,18})d([0-9]{1,18})([-+][0-9]{1,3})?", "".join(text.lower().split()))
    pool = Pool(int(match[1] or 1), int(match[2]), int(match[3] or 0)) if match else None
    if not pool or pool.dice < 1 or pool.sides < 2:
        raise refusal("bad-value", f"{quoted(text)} is not a pool of dice.", "Write it like 5d6.", place)
    most = pool.dice * pool.sides + max(pool.plus, 0)
    limits.enforce(most, limits.POOL_TOTAL, "points in the pool's best roll", "Use fewer dice.", place)
    return pool
