"""A fight with decks as a game master runs it: the interpreter's batch of one, round by round."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from cardforge.model.cards import Card, card_list
from cardforge.model.characters import Combatant
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import COMMANDS, Stage
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.mechanics.table import DISCARDS, FACE_DOWN, IN_HAND, STANDING, Use
from cardforge.model.numbers import plus
from cardforge.model.rules import Rules
from cardforge.problems import Message, listed
from cardforge.systems.batch import Ints
from cardforge.systems.chance import Chance
from cardforge.systems.deck.dealer import Dealer
from cardforge.systems.deck.luck import OneFight
from cardforge.systems.deck.order import cards_of, gifts_within_reach, minion_bonus
from cardforge.systems.deck.pile import Pile
from cardforge.systems.deck.play.arrangement import Arrangement
from cardforge.systems.deck.play.effects import RoundEffects
from cardforge.systems.deck.play.lasting import lasting_changes
from cardforge.systems.deck.play.narration import bound_for, cards_in, carried_to, entered_of, pile_facts
from cardforge.systems.deck.play.offers import Offers, applied_words
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import Table, in_verb_order, of_stage
from cardforge.systems.fight import Choice, Lasting, MoveVerb, Turn, moves_of
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.ordered import OrderedFight

ACTIONS_TO_HOLD = 3


class Moves(ABC):
    """Some of the game master's moves, with the parts of the fight that last from round to round."""

    def __init__(self, fight: "CardFight") -> None:
        self.fight, self.table, self.log = fight, fight.table, fight.log
        self.seats, self.places = fight.seats, fight.places

    @abstractmethod
    def choices(self) -> Iterator[Choice]: ...

    def _seat_named(self, words: MoveText) -> Seat:
        return self.seats[self.fight.named(words)]

    def _deck_owner(self, words: MoveText) -> Seat:
        if (seat := self._seat_named(words)).who.is_minion:
            rule = "Minions have no deck: they roll a die + Agility."
            raise illegal(f"{seat.name} is a minion group.", rule)
        return seat


@dataclass
class Place:
    """What the table has said of one seat this round, and what it takes to make its draw again."""

    # The cards and dice entered of a draw that is not whole yet, and the effect whose dice are wanted next.
    cards: list[Card] = field(default_factory=list)
    rolls: list[int] = field(default_factory=list)
    wants: Effect | None = None
    redraws: bool = False
    stays_empty: bool = False
    will_hold: bool = False
    actions_left: int | None = None
    # The pile's known order before the draw, and the discards that the draw shuffled back in.
    top: Ints | None = None
    reshuffled: Ints | None = None


