"""A list that is dropped on the studio: its columns, its first cards, and the edit that adds them all."""

import os
import re
from pathlib import Path
from typing import Any

from cardforge import files, limits
from cardforge.campaign.edit.draft import Draft
from cardforge.jobs.editing.edits import Edit
from cardforge.jobs.editing.entries import home_of
from cardforge.jobs.importing import LISTS, Entries, choices_for, entries_of, kind_named, read_table
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.names import keyword, name_key
from cardforge.problems import Problem, listed, refusal

LIST_BYTES = limits.FILE_BYTES
_PREVIEWED = 4


def file_for_list(campaign: Campaign, name: str, folder: Path, *, is_searched: bool) -> Path:
    """A new file named after the list, if the studio would find one in that folder."""
    if not is_searched:
        return home_of(campaign, "cards", folder)
    taken = [path.stem for path in folder.glob("*.yaml")]
    return folder / f"{files.file_names([os.path.splitext(name)[0]], taken)[0]}.yaml"  # noqa: PTH122


class DroppedList:
    """With None for `kind` or for `pairs`, each a key and a heading, they are guessed."""

    def __init__(
        self,
        campaign: Campaign,
        file: Path,
        name: str,
        data: bytes,
        kind: str | None,
        pairs: list[tuple[str, str]] | None,
    ) -> None:
        if Path(name).suffix.lower() not in LISTS:
            message = f"{name} is not a spreadsheet or a JSON list."
            raise refusal("bad-file", message, f"Save it as {listed(LISTS, 'or')}.")
        self._campaign, self._table = campaign, read_table(Path(name), data)
        self.file, self.kinds, self.count = file, campaign.known_kinds.names(), len(self._table.records)
        self.kind = kind_named(campaign, self._likely_kind() if kind is None else kind)
        self._choices = choices_for(self._table, self.kind, pairs)

    def _likely_kind(self) -> str:
        """None for cards that have their types, or else the file's last word: Spell for srd-spells.json."""
        types = set(map(keyword, self._table.texts("type")))
        if types and types <= {*CARD_TYPES, *map(keyword, self.kinds)}:
            return ""
        word = ["card", *re.findall(r"[^\W\d_]{3,30}", self._table.path.stem)][-1]
        is_known = name_key(word) in map(name_key, self.kinds)
        word = word if is_known else re.sub(r"(?i)(?<![sue])s$|(?<=[^i]e)s$", "", word)
        return "Card" if keyword(word) in CARD_TYPES else word.capitalize()

    def columns(self) -> list[dict[str, Any]]:
        """Each column with a sample, and the `key` that takes it: fields.NAME for a field, or "" for none."""
        taken = {source: ".".join(filter(None, target)) for target, source in self._choices}
        headings = self._table.headings
        # A key such as effects takes an object whole.
        whole = {source: source for source in taken if source not in headings}
        inside = {key for key in self._table.nested if key.partition(".")[0] in whole}
        return [
            {"source": heading, "key": taken.get(key, ""), "sample": self._sample(key)}
            for key, heading in (headings | whole).items()
            if key not in inside
        ]

    def _sample(self, column: str) -> str:
        cells = (record.cells[column] for record in self._table.records if column in record.cells)
        return next((", ".join(cell.texts[:9])[:80] for cell in cells if any(cell.texts)), "")

    def _entries(self) -> Entries:
        return entries_of(self._table, self._choices, self.kind, self._campaign)

    def preview(self) -> tuple[Campaign, list[Card], tuple[Problem, ...]]:
        """The campaign with the first few cards in it, those cards, and the warnings about them all."""
        entries, draft = self._entries(), Draft(self._campaign)
        entries.add_to(draft, self.file, _PREVIEWED)
        after = draft.campaign()
        cards = (after.known_cards.get(card.name) for card in entries.cards[:_PREVIEWED])
        return after, [card for card in cards if card], entries.warnings

    def edit(self) -> Edit:
        edit = Edit(self._campaign, f"import {self._table.path.name}")
        self._entries().add_to(edit.draft, self.file)
        return edit
