"""One combatant's cards in many fights at once: the twin of `pile`."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cardforge import limits
from cardforge.model.cards import Card, in_deck_order
from cardforge.model.mechanics.base import COMMANDS
from cardforge.model.mechanics.registry import conduct_of
from cardforge.systems.batch import Dice, Ints
from cardforge.systems.deck.batch_choices import Choices, Revealed
from cardforge.systems.deck.order import Draw

# The rows of a batch of draws. The first three are what it adds to each `who`.
WHOM = ("self", "allies", "foes")
TOTAL, MARKS, ON_STARTER = 0, 3, 4
RANKS = 4
# Wider than any total, so that a band outweighs it.
BAND = 1 << 36
_MARK_MIXES = [Draw(0, marks) for marks in range(COMMANDS * 2)]
BANDS = np.array([draw.band for draw in _MARK_MIXES])
TIE_RANKS = [
    np.array([[Draw(0, mix.marks, on).tie_rank(in_party) for on in (False, True)] for mix in _MARK_MIXES])
    for in_party in (False, True)
]


class Piles:
    """How many of each kind of card are face down and discarded, in every fight.

    After `draw`, `kept` has the cards that count, in the order of their revealing.
    """

    def __init__(self, cards: Sequence[Card], gifts: Sequence[Card], in_party: bool, dice: Dice) -> None:
        copies = Counter(cards)
        self.kinds = in_deck_order({**copies, **dict.fromkeys(gifts)})
        self._gifts = {card: self.kinds.index(card) for card in gifts}
        self.conducts = [conduct_of(card) for card in self.kinds]
        self._dice, self._in_party, fights = dice, in_party, len(dice.fights)
        self._face_down = np.array([[copies[card]] for card in self.kinds], np.int16).repeat(fights, axis=1)
        self._discards, self._hand = np.zeros((2, *self._face_down.shape), np.int16)
        self._size = np.full(fights, len(cards))
        self.kept: list[Revealed] = []
        self.will_reshuffle = np.zeros(fights, bool)
        self.cards_drawn, self.dice_rolled = np.zeros((2, fights), np.int64)
        self._draws = np.array([conduct.draws for conduct in self.conducts])
        self._keeps_best = np.array([conduct.keeps_best for conduct in self.conducts])
        self._mainstays = np.array([conduct.is_mainstay for conduct in self.conducts])
        self._fates = np.array([conduct.fate for conduct in self.conducts])
        self._with_dice = np.array([any(add.sides for add in conduct.adds) for conduct in self.conducts])

    def draw(self, first_round: bool, always_reshuffle: bool) -> Ints:
        """Let go of the last draw, and make the next. Returns its rows."""
        leaves, is_gone = self._fates != "discarded", self._fates == "gone"
        for fights, kinds in self.kept if leaves.any() else ():
            leaving = leaves[kinds]
            self._hand[kinds[leaving], fights[leaving]] -= 1
            self._size[fights] -= is_gone[kinds]
        self._discards += self._hand
        self._hand[:] = self.cards_drawn[:] = self.dice_rolled[:] = 0
        self._shuffle(slice(None) if always_reshuffle else np.flatnonzero(self.will_reshuffle))
        self.will_reshuffle[:] = False
        self._first_round = first_round
        self._faces = np.array([self._face(at) for at in range(len(self.kinds))]).T.copy()
        rows, self.kept = self._chains()
        return rows

    def _face(self, kind: int) -> list[int]:
        conduct = self.conducts[kind]
        flat = [add for add in conduct.adds if not add.sides and add.is_due(self._first_round)]
        own, *others = (sum(add.number for add in flat if add.who == who) for who in WHOM)
        return [own + self.kinds[kind].value, *others, conduct.marks, conduct.is_starter]

    def _chains(self) -> tuple[Ints, list[Revealed]]:
        """One whole draw in every fight. Each step reveals a card in all the fights that still need one."""
        going = self._dice.fights
        rows, kinds = self._reveal(going)
        choices = Choices(rows, self._key) if self._draws.max() > 1 else None
        revealed = []
        while True:
            revealed.append((going, kinds))
            draws = self._draws[kinds]
            ended, going = going[draws == 0], going[draws > 0]
            if choices:
                kinds = kinds[draws > 0]
                choices.begin(going, self._draws[kinds], self._keeps_best[kinds], len(revealed))
                going = np.concatenate([going, *choices.judge(ended, self._can_end_a_draw, len(revealed))])
            if not len(going):
                return rows, choices.kept(revealed) if choices else revealed
            more, kinds = self._reveal(going)
            _extend(rows, going, more)

    def _can_end_a_draw(self, fights: Ints) -> NDArray[np.bool_]:
        left = self._face_down.take(fights, axis=1) | self._discards.take(fights, axis=1)
        return np.asarray(left[self._draws == 0].any(axis=0))

    def _key(self, rows: Ints) -> Ints:
        rank = TIE_RANKS[self._in_party][rows[MARKS], rows[ON_STARTER]]
        key: Ints = (BANDS[rows[MARKS]] * BAND + rows[TOTAL]) * RANKS + rank
        return key

    def _shuffle(self, fights: Ints | slice) -> None:
        self._face_down[:, fights] += self._discards[:, fights]
        self._discards[:, fights] = 0

    def _reveal(self, fights: Ints) -> tuple[Ints, Ints]:
        counted = self._face_down.take(fights, axis=1)
        if (empty := ~counted.any(axis=0)).any():
            self._shuffle(fights[empty])
            counted = self._face_down.take(fights, axis=1)
        # Row by row, because NumPy's own running sum is slow across the first axis of a wide array.
        if len(fights) > len(counted) * 10:
            for row in range(1, len(counted)):
                counted[row] += counted[row - 1]
        else:
            counted = counted.cumsum(axis=0, dtype=np.int16)
        roll = self._dice.roll(counted[-1].astype(np.int64), fights).astype(np.int16)
        kinds: Ints = (counted < roll).sum(axis=0, dtype=np.int16).astype(np.int64)
        cells = kinds * len(self._size) + fights
        self._face_down.ravel()[cells] -= 1
        self._hand.ravel()[cells] += 1
        self.cards_drawn[fights] += 1
        rows = self._faces.take(kinds, axis=1)
        rolling = np.flatnonzero(self._with_dice[kinds])
        for kind in np.flatnonzero(np.bincount(kinds[rolling])).tolist():
            showing = rolling[kinds[rolling] == kind]
            self._roll(kind, fights[showing], rows, showing)
        return rows, kinds

    def _roll(self, kind: int, fights: Ints, rows: Ints, columns: Ints) -> None:
        for add in self.conducts[kind].adds:
            for _ in range(abs(add.number) if add.sides else 0):
                face = self._dice.roll(add.sides, fights)
                self.dice_rolled[fights] += 1
                if add.is_due(self._first_round):
                    rows[WHOM.index(add.who), columns] += face if add.number > 0 else -face

    def receive(self, card: Card, fights: Ints) -> None:
        fights = fights[self._size[fights] < limits.CARDS_IN_DECK]
        self._discards[self._gifts[card], fights] += 1
        self._size[fights] += 1

    def cure(self, counts: Ints) -> None:
        """Take that many conditions in each fight."""
        fights = np.flatnonzero(counts)
        wanted, places = counts[fights], (self._face_down, self._discards)
        mainstays = sum(place[self._mainstays][:, fights].sum(axis=0) for place in (*places, self._hand))
        ailments = [(card.value, at) for at, card in enumerate(self.kinds) if card.type == "condition"]
        for _, where, kind in sorted((value, where, at) for value, at in ailments for where in (0, 1)):
            taken = np.minimum(wanted, places[where][kind, fights])
            if self._mainstays[kind]:
                taken = np.minimum(taken, mainstays - 1)
                mainstays = mainstays - taken
            places[where][kind, fights] -= taken.astype(np.int16)
            self._size[fights] -= taken
            wanted = wanted - taken


def _extend(rows: Ints, columns: Ints, more: Ints) -> None:
    rows[:MARKS, columns] += more[:MARKS]
    rows[MARKS, columns] |= more[MARKS]
    rows[ON_STARTER, columns] = more[ON_STARTER]
