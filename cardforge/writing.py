"""The one place where files are written: all of them or none, and never over what the job reads."""

import contextlib
import errno
import json
import os
import shutil
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from cardforge.problems import Message, refusal

_LONGEST_SWAP = 10  # seconds
_DAY = 24 * 60 * 60  # seconds
_WRITABLE = "Make the campaign's folder and files writable."
_REMEDIES = {
    **dict.fromkeys((errno.ENOSPC, errno.EFBIG, errno.EDQUOT), "Free some space on the disk and try again."),
    errno.EACCES: Message(
        "Close it if another program, such as a PDF viewer, has it open, or choose another folder.", _WRITABLE
    ),
    errno.EROFS: Message("Choose a folder that you may write to.", _WRITABLE),
}


def write_files(
    files: Iterable[tuple[Path, bytes | None]], inputs: Iterable[Path] | None = None
) -> list[Path]:
    """Write all of the files or none: each is staged beside its target, then all are swapped in.

    None in place of the bytes deletes a file. A job that makes output passes the files that it reads as
    `inputs`, and is refused if it would replace one. Only an edit of those very files leaves that out.
    """
    drafts: dict[Path, Path | None] = {}
    written, is_input = [], among(inputs or ())
    with _orderly_end():
        try:
            for path, data in files:
                with _writing(path):
                    # Write through a link, not over it.
                    target = path.absolute() if data is None else Path(os.path.realpath(path))
                    if target in drafts:
                        raise OSError(errno.EEXIST, "two of the files would have this one name")
                    if inputs is not None:
                        _spare(path, target, is_input)
                    drafts[target] = None
                    if data is not None:
                        draft = drafts[target] = _beside(target, "new")
                        _stage(data, draft, target)
                written.append(path)
            _swap_in(drafts)
        finally:
            _discard(drafts.values())
    for folder in {target.parent for target in drafts}:
        _sweep(folder)
    return written


def among(paths: Iterable[Path]) -> Callable[[Path], bool]:
    """A test for being one of these files, under any link or letter case."""
    known = set(map(_identity, paths)) - {None}
    return lambda path: _identity(path) in known


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some network disks do not number their files.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(os.path.realpath(path))


def _spare(path: Path, target: Path, is_input: Callable[[Path], bool]) -> None:
    if is_input(target):
        why = "the campaign reads that file" if target.name == path.name else f"it is a link to {target.name}"
    elif target.suffix.lower() != path.suffix.lower() and target.is_file():
        why = f"it is a link to {target.name}, which is another kind of file"
    else:
        return
    hint = "Nothing was written. Choose another name or folder for the output."
    raise refusal("cannot-write", f"Cannot write {path}: {why}.", hint)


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
    """Clear away what a run that was killed outright left in a folder."""
    undo_interrupted(folder)
    _discard(draft for draft in folder.glob(".cardforge-*.new") if _is_abandoned(draft, _DAY))


def _is_abandoned(path: Path, seconds: float) -> bool:
    """Whether the process in a hidden file's name has ended, or the file is older than `seconds`."""
    try:
        if abs(time.time() - path.stat().st_mtime) > seconds:
            return True
        if os.name == "posix":  # on Windows this would end the process
            os.kill(int(path.name.split("-")[1]), 0)
    except (OSError, ValueError, OverflowError) as error:
        return isinstance(error, ProcessLookupError | FileNotFoundError)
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


class _Swap(NamedTuple):
    """One step of a batch. `old` is a copy of the target, and `stamp` the size and time of its new content.

    Each is None where there is no such file.
    """

    target: str
    old: str | None
    stamp: list[int] | None


def _stamp(path: Path | None) -> list[int] | None:
    return [path.stat().st_size, path.stat().st_mtime_ns] if path and path.exists() else None


def _swap_in(drafts: dict[Path, Path | None]) -> None:
    # One file needs no copy to fall back on: its replacement is atomic by itself.
    with _journal(drafts) if len(drafts) > 1 else contextlib.nullcontext():
        for target, draft in drafts.items():
            with _writing(target):
                _replace(draft, target) if draft else target.unlink(missing_ok=True)


@contextlib.contextmanager
def _journal(drafts: dict[Path, Path | None]) -> Iterator[None]:
    """Undoes the swaps made in the block if it fails, or lets the next run do so if the process is killed.

    Each folder gets a copy of the journal. The batch is complete once the first copy is deleted.
    """
    swaps = [
        _Swap(str(target), str(_beside(target, "old")) if target.exists() else None, _stamp(draft))
        for target, draft in drafts.items()
    ]
    journals = list({target.parent: _beside(target, "journal") for target in drafts}.values())
    try:
        for target, old, _ in swaps:
            if old:
                with _writing(Path(target)):
                    shutil.copy2(target, old)
                    _keep_owner(Path(target), Path(old))
        for journal in journals:
            with _writing(journal.parent):
                _stage(json.dumps([str(journals[0]), swaps]).encode(), journal, journal)
        yield
    except BaseException:
        _undo(swaps)
        raise
    finally:
        _discard(journals)
    _discard(Path(swap.old) for swap in swaps if swap.old)


def _undo(swaps: Iterable[_Swap]) -> None:
    """Restore each target that holds its new content. One that has been edited since is left alone."""
    for target, old, stamp in swaps:
        # A copy that cannot be put back is kept.
        with contextlib.suppress(OSError):
            if _stamp(Path(target)) == stamp:
                Path(old).replace(target) if old else Path(target).unlink()
            elif old:
                Path(old).unlink()


def undo_interrupted(folder: Path) -> bool:
    """Undo any batch that was killed between two of its renames. Returns whether there was one."""
    journals = [folder / name for name in _names_in(folder) if name.endswith(".journal")]
    for journal in journals:
        while not _is_abandoned(journal, _LONGEST_SWAP):
            time.sleep(0.05)
        with contextlib.suppress(OSError, ValueError, TypeError, RecursionError):
            first, steps = json.loads(journal.read_bytes())
            # A journal may have come with someone else's folder, so it can move only our own kind of copy.
            swaps = [swap for swap in map(_Swap._make, steps) if not swap.old or _is_copy_of(*swap[:2])]
            if Path(first).name.startswith(".cardforge-") and Path(first).exists():
                _undo(swaps)
                Path(first).unlink()
            _discard(Path(swap.old) for swap in swaps if swap.old)
    _discard(journals)
    return bool(journals)


def _names_in(folder: Path) -> list[str]:
    with contextlib.suppress(OSError):
        return [entry.name for entry in os.scandir(folder) if entry.name.startswith(".cardforge-")]
    return []


def _is_copy_of(target: str, old: str | None) -> bool:
    return Path(old or "").parent == Path(target).parent and Path(old or "").match(".cardforge-*.old")


def _discard(paths: Iterable[Path | None]) -> None:
    for path in filter(None, paths):
        with contextlib.suppress(OSError):
            path.unlink()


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
