"""A tidy theme entry as plain data. What it means is for the layout to judge."""

from typing import Any

from cardforge.campaign.validate.plain import field_schema
from cardforge.campaign.validate.schema import Entry, Listing, Schema, schema_of
from cardforge.campaign.yaml.nodes import Places, beside
from cardforge.model.campaign import ThemeEntry
from cardforge.problems import Origin


def read_theme(entry: Entry) -> ThemeEntry:
    places = Places()
    data = _plain(entry, schema_of("themes"), "", places)
    return ThemeEntry(entry.get("name", ""), data, Origin(entry.start, places))


def _plain(value: Any, schema: Schema, path: str, places: Places) -> Any:
    if isinstance(value, Entry):
        places.nodes.update((path + key, value.places.nodes[key]) for key in value)
        return {key: _plain(value[key], field_schema(schema, key), f"{path}{key}.", places) for key in value}
    if isinstance(value, Listing):
        places.nodes.update((f"{path}{index}", node) for index, node in enumerate(value.nodes))
        return [_plain(item, schema["items"], f"{path}{index}.", places) for index, item in enumerate(value)]
    is_built_in_font = path.startswith("fonts.") and "." not in value
    is_file = schema.get("format") == "path" and not is_built_in_font
    return beside(places[path[:-1]], value) if is_file else value
