"""The power `until`: when a card leaves its deck."""

from typing import ClassVar

from cardforge.model.cards import PERMANENT, Card
from cardforge.model.mechanics.base import (
    Conduct,
    Labels,
    Power,
    Reminder,
)


class Until(Power):
    name, icon = "until", "lock"
    labels: ClassVar[Labels] = {
        "until_drawn": "Leaves your deck when drawn.",
        "until": "Stays until %s.",
        "permanent": "Stays in your deck for good.",
    }

    def shape(self, card: Card, conduct: Conduct) -> None:
        if card.leaves_when_drawn:
            conduct.fate = "gone"

    def reminder(self, card: Card, labels: Labels) -> Reminder:
        if card.leaves_when_drawn:
            return Reminder("discard", "", labels["until_drawn"])
        if card.until == PERMANENT:
            return Reminder(self.icon, "", labels["permanent"])
        return super().reminder(card, labels)
