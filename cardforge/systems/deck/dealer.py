"""How one combatant's draw is made: Boosts, draws of several, standing cards and redraws."""

import numpy as np

from cardforge import limits
from cardforge.model.effects import Effect
from cardforge.model.mechanics.registry import is_offered
from cardforge.model.mechanics.table import STANDING
from cardforge.systems.batch import Ints
from cardforge.systems.deck.hand import DICE, ROW, TURNED, Hand, gathered_links, no_links
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import Table


class Dealer:
    """Cards from a real table come in by overriding `pick` and `roll`."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self.table, self.seat, self.pile = table, seat, seat.pile
        self._rolled = [
            (own.row, at, effect)
            for own in self.pile.in_order
            for at, effect in enumerate(own.conduct.effects)
            if effect.sides and not is_offered(effect)
        ]
        self._cells = DICE + max((at + 1 for _, at, _ in self._rolled), default=0)

    def pick(self, fights: Ints) -> Ints:
        """The rows of the next cards."""
        return self.pile.next_rows(fights, self.table.shuffler(self.seat))

    def roll(self, effect: Effect, fights: Ints) -> Ints:
        return self.table.roll_for(self.seat, effect, fights)

    def deal(self) -> None:
        """Give the seat its hand for this round. One that is holding keeps its chain."""
        table, seat = self.table, self.seat
        if seat.who.is_minion:
            nothing = no_links(len(table.fights))
            seat.show(table.round, nothing, nothing, table.roll_for_minions(seat))
            return
        if not seat.is_holding:
            seat.turned_up = []
        standing = self._standing()
        chain = seat.hand.chain if seat.is_holding else self._first_draw(standing[:, ROW])
        seat.show(table.round, chain, standing)
        seat.has_redrawn[:] = seat.is_holding
        table.carry_out(table.automatic_uses(seat, "draw"))
        self.redraw()

    def redraw(self) -> None:
        """Make a new draw wherever an effect has asked for one, and the round and the cards allow it."""
        seat, hand = self.seat, self.seat.hand
        fights = np.flatnonzero(hand.is_given_up & ~seat.has_redrawn)
        if len(fights) and len(fights := fights[self.pile.can_end_a_draw(fights)]):
            seat.has_redrawn[fights] = True
            parts = [(self.table.fights, hand.chain), (fights, self._go_on(self._empty(fights), fights, 0))]
            seat.show(hand.round, gathered_links(parts, len(hand.face)), hand.standing)

    def _empty(self, fights: Ints) -> Ints:
        return np.zeros((0, self._cells, len(fights)), np.int64)

    def _standing(self) -> Ints:
        everywhere, links = self.table.fights, []
        for own in (own for own in self.pile.in_order if own.card.standing):
            copies = self.pile.zones[STANDING, own.row]
            links += [self._link(own.row * (copies > n), everywhere) for n in range(copies.max())]
        return np.array(links) if links else self._empty(everywhere)

    def _first_draw(self, standing: Ints) -> Ints:
        """Of several standing draws the largest counts, and a best with a worst is one plain draw."""
        everywhere = self.table.fights
        draws, keeps_best = self.pile.draws[standing], self.pile.keeps_best[standing]
        if not draws.any():
            return self._go_on(self._empty(everywhere), everywhere, 0)
        best, worst = ((draws > 0) & keeps_best).any(axis=0), ((draws > 0) & ~keeps_best).any(axis=0)
        tries = np.where(best == worst, 1, draws.max(axis=0))
        return self._keep_one(self._empty(everywhere), everywhere, tries, best, 0)

    def _go_on(self, chain: Ints, fights: Ints, nesting: int) -> Ints:
        """The chain, with cards turned up until one ends the draw."""
        ended, going = [], np.arange(len(fights))
        while len(going):
            self.pile.refill(fights[going])
            rows = self.pick(fights[going])
            self.pile.turn_up(rows, fights[going])
            chain = np.concatenate([chain, self._link(rows, fights[going])[None]])
            draws = self.pile.draws[rows]
            if len(stop := np.flatnonzero(draws == 0)):
                ended.append((going[stop], chain.take(stop, axis=2)))
            several = (draws > 1) & (nesting < limits.NESTED_DRAWS)
            if several.any():
                at, best = going[several], self.pile.keeps_best[rows[several]]
                kept = self._keep_one(chain[..., several], fights[at], draws[several], best, nesting + 1)
                ended.append((at, kept))
            again = np.flatnonzero((draws > 0) & ~several)
            going, chain = going[again], chain[..., again]
        return gathered_links(ended, len(fights))

    def _keep_one(self, chain: Ints, fights: Ints, tries: Ints, best: np.ndarray, nesting: int) -> Ints:
        """The best or worst of so many ways to go on from the chain. Of equals, the first is kept."""
        first = self._go_on(chain, fights, nesting)
        kept, to_beat = [(np.arange(len(fights)), first)], self._key(first)
        for made in range(1, int(tries.max())):
            at = np.flatnonzero((tries > made) & self.pile.can_end_a_draw(fights))
            if len(at):
                further = self._go_on(chain[..., at], fights[at], nesting)
                key = self._key(further)
                wins = np.where(best[at], key > to_beat[at], key < to_beat[at])
                to_beat[at[wins]] = key[wins]
                kept.append((at[wins], further[..., wins]))
        return gathered_links(kept, len(fights))

    def _key(self, chain: Ints) -> Ints:
        key: Ints = Hand(self.seat.who, self.table.round, self.pile, chain, no_links(chain.shape[2])).key()
        return key

    def _link(self, rows: Ints, fights: Ints) -> Ints:
        """These cards as they are laid down, with the dice of their automatic effects rolled."""
        link = np.zeros((self._cells, len(fights)), np.int64)
        link[ROW], link[TURNED] = rows, len(self.seat.turned_up)
        for row, at, effect in self._rolled:
            if len(showing := np.flatnonzero(rows == row)):
                link[DICE + at, showing] = self.roll(effect, fights[showing])
        self.seat.turned_up.append((fights, link))
        return link
