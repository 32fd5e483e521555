"""The trait Boost: draw again, and add this card's number."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    Conduct,
    Labels,
    Trait,
)


class Boost(Trait):
    name, icon = "Boost", "star"
    labels: ClassVar[Labels] = {"boost": "Boost", "boost_reminder": "Draw again and add this."}
    rule = ("Boost", "Draw another card and add this number to it. Boosts chain.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.draws = 1
