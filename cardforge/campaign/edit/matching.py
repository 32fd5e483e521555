"""Which item of an edited list is which of the old one, so that each keeps its comments."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from cardforge.model.names import name_key, starter_run

_LABELS = ("name", "card", "id")


def match_items(old: Sequence[Any], new: Sequence[Any], *, retyping: bool) -> dict[int, int]:
    """The old index of each new item that is not new, in the new order.

    With `retyping`, an item that took another's place in a list of the same length is that one, typed anew.
    """
    was, now = [repr(value) for value in old], [repr(value) for value in new]
    if was == now[: len(was)]:
        return {index: index for index in range(len(was))}
    found = _in_step(was, now)
    taken = set(found.values())
    left = {i: _marks(value) for i, value in enumerate(old) if i not in taken}
    candidates = []
    for j in (j for j in range(len(new)) if j not in found):
        label, pairs = _marks(new[j])
        for i, (other, others) in left.items():
            shared = len(pairs & others)
            if (label == other and (label or shared)) or (retyping and i == j and len(old) == len(new)):
                candidates.append((was[i] != now[j], label != other, -shared, abs(i - j), i, j))
    for *_, i, j in sorted(candidates):
        if i not in taken and j not in found:
            found[j] = i
            taken.add(i)
    return dict(sorted(found.items()))


def unmoved(matches: dict[int, int]) -> set[int]:
    """The old indexes of items that are still in order, around which the others move."""
    order = list(matches.values())
    return {order[j] for j in _in_step(sorted(order), order)}


def _in_step(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    blocks = SequenceMatcher(None, old, new).get_matching_blocks()
    return {j + n: i + n for i, j, size in blocks for n in range(size)}


def _marks(value: Any) -> tuple[str, set[str]]:
    """What an item is called, if anything, and all that it says."""
    if not isinstance(value, dict):
        # A run of starters that has lost some is still that run.
        if run := starter_run(f"{value}-{value}" if isinstance(value, int) else str(value)):
            return "", set(map(str, run))
        return name_key(str(value)), set()
    label = next((value[key] for key in _LABELS if key in value), "")
    return name_key(str(label)), set(map(repr, value.items()))
