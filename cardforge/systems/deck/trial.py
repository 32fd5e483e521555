"""What a change to one deck does for its side: a fight is played with and without it, on the same luck."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import sqrt
from typing import Any

import numpy as np

from cardforge.model.cards import Card, plain_starter
from cardforge.model.characters import Combatant, Deck
from cardforge.model.rules import Rules
from cardforge.systems.batch import NO_TURN
from cardforge.systems.deck.lineup import Lineup
from cardforge.systems.deck.luck import Streams
from cardforge.systems.deck.pile import deck_order
from cardforge.systems.deck.table import Table
from cardforge.systems.deck.unattended import deal_round, settle_round
from cardforge.systems.exact import Estimate

# Batches are played until the margin is within so many points, or that share of the worth.
_POINTS, _SHARE = 0.3, 0.05
_BATCHES = (2_500, 2_500, 2_500, *[7_500] * 60)
_Z_95 = 1.96


class Trial:
    """One fight, and the `holder` in it whose deck is changed. One input always gives one figure."""

    def __init__(self, rules: Rules, combatants: Sequence[Combatant], holder: Combatant, rounds: int) -> None:
        self.rules, self.holder, self.rounds = rules, holder, rounds
        self._combatants = combatants
        self._unchanged: dict[int, Any] = {}

    def measure(self, deck: Deck, besides: float = 0, *, roughly: bool = False) -> Estimate:
        """This deck's worth in points a round, with so many `besides`. `roughly` plays only one batch."""
        changed = replace(self.holder, character=replace(self.holder.character, decks=(deck,)))
        order, gains = self._paired_order(deck), np.zeros(0)
        for batch in range(len(_BATCHES)):
            if batch not in self._unchanged:
                self._unchanged[batch] = self._points(self.holder, deck_order, batch)
            gains = np.concatenate([gains, self._points(changed, order, batch) - self._unchanged[batch]])
            worth, margin = gains.mean() + besides, _Z_95 * gains.std(ddof=1) / sqrt(len(gains))
            found = Estimate(round(float(worth), 2) + 0.0, round(float(margin), 2))
            if roughly or found.margin <= max(_POINTS, _SHARE * abs(found.value)):
                break
        return found

    def _paired_order(self, deck: Deck) -> Callable[[Card], Any]:
        """A new card lies where the starter that it replaces did, so that all other draws stay the same."""
        had = {*self.holder.character.deck.cards, *self.holder.conditions}
        places = {h.card: plain_starter(h.replaced) for h in deck.added if h.replaced and h.card not in had}
        return lambda card: deck_order(places.get(card, card))

    def _points(self, holder: Combatant, order: Callable[[Card], Any], batch: int) -> Any:
        """The side's average points a round, in each fight of a batch."""
        table = Table(self.rules, Streams(batch, _BATCHES[batch]), _BATCHES[batch])
        for who in self._combatants:
            table.seat(*((holder, order) if who is self.holder else (who,)))
        points = np.zeros(_BATCHES[batch])
        for number in range(1, self.rounds + 1):
            deal_round(table)
            points += _points_of(holder.side, settle_round(table, is_last=number == self.rounds))
        return points / self.rounds


def _points_of(side: str, lineup: Lineup) -> Any:
    """100 for each turn's share of the foes whose first turn it beats, a tie counting half.

    Each of the side's extra turns adds 100, and each of the foes' takes 100 away.
    """
    levels, ours = lineup.levels(), lineup.sides == side
    is_first = np.isin(np.arange(len(ours)), lineup.firsts)
    happens, halves = lineup.keys > NO_TURN, np.zeros(levels.shape[1], np.int64)
    own = levels[ours]
    for foe in (foes := levels[~ours & is_first]):
        halves += (own > foe).sum(axis=0) + (own >= foe).sum(axis=0)
    extra = happens[ours & ~is_first].sum(axis=0) - happens[~ours & ~is_first].sum(axis=0)
    return 100 * (halves / (2 * len(foes)) + extra)
