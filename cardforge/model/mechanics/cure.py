"""The verb `cure`: take conditions out of someone's pile or discards, or from beside their deck."""

from typing import Any, ClassVar

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    Labels,
    Verb,
    aimed,
    filled,
)
from cardforge.model.mechanics.table import (
    DISCARDS,
    FACE_DOWN,
    STANDING,
    Table,
    Use,
)


class Cure(Verb):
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
        ailments = sorted(
            (held for held in pile.holdings(STANDING, FACE_DOWN, DISCARDS) if held[0].type == "condition"),
            key=lambda held: _urgency(held[0], held[1], pile.cure_first),
        )
        if cured := pile.take(ailments, use.effect.number, use.fights):
            table.tell(use, "take {cards} out of {whose} deck", "Take {cards} out of your deck.", cured)


def _urgency(card: Card, zone: int, named: list[Card]) -> tuple[Any, ...]:
    """Lowest for the condition that a cure takes first."""
    return card not in named, zone != STANDING, card.value, zone, card.name
