"""The JSON Schema, and its verdicts put in a game master's words."""

import json
from collections.abc import Callable, Iterator
from functools import cache, reduce
from importlib import import_module
from operator import getitem
from pathlib import Path
from typing import Any

from cardforge.campaign.validate.sure import sure_test
from cardforge.campaign.yaml.nodes import Node, Places
from cardforge.problems import Message, Origin, Place, Problem, did_you_mean, listed, quoted, with_article

Schema = dict[str, Any]
KeyPath = tuple[str | int, ...]
SCHEMA_FILE = Path(import_module("cardforge.schemas").__path__[0], "campaign.schema.json")
SCHEMA_FILES = (SCHEMA_FILE, SCHEMA_FILE.with_name("theme.schema.json"))


class Entry(dict[str, Any]):
    """A tidy mapping that knows where it starts and where each value was typed.

    `flawed` names the keys with errors in them. What the schema refused has been taken out.
    """

    __slots__ = ("flawed", "places", "start")

    def __init__(self, start: Place | None) -> None:
        self.start = start
        self.places = Places()
        self.flawed: set[str] = set()

    @property
    def origin(self) -> Origin:
        return Origin(self.start, self.places)

    def at(self, key: str) -> Place | None:
        """Where a value was typed or, if it was not, where the entry starts."""
        return self.places.get(key, self.start)


class Listing(list[Any]):
    """A tidy list that knows where each item was typed. An item that the schema refused is None."""

    __slots__ = ("left_out", "nodes")

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.left_out = 0


def placed(listing: Listing | None) -> Iterator[tuple[Any, Place]]:
    """The sound items of a list, with their places."""
    for item, node in zip(listing, listing.nodes, strict=True) if listing else ():
        if item is not None:
            yield item, node.place


@cache
def campaign_schema() -> Schema:
    """The schema with each `$ref` put in place, since following them is most of the cost of validating."""
    files = {path.name: json.loads(path.read_bytes()) for path in SCHEMA_FILES}

    def inline(part: Schema, home: str) -> Schema:
        if "$ref" in part:
            file, _, pointer = part["$ref"].partition("#")
            return inline(reduce(getitem, pointer.split("/")[1:], files[file or home]), file or home)
        return {k: inline(v, home) if isinstance(v, dict) else v for k, v in part.items() if k[0] != "$"}

    return inline(files[SCHEMA_FILE.name], SCHEMA_FILE.name)


def schema_of(section: str) -> Schema:
    """The schema of one entry of a list section, or of a whole section of settings."""
    part: Schema = campaign_schema()["properties"][section]
    return dict(part.get("items", part))


def types_of(schema: Schema) -> list[str]:
    kind = schema.get("type", [])
    return [kind] if isinstance(kind, str) else kind


@cache
def _sure_test(section: str) -> Callable[[Any], bool]:
    return sure_test(schema_of(section))


def schema_faults(value: Any, section: str, place: Place | None) -> list[tuple[KeyPath, Problem]]:
    """What the schema of a section refuses in a tidy value, with the path to each."""
    if _sure_test(section)(value):
        return []
    from jsonschema import Draft202012Validator

    found = []
    for error in Draft202012Validator(schema_of(section)).iter_errors(value):
        inner, key, at = value, section, place
        for step in error.path:
            key, at = (step, inner.places[step]) if isinstance(step, str) else (key, inner.nodes[step].place)
            inner = inner[step]
        found.append((tuple(error.path), _explain(error, key, at)))
    too_long = {path for path, problem in found if problem.code == "limit"}
    return [(path, p) for path, p in found if not any(path[:n] in too_long for n in range(len(path)))]


def _explain(error: Any, key: str, place: Place | None) -> Problem:
    schema, value = error.schema, error.instance
    if error.validator == "required":
        missing = [name for name in schema["required"] if name not in value]
        examples = [f"{name}: {_example(schema['properties'][name])}" for name in missing]
        message = f"This {schema['title']} has no {listed(missing, 'or')}."
        hint = f"Add it like this: {', '.join(examples)}"
        return Problem("missing-field", message, hint, value.start, keys=tuple(missing))
    if error.validator in ("maxItems", "maxLength", "maxProperties"):
        unit = "characters" if error.validator == "maxLength" else "entries"
        length = len(value) + (value.left_out if isinstance(value, Listing) else 0)
        message = _about(key, f"has {length:,} {unit}, and the limit is {error.validator_value:,}.")
        overflows = key in ("name", "text", "flavor", "source") and error.validator == "maxLength"
        return Problem("text-overflow" if overflows else "limit", message, "Shorten it.", place)
    if error.validator == "minItems":
        lack = f"lists {len(value)}, and needs {error.validator_value}." if value else "is empty."
        return Problem("bad-value", _about(key, lack), "Add what is missing.", place)
    shown = "a list" if isinstance(value, Listing) else "a set of keys"
    shown = shown if isinstance(value, Entry | Listing) else quoted(str(value))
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
        return f"{shown} is not {with_article(noun)}.", did_you_mean(str(value), schema["enum"])
    if key in ("gain", "lose") and isinstance(value, Listing):
        return f"A step can {key} only one card.", f'Give each card a step of its own: "- {key}: ...".'
    if "string" in kinds:
        hint = 'If the text starts with "{" or "[", or holds ": ", put quotes around it.'
        return _about(key, f"needs text here, not {shown}."), hint
    if key == "effects" and not isinstance(value, Entry):
        hint = Message(
            "Write each effect on a line of its own, like this: - {{add: 2, who: allies}}. "
            'Put other wording under "text".',
            "Remove it, and add an effect or write it as rules text.",
        )
        return f"{shown} is not an effect.", hint
    if "array" in kinds:
        return _about(key, f"must be a list, not {shown}."), 'Start each entry on a new line with "- ".'
    if key == "theme":
        return f'"theme" holds your own colours and fonts, not {shown}.', "Choose a theme under print: theme."
    if "object" in kinds:
        keys = listed(list(schema.get("properties", ["name"]))[:5])
        hint = f'Write each as "key: value", with a space after the colon. The keys include {keys}.'
        return _about(key, f"needs keys and values here, not {shown}."), hint
    if "boolean" in kinds:
        return _about(key, f"cannot be {shown}."), "Write true or false."
    if "number" in kinds and "minimum" not in schema:
        return _about(key, f"cannot be {shown}."), "Give a number above 0 and up to a million."
    most = f"to {schema['maximum']}" if "maximum" in schema else "up"
    hint = f"Give a {'whole ' * ('number' not in kinds)}number from {schema['minimum']} {most}."
    return _about(key, f"cannot be {shown}."), hint


def _about(key: str, rest: str) -> Message:
    """A message that starts with a field's key, for which the studio puts the field's label."""
    return Message("{key} {rest}", key=quoted(key), rest=rest)
