"""Routes for saving and deleting entries, and for taking that back."""

from dataclasses import replace
from itertools import chain

from flask import abort, make_response

from cardforge.jobs.editing.edits import TITLES, plan_delete, plan_save
from cardforge.jobs.editing.entries import (
    LISTS,
    ByField,
    changed_meanwhile,
    field_errors,
    name_of,
    require_unhidden,
)
from cardforge.jobs.editing.settings import keyed, plan_language, plan_settings
from cardforge.jobs.editing.uploads import kept_files
from cardforge.problems import listed
from cardforge.studio.routes.cards import kind_faults, name_clash, print_faults
from cardforge.studio.routes.exchange import (
    Json,
    by_field,
    commit,
    declined,
    routes,
    saving,
    sent,
    sent_names,
    state,
)
from cardforge.studio.routes.themes import theme_faults
from cardforge.studio.snapshot import Snapshot

_SECTION = f"<any({', '.join(LISTS)}):section>"
_FAULTS = {"cards": print_faults, "kinds": kind_faults, "themes": theme_faults}


@saving(f"/api/{_SECTION}/save")
def save(now: Snapshot, section: str) -> Json:
    """Adds an entry or, given its `id`, changes it."""
    fields, entry_id = sent("fields", dict), sent("id", str, "")
    old = now.entry(section, entry_id) if entry_id else None
    file = old.written.file if old else now.file_for(section, sent("near", str, ""))
    errors = field_errors(now.campaign, section, fields, file, now.names_beside(section, entry_id))
    if section == "cards" and (clash := name_clash(now, fields, entry_id)) and clash.is_error:
        errors.setdefault("name", [clash])
    _stop_on_field_errors(now, errors)
    if not old or old.name != name_of(fields):
        require_unhidden(now.campaign, section, name_of(fields))
    edit = plan_save(now.campaign, section, old, fields, file, sent("opened", str, ""), declined())
    if left_out := sent_names("left_out"):
        edit.effects.append(f"A card of this type has no place for these, so they go: {listed(left_out)}.")
    faults = _FAULTS[section](now, fields, file) if section in _FAULTS else ()
    if unprintable := [replace(fault, place=None) for fault in faults if fault.is_error]:
        edit.effects.append(f"This {section[:-1]} would not print as it stands.")
        edit.errors += unprintable
    commit(now, edit)
    # Once it has been saved with an entry, an undo or a redo may want it.
    state().uploads.difference_update(kept_files(fields, file))
    now = state().workspace.now()
    return now.describe(next(each for each in now.entries[section] if each.written == edit.written))


def _stop_on_field_errors(now: Snapshot, errors: ByField) -> None:
    if errors:
        answer = {"problems": now.worded(chain(*errors.values())), "fields": by_field(errors)}
        abort(make_response(answer, 422))


@saving(f"/api/{_SECTION}/delete")
def delete(now: Snapshot, section: str) -> None:
    commit(now, plan_delete(now.campaign, section, now.entry(section, sent("id", str)), declined()))


@saving("/api/settings/save")
def save_settings(now: Snapshot) -> Json:
    fields = sent("fields", dict)
    section = next((name for name in TITLES if now.settings(name)["id"] == sent("id", str)), None)
    if not section:
        raise changed_meanwhile("This section")
    edit = plan_settings(now.campaign, section, fields, now.file_for(section, ""))
    known = {(problem.code, problem.message) for problem in now.campaign.problems}
    errors = [p for p in edit.draft.campaign().problems if p.is_error and (p.code, p.message) not in known]
    _stop_on_field_errors(now, keyed(errors, fields))
    commit(now, edit)
    return state().workspace.now().settings(section)


@saving("/api/settings/language")
def set_language(now: Snapshot) -> None:
    commit(now, plan_language(now.campaign, sent("language", str), now.folders.home))


@routes.post("/api/<any(undo, redo):way>")
def reverse(way: str) -> Json:
    return {"what": state().workspace.reverse(way, sent("save", str, ""))}
