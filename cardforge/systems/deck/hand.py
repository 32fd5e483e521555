"""What one combatant drew, in a batch of fights, as it was drawn."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import IS_STARTER
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.mechanics.table import Moment
from cardforge.systems.batch import Ints
from cardforge.systems.deck.order import Draw, minion_bonus
from cardforge.systems.deck.pile import OwnCard, Pile

# Cards on the table are an array `links[link, cell, fight]`. A link's cells are the card's row in its pile,
# how many cards the draw had turned up before it, and from DICE on, what each effect's dice came to.
ROW, TURNED, DICE = range(3)
# Totals stay within half of this, so a band, a total and a tie rank make one number that sorts as they do.
BAND, RANKS = 1 << 32, 4
_DRAWS = [Draw(0, marks) for marks in range(2 * IS_STARTER)]
BANDS = np.array([draw.band for draw in _DRAWS])
_TIE_RANKS = {in_party: np.array([draw.tie_rank(in_party) for draw in _DRAWS]) for in_party in (False, True)}


def no_links(fights: int) -> Ints:
    return np.zeros((0, DICE, fights), np.int64)


def gathered_links(parts: Sequence[tuple[Ints, Ints]], fights: int) -> Ints:
    """One array from pairs of some fights and their links. A later pair takes the place of an earlier one."""
    if len(parts) == 1:
        return parts[0][1]
    whole = np.zeros((*np.max([links.shape[:2] for _, links in parts], axis=0), fights), np.int64)
    for at, links in parts:
        whole[len(links) :, :, at] = 0
        whole[: len(links), : links.shape[1], at] = links
    return whole


def key_of(band: Ints, total: Ints, marks: Ints, in_party: bool) -> Any:
    """As `Draw.key`, in one positive number."""
    return (band * BAND + BAND // 2 + total) * RANKS + _TIE_RANKS[in_party][marks]


class Shown(NamedTuple):
    """An effect of a card that is face up in some fights. `link` is below 0 for a standing card."""

    own: OwnCard
    link: int
    at: int
    effect: Effect
    fights: Ints
    rolled: Ints


class Hand:
    """The kept `chain` and the `standing` cards, or for minions neither and their `roll`."""

    def __init__(
        self,
        who: Combatant,
        round_number: int,
        pile: Pile,
        chain: Ints,
        standing: Ints,
        roll: Ints | None = None,
    ) -> None:
        self.who, self.round, self.pile = who, round_number, pile
        self.chain, self.standing, self.roll = chain, standing, roll
        self.rows = chain[:, ROW]
        if roll is None:
            self.face = pile.values[self.rows].sum(axis=0)
            self.marks = np.bitwise_or.reduce(pile.marks[np.concatenate([self.rows, standing[:, ROW]])])
        else:
            self.face, self.marks = roll + minion_bonus(who), np.full(len(roll), IS_STARTER)
        self.shown = [*self._effects(chain, 0), *self._effects(standing, -len(standing))]
        self.drawn = self.face.copy()
        for each in self.shown:
            if each.link >= 0 and VERBS[each.effect.verb].is_in_drawn_total(each.effect):
                self.drawn[each.fights] += self.amount(each)
        self.is_given_up = np.zeros(len(self.face), bool)

    def _effects(self, links: Ints, first: int) -> Iterator[Shown]:
        for number, link in enumerate(links, first):
            fights = np.flatnonzero(self.pile.has_effects[link[ROW]])
            rows = link[ROW, fights]
            for row in np.flatnonzero(np.bincount(rows)):
                own, showing = self.pile.own[row], fights[rows == row]
                for at, effect in enumerate(own.conduct.effects):
                    if effect.is_due(self.round == 1):
                        rolled = link[DICE + at, showing] if DICE + at < len(link) else 0 * showing
                        yield Shown(own, number, at, effect, showing, rolled)

    def amount(self, shown: Shown) -> Any:
        cards = (self.rows[:, shown.fights] > 0).sum(axis=0)
        moment = Moment(self.who, self.round, cards, shown.rolled)
        return VERBS[shown.effect.verb].amount(shown.effect, moment) + 0 * cards

    @cached_property
    def speed(self) -> Any:
        return BANDS[self.marks] * BAND + self.drawn

    def key(self) -> Any:
        """Higher for the draw that would act earlier."""
        return key_of(BANDS[self.marks], self.drawn, self.marks, self.who.in_party)

    def has(self, fits: Callable[[Card], bool], fights: Ints) -> Any:
        fitting = np.array([own.row > 0 and fits(own.card) for own in self.pile.own])
        return fitting[self.rows[:, fights]].any(axis=0)

    def give_up(self, fights: Ints) -> None:
        self.is_given_up[fights] = True
