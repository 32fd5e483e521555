"""One combatant's cards during a fight."""

from collections.abc import Sequence

from cardforge.model.cards import Card, in_deck_order
from cardforge.systems.chance import Chance


class DrawPile:
    """Every card is in `face_down`, `hand` or `discards`.

    The face-down cards are kept sorted and drawn at random. That is the same as shuffling them, and it
    leaves no hidden order for a card from the real table to contradict.
    """

    def __init__(self, cards: Sequence[Card]) -> None:
        self.face_down = list(in_deck_order(cards))
        self.hand: list[Card] = []
        self.discards: list[Card] = []
        # The chain that counts this round, which stands even if one of its conditions is lifted.
        self.revealed: list[Card] = []
        self._shuffled_in_this_draw: list[Card] = []

    @property
    def cards(self) -> list[Card]:
        return [*self.face_down, *self.hand, *self.discards]

    @property
    def reshuffled(self) -> bool:
        return bool(self._shuffled_in_this_draw)

    def let_go(self) -> list[Card]:
        """Discard the hand. Returns the conditions that leave the deck instead."""
        gone = [card for card in self.hand if card.leaves_when_drawn]
        self.discards += [card for card in self.hand if not card.leaves_when_drawn]
        self.hand, self.revealed, self._shuffled_in_this_draw = [], [], []
        return gone

    def shuffle(self) -> None:
        self.face_down = list(in_deck_order([*self.face_down, *self.discards]))
        self.discards, self._shuffled_in_this_draw = [], []

    def draw(self, chance: Chance) -> None:
        """Reveal cards until one is not a Boost."""
        while not self.revealed or self.revealed[-1].is_boost:
            drawable = self.drawable()
            self.reveal(drawable[chance.roll(len(drawable)) - 1])

    def drawable(self) -> Sequence[Card]:
        return self.face_down or in_deck_order(self.discards)

    def reveal(self, card: Card) -> None:
        if not self.face_down:
            discards = self.discards
            self.shuffle()
            self._shuffled_in_this_draw = discards
        self.face_down.remove(card)
        self.hand.append(card)
        self.revealed.append(card)

    def before_this_draw(self) -> "DrawPile":
        """A copy with the draw taken back, and any reshuffle that it caused."""
        pile = DrawPile([*self.face_down, *self.hand])
        pile.discards = list(self.discards)
        for card in self._shuffled_in_this_draw:
            if card in pile.face_down:
                pile.face_down.remove(card)
                pile.discards.append(card)
        return pile

    def add(self, card: Card) -> None:
        if not self.face_down:
            self.shuffle()
        self.face_down = list(in_deck_order([*self.face_down, card]))

    def remove(self, card: Card) -> None:
        next(place for place in (self.face_down, self.discards, self.hand) if card in place).remove(card)
