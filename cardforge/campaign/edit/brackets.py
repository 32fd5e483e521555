"""Changing what stands between "[ ]" or "{ }", where commas and comments must follow their parts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardforge.campaign.edit.text import EditedText
from cardforge.campaign.yaml.nodes import Node

_COMMA = re.compile(r"\A[ \t]*+,|\A((?:\s|#[^\r\n]*+)*+),")
_GAP = re.compile(r"([ \t]*#[^\r\n]*+|)((?:\s*#[^\r\n]*+)*+)(\s*)")


class _Gap(NamedTuple):
    """What lies between two parts: a comment on the first, comments above the second, and its indent."""

    remark: str
    above: str
    indent: str
    has_comma: bool

    @classmethod
    def of(cls, typed: str) -> "_Gap":
        rest, commas = _COMMA.subn(r"\1", typed, count=1)
        match = _GAP.match(rest)
        assert match
        return cls(match[1], match[2], match[3], bool(commas))


def rearrange(
    text: EditedText, node: Node, spans: Sequence[tuple[int, int]], order: Sequence[int | str]
) -> None:
    """`order` holds the index in `spans` of each part that stays, and the text of each new one."""
    if list(order) == list(range(len(spans))):
        return
    edges = [text.after_anchor(node) + 1, *(edge for span in spans for edge in span), node.end - 1]
    gaps = [_Gap.of(text.typed[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    opening, closing = gaps[0], gaps[-1]
    leading = [start for start, _ in spans if text.starts_line(start)] or [start for start, _ in spans[:1]]
    column = text.column(leading[-1]) if spans else text.column(node.end - 1) + 2
    new_line = text.newline + " " * column
    joint = new_line if text.starts_line(spans[-1][0] if spans else node.end - 1) else " "
    first = opening.indent if spans else joint.strip(" ") and joint
    orphans = _orphans(gaps, order, new_line)
    # The last piece is always the comments since the last part, which a line break must follow.
    pieces = ["", opening.remark + ("" if spans else opening.above)]
    for position, item in enumerate(order):
        if isinstance(item, str):
            indent, part, remark = joint, item, ""
        else:
            pieces[-1] += orphans.get(item, "") + gaps[item].above
            indent, remark = gaps[item].indent if item else joint, gaps[item + 1].remark
            part = text.take(*spans[item])
        if position < len(order) - 1 or closing.has_comma:
            part += " ," if part.endswith(":") else ","
        pieces += [_after(pieces[-1], indent if position else first, new_line) + part, remark]
    pieces[-1] += orphans.get(len(spans), "") + (closing.above if spans else "")
    indent = closing.indent if pieces[-1] or order else ""
    text.put(edges[0], edges[-1], "".join(pieces) + _after(pieces[-1], indent, new_line))


def _after(comments: str, indent: str, new_line: str) -> str:
    return new_line if comments and not indent.strip(" \t") else indent


def _orphans(gaps: Sequence[_Gap], order: Sequence[int | str], new_line: str) -> dict[int, str]:
    """Comments that may speak of more than a removed part, by the part that they now stand above."""
    found, waiting, kept = {}, "", set(order)
    for index, gap in enumerate(gaps):
        if index in kept or index == len(gaps) - 1:
            found[index], waiting = waiting, ""
            continue
        remark, shares_line = gaps[index + 1].remark, not gap.indent.strip(" \t")
        waiting += gap.above + (new_line + remark.lstrip() if remark and shares_line else "")
    return found
