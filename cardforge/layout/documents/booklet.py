"""What goes before a pack's sheets of cards: a cover, its own pages, the rules, the cards and the credits."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from operator import attrgetter

from cardforge.assets.fonts import Font
from cardforge.assets.icons import CREDIT, Icon, OwnIcons, find_icon
from cardforge.layout.cards.faces import Face
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.colors import BLACK, WHITE, legible, mix
from cardforge.layout.documents.flow import GAP, Section, Sheet, Strip, headed, side_by_side
from cardforge.layout.documents.lists import sentences, steps, terms
from cardforge.layout.documents.markdown import chapter
from cardforge.layout.documents.rulebook import rules_of_the_game
from cardforge.layout.documents.style import Canvas, Style
from cardforge.layout.icons import icon
from cardforge.layout.markup import plain_text
from cardforge.layout.ornaments.patterns import rings_of_light
from cardforge.layout.paths import rectangle, rounded
from cardforge.layout.pictures import picture
from cardforge.layout.shapes import Box, Group, Outline, Page, Shape, Stamp, Text
from cardforge.layout.text.measuring import words
from cardforge.layout.themes.measures import Stock
from cardforge.model.campaign import Pack
from cardforge.model.cards import Art
from cardforge.model.printing import PrintOptions
from cardforge.model.wording import keyword_reminder, reminders_of
from cardforge.problems import CardforgeError, Problem, counted, listed

_THUMBNAILS = (120, 108, 96, 84, 72)  # the widths to choose from
_FAN = 5
_RARITIES = ("legendary", "rare", "uncommon", "common")


class Booklet:
    """`faces` has each of the pack's cards once. The pages take their type and colours from the first."""

    def __init__(self, pack: Pack, faces: Sequence[Face], stock: Stock, has_starters: bool = False) -> None:
        self._has_starters = has_starters
        self._pack, self._faces, self._stock = pack, faces, stock
        theme = faces[0].theme
        self._style = Style(theme)
        self._dark = mix(self._style.accent, BLACK, 0.72)
        self._bright = legible(mix(theme.colors["upgrade"], WHITE, 0.45), self._dark)
        self._symbol: Icon = find_icon(pack.symbol or "cards", OwnIcons(pack.content.icons, theme.cache))

    def problems(self) -> list[Problem]:
        """What cannot be printed of the `pack` section, its cover and its pages."""
        pack, family, found = self._pack, self._style.theme.fonts["text"], list[Problem]()

        def attempt(key: str, make: Callable[..., object], *arguments: object) -> None:
            try:
                make(*arguments)
            except CardforgeError as error:
                found.extend(replace(p, place=p.place or pack.origin.at(key)) for p in error.problems)

        for path in pack.pages:
            attempt("pages", chapter, path, self._style, 500)
        attempt("cover", self._picture, Box(0, 0, 9, 9))
        for key in ("name", "version", "author", "license", "description", "credits"):
            attempt(key, words, plain_text(getattr(pack, key)).replace("\n", " "), family)
        return found

    def pages(self, options: PrintOptions, sheets: Sequence[Page]) -> list[Page]:
        """An even number, so that each sheet's front and back stay together."""
        pack, style, sheet = self._pack, self._style, Sheet(self._style, options.paper)
        width, foot = sheet.width, f"{pack.title} · {pack.author} · {pack.license}"

        def document(title: str, sections: Iterable[Section], summary: str = pack.title) -> list[Page]:
            return sheet.document(title, summary, self._symbol, sections, foot)

        pages = [Page(*sheet.paper[2:], self._cover(sheet.paper), pack.name)]
        for path in pack.pages:
            pages += document(*chapter(path, style, width))
        rules = rules_of_the_game([face.copy.card for face in self._faces], style, width)
        pages += document("How to play", rules, "Initiative, drawn from a deck of your own")

        def listing(thumbnail: float) -> list[Page]:
            half = (width - GAP) / 2
            entries = [[self._entry(face, half, thumbnail)] for face in self._faces]
            sections = [*side_by_side(entries, 2, half + GAP), *filter(None, [self._keywords(width)])]
            return document("The cards", sections, self._contents())

        least = listing(_THUMBNAILS[-1])
        credits = self._credits([*pages, *least, *sheets], width)

        def back_matter(first: int) -> list[Page]:
            sections = [self._printing(options, first, len(sheets), width), self._backs(width), credits]
            return document("Print and play", sections)

        # The cards are shown as large as they can be without costing another sheet.
        room = len(least) + (len(pages) + len(least) + len(back_matter(0))) % 2
        pages += next(tried for tried in map(listing, _THUMBNAILS) if len(tried) <= room)
        count = len(pages) + len(back_matter(0))
        pages += back_matter(count + count % 2 + 1)
        if count % 2:
            note = "This page is blank so that the cards’ fronts and backs meet."
            blank = Canvas(style).label(note, *sheet.area.middle, 9, "italic", style.quiet, 0.5)
            pages.append(sheet.page(blank))
        return pages

    def preview(self, pixels: tuple[int, int]) -> Page:
        """A picture for a shop's page."""
        box = Box(0, 0, 800, 800 * pixels[1] / pixels[0])
        shapes = self._ground(box, box.height * 0.68)
        shapes += self._picture(Box(0, 112, box.width, box.height - 112))
        self._heading(shapes, box, 62, 40)
        shapes += self._fan(box.middle[0], box.height * 0.55, 245, 0.2)
        return Page(box.width, box.height, [Group(shapes, clip=rectangle(box))])

    def _contents(self) -> str:
        kinds = [Subject(face.copy, self._style.theme).field("type") for face in self._faces]
        return " · ".join(f"{kind} × {count}" for kind, count in Counter(kinds).items())

    def _cover(self, paper: Box) -> list[Shape]:
        pack, style, scale = self._pack, self._style, paper.width / 612
        box = Box(0, 0, 612, paper.height / scale)
        middle, y = box.middle[0], box.height * 0.5
        cover = self._ground(box, y)
        if pack.cover:
            edge = y + 72
            cover += self._picture(box._replace(height=edge))
            cover.line((0, edge), (box.width, edge), self._bright, 2)
            self._heading(cover, box, edge + 58, 42)
        else:
            cover.append(icon(self._symbol, middle, 82, 54, self._bright))
            self._heading(cover, box, 168, 46)
            cover += self._fan(middle, y, 224, 0.15)
        blurb = style.words(plain_text(pack.description), "italic")
        cover.paragraph(blurb, 96, y + 178, 420, 13 if len(pack.description) < 300 else 10.5, WHITE, 0.5)
        cover.line((middle - 150, box.bottom - 70), (middle + 150, box.bottom - 70), self._bright)
        facts = "Print and play", counted(len(self._faces), "card"), f"Version {pack.version}", pack.license
        cover.label(" · ".join(facts), middle, box.bottom - 50, 10.5, "text", self._bright, 0.5, 520)
        return [Group(cover, scale=scale, clip=rectangle(box))]

    def _picture(self, box: Box) -> list[Shape]:
        cover = self._pack.cover
        return [picture(self._style.theme.cache, Art(cover), box)] if cover else []

    def _ground(self, box: Box, y: float) -> Canvas:
        light = mix(self._dark, self._style.accent, 0.62)
        glow = rings_of_light(box.middle[0], y, 110, 440, light, self._dark, 60)
        return Canvas(self._style, Outline(rectangle(box), self._dark), *glow)

    def _heading(self, page: Canvas, box: Box, y: float, size: float) -> None:
        pack, middle, room = self._pack, box.middle[0], box.width - 90
        page.label(pack.name, middle, y, size, "title", WHITE, 0.5, room)
        page.label(f"Initiative cards by {pack.author}", middle, y + 28, 15, "text", self._bright, 0.5, room)

    def _fan(self, x: float, y: float, height: float, spread: float) -> list[Shape]:
        """A hand of the rarest card of each type, then the next rarest. `spread` is in radians.

        It is held as a player would hold it, so that every card shows its top left corner.
        """
        openings = (face for face in self._faces if not face.copy.part or face.copy.part[0] == 1)
        by_rarity = sorted(openings, key=lambda face: _RARITIES.index(face.copy.card.rarity))
        firsts = {face.copy.card.type: face for face in reversed(by_rarity)}.values()
        hand = sorted(by_rarity, key=lambda face: all(face is not first for first in firsts))[:_FAN]
        width = height * min(self._stock.width / self._stock.height, 0.75)
        height, reach = width * self._stock.height / self._stock.width, width * 3.7
        shapes: list[Shape] = []
        for rank, face in reversed(list(enumerate(hand))):
            angle = spread * ((len(hand) - 1) / 2 - rank)
            card = Group([self._card(face, width, mix(self._dark, WHITE, 0.45))], -width / 2, -height / 2)
            across, down = reach * math.sin(angle), reach * (1 - math.cos(angle))
            shapes.append(Group([card], x + across, y + down, turn=math.degrees(angle)))
        return shapes

    def _card(self, face: Face, width: float, edge: str) -> Group:
        """A card of another size than the rest is fitted into their place."""
        stock, height = face.stock, width * self._stock.height / self._stock.width
        scale, outline = min(width / stock.width, height / stock.height), rounded(stock.box, 9)
        shapes: list[Shape] = [Group(face.shapes, clip=outline), Outline(outline, None, edge, 0.8)]
        return Group(shapes, (width - scale * stock.width) / 2, scale=scale)

    def _entry(self, face: Face, width: float, thumbnail: float) -> Strip:
        card, style, labels = face.copy.card, self._style, self._style.theme.labels
        x, room = thumbnail + 9, width - thumbnail - 9
        entry = Canvas(style, self._card(face, thumbnail, style.rule))
        entry.label(card.title or card.name, x, 10, 11.5, "title", style.accent, room=room)
        kind = card.family.name if card.family else labels[card.type]
        facts = [f"{kind} {card.shown_value}{card.shown_dice}".rstrip(), labels[card.rarity]]
        facts += [f"{part[0]} {labels['part_of']} {part[1]}"] if (part := face.copy.part) else []
        facts += [f"No. {card.pack.number}"] if card.pack else []
        facts += [counted(card.copies, "copy", "copies")] if card.copies != 1 else []
        entry.label(" · ".join(facts), x, 22, 8, "italic", style.quiet, room=room)
        lines = [
            [*style.words(f"{badge}." if badge else "", "bold"), *style.words(text)]
            for _, badge, text in reminders_of(card, labels)
        ]
        y = 29.0
        for said in filter(None, [*lines, style.words(plain_text(card.text))]):
            y = y + entry.paragraph(said, x, y, room, 8.5) + 2
        if flavor := style.words(plain_text(card.flavor), "italic"):
            y = y + entry.paragraph(flavor, x, y + 2, room, 8.5, style.quiet) + 2
        return Strip(entry, max(y, thumbnail * self._stock.height / self._stock.width))

    def _keywords(self, width: float) -> Section:
        labels, keywords = self._style.theme.labels, self._pack.content.known_keywords
        rows = [(each.name, keyword_reminder(each, labels).text) for each in keywords]
        return headed("Keywords", terms(rows, self._style, width), self._style, width) if rows else []

    def _printing(self, options: PrintOptions, first: int, count: int, width: float) -> Section:
        sizes = " or ".join(dict.fromkeys(str(face.backing.size) for face in self._faces))
        rows = {
            "Print": f"pages {first} to {first + count - 1} at actual size (100%), and never “fit to page”.",
            "Use both sides": f"Flip on the {options.flip} edge. Card of 250 to 300 g/m² shuffles best.",
            "Try one sheet first": "Against the light, fronts and backs should line up. "
            "Measure the ruler in its margin.",
            "Cut": f"along the marks, with a steel rule and a sharp knife. Each card is {sizes}.",
            "Or use sleeves": "Print the fronts on plain paper, "
            "and slip each into an opaque sleeve over a spare card.",
        }
        return headed("How to print", steps(rows.items(), self._style, width), self._style, width)

    def _backs(self, width: float) -> Section:
        said = (
            "A card’s back must match the deck that it joins, and these sheets have the backs of the theme "
            f"“{self._faces[0].backing.theme.name}”. "
            + "The starters come last: print their sheets once for each deck. "
            * self._has_starters
            + "For other backs, or to play and rate the cards, add the "
            "pack’s zip to a cardforge campaign: drop it on the studio, or list it under “packs”."
        )
        return headed("The backs", sentences([said], self._style, width), self._style, width)

    def _credits(self, pages: Sequence[Page], width: float) -> Section:
        pack, fonts = self._pack, set(_fonts_in([shape for page in pages for shape in page.shapes], set()))
        rows = [("Author", pack.author), ("Licence", pack.license)]
        drawn: dict[str, list[str]] = {}
        for card in (face.copy.card for face in self._faces if face.copy.card.artist):
            drawn.setdefault(card.artist, []).append(card.title or card.name)
        rows += [("Art", f"{artist}: {listed(names)}.") for artist, names in drawn.items()]
        rows += [("With thanks", plain_text(pack.credits))] if pack.credits else []
        typefaces = dict(map(_font_credit, sorted(fonts, key=attrgetter("name"))))
        rows += [("Icons", f"{CREDIT}."), *sorted(typefaces.items())]
        return headed("Credits", terms(rows, self._style, width), self._style, width)


def _fonts_in(shapes: Sequence[Shape], seen: set[int]) -> Iterator[Font]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.font
        elif isinstance(shape, Group | Stamp) and id(shape) not in seen:
            seen.add(id(shape))
            yield from _fonts_in(shape.shapes, seen)


def _font_credit(font: Font) -> tuple[str, str]:
    """From the font's own table of names: its family, its copyright and its licence."""
    family, short, notice, licence = (font.face.get_name(number) or "" for number in (16, 1, 0, 13))
    grant = "SIL Open Font License." if "Open Font" in licence + notice else licence.partition("\n")[0][:200]
    notice = " ".join(notice.split())[:300].rstrip(".")
    return (family or short or font.name)[:60], f"Typeface. {notice}. {grant}"
