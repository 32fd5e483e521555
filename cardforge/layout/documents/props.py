"""Things for the table: drawn dice, tracks to lay them on, and tokens to cut out."""

from collections.abc import Sequence
from itertools import product

from cardforge.layout.cards.lettering import LEADING
from cardforge.layout.colors import BLACK, WHITE, mix
from cardforge.layout.documents.flow import Strip
from cardforge.layout.documents.style import Style
from cardforge.layout.paths import circle, line, polar, polygon, rectangle, rounded
from cardforge.layout.shapes import Box, Outline, Point, Shape
from cardforge.layout.text.lines import balanced, broken_up, set_line
from cardforge.systems.reference import DiceChart, Tokens, Track

_TOKEN = 49.0


def die(sides: int, x: float, y: float, radius: float, style: Style) -> list[Shape]:
    """A die seen from above its top face. One that has no usual shape is a disc."""

    def ring(count: int, reach: float, turn: float = 0, drop: float = 0) -> list[Point]:
        return [polar(x, y + drop * radius, reach * radius, turn + 360 * i / count) for i in range(count)]

    edges: list[tuple[Point, Point]] = []
    if sides == 4:
        body, face = ring(3, 1.14, drop=0.2), ring(3, 0.9, drop=0.2)
        edges = list(zip(body, face, strict=True))
    elif sides == 6:
        body, face = ring(4, 1.12, 45), ring(4, 0.86, 45)
        edges = list(zip(body, face, strict=True))
    elif sides == 8:
        body, face = ring(6, 1), ring(3, 1)
    elif sides == 10:
        corners = ((0, -1), (0.96, -0.14), (0.96, 0.28), (0, 1), (-0.96, 0.28), (-0.96, -0.14))
        body = [(x + across * radius, y + down * radius) for across, down in corners]
        face = [
            body[0],
            (x + 0.6 * radius, y + 0.3 * radius),
            (x, y + 0.64 * radius),
            (x - 0.6 * radius, y + 0.3 * radius),
        ]
        edges = list(zip(face[1:], body[2:5], strict=True))
    elif sides == 12:
        body, face = ring(10, 1), ring(5, 0.66)
        edges = list(zip(face, body[::2], strict=True))
    elif sides == 20:
        body, face = ring(6, 1.02), ring(3, 0.72)
        edges = [(corner, body[(2 * i + step) % 6]) for i, corner in enumerate(face) for step in (-1, 0, 1)]
    else:
        body, face = ring(48, 0.86), ring(48, 0.68)
    dark, light, ink = (
        (WHITE, WHITE, style.accent) if style.hollow else (mix(style.accent, BLACK, 0.3), style.accent, WHITE)
    )
    seam = style.accent if style.hollow else mix(style.accent, WHITE, 0.6)
    shapes: list[Shape] = [Outline(polygon(body), dark), Outline(polygon(face), light, seam, 0.5)]
    shapes += [Outline(line(*edge), None, seam, 0.5) for edge in edges]
    shapes.append(Outline(polygon(body), None, mix(style.accent, BLACK, 0.3), 0.9))
    size = radius * (0.5 if sides == 20 else 0.62)
    return shapes + style.label(
        str(sides), x, y + size * 0.34 + radius * 0.18 * (sides == 4), size, "number", ink, 0.5, radius
    )


def dice_strips(chart: DiceChart, style: Style, width: float) -> list[Strip]:
    strips = []
    for index, (sides, actions) in enumerate(chart.rows):
        words = style.words(", ".join(actions) or "No action")
        _, tall = style.paragraph(words, 0, 0, width - 100, 11)
        height = max(40, tall + 10)
        shapes: list[Shape] = [
            Outline(rectangle(Box(0, 0, width, height)), style.tint(0.07 * (1 - index % 2)))
        ]
        shapes += die(sides, 25, height / 2, 17, style)
        shapes += style.label(
            f"d{sides}" if sides > 1 else "flat 1", 50, height / 2 + 4.4, 13, "number", style.accent, room=40
        )
        strips.append(
            Strip(shapes + style.paragraph(words, 96, (height - tall) / 2 + 0.8, width - 100, 11)[0], height)
        )
    return strips


def track_strips(track: Track, style: Style, width: float) -> list[Strip]:
    """Cells are wide enough for a die or a token, so a long track wraps."""
    gutter = max(style.width(name, 8, "bold") for name in track.rows) + 6 if len(track.rows) > 1 else 0
    lines = -(-len(track.cells) // int((width - gutter) / 44))
    across = -(-len(track.cells) // lines)
    stride = (width - gutter) / across
    height = 118 if lines == 1 and len(track.rows) <= 1 else min(stride, 44)
    strips = []
    for start in range(0, len(track.cells), across):
        shapes: list[Shape] = []
        for row, name in enumerate(track.rows or [""]):
            y = row * height
            shapes += style.label(name, 0, y + height / 2 + 2, 8, "bold", style.accent) if gutter else []
            for column, cell in enumerate(track.cells[start : start + across]):
                box = Box(gutter + stride * column, y, stride, height).inset(1.2)
                shapes.append(
                    Outline(rounded(box, 4), style.tint(0.05 + 0.11 * (row % 2)), style.accent, 0.6)
                )
                shapes += style.label(
                    cell,
                    box.middle[0],
                    min(box.middle[1] + 6, box.y + 26),
                    18,
                    "number",
                    style.accent,
                    0.5,
                    box.width - 6,
                )
        strips.append(Strip(shapes, height * max(1, len(track.rows)) + 4 * (len(track.rows) > 1)))
    return strips


def token_strips(tokens: Tokens, style: Style, width: float) -> list[Strip]:
    across = int(width / _TOKEN)
    pieces = list(product(tokens.labels, enumerate(tokens.kinds)))
    across -= across % len(tokens.kinds) if across > len(tokens.kinds) else 0
    stride, strips = width / across, []
    for start in range(0, len(pieces), across):
        shapes: list[Shape] = []
        for column, (name, (order, kind)) in enumerate(pieces[start : start + across]):
            shapes += _token(
                name, kind, stride * (column + 0.5), _TOKEN / 2, order % 2 == 1 and not style.hollow, style
            )
        strips.append(Strip(shapes, _TOKEN))
    return strips


def _token(name: str, kind: str, x: float, y: float, filled: bool, style: Style) -> Sequence[Shape]:
    ground, ink = (style.accent, WHITE) if filled else (WHITE, style.accent)
    shapes: list[Shape] = [
        Outline(circle(x, y, 22.5), None, style.quiet, 0.4, 1.5),
        Outline(circle(x, y, 21), ground, style.accent, 0.8),
    ]
    words, size = style.words(name, "bold"), 16.0 if len(name) < 3 else 8.0
    while True:
        lines = balanced(broken_up(words, 35 / size) if size <= 6 else words, 35 / size)
        if size <= 3 or (
            len(lines) * size <= 19 and all(sum(w.step for w in each) * size < 38 for each in lines)
        ):
            break
        size -= 0.5
    for index, each in enumerate(lines):
        shapes += set_line(
            each, x, y - 2 + size * (0.33 + (LEADING - 0.15) * (index - (len(lines) - 1) / 2)), size, ink, 0.5
        )
    return shapes + style.label(kind, x, y + 14, 6, "italic", ink, 0.5, 26)
