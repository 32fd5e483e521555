"""What the routes share: the studio's state, the reading of what the page sent, and saving."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, current_app, g, make_response, request
from werkzeug.exceptions import BadRequest

from cardforge.jobs.editing.edits import Edit
from cardforge.jobs.editing.entries import changed_meanwhile
from cardforge.model.names import whole_number
from cardforge.problems import CardforgeError, Problem, quoted, refusal
from cardforge.studio.caches import CardPictures, Document, Order, Recent
from cardforge.studio.phones.listener import Switch
from cardforge.studio.snapshot import Snapshot, digest
from cardforge.studio.tracker import Tracker
from cardforge.studio.workspace import Workspace

Json = dict[str, Any]
Value = TypeVar("Value")
_DEEPEST = 8
_BOX_ADVICE = "Game night will list that."
routes = Blueprint("studio", __name__)


class StudioState:
    """`uploads` are the pictures that this run has written, and `latest_theme` the last one previewed."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.pictures = CardPictures()
        self.table = Tracker(workspace.folders)
        self.phones = Switch(workspace, self.table)
        self.documents: Recent[Document] = Recent(8)
        self.orders: Recent[Order] = Recent(10_000)
        self.uploads: set[Path] = set()
        self.latest_theme = ""


def state() -> StudioState:
    found: StudioState = current_app.extensions["state"]
    return found


def body() -> Json:
    if "body" not in g:
        try:
            g.body = request.get_json(silent=True)
        except RecursionError:
            g.body = None
    return g.body if isinstance(g.body, dict) else {}


def sent(name: str, kind: type[Value], default: Value | None = None) -> Value:
    """One value of the request's JSON. With no `default`, it must be there."""
    value = body().get(name)
    value = default if value is None else value
    if type(value) is not kind or not _is_plain(value, _DEEPEST):
        raise BadRequest(f'The page sent no usable "{name}". Reload it and try again.')
    return value


def sent_names(name: str) -> list[str]:
    return [str(item) for item in sent(name, list, [])]


def sent_number(name: str, default: Value) -> int | Value:
    """A number as it was typed, or `default` if nothing was."""
    typed = sent(name, str, "").strip()
    if (number := whole_number(typed)) is None and typed:
        message = f"The {name.replace('start_at', 'first place')} cannot be {quoted(typed)}."
        raise refusal("bad-value", message, "Give a whole number.")
    return default if number is None else number


def _is_plain(value: Any, depth: int) -> bool:
    if isinstance(value, dict | list):
        inner = [*value, *value.values()] if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(item, depth - 1) for item in inner)
    # Half of an emoji, as a cut in the wrong place leaves, cannot be written to a file.
    return not isinstance(value, str) or value.encode(errors="replace").decode() == value


def by_field(problems: Mapping[str, list[Problem]]) -> Json:
    """Beside an empty field, a hint at how to write it in YAML would only puzzle."""
    worded = state().workspace.latest.worded
    return {
        key: worded(replace(p, hint="") if key and p.code == "missing-field" else p for p in found)
        for key, found in problems.items()
    }


def refused(error: CardforgeError) -> Json:
    """For a part of an answer that could not be made, where the rest still can."""
    return {"problems": state().workspace.latest.worded(error.problems)}


def lasting_picture(data: bytes) -> Response:
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(data, mimetype="image/jpeg", headers=headers)


def asked_width(most: int) -> int:
    return min(max(request.args.get("width", 360, int), 60), most)


def saving(path: str) -> Callable[[Callable[..., Json | None]], object]:
    """A route that changes the files. It runs alone, on a fresh snapshot, and its answer names the `save`."""

    def locked(route: Callable[..., Json | None], /, **parts: str) -> Json:
        workspace = state().workspace
        with workspace.lock:
            return (route(workspace.now(), **parts) or {}) | {"save": workspace.last_save}

    return lambda route: routes.add_url_rule(path, route.__name__, partial(locked, route), methods=["POST"])


def declined() -> list[str]:
    return sent_names("declined")


def commit(now: Snapshot, edit: Edit) -> None:
    """Saves, or else ends the request with what the user must agree to first.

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
        abort(make_response(question | {"agreed": agreed}, 422))
    state().workspace.save(edit)


def require_seen(now: Snapshot) -> None:
    """`seen` is the version that an offer was made for, so that taking it does just what was shown."""
    if request.args.get("seen") != now.version:
        raise changed_meanwhile("The campaign")
