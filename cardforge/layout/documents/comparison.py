"""The report that puts one fight through every system."""

from collections.abc import Sequence

from cardforge.analysis.comparison import AGILITY_POINT, Comparison, Row
from cardforge.analysis.figures import Simulation
from cardforge.layout.documents.charts import level_bars
from cardforge.layout.documents.flow import GAP, Section, Sheet, headed, side_by_side
from cardforge.layout.documents.lists import sentences, terms
from cardforge.layout.documents.style import Style
from cardforge.layout.documents.tables import section_of
from cardforge.layout.shapes import Page
from cardforge.layout.themes.theme import Theme
from cardforge.model.printing import Size
from cardforge.problems import counted
from cardforge.systems.reference import Axis, OddsGrid

_CHARTS_ACROSS = 3


def comparison_pages(comparison: Comparison | Sequence[Comparison], theme: Theme, paper: Size) -> list[Page]:
    if not isinstance(comparison, Comparison):
        return [page for each in comparison for page in comparison_pages(each, theme, paper)]
    sheet = Sheet(Style(theme), paper)
    style, width = sheet.style, sheet.width
    stride = (width + GAP) / _CHARTS_ACROSS
    charts = [_chart(comparison, row, style, stride - GAP) for row in comparison.rows.values()]
    policies = [(name, found.policy) for name, found in comparison.systems.items()]
    sections = [
        headed("In short", sentences(comparison.opening, style, width, 10), style, width),
        section_of(_who_goes_first(comparison), style, width),
        *side_by_side(charts, _CHARTS_ACROSS, stride),
        headed("How each system was played", terms(policies, style, width), style, width),
        headed("Conventions and margins", sentences(comparison.conventions, style, width, 8.5), style, width),
    ]
    summary = f"{len(comparison.systems)} initiative systems, {counted(comparison.trials, 'fight')} each"
    return sheet.document(comparison.encounter, summary, "scales", sections)


def _who_goes_first(comparison: Comparison) -> OddsGrid:
    def share(name: str, found: Simulation) -> float:
        return found.combatants[name].first.value

    rows = Axis("Combatant", {f"{name} ({side})": name for name, side in comparison.sides.items()})
    columns = Axis("", comparison.systems)
    most = max(share(found.leader, found) for found in comparison.systems.values())
    margin = comparison.margin * 100
    caption = f"The share of rounds that each one opens, within ±{margin:.1f} percentage points."
    return OddsGrid.shaded("Who goes first", rows, columns, share, caption, scale=(0, most))


def _chart(comparison: Comparison, row: Row, style: Style, width: float) -> Section:
    bars = [(name, row.values[name], row.shown(name), one.color) for name, one in comparison.systems.items()]
    # Shares are drawn against the whole, so that a small difference looks small.
    whole = 1 if row.measure.is_share and row.measure is not AGILITY_POINT else 0
    return headed(row.measure.label, level_bars(bars, style, width, whole), style, width, row.measure.meaning)
