"""Cards that are being written, and their art."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from cardforge.campaign.assembly.kinds import read_kind
from cardforge.campaign.assembly.preview import check_card as check_card
from cardforge.campaign.sources import BUILT_IN
from cardforge.campaign.validate.checking import validated
from cardforge.campaign.yaml.nodes import Source, as_node
from cardforge.files import file_names as file_names
from cardforge.jobs.editing.consequences import some_of
from cardforge.jobs.editing.edits import title_of
from cardforge.jobs.editing.entries import Draft, name_of
from cardforge.jobs.editing.uploads import name_for_copy
from cardforge.jobs.loading import load
from cardforge.layout.cards.faces import Face
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.names import name_key
from cardforge.problems import Findings, Problem

# What a card is drawn with until it has these of its own.
_STAND_INS: dict[str, Any] = {"name": "New card", "type": "upgrade", "value": 1}


def library_fields(campaign: Campaign) -> dict[tuple[str, str], dict[str, Any]]:
    """By pack and name, each ready-made card as typed, which is where a campaign's own version starts from.

    A pack's card also names its pack's theme, and the copy that would be made of its art.
    """
    found = {("", name): fields for name, fields in _built_in_fields().items()}
    for pack in campaign.known_packs:
        for name, fields in _fields_of(pack.content).items():
            card = pack.content.known_cards.find(name)
            art = {"art": name_for_copy(pack, card.art.path)} if card.art else {}
            theme = {"theme": pack.theme} if pack.theme and not card.theme else {}
            found[pack.name, name] = fields | art | theme
    return found


@cache
def _built_in_fields() -> dict[str, dict[str, Any]]:
    return _fields_of(load(BUILT_IN / "library"))


def _fields_of(campaign: Campaign) -> dict[str, dict[str, Any]]:
    return {name_of(entry.fields): entry.fields for entry in Draft(campaign).entries("cards")}


def drawable(campaign: Campaign, fields: dict[str, Any], file: Path) -> Card:
    """As much of a card as is sound, with stand-ins for what it cannot be drawn without."""
    for keys in ((), ("name",), ("value",), ("name", "value"), ("type",), tuple(_STAND_INS)):
        if card := check_card(fields | {key: _STAND_INS[key] for key in keys}, file, (), campaign).card:
            return card
    return Card(**_STAND_INS)


def plain_card_of(fields: Mapping[str, Any], file: Path) -> Card:
    """A card with nothing but its kind, which has these sound fields."""
    kind = read_kind(validated("kinds", as_node(fields, Source(str(file), ""))).entry, Findings())
    return Card(kind.name, "handout", 0, family=kind)


def problems_of(parts: Iterable[Face]) -> list[Problem]:
    """Those of all the cards that a text runs on over, each once."""
    return list(dict.fromkeys(problem for face in parts for problem in face.problems))


def library_name_problem(campaign: Campaign, was: str, name: str, is_own: bool) -> Problem | None:
    """What to say beside the name of a card that was called `was`, if a ready-made card is called so."""
    card = next((card for card in campaign.library if name_key(card.name) == name_key(name)), None)
    if not card or name_key(was) == name_key(name):
        return None
    whose = f"{card.pack.name} has" if card.pack else "The library has"
    users = some_of(map(title_of, Draft(campaign).users_of("cards", name)))
    message = f"{whose} a card of this name{f', which is used by {users}' if users else ''}."
    if users and is_own:
        hint = "Choose another name, or open that card and save your version."
        return Problem("duplicate-name", message, hint)
    return Problem("overrides", message, "Yours would take its place.", severity="warning")
