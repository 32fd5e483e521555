"""The language of the cards' fixed words, which is the labels of the `theme` section."""

from functools import cache
from pathlib import Path
from typing import Any

from cardforge.campaign.assembly.loading import LoadedCampaign
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sources import read_file
from cardforge.jobs.editing.consequences import Edited
from cardforge.jobs.editing.edits import Edit
from cardforge.jobs.starting import LANGUAGE_FILE, LANGUAGES, language_file
from cardforge.model.campaign import Campaign

NAMES = {"": "English", "de": "Deutsch", "fr": "Français", "es": "Español"}


@cache
def _labels_of(language: str) -> dict[str, Any]:
    return dict(read_file(language_file(language)).plain_data("theme")[0]["labels"]) if language else {}


def language_of(campaign: Campaign) -> str:
    """The built-in translation that most of its labels come from, or "" for English."""
    labels = campaign.theme.get("labels", {})
    shared = {
        code: sum(labels.get(k) == v for k, v in _labels_of(code).items()) for code in LANGUAGES if labels
    }
    best = max(shared, key=shared.__getitem__, default="")
    return best if best and shared[best] > len(_labels_of(best)) / 3 else ""


def plan_language(campaign: Campaign, language: str, folder: Path) -> Edit:
    """Labels that the user has worded differently from the old language stay as they are."""
    assert isinstance(campaign, LoadedCampaign)
    edit = Edit(campaign, "change the cards' language", edited=Edited())
    path, was = folder / LANGUAGE_FILE, language_of(campaign)
    draft: Draft = edit.draft
    if was and any(
        file.path == path and file.data == language_file(was).read_bytes() for file in campaign.as_read
    ):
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
