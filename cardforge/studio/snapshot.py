"""The campaign as it stood on the disk at one moment, with what the studio works out from it."""

import contextlib
import hashlib
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from cardforge.jobs.box.printings import record_of
from cardforge.jobs.checking import check
from cardforge.jobs.editing.consequences import Reach
from cardforge.jobs.editing.edits import TITLES
from cardforge.jobs.editing.entries import (
    LISTS,
    Listed,
    changed_meanwhile,
    home_of,
    is_on_disk,
    list_entries,
    pack_files,
)
from cardforge.jobs.editing.settings import settings_of
from cardforge.jobs.editing.uploads import pack_art_for
from cardforge.jobs.loading import LoadedCampaign, load, load_built_in
from cardforge.jobs.proofs import Proofs
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.messages import trait_names_of
from cardforge.problems import CardforgeError, Problem, in_reading_order, worded
from cardforge.studio.folders import CampaignFolders, theme_files


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


def stamp(paths: Iterable[Path]) -> str:
    """Changes when any of these files does, without reading them."""
    marks: list[object] = []
    for path in paths:
        marks.append(str(path))
        with contextlib.suppress(OSError, ValueError):
            status = path.stat()
            marks.append((status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino))
    return digest(marks)


class Snapshot:
    def __init__(
        self,
        found: Sequence[Path],
        folders: CampaignFolders,
        saved: LoadedCampaign | None = None,
        is_fresh: bool = False,
    ) -> None:
        """`saved` is the campaign as last known. If it `is_fresh` from an edit, it need not be read again."""
        self.folders = folders
        # Stamped before reading, so that a change during the reading is noticed next time.
        self._files_stamp = stamp(found)
        inside = [path for path in found if folders.holds(path)]
        if saved and is_fresh and is_on_disk(saved, inside):
            self.campaign = saved
        else:
            self.campaign = load(*inside, earlier=saved) if inside else load_built_in()
        self.traits = trait_names_of(self.campaign)
        self._strays = [folders.stray_file(path) for path in found if path not in inside]
        named = [path for path, _ in theme_files(self.campaign) if folders.holds(path)]
        # A pack that is listed may be missing, or damaged, and is watched all the same.
        self._look_files = [*named, *pack_files(self.campaign)]
        art = dict.fromkeys(card.art.path for card in self.campaign.cards if card.art)
        records = {record_of(who) for who in self.campaign.characters}
        self._used = [*self._look_files, *sorted(records), *filter(folders.holds, art)]
        self.version = self._files_stamp + stamp(self._used)
        self.entries = {section: list_entries(self.campaign, section) for section in LISTS}
        # Made now, under the workspace's lock, so that the campaign's own fonts are loaded only once.
        self.proofs = self.screen_proofs(self.campaign)

    def is_current(self, found: Sequence[Path]) -> bool:
        return self.version == stamp(found) + stamp(self._used)

    def entry(self, section: str, entry_id: str) -> Listed:
        """Refuses if the entry is no longer as it was when the page got that id."""
        for listed in self.entries[section]:
            if listed.id == entry_id:
                return listed
        raise changed_meanwhile(f"This {section[:-1]}")

    def said(self, text: str, **values: object) -> str:
        """A sentence for the page, with the campaign's names for the traits."""
        return self.folders.shorten(worded(text, self.traits, in_studio=True, **values))

    def worded(self, problems: Iterable[Problem]) -> list[dict[str, Any]]:
        return [
            problem.to_json()
            | {"message": self.said(problem.message), "hint": self.said(problem.hint)}
            # The page knows each field's label, and puts it in this blank.
            | {"labelled": self.said(problem.message, key="{label}")}
            | {"file": problem.place and self.folders.shorten(problem.place.file)}
            for problem in problems
        ]

    def describe(self, listed: Listed) -> dict[str, Any]:
        return {
            "id": listed.id,
            "slug": listed.slug,
            "name": listed.name,
            "fields": listed.written.fields,
            "file": self.folders.shorten(str(listed.written.file)),
            "editable": listed.written.editable,
        }

    def settings(self, section: str) -> dict[str, Any]:
        """House rules or print defaults, described as an entry is."""
        fields, file = settings_of(self.campaign, section), self.file_for(section, "")
        where = {"slug": section, "name": f"the {TITLES[section]}", "file": self.folders.shorten(str(file))}
        return {"id": digest(section, fields), "fields": fields, **where}

    def file_for(self, section: str, near: str) -> Path:
        """The file of the entry `near`, if that can be edited, or else where new entries go."""
        for listed in self.entries.get(section, ()):
            if listed.id == near and listed.written.editable:
                return listed.written.file
        return home_of(self.campaign, section, self.folders.home)

    def names_beside(self, section: str, entry_id: str) -> list[str]:
        return [listed.name for listed in self.entries[section] if listed.id != entry_id]

    @property
    def reach(self) -> Reach:
        return Reach(lambda campaign: not self.folders.stray_theme(campaign), self.with_readable_art)

    def with_readable_art(self, card: Card) -> Card:
        """Without art that lies outside the folder, and with a pack's in the place of a copy not yet made."""
        if not card.art or self.folders.stray_art([card]):
            return replace(card, art=None) if card.art else card
        original = pack_art_for(self.campaign, card.art.path)
        return replace(card, art=replace(card.art, path=original)) if original else card

    def screen_proofs(self, campaign: Campaign) -> Proofs:
        """For cards on screen: cut to size, and in the standard look while the campaign's own is broken."""
        if not self.folders.stray_theme(campaign):
            with contextlib.suppress(CardforgeError):
                return Proofs.of(campaign, {"bleed": "0"}, on_screen=True)
        return Proofs.of(load_built_in(), {})

    @cached_property
    def look(self) -> str:
        """Changes when every card would look different."""
        campaign, options = self.campaign, self.proofs.options
        written = campaign.theme, campaign.icons, [theme.data for theme in campaign.known_themes]
        shape = options.size, options.owner, options.theme, self.proofs.theme.labels
        decks = [(who.back, who.printed_as) for who in campaign.characters if who.back or who.printed_as]
        return digest(shape, written, decks, campaign.pack and campaign.pack.title, stamp(self._look_files))

    @cached_property
    def holders(self) -> dict[str, list[str]]:
        """By card, the characters in play whose decks hold it."""
        found: dict[str, list[str]] = {}
        for who in (who for who in self.campaign.characters if not who.retired):
            for name in dict.fromkeys(held.card.name for held in who.decks[-1].added):
                found.setdefault(name, []).append(who.name)
        return found

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        strays = [*self.folders.stray_art(self.campaign.cards), *self.folders.stray_theme(self.campaign)]
        # What `check` says of a file outside, such as the names of its neighbours, is not passed on.
        hushed = {problem.place for problem in strays}
        found = [problem for problem in check(self.campaign) if problem.place not in hushed]
        return in_reading_order([*self._strays, *strays, *found])

    def entry_at(self, problem: Problem) -> tuple[str, Listed] | None:
        """The section and entry in whose lines a problem lies."""
        file, line = problem.place[:2] if problem.place else ("", 0)
        above = bisect(self._in_file_order, (file, line), key=lambda pair: pair[1].written.place[:2])
        found = self._in_file_order[above - 1] if above else None
        return found if found and found[1].written.place.file == file and line <= found[1].last_line else None

    @cached_property
    def _in_file_order(self) -> list[tuple[str, Listed]]:
        pairs = [(section, listed) for section, listing in self.entries.items() for listed in listing]
        return sorted(pairs, key=lambda pair: pair[1].written.place)
