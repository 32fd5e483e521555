"""What every export is made of: decks of laid-out cards in, pictures and text files out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardforge import files, limits
from cardforge.assets.icons import CREDIT
from cardforge.layout.cards.faces import Face
from cardforge.layout.markup import Span, parse_markup
from cardforge.layout.shapes import Page
from cardforge.layout.sheets import back_of, single_page
from cardforge.model.printing import PrintOptions
from cardforge.model.wording import reminders_of
from cardforge.problems import Message, joined


class LaidDeck(NamedTuple):
    """Cards of one size and one theme of back. `folder` is its name as a file."""

    name: str
    folder: str
    faces: Sequence[Face]
    options: PrintOptions

    def page(self, face: Face, *, back: bool = False) -> Page:
        return single_page([back_of(face)] if back else face.shapes, face, self.options)


class Shot(NamedTuple):
    """A page to save at that many pixels, under each of `paths`."""

    page: Page
    pixels: tuple[int, int]
    paths: list[str]


@dataclass
class Bundle:
    """Paths are relative to the export's folder.

    Each picture in `cached` is named after what it shows, so that a changed one gets a new address.
    """

    guide: str
    shots: list[Shot] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    cached: set[str] = field(default_factory=set)
    credits: list[str] = field(default_factory=lambda: [CREDIT])

    @property
    def full_guide(self) -> Message:
        credit = f"If you share these pictures, keep this credit with them: {'; '.join(self.credits)}."
        return joined(self.guide, credit, between="\n\n")


def pixels_of(options: PrintOptions, dpi: int) -> tuple[int, int]:
    width, height = (round((length + 2 * options.bleed) * dpi / 72) for length in options.size)
    limits.enforce(width * height, limits.IMAGE_PIXELS, "pixels in one picture", "Lower the dpi.")
    return width, height


def add_backs(bundle: Bundle, deck: LaidDeck, dpi: int) -> dict[str, str]:
    paths = {}
    for kind, face in {face.copy.back_name: face for face in deck.faces}.items():
        paths[str(kind)] = f"{deck.folder}/back-{kind}.png"
        bundle.shots.append(Shot(deck.page(face, back=True), pixels_of(deck.options, dpi), [paths[kind]]))
    return paths


def add_pictures(bundle: Bundle, deck: LaidDeck, dpi: int) -> tuple[list[str], dict[str, str]]:
    """One file for each copy, so that uploading a folder gives the whole deck.

    Returns the path of each front, and of each kind of back.
    """
    titles = [face.copy.card.name or f"blank {face.copy.card.type}" for face in deck.faces]
    names = files.file_names(titles, ["back-player", "back-villain", "back-kind"])
    paths = [f"{deck.folder}/{name}.png" for name in names]
    shots: dict[object, Shot] = {}
    for face, path in zip(deck.faces, paths, strict=True):
        if face.copy not in shots:
            shots[face.copy] = Shot(deck.page(face), pixels_of(deck.options, dpi), [])
        shots[face.copy].paths.append(path)
    bundle.shots += shots.values()
    backs = add_backs(bundle, deck, dpi)
    if len(backs) > 1:
        taken = sorted(zip(paths, deck.faces, strict=True), key=lambda pair: pair[1].copy.back_name)
        lines = (f"{path}: back-{face.copy.back_name}.png\n" for path, face in taken)
        bundle.texts[f"{deck.folder}-backs.txt"] = "".join(lines)
        bundle.guide += f"\n{deck.folder} has two backs: {deck.folder}-backs.txt says which each card takes."
    return paths, backs


def card_lines(face: Face) -> list[list[Span]]:
    """All that the card's panel says, line by line."""
    card = face.copy.card
    lines = [
        [*([Span(f"{reminder.badge}: ", bold=True)] if reminder.badge else []), Span(reminder.text)]
        for reminder in reminders_of(card, face.theme.labels, face.copy.in_party)
    ]
    flavor = parse_markup(card.flavor.strip())
    lines += parse_markup(card.text.strip())
    lines += [[span._replace(italic=not span.italic) for span in line] for line in flavor]
    return [line for line in lines if line]
