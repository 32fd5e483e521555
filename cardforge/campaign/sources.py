"""Finding a campaign's files, and sorting what they hold into sections."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardforge import card_definitions, files, limits
from cardforge.campaign.nodes import Fields, Items, Node, Scalar, Source, is_blank
from cardforge.campaign.schema import campaign_schema
from cardforge.campaign.tidy import Tidier, tidy_key
from cardforge.campaign.yaml_reader import read_yaml
from cardforge.model.names import whole_number
from cardforge.problems import CardforgeError, Place, Problem, did_you_mean, quoted, refusal

BUILT_IN = Path(card_definitions.__file__).parent
SAMPLE = BUILT_IN / "sample"
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".ods")
LISTS = ("cards", "characters", "encounters")
FORMAT = 1


def campaign_files(paths: Iterable[Path], output: Path | None = None) -> list[Path]:
    """The named files, and the YAML files in the named folders, each once and in a fixed order."""
    found: dict[str, Path] = {}
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
            nearby = [str(path.parent / p.name) for p in path.parent.glob("*")] if path.parts else []
            hint = did_you_mean(str(path), nearby, "Check the name, or start one with: cardforge new DIR")
            raise refusal("bad-file", f"There is no file or folder {quoted(str(path))}.", hint)
        for file in _search(path, output) if path.is_dir() else [path]:
            found.setdefault(os.path.realpath(file), file)
    return list(found.values())


def _search(folder: Path, output: Path | None) -> list[Path]:
    skipped = {os.path.realpath(path) for path in (folder / "output", output) if path}
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name for name in folders if name[0] != "." and os.path.realpath(Path(parent, name)) not in skipped
        ]
        found += [Path(parent, n) for n in names if n[0] != "." and n.lower().endswith((".yaml", ".yml"))]
    return sorted((path for path in found if path.is_file()), key=lambda path: path.parts)


@dataclass
class Sections:
    """What the files hold, as typed."""

    # For each section its nodes: the entries of a list, or each file's part of the settings.
    nodes: defaultdict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))
    problems: list[Problem] = field(default_factory=list)
    # Errors on lines that could be read all the same, by file and line.
    flawed_lines: dict[tuple[str, int], Problem] = field(default_factory=dict)
    # What seems to be in text that could not be read: section, names of entries, and why.
    unread: list[tuple[str, list[str], Problem]] = field(default_factory=list)


def read_sections(paths: Sequence[Path]) -> Sections:
    sections = Sections()
    for path in paths:
        try:
            _read_file(path, sections)
        except CardforgeError as error:
            sections.problems += error.problems
            _note_unread(path, error.problems[-1], sections)
    return sections


def _read_file(path: Path, sections: Sections) -> None:
    data = files.read_bytes(path)
    if path.suffix.lower() in SPREADSHEETS:
        from cardforge.campaign.spreadsheets import read_cards

        cards, problems = read_cards(path, data)
        sections.nodes["cards"] += cards
        sections.problems += problems
        sections.unread += [("cards", [], problem) for problem in problems if problem.is_error]
        return
    documents, problems = read_yaml(Source(str(path), files.decode(data, path)))
    if documents is None:
        raise CardforgeError(*problems)
    sections.problems += problems
    sections.flawed_lines |= {(p.place.file, p.place.line): p for p in problems if p.place}
    for document in documents:
        if isinstance(document, Fields):
            _check_format(document)
        elif not is_blank(document):
            hint = 'Start it with a line such as "cards:" or "characters:".'
            raise refusal("bad-value", "This file does not start with a section.", hint, document.place)
    for document in documents:
        for key, value in document.pairs if isinstance(document, Fields) else ():
            _add_section(key, value, sections)


def _check_format(document: Fields) -> None:
    for key, value in document.pairs:
        if tidy_key(key.text) != "format" or is_blank(value):
            continue
        number = whole_number(value.text) if isinstance(value, Scalar) else None
        if number and number > FORMAT:
            message = f"This file is in format {number}, and this cardforge reads format {FORMAT}."
            raise refusal("bad-value", message, "Please upgrade cardforge.", value.place)
        if number != FORMAT:
            raise refusal("bad-value", "This is not a known format.", f"Write format: {FORMAT}", value.place)


def _add_section(key: Scalar, value: Node, sections: Sections) -> None:
    tidier = Tidier()
    name = tidier.key(key, value, campaign_schema(), ())
    problem = tidier.problems[0][1] if tidier.problems else None
    if not problem and name in LISTS and not isinstance(value, Items) and not is_blank(value):
        hint = 'Start each entry on a new line with "- name: ".'
        problem = Problem("bad-value", f"{quoted(key.text)} must be a list.", hint, key.place)
    if problem:
        sections.problems.append(problem)
        names = _names_in(value.source.text[value.start : value.end])
        names += [k.text for k, _ in value.pairs] if isinstance(value, Fields) else []
        sections.unread += [(section, names, problem) for section in ([name] if name else LISTS)]
    elif name in LISTS and isinstance(value, Items):
        sections.nodes[name] += [item for item in value.items if not is_blank(item)]
    elif name and not is_blank(value):
        sections.nodes[name].append(value)


def _note_unread(path: Path, problem: Problem, sections: Sections) -> None:
    """Skim an unreadable file, so that it holds up what it may define and nothing else."""
    try:
        text = files.read_bytes(path).decode("utf-8-sig", "replace")
    except CardforgeError:
        text = ""
    all_sections = list(campaign_schema()["properties"])
    parts = re.split(rf"(?im)^({'|'.join(all_sections)}) *:", text)
    skimmed = list(zip(parts[1::2], parts[2::2], strict=True)) or [(name, text) for name in LISTS]
    sections.unread += [(name.lower(), _names_in(body), problem) for name, body in skimmed]


def _names_in(text: str) -> list[str]:
    names = re.findall(r"(?i)\bname *: *([^\r\n]{1,200})", text)[: limits.CARDS_IN_JOB]
    return [part.strip(" \"'") for name in names for part in {name, re.split(r"[,}#]", name)[0]}]


def beside(place: Place | None, typed: str) -> Path:
    """A path typed in a file is relative to that file, and may have Windows' backslashes."""
    return (Path(place.file).parent if place else Path()) / typed.replace("\\", "/")
