"""A card's edition: a short code of what it says and does, and not of how it looks.

Users' files and printed cards hold these codes, so the same card must have the same one in every version.
"""

import base64
import hashlib
import json
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from typing import Any, cast

from cardforge.model.cards import Card

_LOOKS = {"icon", "art", "theme", "copies", "pack"}
_WRITER = json.JSONEncoder(sort_keys=True)


@lru_cache(maxsize=4096)
def edition_of(card: Card) -> str:
    """Empty for a card that is never added to a deck."""
    if card.type in ("starter", "handout") or not card.name:
        return ""
    # Five bytes make a whole group of letters, so the first four are those of the whole digest.
    return base64.b32encode(hashlib.sha256(_WRITER.encode(_said(card)).encode()).digest()[:5])[:4].decode()


def _said(value: Any) -> Any:
    """A field at its default is left out, so that a later version's new fields change no edition."""
    if isinstance(value, str | int):
        return value
    if is_dataclass(value):
        told = _defaults(cast(Any, type(value)))
        return {
            name: _said(given)
            for name, usual in told
            if (given := getattr(value, name)) is not usual and given != usual
        }
    return [_said(item) for item in value] if isinstance(value, tuple) else value


@cache
def _defaults(kind: Any) -> list[tuple[str, Any]]:
    return [
        (field.name, field.default) for field in fields(kind) if field.compare and field.name not in _LOOKS
    ]
