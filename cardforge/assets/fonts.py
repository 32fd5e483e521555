"""Fonts, read by HarfBuzz, and the measurements that layout needs from them. All are in ems."""

import re
import string
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import chain, repeat
from operator import add
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

_FOLDER = Path(__file__).with_name("fonts")
SYMBOLS, EMOJI = "DejaVuSans", "NotoEmoji_600SemiBold"
BOLD_SYMBOLS = f"{SYMBOLS} thickened"
_TITLE_FONTS = ("Cinzel_700Bold", "SourceSans3_900Black")
# Kerning is for built-in fonts of semibold weight and up, other than the bold of body text.
_DISPLAY = re.compile(r"(?!Source\w+_700)\w+_[6-9]00[A-Za-z_]+")
_KERNED = frozenset(string.ascii_letters + "’.,-")
_NOT_EMBEDDED = ("GSUB", "GPOS", "GDEF", "MATH", "COLR", "CPAL", "CBDT", "CBLC", "sbix", "STAT")
_THICKENING = 0.035  # the width of a line round each letter
_SLIGHT_KERN = 15  # thousandths of an em: too small to see at card sizes
Point = tuple[float, float]


class Glyph(NamedTuple):
    """`text` is all that it and the glyphs after it that have none stand for."""

    number: int
    text: str
    advance: float
    right: float = 0
    up: float = 0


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
    def __init__(
        self,
        name: str,
        face: Any,
        axes: Mapping[str, float] | None = None,
        is_built_in: bool = False,
        is_thickened: bool = False,
    ) -> None:
        """`axes` picks one font out of a variable one. One that `is_thickened` stands in for a bold."""
        self.is_built_in, self.thickening = is_built_in, _THICKENING * is_thickened
        self.name, self.face, self._axes = name, face, axes or {}
        self.is_postscript = "glyf" not in face.table_tags
        self.characters = frozenset(map(chr, self.face.unicodes)) | {" ", "\xa0"}
        # In a title a typed apostrophe is drawn curled, and is still found by a search for what was typed.
        self.curls = name in _TITLE_FONTS
        self._font: Any = uharfbuzz.Font(self.face)
        self._font.set_variations(self._axes)
        # The characters that are not drawn with their usual glyph. An emoji font's space is emoji-wide.
        self.swapped = {" ": 0} if name == EMOJI else {}
        if is_built_in and name != EMOJI:
            # Old-style figures make "1d6" read as "Id6". A user's font prints as its maker set it.
            lining = self.shape(string.digits, 0, 10, lnum=True)
            self.swapped = {each.text: each.number for each in lining if each.number != self.glyph(each.text)}
        self.is_kerned = bool(_DISPLAY.fullmatch(name))
        self._width_of = cache(lambda character: self.advance(self.glyph(character)))
        self.ink, self._kern_of = cache(self._ink), cache(self._kern)

    def glyph(self, character: str) -> int:
        if character in self.swapped:
            return self.swapped[character]
        drawn = "’" if self.curls and character == "'" else character
        return int(self._font.get_nominal_glyph(ord(drawn)) or self._font.get_nominal_glyph(32) or 0)

    def advance(self, glyph: int) -> float:
        """Glyph 0 stands in, blank, for a space that the font lacks."""
        return float(self._font.get_glyph_h_advance(glyph) / self.face.upem) if glyph else 0.25

    def width(self, text: str) -> float:
        return sum(map(self._width_of, text))

    def kerns(self, text: str) -> tuple[int, ...]:
        """The change to each gap between characters, in thousandths. Only display fonts have any."""
        return tuple(map(self._kern_of, map(add, text, text[1:]))) if self.is_kerned else ()

    def _kern(self, pair: str) -> int:
        if not _KERNED.issuperset(pair):
            return 0
        ems = sum(glyph.advance for glyph in self.shape(pair, 0, 2, liga=False))
        kern = round(1000 * (ems - self.width(pair)))
        return kern if abs(kern) >= _SLIGHT_KERN else 0

    def shape(
        self, text: str, start: int, end: int, leftwards: bool = False, **features: bool
    ) -> tuple[Glyph, ...]:
        """That part of the text, from left to right. The rest tells its ends how to join."""
        buffer, before = uharfbuzz.Buffer(), min(start, 5)
        text, end = text[start - before : end + 5], end - start + before
        buffer.add_codepoints(list(map(ord, text)), before, end - before)
        buffer.direction = "rtl" if leftwards else "ltr"
        buffer.language = "und"  # or the computer's own would change what is printed
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._font, buffer, features)
        starts = sorted({glyph.cluster for glyph in buffer.glyph_infos})
        letters = {at: text[at:until] for at, until in zip(starts, [*starts[1:], end], strict=False)}
        units = self.face.upem
        return tuple(
            Glyph(
                glyph.codepoint,
                letters.pop(glyph.cluster, ""),
                *(length / units for length in (place.x_advance, place.x_offset, place.y_offset)),
            )
            for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        )

    def unshaped(self, text: str, kerns: tuple[int, ...] | None = None) -> list[Glyph]:
        pairs = zip(text, chain(self.kerns(text) if kerns is None else kerns, repeat(0)), strict=False)
        return [Glyph(self.glyph(c), c, self.width(c) + gap / 1000) for c, gap in pairs]

    def _ink(self, character: str) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of what the glyph paints."""
        left, top, width, down = self._font.get_glyph_extents(self.glyph(character)) or (0, 0, 0, 0)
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

    def subset(self, characters: str, glyphs: Iterable[int] = ()) -> bytes:
        """A font that draws only these, with each glyph under its own number: TrueType, or else bare CFF."""
        wanted, flags = uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
        wanted.unicode_set.update(set(map(ord, characters + "’" * self.curls)))
        wanted.glyph_set.update({*map(self.glyph, characters), *glyphs})
        wanted.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in _NOT_EMBEDDED})
        wanted.flags = (
            flags.RETAIN_GIDS | flags.NO_HINTING | flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
        )
        for tag, value in self._axes.items():
            wanted.pin_axis_location(self.face, tag, value)
        face = uharfbuzz.subset(self.face, wanted)
        return bytes((face.reference_table("CFF ") if self.is_postscript else face.blob).data)


@cache
def built_in_font(name: str) -> Font:
    if name == BOLD_SYMBOLS:
        return Font(name, built_in_font(SYMBOLS).face, is_built_in=True, is_thickened=True)
    return Font(name, uharfbuzz.Face((_FOLDER / f"{name}.ttf").read_bytes()), is_built_in=True)
