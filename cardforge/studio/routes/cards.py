"""Routes for cards: the gallery's pictures, the live preview with its rating, and art."""

import base64
from dataclasses import replace

from flask import Blueprint, Response, request

from cardforge.jobs.catalog import search_library
from cardforge.jobs.editing.cards import check_card, drawable, library_fields, new_art
from cardforge.jobs.editing.entries import save_changes
from cardforge.jobs.odds import STANDARD_FOE, UNPRICED, rate
from cardforge.jobs.previews import card_picture, emblem_of, nearest_face, title_of
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.copies import Copy
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import name_key, whole_number
from cardforge.studio.routes.exchange import Json, asked_width, by_field, lasting_picture, sent, state
from cardforge.studio.snapshot import Snapshot

routes = Blueprint("cards", __name__)
_WIDEST = 900


def gallery(now: Snapshot) -> list[Json]:
    """The campaign's cards, sound or not, then the built-in ones whose place they have not taken."""
    sound = now.campaign.known_cards
    tiles = []
    for listed in now.entries["cards"]:
        card = sound.get(listed.name)
        if not card or not card.origin.start or card.origin.start[:2] != listed.written.place[:2]:
            card = drawable(listed.written.fields, listed.written.file)
        tiles.append(now.describe(listed) | _tile(now, card, "campaign"))
    taken = {name_key(listed.name) for listed in now.entries["cards"]}
    by_type = sorted(search_library(), key=lambda card: CARD_TYPES.index(card.type))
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
        "picture": state().pictures.address(now, Copy.loose(card)),
    }


@routes.get("/pictures/<key>")
def picture(key: str) -> Response:
    return lasting_picture(state().pictures.draw(key, asked_width(_WIDEST)))


@routes.post("/api/preview")
def preview() -> Json:
    """A card that is not saved yet: its picture, its problems by field, and its rating."""
    now, fields, entry_id = state().workspace.now(), sent("fields", dict), sent("id", str, "")
    file = now.file_for("cards", entry_id or sent("near", str, ""))
    checked = check_card(fields, file, now.names_beside("cards", entry_id))
    card = checked.card or drawable(fields, file)
    if strays := now.folders.stray_art([card]):
        card = replace(card, art=None)
    face, faults = nearest_face(Copy.loose(card), now.proofs)
    jpeg = card_picture(face, now.proofs, min(max(sent("width", int, 480), 60), _WIDEST))
    # A card can be rated before it has a name, but not on a stand-in's number.
    is_numbered = (card.type, card.value) == (fields.get("type"), whole_number(str(fields.get("value"))))
    return {
        "picture": f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}",
        "fields": by_field(checked.by_field([*strays, *faults])),
        "emblem": emblem_of(face.copy.card),
        "rating": _rating(now, card) if is_numbered and card.type != "starter" else None,
    }


def _rating(now: Snapshot, card: Card) -> Json:
    [rating] = rate(now.campaign, [card])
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
    workspace = state().workspace
    file = workspace.now().file_for("cards", request.args.get("near", ""))
    workspace.folders.allow_writing(file.parent / "art")
    change = new_art(request.get_data(), request.args.get("name", "picture")[-200:], file)
    workspace.folders.allow_writing(change.path)
    if change.before is None:
        save_changes([change])
    return {"art": change.path.relative_to(file.parent).as_posix()}
