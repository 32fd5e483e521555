"""Users' fonts: refusing those that would not print, and picking a weight out of a variable one."""

import struct
import unicodedata
from pathlib import Path
from typing import Any

import uharfbuzz

from cardforge import files, limits
from cardforge.assets.fonts import Font
from cardforge.caching import FileCache, cached_on
from cardforge.problems import CardforgeError, refusal

_BEGINNINGS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_SEMIBOLD = 600
_ANOTHER = "Download it again, or choose another .ttf or .otf font."
# Beyond this lie the great sets of Chinese, Japanese and Korean letters, too many to look at one by one.
_LOOKED_AT = "\u2e80"


def read_font(cache: FileCache, path: Path, role: str = "text", *, stands_in: bool = False) -> Font:
    """Of a variable font, the weight and slant that suit the role. Raises if the font cannot be used.

    One that `stands_in` for a bold, and has no bold of its own, is thickened.
    """
    try:
        status = path.stat()
    except (OSError, ValueError):
        files.read_bytes(path)  # which says why not
        raise
    face = _face(cache, path, (status.st_mtime_ns, status.st_size))
    axes = _axes(face, role)
    weight = dict(axes).get("wght") or int.from_bytes(face.reference_table("OS/2").data[4:6])
    return _font(cache, path.name, face, axes, stands_in and "bold" in role and weight < _SEMIBOLD)


def check_font(data: bytes, name: str) -> None:
    """For a font that is not saved yet."""
    _usable(Font(name, face := _checked(data, name), dict(_axes(face, "text"))))


@cached_on("cache", 16)
def _face(cache: FileCache, path: Path, _version: tuple[int, int]) -> Any:
    try:
        with path.open("rb") as file:
            return _checked(file.read(limits.FONT_BYTES + 1), path.name)
    except OSError as error:
        message = f"Cannot read {path}: {error.strerror}."
        raise refusal("bad-file", message, "Check its permissions.") from error


def _unusable(name: str, why: str, hint: str = _ANOTHER) -> CardforgeError:
    return refusal("bad-value", f"The font {name} cannot be used: {why}.", hint)


def _checked(data: bytes, name: str) -> Any:
    if len(data) > limits.FONT_BYTES:
        message = f"The font {name} is larger than {limits.FONT_BYTES // 10**6} MB."
        raise refusal("limit", message, "Use the file for one language and one weight.")
    if data.startswith((b"wOFF", b"wOF2")):
        raise _unusable(name, "it is packed for web pages", "Use its .ttf or .otf file.")
    if not data.startswith(_BEGINNINGS):
        raise _unusable(name, "it is not a TrueType or OpenType font")
    face = uharfbuzz.Face(data)
    if not face.unicodes or _has_lost_tables(data):
        raise _unusable(name, "it is damaged or cut short")
    licence = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if licence & 0xF == 2 or licence & 0x200:
        raise _unusable(name, "its licence forbids putting it in a PDF", "Choose another font.")
    if licence & 0x100:
        why = (
            "its licence lets a PDF hold only the whole font, "
            "and cardforge puts in only the letters that are used"
        )
        raise _unusable(name, why, "Choose another font.")
    return face


def _has_lost_tables(data: bytes) -> bool:
    """HarfBuzz makes do with what is there, and would print the lost letters as blanks."""
    start = int.from_bytes(data[12:16]) if data.startswith(b"ttcf") else 0
    count = int.from_bytes(data[start + 4 : start + 6])
    tables = struct.iter_unpack(">4s4xII", data[start + 12 : start + 12 + 16 * count])
    return any(not tag.isascii() or at + size > len(data) for tag, at, size in tables)


def _axes(face: Any, role: str) -> tuple[tuple[str, float], ...]:
    wanted: dict[str, float] = {"ital": 1, "slnt": -12} if "italic" in role else {}
    axes = []
    for axis in face.axis_infos:
        # Many variable fonts are thin unless told otherwise.
        is_heavy = "bold" in role or role in ("label", "title", "number")
        wanted["wght"] = 700 if is_heavy else max(400, axis.default_value)
        value = wanted.get(axis.tag, axis.default_value)
        axes.append((axis.tag, min(max(value, axis.min_value), axis.max_value)))
    return tuple(axes)


@cached_on("cache", 16)
def _font(cache: FileCache, name: str, face: Any, axes: tuple[tuple[str, float], ...], thicken: bool) -> Font:
    return _usable(Font(name, face, dict(axes), is_thickened=thicken))


def _usable(font: Font) -> Font:
    """A letter that would print blank is left to the next font."""
    marks = {c for c in font.characters if unicodedata.category(c)[0] in "LNPS"}
    sample = [c for c in marks if c < _LOOKED_AT] or sorted(marks)[:200]
    blank = {character for character in sample if not any(font.ink(character))}
    if len(blank) == len(sample) or not {"glyf", "CFF ", "CFF2"} & set(font.face.table_tags):
        raise _unusable(font.name, "it is damaged, or has coloured pictures in place of outlines")
    font.characters -= blank
    try:
        whole = font.subset("".join(sorted(set(sample) - blank)[:250]))
    except (RuntimeError, MemoryError, ValueError):
        whole = b""
    if not whole:
        raise _unusable(font.name, "it is damaged")
    return font
