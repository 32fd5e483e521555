"""The game master's moves on turns and decks: ending a turn, holding, conditions, and the top of a pile."""

from collections.abc import Iterable, Iterator

import numpy as np

from cardforge import limits
from cardforge.model.cards import Card, card_list
from cardforge.model.mechanics.on_piles import Peek
from cardforge.model.mechanics.registry import conduct_of
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN, IN_HAND, STANDING
from cardforge.model.wording import effect_words
from cardforge.problems import Message, counted, listed, refusal
from cardforge.systems.deck.order import HOLDING_RULE, gifts_within_reach
from cardforge.systems.deck.play.fight import Moves
from cardforge.systems.deck.play.narration import cards_in, kept_cards, known_top
from cardforge.systems.deck.seat import Seat
from cardforge.systems.fight import Choice, move
from cardforge.systems.move_text import MoveText, illegal

_USUAL_PEEK, _DEEPEST_PEEK = 3, 20


def names_of(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.name for card in cards))


def by_what_is_typed(cards: list[Card]) -> dict[str, Card]:
    """Cards by name, by title, and by number where that is a starter's or only one card's."""
    known = {card.name: card for card in cards}
    known |= {card.title: card for card in cards if card.title and card.title not in known}
    numbers = [card.value for card in dict.fromkeys(cards)]
    alone = {str(card.value): card for card in cards if numbers.count(card.value) == 1}
    return alone | known | {str(card.value): card for card in cards if card.type == "starter"}


