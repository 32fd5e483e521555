"""Plain data as YAML in the style that people type, with text quoted wherever it could be misread."""

import re
from typing import Any

import yaml

from cardforge.campaign.yaml.nodes import require_plain

_ONE_LINE = 2**30
# What no YAML reader could take for anything but text. PyYAML settles all the rest.
_PLAINLY_TEXT = re.compile(r"[A-Za-z]{6}[A-Za-z0-9 ']*[A-Za-z0-9.]")
_LINE_BREAKS = re.compile("[\n\r\x85\u2028\u2029]")


def inline(value: Any, *, in_braces: bool = False) -> str:
    """A value on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(inline_pair(key, item, in_braces=True) for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, in_braces=True) for item in value) + "]"
    require_plain(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.18f}".rstrip("0").rstrip(".") if "e" in repr(value) else repr(value)
    if not isinstance(value, str) or _PLAINLY_TEXT.fullmatch(value):
        return str(value)
    bare = _dump([value], default_flow_style=in_braces)[1 if in_braces else 2 :]
    if bare == value + ("]\n" if in_braces else "\n") and not _LINE_BREAKS.search(value):
        return value
    return _dump(value, default_style='"').rstrip("\n")


def inline_pair(key: str, value: Any, *, in_braces: bool = False) -> str:
    return f"{inline(key, in_braces=in_braces)}: {inline(value, in_braces=in_braces)}"


def _dump(value: Any, **style: Any) -> str:
    return str(yaml.safe_dump(value, allow_unicode=True, width=_ONE_LINE, **style))


def is_table(value: Any) -> bool:
    """A list with mappings, such as a history, reads best with one to a line."""
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def pair_lines(key: str, value: Any, *, as_blocks: bool = False) -> list[str]:
    if is_table(value):
        rows = [line for item in value for line in item_lines(item, as_block=as_blocks)]
        return [f"{inline(key)}:", *indented(rows, 2)]
    if as_blocks and isinstance(value, dict) and value:
        return [f"{inline(key)}:", *indented([x for pair in value.items() for x in pair_lines(*pair)], 2)]
    if len(lines := block_lines(value)) > 1:
        return [f"{inline(key)}: |-", *indented(lines, 2)]
    return [inline_pair(key, value)]


def block_lines(value: Any) -> list[str]:
    """Text as it stands under "|". None of it, if it cannot be written there."""
    return value.split("\n") if isinstance(value, str) and value.replace("\n", "").isprintable() else []


def item_lines(value: Any, *, as_block: bool) -> list[str]:
    if not (as_block and isinstance(value, dict) and value):
        return [f"- {inline(value)}"]
    first, *rest = [line for key, item in value.items() for line in pair_lines(key, item)]
    return [f"- {first}", *indented(rest, 2)]


def indented(lines: list[str], columns: int) -> list[str]:
    return [" " * columns + line if line else "" for line in lines]
