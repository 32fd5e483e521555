"""A spreadsheet's rows as card entries, placed by row and column."""

import codecs
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from cardforge import files, limits
from cardforge.campaign.sheets.cells import has_keys, keyed_value
from cardforge.campaign.sheets.headings import CARD, NOTES, Column, find_header, heading_key, read_columns
from cardforge.campaign.sheets.workbook_survey import column_letters
from cardforge.campaign.sheets.workbooks import FAILED, Rows, Unworded, text_rows, workbook_sheets
from cardforge.campaign.yaml.nodes import Fields, Node, Scalar, Source, as_pair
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
_RETYPE = "Spreadsheets change entries such as +3 and 1/2. Format the cell as Text, and type it again."
_WORDS = ("name", "text", "flavor", "source", "until", "fields")
AS_A_KIND = Message(
    "For a list of spells, items or the like, use: cardforge import FILE --kind NAME",
    "For a list of spells, items or the like, import it as a kind of card.",
)
FindHeader = Callable[[Rows], int | None]


class Sheet(Source):
    """Stands in for a file's text: a place's line is the row, and its column the column."""

    def __init__(self, name: str, rows: Rows, problems: Findings) -> None:
        super().__init__(name, "")
        self.rows, self.problems = rows, problems

    def place(self, index: int) -> Place:
        row, column = divmod(index, ROW)
        cells = [" ".join(cell.split()) for cell in self.rows[row][column : column + 8]]
        # The excerpt starts at the cell, and is indented so that the column number points at it.
        return Place(self.name, row + 1, column + 1, " " * column + " | ".join(cells).rstrip(" |"))

    def rows_below(self, header: int) -> Iterator[tuple[int, list[str]]]:
        """Each row with the index of its first cell, but for those that are empty or repeat the header."""
        headings = list(map(heading_key, self.rows[header]))
        for number, row in enumerate(self.rows[header + 1 :], header + 1):
            if any(row) and (heading_key(row[0]) != headings[0] or list(map(heading_key, row)) != headings):
                yield number * ROW, row

    def as_printed(self, cell: str, at: int, is_prose: bool) -> str:
        """A cell's text, with a warning if the spreadsheet may have changed what was typed."""
        if cell is FAILED or _FAILURE.fullmatch(cell):
            fault, cell = "has a formula without a result, so it is left out.", ""
            hint = "Mend it, or open the file in your spreadsheet program and save it again."
        elif is_prose and isinstance(cell, Unworded):
            fault, hint = f"holds {cell.kind}, not text, and will print as {quoted(cell)}.", _RETYPE
        else:
            return str(cell)
        if len(self.problems) < 2 * limits.PROBLEMS:
            place = self.place(at)
            self.problems.warning(place, f"Cell {column_letters(place.column)}{place.line} {fault}", hint)
        return str(cell)

    def report_unheaded(self, cell: str, at: int) -> None:
        message = f"Column {column_letters(at % ROW + 1)} holds {quoted(cell)}, but has no heading."
        hint = "Give it a heading, or empty it. In a CSV file, put quotes around text with a comma."
        self.problems.error(self.place(at), message, hint, "unknown-key")

    def pass_over(self, name: str, wide: list[int], reason: str, hint: str) -> None:
        """Warn that the sheet is not read, if it has enough `wide` rows to look like a table."""
        if len(wide) > 1:
            message = f"The sheet {quoted(name)} is passed over, because {reason}."
            self.problems.warning(self.place(wide[0] * ROW), message, hint, "unknown-key")


def read_cards(path: Path, data: bytes) -> tuple[list[Node], list[Problem]]:
    """An entry for each row under a header, and what is wrong with the table as a whole."""
    problems = Findings()
    sheets = sheets_of(path, data, problems, find_header)
    headers = headers_of(sheets, partial(find_header, strictly=True)) or headers_of(sheets, find_header)
    if not headers:
        hint = f"Give it a row of headings such as {_HEADINGS}, with one card in each row below."
        message = "This spreadsheet has no row of headings."
        raise refusal("missing-field", message, joined(hint, AS_A_KIND), Place(str(path)))
    cards: list[Node] = []
    for name, rows in sheets.items():
        is_only = list(headers) == [name]
        sheet = Sheet(str(path) if is_only else f"{path}[{name}]", rows, problems)
        if name in headers:
            cards += _cards(sheet, headers[name])
        elif not NOTES.fullmatch(heading_key(name)):
            wide = [number for number, row in enumerate(rows) if sum(map(bool, row)) > 1]
            hint = f'For cards, head its columns {_HEADINGS}. Otherwise hide it, or start its name with "#".'
            sheet.pass_over(name, wide, "its headings are not a card's", hint)
    return cards, sorted(problems, key=lambda problem: not problem.is_error)[: limits.PROBLEMS]


