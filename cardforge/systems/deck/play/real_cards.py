"""Cards and dice from the real table. They are the truth, whatever the computer believed or drew."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cardforge.model.cards import Card, card_list
from cardforge.model.effects import Effect
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN, IN_HAND, STANDING
from cardforge.problems import Message, listed, refusal
from cardforge.systems.batch import Ints
from cardforge.systems.deck.dealer import Dealer
from cardforge.systems.deck.hand import Hand
from cardforge.systems.deck.luck import Luck, Stream
from cardforge.systems.deck.order import minion_die
from cardforge.systems.deck.pile import Pile
from cardforge.systems.deck.play.deck_moves import by_what_is_typed, names_of
from cardforge.systems.deck.play.fight import CardFight
from cardforge.systems.deck.play.narration import cards_in, dice_showing, entered_of, known_top
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import Table
from cardforge.systems.fight import Choice, MoveVerb
from cardforge.systems.move_text import MoveText, illegal

_DRAWN = (FACE_DOWN, IN_HAND, DISCARDS, ASIDE)


class _Unfinished(Exception):
    """A real draw needs another card or, with an `effect`, its dice."""

    def __init__(self, effect: Effect | None = None) -> None:
        self.effect = effect


class _Lowest(Luck):
    """Every die shows 1."""

    def roll(self, stream: Stream, sides: Ints | int, fights: Ints) -> Ints:
        return np.ones_like(fights)


class _Script(Dealer):
    """Deals the cards and dice that were entered. After them, luck goes on or the draw is `_Unfinished`."""

    def __init__(self, table: Table, seat: Seat, cards: Sequence[Card], rolls: Sequence[int]) -> None:
        super().__init__(table, seat)
        self.cards, self._rolls = list(cards), list(rolls)
        self.strays: list[Card] = []
        self.goes_past_cards = self.goes_past_rolls = not seat.real_cards

    def pick(self, fights: Ints) -> Ints:
        if not self.cards and not self.goes_past_cards:
            raise _Unfinished
        if not self.cards:
            return super().pick(fights)
        card, zones = self.cards.pop(0), self.pile.zones
        row = self.pile.row_of(card)
        if not zones[FACE_DOWN, row, 0]:
            if not zones[[DISCARDS, ASIDE], row].any():
                message = f"{self.seat.name} has no other copy of {card.name} to draw."
                raise illegal(message, "Name each card once, in the order in which they were turned up.")
            zones[DISCARDS if zones[DISCARDS, row, 0] else ASIDE, row] -= 1
            zones[FACE_DOWN, row] += 1
            self.strays.append(card)
        return np.array([row])

    def roll(self, effect: Effect, fights: Ints) -> Ints:
        if not self._rolls and not self.goes_past_rolls:
            raise _Unfinished(effect)
        return np.array([self._rolls.pop(0)]) if self._rolls else super().roll(effect, fights)


class _Entry(NamedTuple):
    """What one seat drew: cards, a minion's roll, or neither for a place that stays empty."""

    seat: Seat
    cards: Sequence[Card] = ()
    roll: int = 0

    def __str__(self) -> str:
        return f"{self.seat.name}: {' + '.join(card.name for card in self.cards) or self.roll or '-'}"


