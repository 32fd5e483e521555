"""Opening a campaign."""

from os import PathLike
from pathlib import Path

from cardforge.campaign.loading import load_files
from cardforge.campaign.sources import SAMPLE, campaign_files
from cardforge.model.campaign import Campaign
from cardforge.problems import refusal

StrPath = str | PathLike[str]


def load(*paths: StrPath, output: StrPath | None = None) -> Campaign:
    """Read files and folders, by default the current folder, leaving out the folder `output`.

    Mistakes in the files do not raise: they are in `problems`, and all that is sound can be used.
    Raises `CardforgeError` if there is nothing to read.
    """
    found = campaign_files(map(Path, paths or ["."]), Path(output) if output else None)
    if not found:
        where = " or ".join(map(str, paths)) or "this folder"
        hint = "Name your campaign's folder, start one with: cardforge new DIR, or add --sample."
        hint += " A spreadsheet is read only if you name it."
        raise refusal("bad-file", f"There are no campaign files (*.yaml) in {where}.", hint)
    return load_files(found)


def load_sample() -> Campaign:
    """The built-in sample campaign."""
    return load(SAMPLE)


def load_built_in() -> Campaign:
    """A campaign with no files: only the starters and the library."""
    return load_files([])
