"""The two backs. Each looks the same turned half round, and keeps clear of the cut so drift does not show."""

from functools import lru_cache

from cardforge.layout.cards import silhouettes
from cardforge.layout.cards.faces import picture
from cardforge.layout.cards.lettering import fit_title
from cardforge.layout.cards.scenery import glow
from cardforge.layout.cards.themes import Theme
from cardforge.layout.cards.zones import Stock
from cardforge.layout.colors import BLACK, WHITE, legible, mix
from cardforge.layout.paths import circle, leaf, polar, polygon, rectangle, star, symmetric, trace
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp, icon, turned
from cardforge.layout.text import set_line
from cardforge.model.cards import Art
from cardforge.problems import quoted, refusal

_DRIFT = 12.5  # points, a little over the 4 mm by which home printers miss


@lru_cache(maxsize=32)
def back(kind: str, theme: Theme, stock: Stock) -> Stamp:
    """`kind` is "player" or "villain". In units, as a front is."""
    edge = theme.colors["back_edge"]
    ground = Outline(rectangle(stock.bled), edge)
    if kind in theme.backs:
        return Stamp([ground, picture(Art(theme.backs[kind]), stock.bled, stock)], stock.bled)
    field = theme.colors[f"{kind}_back"]
    area = stock.box.inset(stock.at_least(_DRIFT, _DRIFT))
    if theme.drawing == "rich":
        trim = theme.colors["trim"] if kind == "player" else mix(theme.colors["trim"], "#e0763f", 0.55)
        deep = mix(field, BLACK, 0.62)
    else:
        trim, deep = (
            (legible(WHITE, field), field) if theme.drawing == "flat" else (legible(field, edge), edge)
        )
    x, y = area.middle
    radius = min(area.width * 0.29, area.height * 0.2)
    half = _lettering(kind, theme, stock, area, radius, deep, trim)
    draw = _compass if kind == "player" else _eye
    shapes = [ground, *_burst(kind, theme, area, field, trim), *draw(x, y, radius, deep, trim)]
    return Stamp([*shapes, *half, turned(half, stock.box)], stock.bled)


def _burst(kind: str, theme: Theme, area: Box, field: str, trim: str) -> list[Shape]:
    """Rays that end in an oval: with no straight border, there is nothing to look off centre."""
    (x, y), edge = area.middle, theme.colors["back_edge"]

    def rim(angle: float, share: float) -> tuple[float, float]:
        across, down = polar(0, 0, 1, angle)
        squared = (abs(across) ** 3.2 + abs(down) ** 3.2) ** (-1 / 3.2) * share
        return x + across * squared * area.width / 2, y + down * squared * area.height / 2

    def burst(shares: tuple[float, ...], count: int) -> str:
        steps = len(shares) * count
        return polygon(rim(360 * i / steps, shares[i % len(shares)]) for i in range(steps))

    sharp = kind == "villain"
    outer = burst((1, 0.62, 0.86, 0.62) if sharp else (1, 0.86, 0.94, 0.86), 14 if sharp else 20)
    inner = burst((0.84, 0.34, 0.64, 0.34), 14 if sharp else 20)
    if theme.drawing == "lines":
        return [Outline(outer, None, mix(trim, edge, 0.45), 0.5)]
    if theme.drawing == "flat":
        return [Outline(outer, mix(field, edge, 0.55)), Outline(inner, field)]
    light = glow(x, y, area.width * 0.3, max(area[2:]) * 0.56, field, mix(field, edge, 0.72))
    stars = " ".join(
        star(*rim(9 + 18 * i, 0.76), (2.1, 0.6), 4) for i in range(20) if i % 10 in (3, 4, 5, 6) and not sharp
    )
    shapes: list[Shape] = [Group(light, clip=outer), Outline(outer, None, mix(trim, field, 0.45), 0.5)]
    shapes.append(Outline(inner, mix(field, BLACK, 0.7) if sharp else mix(field, WHITE, 0.13)))
    return [*shapes, Outline(stars, trim)] if stars else shapes


def _compass(x: float, y: float, r: float, deep: str, trim: str) -> list[Shape]:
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


def _eye(x: float, y: float, r: float, deep: str, trim: str) -> list[Shape]:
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


def _lettering(
    kind: str, theme: Theme, stock: Stock, area: Box, radius: float, deep: str, trim: str
) -> list[Shape]:
    text = theme.labels[f"{kind}_back"]
    title = fit_title(text, theme.fonts["title"], min(area.width, 170) - 30, stock, 13.5)
    if not title:
        message = f"The label {quoted(text)} does not fit on the back."
        raise refusal("text-overflow", message, "Shorten it.", theme.origin.at(f"labels.{kind}_back"))
    x, height = area.middle[0], 9 + 1.08 * title.size * len(title.lines)
    y = area.middle[1] - radius * 1.2 - 4 - height / 2
    width = min(area.width, 170) - 10
    band = Box(x - width / 2, y - height / 2, width, height)
    shapes: list[Shape] = [
        Outline(silhouettes.ribbon("upgrade" if kind == "player" else kind, band), deep, trim, 0.9)
    ]
    if (size := min(24, band.y - area.y - 9)) > 12:
        shapes.append(
            icon(
                "winged-sword" if kind == "player" else "crowned-skull", x, band.y - size / 2 - 3, size, trim
            )
        )
    ink = legible(mix(trim, WHITE, 0.5) if theme.drawing == "rich" else trim, deep)
    for index, line in enumerate(title.lines):
        baseline = band.y + 4.5 + title.size * (0.87 + 1.08 * index)
        shapes += set_line(line, x, baseline, title.size, ink, 0.5)
    return shapes
