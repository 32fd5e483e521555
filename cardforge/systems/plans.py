"""Picking what someone does in a round when the computer plays them."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from cardforge.model.characters import Combatant, Plan
from cardforge.systems.chance import Chance
from cardforge.systems.system import assumed

PLAN_DIE = 1 << 30


def plan_chances(plans: Sequence[Plan]) -> list[Fraction]:
    # Through text, so that a weight typed as 0.1 is one tenth and not the nearest float.
    weights = [Fraction(str(plan.weight)) for plan in plans]
    total = sum(weights)
    return [weight / total for weight in weights]


def plan_limits(plans: Sequence[Plan]) -> list[int]:
    """The highest roll of the plan die that picks each plan."""
    return [round(chance * PLAN_DIE) for chance in accumulate(plan_chances(plans))]


def pick_plan(who: Combatant, chance: Chance) -> Plan:
    plans = who.plans
    return plans[bisect_left(plan_limits(plans), chance.roll(PLAN_DIE)) if len(plans) > 1 else 0]


def plan_convention(combatants: Sequence[Combatant]) -> list[str]:
    silent = [who for who in combatants if not who.character.plans]
    return assumed("The only plan is a plain attack", silent, combatants)
