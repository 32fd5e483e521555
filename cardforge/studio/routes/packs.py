"""Routes for packs: a look at one, adding it, removing it, and what stands before publishing."""

from flask import request

from cardforge.jobs.catalog import cards_of_pack
from cardforge.jobs.packs.publishing import Release
from cardforge.jobs.packs.using import MOST_BYTES, Offer, add_pack, plan_removal
from cardforge.model.campaign import Pack
from cardforge.problems import refusal
from cardforge.studio.routes.cards import offered_cards
from cardforge.studio.routes.exchange import Json, commit, declined, require_seen, routes, saving, sent, state
from cardforge.studio.snapshot import Snapshot


def describe_pack(pack: Pack) -> Json:
    return {key: getattr(pack, key) for key in ("name", "title", "author", "license", "description")}


def _upload() -> tuple[bytes, str]:
    request.max_content_length = MOST_BYTES
    return request.get_data(), request.args.get("name", "pack.zip")[-200:]


@routes.post("/api/packs/offer")
def offer_of_pack() -> Json:
    """The body is the zip. Nothing is written."""
    now = state().workspace.now()
    found = Offer(now.campaign, *_upload(), now.reach)
    content = found.pack.content
    holds = {name: getattr(content, f"known_{name}").names() for name in ("keywords", "kinds", "themes")}
    return {
        **describe_pack(found.pack),
        **{key: getattr(found, key) for key in ("new", "changed", "removed", "decks", "effects")},
        **holds,
        "cards": offered_cards(now, found.campaign, cards_of_pack(found.campaign.library, found.pack)),
        "replaces": found.replaces and found.replaces.title,
        "problems": now.worded(found.problems),
        "seen": now.version,
    }


@saving("/api/packs/add")
def add(now: Snapshot) -> None:
    data, name = _upload()
    require_seen(now)
    for file in (*now.campaign.files, now.folders.home / "campaign.yaml"):
        now.folders.allow_writing(file.parent / "packs")
    state().workspace.remember(f"add {name}", add_pack(now.campaign, data, name, folder=now.folders.home))


@saving("/api/packs/remove")
def remove(now: Snapshot) -> None:
    commit(now, plan_removal(now.campaign, sent("name", str), declined()))


def release_of(now: Snapshot, starters: bool = False) -> Release:
    if not now.campaign.pack:
        raise refusal("bad-file", "This is a campaign, not a pack.", "Open the studio on the pack's folder.")
    return Release(now.campaign.pack.path, starters)


@routes.get("/api/packs/release")
def release() -> Json:
    now = state().workspace.now()
    found = release_of(now)
    return {"flags": [flag._asdict() for flag in found.flags], "problems": now.worded(found.warnings)}
