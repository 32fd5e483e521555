"""What measured text is made of, and which font prints each letter. Widths are in ems."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cardforge.assets.fonts import BOLD_SYMBOLS, EMOJI, SYMBOLS, Font, Glyph, built_in_font
from cardforge.assets.icons import Icon, OwnIcons, find_icon, ink_width
from cardforge.layout.icons import widening
from cardforge.problems import refusal

# Letters that look the same whatever their neighbours: Latin, Greek, Cyrillic, punctuation and symbols.
UNSHAPED = (
    "\x00-\xac\xae-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff"
    "\u2010-\u2027\u2030-\u205e\u20a0-\u20cf\u2100-\u2bff"
)
# These steer breaking, joining and direction, and no font need have them.
_STEERING = re.compile("[\xad\u061c\u200b-\u200f\u2060\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_DROPPED = re.compile("[\u202a-\u202e\u2066-\u2069\ufeff]")
_ICON_BEARINGS = 0.12


class Family(tuple[Font | str, ...]):
    """The fonts to try for each letter, in order. A name is a built-in font's, loaded only if needed."""

    symbols = SYMBOLS


class BoldFamily(Family):
    """The font of symbols, which also has Hebrew and Arabic, comes with no bold."""

    symbols = BOLD_SYMBOLS


class TextPiece(NamedTuple):
    """Characters in one font or, with no font, an icon and its name.

    Shaped characters have their `glyphs`. An odd `level` runs from right to left.
    """

    text: str
    font: Font | None
    width: float
    icon: Icon | None = None
    glyphs: tuple[Glyph, ...] = ()
    level: int = 0


NO_GAP = TextPiece("", None, 0)


class Joint(NamedTuple):
    """Of a word of shaped text: its hyphen if the line ends there, and the way that its paragraph reads."""

    hyphen: TextPiece | None
    leftwards: bool


class Word:
    """What stands between two places where a line may break. It is shared, and must not be changed.

    `gap` is the space after it, `step` is from its start to the next word's, and `needs` is its width at
    the end of a line. A word of plain letters in one `font` has them as its `text`.
    """

    # Slots, as every loop over a line reads these, and they are several times as quick as a tuple's names.
    __slots__ = ("font", "gap", "joint", "needs", "pieces", "step", "text", "width")

    def __init__(
        self, pieces: tuple[TextPiece, ...], width: float, gap: TextPiece, joint: Joint | None = None
    ) -> None:
        self.pieces, self.width, self.gap, self.joint = pieces, width, gap, joint
        self.step = width + gap.width
        self.needs = width + joint.hyphen.width if joint and joint.hyphen else width
        self.text, self.font = ("", None) if joint or len(pieces) > 1 else pieces[0][:2]


Line = Sequence[Word]


def font_of(member: Font | str) -> Font:
    return built_in_font(member) if isinstance(member, str) else member


def clean(text: str) -> str:
    return text if text.isascii() else _DROPPED.sub("", unicodedata.normalize("NFC", text))


def visible(text: str) -> str:
    return text if text.isascii() else _STEERING.sub("", text)


def font_for(letter: str, family: Family) -> Font:
    """The first that has all of a letter with its accents, or of an emoji made of several."""
    needed = visible(letter)
    # The font of symbols has a few emoji of its own, but cannot join them into one.
    may_be_joined = max(letter) >= "\U0001f1e6" or "\u20e3" in letter
    spares = (EMOJI, family.symbols) if may_be_joined else (family.symbols, EMOJI)
    if not any(unicodedata.category(character) == "Cc" for character in needed):
        for member in (*family, *spares):
            if font_of(member).characters.issuperset(needed):
                return font_of(member)
    codes = " ".join(f"U+{ord(character):04X}" for character in needed[:4])
    shown = f"{needed} ({codes})" if needed.isprintable() else codes
    hint = 'Take it out, use an {icon} in its place, or name a font that has it under "theme: fonts".'
    raise refusal("missing-glyph", f"No font has the character {shown}.", hint)


def unshaped_piece(text: str, font: Font, level: int = 0) -> TextPiece:
    width = font.width(text) + sum(font.kerns(text)) / 1000 if font.is_kerned else font.width(text)
    return TextPiece(text, font, width, None, (), level)


def icon_piece(name: str, own: OwnIcons | None) -> TextPiece:
    """Raises if there is no such icon, or if its file cannot be drawn."""
    found = find_icon(name, own)
    width = widening(found) if found.cache else ink_width(found)
    return TextPiece(found.name, None, width + _ICON_BEARINGS, found)
