"""Tidy entries as kinds of card, and the kind that a card's `type` names."""

import zlib

from cardforge.campaign.assembly.lookups import Lookups
from cardforge.campaign.validate.print_options import parse_option
from cardforge.campaign.validate.schema import Entry
from cardforge.model.cards import CARD_TYPES, Kind
from cardforge.model.names import keyword, name_key
from cardforge.problems import Findings, Message, Problem, did_you_mean, listed, quoted

# For a kind that names no colour. Its name picks one, so that adding a kind recolours no other.
_COLORS = ("#4b3a9e", "#0f6f68", "#8c2f63", "#2f6b2a", "#9a4a14", "#27607f", "#6a3d8a", "#5d6420")


def read_kind(entry: Entry, problems: Findings) -> Kind:
    name = entry.get("name", "this kind")
    if keyword(name) in CARD_TYPES:
        message = f"{quoted(name)} is already a type of card."
        problems.error(entry.at("name"), message, "Choose another name.", "duplicate-name")
    with problems.caught(entry.at("size")):
        parse_option("size", entry.get("size") or "poker")
    color = entry.get("color") or _COLORS[zlib.crc32(name_key(name).encode()) % len(_COLORS)]
    fields = tuple(dict.fromkeys(keyword(field) for field in entry.get("fields", ()) if field))
    return Kind(name, color, entry.get("icon", ""), entry.get("size", ""), fields, entry.origin)


def read_type(entry: Entry, lookups: Lookups, problems: Findings) -> tuple[str | None, Kind | None]:
    """One of `CARD_TYPES`, or None if it is unknown. A kind's cards are handouts."""
    if "type" not in entry:
        return None, None
    typed, place = entry["type"], entry.places.get("type")
    if typed in CARD_TYPES:
        return typed, None
    kinds, found = lookups.campaign.known_kinds, Findings()
    if kind := lookups.find(kinds, typed, place, found):
        return "handout", kind
    if found[0].place == place:
        names = [*CARD_TYPES, *kinds.names()]
        advice = Message(
            'Choose {names}, or define it under "kinds".',
            "Choose {names}, or make a new kind.",
            names=listed(names[:24], "or"),
        )
        message = f'{quoted(typed)} is not a choice for "type".'
        found[:] = [Problem("bad-value", message, did_you_mean(typed, names, advice), place)]
    problems += found
    return None, None
