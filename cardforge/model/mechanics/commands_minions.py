"""The villain's power `commands_minions`."""

from typing import ClassVar

from cardforge.model.cards import Card
from cardforge.model.mechanics.base import (
    COMMANDS,
    Conduct,
    Labels,
    Power,
)


class CommandsMinions(Power):
    name, icon = "commands_minions", "horn"
    labels: ClassVar[Labels] = {"commands_minions": "Minions act straight after you."}
    rule = ("Command", "The villain's minions act straight after it, whatever they rolled.")

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.marks |= COMMANDS
