"""The players' routes. Each is under a key that reaches one character, and a wrong key learns nothing."""

import threading
import time
from pathlib import Path

from flask import Flask, Response, abort, g, request
from werkzeug.exceptions import HTTPException

from cardforge.problems import CardforgeError
from cardforge.studio.phones.sharing import Sharing, deck_mark

_SCRIPT = Path(__file__).parents[1] / "static" / "phone.js"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data:; "
        "connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# For each key, and for all wrong keys together.
MOST_A_SECOND = 30
MOST_BYTES = 2_048


class _Rate:
    def __init__(self) -> None:
        self._lock, self._second, self._counts = threading.Lock(), 0, dict[str, int]()

    def allows(self, caller: str) -> bool:
        with self._lock:
            if (second := int(time.monotonic())) != self._second:
                self._second, self._counts = second, {}
            self._counts[caller] = self._counts.get(caller, 0) + 1
            return self._counts[caller] <= MOST_A_SECOND


def make_app(sharing: Sharing) -> Flask:
    app, rate = Flask(__name__, static_folder=None), _Rate()
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES

    @app.before_request
    def admit() -> None:
        key = request.path.split("/")[1]
        if not rate.allows(key if sharing.keys.holder(key) else ""):
            abort(429)
        if not (who := sharing.player(key)):
            abort(404)
        g.who = who

    @app.after_request
    def safeguard(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> Response:
        """A message about the campaign's files could name what the players must not see."""
        usual = 409 if isinstance(error, CardforgeError) else 500
        status = error.code if isinstance(error, HTTPException) else usual
        return Response("Ask your game master for this page's address.", status, mimetype="text/plain")

    @app.get("/<key>/")
    def page(key: str) -> Response:
        return Response(sharing.page(g.who).html, mimetype="text/html")

    @app.get("/<key>/phone.js")
    def script(key: str) -> Response:
        return Response(_SCRIPT.read_bytes(), mimetype="text/javascript")

    @app.get("/<key>/table")
    def table(key: str) -> dict[str, str]:
        """With `html` only if the phone has not `seen` it as it is now."""
        mark = sharing.mark(g.who)
        html = {} if mark == request.args.get("seen") else {"html": sharing.table(g.who)}
        return {"mark": mark, "deck": deck_mark(g.who), **html}

    @app.post("/<key>/tap")
    def tap(key: str) -> dict[str, str]:
        sharing.tap(g.who, *(request.form.get(name, "") for name in ("tap", "do", "card")))
        return table(key)

    @app.post("/<key>/ask")
    def ask(key: str) -> dict[str, str]:
        sharing.ask(g.who, request.form.get("deck", ""), request.form.get("card", ""))
        return table(key)

    return app
