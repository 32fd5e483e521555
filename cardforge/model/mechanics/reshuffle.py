"""The verb `reshuffle`: the discards go back before the next draw."""

from typing import Any, ClassVar

from cardforge.model.mechanics.base import (
    Labels,
    Table,
    Use,
    Verb,
)
from cardforge.problems import refusal


class Reshuffle(Verb):
    name, icon, changes = "reshuffle", "rewind", "piles"
    takes = ("when", "if")
    labels: ClassVar[Labels] = {"reshuffle": "shuffle this and your discards back in before your next draw"}

    def read(self, typed: Any) -> dict[str, Any]:
        if not typed:
            raise refusal("bad-value", "This effect does nothing.", "Write reshuffle: true, or take it out.")
        return {}

    def act(self, use: Use, table: Table) -> None:
        for pile in table.piles_of(use.targets).values():
            pile.will_reshuffle = True
