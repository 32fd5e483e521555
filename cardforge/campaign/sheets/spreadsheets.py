"""A spreadsheet's rows as card entries, placed by row and column."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path

from cardforge import files, limits
from cardforge.campaign.sheets.cells import has_keys, keyed_value
from cardforge.campaign.sheets.headings import CARD, NOTES, Column, find_header, heading_key, read_columns
from cardforge.campaign.sheets.workbook_survey import column_letters
from cardforge.campaign.sheets.workbooks import FAILED, Rows, Unworded, text_rows, workbook_sheets
from cardforge.campaign.yaml.nodes import Fields, Node, Scalar, Source, as_node
from cardforge.model.cards import CARD_TYPES
from cardforge.model.names import keyword
from cardforge.problems import Findings, Message, Place, Problem, joined, listed, quoted, refusal

# A cell's index is its row times this, plus its column.
ROW = 10**7
# In every language: #DIV/0!, #WERT!, #¿NOMBRE?, #ЗНАЧ!, #N/A, #NV, Err:509 and Fehler:509.
_FAILURE = re.compile(
    r"#[¡¿]?[^\W\d_a-z]{2}[^\sa-z]{0,14}[!?]|#\w/\w|#NV|#SAKNAS|#{3,}"
    r"|(Err\w*|Fehler|Fout|Ошибка) ?: ?[57]\d\d"
)
_HEADINGS = "name, type, value and text"
_WORDS = ("name", "text", "flavor", "source", "until", "fields")
AS_A_KIND = Message(
    "For a list of spells, items or the like, use: cardforge import FILE --kind NAME",
    "For a list of spells, items or the like, import it as a kind of card.",
)
FindHeader = Callable[[Rows], int | None]


class Sheet(Source):
    """Stands in for a file's text: a place's line is the row, and its column the column."""

    def __init__(self, name: str, rows: Rows) -> None:
        super().__init__(name, "")
        self.rows = rows

    def place(self, index: int) -> Place:
        row, column = divmod(index, ROW)
        cells = [" ".join(cell.split()) for cell in self.rows[row][column : column + 8]]
        # The excerpt starts at the cell, and is indented so that the column number points at it.
        return Place(self.name, row + 1, column + 1, " " * column + " | ".join(cells).rstrip(" |"))


def read_cards(path: Path, data: bytes) -> tuple[list[Node], list[Problem]]:
    """An entry for each row under a header, and what is wrong with the table as a whole."""
    problems = Findings()
    sheets = sheets_of(path, data, problems, find_header)
    headers = _headers(sheets, strictly=True) or _headers(sheets, strictly=False)
    if not headers:
        hint = joined(
            f"Give it a row of headings such as {_HEADINGS}, with one card in each row below.", AS_A_KIND
        )
        raise refusal(
            "missing-field", "This spreadsheet has no row of headings.", hint, Place(str(path), 1, 1)
        )
    cards: list[Node] = []
    for name, rows in sheets.items():
        sheet = Sheet(f"{path}[{name}]" if len(headers) > 1 or name not in headers else str(path), rows)
        if name in headers:
            cards += _cards(sheet, headers[name], problems)
        elif not NOTES.fullmatch(heading_key(name)):
            problems += _passed_over(sheet, name)
    return cards, sorted(problems, key=lambda problem: not problem.is_error)[: limits.PROBLEMS]


def sheets_of(path: Path, data: bytes, problems: Findings, header_of: FindHeader) -> dict[str, Rows]:
    if path.suffix.lower() in (".csv", ".tsv") and not data.startswith(b"PK\x03\x04"):
        return {"": _text_sheet(path, data, problems, header_of)}
    return workbook_sheets(path, data)


def _headers(sheets: dict[str, Rows], *, strictly: bool) -> dict[str, int]:
    return {
        name: at for name, rows in sheets.items() if (at := find_header(rows, strictly=strictly)) is not None
    }


def _text_sheet(path: Path, data: bytes, problems: Findings, header_of: FindHeader) -> Rows:
    # A UTF-8 file with one stray byte is read another way, and its mark would spoil the first heading.
    text, encoding = files.read_text(data.removeprefix(codecs.BOM_UTF8))
    if encoding.startswith("utf"):
        return text_rows(path, text, header_of)
    how = 'it from your spreadsheet program as "CSV UTF-8".'
    if "\0" in text:
        raise refusal("syntax", "This file is not text.", f"Save {how}", Place(str(path), 1, 1))
    rows = text_rows(path, text, header_of)
    cells = ((r * ROW + c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row))
    at, word = next((at, word) for at, cell in cells for word in cell.split(" ") if not word.isascii())
    message = (
        f"This file is not saved as Unicode, so its letters are a guess. This word reads {quoted(word)}."
    )
    place = Sheet(str(path), rows).place(at)
    problems.warning(place, message, f"If that is wrong: save {how}", "syntax")
    return rows


def _passed_over(sheet: Sheet, name: str) -> list[Problem]:
    """A sheet without headings, if it looks like a table."""
    wide = [number for number, row in enumerate(sheet.rows) if sum(map(bool, row)) > 1]
    if len(wide) < 2:
        return []
    message = f"The sheet {quoted(name)} is passed over, because its headings are not a card's."
    hint = f'For cards, head its columns {_HEADINGS}. Otherwise hide it, or start its name with "#".'
    return [Problem("unknown-key", message, hint, sheet.place(wide[0] * ROW), "warning")]


def _cards(sheet: Sheet, header: int, problems: Findings) -> list[Node]:
    columns = read_columns(sheet.rows[header], lambda column: sheet.place(header * ROW + column), problems)
    headings = [heading_key(cell) for cell in sheet.rows[header]]
    cards = []
    for number, row in enumerate(sheet.rows[header + 1 :], header + 1):
        if not any(row) or _is_comment(row, columns) or repeats(row, headings):
            continue
        card = Fields(sheet, number * ROW, number * ROW, [])
        for index, cell in enumerate(row):
            at = card.start + index
            if column := columns.get(index):
                is_prose = column.key in _WORDS and not (column.inner and cell.lstrip("-").isdigit())
                add_cell(card, column, as_printed(cell, is_prose, sheet, at, problems), at)
            elif cell.strip() and index not in columns and len(columns) < limits.KEYS:
                columns[index] = None
                problems.append(unheaded(cell, sheet, at))
        cards += [card] if card.pairs else []
    kinds = {keyword(v.text) for c in cards for k, v in c.pairs if k.text == "type" and isinstance(v, Scalar)}
    # Any other type may be one of the campaign's kinds, whose cards have no number.
    has_numbers = not kinds or not kinds.isdisjoint({*CARD_TYPES} - {"handout"})
    needed = [
        *(["name"] if kinds - {"starter"} else []),
        "type",
        *(["value"] if has_numbers and Column("standing") not in columns.values() else []),
    ]
    if missing := [key for key in needed if Column(key) not in columns.values()]:
        message = f"This spreadsheet has no column headed {listed(missing, 'or')}."
        hint = "Add it: every card needs it."
        hint = joined(hint, AS_A_KIND) if "type" in missing else hint
        raise refusal("missing-field", message, hint, sheet.place(header * ROW))
    return list(cards)


def unheaded(cell: str, sheet: Sheet, at: int) -> Problem:
    message = f"Column {column_letters(at % ROW + 1)} holds {quoted(cell)}, but has no heading."
    hint = "Give it a heading, or empty it. In a CSV file, put quotes around text with a comma."
    return Problem("unknown-key", message, hint, sheet.place(at))


def as_printed(cell: str, is_prose: bool, sheet: Sheet, at: int, problems: Findings) -> str:
    """A cell's text, with a warning if the spreadsheet may have changed what was typed."""
    if cell is FAILED or _FAILURE.fullmatch(cell):
        message, cell = "has a formula without a result, so it is left out.", ""
        hint = "Mend it, or open the file in your spreadsheet program and save it again."
    elif is_prose and isinstance(cell, Unworded):
        message = f"holds {cell.kind}, not text, and will print as {quoted(cell)}."
        hint = "Spreadsheets change entries such as +3 and 1/2. Format the cell as Text, and type it again."
    else:
        return str(cell)
    if len(problems) < 2 * limits.PROBLEMS:
        place = sheet.place(at)
        message = f"Cell {column_letters(place.column)}{place.line} {message}"
        problems.warning(place, message, hint)
    return str(cell)


