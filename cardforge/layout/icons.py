"""An icon as a shape, whether it is built in or a user's file."""

from functools import cache

from cardforge.assets.icons import GRID, Icon, find_icon
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp

_WIDEST = 6


def icon(which: Icon | str, x: float, y: float, size: float, color: str) -> Group:
    """An icon centred on a point. A name is a built-in one's. Raises if a user's file cannot be drawn."""
    found = find_icon(which) if isinstance(which, str) else which
    if found.cache is None:
        drawn: Shape = _built_in(found)
    else:
        from cardforge.layout.pictures import own_icon  # which loads Pillow

        drawn = own_icon(found.cache, found.file, size, color)
    return Group(
        (drawn,), x - size / 2, y - size / 2, size / GRID, color=color, stroke=color if found.cache else ""
    )


def widening(found: Icon) -> float:
    """How many times its height a user's wide icon takes in a line of text."""
    if found.cache is None:
        return 1
    from cardforge.layout.pictures import art_size

    across, down = art_size(found.cache, found.file)
    return min(max(across / down, 1), _WIDEST)


def in_line(which: Icon, x: float, y: float, size: float, color: str) -> Group:
    """An icon as tall as text of that size."""
    return icon(which, x, y, size * widening(which), color)


@cache
def _built_in(found: Icon) -> Stamp:
    return Stamp([Outline(found.path, fill="")], Box(0, 0, GRID, GRID))
