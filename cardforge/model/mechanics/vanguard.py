"""The trait Vanguard: go first in the round."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    GOES_FIRST,
    Conduct,
    Labels,
    Trait,
)


class Vanguard(Trait):
    name, icon = "Vanguard", "flag"
    labels: ClassVar[Labels] = {"vanguard": "Vanguard", "vanguard_reminder": "Act first this round."}
    rule = ("Vanguard", "Act before everyone who is not a Vanguard.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.marks |= GOES_FIRST
