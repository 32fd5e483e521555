"""The verb `act`: take the first turn at once. It is how a villain activates."""

from typing import ClassVar

from cardforge.model.mechanics.base import Labels, Table, Use, Verb


class Act(Verb):
    name, icon, changes = "act", "lightning", "order"
    takes, needs = ("when", "if"), ("if",)
    labels: ClassVar[Labels] = {"act": "you may take your turn at once"}

    def act(self, use: Use, table: Table) -> None:
        table.act_now(use.owner)
