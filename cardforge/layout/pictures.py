"""Users' files as art, frames and icons, whether they are SVG or pixels."""

import io
import math
from pathlib import Path

from cardforge.assets import art as pixels
from cardforge.assets.art import is_svg as is_svg
from cardforge.assets.icons import GRID
from cardforge.caching import FileCache, cached_on
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import Box, Group, Outline, Picture, Shape, Stamp
from cardforge.model.cards import Art


def svg_drawing(cache: FileCache, path: Path) -> Stamp | None:
    """Vector shapes in the picture's viewBox, if it is a plain SVG. Any other picture is drawn as pixels."""
    if not is_svg(path):
        return None
    from cardforge.layout.svg.drawing import plain_drawing

    return plain_drawing(pixels.svg_source(cache, path, pixels.version(path)))


def art_size(cache: FileCache, path: Path) -> tuple[float, float]:
    """Raises if the file is missing or cannot be drawn."""
    drawing = svg_drawing(cache, path)
    return drawing.box[2:] if drawing else pixels.pixel_size(cache, path, pixels.version(path))


def resolution(cache: FileCache, art: Art, width: float, height: float) -> float:
    """The dots per inch at which the picture covers a box of that many points."""
    across, down = art_size(cache, art.path)
    return math.inf if is_svg(art.path) else 72 * min(across / width, down / height)


def file_ending(data: bytes, name: str) -> str:
    """What a picture that is not saved yet should end in. Raises if it cannot be drawn."""
    if is_svg(Path(name)):
        from cardforge.assets.svg.raster import drawn
        from cardforge.assets.svg.source import SvgSource
        from cardforge.layout.svg.drawing import plain_drawing

        if not plain_drawing(source := SvgSource(data, name)):
            drawn(source, 100)
        return "svg"
    kind = pixels.check_picture(io.BytesIO(data), name)[2].lower()
    return "jpg" if kind in ("jpeg", "mpo") else kind


def picture(cache: FileCache, art: Art, box: Box) -> Shape:
    """Cut to cover the box, which is in points so that pixels are kept for print resolution."""
    if not (drawing := svg_drawing(cache, art.path)):
        return Picture(art, box, cache)
    left, top, right, _ = pixels.kept_part(art.focus, drawing.box[2:], box.width / box.height)
    scale = box.width / (right - left)
    x, y = box.x - (drawing.box.x + left) * scale, box.y - (drawing.box.y + top) * scale
    return Group([Group([drawing], x, y, scale)], clip=rectangle(box))


def own_icon(cache: FileCache, path: Path, size: float, color: str) -> Shape:
    """Whole, in the middle of an icon's square. One of a single colour takes the colour of the ink."""
    across, down = art_size(cache, path)
    scale = GRID / max(across, down)
    box = Box((GRID - across * scale) / 2, (GRID - down * scale) / 2, across * scale, down * scale)
    if plain := svg_drawing(cache, path):
        drawing = _in_ink(plain)
        return Group([drawing], box.x - drawing.box.x * scale, box.y - drawing.box.y * scale, scale)
    # Twice the size, as the card may be a large one, and in steps, so that few sizes are stored.
    points = 2 ** math.ceil(math.log2(max(size, 8) * 2)) / GRID
    tint = color if pixels.is_silhouette(cache, path, pixels.version(path)) else ""
    return Group([Picture(Art(path), Box(*(side * points for side in box)), cache, tint)], scale=1 / points)


@cached_on("drawing")
def _in_ink(drawing: Stamp) -> Stamp:
    """A drawing in one colour loses it, and so takes that of its group. Any other stays as it is."""
    colors: set[str | None] = set()

    def uncolored(shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return shape._replace(shapes=list(map(uncolored, shape.shapes)))
        assert isinstance(shape, Outline)
        colors.update(filter(None, (shape.fill, shape.stroke)))
        return shape._replace(fill=shape.fill and "", stroke=shape.stroke and "")

    shapes = list(map(uncolored, drawing.shapes))
    return Stamp(shapes, drawing.box) if len(colors) == 1 else drawing
