"""Reading users' files, and writing files so that a failure leaves the old ones as they were."""

import contextlib
import errno
import json
import os
import shutil
import signal
import threading
import time
from collections.abc import Iterable, Iterator
from itertools import chain, count
from pathlib import Path

from cardforge import limits
from cardforge.problems import Place, refusal

_DAY = 24 * 60 * 60  # seconds
_REMEDIES = {
    errno.ENOSPC: "Free some space on the disk and try again.",
    errno.EFBIG: "Free some space on the disk and try again.",
    errno.EACCES: "Close it if another program, such as a PDF viewer, has it open, or choose another folder.",
    errno.EDQUOT: "Free some space on the disk and try again.",
    errno.EROFS: "Choose a folder that you may write to.",
}


def read_bytes(path: Path, most: int | None = None) -> bytes:
    most = limits.FILE_BYTES if most is None else most
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        message, hint = f"Cannot read {path}: {error.strerror}.", "Check its name and its permissions."
        if error.errno == errno.ENOENT and path.is_symlink():
            message = f"{path} is a link to {path.readlink()}, which is not there."
            hint = "Put that file back, or delete the link."
        raise refusal("bad-file", message, hint, Place(str(path), 1, 1)) from error
    if len(data) > most:
        message = f"This file is larger than {most // 10**6} MB."
        raise refusal("limit", message, "Split it into several files.", Place(str(path), 1, 1))
    return data


def read_text(data: bytes) -> tuple[str, str]:
    """Text and its encoding: a form of Unicode, or else "cp1252", or else "latin_1", which fits any bytes."""
    from charset_normalizer import from_bytes

    # YAML tells the forms of Unicode apart as JSON does.
    allowed = [json.detect_encoding(data).removesuffix("-sig").replace("-", "_"), "cp1252", "latin_1"]
    readings = from_bytes(data, cp_isolation=allowed, threshold=100, preemptive_behaviour=False)
    # Its own favourite is the most like prose, which for emoji and symbols can be garbled UTF-8.
    found = min(readings, key=lambda reading: allowed.index(reading.encoding))
    return str(found), found.encoding


def decode(data: bytes, path: Path) -> str:
    """The text of a file that must be Unicode."""
    text, encoding = read_text(data)
    if encoding.startswith("utf"):
        return text
    marked = data.decode("utf-8", "replace")
    above = marked.partition("\ufffd")[0].split("\n")
    place = Place(str(path), len(above), len(above[-1]) + 1, marked.split("\n")[len(above) - 1].rstrip())
    message = "This file is not saved as UTF-8, so its accents and symbols cannot be read."
    raise refusal("syntax", message, 'Open it, choose "Save as", and pick the encoding UTF-8.', place)


def encode_like(text: str, original: bytes) -> bytes:
    """The reverse of `decode`: text in the encoding, byte order and byte-order mark of `original`."""
    encoding = json.detect_encoding(original)
    if encoding in ("utf-16", "utf-32"):
        return f"\ufeff{text}".encode(encoding + ("-le" if original[0] == 0xFF else "-be"))
    return text.encode(encoding)


