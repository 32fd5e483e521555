"""Fights in which a round is one list of turns, known once the dice or cards are down."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from math import inf
from typing import NamedTuple

from cardforge.model.characters import Combatant
from cardforge.model.numbers import plus
from cardforge.problems import listed
from cardforge.systems.chance import Chance
from cardforge.systems.fight import Choice, Fight, Turn, TurnState, move, places_of
from cardforge.systems.move_text import MoveText, illegal

# A roll's edge is 1 to keep the higher of two dice, -1 the lower, and 0 to roll one.
EDGE_WORDS = {1: " with advantage", -1: " with disadvantage", 0: ""}


class OrderedFight(Fight):
    """Marking turns as done is optional: `next` may come at any time."""

    def __init__(self, combatants: Iterable[Combatant], chance: Chance) -> None:
        self.done: set[tuple[str, int]] = set()
        super().__init__(combatants, chance)

    @abstractmethod
    def _schedule(self) -> list[Turn]:
        """The order, with no regard to who has acted."""

    @abstractmethod
    def _deal_round(self) -> None: ...

    def _require_acting(self) -> None:
        self.require_begun()

    @property
    def _acting(self) -> bool:
        return self.round > 0

    def order(self) -> list[Turn]:
        turns, place_up = [], None
        for turn in self._schedule():
            state: TurnState = "done" if (turn.name, turn.extra) in self.done else turn.state
            if state == "later" and self._acting and place_up in (None, turn.place):
                state, place_up = "up", turn.place
            turns.append(replace(turn, state=state))
        return turns

    @property
    def round_finished(self) -> bool:
        return self._acting and all(turn.state == "done" for turn in self.order())

    def play_out(self) -> None:
        self.done |= {(turn.name, turn.extra) for turn in self._schedule()}

    def prompt(self) -> str:
        if up := self.up():
            return f"Up now: {listed(up)}."
        waiting = [turn.name for turn in self.order() if turn.state == "waiting"]
        return f"Still waiting: {listed(waiting)}." if waiting else "The round is over."

    def _begin_round(self) -> None:
        self.done.clear()
        self._deal_round()

    def _leave(self, name: str) -> None:
        self.done -= {turn for turn in self.done if turn[0] == name}

    def has_acted(self, name: str) -> bool:
        return (name, 0) in self.done

    def _done_choices(self) -> list[Choice]:
        return [Choice(f"done {name}", "End turn", name) for name in self.up()]

    @move("done [WHO]", "End the turn of whoever is up.")
    def _end_turn(self, words: MoveText) -> None:
        self.finish(self.named_alone(words) if words else None)

    def finish(self, name: str | None) -> None:
        self._require_up(name)
        up = [turn for turn in self.order() if turn.state == "up" and name in (None, turn.name)]
        self.done |= {(turn.name, turn.extra) for turn in up}

    def _require_up(self, name: str | None) -> None:
        self._require_acting()
        up = self.up()
        if not up:
            raise illegal(f"Nobody is up. {self.prompt()}", "Begin the next round with: next")
        if name and name not in up:
            raise illegal(f"{name} is not up.", f"Turns go from first to last. {self.prompt()}")


class Score(NamedTuple):
    """The higher `key` acts first."""

    key: int
    total: float
    detail: str


class ScoredFight(OrderedFight):
    """Everyone has one turn, ordered by a score, which some systems let them put off."""

    def __init__(self, combatants: Iterable[Combatant], chance: Chance) -> None:
        self._scores: dict[str, Score] = {}
        self._waiting: set[str] = set()
        # For those who came back: the score they cut in ahead of, and how many turns were done by then.
        self._returns: dict[str, tuple[float, int]] = {}
        super().__init__(combatants, chance)

    def _tie_note(self, name: str, tied: list[str]) -> str:
        return f"Tied with {listed(tied)}." if tied else ""

    def _slot(self, name: str) -> tuple[float, ...]:
        key = self._scores[name].key
        if name in self._waiting:
            return -inf, -1, 0, key
        if name in self._returns:
            ahead_of, turns_done = self._returns[name]
            return ahead_of, 1, -turns_done, key
        return key, 0, 0, key

    def _schedule(self) -> list[Turn]:
        slots = {name: self._slot(name) for name in self.combatants if name in self._scores}
        names = sorted(slots, key=slots.__getitem__, reverse=True)
        turns = []
        for name, place in zip(names, places_of([slots[name] for name in names]), strict=True):
            tied = [other for other in names if other != name and slots[other] == slots[name]]
            note = "Came back after waiting." if name in self._returns else self._tie_note(name, tied)
            _, total, detail = self._scores[name]
            state: TurnState = "waiting" if name in self._waiting else "later"
            turns.append(Turn(name, total, place, detail, note, state=state))
        return turns

    def play_out(self) -> None:
        self._come_back(list(self._waiting), -inf)
        super().play_out()

    def _begin_round(self) -> None:
        self._waiting.clear()
        self._returns.clear()
        super()._begin_round()

    def _leave(self, name: str) -> None:
        super()._leave(name)
        self._scores.pop(name, None)
        self._returns.pop(name, None)
        self._waiting.discard(name)

    def _require_untouched(self) -> None:
        self.require_begun()
        if self.done or self._waiting or self._returns:
            raise illegal("Turns have been taken on this roll.", "Enter real dice before anyone acts.")

    def _waiting_choices(self, verb: str) -> list[Choice]:
        return [
            *(Choice(f"{verb} {name}", verb.capitalize(), name) for name in self.up()),
            *(Choice(f"resume {name}", "Act now", name) for name in self.combatants if name in self._waiting),
        ]

    @move("wait WHO", "Put off a turn that is up.")
    def _wait(self, words: MoveText) -> None:
        name = self.named_alone(words)
        self._require_up(name)
        self._waiting.add(name)
        self._returns.pop(name, None)
        self.log.append(f"{name} waits for a later moment.")

    @move("resume WHO[, WHO]", "Come back and act now; several keep their first order.")
    def _resume(self, words: MoveText) -> None:
        names = list(dict.fromkeys(words.several(lambda: self.named(words))))
        for name in names:
            if name not in self._waiting:
                raise illegal(f"{name} is not waiting.", "Only a turn that was put off can be taken later.")
        up = self.up()
        self._come_back(names, self._slot(up[0])[0] if up else -inf)
        self.log.append(f"Back in the order: {listed(names)}.")

    def _come_back(self, names: list[str], ahead_of: float) -> None:
        self._waiting -= set(names)
        self._returns |= dict.fromkeys(names, (ahead_of, len(self.done)))


def kept(faces: list[int], edge: int) -> int:
    return min(faces) if edge < 0 else max(faces)


def roll_words(sides: int, faces: list[int], edge: int, bonus: int) -> str:
    """Such as "d20: 14 (higher of 14 and 3) + 2"."""
    pair = f" ({'lower' if edge < 0 else 'higher'} of {listed(faces)})" if len(faces) > 1 else ""
    return f"{'flat ' if sides == 1 else f'd{sides}: '}{kept(faces, edge)}{pair}{plus(bonus)}"


def real_faces(words: MoveText, sides: int, edge: int) -> list[int]:
    """The face that counts, or with advantage or disadvantage both faces."""
    faces = [words.number(f"what the d{sides} shows", 1, sides)]
    if edge and words:
        faces.append(words.number(f"what the second d{sides} shows", 1, sides))
    words.end()
    return faces
