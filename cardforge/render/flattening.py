"""A page parted in two, for a press that takes no transparency."""

from collections.abc import Sequence

from cardforge.assets.art import Cut, cut_out
from cardforge.assets.icons import GRID
from cardforge.caching import cached_on
from cardforge.layout.shapes import Group, Picture, Shape, Stamp, Text
from cardforge.render.painter import SMALL

Parts = tuple[list[Shape], list[Shape]]


def parted(shapes: Sequence[Shape]) -> Parts:
    """What must become pixels, and what goes on top of them as it is.

    The first is all up to the last see-through thing, less its text and small icons. It is empty if nothing
    is see-through.
    """
    last = next((at for at in reversed(range(len(shapes))) if _is_see_through(shapes[at])), None)
    if last is None:
        return [], list(shapes)
    parts = [*(_part(shape, False) for shape in shapes[:last]), _part(shapes[last], True)]
    under, over = ([shape for part in parts for shape in part[side]] for side in (0, 1))
    return under, [*over, *shapes[last + 1 :]]


def _is_small_icon(shape: Shape) -> bool:
    """Like text, it would go from black ink alone to four inks if it became pixels."""
    return (
        isinstance(shape, Group)
        and bool(shape.color)
        and shape.scale * GRID <= SMALL
        and not _is_see_through(shape)
    )


def _is_see_through(shape: Shape) -> bool:
    if isinstance(shape, Picture):
        cut = Cut(shape.cache, shape.art, *shape.box[2:], tint=shape.tint)
        return bool(cut_out([cut])[cut].alpha)
    return isinstance(shape, Group | Stamp) and any(map(_is_see_through, shape.shapes))


def _part(shape: Shape, is_last: bool) -> Parts:
    if isinstance(shape, Stamp):
        return _stamp_parts(shape, is_last)
    if isinstance(shape, Group) and not _is_small_icon(shape):
        under, over = _parts_inside(shape.shapes, is_last)
        return [shape._replace(shapes=under)] * bool(under), [shape._replace(shapes=over)] * bool(over)
    return ([], [shape]) if isinstance(shape, Text | Group) else ([shape], [])


@cached_on("stamp")
def _stamp_parts(stamp: Stamp, is_last: bool) -> Parts:
    under, over = _parts_inside(stamp.shapes, is_last)
    return [Stamp(under, stamp.box)] * bool(under), [Stamp(over, stamp.box)] * bool(over)


def _parts_inside(shapes: Sequence[Shape], is_last: bool) -> Parts:
    if is_last:
        return parted(shapes)
    parts = [_part(shape, False) for shape in shapes]
    return [shape for under, _ in parts for shape in under], [shape for _, over in parts for shape in over]
