"""A pack: someone's cards, with the keywords, themes and icons that they need."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardforge.problems import NOWHERE, Origin

if TYPE_CHECKING:
    from cardforge.model.campaign import Campaign


class InSet(NamedTuple):
    """A card's place in its pack, whose `name`, `symbol` and `theme` these are."""

    name: str
    symbol: str
    theme: str
    number: int
    size: int


@dataclass(frozen=True, eq=False)
class Pack:
    """`content` is the pack read on its own, so that its themes and icons are apart from any campaign's.

    `path` is its folder or zip. `parts` has each file that it uses, by its name in the pack.
    """

    name: str
    content: "Campaign" = field(repr=False)
    path: Path
    version: str = ""
    author: str = ""
    license: str = ""
    description: str = ""
    credits: str = ""
    symbol: str = ""
    theme: str = ""
    parts: Mapping[str, Path] = field(default_factory=dict, repr=False)
    origin: Origin = field(default=NOWHERE, repr=False)

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".rstrip()

    @property
    def watched(self) -> list[Path]:
        """The files whose change would change it."""
        return [self.path] if self.path.is_file() else [self.path, *self.content.files, *self.parts.values()]
