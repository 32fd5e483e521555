"""Drawing the elements that have no words: shapes, paths, icons, images and ornament."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import cos, radians, sin
from typing import Any, NamedTuple

from cardforge.assets.icons import Icon
from cardforge.caching import FileCache, cached_on
from cardforge.layout.cards.coverage import Patch, ink_boxes, patches
from cardforge.layout.halos import outlined
from cardforge.layout.icons import icon
from cardforge.layout.ornaments import FILLS, ORNAMENTS
from cardforge.layout.ornaments.brush import Brush
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp
from cardforge.layout.themes.elements import Spec
from cardforge.layout.themes.measures import Length, Stock
from cardforge.layout.themes.outlines import OUTLINES, stretched
from cardforge.model.cards import Art
from cardforge.problems import Problem

SHARP_DPI = 200
_SEAM = 0.15


@dataclass(frozen=True, eq=False)
class Slot:
    """An element in its place, measured in `outer`. It `grows` if that depends on its words."""

    spec: Spec
    box: Box
    outer: Box
    stock: Stock
    clip: str = ""
    grows: bool = False

    @cached_property
    def upright(self) -> Box:
        """The box that is drawn in and then turned. On its side, it is as long as the slot is tall."""
        if round(self.spec.turn / 90) % 2 == 0 or self.spec.turn % 90:
            return self.box
        spare = (self.box.width - self.box.height) / 2
        return self.box.inset(spare, -spare)

    @cached_property
    def bounds(self) -> Box:
        if self.spec.repeat != "none":
            return self.stock.bled
        if self.spec.turn % 90 == 0:
            return self.box
        along, aside = (abs(turn(radians(self.spec.turn))) for turn in (cos, sin))
        _, _, width, height = self.box
        across, down = width - along * width - aside * height, height - along * height - aside * width
        return self.box.inset(across / 2, down / 2)

    @cached_property
    def is_plain(self) -> bool:
        """Whether what is drawn in it needs no turning, cutting or repeating."""
        return not (self.clip or self.spec.turn or self.spec.repeat != "none")

    def length(self, given: Length | None, otherwise: float = 0) -> float:
        return given.of(min(self.box[2:]), self.stock) if given else otherwise


class Inks(NamedTuple):
    color: str = ""
    accent: str = ""
    outline: str = ""


class Piece:
    """An element, drawn. Nothing of it lies outside `bounds`."""

    __slots__ = ("_seen", "bounds", "shapes")

    def __init__(self, shapes: Sequence[Shape], bounds: Box) -> None:
        self.shapes, self.bounds = shapes, bounds
        self._seen: dict[Box, list[Patch]] = {}

    def within(self, box: Box) -> list[Patch]:
        """What it paints there, from the top down to the first that fills the box."""
        if not self.bounds.overlaps(box):
            return []
        if (found := self._seen.get(box)) is None:
            found = []
            for patch in patches(self.shapes, box):
                found.append(patch)
                if patch.fills_box:
                    break
            if len(self._seen) < 256:
                self._seen[box] = found
        return found


@cached_on("slot")
def outline_of(slot: Slot) -> str:
    """The path of a shape; of any other element, its box."""
    spec = slot.spec
    if spec.kind == "path":
        return stretched(spec.content, slot.upright)
    if spec.kind != "shape" or (spec.content == "rectangle" and not spec.radius and not spec.turn):
        return rectangle(bleeding(slot.box, slot.stock))
    return OUTLINES[spec.content](slot.upright, slot.length(spec.radius), spec.count)


def bleeding(box: Box, stock: Stock) -> Box:
    """The box, carried into the bleed wherever it touches the trim."""
    left, top = (min(edge, -stock.bleed) if edge < 0.01 else edge for edge in box[:2])
    right, bottom = (
        max(edge, trim + stock.bleed) if edge > trim - 0.01 else edge
        for edge, trim in ((box.right, stock.width), (box.bottom, stock.height))
    )
    return Box(left, top, right - left, bottom - top)


@cached_on("slot")
def shape_piece(slot: Slot, inks: Inks) -> Piece:
    if not inks.color and not inks.outline:
        return Piece((), slot.box)
    weight = slot.length(slot.spec.weight, 0.8)
    shape = Outline(outline_of(slot), inks.color or None, inks.outline or None, weight)
    return placed([shape], slot, 100 if slot.spec.kind == "path" else weight + 4, bleeds=True)


@cached_on("slot")
def icon_piece(slot: Slot, inks: Inks, found: Icon) -> Piece:
    size, weight = min(slot.box[2:]), slot.length(slot.spec.weight, 2) if inks.outline else 0
    if weight and found.offset is not None:
        whole = _outlined_icon(slot.spec, found, inks, round(100 * weight / size, 1))
        return placed([Group((whole,), *slot.box.middle, size / 100)], slot, weight)
    shapes: list[Shape] = [icon(found, *slot.box.middle, size, inks.color)]
    return placed(outlined(shapes, inks.outline, 2 * weight) if weight else shapes, slot, weight)


@cached_on("spec")
def _outlined_icon(spec: Spec, found: Icon, inks: Inks, weight: float) -> Stamp:
    """100 across, so that one serves every size."""
    shapes = [icon(found, 0, 0, 100, inks.color)]
    return Stamp(outlined(shapes, inks.outline, 2 * weight), Box(-50, -50, 100, 100).inset(-weight))


@cached_on("slot")
def ornament_piece(slot: Slot, inks: Inks, **more: Any) -> Piece:
    """`more` is what the few ornaments that know their card add to the brush."""
    spec, name = slot.spec, slot.spec.content
    sizes = slot.length(spec.weight), slot.length(spec.radius), spec.count
    brush = Brush(slot.upright, slot.stock, *inks, *sizes, **more)
    shapes = ORNAMENTS[name](brush) if min(slot.box[2:]) >= 0.5 else []
    if name in FILLS:
        return placed([Stamp([Group(shapes, clip=rectangle(brush.box))], brush.box)], slot, bleeds=True)
    return placed([Stamp(shapes, brush.box.inset(-20))], slot, 20)


def overhangs(slot: Slot) -> bool:
    """Whether it may reach past the bleed, and so onto the next card of a sheet."""
    return bool(slot.clip and slot.stock.bleed) or not slot.stock.bled.inset(-0.01).contains(slot.bounds)


@cached_on("slot")
def image_piece(cache: FileCache, slot: Slot) -> tuple[Piece, Problem | None]:
    """With a warning if it will look blurred."""
    from cardforge.layout.pictures import art_size

    art, room, stock = Art(slot.spec.path), slot.upright, slot.stock
    width, height = art_size(cache, art.path)
    covers_card = room.width >= stock.width and room.height >= stock.height
    fit = slot.spec.fit or ("stretch" if covers_card else "contain")
    across, down = room.width / width, room.height / height
    scale = min(across, down) if fit == "contain" else max(across, down)
    stretch = (across / scale, down / scale) if fit == "stretch" else (1, 1)
    width, height = room[2:] if fit == "cover" else (width * scale, height * scale)
    box = Box(-width / 2, -height / 2, width, height)
    image = Group([Stamp([picture(cache, art, box, stock)], box)], *slot.box.middle, stretch=stretch)
    return placed([image], slot, bleeds=True), blur_of(cache, art, box, stock)


def art_box(slot: Slot, art: Art) -> Box:
    if art.fills_card:
        return slot.stock.bled
    return slot.upright if slot.spec.turn else bleeding(slot.box, slot.stock)


def art_piece(cache: FileCache, slot: Slot, art: Art) -> Piece:
    shapes = [picture(cache, art, art_box(slot, art), slot.stock)]
    return Piece(shapes, slot.stock.bled) if art.fills_card else placed(shapes, slot, bleeds=bool(slot.clip))


def picture(cache: FileCache, art: Art, box: Box, stock: Stock) -> Group:
    """Sized in points, so that it is embedded at print resolution on a card of any size."""
    from cardforge.layout.pictures import picture as covering

    in_points = Box(*(length * stock.scale for length in box))
    return Group([covering(cache, art, in_points)], scale=1 / stock.scale)


def blur_of(cache: FileCache, art: Art, box: Box, stock: Stock) -> Problem | None:
    """A warning if the picture has too few pixels for the box. Raises if it cannot be read."""
    from cardforge.assets.art import PRINT_DPI
    from cardforge.layout.pictures import resolution

    width, height = max(box.width, 1) * stock.scale, max(box.height, 1) * stock.scale
    if (dpi := resolution(cache, art, width, height)) >= SHARP_DPI:
        return None
    needed = " × ".join(f"{length * PRINT_DPI / 72:.0f}" for length in (width, height))
    message = f"{art.path.name} will look blurred: it has only {dpi:.0f} pixels to the inch here."
    return Problem("bad-image", message, f"Use a picture of at least {needed} pixels.", severity="warning")


def placed(shapes: Sequence[Shape], slot: Slot, spill: float = 0, *, bleeds: bool = False) -> Piece:
    """Turned, repeated and cut as the element says. `spill` is how far they may reach past its box."""
    spec, stock, bounds = slot.spec, slot.stock, slot.bounds
    if spec.turn % 360:
        x, y = slot.box.middle
        shapes = [Group([Group(shapes, -x, -y)], x, y, turn=spec.turn % 360)]
    if slot.clip:
        shapes = [Group(shapes, clip=slot.clip)]
    if bleeds and stock.bleed:
        shapes = [*_reflections(shapes, slot), *shapes]
    if spec.repeat == "mirrored":
        shapes = [*shapes, Group(shapes, stock.width, stretch=(-1, 1))]
    elif spec.repeat == "turned":
        shapes = [*shapes, Group(shapes, stock.width, stock.height, turn=180)]
    return Piece(shapes, bounds.inset(-spill) if spill else bounds)


def _reflections(shapes: Sequence[Shape], slot: Slot) -> list[Group]:
    """What ends at the trim goes on into the bleed as its mirror image, so that nothing on the card moves."""
    box, stock, spec = slot.box, slot.stock, slot.spec
    if spec.content == "rectangle" and not (spec.radius or slot.clip or spec.turn):
        return []
    if slot.clip:
        cut = next(ink_boxes([Outline(slot.clip)]))
        left, top = max(box.x, cut.x), max(box.y, cut.y)
        box = Box(left, top, min(box.right, cut.right) - left, min(box.bottom, cut.bottom) - top)

    past = (-box.x, box.right - stock.width, -box.y, box.bottom - stock.height)
    return mirrored(shapes, box, [-0.01 < length < stock.bleed for length in past])


def mirrored(shapes: Sequence[Shape], box: Box, sides: Sequence[bool]) -> list[Group]:
    """Mirror images of the shapes in `box`, beyond the chosen sides: left, right, top and bottom."""

    def mirrors(start: float, end: float, near: bool, far: bool) -> list[tuple[float, int]]:
        return [(0, 1), *[(2 * (start + _SEAM), -1)] * near, *[(2 * (end - _SEAM), -1)] * far]

    whole = Stamp(shapes, box)
    return [
        Group([whole], x, y, stretch=(across, down))
        for x, across in mirrors(box.x, box.right, *sides[:2])
        for y, down in mirrors(box.y, box.bottom, *sides[2:])
    ][1:]
