"""The JSON Schema, and its verdicts put in a game master's words."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from cardforge import schemas
from cardforge.problems import Place, Problem, did_you_mean, listed, quoted

Schema = dict[str, Any]
SCHEMA_FILE = Path(schemas.__file__).with_name("campaign.schema.json")


class Entry(dict[str, Any]):
    """A tidy mapping that knows where it starts and where each value was typed."""

    __slots__ = ("places", "start")

    def __init__(self, start: Place | None) -> None:
        self.start = start
        self.places: dict[str, Place] = {}


class Listing(list[Any]):
    """A tidy list that knows where each item was typed."""

    __slots__ = ("places",)

    def __init__(self) -> None:
        self.places: list[Place] = []


@cache
def campaign_schema() -> Schema:
    """The schema with each `$ref` put in place, since following them is most of the cost of validating."""
    schema: Schema = json.loads(SCHEMA_FILE.read_bytes())
    parts = schema.pop("$defs")

    def inline(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return inline(parts[part["$ref"].rpartition("/")[2]])
        return {key: inline(value) for key, value in part.items()}

    return dict(inline(schema))


def types_of(schema: Schema) -> list[str]:
    kind = schema.get("type", [])
    return [kind] if isinstance(kind, str) else list(kind)


class Judge:
    """Validates tidy values against one part of the schema."""

    def __init__(self, schema: Schema) -> None:
        from jsonschema import Draft202012Validator

        self._validator = Draft202012Validator(schema)

    def problems(self, value: Any, label: str, place: Place) -> Iterator[tuple[tuple[Any, ...], Problem]]:
        """Each fault, with the path to it."""
        for error in self._validator.iter_errors(value):
            inner, key, at = value, label, place
            for step in error.path:
                key, at, inner = step if isinstance(step, str) else key, inner.places[step], inner[step]
            yield tuple(error.path), _explain(error, key, at)


def _explain(error: Any, key: str, place: Place) -> Problem:
    schema, value = error.schema, error.instance
    if error.validator == "required":
        missing = [name for name in schema["required"] if name not in value]
        examples = [f"{name}: {_example(schema['properties'][name])}" for name in missing]
        message = f"This {schema['title']} has no {listed(missing, 'or')}."
        return Problem("missing-field", message, f"Add it like this: {', '.join(examples)}", value.start)
    if error.validator in ("maxItems", "maxLength", "maxProperties"):
        unit = "characters" if error.validator == "maxLength" else "entries"
        message = f"{quoted(key)} has {len(value):,} {unit}, and the limit is {error.validator_value:,}."
        overflows = key in ("name", "text", "flavor") and error.validator == "maxLength"
        return Problem("text-overflow" if overflows else "limit", message, "Shorten it.", place)
    if error.validator == "minItems":
        message = f"{quoted(key)} lists {len(value)}, and needs {error.validator_value}."
        return Problem("bad-value", message, "Add what is missing.", place)
    shown = {Entry: "a set of keys", Listing: "a list"}.get(type(value)) or quoted(str(value))
    return Problem("bad-value", *_wanted(schema, key, value, shown), place)


def _example(schema: Schema) -> str:
    example = schema.get("examples", [schema.get("default", "...")])[0]
    return f"[{', '.join(example)}]" if isinstance(example, list) else str(example)


def _wanted(schema: Schema, key: str, value: Any, shown: str) -> tuple[str, str]:
    kinds = types_of(schema)
    if "enum" in schema and 1 in schema["enum"]:
        return f"{shown} is not a starter.", "Give a number from 1 to 20, or none."
    if "enum" in schema:
        noun = schema.get("title", f"choice for {quoted(key)}")
        return f"{shown} is not a {noun}.", did_you_mean(str(value), schema["enum"])
    if "string" in kinds:
        hint = 'If the text starts with "{" or "[", or holds ": ", put quotes around it.'
        return f"{quoted(key)} needs text here, not {shown}.", hint
    if "array" in kinds:
        return f"{quoted(key)} must be a list, not {shown}.", 'Start each entry on a new line with "- ".'
    if "object" in kinds:
        keys = listed(list(schema.get("properties", ["name"]))[:3])
        hint = f'Write each as "key: value", with a space after the colon. The keys include {keys}.'
        return f"{quoted(key)} needs keys and values here, not {shown}.", hint
    if "boolean" in kinds:
        return f"{quoted(key)} cannot be {shown}.", "Write true or false."
    if "number" in kinds:
        return f"{quoted(key)} cannot be {shown}.", "Give a number above 0 and up to a million."
    most = f"to {schema['maximum']}" if "maximum" in schema else "up"
    return f"{quoted(key)} cannot be {shown}.", f"Give a whole number from {schema['minimum']} {most}."
