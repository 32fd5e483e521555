"""The moves that take the table's judgement: offered effects, and changes to the order by hand."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Use
from cardforge.model.mechanics.cure import Cure
from cardforge.model.mechanics.registry import VERBS, is_offered
from cardforge.model.numbers import signed
from cardforge.model.wording import effect_words
from cardforge.problems import listed, refusal
from cardforge.systems.deck.pile import Shown
from cardforge.systems.deck.table import TableFight
from cardforge.systems.deck.turns import COMMANDED_NUDGE, WAITING, Key, nudged
from cardforge.systems.fight import Choice, MoveVerb, Turn
from cardforge.systems.move_text import MoveText, illegal

_MOST_ADJUSTMENT = 999


class _Offer(NamedTuple):
    shown: Shown
    at: int
    effect: Effect
    targets: list[str]

    @property
    def is_for_one(self) -> bool:
        return VERBS[self.effect.verb].changes == "order"


class RuledFight(TableFight):
    def _ruling_verbs(self) -> list[MoveVerb]:
        return [
            MoveVerb(
                "apply WHO [CARD] [to WHO, ...]", "Take what a card offers, for all or for some.", self._apply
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

    def _ruling_choices(self) -> Iterator[Choice]:
        coming = {turn.name: turn for turn in reversed(self.order()) if turn.state != "done"}
        offers = {name: self._offers(name) for name in self.combatants}
        for name, own in offers.items():
            for label, offer in own.items():
                line, about = f"apply {name}: {label}", (offer.shown.card.name, effect_words(offer.effect))
                if not offer.is_for_one or len(offer.targets) == 1:
                    yield Choice(line, "Apply", name, "", (), *about)
                if len(offer.targets) > 1:
                    yield Choice(f"{line} to", "Apply to", name, "combatant", tuple(offer.targets), *about)
        for name, pile in self.piles_of(self._being_cured()).items():
            if len(conditions := tuple(dict.fromkeys(card.name for card in pile.curable()))) > 1:
                yield Choice(f"cure {name}:", "Choose what is cured", name, "condition", conditions)
        for name in filter(coming.__contains__, self.combatants):
            yield Choice(f"adjust {name}:", "Adjust", name, "number")
            if coming[name].state != "up":
                yield Choice(f"resume {name}", "Act now", name)
            if coming[name].state != "waiting":
                yield Choice(f"delay {name}", "Delay", name)
            if others := tuple(other for other in reversed(coming) if other != name):
                yield Choice(f"move {name}: before", "Move before", name, "combatant", others)
                yield Choice(f"move {name}: after", "Move after", name, "combatant", others)
                yield Choice(f"swap {name}:", "Swap with", name, "combatant", others)

    def _offers(self, name: str) -> dict[str, _Offer]:
        """What someone's cards offer now, by the card's name. A second offer of one name has a number."""
        offers, seen = {}, Counter[str]()
        for shown, index, effect in self._due(name):
            if not is_offered(effect):
                continue
            seen[card := shown.card.name] += 1
            targets, changes = self._touched(name, effect), VERBS[effect.verb].changes
            if changes == "order":
                targets = [
                    other for other in targets if not (self._has_acted(name) or self._has_acted(other))
                ]
            elif changes == "piles":
                targets = list(self.piles_of(targets))
            if targets and index not in shown.taken:
                offers[f"{card} {seen[card]}" if seen[card] > 1 else card] = _Offer(
                    shown, index, effect, targets
                )
        return offers

    def _apply(self, words: MoveText) -> None:
        name = self._who(words)
        if not (offers := self._offers(name)):
            rule = "An offer lasts while its card shows, and is taken once. Places change only before a turn."
            raise illegal(f"{name}'s cards offer nothing now.", rule)
        if words.at_one_of(offers) or (words and not words.at("to", "with")):
            offer = words.one_of(offers, "card with an offer")
        elif len(offers) == 1:
            [offer] = offers.values()
        else:
            raise refusal("bad-value", "Say which card.", f"Choose from {listed(offers, 'or')}.")
        named = (
            words.several(lambda: self._who(words)) if words.take("to") or words.take("with") or words else []
        )
        targets, card = list(dict.fromkeys(named)) or offer.targets, offer.shown.card
        choice = f"Choose from {listed(offer.targets, 'or')}."
        if strays := [other for other in targets if other not in offer.targets]:
            raise illegal(f"{card.name} cannot touch {listed(strays)}. {effect_words(offer.effect)}", choice)
        if offer.is_for_one and len(targets) > 1:
            example = f"apply {name}: {card.name} with {targets[0]}"
            raise refusal("bad-value", f"Name one to trade places with, as in: {example}", choice)
        if offer.effect.sides and offer.at not in offer.shown.rolls:
            offer.shown.rolls[offer.at] = self._roll_dice(offer.effect)
        self._fix_the_past()
        offer.shown.taken.add(offer.at)
        use = Use(name, card, offer.effect, targets, offer.shown.rolls.get(offer.at, 0))
        self._applied.append(use)
        self.tell(f"{name} applies {card.name}{f' to {listed(targets)}' * (targets != [name])}.")
        if offer.is_for_one:
            VERBS[use.effect.verb].act(use, self)
        else:
            self._carry_out([use])

    def _roll_dice(self, effect: Effect) -> int:
        return sum(self._roll(effect.sides) for _ in range(abs(effect.number)))

    def _being_cured(self) -> list[str]:
        offers = [offer for name in self.combatants for offer in self._offers(name).values()]
        cures = [(use.effect, use.targets) for use in (*self._automatic, *self._applied)]
        cures += [(offer.effect, offer.targets) for offer in offers]
        return [name for effect, targets in cures if effect.verb == Cure.name for name in targets]

    def _cure(self, words: MoveText) -> None:
        name = self._who(words)
        if name not in self.piles or name not in self._being_cured():
            raise illegal(f"No card cures {name} this round.", f"Without one, use: lift {name} CONDITION")
        curable = {card.name: card for card in self.piles[name].curable()}
        advice = "A cure takes a condition from the pile or the discards, and not one that is showing."
        self.piles[name].cure_first = words.several(lambda: words.one_of(curable, "condition", advice))
        self.tell(
            f"A cure of {name} takes {listed(card.name for card in self.piles[name].cure_first)} first."
        )
        self._carry_out_anew()

    def _next_turn(self, words: MoveText) -> tuple[Key, Turn]:
        name = self._who(words)
        self._require_begun()
        if not (turns := self._to_come(name)):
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
        self._fix_the_past()
        self._adjusted.append((name, amount))
        self.add(name, amount, "the game master")
        self.tell(f"{name} takes {signed(amount)} this round.")

    def _move(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        side = "before" if words.take("before") else "after" if words.take("after") else ""
        if not side:
            raise words.mistake('Say "before" or "after".')
        key, other = self._other_turn(words, turn)
        self._fix_the_past()
        # Each nudge is smaller than the last, so the latest turn to be moved is the nearest.
        nudge = COMMANDED_NUDGE / (self._placed + 2)
        self._place(turn, nudged(key, nudge if side == "before" else -nudge), f"Moved {side} {other.name}.")
        self.tell(f"{turn.name} will act {side} {other.name}.")

    def _swap(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.take("with")
        _, other = self._other_turn(words, turn)
        self._fix_the_past()
        self.trade_places(turn.name, other.name)

    def _delay(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.end()
        self._fix_the_past()
        self._place(turn, (WAITING, 0, -self._placed, 0), "Waiting for a later moment.")
        self.tell(f"{turn.name} waits for a later moment. To take the turn: resume {turn.name}")

    def _resume(self, words: MoveText) -> None:
        _, turn = self._next_turn(words)
        words.end()
        self._fix_the_past()
        self.act_now(turn.name)
