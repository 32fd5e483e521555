"""The verb `cure`: take conditions out of someone's pile or discards."""

from itertools import islice
from typing import Any, ClassVar

from cardforge.model.cards import card_list
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    Labels,
    Table,
    Use,
    Verb,
)


class Cure(Verb):
    name, icon, changes = "cure", "heal", "piles"
    labels: ClassVar[Labels] = {
        "cure_self": "remove %s from your pile or discards",
        "cure_allies": "each ally removes %s from their pile or discards",
        "cure_foes": "each foe removes %s from their pile or discards",
        "one_condition": "a condition",
        "conditions": "up to %s conditions",
    }
    rule = ("Cure", "Takes the lowest condition, unless the table names another. Never one that is showing.")

    def read(self, typed: Any) -> dict[str, Any]:
        return {"number": typed}

    def clause(self, effect: Effect, labels: Labels) -> str:
        what = labels["one_condition" if effect.number == 1 else "conditions"]
        return labels[f"cure_{effect.who}"].replace("%s", what.replace("%s", str(effect.number)))

    def act(self, use: Use, table: Table) -> None:
        for name, pile in table.piles_of(use.targets).items():
            found = [
                (card not in pile.cure_first, card.value, place, card.name, card)
                for place, cards in enumerate((pile.face_down, pile.discards))
                for card in cards
                if card.type == "condition"
            ]
            ailments = (each[-1] for each in sorted(found, key=lambda each: each[:-1]))
            if cured := list(islice(filter(pile.surrender, ailments), use.effect.number)):
                table.tell(f"{use.card.name}: take {card_list(cured)} out of {name}'s deck.")
