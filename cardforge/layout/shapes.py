"""The few things a page is made of. Layout lists them, and only `render` draws them."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cardforge.assets.fonts import Font, Glyph
from cardforge.caching import FileCache
from cardforge.model.cards import Art


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def exact(cls, *lengths: Fraction) -> "Box":
        return cls(*map(float, lengths))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        (x, y, width, height), down = self, across if down is None else down
        return Box(x + across, y + down, width - 2 * across, height - 2 * down)


EVERYWHERE = Box(-30_000, -30_000, 60_000, 60_000)


class Outline(NamedTuple):
    """A path from `paths`, filled, stroked or both. A colour of "" or a weight of 0 is that of its group.

    `round` is for the line's corners and ends, and `pen` is any further PDF operators for it.
    """

    path: str
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5
    dash: float = 0
    round: bool = False
    even_odd: bool = False
    pen: str = ""


class Text(NamedTuple):
    """One run on a baseline. `kerns` widens each gap, in thousandths of an em.

    Shaped text is drawn from its `glyphs`, which run from left to right.
    """

    x: float
    y: float
    text: str
    font: Font
    size: float
    color: str
    kerns: tuple[int, ...] = ()
    glyphs: tuple[Glyph, ...] = ()

    @property
    def box(self) -> Box:
        """From the top of the capitals to the baseline."""
        ems = sum([glyph.advance for glyph in self.glyphs]) if self.glyphs else self.font.width(self.text)
        ems += sum(self.kerns) / 1000
        height = self.font.cap_height * self.size
        return Box(self.x, self.y - height, ems * self.size, height)

    def placed(self) -> Iterator[tuple[int, float, float]]:
        """Each glyph, with how many ems it lies to the right and up."""
        x = 0.0
        for glyph in self.glyphs or self.font.unshaped(self.text, self.kerns):
            yield glyph.number, x + glyph.right, glyph.up
            x += glyph.advance


class Picture(NamedTuple):
    """Pixels that cover the box. `tint` takes the place of all their colours."""

    art: Art
    box: Box
    cache: FileCache
    tint: str = ""


class Group(NamedTuple):
    """Shapes scaled and stretched, slanted, turned clockwise about their origin, and moved, in that order.

    `clip` is in their own units. `color`, `stroke` and `weight` are for the
    shapes that have none of their own, and such a line has round corners.
    """

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    clip: str = ""
    color: str = ""
    stretch: tuple[float, float] = (1, 1)
    slant: float = 0
    stroke: str = ""
    weight: float = 0

    @property
    def matrix(self) -> tuple[float, float, float, float, float, float]:
        """As PDF and SVG write it."""
        cos, sin = _turning(self.turn)
        across, down = self.scale * self.stretch[0], self.scale * self.stretch[1]
        c, d = (cos * self.slant - sin) * down, (sin * self.slant + cos) * down
        return cos * across, sin * across, c, d, self.x, self.y


@lru_cache(maxsize=360)
def _turning(degrees: float) -> tuple[float, float]:
    return round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)


class Stamp:
    """Shapes that a file stores once, however often they are drawn. They are cut to `box`."""

    def __init__(self, shapes: Sequence["Shape"], box: Box) -> None:
        self.shapes, self.box = shapes, box


Shape = Outline | Text | Picture | Group | Stamp


class Page(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    bookmark: str = ""
    trim: Box | None = None


def turned(shapes: Sequence[Shape], box: Box) -> Group:
    """Shapes drawn for a box of that size at the origin, placed in `box` upside down."""
    return Group(shapes, box.right, box.bottom, turn=180)


def recolored(shapes: Sequence[Shape], color: str) -> list[Shape]:
    """The outlines, however deep in groups, all in one colour."""
    return [
        shape._replace(shapes=recolored(shape.shapes, color))
        if isinstance(shape, Group)
        else shape._replace(fill=shape.fill and color, stroke=shape.stroke and color)
        for shape in shapes
        if isinstance(shape, Group | Outline)
    ]
