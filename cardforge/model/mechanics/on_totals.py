"""The verbs that change a total or a band, or give an extra turn."""

import re
from typing import Any, ClassVar

from cardforge import limits
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import GOES_FIRST, GOES_LAST, WHETHER, Labels, Verb, aimed
from cardforge.model.mechanics.powers import ExtraTurn
from cardforge.model.mechanics.readings import scaled
from cardforge.model.mechanics.table import Moment, Numbers, Table, Use
from cardforge.model.names import whole_number
from cardforge.problems import quoted, refusal

_AMOUNT = re.compile(r"([-+−–]?)([0-9]{0,18})d([0-9]{1,18})")
_MOST = 999
_FACTOR_STEMS = {2: "double", 3: "triple", 0.5: "halve"}
_FACTORS = {"2": 2, "3": 3, "0.5": 0.5, ".5": 0.5, "0,5": 0.5, "1/2": 0.5, "½": 0.5, "half": 0.5}
_BECOMES = {"Vanguard": ("first", GOES_FIRST), "Fumble": ("last", GOES_LAST)}


class Match(Verb):
    """Take another combatant's drawn total in place of one's own."""

    name, icon, changes = "match", "mirror", "totals"
    takes, stacks = WHETHER, False
    labels: ClassVar[Labels] = {"match": "use the total that %w drew instead of yours"}
    rule = ("Use their total", "Take the total as they drew it, but not their going first or last.")

    def read(self, typed: Any) -> dict[str, Any]:
        return {"who": typed}

    def act(self, use: Use, table: Table) -> None:
        use.owner.match(use, use.target.hand.drawn[use.fights])


class Add(Verb):
    """Change totals by a number, by dice, or by a number that grows."""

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
        if spelt not in _FACTORS:
            raise refusal(
                "bad-value", f"A total cannot be multiplied by {quoted(str(typed))}.", "Write 2, 3 or 0.5."
            )
        return {"factor": _FACTORS[spelt]}

    def clause(self, effect: Effect, labels: Labels) -> str:
        return aimed(_FACTOR_STEMS[effect.factor], effect, labels)

    def act(self, use: Use, table: Table) -> None:
        use.target.multiply(use)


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
        use.target.mark(use, mark, f"Acts {place}")


class GiveTurn(Verb):
    name, icon, changes = "extra_turn", "cycle", "totals"
    labels: ClassVar[Labels] = {
        "extra_turn_self": "take an extra turn %s counts lower",
        "extra_turn_other": "%w takes an extra turn %s counts lower",
    }
    rule = ExtraTurn.rule

    def act(self, use: Use, table: Table) -> None:
        use.target.give_turn(use)


MECHANICS = Match(), Add(), Multiply(), Become(), GiveTurn()
