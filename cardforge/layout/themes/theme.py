"""A theme, read and found sound."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path

from cardforge.assets.icons import Icon, OwnIcons, find_icon
from cardforge.caching import FileCache, cached_on
from cardforge.layout.markup import ICON, Span
from cardforge.layout.text.casing import capitals
from cardforge.layout.text.pieces import Family
from cardforge.layout.themes.elements import Condition, Element, Facts
from cardforge.layout.themes.paints import Paint, Palette, read_paint
from cardforge.model.cards import Card
from cardforge.problems import CardforgeError, Origin


@dataclass(frozen=True, eq=False)
class Theme:
    """`sides` has the elements of "front", "back" and "tuck_box".

    `starters` has the title and icon of each, by role. `asked` is every fact that a condition names.
    """

    name: str
    for_printer: bool
    documents: str
    paints: tuple[tuple[Condition, Mapping[str, Paint]], ...]
    fonts: Mapping[str, Family]
    backs: Mapping[str, Path]
    labels: Mapping[str, str]
    phrases: Mapping[str, str]
    starters: Mapping[str, tuple[tuple[str, str], ...]]
    emblems: Mapping[str, str]
    sides: Mapping[str, tuple[Element, ...]]
    asked: Facts
    origin: Origin
    icons: OwnIcons
    language: str = ""
    hidden_fields: frozenset[str] = frozenset()

    @property
    def cache(self) -> FileCache:
        return self.icons.cache

    @cached_property
    def text_styles(self) -> tuple[Family, ...]:
        return tuple(self.fonts[style] for style in ("text", "bold", "italic", "bold_italic"))

    @cached_property
    def colors(self) -> Mapping[str, str]:
        """The colours before any condition changes them."""
        palette = self.palette(frozenset())
        return {name: palette[name] for name in self.paints[0][1]}

    def palette(self, facts: Facts, value: int = 10, owner: str = "", tint: str = "") -> Palette:
        """`value` is a starter's number, `owner` the character's own colour, and `tint` that of a kind."""
        matching = tuple(n for n, (condition, _) in enumerate(self.paints) if not n or condition.holds(facts))
        return self._palette(matching, value, owner, tint)

    @cached_on("self")
    def _palette(self, matching: tuple[int, ...], value: int, owner: str, tint: str) -> Palette:
        paints: dict[str, list[Paint]] = {}
        for index in matching:
            for name, paint in self.paints[index][1].items():
                paints.setdefault(name, []).append(paint)
        if tint:
            paints["handout"][0] = read_paint(tint)
        if owner:
            paints["owner"] = [read_paint(owner)]
        return Palette(paints, value)

    @cached_property
    def icon(self) -> Callable[[str], Icon]:
        """Finds one by its name."""
        return lru_cache(maxsize=256)(partial(find_icon, own=self.icons))

    def capitals(self, text: str) -> str:
        return capitals(text, self.language)

    def with_icons(self, text: str) -> list[Span]:
        """A name, in which only the braces round a known icon are markup."""
        spans = []
        for at, part in enumerate(ICON.split(text)):
            try:
                spans.append(Span(part, is_icon=bool(at % 2 and self.icon(part))))
            except CardforgeError:
                spans.append(Span(f"{{{part}}}"))
        return [span for span in spans if span.text]

    def color_of(self, card: Card) -> str:
        """The colour of a card's type."""
        return self.palette(frozenset(), card.value if card.type == "starter" else 10)[card.type]

    def title_of(self, card: Card, role: str = "player") -> str:
        if card.type != "starter" or card.title:
            return card.title if card.type == "starter" else card.name
        title = self.starters[role][card.value - 1][0]
        return self.phrases.get(title, title)

    def emblem_of(self, card: Card, role: str = "player") -> str:
        if card.icon:
            return card.icon
        if card.family and card.family.icon:
            return card.family.icon
        return self.starters[role][card.value - 1][1] if card.type == "starter" else self.emblems[card.type]
