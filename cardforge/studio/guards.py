"""Who may talk to the studio: only its own page, in a browser that has been given its secret."""

import contextlib
import re
import secrets
from pathlib import Path

from flask import Response, redirect, request
from werkzeug import Response as BaseResponse
from werkzeug.exceptions import Forbidden

from cardforge.problems import refusal

OWN_HEADER = "X-Cardforge-Studio"
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
_WHERE = "Open the address that it printed in its terminal window, with the key at its end."
# What the page that says so is made of.
_PUBLIC = ("/static/base.css", "/static/components/notices.css", "/static/mark.svg")
_HEADERS = {
    # With trusted types and no policy, a script that tried to put text in as markup would be stopped.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Door:
    """Lets in a browser that brings `secret` in the address, and gives it a cookie that holds it.

    `ticket` does the same, but once. It is for starting a browser, whose arguments other users can see.
    """

    def __init__(self) -> None:
        self.secret = secrets.token_urlsafe(24)
        self.ticket = secrets.token_urlsafe(24)
        self._unspent = [self.ticket]

    def admit(self) -> BaseResponse | None:
        """None for a request that may go on to its route."""
        _refuse_other_sites()
        # A browser shares cookies between ports, and two studios may run at once.
        cookie = f"cardforge-{request.host.partition(':')[2]}"
        is_known = is_same(request.cookies.get(cookie, ""), self.secret)
        if request.path == "/" and (key := request.args.get("key")) is not None:
            if not (is_known or is_same(key, self.secret) or self._spend(key)):
                return _locked_page()
            response = redirect("/", 303)
            response.set_cookie(cookie, self.secret, httponly=True, samesite="Lax")
            return response
        if is_known or request.path in _PUBLIC or request.path.startswith("/fonts/"):
            return None
        if request.path.startswith("/api/"):
            raise refusal("locked", "This browser has not been let in to the studio.", _WHERE)
        return _locked_page()

    def _spend(self, key: str) -> bool:
        with contextlib.suppress(IndexError):
            return is_same(key, self.ticket) and bool(self._unspent.pop())
        return False


def is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))


def _locked_page() -> Response:
    page = Path(__file__).with_name("static") / "locked.html"
    return Response(page.read_bytes(), 403, mimetype="text/html")


def _refuse_other_sites() -> None:
    host = request.headers.get("Host", "")
    # Another name that leads here is a site that has pointed its own name at this computer.
    if not _OWN_HOST.fullmatch(host):
        raise Forbidden("The studio answers only at the address that it printed when it started.")
    is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    is_foreign |= request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    if request.method in ("GET", "HEAD"):
        # A link from elsewhere may open the page, and nothing else.
        is_foreign &= request.path != "/"
    else:
        # A browser adds a header of a page's choosing only for that page's own site.
        is_foreign |= OWN_HEADER not in request.headers
    if is_foreign:
        raise Forbidden("Only the studio's own page may ask for this.")


def add_safeguards(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
