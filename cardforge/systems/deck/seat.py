"""A combatant in a batch of fights: their cards, their draw, and what this round's effects make of it."""

from typing import Any

import numpy as np

from cardforge.model.characters import Combatant
from cardforge.model.mechanics.table import Use
from cardforge.systems.batch import NO_TURN, Ints
from cardforge.systems.deck.hand import Hand, no_links
from cardforge.systems.deck.pile import Pile

# Hundreds of cards that each triple a total must not overflow it.
_MOST_FACTOR, _MOST_TOTAL = 1e6, 1e9


class Seat:
    """Minions have an empty pile. Whoever holds `real_cards` is not `is_in` until their draw is entered."""

    def __init__(self, who: Combatant, pile: Pile, fights: int) -> None:
        self.who, self.name, self.pile = who, who.name, pile
        self.hand = Hand(who, 0, pile, no_links(fights), no_links(fights))
        self.is_in = self.is_holding = self.real_cards = False
        # Each card that this round's draw laid down, in order, as the fights and a link.
        self.turned_up: list[tuple[Ints, Ints]] = []
        self.has_redrawn = np.zeros(fights, bool)
        self.forget_effects()

    def forget_effects(self) -> None:
        self.marks = self.hand.marks.copy()
        self._added = np.zeros_like(self.marks)
        self._matched = np.full_like(self.marks, NO_TURN)
        self._factor = np.ones(len(self.marks))
        self.extra_turns: list[Use] = []
        # For the order's details: the uses that changed the total, and those that changed the band.
        self.changes: list[tuple[Use, Ints]] = []
        self.remarks: list[tuple[Use, str]] = []

    @property
    def total(self) -> Any:
        face = self.hand.face
        if not self.changes:
            return face
        # A match replaces the drawn total, which has the owner's own plain adds in it.
        base = np.where(self._matched > NO_TURN, self._matched - self.hand.drawn + face, face)
        total = np.floor((base + self._added) * self._factor)
        return total.clip(-_MOST_TOTAL, _MOST_TOTAL).astype(np.int64)

    def add(self, use: Use) -> None:
        self._added[use.fights] += use.amount
        self.changes.append((use, use.amount))

    def match(self, use: Use, totals: Ints) -> None:
        was = self._matched[use.fights]
        self._matched[use.fights] = now = np.maximum(was, totals)
        self.changes.append((use, now - np.where(was > NO_TURN, was, self.hand.drawn[use.fights])))

    def multiply(self, use: Use) -> None:
        was = self.total[use.fights]
        self._factor[use.fights] = np.minimum(self._factor[use.fights] * use.effect.factor, _MOST_FACTOR)
        self.changes.append((use, was))
        self.changes[-1] = use, self.total[use.fights] - was

    def mark(self, use: Use, marks: int, remark: str) -> None:
        self.marks[use.fights] |= marks
        self.remarks.append((use, remark))

    def give_turn(self, use: Use) -> None:
        self.extra_turns.append(use)
