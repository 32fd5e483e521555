"""Edits to a campaign's entries. Each is read back and compared with what was meant before it counts."""

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardforge import files, limits
from cardforge.campaign.build.loading import LoadedCampaign, library
from cardforge.campaign.edit.renaming import sections_that_use, with_new_name
from cardforge.campaign.edit.saving import FileChange, changed_meanwhile, save_changes, version_of
from cardforge.campaign.edit.splices import Splicer
from cardforge.campaign.sources import BUILT_IN, LISTS, SPREADSHEETS, CampaignFile, read_file
from cardforge.campaign.validate.keys import tidy_key
from cardforge.campaign.validate.plain import plain, tidied
from cardforge.campaign.validate.schema import schema_of
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Source, is_blank
from cardforge.model.campaign import Campaign
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Place, quoted, refusal, with_article

PlainFields = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Written:
    """An entry as it stands in a file, errors and all. `index` counts that file's entries of the section."""

    section: str
    file: Path
    index: int
    fields: PlainFields = field(compare=False)
    place: Place = field(compare=False)
    editable: bool = field(compare=False)

    @property
    def name(self) -> str:
        return str(self.fields.get("name", ""))


class Draft:
    """A campaign's files with edits that are not saved yet.

    It starts from the bytes that `campaign` was read from. Given the `version` of an earlier draft as
    `seen`, it refuses if the files have changed since. An edit that is refused leaves the draft as it was.
    Edits are not judged: `campaign()` tells what problems they would bring.
    """

    def __init__(self, campaign: Campaign, seen: str | None = None) -> None:
        assert isinstance(campaign, LoadedCampaign)
        self._files = {file.path: file for file in campaign.as_read}
        self._saved = dict(self._files)
        self._loaded = campaign
        if seen is not None and seen != self.version:
            raise changed_meanwhile("The campaign")

    @property
    def version(self) -> str:
        return version_of((path, self._files[path].data) for path in sorted(self._files))

    def campaign(self) -> Campaign:
        """The campaign as it would be with the edits so far."""
        if list(map(id, self._loaded.as_read)) != list(map(id, self._files.values())):
            self._loaded = LoadedCampaign(list(self._files.values()), library())
        return self._loaded

    def changes(self) -> list[FileChange]:
        before = {path: file.data for path, file in self._saved.items()}
        return [
            FileChange(p, before.get(p), f.data) for p, f in self._files.items() if before.get(p) != f.data
        ]

    def save(self) -> list[FileChange]:
        """Write the edits. `saving.undo` takes back what this returns."""
        changes = self.changes()
        if any(change.path.resolve().is_relative_to(BUILT_IN.resolve()) for change in changes):
            hint = "Start your own with: cardforge new DIR"
            raise refusal("cannot-write", "The built-in cards and the sample cannot be changed.", hint)
        save_changes(changes)
        self._saved = dict(self._files)
        return changes

    def entries(self, section: str) -> list[Written]:
        """The cards, characters or encounters of all the files."""
        return [
            _written(file, section, index, node)
            for file in self._files.values()
            for index, (_, node) in enumerate(file.entries(section))
        ]

    def entry(self, section: str, file: Path, index: int) -> Written:
        found = self._files.get(file)
        nodes = [node for _, node in found.entries(section)] if found and section in LISTS else []
        if not found or not 0 <= index < len(nodes):
            raise changed_meanwhile(file)
        return _written(found, section, index, nodes[index])

    def find(self, section: str, name: str) -> Written:
        for entry in self.entries(section):
            if name_key(entry.name) == name_key(name):
                return entry
        raise refusal("unknown-name", f"The files have no {section[:-1]} named {quoted(name)}.")

    def add(self, section: str, *entries: Mapping[str, Any], file: Path | None = None) -> Written:
        """Add entries to a file, which need not exist, or else to their kind. Returns the last."""
        path = self._home_of(section) if file is None else self._known_as(file)
        target = self._files.get(path) or read_file(path, b"")
        new = [tidied(fields, schema_of(section)) for fields in entries]
        meant = _contents(target)
        meant[section] += new
        self._splice(target, meant, lambda splicer: _add(splicer, target, section, new))
        return self.entry(section, path, len(meant[section]) - 1)

    def replace(self, entry: Written, fields: Mapping[str, Any]) -> Written:
        """Give an entry exactly these fields, changing only those that differ. Uses of its name follow."""
        old = self.entry(entry.section, entry.file, entry.index)
        new = tidied(fields, schema_of(entry.section))
        with self._all_or_none():
            follows = self._uses_follow(old, new)
            self._revise(entry.file, entry.section, {entry.index: new})
            for user in sections_that_use(entry.section) if follows else ():
                self._follow(user, entry.section, old.name, str(new["name"]))
        return self.entry(entry.section, entry.file, entry.index)

    def set_field(self, entry: Written, key: str, value: Any) -> Written:
        """Set one field or, with None, remove it."""
        fields = self.entry(entry.section, entry.file, entry.index).fields
        return self.replace(entry, fields | {tidy_key(key): value})

    def append_steps(self, character: Written, *steps: Mapping[str, Any]) -> Written:
        history = self.entry(character.section, character.file, character.index).fields.get("history", [])
        if not isinstance(history, list):
            hint = 'Start each step on a new line with "- ".'
            raise refusal("bad-value", f"{character.name}'s history is not a list.", hint, character.place)
        return self.set_field(character, "history", [*history, *steps])

    def delete(self, entry: Written) -> None:
        """Whatever still uses the entry is left as it is, and shows up as a problem."""
        self.entry(entry.section, entry.file, entry.index)
        file = self._files[entry.file]
        section, node = list(file.entries(entry.section))[entry.index]
        listing = section.node
        assert isinstance(listing, Items)
        meant = _contents(file)
        del meant[entry.section][entry.index]
        self._splice(
            file, meant, lambda s: s.change_items(listing, [listing.items.index(node)], {}), entry.place
        )

    def _known_as(self, path: Path) -> Path:
        """The campaign's own name for a file, which may be reached by several."""
        for known in self._files:
            if os.path.realpath(known) == os.path.realpath(path):
                return known
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise refusal("bad-file", f"{path} is not a YAML file.", "End its name with .yaml.")
        if path.exists():
            raise refusal("bad-file", f"{path} is not one of this campaign's files.", "Choose another name.")
        return path

    def _home_of(self, section: str) -> Path:
        open_files = [file for file in self._files.values() if file.documents is not None]
        homes = [file for file in open_files if any(part.name == section for part in file.sections)]
        if homes or len(open_files) == 1:
            return (homes or open_files)[0].path
        return self._known_as(next(iter(self._files), Path("campaign.yaml")).with_name(f"{section}.yaml"))

    def _uses_follow(self, old: Written, new: PlainFields) -> bool:
        """Whether this is a renaming that uses of the old name must follow. Refuses one that they cannot."""
        name = str(new.get("name", ""))
        if not name or not old.name or name == old.name or new.get("type") == "starter":
            return False
        others = {
            name_key(other.name)
            for other in self.entries(old.section)
            if other != old and other.fields.get("type") != "starter"
        }
        is_new = name_key(name) != name_key(old.name)
        if is_new and (name_key(name) in others or self._is_library_card_in_use(old.section, name)):
            message = f"There is already {with_article(old.section[:-1])} named {quoted(name)}."
            raise refusal("duplicate-name", message, "Choose another name.", old.place)
        for part in (part for file in self._files.values() for part in file.unread):
            may_use_it = not part.text or name_key(old.name) in name_key(part.text)
            if may_use_it and part.section in sections_that_use(old.section):
                raise CardforgeError(part.problem)
        # Of two entries with one name, the one that keeps it keeps its uses.
        return name_key(old.name) not in others and old.fields.get("type") != "starter"

    def _is_library_card_in_use(self, section: str, name: str) -> bool:
        if section != "cards" or all(name_key(card.name) != name_key(name) for card in library()):
            return False
        users = (entry for user in sections_that_use(section) for entry in self.entries(user))
        return any(
            with_new_name(user.fields, user.section, section, name, "") != user.fields for user in users
        )

    def _follow(self, user: str, section: str, old: str, new: str) -> None:
        revised: dict[Path, dict[int, PlainFields]] = {}
        for entry in self.entries(user):
            if (fields := with_new_name(entry.fields, user, section, old, new)) != entry.fields:
                revised.setdefault(entry.file, {})[entry.index] = tidied(fields, schema_of(user))
        for path, entries in revised.items():
            self._revise(path, user, entries)

    def _revise(self, path: Path, section: str, revised: Mapping[int, PlainFields]) -> None:
        file = self._files[path]
        nodes = [node for _, node in file.entries(section)]
        meant = _contents(file)
        meant[section] = [revised.get(index, fields) for index, fields in enumerate(meant[section])]

        def splice(splicer: Splicer) -> None:
            for index, fields in revised.items():
                splicer.revise(nodes[index], fields, schema_of(section))

        self._splice(file, meant, splice, nodes[min(revised)].place)

    def _splice(
        self,
        file: CampaignFile,
        meant: dict[str, list[Any]],
        splice: Callable[[Splicer], None],
        place: Place | None = None,
    ) -> None:
        if file.path.suffix.lower() in SPREADSHEETS:
            hint = "Change it in your spreadsheet program, or turn it into YAML with: cardforge import"
            raise refusal("cannot-edit", f"{file.path} is a spreadsheet.", hint, place)
        if file.documents is None:
            raise CardforgeError(*file.problems)
        documents = file.documents
        splicer = Splicer(
            documents[0].source if documents else Source("", files.decode(file.data, file.path))
        )
        splice(splicer)
        data = files.encode_like(splicer.result(), file.data)
        limits.enforce(len(data), limits.FILE_BYTES, f"bytes in {file.path}", "Use another file.")
        edited = read_file(file.path, data)
        if edited.documents is None or _contents(edited) != meant:
            message = "This change cannot be made without changing something else, so it was not made."
            hint = (
                'Make it in a text editor. An anchor ("&") or a merge ("<<") may share the text with others.'
            )
            raise refusal("cannot-edit", message, hint, place or Place(str(file.path), 1, 1))
        self._files[file.path] = edited

    @contextlib.contextmanager
    def _all_or_none(self) -> Iterator[None]:
        before = dict(self._files)
        try:
            yield
        except BaseException:
            self._files = before
            raise


