"""Serving the studio on this computer only."""

import contextlib
import errno
import socket
import threading
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from werkzeug.serving import WSGIRequestHandler, make_server

from cardforge.problems import refusal
from cardforge.studio.app import make_app
from cardforge.studio.guards import Door
from cardforge.studio.workspace import Workspace

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8420
_NEXT_PORTS = 20


class _Quiet(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: Any) -> None:
        """Problems are shown in the page. A line for each request would only bury the address."""


class Addresses(NamedTuple):
    """`lasting` lets a browser in for as long as the studio runs, and `once` only the first that uses it.

    `players` has each one's own, if their pages are shared.
    """

    lasting: str
    once: str
    players: Mapping[str, str]


@contextlib.contextmanager
def serving(workspace: Workspace, port: int | None = None, share: str | None = None) -> Iterator[Addresses]:
    """Serves from a thread until the block ends, and gives its addresses. Port 0 is any that is free.

    With `share`, an address or "" for the home network's, the players' pages are served there.
    """
    shared_port = 0 if port == 0 else None
    # Bound here because werkzeug, left to bind, prints its own message and exits.
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        app = make_app(workspace, door := Door())
        server = make_server(LOOPBACK, port, app, threaded=True, request_handler=_Quiet, fd=listener.fileno())
    thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True)
    thread.start()
    phones = app.extensions["state"].phones
    phones.port = shared_port
    try:
        if share is not None:
            phones.turn_on(share)
        lasting, once = (f"http://{LOOPBACK}:{port}/?key={key}" for key in (door.secret, door.ticket))
        yield Addresses(lasting, once, phones.addresses())
    finally:
        phones.turn_off()
        server.shutdown()
        thread.join()
        with workspace.lock:  # a save under way is finished first
            server.server_close()


def _listen(port: int | None) -> socket.socket:
    if port is None:
        for usual in range(USUAL_PORT, USUAL_PORT + _NEXT_PORTS):
            with contextlib.suppress(OSError):
                return socket.create_server((LOOPBACK, usual))
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        # Windows has no words for its socket errors.
        why = "it is already in use" if error.errno == errno.EADDRINUSE else "this computer does not allow it"
        message = f"The studio cannot use port {port}: {why}."
        hint = "Name another, or leave out --port to have a free one chosen."
        raise refusal("port-in-use", message, hint) from error
