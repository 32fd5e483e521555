"""The power `standing`: the card lies face up beside the deck, and acts every round."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    Conduct,
    Labels,
    Power,
    Reminder,
)


class Standing(Power):
    name, icon = "standing", "banner"
    labels: ClassVar[Labels] = {
        "standing": "Standing",
        "standing_reminder": "Keep this face up beside your deck.",
    }
    rule = ("Standing", "Lies face up and acts every round. One that is given acts from the next round.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.begins = "standing"

    def reminder(self, card: Card, labels: Labels) -> Reminder:
        return Reminder(self.icon, labels["standing"], labels["standing_reminder"])
