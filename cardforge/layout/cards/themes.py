"""The three built-in themes, and a campaign's own colours, fonts, backs and wording laid over them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from cardforge.assets.fonts import user_font
from cardforge.layout.colors import WHITE, contrast
from cardforge.layout.text import Family, words
from cardforge.model.labels import LABELS
from cardforge.problems import NOWHERE, CardforgeError, Origin, Problem, did_you_mean, quoted, refusal

# Slowest to swiftest, each with its icon.
BEASTS = {
    "The Snail": "snail",
    "The Sloth": "sloth",
    "The Tortoise": "tortoise",
    "The Toad": "toad",
    "The Hedgehog": "hedgehog",
    "The Badger": "badger",
    "The Bison": "bison",
    "The Bear": "bear",
    "The Boar": "boar",
    "The Ram": "ram",
    "The Serpent": "snake",
    "The Owl": "owl",
    "The Wolf": "wolf",
    "The Fox": "fox",
    "The Stag": "stag",
    "The Lynx": "lynx",
    "The Hare": "hare",
    "The Stallion": "horse",
    "The Raven": "raven",
    "The Falcon": "falcon",
}
LEAST_CONTRAST = 4.5


@dataclass(frozen=True, eq=False)
class Theme:
    """`drawing` is how frames are drawn: in rich colour, as flat shapes, or as lines on white."""

    drawing: Literal["rich", "flat", "lines"]
    colors: Mapping[str, str]
    fonts: Mapping[str, Family]
    backs: Mapping[str, Path] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=LABELS.copy)
    starter_titles: tuple[str, ...] = tuple(BEASTS)
    origin: Origin = NOWHERE

    @property
    def text_styles(self) -> tuple[Family, ...]:
        return tuple(self.fonts[style] for style in ("text", "bold", "italic", "bold_italic"))


def _fonts(name: str, *titles: str) -> dict[str, Family]:
    return {
        "title": titles,
        "number": (f"{name}_900Black",),
        "text": (f"{name}_400Regular",),
        "bold": (f"{name}_700Bold",),
        "italic": (f"{name}_400Regular_Italic",),
        "bold_italic": (f"{name}_700Bold_Italic",),
        "label": (f"{name}_700Bold",),
    }


_SERIF = _fonts("SourceSerif4", "Cinzel_700Bold", "SourceSerif4_700Bold")
_CLASSIC = {
    "edge": "#16131b",
    "paper": "#f5ecd6",
    "text": "#221a17",
    "trim": "#dcb661",
    "upgrade": "#1b4f9c",
    "condition": "#60307a",
    "villain": "#9a1420",
    "back_edge": "#16131b",
    "player_back": "#17566e",
    "villain_back": "#8a1220",
}
_ON_WHITE = {"edge": WHITE, "back_edge": WHITE, "text": "#1a1a1f"}
THEMES = {
    "classic": Theme("rich", _CLASSIC, _SERIF),
    "modern": Theme(
        "flat",
        _ON_WHITE
        | {"paper": "#f0f0f3", "trim": "#1a1a1f", "upgrade": "#1463e0", "condition": "#8a2fc2"}
        | {"villain": "#d81f33", "back_edge": "#1c1d26", "player_back": "#1463e0", "villain_back": "#d81f33"},
        _fonts("SourceSans3", "SourceSans3_900Black"),
    ),
    "low-ink": Theme("lines", _CLASSIC | _ON_WHITE | {"paper": WHITE, "trim": ""}, _SERIF),
}


def built_in_theme(name: str) -> Theme:
    name = name.replace("_", "-") or "classic"
    if name not in THEMES:
        raise refusal("bad-value", f"There is no theme {quoted(name)}.", did_you_mean(name, THEMES))
    return THEMES[name]


def own_theme(name: str, changes: Mapping[str, Any], origin: Origin) -> Theme:
    """A built-in theme with a `theme` section laid over it. Raises with all that is wrong in it."""
    base = built_in_theme(name)
    if not changes:
        return base
    problems: list[Problem] = []

    def read(group: str, reader: Callable[[str, Any], Any]) -> dict[str, Any]:
        sound = {}
        for key, value in changes.get(group, {}).items():
            try:
                sound[key] = reader(key, value)
            except CardforgeError as error:
                problems.extend(replace(p, place=origin.at(f"{group}.{key}")) for p in error.problems)
        return sound

    colors = {**base.colors, **read("colors", _color)}
    fonts = _with_fonts(base.fonts, read("fonts", lambda _, path: user_font(path)))
    labels = read("labels", lambda key, text: _label(key, text, fonts["bold"]))
    backs = read("backs", _back)
    if (ratio := contrast(colors["text"], colors["paper"])) < LEAST_CONTRAST:
        message = f"The text would be hard to read on its paper: the contrast is {ratio:.1f} to 1."
        hint = f"Choose colours further apart, for {LEAST_CONTRAST} to 1 or more."
        place = origin.fields.get("colors.text") or origin.at("colors.paper")
        problems.append(Problem("bad-value", message, hint, place))
    if problems:
        raise CardforgeError(*problems)
    titles = tuple(labels.pop("starter_titles", base.starter_titles))
    return Theme(base.drawing, colors, fonts, backs, LABELS | labels, titles, origin)


def _color(_: str, typed: str) -> str:
    from PIL import ImageColor

    text = "".join(typed.split())
    try:
        red, green, blue, *_alpha = ImageColor.getrgb(
            text if text.strip("0123456789abcdefABCDEF") else f"#{text}"
        )
        return "#" + bytes((red, green, blue)).hex()
    except ValueError as error:
        hint = did_you_mean(
            text, ImageColor.colormap, 'Write it like "#1f5c63", in quotes, or name it: teal.'
        )
        raise refusal("bad-value", f"{quoted(typed)} is not a colour.", hint) from error


def _with_fonts(base: Mapping[str, Family], given: Mapping[str, Any]) -> dict[str, Family]:
    # A font brought for its script also serves the other styles, where theirs lack a letter.
    spares = tuple(given.values())
    own = {**given, "label": given.get("bold")}
    return {role: (*filter(None, [own.get(role)]), *family, *spares) for role, family in base.items()}


def _label(key: str, typed: str | list[str], family: Family) -> str | list[str]:
    for text in [typed] if isinstance(typed, str) else typed:
        words(" ".join(text.split()), family)
    if "%s" in LABELS.get(key, "") and "%s" not in typed:
        hint = f"Put %s where the value goes, as in {quoted(LABELS[key])}"
        raise refusal("bad-value", "This label has no place for its value.", hint)
    return " ".join(typed.split()) if isinstance(typed, str) else typed


def _back(_: str, path: Path) -> Path:
    from cardforge.assets import art

    art.version(path)
    art.check_picture(path, path.name)
    return path
