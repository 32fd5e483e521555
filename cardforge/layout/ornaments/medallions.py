"""The ornaments of the first three themes' backs, which are in printed decks and so must never change.

Each takes the whole card as its box, and keeps clear of the cut so that drift does not show.
"""

from cardforge.layout.colors import BLACK, WHITE, mix
from cardforge.layout.icons import icon
from cardforge.layout.ornaments.brush import Brush
from cardforge.layout.ornaments.patterns import rings_of_light
from cardforge.layout.paths import circle, leaf, polar, polygon, star, symmetric, trace
from cardforge.layout.shapes import Box, Group, Outline, Point, Shape
from cardforge.layout.text.lines import balanced, broken_up, set_line, sizes_between, width_of, wrap
from cardforge.layout.text.measuring import title_words
from cardforge.layout.text.pieces import Family, Line
from cardforge.problems import quoted, refusal

_DRIFT = 12.5  # points, a little over the 4 mm by which home printers miss


def _area(brush: Brush) -> Box:
    return brush.box.inset(brush.stock.at_least(_DRIFT, _DRIFT))


def _setting(brush: Brush) -> tuple[Point, float, str, str]:
    """The medallion's middle and radius, its trim, and the colour that it is set in."""
    area = _area(brush)
    return area.middle, min(area.width * 0.29, area.height * 0.2), brush.color, brush.accent or WHITE


def starburst(brush: Brush) -> list[Shape]:
    return _burst(brush, (1, 0.86, 0.94, 0.86), 20, mix(brush.color or WHITE, WHITE, 0.13), starry=True)


def spikes(brush: Brush) -> list[Shape]:
    return _burst(brush, (1, 0.62, 0.86, 0.62), 14, mix(brush.color or WHITE, BLACK, 0.7), starry=False)


def _burst(brush: Brush, shares: tuple[float, ...], count: int, heart: str, *, starry: bool) -> list[Shape]:
    """Rays that end in an oval: with no straight border, there is nothing to look off centre.

    `accent` is the colour round it. It glows if it has a colour and an outline, and else is flat or a line.
    """
    area, field, edge, trim = _area(brush), brush.color, brush.accent or WHITE, brush.outline
    x, y = area.middle

    def rim(angle: float, share: float) -> Point:
        across, down = polar(0, 0, 1, angle)
        squared = (abs(across) ** 3.2 + abs(down) ** 3.2) ** (-1 / 3.2) * share
        return x + across * squared * area.width / 2, y + down * squared * area.height / 2

    def burst(reaches: tuple[float, ...]) -> str:
        steps = len(reaches) * count
        return polygon(rim(360 * i / steps, reaches[i % len(reaches)]) for i in range(steps))

    outer, inner = burst(shares), burst((0.84, 0.34, 0.64, 0.34))
    if not field:
        return [Outline(outer, None, mix(trim, edge, 0.45), 0.5)]
    if not trim:
        return [Outline(outer, mix(field, edge, 0.55)), Outline(inner, field)]
    light = rings_of_light(x, y, area.width * 0.3, max(area[2:]) * 0.56, field, mix(field, edge, 0.72))
    shapes: list[Shape] = [Group(light, clip=outer), Outline(outer, None, mix(trim, field, 0.45), 0.5)]
    shapes.append(Outline(inner, heart))
    stars = (star(*rim(9 + 18 * i, 0.76), (2.1, 0.6), 4) for i in range(20) if i % 10 in (3, 4, 5, 6))
    return [*shapes, Outline(" ".join(stars), trim)] if starry else shapes


def compass(brush: Brush) -> list[Shape]:
    (x, y), r, trim, deep = _setting(brush)
    pips = " ".join(circle(*polar(x, y, r * 0.9, 9 + 18 * i), r * 0.03) for i in range(20))
    shapes: list[Shape] = [Outline(circle(x, y, r), deep, trim, 1.4), Outline(pips, trim)]
    shapes.append(Outline(circle(x, y, r * 0.8), None, trim, 0.5))
    shapes.append(
        Outline(" ".join(leaf((x, y), r * 0.7, 22.5 + 45 * i, 0.07) for i in range(8)), mix(trim, deep, 0.45))
    )
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = polar(x, y, r * (0.72 if angle % 90 else 1.16), angle)
        for side, fill in ((-45, trim), (45, deep)):
            shapes.append(
                Outline(polygon([(x, y), polar(x, y, r * 0.22, angle + side), tip]), fill, trim, 0.5)
            )
    return [*shapes, Outline(circle(x, y, r * 0.08), deep, trim, 0.8)]


