"""What fills each type's window behind its emblem, and the ornament that flanks its medal."""

from cardforge.layout.cards.inks import Inks
from cardforge.layout.cards.zones import Disc, Zones
from cardforge.layout.colors import BLACK, WHITE, mix
from cardforge.layout.paths import Point, circle, leaf, line, polar, polygon, rays, rectangle, star, trace
from cardforge.layout.shapes import Box, Outline, Shape

_GLOW_STEPS = 18


def glow(x: float, y: float, near: float, far: float, light: str, dark: str) -> list[Shape]:
    """Rings too close in colour to count. (A true gradient cannot be stored in a form.)"""
    shares = [step / _GLOW_STEPS for step in range(_GLOW_STEPS + 1)]
    return [Outline(circle(x, y, far + (near - far) * share), mix(dark, light, share)) for share in shares]


def backdrop(kind: str, zones: Zones, inks: Inks) -> list[Shape]:
    window, field = zones.window, inks.field
    x, y, radius = zones.halo
    far = max(window.width, window.height)
    dark = mix(field, BLACK, 0.3 if kind == "starter" else 0.55)
    shapes: list[Shape] = [Outline(rectangle(zones.stock.box), dark)]
    shapes += glow(x, y, radius, far * 0.68, mix(field, WHITE, 0.2 if kind == "starter" else 0.06), dark)
    if kind == "starter":
        return [*shapes, *_night(zones, inks)]
    if kind == "upgrade":
        fine = rays(x, y, 2 * far, 24, 0.035, 7.5)
        return [
            *shapes,
            Outline(rays(x, y, 2 * far, 24, 0.3), mix(field, WHITE, 0.1)),
            Outline(fine, inks.trim),
        ]
    if kind == "condition":
        return [*shapes, Outline(_cracks(zones.halo, far), mix(field, BLACK, 0.72))]
    spikes = star(x, y, (far * 0.72, radius, far * 0.48, radius), 12)
    return [*shapes, Outline(spikes, mix(field, BLACK, 0.68)), *_flames(window, field)]


def _night(zones: Zones, inks: Inks) -> list[Shape]:
    x, y, radius = zones.halo
    sky = [(-52, 9, 2.2), (-78, 19, 1.4), (-104, 10, 1.7), (-121, 24, 2.6), (57, 11, 1.5), (83, 17, 2.6)]
    sky += ((106, 9, 1.3), (124, 22, 1.8))
    stars = " ".join(
        star(*polar(x, y, radius + out, angle), (size, size * 0.3), 4) for angle, out, size in sky
    )
    hills = [Outline(path, mix(inks.field, BLACK, 0.3 + 0.14 * i)) for i, path in enumerate(_hills(zones))]
    return [Outline(stars, inks.trim), *hills]


def _hills(zones: Zones) -> list[str]:
    box, rise = zones.window, min(zones.window.height * 0.3, 50)
    ridges = ((0.75, 1.25, 0.45, 1.0), (0.62, 0.2, 0.95, 0.5), (0.22, 0.6, 0.0, 0.34))
    paths = []
    for heights in ridges:
        start, *curve = [(box.x + box.width * i / 3, box.bottom - rise * h) for i, h in enumerate(heights)]
        below = box.bottom + 30
        paths.append(trace(start, (curve[0], curve[1], curve[2]), (box.right, below), (box.x, below)))
    return paths


def _cracks(halo: Disc, far: float) -> str:
    cracks = []
    for index, angle in enumerate((14, 49, 77, 108, 139, 171, 203, 228, 256, 287, 309, 341)):
        bends = [(0.1, 0), (0.27, 5), (0.34, -3), (0.43, 4), (0.52, -2), (0.63, 3), (0.9, -2)]
        turn = 1 if index % 2 else -1.4
        sides = [
            [
                polar(halo.x, halo.y, far * out, angle + bend * turn + side * (0.75 - out) * 3.2)
                for out, bend in bends
            ]
            for side in (-1, 1)
        ]
        fork = sides[0][2 + index % 2]
        cracks += [polygon([*sides[0], *sides[1][::-1]]), leaf(fork, far * 0.2, angle + 42 * turn, 0.035)]
    return " ".join(cracks)


def _flames(window: Box, field: str) -> list[Shape]:
    shapes: list[Shape] = []
    rise = min(window.height * 0.36, 52)
    for color, height, shift in ((mix(field, "#ff5a1f", 0.25), 1, 0), (mix(field, BLACK, 0.8), 0.55, 7)):
        tongues = []
        for index in range(int(window.width / 14) + 2):
            x, base = window.x + 14 * index - shift, window.bottom + 12
            tip = base - 12 - rise * height * (0.55, 1, 0.7, 0.88, 0.5)[index % 5]
            mid = (base + tip) / 2
            up = (x - 15, mid), (x + 5, mid), (x - 1, tip)
            tongues.append(trace((x - 10, base), up, ((x + 13, mid - 4), (x + 9, mid), (x + 11, base))))
        shapes.append(Outline(" ".join(tongues), color))
    return shapes


