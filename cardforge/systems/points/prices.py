"""The numbers of the points system, which play, odds and simulation share."""

from cardforge.model.characters import Plan
from cardforge.model.dice import Pool
from cardforge.model.rules import Action, Rules

# Unattended, tied combatants go in the order of a lot that each draws once a round.
LOT_DIE = 1 << 10
# So that a plan of free actions cannot hold up the fight for ever.
_BIDING = Action("biding time", None, 1)


class Prices:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.pool: Pool = rules.of("points").get("pool", Pool(5, 6))
        self.collapse_at: int = rules.of("points").get("collapse_at", 6)

    def routine(self, plan: Plan) -> list[Action]:
        """What someone on this plan pays for, over and over, when the computer plays them."""
        actions = [self.rules.actions[name] for name in plan.actions]
        return [action for action in actions if action.points] or [_BIDING]


def refill(roll: int, fatigue: int) -> int:
    return roll // (1 + fatigue)
