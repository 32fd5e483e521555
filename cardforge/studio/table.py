"""The fight under way. The server keeps it, so a reload or a second window shows the same one."""

import contextlib
import secrets
import threading
from collections.abc import Iterable

from cardforge.jobs.playing import Session, start_fight
from cardforge.model.campaign import Campaign
from cardforge.problems import CardforgeError, refusal


class Table:
    """Hold `lock` around each use. `version` changes with every move."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.session: Session | None = None
        self.version = ""
        self._campaign: Campaign | None = None

    def start(self, campaign: Campaign, encounter: str, seed: int | None, lines: Iterable[str]) -> None:
        if self.session:
            raise refusal("fight-changed", "A fight is already under way.", "End it before starting another.")
        self.session, self._campaign = start_fight(campaign, encounter, seed=seed, lines=lines), campaign
        self.version = secrets.token_hex(8)

    def move(self, line: str, seen: str) -> None:
        self._as_seen(seen).do(line)
        self.version = secrets.token_hex(8)

    def end(self, seen: str) -> None:
        self._as_seen(seen)
        self.session, self.version = None, ""

    def keep_up_with(self, campaign: Campaign) -> None:
        """Let a condition or character written in mid-fight be used, if that changes nothing so far."""
        old = self.session
        if old and campaign is not self._campaign:
            self._campaign = campaign
            with contextlib.suppress(CardforgeError):
                new = start_fight(campaign, old.encounter, seed=old.seed, lines=old.lines)
                if new.rounds() == old.rounds():
                    self.session = new

    def _as_seen(self, seen: str) -> Session:
        if not self.session or seen != self.version:
            message = "The fight has moved on in another window, so that move was not made."
            raise refusal("fight-changed", message, "This is how it stands now.")
        return self.session
