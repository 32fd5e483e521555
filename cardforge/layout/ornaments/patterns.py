"""Patterns that fill a box. `count` is how many times one repeats across it."""

from math import ceil, hypot

from cardforge.layout.colors import mix
from cardforge.layout.ornaments.brush import Brush
from cardforge.layout.paths import circle, leaf, line, polar, polygon, rays, rectangle, trace
from cardforge.layout.shapes import Box, Outline, Shape

_MOST_CELLS = 4000


def rings_of_light(
    x: float, y: float, near: float, far: float, light: str, dark: str, steps: int = 18
) -> list[Shape]:
    """Rings too close in colour to count. (A true gradient cannot be stored in a form.)"""
    shares = [step / steps for step in range(steps + 1)]
    return [Outline(circle(x, y, far + (near - far) * share), mix(dark, light, share)) for share in shares]


def glow(brush: Brush) -> list[Shape]:
    box, dark = brush.box, brush.accent or brush.color
    light = rings_of_light(
        *box.middle, brush.radius or 10, min(box[2:]) / 2, brush.color, dark, brush.count or 24
    )
    return [Outline(rectangle(box), dark), *light]


def fade(brush: Brush) -> list[Shape]:
    """Each band runs on under the next, so that no seam shows."""
    box, count = brush.box, max(2, brush.count or 36)
    step = box.height / count
    return [
        Outline(
            rectangle(Box(box.x, box.y + step * i, box.width, min(step + 2, step * (count - i)))),
            mix(brush.color, brush.accent or brush.color, i / (count - 1)),
        )
        for i in range(count)
    ]


def _reach(box: Box) -> float:
    return hypot(box.width, box.height) / 2


def sunrays(brush: Brush) -> list[Shape]:
    (x, y), reach, count = brush.box.middle, 2 * _reach(brush.box), max(3, brush.count or 24)
    shapes: list[Shape] = [Outline(rays(x, y, reach, count, 0.42), brush.color)]
    if brush.accent:
        shapes.append(Outline(rays(x, y, reach, count, 0.035, 180 / count), brush.accent))
    return shapes


def _stroked(paths: list[str], brush: Brush, weight: float = 0.5) -> list[Shape]:
    return [Outline(" ".join(paths), None, brush.color, brush.weight or weight)] if paths else []


def rings(brush: Brush) -> list[Shape]:
    count, near = brush.count or 10, brush.radius
    radii = (near + (_reach(brush.box) - near) * i / count for i in range(not near, count + 1))
    return _stroked([circle(*brush.box.middle, radius) for radius in radii], brush)


def _cells(brush: Brush, count: int, rise: float = 1) -> tuple[float, list[tuple[float, float, int]]]:
    """The width of a cell, and each one's middle and row. Every other row is shifted by half."""
    box, count = brush.box, brush.count or count
    step = max(box.width / count, (box.width * box.height / rise / _MOST_CELLS) ** 0.5)
    rows = range(min(ceil(box.height / step / rise) + 2, _MOST_CELLS))
    across = range(ceil(box.width / step) + 1)
    return step, [(box.x + step * (i + r % 2 / 2), box.y + step * rise * r, r) for r in rows for i in across]


def grid(brush: Brush) -> list[Shape]:
    box = brush.box
    step = box.width / (brush.count or 12)
    upright = [box.x + step * i for i in range((brush.count or 12) + 1)]
    level = [box.y + step * i for i in range(min(int(box.height / step) + 1, 400))]
    paths = [line((x, box.y), (x, box.bottom)) for x in upright]
    return _stroked(paths + [line((box.x, y), (box.right, y)) for y in level], brush)


def lattice(brush: Brush) -> list[Shape]:
    step, cells = _cells(brush, 8, 0.7)
    diamonds = [
        polygon([(x, y - step * 0.7), (x + step / 2, y), (x, y + step * 0.7), (x - step / 2, y)])
        for x, y, row in cells
        if row % 2
    ]
    shapes: list[Shape] = [Outline(" ".join(diamonds), brush.color)]
    if brush.accent:
        shapes.append(
            Outline(" ".join(circle(x, y, 0.9) for x, y, row in cells if not row % 2), brush.accent)
        )
    return shapes


def stripes(brush: Brush) -> list[Shape]:
    box = brush.box
    step = max(box.width / (brush.count or 10), box.height / 200)
    width, lean = brush.weight or step / 2, box.height
    starts = (box.x + step * i for i in range(-ceil(lean / step) - 1, ceil(box.width / step) + 1))
    bands = (
        polygon([(x, box.bottom), (x + lean, box.y), (x + lean + width, box.y), (x + width, box.bottom)])
        for x in starts
    )
    return [Outline(" ".join(bands), brush.color)]


