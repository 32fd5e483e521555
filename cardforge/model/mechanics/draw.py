"""The verb `draw`: like a Boost, but several draws are made and one is kept."""

from typing import Any, ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Conduct, Labels, Verb


class DrawMore(Verb):
    name, icon, changes = "draw", "draw", "draw"
    takes = ("keep",)
    labels: ClassVar[Labels] = {
        "draw_best": "draw %s more, keep the best and add this",
        "draw_worst": "draw %s more, keep the worst and add this",
    }
    rule = ("Draw", "Make that many whole draws and keep one. The others count as never drawn.")

    def read(self, typed: Any) -> dict[str, Any]:
        return {"number": typed}

    def clause(self, effect: Effect, labels: Labels) -> str:
        return labels[f"draw_{effect.keep}"].replace("%s", str(effect.number))

    def shape(self, effect: Effect, conduct: Conduct) -> None:
        conduct.draws, conduct.keeps_best = effect.number, effect.keep == "best"
