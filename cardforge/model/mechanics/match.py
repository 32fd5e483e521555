"""The verb `match`: take another combatant's drawn total in place of one's own."""

from typing import Any, ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    WHETHER,
    Labels,
    Verb,
    filled,
)
from cardforge.model.mechanics.table import (
    Table,
    Use,
)


class Match(Verb):
    name, icon, changes = "match", "mirror", "totals"
    takes, stacks = WHETHER, False
    labels: ClassVar[Labels] = {"match": "use the total that %w drew instead of yours"}
    rule = ("Use their total", "Take the total as they drew it, but not their going first or last.")

    def read(self, typed: Any) -> dict[str, Any]:
        return {"who": typed}

    def clause(self, effect: Effect, labels: Labels) -> str:
        return filled(labels["match"], who=labels[f"who_{effect.who}"])

    def act(self, use: Use, table: Table) -> None:
        use.owner.match(use, use.target.hand.drawn[use.fights])
