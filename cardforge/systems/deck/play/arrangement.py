"""One round's order as it is changed at the table: turns that were moved, and turns that are over."""

from collections import defaultdict
from dataclasses import replace

from cardforge.model.mechanics.table import Use
from cardforge.systems.deck.order import VANGUARD
from cardforge.systems.deck.play.narration import slots_of
from cardforge.systems.deck.play.turns import COMMANDED_NUDGE, WAITING, Key, Placing, TurnId, nudged, turns_of
from cardforge.systems.deck.table import Table
from cardforge.systems.fight import Turn, places_of


class Arrangement:
    """`done` is the fight's own set of the turns that are over."""

    def __init__(self, table: Table, done: set[TurnId], log: list[str]) -> None:
        self._table, self._done, self._log = table, done, log
        self._placings: dict[TurnId, Placing] = {}
        self._placed = 0
        # What the game master has added to totals by hand.
        self._adjusted: defaultdict[str, list[int]] = defaultdict(list)
        # The turns that were over when the order last changed. They stay as they were.
        self._history: list[Turn] = []

    def keyed_turns(self) -> list[tuple[Key, Turn]]:
        seats = (seat for seat in self._table.seats.values() if seat.is_in)
        slots = [slot for seat in seats for slot in slots_of(self._table, seat, self._adjusted[seat.name])]
        return turns_of(slots, self._placings)

    def schedule(self) -> list[Turn]:
        past = {(turn.name, turn.extra) for turn in self._history}
        turns = [((turn.place,), turn) for turn in self._history] + [
            (key, turn) for key, turn in self.keyed_turns() if (turn.name, turn.extra) not in past
        ]
        places = places_of([key for key, _ in turns])
        return [replace(turn, place=place) for (_, turn), place in zip(turns, places, strict=True)]

    def to_come(self, name: str) -> list[tuple[Key, Turn]]:
        own = ((key, turn) for key, turn in self.keyed_turns() if turn.name == name)
        return [(key, turn) for key, turn in own if (name, turn.extra) not in self._done]

    def fix_the_past(self) -> None:
        """Call this before a change in mid-round, so that it reorders only those who have not acted."""
        self._history = [turn for turn in self.schedule() if (turn.name, turn.extra) in self._done]

    def unfix(self, name: str) -> None:
        self._history = [turn for turn in self._history if turn.name != name]

    def place(self, turn: Turn, key: Key, note: str) -> None:
        self.fix_the_past()
        self._placings[turn.name, turn.extra] = Placing(key, turn.total, note)
        self._placed += 1

    def forget(self, name: str) -> None:
        self.unfix(name)
        self._adjusted.pop(name, None)
        self._placings = {turn: placing for turn, placing in self._placings.items() if turn[0] != name}

    def adjust(self, name: str, amount: int) -> None:
        self.fix_the_past()
        self._adjusted[name].append(amount)

    def put_beside(self, turn: Turn, side: str, key: Key, other: str) -> None:
        """Put a turn just "before" or "after" the other's, which has this key."""
        # Each nudge is smaller than the last, so the latest turn to be moved is the nearest.
        nudge = COMMANDED_NUDGE / (self._placed + 2)
        self.place(turn, nudged(key, nudge if side == "before" else -nudge), f"Moved {side} {other}.")

    def delay(self, turn: Turn) -> None:
        self.place(turn, (WAITING, 0, -self._placed, 0), "Waiting for a later moment.")

    def swap(self, one: str, other: str) -> None:
        (our_key, ours), (their_key, theirs) = self.to_come(one)[0], self.to_come(other)[0]
        self.place(ours, their_key, f"Traded places with {other}.")
        self.place(theirs, our_key, f"Traded places with {one}.")
        self._log.append(f"{one} and {other} trade places.")

    def act_now(self, name: str) -> None:
        self.place(self.to_come(name)[0][1], (VANGUARD + 1, 0, self._placed, 0), "Cut in, to act at once.")
        self._log.append(f"{name} acts now.")

    def trade_places(self, use: Use) -> None:
        self.swap(use.owner.who.name, use.target.who.name)

    def cut_in(self, use: Use) -> None:
        self.act_now(use.owner.who.name)
