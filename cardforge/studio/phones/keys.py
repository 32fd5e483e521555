"""The key in each player's address. Keys are kept beside the campaign, so that they last between evenings."""

import contextlib
import json
import secrets
import threading

from cardforge.jobs.editing.entries import read_bytes, write_files
from cardforge.problems import CardforgeError
from cardforge.studio.folders import CampaignFolders
from cardforge.studio.guards import is_same

_KEY_BYTES = 16


class Keys:
    def __init__(self, folders: CampaignFolders) -> None:
        self._folders, self._file = folders, folders.home / ".cardforge" / "player-keys.json"
        self._lock = threading.Lock()
        self._by_name: dict[str, str] = {}
        # A damaged file costs only new addresses.
        with contextlib.suppress(CardforgeError, ValueError, AttributeError, RecursionError):
            kept = json.loads(read_bytes(self._file)) if folders.holds(self._file) else {}
            self._by_name = {
                name: key for name, key in kept.items() if isinstance(key, str) and len(key) > _KEY_BYTES
            }

    def of(self, name: str, *, renew: bool = False) -> str:
        with self._lock:
            if renew or name not in self._by_name:
                keys = self._by_name | {name: secrets.token_urlsafe(_KEY_BYTES)}
                self._folders.allow_writing(self._file)
                write_files([(self._file, json.dumps(keys).encode())])
                self._file.chmod(0o600)
                self._by_name = keys
            return self._by_name[name]

    def holder(self, key: str) -> str | None:
        fitting = [name for name, own in self._by_name.items() if is_same(key, own)]
        return fitting[0] if fitting else None
