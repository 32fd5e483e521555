"""The content of a reference table, as plain data. How it looks is the layout's business."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from cardforge.model.numbers import percent, signed

Row = TypeVar("Row")
Column = TypeVar("Column")
MOST_CELLS = 144


@dataclass(frozen=True, slots=True)
class Notes:
    """Pairs of a term and its text. If `numbered`, they are steps in order."""

    heading: str
    items: tuple[tuple[str, str], ...]
    numbered: bool = False


@dataclass(frozen=True, slots=True)
class OddsGrid:
    """`cells[row][column]`, with `shades` from 0 to 1 in the same shape, or empty.

    `corner` heads the row heads, and `across` says what the column heads are.
    """

    heading: str
    corner: str
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    cells: tuple[tuple[str, ...], ...]
    shades: tuple[tuple[float, ...], ...] = ()
    caption: str = ""
    across: str = ""


@dataclass(frozen=True, slots=True)
class Bars:
    """Upright bars, each a label and a chance from 0 to 1."""

    heading: str
    bars: tuple[tuple[str, float], ...]
    caption: str = ""


@dataclass(frozen=True, slots=True)
class DiceChart:
    """Rows of a die's sides, where 1 is a flat 1, and the actions that roll it."""

    heading: str
    rows: tuple[tuple[int, tuple[str, ...]], ...]
    caption: str = ""


@dataclass(frozen=True, slots=True)
class Track:
    """Numbered cells to lay tokens or dice on, repeated for each labelled row. A long one may wrap."""

    heading: str
    rows: tuple[str, ...]
    cells: tuple[str, ...]
    caption: str = ""

    @classmethod
    def of(cls, heading: str, row: str, scores: range, caption: str) -> "Track":
        """A cell for each score. Past what a sheet holds, a cell stands for several, and has a plus."""
        step = -(-len(scores) // MOST_CELLS)
        cells = (f"{score}{'+' * (step > 1)}".replace("-", "−") for score in scores[::step])
        return cls(heading, (row,), tuple(cells), caption)


@dataclass(frozen=True, slots=True)
class Tokens:
    """Tokens to cut out: for each label, one of each kind."""

    heading: str
    labels: tuple[str, ...]
    kinds: tuple[str, ...]
    caption: str = ""


Block = Notes | OddsGrid | Bars | DiceChart | Track | Tokens


@dataclass(frozen=True, slots=True)
class Reference:
    """One system's table, which takes one or two sheets. `system` is its name on the command line."""

    system: str
    title: str
    summary: str
    color: str
    icon: str
    blocks: tuple[Block, ...]


def modifier_words(number: int) -> str:
    return signed(number) if number else "0"


def chance_grid(
    heading: str,
    corner: str,
    across: str,
    rows: Iterable[tuple[str, Row]],
    columns: Iterable[tuple[str, Column]],
    chance: Callable[[Row, Column], Fraction],
    caption: str,
) -> OddsGrid:
    """A shaded grid of percentages. Rows and columns are each a head and what `chance` is given."""
    (row_heads, down), (column_heads, along) = zip(*rows, strict=True), zip(*columns, strict=True)
    values = [[chance(row, column) for column in along] for row in down]
    cells = tuple(tuple(map(percent, line)) for line in values)
    shades = tuple(tuple(map(float, line)) for line in values)
    return OddsGrid(heading, corner, column_heads, row_heads, cells, shades, caption, across)


def plain_grid(
    heading: str, heads: Sequence[str], lines: Iterable[Sequence[object]], caption: str = ""
) -> OddsGrid:
    """An unshaded grid whose first column is the row heads."""
    text = [
        tuple(str(cell).replace("-", "−") if isinstance(cell, int) else str(cell) for cell in line)
        for line in lines
    ]
    rows, cells = tuple(line[0] for line in text), tuple(line[1:] for line in text)
    return OddsGrid(heading, heads[0], tuple(heads[1:]), rows, cells, caption=caption)
