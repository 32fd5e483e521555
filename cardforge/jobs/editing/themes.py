"""A theme that is being edited: what there is to choose from, and its elements with all that they inherit."""

import contextlib
import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from cardforge.campaign.assembly.themes import read_theme
from cardforge.campaign.references import SIDES
from cardforge.campaign.validate.checking import validated
from cardforge.campaign.validate.schema import schema_of
from cardforge.campaign.yaml.nodes import Source, as_node
from cardforge.layout.ornaments import ORNAMENTS
from cardforge.layout.themes.catalog import ThemeCatalog
from cardforge.layout.themes.drafts import WrittenElement, written_out
from cardforge.layout.themes.elements import FIELDS, KINDS, TRAPPINGS, WORDED_PARTS
from cardforge.layout.themes.outlines import OUTLINES
from cardforge.layout.themes.reading import built_in_fonts
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign, ThemeEntry
from cardforge.model.names import keyword, name_key
from cardforge.problems import CardforgeError, Origin, Place, Problem

_MOST_TRIES = 8


class Trial(NamedTuple):
    """`theme` is what is sound of it, or None if the campaign's other settings keep it from being read.

    `elements` has each side's as they are written, faults and all, and `fonts` has each role's name.
    """

    theme: Theme | None
    elements: Mapping[str, list[dict[str, Any]]]
    problems: tuple[Problem, ...]
    fonts: Mapping[str, str] = {}


def language() -> dict[str, Any]:
    element = schema_of("themes")["properties"]["front"]["items"]["properties"]
    conditions = element["only"]["properties"].items()
    choices = {key: part["items"]["enum"] for key, part in conditions if "enum" in part.get("items", ())}
    return {
        "shapes": list(OUTLINES),
        "parts": [*WORDED_PARTS, "art"],
        "ornaments": list(ORNAMENTS),
        "fields": FIELDS,
        "fonts": built_in_fonts(),
        "conditions": choices | {"has": TRAPPINGS},
    }


def path_of(problem: Problem) -> str:
    """Where in a tried theme a problem lies, such as "front.3.box"; "" if it is not in one place."""
    return problem.place.text if problem.place and problem.place.line == 0 else ""


def entry_of(fields: Mapping[str, Any], file: Path) -> tuple[ThemeEntry, list[Problem]]:
    """What is sound of a theme as it would be in that file. It has no lines yet, so places are its paths."""
    named = {**fields, "name": fields.get("name") or "New theme"}
    checked = validated("themes", as_node(named, Source(str(file), "")))
    entry = read_theme(checked.entry)

    def place(path: str) -> Place:
        return Place(str(file), 0, 0, path)

    faults = [replace(problem, place=place(".".join(map(str, path)))) for path, problem in checked.faults]
    origin = Origin(place(""), {path: place(path) for path in entry.origin.fields})
    return entry._replace(origin=origin), faults


def try_theme(
    campaign: Campaign, entry: ThemeEntry, faults: list[Problem], barred: Sequence[Problem]
) -> Trial:
    """A setting with a fault is left out, so that the rest can be seen and the fault mended.

    `barred` are problems with settings that must not be read at all.
    """
    problems, found = [*faults, *barred], list(barred)
    elements: dict[str, list[dict[str, Any]]] = {}
    fonts: dict[str, str] = {}
    sound = entry
    for _ in range(_MOST_TRIES):
        try:
            if not elements:
                elements, fonts = _as_written(_catalog_with(campaign, sound), entry.name)
            if not found:
                is_jobs = keyword(campaign.print_defaults.theme) == keyword(entry.name)
                theme = _catalog_with(campaign, sound).theme(entry.name, adjusted=is_jobs)
                return Trial(theme, elements, tuple(problems), fonts)
        except CardforgeError as error:
            found += error.problems
            # Later ones may only follow from what has been left out.
            problems += error.problems if sound is entry or barred else ()
        data = copy.deepcopy(dict(sound.data))
        for problem in found:
            _leave_out(data, path_of(problem))
        if data == sound.data or not all(map(path_of, barred)):
            break
        sound, found = sound._replace(data=data), []
    return Trial(None, elements, tuple(dict.fromkeys(problems)), fonts)


def _catalog_with(campaign: Campaign, entry: ThemeEntry) -> ThemeCatalog:
    tried = copy.copy(campaign)
    known = campaign.known_themes
    tried.known_themes = replace(known, sound=known.sound | {name_key(entry.name): entry})
    return ThemeCatalog(tried)


def _as_written(catalog: ThemeCatalog, name: str) -> tuple[dict[str, list[dict[str, Any]]], dict[str, str]]:
    draft = catalog.draft(name := catalog.name_of(name))
    whole = written_out(draft, lambda path: path.name)
    inherited = written_out(catalog.inherited(name), lambda path: path.name)
    sides = {s: list(_elements(draft.sides[s], whole.get(s, []), inherited.get(s, []))) for s in SIDES}
    return sides, whole["fonts"]


def _leave_out(data: dict[str, Any], path: str) -> None:
    """Take out the value at a path such as "front.3.color". A fault with no path is its parent's."""
    if path in ("", "extends"):
        data["extends"] = "classic"
        return
    *way, last = (int(step) if step.isdigit() else step for step in path.split("."))
    with contextlib.suppress(LookupError, TypeError):
        holder = reduce(getitem, way, data)  # type: ignore[arg-type]
        if isinstance(last, int) and way[-1] not in (*SIDES, "when"):
            _leave_out(data, path.rpartition(".")[0])
        elif last in ("id", *KINDS) and way and way[0] in SIDES:
            holder.clear()
        elif isinstance(last, int):
            holder[last] = None  # type: ignore[index]
        else:
            del holder[last]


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
