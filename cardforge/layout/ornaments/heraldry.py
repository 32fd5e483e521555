"""What flanks and rings a number. Sprays and wings grow to the right: `repeat` makes the pair."""

from collections.abc import Sequence

from cardforge.layout.ornaments.brush import Brush
from cardforge.layout.paths import circle, leaf, line, polar, polygon, rectangle, rounded, trace
from cardforge.layout.shapes import Box, Group, Outline, Point, Shape


def _fitted(shapes: Sequence[Shape], width: float, height: float, box: Box) -> list[Shape]:
    """Shapes of that size, as large as fits, in the box's bottom left corner."""
    scale = min(box.width / width, box.height / height)
    return [Group(shapes, box.x, box.bottom - height * scale, scale)]


def laurel(brush: Brush) -> list[Shape]:
    stem = [polar(-14, 28, 40, angle) for angle in range(162, 70, -13)]
    shapes: list[Shape] = [Outline(line(*stem), None, brush.color, 0.8)]
    for index, base in reversed(list(enumerate(stem))):
        heading, size = 72 - 13 * index, 15 - index * 0.55
        for turn in (0,) if base == stem[-1] else (-30, 36):
            shapes.append(
                Outline(leaf(base, size, heading + turn, 0.27), brush.color, brush.outline or None, 0.5)
            )
    return _fitted(shapes, 36, 68, brush.box)


def reeds(brush: Brush) -> list[Shape]:
    stalks, heads = [], []
    for root, lean, height in ((3, 6, 44), (7, 14, 32), (11, 17, 16)):
        tip = root + lean, 54 - height
        bends = (root, 54 - height * 0.5), (root + lean * 0.4, 54 - height * 0.8)
        stalks.append(trace((root, 54), (*bends, tip), closed=False))
        heads.append(leaf(tip, 10, 18 + 1.9 * lean, 0.24))
    shapes = [Outline(" ".join(stalks), None, brush.color, 0.8), Outline(" ".join(heads), brush.color)]
    return _fitted(shapes, 36, 54, brush.box)


def thorns(brush: Brush) -> list[Shape]:
    spine: list[Point] = [(-4, 52), (9, 56), (17, 44), (26, 46), (31, 31), (26, 18), (33, 4)]
    upper = [(x - 0.5, y - 3 + 0.48 * i) for i, (x, y) in enumerate(spine)]
    lower = [(x + 3 - 0.48 * i, y + 2.8 - 0.45 * i) for i, (x, y) in enumerate(spine)]
    barbs = [
        polygon([polar(*at, 2.2, angle - 90), polar(*at, 10.5 - i * 0.6, angle), polar(*at, 2.2, angle + 90)])
        for i, (at, angle) in enumerate(zip(spine[1:], (150, -15, 135, 70, -60), strict=False))
    ]
    pieces = [*barbs, polygon([*upper, *lower[::-1]])]
    rim = [Outline(" ".join(pieces), None, brush.outline, 1.4)] if brush.outline else []
    return _fitted([*rim, *(Outline(piece, brush.color) for piece in pieces)], 40, 62, brush.box)


def bat_wing(brush: Brush) -> list[Shape]:
    wrist, tips = (19, 7), ((50, 19), (42, 43), (23, 54))
    arm = (0, 29), ((7, 27), (14, 19), wrist), (17, 0), ((30, 4), (43, 9), tips[0])
    web = ((41, 20), (38, 31), tips[1]), ((33, 36), (24, 42), tips[2]), ((17, 44), (8, 44), (0, 50))
    shapes: list[Shape] = [Outline(trace(*arm, *web), brush.color, brush.outline or None, 0.8)]
    if brush.outline:
        shapes.append(Outline(" ".join(line(wrist, tip) for tip in tips), None, brush.outline, 0.5))
    return _fitted(shapes, 50, 54, brush.box)


def wing(brush: Brush) -> list[Shape]:
    shapes: list[Shape] = []
    for share, color in ((1, brush.color), (0.58, brush.accent or brush.color)):
        for index in reversed(range(7)):
            feather = leaf((-4, 32), (66 - 5.6 * index) * share, 62 + 11 * index, 0.13 + 0.012 * index)
            shapes.append(Outline(feather, color, brush.outline or None, 0.6))
    return _fitted(shapes, 56, 54, brush.box)


def chain(brush: Brush) -> list[Shape]:
    """A ring of links."""
    count, radius = 2 * max(3, brush.count or 9), min(brush.box[2:]) / 2
    long, thick = 4.3 * radius / count, brush.weight or radius / 16
    loop, bar = (rounded(Box(-long, -half, 2 * long, 2 * half), half) for half in (long * 0.56, thick * 0.6))
    rim = [Outline(loop, None, brush.outline, thick + 1.6)] if brush.outline else []
    links = (
        [*rim, Outline(loop, None, brush.color, thick)],
        [Outline(bar, brush.color, brush.outline or None, 0.8)],
    )
    order = sorted(range(count), key=lambda i: i % 2)
    return [
        Group(links[i % 2], *polar(*brush.box.middle, radius, 360 * i / count), turn=360 * i / count)
        for i in order
    ]


def stitches(brush: Brush) -> list[Shape]:
    """A seam along the box's middle or, with a `radius`, stitches that long round its rim."""
    chance, count, box, marks = brush.chance(), brush.count or 14, brush.box, []
    for index in range(count):
        share, lean = (index + 0.5) / count, 36 * chance() - 18
        if brush.radius:
            spot, angle, reach = box.at(*polar(0.5, 0.5, 0.5, 360 * share)), 360 * share, brush.radius / 2
        else:
            spot, angle, reach = box.at(share, 0.5), 0, box.height * (0.35 + 0.15 * chance())
        for turn in (-32, 32) if index % 3 == 1 else (0,):
            marks.append(
                line(polar(*spot, reach, angle + lean + turn), polar(*spot, -reach, angle + lean + turn))
            )
    return [Outline(" ".join(marks), None, brush.color, brush.weight or 1.2, round=True)]


def _lozenge(box: Box, reach: float) -> str:
    x, y = box.middle
    return polygon([(box.x, y), (x, y - reach), (box.right, y), (x, y + reach)])


def gauge(brush: Brush) -> list[Shape]:
    """Twenty steps, lit up to the card's number: along a long box, or round one that is nearly square.

    With a `radius`, those along a level box are lozenges, that far from middle to tip.
    """
    box, count = brush.box, brush.count or 20
    lit, gap = min(max(brush.value, 0), count), min(brush.weight or 1.6, max(box[2:]) / count * 0.8)
    if box.height > 2 * box.width:
        step = (box.height + gap) / count
        marks = [
            rectangle(Box(box.x, box.bottom - step * (i + 1) + gap, box.width, step - gap))
            for i in range(count)
        ]
    elif box.width > 2 * box.height:
        step = (box.width + gap) / count
        cells = (Box(box.x + step * i, box.y, step - gap, box.height) for i in range(count))
        marks = [_lozenge(cell, brush.radius) if brush.radius else rectangle(cell) for cell in cells]
    else:
        spots = (box.at(*polar(0.5, 0.5, 0.5, 360 * (i + 0.5) / count)) for i in range(count))
        marks = [
            circle(*spot, (brush.radius or 1.8) * (1 if i < lit else 0.6)) for i, spot in enumerate(spots)
        ]
    groups = (marks[:lit], brush.color), (marks[lit:], brush.accent)
    return [Outline(" ".join(group), color) for group, color in groups if group and color]
