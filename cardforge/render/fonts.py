"""A font as one PDF holds it: only the glyphs that are used, and the letters that they stand for."""

import re
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import Any

from cardforge.assets.fonts import Font, Glyph
from cardforge.render.pdf_file import PdfFile

_ESCAPES = str.maketrans({"(": "\\(", ")": "\\)", "\\": "\\\\", "\r": "\\r"})
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def 1 begincodespacerange <{}> <{}> endcodespacerange
{} endcmap CMapName currentdict /CMap defineresource pop end end"""


class Embedded:
    """ASCII in a built-in font is written as typed, which is quickest and smallest.

    All else is written as glyph numbers, since a user's font may have no table of letters that a PDF can use.
    """

    def __init__(self, font: Font, number: int) -> None:
        self._font = font
        self.names = self._plain, self._wide = f"F{number}", f"G{number}"
        self._typed: list[str] = []
        self._letters: dict[int, str] = {}
        self._numbered: set[str] = set()
        self._numbers: dict[int, str] = {}

    def show(
        self, text: str, kerns: tuple[int, ...], glyphs: Sequence[Glyph], size: float
    ) -> tuple[bool, str]:
        """Which of its `names` to choose the font by, and the operators that show the text."""
        font = self._font
        if glyphs:
            return True, self._show_glyphs(glyphs, size)
        if (
            text.isascii()
            and font.is_built_in
            and not font.is_postscript
            and (not font.swapped or font.swapped.keys().isdisjoint(text))
        ):
            self._typed.append(text)
            is_wide, codes = False, _ESCAPES if "(" in text or ")" in text or "\\" in text else None
        else:
            for character in sorted(set(text).difference(self._numbered)):
                self._numbered.add(character)
                number = font.glyph(character)
                self._letters[number] = self._letters.get(number) or character
                self._numbers[ord(character)] = number.to_bytes(2).decode("latin-1").translate(_ESCAPES)
            is_wide, codes = True, self._numbers
        if not (kerns and any(kerns)):
            return is_wide, f"({text.translate(codes) if codes else text})Tj"
        letters = [each.translate(codes) for each in text] if codes else list(text)
        for index in compress(range(len(kerns)), kerns):
            letters[index] += f"){-kerns[index]}("
        return is_wide, f"[({''.join(letters)})]TJ"

    def _show_glyphs(self, glyphs: Sequence[Glyph], size: float) -> str:
        parts, rise, is_marked = ["["], 0.0, False
        for (number, text, advance, right, up), after in zip(glyphs, [*glyphs[1:], None], strict=True):
            # Where a glyph does not always stand for the same letters, the page spells them out.
            is_alone = bool(text) and (after is None or bool(after.text))
            if is_alone and not self._letters.get(number):
                self._letters[number] = text
            self._letters.setdefault(number, "")
            if text and not (is_alone and self._letters[number] == text):
                parts.append(f"]TJ/Span<</ActualText<FEFF{text.encode('utf-16-be').hex()}>>>BDC[")
                is_marked = True
            if up != rise:
                parts.append(f"]TJ {up * size:.3f} Ts[")
                rise = up
            back = round(1000 * (self._font.advance(number) + right - advance), 1)
            before, behind = (f"{shift:g}" if shift else "" for shift in (-1000 * right, back))
            parts.append(f"{before}<{number:04X}>{behind} ")
            if is_marked and (after is None or after.text):
                parts.append("]TJ EMC[")
                is_marked = False
        return ("".join(parts) + "]TJ" + " 0 Ts" * bool(rise)).replace("[]TJ", " ").replace("> <", "")

    def write(self, file: PdfFile) -> dict[str, Any]:
        """Adds the font to the file, and returns it by the names that `show` gave."""
        font, all_typed = self._font, "".join(self._typed)
        typed = {code: chr(code) for code in range(128) if chr(code) in all_typed}
        program = font.subset("".join(typed.values()), self._letters)
        # The six capitals tell apart the subsets of one font, and two fonts that share a name.
        tag = "".join(chr(65 + int(digit)) for digit in self._plain[1:].zfill(6))
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', font.face.get_name(6) or 'Font')}"
        about = {"Type": "/FontDescriptor", "FontName": name, "Flags": 32, "ItalicAngle": 0, "StemV": 80}
        about |= {"FontBBox": [-1000, -500, 2000, 1200], "Ascent": 750, "Descent": -250}
        about["CapHeight"] = 1000 * font.cap_height
        if font.is_postscript:
            about["FontFile3"] = file.stream(program, Subtype="/CIDFontType0C")
        else:
            about["FontFile2"] = file.stream(program, Length1=len(program))
        described, common = file.add(about), {"Type": "/Font", "BaseFont": name}
        fonts: dict[str, dict[str, Any]] = {}
        if typed:
            curled = {"BaseEncoding": "/WinAnsiEncoding", "Differences": [39, "/quoteright"]}
            widths = [1000 * font.width(typed[code]) if code in typed else 0 for code in range(32, 127)]
            fonts[self._plain] = {"Subtype": "/TrueType", "FirstChar": 32, "LastChar": 126, "Widths": widths}
            fonts[self._plain] |= {"Encoding": "/WinAnsiEncoding", "FontDescriptor": described}
            if font.curls:
                fonts[self._plain] |= {"Encoding": curled, "ToUnicode": file.stream(_cmap(typed, 2))}
        if self._letters:
            inner = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity", "FontDescriptor": described}
            inner |= {"Subtype": "/CIDFontType0", "CIDToGIDMap": None} if font.is_postscript else {}
            inner["CIDSystemInfo"] = {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0}
            inner["W"] = [f"{glyph} [{1000 * font.advance(glyph):g}]" for glyph in sorted(self._letters)]
            fonts[self._wide] = {"Subtype": "/Type0", "DescendantFonts": [file.add(common | inner)]}
            fonts[self._wide]["Encoding"] = "/Identity-H"
            fonts[self._wide]["ToUnicode"] = file.stream(_cmap(self._letters, 4))
        return {key: file.add(common | fields) for key, fields in fonts.items()}


def _cmap(letters: Mapping[int, str], digits: int) -> bytes:
    rows = [
        f"<{code:0{digits}X}> <{text.encode('utf-16-be').hex()}>"
        for code, text in sorted(letters.items())
        if text
    ]
    hundreds = [rows[start : start + 100] for start in range(0, len(rows), 100)]
    blocks = "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in hundreds)
    return _CMAP.format("0" * digits, "F" * digits, blocks).encode()
