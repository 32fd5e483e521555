"""The few things a page is made of. Layout lists them, and only `render` draws them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from cardforge.assets.fonts import Font, Glyph
from cardforge.caching import FileCache
from cardforge.model.cards import Art
from cardforge.model.printing import Size

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def of(cls, size: Size, corner: Iterable[Fraction | float] = (0, 0)) -> "Box":
        return cls(*map(float, (*corner, *size)))

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        across, down = zip(*points, strict=True)
        left, top = min(across), min(down)
        return cls(left, top, max(across) - left, max(down) - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def at(self, across: float, down: float) -> Point:
        """The point that lies those shares of the way across and down."""
        return self.x + across * self.width, self.y + down * self.height

    def inset(self, across: float, down: float | None = None) -> "Box":
        (x, y, width, height), down = self, across if down is None else down
        return Box(x + across, y + down, width - 2 * across, height - 2 * down)

    def contains(self, box: "Box") -> bool:
        return self.x <= box.x and self.y <= box.y and box.right <= self.right and box.bottom <= self.bottom

    def overlaps(self, box: "Box") -> bool:
        (x, y, width, height), (left, top, across, down) = self, box
        return x < left + across and left < x + width and y < top + down and top < y + height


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
        cos, sin = (round(ratio(math.radians(self.turn)), 12) for ratio in (math.cos, math.sin))
        across, down = self.scale * self.stretch[0], self.scale * self.stretch[1]
        c, d = (cos * self.slant - sin) * down, (sin * self.slant + cos) * down
        return cos * across, sin * across, c, d, self.x, self.y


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
