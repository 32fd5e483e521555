"""Sections of figures: grids, upright bars, level bars and a line."""

from collections.abc import Sequence
from math import ceil

from cardforge.layout.colors import WHITE, legible
from cardforge.layout.documents.flow import Strip, joined
from cardforge.layout.documents.style import Style
from cardforge.layout.paths import circle, line, rectangle
from cardforge.layout.shapes import Box, Outline, Shape
from cardforge.model.numbers import percent
from cardforge.systems.reference import OddsGrid

_CELL, _PAD = 8.5, 5.0


def grid_widths(grid: OddsGrid, style: Style) -> list[float]:
    """What each column needs to keep every cell on one line."""
    columns = (
        [grid.rows, *zip(*grid.cells, strict=True)]
        if grid.rows
        else [() for _ in range(len(grid.columns) + 1)]
    )
    return [
        2 * _PAD + max([style.width(head, 8, "bold"), *(style.width(cell, _CELL, "bold") for cell in cells)])
        for head, cells in zip((grid.corner, *grid.columns), columns, strict=True)
    ]


def grid_strips(grid: OddsGrid, style: Style, width: float) -> list[Strip]:
    needs = grid_widths(grid, style)
    wordy = [index == 0 or (need > 90 and not grid.shades) for index, need in enumerate(needs)]
    widths = _shared(needs, width)
    head_ink = style.accent if style.hollow else WHITE

    def row(
        cells: Sequence[str], grounds: Sequence[str], inks: Sequence[str], size: float, bold: int
    ) -> Strip:
        texts: list[Shape] = []
        height, x = 0.0, 0.0
        for index, (cell, room) in enumerate(zip(cells, widths, strict=True)):
            words = style.words(cell, "bold" if index < bold else "text")
            pad = min(_PAD, max(0, room - needs[index] + 2 * _PAD) / 2) if not wordy[index] else _PAD
            shapes, tall = style.paragraph(
                words, x + pad - 0.5, 2.4, room - 2 * pad + 1, size, inks[index], 0.5 * (not wordy[index])
            )
            texts += shapes
            height, x = max(height, tall + 3.8), x + room
        boxes = [Box(sum(widths[:index]), 0, room, height) for index, room in enumerate(widths)]
        fills = [
            Outline(rectangle(box), ground)
            for box, ground in zip(boxes, grounds, strict=True)
            if ground != WHITE
        ]
        return Strip(
            [*fills, Outline(line((0, height), (width, height)), None, style.rule, 0.3), *texts], height
        )

    count = len(widths)
    strips = [
        row(
            (grid.corner, *grid.columns),
            [style.tint(0.2 if style.hollow else 1)] * count,
            [head_ink] * count,
            8,
            count,
        )
    ]
    if grid.across:
        x = (widths[0] + width) / 2
        strips[0] = joined(
            [Strip(style.label(grid.across, x, 7, 8, "italic", style.quiet, 0.5), 11), strips[0]]
        )
    for index, (head, cells) in enumerate(zip(grid.rows, grid.cells, strict=True)):
        stripe = style.tint(0.06 * (index % 2))
        grounds = (
            [style.tint(0.55 * shade) for shade in grid.shades[index]]
            if grid.shades
            else [stripe] * len(cells)
        )
        inks = [style.accent, *(legible(style.ink, ground) for ground in grounds)]
        strips.append(row((head, *cells), [stripe, *grounds], inks, _CELL, 1))
    return [joined(strips[:2]), *strips[2:]]


def _shared(needs: Sequence[float], width: float) -> list[float]:
    """Spare room goes to the columns of figures. Where there is none, the widest columns wrap."""
    if (spare := width - sum(needs)) >= 0:
        even = (width - needs[0]) / (len(needs) - 1)
        if even >= max(needs[1:]) and len(needs) > 3:
            return [needs[0], *[even] * (len(needs) - 1)]
        return [need + spare / len(needs) for need in needs]
    cap = max(needs)
    while sum(min(need, cap) for need in needs) > width:
        cap *= 0.98
    widths = [min(need, cap) for need in needs]
    return [each * width / sum(widths) for each in widths]


