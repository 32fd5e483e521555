"""Routes for the campaign as a whole: what is in it, what is wrong with it, and saving its entries."""

from functools import cache

from flask import Blueprint

from cardforge import limits
from cardforge.assets.icons import CREDIT, search_icons
from cardforge.campaign.build.cards import _ONLY_FOR
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sources import LISTS
from cardforge.campaign.validate.schema import schema_of
from cardforge.jobs.editing import Listed, errors_brought, field_errors, in_usual_order, name_of
from cardforge.jobs.starting import copy_sample, new_campaign
from cardforge.model.cards import plain_starter
from cardforge.model.copies import Copy
from cardforge.problems import refusal
from cardforge.studio.card_routes import gallery
from cardforge.studio.character_routes import roster
from cardforge.studio.desk import Json, by_field, desk, sent
from cardforge.studio.print_routes import print_settings
from cardforge.studio.snapshot import Snapshot, digest

routes = Blueprint("campaign", __name__, url_prefix="/api")
_SECTION = f"<any({', '.join(LISTS)}):section>"
_SVG_LETTERS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


@routes.get("/reference")
@cache
def reference() -> Json:
    """What never changes: the icons, and the schema's word on each field."""
    icons = {icon.name: {"tags": icon.tags, "path": _svg_path(icon.path)} for icon in search_icons()}
    schemas = {name: schema_of(name)["properties"] for name in LISTS}
    return {
        "icons": icons,
        "credit": CREDIT,
        "only_for": _ONLY_FOR,
        "upload_bytes": limits.FILE_BYTES,
        **schemas,
    }


def _svg_path(operators: str) -> str:
    """PDF puts each letter after its numbers, and SVG before them."""
    steps = []
    numbers: list[str] = []
    for word in operators.split():
        if word in _SVG_LETTERS:
            steps.append(_SVG_LETTERS[word] + " ".join(numbers))
            numbers.clear()
        else:
            numbers.append(word)
    return "".join(steps)


@routes.get("/version")
def version() -> Json:
    return {"campaign": _version(desk().workspace.now()), "fight": desk().table.version}


def _version(now: Snapshot) -> str:
    """A studio started anew has new addresses for its pictures, though the files are the same."""
    return desk().pictures.run + now.version


@routes.get("/campaign")
def campaign() -> Json:
    workspace = desk().workspace
    now, folder = workspace.now(), workspace.bounds.folders[0]
    backs = {
        back: desk().pictures.address(now, Copy(plain_starter(1), back), back=True)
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
        "print": print_settings(now),
    }


@routes.get("/problems")
def problems() -> Json:
    """Asked for apart from the campaign, because it takes laying out every card."""
    now = desk().workspace.now()
    worded = now.bounds.worded(now.problems)
    for problem, fields in zip(now.problems, worded, strict=True):
        if found := now.entry_at(problem):
            fields |= {"section": found[0], "slug": found[1].slug}
    return {"problems": worded}


@routes.post("/start")
def start() -> Json:
    workspace = desk().workspace
    folder = workspace.bounds.folders[0]
    with workspace.lock:
        # This looks at the names in the folder too, since a link that leads out is not in the campaign.
        if workspace.now().campaign.files or any(folder.glob("*.y*ml")):
            raise refusal("bad-file", "This folder already has campaign files, and nothing was changed.")
        workspace.bounds.allow_writing(folder / ".cardforge" / "campaign.schema.json")
        (copy_sample if sent("sample", bool, False) else new_campaign)(folder)
    return {}


@routes.post(f"/{_SECTION}/save")
def save(section: str) -> Json | tuple[Json, int]:
    """Adds an entry or, given its `id`, changes it."""
    workspace, fields, entry_id = desk().workspace, sent("fields", dict), sent("id", str, "")
    with workspace.lock:
        now = workspace.now()
        old = now.entry(section, entry_id) if entry_id else None
        file = old.written.file if old else now.file_for(section, sent("near", str, ""))
        if errors := field_errors(section, fields, file, now.names_beside(section, entry_id)):
            found = [problem for problems in errors.values() for problem in problems]
            return {"problems": now.bounds.worded(found), "fields": by_field(errors)}, 422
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
    workspace = desk().workspace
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
        return {"problems": now.bounds.worded(brought), "would_break": True}, 422
    desk().workspace.save(draft, what)
    return None


@routes.post("/undo")
def undo() -> Json:
    return {"what": desk().workspace.undo()}


@routes.post("/redo")
def redo() -> Json:
    return {"what": desk().workspace.redo()}
