"""The outlines that tell the four types apart without colour: window, medal, ribbon and panel."""

from itertools import cycle

from cardforge.layout.cards.zones import Disc
from cardforge.layout.paths import Point, circle, polar, polygon, rounded, scooped, star, symmetric
from cardforge.layout.shapes import Box

TYPE_ICONS = {"starter": "hourglass", "upgrade": "chevrons", "condition": "blood", "villain": "skull"}
# Fixed, so that every printing chips a condition's edge in the same places.
_CHIPS = (0.0, 2.6, 0.4, 0.2, 3.4, 0.0, 1.2, 0.1, 2.2, 0.6, 0.0, 3.0, 0.3)


def window(kind: str, box: Box) -> str:
    """Open at both top corners, where the small number and the type's mark go."""
    (x, _), top, bottom, half = box.middle, box.y, box.bottom, box.width / 2
    if kind == "starter":
        rise = min(74, box.height - 10)
        foot = half if rise == 74 else half - 17
        shoulder = max(0, half - 82)
        arch = (shoulder + (foot - shoulder) * 0.53, top), (foot, top + rise * 0.47), (foot, top + rise)
        return symmetric(x, (0, top), (shoulder, top), arch, (half, top + rise), (half, bottom))
    if kind == "upgrade":
        notch = (half - 30, top + 20), (half - 22, top + 27), (half - 12, top + 27)
        steps = (half - 35, top), (half - 30, top + 5), (half - 30, top + 10), notch
        return symmetric(x, (0, top), *steps, (half - 5, top + 27), (half, top + 32), (half, bottom))
    if kind == "villain":
        return symmetric(
            x,
            (0, top),
            ((6, top + 7), (half - 50, top + 11), (half - 31, top)),
            ((half - 35, top + 12), (half - 32, top + 20), (half - 26, top + 23)),
            ((half - 20, top + 31), (half - 8, top + 31), (half, top + 25)),
            ((half - 4, top + 34), (half - 4, top + 42), (half, top + 48)),
            (half, bottom),
        )
    left, right = box.x, box.right
    corners = [(left, top + 36), (left + 13, top + 25), (left + 24, top + 27), (left + 30, top + 14)]
    corners += [(left + 29, top + 7), (left + 38, top), (right - 40, top), (right - 29, top + 9)]
    corners += [(right - 31, top + 19), (right - 17, top + 25), (right - 11, top + 33), (right, top + 30)]
    return _chipped([*corners, (right, bottom), (left, bottom)])


def _chipped(corners: list[Point], stride: float = 9) -> str:
    """A clockwise polygon with bites out of its sides."""
    points, chips = [], cycle(_CHIPS)
    for (x, y), (to_x, to_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        across, down = to_x - x, to_y - y
        length = (across**2 + down**2) ** 0.5
        count = max(1, int(length / stride))
        for step in range(count):
            bite = next(chips) / length if step else 0
            points.append((x + across * step / count - down * bite, y + down * step / count + across * bite))
    return polygon(points)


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


def ribbon(kind: str, box: Box) -> str:
    (x, y), half, top, bottom = box.middle, box.width / 2 + 2, box.y, box.bottom
    if kind == "starter":
        return rounded(box.inset(-2, 0), min(box.height / 2, 10))
    if kind == "upgrade":
        return symmetric(x, (0, top), (half + 1, top), (half - 5, y), (half + 1, bottom), (0, bottom))
    if kind == "villain":
        upper = (half - 7, top + 5), (half - 3, y - 2), (half + 1.5, y)
        lower = (half - 3, y + 2), (half - 7, bottom - 5), (half - 5, bottom + 2)
        return symmetric(
            x, (0, top), (half - 14, top), (half - 5, top - 2), upper, lower, (half - 14, bottom)
        )
    left, right = x - half, x + half
    tears = [(right - 1, top - 1), (right - 5, y - 4), (right + 1, y), (right - 4, y + 3), (right, bottom)]
    return polygon(
        [*tears, (left + 2, bottom + 1), (left + 5, y + 4), (left - 1, y + 1), (left + 4, y - 3), (left, top)]
    )


def panel(kind: str, box: Box) -> str:
    (x, _), half, bottom = box.middle, box.width / 2, box.bottom
    if kind == "starter":
        return rounded(box, min(7, box.height / 2))
    if kind == "upgrade":
        return scooped(box, 5)
    if kind == "villain":
        barb = (half - 3, bottom - 8), (half - 4, bottom - 4), (half, bottom)
        return symmetric(
            x, (0, box.y), (half, box.y), (half, bottom - 11), barb, (half - 10, bottom - 2), (0, bottom - 2)
        )
    return _chipped([(box.x, box.y), (box.right, box.y), (box.right, bottom), (box.x, bottom)], 8)
