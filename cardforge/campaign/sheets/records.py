"""Any list, whatever its columns: a spreadsheet's rows or a JSON file's objects."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardforge import limits
from cardforge.campaign.sheets.headings import heading_key
from cardforge.campaign.yaml.nodes import Source
from cardforge.problems import Findings, Place


class Cell(NamedTuple):
    """`texts` has one text for each item of a list."""

    texts: list[str]
    at: int


class Record(NamedTuple):
    """`cells` are by the `column_key` of their heading. `typed` is a JSON object as it was read."""

    source: Source
    at: int
    cells: dict[str, Cell]
    typed: dict[str, Any]

    def put(self, column: str, text: str, at: int) -> None:
        self.cells.setdefault(column, Cell([], at)).texts.append(text)


@dataclass
class Table:
    """`headings` are as typed, by their `column_key`. `nested` has the keys of those inside an object."""

    path: Path
    headings: dict[str, str] = field(default_factory=dict)
    nested: set[str] = field(default_factory=set)
    records: list[Record] = field(default_factory=list)
    problems: Findings = field(default_factory=Findings)

    @property
    def place(self) -> Place:
        return Place(str(self.path))

    def column(self, heading: str) -> str:
        """The key of a column, which is added if it is new."""
        key = column_key(heading)
        self.headings.setdefault(key, " ".join(heading.split()))
        limits.enforce(len(self.headings), limits.KEYS, "columns", "Delete some.", self.place)
        return key

    def texts(self, column: str) -> list[str]:
        cells = (record.cells[column] for record in self.records if column in record.cells)
        return [text for cell in cells for text in cell.texts if text.strip()]


def in_words(heading: str) -> str:
    """castingTime as casting Time."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading).strip(" :*")


def column_key(heading: str) -> str:
    return ".".join(heading_key(in_words(part)) for part in heading.split("."))
