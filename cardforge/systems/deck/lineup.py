"""The order of a round's turns, in a batch of fights, as numbers. `play.turns` gives one fight's in words."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cardforge.model.mechanics.base import COMMANDS
from cardforge.model.mechanics.table import Use
from cardforge.systems.batch import NO_TURN, Ints
from cardforge.systems.deck.hand import BAND, BANDS, RANKS, key_of
from cardforge.systems.deck.order import ON_ADDED_CARD, ORDINARY, VANGUARD
from cardforge.systems.deck.seat import Seat

# The room between two levels, for commanded minions to follow in.
_STEP = 1024
_CUTTING_IN = (VANGUARD + 1) * BAND * RANKS * _STEP


class Lineup:
    """`keys[turn, fight]` is NO_TURN where a turn does not happen. `firsts` are the seats' first turns."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        turns = [_keys(seat) for seat in seats]
        self.owners = [number for number, own in enumerate(turns) for _ in own]
        self.firsts = [self.owners.index(number) for number in range(len(seats))]
        self.keys = np.concatenate(turns)
        self.sides = np.array([seats[number].who.side for number in self.owners])
        self._first_of = {seat.name: turn for seat, turn in zip(seats, self.firsts, strict=True)}
        self._minions = [self._first_of[seat.name] for seat in seats if seat.who.is_minion]
        self._commands = np.zeros(self.keys.shape, bool)
        self._commands[self.firsts] = [seat.marks & COMMANDS for seat in seats]
        # The level to which an effect has moved a turn.
        self._placed = np.full_like(self.keys, NO_TURN)
        self._cut_in = 0

    def trade_places(self, use: Use) -> None:
        pair = [self._first_of[use.owner.who.name], self._first_of[use.target.who.name]]
        self._placed[np.array(pair)[:, None], use.fights] = self.levels(use.fights)[pair[::-1]]

    def cut_in(self, use: Use) -> None:
        self._cut_in += 1
        self._placed[self._first_of[use.owner.who.name], use.fights] = _CUTTING_IN + self._cut_in * _STEP

    def levels(self, fights: Ints | slice = slice(None)) -> Any:
        """Higher for an earlier turn, and equal in a tie."""
        placed, commands, led = self._placed[:, fights], self._commands[:, fights], self._led(fights)
        keys = np.where(led | (placed > NO_TURN), NO_TURN, self.keys[:, fights])
        levels = keys.copy()
        for turn, side in enumerate(self.sides):
            # The lower of a side's two tie ranks joins the higher, unless an opponent shares or parts them.
            may_join = (keys[self.sides == side] == keys[turn] + 2).any(axis=0)
            if len(at := np.flatnonzero(may_join & (keys[turn] % RANKS < ON_ADDED_CARD))):
                gap = keys[:, at][self.sides != side] - keys[turn, at]
                levels[turn, at] += 2 * ~((gap >= 0) & (gap <= 2)).any(axis=0)
        levels = np.where(keys > NO_TURN, levels * _STEP, placed)
        for turn in np.flatnonzero(led.any(axis=1)).tolist():
            allies = self.sides == self.sides[turn]
            leader = np.where(commands[allies], levels[allies], NO_TURN).max(axis=0)
            levels[turn] = np.where(led[turn], leader - 1, levels[turn])
        return levels

    @staticmethod
    def without_tie_ranks(levels: Ints) -> Any:
        return levels // (RANKS * _STEP)

    def listing(self, levels: Ints) -> Any:
        """Levels that also list the turns of a tie: those moved there, then by tie rank, a commander last."""
        own = np.where(self._led(slice(None)), 0, RANKS * ~self._commands + self.keys % RANKS)
        return levels * 4 * RANKS + np.where(self._placed > NO_TURN, 2 * RANKS, own)

    def _led(self, fights: Ints | slice) -> Any:
        """Which turns are those of minions who follow a commander."""
        commands = self._commands[:, fights]
        led = np.zeros_like(commands)
        for turn in self._minions:
            is_commanded = commands[self.sides == self.sides[turn]].any(axis=0)
            led[turn] = is_commanded & (self._placed[turn, fights] == NO_TURN)
        return led


def _keys(seat: Seat) -> Ints:
    """The key of the first turn, then those of the extra turns, which are never a Vanguard's."""
    total, band, in_party = seat.total, BANDS[seat.marks], seat.who.in_party
    keys = [key_of(band, total, seat.marks, in_party)]
    extras = np.zeros_like(total)
    for _, at, lower in seat.extra_turns:
        extras[at] += 1
        keys += [np.full_like(total, NO_TURN) for _ in range(len(keys), extras[at].max() + 1)]
        later = key_of(np.minimum(band[at], ORDINARY), total[at] - lower, seat.marks[at], in_party)
        for number in np.flatnonzero(np.bincount(extras[at])):
            keys[number][at[extras[at] == number]] = later[extras[at] == number]
    return np.array(keys)
