"""House rules, and the actions that the `points` and `dynamic` systems price."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardforge.model.cards import Card
from cardforge.model.effects import Keyword
from cardforge.model.names import keyword
from cardforge.problems import Place


@dataclass(frozen=True, slots=True)
class Action:
    """`die` is the number of sides, 1 for a flat 1, or None for an action that sets no die."""

    name: str
    die: int | None = 6
    points: int = 4
    disadvantage: bool = False
    place: Place | None = field(default=None, compare=False, repr=False)


STANDARD_ACTIONS = {
    keyword(action.name): action
    for action in (
        Action("nothing", 20, 1),
        Action("dash", 12, 3),
        Action("disengage", 12, 3),
        Action("dodge", 12, 3),
        Action("light attack", 10, 4),
        Action("bonus action", 10, 2),
        Action("use object", 10, 2),
        Action("bonus spell", 10, 3),
        Action("attack", 8, 4),
        Action("cantrip", 8, 4),
        Action("heavy attack", 6, 5),
        Action("other action", 6, 4),
        Action("search", 6, 4),
        Action("hide", 6, 4),
        Action("spell", 4, 6),
        Action("incapacitated", 1, 4),
        Action("swap gear", None, 2, disadvantage=True),
        Action("step", None, 1),
        Action("draw", None, 2),
        Action("potion", None, 2),
        Action("trick", None, 2),
        Action("close", None, 3),
        Action("throw", None, 4),
        Action("counter", None, 4),
    )
}


@dataclass(frozen=True, slots=True)
class Rules:
    """The settings that a campaign changes, by system. Each system knows its own defaults.

    `conditions` are the cards that an effect may give, by `name_key`, and `own_cards` those that the
    campaign writes or puts in an encounter, whose rules its reference table explains.
    """

    changed: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    actions: Mapping[str, Action] = field(default_factory=lambda: STANDARD_ACTIONS)
    keywords: tuple[Keyword, ...] = ()
    conditions: Mapping[str, Card] = field(default_factory=dict)

    own_cards: tuple[Card, ...] = field(default=(), compare=False, repr=False)

    def of(self, system: str) -> Mapping[str, Any]:
        return self.changed.get(system, {})
