"""The verb `add`: change this round's totals, by a number or by dice."""

import re
from typing import Any, ClassVar

from cardforge import limits
from cardforge.model.dice import Pool, Weights
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import (
    Conduct,
    Labels,
    Table,
    Use,
    Verb,
)
from cardforge.model.names import whole_number
from cardforge.problems import quoted, refusal

_AMOUNT = re.compile(r"([-+−–]?)([0-9]{0,18})d([0-9]{1,18})")
_MOST = 999


class Add(Verb):
    name, icon, changes = "add", "chevrons", "totals"
    labels: ClassVar[Labels] = {
        "add_self": "add %s to your initiative",
        "add_allies": "your allies add %s to their initiative",
        "add_foes": "your foes add %s to their initiative",
        "subtract_self": "subtract %s from your initiative",
        "subtract_allies": "your allies subtract %s from their initiative",
        "subtract_foes": "your foes subtract %s from their initiative",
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
        return labels[f"{'subtract' if effect.number < 0 else 'add'}_{effect.who}"].replace(
            "%s", effect.amount
        )

    def shape(self, effect: Effect, conduct: Conduct) -> None:
        conduct.adds.append(effect)

    def act(self, use: Use, table: Table) -> None:
        effect = use.effect
        for name in use.targets:
            source = use.card.name if name == use.owner else f"{use.owner}'s {use.card.name}"
            dice = f" ({effect.amount})" if effect.sides else ""
            table.add(name, amount_of(effect, use.rolled), source + dice)


def amount_of(effect: Effect, rolled: int) -> int:
    """What it adds, given the sum of its dice if it has any."""
    return (rolled if effect.number > 0 else -rolled) if effect.sides else effect.number


def spread_of(effect: Effect) -> Weights:
    if not effect.sides:
        return {effect.number: 1}
    rolls = Pool(abs(effect.number), effect.sides).weights()
    return {amount_of(effect, rolled): weight for rolled, weight in rolls.items()}