class RealCards:
    def __init__(self, fight: CardFight) -> None:
        self._fight = fight

    def verbs(self) -> list[MoveVerb]:
        return [
            MoveVerb(
                "real WHO[, WHO]", "Say who holds real cards: names, or party, all or none.", self._real
            ),
            MoveVerb(
                "drew [WHO:] CARD[ + CARD], ...",
                "Fill the empty places in order: drew 15, imp + 4",
                self._drew,
            ),
            MoveVerb("draw WHO", "Let the computer draw for an empty place.", self._draw),
            MoveVerb("card WHO CARD[, CARD]", "Replace one draw with what came up at the table.", self._card),
            MoveVerb("roll WHO NUMBER...", "Enter a minion group's real die, or a card's dice.", self._roll),
        ]

    def choices(self) -> Iterator[Choice]:
        fight = self._fight
        for name, seat in fight.seats.items():
            if not self._may_enter(seat):
                continue
            label = "Real card" if seat.is_in else "Drew"
            if effect := fight.places[name].wants:
                yield Choice(f"roll {name}:", f"Enter {effect.amount}", name, "number", _sums(effect))
                yield Choice(f"roll {name}", f"Roll {effect.amount}", name)
            elif seat.who.is_minion:
                yield Choice(f"roll {name}:", "Real roll", name, "number", _sums(self._die))
            else:
                cards = cards_in(self._before_draw(seat), *_DRAWN)
                for card in fight.places[name].cards:
                    cards = (
                        cards[: cards.index(card)] + cards[cards.index(card) + 1 :]
                        if card in cards
                        else cards
                    )
                yield Choice(f"card {name}:", label, name, "card", names_of(cards))
            if len(dice_showing(seat)) == 1:
                yield Choice(f"roll {name}:", "Real roll", name, "number")
            if not seat.is_in:
                yield Choice(f"draw {name}", "Draw for them", name)
            if name in fight.awaited():
                yield Choice(f"drew {name}: -", "Skip", name)

    @property
    def _die(self) -> Effect:
        return Effect("add", 1, minion_die(self._fight.table.rules))

    def _real(self, words: MoveText) -> None:
        fight = self._fight
        group = words.attempt(lambda: _group(words)) or ""
        names = [] if group else words.several(lambda: fight.named(words))
        fight.real_group = group
        for name, seat in fight.seats.items():
            was, seat.real_cards = (
                seat.real_cards,
                name in names or group == "all" or (group == "party" and seat.who.in_party),
            )
            if seat.real_cards and not was and not fight.round:
                self._lay_out(seat)
            if not seat.real_cards and name in fight.awaited():
                self._finish_by_luck(seat)
        holders = [name for name, seat in fight.seats.items() if seat.real_cards]
        fight.says.tell(f"Real cards: {listed(holders)}." if holders else "The computer draws for everyone.")

    def _lay_out(self, seat: Seat) -> None:
        """Tell the owner of a real deck how it should lie when the fight begins."""
        for cards, instruction in (
            ([card for card in seat.who.conditions if not card.standing], "Shuffle %s into your pile."),
            (known_top(seat.pile), "Lay %s on top of your pile."),
            (cards_in(seat.pile, STANDING), "Lay %s face up beside your deck."),
        ):
            if cards:
                self._fight.says.about_deck(seat, "", instruction % card_list(cards))

    def _drew(self, words: MoveText) -> None:
        fight, entries = self._fight, list[_Entry]()
        fight.require_begun()
        while words or not entries:
            coming = [
                fight.seats[name] for name in fight.awaited() if name not in (e.seat.name for e in entries)
            ]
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
        fight = self._fight

        def labelled() -> str:
            name = fight.named(words)
            if not words.after_colon:
                raise words.mistake("A colon follows the name.")
            return name

        if name := words.attempt(labelled):
            return self._entry(words, fight.seats[name])
        entry = words.attempt(lambda: self._entry(words, coming[0])) if coming else None
        if not entry and (name := words.attempt(lambda: fight.named(words))):
            return self._entry(words, fight.seats[name])
        if not coming:
            raise illegal("No empty place is left for that.", "To change a draw, say whose: drew Bo: 4")
        return entry or self._entry(words, coming[0])

    def _entry(self, words: MoveText, seat: Seat) -> _Entry:
        if words.take("-") or words.take("skip"):
            return _Entry(seat)
        if seat.who.is_minion:
            return _Entry(
                seat,
                roll=words.number(f"what the d{self._die.sides} of {seat.name} shows", 1, self._die.sides),
            )
        cards = [self._one_card(words, seat)]
        while words.take_sign("+"):
            cards.append(self._one_card(words, seat))
        return _Entry(seat, cards)

    def _one_card(self, words: MoveText, seat: Seat) -> Card:
        known = by_what_is_typed(cards_in(self._before_draw(seat), *_DRAWN))
        words.take_sign("+")
        return words.one_of(
            known, "card", f"Give a starter's number, or the name of another card in {seat.name}'s deck."
        )

    def _card(self, words: MoveText) -> None:
        seat = self._fight.deck_owner(words)
        self._require_drawing(seat)
        entry = _Entry(seat, words.several(lambda: self._one_card(words, seat)))
        self._try(entry)
        self._enter(entry)

    def _whole_chain(self, entry: _Entry) -> list[Card]:
        """An entry goes on from the cards of an unfinished one, unless that was waiting for dice."""
        place = self._fight.places[entry.seat.name]
        return [*(() if place.wants else place.cards), *entry.cards]

    def _try(self, entry: _Entry) -> bool:
        """Refuse an entry that is no legal draw, using up no luck. Returns whether the draw goes on."""
        seat = entry.seat
        self._require_drawing(seat)
        if not entry.cards:
            if seat.is_in and not entry.roll:
                raise illegal(f"{seat.name}'s draw is in already.", "Enter another in its place, or undo it.")
            return False
        table, named = copy(self._fight.table), self._whole_chain(entry)
        table.luck, table.dice_rolled = _Lowest(), table.dice_rolled.copy()
        script = self._script(table, seat, named, ())
        script.goes_past_cards = script.goes_past_rolls = True
        self._deal(script)
        if script.cards:
            rule = Message('Only {a_Boost} draws again, or a card with "draw".')
            raise illegal(f"{seat.name}: The draw ends at {named[-len(script.cards) - 1].name}.", rule)
        return int(script.pile.zones[IN_HAND].sum()) > len(named)

    def _enter(self, entry: _Entry) -> None:
        fight, seat = self._fight, entry.seat
        place = fight.places[seat.name]
        if entry.roll:
            self._enter_roll(seat, entry.roll)
        elif not entry.cards:
            fight.places[seat.name] = replace(place, cards=[], rolls=[], wants=None, stays_empty=True)
            fight.stop_waiting()
        else:
            goes_on, named = self._try(entry), self._whole_chain(entry)
            rolls = () if place.wants else place.rolls
            if not seat.real_cards:
                fight.says.tell(f"{seat.name} drew {', then '.join(card.name for card in named)}.")
            self._replace_draw(seat, named, rolls)
            if goes_on and not place.wants and not (seat.real_cards and seat.is_in):
                place.cards = named
                keep = "" if seat.real_cards else ", or keep the one drawn here"
                fight.says.tell(f"The draw goes on. Enter {seat.name}'s next card{keep}.")

    def _enter_roll(self, seat: Seat, roll: int) -> None:
        fight, hand, was_in = self._fight, seat.hand, seat.is_in
        if not was_in:
            fight.arrangement.fix_the_past()
        seat.hand = Hand(seat.who, fight.round, seat.pile, hand.chain, hand.standing, np.array([roll]))
        seat.is_in = True
        fight.effects.read_again()
        fight.stop_waiting()

    def _script(self, table: Table, seat: Seat, cards: Sequence[Card], rolls: Sequence[int]) -> _Script:
        """For a copy of the seat, with this round's draw and effects taken back."""
        twin = Seat(seat.who, self._before_draw(seat), 1)
        twin.real_cards = seat.real_cards
        return _Script(table, twin, cards, rolls)

    def _deal(self, script: _Script) -> None:
        script.deal()
        if self._fight.places[script.seat.name].redraws:
            script.seat.hand.give_up(script.table.fights)
            script.redraw()

    def _replace_draw(
        self, seat: Seat, cards: Sequence[Card], rolls: Sequence[int], *, by_luck: bool = False
    ) -> None:
        fight, place = self._fight, self._fight.places[seat.name]
        script = self._script(fight.table, seat, cards, rolls)
        if by_luck:
            script.goes_past_cards = script.goes_past_rolls = True
        before = script.pile.copy()
        if not seat.is_in:
            fight.arrangement.fix_the_past()
        place.cards, place.rolls, place.wants, place.stays_empty = [], [], None, False
        try:
            self._deal(script)
        except _Unfinished as unfinished:
            place.cards, place.rolls, place.wants = list(cards), list(rolls), unfinished.effect
            seat.pile, seat.is_in, place.will_hold = before, False, False
            fight.note_draw(seat, before)
        else:
            twin = script.seat
            seat.pile, seat.hand, seat.is_in = twin.pile, twin.hand, True
            seat.turned_up, seat.has_redrawn = twin.turned_up, twin.has_redrawn
            fight.note_draw(seat, before)
            if script.strays:
                fight.says.tell(f"({card_list(script.strays)} was thought to be out of {seat.name}'s pile.)")
        fight.redrawn(seat)

    def _before_draw(self, seat: Seat) -> Pile:
        """A copy of the pile as it was before this round's draw, its reshuffle and the round's effects."""
        pile, place = seat.pile.copy(), self._fight.places[seat.name]
        zones = pile.zones
        zones[FACE_DOWN] += zones[IN_HAND]
        zones[IN_HAND] = 0
        self._fight.effects.undo_in(pile, seat)
        if place.reshuffled is not None:
            rows = slice(len(place.reshuffled))
            back = np.minimum(zones[FACE_DOWN, rows], place.reshuffled)
            zones[FACE_DOWN, rows] -= back
            zones[DISCARDS, rows] += back
        if place.top is not None:
            pile.top = place.top.copy()
            pile.prune_top(self._fight.table.fights)
        return pile

    def _may_enter(self, seat: Seat) -> bool:
        applied = (use for uses in self._fight.effects.applied for use in uses)
        return self._fight.round > 0 and not seat.is_holding and all(use.owner is not seat for use in applied)

    def _require_drawing(self, seat: Seat) -> None:
        self._fight.require_begun()
        if seat.is_holding:
            raise illegal(f"{seat.name} is holding last round's cards.", "Someone who holds does not draw.")
        if not self._may_enter(seat):
            rule = "Enter real cards and dice before applying what they offer. To go back: undo"
            raise illegal(f"{seat.name} has applied an effect of this draw.", rule)

    def _draw(self, words: MoveText) -> None:
        fight = self._fight
        seat = fight.seats[fight.named_alone(words)]
        fight.require_begun()
        if seat.is_in:
            raise illegal(f"{seat.name}'s draw is in already.", "Enter another in its place, or undo it.")
        self._finish_by_luck(seat)

    def _finish_by_luck(self, seat: Seat) -> None:
        fight, place = self._fight, self._fight.places[seat.name]
        if seat.who.is_minion:
            self._enter_roll(
                seat, int(fight.table.roll_dice(seat, 1, self._die.sides, fight.table.fights)[0])
            )
        else:
            self._replace_draw(seat, place.cards, place.rolls, by_luck=True)

    def _roll(self, words: MoveText) -> None:
        fight = self._fight
        seat = fight.seats[fight.named(words)]
        place = fight.places[seat.name]
        if seat.who.is_minion:
            roll = words.number(f"what the d{self._die.sides} shows", 1, self._die.sides)
            words.end()
            fight.require_begun()
            self._enter_roll(seat, roll)
        elif effect := place.wants:
            rolled = _rolled(words, effect) if words else None
            words.end()
            rolled = rolled or int(Dealer(fight.table, seat).roll(effect, fight.table.fights)[0])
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
            raise illegal(
                f"{seat.name} draws from a deck.", f"Enter the card instead, like this: card {seat.name} 17"
            )


def _group(words: MoveText) -> str:
    """The word for a group, if that is all that is left."""
    group = next((word for word in ("party", "all", "none") if words.take(word)), "")
    words.end()
    return group


def _sums(effect: Effect) -> tuple[str, ...]:
    return tuple(map(str, range(abs(effect.number), abs(effect.number) * effect.sides + 1)))


def _rolled(words: MoveText, effect: Effect) -> int:
    return words.number(
        f"what {effect.amount} came to", abs(effect.number), abs(effect.number) * effect.sides
    )
