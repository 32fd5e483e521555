"""What pages have in common, so that it is drawn once: a starter in four decks differs only in its owner."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardforge.layout.shapes import Group, Page, Shape

Size = tuple[int, int]


class _Stroke(NamedTuple):
    """A shape that is no group, with the groups that hold it, emptied, from the outside in."""

    groups: tuple[Group, ...]
    shape: Shape


class Family(NamedTuple):
    """Pages that begin alike. Each of `tops` is drawn over `base`, and is the picture of those pages."""

    size: Size
    base: Page
    tops: list[tuple[Page, list[int]]]


def families(pages: Sequence[Page], sizes: Sequence[Size]) -> list[Family]:
    """A page goes with the others that share its longest beginning."""
    strokes = [list(_strokes(page.shapes, ())) for page in pages]
    numbers: dict[object, int] = {}
    trails = []
    for page, size, drawn in zip(pages, sizes, strokes, strict=True):
        trail = [numbers.setdefault((size, page.width, page.height), len(numbers))]
        for stroke in drawn:
            trail.append(numbers.setdefault((trail[-1], stroke), len(numbers)))
        trails.append(trail)
    counts = Counter(number for trail in {trail[-1]: trail for trail in trails}.values() for number in trail)
    found: dict[int, Family] = {}
    alike: dict[int, list[int]] = {}
    for index, (page, drawn, trail) in enumerate(zip(pages, strokes, trails, strict=True)):
        if trail[-1] not in alike:
            shared = max(0, sum(counts[number] > 1 for number in trail) - 1)
            if trail[shared] not in found:
                found[trail[shared]] = Family(sizes[index], page._replace(shapes=_shapes(drawn[:shared])), [])
            top = page._replace(shapes=_shapes(drawn[shared:]))
            found[trail[shared]].tops.append((top, alike.setdefault(trail[-1], [])))
        alike[trail[-1]].append(index)
    return list(found.values())


def _strokes(shapes: Sequence[Shape], groups: tuple[Group, ...]) -> Iterator[_Stroke]:
    for shape in shapes:
        if not isinstance(shape, Group):
            yield _Stroke(groups, shape)
        else:
            yield from _strokes(shape.shapes, (*groups, shape._replace(shapes=())))


def _shapes(strokes: Sequence[_Stroke], depth: int = 0) -> list[Shape]:
    shapes: list[Shape] = []
    for group, run in groupby(strokes, lambda stroke: stroke.groups[depth : depth + 1]):
        if group:
            shapes.append(group[0]._replace(shapes=_shapes(list(run), depth + 1)))
        else:
            shapes += [shape for _, shape in run]
    return shapes
