"""The type and colour that documents share with the cards, and drawing in them."""

import unicodedata
from typing import Self

from cardforge.caching import cached_on
from cardforge.layout.colors import WHITE, legible, mix
from cardforge.layout.documents.phrases import Phrasebook
from cardforge.layout.paths import line
from cardforge.layout.shapes import Outline, Point, Shape
from cardforge.layout.text.lines import broken_up, reads_leftwards, set_line, width_of, wrap
from cardforge.layout.text.measuring import title_words, words
from cardforge.layout.text.pieces import Family, Line, clean
from cardforge.layout.themes.theme import Theme
from cardforge.problems import CardforgeError

LEADING = 1.28


class Style:
    """Documents are on white paper, whatever the cards are. `color` may be the name of one of the theme's."""

    def __init__(self, theme: Theme, color: str = "upgrade") -> None:
        self.theme, self.hollow = theme, theme.documents == "outline"
        self.accent = legible(theme.colors.get(color, color), WHITE, ratio=5.5)
        self.trim = theme.colors["trim"] if theme.documents == "ornate" else self.accent
        self.ink = legible(theme.colors["text"], WHITE, ratio=10)
        self.quiet, self.rule = mix(self.ink, WHITE, 0.3), mix(self.ink, WHITE, 0.78)
        # For words on a ground of the accent, which a hollow style leaves white.
        self.on_accent = self.accent if self.hollow else WHITE

    def tint(self, strength: float, color: str = "") -> str:
        return mix(WHITE, color or self.accent, strength * (0.45 if self.hollow else 1))

    def translated(self, text: str) -> str:
        return clean(_phrasebook(self.theme).translate(" ".join(text.split())))

    def words(self, text: str, face: str = "text") -> Line:
        return _words(self.translated(text), self.theme.fonts[face], face == "title")

    def width(self, text: str, size: float, face: str = "text") -> float:
        return width_of(self.words(text, face)) * size


class Canvas(list[Shape]):
    """Shapes in the order of their drawing, with ways to add more in a style."""

    def __init__(self, style: Style, *shapes: Shape) -> None:
        super().__init__(shapes)
        self.style = style

    def draw(self, path: str, fill: str | None, stroke: str | None = None, weight: float = 0.5) -> None:
        self.append(Outline(path, fill, stroke, weight))

    def line(self, start: Point, end: Point, color: str, weight: float = 0.5) -> None:
        self.draw(line(start, end), None, color, weight)

    def label(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        face: str = "text",
        color: str = "",
        align: float = 0,
        room: float = 0,
    ) -> Self:
        """One line, shrunk if it would be wider than `room`."""
        self.extend(set_line(self.style.words(text, face), x, y, size, color or self.style.ink, align, room))
        return self

    def paragraph(
        self, text: Line, x: float, y: float, room: float, size: float, color: str = "", align: float = 0
    ) -> float:
        """Wrapped, from `y` down. Returns its height."""
        align, color = 1 - align if reads_leftwards(text) else align, color or self.style.ink
        lines = wrap(text, room / size) or wrap(broken_up(text, room / size), room / size) or [text]
        for index, part in enumerate(lines):
            self += set_line(part, x + align * room, y + size * (0.9 + LEADING * index), size, color, align)
        return len(lines) * size * LEADING


@cached_on("theme")
def _phrasebook(theme: Theme) -> Phrasebook:
    return Phrasebook(theme.phrases, theme.labels)


@cached_on("family")
def _words(text: str, family: Family, is_title: bool) -> Line:
    text = _printable(" ".join(text.split()), family)
    return title_words(text, family) if is_title else words(text, family)


def _printable(text: str, family: Family) -> str:
    """A minion's or an action's name is on no card, so a letter that no font has is marked, not refused."""
    try:
        words(text, family)
    except CardforgeError:
        text = unicodedata.normalize("NFC", text)
        return "\ufffd" if len(text) == 1 else "".join(_printable(character, family) for character in text)
    return text
