"""Remembering what passed never changes a verdict, whatever rules the schema gains."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from cardforge.campaign.validate.schema import Entry, SchemaValidator, schema_of

CARD = schema_of("cards")
IS_STARTER = {"properties": {"type": {"const": "starter"}}}
SCHEMAS = {
    "as it is": CARD,
    "two fields": CARD | {"if": IS_STARTER, "then": {"properties": {"value": {"minimum": 1}}}},
    "a pattern": CARD | {"properties": CARD["properties"] | {"name": {"type": "string", "pattern": "^A"}}},
    "other keys": CARD | {"additionalProperties": {"type": "integer"}},
}
CARDS = st.fixed_dictionaries(
    {"type": st.sampled_from(["starter", "upgrade", "upgarde"]), "value": st.sampled_from([0, 1, True, "1"])},
    optional={"name": st.sampled_from(["Ab", "Ba", "", 2]), "cost": st.sampled_from([1, "x"])},
)


@pytest.mark.parametrize("schema", SCHEMAS.values(), ids=SCHEMAS)
@settings(max_examples=20)
@given(cards=st.lists(CARDS, min_size=15, max_size=15))
def test_the_quick_verdict_is_jsonschemas(schema, cards):
    validator, oracle = SchemaValidator(schema), Draft202012Validator(schema)
    for card in cards:
        entry = Entry(None)
        entry.update(card)
        assert validator._passes(entry) == oracle.is_valid(card)
