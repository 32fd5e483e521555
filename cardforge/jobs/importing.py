"""Turning a spreadsheet or a JSON list into a campaign file."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardforge import files, limits, writing
from cardforge.campaign.assembly.cards import ONLY_FOR
from cardforge.campaign.assembly.loading import LoadedCampaign, library, load_files
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sheets.columns import card_nodes, given_choices, tell_apart, usual_choices
from cardforge.campaign.sheets.json_lists import json_table
from cardforge.campaign.sheets.records import Table
from cardforge.campaign.sheets.sheet_lists import sheet_table
from cardforge.campaign.sheets.spreadsheets import AS_A_KIND
from cardforge.campaign.sources import (
    FORMAT,
    SPREADSHEETS,
    CampaignFile,
    Section,
    campaign_files,
    is_yaml,
    read_file,
)
from cardforge.campaign.yaml.nodes import Items, Source, as_node
from cardforge.jobs.loading import StrPath
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.names import keyword, name_key
from cardforge.problems import Findings, Message, Place, Problem, listed, quoted, refusal, stop_on_errors

LISTS = (*SPREADSHEETS, ".json")
Pairs = list[tuple[str, str]]  # each a key and a heading
# A kind's cards cannot have these keys, so a column of that name is a field.
_NOT_FOR_KINDS = {"type", "value", "traits"} | {key for key in ONLY_FOR if "handout" not in ONLY_FOR[key]}


@dataclass(frozen=True, slots=True)
class Imported:
    file: Path
    cards: tuple[Card, ...]
    warnings: tuple[Problem, ...]
    new_kind: str = ""


@dataclass(frozen=True, slots=True)
class Entries:
    """What a list comes to. `new_kind` has the fields of the kind to define, if there is one."""

    new_kind: dict[str, Any]
    fields: list[dict[str, Any]]
    cards: tuple[Card, ...]
    warnings: tuple[Problem, ...]

    def add_to(self, draft: Draft, file: Path, most: int | None = None) -> None:
        if self.new_kind:
            draft.add("kinds", self.new_kind, file=file)
        draft.add("cards", *self.fields[:most], file=file)


def import_cards(
    file: StrPath,
    output: StrPath | None = None,
    *,
    kind: str = "",
    columns: Iterable[str] = (),
    force: bool = False,
) -> Imported:
    """Write the cards of a spreadsheet or a JSON list as YAML, by default beside it.

    With `kind`, all are of that kind, which is defined unless the campaign around `output` has it.
    `columns`, such as ["text=desc", "school=school.name"], takes only the name and those.
    An existing file is kept unless `force`. The result has `file`, `cards`, `warnings` and `new_kind`.
    Raises `CardforgeError`, with nothing written, if any card has an error.
    """
    source = Path(file)
    pairs = [_pair(column) for column in ([columns] if isinstance(columns, str) else columns)]
    campaign_files([source])
    if source.suffix.lower() not in LISTS or source.is_dir():
        message = f"{source} is not a spreadsheet or a JSON list."
        raise refusal("bad-file", message, f"Save it as {listed(LISTS, 'or')}.")
    target = Path(output) if output else source.with_suffix(".yaml")
    if not is_yaml(target.name):
        raise refusal("bad-file", f"{target} is not the name of a YAML file.", "End it with .yaml.")
    campaign = _campaign_around(target)
    if kind.strip() or pairs or source.suffix.lower() == ".json":
        table = read_table(source, files.read_bytes(source))
        entries = CardList(campaign, table, kind, pairs or None).entries()
    else:
        entries = _checked(read_file(source), {}, campaign)
    entries.fields[:] = [_moved(fields, source, target) for fields in entries.fields]
    draft = Draft(LoadedCampaign([read_file(target, f"format: {FORMAT}\n".encode())], ()))
    entries.add_to(draft, target)
    (change,) = draft.changes()
    assert change.after is not None
    limits.enforce(len(change.after), limits.FILE_BYTES, f"bytes in {target}", "Split the list.")
    if not force and target.is_file() and files.read_bytes(target) not in (b"", change.after):
        hint = "Choose another name, or add --force to replace it."
        raise refusal("cannot-write", f"{target} already exists.", hint)
    pictures = [card.art.path for card in entries.cards if card.art]
    writing.write_files([(target, change.after)], frozenset([source, *pictures]))
    return Imported(target, entries.cards, entries.warnings, entries.new_kind.get("name", ""))


def _pair(column: str) -> tuple[str, str]:
    """A heading alone is short for HEADING=HEADING."""
    key, sign, source = (part.strip() for part in column.partition("="))
    if not key or (sign and not source):
        hint = "Write KEY=SOURCE, such as text=desc."
        raise refusal("bad-value", f"{quoted(column)} does not name a key and a column.", hint)
    return key, source or key


def _campaign_around(target: Path) -> Campaign:
    """The campaign that a new file will be part of: that of a campaign.yaml close by, or its neighbours."""
    real = Path(os.path.realpath(target))
    home = next((folder for folder in real.parents[:2] if os.path.isfile(folder / "campaign.yaml")), None)  # noqa: PTH113
    if home:
        found = campaign_files([home])
    else:
        names = next(os.walk(real.parent), ("", [], []))[2]
        found = [real.parent / name for name in sorted(names) if is_yaml(name) and name[0] != "."]
    others = [path for path in found if path.is_file() and not (real.exists() and path.samefile(real))]
    return load_files(others[: limits.FILES])


def read_table(path: Path, data: bytes) -> Table:
    table = json_table(path, data) if path.suffix.lower() == ".json" else sheet_table(path, data)
    if not table.records:
        raise _no_cards(path)
    return table


class CardList:
    """A table that is to become cards of `kind`, which is spelt as the campaign has it, if it does.

    With None for `pairs`, every column is taken as its heading says.
    """

    def __init__(self, campaign: Campaign, table: Table, kind: str, pairs: Pairs | None) -> None:
        self.campaign, self.table = campaign, table
        known = (*campaign.known_kinds.names(), "handout")
        self.kind = next((name for name in known if name_key(name) == name_key(kind)), " ".join(kind.split()))
        self._is_new_kind = self.kind not in ("", *known)
        barred = _NOT_FOR_KINDS if self.kind else set()
        if pairs is None:
            self.choices = usual_choices(table, self.kind, barred, table.problems)
        else:
            self.choices = given_choices(table, self.kind, barred, pairs)

    def entries(self) -> Entries:
        """The cards, with names that the campaign does not have yet. Raises if any has an error."""
        table, choices, kind = self.table, self.choices, self.kind
        _require_keys(table, {choice.target.key for choice in choices}, kind)
        nodes, notes = card_nodes(table, choices, kind), Findings(table.problems)
        tell_apart(nodes, _taken_names(self.campaign, nodes), kind, notes)
        file = CampaignFile(table.path, problems=[note for note in notes if note.is_error])
        file.sections.append(Section("cards", Items(Source(str(table.path), ""), 0, 0, list(nodes))))
        new_kind: dict[str, Any] = {}
        if self._is_new_kind:
            used = {keyword(name) for fields in file.plain_data("cards") for name in _own_fields(fields)}
            spelt: dict[str, str] = {}
            for name in (choice.target.inner for choice in choices if choice.target.key == "fields"):
                spelt.setdefault(keyword(name), name)
            new_kind = {"name": kind, "fields": [name for key, name in spelt.items() if key in used]}
        return _checked(file, new_kind, self.campaign, [note for note in notes if not note.is_error])


def _own_fields(card: dict[str, Any]) -> Iterable[str]:
    found = card.get("fields")
    return found if isinstance(found, dict) else ()


def _require_keys(table: Table, keys: set[str], kind: str) -> None:
    if keyword(kind) in CARD_TYPES and kind != "handout":
        message = f"{quoted(kind)} is a type of initiative card, and cannot be the name of a kind."
        hint: str = "Choose another name, or give the list a type column and no kind."
        raise refusal("bad-value", message, hint)
    if not kind and "type" not in keys:
        raise refusal("missing-field", "This list does not give its cards a type.", AS_A_KIND, table.place)
    if kind and "name" not in keys:
        hint = Message(
            "Say which of {headings} has them, with --column name=SOURCE.",
            "Choose the column that has them.",
            headings=listed(map(quoted, list(table.headings.values())[:12])),
        )
        raise refusal("missing-field", "This list has no column of names.", hint, table.place)


def _taken_names(campaign: Campaign, nodes: list[Any]) -> list[str]:
    """The campaign's own cards, and those ready-made ones in the list whose place it would take in a deck."""
    listed_names = {name_key(v.text) for node in nodes for k, v in node.pairs if k.text == "name"}
    draft = Draft(campaign)
    namesakes = (card.name for card in campaign.library if name_key(card.name) in listed_names)
    in_use = [name for name in namesakes if draft.users_of("cards", name)]
    return [*(entry.name for entry in draft.entries("cards")), *in_use]


