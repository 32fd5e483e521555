"""Any script: ICU says where lines may break, python-bidi which way letters run, HarfBuzz how they look."""

import re
import unicodedata
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from icu4py.breakers import CharacterBreaker, LineBreaker

from cardforge.assets.fonts import Font
from cardforge.layout.text.pieces import (
    NO_GAP,
    UNSHAPED,
    Family,
    Joint,
    TextPiece,
    Word,
    font_for,
    unshaped_piece,
    visible,
)

_ICON, _SOFT_HYPHEN = "\ufffc", "\xad"
_IS_UNSHAPED = re.compile(f"[{UNSHAPED}]+").fullmatch


class _Letter(NamedTuple):
    """A character with its accents, or an icon. Neighbours that differ only in `span` are set together."""

    span: tuple[int, int]
    font: Font | None
    level: int
    is_shaped: bool
    icon: TextPiece | None


def shaped_words(parts: tuple[tuple[str | TextPiece, Family], ...]) -> tuple[Word, ...]:
    """One paragraph, from its stretches of text and its icons."""
    text, sources = "", list[tuple[Family, TextPiece | None]]()
    for part, family in parts:
        added = re.sub(" +", " ", part) if isinstance(part, str) else _ICON
        added = added.lstrip(" ") if text[-1:] in ("", " ") else added
        text += added
        sources += [(family, None if isinstance(part, str) else part)] * len(added)
    text = text.rstrip(" ")
    levels, leftwards = _levels(text)
    # To ICU an icon is a letter, so that it stays with the number or the comma beside it.
    lettered = text.replace(_ICON, "x")
    breaks = set(accumulate(map(len, LineBreaker(lettered, "und"))))
    words, letters, start = [], list[_Letter](), 0
    for end in accumulate(map(len, CharacterBreaker(lettered, "und"))):
        letter, (family, icon) = text[start:end], sources[start]
        if icon:
            letters.append(_Letter((start, end), None, levels[start], False, icon))
        elif visible(letter):
            is_shaped = bool(levels[start] % 2 or not _IS_UNSHAPED(visible(letter))) or "\u200d" in letter
            letters.append(_Letter((start, end), font_for(letter, family), levels[start], is_shaped, None))
        if end in breaks and letters:
            words.append(_word(text, letters, letter == _SOFT_HYPHEN and end < len(text), family, leftwards))
            letters = []
        start = end
    return tuple(words)


def _word(text: str, letters: list[_Letter], may_hyphenate: bool, family: Family, leftwards: bool) -> Word:
    gap, hyphen = NO_GAP, None
    if len(letters) > 1 and text[slice(*letters[-1].span)] == " ":
        last = letters.pop()
        gap = unshaped_piece(" ", letters[-1].font or font_for(" ", family), last.level)
    if may_hyphenate:
        hyphen = unshaped_piece("-", font_for("-", family), letters[-1].level)
    pieces = []
    for (font, level, is_shaped, icon), alike in groupby(letters, lambda letter: letter[1:]):
        spans = [letter.span for letter in alike]
        start, end = spans[0][0], spans[-1][1]
        if icon:
            pieces += [icon._replace(level=level)] * len(spans)
        elif is_shaped:
            glyphs = font.shape(text, start, end, leftwards=bool(level % 2))
            width = sum(glyph.advance for glyph in glyphs)
            pieces.append(TextPiece(text[start:end], font, width, None, glyphs, level))
        else:
            pieces.append(unshaped_piece(visible(text[start:end]), font, level))
    width = sum(piece.width for piece in pieces)
    return Word(tuple(pieces), width, gap, Joint(hyphen, leftwards))


def _levels(text: str) -> tuple[list[int], bool]:
    """Each character's level by Unicode's bidirectional algorithm, and whether the whole runs leftwards."""
    if not {"R", "AL", "AN"} & set(map(unicodedata.bidirectional, text)):
        return [0] * len(text), False
    # Only the package's Python half gives levels. Lines are reordered later, once they are broken.
    from bidi import algorithm

    # It drops characters of no direction, and fails on those that Python does not know.
    known = "".join(c if unicodedata.bidirectional(c) not in ("BN", "") else "\u0300" for c in text)
    base = algorithm.get_base_level(known)
    state: Any = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(known, state)
    algorithm.explicit_embed_and_overrides(state, False)
    algorithm.resolve_weak_types(state, False)
    algorithm.resolve_neutral_types(state, False)
    algorithm.resolve_implicit_levels(state, False)
    levels = [character["level"] for character in state["chars"]]
    # It predates the rule that keeps a pair of brackets facing each other.
    for pair in re.finditer(r"\([^()]*\)|\[[^][]*\]", text):
        levels[pair.end() - 1] = levels[pair.start()]
    return levels, bool(base)
