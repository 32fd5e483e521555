"""The cells of a spreadsheet file as rows of text, within the limits."""

import csv
import datetime
import io
from collections.abc import Callable, Iterator
from pathlib import Path

from cardforge import files, limits
from cardforge.campaign.sheets.workbook_survey import Survey
from cardforge.problems import CardforgeError, Place, refusal

Rows = list[list[str]]
_SEPARATORS = ",;\t|"


def text_rows(path: Path, data: bytes, find_header: Callable[[Rows], int | None]) -> Rows:
    """The rows of a CSV file, parted by whichever separator gives it a header."""
    text, encoding = files.read_text(data)
    if encoding == "latin_1":
        hint = 'Save it from your spreadsheet program as "CSV UTF-8".'
        raise refusal("syntax", "This file is not text.", hint, Place(str(path), 1, 1))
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


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def workbook_sheets(path: Path, data: bytes) -> tuple[dict[str, Rows], set[tuple[int, int]]]:
    """The rows of each visible sheet of an .xlsx or .ods file, and the cells whose formula has no result."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    place = Place(str(path), 1, 1)
    try:
        survey = Survey(data, place)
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
