"""Unattended play of many fights at once, with NumPy. The fights lie along each array's last axis.

Each system has a function `rounds`, in the module that its `batch_module` names. For the dice systems that is
a twin of the engine: it rolls the same dice in the same order, so a test can give both the same luck and
demand the same turns.
"""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardforge.model.characters import Combatant
from cardforge.systems.plans import PLAN_DIE, plan_limits
from cardforge.systems.system import System

Ints = NDArray[Any]
NOBODY = -1
# The key of a turn that does not happen.
NO_TURN = -(1 << 40)
EFFORTS = ("dice", "cards", "decisions")


class Dice:
    """Luck for a batch of fights."""

    def __init__(self, generator: np.random.Generator, fights: int) -> None:
        self._generator = generator
        self.fights = np.arange(fights)

    def seed(self) -> int:
        """For a system that makes its own luck."""
        return int(self._generator.integers(1 << 62))

    def roll(self, sides: int | Ints, fights: Ints | None = None) -> Ints:
        """One die in each of these fights, by default all. `sides` may differ from fight to fight."""
        count = len(self.fights if fights is None else fights)
        return (self._generator.random(count) * sides).astype(np.int64) + 1

    def roll_with_edge(self, sides: int, edge: int, fights: Ints | None = None) -> Ints:
        first = self.roll(sides, fights)
        if not edge:
            return first
        second = self.roll(sides, fights)
        return np.maximum(first, second) if edge > 0 else np.minimum(first, second)

    def pick_plans(self, who: Combatant, fights: Ints) -> Ints:
        if len(who.plans) == 1:
            return np.zeros(len(fights), np.int64)
        return np.searchsorted(plan_limits(who.plans), self.roll(PLAN_DIE, fights))


class Round(NamedTuple):
    """`standing[combatant]` is higher for an earlier first turn, and equal in a tie.

    `acts[step]` is who acts, or NOBODY. Tied combatants come in the order in which they are listed.
    `played` is False for a fight that has ended.
    """

    standing: Ints
    acts: Ints
    turns: Ints | int
    effort: Mapping[str, Ints | int]
    played: NDArray[np.bool_] | bool = True


def acts_in_order(keys: Ints, owners: Sequence[int]) -> Ints:
    """The owners of the turns, from the highest key down."""
    order = np.argsort(-keys, axis=0, kind="stable")
    return np.where(np.take_along_axis(keys, order, 0) > NO_TURN, np.asarray(owners)[order], NOBODY)


def one_turn_each(keys: Ints, **effort: Any) -> Round:
    return Round(keys, acts_in_order(keys, range(len(keys))), 1, effort)


def rounds_of(system: System, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    """Endless rounds of a batch of fights."""
    module = import_module(f"{type(system).__module__.rpartition('.')[0]}.{system.batch_module}")
    rounds: Iterator[Round] = module.rounds(system, combatants, dice)
    return rounds
