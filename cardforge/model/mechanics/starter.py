"""The trait Starter: lose ties to foes."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    Conduct,
    Labels,
    Trait,
)


class Starter(Trait):
    name, icon = "Starter", "hourglass"
    labels: ClassVar[Labels] = {"starter": "Starter", "starter_reminder": "Loses ties to foes."}
    rule = ("Starter", "A player who ends on one loses ties to foes.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.is_starter = True
