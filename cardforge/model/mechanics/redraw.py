"""The verb `redraw`: give up a draw for a new one."""

from typing import ClassVar

from cardforge.model.mechanics.base import WHETHER, Labels, Verb
from cardforge.model.mechanics.table import Table, Use


class Redraw(Verb):
    name, icon, changes = "redraw", "dice", "draw"
    takes, stacks = WHETHER, False
    labels: ClassVar[Labels] = {"redraw": "draw again instead"}
    rule = ("Draw again instead", "Once a round at most. The first draw counts as never drawn.")

    def act(self, use: Use, table: Table) -> None:
        use.owner.hand.give_up(use.fights)
