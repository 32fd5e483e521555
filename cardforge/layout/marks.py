"""What is printed round the cards: cut marks, fold marks, and rulers that show a shrunken print."""

from cardforge.assets.icons import CREDIT
from cardforge.layout.colors import BLACK, WHITE, contrast, mix
from cardforge.layout.imposition import Grid
from cardforge.layout.paths import line
from cardforge.layout.shapes import Box, Group, Outline, Shape
from cardforge.layout.text.lines import set_line, width_of
from cardforge.layout.text.measuring import words
from cardforge.layout.text.pieces import Family
from cardforge.model.printing import INCH, MM, PrintOptions

_ARM, _TICK, _CLEAR = 3.5, 12.0, 1.5
_RULER_BAND, _TYPE = 6.5, 5.5


def cut_marks(grid: Grid, pieces: list[Box], options: PrintOptions, edge: str) -> list[Shape]:
    """Marks in the margin go with the first cut, so each corner has a small cross as well."""
    if options.marks == "none":
        return []
    xs = sorted({round(x, 3) for box in pieces for x in (box.x, box.right)})
    ys = sorted({round(y, 3) for box in pieces for y in (box.y, box.bottom)})
    reach = Box.of(grid.page).inset(float(options.margin))
    used = Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]).inset(-float(options.bleed) - _CLEAR)
    length = max(reach[2:]) if options.marks == "lines" else _TICK
    shapes = [Outline(_ticks(xs, ys, used, reach, length), None, BLACK, 0.35)]
    if grid.joined:
        middles = sorted({box.middle[grid.joined == "below"] for box in pieces})
        folds = ([], middles) if grid.joined == "below" else (middles, [])
        shapes.append(Outline(_ticks(*folds, used, reach, length), None, BLACK, 0.5, 1.5))
    arm = max(reach[2:]) if options.marks == "lines" else _ARM
    corners = [(x, y) for box in pieces for x in (box.x, box.right) for y in (box.y, box.bottom)]
    strokes = dict.fromkeys(stroke for x, y in corners for stroke in _cross(x, y, arm, reach))
    # A grey that shows on the card's edge and on bare paper.
    color = mix(edge, max((BLACK, WHITE), key=lambda extreme: contrast(extreme, edge)), 0.6)
    shapes.append(Outline(" ".join(strokes), None, color, 0.35))
    return [shape for shape in shapes if shape.path]


def _cross(x: float, y: float, arm: float, reach: Box) -> tuple[str, str]:
    across = line((max(x - arm, reach.x), y), (min(x + arm, reach.right), y))
    return across, line((x, max(y - arm, reach.y)), (x, min(y + arm, reach.bottom)))


def _ticks(xs: list[float], ys: list[float], used: Box, reach: Box, length: float) -> str:
    def spans(low: float, near: float, far: float, high: float) -> list[tuple[float, float]]:
        both = (max(low, near - length), near), (far, min(high, far + length))
        return [(start, end) for start, end in both if end - start >= 1.5]

    down = spans(reach.y, used.y, used.bottom, reach.bottom)
    across = spans(reach.x, used.x, used.right, reach.right)
    ticks = [line((x, start), (x, end)) for x in xs for start, end in down]
    return " ".join(ticks + [line((start, y), (end, y)) for y in ys for start, end in across])


def margin_notes(grid: Grid, options: PrintOptions, caption: str, family: Family) -> list[Shape]:
    """Rulers, a caption and the credit, between the cut marks of the margins with more printable room."""
    spots, bleed = grid.spots(), float(options.bleed)
    (left, top), page = map(float, grid.origin), Box.of(grid.page)
    at_sides = left >= top
    room = max(left, top) - bleed - float(options.margin)
    if room < _RULER_BAND + 1:
        return []
    near = max(left, top) - bleed - min(4, room - _RULER_BAND)
    # A fold mark halves the stretch between two cuts.
    halves = 2 if grid.joined == ("below" if at_sides else "beside") else 1
    length = float(grid.piece[at_sides]) / halves
    starts = sorted({float(spot[at_sides]) + length * half for spot in spots for half in range(halves)})
    far = page[3 - at_sides] - near + _RULER_BAND
    places = [(start, base) for start in starts for base in (near, far)]
    notes = [_ruler(length, float(MM) * 10, "cm", family), _ruler(length, float(INCH), "in", family)]
    # Between close cuts, the credit takes two stretches.
    credits = [CREDIT] if length > 170 else CREDIT.replace(", game", ",\ngame").splitlines()
    for text in (caption, *credits):
        if width_of(note := words(text, family)) * 4.5 < length - 12:
            notes.append(set_line(note, length / 2, -1.2, _TYPE, BLACK, 0.5, length - 12))
    return [
        Group(note, base, start + length, turn=270) if at_sides else Group(note, start, base)
        for note, (start, base) in zip(notes, places, strict=False)
    ]


def credit_line(page: Box) -> list[Shape]:
    """The icons' credit along the foot of a page, just within what a printer can reach."""
    credit = words(CREDIT, Family(["SourceSerif4_400Regular"]))
    return set_line(credit, page.middle[0], page.bottom - 20, _TYPE, "#666666", 0.5)


def _ruler(room: float, unit: float, name: str, family: Family) -> list[Shape]:
    count = min(int((room - 30) / unit), 5 if name == "cm" else 2)
    x, parts = (room - count * unit - 18) / 2, 2 if name == "cm" else 4
    ticks = [
        line((x + unit * i / parts, -0.5), (x + unit * i / parts, -2.8 if i % parts else -5.5))
        for i in range(count * parts + 1)
    ]
    scale = Outline(" ".join([line((x, -0.5), (x + count * unit, -0.5)), *ticks]), None, BLACK, 0.35)
    return [scale, *set_line(words(f"{count} {name}", family), x + count * unit + 3, -0.8, _TYPE, BLACK)]
