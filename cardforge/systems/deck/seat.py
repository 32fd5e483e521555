"""A combatant in a batch of fights: their cards, their draw, and what this round's effects make of it."""

from typing import Any, NamedTuple

import numpy as np

from cardforge.model.characters import Combatant
from cardforge.model.mechanics.table import Use
from cardforge.systems.batch import NO_TURN, Ints
from cardforge.systems.deck.hand import Hand, no_links
from cardforge.systems.deck.pile import Pile

# Hundreds of cards that each triple a total must not overflow it.
_MOST_FACTOR, _MOST_TOTAL = 1e6, 1e9


class Change(NamedTuple):
    """What an effect did to a seat, in each of the `fights`.

    It names its `source` and does not hold the `Use`, which points back at the seat. Such a cycle would keep
    a batch's arrays in memory until Python's collector next ran.
    """

    source: str
    fights: Ints
    amount: Ints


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
        # An extra turn's amount is how many counts lower it comes.
        self.extra_turns: list[Change] = []
        # For the order's details: what changed the total, and what changed the band.
        self.changes: list[Change] = []
        self.remarks: list[str] = []

    def show(self, round_number: int, chain: Ints, standing: Ints, roll: Ints | None = None) -> None:
        self.hand, self.is_in = Hand(self.who, round_number, self.pile, chain, standing, roll), True

    @property
    def total(self) -> Any:
        face = self.hand.face
        # A match replaces the drawn total, which has the owner's own plain adds in it.
        base = np.where(self._matched > NO_TURN, self._matched - self.hand.drawn + face, face)
        total = np.floor((base + self._added) * self._factor)
        return total.clip(-_MOST_TOTAL, _MOST_TOTAL).astype(np.int64)

    def source_of(self, use: Use) -> str:
        """Such as "Ana's Hobble (1d4, last round)"."""
        effect = use.effect
        source = use.card.name if use.owner is self else f"{use.owner.who.name}'s {use.card.name}"
        notes = [effect.amount] * bool(effect.sides) + [f"×{effect.factor:g}"] * (effect.factor != 1)
        notes += [f"as {use.target.who.name}"] * (use.target is not self)
        notes += ["last round"] * (effect.when == "next_round")
        return f"{source} ({', '.join(notes)})" if notes else source

    def _note(self, use: Use, amount: Ints) -> None:
        self.changes.append(Change(self.source_of(use), use.fights, amount))

    def add(self, use: Use) -> None:
        self._added[use.fights] += use.amount
        self._note(use, use.amount)

    def match(self, use: Use, totals: Ints) -> None:
        was = self._matched[use.fights]
        self._matched[use.fights] = now = np.maximum(was, totals)
        self._note(use, now - np.where(was > NO_TURN, was, self.hand.drawn[use.fights]))

    def multiply(self, use: Use) -> None:
        was = self.total[use.fights]
        self._factor[use.fights] = np.minimum(self._factor[use.fights] * use.effect.factor, _MOST_FACTOR)
        self._note(use, self.total[use.fights] - was)

    def mark(self, use: Use, marks: int, remark: str) -> None:
        self.marks[use.fights] |= marks
        self.remarks.append(f"{remark} by {self.source_of(use)}.")

    def give_turn(self, use: Use) -> None:
        self.extra_turns.append(Change(self.source_of(use), use.fights, use.amount))
