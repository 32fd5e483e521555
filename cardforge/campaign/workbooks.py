"""The cells of a spreadsheet file as rows of text, within the limits."""

import csv
import datetime
import io
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from xml.parsers import expat

from cardforge import limits
from cardforge.problems import CardforgeError, Place, refusal

Rows = list[list[str]]
_SEPARATORS = ",;\t|"
_CELL = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,9})")
_CELL_CONTENT = {"v", "is"}


def text_rows(path: Path, data: bytes, find_header: Callable[[Rows], int | None]) -> Rows:
    """The rows of a CSV file, parted by whichever separator gives it a header."""
    text = _decode(path, data)
    opening = text[:20_000]
    candidates = (s for s in _SEPARATORS if find_header(list(_split(opening, s))[:100]) is not None)
    separator = next(candidates, _SEPARATORS[0])
    limits.enforce(
        sum(map(text.count, (separator, "\n" if "\n" in text else "\r"))),
        limits.WORKBOOK_CELLS,
        "cells",
        "Split the file.",
        Place(str(path), 1, 1),
    )
    rows: Rows = []
    try:
        # A last line of our own is swallowed by a quote that is never closed, and so reveals it.
        rows.extend(_split(f"{text}\n.", separator))
        is_whole = rows.pop() == ["."]
    except csv.Error:
        is_whole = False
    if not is_whole:
        hint = 'Close the quote, and write a quote inside a cell as "".'
        raise refusal(
            "syntax", "A quote in this row is never closed.", hint, Place(str(path), len(rows) + 1, 1)
        )
    return rows


def _decode(path: Path, data: bytes) -> str:
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "cp1252"]
    readings = from_bytes(data, cp_isolation=encodings, threshold=100, preemptive_behaviour=False)
    # Its own favourite is the most like prose, which for emoji and symbols can be garbled UTF-8.
    found = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if found is None:
        hint = 'Save it from your spreadsheet program as "CSV UTF-8".'
        raise refusal("syntax", "This file is not text.", hint, Place(str(path), 1, 1))
    return str(found)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def workbook_sheets(path: Path, data: bytes) -> tuple[dict[str, Rows], set[tuple[int, int]]]:
    """The rows of each visible sheet of an .xlsx or .ods file, and the cells whose formula has no result."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    place = Place(str(path), 1, 1)
    try:
        survey = _surveyed(data, place)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        ]
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (CardforgeError, KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A damaged file can make calamine panic, which is no Exception.
        hint = "Open it in your spreadsheet program, and save it as .xlsx or .ods without a password."
        raise refusal("syntax", "This file cannot be read as a workbook.", hint, place) from error
    return {
        name: [list(map(_cell_text, row)) for row in rows] for name, rows in sheets.items()
    }, survey.failed


def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    return str(value)


def _surveyed(data: bytes, place: Place) -> "_Survey":
    """calamine unpacks a workbook whole and fills in every gap between cells, so both are measured first."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [
            part for part in archive.infolist() if not re.search(r"(?i)\.(png|jpe?g|webp)$", part.filename)
        ]
        hint = "Copy the cards to a new workbook, or save their sheet as CSV."
        unpacked = sum(part.file_size for part in parts)
        limits.enforce(unpacked, limits.WORKBOOK_BYTES, "bytes in the unpacked workbook", hint, place)
        survey = _Survey(place)
        for part in parts:
            if part.filename.lower().endswith(".xml"):
                parser = expat.ParserCreate()
                parser.StartElementHandler = survey.element
                parser.CharacterDataHandler = survey.text
                with archive.open(part) as file:
                    parser.ParseFile(file)
    return survey


class _Survey:
    """Counts the cells from A1 to the last filled row and column of each sheet, in either format."""

    def __init__(self, place: Place) -> None:
        self._place = place
        # Rows and columns, of any sheet. calamine reads these cells as empty, which would lose text unseen.
        self.failed: set[tuple[int, int]] = set()
        self._kind = self._inside = ""
        self._elements = self._earlier_sheets = 0
        self._row = self._column = self._height = self._width = 0

    def element(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._inside = name = tag.rpartition(":")[2]
        self._elements += 1
        if self._elements > limits.WORKBOOK_PARTS:
            hint = "Copy the cards to a new workbook, or save their sheet as CSV."
            limits.enforce(self._elements, limits.WORKBOOK_PARTS, "parts in the workbook", hint, self._place)
        if name == "f" and self._kind != "str":
            self.failed.add((self._row, self._column))
        elif name == "c":
            self._kind = attributes.get("t", "")
            cell = _CELL.fullmatch(attributes.get("r", ""))
            self._column = column_number(cell[1]) if cell else self._column + 1
            self._row = int(cell[2]) if cell else self._row
        elif name in _CELL_CONTENT:
            self._fill()
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name == "table-row":
            self._row += int(attributes.get("table:number-rows-repeated", 1))
            self._column = 0
        elif name in ("table-cell", "covered-table-cell"):
            self._column += int(attributes.get("table:number-columns-repeated", 1))
            if any("value" in key or "formula" in key for key in attributes):
                self._fill()
        elif name == "sheetData" or tag == "table:table":
            self._earlier_sheets += self._height * self._width
            self._row = self._column = self._height = self._width = 0

    def text(self, _: str) -> None:
        if self._inside == "v" and self._kind != "e":
            self.failed.discard((self._row, self._column))

    def _fill(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        cells = self._earlier_sheets + self._height * self._width
        if cells > limits.WORKBOOK_CELLS:
            cell = f"{column_letters(self._column)}{self._row}"
            hint = f"Delete what is in cell {cell} and beyond, or split the file."
            limits.enforce(cells, limits.WORKBOOK_CELLS, "cells, counting the empty ones", hint, self._place)


def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def column_letters(number: int) -> str:
    rest, last = divmod(number - 1, 26)
    return (column_letters(rest) if rest > 0 else "") + chr(65 + last)
