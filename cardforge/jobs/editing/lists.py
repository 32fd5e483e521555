"""A list that is dropped on the studio: its columns, its first cards, and the edit that adds them all."""

import os
import re
from pathlib import Path
from typing import Any

from cardforge import files, limits
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sheets.records import Table
from cardforge.jobs.editing.edits import Edit
from cardforge.jobs.editing.entries import home_of
from cardforge.jobs.importing import LISTS, CardList, Pairs, read_table
from cardforge.jobs.loading import LoadedCampaign
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.names import keyword, name_key
from cardforge.problems import Problem, listed, refusal

LIST_BYTES = limits.FILE_BYTES
_PREVIEWED = 4


def file_for_list(campaign: LoadedCampaign, name: str, folder: Path, *, is_searched: bool) -> Path:
    """A new file named after the list, if the studio would find one in that folder."""
    if not is_searched:
        return home_of(campaign, "cards", folder)
    taken = [path.stem for path in folder.glob("*.yaml")]
    return folder / f"{files.file_names([os.path.splitext(name)[0]], taken)[0]}.yaml"  # noqa: PTH122


def _likely_kind(table: Table, kinds: list[str]) -> str:
    """None for cards that have their types, or else the file's last word: Spell for srd-spells.json."""
    types = set(map(keyword, table.texts("type")))
    if types and types <= {*CARD_TYPES, *map(keyword, kinds)}:
        return ""
    word = ["card", *re.findall(r"[^\W\d_]{3,30}", table.path.stem)][-1]
    is_known = name_key(word) in map(name_key, kinds)
    word = word if is_known else re.sub(r"(?i)(?<![sue])s$|(?<=[^i]e)s$", "", word)
    return "Card" if keyword(word) in CARD_TYPES else word.capitalize()


class DroppedList(CardList):
    """Its cards go in `file`. With None for `kind`, that is guessed."""

    def __init__(
        self, campaign: Campaign, file: Path, name: str, data: bytes, kind: str | None, pairs: Pairs | None
    ) -> None:
        if Path(name).suffix.lower() not in LISTS:
            message = f"{name} is not a spreadsheet or a JSON list."
            raise refusal("bad-file", message, f"Save it as {listed(LISTS, 'or')}.")
        table, self.file = read_table(Path(name), data), file
        kind = _likely_kind(table, campaign.known_kinds.names()) if kind is None else kind
        super().__init__(campaign, table, kind, pairs)

    def columns(self) -> list[dict[str, Any]]:
        """Each column with a sample, and the `key` that takes it: fields.NAME for a field, or "" for none."""
        taken = {source: ".".join(filter(None, target)) for target, source in self.choices}
        headings = self.table.headings
        # A key such as effects takes an object whole.
        whole = {source: source for source in taken if source not in headings}
        inside = {key for key in self.table.nested if key.partition(".")[0] in whole}
        return [
            {"source": heading, "key": taken.get(key, ""), "sample": self._sample(key)}
            for key, heading in (headings | whole).items()
            if key not in inside
        ]

    def _sample(self, column: str) -> str:
        cells = (record.cells[column] for record in self.table.records if column in record.cells)
        return next((", ".join(cell.texts[:9])[:80] for cell in cells if any(cell.texts)), "")

    def preview(self) -> tuple[Campaign, list[Card], tuple[Problem, ...]]:
        """The campaign with the first few cards in it, those cards, and the warnings about them all."""
        entries, draft = self.entries(), Draft(self.campaign)
        entries.add_to(draft, self.file, _PREVIEWED)
        after = draft.campaign()
        cards = (after.known_cards.get(card.name) for card in entries.cards[:_PREVIEWED])
        return after, [card for card in cards if card], entries.warnings

    def edit(self) -> Edit:
        edit = Edit(self.campaign, f"import {self.table.path.name}")
        self.entries().add_to(edit.draft, self.file)
        return edit
