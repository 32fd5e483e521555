"""Reading a text again after a change among the entries of one list, without parsing the others."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import Any, NamedTuple

from cardforge import limits
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Scalar, Source
from cardforge.campaign.yaml.reader import read_yaml, size_problem

# The changed lines are parsed between two keys, so that they are read as they would be in their place.
_ABOVE, _BELOW = "above:\n", "below: 0\n"
_DASH = re.compile(r"( *)- +")


class Shift(NamedTuple):
    """How far a stretch of text has moved, and the text that it is now in."""

    source: Source
    letters: int
    lines: int = 0

    def moved(self, node: Any) -> Any:
        source, by, _ = self
        if type(node) is Scalar:
            return Scalar(source, node.start + by, node.end + by, node.text, node.style)
        if type(node) is Items:
            return Items(source, node.start + by, node.end + by, list(map(self.moved, node.items)), node.flow)
        pairs = [(self.moved(key), self.moved(value)) for key, value in node.pairs]
        return Fields(source, node.start + by, node.end + by, pairs, node.flow)


class Reread(NamedTuple):
    """`kept` has each entry of the changed list that is typed as before: its old node, and its new one."""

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
    key, listing = document.pairs[index]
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
    pairs = [
        *((above.moved(name), above.moved(value)) for name, value in document.pairs[:index]),
        (above.moved(key), Items(source, listing.start, items[-1].end, items)),
        *((below.moved(name), below.moved(value)) for name, value in document.pairs[index + 1 :]),
    ]
    return Reread(Fields(source, document.start, pairs[-1][1].end, pairs), [*before, *after])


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
