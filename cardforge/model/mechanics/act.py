"""The verb `act`: take the first turn at once. It is how a villain activates."""

from typing import ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import WHETHER, Labels, Verb
from cardforge.model.mechanics.table import Order, Use


class Act(Verb):
    name, icon, changes = "act", "lightning", "order"
    takes, needs, stacks = WHETHER, ("if",), False
    labels: ClassVar[Labels] = {"act": "you may take your turn at once"}

    def is_offered(self, effect: Effect) -> bool:
        return True

    def reorder(self, use: Use, order: Order) -> None:
        order.cut_in(use)
