"""A fight for points. A round lasts from one roll of the pools to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import cycle
from typing import Any

from cardforge.model.characters import Combatant
from cardforge.model.numbers import plus
from cardforge.problems import listed
from cardforge.systems.chance import Chance
from cardforge.systems.fight import Choice, Fight, Turn, move
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.plans import pick_plan
from cardforge.systems.points.prices import LOT_DIE, Prices, refill

_MOST_POINTS = 1_000


@dataclass(slots=True)
class _Purse:
    total: int = 0
    fatigue: int = 0
    readied: list[str] = field(default_factory=list)
    # What this round's roll added, for as long as a real roll may still replace it.
    rolled: int | None = None


class PointsFight(Fight):
    def __init__(self, prices: Prices, combatants: Iterable[Combatant], chance: Chance) -> None:
        self.purses: dict[str, _Purse] = {}
        self._prices = prices
        self._actor: str | None = None
        # A turn is all the payments that one combatant makes before someone else acts.
        self._turns: list[Turn] = []
        super().__init__(combatants, chance)

    def _standing(self) -> dict[str, _Purse]:
        limit = self._prices.collapse_at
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
        pool = self._prices.pool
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
            routines[name] = cycle(self._prices.routine(pick_plan(self.combatants[name], self._chance)))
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
        rolls = f"rolls {self._prices.pool}{plus(self.combatants[name].bonus)}"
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
        actions = tuple(action.name for action in self._prices.rules.actions.values())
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
            rule = f"At {self._prices.collapse_at} fatigue a combatant is out of the fight."
            raise illegal(f"{name} has collapsed.", rule)
        return name

    @move("roll WHO NUMBER", "Enter what the real dice add up to, before the bonus.")
    def _real_roll(self, words: MoveText) -> None:
        name, pool = self._who_stands(words), self._prices.pool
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
        name, action = self._who_stands(words), words.action(self._prices.rules)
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
