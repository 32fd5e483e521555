"""The verb `swap`: trade first-turn places with an ally or a foe."""

from typing import Any, ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Labels, Table, Use, Verb


class Swap(Verb):
    name, icon, changes = "swap", "coin-flip", "order"
    takes = ("when", "if")
    labels: ClassVar[Labels] = {
        "swap_allies": "you may trade places with an ally who has not acted",
        "swap_foes": "you may trade places with a foe who has not acted",
    }

    def read(self, typed: Any) -> dict[str, Any]:
        return {"who": "allies" if typed == "ally" else "foes"}

    def is_offered(self, effect: Effect) -> bool:
        return True

    def clause(self, effect: Effect, labels: Labels) -> str:
        return labels[f"swap_{effect.who}"]

    def act(self, use: Use, table: Table) -> None:
        table.trade_places(use.owner, use.targets[0])