def chevrons(brush: Brush) -> list[Shape]:
    """`count` is how many there are down the box."""
    box, count, (x, _) = brush.box, brush.count or 6, brush.box.middle
    drop = brush.radius or box.width * 0.36
    step = (box.height + drop) / count
    depth = brush.weight or step / 2
    bands = []
    for y in (box.y - drop + step * i for i in range(count + 1)):
        upper = [(box.x, y + drop), (x, y), (box.right, y + drop)]
        bands.append(polygon([*upper, *((px, py + depth) for px, py in upper[::-1])]))
    return [Outline(" ".join(bands), brush.color)]


def scales(brush: Brush) -> list[Shape]:
    step, cells = _cells(brush, 9, 0.5)
    r = step / 2
    arcs = [
        trace((x - r, y), ((x - r, y - r * 4 / 3), (x + r, y - r * 4 / 3), (x + r, y)), closed=False)
        for x, y, _ in cells
    ]
    return _stroked(arcs, brush, 1.2)


def halftone(brush: Brush) -> list[Shape]:
    """Dots that grow towards the foot."""
    step, cells = _cells(brush, 20, 0.5)
    dots = (
        polygon([(x, y - r), (x + r, y), (x, y + r), (x - r, y)])
        for x, y, _ in cells
        if (r := step * 0.5 * (y - brush.box.y) / brush.box.height) > 0.25
    )
    return [Outline(" ".join(dots) or rectangle(Box(0, 0, 0, 0)), brush.color)]


def speckle(brush: Brush) -> list[Shape]:
    chance, specks = brush.chance(), []
    for _ in range(brush.count or 120):
        spot, size = brush.box.at(chance(), chance()), (brush.radius or 1.2) * (0.25 + chance() ** 3)
        specks.append(polygon(polar(*spot, size * (0.5 + chance()), 72 * i) for i in range(5)))
    return [Outline(" ".join(specks), brush.color)]


def glitch(brush: Brush) -> list[Shape]:
    chance, box = brush.chance(), brush.box
    shapes: list[Shape] = []
    for index in range(brush.count or 24):
        width, height = box.width * (0.08 + 0.5 * chance() ** 2), 0.6 + (brush.weight or 6) * chance() ** 3
        x, y = brush.box.at(1.1 * chance() - 0.2, chance())
        shapes.append(
            Outline(rectangle(Box(x, y, width, height)), (index % 3 == 0 and brush.accent) or brush.color)
        )
    return shapes


def cracks(brush: Brush) -> list[Shape]:
    (x, y), far, chance, count = brush.box.middle, _reach(brush.box) * 1.2, brush.chance(), brush.count or 12
    paths = []
    for index in range(count):
        angle, turn = 360 * (index + 0.6 * chance()) / count, 1 if index % 2 else -1.4
        bends = [(0.1, 0), (0.25, 5), (0.32, -3), (0.41, 4), (0.5, -2), (0.61, 3), (0.9, -2)]
        left, right = (
            [polar(x, y, far * out, angle + bend * turn + side * (0.9 - out) * 2.4) for out, bend in bends]
            for side in (-1, 1)
        )
        paths += [
            polygon([*left, *right[::-1]]),
            leaf(left[2 + index % 2], far * 0.2, angle + 42 * turn, 0.03),
        ]
    return [Outline(" ".join(paths), brush.color)]


def engraving(brush: Brush) -> list[Shape]:
    """A woodcut's gouges, running out from the middle."""
    (x, y), far, chance, count = brush.box.middle, _reach(brush.box), brush.chance(), brush.count or 90
    cuts = []
    for index in range(count):
        angle, out = 360 * (index + 0.5 * chance()) / count, brush.radius + far * 0.16 * chance()
        while out < far:
            length = far * (0.2 + 0.35 * chance())
            half = (brush.weight or 1.6) * (0.3 + out / far) * (0.4 + 0.6 * chance())
            swell = polar(x, y, out + length * 0.7, angle)
            sides = polar(*swell, half, angle + 90), polar(*swell, half, angle - 90)
            cuts.append(
                polygon([polar(x, y, out, angle), sides[0], polar(x, y, out + length, angle), sides[1]])
            )
            out += length + 2
    return [Outline(" ".join(cuts) or rectangle(Box(0, 0, 0, 0)), brush.color)]
