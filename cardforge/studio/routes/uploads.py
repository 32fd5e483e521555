"""Routes for the pictures and fonts that are dropped on a card or a theme, and for lists of cards."""

from pathlib import Path

from flask import request

from cardforge.jobs.editing.entries import save_changes, write_files
from cardforge.jobs.editing.lists import LIST_BYTES, DroppedList, file_for_list
from cardforge.jobs.editing.uploads import FONT_BYTES, as_a_frame, folder_for, is_font, is_used, new_file
from cardforge.problems import CardforgeError, refusal
from cardforge.studio.routes.cards import offered_cards
from cardforge.studio.routes.exchange import Json, refused, require_seen, routes, saving, sent, state
from cardforge.studio.snapshot import Snapshot


def _file(section: str, near: str) -> Path:
    return state().workspace.now().file_for("themes" if section == "themes" else "cards", near)


@routes.post("/api/art")
def upload() -> Json:
    """The body is the file. `art` is what to name it by. Of a theme's picture, more is told."""
    folders, section = state().workspace.folders, request.args.get("section", "")
    name, file = request.args.get("name", "picture")[-200:], _file(section, request.args.get("near", ""))
    if is_font(name):
        if section != "themes":
            raise refusal("bad-image", f"{name} is a font, and not a picture.", "Drop it on a theme.")
        request.max_content_length = FONT_BYTES
    folders.allow_writing(folder_for(name, file))
    change = new_file(request.get_data(), name, file)
    folders.allow_writing(change.path)
    if change.before is None:
        save_changes([change])
        state().uploads.add(change.path)
    answer = {"art": change.path.relative_to(file.parent).as_posix()}
    if is_font(name) or section != "themes":
        return answer
    return answer | as_a_frame(state().workspace.now().campaign, change.path)


@routes.post("/api/art/drop")
def drop() -> Json:
    """Clears away a file that was uploaded for an entry, and then not saved with it."""
    workspace = state().workspace
    with workspace.lock:
        path = _file(sent("section", str, ""), sent("near", str, "")).parent / sent("art", str)
        if path in state().uploads and not is_used(workspace.now().campaign, path):
            state().uploads.remove(path)
            write_files([(path, None)])
    return {}


def _dropped_list(now: Snapshot) -> DroppedList:
    """The body is the file. Unless they are `chosen`, its columns are taken as their headings say."""
    request.max_content_length = LIST_BYTES
    asked, folders = request.args, state().workspace.folders
    name = Path(asked.get("name", "")[-200:]).name
    file = file_for_list(now.campaign, name, folders.home, is_searched=folders.home in folders.paths)
    pairs = list(zip(asked.getlist("key"), asked.getlist("source"), strict=False))
    chosen = pairs if "chosen" in asked else None
    return DroppedList(now.campaign, file, name, request.get_data(), asked.get("kind"), chosen)


@routes.post("/api/lists/offer")
def offer_list() -> Json:
    """A list's columns, and its first cards or what stands in their way. Nothing is written."""
    now = state().workspace.now()
    dropped = _dropped_list(now)
    answer = {
        "kind": dropped.kind,
        "kinds": now.campaign.known_kinds.names(),
        "columns": dropped.columns(),
        "count": len(dropped.table.records),
        "file": now.folders.shorten(str(dropped.file)),
        "seen": now.version,
    }
    try:
        campaign, cards, warnings = dropped.preview()
    except CardforgeError as error:
        return answer | {"cards": []} | refused(error)
    return answer | {"cards": offered_cards(now, campaign, cards), "problems": now.worded(warnings)}


@saving("/api/lists/add")
def add_list(now: Snapshot) -> None:
    dropped = _dropped_list(now)
    require_seen(now)
    state().workspace.save(dropped.edit())
