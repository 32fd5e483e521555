"""The verb `give`: put a condition in someone's pile or discards."""

from typing import Any, ClassVar

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    WHETHER,
    Labels,
    Verb,
    aimed,
    filled,
)
from cardforge.model.mechanics.table import (
    Table,
    Use,
)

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
        what = (
            filled(labels["copies_of"], effect.count, more=effect.card) if effect.count > 1 else effect.card
        )
        return aimed(_PLACES[effect.to][0], effect, labels, what)

    def act(self, use: Use, table: Table) -> None:
        gift, effect = table.condition(use.effect.card), use.effect
        if taken := [
            gift for _ in range(effect.count) if use.target.pile.receive(gift, effect.to, use.fights)
        ]:
            table.tell(use, *_PLACES["standing" if gift.standing else effect.to][1:], taken)
        elif not gift.standing:
            table.tell(use, "there is no room for {cards} in the deck of {names}", cards=[gift])
