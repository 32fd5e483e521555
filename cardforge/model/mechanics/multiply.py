"""The verb `multiply`: double, triple or halve a total."""

from typing import Any, ClassVar

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    Labels,
    Verb,
    aimed,
)
from cardforge.model.mechanics.table import (
    Table,
    Use,
)
from cardforge.problems import quoted, refusal

_STEMS = {2: "double", 3: "triple", 0.5: "halve"}
_SPELLINGS = {"2": 2, "3": 3, "0.5": 0.5, ".5": 0.5, "0,5": 0.5, "1/2": 0.5, "½": 0.5, "half": 0.5}


class Multiply(Verb):
    name, icon, changes, is_brief = "multiply", "lightning-helix", "totals", True
    labels: ClassVar[Labels] = {
        "double_self": "double your initiative",
        "double_other": "%w doubles their initiative",
        "triple_self": "triple your initiative",
        "triple_other": "%w triples their initiative",
        "halve_self": "halve your initiative",
        "halve_other": "%w halves their initiative",
    }
    rule = ("Double, halve", "Comes after everything that is added. Round down, once.")

    def read(self, typed: Any) -> dict[str, Any]:
        spelt = str(typed).lower().strip("x× ").removesuffix(".0").replace(".50", ".5")
        if spelt not in _SPELLINGS:
            raise refusal(
                "bad-value", f"A total cannot be multiplied by {quoted(str(typed))}.", "Write 2, 3 or 0.5."
            )
        return {"factor": _SPELLINGS[spelt]}

    def clause(self, effect: Effect, labels: Labels) -> str:
        return aimed(_STEMS[effect.factor], effect, labels)

    def act(self, use: Use, table: Table) -> None:
        use.target.multiply(use)
