"""A line round words, icons and shapes, which sets them off from whatever lies behind."""

from collections.abc import Iterable, Sequence

from cardforge.assets.fonts import Font
from cardforge.caching import cached_on
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp, Text

_EM = 1000


def outlined(shapes: Sequence[Shape], color: str, weight: float) -> list[Shape]:
    """The shapes over their line. Half of `weight` shows. Letters are traced, so no word is doubled."""
    return [Group(_traced(shapes, weight), stroke=color, weight=weight), *shapes]


def _traced(shapes: Iterable[Shape], weight: float) -> list[Shape]:
    traced: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Outline):
            wider = 0 if shape.stroke is None else shape.weight + weight
            traced.append(Outline(shape.path, None, "", wider, round=bool(wider)))
        elif isinstance(shape, Stamp):
            traced.append(_traced_stamp(shape, weight))
        elif isinstance(shape, Text):
            font, size = shape.font, shape.size
            letters = [Group((_glyph(font, glyph),), x * _EM, -y * _EM) for glyph, x, y in shape.placed()]
            traced.append(Group(letters, shape.x, shape.y, size / _EM, weight=weight * _EM / size))
        elif isinstance(shape, Group):
            inner = weight / (shape.scale * abs(shape.stretch[0] * shape.stretch[1]) ** 0.5)
            inside = _traced(shape.shapes, inner)
            traced.append(shape._replace(shapes=inside, color="", stroke="", weight=inner))
    return traced


@cached_on("stamp")
def _traced_stamp(stamp: Stamp, weight: float) -> Stamp:
    return Stamp(_traced(stamp.shapes, weight), stamp.box.inset(-max(stamp.box[2:]) / 4))


@cached_on("font")
def _glyph(font: Font, glyph: int) -> Stamp:
    path = font.outline(glyph, _EM)
    return Stamp([Outline(path, None, "", 0)] if path else [], Box(-_EM, -2 * _EM, 4 * _EM, 3 * _EM))
