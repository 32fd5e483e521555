"""A page's banner, and sections that flow down it and on to the next."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardforge.assets.icons import Icon
from cardforge.layout.cards import silhouettes
from cardforge.layout.cards.silhouettes import Disc
from cardforge.layout.colors import BLACK, WHITE, legible, mix
from cardforge.layout.documents.style import Style
from cardforge.layout.icons import icon
from cardforge.layout.marks import credit_line
from cardforge.layout.paths import circle, line, rays, rounded, scooped, star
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


def side_by_side(sections: Sequence[Section], stride: float) -> Section:
    columns = [joined(section) for section in sections]
    shapes = [Group(column.shapes, stride * index, 0) for index, column in enumerate(columns)]
    return [Strip(shapes, max(column.height for column in columns))]


def headed(heading: str, strips: Sequence[Strip], style: Style, width: float, caption: str = "") -> Section:
    """The heading stays with the first strip, and the caption with the last."""
    reach = min(style.width(heading, 11.5, "title"), width - 14)
    shapes = style.label(heading, 0, 10, 11.5, "title", style.accent, room=reach)
    shapes += [Outline(line((reach + 6, 6.5), (width - 3, 6.5)), None, style.trim, 0.6)]
    shapes += [Outline(star(width - 2.5, 6.5, (2.5,), 4), style.trim)]
    section = [joined([Strip(shapes, 17), *strips[:1]]), *strips[1:]] if heading else list(strips)
    if caption:
        text, height = style.paragraph(style.words(caption, "italic"), 0, 4, width, 8, style.quiet)
        section[-1] = joined([section[-1], Strip(text, height + 3)])
    return section


class Sheet(NamedTuple):
    """The paper, in units: a document is designed about as wide as Letter, and scaled to other paper."""

    paper: Size
    scale: float

    @classmethod
    def of(cls, paper: Size) -> "Sheet":
        shares = paper.width / PAPERS["a4"].width, paper.height / PAPERS["letter"].height
        return cls(paper, 1 if 1 <= min(shares) < 1.1 else round(float(min(shares)), 3))

    @property
    def area(self) -> Box:
        return Box(0, 0, self.paper.width / self.scale, self.paper.height / self.scale).inset(
            MARGIN / self.scale
        )

    @property
    def room(self) -> float:
        return self.area.height - BANNER - GAP - _FOOT

    def page(self, shapes: Sequence[Shape], bookmark: str = "") -> Page:
        paper = Box(0, 0, *map(float, self.paper))
        return Page(*paper[2:], [Group(shapes, scale=self.scale), *credit_line(paper)], bookmark)


def document(
    title: str,
    summary: str,
    emblem: Icon | str,
    sections: Iterable[Section],
    style: Style,
    sheet: Sheet,
    foot: str = "",
) -> list[Page]:
    """A section moves whole to the next page, unless it is too long for any."""
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for section in sections:
        whole = joined(section)
        for strip in [whole] if whole.height <= sheet.room * 0.8 else section:
            if used and used + strip.height > sheet.room:
                pages.append([])
                used = 0
            pages[-1].append(strip)
            used += strip.height
        pages[-1].append(Strip([], GAP))
        used += GAP
    area, result = sheet.area, []
    for number, strips in enumerate(pages, 1):
        shapes = [
            *banner(title, summary, emblem, style, area),
            Group(joined(strips).shapes, area.x, area.y + BANNER + GAP),
        ]
        shapes += style.label(foot, area.x, area.bottom, 7, "italic", style.quiet, room=area.width - 50)
        if len(pages) > 1:
            shapes += style.label(
                f"{number} of {len(pages)}", area.right, area.bottom, 7, "italic", style.quiet, 1
            )
        result.append(sheet.page(shapes, style.translated(title) if number == 1 else ""))
    return result


def banner(title: str, summary: str, emblem: Icon | str, style: Style, area: Box) -> list[Shape]:
    box, rich = area._replace(height=BANNER), style.theme.documents == "ornate"
    ground = WHITE if style.hollow else mix(style.accent, BLACK, 0.3 * rich)
    ink = style.accent if style.hollow else WHITE
    outline, disc = scooped(box, 7) if rich else rounded(box, 5), Disc(box.x + 36, box.middle[1], 21)
    shapes: list[Shape] = [Outline(outline, ground, style.accent if style.hollow else None, 0.8)]
    if rich:
        shapes.append(
            Group([Outline(rays(disc.x, disc.y, 900, 36, 0.45), mix(ground, WHITE, 0.06))], clip=outline)
        )
        shapes.append(Outline(scooped(box.inset(3), 6), None, style.trim, 0.6))
        shapes.append(Outline(star(disc.x, disc.y, (23.5, 20.5), 24), style.trim))
        shapes.append(Outline(silhouettes.medal("starter", disc, 0.5), mix(ground, BLACK, 0.4)))
    else:
        shapes.append(Outline(circle(*disc), None, ink, 1))
    shapes.append(
        icon(emblem, disc.x, disc.y, 28, legible(mix(style.trim, WHITE, 0.3), ground) if rich else ink)
    )
    room = box.width - 86
    shapes += style.label(title, box.x + 70, box.y + 28, 21, "title", ink, room=room)
    return shapes + style.label(summary, box.x + 70, box.y + 44, 9.5, "italic", ink, room=room)
