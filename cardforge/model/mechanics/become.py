"""The verb `become`: count as showing a Vanguard or a Fumble."""

from typing import Any, ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    GOES_FIRST,
    GOES_LAST,
    Labels,
    Verb,
    aimed,
)
from cardforge.model.mechanics.table import (
    Table,
    Use,
)

_BECOMES = {"Vanguard": ("first", GOES_FIRST), "Fumble": ("last", GOES_LAST)}


class Become(Verb):
    name, icon, changes = "become", "flag", "totals"
    stacks, is_brief = False, True
    labels: ClassVar[Labels] = {
        "first_self": "act first",
        "first_other": "%w acts first",
        "last_self": "act last",
        "last_other": "%w acts last",
    }
    rule = ("Act first, act last", "Counts as a Vanguard or a Fumble showing, so the two cancel.")

    def read(self, typed: Any) -> dict[str, Any]:
        return {"trait": typed}

    def clause(self, effect: Effect, labels: Labels) -> str:
        return aimed(_BECOMES[effect.trait][0], effect, labels)

    def act(self, use: Use, table: Table) -> None:
        place, mark = _BECOMES[use.effect.trait]
        use.target.mark(use, mark, f"acts {place}")
