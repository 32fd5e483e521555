"""Icons: a chosen few under short names, the rest of game-icons.net's under their own, and users'."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardforge.caching import FileCache
from cardforge.model.names import keyword
from cardforge.problems import Message, did_you_mean, joined, quoted, refusal

CREDIT = "Icons by Lorc, Delapouite and others, game-icons.net, CC BY 3.0"
GRID = 1000
_CHOSEN, _REST = (Path(__file__).with_name("icons") / name for name in ("icons.tsv", "more-icons.tsv"))


class Icon(NamedTuple):
    """A built-in icon's outline lies at `offset` in `file`. A user's is the whole file, and has a `cache`."""

    name: str
    original_name: str
    tags: str
    file: Path
    offset: int | None = None
    cache: FileCache | None = None

    @property
    def path(self) -> str:
        """PDF path operators on a square of `GRID` units, with y running down."""
        if self.offset is None:
            return ""
        with self.file.open("rb") as file:
            file.seek(self.offset)
            return file.readline().decode().strip()


class OwnIcons:
    """A campaign's or a pack's icons. They win over built-in ones of the same name."""

    def __init__(self, files: Mapping[str, Path], cache: FileCache) -> None:
        self.cache = cache
        self.by_name = {
            _tidy(name): Icon(_tidy(name), name, "own", path, None, cache) for name, path in files.items()
        }


@cache
def ink_width(icon: Icon) -> float:
    """The share of its square that a centred, built-in icon takes across."""
    across = [float(word) for word in icon.path.split() if not word.isalpha()][::2]
    return min(1, 2 * max((abs(x / GRID - 0.5) for x in across), default=1))


@cache
def _listed(path: Path) -> dict[str, Icon]:
    icons, end = {}, 0
    with path.open("rb") as file:
        for row in file:
            end += len(row)
            *words, outline = row.split(b"\t")
            name, original, tags = map(bytes.decode, words)
            icons[name] = Icon(name, original, tags, path, end - len(outline))
    return icons


@cache
def _by_any_name() -> dict[str, Icon]:
    chosen = _listed(_CHOSEN)
    return _listed(_REST) | {icon.original_name: icon for icon in chosen.values()} | chosen


def _tidy(name: str) -> str:
    return keyword(name).replace("_", "-")


def find_icon(name: str, own: OwnIcons | None = None) -> Icon:
    mine = own.by_name if own else {}
    icon = (mine and mine.get(_tidy(name))) or _listed(_CHOSEN).get(name) or _by_any_name().get(_tidy(name))
    if icon:
        return icon
    related = [f"Did you mean {quoted(icon.name)}?" for icon in search_icons(name or "?")[:1]]
    typed = _tidy(name)
    hint = did_you_mean(typed, [*mine, *_listed(_CHOSEN)], "".join(related))
    hint = hint or did_you_mean(typed, (other for other in _listed(_REST) if other[0] == typed[:1]))
    search = Message("To search them, run: cardforge icons WORD", "To search them, press Choose.")
    raise refusal("unknown-name", f"There is no icon {quoted(name)}.", joined(hint, search))


def is_built_in(name: str) -> bool:
    return _tidy(name) in _listed(_CHOSEN) or _tidy(name) in _listed(_REST)


def all_icons() -> list[Icon]:
    return [*_listed(_CHOSEN).values(), *_listed(_REST).values()]


def search_icons(words: str = "") -> list[Icon]:
    """The icons whose name or tags hold every word, the likeliest first. With no word, the chosen ones."""
    if not (wanted := _tidy(words)):
        return list(_listed(_CHOSEN).values())
    parts = wanted.split("-")
    found = [icon for icon in all_icons() if all(part in " ".join(icon[:3]) for part in parts)]
    return sorted(
        found, key=lambda icon: (icon.name != wanted, f"-{wanted}-" not in f"-{icon.name}-", not icon.tags)
    )
