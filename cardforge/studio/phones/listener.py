"""Starting and stopping the players' listener."""

import contextlib
import ipaddress
import logging
import socket
import threading
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from cardforge.problems import Message, quoted, refusal

# The same port each evening keeps the players' addresses the same.
USUAL_PORT = 8470
MOST_BYTES = 2_048
_NEXT_PORTS = 20
# Reserved for examples. Connecting a datagram socket to it sends nothing, and only picks the way out.
_ANYWHERE = ("192.0.2.1", 9)


class Listener:
    """`address` is "", a host, or a host and a port. With no port, it is `port` or else the usual one."""

    def __init__(self, app: Flask, address: str, port: int | None) -> None:
        host, port = _host_and_port(address, port)
        listening = _listen(host, port)
        self.origin = f"http://{home_address() if host == '0.0.0.0' else host}:{listening.getsockname()[1]}"
        # It warns whenever a request has to wait for a thread.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        self._server: Any = create_server(
            app,
            self._sockets,
            sockets=[listening],
            threads=12,
            ident="",
            channel_timeout=20,
            max_request_body_size=MOST_BYTES,
            max_request_header_size=4 * MOST_BYTES,
            asyncore_use_poll=True,
        )
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._sockets))
        self._thread.join()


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
