"""The fight under way. It is kept beside the campaign, so it outlasts a reload, an edit and the studio."""

import json
import secrets
import threading
from typing import Any

from cardforge.jobs.editing.entries import read_bytes, write_files
from cardforge.jobs.playing import Session, fight_record, resume_fight, start_fight
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Encounter
from cardforge.problems import CardforgeError, Problem, refusal
from cardforge.studio.folders import CampaignFolders


class Tracker:
    """Hold `lock` around each use. `version` changes with every move. `unkept` says why it is not on disk."""

    def __init__(self, folders: CampaignFolders) -> None:
        self.lock = threading.Lock()
        self.session: Session | None = None
        self.version = ""
        # Changes with each round, even one that is begun again after an undo.
        self.round_mark = ""
        self._round = 0
        # The versions since which only players have moved, on which the game master may still enter a draw.
        self._before_taps: set[str] = set()
        self.revealed: list[str] = []
        self.unkept: tuple[Problem, ...] = ()
        self._folders = folders
        self._file = folders.home / ".cardforge" / "fight.json"
        self._campaign: Campaign | None = None

    def start(self, campaign: Campaign, encounter: str | Encounter, **earlier: Any) -> None:
        self._require_none()
        self.session, self._campaign = start_fight(campaign, encounter, **earlier), campaign
        self.revealed = []
        self._keep()

    def left(self) -> dict[str, Any] | None:
        """What an earlier run of the studio kept of its fight."""
        if self.session or not self._folders.holds(self._file) or not self._file.is_file():
            return None
        try:
            kept = json.loads(read_bytes(self._file))
            told = {"encounter": str(kept["encounter"]), "round": int(kept["round"])}
            return told | {"fight": kept["fight"], "revealed": list(map(str, kept["revealed"]))}
        except (CardforgeError, ValueError, LookupError, TypeError, RecursionError, OverflowError):
            return {"encounter": "A fight", "round": 0, "fight": {}, "revealed": []}

    def resume(self, campaign: Campaign) -> None:
        self._require_none()
        if not (left := self.left()):
            raise refusal("fight-changed", "That fight has been ended in another window.")
        self.session, self._campaign = resume_fight(campaign, left["fight"]), campaign
        self.revealed = left["revealed"]
        self._keep()

    def move(self, line: str, seen: str) -> None:
        is_entry = line.startswith(("drew ", "roll ")) and seen in self._before_taps
        self.as_seen(self.version if is_entry else seen).do(line)
        self._keep()

    def players_move(self, line: str) -> None:
        earlier = {*self._before_taps, self.version}
        self.as_seen(self.version).do(line)
        self._keep()
        self._before_taps = earlier

    def reveal(self, name: str, is_shown: bool, seen: str) -> None:
        """Show a foe on the players' screen, or hide them again."""
        self.as_seen(seen)
        self.revealed = [other for other in self.revealed if other != name] + [name] * is_shown
        self._keep()

    def end(self, seen: str) -> None:
        """With no fight under way, this forgets the one that was left."""
        if self.session or seen:
            self.as_seen(seen)
        self.session, self.version = None, ""
        if self.left():
            write_files([(self._file, None)])

    def keep_up_with(self, campaign: Campaign) -> None:
        """Let a condition or character written in mid-fight be used. Those in it stay as they began."""
        if self.session and campaign is not self._campaign:
            log = self.session.fight.log
            self.session, self._campaign = resume_fight(campaign, fight_record(self.session)), campaign
            self.session.fight.log[:] = log

    def as_seen(self, seen: str) -> Session:
        if not self.session or seen != self.version:
            message = "The fight has moved on in another window, so that move was not made."
            raise refusal("fight-changed", message, "This is how it stands now.")
        return self.session

    def _require_none(self) -> None:
        if self.session:
            raise refusal("fight-changed", "A fight is already under way.", "End it before starting another.")

    def _keep(self) -> None:
        assert self.session
        if not self.version or self._round != self.session.fight.round:
            self.round_mark, self._round = secrets.token_hex(8), self.session.fight.round
        self.version, self.unkept, self._before_taps = secrets.token_hex(8), (), set()
        kept: dict[str, Any] = {"encounter": self.session.encounter.name, "round": self.session.fight.round}
        kept |= {"revealed": self.revealed, "fight": fight_record(self.session)}
        try:
            self._folders.allow_writing(self._file)
            write_files([(self._file, json.dumps(kept).encode())])
        except CardforgeError as error:
            self.unkept = error.problems
