"""The verbs that move a first turn, once the totals are in."""

from dataclasses import replace
from typing import Any, ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import WHETHER, Labels, Verb
from cardforge.model.mechanics.table import Numbers, Order, Use


class Swap(Verb):
    name, icon, changes = "swap", "coin-flip", "order"
    takes = WHETHER
    labels: ClassVar[Labels] = {
        "swap_allies": "you may trade places with an ally who has not acted",
        "swap_foes": "you may trade places with a foe who has not acted",
    }

    def read(self, typed: Any) -> dict[str, Any]:
        return {"who": "allies" if typed == "ally" else "foes"}

    def unattended(self, effect: Effect) -> Effect | None:
        # Between allies, one loses the place that the other gains.
        return replace(effect, who="fastest_foe") if effect.who == "foes" else None

    def pays(self, use: Use) -> Numbers | bool:
        return use.target.hand.speed[use.fights] > use.owner.hand.speed[use.fights]

    def reorder(self, use: Use, order: Order) -> None:
        order.trade_places(use)


class Act(Verb):
    """Take the first turn at once. It is how a villain activates."""

    name, icon, changes = "act", "lightning", "order"
    takes, needs, stacks = WHETHER, ("if",), False
    labels: ClassVar[Labels] = {"act": "you may take your turn at once"}

    def reorder(self, use: Use, order: Order) -> None:
        order.cut_in(use)


MECHANICS = Swap(), Act()
