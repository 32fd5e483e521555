"""A theme that is being edited: what there is to choose from, and its elements with all that they inherit."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardforge.campaign.build.themes import read_theme
from cardforge.campaign.validate.checking import Checker
from cardforge.campaign.validate.schema import schema_of
from cardforge.campaign.yaml.nodes import Source, as_node
from cardforge.layout.ornaments import ORNAMENTS
from cardforge.layout.themes.catalog import ThemeCatalog
from cardforge.layout.themes.drafts import SIDES, WrittenElement, written_out
from cardforge.layout.themes.elements import FIELDS, TRAPPINGS, WORDED_PARTS
from cardforge.layout.themes.outlines import OUTLINES
from cardforge.layout.themes.reading import built_in_fonts
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign, Roster, ThemeEntry
from cardforge.model.names import keyword, name_key
from cardforge.problems import CardforgeError, Origin, Place, Problem


class Trial(NamedTuple):
    """`theme` is None while it cannot be read. `elements` has each side's, and `fonts` each role's name."""

    theme: Theme | None
    elements: Mapping[str, list[dict[str, Any]]]
    problems: tuple[Problem, ...]
    fonts: Mapping[str, str] = {}


def language() -> dict[str, Any]:
    element = schema_of("themes")["properties"]["front"]["items"]["properties"]
    conditions = element["only"]["properties"]
    return {
        "shapes": list(OUTLINES),
        "parts": [*WORDED_PARTS, "art"],
        "ornaments": list(ORNAMENTS),
        "fields": FIELDS,
        "fonts": built_in_fonts(),
        "conditions": {
            key: part["items"]["enum"] for key, part in conditions.items() if "enum" in part["items"]
        }
        | {"has": TRAPPINGS},
    }


def path_of(problem: Problem) -> str:
    """Where in a tried theme a problem lies, such as "front.3.box"; "" if it is not in one place."""
    return problem.place.text if problem.place and problem.place.line == 0 else ""


def entry_of(fields: Mapping[str, Any], file: Path) -> tuple[ThemeEntry, list[Problem]]:
    """What is sound of a theme as it would be in that file. It has no lines yet, so places are its paths."""
    checked = Checker("themes").check(
        as_node({**fields, "name": fields.get("name") or "New theme"}, Source(str(file), ""))
    )
    entry = read_theme(checked.entry)

    def place(path: str) -> Place:
        return Place(str(file), 0, 0, path)

    faults = [replace(problem, place=place(".".join(map(str, path)))) for path, problem in checked.faults]
    return entry._replace(
        origin=Origin(place(""), {path: place(path) for path in entry.origin.fields})
    ), faults


def try_theme(campaign: Campaign, entry: ThemeEntry, faults: list[Problem]) -> Trial:
    tried = copy.copy(campaign)
    tried.known_themes = Roster("theme", sound=campaign.known_themes.sound | {name_key(entry.name): entry})
    catalog = ThemeCatalog(tried)
    elements: dict[str, list[dict[str, Any]]] = {side: [] for side in SIDES}
    try:
        name = catalog.name_of(entry.name)
        draft = catalog.draft(name)
        whole, inherited = (
            written_out(each, lambda path: path.name) for each in (draft, catalog.inherited(name))
        )
        elements = {
            side: list(_elements(draft.sides[side], whole.get(side, []), inherited.get(side, [])))
            for side in SIDES
        }
        is_jobs = keyword(campaign.print_defaults.theme) == keyword(name)
        return Trial(catalog.theme(name, adjusted=is_jobs), elements, tuple(faults), whole["fonts"])
    except CardforgeError as error:
        return Trial(None, elements, (*faults, *error.problems))


def _elements(
    written: Sequence[WrittenElement], whole: list[dict[str, Any]], inherited: list[dict[str, Any]]
) -> Iterator[dict[str, Any]]:
    """`rank` is an element's place among those inherited, and `own` its place in the theme's own list."""
    ranks = {key: rank for rank, keys in enumerate(inherited) if (key := keyword(keys.get("id", "")))}
    for number, (element, keys) in enumerate(zip(written, whole, strict=True), 1):
        place, rank = element.place, ranks.get(element.id)
        yield {
            "key": element.id or f"#{number}",
            "keys": keys,
            "inherited": None if rank is None else inherited[rank],
            "rank": rank,
            "own": int(place.text.rpartition(".")[2]) if place and place.line == 0 else None,
        }
