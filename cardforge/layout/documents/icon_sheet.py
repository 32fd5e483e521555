"""Icons with their names, to choose from."""

from collections.abc import Sequence

from cardforge.layout.documents.flow import Sheet, Strip
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.icons import icon
from cardforge.layout.shapes import Page
from cardforge.layout.themes.catalog import built_in_theme
from cardforge.model.printing import Size

_ACROSS = 10


def icon_pages(names: Sequence[str], paper: Size) -> list[Page]:
    sheet = Sheet(Style(built_in_theme()), paper)
    stride, rows = sheet.width / _ACROSS, []
    for start in range(0, len(names), _ACROSS):
        row = Canvas(sheet.style)
        for column, name in enumerate(names[start : start + _ACROSS]):
            x = stride * (column + 0.5)
            row.append(icon(name, x, 15, 28, sheet.style.ink))
            row.label(name, x, 38, 7, align=0.5, room=stride - 3)
        rows.append(Strip(row, 45))
    summary = "Write icon: NAME for a card's emblem, or {NAME} in its text."
    return sheet.document("Icons", summary, "star", [rows])
