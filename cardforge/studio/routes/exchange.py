"""What the routes share: the studio's state, and the reading of what the page sent."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from flask import Response, current_app, g, request
from werkzeug.exceptions import BadRequest

from cardforge.model.names import whole_number
from cardforge.problems import CardforgeError, Problem, quoted, refusal
from cardforge.studio.caches import CardPictures, Document, Order, Recent
from cardforge.studio.phones.switch import Switch
from cardforge.studio.tracker import Tracker
from cardforge.studio.workspace import Workspace

Json = dict[str, Any]
Kind = TypeVar("Kind")
_DEEPEST = 8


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


def sent(name: str, kind: type[Kind], default: Kind | None = None) -> Kind:
    """One value of the request's JSON. With no `default`, it must be there."""
    value = body().get(name)
    value = default if value is None else value
    if type(value) is not kind or not _is_plain(value, _DEEPEST):
        raise BadRequest(f'The page sent no usable "{name}". Reload it and try again.')
    return value


def sent_names(name: str) -> list[str]:
    return [str(item) for item in sent(name, list, [])]


def sent_number(name: str) -> int | None:
    """A number as it was typed, or None if nothing was."""
    typed = sent(name, str, "").strip()
    if typed and whole_number(typed) is None:
        raise refusal(
            "bad-value",
            f"The {name.replace('start_at', 'first place')} cannot be {quoted(typed)}.",
            "Give a whole number.",
        )
    return whole_number(typed)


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
    return Response(
        data, mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=86400, immutable"}
    )


def asked_width(most: int) -> int:
    return min(max(request.args.get("width", 360, int), 60), most)
