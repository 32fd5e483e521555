"""The game master's screen: each system's reference data, drawn."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardforge.layout.documents import charts, lists, props
from cardforge.layout.documents.flow import GAP, Section, Sheet, Strip, document, headed, joined, side_by_side
from cardforge.layout.documents.style import Style
from cardforge.layout.shapes import Page
from cardforge.layout.themes.theme import Theme
from cardforge.model.printing import Size
from cardforge.systems import reference


def table_pages(tables: Sequence[reference.Reference], theme: Theme, paper: Size) -> list[Page]:
    sheet, pages = Sheet.of(paper), []
    for table in tables:
        style = Style.of(theme, table.color)
        sections = list(flowed(table.blocks, style, sheet.area.width))
        foot = f"Run it with: cardforge play --system {table.system}"
        plain = document(table.title, table.summary, table.icon, sections, style, sheet, foot)
        # A screen is read at arm's length, so a table with room to spare is set larger.
        filled = sum(joined(section).height + GAP for section in sections) / (len(plain) * sheet.room)
        if (zoom := min(1.2, filled**-0.45)) > 1.04:
            larger = sheet._replace(scale=round(sheet.scale * zoom, 2))
            sections = list(flowed(table.blocks, style, larger.area.width))
            enlarged = document(table.title, table.summary, table.icon, sections, style, larger, foot)
            plain = enlarged if len(enlarged) == len(plain) else plain
        pages += plain
    return pages


def flowed(blocks: Sequence[reference.Block], style: Style, width: float) -> Iterator[Section]:
    """Narrow blocks that follow one another share two columns, as evenly as they can."""
    half = (width - GAP) / 2
    run: list[reference.Block] = []
    for block in (*blocks, None):
        if block and _is_narrow(block, style, half):
            run.append(block)
            continue
        # An odd one out at the end looks better across the page than hanging below one column.
        last = (
            run.pop()
            if len(run) % 2 and not (len(run) > 1 and isinstance(run[-1], reference.Notes))
            else None
        )
        if run:
            columns: list[Section] = [[], []]
            for each in run:
                shorter = min(columns, key=lambda column: joined(column).height)
                shorter += [*([Strip([], GAP)] if shorter else []), *section_of(each, style, half)]
            yield side_by_side(columns, half + GAP)
        yield from (section_of(wide, style, width) for wide in (last, block) if wide)
        run = []


def _is_narrow(block: reference.Block, style: Style, half: float) -> bool:
    if isinstance(block, reference.Grid):
        narrow = sum(charts.grid_widths(block, style)) <= half
    else:
        narrow = isinstance(block, reference.Notes | reference.DiceChart | reference.Bars)
    # Columns cannot break across pages.
    return narrow and joined(section_of(block, style, half)).height < 420


@lru_cache(maxsize=16)  # a block is laid out to be measured, and then asked for again
def section_of(block: reference.Block, style: Style, width: float) -> Section:
    match block:
        case reference.Notes(numbered=True):
            strips = lists.steps(block.items, style, width)
        case reference.Notes():
            strips = lists.terms(block.items, style, width)
        case reference.Grid():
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
