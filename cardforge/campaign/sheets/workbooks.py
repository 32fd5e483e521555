"""The cells of a spreadsheet file as rows of text, within the limits."""

import contextlib
import csv
import datetime
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from cardforge import limits
from cardforge.campaign.sheets.workbook_survey import SheetNotes, Survey
from cardforge.problems import CardforgeError, Place, refusal

Rows = list[list[str]]
_SEPARATORS = ",;\t|"


class Unworded(str):
    """A cell that holds no text, as it will print. `kind` is what it holds instead."""

    kind: str

    @classmethod
    def of(cls, text: str, kind: str) -> "Unworded":
        cell = cls(text)
        cell.kind = kind
        return cell


FAILED = Unworded.of("", "a failed formula")


def text_rows(path: Path, text: str, find_header: Callable[[Rows], int | None]) -> Rows:
    """The rows of a CSV file, parted by whichever separator gives it a header, or else even rows."""
    # A table that was copied from a chat ends in a code fence, which is no row.
    text = re.sub(r"\n```\s*+\Z", "\n", text)
    opening = text[:20_000]
    candidates = (s for s in _SEPARATORS if find_header(list(_split(opening, s))[:100]) is not None)
    separator = next(candidates, None) or max(_SEPARATORS, key=lambda s: _even_rows(opening, s))
    cells = text.count(separator) + text.count("\n" if "\n" in text else "\r")
    limits.enforce(cells, limits.WORKBOOK_CELLS, "cells", "Split the file.", Place(str(path)))
    rows: Rows = []
    with contextlib.suppress(csv.Error):
        # A last line of our own is swallowed by a quote that is never closed, and so reveals it.
        rows.extend(_split(f"{text}\n.", separator))
        if rows.pop() == ["."]:
            return rows
    hint = 'Close the quote, and write a quote inside a cell as "".'
    raise refusal("syntax", "A quote in this row is never closed.", hint, Place(str(path), len(rows) + 1))


def _even_rows(text: str, separator: str) -> int:
    widths = Counter(len(row) for row in _split(text, separator) if len(row) > 1)
    return max(widths.values(), default=0)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    # Some programs never quote a cell, so one that goes on after its closing quote starts with speech.
    ends = f"{separator}\r\n"
    quoted = rf'(?<![^{ends}]) *+(?:"(?:[^"]++|"")*+" *+(?![^{ends}])|("[^"\t\r\n]*+"[^{ends}]*+))'
    text = re.sub(quoted, lambda cell: '"' + cell[1].replace('"', '""') + '"' if cell[1] else cell[0], text)
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def workbook_sheets(path: Path, data: bytes) -> dict[str, Rows]:
    """The rows of each visible sheet of an .xlsx or .ods file."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    place = Place(str(path))
    try:
        survey = Survey(data, place)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        visible = (sheet for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
        names = [sheet.name for sheet in visible if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (CardforgeError, KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A damaged file can make calamine panic, which is no Exception.
        hint = "Open it in your spreadsheet program, and save it as .xlsx or .ods without a password."
        raise refusal("syntax", "This file cannot be read as a workbook.", hint, place) from error
    return {name: _as_seen(values, survey.notes(name), place) for name, values in sheets.items()}


def _as_seen(values: Sequence[Sequence[object]], notes: SheetNotes, place: Place) -> Rows:
    rows = [list(map(_cell_text, row)) for row in values]
    for (row, column), text in (notes.shown | dict.fromkeys(notes.failed, FAILED)).items():
        if 0 < row <= len(rows) and 0 < column <= len(rows[row - 1]):
            rows[row - 1][column - 1] = text
    filled = [any(row) for row in rows]
    spans = [(range(top, min(last, len(rows))), column - 1) for top, last, column in notes.merged if top]
    merged = sum(len(span) for span, _ in spans)
    limits.enforce(merged, limits.WORKBOOK_CELLS, "merged cells", "Unmerge them.", place)
    for span, column in spans:
        for row in span:
            if filled[row] and column < min(len(rows[row]), len(rows[span.start - 1])):
                rows[row][column] = rows[span.start - 1][column]
    return rows


def _cell_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return Unworded.of(str(value).upper(), "a yes or no")
    if isinstance(value, int | float):
        return Unworded.of(f"{value:.15g}", "a number")
    if isinstance(value, datetime.time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    return Unworded.of(str(value), "a date or time")