def eye(brush: Brush) -> list[Shape]:
    (x, y), r, trim, deep = _setting(brush)

    def lens(reach: float, bulge: float) -> str:
        upper = (x - reach * 0.45, y - bulge), (x + reach * 0.45, y - bulge), (x + reach, y)
        lower = (x + reach * 0.45, y + bulge), (x - reach * 0.45, y + bulge), (x - reach, y)
        return trace((x - reach, y), upper, lower)

    pupil = symmetric(
        x, (0, y - r * 0.42), ((r * 0.16, y - r * 0.2), (r * 0.16, y + r * 0.2), (0, y + r * 0.42))
    )
    return [
        Outline(star(x, y, (r * 1.16, r * 0.9, r, r * 0.9), 12), deep, trim, 1.1),
        Outline(circle(x, y, r * 0.82), None, trim, 0.5),
        Outline(star(x, y, (r * 0.76, r * 0.5), 16), mix(trim, deep, 0.6)),
        Outline(lens(r * 1.12, r * 0.72), deep, trim, 1.4),
        Outline(lens(r * 0.95, r * 0.62), None, trim, 0.4),
        Outline(circle(x, y, r * 0.43), trim),
        Outline(star(x, y, (r * 0.39, r * 0.2), 20), mix(trim, deep, 0.3)),
        Outline(pupil, deep),
    ]


def banner(brush: Brush) -> list[Shape]:
    """The deck's label in `color`, on a ribbon of `accent` above the medallion, under the deck's badge."""
    (x, y), radius, ink, deep = _setting(brush)
    area, trim, is_villain = _area(brush), brush.outline or ink, brush.role == "villain"
    width = min(area.width, 170) - 10
    lines, size = _fitted(brush.words, brush.font, min(area.width, 170) - 30, brush.stock.at_least(7, 7))
    height = 9 + 1.08 * size * len(lines)
    band = Box(x - width / 2, y - radius * 1.2 - 4 - height, width, height)
    shapes: list[Shape] = [Outline(_ribbon(band, is_villain), deep, trim, 0.9)]
    if (side := min(24, band.y - area.y - 9)) > 12:
        badge = "crowned-skull" if is_villain else "winged-sword"
        shapes.append(icon(badge, x, band.y - side / 2 - 3, side, trim))
    for index, line in enumerate(lines):
        shapes += set_line(line, x, band.y + 4.5 + size * (0.87 + 1.08 * index), size, ink, 0.5)
    return shapes


def _fitted(text: str, family: Family, room: float, least: float) -> tuple[list[Line], float]:
    """One line while it can stay large, then two, and only then are words broken."""
    line = title_words(text, family)
    size = min(13.5, int(4 * room / (width_of(line) or 1)) / 4)
    if size >= max(least, 9.5) or (len(line) == 1 and size >= least):
        return [line], size
    for attempt, most in ((line, 2), (broken_up(line, room / least), 2), (broken_up(line, room / least), 3)):
        for size in sizes_between(max(least, 10), least):
            if (lines := wrap(attempt, room / size)) and len(lines) <= most:
                return balanced(attempt, room / size), size
    raise refusal("text-overflow", f"The label {quoted(text)} does not fit on the back.", "Shorten it.")


def _ribbon(box: Box, barbed: bool) -> str:
    (x, y), half, top, bottom = box.middle, box.width / 2 + 2, box.y, box.bottom
    if not barbed:
        return symmetric(x, (0, top), (half + 1, top), (half - 5, y), (half + 1, bottom), (0, bottom))
    upper = (half - 7, top + 5), (half - 3, y - 2), (half + 1.5, y)
    lower = (half - 3, y + 2), (half - 7, bottom - 5), (half - 5, bottom + 2)
    return symmetric(x, (0, top), (half - 14, top), (half - 5, top - 2), upper, lower, (half - 14, bottom))
