"""Capitals, as a language writes them. The bindings to ICU that lay out the text have no casing."""

import re
import unicodedata

# The two rules of Unicode's SpecialCasing.txt for capitals that depend on the language.
_DOTTED_I, _DROPS_DOT = ("tr", "az"), "lt"
# A Greek vowel's accents and breathings. Where one kept it apart from the next vowel, that gets a diaeresis.
_APART = re.compile("(?<=[αεουΑΕΟΥ])\u0301([ιυ])(?![\u0300-\u036f])")
_GREEK_MARKS = re.compile("(?<=[\u0370-\u03ff])(\u0308?)[\u0300\u0301\u0313\u0314\u0342]+")


def capitals(text: str, language: str = "") -> str:
    code = re.split("[-_]", language.lower())[0]
    text = text.replace("i", "İ") if code in _DOTTED_I else text
    if not text.isascii():
        text = _GREEK_MARKS.sub(r"\1", _APART.sub("\\1\u0308", unicodedata.normalize("NFD", text)))
        text = re.sub("(?<=[ij])\u0307", "", text) if code == _DROPS_DOT else text
    return unicodedata.normalize("NFC", text.upper())
