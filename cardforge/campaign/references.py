"""The one account of what refers to what. Renaming, deleting and the pack dialogs all read it.

Pictures and fonts are the fields that the schema marks as paths; `Campaign.inputs` has them all.
"""

import re
from collections.abc import Iterator
from typing import Any

from cardforge.model.campaign import Pack
from cardforge.model.cards import CARD_TYPES
from cardforge.model.names import keyword, name_key

SIDES = ("front", "back", "tuck_box")
_SHOWN = ["effects.if!.shows!", "effects.unless.shows!"]
_CONDITIONS = [f"{part}.{test}" for part in (*SIDES, "when", "front.when") for test in ("only", "unless")]


def _in_elements(*keys: str, sides: tuple[str, ...] = SIDES) -> list[str]:
    return [f"{side}{case}.{key}" for side in sides for case in ("", ".when") for key in keys]


# For each kind of name, the sections that use it and the keys down to it. Lists are passed through, "*" is
# any key, and a bare item is the name itself. "!" marks a key without which its mapping means nothing,
# "?" a record of the past, which follows a new name but is never taken out, and "{}" a text that holds such
# names in braces.
USES: dict[str, dict[str, list[str]]] = {
    "cards": {
        "characters": ["history.gain", "history.lose", "deck", "deck.card!", "box", "box.card!", "offered"],
        "encounters": ["combatants.conditions"],
        "cards": ["effects.give!", *_SHOWN, "requires.cards"],
        "keywords": ["effects.give!", *_SHOWN],
    },
    "characters": {"encounters": ["combatants", "combatants.name!"], "cards": ["owner"]},
    "keywords": {
        "cards": ["keywords", *_SHOWN],
        "keywords": _SHOWN,
        "themes": [f"{test}.keyword" for test in _CONDITIONS],
    },
    "kinds": {"cards": ["type"], "themes": [f"{test}.kind" for test in _CONDITIONS]},
    "themes": {
        "cards": ["theme"],
        "characters": ["theme", "back", "printed_as.back?"],
        "themes": ["extends"],
        "print": ["theme"],
        "pack": ["theme"],
    },
    "icons": {
        "cards": ["icon", "text.{}", "flavor.{}", "fields.*.{}"],
        "keywords": ["icon", "reminder.{}"],
        "kinds": ["icon"],
        "characters": ["crest"],
        "themes": ["emblems.*", *_in_elements("icon", "text.{}")],
        "pack": ["symbol"],
    },
    # A theme's elements are named only by the themes that extend it, and only on the same side.
    **{
        f"{side} elements": {
            "themes": [f"{side}.id!", f"{side}.before", *_in_elements("in", "clip", sides=(side,))]
        }
        for side in SIDES
    },
}
_GONE = object()


def sections_that_use(kind: str) -> list[str]:
    return list(USES.get(kind, ()))


def uses(fields: Any, section: str, kind: str, name: str) -> bool:
    """Whether an entry of `section` refers to the `kind` of thing that has this name."""
    return bool(with_new_name(fields, section, kind, name, None) != fields)


def with_new_name(fields: Any, section: str, kind: str, old: str, new: str | None) -> Any:
    """The fields of an entry of `section`, with each use of `old` as `new`. None takes the uses out."""
    key = name_key if kind in ("cards", "characters", "keywords", "kinds") else keyword
    if kind == "kinds" and keyword(old) in CARD_TYPES:
        return fields  # a kind cannot have such a name, so the cards mean the built-in type

    def renamed(value: Any, path: list[str]) -> Any:
        if isinstance(value, list):
            return [x for item in value if (x := renamed(item, path)) is not _GONE]
        if path == ["{}"] and isinstance(value, str):
            instead = f"{{{new}}}" if new else ""
            return re.sub(r"\{([^{}]*)\}", lambda m: instead if key(m[1]) == key(old) else m[0], value)
        if not isinstance(value, dict):
            return (_GONE if new is None else new) if not path and key(str(value)) == key(old) else value
        steps = [name for name in value if path and path[0].rstrip("!?") in (name, "*")]
        changed = value | {name: renamed(value[name], path[1:]) for name in steps}
        rest = {name: inner for name, inner in changed.items() if inner is not _GONE}
        return _GONE if len(rest) < len(value) and (path[0].endswith("!") or not rest) else rest

    for path in (path for path in USES[kind].get(section, ()) if new or not path.endswith("?")):
        fields = {} if (found := renamed(fields, path.split("."))) is _GONE else found
    return fields


def brought_by(pack: Pack) -> Iterator[tuple[str, str]]:
    """The kind and name of all that a campaign can use of a pack."""
    content = pack.content
    yield from (("cards", card.name) for card in content.cards)
    yield from (("keywords", name) for name in content.known_keywords.names())
    yield from (("kinds", name) for name in content.known_kinds.names())
    yield from (("themes", name) for name in content.known_themes.names())
    yield from (("icons", name) for name in content.icons)
