"""An export's folder. It lists the pictures written there, so that only those are ever tidied away."""

import contextlib
import hashlib
import json
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from cardforge import files, limits, writing
from cardforge.problems import CardforgeError

ASIDE = "_left-over"  # no deck's folder has an underscore
_LIST = ".exported.json"


class ExportFolder:
    """`inputs` are the files that the campaign reads, which are neither replaced nor moved."""

    def __init__(self, path: Path, inputs: Collection[Path]) -> None:
        self._path, self._inputs = path, inputs
        self._written: list[Path] = []
        # The SHA-256 digest of each picture written here, by its path in the folder.
        self._digests: dict[str, str] = {}
        with contextlib.suppress(CardforgeError, ValueError, TypeError, RecursionError):
            self._digests = dict(json.loads(files.read_bytes(path / _LIST)))

    def write(self, made: Iterable[tuple[str, bytes]]) -> list[Path]:
        def with_list() -> Iterator[tuple[Path, bytes]]:
            for name, data in made:
                self._digests[name] = hashlib.sha256(data).hexdigest()
                yield self._path / name, data
            yield self._path / _LIST, json.dumps(self._digests).encode()

        self._written = writing.write_files(with_list(), self._inputs)[:-1]
        return self._written

    def tidy(self, decks: Iterable[str]) -> tuple[list[Path], list[Path]]:
        """Move an earlier export's pictures out of these decks' folders, so that they are not uploaded.

        Returns where they are now, and the other pictures there, which are left alone.
        """
        is_in_use = writing.among([*self._inputs, *self._written])
        moved, strangers = [], []
        for deck in decks:
            found = [path for path in sorted((self._path / deck).glob("*.png")) if not is_in_use(path)]
            ours = [path for path in found if self._is_as_written(path, f"{deck}/{path.name}")]
            moved += writing.move_aside(ours, self._path / ASIDE / deck)
            strangers += [path for path in found if path not in ours]
        return moved, strangers

    def _is_as_written(self, path: Path, name: str) -> bool:
        with contextlib.suppress(CardforgeError):
            data = files.read_bytes(path, limits.PACK_BYTES) if name in self._digests else b""
            return hashlib.sha256(data).hexdigest() == self._digests.get(name)
        return False
