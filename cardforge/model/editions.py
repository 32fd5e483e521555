"""A card's edition: a short code of what it says and does, and not of how it looks.

Users' files and printed cards hold these codes, so the same card must have the same one in every version.
"""

import base64
import hashlib
import json
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from cardforge.model.cards import Card

_LOOKS = {"icon", "art", "theme", "copies", "pack"}


@lru_cache(maxsize=4096)
def edition_of(card: Card) -> str:
    """Empty for a card that is never added to a deck."""
    if card.type in ("starter", "handout") or not card.name:
        return ""
    return base64.b32encode(hashlib.sha256(json.dumps(_said(card), sort_keys=True).encode()).digest())[
        :4
    ].decode()


def _said(value: Any) -> Any:
    """A field at its default is left out, so that a later version's new fields change no edition."""
    if is_dataclass(value):
        told = (field for field in fields(value) if field.compare and field.name not in _LOOKS)
        return {f.name: _said(given) for f in told if (given := getattr(value, f.name)) != f.default}
    return [_said(item) for item in value] if isinstance(value, tuple) else value
