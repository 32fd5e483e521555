"""The front of a card. It is laid out once, for checking and printing alike."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cardforge.assets.icons import find_icon
from cardforge.layout.cards.frames import Frame, frame_of
from cardforge.layout.cards.inks import Inks, inks_of
from cardforge.layout.cards.lettering import Block, Lines, fit_title, set_footer
from cardforge.layout.cards.overflow import blame_overflow
from cardforge.layout.cards.panel import Panel, draw_panel, fit_panel, text_room
from cardforge.layout.cards.themes import Theme
from cardforge.layout.cards.wording import emblem_of, reminders_of, title_of
from cardforge.layout.cards.zones import SMALLEST_RULES, Stock, Zones, zones_of
from cardforge.layout.colors import mix
from cardforge.layout.markup import parse_markup
from cardforge.layout.paths import line
from cardforge.layout.shapes import Box, Group, Outline, Picture, Shape, icon
from cardforge.layout.text import Line, numeral, set_line, styled_words, words
from cardforge.model.cards import Art, Card
from cardforge.model.copies import Copy
from cardforge.problems import CardforgeError, Place, Problem, quoted

SHARP_DPI = 200


class Face(NamedTuple):
    copy: Copy
    theme: Theme
    zones: Zones
    inks: Inks
    title: Lines
    panel: Panel
    footer: Block
    warnings: tuple[Problem, ...]


class _Checks:
    """Gathers what is wrong with one card, each problem placed at its field."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.problems: list[Problem] = []

    def attempt(self, place: Place | None, step: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return step(*arguments)
        except CardforgeError as error:
            self.problems += [replace(problem, place=place) for problem in error.problems]
            return False

    def overflow(self, what: str, hint: str, place: Place | None) -> None:
        message = f"{what} does not fit on the card, even in the smallest type."
        self.problems.append(Problem("text-overflow", message, hint, place))


def lay_out(copy: Copy, theme: Theme, stock: Stock) -> Face:
    """Raises with everything that would keep the card from printing properly."""
    card, checks = copy.card, _Checks(copy.card)
    at = card.origin.at
    inks = inks_of(theme, card.type, card.value if card.type == "starter" else 0, copy.is_blank)
    title_place = (
        at("name") if card.type != "starter" or card.title else theme.origin.at("labels.starter_titles")
    )
    room = text_room(stock) - 4
    title = checks.attempt(title_place, fit_title, title_of(card, theme), theme.fonts["title"], room, stock)
    if title is None:
        checks.overflow(f"The name {quoted(title_of(card, theme))}", "Shorten it.", title_place)
    footer = _footer(copy, theme, stock, inks, checks)
    if card.icon:
        checks.attempt(at("icon"), find_icon, card.icon)
    if card.until:
        checks.attempt(at("until"), words, " ".join(card.until.split()), theme.fonts["bold"])
    ribbon = round(max(20, len(title.lines) * title.size * 1.08 + 7)) if title else 20
    space = stock.safe.height + 1 - ribbon - (footer.height if footer else 10)
    panel = _panel(copy, theme, stock, inks, space, checks)
    zones = zones_of(
        stock, ribbon, panel.height if panel else 0, footer.height if footer else 10, bool(card.art)
    )
    if card.art and (
        blurred := checks.attempt(at("art"), check_art, card.art, _art_box(card.art, zones), stock)
    ):
        checks.problems.append(replace(blurred, place=at("art")))
    if not (title and footer and panel) or any(problem.is_error for problem in checks.problems):
        raise CardforgeError(*checks.problems)
    return Face(copy, theme, zones, inks, title, panel, footer, tuple(checks.problems))


def _footer(copy: Copy, theme: Theme, stock: Stock, inks: Inks, checks: _Checks) -> Block | None:
    card, family = copy.card, theme.fonts["label"]
    # Slips and messages call a starter by its number.
    number = f" {card.value}" if card.type == "starter" and not copy.is_blank else ""
    kind = " · ".join(filter(None, (theme.labels[card.type] + number, " ".join(card.source.split()))))
    place = card.origin.at("source") if card.source else theme.origin.at(f"labels.{card.type}")
    footer = checks.attempt(place, set_footer, kind, "", family, stock, inks.on_edge)
    if footer is None:
        checks.overflow(f"The footer {quoted(kind)}", "Shorten it.", place)
    elif footer and copy.owner:
        owner = " ".join(copy.owner.split())
        footer = checks.attempt(copy.owner_place, set_footer, kind, owner, family, stock, inks.on_edge)
        if footer is None:
            checks.overflow(
                f"The name {quoted(owner)}", "Shorten it, or print with --no-owner.", copy.owner_place
            )
    return footer or None


def _paragraphs(text: str, theme: Theme, italic: bool) -> list[Line]:
    text = text.strip()
    return [styled_words(spans, theme.text_styles, italic) for spans in parse_markup(text)] if text else []


def _panel(copy: Copy, theme: Theme, stock: Stock, inks: Inks, space: float, checks: _Checks) -> Panel | None:
    card, at = copy.card, copy.card.origin.at
    if copy.is_blank:
        return Panel(66, 0, None, [], [], 0, 0)
    text = checks.attempt(at("text"), _paragraphs, card.text, theme, False) or []
    flavor = checks.attempt(at("flavor"), _paragraphs, card.flavor, theme, True) or []
    reminders = reminders_of(card, theme.labels, copy.in_party)
    try:
        if panel := fit_panel(reminders, text, flavor, theme, stock, inks, space):
            return panel
    except CardforgeError as error:  # a glyph in "until", which is reported at its own field
        checks.problems += [] if checks.problems else error.problems
        return None
    fits = partial(fit_panel, reminders, theme=theme, stock=stock, inks=inks, space=space)
    ems = text_room(stock) / stock.at_least(SMALLEST_RULES, SMALLEST_RULES)
    checks.overflow(*blame_overflow(card, {"text": text, "flavor": flavor}, fits, ems, theme))
    return None


def _art_box(art: Art, zones: Zones) -> Box:
    window = zones.window
    return (
        zones.stock.bled
        if art.fills_card
        else window._replace(height=window.height + zones.ribbon.height / 2)
    )


def check_art(art: Art, box: Box, stock: Stock) -> Problem | None:
    """A warning if the picture has too few pixels for the box. Raises if it cannot be read."""
    from cardforge.assets.art import PRINT_DPI, resolution

    width, height = box.width * stock.scale, box.height * stock.scale
    if (dpi := resolution(art, width, height)) >= SHARP_DPI:
        return None
    needed = " × ".join(f"{length * PRINT_DPI / 72:.0f}" for length in (width, height))
    message = f"{art.path.name} will look blurred: it has only {dpi:.0f} pixels to the inch here."
    return Problem("bad-image", message, f"Use a picture of at least {needed} pixels.", severity="warning")


def picture(art: Art, box: Box, stock: Stock) -> Group:
    """Sized in points, so that it is embedded at print resolution on a card of any size."""
    return Group([Picture(art, Box(*(length * stock.scale for length in box)))], scale=1 / stock.scale)


def frame_for(face: Face) -> Frame:
    card = face.copy.card
    pips = card.value if card.type == "starter" and not face.copy.is_blank else 0
    return frame_of(
        face.theme.drawing, card.type, pips, face.zones, face.inks, bool(card.art and card.art.fills_card)
    )


def front(face: Face) -> list[Shape]:
    """The face's shapes, in units."""
    copy, theme, zones, inks, title, panel, footer, _ = face
    card, frame = copy.card, frame_for(face)
    shapes: list[Shape] = [frame.under]
    if card.art:
        art = picture(card.art, _art_box(card.art, zones), zones.stock)
        shapes.append(art if card.art.fills_card else Group([art], clip=frame.opening))
    elif not copy.is_blank or card.type != "starter":
        shapes.append(icon(emblem_of(card), *frame.emblem.middle, frame.emblem.width, inks.emblem))
    shapes += [frame.over, Group((footer.stamp,), zones.footer.x, zones.footer.y)]
    if copy.is_blank:
        box = zones.panel.inset(10, 0)
        rules = " ".join(
            line((box.x, box.y + y), (box.right, box.y + y))
            for y in (0, 19, 38, 57)[inks.ribbon != inks.edge :]
        )
        return [*shapes, Outline(rules, None, mix(inks.text, inks.paper, 0.6), 0.3)]
    shapes += numeral(card.shown_value, theme.fonts["number"], frame.number, inks.number)
    shapes += numeral(card.shown_value, theme.fonts["number"], zones.corners[0], inks.on_edge)
    x, y = zones.ribbon.middle
    y += title.size * (0.33 - 0.54 * (len(title.lines) - 1))
    for index, part in enumerate(title.lines):
        shapes += set_line(part, x, y + 1.08 * title.size * index, title.size, inks.title, 0.5)
    return shapes + draw_panel(panel, zones.panel, inks)
