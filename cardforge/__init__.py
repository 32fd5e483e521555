"""Write, check, simulate and print personal initiative decks.

The names in `__all__` are the Python API, which docs/python.md describes. All else is internal.
Each is imported when it is first used, so that a command loads only what it needs.
"""

import importlib
from typing import TYPE_CHECKING, Any

__version__ = "1.2.0"

if TYPE_CHECKING:
    from cardforge.api import (
        Campaign,
        advise,
        build,
        changes,
        check,
        compare,
        copy_theme,
        list_themes,
        load,
        load_sample,
        odds,
        print_cards,
        rate,
        simulate,
        write_player_pages,
        write_tables,
    )
    from cardforge.jobs.importing import import_cards
    from cardforge.jobs.packs.publishing import publish
    from cardforge.jobs.picking import Picks
    from cardforge.jobs.printing import Printed
    from cardforge.model.cards import Card
    from cardforge.model.characters import Character, Deck, Encounter
    from cardforge.problems import CardforgeError, Problem

# Where a name is, if not in `api`.
_HOMES = {
    "jobs.importing": ["import_cards"],
    "jobs.picking": ["Picks"],
    "jobs.printing": ["Printed"],
    "model.cards": ["Card"],
    "model.characters": ["Character", "Deck", "Encounter"],
    "jobs.packs.publishing": ["publish"],
    "problems": ["CardforgeError", "Problem"],
}

__all__ = [
    "Campaign",
    "Card",
    "CardforgeError",
    "Character",
    "Deck",
    "Encounter",
    "Picks",
    "Printed",
    "Problem",
    "advise",
    "build",
    "changes",
    "check",
    "compare",
    "copy_theme",
    "import_cards",
    "list_themes",
    "load",
    "load_sample",
    "odds",
    "print_cards",
    "publish",
    "rate",
    "simulate",
    "write_player_pages",
    "write_tables",
]


def __getattr__(name: str) -> Any:
    if name in __all__:
        home = next((home for home, names in _HOMES.items() if name in names), "api")
        return getattr(importlib.import_module(f"cardforge.{home}"), name)
    raise AttributeError(f"module 'cardforge' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
