"""The power `opens`: the card begins each fight on top of the pile."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    Conduct,
    Labels,
    Power,
)


class Opens(Power):
    name, icon = "opens", "sunrise"
    labels: ClassVar[Labels] = {"opens": "Begins each fight on top of your pile."}
    rule = ("On top", "Several cards that begin on top are shuffled among themselves.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.begins = "on top"
