"""Starting a campaign."""

from pathlib import Path

from cardforge import files
from cardforge.campaign.sources import BUILT_IN, SAMPLE, campaign_files
from cardforge.campaign.validate.schema import SCHEMA_FILES
from cardforge.problems import refusal


def new_campaign(folder: Path) -> Path:
    """Write a small commented campaign, and the schema that gives editors completion. Returns its file."""
    file = folder / "campaign.yaml"
    if folder.is_dir() and (found := campaign_files([folder])):
        hint = "Choose a new folder, or go on with that campaign: cardforge check"
        raise refusal("bad-file", f"{folder} already has {found[0].name}, and nothing was changed.", hint)
    schemas = [(folder / ".cardforge" / path.name, path.read_bytes()) for path in SCHEMA_FILES]
    files.write_files([(file, (BUILT_IN / "new-campaign.yaml").read_bytes()), *schemas])
    return file


def copy_sample(folder: Path) -> None:
    files.write_files((folder / path.name, path.read_bytes()) for path in campaign_files([SAMPLE]))
