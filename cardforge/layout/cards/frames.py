"""A face without its words: what lies under the emblem or art, and what lies over it."""

from functools import lru_cache
from typing import NamedTuple

from cardforge.layout.cards import scenery, silhouettes
from cardforge.layout.cards.inks import Inks
from cardforge.layout.cards.zones import Disc, Zones
from cardforge.layout.colors import BLACK, WHITE, mix
from cardforge.layout.paths import circle, polar, rays, rectangle, rounded
from cardforge.layout.shapes import Box, Group, Outline, Shape, Stamp, icon


class Frame(NamedTuple):
    """`opening` is the outline that art is cut to; `emblem` and `number` are the boxes that those fill."""

    under: Stamp
    over: Stamp
    opening: str
    emblem: Box
    number: Box


@lru_cache(maxsize=1024)
def frame_of(drawing: str, kind: str, pips: int, zones: Zones, inks: Inks, full_art: bool) -> Frame:
    """`pips` is how much of a starter's dial is filled."""
    overlap = 0 if drawing == "flat" else zones.ribbon.height / 2
    opening = silhouettes.window(kind, zones.window._replace(height=zones.window.height + overlap))
    draw = _flat if drawing == "flat" else _rich if drawing == "rich" else _lines
    scene, fittings, emblem, number = draw(kind, pips, zones, inks)
    if full_art:
        border = _plates(zones, inks)
    elif drawing == "flat":
        border = []
    else:
        border = [Outline(opening, None, inks.trim, 1.1)]
    mark = zones.corners[1]
    bled = zones.stock.bled
    under: list[Shape] = [Outline(rectangle(bled), inks.edge), Group(scene, clip=opening)]
    over = [
        *border,
        *fittings,
        icon(silhouettes.TYPE_ICONS[kind], *mark.middle, mark.width - 2, inks.on_edge),
    ]
    return Frame(Stamp(under, bled), Stamp(over, bled), opening, emblem, number)


_Parts = tuple[list[Shape], list[Shape], Box, Box]


def _rich(kind: str, pips: int, zones: Zones, inks: Inks) -> _Parts:
    deep = mix(inks.field, BLACK, 0.45 if kind != "villain" else 0.8)
    scene = scenery.backdrop(kind, zones, inks)
    if zones.halo.radius:
        scene += scenery.halo(kind, zones.halo, deep, inks.trim)
    if zones.halo.radius and zones.is_stacked:
        scene += scenery.ornament(kind, zones, deep, inks.trim)
    return scene, _fittings(kind, pips, zones, inks, mix(inks.field, BLACK, 0.65)), *_crest_boxes(kind, zones)


def _lines(kind: str, pips: int, zones: Zones, inks: Inks) -> _Parts:
    tint = mix(inks.trim, inks.paper, 0.5)
    scene: list[Shape] = [Outline(rectangle(zones.stock.box), inks.paper)]
    if zones.halo.radius:
        scene += scenery.halo(kind, zones.halo, inks.paper, tint)
    if zones.halo.radius and zones.is_stacked:
        scene += scenery.ornament(kind, zones, inks.paper, tint)
    return scene, _fittings(kind, pips, zones, inks, inks.paper), *_crest_boxes(kind, zones)


def _crest_boxes(kind: str, zones: Zones) -> tuple[Box, Box]:
    halo, medal = zones.halo, zones.medal
    share = 0.7 if kind == "starter" else 0.66
    # The medal covers the foot of the halo, so the emblem sits a little high in it.
    emblem = halo._replace(y=halo.y - 0.05 * halo.radius * zones.is_stacked).box(share, share)
    return emblem, medal.box(*((0.6, 0.44) if kind == "starter" else (0.66, 0.5)))


