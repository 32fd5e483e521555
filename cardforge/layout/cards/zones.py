"""Where the parts of a face go.

A face is designed in units: points on a poker card, and in proportion on any other. The safe area
and the smallest type do not shrink with the card, so they take more units on a small one.
"""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cardforge.layout.shapes import Box
from cardforge.model.printing import Size

SAFE = 9.0
SMALLEST_RULES = 7.0
SMALLEST_LABEL = 6.0
_TALL_WINDOW = 112


class Stock(NamedTuple):
    """A card's size in units. `scale` is the points to a unit."""

    width: float
    height: float
    bleed: float
    scale: float

    @classmethod
    def of(cls, size: Size, bleed: Fraction = Fraction(0)) -> "Stock":
        scale = round(float(min(size.width / 180, size.height / 252)), 3)
        return cls(size.width / scale, size.height / scale, bleed / scale, scale)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def bled(self) -> Box:
        return self.box.inset(-self.bleed)

    @property
    def safe(self) -> Box:
        return self.box.inset(self.at_least(SAFE, SAFE))

    def at_least(self, units: float, points: float) -> float:
        return max(units, points / self.scale)


class Disc(NamedTuple):
    x: float
    y: float
    radius: float

    def box(self, across: float, down: float) -> Box:
        """A box about the centre, its half sides given as shares of the radius."""
        return Box(self.x, self.y, 0, 0).inset(-across * self.radius, -down * self.radius)


class Zones(NamedTuple):
    """Four bands from the top. In the window, the emblem has its halo and the number its medal."""

    stock: Stock
    window: Box
    ribbon: Box
    panel: Box
    footer: Box
    halo: Disc
    medal: Disc

    @property
    def is_stacked(self) -> bool:
        return self.halo.x == self.medal.x

    @property
    def corners(self) -> tuple[Box, Box]:
        """For the small number, and for the mark of the card's type."""
        safe = self.stock.safe
        return Box(safe.x + 1, safe.y + 1.5, 22, 13), Box(safe.right - 20.5, safe.y + 0.5, 17, 17)


@lru_cache(maxsize=1024)
def zones_of(
    stock: Stock, ribbon_height: float, panel_height: float, footer_height: float, art: bool
) -> Zones:
    frame = stock.safe.inset(-1)
    footer = Box(frame.x + 4, stock.safe.bottom - footer_height, frame.width - 8, footer_height)
    panel = Box(frame.x, footer.y - panel_height, frame.width, panel_height)
    ribbon = Box(frame.x, panel.y - ribbon_height, frame.width, ribbon_height)
    window = Box(frame.x, frame.y, frame.width, ribbon.y - frame.y)
    return Zones(stock, window, ribbon, panel, footer, *_crest(window, art))


def _crest(window: Box, art: bool) -> tuple[Disc, Disc]:
    (x, y), height = window.middle, window.height
    if art:
        radius = min(25, height / 2 - 5)
        left = window.x + (7 if height > 90 else 36)
        return Disc(x, y, 0), Disc(left + radius, window.bottom - radius - 4, radius)
    if height < _TALL_WINDOW:
        radius = min(28 if height > 100 else 24, height * 0.3 + 3)
        y = window.bottom - radius - max(3, (height - 2 * radius) * 0.3)
        return Disc(x + radius + 2, y, radius * 0.94), Disc(x - radius - 2, y, radius)
    radius = min(35, height * 0.225)
    medal = Disc(x, window.bottom - radius - 1, radius)
    top, bottom = window.y + 7, medal.y - radius * 0.62
    reach = min(56, (bottom - top) / 2)
    return Disc(x, max((top + bottom) / 2, bottom - reach - 14), reach), medal
