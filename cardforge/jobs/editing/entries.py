"""Cards, characters and encounters as they stand in the files, and what editing one would bring."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from cardforge.campaign.assembly.effects import read_keyword
from cardforge.campaign.assembly.kinds import read_kind
from cardforge.campaign.assembly.loading import LoadedCampaign
from cardforge.campaign.assembly.lookups import names_in
from cardforge.campaign.assembly.preview import check_card
from cardforge.campaign.edit.draft import Draft as Draft
from cardforge.campaign.edit.draft import Written
from cardforge.campaign.edit.saving import FileChange as FileChange
from cardforge.campaign.edit.saving import changed_meanwhile as changed_meanwhile
from cardforge.campaign.edit.saving import holds
from cardforge.campaign.edit.saving import save_changes as save_changes
from cardforge.campaign.edit.saving import undo as undo
from cardforge.campaign.sources import LISTS as LISTS
from cardforge.campaign.validate.checking import validated
from cardforge.campaign.validate.schema import schema_of
from cardforge.campaign.yaml.nodes import Node, Source, as_node, beside
from cardforge.files import read_bytes as read_bytes
from cardforge.model.campaign import Campaign
from cardforge.model.cards import starter_name
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Findings, Problem
from cardforge.writing import write_files as write_files

ByField = dict[str, list[Problem]]


@dataclass
class Listed:
    """An entry of a file. `number` counts those that have its name."""

    name: str
    number: int
    written: Written
    node: Node

    @cached_property
    def id(self) -> str:
        """Changes when the entry does."""
        entry = self.written
        said = json.dumps([entry.section, str(entry.file), self.number, entry.fields])
        return hashlib.sha256(said.encode()).hexdigest()[:20]

    @property
    def slug(self) -> str:
        """Its name, made unique."""
        return self.name if self.number == 1 else f"{self.name} ({self.number})"

    @property
    def last_line(self) -> int:
        node = self.node
        return node.source.place(node.end if self.written.editable else node.start).line


def list_entries(campaign: LoadedCampaign, section: str) -> list[Listed]:
    nodes = [node for file in campaign.as_read for _, node in file.entries(section)]
    namesakes, listing = Counter[str](), []
    for entry, node in zip(Draft(campaign).entries(section), nodes, strict=True):
        name = name_of(entry.fields) or "Unnamed"
        namesakes[name_key(name)] += 1
        listing.append(Listed(name, namesakes[name_key(name)], entry, node))
    return listing


def name_of(fields: Mapping[str, Any]) -> str:
    """The name that the rest of the campaign knows an entry by."""
    if fields.get("type") == "starter" and isinstance(fields.get("value"), int):
        return starter_name(fields["value"])
    return str(fields.get("name", ""))


def home_of(campaign: LoadedCampaign, section: str, folder: Path) -> Path:
    """The file that a new entry goes in: with its kind, or else in the first file that can take it."""
    editable = [file for file in campaign.as_read if file.documents is not None]
    kindred = [file for file in editable if any(part.name == section for part in file.sections)]
    if kindred or editable:
        return (kindred or editable)[0].path
    # A lone file with a syntax error: editing it is refused, with that error as the reason.
    return campaign.files[0] if campaign.files else folder / "campaign.yaml"


def in_usual_order(section: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    """The name first and so on, in whatever order they were filled in."""
    return {key: fields[key] for key in (*schema_of(section)["properties"], *fields) if key in fields}


def field_errors(
    campaign: Campaign, section: str, fields: Mapping[str, Any], file: Path, taken: list[str]
) -> ByField:
    """The errors that an entry has by itself, or for its name being `taken`. "" is the whole entry."""
    found: ByField = {}
    if section == "cards":
        found = check_card(fields, file, taken, campaign).by_field()
    else:
        checked = validated(section, as_node(fields, Source(str(file), "")))
        lacking = [key for key in schema_of(section)["required"] if key not in checked.entry]
        for path, problem in checked.faults:
            keys = lacking if problem.code == "missing-field" and not path else path
            found.setdefault(str(keys[0]) if keys else "", []).append(problem)
        if section == "keywords" and not found:
            found[""] = faults = Findings()
            read_keyword(checked.entry, faults)
        if section == "kinds" and not found:
            problems = Findings()
            read_kind(checked.entry, problems)
            for problem in problems:
                found.setdefault("name" if problem.code == "duplicate-name" else "size", []).append(problem)
        if name_key(name_of(fields)) in map(name_key, taken):
            message = f"Another {section[:-1]} has this name."
            found.setdefault("name", []).append(Problem("duplicate-name", message, "Choose another."))
    errors = {key: [problem for problem in each if problem.is_error] for key, each in found.items()}
    return {key: each for key, each in errors.items() if each}


def require_unhidden(campaign: LoadedCampaign, section: str, name: str) -> None:
    """Refuses a name that seems to be defined in text that cannot be read, where it would be there twice."""
    for part in (part for file in campaign.as_read for part in file.unread if part.section == section):
        if name_key(name) in map(name_key, names_in(part.text)):
            message = f"{name} is already in a file that cannot be read just now, so nothing was saved."
            raise CardforgeError(Problem("duplicate-name", message, "Mend that file first."), part.problem)


def unreadable_files(campaign: LoadedCampaign) -> dict[Path, Problem]:
    """The files whose entries are out of sight for now, each with the reason."""
    return {file.path: file.unread[0].problem for file in campaign.as_read if file.unread}


def is_on_disk(campaign: LoadedCampaign, paths: Sequence[Path]) -> bool:
    """Whether these files are just what the campaign was read from."""
    return campaign.files == tuple(paths) and all(holds(file.path, file.data) for file in campaign.as_read)


def pack_path(entry: Written) -> Path:
    return beside(entry.place, str(entry.fields.get("path")))


def pack_files(campaign: Campaign) -> list[Path]:
    watched = (path for pack in campaign.known_packs for path in pack.watched)
    return [*map(pack_path, Draft(campaign).entries("packs")), *watched]
