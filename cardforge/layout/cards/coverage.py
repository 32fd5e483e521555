"""What a list of shapes paints within a box. This is how `check` sees what lies under and over words."""

import io
import math
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Any, NamedTuple

from cardforge.caching import FileCache, cached_on
from cardforge.layout.colors import BLACK, WHITE, mix
from cardforge.layout.shapes import Box, Group, Outline, Picture, Point, Shape, Stamp, Text

# (a, b, c, d, e, f) takes x, y to ax + cy + e, bx + dy + f.
Matrix = tuple[float, float, float, float, float, float]
Rings = tuple[tuple[Point, ...], ...]
_SAME: Matrix = (1, 0, 0, 1, 0, 0)
_NONE, _PARTLY, _WHOLLY = range(3)
_CURVE = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (i / 6 for i in range(1, 7))
]


class Region(NamedTuple):
    """Polygons, filled or, with a `reach`, stroked that far to each side."""

    rings: Rings
    bounds: Box
    reach: float = 0
    even_odd: bool = False

    def meets(self, box: Box) -> int:
        box = box.inset(-self.reach)
        if not self.bounds.overlaps(box):
            return _NONE
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        for ring in self.rings:
            for (x, y), (to_x, to_y) in pairwise(ring):
                if (x <= left and to_x <= left) or (x >= right and to_x >= right):
                    continue
                if (y <= top and to_y <= top) or (y >= bottom and to_y >= bottom):
                    continue
                sides = [
                    (to_x - x) * (b - y) - (to_y - y) * (a - x) for a in (left, right) for b in (top, bottom)
                ]
                if min(sides) < 0 < max(sides):
                    return _PARTLY
        x, y = box.middle
        return _WHOLLY if not self.reach and self.holds([x], y)[0] else _NONE

    def holds(self, across: Sequence[float], y: float) -> list[bool]:
        """Whether it paints each point of a row."""
        if self.reach:
            return [self.reach > 0.75 and bool(self.meets(Box(x, y, 0, 0))) for x in across]
        crossings = [
            (x + (y - low) * (to_x - x) / (high - low), 1 if high > low else -1)
            for ring in self.rings
            for (x, low), (to_x, high) in pairwise(ring)
            if (low <= y) != (high <= y)
        ]
        turns = [sum([turn for at, turn in crossings if at < x]) for x in across]
        return [bool(turn % 2 if self.even_odd else turn) for turn in turns]


class Patch(NamedTuple):
    """Paint in a box: a colour or a picture, within all of `regions`."""

    paint: str | tuple[Picture, Matrix]
    regions: tuple[Region, ...]
    fills_box: bool

    @property
    def is_plain(self) -> bool:
        return isinstance(self.paint, str)


class _State(NamedTuple):
    """What the groups round a shape do to it. `clips` are those that cut through the box in question."""

    matrix: Matrix = _SAME
    color: str = ""
    stroke: str = ""
    weight: float = 0
    clips: tuple[Region, ...] = ()


def _moved(points: Sequence[Point], matrix: Matrix) -> tuple[Point, ...]:
    a, b, c, d, e, f = matrix
    return tuple(points if matrix == _SAME else [(a * x + c * y + e, b * x + d * y + f) for x, y in points])


def _inside(group: Group, outer: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    p, q, r, s, x, y = group.matrix
    return a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, a * x + c * y + e, b * x + d * y + f


@lru_cache(maxsize=2048)
def _flattened(path: str) -> Rings:
    rings: list[list[Point]] = []
    figures: list[float] = []
    for word in path.split():
        if not word.isalpha():
            figures.append(float(word))
            continue
        if word == "m":
            rings.append([(figures[0], figures[1])])
        elif word == "l":
            rings[-1].append((figures[0], figures[1]))
        elif word == "c":
            (x0, y0), (x1, y1, x2, y2, x3, y3) = rings[-1][-1], figures
            rings[-1] += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                for a, b, c, d in _CURVE
            ]
        elif word == "re":
            rings.append([*Box(*figures).corners, (figures[0], figures[1])])
        else:
            rings[-1].append(rings[-1][0])
        figures = []
    return tuple(map(tuple, rings)) or (((0, 0),),)


@lru_cache(maxsize=2048)
def _region(path: str, matrix: Matrix, weight: float = 0, even_odd: bool = False) -> Region:
    rings = tuple(_moved(ring if weight else (*ring, ring[0]), matrix) for ring in _flattened(path))
    reach = weight / 2 * math.hypot(*matrix[:2])
    return Region(rings, Box.around(chain(*rings)), reach, even_odd)


def _framed(box: Box, matrix: Matrix) -> Region:
    ring = _moved((*box.corners, box[:2]), matrix)
    return Region((ring,), Box.around(ring))


def _ink(text: Text) -> Box:
    box, font, size = text.box, text.font, text.size
    first, last = text.text[0], text.text[-1]
    inks = [font.ink(character) for character in set(text.text)]
    left = box.x + font.ink(first)[0] * size
    right = box.right - (font.width(last) - font.ink(last)[2]) * size
    top, bottom = max(ink[3] for ink in inks) * size, min(ink[1] for ink in inks) * size
    return Box(left, text.y - top, right - left, top - bottom)


