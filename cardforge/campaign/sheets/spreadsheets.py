"""A spreadsheet's rows as card entries, placed by row and column."""

import re
from pathlib import Path

from cardforge import limits
from cardforge.campaign.sheets.workbook_survey import column_letters
from cardforge.campaign.sheets.workbooks import Rows, text_rows, workbook_sheets
from cardforge.campaign.validate.keys import likely_key, tidy_key
from cardforge.campaign.validate.schema import schema_of
from cardforge.campaign.yaml.nodes import Fields, Node, Scalar, Source
from cardforge.model.cards import CARD_TYPES
from cardforge.model.names import keyword
from cardforge.problems import Place, Problem, listed, quoted, refusal

_CARD = schema_of("cards")
_ROWS_ABOVE_HEADER = 100
# A cell's index is its row times this, plus its column.
_ROW = 10**7
_NOTES = re.compile(r"#.*|(note|remark|comment)s?|id|no\.?|unnamed:_[0-9]+")
_FAILED = re.compile(r"#(REF!|VALUE!|NAME\?|N/A|ERROR!)")
_SWITCHES = ("wins_ties", "commands_minions")


class _Sheet(Source):
    """Stands in for a file's text: a place's line is the row, and its column the column."""

    def __init__(self, name: str, rows: Rows, failed: set[tuple[int, int]]) -> None:
        super().__init__(name, "")
        self.rows = rows
        self.failed = failed

    def place(self, index: int) -> Place:
        row, column = divmod(index, _ROW)
        cells = [" ".join(cell.split()) for cell in self.rows[row][column : column + 8]]
        # The excerpt starts at the cell, and is indented so that the column number points at it.
        return Place(self.name, row + 1, column + 1, " " * column + " | ".join(cells).rstrip(" |"))


def read_cards(path: Path, data: bytes) -> tuple[list[Node], list[Problem]]:
    """An entry for each row under a header, and what is wrong with the table as a whole."""
    failed: set[tuple[int, int]] = set()
    if path.suffix.lower() in (".csv", ".tsv") and not data.startswith(b"PK\x03\x04"):
        sheets = {"": text_rows(path, data, _find_header)}
    else:
        sheets, failed = workbook_sheets(path, data)
    headers = {name: at for name, rows in sheets.items() if (at := _find_header(rows)) is not None}
    if not headers:
        hint = (
            "Give it a row of headings such as name, type, value and text, with one card in each row below."
        )
        raise refusal(
            "missing-field", "This spreadsheet has no row of headings.", hint, Place(str(path), 1, 1)
        )
    cards: list[Node] = []
    problems: list[Problem] = []
    for name, header in headers.items():
        label = f"{path}[{name}]" if len(headers) > 1 else str(path)
        cards += _cards(_Sheet(label, sheets[name], failed), header, problems)
    return cards, sorted(problems, key=lambda problem: not problem.is_error)[: limits.PROBLEMS]


def _find_header(rows: Rows) -> int | None:
    """The first row with two headings that are a card's keys. Whatever is above it is a title."""
    filled = (index for index, row in enumerate(rows) if any(row))
    for index, _ in zip(filled, range(_ROWS_ABOVE_HEADER), strict=False):
        keys = {_key(cell) for cell in rows[index][: limits.KEYS]} & set(_CARD["properties"])
        if len(keys) > 1 and keys & {"name", "type", "value"}:
            return index
    return None


def _key(heading: str) -> str:
    return tidy_key(heading[:200].strip(" :*"))


def _cards(sheet: _Sheet, header: int, problems: list[Problem]) -> list[Node]:
    columns = _columns(sheet, header, problems)
    headings = [_key(cell) for cell in sheet.rows[header]]
    cards = []
    for number, row in enumerate(sheet.rows[header + 1 :], header + 1):
        if not any(row) or _is_comment(row, columns) or _repeats(row, headings):
            continue
        card = Fields(sheet, number * _ROW, number * _ROW)
        for column, cell in enumerate(row):
            at, key = card.start + column, columns.get(column)
            if key and (_FAILED.fullmatch(cell) or (not cell and (number + 1, column + 1) in sheet.failed)):
                message = f"The formula in cell {column_letters(column + 1)}{number + 1} has no result."
                hint = "Mend it, or open the file in your spreadsheet program and save it again."
                problems.append(Problem("bad-value", message, hint, sheet.place(at), "warning"))
            if key and cell.strip():
                card.pairs.append((Scalar(sheet, at, at, key), Scalar(sheet, at, at, _typed(cell, key), '"')))
            elif cell.strip() and column not in columns and len(columns) < limits.KEYS:
                columns[column] = None
                message = f"Column {column_letters(column + 1)} holds {quoted(cell)}, but has no heading."
                hint = "Give it a heading, or empty it. In a CSV file, put quotes around text with a comma."
                problems.append(Problem("unknown-key", message, hint, sheet.place(at)))
        cards += [card] if card.pairs else []
    kinds = {keyword(v.text) for c in cards for k, v in c.pairs if k.text == "type" and isinstance(v, Scalar)}
    needed = [
        *(["name"] if kinds - {"starter"} else []),
        "type",
        *([] if kinds == {"handout"} else ["value"]),
    ]
    if missing := [key for key in needed if key not in columns.values()]:
        message = f"This spreadsheet has no column headed {listed(missing, 'or')}."
        raise refusal("missing-field", message, "Add it: every card needs it.", sheet.place(header * _ROW))
    return list(cards)


def _is_comment(row: list[str], columns: dict[int, str | None]) -> bool:
    """A row that starts with "#", unless that is a card's name or number."""
    if not row[0].startswith("#"):
        return False
    return not any(columns.get(i) == "type" and keyword(cell) in CARD_TYPES for i, cell in enumerate(row))


def _repeats(row: list[str], headings: list[str]) -> bool:
    return _key(row[0]) == headings[0] and list(map(_key, row)) == headings


def _columns(sheet: _Sheet, header: int, problems: list[Problem]) -> dict[int, str | None]:
    """The key of each headed column, or None for one to pass over. A wrong heading is reported once."""
    headings = {column: cell.strip() for column, cell in enumerate(sheet.rows[header]) if cell.strip()}
    limits.enforce(len(headings), limits.KEYS, "columns", "Delete some.", sheet.place(header * _ROW))
    exact = {_key(cell) for cell in headings.values()}
    columns: dict[int, str | None] = {}
    for column, cell in headings.items():
        key, place = _key(cell), sheet.place(header * _ROW + column)
        columns[column] = None
        if key in columns.values():
            message = f"There are two columns headed {quoted(cell)}."
            problems.append(Problem("duplicate-key", message, "Keep one of the two.", place))
        elif key in _CARD["properties"]:
            columns[column] = key
        elif not _NOTES.fullmatch(key):
            guess = likely_key(key, _CARD)
            hint = f'Choose from {listed(_CARD["properties"], "or")}. For notes, start the heading with "#".'
            if guess and guess not in {*exact, *columns.values()}:
                columns[column], hint = guess, f"Did you mean {quoted(guess)}?"
            problems.append(Problem("unknown-key", f"A card has no key {quoted(cell)}.", hint, place))
    return columns


def _typed(cell: str, key: str) -> str:
    if key in _SWITCHES and cell.strip().casefold() in ("x", "✓", "✔"):
        return "true"
    return re.sub(r"\r\n?", "\n", cell)
