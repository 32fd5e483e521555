"""The campaign's folders: the studio shows and writes nothing outside them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from cardforge.model.campaign import Campaign, ThemeEntry
from cardforge.model.cards import Card
from cardforge.problems import Origin, Place, Problem, refusal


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
        """A pack's reader has seen to it that its art lies within it."""
        return [
            _stray("This picture", card.origin.at("art"))
            for card in cards
            if card.art and not card.pack and not self.holds(card.art.path)
        ]

    def stray_theme(self, campaign: Campaign, *unsaved: ThemeEntry) -> list[Problem]:
        named = theme_files(campaign, *unsaved)
        return [_stray("This file", place) for path, place in named if not self.holds(path)]

    def stray_file(self, path: Path) -> Problem:
        return _stray("The file that this links to", Place(str(path), 1, 1))

    def shorten(self, text: str) -> str:
        """Paths as seen from the campaign's folder."""
        return text.replace(f"{self.home}{os.sep}", "")


def theme_files(campaign: Campaign, *unsaved: ThemeEntry) -> Iterator[tuple[Path, Place | None]]:
    """The pictures, fonts and icons that the campaign's look is made of, each with where it is named."""
    yield from _paths_in(campaign.theme, campaign.theme_origin)
    yield from _paths_in(campaign.icons, campaign.icons_origin)
    replaced = {theme.name for theme in unsaved}
    for theme in (*(theme for theme in campaign.known_themes if theme.name not in replaced), *unsaved):
        yield from _paths_in(theme.data, theme.origin)


def _paths_in(value: object, origin: Origin, key: str = "") -> Iterator[tuple[Path, Place | None]]:
    if isinstance(value, Path):
        yield value, origin.at(key[1:])
    elif isinstance(value, Mapping | list):
        for name, inner in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _paths_in(inner, origin, f"{key}.{name}")


def _stray(what: str, place: Place | None) -> Problem:
    message = f"{what} is outside the campaign's folder, so the studio does not open it."
    return Problem("outside-folder", message, "Copy it into the folder.", place)
