"""A file as typed: a tree of text that knows where each piece stands."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

from cardforge.problems import Place

Pairs = list[tuple["Scalar", "Node"]]
_LINE_BREAK = re.compile(r"\r\n|\n|\r")


class Source:
    """A file's name and text."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        # The anchors that something refers to.
        self.aliases: set[str] = set()
        # How many values it holds, with aliases written out.
        self.nodes = 0
        # The pictures, fonts and packs that it names, noted as its entries are validated, sound or not.
        self.paths: set[Path] = set()
        # In a pack, what to read for a path that is typed at a place. It raises if that leads outside.
        self.locate: Callable[[str, Place], str] | None = None

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text) if "\r" in self.text else self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        if "\r" in self.text:
            return [0, *map(re.Match.end, _LINE_BREAK.finditer(self.text))]
        return list(accumulate((len(line) + 1 for line in self.lines[:-1]), initial=0))

    def place(self, index: int) -> Place:
        line = bisect_right(self._line_starts, index)
        return Place(self.name, line, index - self._line_starts[line - 1] + 1, self.lines[line - 1])

    def line_start(self, index: int) -> int:
        return self._line_starts[bisect_right(self._line_starts, index) - 1]


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """An alias is a copy of its anchor's node that stands where the alias does, and shares its children."""

    source: Source
    start: int
    end: int

    @property
    def place(self) -> Place:
        return self.source.place(self.start)

    @property
    def is_alias(self) -> bool:
        return self.end > self.start and self.source.text[self.start] == "*"


@dataclass(slots=True, eq=False, repr=False)
class Scalar(Node):
    """Always text: the schema, not YAML, decides what it means. `style` is empty when it is unquoted."""

    text: str
    style: str = ""


@dataclass(slots=True, eq=False, repr=False)
class Items(Node):
    items: list[Node]
    flow: bool = False


@dataclass(slots=True, eq=False, repr=False)
class Fields(Node):
    """`pairs` includes those that "<<" merges in; `typed` is then the pairs as they stand in the file."""

    pairs: Pairs
    flow: bool = False
    typed: Pairs | None = None

    def get(self, key: str) -> Node | None:
        """The value of a key that is spelt exactly so."""
        return next((value for typed, value in self.pairs if typed.text == key), None)


class Places(Mapping[str, Place]):
    """Where each field was typed. Most are never asked for, so each is worked out on demand."""

    __slots__ = ("nodes",)

    def __init__(self) -> None:
        self.nodes: dict[str, Node] = {}

    def __getitem__(self, name: str) -> Place:
        return self.nodes[name].place

    def __iter__(self) -> Iterator[str]:
        return iter(self.nodes)

    def __len__(self) -> int:
        return len(self.nodes)

    def __reduce__(self) -> tuple[Any, ...]:
        # A card sent to another process should not drag its whole file along.
        return dict, (dict(self),)


def beside(place: Place | None, typed: str) -> Path:
    """A path typed in a file is relative to that file, and may have Windows' backslashes."""
    return (Path(place.file).parent if place else Path()) / typed.replace("\\", "/")


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and (not node.text.strip() or (node.text == "~" and not node.style))


def under_key(key: str, node: Node) -> Node:
    """Bare text as the mapping that it is short for."""
    pair = Scalar(node.source, node.start, node.start, key), node
    return Fields(node.source, node.start, node.end, [pair]) if isinstance(node, Scalar) else node


def require_plain(value: object) -> None:
    """Anything else would go into a user's file as Python shows it."""
    if not isinstance(value, str | int | float | None):
        raise TypeError(f"A campaign file cannot hold {value!r}.")


def as_node(value: Any, source: Source, start: int = 0) -> Node:
    """Plain data as if it had been typed, in quotes, at one spot."""
    if isinstance(value, Mapping):
        return Fields(source, start, start, [as_pair(str(k), v, source, start) for k, v in value.items()])
    if isinstance(value, list | tuple):
        return Items(source, start, start, [as_node(item, source, start) for item in value])
    require_plain(value)
    text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    return Scalar(source, start, start, text, '"')


def as_pair(key: str, value: Any, source: Source, start: int) -> tuple[Scalar, Node]:
    return Scalar(source, start, start, key), as_node(value, source, start)
