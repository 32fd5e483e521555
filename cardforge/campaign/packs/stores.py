"""Where a pack's files are. Nothing in a pack can name a file outside it."""

import atexit
import contextlib
import io
import posixpath
import re
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

from cardforge import files, limits
from cardforge.campaign.sources import CampaignFile, campaign_files, declares_pack, is_yaml, read_file
from cardforge.problems import CardforgeError, Message, Place, quoted, refusal

_ASK = "Ask the pack's author for a fresh copy."
_SPLIT = "Split the pack."
_ABSOLUTE = re.compile(r"/|[A-Za-z]:")
_UTF_8_FLAG = 0x800
# Without that flag, Finder's names are UTF-8 and Explorer's are in the code page of its language.
_CODE_PAGES = (437, 850, 852, 857, 737, 775, 866, 862, 720, 874, 932, 936, 949, 950, 1258)
_JUNCTION = 0xA0000003  # Windows' link to a folder
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)


class PackFolder:
    """A pack's files are named as if they lay under `path`. `parts` gains each that is located."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.parts: dict[str, Path] = {}
        # What the pack's own files call each part, where the zip spells it otherwise.
        self.typed_names: dict[str, str] = {}
        self._place = Place(str(path))

    def read(self) -> list[CampaignFile]:
        """The pack's YAML files. Raises unless it is a pack, and within the limits."""
        found, nodes = [], 0
        for file in self._files():
            file.store = self
            found.append(file)
            if file.is_refused:
                raise CardforgeError(*file.problems)
            nodes += file.sections[0].node.source.nodes if file.sections else len(file.data)
            limits.enforce(nodes, limits.NODES, "values in a pack", _SPLIT, self._place)
        if not any(declares_pack(file.data) for file in found if file.path.parent == self.path):
            hint = Message(
                'A pack has a YAML file with a "pack" section. To start one: cardforge new DIR --pack',
                'A pack has a YAML file with a "pack" section.',
            )
            raise refusal("bad-file", f"{self.path} is not a pack.", hint, self._place)
        return found

    def locate(self, typed: str, place: Place) -> str:
        """What to read for a path that is typed in one of the pack's files."""
        typed, folder = typed.replace("\\", "/"), Path(place.file).parent.relative_to(self.path)
        name = posixpath.normpath(f"{folder.as_posix()}/{typed}")
        if _ABSOLUTE.match(typed) or name.split("/")[0] == "..":
            hint = (
                "A pack reads nothing outside itself. Put the file in the pack's folder, and name it there."
            )
            raise refusal("bad-file", f"{quoted(typed)} leads outside the pack.", hint, place)
        return self._fetch(name, typed, place)

    def close(self) -> None:
        """Nothing more will be located."""

    def names_in(self, folder: str) -> list[str]:
        """The plain files in one of its folders. "" is the pack's own."""
        paths = (path for path in (self.path / folder).iterdir() if path.is_file() and not path.is_symlink())
        return [path.relative_to(self.path).as_posix() for path in paths]

    def data_of(self, name: str) -> bytes:
        return files.read_bytes(self.path / name, limits.PACK_BYTES)

    def _files(self) -> Iterable[CampaignFile]:
        found = campaign_files([self.path])
        for path in found:
            self._refuse_links(path, Place(str(path)))
        self._enforce_text([path.stat().st_size for path in found])
        return map(read_file, found)

    def _fetch(self, name: str, typed: str, place: Place) -> str:
        # By the way that was typed, as ".." after a link leads somewhere else.
        self._refuse_links(Path(place.file).parent / typed, place)
        if not _is_bare(typed) or (self.path / name).is_file():
            self.parts[name] = self.path / name
        return typed

    def _refuse_links(self, path: Path, place: Place) -> None:
        steps = path.relative_to(self.path).parts
        for count in range(1, len(steps) + 1):
            try:
                found = self.path.joinpath(*steps[:count]).lstat()
            except (OSError, ValueError):
                return  # whatever reads it will say that it is not there
            is_plain = stat.S_ISREG(found.st_mode) or stat.S_ISDIR(found.st_mode)
            if not is_plain or getattr(found, "st_reparse_tag", 0) == _JUNCTION:
                raise _link("/".join(steps[:count]), place)

    def _enforce_text(self, sizes: list[int]) -> None:
        limits.enforce(sum(sizes), limits.FILE_BYTES, "bytes of YAML in a pack", _SPLIT, self._place)


