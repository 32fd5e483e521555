"""Foundry VTT: a card stack for each deck."""

import hashlib
import html
import json
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from cardforge.export.bundle import Bundle, LaidDeck, add_pictures, card_lines
from cardforge.layout.cards.faces import Face
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.markup import Span

DATA_FOLDER = "cardforge/"
# Foundry refuses a file from a later version than its own. This is the first stable release of 11.
_CORE_VERSION = "11.299"
_GUIDE = """\
1. Put the decks' folders where Foundry finds them as %s
   (A plain folder name is inside Foundry's own Data folder.)
2. In the Card Stacks tab, create a stack of type Deck.
3. Right-click it, choose Import Data, and pick that deck's .json file.
4. Create a Hand for that player to draw into, and a Pile for their discards.
5. Right-click all three, choose Configure Ownership, and make the player an Owner.
6. Open the deck and Shuffle, since it arrives in order."""


def foundry_bundle(decks: Sequence[LaidDeck], dpi: int, base_url: str) -> Bundle:
    bundle = Bundle(_GUIDE % base_url)
    for deck in decks:
        width, height = deck.options.size
        size = {"width": 2, "height": 3} if width < height else {"width": 3, "height": 2}
        fronts, backs = add_pictures(bundle, deck, dpi)
        cards: list[dict[str, Any]] = [
            _card(face, order, path, base_url, backs[face.copy.back_name]) | size
            for order, (face, path) in enumerate(zip(deck.faces, fronts, strict=True))
        ]
        stack = {"name": deck.name, "type": "deck", "description": "", "img": cards[0]["back"]["img"], **size}
        stack |= {"system": {}, "rotation": 0, "displayCount": True, "cards": cards}
        stack["_stats"] = {"coreVersion": _CORE_VERSION}
        bundle.texts[f"{deck.folder}.json"] = json.dumps(stack, indent=1)
    return bundle


def _card(face: Face, order: int, path: str, base_url: str, back: str) -> dict[str, Any]:
    card, labels = face.copy.card, face.theme.labels
    name, deck = card.name or labels[card.type], Subject(face.copy, face.theme).field("deck")
    text = "".join(f"<p>{''.join(map(_html, line))}</p>" for line in card_lines(face))
    return {
        "_id": hashlib.sha256(path.encode()).hexdigest()[:16],
        "name": name,
        "type": "base",
        "description": text,
        "system": {},
        "suit": card.type,
        "value": card.value,
        "faces": [{"name": name, "text": text, "img": base_url + quote(path)}],
        "face": 0,
        "back": {"name": deck, "text": "", "img": base_url + quote(back)},
        "drawn": False,
        "sort": order,
    }


def _html(span: Span) -> str:
    text = html.escape(f"[{span.text}]" if span.is_icon else span.text)
    text = f"<em>{text}</em>" if span.italic else text
    return f"<strong>{text}</strong>" if span.bold else text