def ink_boxes(shapes: Sequence[Shape], matrix: Matrix = _SAME) -> Iterator[Box]:
    """The box of each run of text, icon and mark."""
    for shape in shapes:
        if isinstance(shape, Text):
            if shape.text.strip():
                yield _framed(_ink(shape), matrix).bounds
        elif isinstance(shape, Outline):
            yield _region(shape.path, matrix).bounds
        elif isinstance(shape, Picture):
            yield _framed(shape.box, matrix).bounds
        else:
            yield from ink_boxes(shape.shapes, _inside(shape, matrix) if isinstance(shape, Group) else matrix)


def patches(shapes: Sequence[Shape], box: Box, state: _State | None = None) -> Iterator[Patch]:
    """All that paints in the box, from the top down."""
    matrix, color, stroke, weight, clips = state or _State()
    for shape in reversed(shapes):
        found: list[tuple[Any, Region]] = []
        if isinstance(shape, Stamp):
            yield from patches(shape.shapes, box, state)
        elif isinstance(shape, Group):
            inner = _inside(shape, matrix)
            clip = _region(shape.clip, inner) if shape.clip else None
            if meeting := clip.meets(box) if clip else _WHOLLY:
                cutting = (*clips, clip) if clip and meeting == _PARTLY else clips
                paint = shape.color or color, shape.stroke or stroke, shape.weight or weight
                yield from patches(shape.shapes, box, _State(inner, *paint, cutting))
        elif isinstance(shape, Outline):
            if shape.stroke is not None:
                thickness = shape.weight or weight or 1
                found.append((shape.stroke or stroke, _region(shape.path, matrix, thickness)))
            if shape.fill is not None:
                found.append((shape.fill or color, _region(shape.path, matrix, 0, shape.even_odd)))
        elif isinstance(shape, Picture):
            found.append(((shape, matrix), _framed(shape.box, matrix)))
        elif shape.text.strip():
            found.append((shape.color, _framed(_ink(shape), matrix)))
        for source, region in found:
            if meeting := region.meets(box):
                fills_box = isinstance(source, str) and meeting == _WHOLLY and not clips
                yield Patch(source or BLACK, (region, *clips), fills_box)


def sampled(found: Iterable[Patch], box: Box, across: int = 16, down: int = 5) -> list[tuple[str, float]]:
    """At each point of a grid over the box: its colour on white paper, and how opaque the paint is."""
    columns = [box.x + box.width * (i + 0.5) / across for i in range(across)]
    rows = [box.y + box.height * (i + 0.5) / down for i in range(down)]
    points = [(WHITE, 0.0)] * (across * down)
    for patch in found:
        if patch.fills_box and not any(hidden for _, hidden in points):
            return [(str(patch.paint), 1)] * len(points)
        paint_at = _sampler(patch)
        for row, y in enumerate(rows):
            inside = map(all, zip(*(region.holds(columns, y) for region in patch.regions), strict=True))
            for index, is_inside in enumerate(inside, row * across):
                above, hidden = points[index]
                if is_inside and hidden < 1:
                    color, alpha = paint_at(columns[index % across], y)
                    if shown := (1 - hidden) * alpha:
                        points[index] = mix(above, color, shown / (hidden + shown)), round(hidden + shown, 2)
        if all(hidden >= 1 for _, hidden in points):
            break
    return [(mix(WHITE, color, hidden), hidden) for color, hidden in points]


def _sampler(patch: Patch) -> Callable[[float, float], tuple[str, float]]:
    """Gives the colour and opacity of its paint at a point."""
    if isinstance(paint := patch.paint, str):
        return lambda x, y: (paint, 1)
    from cardforge.assets.art import Cut, cut_out

    (art, box, cache, tint), (a, b, c, d, e, f) = paint
    cut, area = Cut(cache, art, *box[2:], 144), a * d - b * c
    image = _unpacked(cache, *cut_out([cut])[cut])

    def pixel(x: float, y: float) -> tuple[str, float]:
        across = int(((d * (x - e) - c * (y - f)) / area - box.x) / box.width * image.width)
        down = int(((a * (y - f) - b * (x - e)) / area - box.y) / box.height * image.height)
        spot = min(max(across, 0), image.width - 1), min(max(down, 0), image.height - 1)
        *color, alpha = image.getpixel(spot)
        return tint or f"#{bytes(color).hex()}", alpha / 255

    return pixel


@cached_on("cache", 16)
def _unpacked(cache: FileCache, size: tuple[int, int], colors: bytes, alpha: bytes) -> Any:
    from PIL import Image

    if not alpha:
        return Image.open(io.BytesIO(colors)).convert("RGBA")
    image = Image.frombytes("RGB", size, zlib.decompress(colors))
    image.putalpha(Image.frombytes("L", size, zlib.decompress(alpha)))
    return image