def _checked(
    file: CampaignFile, new_kind: dict[str, Any], campaign: Campaign, notes: Iterable[Problem] = ()
) -> Entries:
    """Only the campaign's kinds come into it, so that no mistake elsewhere holds up an import."""
    every_kind = [*({"name": name} for name in campaign.known_kinds.names()), *filter(None, [new_kind])]
    file.sections.append(Section("kinds", as_node(every_kind, Source(str(file.path), ""))))
    loaded = LoadedCampaign([file], library())
    warnings = stop_on_errors([*loaded.problems, *notes])
    if not loaded.cards:
        raise _no_cards(file.path)
    fields = [entry.fields for entry in Draft(loaded).entries("cards")]
    return Entries(new_kind, fields, loaded.cards, warnings)


def _no_cards(path: Path) -> Exception:
    hint = "Put one in each row under the headings, or in each object of a JSON list."
    return refusal("missing-field", f"{path} has no cards.", hint, Place(str(path), 1, 1))


def _moved(fields: dict[str, Any], source: Path, target: Path) -> dict[str, Any]:
    """A picture's path is relative to the file that names it."""
    art = Path(fields.get("art", "").replace("\\", "/"))
    if "art" not in fields or art.is_absolute():
        return fields
    picture, folder = source.parent.resolve() / art, target.parent.resolve()
    moved = Path(os.path.relpath(picture, folder)) if picture.drive == folder.drive else picture
    return fields | {"art": moved.as_posix()}
