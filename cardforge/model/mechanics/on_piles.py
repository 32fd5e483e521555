"""The verbs that move cards in a deck."""

from typing import Any, ClassVar

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import WHETHER, Labels, Verb, aimed, filled
from cardforge.model.mechanics.table import ASIDE, DISCARDS, FACE_DOWN, STANDING, Table, Use
from cardforge.problems import counted

# By `to`: the stem of the labels, the news, and the instruction for a real deck.
_PLACES = {
    "pile": ("give_pile", "shuffle {cards} into the pile of {names}", "Shuffle {cards} into your pile."),
    "top": ("give_top", "lay {cards} on the pile of {names}", "Lay {cards} on top of your pile."),
    "discards": ("give", "put {cards} in the discards of {names}", "Put {cards} in your discards."),
    "standing": (
        "give_standing",
        "lay {cards} face up beside {names}",
        "Lay {cards} face up beside your deck.",
    ),
}


def gifts_of(card: Card) -> list[Effect]:
    """Its effects that give a condition, automatic or offered. Each has the condition's name as `card`."""
    return [effect for effect in card.all_effects if effect.verb == Give.name]


class Give(Verb):
    """Put a condition in someone's pile or discards."""

    name, icon, changes = "give", "evil-hand", "piles"
    takes = ("who", "to", "copies", *WHETHER)
    labels: ClassVar[Labels] = {
        "give_pile_self": "shuffle %s into your pile",
        "give_pile_other": "%w shuffles %s into their pile",
        "give_top_self": "lay %s on top of your pile",
        "give_top_other": "%w lays %s on top of their pile",
        "give_self": "put %s in your discards",
        "give_allies": "each ally puts %s in their discards",
        "give_foes": "each foe puts %s in their discards",
        "give_other": "%w puts %s in their discards",
        "give_standing_self": "lay %s face up beside your deck",
        "give_standing_other": "%w lays %s face up beside their deck",
        "copies_of": "%s copies of %t",
    }
    rule = ("Give", "The condition joins the deck where the card says, for this fight. Minions take none.")

    def read(self, typed: Any) -> dict[str, Any]:
        return {"card": typed, "to": "pile"}

    def clause(self, effect: Effect, labels: Labels) -> str:
        copies = filled(labels["copies_of"], effect.count, more=effect.card)
        return aimed(_PLACES[effect.to][0], effect, labels, copies if effect.count > 1 else effect.card)

    def act(self, use: Use, table: Table) -> None:
        gift, effect, pile = table.condition(use.effect.card), use.effect, use.target.pile
        if taken := [gift for _ in range(effect.count) if pile.receive(gift, effect.to, use.fights)]:
            table.tell(use, *_PLACES["standing" if gift.standing else effect.to][1:], taken)
        elif not gift.standing:
            table.tell(use, "there is no room for {cards} in the deck of {names}", cards=[gift])


class Cure(Verb):
    """Take conditions out of someone's pile or discards, or from beside their deck."""

    name, icon, changes = "cure", "heal", "piles"
    labels: ClassVar[Labels] = {
        "cure_self": "remove %s from your pile or discards",
        "cure_allies": "each ally removes %s from their pile or discards",
        "cure_foes": "each foe removes %s from their pile or discards",
        "cure_other": "%w removes %s from their pile or discards",
        "one_condition": "a condition",
        "conditions": "up to %s conditions",
    }
    rule = ("Cure", "Takes the lowest condition, unless the table names another. Never one that is showing.")

    def clause(self, effect: Effect, labels: Labels) -> str:
        what = filled(labels["one_condition" if effect.number == 1 else "conditions"], effect.number)
        return aimed("cure", effect, labels, what)

    def act(self, use: Use, table: Table) -> None:
        pile = use.target.pile
        curable = pile.holdings(STANDING, FACE_DOWN, DISCARDS)
        ailments = [held for held in curable if held[0].type == "condition"]
        ailments.sort(key=lambda held: _urgency(held[0], held[1], pile.cure_first))
        if cured := pile.take(ailments, use.effect.number, use.fights):
            table.tell(use, "take {cards} out of {whose} deck", "Take {cards} out of your deck.", cured)


