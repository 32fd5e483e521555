"""One round's order as it is changed at the table: turns that were moved, and turns that are over."""

from dataclasses import replace

from cardforge.model.mechanics.table import Use
from cardforge.systems.deck.order import VANGUARD
from cardforge.systems.deck.play.narration import Log, showing_of
from cardforge.systems.deck.play.turns import Key, Placing, TurnId, turns_of
from cardforge.systems.deck.table import Table
from cardforge.systems.fight import Turn, places_of


class Arrangement:
    """`done` is the fight's own set of the turns that are over."""

    def __init__(self, table: Table, done: set[TurnId], log: Log) -> None:
        self._table, self._done, self._log = table, done, log
        self._placings: dict[TurnId, Placing] = {}
        self.placed = 0
        # What the game master has added to totals by hand.
        self.adjusted: list[tuple[str, int]] = []
        # The turns that were over when the order last changed. They stay as they were.
        self._history: list[Turn] = []

    def keyed_turns(self) -> list[tuple[Key, Turn]]:
        showings = [
            showing_of(self._table, seat, (amount for name, amount in self.adjusted if name == seat.name))
            for seat in self._table.seats.values()
            if seat.is_in
        ]
        return turns_of(showings, self._placings)

    def schedule(self) -> list[Turn]:
        past = {(turn.name, turn.extra) for turn in self._history}
        turns = [((turn.place,), turn) for turn in self._history] + [
            (key, turn) for key, turn in self.keyed_turns() if (turn.name, turn.extra) not in past
        ]
        places = places_of([key for key, _ in turns])
        return [replace(turn, place=place) for (_, turn), place in zip(turns, places, strict=True)]

    def to_come(self, name: str) -> list[tuple[Key, Turn]]:
        turns = self.keyed_turns()
        return [
            (key, turn) for key, turn in turns if turn.name == name and (name, turn.extra) not in self._done
        ]

    def fix_the_past(self) -> None:
        """Call this before a change in mid-round, so that it reorders only those who have not acted."""
        self._history = [turn for turn in self.schedule() if (turn.name, turn.extra) in self._done]

    def unfix(self, name: str) -> None:
        self._history = [turn for turn in self._history if turn.name != name]

    def place(self, turn: Turn, key: Key, note: str) -> None:
        self._placings[turn.name, turn.extra] = Placing(key, turn.total, note)
        self.placed += 1

    def forget(self, name: str) -> None:
        self.unfix(name)
        self.adjusted = [each for each in self.adjusted if each[0] != name]
        self._placings = {turn: placing for turn, placing in self._placings.items() if turn[0] != name}

    def swap(self, one: str, other: str) -> None:
        (our_key, ours), (their_key, theirs) = self.to_come(one)[0], self.to_come(other)[0]
        self.place(ours, their_key, f"Traded places with {other}.")
        self.place(theirs, our_key, f"Traded places with {one}.")
        self._log.tell(f"{one} and {other} trade places.")

    def act_now(self, name: str) -> None:
        self.place(self.to_come(name)[0][1], (VANGUARD + 1, 0, self.placed, 0), "Cut in, to act at once.")
        self._log.tell(f"{name} acts now.")

    def trade_places(self, use: Use) -> None:
        self.swap(use.owner.who.name, use.target.who.name)

    def cut_in(self, use: Use) -> None:
        self.act_now(use.owner.who.name)
