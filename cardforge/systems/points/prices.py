"""The numbers of the points system, which play, odds and simulation share."""

from dataclasses import dataclass

from cardforge.model.characters import Plan
from cardforge.model.dice import Pool
from cardforge.model.rules import Action, Rules

# Unattended, tied combatants go in the order of a lot that each draws once a round.
LOT_DIE = 1 << 10
# So that a plan of free actions cannot hold up the fight for ever.
_BIDING = Action("biding time", None, 1)


@dataclass(frozen=True, slots=True)
class Prices:
    rules: Rules
    pool: Pool
    collapse_at: int

    @classmethod
    def of(cls, rules: Rules) -> "Prices":
        settings = rules.of("points")
        return cls(rules, settings.get("pool", Pool(5, 6)), settings.get("collapse_at", 6))

    def routine(self, plan: Plan) -> list[Action]:
        """What someone on this plan pays for, over and over, when the computer plays them."""
        actions = [self.rules.actions[name] for name in plan.actions]
        return [action for action in actions if action.points] or [_BIDING]


def refill(roll: int, fatigue: int) -> int:
    return roll // (1 + fatigue)
