"""Measuring a workbook before it is opened.

calamine is the one reader of cells, and has no limits: it unpacks a workbook whole, fills in every gap
between cells and copies shared text into each cell that uses it, so a small file can ask for any amount of
memory. A test holds this pass's count of cells to what calamine then reads. On the way it notes what
calamine does not tell: failed formulas, merged cells, and numbers shown with % or +.
"""

import io
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product
from pathlib import PurePosixPath
from xml.parsers import expat

from cardforge import limits
from cardforge.problems import Place

_CELL = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,18})")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")
_REMEDY = "Copy the cards to a new workbook, or save their sheet as CSV."


@dataclass
class SheetNotes:
    """Rows and columns count from 1. `merged` has the first row, the last row and the column."""

    failed: set[tuple[int, int]] = field(default_factory=set)
    shown: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)


class Survey:
    """Follows the XML of an .xlsx or .ods file, and refuses it as soon as it is past a limit."""

    def __init__(self, data: bytes, place: Place) -> None:
        # By the sheet's name in an .ods file, and in an .xlsx file by the name of its part.
        self._notes: defaultdict[str, SheetNotes] = defaultdict(SheetNotes)
        self._sheet = SheetNotes()
        self._sheet_ids: dict[str, str] = {}
        self._parts: dict[str, str] = {}
        self._formats = {"9": "0%", "10": "0.00%"}
        self._styles: list[str] = []
        self._format = ""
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

    def notes(self, sheet: str) -> SheetNotes:
        return self._notes[self._parts.get(self._sheet_ids.get(sheet, ""), sheet)]

    def _read(self, archive: zipfile.ZipFile) -> None:
        for part in sorted(archive.infolist(), key=lambda part: not part.filename.endswith("styles.xml")):
            with archive.open(part) as file:
                opening = file.read(200)
            if not opening.startswith(_PICTURES):
                self._count_bytes(part.file_size)
            if opening.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and not part.filename.endswith(".vml"):
                parser = expat.ParserCreate()
                parser.buffer_text = True
                parser.StartElementHandler, parser.CharacterDataHandler = self._element, self._text
                self._copies, self._sheet = 1, self._notes[part.filename]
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
            self._sheet = self._notes[attributes["table:name"]] if "table:name" in attributes else self._sheet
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
            style = int(attributes.get("s") or 0)
            self._format = self._styles[style] if style < len(self._styles) else ""
        elif name in ("v", "is"):
            self._fill()
            if self._kind == "e":
                self._sheet.failed.add((self._row, self._column))
        elif name == "f" and self._kind != "str":
            self._sheet.failed.add((self._row, self._column))
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name == "si":
            self._kind = "shared text"
            self._shared_lengths.append(0)
        elif name == "mergeCell" and len(corners := _CELL.findall(attributes.get("ref", ""))) == 2:
            self._sheet.merged.append((int(corners[0][1]), int(corners[1][1]), _column_number(corners[0][0])))
        else:
            self._xlsx_setup(name, attributes)

    def _xlsx_setup(self, name: str, attributes: Mapping[str, str]) -> None:
        """Which part holds which sheet, and which style has which number format."""
        if name == "sheet":
            link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            self._sheet_ids[attributes.get("name", "")] = link
        elif name == "Relationship" and attributes.get("Type", "").endswith("/worksheet"):
            part = PurePosixPath("/xl", attributes.get("Target", ""))
            self._parts[attributes.get("Id", "")] = str(part).lstrip("/")
        elif name == "numFmt":
            self._formats.setdefault(attributes.get("numFmtId", ""), attributes.get("formatCode", "")[:100])
        elif name == "cellXfs":
            self._styles = []
        elif name == "xf":
            self._styles.append(self._formats.get(attributes.get("numFmtId", ""), ""))

    def _ods_element(self, name: str, attributes: Mapping[str, str]) -> None:
        if name == "table-row":
            self._row_copies = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self._row, self._column = self._row + self._row_copies, 0
        elif name in ("table-cell", "covered-table-cell"):
            across = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            self._column, self._copies = self._column + across, across * self._row_copies
            self._kind = attributes.get("calcext:value-type") or attributes.get("office:value-type", "")
            if (down := int(attributes.get("table:number-rows-spanned", 1))) > 1:
                self._sheet.merged.append((self._row, self._row + down - 1, self._column))
            if any("value" in key or "formula" in key for key in attributes):
                self._fill()
                self._count_bytes(self._copies * len(attributes.get("office:string-value", "")))
                self._sheet.failed.update(self._repeats() if self._kind == "error" else ())
        elif name == "s":
            self._count_bytes(self._copies * max(1, int(attributes.get("text:c", 1))))

    def _repeats(self) -> "product[tuple[int, int]]":
        """All the cells that the last one of an .ods file stands for."""
        across = self._copies // self._row_copies
        rows = range(self._row - self._row_copies + 1, self._row + 1)
        return product(rows, range(self._column - across + 1, self._column + 1))

    def _text(self, text: str) -> None:
        if self._inside == "p" and self._kind in ("float", "percentage") and ("%" in text or "+" in text[:1]):
            self._fill()
            self._sheet.shown |= dict.fromkeys(self._repeats(), text)
            self._kind = ""
        if self._copies > 1:
            self._count_bytes(self._copies * len(text) if text.strip() or self._inside == "p" else 0)
        elif self._kind == "shared text" and self._inside == "t":
            self._shared_lengths[-1] += len(text)
        elif self._inside == "v" and self._kind != "e":
            self._sheet.failed.discard((self._row, self._column))
            if self._format and self._kind in ("", "n") and (shown := _shown(text, self._format)):
                self._sheet.shown[self._row, self._column] = shown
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


def _shown(stored: str, code: str) -> str | None:
    """A number as a format such as 0.0% or +0;-0 shows it. None for any other format."""
    match = re.fullmatch(r'[\\"]?(\+?)"?[#,]*0(?:\.(0+))?(?:[\\" ]* "?)?([\\"]?%"?)?', code.partition(";")[0])
    if not match or not (match[1] or match[3]) or not stored.strip():
        return None
    number = float(stored) * (100 if match[3] == "%" else 1)
    digits = f"{number:.{len(match[2] or '')}f}" if match[3] else f"{number:.15g}"
    return (match[1] if number > 0 else "") + digits + ("%" if match[3] else "")


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def column_letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (column_letters(rest) if rest > 0 else "") + chr(65 + last)
