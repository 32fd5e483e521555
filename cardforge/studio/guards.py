"""Who may talk to the studio: only its own page, in a browser on this computer."""

import re

from flask import Response, request
from werkzeug.exceptions import Forbidden

OWN_HEADER = "X-Cardforge-Studio"
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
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


def refuse_strangers() -> None:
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
