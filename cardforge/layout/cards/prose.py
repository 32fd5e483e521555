"""A card's own words, measured: paragraphs, lists, small headings and tables, and the strip of fields."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple, Protocol

from cardforge.caching import cached_on
from cardforge.layout.cards.figures import Inks
from cardforge.layout.cards.lettering import LEADING, sided
from cardforge.layout.markup import Span, parse_markup
from cardforge.layout.paths import line
from cardforge.layout.shapes import Outline, Shape
from cardforge.layout.text.lines import Paragraph, reads_leftwards, set_line, width_of
from cardforge.layout.text.measuring import styled_words
from cardforge.layout.text.pieces import Line
from cardforge.layout.themes.theme import Theme

_HEADING = re.compile(r"#{1,6} +\S.*")
_ITEM = re.compile(r"( *)(?:[-*•]|([0-9]{1,3}[.)])) +(\S.*)")
RULER = re.compile(r"\|? *:?-+:? *(?:\| *:?-+:? *)+\|?|\| *:?-+:? *\|")
_MAY_BE_STRUCTURED = re.compile(r"(?m)^ *(?:[-*•#]|[0-9]{1,3}[.)] )|\|")
# In ems.
_BASELINE, _PARTING, _GUTTER, _PADDING = 0.88, 0.5, 0.8, 0.2
_LABEL = 6 / 7  # a field's name beside its value, so that the smallest of each go together
_MOST_FIELDS_ABREAST = 3


class Pen(NamedTuple):
    """Where a passage starts, and how it is set."""

    x: float
    y: float
    width: float
    size: float
    align: float
    inks: Inks


class Passage(Protocol):
    def height(self, width: float) -> float:
        """In ems, as `width` is. Infinite if a word is too wide."""

    def drawn(self, pen: Pen) -> list[Shape]: ...


class Plain(NamedTuple):
    """A paragraph or, with a `mark`, an item of a list. `indent` is in ems."""

    paragraph: Paragraph
    mark: Line = ()
    indent: float = 0
    is_heading: bool = False

    def height(self, width: float) -> float:
        if not self.paragraph.words:
            return _PARTING
        breaks = self.paragraph.breaks(width - self.indent)
        return inf if breaks is None else (len(breaks) + 1) * LEADING

    def drawn(self, pen: Pen) -> list[Shape]:
        x, y, width, size, align, inks = pen
        indent, y, shapes = self.indent * size, y + _BASELINE * size, []
        leftwards = reads_leftwards(self.paragraph.words)
        if self.mark:
            at = width - (indent - 0.35 * size) if leftwards else indent - 0.35 * size
            shapes += set_line(self.mark, x + at, y, size, inks.accent, not leftwards)
        side, color = sided(align, self.paragraph.words), inks.accent if self.is_heading else inks.color
        x += side * (width - indent) + (0 if leftwards else indent)
        # Centred lines are evened out; those ranged to a side are left full.
        broken = self.paragraph.balanced if align == 0.5 else self.paragraph.filled
        for part in broken((width - indent) / size):
            shapes += set_line(part, x, y, size, color, side)
            y += LEADING * size
        return shapes


class Table(NamedTuple):
    """The first row is its head. `natural` is each column's width unbroken, `least` its widest word."""

    rows: list[list[Plain]]
    natural: list[float]
    least: list[float]

    def _columns(self, width: float) -> list[float]:
        """Each gets its widest word, and the rest is shared out by how much more each could use."""
        spare = width - _GUTTER * (len(self.least) - 1) - sum(self.least)
        wants = [whole - least + 0.01 for whole, least in zip(self.natural, self.least, strict=True)]
        # A short column is kept whole before a long one is served.
        for at in sorted(range(len(wants)), key=wants.__getitem__)[:-1]:
            wants[at] *= max(1, sum(wants) / spare) if wants[at] < spare / len(wants) / 2 else 1
        return [least + spare * want / sum(wants) for least, want in zip(self.least, wants, strict=True)]

    def _heights(self, columns: list[float]) -> list[float]:
        return [max(map(Plain.height, row, columns)) + _PADDING for row in self.rows]

    def height(self, width: float) -> float:
        return sum(self._heights(self._columns(width)))

    def drawn(self, pen: Pen) -> list[Shape]:
        columns, y, shapes = self._columns(pen.width / pen.size), pen.y, []
        for row, height in zip(self.rows, self._heights(columns), strict=True):
            if height == inf:
                break
            x, top = pen.x, y + _PADDING / 2 * pen.size
            for cell, width in zip(row, columns, strict=True):
                shapes += cell.drawn(Pen(x, top, width * pen.size, pen.size, 0, pen.inks))
                x += (width + _GUTTER) * pen.size
            y += height * pen.size
            shapes.append(_rule(pen, y, 0.6 if row is self.rows[0] else 0.2))
        return shapes


class _Field(NamedTuple):
    name: Plain
    value: Plain
    width: float

    def height(self, width: float) -> float:
        return self.name.height(width / _LABEL) * _LABEL + self.value.height(width)


