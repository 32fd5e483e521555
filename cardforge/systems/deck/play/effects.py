"""One round's effects in one fight, kept so that they can be played again when a draw or a choice changes."""

from typing import NamedTuple

import numpy as np

from cardforge.model.cards import Card
from cardforge.model.mechanics.on_piles import Cure
from cardforge.model.mechanics.table import DISCARDS, FACE_DOWN, Use
from cardforge.systems.batch import Ints
from cardforge.systems.deck.hand import Shown
from cardforge.systems.deck.pile import Pile
from cardforge.systems.deck.play.narration import sentences
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import Table, of_stage

# An effect on the table is known by its owner, its card's link and its place on the card.
EffectId = tuple[str, int, int]


def id_of(seat: Seat, shown: Shown) -> EffectId:
    return seat.name, shown.link, shown.at


class _Change(NamedTuple):
    """What effects have added to each count of a pile, and the pile as it was before the first of them."""

    counts: Ints
    before: Pile


class RoundEffects:
    """While `piles_wait`, effects on piles are read but not played: real cards may yet change them."""

    def __init__(self, table: Table, log: list[str]) -> None:
        self._table, self._log = table, log
        # By owner, in the order in which they drew. Those of a seat that has left still stand.
        self._automatic: dict[Seat, list[Use]] = {}
        # Who was in the fight when each owner drew. A latecomer is reached by adds, but not by gifts.
        self._present: dict[Seat, list[Seat]] = {}
        self.applied: list[list[Use]] = []
        self.picks: dict[EffectId, Seat] = {}
        self.piles_wait = True
        self.told: list[tuple[str, str]] = []
        self._changes: dict[Seat, _Change] = {}
        self._played: dict[object, list[object]] = {}

    @property
    def uses(self) -> list[Use]:
        return [use for uses in (*self._automatic.values(), *self.applied) for use in uses]

    def read(self, seat: Seat) -> None:
        """Take in a new draw's automatic effects."""
        self._automatic.pop(seat, None)
        self._present[seat] = list(self._table.seats.values())
        self._automatic[seat] = self._read(seat)

    def _read(self, seat: Seat) -> list[Use]:
        table, uses = self._table, []
        for shown in table.due(seat, "totals", "piles", offered=False):
            picked = self.picks.get(id_of(seat, shown))
            named = [picked] if picked in table.candidates(seat, shown.effect) else None
            uses += table.uses(seat, shown, named)
        on_piles = (use for use in of_stage(uses, "piles") if use.target in self._present[seat])
        return [*of_stage(uses, "totals"), *on_piles]

    def _read_all(self) -> None:
        for owner in self._here():
            self._automatic[owner] = self._read(owner)
        self._table.settle_totals(self.uses)

    def _here(self) -> list[Seat]:
        return [seat for seat in self._automatic if self._table.seats.get(seat.name) is seat]

    def admit(self, seat: Seat) -> None:
        """For a latecomer who has drawn. What others did to piles is past, and stays as it is."""
        for owner in self._here():
            on_piles = of_stage(self._automatic[owner], "piles")
            self._automatic[owner] = of_stage(self._read(owner), "totals") + on_piles
        self.read(seat)
        self._play(self._automatic[seat])

    def apply(self, uses: list[Use]) -> None:
        self.applied.append(uses)
        self._play(uses)

    def _play(self, new_uses: list[Use]) -> None:
        self._table.settle_totals(self.uses)
        told = self._change_piles(new_uses)
        self.told += told
        self._played = self._on_each_pile()
        self._log.extend(map(_line, told))

    def read_again(self) -> None:
        """After a minion's roll has changed. Piles are touched only if that changes what is done to them."""
        was = self._on_each_pile()
        self._read_all()
        if was != self._on_each_pile():
            self.play_anew()

    def play_anew(self, redrawn: Seat | None = None) -> None:
        """Undo and replay every effect, and tell only the differences."""
        table, was, told = self._table, self._played, self.told
        tops = {seat: seat.pile.top.copy() for seat in self._changes if seat is not redrawn}
        for seat in (seat for seat in tops if table.seats.get(seat.name) is seat):
            self.undo_in(seat.pile, seat)
        self._changes, self.told = {}, []
        table.news.clear()
        self._read_all()
        seated = list(table.seats.values())
        owners = sorted(self._automatic, key=lambda seat: seated.index(seat) if seat in seated else -1)
        for uses in ([use for owner in owners for use in self._automatic[owner]], *self.applied):
            self.told += self._change_piles(uses)
        self._played = now = self._on_each_pile()
        for seat, top in tops.items():
            # Cards that were looked at stay as they were seen and sorted.
            if was.get(seat) == now.get(seat):
                seat.pile.top = top
                seat.pile.prune_top(table.fights)
        self._log.extend(f"Undo this: {_line(each)}" for each in told if each not in self.told)
        self._log.extend(_line(each) for each in self.told if each not in told)

    def _on_each_pile(self) -> dict[object, list[object]]:
        found: dict[object, list[object]] = {}
        for use in () if self.piles_wait else of_stage(self.uses, "piles"):
            found.setdefault(use.target, []).append(use.effect)
        return {seat: sorted(effects, key=repr) for seat, effects in found.items()}

    def _change_piles(self, uses: list[Use]) -> list[tuple[str, str]]:
        if self.piles_wait:
            return []
        table, seats = self._table, self._table.seats.values()
        uses = [use for use in of_stage(uses, "piles") if use.target in seats]
        before = {seat: seat.pile.copy() for seat in seats if any(use.target is seat for use in uses)}
        told = len(table.news)
        table.carry_out(uses)
        for seat, pile in before.items():
            earlier = self._changes.get(seat, _Change(0 * pile.zones, pile))
            counts = seat.pile.zones - _as_wide(pile.zones, seat.pile) + _as_wide(earlier.counts, seat.pile)
            self._changes[seat] = earlier._replace(counts=counts)
        return sentences(table.news[told:])

    def undo_in(self, pile: Pile, seat: Seat) -> None:
        """Take this round's effects back, in the seat's pile or a copy of it."""
        if not (change := self._changes.get(seat)):
            return
        was, zones = pile.zones.copy(), pile.zones
        zones -= _as_wide(change.counts, pile)
        # A gift may have been shuffled in or lifted since, so it is taken from wherever it now is.
        for short, other in ((DISCARDS, FACE_DOWN), (FACE_DOWN, DISCARDS)):
            zones[other] += np.minimum(zones[short], 0)
            zones[short] = np.maximum(zones[short], 0)
        np.maximum(zones, 0, out=zones)
        # The deck may have come to depend on the gift, if its other mainstay was lifted since.
        if not pile.mainstays(self._table.fights)[0]:
            np.maximum(zones, was, out=zones)
        pile.top, pile.will_reshuffle = change.before.top.copy(), change.before.will_reshuffle.copy()
        pile.prune_top(self._table.fights)

    def taken_from(self, seat: Seat) -> list[Card]:
        """The cards that this round's cures have taken."""
        cures = (news for news in self._table.news if news.use.effect.verb == Cure.name)
        return [card for news in cures if news.use.target is seat for card in news.cards]

    def shuffled(self, seat: Seat) -> None:
        """Note a shuffle by hand, after which no undoing brings back the order of the pile."""
        if change := self._changes.get(seat):
            change.before.top[:] = 0


def _as_wide(counts: Ints, pile: Pile) -> Ints:
    """With a row for each card that the pile has come to know since."""
    return np.pad(counts, ((0, 0), (0, len(pile.own) - counts.shape[1]), (0, 0)))


def _line(told: tuple[str, str]) -> str:
    return ": ".join(filter(None, told))
