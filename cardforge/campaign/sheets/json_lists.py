"""A JSON list of objects as a table, in which a value inside an object has a dotted heading."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardforge import files, limits
from cardforge.campaign.sheets.records import Record, Table
from cardforge.campaign.yaml.nodes import Source
from cardforge.problems import Place, listed, quoted, refusal

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]|[^][{}",:\s]++', re.DOTALL)
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")
_LONGEST_KEY = 200
_SHAPE = 'Write a list of objects, such as [{"name": "Ember"}], or one object that holds such a list.'


class _Text(Source):
    """A whole file may be one line, so only a short line is quoted."""

    def place(self, index: int) -> Place:
        place = super().place(index)
        return place if len(place.text) <= 400 else place._replace(text="")


class _Object(dict[str, Any]):
    __slots__ = ("at",)
    at: int


def json_table(path: Path, data: bytes) -> Table:
    source, table = _Text(str(path), files.decode(data, path)), Table(path)
    items = _the_list(_parsed(source), table.place)
    limits.enforce(len(items), limits.CARDS_IN_JOB, "cards in this list", "Split the file.", table.place)
    columns: dict[str, str] = {}
    at = 0
    for number, item in enumerate(items, 1):
        if not isinstance(item, _Object | None):
            message = f"Item {number:,} of the list is not an object."
            raise refusal("bad-value", message, _SHAPE, source.place(at))
        if not item:
            continue
        record = Record(source, at := item.at, {}, item)
        for key, value in item.items():
            for heading, text in _leaves(key, value):
                if heading not in columns:
                    columns[heading] = table.column(heading)
                    table.nested.update([columns[heading]] if heading != key else [])
                record.put(columns[heading], text, at)
        table.records.append(record)
    return table


def _parsed(source: Source) -> object:
    """Numbers become text, in which 2.0 is 2 and 5E-01 is 0.5."""
    starts = iter(_object_starts(source))

    def placed(pairs: list[tuple[str, Any]]) -> _Object:
        found = _Object((_whole(key[:_LONGEST_KEY]), value) for key, value in pairs)
        found.at = next(starts)
        if len(found) < len(pairs):
            ((key, _),) = Counter(_whole(key[:_LONGEST_KEY]) for key, _ in pairs).most_common(1)
            message = f"{quoted(key)} is given twice in this object."
            raise refusal("duplicate-key", message, "Keep one of the two.", source.place(found.at))
        return found

    try:
        return json.loads(
            source.text,
            object_pairs_hook=placed,
            parse_int=str,
            parse_float=lambda typed: f"{float(typed):.15g}",
            parse_constant=str,
            strict=False,
        )
    except json.JSONDecodeError as error:
        message = f"This is not JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} here."
        hint = "JSON has double quotes, no comments, and no comma before a closing bracket."
        hint = _SHAPE if error.msg == "Extra data" or not source.text.strip() else hint
        raise refusal("syntax", message, hint, source.place(error.pos)) from error


def _object_starts(source: Source) -> list[int]:
    """Where each object starts, in the order in which they end. It refuses a file that is past a limit."""
    starts: list[int] = []
    opened: list[int] = []
    nodes = 0
    for token in _TOKEN.finditer(source.text):
        at = token.start()
        if (sign := source.text[at]) in "]}":
            start = opened.pop() if opened else 0
            starts += [start] if sign == "}" else []
            continue
        nodes += 1
        opened += [at] if sign in "[{" else []
        if nodes > limits.NODES or len(opened) > limits.NESTING:
            place = source.place(at)
            limits.enforce(len(opened), limits.NESTING, "levels of nesting", _SHAPE, place)
            limits.enforce(nodes, limits.NODES, "keys and values", "Split the file.", place)
    return starts


def _the_list(document: object, place: Place) -> list[Any]:
    if isinstance(document, list):
        return document
    lists = dict(_lists_in(document, ""))
    found = {key: items for key, items in lists.items() if any(map(_has_name, items))} or lists
    if not found:
        raise refusal("bad-value", "This file holds no list of objects.", _SHAPE, place)
    if len(found) > 1:
        message = f"This file holds several lists: {listed(map(quoted, list(found)[:10]))}."
        raise refusal("bad-value", message, "Save the one to import as a file of its own.", place)
    return next(iter(found.values()))


def _has_name(item: object) -> bool:
    return isinstance(item, dict) and any(key.casefold() in ("name", "title") for key in item)


def _lists_in(value: object, heading: str) -> Iterator[tuple[str, list[Any]]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _lists_in(inner, f"{heading}.{key}"[-_LONGEST_KEY:] if heading else key)
    elif isinstance(value, list) and any(isinstance(item, dict) for item in value):
        yield heading, value


def _leaves(heading: str, value: object) -> Iterator[tuple[str, str]]:
    """The items of a list share its heading, so that classes.name is the name of every class."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(f"{heading}.{key}", inner)
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(heading, item)
    elif isinstance(value, str):
        yield heading, _whole(value)
    else:
        yield heading, "" if value is None else str(value).lower()


def _whole(text: str) -> str:
    """Half of an emoji, as a cut in the wrong place leaves, cannot be written to a file."""
    return text if text.isascii() else _HALF_A_PAIR.sub("", text)
