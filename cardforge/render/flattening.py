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
    under, over = _each_part(shapes[: last + 1], last)
    return under, [*over, *shapes[last + 1 :]]


def _is_small_icon(group: Group) -> bool:
    """Like text, it would go from black ink alone to four inks if it became pixels."""
    return bool(group.color) and group.scale * GRID <= SMALL and not _is_see_through(group)


def _is_see_through(shape: Shape) -> bool:
    if isinstance(shape, Picture):
        cut = Cut(shape.cache, shape.art, *shape.box[2:], tint=shape.tint)
        return bool(cut_out([cut])[cut].alpha)
    return isinstance(shape, Group | Stamp) and any(map(_is_see_through, shape.shapes))


def _part(shape: Shape, is_last: bool) -> Parts:
    if isinstance(shape, Stamp):
        return _stamp_parts(shape, is_last)
    if isinstance(shape, Group) and not _is_small_icon(shape):
        under, over = (parted if is_last else _each_part)(shape.shapes)
        return [shape._replace(shapes=under)] * bool(under), [shape._replace(shapes=over)] * bool(over)
    return ([], [shape]) if isinstance(shape, Text | Group) else ([shape], [])


@cached_on("stamp")
def _stamp_parts(stamp: Stamp, is_last: bool) -> Parts:
    under, over = (parted if is_last else _each_part)(stamp.shapes)
    return [Stamp(under, stamp.box)] * bool(under), [Stamp(over, stamp.box)] * bool(over)


def _each_part(shapes: Sequence[Shape], last: int | None = None) -> Parts:
    parts = [_part(shape, at == last) for at, shape in enumerate(shapes)]
    return [shape for under, _ in parts for shape in under], [shape for _, over in parts for shape in over]