def _axis(top: float, plot: Box, style: Style, bottom: float = 0) -> tuple[list[Shape], float, float]:
    """Lines at round percentages, and the chances at the foot and the head of the plot."""
    step = next(step for step in (1, 2, 5, 10, 20, 25) if (top - bottom) * 100 <= step * 5)
    low, high = int(bottom * 100 / step), max(ceil(top * 100 / step - 1e-9), int(bottom * 100 / step) + 1)
    shapes: list[Shape] = []
    for mark in range(low, high + 1):
        y = plot.bottom - plot.height * (mark - low) / (high - low)
        shapes.append(
            Outline(line((plot.x, y), (plot.right, y)), None, style.rule if mark > low else style.quiet, 0.3)
        )
        shapes += style.label(f"{mark * step}%", plot.x - 3, y + 2.3, 7, color=style.quiet, align=1)
    return shapes, low * step / 100, high * step / 100


def _labels(texts: Sequence[str], plot: Box, style: Style) -> list[Shape]:
    stride = plot.width / len(texts)
    every = ceil((max(style.width(text, 7) for text in texts) + 4.5) / stride)
    return [
        shape
        for index in range(0, len(texts), every)
        for shape in style.label(
            texts[index], plot.x + stride * (index + 0.5), plot.bottom + 9.5, 7, align=0.5
        )
    ]


def upright_bars(bars: Sequence[tuple[str, float]], style: Style, width: float, height: float = 92) -> Strip:
    plot = Box(22, 5, width - 22, height)
    shapes, _, top = _axis(max(chance for _, chance in bars), plot, style)
    stride = plot.width / len(bars)
    bar = min(stride * 0.78, 36)
    boxes = [
        Box(
            plot.x + stride * (index + 0.5) - bar / 2,
            plot.bottom - height * chance / top,
            bar,
            height * chance / top,
        )
        for index, (_, chance) in enumerate(bars)
    ]
    shapes.append(Outline(" ".join(map(rectangle, boxes)), style.tint(0.85)))
    return Strip([*shapes, *_labels([text for text, _ in bars], plot, style)], plot.bottom + 13)


def line_chart(points: Sequence[tuple[str, float]], style: Style, width: float, height: float = 92) -> Strip:
    plot, chances = Box(22, 5, width - 22, height), [chance for _, chance in points]
    shapes, bottom, top = _axis(min(1, max(chances) + 0.04), plot, style, max(0, min(chances) - 0.04))
    stride = plot.width / len(points)
    spots = [
        (plot.x + stride * (index + 0.5), plot.bottom - height * (chance - bottom) / (top - bottom))
        for index, chance in enumerate(chances)
    ]
    shapes.append(Outline(line(*spots), None, style.accent, 1.4))
    for (x, y), chance in zip(spots, chances, strict=True):
        shapes.append(Outline(circle(x, y, min(2.8, stride / 3)), WHITE, style.accent, 1.2))
        shapes += (
            style.label(percent(chance), x, y - 6, 7.5, "bold", style.accent, 0.5) if stride > 19 else []
        )
    return Strip([*shapes, *_labels([text for text, _ in points], plot, style)], plot.bottom + 13)


def level_bars(
    rows: Sequence[tuple[str, float, str, str]], style: Style, width: float, top: float = 0
) -> list[Strip]:
    """Each row is a name, a value, that value in words, and a colour. `top` is the value of a full bar."""
    left = min(width * 0.36, max(style.width(name, 8.5) for name, *_ in rows) + 6)
    room = width - left - max(style.width(text, 8.5, "bold") for _, _, text, _ in rows) - 5
    top = top or max(abs(value) for _, value, *_ in rows) or 1
    strips = []
    for name, value, text, color in rows:
        bar = Box(left, 1.8, room * abs(value) / top, 9)
        shapes: list[Shape] = [Outline(rectangle(bar), Style(style.theme, color).tint(0.9))]
        shapes.append(Outline(line((left, 0), (left, 12.6)), None, style.quiet, 0.4))
        shapes += style.label(name, left - 5, 9.2, 8.5, align=1, room=left - 5)
        strips.append(Strip([*shapes, *style.label(text, bar.right + 4, 9.2, 8.5, "bold")], 12.6))
    return strips
