"""Routes for cards: the gallery's pictures, the live preview with its rating, and art."""

import base64
from dataclasses import replace
from pathlib import Path

from flask import Blueprint, Response, request

from cardforge.campaign.build.loading import library
from cardforge.campaign.build.preview import check_card
from cardforge.campaign.edit.saving import save_changes
from cardforge.jobs.editing import library_fields, new_art
from cardforge.jobs.previews import card_picture, nearest_face
from cardforge.layout.cards.wording import emblem_of, title_of
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.copies import Copy
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import name_key, whole_number
from cardforge.studio.desk import Json, asked_width, by_field, desk, lasting_picture, sent
from cardforge.studio.snapshot import Snapshot
from cardforge.systems.deck.advice import STANDARD_FOE
from cardforge.systems.deck.rating import UNPRICED, rate_card

routes = Blueprint("cards", __name__)
_WIDEST = 900
# What a card is drawn with until it has these of its own.
_STAND_INS: Json = {"name": "New card", "type": "upgrade", "value": 1}


def gallery(now: Snapshot) -> list[Json]:
    """The campaign's cards, sound or not, then the built-in ones whose place they have not taken."""
    sound = now.campaign.known_cards
    tiles = []
    for listed in now.entries["cards"]:
        card = sound.get(listed.name)
        if not card or not card.origin.start or card.origin.start[:2] != listed.written.place[:2]:
            card = _drawable(listed.written.fields, listed.written.file)
        tiles.append(now.describe(listed) | _tile(now, card, "campaign"))
    taken = {name_key(listed.name) for listed in now.entries["cards"]}
    by_type = sorted(library(), key=lambda card: CARD_TYPES.index(card.type))
    for card in (*by_type, *STANDARD_STARTERS):
        if name_key(card.name) not in taken:
            fields = library_fields().get(card.name) or {"type": card.type, "value": card.value}
            shelf = "starters" if card.type == "starter" else "library"
            tiles.append({"slug": card.name, "name": card.name, "fields": fields} | _tile(now, card, shelf))
    return tiles


def _tile(now: Snapshot, card: Card, shelf: str) -> Json:
    return {
        "shelf": shelf,
        "type": card.type,
        "value": card.value,
        "traits": card.traits,
        "title": title_of(card, now.proofs.theme),
        "picture": desk().pictures.address(now, Copy.loose(card)),
    }


def _drawable(fields: Json, file: Path) -> Card:
    """As much of a card as is sound, with stand-ins for what it cannot be drawn without."""
    for keys in ((), ("name",), ("value",), ("name", "value"), ("type",), tuple(_STAND_INS)):
        if card := check_card(fields | {key: _STAND_INS[key] for key in keys}, file).card:
            return card
    return Card(**_STAND_INS)


@routes.get("/pictures/<key>")
def picture(key: str) -> Response:
    return lasting_picture(desk().pictures.draw(key, asked_width(_WIDEST)))


@routes.post("/api/preview")
def preview() -> Json:
    """A card that is not saved yet: its picture, its problems by field, and its rating."""
    now, fields, entry_id = desk().workspace.now(), sent("fields", dict), sent("id", str, "")
    file = now.file_for("cards", entry_id or sent("near", str, ""))
    checked = check_card(fields, file, now.names_beside("cards", entry_id))
    card = checked.card or _drawable(fields, file)
    if strays := now.bounds.stray_art([card]):
        card = replace(card, art=None)
    face, faults = nearest_face(Copy.loose(card), now.proofs)
    jpeg = card_picture(face, now.proofs, min(max(sent("width", int, 480), 60), _WIDEST))
    # A card can be rated before it has a name, but not on a stand-in's number.
    is_numbered = (card.type, card.value) == (fields.get("type"), whole_number(str(fields.get("value"))))
    return {
        "picture": f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}",
        "fields": by_field(checked.by_field([*strays, *faults])),
        "emblem": emblem_of(face.copy.card),
        "rating": _rating(card) if is_numbered and card.type != "starter" else None,
    }


def _rating(card: Card) -> Json:
    rating = rate_card(card, library())
    rows = [
        {
            "agility": agility,
            "change": None if change is None else float(change),
            "library": [float(end) for end in rating.library[agility]],
        }
        for agility, change in rating.changes.items()
    ]
    return {"rows": rows, "flags": rating.to_json()["flags"], "foe": STANDARD_FOE, "unpriced": UNPRICED}


@routes.post("/api/art")
def upload_art() -> Json:
    """The body is the picture. The answer is what to put under `art`."""
    workspace = desk().workspace
    file = workspace.now().file_for("cards", request.args.get("near", ""))
    workspace.bounds.allow_writing(file.parent / "art")
    change = new_art(request.get_data(), request.args.get("name", "picture")[-200:], file)
    workspace.bounds.allow_writing(change.path)
    if change.before is None:
        save_changes([change])
    return {"art": change.path.relative_to(file.parent).as_posix()}
