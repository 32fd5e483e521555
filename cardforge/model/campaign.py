"""A campaign: all that is sound, and for the rest the problems that hold it up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from cardforge.caching import FileCache
from cardforge.model.cards import STARTER_VALUES, Card, Kind, starter_name
from cardforge.model.characters import Character, Encounter
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.effects import Keyword
from cardforge.model.names import name_key, starter_number
from cardforge.model.printing import PrintOptions
from cardforge.model.rules import Rules
from cardforge.problems import (
    NOWHERE,
    CardforgeError,
    Message,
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


class ThemeEntry(NamedTuple):
    """A theme as plain data. `origin` has each field and item by its path, such as "front.3.box"."""

    name: str
    data: Mapping[str, Any]
    origin: Origin


@dataclass(frozen=True, eq=False)
class Pack:
    """`content` is the pack read on its own, so that its themes and icons are apart from any campaign's.

    `path` is its folder or zip. `parts` has each file that it uses, by its name in the pack.
    """

    name: str
    content: "Campaign" = field(repr=False)
    path: Path
    version: str = ""
    author: str = ""
    license: str = ""
    description: str = ""
    credits: str = ""
    symbol: str = ""
    theme: str = ""
    cover: Path | None = None
    pages: tuple[Path, ...] = ()
    parts: Mapping[str, Path] = field(default_factory=dict, repr=False)
    origin: Origin = field(default=NOWHERE, repr=False)

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".rstrip()

    @property
    def watched(self) -> list[Path]:
        """The files whose change would change it."""
        return [self.path] if self.path.is_file() else [self.path, *self.content.files, *self.parts.values()]


Named = TypeVar("Named", Card, Character, Encounter, Keyword, Kind, ThemeEntry, Pack)
_SHORTEST_NAME = 2
_CARD_ADVICE = Message(
    'Write it under "cards", or pick one from: cardforge library', "Write it under Cards, or choose another."
)


@dataclass(eq=False, repr=False)
class Roster(Generic[Named]):
    """Things of one kind, by `name_key`. One that has errors is known, but asking for it raises them."""

    noun: str
    advice: str = ""
    sound: dict[str, Named] = field(default_factory=dict)
    broken: dict[str, tuple[str, list[Problem]]] = field(default_factory=dict)
    # Errors in text that could not be read, and that may define more of these.
    unread: list[Problem] = field(default_factory=list)
    # Whether `find` takes a shortened name, which is safe only for things that no file names.
    shortens: bool = False

    def __iter__(self) -> Iterator[Named]:
        return iter(self.sound.values())

    @property
    def section(self) -> str:
        return f"{self.noun}s"

    def get(self, name: str) -> Named | None:
        return self.sound.get(name_key(name))

    def spoil(self, name: str, errors: Iterable[Problem]) -> None:
        self.sound.pop(name_key(name), None)
        self.broken.setdefault(name_key(name), (name, []))[1].extend(errors)

    def names(self) -> list[str]:
        return [*(item.name for item in self), *(name for name, _ in self.broken.values())]

    def find(self, name: str | None, place: Place | None = None, *, suggest: bool = True) -> Named:
        """The one of that name; with no name, the only one there is."""
        if name is None:
            name = self.only(self.names())
        elif self.shortens:
            name = self.full_name(name)
        if item := self.get(name):
            return item
        if name_key(name) in self.broken:
            raise CardforgeError(*self.broken[name_key(name)][1])
        stop_on_errors(self.unread)
        hint = did_you_mean(name, self.names() if suggest else [], self.advice)
        hint = hint or Message(f'Add it under "{self.section}".', self._in_studio)
        raise refusal("unknown-name", f"There is no {self.noun} named {quoted(name)}.", hint, place)

    def full_name(self, typed: str) -> str:
        """The name that was meant: the same one, or else the only one with a word that starts so."""
        key = name_key(typed)
        if key in self.sound or key in self.broken or self.unread or len(key) < _SHORTEST_NAME:
            return typed
        fits = [name for name in self.names() if f" {key}" in f" {name_key(name)}"]
        if len(fits) > 1:
            hint = f"Type more of it: {listed(map(quoted, fits[:12]), 'or')}."
            raise refusal("unknown-name", f"{quoted(typed)} fits more than one {self.noun}.", hint)
        return fits[0] if fits else typed

    def only(self, names: list[str]) -> str:
        stop_on_errors(self.unread)
        if len(names) == 1:
            return names[0]
        if not names:
            in_a_file = f'Add one under "{self.section}"'
            hint = Message("{add}, or try the command with --sample.", self._in_studio, add=in_a_file)
            raise refusal("unknown-name", f"The campaign has no {self.noun}s.", hint)
        choices = listed(map(quoted, names[:24]), "or")
        hint = Message("Add --{noun} with {names}.", "", noun=self.noun, names=choices)
        raise refusal("missing-field", f"Say which {self.noun} you mean.", hint)

    @property
    def _in_studio(self) -> str:
        tab = {"character": "Characters", "encounter": "Table", "theme": "Themes"}.get(self.noun, "Cards")
        return f"Add one under {tab}."


@dataclass(eq=False, repr=False)
class Spoiled:
    """The problems that hold up each part of a campaign. A job stops only for the parts that it uses."""

    # By the name of a section, such as "cards" or "print".
    sections: defaultdict[str, list[Problem]] = field(default_factory=lambda: defaultdict(list))
    # By the name of a system, or "actions".
    rules: defaultdict[str, list[Problem]] = field(default_factory=lambda: defaultdict(list))
    # By the character's name.
    boxes: dict[str, list[Problem]] = field(default_factory=dict)
    starters: list[Problem] = field(default_factory=list)
    decks: list[Problem] = field(default_factory=list)
    party: list[Problem] = field(default_factory=list)
    # Boxes that differ from their decks, which hold up nothing.
    mismatches: list[Problem] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Campaign:
    """What a set of files describes. Each getter raises the errors in the part it returns, and no others."""

    files: tuple[Path, ...] = ()
    # All that it reads: `files`, and the pictures, fonts and packs that they name.
    inputs: frozenset[Path] = frozenset()
    problems: tuple[Problem, ...] = ()
    # The sound cards that the files define. `known_cards` has the starters and the library too.
    cards: tuple[Card, ...] = ()
    # What is sound of the entries that have errors, so that one run can find their other problems too.
    flawed_cards: tuple[Card, ...] = ()
    flawed_characters: tuple[Character, ...] = ()
    known_cards: Roster[Card] = field(default_factory=lambda: Roster("card", _CARD_ADVICE))
    known_keywords: Roster[Keyword] = field(default_factory=lambda: Roster("keyword"))
    known_kinds: Roster[Kind] = field(default_factory=lambda: Roster("kind"))
    known_characters: Roster[Character] = field(default_factory=lambda: Roster("character"))
    known_encounters: Roster[Encounter] = field(default_factory=lambda: Roster("encounter"))
    known_themes: Roster[ThemeEntry] = field(default_factory=lambda: Roster("theme"))
    known_packs: Roster[Pack] = field(default_factory=lambda: Roster("pack", shortens=True))
    # The built-in cards and those of the packs.
    library: tuple[Card, ...] = ()
    # Set if the files are themselves a pack.
    pack: Pack | None = None
    house_rules: Rules = field(default_factory=Rules)
    print_defaults: PrintOptions = field(default_factory=PrintOptions)
    theme: Mapping[str, Any] = field(default_factory=dict)
    # Its code, such as "tr", if the files name one.
    language: str = ""
    theme_origin: Origin = NOWHERE
    # The user's own icons by name, as typed.
    icons: Mapping[str, Path] = field(default_factory=dict)
    icons_origin: Origin = NOWHERE
    spoiled: Spoiled = field(default_factory=Spoiled)
    cache: FileCache = field(default_factory=FileCache)
    # By character, the warnings that a pack has replaced a card of their deck.
    overridden: dict[str, list[Problem]] = field(default_factory=dict)

    @property
    def characters(self) -> tuple[Character, ...]:
        return tuple(self.known_characters)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(self.known_kinds)

    @property
    def encounters(self) -> tuple[Encounter, ...]:
        return tuple(self.known_encounters)

    def exact_card(self, name: str, place: Place | None = None, *, suggest: bool = True) -> Card:
        """As a file names it. A bare number, unless a card is named so, means that starter."""
        number = None if self.known_cards.get(name) else starter_number(name)
        if number is not None and not 1 <= number <= 20:
            raise refusal("bad-value", f"There is no starter {number}.", "Starters run from 1 to 20.", place)
        return self.known_cards.find(name if number is None else starter_name(number), place, suggest=suggest)

    # A command may shorten a name. A file may not, or a new card could change what an old step means.
    def card(self, name: str) -> Card:
        """A number from 1 to 20 means that starter, even if a card is named so."""
        number = starter_number(name)
        return self.added_card(starter_name(number) if number and number in STARTER_VALUES else name)

    def added_card(self, name: str) -> Card:
        """Where only a card other than a starter makes sense, such as one that is gained."""
        return self.exact_card(self.known_cards.full_name(name) if starter_number(name) is None else name)

    def character(self, name: str | None = None) -> Character:
        return self.known_characters.find(name and self.known_characters.full_name(name))

    def encounter(self, name: str | None = None) -> Encounter:
        return self.known_encounters.find(name and self.known_encounters.full_name(name))

    def require(self, *sections: str) -> None:
        stop_on_errors(problem for name in sections for problem in self.spoiled.sections[name])

    def require_box(self, who: Character) -> None:
        stop_on_errors(self.spoiled.boxes.get(who.name, ()))

    def rules(self, *systems: str) -> Rules:
        priced = ["actions"] if {"points", "dynamic"} & set(systems) else []
        of_systems = (problem for name in (*systems, *priced) for problem in self.spoiled.rules[name])
        stop_on_errors([*self.spoiled.sections["rules"], *of_systems])
        return self.house_rules

    def starters(self) -> list[Card]:
        """All twenty, restyled where the campaign does so."""
        return [self.known_cards.get(card.name) or card for card in STANDARD_STARTERS]

    def all_own_cards(self) -> tuple[Card, ...]:
        self.require("cards")
        return self.cards

    def deck_owners(self) -> list[Character]:
        """Everyone with a deck who has not retired."""
        stop_on_errors(self.spoiled.decks)
        return [who for who in self.known_characters if who.has_deck_in_play]

    def party(self) -> list[Character]:
        """Every player who has not retired."""
        stop_on_errors(self.spoiled.party)
        return [who for who in self.known_characters if who.role == "player" and not who.retired]

    def only_deck_owner(self) -> str:
        """Who is meant where no one is named. Minion groups do not count against there being only one."""
        minions = {who.name for who in self.known_characters if who.role == "minion"}
        names = self.known_characters.names()
        return self.known_characters.only([other for other in names if other not in minions] or names)

    def deck_owner(self, name: str | None) -> Character:
        return self.character(self.only_deck_owner() if name is None else name)

    def warnings_for(self, people: Iterable[str]) -> tuple[Problem, ...]:
        """What must be said whenever these characters' decks are used."""
        return in_reading_order(problem for name in people for problem in self.overridden.get(name, ()))

    def box_problems(self) -> set[Problem]:
        return set(self.spoiled.mismatches).union(*self.spoiled.boxes.values())
