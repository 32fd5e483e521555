"""Effects, requirements and other values with keys of their own, written in one cell."""

import re

from cardforge.campaign.validate.keys import tidy_key
from cardforge.campaign.validate.plain import plain
from cardforge.campaign.validate.schema import Schema
from cardforge.campaign.yaml.nodes import Source
from cardforge.campaign.yaml.reader import read_yaml

_PIECE = re.compile(r'([,;\n]|)((?:"[^"\n]*+"|“[^”\n]*+”|\{[^{}\n]*+\}|[^,;\n])*+)')
_PAIR = re.compile(r"[\s•*-]*+(?:([^\W\d][\w -]{0,40}+):(?!\S*/)|(\w++)(?!\S))\s*(.*)", re.DOTALL)
_SPEECH = re.compile(r'"([^"]*)"|“([^”]*)”')


def has_keys(schema: Schema) -> bool:
    return bool(schema.get("items", schema).get("type") == "object")


def keyed_value(cell: str, schema: Schema) -> object:
    """`add: 2, who: allies; cure: 1` as plain data. What cannot be read so is left for the schema to refuse.

    A new line or a semicolon starts the next of a list. YAML between brackets is read as in a campaign file.
    """
    is_list, inner = "items" in schema, schema.get("items", schema)
    if cell.lstrip()[:1] in "[{":
        value = _as_yaml(cell, schema)
        return [value] if is_list and isinstance(value, dict) else value
    known, key = inner.get("properties", {}), ""
    groups: list[dict[str, str]] = [{}]
    for joint, piece in _PIECE.findall(cell.strip().rstrip(",;")):
        pair = _PAIR.match(piece)
        # A known key needs no colon, except inside the free text of an "if".
        is_bare = pair and pair[2] and tidy_key(pair[2]) in known and (key != "if" or joint != ",")
        if pair and (pair[1] or is_bare):
            key = tidy_key(pair[1] or pair[2]) if known else pair[1]
            if is_list and joint in ";\n" and groups[-1]:
                groups.append({})
            if key in groups[-1]:
                return cell
            groups[-1][key] = pair[3] or ("true" if is_bare else "")
        elif key:
            groups[-1][key] += joint + piece
        else:
            return cell
    values = [
        {name: _value(text.strip(), known.get(name, {})) for name, text in group.items()} for group in groups
    ]
    return values if is_list else values[0]


def _as_yaml(text: str, schema: Schema) -> object:
    documents, problems = read_yaml(Source("", text))
    return plain(documents[0], schema) if documents and len(documents) == 1 and not problems else text


def _value(text: str, schema: Schema) -> object:
    if "properties" in schema and re.fullmatch(r"\{[^{}:]*+:[^{}]*+\}", text):
        return _as_yaml(text, schema)
    return (speech[1] or speech[2] or "") if (speech := _SPEECH.fullmatch(text)) else text
