"""The moves that take the table's judgement: offered effects, and changes to the order by hand."""

from collections.abc import Iterator

from cardforge.model.cards import Card, in_deck_order
from cardforge.model.mechanics.on_piles import Cure
from cardforge.model.mechanics.table import DISCARDS, FACE_DOWN, STANDING
from cardforge.model.numbers import signed
from cardforge.model.wording import effect_words
from cardforge.problems import Message, listed, refusal
from cardforge.systems.deck.play.effects import id_of
from cardforge.systems.deck.play.fight import Moves
from cardforge.systems.deck.play.narration import cards_in
from cardforge.systems.deck.play.offers import Offer, applied_words
from cardforge.systems.deck.play.turns import Key
from cardforge.systems.deck.seat import Seat
from cardforge.systems.fight import Choice, Turn, move
from cardforge.systems.move_text import MoveText, illegal

_MOST_ADJUSTMENT = 999


class Rulings(Moves):
    def choices(self) -> Iterator[Choice]:
        if self.fight.awaited():
            return
        coming = {turn.name: turn for turn in reversed(self.fight.order()) if turn.state != "done"}
        for seat in self.seats.values():
            yield from self._offer_choices(seat)
        for seat in self._being_cured():
            if len(conditions := tuple(self._curable(seat))) > 1:
                yield Choice(f"cure {seat.name}:", "Choose what is cured", seat.name, "condition", conditions)
        for name in filter(coming.__contains__, self.fight.combatants):
            yield Choice(f"adjust {name}:", "Adjust", name, "number")
            if coming[name].state != "up":
                yield Choice(f"resume {name}", "Act now", name)
            if coming[name].state != "waiting":
                yield Choice(f"delay {name}", "Delay", name)
            if others := tuple(other for other in reversed(coming) if other != name):
                yield Choice(f"move {name}: before", "Move before", name, "combatant", others)
                yield Choice(f"move {name}: after", "Move after", name, "combatant", others)
                yield Choice(f"swap {name}:", "Swap with", name, "combatant", others)

    def _offer_choices(self, seat: Seat) -> Iterator[Choice]:
        table, name = self.table, seat.name
        for label, offer in self.fight.offers.of(seat).items():
            card, targets = offer.shown.own.card, tuple(target.name for target in offer.targets)
            line, text = f"apply {name}: {label}", effect_words(offer.shown.effect, is_standing=card.standing)
            if offer.is_automatic:
                picked = self.fight.effects.picks.get(id_of(seat, offer.shown))
                target = picked if picked in offer.targets else table.uses(seat, offer.shown)[0].target
                text += f" For now: {target.who.name}."
            elif not offer.is_for_one or len(targets) == 1:
                yield Choice(line, "Apply", name, "", (), card.name, text)
            if len(targets) > 1:
                verb = "Choose" if offer.is_automatic else "Apply to"
                asks = "combatant" if offer.is_for_one else "combatants"
                yield Choice(f"{line} to", verb, name, asks, targets, card.name, text)

    @move("apply WHO [CARD] [to WHO, ...]", "Take what a card offers, or choose its target.")
    def _apply(self, words: MoveText) -> None:
        seat = self._seat_named(words)
        label, offer = self._offer(words, seat)
        has_names = words.take("to") or words.take("with") or words
        named = words.several(lambda: self._seat_named(words)) if has_names else offer.targets
        targets, card, effect = list(dict.fromkeys(named)), offer.shown.own.card, offer.shown.effect
        choice = f"Choose from {listed((target.name for target in offer.targets), 'or')}."
        if strays := [other.name for other in targets if other not in offer.targets]:
            raise illegal(f"{card.name} cannot touch {listed(strays)}. {effect_words(effect)}", choice)
        if offer.is_for_one and len(targets) > 1:
            example = f"apply {seat.name}: {label} to {targets[0].name}"
            raise refusal("bad-value", f"Name just one, as in: {example}", choice)
        self.fight.arrangement.fix_the_past()
        if offer.is_automatic:
            self.log.append(f"{seat.name} picks {targets[0].name} for {card.name}.")
            self.fight.effects.picks[id_of(seat, offer.shown)] = targets[0]
            self.fight.effects.play_anew()
        else:
            uses = self.fight.offers.take(seat, offer, targets)
            self.log.append(applied_words(uses))
            self.fight.apply(uses)

    def _offer(self, words: MoveText, seat: Seat) -> tuple[str, Offer]:
        if not (offers := self.fight.offers.of(seat)):
            rule = "An offer lasts while its card shows, and is taken once. Places change only before a turn."
            raise illegal(f"{seat.name}'s cards offer nothing now.", rule)
        if words.at_one_of(offers) or (words and not words.at("to", "with")):
            label = words.name(offers, "card with an offer")
        elif len(offers) == 1:
            [label] = offers
        else:
            raise refusal("bad-value", "Say which card.", f"Choose from {listed(offers, 'or')}.")
        return label, offers[label]

    def _being_cured(self) -> list[Seat]:
        offers = (offer for seat in self.seats.values() for offer in self.fight.offers.of(seat).values())
        cured: list[object] = [use.target for use in self.fight.effects.uses if use.effect.verb == Cure.name]
        cured += [seat for offer in offers if offer.shown.effect.verb == Cure.name for seat in offer.targets]
        return [seat for seat in self.seats.values() if seat in cured]

    def _curable(self, seat: Seat) -> dict[str, Card]:
        """The conditions that a cure could take this round, or has taken."""
        cards = [*cards_in(seat.pile, STANDING, FACE_DOWN, DISCARDS), *self.fight.effects.taken_from(seat)]
        return {card.name: card for card in in_deck_order(cards) if card.type == "condition"}

    @move("cure WHO CONDITION[, CONDITION]", "Name what this round's cure takes.")
    def _cure(self, words: MoveText) -> None:
        seat = self._seat_named(words)
        if seat not in self._being_cured():
            hint = f"Without one, use: lift {seat.name} CONDITION"
            raise illegal(f"No card cures {seat.name} this round.", hint)
        curable = self._curable(seat)
        advice = "A cure takes a condition from the pile or the discards, and not one that is showing."
        seat.pile.cure_first = first = words.several(lambda: words.one_of(curable, "condition", advice))
        self.log.append(f"A cure of {seat.name} takes {listed(card.name for card in first)} first.")
        self.fight.effects.play_anew()

    def _next_turn(self, words: MoveText) -> tuple[Key, Turn]:
        name = self.fight.named(words)
        self.fight.require_begun()
        if not (turns := self.fight.arrangement.to_come(name)):
            rule = "Only a turn that is still to come can change."
            raise illegal(f"{name} has no turn left this round.", rule)
        return turns[0]

    def _other_turn(self, words: MoveText, first: Turn) -> tuple[Key, Turn]:
        key, turn = self._next_turn(words)
        words.end()
        if turn.name == first.name:
            raise refusal("bad-value", f"That is {turn.name} twice.", "Name two different combatants.")
        return key, turn

    @move("adjust WHO NUMBER", "Add to this round's total, or with a minus take from it.")
    def _adjust(self, words: MoveText) -> None:
        name = self._next_turn(words)[1].name
        amount = words.number("what to add", -_MOST_ADJUSTMENT, _MOST_ADJUSTMENT)
        words.end()
        self.fight.arrangement.adjust(name, amount)
        self.log.append(f"{name} takes {signed(amount)} this round.")

    @move("move WHO before/after WHO", "Put a turn somewhere else in the order.")
    def _move(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        side = "before" if words.take("before") else "after" if words.take("after") else ""
        if not side:
            raise words.mistake('Say "before" or "after".')
        key, other = self._other_turn(words, turn)
        self.fight.arrangement.put_beside(turn, side, key, other.name)
        self.log.append(f"{turn.name} will act {side} {other.name}.")

    @move("swap WHO, WHO", "Trade two turns that are still to come.")
    def _swap(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.take("with")
        _, other = self._other_turn(words, turn)
        self.fight.arrangement.swap(turn.name, other.name)

    @move("delay WHO", "Put off a turn.")
    def _delay(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.end()
        self.fight.arrangement.delay(turn)
        waits = "{name} waits for a later moment."
        self.log.append(Message(waits + " To take the turn: resume {name}", waits, name=turn.name))

    @move("resume WHO", "Take a turn now, whether or not it was put off.")
    def _resume(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.end()
        self.fight.arrangement.act_now(turn.name)
