"""Fonts, read by HarfBuzz, and the measurements that layout needs from them. All are in ems."""

import re
import string
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from operator import add
from pathlib import Path
from typing import Any, TypeVar

import uharfbuzz

from cardforge import files
from cardforge.problems import refusal

_FOLDER = Path(__file__).with_name("fonts")
SYMBOLS = "DejaVuSans"
_TITLE_FONTS = ("Cinzel_700Bold", "SourceSans3_900Black")
# Kerning is for built-in fonts of semibold weight and up, other than the bold of body text.
_DISPLAY = re.compile(r"(?!Source\w+_700)\w+_[6-9]00[A-Za-z_]+")
_KERNED = frozenset(string.ascii_letters + "’.,-")
_SLIGHT_KERN = 15  # thousandths of an em: too small to see at card sizes
Value = TypeVar("Value")
Point = tuple[float, float]


class _Lookup(dict[str, Value]):
    """Asks the font for a value the first time that it is wanted."""

    def __init__(self, find: Callable[[str], Value]) -> None:
        self._find = find

    def __missing__(self, key: str) -> Value:
        return self.setdefault(key, self._find(key))


class _Pen:
    """What HarfBuzz traces a glyph with. It chose the names of the methods."""

    def __init__(self, scale: float) -> None:
        self.steps: list[str] = []
        self._scale, self._last = scale, (0.0, 0.0)

    def _step(self, operator: str, *points: Point) -> None:
        self.steps += [*(f"{x * self._scale:.0f} {-y * self._scale:.0f}" for x, y in points), operator]
        self._last = points[-1]

    def moveTo(self, point: Point) -> None:
        self._step("m", point)

    def lineTo(self, point: Point) -> None:
        self._step("l", point)

    def curveTo(self, *points: Point) -> None:
        self._step("c", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        handles = [((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._last, end)]
        self._step("c", *handles, end)

    def closePath(self) -> None:
        self.steps.append("h")


class Font:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self.face: Any = uharfbuzz.Face(data)
        self.characters = frozenset(map(chr, self.face.unicodes)) | {" ", "\xa0"}
        # In a title a typed apostrophe is drawn curled, and is still found by a search for what was typed.
        self.curls = name in _TITLE_FONTS
        self._font: Any = uharfbuzz.Font(self.face)
        self.glyphs = _Lookup(self._glyph)
        self.advances = _Lookup(lambda character: self.advance(self.glyphs[character]))
        self._pairs = _Lookup(self._kern) if _DISPLAY.fullmatch(name) else None

    def _glyph(self, character: str) -> int:
        drawn = "’" if self.curls and character == "'" else character
        return int(self._font.get_nominal_glyph(ord(drawn)) or self._font.get_nominal_glyph(32) or 0)

    def advance(self, glyph: int) -> float:
        """Glyph 0 stands in, blank, for a space that the font lacks."""
        return float(self._font.get_glyph_h_advance(glyph) / self.face.upem) if glyph else 0.25

    def width(self, text: str) -> float:
        return sum(map(self.advances.__getitem__, text))

    def kerns(self, text: str) -> tuple[int, ...]:
        """The change to each gap between characters, in thousandths. Only display fonts have any."""
        return () if self._pairs is None else tuple(map(self._pairs.__getitem__, map(add, text, text[1:])))

    def _kern(self, pair: str) -> int:
        if not _KERNED.issuperset(pair):
            return 0
        buffer = uharfbuzz.Buffer()
        buffer.add_str(pair)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, {"liga": False})
        ems = sum(glyph.x_advance for glyph in buffer.glyph_positions) / self.face.upem
        kern: int = round(1000 * (ems - self.width(pair)))
        return kern if abs(kern) >= _SLIGHT_KERN else 0

    def ink(self, character: str) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of what the glyph paints."""
        left, top, width, down = self._font.get_glyph_extents(self.glyphs[character])
        units = self.face.upem
        return left / units, (top + down) / units, (left + width) / units, top / units

    @cached_property
    def cap_height(self) -> float:
        return self.ink("H")[3] if "H" in self.characters else 0.7

    def outline(self, glyph: int, em: float) -> str:
        """PDF path operators at that size, with y running down."""
        pen = _Pen(em / self.face.upem)
        if glyph:
            self._font.draw_glyph_with_pen(glyph, pen)
        return " ".join(pen.steps)

    def subset(self, characters: str) -> bytes:
        """A font file that draws only these, with each glyph under its own number."""
        wanted, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
        wanted.unicode_set.update(set(map(ord, characters + "’" * self.curls)))
        wanted.glyph_set.update(set(map(self.glyphs.__getitem__, characters)))
        wanted.drop_table_tag_set.update(
            {int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH")}
        )
        wanted.flags = flags.RETAIN_GIDS | flags.NO_HINTING
        return bytes(uharfbuzz.subset(self.face, wanted).blob.data)


@cache
def built_in_font(name: str) -> Font:
    return Font(name, (_FOLDER / f"{name}.ttf").read_bytes())


def user_font(path: Path) -> Font:
    return _user_font(path.name, files.read_bytes(path))


@lru_cache(maxsize=32)
def _user_font(file_name: str, data: bytes) -> Font:
    font = Font(file_name, data)
    licence = int.from_bytes(font.face.reference_table("OS/2").data[8:10])
    if not font.face.reference_table("glyf").data or licence == 2 or licence & 0x300:
        hint = "Use a .ttf font with TrueType outlines that allows embedding. Most .otf fonts have neither."
        raise refusal("bad-value", f"The font {file_name} cannot be used.", hint)
    return font