def write_files(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Write all of the files or none: each is staged beside its target, then all are swapped in."""
    staged: dict[Path, Path] = {}
    written = []
    with _orderly_end():
        try:
            for path, data in files:
                with _writing(path):
                    target = Path(os.path.realpath(path))  # write through a link, not over it
                    if target in staged:
                        raise OSError(errno.EEXIST, "two of the files would have this one name")
                    staged[target] = _beside(target, "new")
                    _stage(data, staged[target], target)
                written.append(path)
            _swap_in(staged)
        finally:
            for draft in staged.values():
                with contextlib.suppress(OSError):
                    draft.unlink()
    for folder in {target.parent for target in staged}:
        _sweep(folder)
    return written


@contextlib.contextmanager
def _orderly_end() -> Iterator[None]:
    """Closing the terminal would end the process on the spot. This lets it tidy up first, as Ctrl-C does."""

    def leave(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # both the terminal and the shell send one
        raise SystemExit(128 + number)

    is_ours = threading.current_thread() is threading.main_thread()
    numbers = [n for n in signal.Signals if n.name in ("SIGHUP", "SIGTERM", "SIGBREAK") and is_ours]
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    try:
        for number in numbers:
            signal.signal(number, leave)
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def _sweep(folder: Path) -> None:
    """Delete what a run that was killed outright had staged here."""
    for draft in folder.glob(".cardforge-*.new"):
        with contextlib.suppress(OSError):
            writer = draft.stem.split("-")[1:-1]
            if time.time() - draft.stat().st_mtime > _DAY or (writer and _has_ended(writer[0])):
                draft.unlink()


def _has_ended(process: str) -> bool:
    try:
        if os.name == "posix":  # on Windows this would end it
            os.kill(int(process), 0)
    except (OSError, ValueError, OverflowError) as error:
        return isinstance(error, ProcessLookupError)
    return False


def move_aside(paths: Iterable[Path], folder: Path) -> list[Path]:
    """Move files into a folder, over nothing that is there. Returns where they are now."""
    moved = []
    for path in paths:
        with _writing(path):
            folder.mkdir(parents=True, exist_ok=True)
            names = chain([path.name], (f"{path.stem}-{number}{path.suffix}" for number in count(2)))
            moved.append(path.rename(next(folder / n for n in names if not os.path.lexists(folder / n))))
    return moved


def remove_file(path: Path) -> None:
    with _writing(path):
        path.unlink(missing_ok=True)


def _beside(target: Path, purpose: str) -> Path:
    return target.parent / f".cardforge-{os.getpid()}-{os.urandom(6).hex()}.{purpose}"


def _stage(data: bytes, draft: Path, target: Path) -> None:
    exists = target.exists()
    if exists and not target.is_file():
        raise OSError(errno.EISDIR, "it is a folder or a device, not a file")
    if exists and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if exists:
        _keep_owner(target, draft)
        shutil.copymode(target, draft)


def _keep_owner(target: Path, draft: Path) -> None:
    """Only an administrator may give a file away, but anyone may keep a group that they are in."""
    was = target.stat()
    for owner in ((-1, was.st_gid), (was.st_uid, -1)) if hasattr(os, "chown") else ():
        with contextlib.suppress(OSError):
            os.chown(draft, *owner)


def _swap_in(staged: dict[Path, Path]) -> None:
    # One file needs no copy to fall back on: its replacement is atomic by itself.
    is_batch = len(staged) > 1
    kept = {target: _beside(target, "old") for target in staged if is_batch and target.exists()}
    try:
        for target, copy in kept.items():
            with _writing(target):
                shutil.copy2(target, copy)
                _keep_owner(target, copy)
        for target, draft in staged.items():
            with _writing(target):
                _replace(draft, target)
    except BaseException:
        for target in [target for target, draft in staged.items() if is_batch and not draft.exists()]:
            # Taken off the list first, so that a copy which cannot be put back is not deleted below.
            with contextlib.suppress(OSError):
                kept.pop(target).replace(target) if target in kept else target.unlink()
        raise
    finally:
        for copy in kept.values():
            with contextlib.suppress(OSError):
                copy.unlink()


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while anything has either file open, as a virus scanner does for a moment."""
    for pause in (0.01, 0.05, 0.1, 0.3) if os.name == "nt" else ():
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = _REMEDIES.get(error.errno or 0, "Choose another name or folder.")
        raise refusal("cannot-write", f"Cannot write {path}: {error.strerror}.", hint) from error


def file_names(titles: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """A different, harmless file name for each title, even on disks that ignore letter case."""
    from pathvalidate import sanitize_filename

    used = {name.casefold() for name in taken}
    last_number: dict[str, int] = {}
    names = []
    for title in titles:
        words = "".join(c if c.isalnum() else " " for c in title.replace("'", "")).lower().split()
        name = stem = sanitize_filename("-".join(words)[:50].rstrip("-")) or "card"
        while name.casefold() in used:
            last_number[stem] = last_number.get(stem, 1) + 1
            name = f"{stem}-{last_number[stem]}"
        used.add(name.casefold())
        names.append(name)
    return names
