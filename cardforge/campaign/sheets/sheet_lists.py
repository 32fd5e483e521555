"""A spreadsheet as a table, whatever its headings are."""

from itertools import islice
from pathlib import Path

from cardforge import limits
from cardforge.campaign.sheets.headings import NOTES, heading_key
from cardforge.campaign.sheets.records import Record, Table, column_key
from cardforge.campaign.sheets.spreadsheets import ROW, Sheet, as_printed, repeats, sheets_of, unheaded
from cardforge.campaign.sheets.workbooks import Rows, Unworded
from cardforge.problems import quoted

_ROWS_ABOVE_HEADER = 100


def sheet_table(path: Path, data: bytes) -> Table:
    """The rows of each sheet that has a column of names or, if none has, of the first with any rows."""
    table = Table(path)
    sheets = sheets_of(path, data, table.problems, _header_with_names)
    wanted = {name: rows for name, rows in sheets.items() if not NOTES.fullmatch(heading_key(name))} or sheets
    headers = {name: at for name, rows in wanted.items() if (at := _header_with_names(rows)) is not None}
    headers = headers or dict([(name, at) for name, rows in wanted.items() for at in _wide(rows)[:1]][:1])
    for name, rows in wanted.items():
        sheet = Sheet(f"{path}[{name}]" if len(wanted) > 1 else str(path), rows)
        if name in headers:
            _read(table, sheet, headers[name])
        elif len(wide := _wide(rows)) > 1:
            message = f"The sheet {quoted(name)} is passed over, because it has no column of names."
            hint = 'Head one column Name. Otherwise hide the sheet, or start its name with "#".'
            table.problems.warning(sheet.place(wide[0] * ROW), message, hint, "unknown-key")
    return table


def _wide(rows: Rows) -> list[int]:
    """Those of the first rows that are too full to be a title."""
    filled = islice(((at, row) for at, row in enumerate(rows) if any(row)), _ROWS_ABOVE_HEADER)
    widths = {at: sum(bool(cell.strip()) for cell in row) for at, row in filled}
    widest = max(widths.values(), default=0)
    return [at for at, width in widths.items() if 2 * width > widest]


def _header_with_names(rows: Rows) -> int | None:
    for at in _wide(rows)[:5]:
        keys = {heading_key(cell) for cell in rows[at][: limits.KEYS]}
        if len(keys) > 1 and keys & {"name", "title", "card_name", "card_title"}:
            return at
    return None


def _read(table: Table, sheet: Sheet, header: int) -> None:
    top = sheet.rows[header]
    headings = [heading_key(cell) for cell in top]
    columns = {index: table.column(cell[:200]) for index, cell in enumerate(top) if column_key(cell[:200])}
    # A table's own numbering often has no heading.
    strays = {0}
    last = max(number for number, row in enumerate(sheet.rows) if any(row))
    for number, row in enumerate(sheet.rows[header + 1 :], header + 1):
        filled = [
            (index, cell) for index, cell in enumerate(row) if cell.strip() or isinstance(cell, Unworded)
        ]
        is_note = row and row[0].startswith("#") and (len(filled) == 1 or row[0].startswith("# "))
        if not any(cell for _, cell in filled) or is_note or repeats(row, headings):
            continue
        if number == last and heading_key(filled[0][1]) in ("total", "totals", "grand_total"):
            message, hint = "This row is left out, as it looks like totals.", "If it is a card, move it up."
            table.problems.warning(sheet.place(number * ROW), message, hint)
            continue
        record = Record(sheet, number * ROW, {}, {})
        for index, cell in filled:
            at = record.at + index
            if index in columns:
                is_date = isinstance(cell, Unworded) and "date" in cell.kind
                record.put(columns[index], as_printed(cell, is_date, sheet, at, table.problems), at)
            elif cell and index not in strays and len(strays) < limits.KEYS:
                strays.add(index)
                table.problems.append(unheaded(cell, sheet, at))
        table.records.append(record)
        limits.enforce(
            len(table.records), limits.CARDS_IN_JOB, "cards in this list", "Split the file.", table.place
        )
