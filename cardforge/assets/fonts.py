"""Fonts, and the measurements that layout needs from them. All are in ems."""

import io
import json
import struct
import zlib
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from cardforge import files
from cardforge.problems import refusal

_FOLDER = Path(__file__).with_name("fonts")
SYMBOLS = "DejaVuSans"
_TITLE_FONTS = ("Cinzel_700Bold", "SourceSans3_900Black")


class Font:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.embedded: Any = TTFont(name, io.BytesIO(data), asciiReadable=False)
        face = self.embedded.face
        if name in _TITLE_FONTS:
            # A typed apostrophe is drawn curled, and is still found by a search for what was typed.
            for table in (face.charToGlyph, face.charWidths):
                table[ord("'")] = table[ord("’")]
        self.advances: dict[str, float] = {
            chr(code): face.charWidths[code] / 1000 for code, glyph in face.charToGlyph.items() if glyph
        }
        self.advances.setdefault("\xa0", self.advances.setdefault(" ", 0.25))
        self.characters = frozenset(self.advances)

    def width(self, text: str) -> float:
        return sum(map(self.advances.__getitem__, text))

    def kerns(self, text: str) -> tuple[int, ...]:
        """The change to each gap between characters, in thousandths. Only display fonts have any."""
        pairs = _kerning().get(self.name)
        return tuple([pairs.get(left + right, 0) for left, right in pairwise(text)]) if pairs else ()

    def ink(self, character: str) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of what the glyph paints."""
        face = self.embedded.face
        glyph = face.charToGlyph[ord(character)]
        start, end = face.glyphPos[glyph : glyph + 2]
        box = struct.unpack_from(">4h", self._outlines, start + 2) if end > start else (0, 0, 0, 0)
        left, bottom, right, top = (edge / face.unitsPerEm for edge in box)
        return left, bottom, right, top

    @cached_property
    def _outlines(self) -> bytes:
        return bytes(self.embedded.face.get_table("glyf"))

    @cached_property
    def cap_height(self) -> float:
        return self.ink("H")[3] if "H" in self.characters else 0.7


@cache
def _kerning() -> dict[str, dict[str, int]]:
    return dict(json.loads((_FOLDER / "kerning.json").read_bytes()))


@cache
def built_in_font(name: str) -> Font:
    return Font(name, (_FOLDER / f"{name}.ttf").read_bytes())


def user_font(path: Path) -> Font:
    return _user_font(path.name, files.read_bytes(path))


@lru_cache(maxsize=32)
def _user_font(file_name: str, data: bytes) -> Font:
    name = f"User{zlib.crc32(data):08X}"
    try:
        font = Font(name, data)
        font.embedded.face.makeSubset([ord(character) for character in sorted(font.characters)[:250]])
    except Exception as error:  # a damaged font fails in the parser in any number of ways
        hint = "Use a .ttf font with TrueType outlines that allows embedding. Most .otf fonts have neither."
        raise refusal("bad-value", f"The font {file_name} cannot be used.", hint) from error
    # reportlab would merge two fonts that share a PostScript name.
    font.embedded.face.name += b"-" + name.encode()
    return font
