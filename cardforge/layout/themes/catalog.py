"""The themes that a campaign can name: its own, and the built-in ones, which are read when first used."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from cardforge import limits
from cardforge.assets.icons import OwnIcons, is_built_in
from cardforge.caching import FileCache, cached_on
from cardforge.layout.colors import contrast
from cardforge.layout.themes.drafts import BARE, ThemeDraft, blank_draft, in_language, laid_over
from cardforge.layout.themes.paints import LEAST_CONTRAST
from cardforge.layout.themes.reading import read_theme
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign, ThemeEntry
from cardforge.model.names import keyword
from cardforge.problems import (
    NOWHERE,
    CardforgeError,
    Message,
    Origin,
    Place,
    Problem,
    did_you_mean,
    quoted,
    refusal,
)

BUILT_IN = ("classic", "modern", "low-ink", "signal", "broadside", "vista")
# Each has the fronts of the theme that it extends, and backs that take little ink.
LIGHT = ("classic-light", "modern-light", "signal-light", "broadside-light", "vista-light")
_FOLDER = Path(import_module("cardforge.card_definitions").__path__[0], "themes")


@cache
def built_in_data(name: str) -> Mapping[str, Any]:
    """As text, unchecked: the tests hold these files to the schema, so that no command has to."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    path = (_FOLDER / "light" if name in LIGHT else _FOLDER) / f"{name}.yaml"
    data: Mapping[str, Any] = _plain(yaml.compose(path.read_bytes(), loader))["themes"][0]
    return data


def _plain(node: Any) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    return list(map(_plain, node.value))


@cache
def _built_in_draft(name: str) -> ThemeDraft:
    data = built_in_data(name)
    if "extends" in data:
        return laid_over(_built_in_draft(data["extends"]), data, NOWHERE)
    base = BARE if name == "classic" else blank_draft(_built_in_draft("classic"), data)
    return laid_over(base, data, NOWHERE)


def built_in_theme(name: str = "classic") -> Theme:
    return read_theme(name, _built_in_draft(name), OwnIcons({}, FileCache()))


