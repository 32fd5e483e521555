"""The content of a reference table, as plain data. How it looks is the layout's business."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, Self

from cardforge.model.numbers import percent, signed

MOST_CELLS = 144


@dataclass(frozen=True, slots=True)
class Notes:
    """Pairs of a term and its text. If `numbered`, they are steps in order."""

    heading: str
    items: tuple[tuple[str, str], ...]
    numbered: bool = False


class Axis(NamedTuple):
    """The rows or the columns of a grid: what they are, and the value that each head stands for."""

    title: str
    heads: Mapping[str, Any]

    @classmethod
    def of(cls, title: str, values: Iterable[Any], head: Callable[[Any], str] = str) -> Self:
        return cls(title, {head(value): value for value in values})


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

    @classmethod
    def shaded(
        cls,
        heading: str,
        rows: Axis,
        columns: Axis,
        figure: Callable[[Any, Any], Any],
        caption: str,
        words: Callable[[Any], str] = percent,
        scale: tuple[float, float] = (0, 1),
    ) -> Self:
        """The `figure` for each row and column, by default a chance. The shades run over `scale`."""
        figures = [[figure(row, column) for column in columns.heads.values()] for row in rows.heads.values()]
        low, high = scale
        cells = tuple(tuple(map(words, line)) for line in figures)
        shades = tuple(tuple(float((each - low) / (high - low)) for each in line) for line in figures)
        heads = tuple(columns.heads), tuple(rows.heads)
        return cls(heading, rows.title, *heads, cells, shades, caption, columns.title)

    @classmethod
    def plain(cls, heading: str, heads: Sequence[str], lines: Iterable[Sequence[Any]], caption: str) -> Self:
        """With no shades. Each line begins with its row's head."""
        text = [[cell if isinstance(cell, str) else _number_words(cell) for cell in line] for line in lines]
        rows, cells = tuple(line[0] for line in text), tuple(tuple(line[1:]) for line in text)
        return cls(heading, heads[0], tuple(heads[1:]), rows, cells, caption=caption)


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
    def of(cls, heading: str, row: str, scores: range, caption: str) -> Self:
        """A cell for each score. Past what a sheet holds, a cell stands for several, and has a plus."""
        step = -(-len(scores) // MOST_CELLS)
        return cls(heading, (row,), tuple(_number_words(score, step) for score in scores[::step]), caption)


@dataclass(frozen=True, slots=True)
class Tokens:
    """Tokens to cut out: for each label, one of each kind."""

    heading: str
    labels: tuple[str, ...]
    kinds: tuple[str, ...]
    caption: str = ""


Block = Notes | OddsGrid | Bars | DiceChart | Track | Tokens


def modifier_words(number: int) -> str:
    return signed(number) if number else "0"


def _number_words(least: int, step: int = 1) -> str:
    """With a plus, if it stands for `step` numbers."""
    return f"{least}{'+' * (step > 1)}".replace("-", "−")


def spread_bars(spread: Mapping[int, Fraction], most: int) -> tuple[tuple[str, float], ...]:
    """A bar for each total from the least to the greatest or, past `most` bars, for each band of totals."""
    low, high = min(spread), max(spread)
    step = (high - low) // most + 1
    bands = dict.fromkeys(range(low, high + 1, step), 0.0)
    for total, chance in spread.items():
        bands[total - (total - low) % step] += float(chance)
    return tuple((_number_words(least, step), chance) for least, chance in bands.items())
