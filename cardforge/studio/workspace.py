"""The open campaign. The files are the only store: this keeps up with them, and can take a save back."""

import secrets
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardforge.jobs.editing.edits import Edit
from cardforge.jobs.editing.entries import FileChange, undo
from cardforge.jobs.loading import LoadedCampaign, campaign_files
from cardforge.problems import CardforgeError, refusal
from cardforge.studio.folders import CampaignFolders
from cardforge.studio.snapshot import Snapshot

_MOST_UNDONE = 100


class Saved(NamedTuple):
    id: str
    what: str
    changes: list[FileChange]


class Workspace:
    """Hold `lock` from taking a snapshot until saving what was made from it.

    `last_save` is the id of the save just made, or "" if it changed nothing.
    """

    def __init__(self, paths: Sequence[Path], is_sample: bool = False) -> None:
        self.folders = CampaignFolders(paths)
        self.is_sample = is_sample
        self.lock = threading.RLock()
        self.done: list[Saved] = []
        self.undone: list[Saved] = []
        self.last_save = ""
        self.latest = Snapshot(campaign_files(self.folders.paths), self.folders)

    def now(self, saved: LoadedCampaign | None = None) -> Snapshot:
        with self.lock:
            # Some editors save by removing a file and writing it anew.
            found = campaign_files(path for path in self.folders.paths if path.exists())
            if not self.latest.is_current(found):
                self.latest = Snapshot(found, self.folders, saved or self.latest.campaign, bool(saved))
            return self.latest

    def save(self, edit: Edit) -> None:
        for change in (*edit.draft.changes(), *edit.new_files, *edit.other_files):
            self.folders.allow_writing(change.path)
        self.remember(edit.what, edit.save())
        self.now(edit.draft.campaign())

    def remember(self, what: str, changes: list[FileChange]) -> None:
        self.last_save = secrets.token_hex(8) if changes else ""
        if changes:
            self.done = [*self.done[1 - _MOST_UNDONE :], Saved(self.last_save, what, changes)]
            self.undone = []

    def reverse(self, verb: str, meant: str = "") -> str:
        """Either "undo" or "redo". `meant` is the id of the save on offer, so that no other is reversed."""
        with self.lock:
            source, target = (self.done, self.undone) if verb == "undo" else (self.undone, self.done)
            if not source:
                raise refusal("bad-value", f"There is nothing to {verb}.")
            last = source[-1]
            if meant and meant != last.id:
                message = f"Something else has been done since ({last.what}), so nothing was changed."
                hint = "The arrows at the top right go through saves in turn."
                raise refusal("file-changed", message, hint)
            for change in last.changes:
                self.folders.allow_writing(change.path)
            try:
                target.append(last._replace(changes=undo(last.changes)))
            except CardforgeError as error:
                if error.problems[0].code != "file-changed":
                    raise
                source.pop()
                why = "its file has been changed by something else since"
                message = f"Cannot {verb} this ({last.what}): {why}."
                raise refusal("file-changed", message, "The file was left as it is.") from error
            source.pop()
            return last.what
