"""A spreadsheet as a table, whatever its headings are."""

from pathlib import Path

from cardforge import limits
from cardforge.campaign.sheets.headings import NOTES, heading_key, top_rows
from cardforge.campaign.sheets.records import Record, Table, column_key
from cardforge.campaign.sheets.spreadsheets import ROW, Sheet, headers_of, sheets_of
from cardforge.campaign.sheets.workbooks import Rows, Unworded


def sheet_table(path: Path, data: bytes) -> Table:
    """The rows of each sheet that has a column of names or, if none has, of the first with any rows."""
    table = Table(path)
    sheets = sheets_of(path, data, table.problems, _header_with_names)
    wanted = {name: rows for name, rows in sheets.items() if not NOTES.fullmatch(heading_key(name))} or sheets
    headers = headers_of(wanted, _header_with_names)
    headers = headers or dict([(name, at) for name, rows in wanted.items() for at in _wide(rows)[:1]][:1])
    for name, rows in wanted.items():
        sheet = Sheet(f"{path}[{name}]" if len(wanted) > 1 else str(path), rows, table.problems)
        if name in headers:
            _read(table, sheet, headers[name])
        else:
            hint = 'Head one column Name. Otherwise hide the sheet, or start its name with "#".'
            sheet.pass_over(name, _wide(rows), "it has no column of names", hint)
    return table


def _wide(rows: Rows) -> list[int]:
    """Those of the first rows that are too full to be a title."""
    widths = {at: sum(bool(cell.strip()) for cell in row) for at, row in top_rows(rows).items()}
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
    columns = {index: table.column(cell[:200]) for index, cell in enumerate(top) if column_key(cell[:200])}
    # A table's own numbering often has no heading.
    strays = {0}
    last = max(number for number, row in enumerate(sheet.rows) if any(row))
    for start, row in sheet.rows_below(header):
        filled = {index: cell for index, cell in enumerate(row) if cell.strip() or isinstance(cell, Unworded)}
        is_note = row[0].startswith("#") and (len(filled) == 1 or row[0].startswith("# "))
        if not any(filled.values()) or is_note:
            continue
        if start == last * ROW and heading_key(row[min(filled)]) in ("total", "totals", "grand_total"):
            message, hint = "This row is left out, as it looks like totals.", "If it is a card, move it up."
            table.problems.warning(sheet.place(start), message, hint)
            continue
        record = Record(sheet, start, {}, {})
        for index, cell in filled.items():
            if index in columns:
                is_date = isinstance(cell, Unworded) and "date" in cell.kind
                record.put(columns[index], sheet.as_printed(cell, start + index, is_date), start + index)
            elif cell and index not in strays and len(strays) < limits.KEYS:
                strays.add(index)
                sheet.report_unheaded(cell, start + index)
        table.records.append(record)
        count = len(table.records)
        limits.enforce(count, limits.CARDS_IN_JOB, "cards in this list", "Split the file.", table.place)
