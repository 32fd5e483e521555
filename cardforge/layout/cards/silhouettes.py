"""The small outlines that tell the types apart, without colour, in lists of cards."""

from typing import NamedTuple

from cardforge.layout.paths import circle, polar, polygon, star, symmetric
from cardforge.layout.shapes import Box


class Disc(NamedTuple):
    x: float
    y: float
    radius: float

    def box(self, across: float, down: float) -> Box:
        """A box about the centre, its half sides given as shares of the radius."""
        return Box(self.x, self.y, 0, 0).inset(-across * self.radius, -down * self.radius)


def medal(kind: str, disc: Disc, inset: float = 0) -> str:
    x, y, r = disc.x, disc.y, disc.radius - inset
    if kind == "starter":
        return circle(x, y, r)
    if kind == "upgrade":
        brow = (0.25 * r, y - 0.88 * r), (0.6 * r, y - 0.82 * r), (0.95 * r, y - 0.86 * r)
        flank = (0.95 * r, y + 0.62 * r), (0.5 * r, y + 0.88 * r), (0, y + 1.08 * r)
        return symmetric(x, (0, y - 1.03 * r), brow, (0.95 * r, y + 0.1 * r), flank)
    if kind == "villain":
        return star(x, y, (1.14 * r, 0.9 * r, 1.0 * r, 0.9 * r), 8)
    shards = [(4, 1.02), (38, 0.96), (52, 1.1), (96, 1.0), (104, 0.92), (128, 1.08), (172, 0.97), (184, 1.06)]
    shards += ((232, 1.05), (262, 0.93), (272, 1.04), (312, 1.08), (338, 0.94))
    return polygon(polar(x, y, r * reach, angle) for angle, reach in shards)
