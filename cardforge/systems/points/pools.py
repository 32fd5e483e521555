"""Sizing the pool of the points system, so that a typical fight uses four fifths of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Any

from cardforge import limits
from cardforge.model.characters import Combatant
from cardforge.model.dice import Pool
from cardforge.systems.plans import plan_chances
from cardforge.systems.points.system import PointsSystem

TARGET_SHARE = Fraction(4, 5)


@dataclass(frozen=True, slots=True)
class PoolFit:
    """The share of an average pool, bonus included, that the fight uses, and the chance of rolling too few.

    `used` is None if the bonuses leave the average pool with no points.
    """

    pool: Pool
    used: float | None
    runs_out: float

    def to_json(self) -> dict[str, Any]:
        return {"pool": str(self.pool), "used": self.used, "runs_out": self.runs_out}


@dataclass(frozen=True, slots=True)
class PoolAdvice:
    """`spent` is what the average combatant pays to carry out a plan `turns` times."""

    turns: int
    spent: float
    bonus: float
    best: PoolFit
    current: PoolFit
    nearby: tuple[PoolFit, ...]

    def to_json(self) -> dict[str, Any]:
        others = {"current": self.current.to_json(), "nearby": [fit.to_json() for fit in self.nearby]}
        return {"turns": self.turns, "spent": self.spent, "bonus": self.bonus} | self.best.to_json() | others


def advise_pool(system: PointsSystem, combatants: Sequence[Combatant], turns: int) -> PoolAdvice:
    """The best pool has the same kind of die as the campaign's."""
    needs = [turns * _plan_cost(system, who) for who in combatants]
    spent = sum(needs) / Fraction(len(combatants))
    bonus = Fraction(sum(who.bonus for who in combatants), len(combatants))
    sides = system.pool.sides

    def fit(pool: Pool) -> PoolFit:
        weights, points = pool.weights(), pool.mean + float(bonus)
        short = sum(
            weight
            for who, need in zip(combatants, map(ceil, needs), strict=True)
            for total, weight in weights.items()
            if total + who.bonus < need
        )
        used = float(spent) / points if points > 0 else None
        return PoolFit(pool, used, short / (sum(weights.values()) * len(combatants)))

    ideal = max(1, round((spent / TARGET_SHARE - bonus) / Fraction(sides + 1, 2)))
    limits.enforce(ideal * sides, limits.POOL_TOTAL, "points in the pool's best roll", "Ask for fewer turns.")
    sizes = range(max(1, ideal - 2), min(ideal + 2, limits.POOL_TOTAL // sides) + 1)
    nearby = tuple(fit(Pool(dice, sides)) for dice in sizes)
    best = min(nearby, key=lambda near: abs(near.used - TARGET_SHARE) if near.used is not None else 1e9)
    return PoolAdvice(turns, float(spent), float(bonus), best, fit(system.pool), nearby)


def _plan_cost(system: PointsSystem, who: Combatant) -> Fraction:
    costs = [sum(action.points for action in system.routine(plan)) for plan in who.plans]
    return Fraction(sum(cost * chance for cost, chance in zip(costs, plan_chances(who.plans), strict=True)))