def headers_of(sheets: dict[str, Rows], header_of: FindHeader) -> dict[str, int]:
    return {name: at for name, rows in sheets.items() if (at := header_of(rows)) is not None}


def sheets_of(path: Path, data: bytes, problems: Findings, header_of: FindHeader) -> dict[str, Rows]:
    """A text file is one sheet, without a name."""
    if path.suffix.lower() not in (".csv", ".tsv") or data.startswith(b"PK\x03\x04"):
        return workbook_sheets(path, data)
    # A UTF-8 file with one stray byte is read another way, and its mark would spoil the first heading.
    text, encoding = files.read_text(data.removeprefix(codecs.BOM_UTF8))
    is_guess, how = not encoding.startswith("utf"), 'it from your spreadsheet program as "CSV UTF-8".'
    if is_guess and "\0" in text:
        raise refusal("syntax", "This file is not text.", f"Save {how}", Place(str(path)))
    rows = text_rows(path, text, header_of)
    if is_guess:
        cells = ((r * ROW + c, cell) for r, row in enumerate(rows) for c, cell in enumerate(row))
        at, word = next((at, word) for at, cell in cells for word in cell.split(" ") if not word.isascii())
        place = Sheet(str(path), rows, problems).place(at)
        guess = "This file is not saved as Unicode, so its letters are a guess."
        hint = f"If that is wrong: save {how}"
        problems.warning(place, f"{guess} This word reads {quoted(word)}.", hint, "syntax")
    return {"": rows}


def _cards(sheet: Sheet, header: int) -> list[Fields]:
    top = header * ROW
    columns = read_columns(sheet.rows[header], lambda column: sheet.place(top + column), sheet.problems)
    cards = []
    for start, row in sheet.rows_below(header):
        if _is_comment(row, columns):
            continue
        card = Fields(sheet, start, start, [])
        for index, cell in enumerate(row):
            if column := columns.get(index):
                is_prose = column.key in _WORDS and not (column.inner and cell.lstrip("-").isdigit())
                add_cell(card, column, sheet.as_printed(cell, start + index, is_prose), start + index)
            elif cell.strip() and index not in columns and len(columns) < limits.KEYS:
                columns[index] = None
                sheet.report_unheaded(cell, start + index)
        cards += [card] if card.pairs else []
    kinds = {keyword(kind.text) for card in cards if isinstance(kind := card.get("type"), Scalar)}
    # Any other type may be one of the campaign's kinds, whose cards have no number.
    has_numbers = not kinds or not kinds.isdisjoint({*CARD_TYPES} - {"handout"})
    may_stand = Column("standing") in columns.values()
    needs = {"name": kinds - {"starter"}, "type": True, "value": has_numbers and not may_stand}
    if missing := [key for key in needs if needs[key] and Column(key) not in columns.values()]:
        message = f"This spreadsheet has no column headed {listed(missing, 'or')}."
        hint = joined("Add it: every card needs it.", AS_A_KIND if "type" in missing else "")
        raise refusal("missing-field", message, hint, sheet.place(top))
    return cards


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
    key, node = as_pair(column.key, value, card.source, at)
    if isinstance(node, Fields) and isinstance(group := card.get(column.key), Fields):
        group.pairs += node.pairs
    else:
        card.pairs.append((key, node))


def _is_comment(row: list[str], columns: dict[int, Column | None]) -> bool:
    """A row that starts with "#", unless that is a card's name or number."""
    if not row[0].startswith("#"):
        return False
    kinds = (cell for index, cell in enumerate(row) if columns.get(index) == Column("type"))
    return not any(keyword(kind) in CARD_TYPES for kind in kinds)
