"""Where the luck of a batch of fights comes from: one seed, paired streams, or every outcome in turn."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Literal, TypeVar

import numpy as np

from cardforge import limits
from cardforge.systems.batch import Ints
from cardforge.systems.chance import Chance

# Whose luck it is, and what for.
Stream = tuple[str, Literal["cards", "dice", "rulings"]]
Result = TypeVar("Result")
_LARGEST_BATCH = 20_000


class Luck(ABC):
    @abstractmethod
    def roll(self, stream: Stream, sides: Ints | int, fights: Ints) -> Ints:
        """One die, from 1 up, in each of these fights. `sides` may differ from fight to fight."""

    def new_round(self) -> None:  # noqa: B027 - most luck takes no notice
        """Told as each round begins."""


class OneFight(Luck):
    """A batch of one. Rulings have their own luck, so that a card's `likely` changes nobody's draws."""

    def __init__(self, chance: Chance) -> None:
        self._chance, self._for_rulings = chance, chance.apart()

    def roll(self, stream: Stream, sides: Ints | int, fights: Ints) -> Ints:
        chance = self._for_rulings if stream[1] == "rulings" else self._chance
        return np.array([chance.roll(int(np.max(sides))) for _ in fights], np.int64)


class Streams(Luck):
    """Each fight's nth roll of a stream in a round is the same share of its die, whatever else is rolled.

    So two batches with one seed have the same luck, even where a changed deck draws more cards.
    """

    def __init__(self, seed: int, fights: int) -> None:
        self._seed, self._fights, self._round = seed, fights, 0
        self._open: dict[Stream, tuple[np.random.Generator, np.ndarray, Ints]] = {}

    def new_round(self) -> None:
        self._round += 1
        self._open.clear()

    def roll(self, stream: Stream, sides: Ints | int, fights: Ints) -> Ints:
        if stream not in self._open:
            generator = np.random.default_rng([self._seed, self._round, zlib.crc32(ascii(stream).encode())])
            shares = generator.random((1, self._fights))
            self._open[stream] = generator, shares, np.zeros(self._fights, np.int64)
        generator, shares, used = self._open[stream]
        at = used[fights]
        if at.max(initial=0) >= len(shares):
            shares = np.concatenate([shares, generator.random(shares.shape)])
            self._open[stream] = generator, shares, used
        used[fights] = at + 1
        faces: Ints = (shares[at, fights] * sides).astype(np.int64) + 1
        return faces


class Walk(Luck):
    """Follows `faces[roll, fight]`, shows ones where that is 0 or runs out, and notes each die's sides."""

    def __init__(self, faces: Ints) -> None:
        self.faces, self.sides = faces, np.ones_like(faces)
        self._used = np.zeros(faces.shape[1], np.int64)

    def roll(self, stream: Stream, sides: Ints | int, fights: Ints) -> Ints:
        at = self._used[fights]
        if at.max(initial=0) >= len(self.faces):
            self.faces = np.pad(self.faces, ((0, 1), (0, 0)))
            self.sides = np.pad(self.sides, ((0, 1), (0, 0)), constant_values=1)
        self._used[fights], self.sides[at, fights] = at + 1, sides
        return np.maximum(self.faces[at, fights], 1)

    def other_ways(self) -> tuple[Ints, Ints, Ints]:
        """Where a die showed a one unbidden: the roll, the fight, and how many other faces it has."""
        at, fights = np.nonzero((self.faces == 0) & (self.sides > 1))
        return at, fights, self.sides[at, fights] - 1


def every_way(
    play: Callable[[Luck, Ints], Result], starts: int, most: int
) -> Iterator[tuple[Ints, Result, list[int]]]:
    """Play each way that the luck can fall exactly once, from each of so many starting positions.

    `play` gets the luck and each fight's start. This yields the starts, what `play` returned, and for each
    fight the N for which its chance is 1 in N. It raises as soon as there are more than `most` ways.
    """
    waiting, ways = [(np.arange(starts), np.zeros((0, starts), np.int64))], starts
    limits.enforce(ways, most, "ways to draw")
    while waiting:
        start, faces = waiting.pop()
        if len(start) > _LARGEST_BATCH:
            waiting.append((start[_LARGEST_BATCH:], faces[:, _LARGEST_BATCH:]))
            start, faces = start[:_LARGEST_BATCH], faces[:, :_LARGEST_BATCH]
        walk = Walk(faces)
        result = play(walk, start)
        at, fights, others = walk.other_ways()
        ways += int(others.sum())
        limits.enforce(ways, most, "ways to draw")
        limits.enforce(len(walk.faces), limits.ROLLS_WALKED, "cards and dice in one draw to work out")
        yield start, result, walk.sides.astype(object).prod(axis=0, initial=1).tolist()
        if len(at):
            # Each new way repeats an old one up to some die, which then shows another face.
            at, fights = np.repeat(at, others), np.repeat(fights, others)
            faces = np.maximum(walk.faces[:, fights], 1) * (np.arange(len(walk.faces))[:, None] < at)
            each = np.arange(len(at))
            faces[at, each] = each - np.repeat(others.cumsum() - others, others) + 2
            waiting.append((start[fights], faces))
