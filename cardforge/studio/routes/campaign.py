"""Routes for the campaign as a whole: what is in it, and what is wrong with it."""

from flask import request

from cardforge.jobs.editing.edits import TITLES
from cardforge.jobs.editing.entries import unreadable_files
from cardforge.jobs.editing.settings import LANGUAGE_NAMES, language_of
from cardforge.jobs.editing.vocabulary import icons_for, vocabulary
from cardforge.jobs.options import print_settings
from cardforge.jobs.packs.using import broken_packs
from cardforge.jobs.playing import SYSTEMS
from cardforge.jobs.starting import copy_sample, new_campaign
from cardforge.model.cards import plain_starter
from cardforge.model.copies import Copy
from cardforge.model.printing import OPTIONS
from cardforge.problems import refusal
from cardforge.studio.routes.cards import gallery, shape_of
from cardforge.studio.routes.characters import roster
from cardforge.studio.routes.exchange import Json, routes, sent, state
from cardforge.studio.routes.packs import describe_pack
from cardforge.studio.snapshot import Snapshot, digest

_PLAIN_LISTS = ("encounters", "keywords", "kinds", "themes")


@routes.get("/api/reference")
def reference() -> Json:
    return vocabulary()


@routes.get("/api/icons")
def icons() -> Json:
    return {"icons": icons_for(state().workspace.now().campaign, request.args.get("words", "")[:200])}


@routes.get("/api/version")
def version() -> Json:
    now, sharing = state().workspace.now(), state().phones.sharing
    asked = sharing and [f"{each.name}/{each.card}" for each in sharing.requests(now)]
    return {"campaign": _version(now), "fight": state().table.version, "requests": asked}


def _version(now: Snapshot) -> str:
    """A studio started anew has new addresses for its pictures, though the files are the same."""
    return state().pictures.run + now.version


@routes.get("/api/campaign")
def campaign() -> Json:
    workspace = state().workspace
    now, folder = workspace.now(), workspace.folders.home
    starter, address = plain_starter(1), state().pictures.address
    backs = {back: address(now, Copy(starter, back), back=True) for back in ("player", "villain")}
    undo, redo = (saves[-1] if saves else None for saves in (workspace.done, workspace.undone))
    return {
        "version": _version(now),
        "key": digest(folder),
        "title": "Sample campaign" if workspace.is_sample else folder.name,
        "is_sample": workspace.is_sample,
        "is_empty": not now.campaign.files,
        "undo": undo and undo.what,
        "redo": redo and redo.what,
        "saves": {"undo": undo and undo.id, "redo": redo and redo.id},
        "unreadable": now.worded(unreadable_files(now.campaign).values()),
        "card_shape": float(now.proofs.options.size.width / now.proofs.options.size.height),
        "backs": backs,
        "packs": list(map(describe_pack, now.campaign.known_packs)),
        "broken_packs": [now.describe(listed) for listed in broken_packs(now.campaign, now.entries["packs"])],
        "language": {"chosen": language_of(now.campaign), "names": LANGUAGE_NAMES},
        "pack": now.campaign.pack and describe_pack(now.campaign.pack),
        "traits": now.traits,
        "cards": gallery(now),
        "characters": roster(now),
        **{name: list(map(now.describe, now.entries[name])) for name in _PLAIN_LISTS},
        "keyword_names": now.campaign.known_keywords.names(),
        "known_kinds": [
            {"name": kind.name, "fields": kind.fields, "shape": shape_of(kind)} for kind in now.campaign.kinds
        ],
        "settings": list(map(now.settings, TITLES)),
        "print": print_settings(now.campaign)
        | {"usual": {name: option.default for name, option in OPTIONS.items()}}
        | {"systems": {name: s.title for name, s in SYSTEMS.items()}},
    }


@routes.get("/api/problems")
def problems() -> Json:
    """Asked for apart from the campaign, because it takes laying out every card."""
    now = state().workspace.now()
    worded = now.worded(now.problems)
    for problem, fields in zip(now.problems, worded, strict=True):
        if problem in now.campaign.spoiled.mismatches:
            fields["is_swap"] = True
        if found := now.entry_at(problem):
            fields |= {"section": found[0], "slug": found[1].slug}
    return {"problems": worded}


@routes.post("/api/start")
def start() -> Json:
    workspace = state().workspace
    folder = workspace.folders.home
    with workspace.lock:
        # This looks at the names in the folder too, since a link that leads out is not in the campaign.
        if workspace.now().campaign.files or any(folder.glob("*.y*ml")):
            raise refusal("bad-file", "This folder already has campaign files, and nothing was changed.")
        workspace.folders.allow_writing(folder / ".cardforge" / "campaign.schema.json")
        write = copy_sample if sent("sample", bool, False) else new_campaign
        write(folder, language=sent("language", str, ""))
    return {}
