"""Finding a table's row of headings, and the key that each column holds."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from cardforge import limits
from cardforge.campaign.sheets.workbooks import Rows
from cardforge.campaign.validate.keys import likely_key, tidy_key
from cardforge.campaign.validate.schema import schema_of
from cardforge.problems import Findings, Place, listed, quoted

CARD = schema_of("cards")
NOTES = re.compile(r"#.*|(note|remark|comment)s?|id|no\.?|unnamed:_[0-9]+")
_KEYS = CARD["properties"]
_ROWS_ABOVE_HEADER = 100
# What other card tools' tables call the same columns.
USUAL = {
    **dict.fromkeys(("title", "card_name", "card_title"), "name"),
    **dict.fromkeys(("description", "card_text", "rules_text"), "text"),
    **dict.fromkeys(("flavor_text", "flavour_text"), "flavor"),
    **dict.fromkeys(("image", "picture"), "art"),
    **dict.fromkeys(("count", "quantity", "qty"), "copies"),
    "card_type": "type",
}


class Column(NamedTuple):
    """`inner` is the part after the dot in a heading such as `fields.cost`."""

    key: str
    inner: str = ""


def heading_key(heading: str) -> str:
    return tidy_key(heading[:200].strip(" :*"))


def top_rows(rows: Rows) -> dict[int, list[str]]:
    """The rows that a header is looked for in, by their index."""
    return dict(islice(((at, row) for at, row in enumerate(rows) if any(row)), _ROWS_ABOVE_HEADER))


def find_header(rows: Rows, *, strictly: bool = False) -> int | None:
    """The first row with two headings that are a card's keys. Whatever is above it is a title.

    `strictly` passes over a table that has them only by their usual names, and may be of anything.
    """
    found = None
    for index, row in top_rows(rows).items():
        keys = {heading_key(cell) for cell in row[: limits.KEYS]}
        if _could_head(keys):
            return index
        usual = {USUAL.get(key, key) for key in keys}
        if found is None and _could_head(usual) and (not strictly or {"name", "type"} <= usual):
            found = index
    return found


def _could_head(keys: set[str]) -> bool:
    return len(keys & _KEYS.keys()) > 1 and bool(keys & {"name", "type", "value"})


def read_columns(
    row: list[str], place_of: Callable[[int], Place], problems: Findings
) -> dict[int, Column | None]:
    """Each headed column, or None for one to pass over. A wrong heading is reported once."""
    headings = {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}
    limits.enforce(len(headings), limits.KEYS, "columns", "Delete some.", place_of(0))
    taken = {heading_key(cell) for cell in headings.values()}
    columns: dict[int, Column | None] = {}
    for number, cell in headings.items():
        key, (group, _, inner) = heading_key(cell), cell.partition(".")
        column = None
        if key in _KEYS or (key in USUAL and USUAL[key] not in taken):
            column = Column(USUAL.get(key, key))
        elif inner.strip() and _KEYS.get(heading_key(group), {}).get("type") == "object":
            column = Column(heading_key(group), inner.strip())
        elif not NOTES.fullmatch(key):
            guess = likely_key(key, CARD, taken)
            own = f"For a field that your theme prints, head it {quoted(f'fields.{cell}')}."
            hint = f'Choose from {listed(_KEYS, "or")}. {own} For notes, start the heading with "#".'
            if guess and guess not in taken:
                column, hint = Column(guess), f"Did you mean {quoted(guess)}?"
            problems.error(place_of(number), f"A card has no key {quoted(cell)}.", hint, "unknown-key")
        if column and column in columns.values():
            message = f"There are two columns headed {quoted(cell)}."
            problems.error(place_of(number), message, "Keep one of the two.", "duplicate-key")
            column = None
        taken.add(column.key if column else key)
        columns[number] = column
    return columns
