"""The game master's screen: each system's reference data, drawn."""

from collections.abc import Iterator, Mapping, Sequence

from cardforge.layout.documents import charts, lists, props
from cardforge.layout.documents.flow import GAP, Section, Sheet, Strip, headed, joined, side_by_side
from cardforge.layout.documents.style import Style
from cardforge.layout.shapes import Page
from cardforge.layout.themes.theme import Theme
from cardforge.model.printing import Size
from cardforge.systems import reference
from cardforge.systems.system import System

# A table is set as much smaller as this, if that saves a page.
_SHRINKINGS = (0.95, 0.9, 0.85)


def table_pages(tables: Mapping[System, list[reference.Block]], theme: Theme, paper: Size) -> list[Page]:
    return [page for system, blocks in tables.items() for page in _pages(system, blocks, theme, paper)]


def _pages(system: System, blocks: Sequence[reference.Block], theme: Theme, paper: Size) -> list[Page]:
    def set_at(zoom: float) -> tuple[list[Page], float]:
        """The pages, and how full they are."""
        sheet = Sheet(Style(theme, system.color), paper, zoom)
        sections = list(flowed(blocks, sheet.style, sheet.width))
        foot = f"Run it with: cardforge play --system {system.name}"
        pages = sheet.document(system.title, system.summary, system.icon, sections, foot)
        return pages, sum(joined(section).height + GAP for section in sections) / (len(pages) * sheet.room)

    plain, filled = set_at(1)
    for zoom in _SHRINKINGS if len(plain) > 1 else ():
        if len(smaller := set_at(zoom)[0]) < len(plain):
            return smaller
    # A screen is read at arm's length, so a table with room to spare is set larger.
    larger = set_at(zoom)[0] if (zoom := min(1.2, filled**-0.45)) > 1.04 else plain
    return larger if len(larger) == len(plain) else plain


def flowed(blocks: Sequence[reference.Block], style: Style, width: float) -> Iterator[Section]:
    """Narrow blocks that follow one another share two columns, as evenly as they can."""
    half = (width - GAP) / 2
    run: list[reference.Block] = []
    for block in (*blocks, None):
        if block and _is_narrow(block, style, half):
            run.append(block)
            continue
        # An odd one out at the end looks better across the page than hanging below one column.
        is_odd = len(run) % 2 and not (len(run) > 1 and isinstance(run[-1], reference.Notes))
        last = run.pop() if is_odd else None
        if run:
            columns: list[Section] = [[], []]
            for each in run:
                shorter = min(columns, key=lambda column: joined(column).height)
                shorter += [*([Strip([], GAP)] if shorter else []), *section_of(each, style, half)]
            yield from side_by_side(columns, 2, half + GAP)
        yield from (section_of(wide, style, width) for wide in (last, block) if wide)
        run = []


def _is_narrow(block: reference.Block, style: Style, half: float) -> bool:
    if isinstance(block, reference.OddsGrid):
        narrow = sum(charts.grid_widths(block, style)) <= half
    else:
        narrow = isinstance(block, reference.Notes | reference.DiceChart | reference.Bars)
    # Columns cannot break across pages.
    return narrow and joined(section_of(block, style, half)).height < 420


def section_of(block: reference.Block, style: Style, width: float) -> Section:
    match block:
        case reference.Notes(numbered=True):
            strips = lists.steps(block.items, style, width)
        case reference.Notes():
            strips = lists.terms(block.items, style, width)
        case reference.OddsGrid():
            strips = charts.grid_strips(block, style, width)
        case reference.Bars():
            strips = [charts.upright_bars(block.bars, style, width)]
        case reference.DiceChart():
            strips = props.dice_strips(block, style, width)
        case reference.Track():
            strips = props.track_strips(block, style, width)
        case reference.Tokens():
            strips = props.token_strips(block, style, width)
    return headed(block.heading, strips, style, width, getattr(block, "caption", ""))
