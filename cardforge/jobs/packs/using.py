"""Adding a pack's zip to a campaign, after a look at what it holds and would change."""

import os
import re
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from cardforge import files, limits, writing
from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.campaign.edit.draft import Draft, Written
from cardforge.campaign.edit.saving import FileChange, holds, save_changes
from cardforge.campaign.packs.joining import open_pack
from cardforge.campaign.references import brought_by
from cardforge.jobs.catalog import cards_of_pack
from cardforge.jobs.editing.consequences import Consequences, Edited, Reach, some_of
from cardforge.jobs.editing.edits import Edit, delete_entry, title_of
from cardforge.jobs.editing.entries import Listed, pack_path
from cardforge.model.campaign import Campaign, Pack
from cardforge.model.editions import edition_of
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Problem, counted, refusal

MOST_BYTES = limits.PACK_BYTES


class Offer:
    """What adding a pack would do. `replaces` is the version of it that the campaign has now.

    `new`, `changed` and `removed` are the names of cards that the campaign can use, `decks` is whose decks
    change, `effects` says how they and the cards do, and `problems` is those that it would bring.
    `campaign` is the campaign with the pack in it.
    """

    def __init__(
        self, before: Campaign, data: bytes, name: str = "pack.zip", reach: Reach | None = None
    ) -> None:
        """Writes nothing of the user's. Raises, calling the zip `name`, if it is no sound pack."""
        with zip_of(data, name) as path:
            self.pack = pack = open_pack(path, library(), LoadedCampaign)
            draft = Draft(before)
            _list(draft, pack, path, _home(draft, pack, Path()))
            self.campaign = after = draft.campaign()
            found = Consequences(before, after, Edited(), reach or Reach())
        self.replaces = old = before.known_packs.get(pack.name)
        was, now = _editions(before), _editions(after)
        self.new = tuple(now[key][0] for key in now if key not in was)
        self.changed = tuple(now[key][0] for key in now if key in was and was[key][1] != now[key][1])
        # A card of the user's own that gets an error is among the problems, and is not taken away.
        kept = now.keys() | after.known_cards.broken
        self.removed = tuple(was[key][0] for key in was if key not in kept)
        broken = [who.name for who in before.characters if not after.known_characters.get(who.name)]
        self.decks = (*found.decks, *broken)
        self.effects = [*(_lost_uses(before, old, set(brought_by(pack))) if old else ()), *found.sentences()]
        self.effects += [f"It brings an error to the deck of {some_of(broken)}."] if broken else []
        known = {(problem.code, problem.message) for problem in before.problems}
        warnings = (p for p in after.problems if not p.is_error and (p.code, p.message) not in known)
        final = f"packs/{file_stem(pack)}.zip"
        self.problems = tuple(_renamed(problem, path, final) for problem in (*found.errors, *warnings))


def file_stem(pack: Pack) -> str:
    """Such as "tides-of-ruin-1.2"."""
    version = re.sub(r"[^\w.]+", "-", pack.version).strip(".-")
    return "-".join(filter(None, [files.file_names([pack.name])[0], version]))


def add_pack(
    campaign: Campaign, data: bytes, name: str = "pack.zip", *, folder: Path = Path()
) -> list[FileChange]:
    """Keep the zip in `packs` and list it, in the place of any other version. `undo` takes this back.

    `folder` is for a campaign that has no file yet.
    """
    with zip_of(data, name) as path:
        pack = open_pack(path, library(), LoadedCampaign)
    draft = Draft(campaign)
    home = _home(draft, pack, folder)
    names = chain([file_stem(pack)], (f"{file_stem(pack)}-{number}" for number in count(2)))
    paths = (home.parent / "packs" / f"{stem}.zip" for stem in names)
    path = next(path for path in paths if not os.path.lexists(path) or holds(path, data))
    _list(draft, pack, path, home)
    changes = [*([] if path.exists() else [FileChange(path, None, data)]), *draft.changes()]
    save_changes(changes)
    return changes


