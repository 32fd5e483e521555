"""Lengths and boxes, as a theme writes them.

A card is designed in units: points on a poker card, and in proportion on any other.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import add
from typing import NamedTuple

from cardforge.layout.shapes import Box
from cardforge.model.printing import INCH, MM, Size
from cardforge.problems import quoted, refusal

SAFE = 9.0  # points
_POINTS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": Fraction(1)}
_TERM = re.compile(r"([-+]?)([0-9]{1,4}(?:\.[0-9]{1,8})?|\.[0-9]{1,8})(%|mm|cm|in|pt|)(?=[-+]|$)")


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
        return self.box.inset(SAFE / self.scale)

    def at_least(self, units: float, points: float) -> float:
        return max(units, points / self.scale)


class Length(NamedTuple):
    """The sum of a share of something, a true length, and units that grow with the card."""

    share: float = 0
    points: float = 0
    units: float = 0

    def of(self, whole: float, stock: Stock) -> float:
        return self.share * whole + self.points / stock.scale + self.units


class Extent(NamedTuple):
    """A box as it was written."""

    left: Length
    top: Length
    width: Length
    height: Length

    def plus(self, other: "Extent") -> "Extent":
        return Extent(*(Length(*map(add, *pair)) for pair in zip(self, other, strict=True)))

    def within(self, outer: Box, stock: Stock) -> Box:
        return Box(
            round(outer.x + self.left.of(outer.width, stock), 3),
            round(outer.y + self.top.of(outer.height, stock), 3),
            round(max(0.01, self.width.of(outer.width, stock)), 3),
            round(max(0.01, self.height.of(outer.height, stock)), 3),
        )


WHOLE = Extent(Length(), Length(), Length(1), Length(1))


@lru_cache(maxsize=1024)
def read_length(typed: str) -> Length:
    text = re.sub(r"(?<![0-9]) +| +(?![0-9])", "", typed.lower().replace("−", "-").replace(",", "."))
    terms = _TERM.findall(text)
    if not terms or "".join(map("".join, terms)) != text:
        hint = "Write it like 5mm, 8% or 12, or as a sum such as 100%-5mm."
        raise refusal("bad-value", f"{quoted(typed)} is not a length.", hint)
    share = points = units = 0.0
    for sign, figure, unit in terms:
        if unit == "%":
            share += float(sign + figure) / 100
        elif unit:
            points += float(sign + figure) * float(_POINTS[unit])
        else:
            units += float(sign + figure)
    return Length(share, points, units)


def read_extent(typed: Sequence[str]) -> Extent:
    extent = Extent(*(read_length(str(each)) for each in typed))
    if max(extent.width) <= 0 or max(extent.height) <= 0:
        hint = "Give its left, top, width and height, such as [8%, 6%, 84%, 10%]."
        raise refusal("bad-value", "This box has no width or no height.", hint)
    return extent
