"""Cards and dice from the real table. They are the truth, whatever the computer believed or drew."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cardforge.model.cards import Card, card_list
from cardforge.model.effects import Effect
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN, IN_HAND, STANDING
from cardforge.problems import Message, listed, refusal
from cardforge.systems.deck.play.deck_moves import by_what_is_typed, names_of
from cardforge.systems.deck.play.fight import Moves
from cardforge.systems.deck.play.narration import cards_in, dice_showing, entered_of, known_top
from cardforge.systems.deck.play.script import Script, Unfinished, without_luck
from cardforge.systems.deck.seat import Seat
from cardforge.systems.fight import Choice, move
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.ordered import real_faces


class _Entry(NamedTuple):
    """What one seat drew: cards, a minion's roll, or neither for a place that stays empty."""

    seat: Seat
    cards: Sequence[Card] = ()
    roll: int = 0

    def __str__(self) -> str:
        return f"{self.seat.name}: {' + '.join(card.name for card in self.cards) or self.roll or '-'}"


class RealCards(Moves):
    def choices(self) -> Iterator[Choice]:
        for name, seat in self.seats.items():
            if not self._may_enter(seat):
                continue
            label = "Real card" if seat.is_in else "Drew"
            if effect := self.places[name].wants:
                sums = _sums(abs(effect.number), effect.sides)
                yield Choice(f"roll {name}:", f"Enter {effect.amount}", name, "number", sums)
                yield Choice(f"roll {name}", f"Roll {effect.amount}", name)
            elif seat.who.is_minion:
                faces = _sums(1, self.table.settings.minion_die)
                yield Choice(f"roll {name}:", "Real roll", name, "number", faces)
            else:
                left = Counter(self._drawable(seat)) - Counter(self.places[name].cards)
                yield Choice(f"card {name}:", label, name, "card", names_of(left))
            if len(dice_showing(seat)) == 1:
                yield Choice(f"roll {name}:", "Real roll", name, "number")
            if not seat.is_in:
                yield Choice(f"draw {name}", "Draw for them", name)
            if name in self.fight.awaited():
                yield Choice(f"drew {name}: -", "Skip", name)

    def _drawable(self, seat: Seat) -> list[Card]:
        return cards_in(self.fight.pile_before_draw(seat), FACE_DOWN, IN_HAND, DISCARDS, ASIDE)

    @move("real WHO[, WHO]", "Say who holds real cards: names, or party, all or none.")
    def _real(self, words: MoveText) -> None:
        group = words.attempt(lambda: _group(words)) or ""
        names = [] if group else words.several(lambda: self.fight.named(words))
        self.fight.real_group = group
        for name, seat in self.seats.items():
            was = seat.real_cards
            seat.real_cards = name in names or group == "all" or (group == "party" and seat.who.in_party)
            if seat.real_cards and not was and not self.fight.round:
                self._lay_out(seat)
            if not seat.real_cards and name in self.fight.awaited():
                self._finish_by_luck(seat)
        holders = [name for name, seat in self.seats.items() if seat.real_cards]
        self.log.append(f"Real cards: {listed(holders)}." if holders else "The computer draws for everyone.")

    def _lay_out(self, seat: Seat) -> None:
        """Tell the owner of a real deck how it should lie when the fight begins."""
        for cards, instruction in (
            ([card for card in seat.who.conditions if not card.standing], "Shuffle %s into your pile."),
            (known_top(seat.pile), "Lay %s on top of your pile."),
            (cards_in(seat.pile, STANDING), "Lay %s face up beside your deck."),
        ):
            if cards:
                self.fight.tell_of_deck(seat, "", instruction % card_list(cards))

    @move("drew [WHO:] CARD[ + CARD], ...", "Fill the empty places in order: drew 15, imp + 4")
    def _drew(self, words: MoveText) -> None:
        entries = list[_Entry]()
        self.fight.require_begun()
        while words or not entries:
            entered = {entry.seat.name for entry in entries}
            coming = [self.seats[name] for name in self.fight.awaited() if name not in entered]
            entries.append(self._next_entry(words, coming))
        if len(twice := [entry.seat for entry in entries]) > len(set(twice)):
            raise refusal("bad-value", "Someone is in that line twice.", "Join the cards of a chain with +.")
        # Every draw is tried first, so that a refused line enters nothing.
        for entry in entries:
            self._try(entry)
        for entry in entries:
            self._enter(entry)
        words.in_full = f" {', '.join(map(str, entries))}"

    def _next_entry(self, words: MoveText, coming: Sequence[Seat]) -> _Entry:
        def labelled() -> Seat:
            seat = self._seat_named(words)
            if not words.after_colon:
                raise words.mistake("A colon follows the name.")
            return seat

        if seat := words.attempt(labelled):
            return self._entry(words, seat)
        if coming and (entry := words.attempt(lambda: self._entry(words, coming[0]))):
            return entry
        if seat := words.attempt(lambda: self._seat_named(words)):
            return self._entry(words, seat)
        if not coming:
            raise illegal("No empty place is left for that.", "To change a draw, say whose: drew Bo: 4")
        # Read as the next place's entry once more, this time for its refusal.
        return self._entry(words, coming[0])

    def _entry(self, words: MoveText, seat: Seat) -> _Entry:
        if words.take("-") or words.take("skip"):
            return _Entry(seat)
        if seat.who.is_minion:
            die = self.table.settings.minion_die
            return _Entry(seat, roll=words.number(f"what the d{die} of {seat.name} shows", 1, die))
        cards = [self._one_card(words, seat)]
        while words.take_sign("+"):
            cards.append(self._one_card(words, seat))
        return _Entry(seat, cards)

    def _one_card(self, words: MoveText, seat: Seat) -> Card:
        words.take_sign("+")
        advice = f"Give a starter's number, or the name of another card in {seat.name}'s deck."
        return words.one_of(by_what_is_typed(self._drawable(seat)), "card", advice)

    def _whole_chain(self, entry: _Entry) -> list[Card]:
        """An entry goes on from the cards of an unfinished one, unless that was waiting for dice."""
        place = self.places[entry.seat.name]
        return [*(() if place.wants else place.cards), *entry.cards]

    def _try(self, entry: _Entry) -> bool:
        """Refuse an entry that is no legal draw, using up no luck. Returns whether the draw goes on."""
        seat = entry.seat
        self._require_drawing(seat)
        if not entry.cards:
            if not entry.roll:
                _require_empty(seat)
            return False
        named = self._whole_chain(entry)
        before = self.fight.pile_before_draw(seat)
        script = Script(without_luck(self.table), seat, before, named, (), goes_on=True)
        script.play(self.places[seat.name].redraws)
        if script.cards:
            rule = Message('Only {a_Boost} draws again, or a card with "draw".')
            raise illegal(f"{seat.name}: The draw ends at {named[-len(script.cards) - 1].name}.", rule)
        return int(script.pile.zones[IN_HAND].sum()) > len(named)

    def _enter(self, entry: _Entry) -> None:
        seat = entry.seat
        place = self.places[seat.name]
        if entry.roll:
            self._enter_roll(seat, entry.roll)
        elif not entry.cards:
            self.places[seat.name] = replace(place, cards=[], rolls=[], wants=None, stays_empty=True)
            self.fight.stop_waiting()
        else:
            goes_on, named = self._try(entry), self._whole_chain(entry)
            rolls = () if place.wants else place.rolls
            if not seat.real_cards:
                self.log.append(f"{seat.name} drew {', then '.join(card.name for card in named)}.")
            self._replace_draw(seat, named, rolls)
            if goes_on and not place.wants and not (seat.real_cards and seat.is_in):
                place.cards = named
                keep = "" if seat.real_cards else ", or keep the one drawn here"
                self.log.append(f"The draw goes on. Enter {seat.name}'s next card{keep}.")

    def _enter_roll(self, seat: Seat, roll: int) -> None:
        if not seat.is_in:
            self.fight.arrangement.fix_the_past()
        seat.show(self.fight.round, seat.hand.chain, seat.hand.standing, np.array([roll]))
        self.fight.effects.read_again()
        self.fight.stop_waiting()

    def _replace_draw(
        self, seat: Seat, cards: Sequence[Card], rolls: Sequence[int], *, by_luck: bool = False
    ) -> None:
        place, before = self.places[seat.name], self.fight.pile_before_draw(seat)
        script = Script(self.table, seat, before, cards, rolls, goes_on=by_luck or not seat.real_cards)
        if not seat.is_in:
            self.fight.arrangement.fix_the_past()
        place.cards, place.rolls, place.wants, place.stays_empty = [], [], None, False
        try:
            script.play(place.redraws)
        except Unfinished as unfinished:
            place.cards, place.rolls, place.wants = list(cards), list(rolls), unfinished.effect
            seat.pile, seat.is_in, place.will_hold = before, False, False
        else:
            twin = script.seat
            seat.pile, seat.hand, seat.is_in = twin.pile, twin.hand, True
            seat.turned_up, seat.has_redrawn = twin.turned_up, twin.has_redrawn
            if script.strays:
                self.log.append(f"({card_list(script.strays)} was thought to be out of {seat.name}'s pile.)")
        self.fight.note_draw(seat, before)
        self.fight.redrawn(seat)

    def _may_enter(self, seat: Seat) -> bool:
        applied = (use for uses in self.fight.effects.applied for use in uses)
        return self.fight.round > 0 and not seat.is_holding and all(use.owner is not seat for use in applied)

    def _require_drawing(self, seat: Seat) -> None:
        self.fight.require_begun()
        if seat.is_holding:
            raise illegal(f"{seat.name} is holding last round's cards.", "Someone who holds does not draw.")
        if not self._may_enter(seat):
            rule = "Enter real cards and dice before applying what they offer. To go back: undo"
            raise illegal(f"{seat.name} has applied an effect of this draw.", rule)

    @move("draw WHO", "Let the computer draw for an empty place.")
    def _draw(self, words: MoveText) -> None:
        seat = self.seats[self.fight.named_alone(words)]
        self.fight.require_begun()
        _require_empty(seat)
        self._finish_by_luck(seat)

    def _finish_by_luck(self, seat: Seat) -> None:
        place = self.places[seat.name]
        if seat.who.is_minion:
            self._enter_roll(seat, int(self.table.roll_for_minions(seat)[0]))
        else:
            self._replace_draw(seat, place.cards, place.rolls, by_luck=True)

    @move("card WHO CARD[, CARD]", "Replace one draw with what came up at the table.")
    def _card(self, words: MoveText) -> None:
        seat = self._deck_owner(words)
        self._require_drawing(seat)
        entry = _Entry(seat, words.several(lambda: self._one_card(words, seat)))
        self._try(entry)
        self._enter(entry)

    @move("roll WHO NUMBER...", "Enter a minion group's real die, or a card's dice.")
    def _roll(self, words: MoveText) -> None:
        seat = self._seat_named(words)
        place = self.places[seat.name]
        if seat.who.is_minion:
            [roll] = real_faces(words, self.table.settings.minion_die, 0)
            self.fight.require_begun()
            self._enter_roll(seat, roll)
        elif effect := place.wants:
            rolled = _rolled(words, effect) if words else None
            words.end()
            rolled = rolled or int(self.table.roll_for(seat, effect, self.table.fights)[0])
            self._replace_draw(seat, place.cards, [*place.rolls, rolled])
        elif dice := dice_showing(seat):
            self._require_drawing(seat)
            rolls = [_rolled(words, effect) for effect, _ in dice]
            words.end()
            # Other dice may make another of several draws the best.
            cards, open_chain = entered_of(seat)[0], place.cards
            self._replace_draw(seat, cards, rolls)
            place.cards = place.cards or open_chain
        else:
            hint = f"Enter the card instead, like this: card {seat.name} 17"
            raise illegal(f"{seat.name} draws from a deck.", hint)


def _require_empty(seat: Seat) -> None:
    if seat.is_in:
        raise illegal(f"{seat.name}'s draw is in already.", "Enter another in its place, or undo it.")


def _group(words: MoveText) -> str:
    """The word for a group, if that is all that is left."""
    group = next((word for word in ("party", "all", "none") if words.take(word)), "")
    words.end()
    return group


def _sums(dice: int, sides: int) -> tuple[str, ...]:
    return tuple(map(str, range(dice, dice * sides + 1)))


def _rolled(words: MoveText, effect: Effect) -> int:
    dice = abs(effect.number)
    return words.number(f"what {effect.amount} came to", dice, dice * effect.sides)
