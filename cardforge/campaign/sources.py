"""Finding a campaign's files, and sorting what each holds into sections."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from cardforge import files, limits
from cardforge.campaign.validate.checking import Checked
from cardforge.campaign.validate.keys import tidy_key, unknown_key
from cardforge.campaign.validate.plain import plain
from cardforge.campaign.validate.schema import campaign_schema, schema_of
from cardforge.campaign.validate.tidy import is_absent
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Scalar, Source, is_blank
from cardforge.campaign.yaml.reader import read_yaml
from cardforge.model.names import whole_number
from cardforge.problems import CardforgeError, Message, Place, Problem, did_you_mean, quoted, refusal
from cardforge.writing import undo_interrupted

BUILT_IN = Path(import_module("cardforge.card_definitions").__path__[0])
SAMPLE = BUILT_IN / "sample"
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
_SECTIONS = campaign_schema()["properties"]
# The sections that are lists of entries, and those whose parts in several files are merged into one.
LISTS = tuple(name for name, part in _SECTIONS.items() if part["type"] == "array")
SETTINGS = tuple(name for name in _SECTIONS if name not in (*LISTS, "format"))
FORMAT = 1
_PACK = re.compile(r"""(?im)(?:^|\r|\A\s*+\{\s*+)["']?pack["']? *:""")
_MOST_SKIMMED = 1_000_000  # bytes; a larger file that cannot be read may define anything


def campaign_files(paths: Iterable[Path], output: Path | None = None) -> list[Path]:
    """The named files, and the YAML files in the named folders but not in packs there, in a fixed order."""
    found: dict[str, Path] = {}
    for path in paths:
        if not os.path.lexists(path):
            nearby = next(os.walk(path.parent), ("", [], []))
            names = [str(path.parent / name) for name in (*nearby[1], *nearby[2])]
            advice = Message(
                "Check the name. For a person, use --character. To start a campaign: cardforge new DIR",
                "Check the name.",
            )
            hint = did_you_mean(str(path), names, advice)
            raise refusal("bad-file", f"There is no file or folder {quoted(str(path))}.", hint)
        for file in _search(path, output) if os.path.isdir(path) else [path]:  # noqa: PTH112
            found.setdefault(os.path.realpath(file), file)
    # A save that was killed half way is taken back before anything reads it, which may remove a new file.
    undone = [undo_interrupted(folder) for folder in {Path(real).parent for real in found}]
    return [file for file in found.values() if not any(undone) or os.path.lexists(file)]


def _search(folder: Path, output: Path | None) -> list[Path]:
    def refuse_own_folder(error: OSError) -> None:
        if Path(error.filename) == folder:
            raise refusal("bad-file", f"Cannot read {folder}: {error.strerror}.", "Check its permissions.")

    skipped = {os.path.realpath(path) for path in (folder / "output", output) if path}
    found = []
    for parent, folders, names in os.walk(folder, onerror=refuse_own_folder):
        visible = [name for name in folders if name[0] != "."]
        folders[:] = [name for name in visible if os.path.realpath(Path(parent, name)) not in skipped]
        here = [Path(parent, name) for name in names if name[0] != "." and is_yaml(name)]
        if Path(parent) != folder and any(map(_is_pack_file, here)):
            folders.clear()
            continue
        found += here
        hint = "Name the campaign's own folder."
        limits.enforce(len(found), limits.FILES, f"YAML files in {folder}", hint)
    # A link that leads nowhere stays, to be reported. A pipe would never end.
    return sorted((p for p in found if os.path.isfile(p) or not os.path.exists(p)), key=lambda p: p.parts)  # noqa: PTH110, PTH113


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def declares_pack(data: bytes) -> bool:
    """Told from the text, so that a pack with a syntax error is still a pack."""
    text = files.as_unicode(data, "replace")
    return "pack" in text.lower() and bool(_PACK.search(text))


def _is_pack_file(path: Path) -> bool:
    try:
        return path.is_file() and declares_pack(files.read_bytes(path))
    except (CardforgeError, OSError):
        return False


class Section(NamedTuple):
    """A section as it stands in one file. If its name is misspelt, `problem` says so."""

    name: str
    node: Node
    problem: Problem | None = None


class Unread(NamedTuple):
    """Text that could not be read, and the section that it seems to belong to."""

    section: str
    text: str
    problem: Problem


class PackStore(Protocol):
    """The folder or zip that a pack's files are in. `packs/stores.py` explains each member."""

    path: Path
    parts: dict[str, Path]
    typed_names: dict[str, str]

    def locate(self, typed: str, place: Place) -> str: ...
    def names_in(self, folder: str) -> list[str]: ...
    def data_of(self, name: str) -> bytes: ...


@dataclass(eq=False, repr=False)
class CampaignFile:
    """One file as typed. `documents` has none that is blank, and is None unless it is sound YAML."""

    path: Path
    data: bytes = b""
    documents: list[Fields] | None = None
    sections: list[Section] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # Past a limit or in a newer format, so that nothing in it can be mended.
    is_refused: bool = False
    store: PackStore | None = None
    # The entries that are known to pass the schema.
    passed: dict[Node, Checked] = field(default_factory=dict)
    _plain_data: dict[str, list[Any]] = field(default_factory=dict)

    def entries(self, name: str) -> Iterator[tuple[Section, Node]]:
        for section in self.sections:
            if section.name == name and isinstance(section.node, Items):
                for item in section.node.items:
                    if type(item) is Fields or not is_blank(item):
                        yield section, item

    def nodes(self, name: str) -> list[Node]:
        """The entries of a list, or each appearance of a section of settings."""
        if name in LISTS:
            return [node for _, node in self.entries(name)]
        return [section.node for section in self.sections if section.name == name]

    def plain_data(self, name: str) -> list[Any]:
        """`nodes` as plain data, which is shared and must not be changed."""
        if name not in self._plain_data:
            schema, nodes = schema_of(name), self.nodes(name)
            self._plain_data[name] = [{} if is_absent("", node) else plain(node, schema) for node in nodes]
        return self._plain_data[name]


def read_file(path: Path, data: bytes | None = None) -> CampaignFile:
    """The file on the disk or, given `data`, the file as it would be with those bytes."""
    file = CampaignFile(path)
    is_sheet = path.suffix.lower() in SPREADSHEETS
    try:
        file.data = files.read_bytes(path) if data is None else data
        if is_sheet:
            _read_sheet(file)
        else:
            _read_yaml(file)
    except CardforgeError as error:
        file.problems += error.problems
        problem = error.problems[-1]
        file.is_refused = problem.code == "limit" or problem.keys == ("format",)
        file.unread += [Unread("cards", "", problem)] if is_sheet else _skim(file.data, problem)
    return file


def _read_sheet(file: CampaignFile) -> None:
    from cardforge.campaign.sheets.spreadsheets import read_cards

    cards, problems = read_cards(file.path, file.data)
    errors = [problem for problem in problems if problem.is_error]
    file.sections.append(Section("cards", Items(Source(str(file.path), ""), 0, 0, cards), *errors[:1]))
    file.problems += problems


def _read_yaml(file: CampaignFile) -> None:
    if file.data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        hint = "Name YAML files, or a spreadsheet saved as .csv, .xlsx or .ods."
        raise refusal("syntax", "This is not a campaign file.", hint, Place(str(file.path)))
    documents, problems = read_yaml(Source(str(file.path), files.decode(file.data, file.path)))
    if documents is None:
        raise CardforgeError(*problems)
    file.problems += problems
    sections = sum(len(document.pairs) for document in documents if isinstance(document, Fields))
    limits.enforce(sections, limits.SECTIONS, "sections in this file", "Join them.", Place(str(file.path)))
    outlines = [_outline(document) for document in documents if not is_blank(document)]
    for key, value in (pair for outline in outlines for pair in outline.pairs):
        _add_section(key, value, file)
    file.documents = None if problems else outlines


def _outline(document: Node) -> Fields:
    """Refuses a document that is not made of sections, or is in an unknown format."""
    hint = 'Start it with a line such as "cards:" or "characters:", and each entry below that with "- ".'
    if not isinstance(document, Fields):
        raise refusal("bad-value", "This file does not start with a section.", hint, document.place)
    for key, value in document.pairs:
        if tidy_key(key.text) == "format" and not is_absent("format", value):
            _check_format(value)
    keys = [tidy_key(key.text) for key, _ in document.pairs]
    if len(keys) > 1 and "name" in keys and not {*LISTS, *SETTINGS} & set(keys):
        key = document.pairs[keys.index("name")][0]
        owner = "a card" if "value" in keys else "a character"
        message = f"A campaign file has no key {quoted(key.text)}: that belongs to {owner}."
        raise refusal("unknown-key", message, hint, key.place)
    return document


def _check_format(value: Node) -> None:
    number = whole_number(value.text) if isinstance(value, Scalar) else None
    if number and number > FORMAT:
        message = (
            f"This file is in format {number}, and format {FORMAT} is the newest known: upgrade cardforge."
        )
        hint = "Install the newest version, the way you installed this one."
        raise CardforgeError(Problem("bad-value", message, hint, value.place, keys=("format",)))
    if number != FORMAT:
        raise refusal("bad-value", "This is not a known format.", f"Write format: {FORMAT}", value.place)


def _add_section(key: Scalar, value: Node, file: CampaignFile) -> None:
    name: str | None = tidy_key(key.text)
    problem = None
    if name not in campaign_schema()["properties"]:
        name, problem = unknown_key(key, campaign_schema())
    is_readable = name in SETTINGS or isinstance(value, Items) or is_absent("", value)
    if name in LISTS and not is_readable and not problem:
        hint = f'Start each entry on a new line with "- {"" if name == "packs" else "name: "}".'
        problem = Problem("bad-value", f"{quoted(key.text)} must be a list.", hint, key.place)
    if name and is_readable:
        file.sections.append(Section(name, value, problem))
    elif problem and not isinstance(value, Scalar):
        text = value.source.text[value.start : value.end]
        if name or re.search(r"(?i)\bname *:", text):
            file.unread += [Unread(section, text, problem) for section in ([name] if name else LISTS)]
    file.problems += [problem] if problem else []


def _skim(data: bytes, problem: Problem) -> list[Unread]:
    """Skim an unreadable file, so that it holds up what it may define and nothing else."""
    if len(data) > _MOST_SKIMMED:
        return [Unread(name, "", problem) for name in (*LISTS, *SETTINGS)]
    text = files.read_text(data)[0].replace("\0", "")
    parts = re.split(rf"(?im)^({'|'.join(campaign_schema()['properties'])}) *:", text, maxsplit=limits.KEYS)
    skimmed = [(name.lower(), body) for name, body in zip(parts[1::2], parts[2::2], strict=True)]
    if not skimmed or re.search(r"(?i)\bname *:", parts[0]):
        skimmed += [(name, parts[0]) for name in LISTS]
    return [Unread(name, body, problem) for name, body in skimmed]