def plan_removal(campaign: Campaign, name: str, declined: Collection[str] = ()) -> Edit:
    """No longer list a pack: by its name or, if it cannot be read, by its path as typed. Its zip stays."""
    edit = Edit(campaign, f"remove {name}", declined, edited=Edited())
    by_path = [entry for entry in edit.draft.entries("packs") if entry.fields.get("path") == name]
    if by_path:
        edit.effects.append(f"{name} is taken off the list in {by_path[-1].file.name}.")
        delete_entry(edit, by_path[-1])
        return edit
    pack = campaign.known_packs.find(name)
    entry = _entry_of(edit.draft, pack)
    assert entry
    cards = counted(len(cards_of_pack(campaign.library, pack)), "card")
    edit.effects.append(f"The library loses its {cards}. Its file stays in the folder.")
    edit.effects += _lost_uses(campaign, pack)
    delete_entry(edit, entry)
    return edit


def broken_packs(campaign: Campaign, entries: Iterable[Listed]) -> list[Listed]:
    """Those of the listed packs that could not be read."""
    sound = {pack.path for pack in campaign.known_packs}
    return [e for e in entries if pack_path(e.written) not in sound]


def _lost_uses(campaign: Campaign, pack: Pack, kept: Collection[tuple[str, str]] = ()) -> Iterator[str]:
    """Who uses each thing that a pack would no longer bring, unless the campaign has its own of that name."""
    draft = Draft(campaign)
    for kind, name in (thing for thing in brought_by(pack) if thing not in kept):
        own = campaign.icons if kind == "icons" else (entry.name for entry in draft.entries(kind))
        if name_key(name) not in map(name_key, own) and (users := draft.users_of(kind, name)):
            yield f"Its {kind[:-1]} {name} is used by {some_of(map(title_of, users))}."


@contextmanager
def zip_of(data: bytes, name: str) -> Iterator[Path]:
    """The bytes as a temporary file, which errors call by `name`."""
    with tempfile.TemporaryDirectory(prefix="cardforge-") as folder:
        (path,) = writing.write_files([(Path(folder, "pack.zip"), data)])
        try:
            yield path
        except CardforgeError as error:
            raise CardforgeError(*(_renamed(problem, path, name) for problem in error.problems)) from error


def _renamed(problem: Problem, path: Path, name: str) -> Problem:
    def shown(text: str) -> str:
        return text.replace(str(path), name).replace(path.as_posix(), name)

    at = problem.place
    place = at and at._replace(file=shown(at.file), text=shown(at.text))
    return replace(problem, message=shown(problem.message), hint=shown(problem.hint), place=place)


def _editions(campaign: Campaign) -> dict[str, tuple[str, object]]:
    # A starter or a handout has no edition.
    return {
        key: (card.name, edition_of(card) or (card.title, card.text, card.flavor))
        for key, card in campaign.known_cards.sound.items()
    }


def _home(draft: Draft, pack: Pack, folder: Path) -> Path:
    """The file that is to list a pack."""
    campaign = draft.campaign()
    if entry := _entry_of(draft, pack):
        return entry.file
    if campaign.pack:
        hint = "Add it to a campaign instead."
        raise refusal("cannot-edit", f"{campaign.pack.name} is a pack, and a pack cannot use another.", hint)
    return draft.home_of("packs") if campaign.files else folder / "campaign.yaml"


def _entry_of(draft: Draft, pack: Pack) -> Written | None:
    """The entry that lists this pack, or another version of it."""
    known = draft.campaign().known_packs.get(pack.name)
    return next((entry for entry in draft.entries("packs") if known and pack_path(entry) == known.path), None)


def _list(draft: Draft, pack: Pack, path: Path, home: Path) -> None:
    is_beside = path.parent == home.parent / "packs"
    typed = (path.relative_to(home.parent) if is_beside else path).as_posix()
    if entry := _entry_of(draft, pack):
        draft.replace(entry, entry.fields | {"path": typed} if len(entry.fields) > 1 else typed)
    else:
        draft.add("packs", typed, file=home)
