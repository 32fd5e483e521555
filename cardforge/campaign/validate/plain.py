"""Entries as plain data: what an editor shows, and what an edit is compared by."""

import re
from typing import Any

from cardforge.campaign.validate.keys import tidy_key
from cardforge.campaign.validate.schema import Schema, types_of
from cardforge.campaign.validate.tidy import chosen_key, is_absent, joined, lines_of, tidy_scalar
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Scalar, Source, as_node, is_blank
from cardforge.model.cards import STARTER_VALUES, starter_name

_ANYTHING: Schema = {"type": "string"}
_NOWHERE = Source("", "")


def field_schema(schema: Schema, name: str) -> Schema:
    found: Schema = schema.get("properties", {}).get(name) or schema.get("additionalProperties") or _ANYTHING
    return found


def item_schema(schema: Schema) -> Schema:
    found: Schema = schema.get("items", _ANYTHING)
    return found


def key_name(typed: str, schema: Schema) -> str:
    """Where the keys are names that the user chose, they keep their spelling."""
    is_open = "properties" not in schema and isinstance(schema.get("additionalProperties"), dict)
    return chosen_key(typed) if is_open else tidy_key(typed)


def plain(node: Node, schema: Schema, key: str = "") -> Any:
    """The tidy form of what was typed. Unknown keys and values that cannot be tidied stay as they are."""
    if lines := lines_of(node, key):
        return _plain_text(joined(lines), schema, key)
    if isinstance(node, Items):
        return [plain(item, item_schema(schema)) for item in node.items if not is_blank(item)]
    if isinstance(node, Fields):
        fields: dict[str, Any] = {}
        for typed, value in node.pairs:
            name = key_name(typed.text, schema)
            if name not in fields and not is_absent(name, value):
                fields[name] = plain(value, field_schema(schema, name), name)
        return fields
    assert isinstance(node, Scalar)
    return _plain_text(node.text, schema, key)


def _plain_text(text: str, schema: Schema, key: str) -> Any:
    value = tidy_scalar(text, schema, key)
    if isinstance(value, list):
        return [_plain_text(word, item_schema(schema), "") for word in value]
    is_starter = "integer" in types_of(schema) and re.fullmatch("[1-9][0-9]?", str(value))
    return int(value) if is_starter else value


def tidied(value: Any, schema: Schema) -> Any:
    """Plain data as it would be read back: "8" is 8 where a number is wanted; empty fields are absent."""
    # Twice, as a text may be empty only once it is tidy.
    return plain(as_node(plain(as_node(value, _NOWHERE), schema), _NOWHERE), schema)


def card_name(card: dict[str, Any]) -> str | None:
    """The name that decks know a card's entry by, if it has one."""
    if card.get("type") == "starter":
        return starter_name(card["value"]) if card.get("value") in STARTER_VALUES else None
    return card.get("name")
