"""The verb `reshuffle`: the discards go back before the next draw."""

from typing import ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import WHETHER, Labels, Verb
from cardforge.model.mechanics.table import Table, Use


class Reshuffle(Verb):
    name, icon, changes = "reshuffle", "rewind", "piles"
    takes, stacks = WHETHER, False
    labels: ClassVar[Labels] = {
        "reshuffle": "shuffle this and your discards back in before your next draw",
        "standing_reshuffle": "shuffle your discards back in before your next draw",
    }

    def standing_clause(self, effect: Effect, labels: Labels) -> str:
        return labels["standing_reshuffle"]

    def act(self, use: Use, table: Table) -> None:
        use.target.pile.reshuffle_later(use.fights)
        table.tell(use, "", "Shuffle this round's cards and your discards back in before your next draw.")
