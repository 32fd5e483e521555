"""The trait Fumble: go last in the round."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    GOES_LAST,
    Conduct,
    Labels,
    Trait,
)


class Fumble(Trait):
    name, icon = "Fumble", "arrow-down"
    labels: ClassVar[Labels] = {"fumble": "Fumble", "fumble_reminder": "Act last this round."}
    rule = ("Fumble", "Act after everyone who has not fumbled. Shown with a Vanguard, both cancel.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.marks |= GOES_LAST
