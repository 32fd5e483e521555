"""Walking an SVG file's elements, and turning each into shapes."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Element

import svgelements

from cardforge import limits
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import EVERYWHERE, Box, Group, Outline, Shape, Stamp, recolored
from cardforge.layout.svg.geometry import MALFORMED, figure, operators, read_path, transformed
from cardforge.layout.svg.paints import color_of, gradient, length, share
from cardforge.layout.svg.source import Style, SvgSource, tag_of

_INHERITED = re.compile(r"(fill|stroke|marker)(-.*)?|color|clip-rule|visibility|paint-order")
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_OUTLINE_IT = "Turn it into paths first: in Inkscape, Path > Object to Path."
_UNDRAWN_TAGS = {
    "text": ("text", _OUTLINE_IT),
    "flowRoot": ("text", _OUTLINE_IT),
    "image": ("a picture inside it (<image>)", "Use that picture by itself, or export the whole as a PNG."),
    "foreignObject": ("HTML (<foreignObject>)",),
    "script": ("a script",),
}
_UNDRAWN_STYLES = {
    "filter": "a filter, such as a blur or a shadow",
    "mix-blend-mode": "a blend mode",
    "transform-origin": "transform-origin",
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "markers, such as arrowheads"),
}
_CAPS, _JOINS = {"round": 1, "square": 2}, {"round": 1, "bevel": 2}


def draw_svg(data: bytes, name: str) -> Stamp:
    """The stamp's box is the picture's viewBox."""
    source = SvgSource(data, name)
    try:
        return _Drawing(source).stamp()
    except MALFORMED:
        source.damaged("a number, a colour or a path in it cannot be read")


def _numbers(text: str) -> list[float]:
    return [float(figure(float(word))) for word in text.replace(",", " ").split()]


class _Drawing:
    def __init__(self, source: SvgSource) -> None:
        self._source = source
        self._shapes = self._path_bytes = 0
        self._paths: dict[Element, tuple[Any, str]] = {}
        root = source.root
        size = [root.get(side, "100%") for side in ("width", "height")]
        self._view = Box(*_numbers(root.get("viewBox", "")) or (0, 0, *(length(side, 0) for side in size)))
        if not min(self._view[2:]) > 0.001:
            source.damaged("it has no viewBox, and no width and height")

    def stamp(self) -> Stamp:
        return Stamp(self._element(self._source.root, {}, 0), self._view)

    def _count(self, shapes: int, depth: int = 0) -> None:
        self._shapes += shapes
        hint, name = "Simplify it, or export it as a PNG.", self._source.name
        limits.enforce(self._shapes, limits.SVG_SHAPES, f"shapes in {name}", hint)
        limits.enforce(self._path_bytes, 4 * limits.SVG_BYTES, f"bytes of outlines in {name}", hint)
        limits.enforce(depth, 2 * limits.NESTING, f"groups and copies inside each other in {name}", hint)

    def _element(
        self, element: Element, above: Style, depth: int, use: Style | None = None
    ) -> Sequence[Shape]:
        source, tag = self._source, tag_of(element)
        own = source.style(element)
        before = self._shapes
        self._count(1, depth)
        if own.get("display") == "none":
            return []
        if tag in _UNDRAWN_TAGS:
            # Drawing programs leave empty text boxes behind.
            if tag in ("text", "flowRoot") and not "".join(element.itertext()).strip():
                return []
            source.cannot_draw(*_UNDRAWN_TAGS[tag])
        if tag not in (*_SHAPES, "svg", "g", "a", "switch", "use") and not (tag == "symbol" and use):
            return []
        for key, feature in _UNDRAWN_STYLES.items():
            if own.get(key, "none") not in ("none", "normal", "0 0"):
                source.cannot_draw(feature)
        style = above | {key: value for key, value in own.items() if _INHERITED.fullmatch(key)}
        shapes: Sequence[Shape]
        if tag in _SHAPES:
            shapes = self._painted(element, style) if style.get("visibility", "visible") == "visible" else []
        elif tag == "use":
            copied = source.linked(element)
            shapes = [] if copied is None else self._element(copied, style, depth + 1, own)
            shapes = transformed(shapes, svgelements.Matrix.translate(*self._point(own, "x", "y")))
        else:
            children = list(element)
            if tag == "switch":
                children = [child for child in children if not child.get("requiredExtensions")][:1]
            shapes = [shape for child in children for shape in self._element(child, style, depth + 1)]
            if tag in ("svg", "symbol") and depth:
                size = {key: value for key, value in (use or {}).items() if key in ("width", "height")}
                shapes = self._in_viewport(shapes, own | size)
        if shapes and own.get("clip-path", "none") != "none":
            shapes = self._clipped(shapes, own["clip-path"], self._shapes - before)
        if shapes and own.get("mask", "none") != "none":
            shapes = [Group(shapes, mask=self._mask(own["mask"], depth))]
        if shapes and (opacity := share(own.get("opacity", "1"))) < 1:
            shapes = [Group(shapes, opacity=opacity)]
        return transformed(shapes, svgelements.Matrix(own.get("transform", "")))

    def _point(self, style: Style, x: str, y: str, usual: str = "0") -> tuple[float, float]:
        return length(style.get(x, usual), self._view.width), length(style.get(y, usual), self._view.height)

    def _in_viewport(self, shapes: Sequence[Shape], style: Style) -> Sequence[Shape]:
        box = Box(*self._point(style, "x", "y"), *self._point(style, "width", "height", "100%"))
        view = _numbers(style.get("viewBox", "")) or [0, 0, *box[2:]]
        fitted = svgelements.Viewbox.viewbox_transform(*box, *view, style.get("preserveAspectRatio"))
        clip = "" if style.get("overflow") in ("visible", "auto") else rectangle(box)
        return [Group(transformed(shapes, svgelements.Matrix(fitted)), clip=clip)]

    def _path(self, element: Element) -> tuple[Any, str]:
        if element not in self._paths:
            path = svgelements.Path(self._geometry(tag_of(element), self._source.style(element)))
            self._paths[element] = path, operators(path)
        self._path_bytes += len(self._paths[element][1])
        return self._paths[element]

    def _geometry(self, tag: str, own: Style) -> Any:
        if tag == "rect":
            radii = self._point({"rx": own.get("ry", "0"), "ry": own.get("rx", "0")} | own, "rx", "ry")
            return svgelements.Rect(*self._point(own, "x", "y"), *self._point(own, "width", "height"), *radii)
        if tag in ("circle", "ellipse"):
            radii = (
                self._point(own, "rx", "ry") if tag == "ellipse" else (self._across(own.get("r", "0")),) * 2
            )
            return svgelements.Ellipse(*self._point(own, "cx", "cy"), *radii)
        if tag == "line":
            return svgelements.SimpleLine(*self._point(own, "x1", "y1"), *self._point(own, "x2", "y2"))
        data = (
            own.get("d")
            if tag == "path"
            else own.get("points") and f"M{own['points']}{'Z' * (tag == 'polygon')}"
        )
        return read_path(data) if data else ""

    def _across(self, text: str) -> float:
        return length(text, math.hypot(*self._view[2:]) / math.sqrt(2))

    def _painted(self, element: Element, style: Style) -> list[Shape]:
        path, outline = self._path(element)
        layers = [*self._fill(path, outline, style), *self._stroke(outline, style)] if outline else []
        order = [word for word in style.get("paint-order", "").split() if word != "markers"]
        return layers[::-1] if order[:1] == ["stroke"] else layers

    def _fill(self, path: Any, outline: str, style: Style) -> Iterator[Shape]:
        paint, even_odd = style.get("fill", "black"), style.get("fill-rule") == "evenodd"
        opacity = share(style.get("fill-opacity", "1"))
        if paint.startswith("url("):
            if (server := self._source.target(paint)) is None:
                return
            if tag_of(server) not in ("linearGradient", "radialGradient"):
                self._source.cannot_draw("a pattern" if tag_of(server) == "pattern" else "a mesh gradient")
            self._count(100 + len(server))
            bands = gradient(server, path, self._view, self._source)
            yield Group(bands, clip=outline, even_odd=even_odd, opacity=opacity)
        elif paint != "none":
            color, alpha = color_of(paint, style, self._source)
            yield from _faded(Outline(outline, color, even_odd=even_odd), opacity * alpha)

    def _stroke(self, outline: str, style: Style) -> Iterator[Shape]:
        paint, weight = style.get("stroke", "none"), self._across(style.get("stroke-width", "1"))
        if paint == "none" or weight <= 0:
            return
        if paint.startswith("url("):
            self._source.target(paint)
            hint = "Turn the line into a shape first: in Inkscape, Path > Stroke to Path."
            self._source.cannot_draw("a gradient or pattern on a line", hint)
        dashes = style.get("stroke-dasharray", "").replace("none", "").replace(",", " ").split()
        gaps = [abs(self._across(dash)) for dash in dashes]
        pen = f"{figure(weight)} w {_CAPS.get(style.get('stroke-linecap', ''), 0)} J"
        pen += f" {_JOINS.get(style.get('stroke-linejoin', ''), 0)} j"
        pen += f" {figure(max(1.0, float(style.get('stroke-miterlimit', '4'))))} M"
        if sum(gaps) > max(self._view[2:]) / 5000:
            offset = self._across(style.get("stroke-dashoffset", "0")) % (2 * sum(gaps))
            pen += f" [{' '.join(map(figure, gaps))}] {figure(offset)} d"
        color, alpha = color_of(paint, style, self._source)
        stroke = Outline(outline, None, color, weight, pen=pen)
        yield from _faded(stroke, share(style.get("stroke-opacity", "1")) * alpha)

    def _mask(self, reference: str, depth: int) -> Stamp | None:
        if (mask := self._source.target(reference)) is None:
            return None
        if mask.get("maskContentUnits") == "objectBoundingBox":
            self._source.cannot_draw("a mask that is measured in shares of its shape")
        style = self._source.style(mask)
        inherited = {key: value for key, value in style.items() if _INHERITED.fullmatch(key)}
        shapes = [shape for child in mask for shape in self._element(child, inherited, depth + 1)]
        if style.get("maskUnits") == "userSpaceOnUse" and style.keys() >= {"x", "y", "width", "height"}:
            region = Box(*self._point(style, "x", "y"), *self._point(style, "width", "height"))
            shapes = [Group(shapes, clip=rectangle(region))]
        return Stamp(
            recolored(shapes, "#ffffff") if style.get("mask-type") == "alpha" else shapes, EVERYWHERE
        )

    def _clipped(self, shapes: Sequence[Shape], reference: str, inside: int) -> Sequence[Shape]:
        source = self._source
        if not reference.startswith("url("):
            source.cannot_draw("a clip given as a CSS shape")
        if (clip := source.target(reference)) is None:
            return shapes
        if clip.get("clipPathUnits") == "objectBoundingBox" or clip.get("clip-path"):
            source.cannot_draw("a clip that is itself clipped, or is measured in shares of its shape")
        # Showing the shapes through each part in turn is showing them through all the parts together.
        parts: list[Shape] = []
        for child in clip:
            part = source.linked(child) if tag_of(child) == "use" else child
            if part is not None and tag_of(part) == "text":
                source.cannot_draw(*_UNDRAWN_TAGS["text"])
            if part is None or tag_of(part) not in _SHAPES:
                continue
            moves = " ".join(each.get("transform", "") for each in dict.fromkeys((clip, child, part)))
            outline = operators(self._path(part)[0] * svgelements.Matrix(moves))
            even_odd = (source.style(clip) | source.style(child)).get("clip-rule") == "evenodd"
            self._count(inside if parts else 1)
            parts += [Group(shapes, clip=outline, even_odd=even_odd)] if outline else []
        return parts


def _faded(shape: Shape, opacity: float) -> list[Shape]:
    return [shape] if opacity >= 1 else [Group([shape], opacity=opacity)] * (opacity > 0)
