"""Outlines, written as PDF path operators. Angles are degrees clockwise from straight up."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from cardforge.layout.shapes import Box, Point

Step = Point | tuple[Point, Point, Point]
ARC = 0.5523  # how far a Bézier handle reaches to draw a quarter circle


@lru_cache(maxsize=8192)
def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def trace(start: Point, *steps: Step, closed: bool = True) -> str:
    """A point is a straight line to it; three points are a curve's two handles and its end."""
    template, numbers = ["%.2f %.2f m"], [*start]
    for step in steps:
        if len(step) == 3:
            template.append("%.2f %.2f %.2f %.2f %.2f %.2f c")
            numbers += *step[0], *step[1], *step[2]
        else:
            template.append("%.2f %.2f l")
            numbers += step
    return (" ".join(template) % tuple(numbers)).replace(".00", "") + " h" * closed


def symmetric(axis: float, start: Point, *steps: Step) -> str:
    """An outline from its right half, traced downwards, with x measured from the axis."""

    def side(sign: int, *points: Point) -> Any:
        moved = tuple((axis + sign * x, y) for x, y in points)
        return moved if len(moved) == 3 else moved[0]

    right, left, last = [], [], start
    for step in steps:
        *handles, end = step if len(step) == 3 else (step,)
        right.append(side(1, *handles, end))
        left.append(side(-1, *handles[::-1], last))
        last = end
    return trace(side(1, start), *right, side(-1, last), *left[::-1])


def polygon(points: Iterable[Point]) -> str:
    return trace(*points)


def line(*points: Point) -> str:
    return " ".join(f"{number(x)} {number(y)} {'l' if i else 'm'}" for i, (x, y) in enumerate(points))


def rectangle(box: Box) -> str:
    return f"{' '.join(map(number, box))} re"


def rounded(box: Box, radius: float) -> str:
    return _with_corners(box, radius, radius * (1 - ARC), 0)


def scooped(box: Box, radius: float) -> str:
    """A rectangle with a quarter circle bitten from each corner."""
    return _with_corners(box, radius, radius, radius * ARC)


def _with_corners(box: Box, r: float, along: float, inward: float) -> str:
    """Sides end `r` short of each corner. A handle lies `along` its side from the corner, and `inward`."""
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    return trace(
        (x + r, y),
        (right - r, y),
        ((right - along, y + inward), (right - inward, y + along), (right, y + r)),
        (right, bottom - r),
        ((right - inward, bottom - along), (right - along, bottom - inward), (right - r, bottom)),
        (x + r, bottom),
        ((x + along, bottom - inward), (x + inward, bottom - along), (x, bottom - r)),
        (x, y + r),
        ((x + inward, y + along), (x + along, y + inward), (x + r, y)),
    )


@lru_cache(maxsize=4096)
def circle(x: float, y: float, radius: float) -> str:
    r, h = radius, radius * ARC
    return trace(
        (x, y - r),
        ((x + h, y - r), (x + r, y - h), (x + r, y)),
        ((x + r, y + h), (x + h, y + r), (x, y + r)),
        ((x - h, y + r), (x - r, y + h), (x - r, y)),
        ((x - r, y - h), (x - h, y - r), (x, y - r)),
    )


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle))


def star(x: float, y: float, radii: Sequence[float], repeats: int, turn: float = 0) -> str:
    """Points evenly round a centre, at each of `radii` in turn. One radius gives a regular polygon."""
    count = len(radii) * repeats
    return polygon(polar(x, y, radii[i % len(radii)], turn + 360 * i / count) for i in range(count))


def rays(x: float, y: float, reach: float, count: int, share: float = 0.5, turn: float = 0) -> str:
    """Wedges that widen from a centre and cover `share` of the circle."""
    half = 180 * share / count
    angles = (turn + 360 * i / count for i in range(count))
    return " ".join(
        polygon([(x, y), polar(x, y, reach, a - half), polar(x, y, reach, a + half)]) for a in angles
    )


def leaf(base: Point, length: float, angle: float, plumpness: float = 0.3) -> str:
    def at(along: float, aside: float) -> Point:
        return polar(*polar(*base, along * length, angle), aside * plumpness * length, angle + 90)

    return trace(base, (at(0.25, 1), at(0.7, 0.8), at(1, 0)), (at(0.7, -0.8), at(0.25, -1), base))
