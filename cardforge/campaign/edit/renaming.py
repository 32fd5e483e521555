"""Following a card or a character to its new name, through the plain fields of the entries that use it."""

from typing import Any

from cardforge.model.names import name_key

# Where each kind of name is used: a section, then the keys down to the name. Lists are passed through,
# and an item that is bare text is the name itself where the path allows it.
_USES: dict[str, dict[str, list[tuple[str, ...]]]] = {
    "cards": {
        "characters": [
            ("history", "gain"),
            ("history", "lose"),
            ("deck",),
            ("deck", "card"),
            ("box",),
            ("box", "card"),
        ],
        "encounters": [("combatants", "conditions")],
    },
    "characters": {"encounters": [("combatants",), ("combatants", "name")]},
    "encounters": {},
    "themes": {"cards": [("theme",)], "characters": [("theme",), ("back",)], "themes": [("extends",)]},
}


def sections_that_use(section: str) -> list[str]:
    return list(_USES[section])


def with_new_name(fields: dict[str, Any], user: str, section: str, old: str, new: str) -> dict[str, Any]:
    """The fields of an entry of the section `user`, with each use of `old`, a name in `section`, as `new`."""
    for path in _USES[section][user]:
        fields = _renamed(fields, path, name_key(old), new)
    return fields


def _renamed(value: Any, path: tuple[str, ...], old: str, new: str) -> Any:
    if isinstance(value, list):
        return [_renamed(item, path, old, new) for item in value]
    if isinstance(value, dict):
        has_key = path and path[0] in value
        return value | {path[0]: _renamed(value[path[0]], path[1:], old, new)} if has_key else value
    return new if not path and name_key(str(value)) == old else value