class ThemeCatalog:
    """A campaign's own theme wins over a built-in one of the same name, which it may extend.

    Its packs' themes and icons come last, and each pack's cards look in their own pack first.
    """

    def __init__(self, campaign: Campaign, host: Campaign | None = None) -> None:
        """A pack's cards speak the language of their `host`, and bear its characters' crests."""
        self._campaign, self._host = campaign, host or campaign
        self._packs = {pack.name: ThemeCatalog(pack.content, campaign) for pack in campaign.known_packs}
        lent = {name: path for pack in campaign.known_packs for name, path in pack.content.icons.items()}
        lent = {name: path for name, path in lent.items() if not is_built_in(name)}
        self._icon_files = {**lent, **self._host.icons, **campaign.icons}
        self._icons = OwnIcons(self._icon_files, self._host.cache)
        self._own = {keyword(name): name for name in campaign.known_themes.names()}
        self._read: dict[tuple[str, bool], Theme | CardforgeError] = {}

    def names(self) -> list[str]:
        names = {keyword(name): name for name in (*BUILT_IN, *LIGHT)} | self._own
        for catalog in self._packs.values():
            names |= {key: name for key, name in catalog._own.items() if key not in names}
        return list(names.values())

    def fronts(self) -> list[str]:
        """The names, less those of the built-in themes that differ from another only in their backs."""
        return [name for name in self.names() if name not in LIGHT or keyword(name) in self._own]

    def of_pack(self, name: str) -> "ThemeCatalog":
        return self._packs.get(name, self)

    @cached_on("self")
    def for_pack(self, theme: Theme, name: str) -> Theme:
        """One of the campaign's themes, with the icons that a pack's cards name."""
        own = self.of_pack(name)._campaign.icons
        if name not in self._packs or not own:
            return theme
        return replace(theme, icons=OwnIcons(self._icon_files | dict(own), self._host.cache))

    def _holder(self, name: str) -> "ThemeCatalog":
        if keyword(name) in self._own or _built_in_name(name):
            return self
        return next(catalog for catalog in self._packs.values() if keyword(name) in catalog._own)

    def theme(self, name: str, place: Place | None = None, *, adjusted: bool = False) -> Theme:
        """`adjusted` lays the `theme` section over it. Raises with all that is wrong in it."""
        name = self.name_of(name, place)
        key = name, adjusted and bool(self._campaign.theme)
        if key not in self._read:
            try:
                self._read[key] = replace(self._theme(*key), language=self._host.language)
            except CardforgeError as error:
                self._read[key] = error
        if isinstance(found := self._read[key], CardforgeError):
            raise CardforgeError(*found.problems)
        return found

    def name_of(self, typed: str, place: Place | None = None) -> str:
        if name := next((n for n in self.names() if keyword(n) == keyword(typed or "classic")), ""):
            return name
        if self._campaign.known_themes.unread:
            raise CardforgeError(*self._campaign.known_themes.unread)
        typed = typed.replace("_", "-")
        message, hint = f"There is no theme {quoted(typed)}.", did_you_mean(typed, self.names())
        raise CardforgeError(Problem("unknown-name", message, hint, place, keys=("theme",)))

    def entry(self, name: str) -> ThemeEntry:
        if keyword(name) in self._holder(name)._own:
            return self._holder(name)._campaign.known_themes.find(name)
        return ThemeEntry(name, built_in_data(name), NOWHERE)

    def draft(self, name: str, heirs: tuple[str, ...] = ()) -> ThemeDraft:
        if keyword(name) not in self._own:
            return _built_in_draft(name) if _built_in_name(name) else self._holder(name).draft(name)
        _, data, origin = self.entry(name)
        return laid_over(self.inherited(name, heirs), data, origin)

    def inherited(self, name: str, heirs: tuple[str, ...] = ()) -> ThemeDraft:
        """What one of the campaign's own themes starts from."""
        _, data, origin = self.entry(name)
        if "extends" not in data:
            return blank_draft(_built_in_draft("classic"), data)
        place = origin.at("extends")
        parent = self.name_of(data["extends"], place)
        if parent == name and (built_in := _built_in_name(name)):
            return _built_in_draft(built_in)
        if parent in (*heirs, name):
            through = f", through {quoted(parent)}" if parent != name else ""
            message = f"The theme {quoted(name)} extends itself{through}."
            raise refusal("bad-value", message, "Have it extend another theme, or none.", place)
        hint = Message("Write one of them out whole: cardforge themes --copy NAME", "")
        limits.enforce(len(heirs) + 1, limits.THEME_DEPTH, 'themes in a line of "extends"', hint, place)
        return self.draft(parent, (*heirs, name))

    def _theme(self, name: str, adjusted: bool) -> Theme:
        campaign, host, draft = self._campaign, self._host, self.draft(name)
        if not adjusted:
            return read_theme(name, in_language(draft, host.theme, host.theme_origin), self._icons)
        section = campaign.theme_origin
        # The theme itself keeps the blame for what has no line of its own.
        origin = Origin(draft.origin.start or section.start, section.fields)
        theme = read_theme(name, laid_over(draft, campaign.theme, origin), self._icons)
        place = section.fields.get("colors.text") or section.fields.get("colors.paper")
        if place and (ratio := contrast(theme.colors["text"], theme.colors["paper"])) < LEAST_CONTRAST:
            message = f"The text would be hard to read on its paper: the contrast is {ratio:.1f} to 1."
            hint = f"Choose colours further apart, for {LEAST_CONTRAST} to 1 or more."
            raise refusal("bad-value", message, hint, place)
        return theme


def _built_in_name(typed: str) -> str:
    return next((name for name in (*BUILT_IN, *LIGHT) if keyword(name) == keyword(typed)), "")
