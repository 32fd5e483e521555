"""Routes for the pictures and fonts that are dropped on a card or a theme."""

from pathlib import Path

from flask import Blueprint, request

from cardforge.jobs.editing.entries import save_changes, write_files
from cardforge.jobs.editing.uploads import (
    FONT_BYTES,
    as_a_frame,
    folder_for,
    is_font,
    is_used,
    new_file,
)
from cardforge.problems import refusal
from cardforge.studio.routes.exchange import Json, sent, state

routes = Blueprint("uploads", __name__, url_prefix="/api/art")


def _file(section: str, near: str) -> Path:
    return state().workspace.now().file_for("themes" if section == "themes" else "cards", near)


@routes.post("")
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


@routes.post("/drop")
def drop() -> Json:
    """Clears away a file that was uploaded for an entry, and then not saved with it."""
    workspace = state().workspace
    with workspace.lock:
        path = _file(sent("section", str, ""), sent("near", str, "")).parent / sent("art", str)
        if path in state().uploads and not is_used(workspace.now().campaign, path):
            state().uploads.remove(path)
            write_files([(path, None)])
    return {}