class PackZip(PackFolder):
    """Only the pictures and fonts that are used are unpacked, into a folder of this process's own."""

    _archive: zipfile.ZipFile | None = None

    def close(self) -> None:
        self._archive = None  # which holds all of the zip's bytes

    def names_in(self, folder: str) -> list[str]:
        return [name for name in self._members if posixpath.dirname(name) == folder]

    def _files(self) -> Iterator[CampaignFile]:
        try:
            size = self.path.stat().st_size
            limits.enforce(size, limits.PACK_BYTES, "bytes in a pack", _SPLIT, self._place)
            data = self.path.read_bytes() if self.path.is_file() else b""  # a pipe would never end
        except OSError as error:
            message = f"Cannot read {self.path}: {error.strerror}."
            raise refusal("bad-file", message, "Check its name and its permissions.", self._place) from error
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise self._damaged() from error
        members = self._checked(self._archive.infolist())
        # Zipping a folder puts all of it inside one.
        tops = {name.partition("/")[0] for name in members}
        prefix = f"{tops.pop()}/" if len(tops) == 1 and all("/" in name for name in members) else ""
        self._members = {name.removeprefix(prefix): member for name, member in members.items()}
        self._alike = {_folded(name): name for name in self._members}
        texts = [name for name in self._members if is_yaml(name) and not name.startswith("output/")]
        self._enforce_text([self._members[name].file_size for name in texts])
        for name in sorted(texts, key=lambda name: PurePosixPath(name).parts):
            if "/." not in f"/{name}":
                yield read_file(self.path / name, self.data_of(name))

    def _checked(self, members: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
        limits.enforce(len(members), limits.FILES, "files in a pack", _SPLIT, self._place)
        size = sum(member.file_size for member in members)
        limits.enforce(size, limits.PACK_BYTES, "bytes in the unpacked pack", _SPLIT, self._place)
        found = {}
        for member in members:
            name = _name_of(member).replace("\\", "/")
            # No file is ever unpacked under its own name, so any other name is harmless.
            if re.match(r"/|[A-Za-z]:/", name) or ".." in name.split("/"):
                message = f"This zip holds {quoted(ascii(name)[1:-1])}, which leads outside the pack."
                raise refusal("bad-file", message, _ASK, self._place)
            if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
                raise _link(name, self._place)
            # Other methods cannot be stopped at the size that the zip declares.
            if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                message = "This zip has a password, or is packed in an unusual way."
                raise refusal("bad-file", message, "Unpack it, and name its folder instead.", self._place)
            if not name.endswith(("/", ".DS_Store", "Icon\r")) and not name.startswith("__MACOSX/"):
                found[posixpath.normpath(name)] = member
        return found

    def _fetch(self, name: str, typed: str, place: Place) -> str:
        # A pack made on Windows or a Mac may spell a name otherwise than its file does.
        member = name if name in self._members else self._alike.get(_folded(self._as_stored(name)))
        if member is None:
            if _is_bare(typed):
                return typed
            message, hint = f"The pack has no file {quoted(name)}.", _ASK
            if self._readings and not name.isascii():
                message += " Some names in this zip are not in Unicode, and could not be made out."
                hint = Message(
                    "Unpack it on the computer that made it, and zip it again with: cardforge publish",
                    "Ask the pack's author for a zip that cardforge published.",
                )
            raise refusal("bad-file", message, hint, place)
        if member not in self.parts:
            stem, ending = files.file_names([PurePosixPath(name).stem])[0], PurePosixPath(name).suffix[:9]
            data = self.data_of(member)
            try:
                path = Path(tempfile.mkdtemp(dir=_scratch().name), stem + ending * ending[1:].isalnum())
                path.write_bytes(data)
            except OSError as error:
                message = f"Cannot use the folder for temporary files: {error.strerror}."
                raise refusal("cannot-write", message, "Free some space on the disk.", place) from error
            self.parts[member] = path
        self.typed_names[member] = name
        return self.parts[member].as_posix()

    @cached_property
    def _readings(self) -> dict[str, set[str]]:
        """The parts of names that are not in Unicode, by each way in which they might be read."""
        found: dict[str, set[str]] = {}
        for name, member in self._members.items():
            is_guess = not member.flag_bits & _UTF_8_FLAG and _name_of(member) == member.filename
            for part in (part for part in name.split("/") if is_guess and not part.isascii()):
                for code_page in _CODE_PAGES:
                    reading = part.encode("cp437", "replace").decode(f"cp{code_page}", "replace")
                    found.setdefault(_folded(reading), set()).add(part)
        return found

    def _as_stored(self, name: str) -> str:
        """The zip does not say its code page, but a name that fits in just one way must be meant."""
        fitting = ((part, self._readings.get(_folded(part), set())) for part in name.split("/"))
        return "/".join(next(iter(stored)) if len(stored) == 1 else part for part, stored in fitting)

    def data_of(self, name: str) -> bytes:
        assert self._archive
        try:
            with self._archive.open(member := self._members[name]) as file:
                return file.read(member.file_size + 1)
        except _DAMAGE as error:
            raise self._damaged() from error

    def _damaged(self) -> CardforgeError:
        return refusal("bad-file", f"{self.path} is damaged, or is not a zip.", _ASK, self._place)


def store_at(path: Path) -> PackFolder:
    return PackFolder(path) if path.is_dir() else PackZip(path)


@cache
def _scratch() -> "tempfile.TemporaryDirectory[str]":
    """Deleted when the process ends."""
    folder = tempfile.TemporaryDirectory(prefix="cardforge-packs-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    return folder


def _name_of(member: zipfile.ZipInfo) -> str:
    """zipfile reads every name without the UTF-8 flag as code page 437."""
    with contextlib.suppress(UnicodeError):
        if not member.flag_bits & _UTF_8_FLAG:
            return member.filename.encode("cp437").decode()
    return member.filename


def _is_bare(typed: str) -> bool:
    """A built-in font is named without a folder or an ending."""
    return not {".", "/"} & set(typed)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _link(name: str, place: Place) -> CardforgeError:
    message = f"{quoted(name)} is a link or a device, and a pack may hold only plain files."
    return refusal("bad-file", message, "Put the file itself in the pack.", place)