class Strip(NamedTuple):
    """A card's fields side by side, each value under its name."""

    fields: list[_Field]

    def _rows(self, width: float) -> list[list[tuple[_Field, float]]]:
        """Each field with its width. Rows have about as many each, in even columns where those will do."""
        abreast = -(-len(self.fields) // -(-len(self.fields) // _MOST_FIELDS_ABREAST))
        rows: list[list[_Field]] = []
        for field in self.fields:
            if rows and len(rows[-1]) < abreast and sum(f.width for f in (*rows[-1], field)) <= width:
                rows[-1].append(field)
            else:
                rows.append([field])

        def spread(row: list[_Field]) -> list[tuple[_Field, float]]:
            even, total = width / len(row), sum(field.width for field in row)
            is_even = all(field.width <= even for field in row)
            return [(field, even if is_even else width * field.width / total) for field in row]

        return list(map(spread, rows))

    def height(self, width: float) -> float:
        return _PADDING + sum(max(f.height(w) for f, w in row) + _PADDING for row in self._rows(width))

    def drawn(self, pen: Pen) -> list[Shape]:
        size, y, shapes = pen.size, pen.y, []
        rows = self._rows(pen.width / size)
        for row in rows:
            x, height = pen.x, max(field.height(width) for field, width in row) * size
            if height == inf:
                break
            for field, width in row:
                shapes += field.name.drawn(Pen(x, y, width * size, size * _LABEL, 0.5, pen.inks))
                below = y + field.name.height(width / _LABEL) * _LABEL * size - 0.1 * size
                shapes += field.value.drawn(Pen(x, below, width * size, size, 0.5, pen.inks))
                if x > pen.x:
                    shapes.append(Outline(line((x, y + 1), (x, y + height - 2)), None, pen.inks.accent, 0.2))
                x += width * size
            y += height + _PADDING * size
            shapes.append(_rule(pen, y - _PADDING * size / 2, 0.6 if row is rows[-1] else 0.2))
        return shapes


def _rule(pen: Pen, y: float, weight: float) -> Outline:
    return Outline(line((pen.x, y), (pen.x + pen.width, y)), None, pen.inks.accent, weight)


def strip_of(fields: Sequence[tuple[str, str]], theme: Theme) -> Strip:
    measured = []
    for name, text in fields:
        title = _words([Span(theme.capitals(name.replace("_", " ")), bold=True)], theme)
        value = _inline(" ".join(text.split()), theme)
        width = max(width_of(title.words) * _LABEL, width_of(value.words)) + _GUTTER
        measured.append(_Field(Plain(title, is_heading=True), Plain(value), width))
    return Strip(measured)


def is_structured(text: str) -> bool:
    """Whether it has a list, a heading or a table."""
    return bool(_MAY_BE_STRUCTURED.search(text)) and any(forms_of(text.splitlines()))


def forms_of(lines: Sequence[str]) -> list[str]:
    """What each line is: "heading", "item", "row" of a table, or "" for prose."""
    forms: list[str] = []
    for text, following in zip(lines, [*lines[1:], ""], strict=False):
        if "|" in text and (forms[-1:] == ["row"] or RULER.fullmatch(following.strip())):
            forms.append("row")
        else:
            forms.append("heading" if _HEADING.fullmatch(text) else "item" if _ITEM.fullmatch(text) else "")
    return forms


@cached_on("theme")
def passages_of(text: str, theme: Theme, italic: bool, as_typed: bool) -> list[Passage]:
    """`as_typed` leaves the signs of lists, headings and tables as they are."""
    if as_typed or not is_structured(text):
        return [Plain(_words(spans, theme, italic)) for spans in parse_markup(text)]
    lines = text.splitlines()
    found: list[Passage] = []
    for form, pairs in groupby(zip(forms_of(lines), lines, strict=True), lambda pair: pair[0]):
        run = [typed for _, typed in pairs]
        if form == "row":
            found.append(_table(run, theme))
        elif form == "item":
            found += _list(run, theme, italic)
        elif form == "heading":
            found += (Plain(_inline(t.strip("# "), theme, bold=True), is_heading=True) for t in run)
        else:
            found += (Plain(_words(spans, theme, italic)) for spans in parse_markup("\n".join(run)))
    return found


def _list(lines: list[str], theme: Theme, italic: bool) -> list[Plain]:
    items = [match for match in map(_ITEM.fullmatch, lines) if match]
    marks = [_words([Span(item[2] or "•", bold=True)], theme).words for item in items]
    indent = max(map(width_of, marks)) + 0.5
    return [
        Plain(_inline(item[3], theme, italic), mark, indent * (2 if len(item[1]) > 1 else 1))
        for item, mark in zip(items, marks, strict=True)
    ]


def cells_of(row: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _table(lines: list[str], theme: Theme) -> Table:
    typed = [cells_of(text) for text in lines if not RULER.fullmatch(text.strip())] or [[""]]
    count = max(map(len, typed))
    head, *body = (row + [""] * (count - len(row)) for row in typed)
    rows = [[Plain(_inline(cell, theme, bold=True), is_heading=True) for cell in head]]
    rows += [[Plain(_inline(cell, theme)) for cell in row] for row in body]
    columns = [[cell.paragraph.words for cell in column] for column in zip(*rows, strict=True)]
    least = [max((word.needs for cell in column for word in cell), default=0) + 0.01 for column in columns]
    natural = [max(word, *map(width_of, column)) for word, column in zip(least, columns, strict=True)]
    return Table(rows, natural, least)


def _inline(text: str, theme: Theme, italic: bool = False, bold: bool = False) -> Paragraph:
    spans = [span._replace(bold=span.bold or bold) for part in parse_markup(text) for span in part]
    return _words(spans, theme, italic)


def _words(spans: Sequence[Span], theme: Theme, italic: bool = False) -> Paragraph:
    return Paragraph(styled_words(spans, theme.text_styles, italic, theme.icons))
