"""A card's big number."""

from itertools import pairwise

from cardforge.assets.fonts import SYMBOLS
from cardforge.caching import cached_on
from cardforge.layout.paths import line
from cardforge.layout.shapes import Box, Outline, Shape, Text
from cardforge.layout.text.pieces import Family, font_of

_THINNEST_SIGN = 0.085


@cached_on("family")
def numeral(text: str, family: Family, box: Box, color: str, align: float = 0.5) -> tuple[Shape, ...]:
    """A card's number, as large as fits `box`, aligned by its ink. A 6 or 9 is underlined."""
    font = next(f for f in map(font_of, (*family, SYMBOLS)) if f.characters.issuperset("0123456789+−"))
    digits = text.lstrip("+−")
    sign = text[: len(text) - len(digits)]
    # Digits are drawn for columns of figures, so each gap is reset to look even.
    kerns = tuple(
        round(1000 * (0.055 - (font.width(a) - font.ink(a)[2]) - font.ink(b)[0])) for a, b in pairwise(digits)
    )
    left, height = font.ink(digits[0])[0], font.ink("1")[3]
    width = font.width(digits[:-1]) + sum(kerns) / 1000 + font.ink(digits[-1])[2] - left
    sign_scale = 0.72
    # A hairline sign would be lost across a table.
    _, low, _, high = font.ink("−")
    signs = font if high - low >= _THINNEST_SIGN else font_of("SourceSerif4_900Black")
    sign_width = (signs.ink(sign)[2] - signs.ink(sign)[0]) * sign_scale + 0.065 if sign else 0
    # Only a number that reads as another upside down needs the mark.
    marked = digits.strip("689") == "" and digits != digits[::-1].translate({54: 57, 57: 54})
    drop = 0.14 if marked else 0
    size = min(box.height / (height + drop / 3), box.width / (width + sign_width))
    x = box.x + align * (box.width - size * (width + sign_width)) + size * sign_width
    y = box.middle[1] + size * (height - drop) / 2
    shapes: list[Shape] = []
    if sign:
        sign_left, low, _, high = (edge * sign_scale for edge in signs.ink(sign))
        at = x - size * (sign_width + sign_left), y - size * (height - low - high) / 2
        shapes.append(Text(*at, sign, signs, size * sign_scale, color))
    shapes.append(Text(x - size * left, y, digits, font, size, color, kerns))
    if marked:
        weight, level = round(0.065 * size, 2), round(y + 0.1075 * size, 1)
        start = round(x + 0.08 * width * size + weight / 2, 1)
        end = round(x + 0.92 * width * size - weight / 2, 1)
        shapes.append(Outline(line((start, level), (end, level)), None, color, weight, round=True))
    return tuple(shapes)
