"""The campaign's folders: the studio shows and writes nothing outside them."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.problems import Place, Problem, refusal
from cardforge.studio.wording import for_the_page


class CampaignFolders:
    """The folders that were named, and those of the files that were named."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = [Path(os.path.realpath(path)) for path in paths]
        self._all = list(dict.fromkeys(path if path.is_dir() else path.parent for path in self.paths))
        self.home = self._all[0]

    def holds(self, path: Path) -> bool:
        """Links are followed, so one that leads out is outside."""
        try:
            real = Path(os.path.realpath(path))
        except ValueError:
            return False
        return any(real.is_relative_to(folder) for folder in self._all)

    def allow_writing(self, path: Path) -> None:
        if not self.holds(path):
            message = f"{path.name} would be written outside the campaign's folder, so it was not."
            raise refusal("outside-folder", message, "Replace the link that leads there with a real folder.")

    def stray_art(self, cards: Iterable[Card]) -> list[Problem]:
        return [
            _stray("This picture", card.origin.at("art"))
            for card in cards
            if card.art and not self.holds(card.art.path)
        ]

    def stray_theme(self, campaign: Campaign) -> list[Problem]:
        return [
            _stray(what, campaign.theme_origin.at(f"{group}.{key}"))
            for group, what in (("backs", "This picture"), ("fonts", "This font"))
            for key, path in campaign.theme.get(group, {}).items()
            if not self.holds(Path(path))
        ]

    def stray_file(self, path: Path) -> Problem:
        return _stray("The file that this links to", Place(str(path), 1, 1))

    def shorten(self, text: str) -> str:
        """Paths as seen from the campaign's folder."""
        return text.replace(f"{self.home}{os.sep}", "")

    def worded(self, problems: Iterable[Problem]) -> list[dict[str, Any]]:
        """Problems for the page."""
        reworded = (replace(p, message=for_the_page(p.message), hint=for_the_page(p.hint)) for p in problems)
        return [
            {key: self.shorten(value) if isinstance(value, str) else value for key, value in fields.items()}
            for fields in map(Problem.to_json, reworded)
        ]


def _stray(what: str, place: Place | None) -> Problem:
    message = f"{what} is outside the campaign's folder, so the studio does not open it."
    return Problem("outside-folder", message, "Copy it into the folder.", place)
