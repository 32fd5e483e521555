"""Reading a text again after a change among the entries of one list, without parsing the others."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Any, NamedTuple

from cardforge import limits
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Pairs, Scalar, Source
from cardforge.campaign.yaml.reader import read_yaml, size_problem

# The changed lines are parsed between two keys, so that they are read as they would be in their place.
_ABOVE, _BELOW = "above:\n", "below: 0\n"
_DASH = re.compile(r"( *)- +")


class Shift:
    """How far a stretch of text has moved, and the text that it is now in."""

    def __init__(self, source: Source, letters: int, lines: int = 0) -> None:
        self._source, self._letters, self.lines = source, letters, lines
        self._known: dict[Node, Node] = {}

    def found(self, nodes: Iterable[Node]) -> list[Node]:
        """Like `moved`, but quick for the values that it has moved already."""
        return [self._known.get(node) or self.moved(node) for node in nodes]

    def moved(self, node: Any) -> Any:
        source, by = self._source, self._letters
        if type(node) is Scalar:
            return Scalar(source, node.start + by, node.end + by, node.text, node.style)
        if type(node) is Items:
            return Items(source, node.start + by, node.end + by, list(map(self.moved, node.items)), node.flow)
        pairs: Pairs = []
        for key, value in node.pairs:
            # Most are scalars, and a call for each would take as long as all the rest.
            self._known[value] = moved = (
                Scalar(source, value.start + by, value.end + by, value.text, value.style)
                if type(value) is Scalar
                else self.moved(value)
            )
            pairs.append((Scalar(source, key.start + by, key.end + by, key.text, key.style), moved))
        return Fields(source, node.start + by, node.end + by, pairs, node.flow)


class Reread(NamedTuple):
    """`kept` has each entry of a list that is typed as before: its old node, and its new one."""

    document: Fields
    kept: list[tuple[Node, Node, Shift]]


def reread(document: Node, source: Source) -> Reread | None:
    """The tree that `read_yaml` would give for `source`, given that of a sound, earlier, lone `document`.

    None if the change is of any other kind, or if one part of the text could bear on another.
    """
    old, new = document.source, source.text
    is_plain = not old.aliases and "<<" not in old.text and "<<" not in new and not size_problem(source)
    if not is_plain or not isinstance(document, Fields) or document.flow or document.place.column > 1:
        return None
    first = _longest(min(len(old.text), len(new)), lambda size: new.startswith(old.text[:size]))
    same_end = _longest(
        min(len(old.text), len(new)) - first, lambda size: new.endswith(old.text[len(old.text) - size :])
    )
    starts = [old.line_start(key.start) for key, _ in document.pairs]
    index = max(bisect_left(starts, first) - 1, 0)
    listing = document.pairs[index][1]
    if not isinstance(listing, Items) or listing.flow:
        return None
    items = listing.items
    edges = [*(old.line_start(item.start) for item in items), [*starts, len(old.text)][index + 1]]
    head = min(bisect_right(edges, first), len(items)) - 1
    tail = max(bisect_left(edges, len(old.text) - same_end), head + 1)
    if head < 0 or tail > len(items):
        return None
    start, end, growth = edges[head], edges[tail], len(new) - len(old.text)
    indent = _DASH.fullmatch(old.text, start, items[head].start)
    if not indent or (tail < len(items) and not _DASH.fullmatch(old.text, end, items[tail].start)):
        return None
    was, now = _entries(old.text[start:end], indent[1]), _entries(new[start : end + growth], indent[1])
    if not was or not now or len(was.items) != tail - head:
        return None
    source.nodes = old.nodes + now.source.nodes - was.source.nodes
    if source.nodes > limits.NODES:
        return None

    above = Shift(source, 0)
    below = Shift(source, growth, len(now.source.lines) - len(was.source.lines))
    before = [(item, above.moved(item), above) for item in items[:head]]
    after = [(item, below.moved(item), below) for item in items[tail:]]
    changed = map(Shift(source, start - len(_ABOVE)).moved, now.items)
    items = [*(kept[1] for kept in before), *changed, *(kept[1] for kept in after)]
    kept, pairs = [*before, *after], Pairs()
    for at, (name, value) in enumerate(document.pairs):
        shift = above if at <= index else below
        moved = Items(source, listing.start, items[-1].end, items) if at == index else shift.moved(value)
        pairs.append((shift.moved(name), moved))
        if at != index and isinstance(value, Items):
            kept += zip(value.items, moved.items, repeat(shift))
    return Reread(Fields(source, document.start, pairs[-1][1].end, pairs), kept)


def _longest(most: int, fits: Callable[[int], bool]) -> int:
    return bisect_left(range(1, most + 1), True, key=lambda size: not fits(size))


def _entries(lines: str, indent: str) -> Items | None:
    """What these lines hold, if that is whole entries of a list at that indent, and nothing else."""
    source = Source("", _ABOVE + lines + _BELOW)
    documents, problems = read_yaml(source)
    if problems or source.aliases or not lines.startswith(f"{indent}- "):
        return None
    match documents:
        case [Fields(pairs=[(_, Items() as listing), (last, _)])] if last.start == len(_ABOVE + lines):
            return listing
    return None
