"""Opening a campaign."""

from os import PathLike
from pathlib import Path

from cardforge.campaign.assembly.loading import LoadedCampaign as LoadedCampaign
from cardforge.campaign.assembly.loading import load_files
from cardforge.campaign.sources import SAMPLE
from cardforge.campaign.sources import campaign_files as campaign_files
from cardforge.model.campaign import Campaign
from cardforge.problems import refusal

StrPath = str | PathLike[str]


def load(*paths: StrPath, output: StrPath | None = None, earlier: Campaign | None = None) -> LoadedCampaign:
    """Files and folders, by default the current one, less the folder `output`. Raises if none is there."""
    found = campaign_files(map(Path, paths or ["."]), Path(output) if output else None)
    if not found:
        where = " or ".join(map(str, paths)) or "this folder"
        hint = "Name your campaign's folder, start one with: cardforge new DIR, or add --sample."
        hint += " A spreadsheet is read only if you name it."
        raise refusal("bad-file", f"There are no campaign files (*.yaml) in {where}.", hint)
    return load_files(found, earlier)


def load_sample() -> LoadedCampaign:
    return load(SAMPLE)


def load_built_in() -> LoadedCampaign:
    """A campaign with no files: only the starters and the library."""
    return load_files([])
