"""The power `once`: a card that is used once in a fight."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    Conduct,
    Labels,
    Power,
)


class Once(Power):
    name, icon = "once", "stopwatch"
    labels: ClassVar[Labels] = {"once": "Once a fight: then set this aside."}
    rule = ("Once", "When you let go of the card, set it aside until the fight is over.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.fate = "set aside"
