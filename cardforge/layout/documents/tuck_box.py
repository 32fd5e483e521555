"""A tuck box for a deck: its panels laid flat, and their decoration."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from cardforge.layout.cards.backs import back
from cardforge.layout.cards.themes import Theme
from cardforge.layout.cards.zones import Stock
from cardforge.layout.colors import BLACK, WHITE, legible, mix
from cardforge.layout.documents.style import Style
from cardforge.layout.paths import Point, circle, line, polygon, rays, rectangle, rounded, scooped, trace
from cardforge.layout.shapes import Box, Group, Outline, Page, Shape, icon, turned
from cardforge.model.copies import Pile
from cardforge.model.printing import MM, PAPERS, PrintOptions, Size
from cardforge.problems import counted, refusal

CARD_THICKNESS = MM * 3 / 10
# A sleeve's two layers, and how much wider and taller it is than its card.
_SLEEVE, _SLEEVE_RIM = MM / 5, 4 * MM
_PLAY, _LEAST_DEPTH, _TUCK = MM * 3 / 2, 7 * MM, 15 * MM
_NOTE = 26


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


def inside_for(size: Size, count: int, thickness: Fraction, sleeved: bool) -> Inside:
    rim = _PLAY + _SLEEVE_RIM * sleeved
    depth = max(_LEAST_DEPTH, count * (thickness + _SLEEVE * sleeved) + _PLAY)
    return Inside(float(size.width + rim), float(size.height + rim), float(depth))


def panels_of(inside: Inside) -> dict[str, Box]:
    """The box laid flat: four walls in a row. The lid hangs from the back, the floor from the front."""
    width, height, depth = inside
    tuck, tab, flap = float(_TUCK), min(depth - 1, float(12 * MM)), min(float(14 * MM), width / 3)
    top = tuck + depth
    panels, x = {}, 0.0
    for name, span in (("glue", tab), ("back", width), ("left", depth), ("front", width), ("right", depth)):
        panels[name] = Box(x, top, span, height)
        x += span
    panels["lid"] = Box(panels["back"].x, tuck, width, depth)
    panels["lid tuck"] = Box(panels["back"].x, 0, width, tuck)
    panels["floor"] = Box(panels["front"].x, top + height, width, depth)
    panels["floor tuck"] = Box(panels["front"].x, top + height + depth, width, tuck)
    for side in ("left", "right"):
        panels[f"{side} top flap"] = Box(panels[side].x, top - flap, depth, flap)
        panels[f"{side} bottom flap"] = Box(panels[side].x, top + height, depth, flap)
    return panels


def tuck_box_page(pile: Pile, inside: Inside, theme: Theme, options: PrintOptions) -> Page:
    panels = panels_of(inside)
    width, height = panels["right"].right, panels["floor tuck"].bottom
    page = _page_for(width, height + _NOTE, pile, options)
    style = Style.of(theme, theme.colors["upgrade"])
    outline = _outline(panels)
    shapes = [Outline(outline, theme.colors["back_edge"]), *_decoration(pile, panels, theme, options)]
    tab = panels["glue"].inset(1.5, 7)
    shapes += [
        Outline(rectangle(tab), WHITE),
        Group(style.label("glue", 0, 2.4, 7, "italic", align=0.5), *tab.middle, turn=270),
    ]
    guide = mix(theme.colors["back_edge"], legible(WHITE, theme.colors["back_edge"], 7), 0.55)
    shapes += [Outline(_folds(panels), None, guide, 0.4, 2), Outline(outline, None, BLACK, 0.5)]
    shapes.append(Outline(_slits(panels), None, guide, 0.7))
    size = " × ".join(f"{length / float(MM):.1f}" for length in inside)
    notes = (
        "Cut the outline and the solid lines, fold on the dashes, and glue the tab inside the far wall.",
        f"For {counted(len(pile.copies), 'card')}: {size} mm inside.",
    )
    for index, note in enumerate(notes):
        shapes += style.label(note, width / 2, height + 14 + 10 * index, 7.5, "italic", align=0.5, room=width)
    origin = (page.width - width) / 2, (page.height - height - _NOTE) / 2
    return Page(page.width, page.height, [Group(shapes, *origin)], pile.name)


def _page_for(width: float, height: float, pile: Pile, options: PrintOptions) -> Box:
    def fitted(paper: Size) -> Box | None:
        pages = Box(0, 0, *map(float, paper)), Box(0, 0, *map(float, paper[::-1]))
        areas = ((page, page.inset(float(options.margin))) for page in pages)
        return next((page for page, area in areas if area.width >= width and area.height >= height), None)

    if page := fitted(options.paper):
        return page
    larger = next((name for name, paper in PAPERS.items() if fitted(paper)), None)
    flat = f"{width / float(MM):.0f} × {height / float(MM):.0f} mm"
    message = f"The box for {pile.name} is {flat} laid flat, and does not fit on the paper."
    raise refusal(
        "bad-value",
        message,
        f"It would fit with --paper {larger}." if larger else "Try thinner cards, or no sleeves.",
    )


def _outline(panels: Mapping[str, Box]) -> str:
    def flap(box: Box, sign: int) -> list[Point]:
        """Clockwise round a tapered flap that points up (1) or down (−1)."""
        start, end, root, tip = (
            (box.x, box.right, box.bottom, box.y) if sign > 0 else (box.right, box.x, box.y, box.bottom)
        )
        taper = sign * min(4, box.width / 5)
        return [(start, root), (start + taper, tip), (end - taper, tip), (end, root)]

    def tuck(box: Box, sign: int) -> list[Point | tuple[Point, Point, Point]]:
        start, end, root, tip = (
            (box.x, box.right, box.bottom, box.y) if sign > 0 else (box.right, box.x, box.y, box.bottom)
        )
        near, far, bend = start + sign, end - sign, sign * 26
        rise = (near, tip + sign * 10), (near + bend / 3, tip), (near + bend, tip)
        fall = (far - bend / 3, tip), (far, tip + sign * 10), (far, root)
        return [(start, root), (near, root), rise, (far - bend, tip), fall, (end, root)]

    glue, front = panels["glue"], panels["front"]
    x, y = front.middle[0], front.y
    thumb = (x - 20, y + 24), (x + 20, y + 24), (x + 20, y)
    return trace(
        (glue.x, glue.y + 6),
        (glue.right, glue.y),
        *tuck(panels["lid tuck"], 1),
        *flap(panels["left top flap"], 1),
        (x - 20, y),
        thumb,
        *flap(panels["right top flap"], 1),
        *flap(panels["right bottom flap"], -1),
        *tuck(panels["floor tuck"], -1),
        *flap(panels["left bottom flap"], -1),
        (glue.right, glue.bottom),
        (glue.x, glue.bottom - 6),
    )


def _folds(panels: Mapping[str, Box]) -> str:
    upright = [
        line((box.x, box.y), (box.x, box.bottom))
        for box in map(panels.__getitem__, ("back", "left", "front", "right"))
    ]
    level = [
        line((box.x, y), (box.right, y))
        for box in map(panels.__getitem__, ("lid", "floor", "left", "right"))
        for y in (box.y, box.bottom)
    ]
    return " ".join(upright + level)


def _slits(panels: Mapping[str, Box]) -> str:
    """The cuts that free the lid and the floor from the flaps beside them."""
    lid, floor = panels["lid"], panels["floor"]
    return " ".join(
        line((x, box.y), (x, box.bottom))
        for box, x in ((lid, lid.right), (floor, floor.x), (floor, floor.right))
    )


def _decoration(pile: Pile, panels: Mapping[str, Box], theme: Theme, options: PrintOptions) -> list[Shape]:
    kind, edge = pile.copies[0].back, theme.colors["back_edge"]
    style, stock = Style.of(theme, theme.colors[f"{kind}_back"]), Stock.of(options.size)
    rich, rear, front = theme.drawing == "rich", panels["back"], panels["front"]
    field = edge if style.hollow else theme.colors[f"{kind}_back"]
    trim = legible(style.trim if rich or style.hollow else WHITE, field, 3)
    corner = rear.middle[0] - float(options.size.width) / 2, rear.middle[1] - float(options.size.height) / 2
    shapes: list[Shape] = [Group([back(kind, theme, stock)], *corner, stock.scale)]
    plaque = Box(front.x + 10, front.y + 27, front.width - 20, front.height - 37)
    frame, (x, _) = scooped(plaque, 8) if rich else rounded(plaque, 6), plaque.middle
    y, radius = plaque.y + plaque.height * 0.33, min(plaque.width, plaque.height) * 0.27
    burst = [] if style.hollow else [Outline(rays(x, y, 600, 24, 0.4), mix(field, WHITE, 0.08))]
    shapes += [Outline(frame, field), Group(burst, clip=frame), Outline(frame, None, trim, 1.1)]
    deep = field if style.hollow else mix(field, BLACK, 0.55)
    shapes.append(Outline(circle(x, y, radius), deep, trim, 1.1))
    shapes.append(icon("winged-sword" if kind == "player" else "crowned-skull", x, y, radius * 1.4, trim))
    band = Box(plaque.x, plaque.y + plaque.height * 0.63, plaque.width, plaque.height * 0.2)
    shapes.append(
        Outline(
            polygon([band[:2], (band.right, band.y), (band.right, band.bottom), (band.x, band.bottom)]),
            deep,
            trim,
            0.9,
        )
    )
    ink, label = legible(mix(trim, WHITE, 0.5 * rich), deep), theme.labels[f"{kind}_back"]
    name = pile.name if options.owner else label
    words, room = style.words(name, "title"), band.width - 16
    for size in (19.0, 17, 15, 13, 11, 9, 7, 5):
        _, tall = style.paragraph(words, 0, 0, room, size)
        if tall <= band.height - 4 and max(word.width for word in words) * size <= room:
            break
    shapes += style.paragraph(
        words, band.x + 8, band.middle[1] - tall / 2 + size * 0.07, room, size, ink, 0.5
    )[0]
    if options.owner:
        shapes += style.label(
            label, x, (band.bottom + plaque.bottom) / 2 + 3, 9, "title", legible(ink, field), 0.5, room
        )
    for side, turn in (("left", 270), ("right", 90)):
        box = panels[side]
        size = min(13, box.width * 0.55)
        spine = style.label(name, 0, size * 0.33, size, "title", legible(trim, edge), 0.5, box.height - 20)
        shapes.append(Group(spine, *box.middle, turn=90 if turn == 90 else 270))
    lid = panels["lid"]
    top = style.label(
        name,
        lid.width / 2,
        lid.height / 2 + size * 0.33,
        size,
        "title",
        legible(trim, edge),
        0.5,
        lid.width - 16,
    )
    return [*shapes, turned(top, lid)]