class CardFight(OrderedFight):
    def __init__(
        self, rules: Rules, combatants: Iterable[Combatant], chance: Chance, moves: Sequence[type[Moves]]
    ) -> None:
        super().__init__((), chance)
        self.table = Table(rules, OneFight(chance))
        self.seats, self.offers = self.table.seats, Offers(self.table, self.done)
        self.places: dict[str, Place] = {}
        # "party" or "all", if newcomers among those hold real cards too.
        self.real_group = ""
        # What each holder of real cards has been told to do this round.
        self._instructions: list[tuple[str, str]] = []
        self._departed: list[Seat] = []
        self._moves = [make(self) for make in moves]
        self._clear_table()
        for who in combatants:
            self._admit(who)

    def _clear_table(self) -> None:
        self.effects = RoundEffects(self.table, self.log)
        self.arrangement = Arrangement(self.table, self.done, self.log)

    def _admit(self, who: Combatant) -> None:
        gifts_within_reach(self.table.rules, () if who.is_minion else cards_of(who))
        super()._admit(who)

    def _enter(self, who: Combatant) -> None:
        seat, self.places[who.name] = self._seat_again(who) or self.table.seat(who), Place()
        seat.real_cards |= self.real_group == "all" or (self.real_group == "party" and who.in_party)
        if not self.round:
            return
        self._begin_draw(seat)
        if self.table.automatic_uses(seat, "totals", "piles"):
            self.arrangement.fix_the_past()
        self.effects.admit(seat)

    def _seat_again(self, who: Combatant) -> Seat | None:
        """One who comes back has their cards as they left them."""
        for seat in self._departed if self.table.settings.remembers_leavers else ():
            if (seat.name, seat.who.character.name) == (who.name, who.character.name):
                self._departed.remove(seat)
                back = Seat(replace(seat.who, side=who.side), seat.pile, 1)
                back.hand, back.is_in, back.real_cards = seat.hand, seat.is_in, seat.real_cards
                self.seats[who.name] = back
                return back
        return None

    def _leave(self, name: str) -> None:
        """What their cards have done this round stands."""
        seat = self.seats[name]
        if self.has_acted(name) and seat.marks[0] & COMMANDS and self.table.settings.remembers_leavers:
            self.arrangement.fix_the_past()
            for key, turn in self.arrangement.keyed_turns():
                who = self.combatants[turn.name]
                if who.is_minion and who.side == seat.who.side and not turn.extra:
                    self.arrangement.place(turn, key, turn.note)
        super()._leave(name)
        self._departed.append(self.seats.pop(name))
        del self.places[name]
        self.arrangement.forget(name)
        self.offers.forget(name)
        self.stop_waiting()

    def _end_round(self) -> None:
        if awaited := self.awaited():
            self.log.append(f"Round {self.round} goes without {listed(awaited)}: no whole draw was entered.")
        for name in awaited:
            self.places[name].stays_empty = True
        self.stop_waiting()

    def _deal_round(self) -> None:
        self.table.begin_round()
        self._clear_table()
        # What was asked of real decks before the first draw still stands in the first round.
        if self.round > 1:
            self._instructions.clear()
        for name, seat in self.seats.items():
            seat.is_holding, seat.pile.cure_first = self.places[name].will_hold, []
            self.places[name] = Place()
            self._begin_draw(seat)
        self.offers.begin_round()
        for seat in self.seats.values():
            self.effects.read(seat)
        self.effects.piles_wait = bool(self.awaited())
        self.effects.play_anew()

    def _begin_draw(self, seat: Seat) -> None:
        """Put last round's cards away and draw, unless the seat is holding or has real cards."""
        name, pile = seat.name, seat.pile
        if seat.is_holding:
            Dealer(self.table, seat).deal()
            return
        if gone := card_list(bound_for(seat, "gone")):
            self.tell_of_deck(seat, f"Take {gone} out of {name}'s deck.", f"Take {gone} out of your deck.")
        if aside := card_list(bound_for(seat, "set aside")):
            rest = f"{aside} aside for the rest of the fight."
            self.tell_of_deck(seat, f"{name} sets {rest}", f"Set {aside} aside for this fight.")
        if pile.will_reshuffle[0] and not seat.real_cards:
            self.log.append(f"{name} shuffles the discards back in.")
        self.table.clear_place(seat)
        if not seat.real_cards:
            before = pile.copy()
            Dealer(self.table, seat).deal()
            if self.note_draw(seat, before):
                self.log.append(f"{name}'s pile ran out, so the discards were shuffled.")
        elif not seat.who.is_minion and not pile.zones[FACE_DOWN].any():
            self.tell_of_deck(seat, "", "Your pile has run out. Shuffle your discards back in.")

    def note_draw(self, seat: Seat, before: Pile) -> bool:
        """Remember how to take a draw back. Returns whether the pile ran out."""
        place = self.places[seat.name]
        place.top, place.reshuffled = before.top, before.zones[DISCARDS] - seat.pile.zones[DISCARDS]
        return bool(place.reshuffled.any())

    def pile_before_draw(self, seat: Seat) -> Pile:
        """A copy of the pile as it was before this round's draw, its reshuffle and the round's effects."""
        pile, place = seat.pile.copy(), self.places[seat.name]
        zones = pile.zones
        zones[FACE_DOWN] += zones[IN_HAND]
        zones[IN_HAND] = 0
        self.effects.undo_in(pile, seat)
        if place.reshuffled is not None:
            rows = slice(len(place.reshuffled))
            back = np.minimum(zones[FACE_DOWN, rows], place.reshuffled)
            zones[FACE_DOWN, rows] -= back
            zones[DISCARDS, rows] += back
        if place.top is not None:
            pile.top = place.top.copy()
            pile.prune_top(self.table.fights)
        return pile

    def redrawn(self, seat: Seat) -> None:
        """Play the round's effects with a seat's new hand."""
        self.arrangement.unfix(seat.name)
        self.offers.forget(seat.name)
        self.effects.read(seat)
        self.effects.piles_wait &= bool(self.awaited())
        self.effects.play_anew(seat)

    def stop_waiting(self) -> None:
        """Play the effects on piles, if they were waiting for places that are now all settled."""
        if self.round and self.effects.piles_wait and not self.awaited():
            self.effects.piles_wait = False
            self.effects.play_anew()

    def apply(self, seat_uses: list[Use]) -> None:
        """Play the uses of offers that were taken."""
        if redraws := of_stage(seat_uses, "draw"):
            self._redraw(self.seats[redraws[0].owner.who.name], redraws)
            return
        self.effects.apply(seat_uses)
        for use in in_verb_order(of_stage(seat_uses, "order")):
            VERBS[use.effect.verb].reorder(use, self.arrangement)

    def _redraw(self, seat: Seat, uses: list[Use]) -> None:
        place = self.places[seat.name]
        place.redraws = True
        if seat.real_cards:
            place.cards, place.rolls = entered_of(seat)
            seat.is_in = False
        else:
            discards = seat.pile.zones[DISCARDS].copy()
            self.table.carry_out(uses)
            Dealer(self.table, seat).redraw()
            if discards.any() and not seat.pile.zones[DISCARDS].any():
                place.reshuffled = discards
        self.effects.undo_in(seat.pile, seat)
        self.redrawn(seat)

    def play_out(self) -> None:
        self._end_round()
        for seat in self.seats.values():
            if not seat.real_cards:
                self._take_offers([seat], "draw")
        self._take_offers(list(self.seats.values()), "totals", "piles", "order")
        super().play_out()

    def _take_offers(self, seats: list[Seat], *stages: Stage) -> None:
        """As unattended play does, which is only before anyone has acted."""
        taken: list[Use] = []
        for seat in () if self.done else seats:
            for offer in self.offers.of(seat).values():
                is_due = offer.stage in stages and not offer.is_automatic
                if is_due and (uses := self.table.take_offer(seat, offer.shown)):
                    self.offers.mark_taken(seat, offer)
                    self.log.append(applied_words(uses))
                    taken += uses
        if taken:
            self.apply(taken)

    def _schedule(self) -> list[Turn]:
        return self.arrangement.schedule()

    def awaited(self) -> list[str]:
        empty = (name for name, seat in self.seats.items() if self.round and not seat.is_in)
        return [name for name in empty if not self.places[name].stays_empty]

    @property
    def _acting(self) -> bool:
        return self.round > 0 and not self.awaited()

    def _require_acting(self) -> None:
        self.require_begun()
        if awaited := self.awaited():
            hint = Message(
                "Enter them, or go on without: drew {name}: -", "Enter them, or skip them.", name=awaited[0]
            )
            raise illegal(f"The order waits for the draws of {listed(awaited)}.", hint)

    def prompt(self) -> str:
        if not (awaited := self.awaited()):
            return super().prompt()
        for name in awaited:
            if effect := (place := self.places[name]).wants:
                shown = (*reversed(place.cards), *cards_in(self.seats[name].pile, STANDING))
                source = next((f" for {card.name}" for card in shown if effect in card.all_effects), "")
                return f"What did {name}'s {effect.amount}{source} come to?"
        return f"What did {listed(awaited)} draw?"

    def may_hold(self, name: str) -> bool:
        left = self.places[name].actions_left
        return self.seats[name].is_in and (left is None or left >= ACTIONS_TO_HOLD)

    def tell_of_deck(self, seat: Seat, news: str, instruction: str) -> None:
        """Say what the computer did to a deck, or what the holder of real cards must do."""
        if seat.real_cards:
            self._instructions.append((seat.name, instruction))
            self.log.append(f"{seat.name}: {instruction}")
        elif news:
            self.log.append(news)

    def facts(self, name: str) -> dict[str, Any]:
        seat, place = self.seats[name], self.places[name]
        carried = carried_to(self.table, seat)
        told = [text for whose, text in (*self._instructions, *self.effects.told) if whose == name]
        facts: dict[str, Any] = {"carried": carried, "real": seat.real_cards, "instructions": told}
        if seat.who.is_minion:
            facts["status"] = [f"rolls d{self.table.settings.minion_die}{plus(minion_bonus(seat.who))}"]
        else:
            facts |= pile_facts(seat)
            facts |= {"may_hold": self.may_hold(name), "will_hold": place.will_hold, "held": seat.is_holding}
        more = ["will hold"] * place.will_hold + [f"next round {each}" for each in carried]
        facts["status"] = ", ".join(facts["status"] + more)
        return facts | {"entered": [card.name for card in place.cards]}

    def lasting(self) -> list[Lasting]:
        return lasting_changes([*self._departed, *self.seats.values()])

    def _own_verbs(self) -> list[MoveVerb]:
        return [verb for moves in self._moves for verb in moves_of(moves)]

    def _own_choices(self) -> list[Choice]:
        return [*self._done_choices(), *(choice for moves in self._moves for choice in moves.choices())]