def _fittings(kind: str, pips: int, zones: Zones, inks: Inks, setting: str) -> list[Shape]:
    """The panel, the ribbon, and the medal in its `setting`."""
    shapes: list[Shape] = []
    if zones.panel.height:
        tuck = zones.ribbon.height / 2
        panel = Box(zones.panel.x, zones.panel.y - tuck, zones.panel.width, zones.panel.height + tuck)
        shapes.append(Outline(silhouettes.panel(kind, panel), inks.paper, inks.trim, 0.9))
        if kind == "upgrade":
            shapes.append(
                Outline(silhouettes.panel(kind, panel.inset(2.4)), None, mix(inks.trim, inks.paper, 0.2), 0.4)
            )
    shapes.append(Outline(silhouettes.ribbon(kind, zones.ribbon), inks.ribbon, inks.trim, 0.9))
    medal = zones.medal
    shapes.append(Outline(silhouettes.medal(kind, medal), setting, inks.trim, 1.1))
    inset = medal.radius * (0.2 if kind == "starter" else 0.1)
    face = (
        circle(medal.x, medal.y, medal.radius * 0.84)
        if kind == "villain"
        else silhouettes.medal(kind, medal, inset)
    )
    shapes.append(Outline(face, inks.medal, inks.trim, 0.4))
    if kind == "starter":
        dial = medal._replace(radius=medal.radius * 0.895)
        shapes += _dial(dial, pips, inks.emblem, mix(setting, inks.trim, 0.25))
    return shapes


def _dial(disc: Disc, pips: int, lit: str, unlit: str) -> list[Shape]:
    spots = [polar(*disc, 9 + 18 * index) for index in range(20)]
    groups = ((spots[:pips], 0.062, lit), (spots[pips:], 0.035, unlit))
    return [
        Outline(" ".join(circle(*spot, disc.radius * size) for spot in group), color)
        for group, size, color in groups
        if group
    ]


def _flat(kind: str, pips: int, zones: Zones, inks: Inks) -> _Parts:
    window, (x, _), medal = zones.window, zones.window.middle, zones.medal
    shade = mix(inks.field, BLACK, 0.22)
    scene: list[Shape] = [Outline(rectangle(zones.stock.box), inks.field)]
    fittings: list[Shape] = []
    if zones.panel.height:
        fittings.append(Outline(rounded(zones.panel, 4), inks.paper))
    if not zones.halo.radius or inks.medal != inks.field:
        fittings.append(Outline(silhouettes.medal(kind, medal), inks.medal, inks.edge, 1.5))
        return scene, fittings, *_crest_boxes(kind, zones)
    if zones.is_stacked:
        height, foot = min(window.height * 0.36, 60), 16 if kind == "starter" else 11
        number = Box(x - 56, window.bottom - height - foot, 112, height)
        reach = min((number.y - window.y) / 2 - 9, 44)
        badge = Disc(x, (window.y + number.y) / 2 + 1.5, reach)
    else:
        number, badge = medal.box(0.88, 0.68), zones.halo
    count = {"starter": 0, "upgrade": 12, "condition": 5, "villain": 28}[kind]
    if count:
        scene.append(Outline(rays(badge.x, badge.y, 400, count, 0.5), mix(inks.field, WHITE, 0.07)))
    scene.append(Outline(silhouettes.medal(kind, badge), shade))
    if kind == "starter" and zones.is_stacked:
        stride = (window.width - 14) / 20
        for index in range(20):
            bar = Box(window.x + 8 + stride * index, window.bottom - 8, stride - 2, 3)
            scene.append(Outline(rectangle(bar), inks.emblem if index < pips else shade))
    return scene, fittings, badge.box(0.66, 0.66), number


def _plates(zones: Zones, inks: Inks) -> list[Shape]:
    """Over art that fills the card, small print needs ground of its own."""
    number, mark = zones.corners
    # The footer's runs up behind the ribbon, so that it reads as the foot of the panel.
    top = zones.ribbon.middle[1]
    foot = Box(zones.panel.x - 2, top, zones.panel.width + 4, zones.footer.bottom + 3 - top)
    boxes = number.inset(-2.5, -3.5), mark.inset(-2), foot
    return [Outline(rounded(box, 4), inks.edge, inks.trim, 0.6) for box in boxes]
