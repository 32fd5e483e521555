"""What a mechanic is: a trait, power or verb, with its wording and its rule in one class."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple

from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.table import Moment, Numbers, Order, Table, Use
from cardforge.problems import refusal

Labels = Mapping[str, str]
# What a verb changes, which decides when in a round it acts.
Stage = Literal["draw", "totals", "piles", "order"]
# The marks that a card passes on to any chain that reveals it.
GOES_FIRST, GOES_LAST, TAKES_TIES, COMMANDS, IS_STARTER = 1, 2, 4, 8, 16
# The options that say whether an effect happens.
WHETHER = ("when", "if", "unless", "likely")


def filled(label: str, value: object = "", *, who: str = "", more: object = "") -> str:
    """A label with `value` for %s, `who` for %w and `more` for %t."""
    values = {"%s": str(value), "%w": who, "%t": str(more)}
    return re.sub("%[swt]", lambda blank: values[blank[0]], label)


def aimed(stem: str, effect: Effect, labels: Labels, value: object = "") -> str:
    """The first of the labels `stem_self` (or `stem_allies` or the like), `stem_other` and `stem`."""
    label = labels.get(f"{stem}_{effect.who}") or labels.get(f"{stem}_other") or labels.get(stem, "")
    return filled(label, value, who=labels.get(f"who_{effect.who}", ""))


class Reminder(NamedTuple):
    """A badge with its reminder or, with no `badge`, a rule after an icon."""

    icon: str
    badge: str
    text: str


@dataclass(slots=True)
class Conduct:
    """How a card behaves in a fight. Play, odds and simulation read this, and no card's fields."""

    marks: int = 0
    # How many further draws it makes, of which one is kept.
    draws: int = 0
    keeps_best: bool = True
    # Where it is when a fight begins, and where it goes when its owner lets go of it.
    begins: Literal["shuffled", "on top", "standing"] = "shuffled"
    fate: Literal["discarded", "set aside", "gone"] = "discarded"
    # What it does while it shows, automatic or offered.
    effects: list[Effect] = field(default_factory=list)

    @property
    def ends_draw(self) -> bool:
        return not self.draws and self.begins != "standing"

    @property
    def is_mainstay(self) -> bool:
        """Whether it ends a draw, and stays to do so again. Every deck needs one such card."""
        return self.ends_draw and self.fate == "discarded"


class Mechanic:
    name: ClassVar[str]
    icon: ClassVar[str]
    # Its fixed wording, which a theme may translate. See `filled` for the blanks.
    labels: ClassVar[Labels]
    # Its term and its rule on the reference table, if it has a line there.
    rule: ClassVar[tuple[str, str] | None] = None


class Power(Mechanic):
    """A mechanic that a card has by the field of its name."""

    # What it passes on to any chain that reveals it.
    mark: ClassVar[int] = 0

    def is_on(self, card: Card) -> bool:
        return bool(getattr(card, self.name))

    def shape(self, card: Card, conduct: Conduct) -> None:
        conduct.marks |= self.mark

    def reminder(self, card: Card, labels: Labels) -> Reminder:
        return Reminder(self.icon, "", filled(labels[self.name], getattr(card, self.name)))


class Trait(Power):
    """A mechanic that a card lists under `traits`, and that is printed as a badge."""

    def is_on(self, card: Card) -> bool:
        return self.name in card.traits

    def reminder(self, card: Card, labels: Labels) -> Reminder:
        return Reminder(self.icon, labels[self.name.lower()], labels[f"{self.name.lower()}_reminder"])


class Verb(Mechanic):
    """What an effect does. Its labels are clauses, with no capital and no full stop."""

    takes: ClassVar[tuple[str, ...]] = ("who", *WHETHER)
    needs: ClassVar[tuple[str, ...]] = ()
    changes: ClassVar[Stage]
    # Whether two alike do more than one.
    stacks: ClassVar[bool] = True
    # Whether its clause needs "this round" to say how long it lasts.
    is_brief: ClassVar[bool] = False

    def read(self, typed: Any) -> dict[str, Any]:
        """The fields of an `Effect` for a value that has passed the schema. May raise `CardforgeError`."""
        if typed is False:
            raise refusal(
                "bad-value", "This effect does nothing.", f"Write {self.name}: true, or take it out."
            )
        return {"number": typed} if type(typed) is int else {}

    def clause(self, effect: Effect, labels: Labels) -> str:
        return aimed(self.name, effect, labels, effect.number)

    def standing_clause(self, effect: Effect, labels: Labels) -> str:
        """Its clause on a standing card."""
        return self.clause(effect, labels)

    def shape(self, effect: Effect, conduct: Conduct) -> None:
        conduct.effects.append(effect)

    def is_offered(self, effect: Effect) -> bool:
        """Whether it waits for the table to apply it, as any change to the order does."""
        return bool(effect.only_if) or self.changes == "order"

    def is_in_drawn_total(self, effect: Effect) -> bool:
        return False

    def amount(self, effect: Effect, moment: Moment) -> Numbers | int:
        return effect.number

    def unattended(self, effect: Effect) -> Effect | None:
        """An offer as the computer takes it, or None if it never does."""
        return effect

    def pays(self, use: Use) -> Numbers | bool:
        """Whether the computer gains by taking an offer."""
        return True

    def act(self, use: Use, table: Table) -> None:
        """Carry it out, unless it changes the order."""

    def reorder(self, use: Use, order: Order) -> None:
        """Carry it out, if it changes the order."""
