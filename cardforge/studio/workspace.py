"""The open campaign. The files are the only store: this keeps up with them, and can take a save back."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardforge.jobs.editing.entries import Draft, FileChange, campaign_files, undo
from cardforge.problems import CardforgeError, refusal
from cardforge.studio.folders import CampaignFolders
from cardforge.studio.snapshot import Snapshot

_MOST_UNDONE = 100


class Saved(NamedTuple):
    what: str
    changes: list[FileChange]


class Workspace:
    """Hold `lock` from taking a snapshot until saving what was made from it."""

    def __init__(self, paths: Sequence[Path], is_sample: bool = False) -> None:
        self.folders = CampaignFolders(paths)
        self.is_sample = is_sample
        self.lock = threading.RLock()
        self.done: list[Saved] = []
        self.undone: list[Saved] = []
        self._snapshot = Snapshot(campaign_files(self.folders.paths), self.folders)

    def now(self) -> Snapshot:
        with self.lock:
            # Some editors save by removing a file and writing it anew.
            found = campaign_files(path for path in self.folders.paths if path.exists())
            if not self._snapshot.is_current(found):
                self._snapshot = Snapshot(found, self.folders)
            return self._snapshot

    def save(self, draft: Draft, what: str) -> None:
        for change in draft.changes():
            self.folders.allow_writing(change.path)
        self.remember(what, draft.save())

    def remember(self, what: str, changes: list[FileChange]) -> None:
        if changes:
            self.done = [*self.done[1 - _MOST_UNDONE :], Saved(what, changes)]
            self.undone = []

    def undo(self) -> str:
        return self._reverse(self.done, self.undone, "undo")

    def redo(self) -> str:
        return self._reverse(self.undone, self.done, "redo")

    def _reverse(self, source: list[Saved], target: list[Saved], verb: str) -> str:
        with self.lock:
            if not source:
                raise refusal("bad-value", f"There is nothing to {verb}.")
            what, changes = source[-1]
            for change in changes:
                self.folders.allow_writing(change.path)
            try:
                target.append(Saved(what, undo(changes)))
            except CardforgeError as error:
                if error.problems[0].code != "file-changed":
                    raise
                source.pop()
                message = f"Cannot {verb} this ({what}): its file has been changed by something else since."
                raise refusal("file-changed", message, "The file was left as it is.") from error
            source.pop()
            return what
