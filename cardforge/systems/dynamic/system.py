"""The dynamic system, and its reference table."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from cardforge.model.characters import Combatant
from cardforge.model.dice import Weights
from cardforge.systems.chance import Chance
from cardforge.systems.dynamic import dice
from cardforge.systems.dynamic.fight import DynamicFight
from cardforge.systems.exact import contest, die_weights, gathered
from cardforge.systems.plans import plan_chances, plan_convention
from cardforge.systems.reference import Axis, Block, DiceChart, Notes, OddsGrid
from cardforge.systems.system import System

_MOST_COLUMNS = 10


class DynamicSystem(System):
    name, color, icon = "dynamic", "#9a1420", "dice"
    title = "The action picks the die"
    summary = (
        "Say what you will do, then roll its die: quick deeds roll big dice, and the highest goes first."
    )
    policy = "Each picks a plan every round and carries it out. Nobody delays or changes their mind."

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> DynamicFight:
        return DynamicFight(self.rules, combatants, chance)

    def opening(self, who: Combatant) -> Weights:
        """Where the bonus only breaks ties, it is left out."""
        bonus = 0 if dice.bonus_is_tiebreak(self.rules) else who.bonus
        added = bonus - dice.SURPRISE * who.surprised
        return {face + added: weight for face, weight in self._faces(who).items()}

    def _faces(self, who: Combatant) -> Weights:
        rolls = [dice.roll_for(self.rules, who, plan) for plan in who.plans]
        shares = [chance / roll.sides**2 for chance, roll in zip(plan_chances(who.plans), rolls, strict=True)]
        scale = lcm(*(share.denominator for share in shares))
        return gathered(
            (face, weight * whole)
            for roll, whole in zip(rolls, (int(share * scale) for share in shares), strict=True)
            for face, weight in die_weights(roll.sides, 0, roll.edge).items()
        )

    def _first_keys(self, who: Combatant) -> Weights:
        modifier = dice.modifier(self.rules, who, first_round=True)
        return {face * dice.HUNDREDTHS + modifier: weight for face, weight in self._faces(who).items()}

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        return super().conventions(combatants) + plan_convention(combatants)

    def reference(self, cast: Sequence[Combatant]) -> list[Block]:
        def first(ours: dice.Roll, theirs: int) -> Fraction:
            return contest(die_weights(ours.sides, 0, ours.edge), die_weights(theirs)).before

        actions = self.rules.actions.values()
        sizes = sorted({action.die for action in actions if action.die}, reverse=True)
        chart = tuple((size, tuple(a.name for a in actions if a.die == size)) for size in sizes)
        only_ties = dice.bonus_is_tiebreak(self.rules)
        adds = "Dexterity only breaks ties (house rule)." if only_ties else "Add dexterity."
        hindering = ", ".join(action.name for action in actions if action.disadvantage)
        cases = (
            ("Declaring", "The game master speaks for the foes first, then the players."),
            ("Standing still", "Promise not to move, and roll with advantage. The promise binds."),
            *([("Disadvantage", f"Comes with: {hindering}. It cancels advantage.")] if hindering else []),
            ("Surprise", f"Take −{dice.SURPRISE}, and have no reactions in the first round."),
            ("Bonuses", "An effect that would add to the roll raises the die one size instead, up to a d20."),
            ("Delaying", "Nobody readies, but a turn may wait. Those who return together keep their order."),
            ("Changing your mind", "Costs your reaction. The new action's die must be at least as large."),
            ("Durations", "What would end with a turn ends when the round closes."),
        )
        rolled = [size for size in sizes if size != dice.FLAT]
        shown = rolled if 0 < len(rolled) <= _MOST_COLUMNS else list(reversed(dice.SIZES))
        rows = {f"d{size}": dice.Roll(size, 0) for size in shown}
        rows |= {f"d{size}, standing still": dice.Roll(size, 1) for size in shown if len(shown) <= 6}
        columns = Axis.of("They roll", shown, "d{}".format)
        caption = "The chance that you act first when bonuses are equal. Ties stand, and are not counted."
        return [
            DiceChart("Which die to roll", chart, f"Of several actions, the slowest sets the die. {adds}"),
            Notes("Special cases", cases),
            OddsGrid.shaded("Die against die", Axis("You roll", rows), columns, first, caption),
        ]
