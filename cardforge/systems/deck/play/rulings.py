"""The moves that take the table's judgement: offered effects, and changes to the order by hand."""

from collections.abc import Iterator

from cardforge.model.cards import Card, in_deck_order
from cardforge.model.mechanics.on_piles import Cure
from cardforge.model.mechanics.table import DISCARDS, FACE_DOWN, STANDING
from cardforge.model.numbers import signed
from cardforge.model.wording import effect_words
from cardforge.problems import Message, listed, refusal
from cardforge.systems.deck.play.effects import id_of
from cardforge.systems.deck.play.fight import CardFight
from cardforge.systems.deck.play.narration import cards_in
from cardforge.systems.deck.play.offers import Offer, applied_words
from cardforge.systems.deck.play.turns import COMMANDED_NUDGE, WAITING, Key, nudged
from cardforge.systems.deck.seat import Seat
from cardforge.systems.fight import Choice, MoveVerb, Turn
from cardforge.systems.move_text import MoveText, illegal

_MOST_ADJUSTMENT = 999


class Rulings:
    def __init__(self, fight: CardFight) -> None:
        self._fight = fight

    def verbs(self) -> list[MoveVerb]:
        return [
            MoveVerb(
                "apply WHO [CARD] [to WHO, ...]",
                "Take what a card offers, or choose its target.",
                self._apply,
            ),
            MoveVerb("cure WHO CONDITION[, CONDITION]", "Name what this round's cure takes.", self._cure),
            MoveVerb(
                "adjust WHO NUMBER", "Add to this round's total, or with a minus take from it.", self._adjust
            ),
            MoveVerb("move WHO before/after WHO", "Put a turn somewhere else in the order.", self._move),
            MoveVerb("swap WHO, WHO", "Trade two turns that are still to come.", self._swap),
            MoveVerb("delay WHO", "Put off a turn.", self._delay),
            MoveVerb("resume WHO", "Take a turn now, whether or not it was put off.", self._resume),
        ]

    def choices(self) -> Iterator[Choice]:
        fight = self._fight
        if fight.awaited():
            return
        coming = {turn.name: turn for turn in reversed(fight.order()) if turn.state != "done"}
        for seat in fight.seats.values():
            yield from self._offer_choices(seat)
        for seat in self._being_cured():
            if len(conditions := tuple(self._curable(seat))) > 1:
                yield Choice(f"cure {seat.name}:", "Choose what is cured", seat.name, "condition", conditions)
        for name in filter(coming.__contains__, fight.combatants):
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
        table, name = self._fight.table, seat.name
        for label, offer in self._fight.offers.of(seat).items():
            card, targets = offer.shown.own.card, tuple(target.name for target in offer.targets)
            line, text = f"apply {name}: {label}", effect_words(offer.shown.effect, is_standing=card.standing)
            if offer.is_automatic:
                picked = self._fight.effects.picks.get(id_of(seat, offer.shown))
                target = picked if picked in offer.targets else table.uses(seat, offer.shown)[0].target
                text += f" For now: {target.who.name}."
            elif not offer.is_for_one or len(targets) == 1:
                yield Choice(line, "Apply", name, "", (), card.name, text)
            if len(targets) > 1:
                verb, asks = (
                    "Choose" if offer.is_automatic else "Apply to",
                    "combatant" + "s" * (not offer.is_for_one),
                )
                yield Choice(f"{line} to", verb, name, asks, targets, card.name, text)

    def _apply(self, words: MoveText) -> None:
        fight = self._fight
        seat = fight.seats[fight.named(words)]
        label, offer = self._offer(words, seat)
        has_names = words.take("to") or words.take("with") or words
        named = [fight.seats[name] for name in words.several(lambda: fight.named(words))] if has_names else []
        targets, card, effect = (
            list(dict.fromkeys(named)) or offer.targets,
            offer.shown.own.card,
            offer.shown.effect,
        )
        choice = f"Choose from {listed((target.name for target in offer.targets), 'or')}."
        if strays := [other.name for other in targets if other not in offer.targets]:
            raise illegal(f"{card.name} cannot touch {listed(strays)}. {effect_words(effect)}", choice)
        if offer.is_for_one and len(targets) > 1:
            example = f"apply {seat.name}: {label} to {targets[0].name}"
            raise refusal("bad-value", f"Name just one, as in: {example}", choice)
        fight.arrangement.fix_the_past()
        if offer.is_automatic:
            fight.says.tell(f"{seat.name} picks {targets[0].name} for {card.name}.")
            fight.effects.picks[id_of(seat, offer.shown)] = targets[0]
            fight.effects.play_anew()
        else:
            uses = fight.offers.take(seat, offer, targets)
            fight.says.tell(applied_words(uses))
            fight.apply(uses)

    def _offer(self, words: MoveText, seat: Seat) -> tuple[str, Offer]:
        if not (offers := self._fight.offers.of(seat)):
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
        fight = self._fight
        offers = (offer for seat in fight.seats.values() for offer in fight.offers.of(seat).values())
        cured: list[object] = [use.target for use in fight.effects.uses if use.effect.verb == Cure.name]
        cured += [seat for offer in offers if offer.shown.effect.verb == Cure.name for seat in offer.targets]
        return [seat for seat in fight.seats.values() if seat in cured]

    def _curable(self, seat: Seat) -> dict[str, Card]:
        """The conditions that a cure could take this round, or has taken."""
        cards = [*cards_in(seat.pile, STANDING, FACE_DOWN, DISCARDS), *self._fight.effects.taken_from(seat)]
        return {card.name: card for card in in_deck_order(cards) if card.type == "condition"}

    def _cure(self, words: MoveText) -> None:
        fight = self._fight
        seat = fight.seats[fight.named(words)]
        if seat not in self._being_cured():
            raise illegal(
                f"No card cures {seat.name} this round.", f"Without one, use: lift {seat.name} CONDITION"
            )
        curable = self._curable(seat)
        advice = "A cure takes a condition from the pile or the discards, and not one that is showing."
        seat.pile.cure_first = first = words.several(lambda: words.one_of(curable, "condition", advice))
        fight.says.tell(f"A cure of {seat.name} takes {listed(card.name for card in first)} first.")
        fight.effects.play_anew()

    def _next_turn(self, words: MoveText) -> tuple[Key, Turn]:
        name = self._fight.named(words)
        self._fight.require_begun()
        if not (turns := self._fight.arrangement.to_come(name)):
            raise illegal(
                f"{name} has no turn left this round.", "Only a turn that is still to come can change."
            )
        return turns[0]

    def _other_turn(self, words: MoveText, first: Turn) -> tuple[Key, Turn]:
        key, turn = self._next_turn(words)
        words.end()
        if turn.name == first.name:
            raise refusal("bad-value", f"That is {turn.name} twice.", "Name two different combatants.")
        return key, turn

    def _adjust(self, words: MoveText) -> None:
        name = self._next_turn(words)[1].name
        amount = words.number("what to add", -_MOST_ADJUSTMENT, _MOST_ADJUSTMENT)
        words.end()
        self._fight.arrangement.fix_the_past()
        self._fight.arrangement.adjusted.append((name, amount))
        self._fight.says.tell(f"{name} takes {signed(amount)} this round.")

    def _move(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        side = "before" if words.take("before") else "after" if words.take("after") else ""
        if not side:
            raise words.mistake('Say "before" or "after".')
        key, other = self._other_turn(words, turn)
        self._fight.arrangement.fix_the_past()
        # Each nudge is smaller than the last, so the latest turn to be moved is the nearest.
        nudge = COMMANDED_NUDGE / (self._fight.arrangement.placed + 2)
        self._fight.arrangement.place(
            turn, nudged(key, nudge if side == "before" else -nudge), f"Moved {side} {other.name}."
        )
        self._fight.says.tell(f"{turn.name} will act {side} {other.name}.")

    def _swap(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.take("with")
        _, other = self._other_turn(words, turn)
        self._fight.arrangement.fix_the_past()
        self._fight.arrangement.swap(turn.name, other.name)

    def _delay(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.end()
        self._fight.arrangement.fix_the_past()
        self._fight.arrangement.place(
            turn, (WAITING, 0, -self._fight.arrangement.placed, 0), "Waiting for a later moment."
        )
        self._fight.says.tell(
            Message(
                "{name} waits for a later moment. To take the turn: resume {name}",
                "{name} waits for a later moment.",
                name=turn.name,
            )
        )

    def _resume(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.end()
        self._fight.arrangement.fix_the_past()
        self._fight.arrangement.act_now(turn.name)
