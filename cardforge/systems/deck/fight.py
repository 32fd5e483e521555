"""A fight with personal decks: drawing, holding, conditions, and cards from the real table."""

from collections.abc import Iterable
from typing import Any

from cardforge import limits
from cardforge.model.cards import Card, card_list, in_deck_order
from cardforge.model.characters import Combatant
from cardforge.model.decks import is_drawable
from cardforge.model.numbers import plus
from cardforge.problems import counted, refusal
from cardforge.systems.chance import Chance
from cardforge.systems.deck.order import MINION_DIE, Draw, cards_of, minion_bonus
from cardforge.systems.deck.pile import DrawPile
from cardforge.systems.deck.turns import Showing, turns_of
from cardforge.systems.fight import Choice, Turn, Verb
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.ordered import OrderedFight

ACTIONS_TO_HOLD = 3
HOLDING_RULE = "A card may be kept only by someone who took no action, or who has three or more left."


class DeckFight(OrderedFight):
    def __init__(self, combatants: Iterable[Combatant], chance: Chance, reshuffle_every_round: bool) -> None:
        self.piles: dict[str, DrawPile] = {}
        self._reshuffle_every_round = reshuffle_every_round
        self._rolls: dict[str, int] = {}
        self._will_hold: set[str] = set()
        self._held: set[str] = set()
        self._too_few_actions: set[str] = set()
        # Boosts entered from the real table, which wait for the card that ends their chain.
        self._open_chains: dict[str, list[Card]] = {}
        super().__init__(combatants, chance)

    def _enter(self, who: Combatant) -> None:
        if not who.is_minion:
            self.piles[who.name] = DrawPile(cards_of(who))
        if self.round:
            self._draw(who.name)

    def _leave(self, name: str) -> None:
        super()._leave(name)
        for record in (self.piles, self._rolls, self._open_chains):
            record.pop(name, None)
        for names in (self._will_hold, self._held, self._too_few_actions):
            names.discard(name)

    def _deal_round(self) -> None:
        self._held, self._will_hold = self._will_hold, set()
        self._too_few_actions.clear()
        self._open_chains.clear()
        for name in self.combatants:
            if name not in self._held:
                self._draw(name)

    def _draw(self, name: str) -> None:
        pile = self.piles.get(name)
        if pile is None:
            self._rolls[name] = self._roll(MINION_DIE)
            return
        if gone := pile.let_go():
            self.log.append(f"Take {card_list(gone)} out of {name}'s deck.")
        if self._reshuffle_every_round:
            pile.shuffle()
        pile.draw(self._chance)
        self.effort["cards"] += len(pile.hand)
        if pile.reshuffled:
            self.log.append(f"{name}'s pile ran out, so the discards were shuffled.")

    def _schedule(self) -> list[Turn]:
        return turns_of([self._showing(who) for who in self.combatants.values()]) if self.round else []

    def _showing(self, who: Combatant) -> Showing:
        if who.is_minion:
            roll, bonus = self._rolls[who.name], minion_bonus(who)
            return Showing(who, Draw(roll + bonus), (), f"d{MINION_DIE}: {roll}{plus(bonus)}")
        chain = tuple(self.piles[who.name].revealed)
        detail = ", ".join(c.name if c.type == "starter" else f"{c.name} ({c.shown_value})" for c in chain)
        return Showing(who, Draw.of(chain), chain, detail + (", held" if who.name in self._held else ""))

    def facts(self, name: str) -> dict[str, Any]:
        pile = self.piles.get(name)
        if pile is None:
            return {"status": f"rolls d{MINION_DIE}{plus(minion_bonus(self.combatants[name]))}"}
        conditions = self._conditions(name)
        status = [f"{len(pile.face_down)} in the pile", f"{len(pile.discards)} discarded"]
        status += [f"{card.name} until {card.until}" for card in conditions]
        return {
            "status": ", ".join(status + ["will hold"] * (name in self._will_hold)),
            "pile": len(pile.face_down),
            "discards": len(pile.discards),
            "conditions": [{"name": card.name, "until": card.until} for card in conditions],
            "may_hold": self._may_hold(name),
            "will_hold": name in self._will_hold,
            "held": name in self._held,
        }

    def _conditions(self, name: str) -> tuple[Card, ...]:
        return in_deck_order(card for card in self.piles[name].cards if card.type == "condition")

    def _may_hold(self, name: str) -> bool:
        return self.round > 0 and name not in self._too_few_actions

    def _may_lift(self, name: str, card: Card) -> bool:
        rest = self.piles[name].cards
        rest.remove(card)
        return is_drawable(rest)

    def _own_verbs(self) -> list[Verb]:
        return [
            Verb("done [WHO [ACTIONS-LEFT]]", "End the turn of whoever is up.", self._end_turn),
            Verb("hold WHO", "Keep this round's cards for the next round.", self._hold),
            Verb("release WHO", "Draw next round after all.", self._release),
            Verb("add WHO CONDITION", "Shuffle a condition into a pile.", self._add),
            Verb("lift WHO CONDITION", "Take a condition out of a deck.", self._lift),
            Verb("card WHO CARD[, CARD]", "Enter what was drawn at the real table.", self._card),
            Verb("roll WHO NUMBER", "Enter a minion group's real d10.", self._real_roll),
            Verb("shuffle WHO", "Shuffle the discards back into the pile.", self._shuffle),
        ]

    def _own_choices(self) -> list[Choice]:
        choices = self._done_choices()
        for name in self.combatants:
            if name in self.piles:
                choices += self._deck_choices(name)
            elif self.round:
                faces = tuple(map(str, range(1, MINION_DIE + 1)))
                choices.append(Choice(f"roll {name}:", "Real roll", name, "number", faces))
        return choices

    def _deck_choices(self, name: str) -> Iterable[Choice]:
        if name in self._will_hold:
            yield Choice(f"release {name}", "Draw after all", name)
        elif self._may_hold(name):
            yield Choice(f"hold {name}", "Hold", name)
        if self.round and name not in self._held:
            cards = _names(self._pile_for_entry(name).drawable())
            yield Choice(f"card {name}:", "Real card", name, "card", cards)
        if len(self.piles[name].cards) < limits.CARDS_IN_DECK:
            yield Choice(f"add {name}:", "Add a condition", name, "condition")
        if liftable := _names(card for card in self._conditions(name) if self._may_lift(name, card)):
            yield Choice(f"lift {name}:", "Lift a condition", name, "condition", liftable)
        if self.piles[name].discards:
            yield Choice(f"shuffle {name}", "Shuffle", name)

    def _deck_owner(self, words: MoveText) -> str:
        name = self._who(words)
        if name not in self.piles:
            raise illegal(f"{name} is a minion group.", "Minions have no deck: they roll 1d10 + Agility.")
        return name

    def _end_turn(self, words: MoveText) -> None:
        name = self._who(words) if words else None
        left = words.number("the actions left", 0, 99) if words else ACTIONS_TO_HOLD
        words.end()
        self._finish(name)
        if name and left < ACTIONS_TO_HOLD:
            self._too_few_actions.add(name)
            self._will_hold.discard(name)

    def _hold(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        words.end()
        self._require_begun()
        if not self._may_hold(name):
            raise illegal(f"{name} has acted, and has too few actions left to hold.", HOLDING_RULE)
        self._will_hold.add(name)
        self.log.append(f"{name} will keep {card_list(self.piles[name].revealed)} next round.")

    def _release(self, words: MoveText) -> None:
        name = self._who_alone(words)
        if name not in self._will_hold:
            raise illegal(f"{name} has not chosen to hold.", "A hold lasts one round, then ends by itself.")
        self._will_hold.remove(name)
        self.log.append(f"{name} will draw next round.")

    def _add(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        known = words.campaign.known_cards.names()
        card = words.campaign.card(words.name(known, "condition", "See them all with: cardforge library"))
        words.end()
        if card.type != "condition":
            hint = "Only conditions join a deck in mid-fight. Record other cards with: cardforge level-up"
            raise illegal(f"{card.name} is not a condition.", hint)
        limits.enforce(len(self.piles[name].cards) + 1, limits.CARDS_IN_DECK, "cards in one deck")
        self._open_chains.pop(name, None)
        self.piles[name].add(card)
        self.log.append(f"{card.name} is shuffled into {name}'s pile, until {card.until}.")

    def _lift(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        conditions = {card.name: card for card in self._conditions(name)}
        if not conditions:
            raise refusal("not-in-deck", f"{name}'s deck holds no conditions.")
        card = words.one_of(conditions, "condition")
        words.end()
        if not self._may_lift(name, card):
            rule = "A deck needs a lasting card that is not a Boost."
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
            pile.reveal(card)
        return pile

    def _card(self, words: MoveText) -> None:
        name = self._deck_owner(words)
        self._require_begun()
        if name in self._held:
            raise illegal(f"{name} is holding last round's cards.", "Someone who holds does not draw.")
        pile = self._pile_for_entry(name)
        known = {card.name: card for card in pile.cards}
        known |= {card.title or card.name: card for card in pile.cards if card.title not in known}
        known |= {str(card.value): card for card in pile.cards if card.type == "starter"}
        advice = f"Give a starter's number, or the name of another card in {name}'s deck."
        for card in words.several(lambda: words.one_of(known, "card", advice)):
            if pile.revealed and not pile.revealed[-1].is_boost:
                raise illegal(f"The draw ends at {pile.revealed[-1].name}.", "Only a Boost draws again.")
            if card not in pile.drawable():
                hint = f"Discards return when the pile is empty. If the table shuffled early: shuffle {name}"
                raise illegal(f"{card.name} is not in {name}'s pile: it has been drawn already.", hint)
            pile.reveal(card)
        self._open_chains.pop(name, None)
        self.log.append(f"{name} drew {', then '.join(card.name for card in pile.revealed)}.")
        if pile.revealed[-1].is_boost:
            self._open_chains[name] = list(pile.revealed)
            self.log.append(f"That is a Boost. Enter {name}'s next card, or keep the one drawn here.")
            pile.draw(self._chance)
        self.piles[name] = pile

    def _real_roll(self, words: MoveText) -> None:
        name = self._who(words)
        if name in self.piles:
            raise illegal(f"{name} draws from a deck.", f"Enter the card instead, like this: card {name} 17")
        roll = words.number(f"what the d{MINION_DIE} shows", 1, MINION_DIE)
        words.end()
        self._require_begun()
        self._rolls[name] = roll


def _names(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(card.name for card in cards))
