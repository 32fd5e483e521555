"""SVG's paths and transforms, read by svgelements, as our outlines and groups."""

import math
import re
from collections.abc import Sequence
from typing import Any

import svgelements

from cardforge.layout.shapes import Group, Shape
from cardforge.problems import quoted, refusal

_PATH_DATA = re.compile(r"\s*[Mm][MmZzLlHhVvCcSsQqTtAa0-9eE+.,\s-]*")
# svgelements gives up on what is malformed in any of these ways.
MALFORMED = (ValueError, TypeError, IndexError, AttributeError, ArithmeticError)


def svg_path(data: str) -> str:
    """SVG path data as our path operators."""
    try:
        return operators(read_path(data))
    except MALFORMED as error:
        hint = 'Write it as SVG path data, such as "M 0 0 L 10 0 L 5 8 Z".'
        raise refusal("bad-value", f"{quoted(data[:40])} is not a path.", hint) from error


def read_path(data: str) -> Any:
    if not _PATH_DATA.fullmatch(data):
        raise ValueError(data)
    return svgelements.Path(data)


def operators(path: Any) -> str:
    steps = []
    for segment in path.segments():
        if isinstance(segment, svgelements.Close):
            steps.append("h")
        elif isinstance(segment, svgelements.Move | svgelements.Line):
            steps.append(_step("m" if isinstance(segment, svgelements.Move) else "l", segment.end))
        elif isinstance(segment, svgelements.QuadraticBezier):
            handles = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
            steps.append(_step("c", *handles, segment.end))
        else:
            curves = list(segment.as_cubic_curves()) if isinstance(segment, svgelements.Arc) else [segment]
            drawn = [_step("c", curve.control1, curve.control2, curve.end) for curve in curves]
            steps += drawn or [_step("l", segment.end)]
    return " ".join(steps)


def _step(operator: str, *points: Any) -> str:
    return " ".join([*(figure(value) for point in points for value in (point.x, point.y)), operator])


def figure(value: float) -> str:
    if not abs(value) < 1e9:
        raise ValueError(value)
    return f"{value:.{2 if abs(value) >= 100 else 4}f}".rstrip("0").rstrip(".")


def transformed(shapes: Sequence[Shape], matrix: Any) -> Sequence[Shape]:
    if matrix.is_identity() or not shapes:
        return shapes
    a, b, c, d, x, y = (float(getattr(matrix, name)) for name in "abcdef")
    if not all(abs(value) < 1e9 for value in (a, b, c, d, x, y)):
        raise ValueError(matrix)
    if not (area := a * d - b * c):
        return []
    across = math.hypot(a, b)
    turn, stretch = math.degrees(math.atan2(b, a)), (across, area / across)
    return [Group(shapes, x, y, turn=turn, stretch=stretch, slant=(a * c + b * d) / area)]
