"""The built-in icons."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardforge.model.names import keyword
from cardforge.problems import did_you_mean, quoted, refusal

CREDIT = "Icons by Lorc, Delapouite and others, game-icons.net, CC BY 3.0"
GRID = 1000


class Icon(NamedTuple):
    """`path` is PDF path operators on a square of `GRID` units, with y running down."""

    name: str
    original_name: str
    tags: str
    path: str


@cache
def ink_width(icon: Icon) -> float:
    """The share of its square that a centred icon takes across."""
    across = [float(word) for word in icon.path.split() if not word.isalpha()][::2]
    return min(1, 2 * max(abs(x / GRID - 0.5) for x in across))


@cache
def _icons() -> dict[str, Icon]:
    rows = (Path(__file__).with_name("icons") / "icons.tsv").read_text("utf-8").splitlines()
    return {icon.name: icon for icon in (Icon(*row.split("\t")) for row in rows)}


def _tidy(name: str) -> str:
    return keyword(name).replace("_", "-")


def find_icon(name: str) -> Icon:
    if icon := _icons().get(name) or _icons().get(_tidy(name)):
        return icon
    related = [icon.name for icon in search_icons(name)][:1]
    hint = did_you_mean(_tidy(name), _icons(), f"Did you mean {quoted(related[0])}?" if related else " ")
    raise refusal(
        "unknown-name", f"There is no icon {quoted(name)}.", f"{hint} For all, run: cardforge icons".strip()
    )


def search_icons(word: str = "") -> list[Icon]:
    """The icons whose name or tags hold the word, those that have it in their name first."""
    word = _tidy(word)
    found = [icon for icon in _icons().values() if word in " ".join(icon[:3])]
    return sorted(found, key=lambda icon: word not in icon.name)
