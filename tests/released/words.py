"""What users' files may name: every field and choice, the parts of the built-in themes, and the library."""

import dataclasses

from cardforge.assets.icons import all_icons
from cardforge.campaign.validate.schema import campaign_schema
from cardforge.jobs.editing.themes import language
from cardforge.jobs.loading import load_built_in
from cardforge.layout.themes.catalog import BUILT_IN, LIGHT, built_in_theme

# A library card's wording and picture may improve.
_FREE = {"name", "text", "flavor", "source", "icon"}
# Prices are not printed, and where a gift goes is the one ruling that has changed: see the changelog.
_UNPINNED = {"text_worth", "likely", "to"}


def _fields(schema, path=""):
    yield path
    choices = schema["examples"] if schema.get("format") == "open-choice" else schema.get("enum", ())
    yield from (f"{path} may be {choice}" for choice in choices)
    if "items" in schema:
        yield from _fields(schema["items"], path)
    if schema.get("additionalProperties"):
        yield from _fields(schema["additionalProperties"], f"{path}.*")
    for name, inner in schema.get("properties", {}).items():
        yield from _fields(inner, f"{path}.{name}")


def words():
    yield from filter(None, _fields(campaign_schema()))
    yield from (f"icon {icon.name}" for icon in all_icons())
    known = language()
    for kind, names in (known | known.pop("conditions")).items():
        yield from (f"a theme's {kind}: {name}" for name in names if kind != "conditions")
    # A theme that extends a built-in one names these.
    for theme in map(built_in_theme, (*BUILT_IN, *LIGHT)):
        yield from (f"{theme.name} has the colour {name}" for name in theme.colors)
        yield from (f"{theme.name} has the font {name}" for name in theme.fonts)
        for side, elements in theme.sides.items():
            yield from (f"{theme.name} has on its {side} {each.id}" for each in elements if each.id[0] != "#")


def library():
    def said(value):
        """Fields at their defaults are left out, so that a later version may add some."""
        if dataclasses.is_dataclass(value):
            told = (f for f in dataclasses.fields(value) if f.compare and getattr(value, f.name) != f.default)
            return {f.name: said(getattr(value, f.name)) for f in told if f.name not in _UNPINNED}
        return list(map(said, value)) if isinstance(value, tuple) else value

    for card in load_built_in().library:
        yield f"{card.name} { ({key: value for key, value in said(card).items() if key not in _FREE}) }"
