"""Routes for saving and deleting entries, and for taking that back."""

from pathlib import Path

from flask import Blueprint

from cardforge.jobs.editing.edits import EVERY_OPTION, Edit, plan_delete, plan_save
from cardforge.jobs.editing.entries import LISTS, changed_meanwhile, field_errors, name_of, require_unhidden
from cardforge.jobs.editing.settings import TITLES, keyed, plan_settings
from cardforge.jobs.editing.uploads import kept_files
from cardforge.problems import Problem
from cardforge.studio.routes.cards import deck_faults, print_faults
from cardforge.studio.routes.exchange import Json, body, by_field, sent, sent_names, state
from cardforge.studio.routes.themes import theme_faults
from cardforge.studio.snapshot import Snapshot, digest

routes = Blueprint("entries", __name__, url_prefix="/api")
_SECTION = f"<any({', '.join(LISTS)}):section>"
_BOX_ADVICE = "Game night will list that."


@routes.post(f"/{_SECTION}/save")
def save(section: str) -> Json | tuple[Json, int]:
    """Adds an entry or, given its `id`, changes it."""
    workspace, fields, entry_id = state().workspace, sent("fields", dict), sent("id", str, "")
    with workspace.lock:
        now = workspace.now()
        old = now.entry(section, entry_id) if entry_id else None
        file = old.written.file if old else now.file_for(section, sent("near", str, ""))
        if errors := field_errors(now.campaign, section, fields, file, now.names_beside(section, entry_id)):
            found = [problem for problems in errors.values() for problem in problems]
            return {"problems": now.worded(found), "fields": by_field(errors)}, 422
        if not old or old.name != name_of(fields):
            require_unhidden(now.campaign, section, name_of(fields))
        edit = plan_save(now.campaign, section, old, fields, file, sent("opened", str, ""), declined())
        if "agreed" in body() and (faults := _unprintable(now, edit, section, fields, file)):
            what = "deck" if section == "characters" else section[:-1]
            edit.effects.append(f"This {what} would not print as it stands.")
            edit.errors += faults
        if question := commit(now, edit):
            return question
        # Once it has been saved with an entry, an undo or a redo may want it.
        state().uploads.difference_update(kept_files(fields, file))
        now = workspace.now()
        saved = next(listed for listed in now.entries[section] if listed.written == edit.written)
        return now.describe(saved) | {"save": workspace.last_save}


def _unprintable(now: Snapshot, edit: Edit, section: str, fields: Json, file: Path) -> list[Problem]:
    match section:
        case "cards":
            return print_faults(now, fields, file)
        case "themes":
            return theme_faults(now, fields, file)
        case "characters":
            return deck_faults(now, edit.draft.campaign(), name_of(fields))
    return []


@routes.post(f"/{_SECTION}/delete")
def delete(section: str) -> Json | tuple[Json, int]:
    workspace = state().workspace
    with workspace.lock:
        now = workspace.now()
        edit = plan_delete(now.campaign, section, now.entry(section, sent("id", str)), declined())
        return commit(now, edit) or {"save": workspace.last_save}


@routes.post("/settings/save")
def save_settings() -> Json | tuple[Json, int]:
    workspace, fields = state().workspace, sent("fields", dict)
    with workspace.lock:
        now = workspace.now()
        section = next((name for name in TITLES if now.settings(name)["id"] == sent("id", str)), None)
        if not section:
            raise changed_meanwhile("This section")
        edit = plan_settings(now.campaign, section, fields, now.file_for(section, ""))
        if edit.errors:
            return {
                "problems": now.worded(edit.errors),
                "fields": by_field(keyed(edit.errors, fields)),
            }, 422
        workspace.save(edit)
        return workspace.now().settings(section) | {"save": workspace.last_save}


def declined() -> list[str]:
    return sent_names("declined") if "agreed" in body() else list(EVERY_OPTION)


def commit(now: Snapshot, edit: Edit) -> tuple[Json, int] | None:
    """Saves, or else answers with what the user must agree to first.

    The page sends that answer's `agreed` back, so a yes holds for just what was shown. A caller that sends
    none is stopped only by errors, and passes those with `anyway`.
    """
    # A box that falls behind its deck is an ordinary result of an edit, and no reason to warn against it.
    boxes = edit.draft.campaign().spoiled.get("box.mismatches", ()) if edit.errors else ()
    errors = now.worded(error for error in edit.errors if error not in boxes or "agreed" not in body())
    effects = [*edit.effects, *(f"{error.message} {_BOX_ADVICE}" for error in edit.errors if error in boxes)]
    question = {"effects": effects, "options": edit.options, "problems": errors}
    agreed = digest(question, sorted(edit.declined))
    if "agreed" in body():
        must_ask = any(question.values()) and sent("agreed", str) != agreed
    else:
        must_ask = bool(errors) and not sent("anyway", bool, False)
    if must_ask:
        return question | {"agreed": agreed, "would_break": bool(errors)}, 422
    state().workspace.save(edit)
    return None


@routes.post("/undo")
def undo() -> Json:
    return {"what": state().workspace.undo(sent("save", str, ""))}


@routes.post("/redo")
def redo() -> Json:
    return {"what": state().workspace.redo(sent("save", str, ""))}
