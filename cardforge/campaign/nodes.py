"""A file as typed: a tree of text that knows where each piece stands."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cardforge.problems import Place


class Source:
    """A file's name and text."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text

    @cached_property
    def lines(self) -> list[str]:
        return re.split(r"\r\n|\n|\r", self.text)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(r"\r\n|\n|\r", self.text))]

    def place(self, index: int) -> Place:
        line = bisect_right(self._line_starts, index)
        return Place(self.name, line, index - self._line_starts[line - 1] + 1, self.lines[line - 1])

    def line_start(self, index: int) -> int:
        return self._line_starts[bisect_right(self._line_starts, index) - 1]

    def line_end(self, index: int) -> int:
        """Where the line's text ends, before its line break."""
        return self.line_start(index) + len(self.place(index).text)


@dataclass(slots=True, eq=False)
class Node:
    source: Source
    start: int
    end: int

    @property
    def place(self) -> Place:
        return self.source.place(self.start)


@dataclass(slots=True, eq=False)
class Scalar(Node):
    """Always text: the schema, not YAML, decides what it means. `style` is empty when it is unquoted."""

    text: str
    style: str = ""


@dataclass(slots=True, eq=False)
class Items(Node):
    items: list[Node] = field(default_factory=list)
    flow: bool = False


@dataclass(slots=True, eq=False)
class Fields(Node):
    pairs: list[tuple[Scalar, Node]] = field(default_factory=list)
    flow: bool = False


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and (not node.text.strip() or (node.text == "~" and not node.style))


def plain(node: Node) -> Any:
    """Text, lists and (key, value) tuples, for comparing two trees."""
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    if isinstance(node, Fields):
        return tuple((key.text, plain(value)) for key, value in node.pairs)
    assert isinstance(node, Scalar)
    return node.text
