"""Following an entry to its new name, or out of the campaign, through the fields of those that use it."""

from typing import Any

from cardforge.model.names import name_key

_IN_THEMES = [f"{part}.{test}.keyword" for part in ("front", "back", "when") for test in ("only", "unless")]
# Where each kind of name is used: a section, then the keys down to the name. Lists are passed through,
# and an item that is bare text is the name itself where the path allows it.
_USES = {
    "cards": {
        "characters": ["history.gain", "history.lose", "deck", "deck.card", "box", "box.card"],
        "encounters": ["combatants.conditions"],
        "cards": ["effects.give", "requires.cards"],
        "keywords": ["effects.give"],
    },
    "characters": {"encounters": ["combatants", "combatants.name"]},
    "keywords": {"cards": ["keywords"], "themes": _IN_THEMES},
    "themes": {
        "cards": ["theme"],
        "characters": ["theme", "back", "printed_as.back"],
        "themes": ["extends"],
        "print": ["theme"],
        "pack": ["theme"],
    },
}
# The keys without which what holds them means nothing.
_ESSENTIAL = ("name", "card", "give")
_GONE = object()


def sections_that_use(section: str) -> list[str]:
    return list(_USES.get(section, ()))


def with_new_name(fields: Any, user: str, section: str, old: str, new: str | None) -> Any:
    """The fields of an entry of the section `user`, with each use of `old`, a name in `section`, as `new`.

    With None for `new`, the uses are taken out.
    """
    for path in _USES[section][user]:
        fields = _renamed(fields, path.split("."), name_key(old), _GONE if new is None else new)
    return fields


def _renamed(value: Any, path: list[str], old: str, new: object) -> Any:
    if isinstance(value, list):
        return [x for item in value if (x := _renamed(item, path, old, new)) is not _GONE]
    if not isinstance(value, dict):
        return new if not path and name_key(str(value)) == old else value
    if not path or path[0] not in value:
        return value
    key = path[0]
    inner = _renamed(value[key], path[1:], old, new)
    if inner is not _GONE:
        return value | {key: inner}
    rest = {name: item for name, item in value.items() if name != key}
    return _GONE if key in _ESSENTIAL or not rest else rest
