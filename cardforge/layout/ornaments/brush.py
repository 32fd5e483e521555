"""What an ornament is drawn with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from cardforge.layout.shapes import Box, Shape
from cardforge.layout.text.pieces import Family
from cardforge.layout.themes.measures import Stock


@dataclass(frozen=True, slots=True)
class Brush:
    """An element's settings. What it leaves out is empty or 0. `value` is the card's number."""

    box: Box
    stock: Stock
    color: str
    accent: str
    outline: str
    weight: float
    radius: float
    count: int
    value: int = 0
    role: str = ""
    words: str = ""
    font: Family = field(default_factory=Family)

    def chance(self) -> Callable[[], float]:
        """The same numbers at every printing. Another `count` gives others."""
        return Random(self.count).random


Ornament = Callable[[Brush], list[Shape]]
