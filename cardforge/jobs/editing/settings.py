"""Settings as a form holds them: house rules, print defaults, and the language of the fixed words."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from cardforge.campaign.assembly.loading import LoadedCampaign
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sources import read_file
from cardforge.campaign.validate.schema import schema_of
from cardforge.jobs.editing.consequences import Edited
from cardforge.jobs.editing.edits import TITLES, Edit
from cardforge.jobs.starting import LANGUAGE_FILE, LANGUAGES, language_file
from cardforge.model.campaign import Campaign
from cardforge.problems import Problem

LANGUAGE_NAMES = {"": "English", "de": "Deutsch", "fr": "Français", "es": "Español"}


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
        keys = (key for key in fields if before.endswith(key.split(".")[-1]))
        there = (key for key in keys if after.startswith(str(fields[key])))
        found.setdefault(next(there, ""), []).append(problem)
    return found


@cache
def _labels_of(language: str) -> dict[str, Any]:
    return dict(read_file(language_file(language)).plain_data("theme")[0]["labels"]) if language else {}


def language_of(campaign: Campaign) -> str:
    """The built-in translation that most of its labels come from, or "" for English."""
    labels = campaign.theme.get("labels", {})
    if not labels:
        return ""
    shared = {code: sum(labels.get(k) == v for k, v in _labels_of(code).items()) for code in LANGUAGES}
    best = max(shared, key=shared.__getitem__)
    return best if shared[best] > len(_labels_of(best)) / 3 else ""


def plan_language(campaign: LoadedCampaign, language: str, folder: Path) -> Edit:
    """Labels that the user has worded differently from the old language stay as they are."""
    edit = Edit(campaign, "change the cards' language", edited=Edited())
    draft, path, was = edit.draft, folder / LANGUAGE_FILE, language_of(campaign)
    as_read = {file.path: file.data for file in campaign.as_read}
    if was and as_read.get(path) == language_file(was).read_bytes():
        draft.put_file(path, None)
    section = draft.settings("theme")
    labels = section.get("labels", {})
    own = {key: words for key, words in labels.items() if words != _labels_of(was).get(key)}
    if own:
        edit.effects.append(f"Your own wording stays for: {', '.join(own)}.")
    if language and not labels and path not in draft.campaign().files:
        draft.put_file(path, language_file(language).read_bytes())
    else:
        draft.set_settings("theme", section | {"labels": (_labels_of(language) | own) or None})
    return edit
