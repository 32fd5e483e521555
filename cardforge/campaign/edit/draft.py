"""Edits to a campaign's entries. Each is read back and compared with what was meant before it counts."""

import contextlib
import os
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import Any

from cardforge import files, limits
from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.campaign.edit.saving import FileChange, changed_meanwhile, save_changes, version_of
from cardforge.campaign.edit.settings import merged, shared_out
from cardforge.campaign.edit.splices import Splicer
from cardforge.campaign.edit.text import EditedText
from cardforge.campaign.references import sections_that_use, uses, with_new_name
from cardforge.campaign.sources import BUILT_IN, LISTS, SETTINGS, SPREADSHEETS, CampaignFile, read_file
from cardforge.campaign.validate.keys import tidy_key
from cardforge.campaign.validate.plain import plain, tidied
from cardforge.campaign.validate.schema import schema_of
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Source
from cardforge.model.campaign import Campaign
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Message, Place, quoted, refusal, with_article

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
        self._saved = self._data()
        self._loaded = campaign
        if seen is not None and seen != self.version:
            raise changed_meanwhile("The campaign")

    @property
    def version(self) -> str:
        return version_of(sorted(self._data().items()))

    def _data(self) -> dict[Path, bytes]:
        return {path: file.data for path, file in self._files.items()}

    def campaign(self) -> LoadedCampaign:
        """The campaign as it would be with the edits so far."""
        if self._loaded.as_read != (now := tuple(self._files.values())):
            self._loaded = LoadedCampaign(now, library(), self._loaded)
        return self._loaded

    def changes(self) -> list[FileChange]:
        before, after = self._saved, self._data()
        changes = (FileChange(path, before.get(path), after.get(path)) for path in after | before)
        return [change for change in changes if change.before != change.after]

    def save(self, others: Sequence[FileChange] = ()) -> list[FileChange]:
        """Write the edits, along with `others`. `saving.undo` takes back what this returns."""
        changes = [*others, *self.changes()]
        if any(change.path.resolve().is_relative_to(BUILT_IN.resolve()) for change in changes):
            hint = Message("Start your own with: cardforge new DIR", "")
            raise refusal("cannot-write", "The built-in cards and the sample cannot be changed.", hint)
        save_changes(changes)
        self._saved = self._data()
        return changes

    def comments(self, path: Path) -> Counter[str]:
        """All the comments of a file, as it now stands."""
        if not (documents := self._files[path].documents):
            return Counter()
        source = documents[0].source
        return Counter(EditedText(source).comments(Items(source, 0, len(source.text), [*documents])))

    def entries(self, section: str) -> list[Written]:
        """The entries of a list section, such as the cards, in all the files."""
        return [
            _written(file, section, index, node)
            for file in self._files.values()
            for index, node in enumerate(file.nodes(section))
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

    def add(self, section: str, *entries: Mapping[str, Any] | str, file: Path | None = None) -> Written:
        """Add entries to a file, which need not exist, or else to their kind. Returns the last."""
        target = self._target(section, file)
        new = [tidied(fields, schema_of(section)) for fields in entries]
        meant = [*target.plain_data(section), *new]
        with self._splicing(target, section, meant) as splicer:
            node = next((part.node for part in reversed(target.sections) if part.name == section), None)
            if node is None:
                splicer.add_section(section, new)
            elif isinstance(node, Items) and node.items and not node.is_alias:
                splicer.append_items(node, new)
            else:
                splicer.revise_section(node, new, {})
        return self.entry(section, target.path, len(meant) - 1)

    def replace(self, entry: Written, fields: Mapping[str, Any] | str) -> Written:
        """Give an entry exactly these fields, changing only those that differ. Uses of its name follow."""
        old = self.entry(entry.section, entry.file, entry.index)
        new = tidied(fields, schema_of(entry.section))
        with self._all_or_none():
            follows = isinstance(new, dict) and self._uses_follow(old, new)
            self._revise(entry.file, entry.section, {entry.index: new})
            if follows:
                self.rename_uses(entry.section, old.name, str(new["name"]))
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

    def delete(self, entry: Written, *, with_comment: bool = False) -> None:
        """Whatever still uses the entry is left as it is, and shows up as a problem.

        `with_comment` also deletes the comment on the lines straight above it.
        """
        self.entry(entry.section, entry.file, entry.index)
        file = self._files[entry.file]
        section, node = list(file.entries(entry.section))[entry.index]
        listing = section.node
        assert isinstance(listing, Items)
        meant = list(file.plain_data(entry.section))
        del meant[entry.index]
        with self._splicing(file, entry.section, meant, entry.place) as splicer:
            if with_comment:
                splicer.remove_comments_above(listing, node)
            # An empty list of cards keeps its heading, as new ones go under it.
            if entry.section == "packs" and len(listing.items) == 1:
                splicer.remove_section(listing)
            else:
                splicer.remove_item(listing, node)

    def put_file(self, path: Path, data: bytes | None) -> None:
        """Give the campaign a whole new file or, with None, delete one."""
        path = self._known_as(path)
        if data is None:
            del self._files[path]
        else:
            self._files[path] = read_file(path, data)

    def users_of(self, section: str, name: str) -> list[Written]:
        """The entries, and the sections of settings, that use a name of `section`."""
        users = (entry for user in sections_that_use(section) for entry in self.entries(user))
        return [user for user in users if uses(user.fields, user.section, section, name)]

    def rename_uses(self, section: str, old: str, new: str | None, only_in: Collection[str] = ()) -> None:
        """Give a new name to every use of an old one. With None, take the uses out."""
        with self._all_or_none():
            for user in sorted(only_in) or sections_that_use(section):
                for file in list(self._files.values()):
                    revised = {
                        index: tidied(renamed, schema_of(user))
                        for index, fields in enumerate(file.plain_data(user))
                        if isinstance(fields, dict)
                        and (renamed := with_new_name(fields, user, section, old, new)) != fields
                    }
                    self._revise(file.path, user, revised, renaming=new is not None)

    def settings(self, section: str) -> PlainFields:
        """A section such as `rules` or `print`, merged from all the files."""
        return reduce(
            merged, (part for file in self._files.values() for part in file.plain_data(section)), {}
        )

    def set_settings(self, section: str, fields: Mapping[str, Any], file: Path | None = None) -> None:
        """Give such a section exactly these fields. New ones go to `file`, or else to their kind."""
        wanted, target = tidied(fields, schema_of(section)), self._target(section, file)
        spots = [(f, index) for f in self._files.values() for index in range(len(f.plain_data(section)))]
        home = next((n for n, (f, _) in enumerate(spots) if f is target), len(spots))
        *shares, new = shared_out(wanted, [*(f.plain_data(section)[index] for f, index in spots), {}], home)
        with self._all_or_none():
            # From the last, since a part that is emptied goes, and those after it would move up.
            for (holder, index), share in reversed(list(zip(spots, shares, strict=True))):
                self._revise(holder.path, section, {index: share})
            if new:
                with self._splicing(self._files.get(target.path, target), section, [new]) as splicer:
                    splicer.add_section(section, new)

    def _target(self, section: str, file: Path | None) -> CampaignFile:
        path = self.home_of(section) if file is None else self._known_as(file)
        return self._files.get(path) or read_file(path, b"")

    def _known_as(self, path: Path) -> Path:
        """The campaign's own name for a file, which may be reached by several."""
        for known in self._files:
            if os.path.realpath(known) == os.path.realpath(path):
                return known
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise refusal("bad-file", f"{path} is not a YAML file.", "End its name with .yaml.")
        if path.exists() and path not in self._saved:
            raise refusal("bad-file", f"{path} is not one of this campaign's files.", "Choose another name.")
        return path

    def home_of(self, section: str) -> Path:
        """The file that a new entry goes in."""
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
        named = [other for other in self.entries(old.section) if other.fields.get("type") != "starter"]
        key, others = name_key(name), {name_key(other.name) for other in named if other != old}
        in_library = old.section == "cards" and any(name_key(c.name) == key for c in self._loaded.library)
        if key != name_key(old.name) and (key in others or (in_library and self.users_of("cards", name))):
            message = f"There is already {with_article(old.section[:-1])} named {quoted(name)}."
            raise refusal("duplicate-name", message, "Choose another name.", old.place)
        for part in (part for file in self._files.values() for part in file.unread):
            may_use_it = not part.text or name_key(old.name) in name_key(part.text)
            if may_use_it and part.section in sections_that_use(old.section):
                raise CardforgeError(part.problem)
        # Of two entries with one name, the one that keeps it keeps its uses.
        return name_key(old.name) not in others and old.fields.get("type") != "starter"

    def _revise(self, path: Path, section: str, revised: Mapping[int, Any], renaming: bool = False) -> None:
        file, schema = self._files[path], schema_of(section)
        nodes, said = file.nodes(section), file.plain_data(section)
        changed = {index: fields for index, fields in revised.items() if fields != said[index]}
        if not changed:
            return
        gone = {index for index, fields in changed.items() if not fields and section not in LISTS}
        meant = [changed.get(index, fields) for index, fields in enumerate(said) if index not in gone]
        with self._splicing(file, section, meant, nodes[min(changed)].place) as splicer:
            splicer.renaming = renaming
            for index, fields in changed.items():
                if section in LISTS:
                    splicer.revise(nodes[index], fields, schema)
                elif index in gone:
                    splicer.remove_section(nodes[index])
                else:
                    splicer.revise_section(nodes[index], fields, schema)

    @contextlib.contextmanager
    def _splicing(
        self, file: CampaignFile, section: str, meant: list[Any], place: Place | None = None
    ) -> Iterator[Splicer]:
        """Keeps the block's changes only if `section` then says what is `meant`, and the rest what it did."""
        if file.path.suffix.lower() in SPREADSHEETS:
            hint: str = Message(
                "Change it in your spreadsheet program, or turn it into YAML with: cardforge import",
                "Change it in your spreadsheet program.",
            )
            raise refusal("cannot-edit", f"{file.path} is a spreadsheet.", hint, place)
        if file.store:
            hint = "Unpack it, and edit the folder."
            raise refusal("cannot-edit", f"{file.store.path} is a pack's zip.", hint, place)
        if file.documents is None:
            raise CardforgeError(*file.problems)
        splicer = Splicer(Source("", files.decode(file.data, file.path)), file.documents)
        yield splicer
        data = files.encode_like(splicer.result(), file.data)
        limits.enforce(len(data), limits.FILE_BYTES, f"bytes in {file.path}", "Use another file.")
        edited = read_file(file.path, data)
        if edited.documents is None or _contents(edited) != _contents(file) | {section: meant}:
            message = "This change cannot be made without changing something else, so it was not made."
            hint = (
                'Make it in a text editor. An anchor ("&") or a merge ("<<") may share the text with others.'
            )
            raise refusal("cannot-edit", message, hint, place or Place(str(file.path)))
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
    said = file.plain_data(section)[index]
    fields = said if isinstance(node, Fields) else {"path": said} if section == "packs" else {}
    return Written(section, file.path, index, fields, node.place, file.documents is not None)


def _contents(file: CampaignFile) -> dict[str, list[Any]]:
    """All that a file says: each known section, and under "" everything else."""
    known = {id(section.node) for section in file.sections}
    pairs = [pair for document in file.documents or () for pair in document.pairs]
    rest = [(key.text, plain(value, {})) for key, value in pairs if id(value) not in known]
    return {name: file.plain_data(name) for name in (*LISTS, *SETTINGS)} | {"": rest}
