"""Reading users' files, and writing files so that a failure leaves the old ones as they were."""

import contextlib
import errno
import json
from collections.abc import Iterable
from pathlib import Path

from cardforge import limits
from cardforge.problems import Place, refusal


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
        raise refusal("bad-file", message, hint, Place(str(path))) from error
    if len(data) > most:
        message = f"This file is larger than {most // 10**6} MB."
        raise refusal("limit", message, "Split it into several files.", Place(str(path)))
    return data


def read_text(data: bytes) -> tuple[str, str]:
    """The text of a file that may not be Unicode, such as a CSV, and the encoding that it was read in."""
    from bs4.dammit import UnicodeDammit

    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252", "latin-1"])
    return read.unicode_markup or "", read.original_encoding or "utf-8"


def as_unicode(data: bytes, errors: str = "strict") -> str:
    """YAML tells UTF-8, UTF-16 and UTF-32 apart as JSON does."""
    return data.decode(json.detect_encoding(data), errors)


def decode(data: bytes, path: Path) -> str:
    """The text of a file that must be Unicode."""
    with contextlib.suppress(UnicodeDecodeError):
        return as_unicode(data)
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
