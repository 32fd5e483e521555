"""A page parted in two, for a press that takes no transparency."""

from collections.abc import Sequence

from cardforge.assets.art import Cut, cut_out
from cardforge.caching import cached_on
from cardforge.layout.shapes import Group, Picture, Shape, Stamp, Text

Parts = tuple[list[Shape], list[Shape]]


def parted(shapes: Sequence[Shape]) -> Parts:
    """What must become pixels, and what goes on top of them as it is.

    The first is all up to the last see-through thing, less its text. It is empty if nothing is see-through.
    """
    last = next((at for at in reversed(range(len(shapes))) if _is_see_through(shapes[at])), None)
    if last is None:
        return [], list(shapes)
    parts = [*(_part(shape, False) for shape in shapes[:last]), _part(shapes[last], True)]
    under, over = ([shape for part in parts for shape in part[side]] for side in (0, 1))
    return under, [*over, *shapes[last + 1 :]]


def _is_faded(shape: Shape) -> bool:
    return isinstance(shape, Group) and (shape.opacity < 1 or shape.mask is not None)


def _is_see_through(shape: Shape) -> bool:
    if isinstance(shape, Picture):
        cut = Cut(shape.cache, shape.art, *shape.box[2:], tint=shape.tint)
        return bool(cut_out([cut])[cut].alpha)
    return _is_faded(shape) or (isinstance(shape, Group | Stamp) and any(map(_is_see_through, shape.shapes)))


def _part(shape: Shape, is_last: bool) -> Parts:
    if isinstance(shape, Stamp):
        return _stamp_parts(shape, is_last)
    if isinstance(shape, Group) and not _is_faded(shape):
        under, over = _parts_inside(shape.shapes, is_last)
        return [shape._replace(shapes=under)] * bool(under), [shape._replace(shapes=over)] * bool(over)
    return ([], [shape]) if isinstance(shape, Text) else ([shape], [])


@cached_on("stamp")
def _stamp_parts(stamp: Stamp, is_last: bool) -> Parts:
    under, over = _parts_inside(stamp.shapes, is_last)
    return [Stamp(under, stamp.box)] * bool(under), [Stamp(over, stamp.box)] * bool(over)


def _parts_inside(shapes: Sequence[Shape], is_last: bool) -> Parts:
    if is_last:
        return parted(shapes)
    parts = [_part(shape, False) for shape in shapes]
    return [shape for under, _ in parts for shape in under], [shape for _, over in parts for shape in over]
