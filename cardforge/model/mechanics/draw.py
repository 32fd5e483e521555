"""The verb `draw`: like a Boost, but several draws are made and one is kept."""

from typing import ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Conduct, Labels, Verb, filled


class DrawMore(Verb):
    name, icon, changes = "draw", "draw", "draw"
    takes = ("keep",)
    labels: ClassVar[Labels] = {
        "draw_best": "draw %s more, keep the best and add this",
        "draw_worst": "draw %s more, keep the worst and add this",
        "standing_draw_best": "draw %s times and keep the best",
        "standing_draw_worst": "draw %s times and keep the worst",
    }
    rule = ("Draw", "Make that many whole draws and keep one. The others count as never drawn.")

    def clause(self, effect: Effect, labels: Labels) -> str:
        return filled(labels[f"draw_{effect.keep}"], effect.number)

    def standing_clause(self, effect: Effect, labels: Labels) -> str:
        return filled(labels[f"standing_draw_{effect.keep}"], effect.number)

    def shape(self, effect: Effect, conduct: Conduct) -> None:
        conduct.draws, conduct.keeps_best = effect.number, effect.keep == "best"
