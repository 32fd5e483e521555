"""Icons with their names, to choose from."""

from collections.abc import Sequence

from cardforge.layout.documents.flow import Sheet, Strip, document
from cardforge.layout.documents.style import Style
from cardforge.layout.icons import icon
from cardforge.layout.shapes import Page, Shape
from cardforge.layout.themes.catalog import built_in_theme
from cardforge.model.printing import Size

_ACROSS = 10


def icon_pages(names: Sequence[str], paper: Size) -> list[Page]:
    theme = built_in_theme()
    style, sheet = Style.of(theme, theme.colors["upgrade"]), Sheet.of(paper)
    stride, rows = sheet.area.width / _ACROSS, []
    for start in range(0, len(names), _ACROSS):
        shapes: list[Shape] = []
        for column, name in enumerate(names[start : start + _ACROSS]):
            x = stride * (column + 0.5)
            shapes += [
                icon(name, x, 15, 28, style.ink),
                *style.label(name, x, 38, 7, align=0.5, room=stride - 3),
            ]
        rows.append(Strip(shapes, 45))
    summary = "Write icon: NAME for a card's emblem, or {NAME} in its text."
    return document("Icons", summary, "star", [rows], style, sheet)
