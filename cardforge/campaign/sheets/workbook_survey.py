"""Measuring a workbook before it is opened.

calamine is the one reader of cells, and has no limits: it unpacks a workbook whole, fills in every gap
between cells and copies shared text into each cell that uses it, so a small file can ask for any amount of
memory. This pass keeps no cell's text. A test holds its count of cells to what calamine then reads.
"""

import io
import re
import zipfile
from collections import Counter
from collections.abc import Mapping
from xml.parsers import expat

from cardforge import limits
from cardforge.problems import Place

_CELL = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,18})")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")
_REMEDY = "Copy the cards to a new workbook, or save their sheet as CSV."


class Survey:
    """Follows the XML of an .xlsx or .ods file, and refuses it as soon as it is past a limit."""

    def __init__(self, data: bytes, place: Place) -> None:
        # Rows and columns, of any sheet, whose formula has no result. calamine reads them as empty.
        self.failed: set[tuple[int, int]] = set()
        self._place = place
        self._kind = self._inside = ""
        self._elements = self._bytes = self._earlier_cells = 0
        self._row = self._column = self._height = self._width = 0
        self._row_copies = self._copies = 1
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[str] = Counter()
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self._read(archive)

    @property
    def cells(self) -> int:
        return self._earlier_cells + self._height * self._width

    def _read(self, archive: zipfile.ZipFile) -> None:
        for part in archive.infolist():
            with archive.open(part) as file:
                opening = file.read(200)
            if not opening.startswith(_PICTURES):
                self._count_bytes(part.file_size)
            if opening.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and not part.filename.endswith(".vml"):
                parser = expat.ParserCreate()
                parser.buffer_text = True
                parser.StartElementHandler, parser.CharacterDataHandler = self._element, self._text
                self._copies = 1
                with archive.open(part) as file:
                    parser.ParseFile(file)
        self._count_bytes(sum(n * self._shared_uses[str(i)] for i, n in enumerate(self._shared_lengths)))

    def _element(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._inside = name = tag.rpartition(":")[2]
        self._elements += 1
        limits.enforce(self._elements, limits.WORKBOOK_PARTS, "parts in the workbook", _REMEDY, self._place)
        if name == "sheetData" or tag == "table:table":
            self._earlier_cells = self.cells
            self._row = self._column = self._height = self._width = 0
        elif tag.startswith(("table:", "text:")):
            self._ods_element(name, attributes)
        else:
            self._xlsx_element(name, attributes)

    def _xlsx_element(self, name: str, attributes: Mapping[str, str]) -> None:
        if name == "c":
            cell = _CELL.fullmatch(attributes.get("r", ""))
            self._kind = attributes.get("t", "")
            self._column = _column_number(cell[1]) if cell else self._column + 1
            self._row = int(cell[2]) if cell else self._row
        elif name in ("v", "is"):
            self._fill()
            if self._kind == "e":
                self.failed.add((self._row, self._column))
        elif name == "f" and self._kind != "str":
            self.failed.add((self._row, self._column))
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name == "si":
            self._kind = "shared text"
            self._shared_lengths.append(0)

    def _ods_element(self, name: str, attributes: Mapping[str, str]) -> None:
        if name == "table-row":
            self._row_copies = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self._row, self._column = self._row + self._row_copies, 0
        elif name in ("table-cell", "covered-table-cell"):
            across = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            self._column, self._copies = self._column + across, across * self._row_copies
            if any("value" in key or "formula" in key for key in attributes):
                self._fill()
                self._count_bytes(self._copies * len(attributes.get("office:string-value", "")))
        elif name == "s":
            self._count_bytes(self._copies * max(1, int(attributes.get("text:c", 1))))

    def _text(self, text: str) -> None:
        if self._copies > 1:
            self._count_bytes(self._copies * len(text) if text.strip() or self._inside == "p" else 0)
        elif self._kind == "shared text" and self._inside == "t":
            self._shared_lengths[-1] += len(text)
        elif self._inside == "v" and self._kind != "e":
            self.failed.discard((self._row, self._column))
            if self._kind == "s":
                self._shared_uses[text.strip()] += 1

    def _count_bytes(self, more: int) -> None:
        self._bytes += more
        limits.enforce(
            self._bytes, limits.WORKBOOK_BYTES, "bytes in the unpacked workbook", _REMEDY, self._place
        )

    def _fill(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if (cells := self.cells) > limits.WORKBOOK_CELLS:
            hint = f"Delete what is in cell {column_letters(self._column)}{self._row}, or split the file."
            limits.enforce(cells, limits.WORKBOOK_CELLS, "cells, counting the empty ones", hint, self._place)


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def column_letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (column_letters(rest) if rest > 0 else "") + chr(65 + last)
