"""The outlines that `shape` names. Each fills a box; `radius` sizes its corners or teeth."""

from collections.abc import Callable, Sequence
from itertools import cycle
from math import hypot
from random import Random

from cardforge.layout.paths import ARC, polar, polygon, rectangle, rounded, scooped, symmetric, trace
from cardforge.layout.shapes import Box, Point

# Fixed, so that every printing chips an edge in the same places.
_CHIPS = (0.0, 0.76, 0.12, 0.06, 1.0, 0.0, 0.35, 0.03, 0.65, 0.18, 0.0, 0.88, 0.09)


def stretched(data: str, box: Box) -> str:
    """SVG path data on a grid of 100 by 100, drawn over a box. Raises if it is malformed."""
    from cardforge.layout.svg.geometry import svg_path

    axes = cycle(((box.x, box.width / 100), (box.y, box.height / 100)))

    def moved(figure: str) -> str:
        start, step = next(axes)
        return f"{start + float(figure) * step:.2f}"

    return " ".join(word if word.isalpha() else moved(word) for word in svg_path(data).split())


def _rectangle(box: Box, radius: float, _: int) -> str:
    return rounded(box, min(radius, box.width / 2, box.height / 2)) if radius else rectangle(box)


def _ellipse(box: Box, *_: float) -> str:
    (x, y), a, b = box.middle, box.width / 2, box.height / 2
    upper = (a * ARC, box.y), (a, y - b * ARC), (a, y)
    return symmetric(x, (0, box.y), upper, ((a, y + b * ARC), (a * ARC, box.bottom), (0, box.bottom)))


def _round_the_box(box: Box, reaches: tuple[float, ...], count: int) -> str:
    steps = len(reaches) * count
    spots = (polar(0.5, 0.5, reaches[i % len(reaches)] / 2, 360 * i / steps) for i in range(steps))
    return polygon(box.at(*spot) for spot in spots)


def _star(box: Box, radius: float, count: int) -> str:
    depth = 2 * radius / min(box[2:]) if radius and min(box[2:]) else 0.6
    return _round_the_box(box, (1, 1 - depth), max(count or 5, 2))


def _bevelled(box: Box, radius: float, _: int) -> str:
    r, (x, _y), half = min(radius or 6, box.width / 2, box.height / 2), box.middle, box.width / 2
    return symmetric(x, (half - r, box.y), (half, box.y + r), (half, box.bottom - r), (half - r, box.bottom))


def _arch(box: Box, radius: float, _: int) -> str:
    (x, _y), half = box.middle, box.width / 2
    r = min(radius or half, half, box.height)
    bend = (half - r * (1 - ARC), box.y), (half, box.y + r * (1 - ARC)), (half, box.y + r)
    return symmetric(x, (0, box.y), (half - r, box.y), bend, (half, box.bottom))


def _shield(box: Box, *_: float) -> str:
    (x, _y), w, top, h = box.middle, box.width / 2, box.y, box.height
    brow = (0.3 * w, top + 0.06 * h), (0.65 * w, top + 0.08 * h), (w, top + 0.05 * h)
    flank = (w, top + 0.86 * h), (0.45 * w, top + 0.9 * h), (0, top + h)
    return symmetric(x, (0, top), brow, (w, top + 0.55 * h), flank)


def _cross(box: Box, radius: float, _: int) -> str:
    r, (x, _y), half = min(radius or min(box[2:]) / 5, min(box[2:]) / 2), box.middle, box.width / 2
    upper = (half - r, box.y), (half - r, box.y + r), (half, box.y + r)
    return symmetric(x, *upper, (half, box.bottom - r), (half - r, box.bottom - r), (half - r, box.bottom))


def _quatrefoil(box: Box, *_: float) -> str:
    (x, _y), w, top, h = box.middle, box.width / 2, box.y, box.height
    crown = (0.26 * w, top), (0.45 * w, top + 0.08 * h), (0.5 * w, top + 0.19 * h)
    upper = (0.82 * w, top + 0.17 * h), (w, top + 0.32 * h), (w, top + 0.5 * h)
    lower = (w, top + 0.68 * h), (0.82 * w, top + 0.83 * h), (0.5 * w, top + 0.81 * h)
    foot = (0.45 * w, top + 0.92 * h), (0.26 * w, top + h), (0, top + h)
    return symmetric(x, (0, top), crown, upper, lower, foot)


def _arrow(box: Box, radius: float, _: int) -> str:
    """Its tail is notched, or it would be a house."""
    (x, _y), half, head = box.middle, box.width / 2, min(radius or box.height * 0.36, box.height)
    barb = (half, box.y + head), (half * 0.82, box.y + head)
    return symmetric(x, (0, box.y), *barb, (half * 0.82, box.bottom), (0, box.bottom - box.height / 10))


def _ribbon(box: Box, radius: float, _: int) -> str:
    """Its ends are notched or, with a radius below 0, pointed."""
    (x, y), half, notch = box.middle, box.width / 2, radius or 6
    end = half + min(0, notch)
    return symmetric(x, (end, box.y), (end - notch, y), (end, box.bottom))