class DeckMoves(Moves):
    def choices(self) -> Iterator[Choice]:
        for name, seat in self.seats.items():
            if seat.who.is_minion:
                continue
            if self.places[name].will_hold:
                yield Choice(f"release {name}", "Draw after all", name)
            elif self.fight.may_hold(name):
                yield Choice(f"hold {name}", "Hold", name)
            if seat.pile.zones.sum() < limits.CARDS_IN_DECK:
                yield Choice(f"add {name}:", "Add a condition or standing card", name, "condition")
            if liftable := names_of(card for card in _liftable(seat) if self._may_lose(seat, card)):
                yield Choice(
                    f"lift {name}:", "Lift a condition or standing card", name, "condition", liftable
                )
            if seat.pile.zones[DISCARDS].any():
                yield Choice(f"shuffle {name}", "Shuffle", name)
            if seat.pile.zones[FACE_DOWN].any() and not seat.real_cards:
                yield Choice(f"peek {name}", "Peek", name)
            if cards := names_of(cards_in(seat.pile, FACE_DOWN, DISCARDS)):
                yield Choice(f"top {name}:", "Lay a card on top", name, "card", cards)
        yield from self._sorting_choices()

    def _sorting_choices(self) -> Iterator[Choice]:
        for use in self.fight.effects.uses:
            seat = self.seats.get(use.target.who.name)
            is_peek = use.effect.verb == Peek.name
            if is_peek and seat and not seat.real_cards and (known := known_top(seat.pile)):
                top, looker = tuple(card.name for card in known[: use.effect.number]), use.owner.who.name
                text = f"{effect_words(use.effect)} For now: {listed(top, 'then')}."
                yield Choice(f"top {seat.name}:", "Reorder", looker, "order", top, use.card.name, text)

    @move("done [WHO [ACTIONS-LEFT]]", "End the turn of whoever is up.")
    def _end_turn(self, words: MoveText) -> None:
        name = self.fight.named(words) if words else None
        left = words.number("the actions left", 0, 99) if words else None
        words.end()
        ending = [name] if name else self.fight.up()
        self.fight.finish(name)
        if name and left is not None:
            said = self.places[name].actions_left
            self.places[name].actions_left = left if said is None else min(left, said)
        for holder in (other for other in ending if self.places[other].will_hold):
            if self.fight.may_hold(holder):
                self._remind_of_holding(holder)
            else:
                self.places[holder].will_hold = False
                self.log.append(f"{holder} cannot hold after all, and will draw next round. {HOLDING_RULE}")

    def _remind_of_holding(self, name: str) -> None:
        if self.fight.has_acted(name) and self.places[name].actions_left is None:
            self.log.append(f"{name} has had a turn. {HOLDING_RULE}")

    @move("hold WHO", "Keep this round's cards for the next round.")
    def _hold(self, words: MoveText) -> None:
        seat = self._deck_owner(words)
        words.end()
        self.fight.require_begun()
        if not seat.is_in:
            raise illegal(f"{seat.name} has no cards showing.", "Enter their draw first.")
        if not self.fight.may_hold(seat.name):
            raise illegal(f"{seat.name} has acted, and has too few actions left to hold.", HOLDING_RULE)
        self.places[seat.name].will_hold = True
        self.log.append(f"{seat.name} will keep {card_list(kept_cards(seat))} next round.")
        self._remind_of_holding(seat.name)

    @move("release WHO", "Draw next round after all.")
    def _release(self, words: MoveText) -> None:
        name = self.fight.named_alone(words)
        if not self.places[name].will_hold:
            raise illegal(f"{name} has not chosen to hold.", "A hold lasts one round, then ends by itself.")
        self.places[name].will_hold = False
        self.log.append(f"{name} will draw next round.")

    @move("add WHO CONDITION", "Shuffle a condition into a pile, or lay down a standing card.")
    def _add(self, words: MoveText) -> None:
        seat = self._deck_owner(words)
        card = words.card("condition", Message("See them all with: cardforge library", ""))
        words.end()
        self._require_room(seat, card)
        if card.standing and card in cards_in(seat.pile, STANDING):
            self.log.append(f"{seat.name} has {card.name} already, and a second copy is not taken.")
            return
        self._drop_open_chain(seat)
        if card.standing:
            news = f"{card.name} lies beside {seat.name}'s deck, {card.stay}. It acts from the next draw."
            self.fight.tell_of_deck(seat, news, f"Lay {card.name} face up beside your deck.")
        else:
            self._note_shuffle(seat, with_discards=not seat.pile.zones[FACE_DOWN].any())
            news = f"{card.name} is shuffled into {seat.name}'s pile, {card.stay}."
            self.fight.tell_of_deck(seat, news, f"Shuffle {card.name} into your pile.")
        seat.pile.receive(card, "pile", self.table.fights)

    def _require_room(self, seat: Seat, card: Card) -> None:
        if card.type != "condition" and not card.standing:
            hint = Message(
                "Only conditions and standing cards join in mid-fight. Record others with: "
                "cardforge level-up",
                "Only conditions and standing cards join in mid-fight. Record others with Level up.",
            )
            raise illegal(f"{card.name} is not a condition.", hint)
        limits.enforce(int(seat.pile.zones.sum()) + 1, limits.CARDS_IN_DECK, "cards in one deck")
        gifts_within_reach(self.table.rules, [card])

    def _drop_open_chain(self, seat: Seat) -> None:
        if seat.is_in:
            self.places[seat.name].cards = []

    def _note_shuffle(self, seat: Seat, *, with_discards: bool) -> None:
        place = self.places[seat.name]
        place.top, place.reshuffled = None, None if with_discards else place.reshuffled
        self.fight.effects.shuffled(seat)

    def _may_lose(self, seat: Seat, card: Card) -> bool:
        return not conduct_of(card).is_mainstay or bool(seat.pile.mainstays(self.table.fights)[0] > 1)

    @move("lift WHO CONDITION", "Take a condition or a standing card out of a deck.")
    def _lift(self, words: MoveText) -> None:
        seat = self._deck_owner(words)
        if not (cards := {card.name: card for card in _liftable(seat)}):
            raise refusal("not-in-deck", f"{seat.name}'s deck holds no conditions.")
        card = words.one_of(cards, "condition")
        words.end()
        if not self._may_lose(seat, card):
            rule = "A deck needs a lasting card that ends a draw."
            raise illegal(f"Without {card.name}, {seat.name} could never finish a draw.", rule)
        self._drop_open_chain(seat)
        anywhere = [(card, zone) for zone in (STANDING, FACE_DOWN, DISCARDS, ASIDE, IN_HAND)]
        seat.pile.take(anywhere, 1, self.table.fights)
        news = f"Take {card.name} out of {seat.name}'s deck."
        self.fight.tell_of_deck(seat, news, f"Take {card.name} out of your deck.")

    @move("shuffle WHO", "Shuffle the discards back into the pile.")
    def _shuffle(self, words: MoveText) -> None:
        seat = self._deck_owner(words)
        words.end()
        news = f"{seat.name} shuffles {counted(int(seat.pile.zones[DISCARDS].sum()), 'discard')} back in."
        self.fight.tell_of_deck(seat, news, "Shuffle your discards back in.")
        seat.pile.shuffle(self.table.fights)
        self._note_shuffle(seat, with_discards=True)

    @move("peek WHO [NUMBER]", "Look at the top of a pile.")
    def _peek(self, words: MoveText) -> None:
        seat = self._deck_owner(words)
        count = words.number("how many cards", 1, _DEEPEST_PEEK) if words else _USUAL_PEEK
        words.end()
        self.table.look(seat, count, self.table.fights)
        top = listed((card.name for card in known_top(seat.pile)[:count]), "then")
        news = f"On top of {seat.name}'s pile: {top}." if top else f"{seat.name}'s pile is empty."
        self.fight.tell_of_deck(seat, news, f"Show the top {counted(count, 'card')} of your pile.")

    @move("top WHO CARD[, CARD]", "Lay cards on top of a pile, the first uppermost.")
    def _top(self, words: MoveText) -> None:
        seat, everywhere = self._deck_owner(words), self.table.fights
        pile, known = seat.pile.copy(), by_what_is_typed(cards_in(seat.pile))
        advice = f"Name a card in {seat.name}'s pile or discards, or a condition."
        named = words.several(
            lambda: words.attempt(lambda: words.one_of(known, "card")) or words.card("card", advice)
        )
        for card in named:
            row = pile.row_of(card)
            # The uppermost copy is the one that moves.
            pile.top[np.flatnonzero(pile.top[:, 0] == row)[:1]] = 0
            if zones := [zone for zone in (FACE_DOWN, DISCARDS) if pile.zones[zone, row, 0]]:
                pile.zones[zones[0], row] -= 1
            elif card.standing or card.type != "condition":
                raise illegal(f"{card.name} is not in {seat.name}'s pile or discards.", advice)
            else:
                self._require_room(seat, card)
        pile.prune_top(everywhere)
        for card in reversed(named):
            pile.receive(card, "top", everywhere)
        seat.pile = seat.hand.pile = pile
        laid = listed((card.name for card in named), "then")
        news = f"On top of {seat.name}'s pile: {laid}."
        self.fight.tell_of_deck(seat, news, f"Lay {laid} on top of your pile.")


def _liftable(seat: Seat) -> list[Card]:
    return [card for card in cards_in(seat.pile) if card.type == "condition" or card.standing]
