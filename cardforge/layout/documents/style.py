"""The type and colour that documents share with the cards."""

import unicodedata
from typing import NamedTuple

from cardforge.caching import cached_on
from cardforge.layout.colors import WHITE, legible, mix
from cardforge.layout.documents.phrases import Phrasebook
from cardforge.layout.shapes import Shape
from cardforge.layout.text.lines import broken_up, reads_leftwards, set_line, width_of, wrap
from cardforge.layout.text.measuring import title_words, words
from cardforge.layout.text.pieces import Family, Line, clean
from cardforge.layout.themes.theme import Theme
from cardforge.problems import CardforgeError

LEADING = 1.28


class Style(NamedTuple):
    """Documents are on white paper, whatever the cards are."""

    theme: Theme
    accent: str

    @classmethod
    def of(cls, theme: Theme, color: str) -> "Style":
        return cls(theme, legible(color, WHITE, ratio=5.5))

    @property
    def ink(self) -> str:
        return legible(self.theme.colors["text"], WHITE, ratio=10)

    @property
    def quiet(self) -> str:
        return mix(self.ink, WHITE, 0.3)

    @property
    def rule(self) -> str:
        return mix(self.ink, WHITE, 0.78)

    @property
    def hollow(self) -> bool:
        return self.theme.documents == "outline"

    @property
    def trim(self) -> str:
        return self.theme.colors["trim"] if self.theme.documents == "ornate" else self.accent

    def tint(self, strength: float) -> str:
        return mix(WHITE, self.accent, strength * (0.45 if self.hollow else 1))

    def translated(self, text: str) -> str:
        return _translated(text, self.theme)

    def words(self, text: str, face: str = "text") -> Line:
        return _words(self.translated(text), self.theme.fonts[face], face == "title")

    def width(self, text: str, size: float, face: str = "text") -> float:
        return width_of(self.words(text, face)) * size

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
    ) -> list[Shape]:
        """One line, shrunk if it would be wider than `room`."""
        line = self.words(text, face)
        if room and width_of(line) * size > room:
            size = room / width_of(line)
        return set_line(line, x, y, size, color or self.ink, align)

    def paragraph(
        self, line: Line, x: float, y: float, room: float, size: float, color: str = "", align: float = 0
    ) -> tuple[list[Shape], float]:
        """Wrapped, from `y` down. Returns the shapes and their height."""
        align = 1 - align if reads_leftwards(line) else align
        lines = wrap(line, room / size) or wrap(broken_up(line, room / size), room / size) or [line]
        shapes = [
            shape
            for index, part in enumerate(lines)
            for shape in set_line(
                part, x + align * room, y + size * (0.9 + LEADING * index), size, color or self.ink, align
            )
        ]
        return shapes, len(lines) * size * LEADING


@cached_on("theme")
def _phrasebook(theme: Theme) -> Phrasebook:
    return Phrasebook(theme.phrases, theme.labels)


@cached_on("theme")
def _translated(text: str, theme: Theme) -> str:
    return clean(_phrasebook(theme).translate(" ".join(text.split())))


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
