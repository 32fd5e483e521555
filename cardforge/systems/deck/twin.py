"""The twin of the deck system, with every pile's real state."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cardforge.model.cards import in_deck_order
from cardforge.model.characters import Combatant
from cardforge.systems.batch import NO_TURN, Dice, Ints, Round, acts_in_order
from cardforge.systems.deck import order
from cardforge.systems.deck.order import Draw
from cardforge.systems.deck.system import DeckSystem

_FACE_DOWN, _IN_HAND, _DISCARDED, _GONE = range(4)
_RANKS = 4
# Wider than any total, so that a band outweighs it.
_BAND = 1 << 22
_MARK_MIXES = [Draw(0, marks) for marks in range(order.SHOWS_COMMAND * 2)]
_BANDS = np.array([draw.band for draw in _MARK_MIXES])
_TIE_RANKS = [
    np.array([[Draw(0, mix.marks, on).tie_rank(in_party) for on in (False, True)] for mix in _MARK_MIXES])
    for in_party in (False, True)
]


class _Drawn(NamedTuple):
    """`lower[k]` is how much lower the kth extra turn comes, or 0 if there is none."""

    total: Ints
    marks: Ints
    on_starter: Ints
    cards: Ints
    lower: Ints


class _Piles:
    """Where each of one combatant's cards is, in every fight."""

    def __init__(self, who: Combatant, fights: int) -> None:
        cards = in_deck_order(order.cards_of(who))
        self._places = np.full((len(cards), fights), _FACE_DOWN, np.int8)
        self._after_use = np.array([[_GONE if c.leaves_when_drawn else _DISCARDED] for c in cards], np.int8)
        self._facts = np.array(
            [(c.value, order.marks_of(c), c.type == "starter", c.is_boost, c.extra_turn) for c in cards]
        ).T.copy()
        extras = [card for card in cards if card.extra_turn]
        self._most_extras = sum(card.is_boost for card in extras) + any(not card.is_boost for card in extras)

    def draw(self, dice: Dice, reshuffle: bool) -> _Drawn:
        self._places = np.where(self._places == _IN_HAND, self._after_use, self._places)
        if reshuffle:
            self._places[self._places == _DISCARDED] = _FACE_DOWN
        total, marks, on_starter, cards, extras = np.zeros((5, len(dice.fights)), np.int64)
        lower = np.zeros((self._most_extras, len(dice.fights)), np.int64)
        fights = dice.fights
        while len(fights):
            value, shows, is_starter, is_boost, extra_turn = self._facts[:, self._reveal(dice, fights)]
            total[fights] += value
            marks[fights] |= shows
            on_starter[fights] = is_starter
            cards[fights] += 1
            again = fights[extra_turn > 0]
            lower[extras[again], again] = extra_turn[extra_turn > 0]
            extras[again] += 1
            fights = fights[is_boost > 0]
        return _Drawn(total, marks, on_starter, cards, lower[: extras.max()])

    def _reveal(self, dice: Dice, fights: Ints) -> Ints:
        places = self._places.take(fights, axis=1)
        empty = ~(places == _FACE_DOWN).any(axis=0)
        if empty.any():
            places[(places == _DISCARDED) & empty] = _FACE_DOWN
            self._places[:, fights] = places
        counted = (places == _FACE_DOWN).astype(np.int16)
        # Row by row, because NumPy's own running sum is slow across the first axis.
        for row in range(1, len(counted)):
            counted[row] += counted[row - 1]
        roll = dice.roll(counted[-1].astype(np.int64), fights).astype(np.int16)
        chosen: Ints = (counted < roll).sum(axis=0)
        self._places[chosen, fights] = _IN_HAND
        return chosen


def rounds(system: DeckSystem, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    piles = [None if who.is_minion else _Piles(who, len(dice.fights)) for who in combatants]
    while True:
        drawn = [
            pile.draw(dice, system.reshuffle_every_round) if pile else _minion_roll(who, dice)
            for who, pile in zip(combatants, piles, strict=True)
        ]
        owners = [seat for seat, draw in enumerate(drawn) for _ in range(1 + len(draw.lower))]
        firsts = [owners.index(seat) for seat in range(len(combatants))]
        keys = np.concatenate([_keys(who, draw) for who, draw in zip(combatants, drawn, strict=True)])
        commands = np.zeros(keys.shape, bool)
        commands[firsts] = [draw.marks & order.SHOWS_COMMAND for draw in drawn]
        levels, listing = _settle([combatants[seat] for seat in owners], keys, commands)
        turns = np.array([1 + (draw.lower > 0).sum(axis=0) for draw in drawn])
        effort = {"dice": piles.count(None), "cards": np.sum([draw.cards for draw in drawn], axis=0)}
        yield Round(levels[firsts], acts_in_order(listing, owners), turns, effort)


def _minion_roll(who: Combatant, dice: Dice) -> _Drawn:
    total = dice.roll(order.MINION_DIE) + order.minion_bonus(who)
    nothing = np.zeros_like(total)
    return _Drawn(total, nothing, nothing + 1, nothing, np.zeros((0, len(total)), np.int64))


def _keys(who: Combatant, drawn: _Drawn) -> Ints:
    """The key of the first turn, then those of the extra turns."""
    band, rank = _BANDS[drawn.marks], _TIE_RANKS[who.in_party][drawn.marks, drawn.on_starter]
    first = (band * _BAND + drawn.total) * _RANKS + rank
    later = (np.minimum(band, order.ORDINARY) * _BAND + drawn.total - drawn.lower) * _RANKS + rank
    return np.vstack([first, np.where(drawn.lower > 0, later, NO_TURN)])


def _settle(owners: Sequence[Combatant], keys: Ints, commands: np.ndarray) -> tuple[Ints, Ints]:
    """Each turn's level, which is equal in a tie, and a key that also lists the turns within a tie."""
    sides = np.array([who.side for who in owners])
    minions = np.array([[who.is_minion] for who in owners])
    led = np.zeros(keys.shape, bool)
    for side in set(sides):
        led[sides == side] = commands[sides == side].any(axis=0)
    led &= minions
    keys = np.where(led, NO_TURN, keys)
    levels = keys.copy()
    for turn, who in enumerate(owners):
        # The lower of a side's two ranks joins the higher, unless an opponent shares or parts them.
        gap = keys[sides != who.side] - keys[turn]
        is_lower_rank = (keys[turn] > NO_TURN) & (keys[turn] % _RANKS < order.ON_ADDED_CARD)
        levels[turn] += 2 * (is_lower_rank & ~((gap >= 0) & (gap <= 2)).any(axis=0))
    levels *= 2
    for turn in np.flatnonzero(led.any(axis=1)).tolist():
        allies = sides == sides[turn]
        leader = np.where(commands[allies], levels[allies], NO_TURN).max(axis=0)
        levels[turn] = np.where(led[turn], leader - 1, levels[turn])
    return levels, (levels * 2 - commands) * _RANKS + keys % _RANKS
