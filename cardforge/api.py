"""The Python API: a thin face on the campaign and the jobs, which shows only what will keep working."""

# mypy takes a job's **options for a way to pass `campaign` twice.
# mypy: disable-error-code="arg-type"

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from cardforge.jobs import (
    building,
    checking,
    decks,
    documents,
    loading,
    players,
    pricing,
    printing,
    simulating,
    themes,
)
from cardforge.jobs import odds as exact
from cardforge.model import campaign as model
from cardforge.model.cards import Card
from cardforge.model.characters import Character, Encounter
from cardforge.model.messages import in_own_words, trait_names_of
from cardforge.problems import Problem

_Rest = ParamSpec("_Rest")
_Result = TypeVar("_Result")


class Campaign:
    """What a set of files describes. `problems` is everything found wrong in reading them."""

    def __init__(self, loaded: model.Campaign) -> None:
        self._loaded = loaded
        self.files: tuple[Path, ...] = loaded.files
        self.problems: tuple[Problem, ...] = _in_own_words(loaded.problems, loaded)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The sound cards that the files define, without the library's."""
        return self._loaded.cards

    @property
    def characters(self) -> tuple[Character, ...]:
        """The characters that have no errors."""
        return self._loaded.characters

    @property
    def encounters(self) -> tuple[Encounter, ...]:
        """The encounters that have no errors."""
        return self._loaded.encounters

    def card(self, name: str) -> Card:
        """A card of the campaign or the library. Raises `CardforgeError` if it is unknown or has errors."""
        return self._loaded.exact_card(name)

    def character(self, name: str | None = None) -> Character:
        """A character; the name may be left out where there is only one. Raises as `card` does."""
        return self._loaded.known_characters.find(name)

    def encounter(self, name: str | None = None) -> Encounter:
        """An encounter; the name may be left out where there is only one. Raises as `card` does."""
        return self._loaded.known_encounters.find(name)


def load(*paths: loading.StrPath, output: loading.StrPath | None = None) -> Campaign:
    """Read files and folders, by default the current folder, leaving out the folder `output`.

    Mistakes in the files do not raise: they are in `problems`, and all that is sound can be used.
    Raises `CardforgeError` if there is nothing to read.
    """
    return Campaign(loading.load(*paths, output=output))


def load_sample() -> Campaign:
    """The built-in sample campaign."""
    return Campaign(loading.load_sample())


def _public(
    job: Callable[Concatenate[model.Campaign, _Rest], _Result],
) -> Callable[Concatenate[Campaign, _Rest], _Result]:
    @functools.wraps(job)
    def call(campaign: Campaign, *rest: Any, **named: Any) -> _Result:
        return job(campaign._loaded, *rest, **named)

    # Pickle finds a function by its module, which is how one reaches a worker process.
    call.__module__ = __name__
    return call  # type: ignore[return-value]


def check(campaign: Campaign, **options: Any) -> tuple[Problem, ...]:
    """All that is wrong, in reading order. `options` are print options, as for `print_cards`."""
    return _in_own_words(checking.check(campaign._loaded, **options), campaign._loaded)


def _in_own_words(problems: Iterable[Problem], campaign: model.Campaign) -> tuple[Problem, ...]:
    names = trait_names_of(campaign)
    return tuple(in_own_words(problem, names) for problem in problems)


advise = _public(pricing.advise)
build = _public(building.build)
changes = _public(decks.changes)
compare = _public(simulating.compare)
copy_theme = _public(themes.copy_theme)
list_themes = _public(themes.list_themes)
odds = _public(exact.odds)
print_cards = _public(printing.print_cards)
rate = _public(pricing.rate)
simulate = _public(simulating.simulate)
write_player_pages = _public(players.write_player_pages)
write_tables = _public(documents.write_tables)
