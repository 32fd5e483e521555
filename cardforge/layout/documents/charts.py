"""Sections of figures: grids, upright bars, level bars and a line."""

from collections.abc import Sequence
from math import ceil

from cardforge.layout.colors import WHITE, legible
from cardforge.layout.documents.flow import Strip, joined
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.paths import circle, line, rectangle
from cardforge.layout.shapes import Box
from cardforge.model.numbers import percent
from cardforge.systems.reference import OddsGrid

_CELL, _PAD = 8.5, 5.0


def grid_widths(grid: OddsGrid, style: Style) -> list[float]:
    """What each column needs to keep every cell on one line."""
    columns = [grid.rows, *([row[at] for row in grid.cells] for at in range(len(grid.columns)))]
    return [
        2 * _PAD + max([style.width(head, 8, "bold"), *(style.width(cell, _CELL, "bold") for cell in cells)])
        for head, cells in zip((grid.corner, *grid.columns), columns, strict=True)
    ]


def grid_strips(grid: OddsGrid, style: Style, width: float) -> list[Strip]:
    needs = grid_widths(grid, style)
    widths = _shared(needs, width)

    def row(cells: Sequence[tuple[str, str, str]], size: float, face: str) -> Strip:
        """Each cell is its text, its ground and its ink. The first is always bold."""
        texts, under, height, x = Canvas(style), Canvas(style), 0.0, 0.0
        for index, ((text, _, ink), room, need) in enumerate(zip(cells, widths, needs, strict=True)):
            is_wordy = index == 0 or (need > 90 and not grid.shades)
            pad, align = (_PAD, 0.0) if is_wordy else (min(_PAD, max(0, room - need + 2 * _PAD) / 2), 0.5)
            words = style.words(text, face if index else "bold")
            tall = texts.paragraph(words, x + pad - 0.5, 2.4, room - 2 * pad + 1, size, ink, align)
            height, x = max(height, tall + 3.8), x + room
        for index, (_, ground, _) in enumerate(cells):
            if ground != WHITE:
                under.draw(rectangle(Box(sum(widths[:index]), 0, widths[index], height)), ground)
        under.line((0, height), (width, height), style.rule, 0.3)
        return Strip([*under, *texts], height)

    band = style.tint(0.2 if style.hollow else 1)
    strips = [row([(text, band, style.on_accent) for text in (grid.corner, *grid.columns)], 8, "bold")]
    if grid.across:
        over = Canvas(style).label(grid.across, (widths[0] + width) / 2, 7, 8, "italic", style.quiet, 0.5)
        strips[0] = joined([Strip(over, 11), strips[0]])
    for index, (head, cells) in enumerate(zip(grid.rows, grid.cells, strict=True)):
        stripe = style.tint(0.06 * (index % 2))
        shown = [(head, stripe, style.accent)]
        for at, text in enumerate(cells):
            ground = style.tint(0.55 * grid.shades[index][at]) if grid.shades else stripe
            shown.append((text, ground, legible(style.ink, ground)))
        strips.append(row(shown, _CELL, "text"))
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


def _axis(chart: Canvas, plot: Box, bottom: float, top: float) -> tuple[float, float]:
    """Draws lines at round percentages. Returns the chances at the foot and the head of the plot."""
    style, step = chart.style, next(n for n in (1, 2, 5, 10, 20, 25) if (top - bottom) * 100 <= n * 5)
    low, high = int(bottom * 100 / step), max(ceil(top * 100 / step - 1e-9), int(bottom * 100 / step) + 1)
    for mark in range(low, high + 1):
        y = plot.bottom - plot.height * (mark - low) / (high - low)
        chart.line((plot.x, y), (plot.right, y), style.rule if mark > low else style.quiet, 0.3)
        chart.label(f"{mark * step}%", plot.x - 3, y + 2.3, 7, color=style.quiet, align=1)
    return low * step / 100, high * step / 100


def _labelled(chart: Canvas, plot: Box, texts: Sequence[str]) -> Strip:
    stride = plot.width / len(texts)
    every = ceil((max(chart.style.width(text, 7) for text in texts) + 4.5) / stride)
    for index in range(0, len(texts), every):
        chart.label(texts[index], plot.x + stride * (index + 0.5), plot.bottom + 9.5, 7, align=0.5)
    return Strip(chart, plot.bottom + 13)


def upright_bars(bars: Sequence[tuple[str, float]], style: Style, width: float, height: float = 92) -> Strip:
    chart, plot, (texts, chances) = Canvas(style), Box(22, 5, width - 22, height), zip(*bars, strict=True)
    _, top = _axis(chart, plot, 0, max(chances))
    stride = plot.width / len(bars)
    bar = min(stride * 0.78, 36)
    boxes = (
        Box(plot.x + stride * (index + 0.5) - bar / 2, plot.bottom - tall, bar, tall)
        for index, tall in enumerate(height * chance / top for chance in chances)
    )
    chart.draw(" ".join(map(rectangle, boxes)), style.tint(0.85))
    return _labelled(chart, plot, texts)


def line_chart(points: Sequence[tuple[str, float]], style: Style, width: float, height: float) -> Strip:
    chart, plot, (texts, chances) = Canvas(style), Box(22, 5, width - 22, height), zip(*points, strict=True)
    bottom, top = _axis(chart, plot, max(0, min(chances) - 0.04), min(1, max(chances) + 0.04))
    stride = plot.width / len(points)
    spots = [
        (plot.x + stride * (index + 0.5), plot.bottom - height * (chance - bottom) / (top - bottom))
        for index, chance in enumerate(chances)
    ]
    chart.draw(line(*spots), None, style.accent, 1.4)
    for (x, y), chance in zip(spots, chances, strict=True):
        chart.draw(circle(x, y, min(2.8, stride / 3)), WHITE, style.accent, 1.2)
        if stride > 19:
            chart.label(percent(chance), x, y - 6, 7.5, "bold", style.accent, 0.5)
    return _labelled(chart, plot, texts)


def level_bars(
    rows: Sequence[tuple[str, float, str, str]], style: Style, width: float, top: float = 0
) -> list[Strip]:
    """Each row is a name, a value, that value in words, and a colour. `top` is the value of a full bar."""
    left = min(width * 0.36, max(style.width(name, 8.5) for name, *_ in rows) + 6)
    room = width - left - max(style.width(text, 8.5, "bold") for _, _, text, _ in rows) - 5
    top = top or max(abs(value) for _, value, *_ in rows) or 1
    strips = []
    for name, value, text, color in rows:
        row, bar = Canvas(style), Box(left, 1.8, room * abs(value) / top, 9)
        row.draw(rectangle(bar), style.tint(0.9, color))
        row.line((left, 0), (left, 12.6), style.quiet, 0.4)
        row.label(name, left - 5, 9.2, 8.5, align=1, room=left - 5)
        strips.append(Strip(row.label(text, bar.right + 4, 9.2, 8.5, "bold"), 12.6))
    return strips
