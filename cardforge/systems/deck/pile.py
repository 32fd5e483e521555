"""One combatant's cards during a fight, and how a draw is made from them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from cardforge import limits
from cardforge.model.cards import Card, in_deck_order
from cardforge.model.decks import is_drawable
from cardforge.model.effects import Effect
from cardforge.model.mechanics.add import amount_of
from cardforge.model.mechanics.registry import conduct_of, is_offered
from cardforge.systems.deck.order import Draw


@dataclass(eq=False, slots=True)
class Shown:
    """A card face up. By each effect's index: what its dice came to, and whether its offer was taken."""

    card: Card
    rolls: dict[int, int] = field(default_factory=dict)
    taken: set[int] = field(default_factory=set)


def draw_key(chain: Sequence[Shown], in_party: bool, first_round: bool) -> tuple[int, ...]:
    """How early a chain would act, with its owner's own automatic adds."""
    added = sum(
        amount_of(effect, shown.rolls.get(index, 0))
        for shown in chain
        for index, effect in enumerate(shown.card.all_effects)
        if effect in conduct_of(shown.card).adds and effect.who == "self" and effect.is_due(first_round)
    )
    return Draw.of([shown.card for shown in chain], added).key(in_party)


class DrawPile:
    """Every card is in `face_down`, `hand`, `discards` or `aside`.

    The face-down cards are kept sorted and drawn at random. That is the same as shuffling them, and it
    leaves no hidden order for a card from the real table to contradict.
    """

    def __init__(self, cards: Iterable[Card]) -> None:
        self.face_down = list(in_deck_order(cards))
        self.hand: list[Card] = []
        self.discards: list[Card] = []
        self.aside: list[Card] = []
        # All that this draw turned up, and the chain that counts. They stand even if a condition is lifted.
        self.turned_up: list[Shown] = []
        self.kept: list[Shown] = []
        self._shuffled_in_this_draw: list[Card] = []
        # What effects have done this round, which a card from the real table may yet undo.
        self.cure_first: list[Card] = []
        self.will_reshuffle = False
        self._received: list[Card] = []
        self._surrendered: list[tuple[Card, bool]] = []
        self.must_reshuffle = False

    @property
    def cards(self) -> list[Card]:
        return [*self.face_down, *self.hand, *self.discards, *self.aside]

    @property
    def revealed(self) -> list[Card]:
        return [shown.card for shown in self.kept]

    @property
    def passed(self) -> list[Card]:
        return [shown.card for shown in self.turned_up if shown not in self.kept]

    @property
    def reshuffled(self) -> bool:
        return bool(self._shuffled_in_this_draw)

    def bound_for(self, fate: str) -> list[Card]:
        """The cards in hand that will meet this fate, rather than be discarded."""
        leaving = [card for card in self.revealed if conduct_of(card).fate == fate]
        return list((Counter(leaving) & Counter(self.hand)).elements()) if leaving else []

    def let_go(self) -> None:
        aside = self.bound_for("set aside")
        for card in (*aside, *self.bound_for("gone")):
            self.hand.remove(card)
        self.aside += aside
        self.discards += self.hand
        self.hand, self.turned_up, self.kept, self._shuffled_in_this_draw = [], [], [], []

    def shuffle(self) -> None:
        self.face_down = list(in_deck_order([*self.face_down, *self.discards]))
        self.discards, self._shuffled_in_this_draw = [], []

    def draw(
        self,
        pick: Callable[[Sequence[Card]], Card],
        roll: Callable[[Effect], int],
        key: Callable[[Sequence[Shown]], tuple[int, ...]],
    ) -> None:
        """Reveal cards until one ends the draw. `key` tells which of several further draws is the best."""

        def go_on(chain: list[Shown], depth: int) -> list[Shown]:
            while True:
                card = pick(self.drawable())
                effects = enumerate(card.all_effects)
                rolls = {
                    at: roll(effect) for at, effect in effects if effect.sides and not is_offered(effect)
                }
                self.reveal(card)
                self.turned_up.append(Shown(card, rolls))
                chain, conduct = [*chain, self.turned_up[-1]], conduct_of(card)
                if not conduct.draws:
                    return chain
                if conduct.draws > 1 and depth < limits.NESTED_DRAWS:
                    tries = [go_on(chain, depth + 1) for _ in range(conduct.draws) if self._can_end_a_draw()]
                    return (max if conduct.keeps_best else min)(tries, key=key)

        self.kept = go_on([], 0)

    def _can_end_a_draw(self) -> bool:
        return any(not conduct_of(card).draws for card in (*self.face_down, *self.discards))

    def drawable(self) -> Sequence[Card]:
        return self.face_down or in_deck_order(self.discards)

    def reveal(self, card: Card) -> None:
        if not self.face_down:
            discards = self.discards
            self.shuffle()
            self._shuffled_in_this_draw = discards
        self.face_down.remove(card)
        self.hand.append(card)

    def before_this_draw(self) -> "DrawPile":
        """A copy with the draw taken back, and any reshuffle that it caused, and this round's effects."""
        pile = DrawPile([*self.face_down, *self.hand])
        pile.discards, pile.aside, pile.cure_first = list(self.discards), list(self.aside), self.cure_first
        pile._received, pile._surrendered = self._received, self._surrendered
        pile.undo_effects()
        for card in self._shuffled_in_this_draw:
            if card in pile.face_down:
                pile.face_down.remove(card)
                pile.discards.append(card)
        return pile

    def add(self, card: Card) -> None:
        if not self.face_down:
            self.shuffle()
        self.face_down = list(in_deck_order([*self.face_down, card]))

    def may_lose(self, card: Card) -> bool:
        rest = self.cards
        rest.remove(card)
        return is_drawable(rest)

    def remove(self, card: Card) -> None:
        places = (self.face_down, self.discards, self.aside, self.hand)
        next(place for place in places if card in place).remove(card)

    def receive(self, card: Card) -> bool:
        if has_room := len(self.cards) < limits.CARDS_IN_DECK:
            self.discards.append(card)
            self._received.append(card)
        return has_room

    def surrender(self, card: Card) -> bool:
        if may := self.may_lose(card):
            self._surrendered.append((card, card in self.face_down))
            self.remove(card)
        return may

    def curable(self) -> list[Card]:
        """The conditions that a cure could take this round, or has taken."""
        cards = [*self.face_down, *self.discards, *(card for card, _ in self._surrendered)]
        return [card for card in in_deck_order(cards) if card.type == "condition"]

    def undo_effects(self) -> None:
        for card, was_face_down in self._surrendered:
            (self.face_down if was_face_down else self.discards).append(card)
        self.face_down = list(in_deck_order(self.face_down))
        for card in self._received:
            place = self.discards if card in self.discards else self.face_down
            # The deck may have come to depend on the gift, if its other mainstay was lifted since.
            if card in place and self.may_lose(card):
                place.remove(card)
        self._received, self._surrendered, self.will_reshuffle = [], [], False

    def close_round(self) -> None:
        """What effects have done now stands."""
        self.must_reshuffle |= self.will_reshuffle
        self._received, self._surrendered, self.cure_first, self.will_reshuffle = [], [], [], False
