"""Things for the table: drawn dice, tracks to lay them on, and tokens to cut out."""

from itertools import product

from cardforge.layout.cards.lettering import LEADING
from cardforge.layout.colors import BLACK, WHITE, mix
from cardforge.layout.documents.flow import Strip
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.paths import circle, polar, polygon, rectangle, rounded
from cardforge.layout.shapes import Box, Outline, Point, Shape
from cardforge.layout.text.lines import balanced, broken_up, set_line
from cardforge.systems.reference import DiceChart, Tokens, Track

_TOKEN = 49.0


def die(sides: int, x: float, y: float, radius: float, style: Style) -> Canvas:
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
        kite = ((0, -1), (0.6, 0.3), (0, 0.64), (-0.6, 0.3))
        body, face = ([(x + a * radius, y + b * radius) for a, b in each] for each in (corners, kite))
        edges = list(zip(face[1:], body[2:5], strict=True))
    elif sides == 12:
        body, face = ring(10, 1), ring(5, 0.66)
        edges = list(zip(face, body[::2], strict=True))
    elif sides == 20:
        body, face = ring(6, 1.02), ring(3, 0.72)
        edges = [(corner, body[(2 * i + step) % 6]) for i, corner in enumerate(face) for step in (-1, 0, 1)]
    else:
        body, face = ring(48, 0.86), ring(48, 0.68)
    shade = mix(style.accent, BLACK, 0.3)
    dark, light = (WHITE, WHITE) if style.hollow else (shade, style.accent)
    seam = style.accent if style.hollow else mix(style.accent, WHITE, 0.6)
    drawn = Canvas(style, Outline(polygon(body), dark), Outline(polygon(face), light, seam))
    for edge in edges:
        drawn.line(*edge, seam)
    drawn.draw(polygon(body), None, shade, 0.9)
    size = radius * (0.5 if sides == 20 else 0.62)
    baseline = y + size * 0.34 + radius * 0.18 * (sides == 4)
    return drawn.label(str(sides), x, baseline, size, "number", style.on_accent, 0.5, radius)


def dice_strips(chart: DiceChart, style: Style, width: float) -> list[Strip]:
    strips = []
    for index, (sides, actions) in enumerate(chart.rows):
        words = style.words(", ".join(actions) or "No action")
        tall = Canvas(style).paragraph(words, 0, 0, width - 100, 11)
        row, height = Canvas(style), max(40, tall + 10)
        row.draw(rectangle(Box(0, 0, width, height)), style.tint(0.07 * (1 - index % 2)))
        row += die(sides, 25, height / 2, 17, style)
        name = f"d{sides}" if sides > 1 else "flat 1"
        row.label(name, 50, height / 2 + 4.4, 13, "number", style.accent, room=40)
        row.paragraph(words, 96, (height - tall) / 2 + 0.8, width - 100, 11)
        strips.append(Strip(row, height))
    return strips


def track_strips(track: Track, style: Style, width: float) -> list[Strip]:
    """Cells are wide enough for a die or a token, so a long track wraps."""
    gutter = max(style.width(name, 8, "bold") for name in track.rows) + 6 if len(track.rows) > 1 else 0
    lines = -(-len(track.cells) // int((width - gutter) / 44))
    across = -(-len(track.cells) // lines)
    stride = (width - gutter) / across
    height = 118 if lines == 1 and len(track.rows) == 1 else min(stride, 44)
    strips = []
    for start in range(0, len(track.cells), across):
        part = Canvas(style)
        for row, name in enumerate(track.rows):
            y = row * height
            if gutter:
                part.label(name, 0, y + height / 2 + 2, 8, "bold", style.accent)
            for column, cell in enumerate(track.cells[start : start + across]):
                box = Box(gutter + stride * column, y, stride, height).inset(1.2)
                part.draw(rounded(box, 4), style.tint(0.05 + 0.11 * (row % 2)), style.accent, 0.6)
                baseline = min(box.middle[1] + 6, box.y + 26)
                part.label(cell, box.middle[0], baseline, 18, "number", style.accent, 0.5, box.width - 6)
        strips.append(Strip(part, height * len(track.rows) + 4 * (len(track.rows) > 1)))
    return strips


def token_strips(tokens: Tokens, style: Style, width: float) -> list[Strip]:
    across = int(width / _TOKEN)
    pieces = list(product(tokens.labels, enumerate(tokens.kinds)))
    across -= across % len(tokens.kinds) if across > len(tokens.kinds) else 0
    stride, strips = width / across, []
    for start in range(0, len(pieces), across):
        shapes: list[Shape] = []
        for column, (name, (order, kind)) in enumerate(pieces[start : start + across]):
            filled = order % 2 == 1 and not style.hollow
            shapes += _token(name, kind, stride * (column + 0.5), _TOKEN / 2, filled, style)
        strips.append(Strip(shapes, _TOKEN))
    return strips


def _token(name: str, kind: str, x: float, y: float, filled: bool, style: Style) -> Canvas:
    ground, ink = (style.accent, WHITE) if filled else (WHITE, style.accent)
    token = Canvas(style, Outline(circle(x, y, 22.5), None, style.quiet, 0.4, 1.5))
    token.draw(circle(x, y, 21), ground, style.accent, 0.8)
    words = style.words(name, "bold")
    for size in (halves / 2 for halves in range(32 if len(name) < 3 else 16, 5, -1)):
        lines = balanced(broken_up(words, 35 / size) if size <= 6 else words, 35 / size)
        if len(lines) * size <= 19 and all(sum(word.step for word in each) * size < 38 for each in lines):
            break
    for index, each in enumerate(lines):
        down = 0.33 + (LEADING - 0.15) * (index - (len(lines) - 1) / 2)
        token += set_line(each, x, y - 2 + size * down, size, ink, 0.5)
    return token.label(kind, x, y + 14, 6, "italic", ink, 0.5, 26)
