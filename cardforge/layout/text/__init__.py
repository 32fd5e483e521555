"""Setting text in any language: measured as words, broken into lines, and placed as shapes."""

from cardforge.layout.text.lines import (
    Paragraph,
    balanced,
    broken_up,
    label,
    reads_leftwards,
    set_line,
    width_of,
    wrap,
)
from cardforge.layout.text.measuring import styled_words, words
from cardforge.layout.text.numerals import numeral
from cardforge.layout.text.pieces import Family, Line, TextPiece, Word, clean, font_of

__all__ = [
    "Family",
    "Line",
    "Paragraph",
    "TextPiece",
    "Word",
    "balanced",
    "broken_up",
    "clean",
    "font_of",
    "label",
    "numeral",
    "reads_leftwards",
    "set_line",
    "styled_words",
    "width_of",
    "words",
    "wrap",
]
