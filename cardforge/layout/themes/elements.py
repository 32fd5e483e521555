"""A theme's elements, and the conditions that say which cards get them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress
from pathlib import Path
from typing import Any, NamedTuple

from cardforge.caching import cached_on
from cardforge.layout.themes.measures import WHOLE, Extent, Length
from cardforge.layout.themes.paints import Paint, read_paint
from cardforge.model.names import keyword
from cardforge.problems import Place

KINDS = ("text", "icon", "image", "shape", "path", "part")
WORDED_PARTS = ("number", "rules", "footer")
FIELDS = ("name", "value", "text", "flavor", "owner", "source", "type", "rarity", "until", "order", "deck")
# What `has` can ask about, besides a card's own `fields`.
CARD_TRAPPINGS = ("text", "flavor", "source", "until", "icon", "art")
OWNER_TRAPPINGS = ("owner", "color", "crest")
TRAPPINGS = (*CARD_TRAPPINGS, "full_art", *OWNER_TRAPPINGS, "long_text", "long_name", "blank", "kind")
FIELD = re.compile(r"\{\s*((?:fields|labels)\.[^{}]{1,100}?|" + "|".join(FIELDS) + r")\s*\}", re.IGNORECASE)
# What is true of a card, as "type:upgrade" or "has:art".
Facts = frozenset[str]


def fields_in(template: str) -> tuple[str, ...]:
    return tuple(".".join(map(keyword, name.split(".", 1))) for name in FIELD.findall(template))


class Condition(NamedTuple):
    """Each set needs one of its facts to be true."""

    only: tuple[Facts, ...] = ()
    unless: tuple[Facts, ...] = ()

    def holds(self, facts: Facts) -> bool:
        if any(map(facts.isdisjoint, self.only)):
            return False
        return not self.unless or any(map(facts.isdisjoint, self.unless))


@dataclass(frozen=True, eq=False)
class Spec:
    """An element as one kind of card has it. `places` has those of its keys that a user typed."""

    id: str
    kind: str
    content: str
    places: Mapping[str, Place]
    box: Extent = WHOLE
    tight: Extent | None = None
    within: str = ""
    clip: str = ""
    color: Paint | None = None
    accent: Paint | None = None
    outline: Paint | None = None
    weight: Length | None = None
    radius: Length | None = None
    count: int = 0
    font: str = ""
    size: tuple[Length, ...] = ()
    align: float | None = None
    valign: float = 0.5
    caps: bool = False
    turn: int = 0
    repeat: str = "none"
    fit: str = ""

    @cached_property
    def part(self) -> str:
        return self.content if self.kind == "part" else ""

    @cached_property
    def is_worded(self) -> bool:
        return self.kind == "text" or self.part in WORDED_PARTS

    @cached_property
    def varies(self) -> bool:
        """Whether cards of one kind differ in it."""
        return self.is_worded or self.part in ("art", "gauge") or self.content in ("{icon}", "{crest}")

    @cached_property
    def fields(self) -> tuple[str, ...]:
        """Those that a text names, in order."""
        return fields_in(self.content) if self.kind == "text" else ()

    @cached_property
    def paints(self) -> tuple[Paint | None, Paint | None, Paint | None]:
        """Its colour, accent and outline. Only a shape or a burst can do without a colour."""
        if self.is_worded:
            color = self.color or read_paint("text on ground")
            return color, (self.accent or color) if self.part in ("rules", "footer") else None, self.outline
        is_bare = self.kind in ("shape", "path") or (self.part in ("starburst", "spikes") and self.outline)
        return self.color or (None if is_bare else read_paint("text")), self.accent, self.outline

    @property
    def path(self) -> Path:
        return Path(self.content)

    @cached_property
    def alignment(self) -> float:
        """Words are centred unless the theme says otherwise."""
        return 0.5 if self.align is None else self.align

    def place(self, *keys: str) -> Place | None:
        """Where a user typed the first of these keys; None if they are all built in."""
        return next((self.places[key] for key in keys if key in self.places), None)


class Case(NamedTuple):
    condition: Condition
    settings: Mapping[str, Any]
    places: Mapping[str, Place]


@dataclass(frozen=True, eq=False)
class Element:
    """The first case is the element itself. A removed one is not drawn, but others may still lie in it."""

    id: str
    cases: tuple[Case, ...]
    removed: bool = False

    @cached_property
    def asked(self) -> Facts:
        """The facts that make a difference to it."""
        return frozenset().union(*(facts for case in self.cases for facts in chain(*case.condition)))

    @cached_on("self")
    def on_card(self, facts: Facts) -> tuple[Spec, bool]:
        """How such a card has it, and whether it shows there."""
        first, *others = (case.condition.holds(facts) for case in self.cases)
        return self._spec(tuple(others)), first and not self.removed

    @cached_on("self")
    def _spec(self, holding: tuple[bool, ...]) -> Spec:
        """Cached apart, so that cards which meet the same cases share one spec."""
        settings: dict[str, Any] = {}
        places: dict[str, Place] = {}
        for case in compress(self.cases, (True, *holding)):
            settings |= case.settings
            places |= case.places
        if nudge := settings.pop("nudge", None):
            settings.setdefault("box", WHOLE)
            settings |= {key: settings[key].plus(nudge) for key in ("box", "tight") if key in settings}
            places |= {"box": places["nudge"]} if "nudge" in places else {}
        return Spec(self.id, places=places, **settings)
