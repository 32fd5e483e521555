"""A page's banner, and sections that flow down it and on to the next."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardforge.assets.icons import Icon
from cardforge.layout.colors import BLACK, WHITE, legible, mix
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.icons import icon
from cardforge.layout.marks import credit_line
from cardforge.layout.paths import circle, rays, rounded, scooped, star
from cardforge.layout.shapes import Box, Group, Outline, Page, Shape
from cardforge.model.printing import PAPERS, Size

MARGIN, GAP, BANNER = 34.0, 15.0, 58.0
_FOOT = 14.0


class Strip(NamedTuple):
    """Shapes from y = 0 down that stay together. A page may break between two strips."""

    shapes: Sequence[Shape]
    height: float


Section = list[Strip]


def joined(strips: Iterable[Strip]) -> Strip:
    shapes, y = [], 0.0
    for strip in strips:
        shapes.append(Group(strip.shapes, 0, y))
        y += strip.height
    return Strip(shapes, y)


def side_by_side(sections: Sequence[Section], across: int, stride: float) -> Iterator[Section]:
    """Rows of that many sections, each `stride` to the right of the last."""
    for start in range(0, len(sections), across):
        columns = [joined(section) for section in sections[start : start + across]]
        shapes = [Group(column.shapes, stride * index, 0) for index, column in enumerate(columns)]
        yield [Strip(shapes, max(column.height for column in columns))]


def headed(heading: str, strips: Sequence[Strip], style: Style, width: float, caption: str = "") -> Section:
    """The heading stays with the first strip, and the caption with the last."""
    reach = min(style.width(heading, 11.5, "title"), width - 14)
    head, foot = Canvas(style), Canvas(style)
    head.label(heading, 0, 10, 11.5, "title", style.accent, room=reach)
    head.line((reach + 6, 6.5), (width - 3, 6.5), style.trim, 0.6)
    head.draw(star(width - 2.5, 6.5, (2.5,), 4), style.trim)
    section = [joined([Strip(head, 17), *strips[:1]]), *strips[1:]] if heading else list(strips)
    if caption:
        height = foot.paragraph(style.words(caption, "italic"), 0, 4, width, 8, style.quiet)
        section[-1] = joined([section[-1], Strip(foot, height + 3)])
    return section


class Sheet:
    """The paper, in units: a document is designed about as wide as Letter, and scaled to other paper.

    `room` is the height that is left for sections on each page.
    """

    def __init__(self, style: Style, paper: Size, zoom: float = 1) -> None:
        share = min(paper.width / PAPERS["a4"].width, paper.height / PAPERS["letter"].height)
        scale = 1 if 1 <= share < 1.1 else round(float(share), 3)
        self._scale = scale = scale if zoom == 1 else round(scale * zoom, 2)
        self.style, self.paper = style, Box.of(paper)
        self.area = Box(0, 0, self.paper.width / scale, self.paper.height / scale).inset(MARGIN / scale)
        self.width, self.room = self.area.width, self.area.height - BANNER - GAP - _FOOT

    def page(self, shapes: Sequence[Shape], bookmark: str = "") -> Page:
        return Page(*self.paper[2:], [Group(shapes, scale=self._scale), *credit_line(self.paper)], bookmark)

    def document(
        self, title: str, summary: str, emblem: Icon | str, sections: Iterable[Section], foot: str = ""
    ) -> list[Page]:
        style, area, pages, parts = self.style, self.area, [], self._paginated(sections)
        for number, strips in enumerate(parts, 1):
            page = _banner(title, summary, emblem, style, area._replace(height=BANNER))
            page.append(Group(joined(strips).shapes, area.x, area.y + BANNER + GAP))
            page.label(foot, area.x, area.bottom, 7, "italic", style.quiet, room=area.width - 50)
            if len(parts) > 1:
                page.label(f"{number} of {len(parts)}", area.right, area.bottom, 7, "italic", style.quiet, 1)
            pages.append(self.page(page, style.translated(title) if number == 1 else ""))
        return pages

    def _paginated(self, sections: Iterable[Section]) -> list[list[Strip]]:
        """A section moves whole to the next page, unless it is too long for any."""
        pages: list[list[Strip]] = [[]]
        used = 0.0
        for section in sections:
            whole = joined(section)
            for strip in [whole] if whole.height <= self.room * 0.8 else section:
                if used and used + strip.height > self.room:
                    pages.append([])
                    used = 0
                pages[-1].append(strip)
                used += strip.height
            pages[-1].append(Strip([], GAP))
            used += GAP
        return pages


def _banner(title: str, summary: str, emblem: Icon | str, style: Style, box: Box) -> Canvas:
    rich, ink, (x, y) = style.theme.documents == "ornate", style.on_accent, (box.x + 36, box.middle[1])
    ground = WHITE if style.hollow else mix(style.accent, BLACK, 0.3 * rich)
    outline = scooped(box, 7) if rich else rounded(box, 5)
    banner = Canvas(style, Outline(outline, ground, style.accent if style.hollow else None, 0.8))
    if rich:
        banner.append(Group([Outline(rays(x, y, 900, 36, 0.45), mix(ground, WHITE, 0.06))], clip=outline))
        banner.draw(scooped(box.inset(3), 6), None, style.trim, 0.6)
        banner.draw(star(x, y, (23.5, 20.5), 24), style.trim)
        banner.draw(circle(x, y, 20.5), mix(ground, BLACK, 0.4))
    else:
        banner.draw(circle(x, y, 21), None, ink, 1)
    banner.append(icon(emblem, x, y, 28, legible(mix(style.trim, WHITE, 0.3), ground) if rich else ink))
    banner.label(title, box.x + 70, box.y + 28, 21, "title", ink, room=box.width - 86)
    return banner.label(summary, box.x + 70, box.y + 44, 9.5, "italic", ink, room=box.width - 86)
