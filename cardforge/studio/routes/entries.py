"""Routes for saving and deleting entries, and for taking that back."""

from flask import Blueprint

from cardforge.jobs.editing.edits import TITLES, Edit, plan_delete, plan_save
from cardforge.jobs.editing.entries import LISTS, changed_meanwhile, field_errors, name_of, require_unhidden
from cardforge.jobs.editing.language import plan_language
from cardforge.jobs.editing.settings import keyed, plan_settings
from cardforge.jobs.editing.uploads import kept_files
from cardforge.problems import listed
from cardforge.studio.routes.cards import kind_faults, name_clash, print_faults
from cardforge.studio.routes.exchange import Json, by_field, sent, sent_names, state
from cardforge.studio.routes.themes import theme_faults
from cardforge.studio.snapshot import Snapshot, digest

routes = Blueprint("entries", __name__, url_prefix="/api")
_SECTION = f"<any({', '.join(LISTS)}):section>"
_FAULTS = {"cards": print_faults, "kinds": kind_faults, "themes": theme_faults}
_BOX_ADVICE = "Game night will list that."


@routes.post(f"/{_SECTION}/save")
def save(section: str) -> Json | tuple[Json, int]:
    """Adds an entry or, given its `id`, changes it."""
    workspace, fields, entry_id = state().workspace, sent("fields", dict), sent("id", str, "")
    with workspace.lock:
        now = workspace.now()
        old = now.entry(section, entry_id) if entry_id else None
        file = old.written.file if old else now.file_for(section, sent("near", str, ""))
        errors = field_errors(now.campaign, section, fields, file, now.names_beside(section, entry_id))
        if section == "cards" and (clash := name_clash(now, fields, entry_id)) and clash.is_error:
            errors.setdefault("name", [clash])
        if errors:
            found = [problem for problems in errors.values() for problem in problems]
            return {"problems": now.worded(found), "fields": by_field(errors)}, 422
        if not old or old.name != name_of(fields):
            require_unhidden(now.campaign, section, name_of(fields))
        edit = plan_save(now.campaign, section, old, fields, file, sent("opened", str, ""), declined())
        if left_out := sent_names("left_out"):
            edit.effects.append(
                f"A card of this type has no place for these, so they go: {listed(left_out)}."
            )
        if section in _FAULTS and (faults := _FAULTS[section](now, fields, file)):
            edit.effects.append(f"This {section[:-1]} would not print as it stands.")
            edit.errors += faults
        if question := commit(now, edit):
            return question
        # Once it has been saved with an entry, an undo or a redo may want it.
        state().uploads.difference_update(kept_files(fields, file))
        now = workspace.now()
        saved = next(each for each in now.entries[section] if each.written == edit.written)
        return now.describe(saved) | {"save": workspace.last_save}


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
        known = {(problem.code, problem.message) for problem in now.campaign.problems}
        after = edit.draft.campaign().problems
        if errors := [p for p in after if p.is_error and (p.code, p.message) not in known]:
            return {"problems": now.worded(errors), "fields": by_field(keyed(errors, fields))}, 422
        return commit(now, edit) or workspace.now().settings(section) | {"save": workspace.last_save}


@routes.post("/settings/language")
def set_language() -> Json | tuple[Json, int]:
    workspace = state().workspace
    with workspace.lock:
        now = workspace.now()
        edit = plan_language(now.campaign, sent("language", str), workspace.folders.home)
        return commit(now, edit) or {"save": workspace.last_save}


def declined() -> list[str]:
    return sent_names("declined")


def commit(now: Snapshot, edit: Edit) -> tuple[Json, int] | None:
    """Saves, or else answers with what the user must agree to first.

    The page sends that answer's `agreed` back, so a yes holds for just what was shown.
    """
    own_faults = {error.message for error in edit.errors}
    edit.weigh(now.reach)
    # A box that falls behind its deck is an ordinary result of an edit, and no reason to warn against it.
    boxes = edit.draft.campaign().spoiled.mismatches if edit.errors else ()
    errors = [e for e in edit.errors if e not in boxes and not (e.place and e.message in own_faults)]
    effects = [*edit.effects, *(f"{error.message} {_BOX_ADVICE}" for error in edit.errors if error in boxes)]
    question = {"effects": effects, "options": edit.options, "problems": now.worded(errors)}
    agreed = digest(question, sorted(edit.declined))
    if any(question.values()) and sent("agreed", str, "") != agreed:
        return question | {"agreed": agreed}, 422
    state().workspace.save(edit)
    return None


@routes.post("/undo")
def undo() -> Json:
    return {"what": state().workspace.undo(sent("save", str, ""))}


@routes.post("/redo")
def redo() -> Json:
    return {"what": state().workspace.redo(sent("save", str, ""))}
