"""Making a draw again, from the cards and dice that came up at the real table."""

from collections.abc import Sequence
from copy import copy

import numpy as np

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN
from cardforge.systems.batch import Ints
from cardforge.systems.deck.dealer import Dealer
from cardforge.systems.deck.luck import Walk
from cardforge.systems.deck.pile import Pile
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import Table
from cardforge.systems.move_text import illegal


class Unfinished(Exception):
    """A real draw needs another card or, with an `effect`, its dice."""

    def __init__(self, effect: Effect | None = None) -> None:
        self.effect = effect


def without_luck(table: Table) -> Table:
    """A copy on which to try a draw, using up none of the fight's luck: every die shows 1."""
    table = copy(table)
    table.luck, table.dice_rolled = Walk(np.zeros((0, 1), np.int64)), table.dice_rolled.copy()
    return table


class Script(Dealer):
    """Deals the entered cards and rolls to a copy of the seat, from a copy of `pile`.

    When they run out, the draw `goes_on` by luck, or else raises `Unfinished`.
    """

    def __init__(
        self, table: Table, seat: Seat, pile: Pile, cards: Sequence[Card], rolls: Sequence[int], goes_on: bool
    ) -> None:
        super().__init__(table, Seat(seat.who, pile.copy(), 1))
        self.cards, self._rolls, self._goes_on = list(cards), list(rolls), goes_on
        # Cards that were entered although they were not thought to be in the pile.
        self.strays: list[Card] = []

    def play(self, redraws: bool) -> None:
        self.deal()
        if redraws:
            self.seat.hand.give_up(self.table.fights)
            self.redraw()

    def pick(self, fights: Ints) -> Ints:
        if not self.cards and not self._goes_on:
            raise Unfinished
        if not self.cards:
            return super().pick(fights)
        card, zones = self.cards.pop(0), self.pile.zones
        row = self.pile.row_of(card)
        if not zones[FACE_DOWN, row, 0]:
            if not zones[[DISCARDS, ASIDE], row].any():
                message = f"{self.seat.name} has no other copy of {card.name} to draw."
                raise illegal(message, "Name each card once, in the order in which they were turned up.")
            zones[DISCARDS if zones[DISCARDS, row, 0] else ASIDE, row] -= 1
            zones[FACE_DOWN, row] += 1
            self.strays.append(card)
        return np.array([row])

    def roll(self, effect: Effect, fights: Ints) -> Ints:
        if not self._rolls and not self._goes_on:
            raise Unfinished(effect)
        return np.array([self._rolls.pop(0)]) if self._rolls else super().roll(effect, fights)
