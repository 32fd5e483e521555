"""The few things a page is made of. Layout lists them, and only `render` draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from cardforge.assets.fonts import Font
from cardforge.assets.icons import GRID, find_icon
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
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Outline(NamedTuple):
    """A path from `paths`, filled, stroked or both. A fill of "" takes the colour of its group."""

    path: str
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5
    dash: float = 0


class Text(NamedTuple):
    """One run on a baseline. `kerns` widens each gap, in thousandths of an em."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    color: str
    kerns: tuple[int, ...] = ()

    @property
    def box(self) -> Box:
        """From the top of the capitals to the baseline."""
        ems = self.font.width(self.text) + sum(self.kerns) / 1000
        height = self.font.cap_height * self.size
        return Box(self.x, self.y - height, ems * self.size, height)


class Picture(NamedTuple):
    art: Art
    box: Box


class Group(NamedTuple):
    """Shapes moved, scaled, and turned clockwise about their own origin. `clip` is in their own units."""

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: Literal[0, 90, 180, 270] = 0
    clip: str = ""
    color: str = ""


@dataclass(frozen=True, eq=False)
class Stamp:
    """Shapes that a file stores once, however often they are drawn. They are cut to `box`."""

    shapes: Sequence["Shape"]
    box: Box


Shape = Outline | Text | Picture | Group | Stamp


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    shapes: Sequence[Shape]
    bookmark: str = ""
    trim: Box | None = None


def turned(shapes: Sequence[Shape], box: Box) -> Group:
    """Shapes drawn for a box of that size at the origin, placed in `box` upside down."""
    return Group(shapes, box.right, box.bottom, turn=180)


@cache
def _icon_stamp(name: str) -> Stamp:
    return Stamp([Outline(find_icon(name).path, fill="")], Box(0, 0, GRID, GRID))


@lru_cache(maxsize=2048)
def icon(name: str, x: float, y: float, size: float, color: str) -> Group:
    """An icon centred on a point."""
    return Group((_icon_stamp(find_icon(name).name),), x - size / 2, y - size / 2, size / GRID, color=color)
