"""The points system, and its reference table."""

from collections.abc import Sequence

from cardforge.model.characters import Combatant
from cardforge.model.dice import Weights
from cardforge.model.rules import Rules
from cardforge.systems.chance import Chance
from cardforge.systems.exact import chances
from cardforge.systems.plans import plan_convention
from cardforge.systems.points.fight import PointsFight
from cardforge.systems.points.prices import Prices, refill
from cardforge.systems.reference import Bars, Block, Notes, OddsGrid, Track, spread_bars
from cardforge.systems.system import System

_MOST_BARS = 32
_USUAL_BONUS = 5
# Plans of the dynamic system that are no deeds. They have a price only so that such a plan can be played.
_NOT_DEEDS = ("nothing", "incapacitated")
_FATIGUE_ROWS = 8
_ROUND_CONVENTION = (
    "In points, a round lasts from one roll of the pools to the next, and a turn until another acts."
)


class PointsSystem(System):
    name, color, icon = "points", "#94570f", "coins"
    title = "Spend your initiative"
    summary = "Your roll is a purse: whoever has the most acts, and pays for it."
    policy = (
        "Each picks a plan at every roll of the pools, and pays for its actions in turn, over and over. "
        "Nobody reacts or readies, and ties are settled by lot."
    )

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.prices = Prices(rules)
        self._pool_weights = self.prices.pool.weights()

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> PointsFight:
        return PointsFight(self.prices, combatants, chance)

    def opening(self, who: Combatant) -> Weights:
        return {total + who.bonus: weight for total, weight in self._pool_weights.items()}

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        return [*super().conventions(combatants), *plan_convention(combatants), _ROUND_CONVENTION]

    def turns_a_round(self, who: Combatant) -> int:
        routines = [self.prices.routine(plan) for plan in who.plans]
        cheapest = min(sum(action.points for action in routine) / len(routine) for routine in routines)
        return 1 + self.prices.pool.dice // 10 + int(max(0, max(self.opening(who))) / cheapest)

    def reference(self, cast: Sequence[Combatant]) -> list[Block]:
        pool, collapse_at = self.prices.pool, self.prices.collapse_at
        steps = (
            ("Roll", f"Everyone rolls {pool} and adds dexterity."),
            ("Act", "The highest total acts and pays, until it is below someone else's. On a tie, carry on."),
            (
                "React",
                "Pay for a reaction out of turn. Pay for a readied action now; it is free when triggered.",
            ),
            ("Tire", f"Each payment below 0 gives 1 fatigue. At {collapse_at}, you collapse."),
            ("Refill", "When no total is above 0, roll again, divide by 1 + fatigue, and add what is left."),
        )
        by_price: dict[int, list[str]] = {}
        for key, action in self.rules.actions.items():
            if key not in _NOT_DEEDS:
                by_price.setdefault(action.points, []).append(action.name)
        costs = tuple((str(points), ", ".join(names)) for points, names in sorted(by_price.items()))
        bonus = max((who.bonus for who in cast), default=_USUAL_BONUS)
        # A payment may be made from as little as 1 point.
        scores = range(min(0, 1 - max(by_price)), max(0, max(self._pool_weights) + bonus) + 1)
        bars = spread_bars(chances(self._pool_weights), _MOST_BARS)
        of_bars = f"The chance of each total before the bonus. The mean is {pool.mean:g}."
        of_track = "Move your marker down as you pay. The highest is up."
        return [
            Notes("The flow of a fight", steps, numbered=True),
            Notes("Costs in points", costs),
            Bars(f"What {pool} gives", bars, of_bars),
            self._refill_grid(bonus),
            Track.of("Points track", "Points", scores, of_track),
        ]

    def _refill_grid(self, bonus: int) -> OddsGrid:
        least, most = min(self._pool_weights), max(self._pool_weights) + max(bonus, 0)
        rolls = range(least, most + 1, -(-(most - least) // 11))
        levels = range(min(self.prices.collapse_at, _FATIGUE_ROWS))
        lines = ((f"Fatigue {fatigue}", *(refill(roll, fatigue) for roll in rolls)) for fatigue in levels)
        caption = "The points that a new roll adds, bonus included: divided by 1 + fatigue, rounded down."
        return OddsGrid.plain("The re-roll by fatigue", ("Roll", *map(str, rolls)), lines, caption)
