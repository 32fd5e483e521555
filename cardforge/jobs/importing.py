"""Turning a spreadsheet of cards into a campaign file."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardforge import files, writing
from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sources import FORMAT, SPREADSHEETS, campaign_files, read_file
from cardforge.jobs.loading import StrPath
from cardforge.model.cards import Card
from cardforge.problems import Place, Problem, listed, refusal, stop_on_errors


@dataclass(frozen=True, slots=True)
class Imported:
    file: Path
    cards: tuple[Card, ...]
    warnings: tuple[Problem, ...]


def import_cards(spreadsheet: StrPath, output: StrPath | None = None, *, force: bool = False) -> Imported:
    """Write a spreadsheet's cards as YAML, by default beside it. An existing file is kept unless `force`.

    Raises `CardforgeError`, with nothing written, if any card has an error.
    """
    source = Path(spreadsheet)
    campaign_files([source])
    if source.suffix.lower() not in SPREADSHEETS or source.is_dir():
        raise refusal(
            "bad-file", f"{source} is not a spreadsheet.", f"Save it as {listed(SPREADSHEETS, 'or')}."
        )
    target = Path(output) if output else source.with_suffix(".yaml")
    if target.suffix.lower() not in (".yaml", ".yml"):
        raise refusal("bad-file", f"{target} is not the name of a YAML file.", "End it with .yaml.")
    sheet = LoadedCampaign([read_file(source)], library())
    warnings = stop_on_errors(sheet.problems)
    if not sheet.cards:
        raise refusal(
            "missing-field",
            f"{source} has no cards.",
            "Put one in each row under the headings.",
            Place(str(source), 1, 1),
        )
    draft = Draft(LoadedCampaign([read_file(target, f"format: {FORMAT}\n".encode())], ()))
    draft.add("cards", *(_moved(entry.fields, source, target) for entry in Draft(sheet).entries("cards")))
    (change,) = draft.changes()
    assert change.after is not None
    if not force and target.is_file() and files.read_bytes(target) not in (b"", change.after):
        hint = "Choose another name, or add --force to replace it."
        raise refusal("cannot-write", f"{target} already exists.", hint)
    writing.write_files([(target, change.after)], sheet.inputs)
    return Imported(target, sheet.cards, warnings)


def _moved(fields: dict[str, Any], source: Path, target: Path) -> dict[str, Any]:
    """A picture's path is relative to the file that names it."""
    art = Path(fields.get("art", "").replace("\\", "/"))
    if "art" not in fields or art.is_absolute():
        return fields
    picture, folder = source.parent.resolve() / art, target.parent.resolve()
    moved = Path(os.path.relpath(picture, folder)) if picture.drive == folder.drive else picture
    return fields | {"art": moved.as_posix()}