def add_cell(card: Fields, column: Column, cell: str, at: int) -> None:
    if not cell.strip():
        return
    schema = CARD["properties"][column.key]
    value: object = re.sub(r"\r\n?", "\n", cell)
    if column.inner:
        value = {column.inner: value}
    elif has_keys(schema):
        value = keyed_value(str(value), schema)
    elif schema.get("type") == "boolean" and cell.strip().casefold() in ("x", "✓", "✔"):
        value = True
    node = as_node(value, card.source, at)
    group = (
        next((was for key, was in card.pairs if key.text == column.key), None) if has_keys(schema) else None
    )
    if isinstance(group, Fields) and isinstance(node, Fields):
        group.pairs += node.pairs
    else:
        card.pairs.append((Scalar(card.source, at, at, column.key), node))


def _is_comment(row: list[str], columns: dict[int, Column | None]) -> bool:
    """A row that starts with "#", unless that is a card's name or number."""
    if not row[0].startswith("#"):
        return False
    kinds = (cell for index, cell in enumerate(row) if columns.get(index) == Column("type"))
    return not any(keyword(kind) in CARD_TYPES for kind in kinds)


def repeats(row: list[str], headings: list[str]) -> bool:
    return heading_key(row[0]) == headings[0] and list(map(heading_key, row)) == headings
