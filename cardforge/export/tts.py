"""Tabletop Simulator: sheets of faces, and a saved object that holds the decks."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, sqrt
from typing import Any
from urllib.parse import quote

from cardforge.export.bundle import Bundle, LaidDeck, Shot, add_backs, card_lines, pixels_of
from cardforge.layout.cards.faces import Face
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import Box, Group, Outline, Page, Shape
from cardforge.layout.sheets import back_of
from cardforge.model.copies import Copy
from cardforge.model.printing import PrintOptions
from cardforge.problems import Message

_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096
_THUMBNAIL = 256  # pixels
_PER_SHEET = _COLUMNS * _ROWS - 1  # the last cell is what others see of a hidden card
_TAG = re.compile(r"\[(/?(?:[biusc]|su[bp]|url[^\]]*)|-|[0-9a-f]{2,8})\]", re.IGNORECASE)
_GUIDE = """\
1. Copy decks.json and decks.png into Saves/Saved Objects, in the game's folder:
     Windows  Documents/My Games/Tabletop Simulator
     macOS    ~/Library/Tabletop Simulator
     Linux    ~/.local/share/Tabletop Simulator
2. In a game, choose Objects, then Saved Objects, then "decks".
3. It loads its pictures from {home}
   Other players cannot see files on your computer. For them, put the folders on the web and
   export again with {address}, or upload them with the game's Cloud Manager."""
_ADDRESS = Message("--base-url", "that address filled in")


def tts_bundle(decks: Sequence[LaidDeck], dpi: int, base_url: str) -> Bundle:
    bundle, numbers = Bundle(Message(_GUIDE, home=base_url, address=_ADDRESS)), count(1)
    objects = []
    for position, deck in enumerate(decks):
        backs = add_backs(bundle, deck, dpi)
        cards: dict[Copy, dict[str, Any]] = {}
        for faces in _sheets(deck.faces):
            number, columns, rows = next(numbers), *_grid(len(faces) + 1)
            path = f"{deck.folder}/sheet-{number}.png"
            bundle.shots.append(_sheet(faces, path, deck.options, dpi))
            sheet = {
                "FaceURL": base_url + quote(path),
                "BackURL": base_url + quote(backs[faces[0].copy.back_name]),
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            for cell, face in enumerate(faces):
                cards[face.copy] = _card(face, 100 * number + cell, {str(number): sheet}, position)
        objects.append(_deck(deck.name, [cards[face.copy] for face in deck.faces], position))
    # The game keeps each picture by its address, and would go on showing the old cards.
    bundle.cached = {path for shot in bundle.shots for path in shot.paths}
    bundle.shots.append(_thumbnail(decks[0].faces[-1], decks[0].options))
    bundle.texts["decks.json"] = json.dumps({"SaveName": "", "ObjectStates": objects}, indent=1)
    return bundle


def _sheets(faces: Sequence[Face]) -> Iterator[list[Face]]:
    """A sheet has one back, and holds a repeated card once."""
    different = {face.copy: face for face in faces}.values()
    for kind in ("player", "villain", "kind"):
        alike = [face for face in different if face.copy.back_name == kind]
        yield from (alike[start : start + _PER_SHEET] for start in range(0, len(alike), _PER_SHEET))


def _grid(cells: int) -> tuple[int, int]:
    columns = min(_COLUMNS, max(2, ceil(sqrt(cells * 1.4))))
    return columns, max(2, ceil(cells / columns))


def _sheet(faces: Sequence[Face], path: str, options: PrintOptions, dpi: int) -> Shot:
    (width, height), (columns, rows) = map(float, options.size), _grid(len(faces) + 1)
    across, down = pixels_of(options, dpi)
    shrink = min(1, _PIXELS / (columns * across), _PIXELS / (rows * down))
    page, scale = Box(0, 0, columns * width, rows * height), faces[0].stock.scale
    cells: dict[int, Sequence[Shape]] = {cell: face.shapes for cell, face in enumerate(faces)}
    cells[columns * rows - 1] = [back_of(faces[0])]
    shapes: list[Shape] = [Outline(rectangle(page), faces[0].theme.colors["edge"])]
    # A renderer rounds edges outwards, so each card stops just short of its neighbour's first pixel.
    clip = rectangle(Box(0, 0, width, height).inset(width / (across * shrink) / 4))
    shapes += [
        Group([Group(art, scale=scale)], cell % columns * width, cell // columns * height, clip=clip)
        for cell, art in cells.items()
    ]
    pixels = columns * int(across * shrink), rows * int(down * shrink)
    return Shot(Page(page.width, page.height, shapes), pixels, [path])


def _thumbnail(face: Face, options: PrintOptions) -> Shot:
    """A back and a front, overlapping in a square."""
    width, height = map(float, options.size)
    side, scale = 1.25 * max(width, height), face.stock.scale
    gap, clip = side / 25, rectangle(Box(0, 0, width, height))
    shapes: list[Shape] = [
        Outline(rectangle(Box(0, 0, side, side)), "#7a7f85"),
        Group([Group([back_of(face)], scale=scale)], gap, gap, clip=clip),
        Group([Group(face.shapes, scale=scale)], side - gap - width, side - gap - height, clip=clip),
    ]
    return Shot(Page(side, side, shapes), (_THUMBNAIL, _THUMBNAIL), ["decks.png"])


def _plain(text: str) -> str:
    """The game would take [b] or [ff0000] as formatting, and has no way to escape them."""
    return _TAG.sub(r"(\1)", text)


def _transform(position: int) -> dict[str, float]:
    """Face down, side by side."""
    place = {"posX": 3 * position, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return {**place, "scaleX": 1, "scaleY": 1, "scaleZ": 1}


def _card(face: Face, card_id: int, sheet: dict[str, Any], position: int) -> dict[str, Any]:
    return {
        "Name": "Card",
        "Transform": _transform(position),
        "Nickname": _plain(face.copy.card.name),
        "Description": _plain("\n".join("".join(span.text for span in line) for line in card_lines(face))),
        "CardID": card_id,
        "CustomDeck": sheet,
    }


def _deck(name: str, cards: list[dict[str, Any]], position: int) -> dict[str, Any]:
    if len(cards) == 1:  # to the game, one card is not a deck
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Transform": _transform(position),
        "Nickname": _plain(name),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
