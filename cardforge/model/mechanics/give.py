"""The verb `give`: put a condition in someone's discards."""

from typing import Any, ClassVar

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    Labels,
    Table,
    Use,
    Verb,
)
from cardforge.problems import listed


def gifts_of(card: Card) -> list[Effect]:
    """Its effects that give a condition, automatic or offered. Each has the condition's name as `card`."""
    return [effect for effect in card.all_effects if effect.verb == Give.name]


class Give(Verb):
    name, icon, changes = "give", "evil-hand", "piles"
    labels: ClassVar[Labels] = {
        "give_self": "put %s in your discards",
        "give_allies": "each ally puts %s in their discards",
        "give_foes": "each foe puts %s in their discards",
    }
    rule = ("Give", "The condition goes into the discards, for this fight. Minions take none.")

    def read(self, typed: Any) -> dict[str, Any]:
        return {"card": typed}

    def clause(self, effect: Effect, labels: Labels) -> str:
        return labels[f"give_{effect.who}"].replace("%s", effect.card)

    def act(self, use: Use, table: Table) -> None:
        gift = table.condition(use.effect.card)
        taken = {name: pile.receive(gift) for name, pile in table.piles_of(use.targets).items()}
        if given := [name for name in taken if taken[name]]:
            table.tell(f"{use.card.name}: put {gift.name} in the discards of {listed(given)}.")
        if full := [name for name in taken if not taken[name]]:
            table.tell(f"{use.card.name}: there is no room for {gift.name} in the deck of {listed(full)}.")
