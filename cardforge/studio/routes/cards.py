"""Routes for cards: the gallery's pictures, and the live preview with its rating."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from flask import Response

from cardforge.jobs.decks import holders_of
from cardforge.jobs.editing.cards import (
    check_card,
    drawable,
    library_fields,
    library_name_problem,
    plain_card_of,
    problems_of,
)
from cardforge.jobs.editing.entries import name_of
from cardforge.jobs.editing.samples import art_view, own_fields
from cardforge.jobs.options import parse_option
from cardforge.jobs.previews import card_picture, data_address, printed_rules
from cardforge.jobs.pricing import rate
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES, Card, Kind
from cardforge.model.copies import Copy
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.names import name_key, whole_number
from cardforge.problems import Problem
from cardforge.studio.routes.exchange import Json, asked_width, by_field, lasting_picture, routes, sent, state
from cardforge.studio.snapshot import Snapshot

_WIDEST = 900


def gallery(now: Snapshot) -> list[Json]:
    """The campaign's cards, sound or not, then the built-in ones whose place they have not taken."""
    sound = now.campaign.known_cards
    built_in = {name_key(card.name) for card in (*now.campaign.library, *STANDARD_STARTERS)}
    tiles = []
    for listed in now.entries["cards"]:
        card = sound.get(listed.name)
        if not card or not card.origin.start or card.origin.start[:2] != listed.written.place[:2]:
            card = drawable(now.campaign, listed.written.fields, listed.written.file)
        overrides = name_key(listed.name) in built_in
        tiles.append(now.describe(listed) | _tile(now, card, "campaign") | {"overrides": overrides})
    taken = {name_key(listed.name) for listed in now.entries["cards"]}
    typed = library_fields(now.campaign)
    library = now.campaign.library
    by_type = sorted(library, key=lambda card: card.pack.number if card.pack else CARD_TYPES.index(card.type))
    for card in (*by_type, *STANDARD_STARTERS):
        if name_key(card.name) not in taken:
            starter = {"type": card.type, "value": card.value}
            fields = typed.get((card.pack.name if card.pack else "", card.name), starter)
            shelf = "starters" if card.type == "starter" else "library"
            shelf = f"pack:{card.pack.name}" if card.pack else shelf
            tiles.append({"slug": card.name, "name": card.name, "fields": fields} | _tile(now, card, shelf))
    return tiles


def shape_of(kind: Kind | None) -> float | None:
    """Width over height, for a kind that has a size of its own."""
    size = parse_option("size", kind.size) if kind and kind.size else None
    return float(size.width / size.height) if size else None


def offered_cards(now: Snapshot, campaign: Campaign, cards: Iterable[Card]) -> list[Json]:
    """Cards as they would look in a `campaign` that is only being considered."""
    address = partial(state().pictures.address, now, proofs=now.screen_proofs(campaign))
    return [{"name": c.name, "picture": address(Copy.loose(c)), "shape": shape_of(c.family)} for c in cards]


def _tile(now: Snapshot, card: Card, shelf: str) -> Json:
    return {
        "shelf": shelf,
        "pack": card.pack.name if card.pack else "",
        "type": card.type,
        "kind": card.family.name if card.family else "",
        "shape": shape_of(card.family),
        "value": card.value,
        "traits": card.traits,
        "title": now.proofs.theme.title_of(card),
        "holders": now.holders.get(card.name, []) if card.type != "starter" else [],
        "rules": printed_rules(card, now.proofs),
        "picture": state().pictures.address(now, Copy.loose(card)),
    }


@routes.get("/pictures/<key>")
def picture(key: str) -> Response:
    return lasting_picture(state().pictures.draw(key, asked_width(_WIDEST)))


@routes.post("/api/preview")
def preview() -> Json:
    """A card that is not saved yet: its picture, and its problems by field."""
    now, fields, entry_id = state().workspace.now(), sent("fields", dict), sent("id", str, "")
    file = now.file_for("cards", entry_id or sent("near", str, ""))
    checked = check_card(fields, file, now.names_beside("cards", entry_id), now.campaign)
    card = checked.card or drawable(now.campaign, fields, file)
    # A pack's card is shown with the art, theme and icons that only its pack can give it.
    if (own := now.campaign.known_cards.get(sent("unchanged", str, ""))) and own.pack:
        card, checked = own, replace(checked, problems=())
    strays, card = now.folders.stray_art([card]), now.with_readable_art(card)
    faces = now.proofs.parts(_as_held(now, card))
    part = min(max(sent("part", int, 1), 1), len(faces))
    face = faces[part - 1]
    jpeg = card_picture(face, now.proofs, min(max(sent("width", int, 480), 60), _WIDEST))
    problems = checked.by_field([*strays, *problems_of(faces)])
    if clash := name_clash(now, fields, entry_id):
        problems.setdefault("name", [clash])
    return {
        "picture": data_address(jpeg),
        "fields": by_field(problems),
        "part": part,
        "parts": len(faces),
        "shape": float(face.stock.width / face.stock.height),
        "art": art_view(face),
        "theme_fields": list(dict.fromkeys(own_fields(face.theme))),
        "emblem": face.theme.emblem_of(card),
    }


def name_clash(now: Snapshot, fields: Json, entry_id: str) -> Problem | None:
    was = next((listed.name for listed in now.entries["cards"] if listed.id == entry_id), "")
    return library_name_problem(now.campaign, was or sent("opened", str, ""), name_of(fields), bool(was))


def _as_held(now: Snapshot, card: Card) -> Copy:
    """In the deck of the first who holds it and has a theme, which is how it would print."""
    holders = holders_of(now.campaign, card.name)
    who = next((who for who in holders if who.theme and who.role != "minion"), None)
    return Copy.held_by(who, card, now.proofs.options.owner) if who else Copy.loose(card)


def print_faults(now: Snapshot, fields: Json, file: Path) -> list[Problem]:
    card = drawable(now.campaign, fields, file)
    copy = _as_held(now, now.with_readable_art(card))
    return now.folders.stray_art([card]) or problems_of(now.proofs.parts(copy))


def kind_faults(now: Snapshot, fields: Json, file: Path) -> list[Problem]:
    """What would keep any card of this kind from printing, such as a colour or an icon that is not known."""
    return list(now.proofs.face(Copy.loose(plain_card_of(fields, file))).problems)


@routes.post("/api/rating")
def rating() -> Json:
    """Apart from the preview, which should not wait for thousands of fights."""
    now, fields, entry_id = state().workspace.now(), sent("fields", dict), sent("id", str, "")
    card = drawable(now.campaign, fields, now.file_for("cards", entry_id or sent("near", str, "")))
    # A card can be rated before it has a name, but not on a stand-in's number.
    is_numbered = card.standing or card.value == whole_number(str(fields.get("value")))
    if not is_numbered or card.type != fields.get("type") or card.type in ("starter", "handout"):
        return {"rating": None}
    [rated] = rate(now.campaign, [card])
    flags = [{"code": flag.code, "message": now.said(flag.message)} for flag in rated.flags]
    worth = {"worth": rated.worth, "margin": rated.margin, "range": rated.library_worth}
    words = {"kind": f"{card.rarity} {card.kind}", "flags": flags, "left_out": rated.unpriced}
    return {"rating": worth | words}
