"""Routes for packs: a look at one, adding it, removing it, and what stands before publishing."""

from flask import Blueprint, request

from cardforge.jobs.editing.entries import changed_meanwhile
from cardforge.jobs.packs.publishing import Release
from cardforge.jobs.packs.using import MOST_BYTES, add_pack, offer_pack, plan_removal
from cardforge.model.campaign import Campaign, Pack
from cardforge.model.cards import Card
from cardforge.model.copies import Copy
from cardforge.problems import refusal
from cardforge.studio.routes.cards import shape_of
from cardforge.studio.routes.entries import commit, declined
from cardforge.studio.routes.exchange import Json, sent, state
from cardforge.studio.snapshot import Snapshot

routes = Blueprint("packs", __name__, url_prefix="/api/packs")


def describe_pack(pack: Pack) -> Json:
    return {key: getattr(pack, key) for key in ("name", "title", "author", "license", "description")}


def _cards_of(campaign: Campaign, pack: str) -> list[Card]:
    return [card for card in campaign.library if card.pack and card.pack.name == pack]


def _upload() -> tuple[bytes, str]:
    request.max_content_length = MOST_BYTES
    return request.get_data(), request.args.get("name", "pack.zip")[-200:]


@routes.post("/offer")
def offer() -> Json:
    """The body is the zip. Nothing is written."""
    now = state().workspace.now()
    found = offer_pack(now.campaign, *_upload(), now.reach)
    proofs, content = now.screen_proofs(found.campaign), found.pack.content
    cards = [
        {
            "name": card.name,
            "picture": state().pictures.address(now, Copy.loose(card), proofs=proofs),
            "shape": shape_of(card.family),
        }
        for card in _cards_of(found.campaign, found.pack.name)
    ]
    holds = {name: getattr(content, f"known_{name}").names() for name in ("keywords", "kinds", "themes")}
    return {
        **describe_pack(found.pack),
        **{key: getattr(found, key) for key in ("new", "changed", "removed", "decks", "effects")},
        **holds,
        "cards": cards,
        "replaces": found.replaces and found.replaces.title,
        "problems": now.worded(found.problems),
        "seen": now.version,
    }


@routes.post("/add")
def add() -> Json:
    """`seen` is the offer's, so that the pack does just what was shown."""
    workspace, upload = state().workspace, _upload()
    with workspace.lock:
        now = workspace.now()
        if request.args.get("seen") != now.version:
            raise changed_meanwhile("The campaign")
        for file in (*now.campaign.files, workspace.folders.home / "campaign.yaml"):
            workspace.folders.allow_writing(file.parent / "packs")
        workspace.remember(f"add {upload[1]}", add_pack(now.campaign, *upload, folder=workspace.folders.home))
        return {"save": workspace.last_save}


@routes.post("/remove")
def remove() -> Json | tuple[Json, int]:
    workspace, name = state().workspace, sent("name", str)
    with workspace.lock:
        now = workspace.now()
        return commit(now, plan_removal(now.campaign, name, declined())) or {"save": workspace.last_save}


def release_of(now: Snapshot, starters: bool = False) -> Release:
    if not now.campaign.pack:
        raise refusal("bad-file", "This is a campaign, not a pack.", "Open the studio on the pack's folder.")
    return Release(now.campaign.pack.path, starters)


@routes.get("/release")
def release() -> Json:
    now = state().workspace.now()
    found = release_of(now)
    return {"flags": [flag._asdict() for flag in found.flags], "problems": now.worded(found.warnings)}
