"""Starting and stopping the players' listener. It is off until it is asked for."""

import contextlib
import ipaddress
import logging
import socket
import threading
from collections.abc import Iterator
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from cardforge.jobs.decks import active_players
from cardforge.problems import Message, quoted, refusal
from cardforge.studio.phones.app import MOST_BYTES, make_app
from cardforge.studio.phones.sharing import Sharing
from cardforge.studio.tracker import Tracker
from cardforge.studio.workspace import Workspace

# The same port each evening keeps the players' addresses the same.
USUAL_PORT = 8470
_NEXT_PORTS = 20
# Reserved for examples. Connecting a datagram socket to it sends nothing, and only picks the way out.
_ANYWHERE = ("192.0.2.1", 9)


class Switch:
    """`port` is for an address that names none. With None it is the usual one."""

    def __init__(self, workspace: Workspace, table: Tracker) -> None:
        self._workspace, self._table, self._lock = workspace, table, threading.Lock()
        self.port: int | None = None
        self.address = self._origin = ""
        self.sharing: Sharing | None = None
        self._running = contextlib.ExitStack()

    def turn_on(self, address: str = "") -> None:
        """`address` is a host, or a host and a port. With "" it is the last one, or the home network's."""
        with self._lock:
            if not self.sharing:
                sharing, address = Sharing(self._workspace, self._table), address or self.address
                host, port = _host_and_port(address, self.port)
                self._origin = self._running.enter_context(_serving(make_app(sharing), host, port))
                self.sharing, self.address = sharing, address

    def turn_off(self) -> None:
        with self._lock:
            self._running.close()
            self.sharing = None

    def addresses(self) -> dict[str, str]:
        """Each active player's, while it is on."""
        if not (sharing := self.sharing):
            return {}
        players = active_players(self._workspace.now().campaign)
        return {who.name: f"{self._origin}/{sharing.keys.of(who.name)}/" for who in players}


@contextlib.contextmanager
def _serving(app: Flask, host: str, port: int | None) -> Iterator[str]:
    """Serves from a thread until the block ends, and gives the start of its addresses."""
    listening = _listen(host, port)
    origin = f"http://{home_address() if host == '0.0.0.0' else host}:{listening.getsockname()[1]}"
    # It warns whenever a request has to wait for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sockets: dict[int, Any] = {}
    server: Any = create_server(
        app,
        sockets,
        sockets=[listening],
        threads=12,
        ident="",
        channel_timeout=20,
        max_request_body_size=MOST_BYTES,
        max_request_header_size=4 * MOST_BYTES,
        asyncore_use_poll=True,
    )
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    yield origin
    server.task_dispatcher.shutdown()
    server.trigger.pull_trigger(lambda: wasyncore.close_all(sockets))
    thread.join()


def home_address() -> str:
    """This computer's address on the home network."""
    with contextlib.suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ANYWHERE)
        if not ipaddress.ip_address(host := probe.getsockname()[0]).is_global:
            return str(host)
    hint = "Join the network that the phones are on, or name this computer's address there."
    raise refusal("bad-value", "This computer does not seem to be on a home network.", hint)


def _host_and_port(address: str, port: int | None) -> tuple[str, int | None]:
    host, _, typed = address.strip().partition(":")
    with contextlib.suppress(ValueError):
        port = int(typed) if typed else port
        if port is None or 0 <= port < 1 << 16:
            host = "127.0.0.1" if host == "localhost" else host or home_address()
            return str(ipaddress.IPv4Address(host)), port
    advice = "Give one such as 192.168.1.20 or 192.168.1.20:8470, or leave it out."
    hint = Message("{advice} A folder goes before --share.", "{advice}", advice=advice)
    raise refusal("bad-value", f"{quoted(address)} is not an address to share on.", hint)


def _listen(host: str, port: int | None) -> socket.socket:
    for each in range(USUAL_PORT, USUAL_PORT + _NEXT_PORTS) if port is None else [port]:
        with contextlib.suppress(OSError):
            return socket.create_server((host, each))
    hint = "Check that it is one of this computer's addresses, and that the port is free."
    raise refusal("port-in-use", f"The players' pages cannot be shared on {host}.", hint)
