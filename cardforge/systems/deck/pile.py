"""One combatant's cards in a batch of fights: how many copies of each are where."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from typing import Any

import numpy as np

from cardforge import limits
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.mechanics.base import Conduct
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN, IN_HAND, STANDING, ZONES
from cardforge.model.rules import Rules
from cardforge.systems.batch import Ints
from cardforge.systems.deck.order import conduct_under

# Rolls a die with these sides in these fights.
Roll = Callable[[Ints, Ints], Ints]


@dataclass(frozen=True, eq=False, slots=True)
class OwnCard:
    """A card as one combatant holds it. Its copies share it, and its `row` of the pile's arrays."""

    card: Card
    conduct: Conduct
    row: int

    def __deepcopy__(self, _: object) -> "OwnCard":
        return self


def deck_order(card: Card) -> Any:
    return CARD_TYPES.index(card.type), card.value, card.name


class Pile:
    """`zones[zone, row, fight]` counts copies. Row 0 is no card, so a 0 among rows is an empty place.

    The face-down cards have no order but what `top[depth, fight]` gives of them, and the rest are drawn at
    random. That is the same as shuffling them, and leaves no hidden order for a real card to contradict.
    A roll of n picks the nth of them as sorted by `order`, which saved fights depend on.
    """

    def __init__(
        self, cards: Iterable[Card], rules: Rules, fights: int, order: Callable[[Card], Any] = deck_order
    ) -> None:
        cards = list(cards)
        self._rules, self._order = rules, order
        self.own = [OwnCard(Card("", "handout", 0), Conduct(fate="gone"), 0)]
        self._by_card: dict[Card, OwnCard] = {}
        self.zones: Ints = np.zeros((len(ZONES), 1, fights), np.int16)
        self.top = np.zeros((0, fights), np.int64)
        self.will_reshuffle = np.zeros(fights, bool)
        self.cure_first: list[Card] = []
        self._learn(cards)
        for card in cards:
            self.zones[STANDING if card.standing else FACE_DOWN, self.row_of(card)] += 1

    def _learn(self, cards: Iterable[Card]) -> None:
        """Give each new card a row, and make the tables that look a row's conduct up."""
        for card in cards:
            if card not in self._by_card:
                self._by_card[card] = OwnCard(card, conduct_under(self._rules, card), len(self.own))
                self.own.append(self._by_card[card])
        self.zones = np.pad(self.zones, ((0, 0), (0, len(self.own) - self.zones.shape[1]), (0, 0)))
        self.in_order = sorted(self.own[1:], key=lambda own: self._order(own.card))
        conducts = [own.conduct for own in self.own]
        self._sorted_rows = np.array([own.row for own in self.in_order])
        self.values = np.array([own.card.value for own in self.own])
        self.marks = np.array([each.marks for each in conducts])
        self.draws = np.array([each.draws for each in conducts])
        self.keeps_best = np.array([each.keeps_best for each in conducts])
        self.has_effects = np.array([bool(each.effects) for each in conducts])
        self.ends_draw = np.array([each.ends_draw for each in conducts])
        self._is_mainstay = np.array([each.is_mainstay for each in conducts])

    def row_of(self, card: Card) -> int:
        if card not in self._by_card:
            self._learn([card])
        return self._by_card[card].row

    def copy(self) -> "Pile":
        twin = copy(self)
        twin.own, twin._by_card = list(self.own), dict(self._by_card)
        twin.zones, twin.top, twin.will_reshuffle = map(np.copy, (self.zones, self.top, self.will_reshuffle))
        return twin

    def holdings(self, *zones: int) -> list[tuple[Card, int]]:
        is_there: Any = self.zones.any(axis=2)
        return [(own.card, zone) for zone in zones for own in self.in_order if is_there[zone, own.row]]

    def can_end_a_draw(self, fights: Ints) -> Any:
        left = self.zones[FACE_DOWN][:, fights] + self.zones[DISCARDS][:, fights]
        return left[self.ends_draw].any(axis=0)

    def mainstays(self, fights: Ints) -> Any:
        in_deck = self.zones[[FACE_DOWN, IN_HAND, DISCARDS]][..., fights]
        return in_deck[:, self._is_mainstay].sum(axis=(0, 1))

    def shuffle(self, fights: Ints | slice, *, keep_top: bool = False) -> None:
        """Shuffle the discards back in."""
        self.zones[FACE_DOWN][:, fights] += self.zones[DISCARDS][:, fights]
        self.zones[DISCARDS][:, fights] = 0
        if not keep_top:
            self.top[:, fights] = 0

    def refill(self, fights: Ints) -> None:
        """Shuffle where the pile has run out."""
        if len(empty := fights[self.zones[FACE_DOWN].sum(axis=0, dtype=np.int16)[fights] == 0]):
            self.shuffle(empty)

    def reshuffle_later(self, fights: Ints) -> None:
        self.will_reshuffle[fights] = True

    def next_rows(self, fights: Ints, roll: Roll) -> Ints:
        """The card on top in each of these fights, where the pile is not empty."""
        rows = self.top[0, fights] if len(self.top) else np.zeros(len(fights), np.int64)
        if len(unknown := fights[rows == 0]):
            rows[rows == 0] = self._pick(self.zones[FACE_DOWN].take(unknown, axis=1), unknown, roll)
        return rows

    def _pick(self, counts: Any, fights: Ints, roll: Roll) -> Any:
        so_far = counts[self._sorted_rows]
        for row in range(1, len(so_far)):
            so_far[row] += so_far[row - 1]
        faces = roll(so_far[-1], fights).astype(np.int16)
        return self._sorted_rows[(so_far < faces).sum(axis=0, dtype=np.int16)]

    def turn_up(self, rows: Ints, fights: Ints) -> None:
        self.zones[FACE_DOWN][rows, fights] -= 1
        self.zones[IN_HAND][rows, fights] += 1
        if len(self.top):
            # A real card that is not the one thought to be on top shows that the order was not known.
            rest = self.top[1:, fights] * (self.top[0, fights] == rows)
            self.top[:-1, fights], self.top[-1, fights] = rest, 0

    def let_go(self, kept: Ints) -> None:
        """Put the hand away. `kept[link, fight]` are the rows of the chain, whose cards meet their fates."""
        hand = self.zones[IN_HAND]
        for own in self.in_order:
            if own.conduct.fate != "discarded":
                leaving = np.minimum((kept == own.row).sum(axis=0), hand[own.row])
                hand[own.row] -= leaving
                self.zones[ASIDE, own.row] += leaving * (own.conduct.fate == "set aside")
        self.zones[DISCARDS] += hand
        hand[:] = 0

    def look(
        self, count: int, fights: Ints, roll: Roll, among: Callable[[OwnCard], bool] | None = None
    ) -> None:
        """Settle which cards are on top, as deep as `count`. `among` keeps that to some of the cards."""
        self._deepen(count)
        unseen, each = self.zones[FACE_DOWN][:, fights], np.arange(len(fights))
        unseen[[0, *(own.row for own in self.own if among and not among(own))]] = 0
        for rows in self.top[:, fights]:
            unseen[rows, each] -= rows > 0
        for depth in range(count):
            if len(blank := np.flatnonzero((self.top[depth, fights] == 0) & unseen.any(axis=0))):
                rows = self._pick(unseen[:, blank], fights[blank], roll)
                self.top[depth, fights[blank]] = rows
                unseen[rows, blank] -= 1

    def sort_top(self, count: int, key: Callable[[Card], Any], reverse: bool, fights: Ints) -> None:
        ranked = sorted(self.own[1:], key=lambda own: key(own.card), reverse=reverse)
        ranks = np.argsort([*(own.row for own in ranked), 0])
        top = self.top[:count, fights]
        self.top[:count, fights] = np.take_along_axis(top, ranks[top].argsort(axis=0), axis=0)

    def lay_on_top(self, row: int, fights: Ints) -> None:
        """For a card that is face down already, and not among those known to be on top."""
        self._deepen(int(np.count_nonzero(self.top, axis=0).max()) + 1)
        self.top[1:, fights], self.top[0, fights] = self.top[:-1, fights], row

    def _deepen(self, depth: int) -> None:
        if depth > len(self.top):
            self.top = np.pad(self.top, ((0, depth - len(self.top)), (0, 0)))

    def receive(self, card: Card, to: str, fights: Ints) -> bool:
        """A full deck takes nothing, and nobody takes a second copy of a standing card."""
        row = self.row_of(card)
        fights = fights[self.zones[..., fights].sum(axis=(0, 1)) < limits.CARDS_IN_DECK]
        if card.standing:
            fights = fights[self.zones[STANDING, row, fights] == 0]
        elif to == "pile":
            self.refill(fights)
            self.top[:, fights] = 0
        elif to == "top":
            self.lay_on_top(row, fights)
        zone = DISCARDS if to == "discards" else FACE_DOWN
        self.zones[STANDING if card.standing else zone, row, fights] += 1
        return bool(len(fights))

    def take(
        self, choices: Iterable[tuple[Card, int]], most: int, fights: Ints, into: int | None = None
    ) -> list[Card]:
        left, spare, taken = np.full(len(fights), most), self.mainstays(fights) - 1, []
        for card, zone in choices:
            row = self.row_of(card)
            count = np.minimum(self.zones[zone, row, fights], left)
            if self._is_mainstay[row] and zone != ASIDE:
                count = np.minimum(count, spare)
                spare -= count
            self.zones[zone, row, fights] -= count
            if into is not None:
                self.zones[into, row, fights] += count
            left -= count
            taken += [card] * int(count.max())
            if not left.any():
                break
        self.prune_top(fights)
        return taken

    def prune_top(self, fights: Ints) -> None:
        """Drop from the known order the cards that are no longer face down."""
        left, top, each = self.zones[FACE_DOWN][:, fights], self.top[:, fights], np.arange(len(fights))
        for rows in top:
            left[rows, each] -= 1
            rows *= left[rows, each] >= 0
        self.top[:, fights] = np.take_along_axis(top, (top == 0).argsort(axis=0, kind="stable"), axis=0)
