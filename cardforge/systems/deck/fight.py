"""A fight with personal decks: drawing, holding, conditions, and cards from the real table."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from cardforge import limits
from cardforge.model.cards import Card, card_list, in_deck_order
from cardforge.model.characters import Character, Combatant, Step
from cardforge.model.decks import DeckBuilder
from cardforge.model.effects import Effect
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.numbers import plus
from cardforge.model.requirements import unmet
from cardforge.model.rules import Rules
from cardforge.problems import Message, counted, refusal
from cardforge.systems.chance import Chance
from cardforge.systems.deck.order import (
    cards_of,
    gifts_within_reach,
    minion_bonus,
    minion_die,
    reshuffles_every_round,
)
from cardforge.systems.deck.pile import DrawPile, draw_key
from cardforge.systems.deck.rulings import RuledFight
from cardforge.systems.fight import Choice, Lasting, MoveVerb
from cardforge.systems.move_text import MoveText, illegal

ACTIONS_TO_HOLD = 3
HOLDING_RULE = "A card may be kept only by someone who took no action, or who has three or more left."


class DeckFight(RuledFight):
    def __init__(self, rules: Rules, combatants: Iterable[Combatant], chance: Chance) -> None:
        self._will_hold: set[str] = set()
        # The actions that each had left after their turn, where the table said.
        self._actions_left: dict[str, int] = {}
        # Cards entered from the real table, which wait for those that end their draw.
        self._open_chains: dict[str, list[Card]] = {}
        self._departed: list[tuple[Combatant, DrawPile]] = []
        super().__init__(rules, combatants, chance)

    def _admit(self, who: Combatant) -> None:
        gifts_within_reach(self._rules, () if who.is_minion else cards_of(who))
        super()._admit(who)

    def _enter(self, who: Combatant) -> None:
        if not who.is_minion:
            self.piles[who.name] = DrawPile(cards_of(who))
        if not self.round:
            return
        self._draw(who.name)
        # This round's adds reach a latecomer, though its gifts and cures are past.
        reaching = []
        for index, use in enumerate(self._automatic):
            is_add = VERBS[use.effect.verb].changes == "totals" and use.owner in self.combatants
            if is_add and use.owner != who.name and who.name in self._touched(use.owner, use.effect):
                self._automatic[index] = use._replace(targets=[*use.targets, who.name])
                reaching.append(use._replace(targets=[who.name]))
        if own := self._uses_of(who.name):
            self._fix_the_past()
        self._automatic += own
        self._carry_out([*reaching, *own])

    def _leave(self, name: str) -> None:
        super()._leave(name)
        if name in self.piles:
            self._departed.append((self.combatants[name], self.piles[name]))
        for record in (self.piles, self._rolls, self._open_chains, self._actions_left):
            record.pop(name, None)
        for names in (self._will_hold, self._held):
            names.discard(name)

    def _deal_round(self) -> None:
        self._held, self._will_hold = self._will_hold, set()
        self._actions_left.clear()
        self._open_chains.clear()
        self._clear_table()
        for pile in self.piles.values():
            pile.close_round()
        for name in self.combatants:
            if name not in self._held:
                self._draw(name)
                continue
            for shown in self.piles[name].kept:
                effects = shown.card.all_effects
                shown.taken = {at for at in shown.taken if VERBS[effects[at].verb].changes != "totals"}
        self._automatic = [use for name in self.piles for use in self._uses_of(name)]
        self._carry_out(self._automatic)

    def _draw(self, name: str) -> None:
        pile = self.piles.get(name)
        if pile is None:
            self._rolls[name] = self._roll(minion_die(self._rules))
            return
        if gone := pile.bound_for("gone"):
            self.log.append(f"Take {card_list(gone)} out of {name}'s deck.")
        if aside := pile.bound_for("set aside"):
            self.log.append(f"{name} sets {card_list(aside)} aside for the rest of the fight.")
        pile.let_go()
        if pile.must_reshuffle or reshuffles_every_round(self._rules):
            self.log += [f"{name} shuffles the discards back in."] * pile.must_reshuffle
            pile.shuffle()
            pile.must_reshuffle = False
        pile.draw(self._pick, self._roll_dice, self._draw_key(name))
        self.effort["cards"] += len(pile.hand)
        if pile.reshuffled:
            self.log.append(f"{name}'s pile ran out, so the discards were shuffled.")

    def _pick(self, cards: Sequence[Card]) -> Card:
        return cards[self._chance.roll(len(cards)) - 1]

    def _draw_key(self, name: str) -> Callable[..., tuple[int, ...]]:
        return partial(draw_key, in_party=self.combatants[name].in_party, first_round=self.round == 1)

    def facts(self, name: str) -> dict[str, Any]:
        pile = self.piles.get(name)
        if pile is None:
            return {"status": f"rolls d{minion_die(self._rules)}{plus(minion_bonus(self.combatants[name]))}"}
        conditions = self._conditions(name)
        status = [f"{len(pile.face_down)} in the pile", f"{len(pile.discards)} discarded"]
        status += [f"{card.name} set aside" for card in pile.aside]
        status += [f"{card.name} {card.stay}" for card in conditions]
        return {
            "status": ", ".join(status + ["will hold"] * (name in self._will_hold)),
            "pile": len(pile.face_down),
            "discards": len(pile.discards),
            "set_aside": [card.name for card in pile.aside],
            "conditions": [{"name": card.name, "until": card.until} for card in conditions],
            "may_hold": self._may_hold(name),
            "will_hold": name in self._will_hold,
            "held": name in self._held,
        }

    def lasting(self) -> list[Lasting]:
        """A character who was fielded more than once has only one deck: that under their own name."""
        decks = [*self._departed, *((self.combatants[name], pile) for name, pile in self.piles.items())]
        fielded = Counter(who.character.name for who in {who.name: who for who, _ in decks}.values())
        gain: dict[str, Counter[Card]] = {}
        lose: dict[str, Counter[Card]] = {}
        for who, pile in decks:
            if (name := who.character.name) == who.name or fielded[name] == 1:
                now = _tally(pile.cards) - _tally(pile.bound_for("gone"))
                gain[name] = gain.get(name, Counter()) + (now - _tally(cards_of(who)))
                lose[name] = lose.get(name, Counter()) | (_tally(who.character.deck.cards) - now)
        people = {who.character.name: who.character for who, _ in decks}
        found = (_recordable(people[name], gain[name].elements(), lose[name].elements()) for name in gain)
        return [each for each in found if each.gain or each.lose]

    def _conditions(self, name: str) -> tuple[Card, ...]:
        return in_deck_order(card for card in self.piles[name].cards if card.type == "condition")

    def _may_hold(self, name: str) -> bool:
        return self.round > 0 and self._actions_left.get(name, ACTIONS_TO_HOLD) >= ACTIONS_TO_HOLD

    def _own_verbs(self) -> list[MoveVerb]:
        return [
            MoveVerb("done [WHO [ACTIONS-LEFT]]", "End the turn of whoever is up.", self._end_turn),
            MoveVerb("hold WHO", "Keep this round's cards for the next round.", self._hold),
            MoveVerb("release WHO", "Draw next round after all.", self._release),
            MoveVerb("add WHO CONDITION", "Shuffle a condition into a pile.", self._add),
            MoveVerb("lift WHO CONDITION", "Take a condition out of a deck.", self._lift),
            MoveVerb("card WHO CARD[, CARD]", "Enter what was drawn at the real table.", self._card),
            MoveVerb(
                "roll WHO NUMBER...", "Enter a minion group's real die, or a card's dice.", self._real_roll
            ),
            MoveVerb("shuffle WHO", "Shuffle the discards back into the pile.", self._shuffle),
            *self._ruling_verbs(),
        ]

    def _own_choices(self) -> list[Choice]:
        choices = self._done_choices()
        for name in self.combatants:
            if name in self.piles:
                choices += self._deck_choices(name)
            elif self.round:
                faces = tuple(map(str, range(1, minion_die(self._rules) + 1)))
                choices.append(Choice(f"roll {name}:", "Real roll", name, "number", faces))
        return [*choices, *self._ruling_choices()]

    def _deck_choices(self, name: str) -> Iterable[Choice]:
        if name in self._will_hold:
            yield Choice(f"release {name}", "Draw after all", name)
        elif self._may_hold(name):
            yield Choice(f"hold {name}", "Hold", name)
        if self._may_redraw(name):
            cards = _names(self._pile_for_entry(name).drawable())
            yield Choice(f"card {name}:", "Real card", name, "card", cards)
            if len(self._dice_showing(name)) == 1:
                yield Choice(f"roll {name}:", "Real roll", name, "number")
        if len(self.piles[name].cards) < limits.CARDS_IN_DECK:
            yield Choice(f"add {name}:", "Add a condition", name, "condition")
        if liftable := _names(card for card in self._conditions(name) if self.piles[name].may_lose(card)):
            yield Choice(f"lift {name}:", "Lift a condition", name, "condition", liftable)
        if self.piles[name].discards:
            yield Choice(f"shuffle {name}", "Shuffle", name)

    def _deck_owner(self, words: MoveText) -> str:
        name = self._who(words)
        if name not in self.piles:
            raise illegal(f"{name} is a minion group.", "Minions have no deck: they roll a die + Agility.")
        return name

    def _end_turn(self, words: MoveText) -> None:
        name = self._who(words) if words else None
        left = words.number("the actions left", 0, 99) if words else None
        words.end()
        ending = [name] if name else self.up()
        self._finish(name)
        if name and left is not None:
            self._actions_left[name] = min(left, self._actions_left.get(name, left))
        for holder in (other for other in ending if other in self._will_hold):
            if self._may_hold(holder):
                self._remind_of_holding(holder)
            else:
                self._will_hold.remove(holder)
                self.log.append(f"{holder} cannot hold after all, and will draw next round. {HOLDING_RULE}")

    def _remind_of_holding(self, name: str) -> None:
        if self._has_acted(name) and name not in self._actions_left:
            self.log.append(f"{name} has had a turn. {HOLDING_RULE}")

    def _hold(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        words.end()
        self._require_begun()
        if not self._may_hold(name):
            raise illegal(f"{name} has acted, and has too few actions left to hold.", HOLDING_RULE)
        self._will_hold.add(name)
        self.log.append(f"{name} will keep {card_list(self.piles[name].revealed)} next round.")
        self._remind_of_holding(name)

    def _release(self, words: MoveText) -> None:
        name = self._who_alone(words)
        if name not in self._will_hold:
            raise illegal(f"{name} has not chosen to hold.", "A hold lasts one round, then ends by itself.")
        self._will_hold.remove(name)
        self.log.append(f"{name} will draw next round.")

    def _add(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        card = words.card("condition", Message("See them all with: cardforge library", ""))
        words.end()
        if card.type != "condition":
            hint = Message(
                "Only conditions join a deck in mid-fight. Record other cards with: cardforge level-up",
                "Only conditions join a deck in mid-fight. Record other cards with Level up.",
            )
            raise illegal(f"{card.name} is not a condition.", hint)
        limits.enforce(len(self.piles[name].cards) + 1, limits.CARDS_IN_DECK, "cards in one deck")
        gifts_within_reach(self._rules, [card])
        self._open_chains.pop(name, None)
        self.piles[name].add(card)
        self.log.append(f"{card.name} is shuffled into {name}'s pile, {card.stay}.")

    def _lift(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        conditions = {card.name: card for card in self._conditions(name)}
        if not conditions:
            raise refusal("not-in-deck", f"{name}'s deck holds no conditions.")
        card = words.one_of(conditions, "condition")
        words.end()
        if not self.piles[name].may_lose(card):
            rule = "A deck needs a lasting card that ends a draw."
            raise illegal(f"Without {card.name}, {name} could never finish a draw.", rule)
        self._open_chains.pop(name, None)
        self.piles[name].remove(card)
        self.log.append(f"Take {card.name} out of {name}'s deck.")

    def _shuffle(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        words.end()
        self.log.append(f"{name} shuffles {counted(len(self.piles[name].discards), 'discard')} back in.")
        self.piles[name].shuffle()

    def _pile_for_entry(self, name: str) -> DrawPile:
        pile = self.piles[name].before_this_draw()
        for card in self._open_chains.get(name, ()):
            if card in pile.drawable():
                pile.reveal(card)
        return pile

    def _require_drawing(self, name: str) -> None:
        self._require_begun()
        if name in self._held:
            raise illegal(f"{name} is holding last round's cards.", "Someone who holds does not draw.")
        if not self._may_redraw(name):
            rule = "Enter real cards and dice before applying what they offer. To go back: undo"
            raise illegal(f"{name} has applied an effect of this draw.", rule)

    def _may_redraw(self, name: str) -> bool:
        return self.round > 0 and name not in self._held and all(use.owner != name for use in self._applied)

    def _card(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        self._require_drawing(name)
        cards = self._pile_for_entry(name).cards
        known = {card.name: card for card in cards}
        known |= {card.title or card.name: card for card in cards if card.title not in known}
        known |= {str(card.value): card for card in cards if card.type == "starter"}
        advice = f"Give a starter's number, or the name of another card in {name}'s deck."
        named = [
            *self._open_chains.get(name, ()),
            *words.several(lambda: words.one_of(known, "card", advice)),
        ]
        # A trial run first, so that a refusal uses up no luck.
        trial = self._drawn(name, named, lambda cards: cards[0], lambda _: 0).hand
        if len(trial) < len(named):
            raise illegal(
                f"The draw ends at {trial[-1].name}.", 'Only a Boost draws again, or a card with "draw".'
            )
        self._open_chains.pop(name, None)
        self.log.append(f"{name} drew {', then '.join(card.name for card in named)}.")
        if len(trial) > len(named):
            self._open_chains[name] = named
            why = "That is a Boost" if named[-1].is_boost else "The draw goes on"
            self.log.append(f"{why}. Enter {name}'s next card, or keep the one drawn here.")
        self._replace_draw(name, self._drawn(name, named, self._pick, self._roll_dice))

    def _drawn(
        self,
        name: str,
        named: Sequence[Card],
        pick: Callable[[Sequence[Card]], Card],
        roll: Callable[[Effect], int],
    ) -> DrawPile:
        """A copy of their pile with this round's draw made again, starting with the cards named."""
        pile, coming = self.piles[name].before_this_draw(), iter(named)

        def next_card(drawable: Sequence[Card]) -> Card:
            card = next(coming, None) or pick(drawable)
            if card not in drawable:
                hint = f"Discards return when the pile is empty. If the table shuffled early: shuffle {name}"
                raise illegal(f"{card.name} is not in {name}'s pile: it has been drawn already.", hint)
            return card

        pile.draw(next_card, roll, self._draw_key(name))
        return pile

    def _replace_draw(self, name: str, pile: DrawPile) -> None:
        self.piles[name] = pile
        self._history = [turn for turn in self._history if turn.name != name]
        self._automatic = [use for use in self._automatic if use.owner != name] + self._uses_of(name)
        self._carry_out_anew()

    def _dice_showing(self, name: str) -> list[Effect]:
        return [shown.card.all_effects[at] for shown in self.piles[name].turned_up for at in shown.rolls]

    def _real_roll(self, words: MoveText) -> None:
        name = self._who(words)
        if name not in self.piles:
            roll = words.number(f"what the d{minion_die(self._rules)} shows", 1, minion_die(self._rules))
            words.end()
            self._require_begun()
            self._rolls[name] = roll
            return
        if not (dice := self._dice_showing(name)):
            raise illegal(f"{name} draws from a deck.", f"Enter the card instead, like this: card {name} 17")
        self._require_drawing(name)
        rolls = [
            words.number(f"what {e.amount} came to", abs(e.number), abs(e.number) * e.sides) for e in dice
        ]
        words.end()
        # Other dice may make another of several draws the best.
        cards = [shown.card for shown in self.piles[name].turned_up]
        self._replace_draw(name, self._drawn(name, cards, self._pick, lambda _: rolls.pop(0)))


def _names(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.name for card in cards))


def _tally(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(in_deck_order(cards))


def _recordable(who: Character, gain: Iterable[Card], lose: Iterable[Card]) -> Lasting:
    """A fight can give what a history may not hold, such as a copy past `max_copies`. That does not last."""
    builder, gained, lost = DeckBuilder(who.name, who.role, who.deck), [], list(lose)
    for card in lost:
        builder.apply(Step(lose=card))
    for card in gain:
        if not any(unmet(who.name, who.tags, builder.deck, card)):
            builder.apply(Step(gain=card))
            gained.append(card.name)
    return Lasting(who.name, tuple(gained), tuple(card.name for card in lost))
