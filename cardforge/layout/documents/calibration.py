"""A duplex sheet that shows, held to the light, how far a printer shifts the backs."""

from cardforge.layout.colors import BLACK
from cardforge.layout.documents.flow import MARGIN, joined
from cardforge.layout.documents.lists import sentences, steps
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.paths import circle, line, rounded
from cardforge.layout.shapes import Box, Group, Outline, Page
from cardforge.layout.themes.theme import Theme
from cardforge.model.printing import MM, PrintOptions, Size
from cardforge.problems import refusal

READINGS = [half / 2 for half in range(-10, 11)]
_LEAST_PAPER = 200 * MM


def calibration_pages(page: Size, options: PrintOptions, theme: Theme) -> list[Page]:
    """The front has the page's two centre lines, which stay put however the sheet is turned."""
    if min(page) < _LEAST_PAPER:
        hint = "Use letter, a4 or larger paper."
        raise refusal("bad-value", f"The scales do not fit on {page} paper.", hint)
    style, box = Style(theme), Box.of(page)
    (x, y), area = box.middle, box.inset(MARGIN)
    quarter, front, back = area.width / 2 - 24, Canvas(style), Canvas(style)
    cross = f"{line((x, area.y), (x, area.bottom))} {line((area.x, y), (area.right, y))}"
    how = (
        f"Print on both sides at actual size (100%), flipping on the {options.flip} edge. "
        "Use the card that you print decks on, if light shows through it. Then turn over."
    )
    front.draw(cross, None, BLACK, 0.7)
    front.label("Front", area.x, y + 100, 21, "title", style.accent)
    front.append(Group(joined(sentences([how], style, quarter, 10)).shapes, area.x, y + 110))
    _instructions(back, area, quarter)
    _ladders(back, x, y)
    if any(options.back_offset):
        right, up = map(float, options.back_offset)
        back.draw(circle(x + right, y - up, 2), None, style.accent, 0.8)
        note = "The ring is your present offset. If the lines cross in it, keep it."
        back.label(note, x - 30, y + 70, 8, "italic", align=1)
    return [Page(box.width, box.height, front), Page(box.width, box.height, back)]


def _instructions(page: Canvas, area: Box, quarter: float) -> None:
    style = page.style
    page.label("Line up the backs", area.x, area.y + 18, 21, "title", style.accent)
    rows = [
        ("Look", "Hold this side towards you, upright, against a lamp. Two lines show through."),
        ("Read A", "Find the rung of ladder A that lies on the upright line."),
        ("Read B", "Find the rung of ladder B that lies on the level line."),
        ("Write", "Put both into your campaign, as on the right. Use A and B just as they are printed."),
    ]
    page.append(Group(joined(steps(rows, style, quarter)).shapes, area.x, area.y + 32))
    box = Box(area.right - quarter, area.y + 2, quarter, 124)
    page.draw(rounded(box, 5), None, style.accent, 0.8)
    page.label("print:", box.x + 12, box.y + 24, 12, "bold")
    page.label("back_offset: A,B", box.x + 26, box.y + 41, 12, "bold")
    page.label("If A reads 1mm and B reads -0.5mm, that is:", box.x + 12, box.y + 70, 9, "italic")
    page.label("print:", box.x + 12, box.y + 90, 12)
    page.label("back_offset: 1mm,-0.5mm", box.x + 26, box.y + 107, 12)


def _ladders(page: Canvas, x: float, y: float) -> None:
    """Each reading has a rung of its own: half-millimetre ticks on one scale are too close to label."""
    page.label("A", x - 30, y + 150, 21, "title", page.style.accent, 1)
    page.label("B", x, y - 32, 21, "title", page.style.accent, 0.5)
    for index, reading in enumerate(READINGS):
        text, face, shift = f"{reading:g}mm", "text" if reading else "bold", reading * float(MM)
        down, across = y + 52 + 10 * index, x + 25 * (index - len(READINGS) // 2)
        page.line((x + shift, down - 4.5), (x + shift, down + 4.5), BLACK, 0.7)
        page.label(text, x + 52, down + 2.8, 8, face, align=1)
        page.line((across - 10, y - shift), (across + 10, y - shift), BLACK, 0.7)
        foot = y + 21 + 10 * (index % 2)
        page.label(text, across, foot + 7, 8, face, align=0.5)
        leaders = line((x + shift + 3, down), (x + 21, down)), line((across, y - shift + 3), (across, foot))
        page.append(Outline(" ".join(leaders), None, page.style.rule, 0.4, 1))
