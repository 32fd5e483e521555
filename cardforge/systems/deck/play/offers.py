"""The effects that wait for the table: offers to apply, and targets to choose."""

from collections import Counter
from typing import NamedTuple

from cardforge.model.mechanics.registry import VERBS
from cardforge.model.mechanics.table import Use
from cardforge.model.mechanics.targets import TARGETS
from cardforge.problems import listed
from cardforge.systems.batch import Ints
from cardforge.systems.deck.hand import Shown
from cardforge.systems.deck.play.effects import EffectId, id_of
from cardforge.systems.deck.play.turns import TurnId
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import Table


class Offer(NamedTuple):
    """One that `is_automatic` has been played already, on a target that its owner may change."""

    shown: Shown
    targets: list[Seat]
    is_automatic: bool = False

    @property
    def stage(self) -> str:
        return VERBS[self.shown.effect.verb].changes

    @property
    def is_for_one(self) -> bool:
        return self.stage == "order" or TARGETS[self.shown.effect.who].is_chosen


class Offers:
    """`done` is the fight's own set of the turns that are over."""

    def __init__(self, table: Table, done: set[TurnId]) -> None:
        self._table, self._done = table, done
        # Each offer that was taken, and whether it comes again to one who holds.
        self.taken: dict[EffectId, bool] = {}
        self._rolls: dict[EffectId, Ints] = {}

    def begin_round(self) -> None:
        """A held chain keeps its rolls, and its offers on totals come again."""
        holding = {seat.name for seat in self._table.seats.values() if seat.is_holding}
        self.taken = {at: again for at, again in self.taken.items() if at[0] in holding and not again}
        self._rolls = {at: roll for at, roll in self._rolls.items() if at[0] in holding and at[1] >= 0}

    def forget(self, name: str) -> None:
        self.taken = {at: again for at, again in self.taken.items() if at[0] != name}
        self._rolls = {at: roll for at, roll in self._rolls.items() if at[0] != name}

    def of(self, seat: Seat) -> dict[str, Offer]:
        """By the card's name. A second offer of one name has a number."""
        table, offers, seen = self._table, {}, Counter[str]()
        offered = table.due(seat, "draw", "totals", "piles", "order", offered=True)
        found = [self._offer(seat, shown) for shown in offered]
        for shown in table.due(seat, "totals", "piles", offered=False):
            if TARGETS[shown.effect.who].is_chosen and len(among := table.candidates(seat, shown.effect)) > 1:
                found.append(Offer(shown, among, is_automatic=True))
        for offer in found:
            seen[card := offer.shown.own.card.name] += 1
            if offer.targets and id_of(seat, offer.shown) not in self.taken:
                offers[f"{card} {seen[card]}" if seen[card] > 1 else card] = offer
        return offers

    def _offer(self, seat: Seat, shown: Shown) -> Offer:
        table, target = self._table, TARGETS[shown.effect.who]
        offer = Offer(shown, table.candidates(seat, shown.effect))
        if target.rank and not target.is_chosen:
            picked = [use.target for use in table.uses(seat, shown)]
            return Offer(shown, [other for other in offer.targets if other in picked])
        if offer.stage in ("order", "draw"):
            is_past = (seat.name, 0) in self._done
            if offer.stage == "draw":
                is_past |= bool(seat.has_redrawn[0]) or not seat.pile.can_end_a_draw(table.fights)[0]
            waiting = (other for other in offer.targets if other.is_in and (other.name, 0) not in self._done)
            return Offer(shown, [] if is_past else list(waiting))
        return offer

    def take(self, seat: Seat, offer: Offer, targets: list[Seat]) -> list[Use]:
        shown, at = offer.shown, id_of(seat, offer.shown)
        if shown.effect.sides and at not in self._rolls:
            self._rolls[at] = self._table.roll_for(seat, shown.effect, shown.fights)
        self.mark_taken(seat, offer)
        return self._table.uses(seat, shown._replace(rolled=self._rolls.get(at, shown.rolled)), targets)

    def mark_taken(self, seat: Seat, offer: Offer) -> None:
        self.taken[id_of(seat, offer.shown)] = offer.stage == "totals" or offer.shown.link < 0


def applied_words(uses: list[Use]) -> str:
    owner, targets = uses[0].owner.who.name, [use.target.who.name for use in uses]
    return f"{owner} applies {uses[0].card.name}{f' to {listed(targets)}' * (targets != [owner])}."