def _barbed(box: Box, radius: float, _: int) -> str:
    (x, y), half, top, bottom, r = box.middle, box.width / 2, box.y, box.bottom, radius or 6
    upper = (half - 1.4 * r, top + r), (half - 0.8 * r, y - 0.3 * r), (half, y)
    lower = (half - 0.8 * r, y + 0.3 * r), (half - 1.4 * r, bottom - r), (half - r, bottom + r / 3)
    neck = half - 2.5 * r
    return symmetric(x, (neck, top), (half - r, top - r / 3), upper, lower, (neck, bottom))


def _bitten(corners: Sequence[Point], stride: float, bites: Callable[[], float]) -> str:
    """A clockwise polygon with bites out of its sides."""
    points = []
    for (x, y), (to_x, to_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        across, down = to_x - x, to_y - y
        length = hypot(across, down) or 1
        count = min(max(1, int(length / stride)), 200)
        for step in range(count):
            bite = bites() / length if step else 0
            points.append((x + across * step / count - down * bite, y + down * step / count + across * bite))
    return polygon(points)


def _chipped(box: Box, radius: float, _: int) -> str:
    chips = cycle(_CHIPS)
    return _bitten(box.corners, 8, lambda: next(chips) * (radius or 3))


def _torn(box: Box, radius: float, count: int) -> str:
    """`count` picks another tear."""
    chance, depth = Random(count), 0.5

    def bite() -> float:
        nonlocal depth
        depth = min(1, max(0, depth + (chance.random() - 0.5) * 0.75))
        return depth * (radius or 4)

    return _bitten(box.corners, 3.1, bite)


def _zigzag(box: Box, radius: float, count: int) -> str:
    """Its foot is toothed."""
    steps, depth = 2 * (count or 12), radius or 6
    teeth = [(box.right - box.width * i / steps, box.bottom - depth * (1 - i % 2)) for i in range(steps + 1)]
    return polygon([*box.corners[:2], *teeth])


def _wavy(box: Box, radius: float, count: int) -> str:
    """Its foot is scalloped."""
    stride, top = box.width / (count or 8), box.bottom - (radius or 6)
    low = top + (radius or 6) * 4 / 3
    starts = (box.right - stride * i for i in range(count or 8))
    scallops = (((x - stride * 0.1, low), (x - stride * 0.9, low), (x - stride, top)) for x in starts)
    return trace(*box.corners[:2], (box.right, top), *scallops)


def _shard(box: Box, *_: float) -> str:
    spots = [(14, 5), (38, 0), (47, 6), (58, 1), (88, 4), (97, 24), (93, 37), (100, 50), (96, 82), (80, 98)]
    spots += ((58, 95), (49, 100), (17, 96), (2, 78), (6, 58), (0, 46), (4, 20))
    return polygon(box.at(x / 100, y / 100) for x, y in spots)


def _niche(box: Box, *_: float) -> str:
    (x, _y), top, half = box.middle, box.y, box.width / 2
    notch = (half - 30, top + 20), (half - 22, top + 27), (half - 12, top + 27)
    steps = (half - 35, top), (half - 30, top + 5), (half - 30, top + 10), notch
    return symmetric(x, (0, top), *steps, (half - 5, top + 27), (half, top + 32), (half, box.bottom))


def _horned(box: Box, *_: float) -> str:
    (x, _y), top, half = box.middle, box.y, box.width / 2
    return symmetric(
        x,
        (0, top),
        ((6, top + 7), (half - 50, top + 9), (half - 31, top)),
        ((half - 35, top + 12), (half - 32, top + 20), (half - 26, top + 23)),
        ((half - 20, top + 31), (half - 8, top + 31), (half, top + 25)),
        ((half - 4, top + 32), (half - 4, top + 36), (half, top + 42)),
        (half, box.bottom),
    )


def _ruin(box: Box, *_: float) -> str:
    left, right, top, chips = box.x, box.right, box.y, cycle(_CHIPS)
    corners = [(left, top + 36), (left + 13, top + 25), (left + 24, top + 27), (left + 30, top + 14)]
    corners += [(left + 29, top + 7), (left + 38, top), (right - 40, top), (right - 29, top + 9)]
    corners += [(right - 31, top + 19), (right - 17, top + 25), (right - 11, top + 33), (right, top + 30)]
    return _bitten([*corners, (right, box.bottom), (left, box.bottom)], 9, lambda: next(chips) * 3.4)


OUTLINES: dict[str, Callable[[Box, float, int], str]] = {
    "rectangle": _rectangle,
    "ellipse": _ellipse,
    "polygon": lambda box, _, count: _round_the_box(box, (1,), max(count or 6, 3)),
    "star": _star,
    "bevelled": _bevelled,
    "scooped": lambda box, radius, _: scooped(box, min(radius or 5, min(box[2:]) / 2)),
    "arch": _arch,
    "shield": _shield,
    "cross": _cross,
    "quatrefoil": _quatrefoil,
    "arrow": _arrow,
    "ribbon": _ribbon,
    "barbed": _barbed,
    "chipped": _chipped,
    "torn": _torn,
    "zigzag": _zigzag,
    "wavy": _wavy,
    "shard": _shard,
    "niche": _niche,
    "horned": _horned,
    "ruin": _ruin,
}
