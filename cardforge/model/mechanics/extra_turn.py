"""The power `extra_turn`: act again, so many counts lower."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    Conduct,
    Labels,
    Power,
)


class ExtraTurn(Power):
    name, icon = "extra_turn", "cycle"
    labels: ClassVar[Labels] = {"extra_turn": "Extra turn, %s counts lower."}
    rule = ("Extra turn", "Act again that many counts lower, never as a Vanguard.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.extra_turn = card.extra_turn
