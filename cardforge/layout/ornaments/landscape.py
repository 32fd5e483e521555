"""Layers of a scene. Each stands on the foot of its box, and another `count` gives another skyline."""

from itertools import pairwise

from cardforge.layout.ornaments.brush import Brush
from cardforge.layout.paths import circle, line, polygon, rounded, star, trace
from cardforge.layout.shapes import Box, Outline, Point, Shape

# The right side of a pine from its tip down, as shares of its height.
_TIERS = ((0.09, 0.28), (0.04, 0.27), (0.16, 0.55), (0.08, 0.53), (0.24, 0.86), (0.03, 0.83), (0.03, 1))


def stars(brush: Brush) -> list[Shape]:
    chance, paths = brush.chance(), []
    for _ in range(brush.count or 20):
        spot, size = brush.box.at(chance(), chance()), (brush.radius or 2.6) * chance() ** 2
        paths.append(star(*spot, (size, size * 0.28), 4) if size > 1.1 else circle(*spot, 0.3 + size / 3))
    return [Outline(" ".join(paths), brush.color)]


def rain(brush: Brush) -> list[Shape]:
    chance, drops = brush.chance(), []
    for _ in range(brush.count or 80):
        (x, y), length = brush.box.at(1.1 * chance(), 1.1 * chance() - 0.1), 7 + 16 * chance()
        drops.append(line((x, y), (x - 0.3 * length, y + length)))
    return [Outline(" ".join(drops), None, brush.color, brush.weight or 0.5)]


def clouds(brush: Brush) -> list[Shape]:
    chance, box, count, paths = brush.chance(), brush.box, brush.count or 4, []
    tall = min(brush.radius or 5, box.height / 2, box.width / 8)
    for index in range(count):
        width = box.width * (0.25 + 0.2 * chance())
        x = box.x + (box.width - width) * ((index * 0.62 + 0.15 * chance()) % 1)
        y = box.y + (box.height - 2 * tall) * index / max(1, count - 1)
        upper = Box(x + width * (0.1 + 0.3 * chance()), y, width / 2, tall * 1.2)
        paths += [rounded(upper, tall * 0.6), rounded(Box(x, y + tall * 0.9, width, tall), tall / 2)]
    return [Outline(" ".join(paths), brush.color)]


def hills(brush: Brush) -> list[Shape]:
    """`radius` is how far the valleys dip."""
    chance, count, box = brush.chance(), brush.count or 3, brush.box
    dip = brush.radius or box.height / 2
    depths = [dip * ((i + count) % 2 * 0.65 + 0.35 * chance()) for i in range(count + 1)]
    tops = [(box.at((i - 0.3) / (count - 0.6), 0)[0], box.y + depth) for i, depth in enumerate(depths)]
    curves = ((((a[0] + b[0]) / 2, a[1]), ((a[0] + b[0]) / 2, b[1]), b) for a, b in pairwise(tops))
    return [Outline(trace(tops[0], *curves, *box.corners[2:]), brush.color)]


def peaks(brush: Brush) -> list[Shape]:
    """`accent` lights one side of each."""
    chance, count, box = brush.chance(), brush.count or 4, brush.box
    rise = brush.radius or box.height
    tops = [
        (box.at((i + 0.2 + 0.6 * chance()) / count, 0)[0], box.y + rise * 0.5 * chance())
        for i in range(count)
    ]
    shapes: list[Shape] = []
    for x, y in sorted(tops, key=lambda top: top[1]):
        tall = box.bottom - y

        def at(across: float, down: float, x: float = x, y: float = y, tall: float = tall) -> Point:
            return x + across * tall, y + down * tall

        left = [at(-0.9, 1), at(-0.42, 0.44), at(-0.33, 0.41), at(-0.13, 0.13), at(0, 0)]
        right = [at(0.17, 0.22), at(0.25, 0.24), at(0.5, 0.58), at(0.92, 1)]
        shapes.append(Outline(polygon([*left, *right]), brush.color))
        if brush.accent:
            ridge = [at(-0.04, 0.17), at(0.03, 0.26), at(-0.1, 0.44), at(-0.04, 0.56), at(-0.3, 1)]
            shapes.append(Outline(polygon([*left, *ridge]), brush.accent))
    return shapes


def pines(brush: Brush) -> list[Shape]:
    chance, count, box, trees = brush.chance(), brush.count or 12, brush.box, []
    for index in range(count):
        tall = box.height * (0.5 + 0.5 * chance())
        x = min(max(box.at((index + chance()) / count, 0)[0], box.x + tall / 4), box.right - tall / 4)
        right = [(x + out * tall, box.bottom - tall * (1 - down)) for out, down in _TIERS]
        trees.append(polygon([(x, box.bottom - tall), *right, *((2 * x - px, py) for px, py in right[::-1])]))
    return [Outline(" ".join(trees), brush.color)]


def grass(brush: Brush) -> list[Shape]:
    """`accent` puts flowers in it."""
    chance, count, box = brush.chance(), brush.count or 60, brush.box
    blades, flowers = [], []
    for index in range(count):
        x, tall = box.at((index + chance()) / count, 0)[0], (box.height - 2) * (0.3 + 0.7 * chance() ** 2)
        tip, bend = (x + (chance() - 0.5) * tall * 0.8, box.bottom - tall), box.bottom - tall * 0.6
        up, down = ((x - 0.8, bend), tip, tip), (tip, (x + 0.6, bend), (x + 1, box.bottom))
        blades.append(trace((x - 1, box.bottom), up, down))
        if tall > box.height * 0.55:
            flowers.append(circle(*tip, 1.2))
    shapes: list[Shape] = [Outline(" ".join(blades), brush.color)]
    return [*shapes, Outline(" ".join(flowers), brush.accent)] if brush.accent and flowers else shapes


def flames(brush: Brush) -> list[Shape]:
    chance, count, box = brush.chance(), brush.count or 12, brush.box
    step, tongues = box.width / count, []
    for index in range(count + 1):
        x, base, tip = box.x + step * index, box.bottom, box.y + box.height * 0.5 * chance()
        mid = (base + tip) / 2
        up = (x - step * 1.07, mid), (x + step * 0.36, mid), (x - step * 0.07, tip)
        down = (x + step * 0.93, mid - 4), (x + step * 0.64, mid), (x + step * 0.8, base)
        tongues.append(trace((x - step * 0.7, base), up, down))
    return [Outline(" ".join(tongues), brush.color)]
