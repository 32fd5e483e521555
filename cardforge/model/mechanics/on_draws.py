"""The verbs that change what is drawn."""

from typing import ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import WHETHER, Conduct, Labels, Verb, filled
from cardforge.model.mechanics.table import Table, Use


class DrawMore(Verb):
    """Like a Boost, but several draws are made and one is kept."""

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


class Redraw(Verb):
    """Give up a draw for a new one."""

    name, icon, changes = "redraw", "dice", "draw"
    takes, stacks = WHETHER, False
    labels: ClassVar[Labels] = {"redraw": "draw again instead"}
    rule = ("Draw again instead", "Once a round at most. The first draw counts as never drawn.")

    def act(self, use: Use, table: Table) -> None:
        use.owner.hand.give_up(use.fights)


MECHANICS = DrawMore(), Redraw()
