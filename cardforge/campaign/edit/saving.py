"""Saving edits: all of them or none, one writer at a time, and never over somebody else's change."""

import contextlib
import hashlib
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardforge import files, writing
from cardforge.problems import CardforgeError, refusal

_PATIENCE = 20  # seconds


class FileChange(NamedTuple):
    """A file's bytes before and after an edit. None stands for no file."""

    path: Path
    before: bytes | None
    after: bytes | None


def version_of(contents: Iterable[tuple[Path, bytes]]) -> str:
    """A short text that changes whenever one of these files does."""
    digest = hashlib.sha256()
    for path, data in contents:
        digest.update(f"{str(path)!a} {len(data)} ".encode() + data)
    return digest.hexdigest()[:20]


def changed_meanwhile(what: object) -> CardforgeError:
    message = f"{what} was changed by something else in the meantime, so nothing was saved."
    return refusal("file-changed", message, "Look at it as it is now, then make the change again.")


def holds(path: Path, data: bytes | None) -> bool:
    """None stands for no file."""
    if data is None or not path.is_file():
        return data is None and not path.exists()
    return path.stat().st_size == len(data) and files.read_bytes(path, len(data)) == data


def save_changes(changes: Sequence[FileChange]) -> None:
    """Refuses unless every file still holds its `before`."""
    if not changes:
        return
    with _only_writer():
        for change in changes:
            if not holds(change.path, change.before):
                raise changed_meanwhile(change.path)
        writing.write_files((change.path, change.after) for change in changes)


def undo(changes: Sequence[FileChange]) -> list[FileChange]:
    """Put the files back as they were. To redo, undo what this returns."""
    reverse = [FileChange(change.path, change.after, change.before) for change in changes]
    save_changes(reverse)
    return reverse


@contextlib.contextmanager
def _only_writer() -> Iterator[None]:
    from filelock import FileLock, Timeout

    # A save takes moments, so one lock serves all of a user's campaigns and stays out of their folders.
    user = version_of([(Path("~").expanduser(), b"")])
    try:
        lock = FileLock(Path(tempfile.gettempdir(), f"cardforge-{user}.lock")).acquire(_PATIENCE)
    except Timeout as error:
        raise refusal("cannot-write", "Another cardforge is still saving.", "Try again.") from error
    except OSError as error:
        message = f"Cannot use the folder for temporary files: {error.strerror}."
        raise refusal("cannot-write", message, "Free some space on the disk and try again.") from error
    with lock:
        yield
