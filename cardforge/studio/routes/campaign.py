"""Routes for the campaign as a whole: what is in it, what is wrong with it, and saving its entries."""

from flask import Blueprint

from cardforge.jobs.editing.entries import (
    LISTS,
    Draft,
    Listed,
    errors_brought,
    field_errors,
    in_usual_order,
    name_of,
)
from cardforge.jobs.editing.vocabulary import vocabulary
from cardforge.jobs.options import print_settings
from cardforge.jobs.playing import SYSTEMS
from cardforge.jobs.starting import copy_sample, new_campaign
from cardforge.model.cards import plain_starter
from cardforge.model.copies import Copy
from cardforge.problems import refusal
from cardforge.studio.routes.cards import gallery
from cardforge.studio.routes.characters import roster
from cardforge.studio.routes.exchange import Json, by_field, sent, state
from cardforge.studio.snapshot import Snapshot, digest

routes = Blueprint("campaign", __name__, url_prefix="/api")
_SECTION = f"<any({', '.join(LISTS)}):section>"


@routes.get("/reference")
def reference() -> Json:
    return vocabulary()


@routes.get("/version")
def version() -> Json:
    return {"campaign": _version(state().workspace.now()), "fight": state().table.version}


def _version(now: Snapshot) -> str:
    """A studio started anew has new addresses for its pictures, though the files are the same."""
    return state().pictures.run + now.version


@routes.get("/campaign")
def campaign() -> Json:
    workspace = state().workspace
    now, folder = workspace.now(), workspace.folders.home
    backs = {
        back: state().pictures.address(now, Copy(plain_starter(1), back), back=True)
        for back in ("player", "villain")
    }
    return {
        "version": _version(now),
        "key": digest(folder),
        "title": "Sample campaign" if workspace.is_sample else folder.name,
        "is_sample": workspace.is_sample,
        "is_empty": not now.campaign.files,
        "undo": workspace.done[-1].what if workspace.done else None,
        "redo": workspace.undone[-1].what if workspace.undone else None,
        "card_shape": float(now.proofs.options.size.width / now.proofs.options.size.height),
        "backs": backs,
        "cards": gallery(now),
        "characters": roster(now),
        "encounters": [now.describe(listed) for listed in now.entries["encounters"]],
        "print": print_settings(now.campaign) | {"systems": {name: s.title for name, s in SYSTEMS.items()}},
    }


@routes.get("/problems")
def problems() -> Json:
    """Asked for apart from the campaign, because it takes laying out every card."""
    now = state().workspace.now()
    worded = now.folders.worded(now.problems)
    for problem, fields in zip(now.problems, worded, strict=True):
        if found := now.entry_at(problem):
            fields |= {"section": found[0], "slug": found[1].slug}
    return {"problems": worded}


@routes.post("/start")
def start() -> Json:
    workspace = state().workspace
    folder = workspace.folders.home
    with workspace.lock:
        # This looks at the names in the folder too, since a link that leads out is not in the campaign.
        if workspace.now().campaign.files or any(folder.glob("*.y*ml")):
            raise refusal("bad-file", "This folder already has campaign files, and nothing was changed.")
        workspace.folders.allow_writing(folder / ".cardforge" / "campaign.schema.json")
        (copy_sample if sent("sample", bool, False) else new_campaign)(folder)
    return {}


@routes.post(f"/{_SECTION}/save")
def save(section: str) -> Json | tuple[Json, int]:
    """Adds an entry or, given its `id`, changes it."""
    workspace, fields, entry_id = state().workspace, sent("fields", dict), sent("id", str, "")
    with workspace.lock:
        now = workspace.now()
        old = now.entry(section, entry_id) if entry_id else None
        file = old.written.file if old else now.file_for(section, sent("near", str, ""))
        if errors := field_errors(section, fields, file, now.names_beside(section, entry_id)):
            found = [problem for problems in errors.values() for problem in problems]
            return {"problems": now.folders.worded(found), "fields": by_field(errors)}, 422
        draft = Draft(now.campaign)
        if old:
            new = draft.replace(old.written, fields)
        else:
            new = draft.add(section, in_usual_order(section, fields), file=file)
        if doubt := _commit(now, draft, _deed(old, name_of(new.fields))):
            return doubt
        now = workspace.now()
        return now.describe(next(listed for listed in now.entries[section] if listed.written == new))


@routes.post(f"/{_SECTION}/delete")
def delete(section: str) -> Json | tuple[Json, int]:
    workspace = state().workspace
    with workspace.lock:
        now = workspace.now()
        old, draft = now.entry(section, sent("id", str)), Draft(now.campaign)
        draft.delete(old.written)
        return _commit(now, draft, f"delete {old.name}") or {}


def _deed(old: Listed | None, name: str) -> str:
    if not old:
        return f"add {name}"
    return f"change {name}" if old.name == name else f"rename {old.name} to {name}"


def _commit(now: Snapshot, draft: Draft, what: str) -> tuple[Json, int] | None:
    """Saves, unless the edit would bring errors that the user has not yet been asked about."""
    if not sent("anyway", bool, False) and (brought := errors_brought(now.campaign, draft.campaign())):
        return {"problems": now.folders.worded(brought), "would_break": True}, 422
    state().workspace.save(draft, what)
    return None


@routes.post("/undo")
def undo() -> Json:
    return {"what": state().workspace.undo()}


@routes.post("/redo")
def redo() -> Json:
    return {"what": state().workspace.redo()}
