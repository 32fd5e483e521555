"""Starting a campaign."""

import re
from pathlib import Path
from string import capwords

from cardforge import writing
from cardforge.campaign.sources import BUILT_IN, SAMPLE, campaign_files
from cardforge.campaign.validate.schema import SCHEMA_FILES
from cardforge.campaign.yaml.writer import inline
from cardforge.model.names import choose
from cardforge.problems import Message, refusal

LANGUAGES = ("de", "fr", "es")
LANGUAGE_FILE = "language.yaml"


def language_file(language: str) -> Path:
    return BUILT_IN / "languages" / f"{choose(language, LANGUAGES, 'language')}.yaml"


def new_campaign(folder: Path, *, pack: bool = False, language: str | None = None) -> Path:
    """Write a small commented campaign or pack, and the schema for editors' completion. Returns its file.

    With one of `LANGUAGES`, its labels go beside it in `language.yaml`.
    """
    kind = "pack" if pack else "campaign"
    file = folder / f"{kind}.yaml"
    if folder.is_dir() and (found := campaign_files([folder])):
        hint = Message(
            "Choose a new folder, or go on with what is there: cardforge check", "Choose a new folder."
        )
        raise refusal("bad-file", f"{folder} already has {found[0].name}, and nothing was changed.", hint)
    name = " ".join(re.split(r"[\s_-]+", folder.resolve().name)).strip() or "My Pack"
    title = inline(capwords(name) if name.islower() else name)
    text = (BUILT_IN / f"new-{kind}.yaml").read_bytes().replace(b"name: My Pack", f"name: {title}".encode())
    schemas = [(folder / ".cardforge" / path.name, path.read_bytes()) for path in SCHEMA_FILES]
    made = [(file, text), *schemas]
    if language:
        made.append((folder / LANGUAGE_FILE, language_file(language).read_bytes()))
    writing.write_files(made)
    return file


def copy_sample(folder: Path, language: str | None = None) -> None:
    sources = {path.name: path for path in campaign_files([SAMPLE])}
    sources |= {LANGUAGE_FILE: language_file(language)} if language else {}
    writing.write_files((folder / name, path.read_bytes()) for name, path in sources.items())
