"""Laid-out cards on pages, in each of the four layouts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from cardforge.layout.cards.backs import back, design_of, has_plain_edge, kind_back
from cardforge.layout.cards.faces import Face, front
from cardforge.layout.colors import BLACK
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
            yield single_page(front(face), face, options)
            yield single_page([back_of(face)], face, options)


def sheet_capacity(options: PrintOptions) -> int:
    return 1 if options.layout == "single" else grid_for(options).capacity


def has_back_pages(options: PrintOptions) -> bool:
    return options.layout in ("duplex", "single")


def back_of(face: Face) -> Stamp:
    if face.backing.kind:
        return kind_back(face.backing.kind, face.backing.theme, face.stock)
    return back(face.copy.back, face.backing.theme, face.stock, face.backing.bleed)


def single_page(shapes: Sequence[Shape], face: Face, options: PrintOptions) -> Page:
    trim = Box.of(face.backing.size, (options.bleed, options.bleed))
    return Page(*trim.inset(-trim.x)[2:], [_placed(shapes, face, trim)], trim=trim)


def _placed(shapes: Sequence[Shape], face: Face, box: Box, upside_down: bool = False) -> Group:
    scale = face.stock.scale
    return (
        Group(shapes, box.right, box.bottom, scale, 180)
        if upside_down
        else Group(shapes, box.x, box.y, scale)
    )


class _Sheets:
    def __init__(self, grid: Grid, options: PrintOptions, faces: Sequence[Face]) -> None:
        self._grid, self._options, self._faces = grid, options, faces
        self._theme = faces[0].backing.theme
        self._page = Box.of(grid.page)
        self._pieces = [Box.of(grid.piece, spot) for spot in grid.spots()]
        self._reverses = [Box.of(grid.piece, behind(spot, grid, options)) for spot in grid.spots()]
        self._marks: dict[range, Stamp] = {}
        self._grounds: dict[range, Outline] = {}
        self._backs: dict[tuple[Stamp, int], Group] = {}

    def pages(self, skip: int) -> Iterator[Page]:
        count = self._grid.capacity
        for start in range(-skip, len(self._faces), count):
            faces = self._faces[max(0, start) : start + count]
            places = range(count)[max(0, -start) :][: len(faces)]
            cards = [
                shape
                for face, place in zip(faces, places, strict=True)
                for shape in self._piece(face, self._pieces[place])
            ]
            yield Page(*self._page[2:], [*cards, self._marks_for(places)])
            if self._options.layout == "duplex":
                yield Page(*self._page[2:], self._backs_for(faces, places))

    def _piece(self, face: Face, box: Box) -> list[Shape]:
        if not self._grid.joined:
            return [_placed(front(face), face, box)]
        # Each half's bleed stops at the fold.
        bled = box.inset(-float(self._options.bleed))
        below = self._grid.joined == "below"
        (first, second), (first_bled, second_bled) = _halves(box, below), _halves(bled, below)
        return [
            Group([_placed(front(face), face, first)], clip=rectangle(first_bled)),
            Group([_placed([back_of(face)], face, second, below)], clip=rectangle(second_bled)),
        ]

    def _marks_for(self, places: range) -> Stamp:
        if places not in self._marks:
            grid, options = self._grid, self._options
            how = {"duplex": f", flip on {options.flip} edge", "fold": ", fold on the dashes"}.get(
                options.layout, ""
            )
            marks = cut_marks(
                grid, [self._pieces[place] for place in places], options, self._faces[0].theme.colors["edge"]
            )
            caption = Style.of(self._theme, BLACK).translated(f"Print at actual size (100%){how}")
            notes = margin_notes(grid, options, caption, self._theme.fonts["text"])
            self._marks[places] = Stamp([*marks, *notes], self._page)
        return self._marks[places]

    def _backs_for(self, faces: Sequence[Face], places: range) -> list[Shape]:
        if places not in self._grounds:
            overrun = float(max(_OVERRUN, self._options.bleed))
            ground = " ".join(rectangle(self._reverses[place].inset(-overrun)) for place in places)
            self._grounds[places] = Outline(ground, self._theme.colors["back_edge"])
        shapes: list[Shape] = [self._grounds[places]]
        if faces[0].backing.kind or not has_plain_edge(faces[0].copy.back, self._theme):
            wider = Stock.of(self._options.size, max(_OVERRUN, self._options.bleed))
            shapes += map(self._back_at, (face._replace(stock=wider) for face in faces), places)
        return [*shapes, *map(self._back_at, faces, places)]

    def _back_at(self, face: Face, place: int) -> Group:
        key = back_of(face), place
        if key not in self._backs:
            turned = backs_are_turned(self._grid, self._options.flip)
            self._backs[key] = _placed(key[:1], face, self._reverses[place], turned)
        return self._backs[key]


def _halves(box: Box, stacked: bool) -> tuple[Box, Box]:
    if stacked:
        first = box._replace(height=box.height / 2)
        return first, first._replace(y=first.bottom)
    first = box._replace(width=box.width / 2)
    return first, first._replace(x=first.right)
