"""SVG's colours and gradients. A gradient is drawn as bands of flat colour, too fine to be seen."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element

import svgelements
from PIL import ImageColor

from cardforge.layout.colors import BLACK, WHITE, channels, mix
from cardforge.layout.paths import circle, rectangle
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp
from cardforge.layout.svg.geometry import transformed
from cardforge.layout.svg.source import Style, SvgSource, tag_of

_UNIT = 1000  # bands are laid out at this size, so that rounding does not show
_LEVELS_IN_A_BAND = 2


def share(text: str) -> float:
    value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    return min(1.0, max(0.0, value))


def length(text: str, whole: float) -> float:
    return float(svgelements.Length(text).value(ppi=96, relative_length=whole, font_size=16))


def color_of(text: str, style: Style, source: SvgSource) -> tuple[str, float]:
    """The colour and its opacity."""
    text = (style.get("color", "black") if text.lower() == "currentcolor" else text).lower()
    if text == "transparent":
        return "#000000", 0
    if text not in ImageColor.colormap and not text.startswith(("#", "rgb", "hsl")):
        source.cannot_draw(f'the colour "{text[:40]}"', "Give it as #rrggbb.")
    color = svgelements.Color(text)
    return str(color.hexrgb), float(color.opacity)


def gradient(element: Element, path: Any, view: Box, source: SvgSource) -> Sequence[Shape]:
    """Shapes that cover at least the path."""
    kind, chain = tag_of(element), [element]
    while (parent := source.linked(chain[-1])) is not None and parent not in chain:
        chain.append(parent)
    given = {key: value for link in reversed(chain) for key, value in link.items()}
    stops = next(filter(None, (list(_stops(link, source)) for link in chain)), [])
    if given.get("spreadMethod", "pad") != "pad":
        source.cannot_draw("a repeating gradient")
    left, top, right, bottom = path.bbox() or (0, 0, 0, 0)
    if not stops or left == right or top == bottom:
        return []
    matrix, (wide, high) = svgelements.Matrix(given.get("gradientTransform", "")), view[2:]
    if given.get("gradientUnits") != "userSpaceOnUse":
        matrix, wide, high = matrix * svgelements.Matrix(right - left, 0, 0, bottom - top, left, top), 1, 1

    def point(x: str, y: str, usual_x: str, usual_y: str) -> complex:
        return complex(length(given.get(x, usual_x), wide), length(given.get(y, usual_y), high))

    if kind == "linearGradient":
        start = point("x1", "y1", "0", "0")
        axis = point("x2", "y2", "100%", "0") - start
    else:
        start = point("cx", "cy", "50%", "50%")
        axis = complex(length(given.get("r", "50%"), math.hypot(wide, high) / math.sqrt(2)))
    if not axis or not matrix.determinant:
        return [Outline(rectangle(Box(left, top, right - left, bottom - top)), stops[-1][1])]
    step = axis / _UNIT
    matrix = svgelements.Matrix(step.real, step.imag, -step.imag, step.real, start.real, start.imag) * matrix
    corners = [svgelements.Point(x, y) * ~matrix for x in (left, right) for y in (top, bottom)]
    far = _UNIT + max(abs(corner) for corner in corners)
    focus = (point("fx", "fy", given.get("cx", "50%"), given.get("cy", "50%")) - start) / step
    ground = Box(-far, -far, 2 * far, 2 * far)

    def painted(colors: Sequence[tuple[float, str]]) -> list[Shape]:
        bands = list(_bands(colors))
        if kind == "linearGradient":
            strips = (Outline(rectangle(ground._replace(x=low)), color) for low, _, color in bands)
            return [Outline(rectangle(ground), colors[0][1]), *strips]
        centres = [(focus * (1 - radius / _UNIT), radius, color) for _, radius, color in bands[-2::-1]]
        discs = (Outline(circle(at.real, at.imag, radius), color) for at, radius, color in centres)
        return [Outline(rectangle(ground), colors[-1][1]), *discs]

    greys = [(offset, mix(BLACK, WHITE, opacity)) for offset, _, opacity in stops]
    mask = Stamp(painted(greys), ground) if any(grey != WHITE for _, grey in greys) else None
    return transformed([Group(painted([stop[:2] for stop in stops]), mask=mask)], matrix)


def _stops(element: Element, source: SvgSource) -> Iterator[tuple[float, str, float]]:
    offset = 0.0
    for style in (source.style(child) for child in element if tag_of(child) == "stop"):
        offset = max(offset, share(style.get("offset", "0")))
        color, opacity = color_of(style.get("stop-color", "black"), style, source)
        yield offset * _UNIT, color, opacity * share(style.get("stop-opacity", "1"))


def _bands(stops: Sequence[tuple[float, str]]) -> Iterator[tuple[float, float, str]]:
    yield 0, stops[0][0], stops[0][1]
    for (low, first), (high, last) in pairwise(stops):
        levels = 255 * max(abs(a - b) for a, b in zip(channels(first), channels(last), strict=True))
        count = 1 + int(min(levels / _LEVELS_IN_A_BAND, (high - low) / 4))
        for band in range(count):
            edges = (low + (high - low) * (band + side) / count for side in (0, 1))
            yield next(edges), next(edges), mix(first, last, (band + 0.5) / count)
    yield stops[-1][0], _UNIT, stops[-1][1]
