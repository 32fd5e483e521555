"""An icon as a shape, whether it is built in or a user's file."""

from functools import cache

from cardforge.assets.icons import GRID, Icon, find_icon
from cardforge.layout.shapes import Box, Group, Outline, Stamp

_WIDEST = 6


def icon(which: Icon | str, x: float, y: float, size: float, color: str) -> Group:
    """An icon centred on a point. A name is a built-in one's. Raises if a user's file cannot be drawn."""
    found = find_icon(which) if isinstance(which, str) else which
    corner = x - size / 2, y - size / 2
    if found.cache is None:
        return Group((_built_in(found),), *corner, size / GRID, color=color)
    from cardforge.layout.pictures import own_icon  # which loads Pillow

    drawn = own_icon(found.cache, found.file, size, color)
    return Group((drawn,), *corner, size / GRID, color=color, stroke=color)


def widening(found: Icon) -> float:
    """How many times its height a user's wide icon takes in a line of text."""
    if found.cache is None:
        return 1
    from cardforge.layout.pictures import art_size

    across, down = art_size(found.cache, found.file)
    return min(max(across / down, 1), _WIDEST)


@cache
def _built_in(found: Icon) -> Stamp:
    return Stamp([Outline(found.path, fill="")], Box(0, 0, GRID, GRID))
