"""The points system: its odds, its reference table and its fight."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle
from typing import Any

from cardforge.model.characters import Combatant, Plan
from cardforge.model.dice import Pool, Weights
from cardforge.model.numbers import plus
from cardforge.model.rules import Action, Rules
from cardforge.problems import listed
from cardforge.systems.chance import Chance
from cardforge.systems.exact import chances
from cardforge.systems.fight import Choice, Fight, Turn, move
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.plans import pick_plan, plan_convention
from cardforge.systems.reference import Bars, Block, Notes, OddsGrid, Track, spread_bars
from cardforge.systems.system import System

# Unattended, tied combatants go in the order of a lot that each draws once a round.
LOT_DIE = 1 << 10
# So that a plan of free actions cannot hold up the fight for ever.
_BIDING = Action("biding time", None, 1)
_MOST_POINTS = 1_000
_MOST_BARS = 32
_USUAL_BONUS = 5
# Plans of the dynamic system that are no deeds. They have a price only so that such a plan can be played.
_NOT_DEEDS = ("nothing", "incapacitated")
_FATIGUE_ROWS = 8
_ROUND_CONVENTION = (
    "In points, a round lasts from one roll of the pools to the next, and a turn until another acts."
)


def refill(roll: int, fatigue: int) -> int:
    return roll // (1 + fatigue)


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
        self.pool: Pool = rules.of(self.name).get("pool", Pool(5, 6))
        self.collapse_at: int = rules.of(self.name).get("collapse_at", 6)
        self._pool_weights = self.pool.weights()

    def routine(self, plan: Plan) -> list[Action]:
        """What someone on this plan pays for, over and over, when the computer plays them."""
        actions = [self.rules.actions[name] for name in plan.actions]
        return [action for action in actions if action.points] or [_BIDING]

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> "PointsFight":
        return PointsFight(self, combatants, chance)

    def opening(self, who: Combatant) -> Weights:
        return {total + who.bonus: weight for total, weight in self._pool_weights.items()}

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        return [*super().conventions(combatants), *plan_convention(combatants), _ROUND_CONVENTION]

    def turns_a_round(self, who: Combatant) -> int:
        routines = [self.routine(plan) for plan in who.plans]
        cheapest = min(sum(action.points for action in routine) / len(routine) for routine in routines)
        return 1 + self.pool.dice // 10 + int(max(0, max(self.opening(who))) / cheapest)

    def reference(self, cast: Sequence[Combatant]) -> list[Block]:
        pool, collapse_at = self.pool, self.collapse_at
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
        levels = range(min(self.collapse_at, _FATIGUE_ROWS))
        lines = ((f"Fatigue {fatigue}", *(refill(roll, fatigue) for roll in rolls)) for fatigue in levels)
        caption = "The points that a new roll adds, bonus included: divided by 1 + fatigue, rounded down."
        return OddsGrid.plain("The re-roll by fatigue", ("Roll", *map(str, rolls)), lines, caption)


@dataclass(slots=True)
class _Purse:
    total: int = 0
    fatigue: int = 0
    readied: list[str] = field(default_factory=list)
    # What this round's roll added, for as long as a real roll may still replace it.
    rolled: int | None = None


class PointsFight(Fight):
    """A round lasts from one roll of the pools to the next."""

    def __init__(self, system: PointsSystem, combatants: Sequence[Combatant], chance: Chance) -> None:
        self.purses: dict[str, _Purse] = {}
        self._system = system
        self._actor: str | None = None
        # A turn is all the payments that one combatant makes before someone else acts.
        self._turns: list[Turn] = []
        super().__init__(combatants, chance)

    def _standing(self) -> dict[str, _Purse]:
        limit = self._system.collapse_at
        return {name: purse for name, purse in self.purses.items() if purse.fatigue < limit}

    @property
    def over(self) -> bool:
        return not self._standing()

    @property
    def round_finished(self) -> bool:
        return not self.up()

    def _may_end_round(self) -> bool:
        return not self.over and self.round_finished

    def up(self) -> list[str]:
        standing = self._standing()
        highest = max((purse.total for purse in standing.values()), default=0)
        level = [name for name, purse in standing.items() if purse.total == highest > 0]
        return [self._actor] if self._actor in level else level

    def _enter(self, who: Combatant) -> None:
        self.purses[who.name] = _Purse()
        if self.round:
            self._roll_pool(who.name)

    def _leave(self, name: str) -> None:
        del self.purses[name]
        if self._actor == name:
            self._actor = None

    def next_round(self) -> None:
        if self.over:
            raise illegal("Everyone has collapsed.", "The pools refill only while someone is standing.")
        if up := self.up():
            message = f"There are points left to spend: {up[0]} has {self.purses[up[0]].total}."
            raise illegal(message, "The pools are rolled again once every total is 0 or less.")
        super().next_round()

    def _begin_round(self) -> None:
        self._turns = []
        for name in self._standing():
            self.purses[name].rolled = None
            self._roll_pool(name)

    def _roll_pool(self, name: str) -> None:
        pool = self._system.pool
        self._add_roll(name, sum(self._chance.roll(pool.sides) for _ in range(pool.dice)) + pool.plus)

    def _add_roll(self, name: str, dice: int) -> None:
        purse = self.purses[name]
        gained = refill(dice + self.combatants[name].bonus, purse.fatigue)
        purse.total += gained - (purse.rolled or 0)
        purse.rolled = gained

    def order(self) -> list[Turn]:
        up, turns = self.up(), self._turns
        if turns and up == [turns[-1].name]:
            return [*turns[:-1], replace(turns[-1], state="up")]
        place, note = len(turns) + 1, "Tied: either may begin." if len(up) > 1 else ""
        return turns + [Turn(name, self.purses[name].total, place, note=note, state="up") for name in up]

    def prompt(self) -> str:
        if self.over:
            return "Everyone has collapsed."
        if up := self.up():
            return f"Up now: {listed(up, 'or')}, with {self.purses[up[0]].total}."
        return "Every total is 0 or less, so all roll again."

    def play_out(self) -> None:
        routines, lots = {}, {}
        for index, name in enumerate(self._standing()):
            routines[name] = cycle(self._system.routine(pick_plan(self.combatants[name], self._chance)))
            lots[name] = self._chance.roll(LOT_DIE), index
        while up := self.up():
            name = max(up, key=lots.__getitem__)
            action = next(routines[name])
            self._take_turn(name)
            self._pay(name, action.points, action.name)

    def _take_turn(self, name: str) -> None:
        if name not in self.up():
            rule = "The highest total acts, and goes on until it is below someone else's."
            raise illegal(f"{name} is not up. {self.prompt()}", f"{rule} Out of turn, use: react")
        purse = self.purses[name]
        if name != self._actor and purse.readied:
            self.log.append(f"{name}'s readied {listed(purse.readied)} lapses.")
            purse.readied = []
        if not self._turns or self._turns[-1].name != name:
            self._turns.append(Turn(name, purse.total, len(self._turns) + 1, state="done"))
        self._actor = name

    def _pay(self, name: str, points: int, what: str, deed: str = "") -> None:
        """`what` goes in the turn's detail. A `deed` is told in the log too."""
        purse = self.purses[name]
        if deed:
            self.log.append(f"{name} {deed}: " + f"{purse.total} → {purse.total - points}.".replace("-", "−"))
        purse.total -= points
        purse.rolled = None
        if self._turns:
            turn = self._turns[-1]
            paid = f"{what} {points}" if turn.name == name else f"({name}: {what} {points})"
            self._turns[-1] = replace(turn, detail=f"{turn.detail}, {paid}" if turn.detail else paid)
        if points and purse.total < 0:
            purse.fatigue += 1
            collapses = ", and collapses" if name not in self._standing() else ""
            self.log.append(f"{name} falls below 0: fatigue {purse.fatigue}{collapses}.")

    def facts(self, name: str) -> dict[str, Any]:
        purse, collapsed = self.purses[name], name not in self._standing()
        rolls = f"rolls {self._system.pool}{plus(self.combatants[name].bonus)}"
        status = ["collapsed" if collapsed else f"total {purse.total}" if self.round else rolls]
        status += [f"fatigue {purse.fatigue}"] * bool(purse.fatigue)
        status += [f"{action} readied" for action in purse.readied]
        return {
            "status": ", ".join(status),
            "total": purse.total,
            "fatigue": purse.fatigue,
            "readied": list(purse.readied),
            "collapsed": collapsed,
        }

    def _own_choices(self) -> list[Choice]:
        actions = tuple(action.name for action in self._system.rules.actions.values())
        choices = []
        for name in self.up():
            choices.append(Choice(f"act {name}:", "Act", name, "action", actions))
            choices.append(Choice(f"ready {name}:", "Ready", name, "action", actions))
        for name, purse in self._standing().items() if self.round else ():
            choices.append(Choice(f"react {name}:", "React", name, "action", actions))
            choices.append(Choice(f"lose {name}:", "Lose points", name, "number"))
            if purse.readied:
                choices.append(Choice(f"trigger {name}", "Trigger", name))
            if purse.rolled is not None:
                choices.append(Choice(f"roll {name}:", "Real roll", name, "number"))
        return choices

    def _who_stands(self, words: MoveText) -> str:
        name = self.named(words)
        self.require_begun()
        if name not in self._standing():
            rule = f"At {self._system.collapse_at} fatigue a combatant is out of the fight."
            raise illegal(f"{name} has collapsed.", rule)
        return name

    @move("roll WHO NUMBER", "Enter what the real dice add up to, before the bonus.")
    def _real_roll(self, words: MoveText) -> None:
        name, pool = self._who_stands(words), self._system.pool
        least, most = pool.dice + pool.plus, pool.dice * pool.sides + pool.plus
        dice = words.number(f"what {pool} came to without {name}'s bonus", least, most)
        words.end()
        purse, roll = self.purses[name], dice + self.combatants[name].bonus
        if purse.rolled is None:
            rule = "Enter real dice before paying from them."
            raise illegal(f"{name} has spent points from this roll.", rule)
        self._add_roll(name, dice)
        divided = f", divided by {1 + purse.fatigue}" if purse.fatigue else ""
        self.log.append(f"{name} rolls {roll} with the bonus{divided}, and has {purse.total}.")

    def _priced(self, words: MoveText) -> tuple[str, str, int]:
        """Who pays, for which action, and how many points."""
        name, action = self._who_stands(words), words.action(self._system.rules)
        points = words.number("the points it costs", 0, _MOST_POINTS) if words else action.points
        words.end()
        return name, action.name, points

    @move("act WHO ACTION [POINTS]", "Pay for an action, at its price or at yours.")
    def _act(self, words: MoveText) -> None:
        name, action, points = self._priced(words)
        self._take_turn(name)
        self._pay(name, points, action, f"pays {points} for {action}")

    @move("react WHO ACTION [POINTS]", "Pay for a reaction, out of turn.")
    def _react(self, words: MoveText) -> None:
        name, action, points = self._priced(words)
        self._pay(name, points, action, f"pays {points} to react with {action}")

    @move("ready WHO ACTION [POINTS]", "Pay now for an action that happens later.")
    def _ready(self, words: MoveText) -> None:
        name, action, points = self._priced(words)
        self._take_turn(name)
        self._pay(name, points, f"ready {action}", f"pays {points} to ready {action}")
        self.purses[name].readied.append(action)

    @move("trigger WHO [ACTION]", "Take a readied action, for free.")
    def _trigger(self, words: MoveText) -> None:
        name = self._who_stands(words)
        readied = self.purses[name].readied
        if not readied:
            rule = "A readied action is paid for beforehand, and lapses when its owner next takes a turn."
            raise illegal(f"{name} has nothing readied.", rule)
        action = words.name(readied, "readied action") if words else readied[0]
        words.end()
        readied.remove(action)
        self.log.append(f"{name}'s readied {action} happens, at no cost.")

    @move("lose WHO POINTS", "Lose points to a blow or a spell.")
    def _lose(self, words: MoveText) -> None:
        name, points = self._who_stands(words), words.number("the points lost", 1, _MOST_POINTS)
        words.end()
        self._pay(name, points, "loses", f"loses {points}")