def _written(file: CampaignFile, section: str, index: int, node: Node) -> Written:
    fields = plain(node, schema_of(section)) if isinstance(node, Fields) else {}
    return Written(section, file.path, index, fields, node.place, file.documents is not None)


def _contents(file: CampaignFile) -> dict[str, list[Any]]:
    """All that a file says: the entries of each list, and under "" everything else."""
    found = {}
    for name in LISTS:
        schema = schema_of(name)
        found[name] = [plain(node, schema) for _, node in file.entries(name)]
    lists = {id(section.node) for section in file.sections if section.name in LISTS}
    pairs = [
        pair for document in file.documents or () if isinstance(document, Fields) for pair in document.pairs
    ]
    return found | {"": [(key.text, plain(value, {})) for key, value in pairs if id(value) not in lists]}


def _add(splicer: Splicer, file: CampaignFile, section: str, entries: Sequence[Any]) -> None:
    documents = [document for document in file.documents or () if not is_blank(document)]
    node = next((part.node for part in reversed(file.sections) if part.name == section), None)
    if node is None:
        splicer.add_section(documents[-1] if documents else None, section, list(entries))
    elif isinstance(node, Items) and node.items and not node.is_alias:
        splicer.change_items(node, (), {len(node.items): entries})
    else:
        home = next(d for d in documents if isinstance(d, Fields) and any(v is node for _, v in d.pairs))
        splicer.fill_section(home, node, list(entries))
