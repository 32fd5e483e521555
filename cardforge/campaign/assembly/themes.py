"""A tidy theme entry as plain data. What it means is for the layout to judge."""

from typing import Any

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
        known, fields = schema.get("properties", {}), {}
        for key, inner in value.items():
            places.nodes[path + key] = value.places.nodes[key]
            fields[key] = _plain(
                inner, known.get(key) or schema["additionalProperties"], f"{path}{key}.", places
            )
        return fields
    if isinstance(value, Listing):
        places.nodes.update((f"{path}{index}", node) for index, node in enumerate(value.nodes))
        return [_plain(item, schema["items"], f"{path}{index}.", places) for index, item in enumerate(value)]
    is_built_in_font = path.startswith("fonts.") and "." not in value
    return (
        beside(places[path[:-1]], value) if schema.get("format") == "path" and not is_built_in_font else value
    )