def halo(kind: str, disc: Disc, fill: str, trim: str) -> list[Shape]:
    x, y, r = disc
    if kind == "starter":
        return [Outline(circle(x, y, r - 2), fill, trim, 0.5)]
    if kind == "upgrade":
        beads = Outline(circle(x, y, r - 3), None, trim, 0.35)
        return [
            Outline(star(x, y, (r + 3.5, r - 1), 24), trim),
            Outline(circle(x, y, r), fill, trim, 1),
            beads,
        ]
    if kind == "condition":
        return [Outline(star(x, y, (r + 1, r - 1.5, r + 3, r - 2, r), 7, 8), fill, trim, 0.7)]
    return [
        Outline(star(x, y, (r + 6, r - 1, r + 2, r - 1), 12), fill, trim, 0.5),
        Outline(circle(x, y, r - 2.5), None, trim, 0.9),
    ]


def ornament(kind: str, zones: Zones, fill: str, trim: str) -> list[Shape]:
    """Reeds, laurels, thorns or wings, on both sides of the medal."""
    draw = {"starter": _reeds, "upgrade": _laurel, "condition": _thorns, "villain": _wing}[kind]
    return [shape for side in (-1, 1) for shape in draw(zones.medal, side, fill, trim)]


def _reeds(medal: Disc, side: int, _fill: str, trim: str) -> list[Shape]:
    def at(out: float, up: float) -> Point:
        return medal.x + side * (medal.radius + out), medal.y + medal.radius + 3 - up

    stalks, heads = [], []
    for root, lean, height in ((7, 7, 34), (11, 15, 25), (15, 19, 13)):
        tip = at(root + lean, height)
        stalks.append(
            trace(
                at(root, 0), (at(root, height * 0.5), at(root + lean * 0.4, height * 0.8), tip), closed=False
            )
        )
        heads.append(leaf(tip, 9, side * (18 + 1.9 * lean), 0.24))
    return [Outline(" ".join(stalks), None, trim, 0.6), Outline(" ".join(heads), trim)]


def _laurel(medal: Disc, side: int, fill: str, trim: str) -> list[Shape]:
    x, y, r = medal
    stem = [polar(x + side * 9, y - 7, r + 5, side * angle) for angle in range(162, 70, -13)]
    shapes: list[Shape] = [Outline(line(*stem), None, trim, 0.8)]
    for index, base in reversed(list(enumerate(stem))):
        heading, size = 162 - 13 * index - 90, 15 - index * 0.55
        turns = (0,) if base == stem[-1] else (-30, 36)
        shapes += [
            Outline(leaf(base, size, side * (heading + turn), 0.27), trim, fill, 0.4) for turn in turns
        ]
    return shapes


def _thorns(medal: Disc, side: int, fill: str, trim: str) -> list[Shape]:
    x, y, r = medal
    bends = ((-6, 12), (8, 19), (19, 8), (30, 13), (37, -2), (34, -16), (41, -27))
    spine = [(x + side * (r + out), y + down) for out, down in bends]
    upper = [(px - side * 0.5, py - 2.4 + 0.38 * i) for i, (px, py) in enumerate(spine)]
    lower = [(px + side * (2.4 - 0.38 * i), py + 2.2 - 0.36 * i) for i, (px, py) in enumerate(spine)]
    barbs = [
        polygon(
            [
                polar(*at, 2, side * angle - 90),
                polar(*at, 9.5 - i * 0.6, side * angle),
                polar(*at, 2, side * angle + 90),
            ]
        )
        for i, (at, angle) in enumerate(zip(spine[1:], (150, 5, 135, 80, -50), strict=False))
    ]
    pieces = [*barbs, polygon([*upper, *lower[::-1]])]
    return [Outline(" ".join(pieces), None, fill, 1.4), *(Outline(piece, trim) for piece in pieces)]


def _wing(medal: Disc, side: int, fill: str, trim: str) -> list[Shape]:
    def at(out: float, down: float) -> Point:
        return medal.x + side * (medal.radius + out), medal.y + down

    wrist, tips = at(17, -24), (at(48, -12), at(38, 10), at(19, 20))
    web = trace(
        at(-8, -2),
        (at(4, -4), at(12, -12), wrist),
        at(15, -30),
        (at(28, -27), at(41, -22), tips[0]),
        (at(39, -11), at(35, -1), tips[1]),
        (at(30, 4), at(21, 9), tips[2]),
        (at(14, 11), at(3, 12), at(-8, 18)),
    )
    return [
        Outline(web, fill, trim, 0.7),
        Outline(" ".join(line(wrist, tip) for tip in tips), None, trim, 0.5),
    ]
