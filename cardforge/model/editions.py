"""A card's edition: a short code of what it says and does, and not of how it looks.

Users' files and printed cards hold these codes, so the same card must have the same one in every version.
"""

import base64
import hashlib
import json
from dataclasses import fields
from functools import cache
from typing import Any

from cardforge.model.cards import Card

# These change how a card looks, is handed out or is priced, and not what it says.
_LOOKS = {"icon", "art", "theme", "text_size", "artist", "pack"}
_UNSAID = _LOOKS | {"copies", "kept_back", "text_worth", "likely"}


def edition_of(card: Card) -> str:
    """Empty for a card that is never added to a deck."""
    if card.type in ("starter", "handout") or not card.name:
        return ""
    return code_of(_said(card))


def box_edition_of(card: Card) -> str:
    """The edition that a box records. A starter has one only if it is reworded, and does not print it."""
    if card.type != "starter":
        return edition_of(card)
    words = [card.title, card.text, card.flavor, card.source, card.fields]
    return code_of(words) if any(words) else ""


def code_of(data: Any) -> str:
    """The first four letters of the data's SHA-256 digest, in base 32."""
    return base64.b32encode(hashlib.sha256(_WRITER.encode(data).encode()).digest()[:5]).decode()[:4]


def _said(value: Any) -> dict[str, Any]:
    """A field at its default is left out, so that a later version's new fields change no edition."""
    usual = _defaults(value.__class__)
    return {name: given for name in usual if (given := getattr(value, name)) != usual[name]}


@cache
def _defaults(kind: Any) -> dict[str, Any]:
    """Of the fields that count."""
    return {each.name: each.default for each in fields(kind) if each.compare and each.name not in _UNSAID}


_WRITER = json.JSONEncoder(sort_keys=True, check_circular=False, default=_said)
