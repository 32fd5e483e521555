"""Whether the players' pages are being shared. They are not, until that is asked for."""

import threading
from typing import TYPE_CHECKING

from cardforge.jobs.decks import active_players
from cardforge.studio.tracker import Tracker
from cardforge.studio.workspace import Workspace

if TYPE_CHECKING:
    from cardforge.studio.phones.listener import Listener
    from cardforge.studio.phones.sharing import Sharing


class Switch:
    """`port` is for an address that names none. With None it is the usual one."""

    def __init__(self, workspace: Workspace, table: Tracker) -> None:
        self._workspace, self._table, self._lock = workspace, table, threading.Lock()
        self.port: int | None = None
        self.address = ""
        self.sharing: Sharing | None = None
        self._listener: Listener | None = None

    def turn_on(self, address: str = "") -> None:
        from cardforge.studio.phones.app import make_app
        from cardforge.studio.phones.listener import Listener
        from cardforge.studio.phones.sharing import Sharing

        with self._lock:
            if not self._listener:
                sharing = Sharing(self._workspace, self._table)
                self._listener = Listener(make_app(sharing), address or self.address, self.port)
                self.sharing, self.address = sharing, address or self.address

    def turn_off(self) -> None:
        with self._lock:
            if self._listener:
                self._listener.stop()
            self._listener = self.sharing = None

    def addresses(self) -> dict[str, str]:
        """Each active player's, while it is on."""
        listener, sharing = self._listener, self.sharing
        if not listener or not sharing:
            return {}
        players = active_players(self._workspace.now().campaign)
        return {who.name: f"{listener.origin}/{sharing.keys.of(who.name)}/" for who in players}
