"""Unattended play of many fights at once, with NumPy. The fights lie along each array's last axis.

A system's twin is the function `rounds` of the module `twin` in its folder. It rolls the same dice in the
same order as the engine, so a test can give both the same luck and demand the same turns. If it cannot
play every fight, a function `can_play` beside it says which.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module, util
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardforge.model.characters import Combatant
from cardforge.systems.chance import Chance
from cardforge.systems.plans import PLAN_DIE, plan_limits
from cardforge.systems.system import System

Ints = NDArray[np.int64]
NOBODY = -1
# The key of a turn that does not happen.
NO_TURN = -(1 << 40)
EFFORTS = ("dice", "cards", "decisions")


class Dice:
    """Luck for a batch of fights."""

    def __init__(self, generator: np.random.Generator, fights: int) -> None:
        self._generator = generator
        self.fights = np.arange(fights)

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


def twin_of(
    system: System, combatants: Sequence[Combatant]
) -> Callable[[Any, Sequence[Combatant], Dice], Iterator[Round]] | None:
    """A fight that no twin can play is simulated on the engine itself, only more slowly."""
    name = f"{type(system).__module__.rpartition('.')[0]}.twin"
    twin = import_module(name) if util.find_spec(name) else None
    return (
        twin.rounds if twin and (not hasattr(twin, "can_play") or twin.can_play(system, combatants)) else None
    )


def engine_rounds(system: System, combatants: Sequence[Combatant], luck: Sequence[Chance]) -> Iterator[Round]:
    """Endless rounds of one fight for each source of luck, played as `play` plays them."""
    fights = [system.fight(combatants, chance) for chance in luck]
    seats = {who.name: seat for seat, who in enumerate(combatants)}
    while True:
        played = np.array([not fight.over for fight in fights])
        standing, turns = np.zeros((2, len(seats), len(fights)), np.int64)
        effort = {kind: np.zeros(len(fights), np.int64) for kind in EFFORTS}
        sequences = {}
        for index in np.flatnonzero(played):
            fight = fights[index]
            fight.next_round()
            fight.play_out()
            order = fight.order()
            standing[:, index] = [-place for place in fight.first_places().values()]
            turns[:, index] = np.bincount([seats[turn.name] for turn in order], minlength=len(seats))
            sequences[index] = [seats[turn.name] for turn in order for _ in range(turn.acts)]
            for kind in EFFORTS:
                effort[kind][index] = fight.effort[kind]
        acts = np.full((max(map(len, sequences.values()), default=0), len(fights)), NOBODY)
        for index, sequence in sequences.items():
            acts[: len(sequence), index] = sequence
        yield Round(standing, acts, turns, effort, played)