def _urgency(card: Card, zone: int, named: list[Card]) -> tuple[Any, ...]:
    """Lowest for the condition that a cure takes first."""
    return card not in named, zone != STANDING, card.value, zone, card.name


class Trash(Verb):
    """Thin a deck of its lowest starters, for one fight."""

    name, icon, changes = "trash", "discard", "piles"
    labels: ClassVar[Labels] = {
        "trash_self": "set your %s aside for this fight",
        "trash_other": "%w sets their %s aside for this fight",
        "lowest_starter": "lowest starter",
        "lowest_starters": "%s lowest starters",
    }
    rule = ("Set aside", "Starters come from the pile or the discards. The rest keep their order.")

    def clause(self, effect: Effect, labels: Labels) -> str:
        what = filled(labels["lowest_starter" if effect.number == 1 else "lowest_starters"], effect.number)
        return aimed("trash", effect, labels, what)

    def act(self, use: Use, table: Table) -> None:
        pile = use.target.pile
        starters = [held for held in pile.holdings(FACE_DOWN, DISCARDS) if held[0].type == "starter"]
        starters.sort(key=lambda held: held[0].value)
        if taken := pile.take(starters, use.effect.number, use.fights, ASIDE):
            news = "set {cards} aside from {whose} deck"
            table.tell(use, news, "Set {cards} aside for this fight.", taken)


class Peek(Verb):
    name, icon, changes, stacks = "peek", "third-eye", "piles", False
    labels: ClassVar[Labels] = {
        "peek_self": "look at the top %s cards of your pile and put them back in any order",
        "peek_other": "%w shows you the top %s cards of their pile, to put back in any order",
        "peek_one_self": "look at the top card of your pile",
        "peek_one_other": "%w shows you the top card of their pile",
    }
    rule = ("Look", "Any shuffle undoes the order, and whatever was laid on top.")

    def clause(self, effect: Effect, labels: Labels) -> str:
        return aimed("peek" if effect.number > 1 else "peek_one", effect, labels, effect.number)

    def act(self, use: Use, table: Table) -> None:
        count, is_friend = use.effect.number, use.target.who.side == use.owner.who.side
        table.look(use.target, count, use.fights)
        use.target.pile.sort_top(count, _promise, is_friend, use.fights)
        top = f"top {count} cards" if count > 1 else "top card"
        looker = "Look at" if use.target is use.owner else "Show {owner}"
        order = " They go back in any order." if count > 1 else ""
        instruction = f"{looker} the top {counted(count, 'card')} of your pile.{order}"
        table.tell(use, f"{{owner}} looks at the {top} of {{whose}} pile", instruction)


def _promise(card: Card) -> tuple[Any, ...]:
    """Higher for a card that its owner would rather draw."""
    return ("Vanguard" in card.traits) - ("Fumble" in card.traits), card.draws_again, card.value, card.name


class Reshuffle(Verb):
    name, icon, changes = "reshuffle", "rewind", "piles"
    takes, stacks = WHETHER, False
    labels: ClassVar[Labels] = {
        "reshuffle": "shuffle this and your discards back in before your next draw",
        "standing_reshuffle": "shuffle your discards back in before your next draw",
    }

    def standing_clause(self, effect: Effect, labels: Labels) -> str:
        return labels["standing_reshuffle"]

    def act(self, use: Use, table: Table) -> None:
        use.target.pile.reshuffle_later(use.fights)
        table.tell(use, "", "Shuffle this round's cards and your discards back in before your next draw.")


MECHANICS = Give(), Cure(), Trash(), Peek(), Reshuffle()
