"""The verb `add`: change totals, by a number, by dice, or by a number that grows."""

import re
from typing import Any, ClassVar

from cardforge import limits
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    WHETHER,
    Labels,
    Verb,
    aimed,
)
from cardforge.model.mechanics.readings import scaled
from cardforge.model.mechanics.table import (
    Moment,
    Numbers,
    Table,
    Use,
)
from cardforge.model.names import whole_number
from cardforge.problems import quoted, refusal

_AMOUNT = re.compile(r"([-+−–]?)([0-9]{0,18})d([0-9]{1,18})")
_MOST = 999


class Add(Verb):
    name, icon, changes = "add", "chevrons", "totals"
    takes, is_brief = ("who", "per", "every", "up_to", *WHETHER), True
    labels: ClassVar[Labels] = {
        "add_self": "add %s to your initiative",
        "add_allies": "your allies add %s to their initiative",
        "add_foes": "your foes add %s to their initiative",
        "add_other": "%w adds %s to their initiative",
        "subtract_self": "subtract %s from your initiative",
        "subtract_allies": "your allies subtract %s from their initiative",
        "subtract_foes": "your foes subtract %s from their initiative",
        "subtract_other": "%w subtracts %s from their initiative",
    }
    rule = ("Add", "Changes totals, but never who is a Vanguard or a Fumble. One roll serves all.")

    def read(self, typed: Any) -> dict[str, Any]:
        text = "".join(str(typed).lower().split())
        if (number := whole_number(text)) and abs(number) <= _MOST:
            return {"number": number}
        match = _AMOUNT.fullmatch(text)
        if not match or int(match[2] or 1) < 1 or int(match[3]) < 2:
            hint = (
                f"Give a number from -{_MOST} to {_MOST} other than 0, or dice such as 1d6 or -2d4. "
                "For dice and a number, write two effects."
            )
            raise refusal("bad-value", f"{quoted(str(typed))} cannot be added.", hint)
        dice, sides = int(match[2] or 1), int(match[3])
        limits.enforce(dice, limits.EFFECT_DICE, "dice on one card", "Use fewer, or a plain number.")
        limits.enforce(sides, limits.EFFECT_DIE_SIDES, "sides on a die", "Use a smaller die.")
        return {"number": dice if match[1] in "+" else -dice, "sides": sides}

    def clause(self, effect: Effect, labels: Labels) -> str:
        return aimed("subtract" if effect.number < 0 else "add", effect, labels, effect.amount)

    def is_in_drawn_total(self, effect: Effect) -> bool:
        return effect.who == "self" and not effect.is_conditional and effect.when != "next_round"

    def amount(self, effect: Effect, moment: Moment) -> Numbers | int:
        if effect.sides:
            return moment.rolled if effect.number > 0 else -moment.rolled
        return scaled(effect, moment) if effect.per else effect.number

    def act(self, use: Use, table: Table) -> None:
        use.target.add(use)
