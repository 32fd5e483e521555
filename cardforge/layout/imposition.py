"""Where each card lands on a sheet. Lengths are exact, and y runs down the page."""

from fractions import Fraction
from typing import NamedTuple

from cardforge.campaign.validate.print_options import with_typed
from cardforge.model.printing import CARD_SIZES, MM, PAPERS, PrintOptions, Size
from cardforge.problems import CardforgeError, listed, refusal

Spot = tuple[Fraction, Fraction]


class Grid(NamedTuple):
    """`piece` is what is cut out: one card or, to fold, a front and a back joined "below" or "beside"."""

    page: Size
    piece: Size
    columns: int
    rows: int
    gap: Fraction
    joined: str = ""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def origin(self) -> Spot:
        """The top left cut. The grid is centred on the page."""
        across = self.columns * (self.piece.width + self.gap) - self.gap
        down = self.rows * (self.piece.height + self.gap) - self.gap
        return (self.page.width - across) / 2, (self.page.height - down) / 2

    def spots(self) -> list[Spot]:
        """The top left corner of each piece, in reading order."""
        (x, y), (width, height) = self.origin, self.piece
        return [
            (x + column * (width + self.gap), y + row * (height + self.gap))
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def grid_for(options: PrintOptions) -> Grid:
    """The arrangement that fits most cards. Cards are never scaled: a job that cannot fit is refused."""
    grid = _best(options)
    if not grid.capacity:
        raise _too_large(options)
    return grid


def _best(options: PrintOptions) -> Grid:
    (width, height), paper = options.size, options.paper
    pages = {"portrait": paper, "landscape": Size(paper.height, paper.width)}
    pieces = {"": options.size}
    if options.layout == "fold":
        pieces = {"below": Size(width, 2 * height), "beside": Size(2 * width, height)}
    gap = 2 * options.bleed + options.gutter

    def fitting(room: Fraction, length: Fraction) -> int:
        return max(0, (room - 2 * options.margin + options.gutter) // (length + gap))

    grids = [
        Grid(page, piece, fitting(page.width, piece.width), fitting(page.height, piece.height), gap, joined)
        for orientation, page in pages.items()
        if options.orientation in ("auto", orientation)
        for joined, piece in pieces.items()
    ]
    return max(grids, key=lambda grid: grid.capacity)


def _too_large(options: PrintOptions) -> CardforgeError:
    def fits(name: str, value: str) -> bool:
        return _best(with_typed(options, {name: value})).capacity > 0

    remedies = [f"paper {paper}" for paper in PAPERS if fits("paper", paper)][:2]
    smaller = sorted(CARD_SIZES, key=CARD_SIZES.__getitem__, reverse=True)
    remedies += [f"size {size}" for size in smaller if fits("size", size)][:1]
    changes = {"orientation": "auto", "bleed": "0", "margin": "0.25in", "layout": "duplex"}
    remedies += [f"{name} {value}" for name, value in changes.items() if fits(name, value)]
    what = f"{'A folded card' if options.layout == 'fold' else 'A card'} of {options.size}"
    bleed = f" with {float(options.bleed / MM):.3g} mm of bleed" if options.bleed else ""
    margin = f"{float(options.margin / MM):.3g} mm"
    message = f"{what}{bleed} does not fit on {options.paper} paper inside margins of {margin}."
    places = (options.origin.fields.get(name) for name in ("size", "paper", "margin", "bleed", "layout"))
    hint = f"It would fit with {listed([*remedies, 'layout single'], 'or')}."
    return refusal("bad-value", message, hint, next(filter(None, places), None))


def backs_are_turned(grid: Grid, flip: str) -> bool:
    """Whether the sheet is turned over top to bottom, rather than like a book's page."""
    return (grid.page.width <= grid.page.height) != (flip == "long")


def behind(spot: Spot, grid: Grid, options: PrintOptions) -> Spot:
    """Where on the reverse a card's back goes."""
    (x, y), (right, up) = spot, options.back_offset
    if backs_are_turned(grid, options.flip):
        return x + right, grid.page.height - y - grid.piece.height - up
    return grid.page.width - x - grid.piece.width + right, y - up
