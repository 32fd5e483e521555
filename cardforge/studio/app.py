"""The Flask application: the page, its routes, and a message for whatever goes wrong in them."""

import importlib
import os
import pkgutil
import traceback
from pathlib import Path

from flask import Flask, Response, request, send_from_directory
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from cardforge.jobs.editing.uploads import PICTURE_BYTES
from cardforge.jobs.previews import FONTS
from cardforge.problems import CardforgeError, Problem
from cardforge.studio import routes as screens
from cardforge.studio.guards import Door, add_safeguards
from cardforge.studio.routes.exchange import Json, StudioState, routes, state
from cardforge.studio.workspace import Workspace

_STATIC = Path(__file__).with_name("static")
# Named here because Windows may have been told otherwise, and a browser runs no module of the wrong type.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def make_app(workspace: Workspace, door: Door) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = PICTURE_BYTES
    # An entry's keys go back into the file in the order in which they came.
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["state"] = StudioState(workspace)
    app.before_request(door.admit)
    app.after_request(add_safeguards)
    app.register_error_handler(Exception, _explain)
    app.add_url_rule("/", view_func=_static, defaults={"name": "index.html"}, endpoint="page")
    app.add_url_rule("/static/<path:name>", view_func=_static)
    app.add_url_rule("/fonts/<name>.ttf", view_func=_font)
    for module in pkgutil.iter_modules(screens.__path__):  # each adds its own to `routes`
        importlib.import_module(f"{screens.__name__}.{module.name}")
    app.register_blueprint(routes)
    return app


def _static(name: str) -> Response:
    if Path(name).suffix not in _TYPES:
        raise NotFound
    return send_from_directory(_STATIC, name, mimetype=_TYPES[Path(name).suffix])


def _font(name: str) -> Response:
    return send_from_directory(FONTS, f"{name}.ttf", mimetype="font/ttf", max_age=86400)


def _explain(error: Exception) -> tuple[Json, int]:
    status = 422
    if isinstance(error, CardforgeError):
        problems = error.problems
        status = {"locked": 403, "file-changed": 409}.get(problems[0].code, status)
    elif isinstance(error, RequestEntityTooLarge):
        message = f"That is larger than {(request.max_content_length or 0) // 10**6} MB."
        problems, status = (Problem("limit", message, "Make it smaller and try again."),), 413
    elif isinstance(error, HTTPException):
        problems, status = (Problem("bad-request", error.description or error.name),), error.code or 400
    elif isinstance(error, OSError):
        problems = (Problem("bad-file", f"{error.strerror or error}.", "Check the campaign's folder."),)
    else:
        if os.environ.get("CARDFORGE_DEBUG"):
            traceback.print_exception(error)
        hint = "Your files are unchanged. The manual's page on the studio says how to report it."
        problems, status = (Problem("internal", f"cardforge has a fault of its own: {error!r}", hint),), 500
    return {"problems": state().workspace.latest.worded(problems)}, status
