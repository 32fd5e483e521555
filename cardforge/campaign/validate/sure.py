"""Passing a sound value without jsonschema, which takes longer to import than most campaigns take to load.

The answer is "surely valid" or "not sure", and jsonschema has the last word on all else. So a rule that is
not listed here costs speed, and nothing more. A property test holds the two together.
"""

from collections.abc import Callable, Mapping
from itertools import repeat
from operator import call
from typing import Any

Test = Callable[[Any], bool]
_NOTES = {"title", "description", "examples", "default", "format"}
_OF_FIELDS = {"properties", "additionalProperties"}
_TYPES: dict[str, list[type]] = {
    "string": [str],
    "integer": [int],
    "number": [int, float],
    "boolean": [bool],
    "object": [dict],
    "array": [list],
}


def sure_test(schema: Mapping[str, Any] | bool) -> Test:
    if isinstance(schema, bool):
        return lambda _: schema
    if not schema.keys() <= {"type", *_NOTES, *_OF_FIELDS, *_RULES}:
        return lambda _: False
    by_kind: dict[type, list[Test]] = {kind: [] for kinds in _TYPES.values() for kind in kinds}
    for name, (kinds, make) in _RULES.items():
        for kind in kinds if name in schema else ():
            by_kind[kind].append(make(schema[name]))
    by_kind[dict] += [_fields(schema)] if _OF_FIELDS & schema.keys() else []
    names = schema.get("type", list(_TYPES))
    allowed: dict[object, list[Test]] = {
        kind: by_kind[kind]
        for name in ([names] if isinstance(names, str) else names)
        for kind in _TYPES.get(name, ())
    }

    def test(value: Any) -> bool:
        if (tests := allowed.get(type(value))) is None:
            # The tidy mappings and lists are subclasses.
            tests = allowed.get(type(value).__base__) if isinstance(value, (dict, list)) else None
        if tests is None:
            return False
        for each in tests:  # noqa: SIM110 - this runs for every value, and a generator is slower
            if not each(value):
                return False
        return True

    return test


def _fields(schema: Mapping[str, Any]) -> Test:
    tests = {name: sure_test(part) for name, part in schema.get("properties", {}).items()}
    other = sure_test(schema.get("additionalProperties", True))
    return lambda value: all(map(call, map(tests.get, value, repeat(other)), value.values()))


def _each(part: Mapping[str, Any]) -> Test:
    test = sure_test(part)
    return lambda value: all(map(test, value))


def _choice(choices: list[Any]) -> Test:
    # To Python, 1 and true are equal.
    known = {(type(choice), choice) for choice in choices if isinstance(choice, str | int)}
    return lambda value: type(value) in (str, int) and (type(value), value) in known


def _at_least(least: int) -> Test:
    return lambda value: len(value) >= least


def _at_most(most: int) -> Test:
    return lambda value: len(value) <= most


# Each rule, with the kinds of value that it looks at and what makes its test.
_RULES: dict[str, tuple[tuple[type, ...], Callable[[Any], Test]]] = {
    "enum": ((str, int, float, bool, dict, list), _choice),
    "minimum": ((int, float), lambda least: lambda value: value >= least),
    "exclusiveMinimum": ((int, float), lambda least: lambda value: value > least),
    "maximum": ((int, float), lambda most: lambda value: value <= most),
    "minLength": ((str,), _at_least),
    "maxLength": ((str,), _at_most),
    "minItems": ((list,), _at_least),
    "maxItems": ((list,), _at_most),
    "items": ((list,), _each),
    "maxProperties": ((dict,), _at_most),
    "propertyNames": ((dict,), _each),
    "required": ((dict,), lambda names: frozenset(names).issubset),
}
