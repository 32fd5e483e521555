"""Which die a plan rolls, and what the roll counts as. Play, odds and simulation share these."""

from collections.abc import Collection
from typing import NamedTuple

from cardforge.model.characters import Combatant, Plan
from cardforge.model.rules import Rules

SIZES = (4, 6, 8, 10, 12, 20)
FLAT = 1
SURPRISE = 10
# Keys are in hundredths, for the house rule that adds only a hundredth of the bonus.
HUNDREDTHS = 100


class Roll(NamedTuple):
    sides: int
    edge: int

    @property
    def dice(self) -> int:
        """How many are thrown."""
        return 0 if self.sides == FLAT else 1 + abs(self.edge)


def stepped(sides: int, steps: int) -> int:
    """A die so many sizes larger, or smaller. The ends of the ladder and the flat 1 stay as they are."""
    for _ in range(abs(steps) if sides != FLAT else 0):
        if steps > 0:
            sides = min((size for size in SIZES if size > sides), default=sides)
        else:
            sides = max((size for size in SIZES if size < sides), default=sides)
    return sides


def slowest_die(rules: Rules, plan: Plan) -> int:
    dice = [die for name in plan.actions if (die := rules.actions[name].die)]
    return min(dice, default=rules.actions["other_action"].die or FLAT)


def roll_for(rules: Rules, who: Combatant, plan: Plan, steps: int = 0, edges: Collection[str] = ()) -> Roll:
    """`steps`, and "advantage" or "disadvantage" in `edges`, are this round's, and add to their own."""
    character = who.character
    hindered = any(rules.actions[name].disadvantage for name in plan.actions)
    advantage = "advantage" in edges or character.advantage or not plan.moves
    disadvantage = "disadvantage" in edges or character.disadvantage or hindered
    return Roll(stepped(slowest_die(rules, plan), character.die_steps + steps), advantage - disadvantage)


def bonus_is_tiebreak(rules: Rules) -> bool:
    return rules.of("dynamic").get("bonus") == "tiebreak"


def modifier(rules: Rules, who: Combatant, first_round: bool) -> int:
    """What is added to the face, in hundredths."""
    bonus = who.bonus if bonus_is_tiebreak(rules) else who.bonus * HUNDREDTHS
    return bonus - SURPRISE * HUNDREDTHS * (who.surprised and first_round)
