"""The quick test passes just what jsonschema does, and never more whatever rules the schema gains."""

import random

import pytest
from jsonschema import Draft202012Validator

from cardforge.campaign.validate.schema import campaign_schema, schema_of, types_of
from cardforge.campaign.validate.sure import sure_test

ANYTHING = [None, True, False, 0, 1, 0.5, "", "1", "x", [], [1], {}, {"x": 1}]


def value_for(schema, chance):
    """Mostly what the schema asks for, and now and then at its bounds, past them, or anything at all."""

    def size(least, most, usual):
        edges = [n for edge in (least, most) if edge is not None for n in (edge - 1, edge, edge + 1)]
        return chance.choice(edges) if edges and chance.random() < 0.1 else max(usual, least or usual)

    kind = chance.choice(types_of(schema) or [""])
    if chance.random() < 0.03:
        return chance.choice(ANYTHING)
    if "enum" in schema:
        return chance.choice(schema["enum"])
    if kind == "object":
        known = schema.get("properties", {})
        names = [*schema.get("required", ()), *chance.sample(list(known), min(len(known), 2))]
        fields = {name: value_for(known[name], chance) for name in names if chance.random() < 0.97}
        if other := schema.get("additionalProperties"):
            name = value_for({"type": "string"} | schema.get("propertyNames", {}), chance)
            fields |= {f"{name}{n or ''}": value_for(other, chance) for n in range(size(0, 51, 1))}
        return fields | ({"stray": 1} if chance.random() < 0.03 else {})
    if kind == "array":
        return [value_for(schema["items"], chance)] * min(
            size(schema.get("minItems"), schema.get("maxItems"), 1), 30
        )
    if kind == "string":
        return "x" * size(schema.get("minLength"), schema.get("maxLength"), 1)
    least = schema.get("minimum", schema.get("exclusiveMinimum"))
    return True if kind == "boolean" else size(least, schema.get("maximum"), 1)


@pytest.mark.parametrize("section", campaign_schema()["properties"])
def test_the_quick_verdict_is_jsonschemas(section):
    schema, chance = schema_of(section), random.Random(1)
    is_sure, oracle = sure_test(schema), Draft202012Validator(schema)
    values = [value_for(schema, chance) for _ in range(300)]
    assert [value for value in values if is_sure(value) != oracle.is_valid(value)] == []
    assert set(map(is_sure, values)) == {True, False}


def test_a_rule_that_it_does_not_know_is_left_to_jsonschema():
    card = {"name": "A", "type": "starter", "value": 0}
    two_fields = {"if": {"properties": {"type": {"const": "starter"}}}, "then": False}
    assert sure_test(schema_of("cards"))(card) and not sure_test(schema_of("cards") | two_fields)(card)
