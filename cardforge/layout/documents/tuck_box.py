"""A tuck box for a deck: its panels laid flat, and their decoration."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from cardforge.layout.cards.backs import back, emblem_copy
from cardforge.layout.cards.composing import Composition, compose
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.colors import BLACK, WHITE, legible, mix
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.marks import credit_line
from cardforge.layout.paths import Step, line, rectangle, trace
from cardforge.layout.shapes import Box, Group, Outline, Page, Point, Shape
from cardforge.layout.themes.measures import Stock
from cardforge.layout.themes.theme import Theme
from cardforge.model.copies import Copy, Pile
from cardforge.model.printing import MM, PAPERS, PrintOptions, Size
from cardforge.problems import Message, counted, refusal, stop_on_errors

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
    """`theme` is that of the deck's back."""
    panels = panels_of(inside)
    width, height = panels["right"].right, panels["floor tuck"].bottom
    page = _page_for(width, height + _NOTE, pile, options)
    style, edge = Style(theme), theme.colors["back_edge"]
    outline, tab = _outline(panels), panels["glue"].inset(1.5, 7)
    guide = mix(edge, legible(WHITE, edge, ratio=7), 0.55)
    net = Canvas(style, Outline(_fold_marks(panels), None, BLACK, 0.4, 1.5), Outline(outline, edge))
    net.append(Group(_decoration(pile, panels, theme, options), clip=outline))
    net.draw(rectangle(tab), WHITE)
    net.append(Group(Canvas(style).label("glue", 0, 2.4, 7, "italic", align=0.5), *tab.middle, turn=270))
    net.draw(outline, None, BLACK)
    net.draw(_slits(panels), None, guide, 0.7)
    size = " × ".join(f"{length / float(MM):.1f}" for length in inside)
    notes = (
        "Score between the dashes, cut the outline and solid lines, and glue the tab inside the far wall.",
        f"For {counted(len(pile.copies), 'card')}: {size} mm inside.",
    )
    for index, note in enumerate(notes):
        net.label(note, width / 2, height + 14 + 10 * index, 7.5, "italic", align=0.5, room=width)
    origin = (page.width - width) / 2, (page.height - height - _NOTE) / 2
    credit = credit_line(page) if origin[1] > 28 else []
    return Page(page.width, page.height, [Group(net, *origin), *credit], pile.name)


def _page_for(width: float, height: float, pile: Pile, options: PrintOptions) -> Box:
    def fitted(paper: Size) -> Box | None:
        pages = Box.of(paper), Box.of(Size(paper.height, paper.width))
        areas = ((page, page.inset(float(options.margin))) for page in pages)
        return next((page for page, area in areas if area.width >= width and area.height >= height), None)

    if page := fitted(options.paper):
        return page
    larger = next((name for name, paper in PAPERS.items() if fitted(paper)), None)
    flat = f"{width / float(MM):.0f} × {height / float(MM):.0f} mm"
    message = f"The box for {pile.name} is {flat} laid flat, and does not fit on the paper."
    hint = Message("It would fit with --paper {paper}.", "It would fit on {paper} paper.", paper=larger)
    raise refusal("bad-value", message, hint if larger else "Try thinner cards, or no sleeves.")


def _outline(panels: Mapping[str, Box]) -> str:
    def edges(box: Box, sign: int) -> tuple[float, float, float, float]:
        """Of a flap that points up (1) or down (−1): its sides, going clockwise, its root and its tip."""
        return (box.x, box.right, box.bottom, box.y) if sign > 0 else (box.right, box.x, box.y, box.bottom)

    def flap(box: Box, sign: int) -> list[Point]:
        start, end, root, tip = edges(box, sign)
        taper = sign * min(4, box.width / 5)
        return [(start, root), (start + taper, tip), (end - taper, tip), (end, root)]

    def tuck(box: Box, sign: int) -> list[Step]:
        start, end, root, tip = edges(box, sign)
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


def _fold_marks(panels: Mapping[str, Box]) -> str:
    """Each fold's line, carried right across the page. The box is painted over it, so none prints there."""
    lid, floor, wall = panels["lid"], panels["floor"], panels["back"]
    right, bottom = panels["right"].right, panels["floor tuck"].bottom
    walls = (panels[name] for name in ("back", "left", "front", "right"))
    upright = [line((each.x, 0), (each.x, bottom)) for each in walls]
    level = [line((-8, y), (right + 8, y)) for y in (wall.y, wall.bottom)]
    tucks = [line((box.x - 16, y), (box.right + 16, y)) for box, y in ((lid, lid.y), (floor, floor.bottom))]
    return " ".join(upright + level + tucks)


def _slits(panels: Mapping[str, Box]) -> str:
    """The cuts that free the lid and the floor from the flaps beside them."""
    lid, floor = panels["lid"], panels["floor"]
    cuts = ((lid, lid.right), (floor, floor.x), (floor, floor.right))
    return " ".join(line((x, box.y), (x, box.bottom)) for box, x in cuts)


def box_front(copy: Copy, theme: Theme, size: Size) -> tuple[Composition, Stock]:
    """The theme's design for the box of the deck that a card is in. It is as large as a card."""
    stock = Stock.of(size, _PLAY + _SLEEVE_RIM)
    return compose(Subject(copy, theme, "tuck_box"), stock), stock


def _decoration(pile: Pile, panels: Mapping[str, Box], theme: Theme, options: PrintOptions) -> list[Shape]:
    copy = pile.copies[0]._replace(owner=pile.name if options.owner else "")
    if copy.kind:
        owner = pile.copies[0].owner if pile.name != copy.kind.name else ""
        copy = emblem_copy(copy.kind, theme)._replace(owner=owner)
    front, stock = box_front(copy, theme, options.size)
    behind = back(copy.kind or copy.back, theme, stock)
    stop_on_errors(fault.problem for fault in front.faults)
    shapes: list[Shape] = []
    for panel, design in ((panels["back"], [behind]), (panels["front"], front.shapes)):
        x, y = (middle - float(length) / 2 for middle, length in zip(panel.middle, options.size, strict=True))
        shapes.append(Group([Group(design, x, y, stock.scale)], clip=rectangle(panel)))
    # Sides in the deck's colour show where the walls fold, and tell the boxes apart on a shelf.
    subject = Subject(copy, theme, "tuck_box")
    color = theme.palette(subject.facts(), owner=subject.color)["owner"]
    ground = theme.colors["back_edge"] if theme.for_printer else color
    style, ink = Style(theme, color), legible(color if theme.for_printer else WHITE, ground)
    name, lid = copy.owner or subject.field("deck"), panels["lid"]
    size = min(13, lid.height * 0.55)
    for side in ("left", "right", "lid", "floor"):
        shapes.append(Outline(rectangle(panels[side]), ground))
    for side, turn in (("left", 270), ("right", 90)):
        spine = Canvas(style).label(name, 0, size * 0.33, size, "title", ink, 0.5, panels[side].height - 20)
        shapes.append(Group(spine, *panels[side].middle, turn=turn))
    baseline = lid.height / 2 + size * 0.33
    top = Canvas(style).label(name, lid.width / 2, baseline, size, "title", ink, 0.5, lid.width - 16)
    return [*shapes, Group(top, lid.right, lid.bottom, turn=180)]
