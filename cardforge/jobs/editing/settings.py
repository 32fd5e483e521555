"""House rules and print defaults, as flat fields that a form can hold."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.validate.schema import schema_of
from cardforge.jobs.editing.consequences import Edited
from cardforge.jobs.editing.edits import TITLES, Edit
from cardforge.model.campaign import Campaign
from cardforge.problems import Problem


def settings_of(campaign: Campaign, section: str) -> dict[str, Any]:
    """A system's rule has a key such as "deck.reshuffle"."""
    known = schema_of(section)["properties"]
    fields: dict[str, Any] = {}
    for name, value in Draft(campaign).settings(section).items():
        if "properties" in known.get(name, {}) and isinstance(value, dict):
            fields |= {f"{name}.{key}": inner for key, inner in value.items()}
        else:
            fields[name] = value
    return fields


def plan_settings(campaign: Campaign, section: str, fields: Mapping[str, Any], file: Path) -> Edit:
    nested: dict[str, Any] = {}
    for path, value in fields.items():
        name, _, key = path.partition(".")
        if key and isinstance(nested.setdefault(name, {}), dict):
            nested[name][key] = value
        else:
            nested[path] = value
    edit = Edit(campaign, f"change the {TITLES[section]}", edited=Edited())
    edit.draft.set_settings(section, nested, file)
    return edit


def keyed(problems: Iterable[Problem], fields: Mapping[str, Any]) -> dict[str, list[Problem]]:
    """By the field whose key and value stand where each points, or else by ""."""
    found: dict[str, list[Problem]] = {}
    for problem in problems:
        line, column = (problem.place.text, problem.place.column) if problem.place else ("", 1)
        before, after = line[: column - 1].rstrip(": "), line[column - 1 :].lstrip("'\"")
        there = (
            k for k, v in fields.items() if before.endswith(k.split(".")[-1]) and after.startswith(str(v))
        )
        found.setdefault(next(there, ""), []).append(problem)
    return found
