"""Laid-out cards on pages, in each of the four layouts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from typing import NamedTuple

from cardforge.caching import cached_on
from cardforge.layout.cards.backs import back, design_of, has_plain_edge
from cardforge.layout.cards.faces import Face
from cardforge.layout.documents.style import Style
from cardforge.layout.imposition import Grid, backs_are_turned, behind, grid_for
from cardforge.layout.marks import cut_marks, margin_notes
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import Box, Group, Outline, Page, Shape, Stamp
from cardforge.layout.themes.measures import Stock
from cardforge.model.printing import MM, PrintOptions

# Home duplex drifts by up to this much, so the backs run that far past the cut.
_OVERRUN = 4 * MM


class Run(NamedTuple):
    """Cards that can share sheets. `options` has their size, and the first `skip` places stay empty."""

    faces: list[Face]
    options: PrintOptions
    skip: int = 0

    @property
    def sheets(self) -> int:
        return -(-(self.skip + len(self.faces)) // sheet_capacity(self.options))

    @property
    def spare(self) -> int:
        """The empty places on its last sheet."""
        return -(self.skip + len(self.faces)) % sheet_capacity(self.options)


def runs_of(faces: Sequence[Face], options: PrintOptions, skip: int = 0) -> list[Run]:
    """The cards on the fewest sheets. Backs with different edges stay apart, or drift would mark them."""
    groups: dict[object, list[Face]] = {}
    # Neighbours mostly have one back, whose key is then worked out once.
    for _, neighbours in groupby(faces, lambda face: (face.backing, face.copy.back)):
        group = list(neighbours)
        groups.setdefault(_sheet_key(group[0], options), []).extend(group)
    runs = [Run(group, replace(options, size=group[0].backing.size)) for group in groups.values()]
    # A part-used sheet is for one size of card. It goes to the run that it costs no further sheet.
    alike = [run for run in runs if run.options.size == runs[0].options.size]
    first = min(alike, key=lambda run: run._replace(skip=skip).sheets - run.sheets, default=None)
    return [first._replace(skip=skip), *(run for run in runs if run is not first)] if first else []


def _sheet_key(face: Face, options: PrintOptions) -> object:
    (theme, size, _, family), kind = face.backing, face.copy.back
    if options.layout != "duplex":
        return size
    if family:
        return size, theme, family
    return size, theme.colors["back_edge"] if has_plain_edge(kind, theme) else design_of(kind, theme)


def card_pages(runs: Iterable[Run]) -> Iterator[Page]:
    """Front, back, front, back, where backs have pages of their own."""
    for faces, options, skip in runs:
        if options.layout != "single":
            yield from _Sheets(grid_for(options), options, faces).pages(skip)
            continue
        for face in faces:
            yield single_page(face.shapes, face, options)
            yield single_page([back_of(face)], face, options)


def sheet_capacity(options: PrintOptions) -> int:
    return 1 if options.layout == "single" else grid_for(options).capacity


def has_back_pages(options: PrintOptions) -> bool:
    return options.layout in ("duplex", "single")


def back_of(face: Face) -> Stamp:
    theme, _, bleed, kind = face.backing
    return back(kind or face.copy.back, theme, face.stock, bleed)


def single_page(shapes: Sequence[Shape], face: Face, options: PrintOptions) -> Page:
    trim = Box.of(face.backing.size, (options.bleed, options.bleed))
    return Page(*trim.inset(-trim.x)[2:], [_placed(shapes, face.stock, trim)], trim=trim)


def _placed(shapes: Sequence[Shape], stock: Stock, box: Box, upside_down: bool = False) -> Group:
    if upside_down:
        return Group(shapes, box.right, box.bottom, stock.scale, 180)
    return Group(shapes, box.x, box.y, stock.scale)


class _Sheets:
    def __init__(self, grid: Grid, options: PrintOptions, faces: Sequence[Face]) -> None:
        self._grid, self._options, self._faces = grid, options, faces
        self._theme = faces[0].backing.theme
        self._page = Box.of(grid.page)
        self._pieces = [Box.of(grid.piece, spot) for spot in grid.spots()]
        self._reverses = [Box.of(grid.piece, behind(spot, grid, options)) for spot in grid.spots()]
        self._overrun = max(_OVERRUN, options.bleed)
        self._grounds = [rectangle(box.inset(-float(self._overrun))) for box in self._reverses]
        self._backs: dict[tuple[Stamp, int], Group] = {}

    def pages(self, skip: int) -> Iterator[Page]:
        count = self._grid.capacity
        for start in range(-skip, len(self._faces), count):
            faces = self._faces[max(0, start) : start + count]
            places = range(count)[max(0, -start) :][: len(faces)]
            cards = chain.from_iterable(map(self._piece, faces, places))
            yield Page(*self._page[2:], [*cards, self._marks_for(places)])
            if self._options.layout == "duplex":
                yield Page(*self._page[2:], self._backs_for(faces, places))

    def _piece(self, face: Face, place: int) -> list[Shape]:
        box = self._pieces[place]
        if not self._grid.joined:
            return [_placed(face.shapes, face.stock, box)]
        # Each half's bleed stops at the fold.
        bled = box.inset(-float(self._options.bleed))
        below = self._grid.joined == "below"
        (first, second), (first_bled, second_bled) = _halves(box, below), _halves(bled, below)
        return [
            Group([_placed(face.shapes, face.stock, first)], clip=rectangle(first_bled)),
            Group([_placed([back_of(face)], face.stock, second, below)], clip=rectangle(second_bled)),
        ]

    @cached_on("self")
    def _marks_for(self, places: range) -> Stamp:
        grid, options, pieces = self._grid, self._options, [self._pieces[place] for place in places]
        marks = cut_marks(grid, pieces, options, self._faces[0].theme.colors["edge"])
        how = {"duplex": f", flip on {options.flip} edge", "fold": ", fold on the dashes"}
        caption = f"Print at actual size (100%){how.get(options.layout, '')}"
        caption, family = Style(self._theme).translated(caption), self._theme.fonts["text"]
        return Stamp([*marks, *margin_notes(grid, options, caption, family)], self._page)

    def _backs_for(self, faces: Sequence[Face], places: range) -> list[Shape]:
        ground = " ".join(self._grounds[place] for place in places)
        shapes: list[Shape] = [Outline(ground, self._theme.colors["back_edge"])]
        if faces[0].backing.kind or not has_plain_edge(faces[0].copy.back, self._theme):
            wider = Stock.of(self._options.size, self._overrun)
            shapes += map(self._back_at, (face._replace(stock=wider) for face in faces), places)
        return [*shapes, *map(self._back_at, faces, places)]

    def _back_at(self, face: Face, place: int) -> Group:
        key = back_of(face), place
        if key not in self._backs:
            turned = backs_are_turned(self._grid, self._options.flip)
            self._backs[key] = _placed(key[:1], face.stock, self._reverses[place], turned)
        return self._backs[key]


def _halves(box: Box, stacked: bool) -> tuple[Box, Box]:
    if stacked:
        first = box._replace(height=box.height / 2)
        return first, first._replace(y=first.bottom)
    first = box._replace(width=box.width / 2)
    return first, first._replace(x=first.right)
