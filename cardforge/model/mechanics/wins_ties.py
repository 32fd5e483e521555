"""The villain's power `wins_ties`."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    TAKES_TIES,
    Conduct,
    Labels,
    Power,
)


class WinsTies(Power):
    name, icon = "wins_ties", "crown"
    labels: ClassVar[Labels] = {"wins_ties": "Wins ties."}

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.marks |= TAKES_TIES
