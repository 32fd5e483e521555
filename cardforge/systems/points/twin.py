"""The twin of the points system."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardforge.model.characters import Combatant
from cardforge.systems.batch import NO_TURN, NOBODY, Dice, Ints, Round
from cardforge.systems.points.system import LOT_DIE, PointsSystem


class _Routines:
    """Every plan's payments in one list, in which each step leads to the next of its own plan."""

    def __init__(self, system: PointsSystem, combatants: Sequence[Combatant]) -> None:
        costs: list[int] = []
        following: list[int] = []
        self.starts: list[Ints] = []
        for who in combatants:
            starts = []
            for routine in map(system.routine, who.plans):
                starts.append(len(costs))
                following += [len(costs) + (step + 1) % len(routine) for step in range(len(routine))]
                costs += [action.points for action in routine]
            self.starts.append(np.array(starts))
        self.costs, self.following = np.array(costs), np.array(following)


def rounds(system: PointsSystem, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    pool, routines = system.pool, _Routines(system, combatants)
    seats = np.arange(len(combatants))[:, None]
    totals, fatigue, steps, lots = np.zeros((4, len(combatants), len(dice.fights)), np.int64)
    actor = np.full(len(dice.fights), NOBODY)
    while True:
        on_feet = fatigue < system.collapse_at
        rollers = [np.flatnonzero(row) for row in on_feet]
        for seat, (who, fights) in enumerate(zip(combatants, rollers, strict=True)):
            roll = sum(dice.roll(pool.sides, fights) for _ in range(pool.dice)) + pool.plus + who.bonus
            totals[seat, fights] += roll // (1 + fatigue[seat, fights])
        for seat, (who, fights) in enumerate(zip(combatants, rollers, strict=True)):
            steps[seat, fights] = routines.starts[seat][dice.pick_plans(who, fights)]
            lots[seat, fights] = (dice.roll(LOT_DIE, fights) - 1) * len(combatants) + seat
        standing = np.where(on_feet, totals * 2 + (seats == actor), NO_TURN)
        had_points = totals > 0
        acts, turns = _spend(routines, totals, steps, lots, actor)
        fatigue += had_points & (totals < 0)
        effort = {"dice": on_feet.sum(axis=0) * pool.dice, "decisions": (acts != NOBODY).sum(axis=0)}
        yield Round(standing, acts, turns, effort, np.asarray(on_feet.any(axis=0)))


def _spend(routines: _Routines, totals: Ints, steps: Ints, lots: Ints, actor: Ints) -> tuple[Ints, Ints]:
    """Pay until no total is above 0, updating `totals` and `actor`. Returns the acts and the turns."""
    count, width = totals.shape
    # One number holds the total, then the lot, then the seat, so that a plain maximum finds who is up.
    point = LOT_DIE * count
    keys = totals * point + lots
    flat_keys, flat_steps, turns = keys.ravel(), steps.ravel(), np.zeros(totals.size, np.int64)
    acts: list[Ints] = []
    while True:
        best = keys.max(axis=0)
        fights = np.flatnonzero(best >= point)
        if not len(fights):
            break
        best, current = best[fights], actor[fights]
        goes_on = (current != NOBODY) & (flat_keys[current * width + fights] // point == best // point)
        up = np.where(goes_on, current, best % count)
        cells = up * width + fights
        step = flat_steps[cells]
        flat_keys[cells] -= routines.costs[step] * point
        flat_steps[cells] = routines.following[step]
        turns[cells] += ~goes_on if acts else 1
        actor[fights] = up
        acts.append(np.full(width, NOBODY))
        acts[-1][fights] = up
    totals[:] = keys // point
    return np.array(acts, np.int64).reshape(-1, width), turns.reshape(totals.shape)
