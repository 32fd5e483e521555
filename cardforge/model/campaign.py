"""A loaded campaign: all that is sound, and for the rest the problems that hold it up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from cardforge.model.cards import Card, starter_name
from cardforge.model.characters import Character, Encounter
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import name_key, starter_number
from cardforge.model.printing import PrintOptions
from cardforge.model.rules import Rules
from cardforge.problems import (
    NOWHERE,
    CardforgeError,
    Origin,
    Place,
    Problem,
    did_you_mean,
    in_reading_order,
    listed,
    quoted,
    refusal,
    stop_on_errors,
)

Named = TypeVar("Named", Card, Character, Encounter)
_CARD_ADVICE = 'Write it under "cards", or pick one from: cardforge library'
_SUGGESTIONS = 50  # each one compares a name with all the others


class Roster(Generic[Named]):
    """Things of one kind by name. One that has errors is known, but asking for it raises them."""

    def __init__(self, noun: str, advice: str = "") -> None:
        self.noun = noun
        self._advice = advice
        self._sound: dict[str, Named] = {}
        self._broken: dict[str, tuple[str, list[Problem]]] = {}
        self._misses = 0
        # Errors in text that could not be read, and that may define more of these.
        self.unread: list[Problem] = []

    def __iter__(self) -> Iterator[Named]:
        return iter(self._sound.values())

    def add(self, item: Named) -> None:
        self._sound[name_key(item.name)] = item

    def add_broken(self, name: str, problems: Iterable[Problem]) -> None:
        self._sound.pop(name_key(name), None)
        self._broken.setdefault(name_key(name), (name, []))[1].extend(problems)

    def get(self, name: str) -> Named | None:
        return self._sound.get(name_key(name))

    def names(self) -> list[str]:
        return [*(item.name for item in self), *(name for name, _ in self._broken.values())]

    def find(self, name: str | None, place: Place | None = None) -> Named:
        """The one of that name; with no name, the only one there is."""
        if name is None:
            name = self.only(self.names())
        if item := self.get(name):
            return item
        if name_key(name) in self._broken:
            raise CardforgeError(*self._broken[name_key(name)][1])
        if self.unread:
            raise CardforgeError(*self.unread)
        self._misses += place is not None
        known = self.names() if place is None or self._misses <= _SUGGESTIONS else []
        hint = did_you_mean(name, known, self._advice) or f'Add it under "{self.noun}s".'
        raise refusal("unknown-name", f"There is no {self.noun} named {quoted(name)}.", hint, place)

    def only(self, names: list[str]) -> str:
        stop_on_errors(self.unread)
        if len(names) == 1:
            return names[0]
        if not names:
            hint = f'Add one under "{self.noun}s", or try the command with --sample.'
            raise refusal("unknown-name", f"The campaign has no {self.noun}s.", hint)
        hint = f"Add --{self.noun} with {listed(map(quoted, names[:24]), 'or')}."
        raise refusal("missing-field", f"Say which {self.noun} you mean.", hint)


def find_card(cards: Roster[Card], name: str, place: Place | None = None) -> Card:
    """Like `find`, but a bare number, unless a card is named so, means that starter."""
    number = None if cards.get(name) else starter_number(name)
    if number is not None and not 1 <= number <= 20:
        raise refusal("bad-value", f"There is no starter {number}.", "Starters run from 1 to 20.", place)
    return cards.find(name if number is None else starter_name(number), place)


@dataclass
class Contents:
    """What the files hold. Each getter raises the errors in the part it returns, and no others."""

    cards: Roster[Card] = field(default_factory=lambda: Roster("card", _CARD_ADVICE))
    characters: Roster[Character] = field(default_factory=lambda: Roster("character"))
    encounters: Roster[Encounter] = field(default_factory=lambda: Roster("encounter"))
    own_cards: list[Card] = field(default_factory=list)
    # What is sound of the cards that have errors, so that one run can find their other problems too.
    flawed_cards: list[Card] = field(default_factory=list)
    house_rules: Rules = field(default_factory=Rules)
    print_defaults: PrintOptions = field(default_factory=PrintOptions)
    theme: Mapping[str, Any] = field(default_factory=dict)
    theme_origin: Origin = NOWHERE
    # The errors that spoil a part, by its path: "cards", "rules.deck", "box.mira", "print" and so on.
    spoiled: defaultdict[str, list[Problem]] = field(default_factory=lambda: defaultdict(list))

    def require(self, *parts: str) -> None:
        stop_on_errors(problem for part in parts for problem in self.spoiled.get(part, ()))

    def rules(self, *systems: str) -> Rules:
        priced = ["rules.actions"] if {"points", "dynamic"} & set(systems) else []
        self.require("rules", *(f"rules.{system}" for system in systems), *priced)
        return self.house_rules

    def starters(self) -> list[Card]:
        """All twenty, restyled where the campaign does so."""
        return [self.cards.get(card.name) or card for card in STANDARD_STARTERS]

    def all_own_cards(self) -> list[Card]:
        self.require("cards")
        return self.own_cards

    def deck_owners(self) -> list[Character]:
        """Everyone with a deck who has not retired."""
        self.require("decks")
        return [c for c in self.characters if c.role != "minion" and not c.retired]

    def deck_owner(self, name: str | None) -> Character:
        """Like `find`, but minion groups do not count against there being only one."""
        if name is None:
            minions = {who.name for who in self.characters if who.role == "minion"}
            names = self.characters.names()
            name = self.characters.only([other for other in names if other not in minions] or names)
        return self.characters.find(name)

    def box_problems(self) -> set[Problem]:
        return {p for part, problems in self.spoiled.items() if part.startswith("box.") for p in problems}


class Campaign:
    """What a set of files describes. `problems` is everything found wrong in reading them."""

    def __init__(self, contents: Contents, files: Iterable[Path], problems: Iterable[Problem]) -> None:
        self._contents = contents
        self.files = tuple(files)
        self.problems = in_reading_order(problems)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The sound cards that the files define, without the library's."""
        return tuple(self._contents.own_cards)

    @property
    def characters(self) -> tuple[Character, ...]:
        """The characters that have no errors."""
        return tuple(self._contents.characters)

    @property
    def encounters(self) -> tuple[Encounter, ...]:
        """The encounters that have no errors."""
        return tuple(self._contents.encounters)

    def card(self, name: str) -> Card:
        """A card of the campaign or the library. Raises `CardforgeError` if it is unknown or has errors."""
        return find_card(self._contents.cards, name)

    def character(self, name: str | None = None) -> Character:
        """A character; the name may be left out where there is only one. Raises as `card` does."""
        return self._contents.characters.find(name)

    def encounter(self, name: str | None = None) -> Encounter:
        """An encounter; the name may be left out where there is only one. Raises as `card` does."""
        return self._contents.encounters.find(name)


def contents(campaign: Campaign) -> Contents:
    """The side of a campaign that is not part of the Python API."""
    return campaign._contents
