"""Cards that are being written, and their art."""

from functools import cache
from pathlib import Path
from typing import Any

from cardforge.campaign.build.preview import check_card as check_card
from cardforge.campaign.sources import BUILT_IN
from cardforge.files import file_names as file_names
from cardforge.jobs.editing.entries import Draft
from cardforge.jobs.loading import load
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card

# What a card is drawn with until it has these of its own.
_STAND_INS: dict[str, Any] = {"name": "New card", "type": "upgrade", "value": 1}


def library_fields(campaign: Campaign) -> dict[tuple[str, str], dict[str, Any]]:
    """By pack and name, each ready-made card as typed, which is where a campaign's own version starts from.

    A pack's art and themes are for its own cards alone.
    """
    found = {("", name): fields for name, fields in _built_in_fields().items()}
    for pack in campaign.known_packs:
        for name, fields in _fields_of(pack.content).items():
            found[pack.name, name] = {k: v for k, v in fields.items() if not k.startswith(("art", "theme"))}
    return found


@cache
def _built_in_fields() -> dict[str, dict[str, Any]]:
    return _fields_of(load(BUILT_IN / "library"))


def _fields_of(campaign: Campaign) -> dict[str, dict[str, Any]]:
    return {entry.name: entry.fields for entry in Draft(campaign).entries("cards")}


def drawable(campaign: Campaign, fields: dict[str, Any], file: Path) -> Card:
    """As much of a card as is sound, with stand-ins for what it cannot be drawn without."""
    for keys in ((), ("name",), ("value",), ("name", "value"), ("type",), tuple(_STAND_INS)):
        if card := check_card(fields | {key: _STAND_INS[key] for key in keys}, file, (), campaign).card:
            return card
    return Card(**_STAND_INS)
