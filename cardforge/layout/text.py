"""Setting text: fallback fonts, balanced lines, and numerals centred on their ink."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from cardforge.assets.fonts import SYMBOLS, Font, built_in_font
from cardforge.assets.icons import Icon, OwnIcons, find_icon, ink_width
from cardforge.layout.markup import Span
from cardforge.layout.paths import rounded
from cardforge.layout.shapes import Box, Outline, Shape, Text, icon
from cardforge.problems import refusal

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_ICON_BEARINGS = 0.12
# A built-in font is named, and loaded only if a character needs it.
Family = tuple[Font | str, ...]


class Piece(NamedTuple):
    """Characters in one font or, with no font, an icon and its name. Widths are in ems."""

    text: str
    font: Font | None
    width: float
    icon: Icon | None = None


class Word(NamedTuple):
    pieces: tuple[Piece, ...]
    width: float
    space: float


Line = Sequence[Word]


def font_of(member: Font | str) -> Font:
    return built_in_font(member) if isinstance(member, str) else member


def clean(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFC", text))


def _font_for(character: str, family: Family) -> Font:
    code = f"U+{ord(character):04X}"
    if unicodedata.bidirectional(character) in ("R", "AL"):
        message = f"Right-to-left writing ({character}, {code}) would print in reverse."
        raise refusal("missing-glyph", message, "Write it in a left-to-right script, or put it in the art.")
    for member in (*family, SYMBOLS):
        if character in font_of(member).characters and unicodedata.category(character) != "Cc":
            return font_of(member)
    shown = f"{character} ({code})" if character.isprintable() else code
    hint = 'Take it out, use an {icon} in its place, or name a font that has it under "theme: fonts".'
    raise refusal("missing-glyph", f"No font has the character {shown}.", hint)


@lru_cache(maxsize=20_000)
def _word(text: str, family: Family) -> Word:
    first = font_of(family[0])
    runs = [(first, text)]
    if not (text.isascii() and text.isprintable() and first.characters.issuperset(text)):
        runs = [(font, "".join(run)) for font, run in groupby(text, lambda c: _font_for(c, family))]
    pieces = tuple(Piece(run, font, font.width(run) + sum(font.kerns(run)) / 1000) for font, run in runs)
    return Word(pieces, sum(piece.width for piece in pieces), runs[-1][0].advances[" "])


def words(text: str, family: Family) -> list[Word]:
    return [_word(part, family) for part in clean(text).replace("\t", " ").split(" ") if part]


def styled_words(
    spans: Iterable[Span], styles: Sequence[Family], italic: bool = False, own: OwnIcons | None = None
) -> list[Word]:
    """`styles` is regular, bold, italic and bold italic. In italic text, emphasis stands upright."""
    result: list[Word] = []
    touching = False
    for span in spans:
        family = styles[span.bold + 2 * (span.italic != italic)]
        if span.is_icon:
            found = find_icon(span.text, own)
            piece = Piece(found.name, None, ink_width(found) + _ICON_BEARINGS, found)
            if found.offset is None:
                icon(found, 0, 0, 1, "")  # so that a file that cannot be drawn is found out now
            new = [Word((piece,), piece.width, font_of(family[0]).advances[" "])]
        else:
            new = words(span.text, family)
        if new and touching and (span.is_icon or span.text[0] not in " \t"):
            last = result.pop()
            new[0] = Word(last.pieces + new[0].pieces, last.width + new[0].width, new[0].space)
        result += new
        touching = bool(result) and (span.is_icon or span.text[-1] not in " \t")
    return result


def width_of(line: Line) -> float:
    return sum([word.width + word.space for word in line]) - line[-1].space if line else 0


def wrap(line: Line, width: float) -> list[Line] | None:
    """Lines no wider than `width` ems, or None if one word alone is wider."""
    lines: list[Line] = []
    start, used = 0, 0.0
    for index, (_, word_width, space) in enumerate(line):
        if used + word_width > width:
            if word_width > width:
                return None
            lines.append(line[start:index])
            start, used = index, 0.0
        used += word_width + space
    return [*lines, line[start:]]


def balanced(line: Line, width: float) -> list[Line]:
    """As few lines as `wrap` gives, but of even length, so that none ends in a stray word."""
    lines = wrap(line, width) or [line]
    if len(lines) > 1:
        even = width_of(line) / len(lines)
        for slack in (0.1, 0.3, 0.5, 0.75):
            tighter = wrap(line, even + (width - even) * slack)
            if tighter and len(tighter) == len(lines):
                return tighter
    return lines


def broken_up(line: Line, width: float) -> list[Word]:
    """The last resort: words wider than `width` are cut into even parts, with hyphens."""
    result = []
    for word in line:
        text, font = word.pieces[0].text, word.pieces[0].font
        if word.width <= width or len(word.pieces) > 1 or not font:
            result.append(word)
            continue
        length = -(-len(text) // int(word.width / (width * 0.92) + 1))
        parts = [text[start : start + length] for start in range(0, len(text), length)]
        hyphen = "" if unicodedata.east_asian_width(text[0]) == "W" else "-"
        result += [_word(part, (font,)) for part in (*(part + hyphen for part in parts[:-1]), parts[-1])]
    return result


def set_line(line: Line, x: float, y: float, size: float, color: str, align: float = 0) -> list[Shape]:
    """One line on the baseline `y`. `align` is 0 to start at `x`, 0.5 to centre on it, 1 to end there."""
    shapes: list[Shape] = []
    x -= align * width_of(line) * size
    run, run_font, run_x = "", None, x
    for pieces, _, space in line:
        for text, font, width, pictured in pieces:
            if font is not run_font:
                if run_font:
                    shapes.append(Text(run_x, y, run, run_font, size, color, run_font.kerns(run)))
                run, run_font, run_x = "", font, x
            if font:
                run += text
            else:
                shapes.append(icon(pictured or text, x + width * size / 2, y - 0.34 * size, size, color))
            x += width * size
        run += " "
        x += space * size
    if run_font:
        shapes.append(Text(run_x, y, run[:-1], run_font, size, color, run_font.kerns(run[:-1])))
    return shapes


def label(
    text: str, family: Family, x: float, y: float, size: float, color: str, align: float = 0, room: float = 0
) -> list[Shape]:
    """One line of plain text, shrunk if it would be wider than `room`."""
    line = words(text, family)
    if room and width_of(line) * size > room:
        size = room / width_of(line)
    return set_line(line, x, y, size, color, align)


@lru_cache(maxsize=4096)
def numeral(text: str, family: Family, box: Box, color: str, align: float = 0.5) -> tuple[Shape, ...]:
    """A card's number, as large as fits `box`, aligned by its ink. A 6 or 9 is underlined."""
    font = next(f for f in map(font_of, (*family, SYMBOLS)) if f.characters.issuperset("0123456789+−"))
    digits = text.lstrip("+−")
    sign = text[: len(text) - len(digits)]
    # Digits are drawn for columns of figures, so each gap is reset to look even.
    kerns = tuple(
        round(1000 * (0.045 - (font.advances[a] - font.ink(a)[2]) - font.ink(b)[0]))
        for a, b in pairwise(digits)
    )
    left, height = font.ink(digits[0])[0], font.ink("1")[3]
    width = font.width(digits[:-1]) + sum(kerns) / 1000 + font.ink(digits[-1])[2] - left
    sign_scale = 0.72
    sign_width = (font.ink(sign)[2] - font.ink(sign)[0]) * sign_scale + 0.04 if sign else 0
    # Only a number that reads as another upside down needs the mark.
    marked = digits.strip("689") == "" and digits != digits[::-1].translate({54: 57, 57: 54})
    drop = 0.14 if marked else 0
    size = min(box.height / (height + drop / 3), box.width / (width + sign_width))
    x = box.x + align * (box.width - size * (width + sign_width)) + size * sign_width
    y = box.middle[1] + size * (height - drop) / 2
    shapes: list[Shape] = []
    if sign:
        sign_left, low, _, high = (edge * sign_scale for edge in font.ink(sign))
        at = x - size * (sign_width + sign_left), y - size * (height - low - high) / 2
        shapes.append(Text(*at, sign, font, size * sign_scale, color))
    shapes.append(Text(x - size * left, y, digits, font, size, color, kerns))
    if marked:
        bar = Box(x + 0.08 * width * size, y + 0.075 * size, 0.84 * width * size, 0.065 * size)
        shapes.append(Outline(rounded(bar, bar.height / 2), color))
    return tuple(shapes)
