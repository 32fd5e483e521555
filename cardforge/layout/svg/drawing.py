"""An SVG file as vector shapes, if it has only the few plain features that are sure to come out right."""

import re
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

import svgelements

from cardforge.assets.svg.source import SvgSource, damaged, tag_of
from cardforge.caching import cached_on
from cardforge.layout.shapes import Box, Outline, Shape, Stamp
from cardforge.layout.svg.geometry import MALFORMED, figure, operators, read_path, transformed

Style = dict[str, str]
_NUMBER = r"[-+]?([0-9]*\.)?[0-9]+(e[-+]?[0-9]+)?(px)?"
_PAINT = r"none|currentColor|rgba\([0-9,]+,1\)"
# Each property that is drawn, with the values for which that is so. Those before "transform" are inherited.
_PLAIN = {
    **dict.fromkeys(("fill", "stroke", "color"), _PAINT),
    **dict.fromkeys(("stroke-width", "stroke-miterlimit"), _NUMBER),
    "fill-rule": "nonzero|evenodd",
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    **dict.fromkeys(("transform", "d", "points"), "(?s:.*)"),
    **dict.fromkeys(
        ("x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2"), _NUMBER
    ),
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity"), r"1(\.0*)?"),
    **dict.fromkeys(("stroke-dasharray", "vector-effect", "marker"), "none"),
    "display": "inline|block",
}
_INHERITED = list(_PLAIN)[: list(_PLAIN).index("transform")]
_NO_EFFECT = re.compile(
    r"\{.*|style|id|class|version|role|focusable|clip-rule|enable-background|(aria|data|font|-inkscape).*"
)
_OF_THE_ROOT = ("viewBox", "width", "height", "x", "y", "preserveAspectRatio", "baseProfile")
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_CAPS, _JOINS = {"round": 1, "square": 2}, {"round": 1, "bevel": 2}
# Past this, resvg is far quicker, and the pixels are smaller than the outlines.
_MOST_SHAPES, _MOST_PATH_BYTES = 2_000, 100_000


@cached_on("source")
def plain_drawing(source: SvgSource) -> Stamp | None:
    """The stamp's box is the viewBox. None if the file is not plain."""
    root = source.root
    elements = [element for element in root.iter() if tag_of(element) not in ("title", "desc")]
    path_bytes = sum(len(element.get("d", "") + element.get("points", "")) for element in elements)
    if source.background or len(elements) > _MOST_SHAPES or path_bytes > _MOST_PATH_BYTES:
        return None
    if not all(_is_plain(element, element is root) for element in elements):
        return None
    try:
        return Stamp(_shapes(root, {}), Box(*source.view))
    except MALFORMED as error:
        raise damaged(source.name, "a number or a path in it cannot be read") from error


def _own_style(element: Element) -> Style:
    declared = (part.partition(":") for part in element.get("style", "").split(";") if part)
    own = element.attrib | {key: value for key, _, value in declared}
    return {key: value.strip() for key, value in own.items() if not _NO_EFFECT.fullmatch(key)}


def _is_plain(element: Element, is_root: bool) -> bool:
    own = {key: value for key, value in _own_style(element).items() if not (is_root and key in _OF_THE_ROOT)}
    is_known = tag_of(element) in (*_SHAPES, "g") or (tag_of(element) == "defs" and not len(element))
    is_known |= is_root and "transform" not in own
    return is_known and all(key in _PLAIN and re.fullmatch(_PLAIN[key], value) for key, value in own.items())


def _shapes(element: Element, above: Style) -> Sequence[Shape]:
    own = _own_style(element)
    style = above | {key: own[key] for key in _INHERITED if key in own}
    if tag_of(element) in _SHAPES:
        shapes = _painted(operators(svgelements.Path(_geometry(tag_of(element), own))), style)
    else:
        shapes = [shape for child in element for shape in _shapes(child, style)]
    return transformed(shapes, svgelements.Matrix(own.get("transform", "")))


def _numbers(style: Style, keys: str, usual: str = "0") -> list[float]:
    return [float(style.get(key, usual).removesuffix("px")) for key in keys.split()]


def _geometry(tag: str, own: Style) -> Any:
    radii = {"rx": own.get("ry", "0"), "ry": own.get("rx", "0")} | own
    if tag == "rect":
        return svgelements.Rect(*_numbers(radii, "x y width height rx ry"))
    if tag in ("circle", "ellipse"):
        return svgelements.Ellipse(*_numbers(radii, "cx cy r r" if tag == "circle" else "cx cy rx ry"))
    if tag == "line":
        return svgelements.SimpleLine(*_numbers(own, "x1 y1 x2 y2"))
    if tag == "path":
        return read_path(own["d"]) if own.get("d") else ""
    return read_path(f"M{own['points']}{'Z' * (tag == 'polygon')}") if own.get("points") else ""


def _color(paint: str, style: Style) -> str | None:
    paint = style.get("color", "rgba(0,0,0,1)") if paint == "currentColor" else paint
    levels = re.findall("[0-9]+", paint)[:3] or ["0"] * 3
    return None if paint == "none" else f"#{bytes(map(int, levels)).hex()}"


def _painted(outline: str, style: Style) -> list[Shape]:
    fill, stroke = _color(style.get("fill", "black"), style), _color(style.get("stroke", "none"), style)
    [weight], [mitre] = _numbers(style, "stroke-width", "1"), _numbers(style, "stroke-miterlimit", "4")
    pen = f"{figure(weight)} w {_CAPS.get(style.get('stroke-linecap', ''), 0)} J"
    pen += f" {_JOINS.get(style.get('stroke-linejoin', ''), 0)} j {figure(max(1.0, mitre))} M"
    even_odd = style.get("fill-rule") == "evenodd"
    layers: list[Shape] = [Outline(outline, fill, even_odd=even_odd)] if fill else []
    layers += [Outline(outline, None, stroke, weight, pen=pen)] if stroke and weight > 0 else []
    return layers if outline else []
