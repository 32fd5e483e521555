"""From a draft to a theme. All that is wrong in it is reported where it was typed."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import chain, product
from pathlib import Path
from typing import Any

from cardforge import assets, limits
from cardforge.assets.fonts import EMOJI, Font
from cardforge.assets.icons import OwnIcons, find_icon
from cardforge.caching import FileCache
from cardforge.layout.markup import parse_markup
from cardforge.layout.ornaments import ORNAMENTS
from cardforge.layout.shapes import Box
from cardforge.layout.text.measuring import words
from cardforge.layout.text.pieces import BoldFamily, Family
from cardforge.layout.themes.drafts import Keys, ThemeDraft, Typed, WrittenElement, no_such_element
from cardforge.layout.themes.elements import (
    FIELD,
    FIELDS,
    KINDS,
    TRAPPINGS,
    WORDED_PARTS,
    Case,
    Condition,
    Element,
    Facts,
)
from cardforge.layout.themes.measures import Extent, read_extent, read_length
from cardforge.layout.themes.outlines import OUTLINES, stretched
from cardforge.layout.themes.paints import Paint, plain_color, read_paint
from cardforge.layout.themes.theme import Theme
from cardforge.model.labels import LABELS
from cardforge.model.names import keyword
from cardforge.problems import CardforgeError, Message, Place, Problem, did_you_mean, listed, quoted, refusal

_ALIGN = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_PARTS = (*WORDED_PARTS, "art", *ORNAMENTS)
_TITLES = {"player": ("starter_titles", "starters"), "villain": ("villain_titles", "villain_starters")}


def built_in_fonts() -> list[str]:
    return sorted(path.stem for path in Path(assets.__path__[0], "fonts").glob("*.ttf") if path.stem != EMOJI)


def read_theme(name: str, draft: ThemeDraft, icons: OwnIcons) -> Theme:
    """Raises with all that is wrong in it."""
    return _Reader(draft, icons).theme(name)


class _Reader:
    def __init__(self, draft: ThemeDraft, icons: OwnIcons) -> None:
        self._draft, self._icons = draft, icons
        self._problems = list(draft.problems)
        self._asked: set[str] = set()
        every = (draft.colors.keys, *draft.colors.cases)
        self._colors = tuple(dict.fromkeys(n for keys in every for n in keys if n not in ("only", "unless")))
        self._readers: dict[str, Callable[[Any], Any]] = {
            **dict.fromkeys(("box", "tight"), read_extent),
            **dict.fromkeys(("color", "accent", "outline"), self._paint),
            **dict.fromkeys(("weight", "radius"), read_length),
            **dict.fromkeys(("align", "valign"), _ALIGN.__getitem__),
            **dict.fromkeys(("count", "turn"), int),
            **dict.fromkeys(("repeat", "fit"), str),
            **dict.fromkeys(("in", "clip"), keyword),
            "nudge": lambda lengths: Extent(*map(read_length, lengths)),
            "caps": _is_on,
            "size": lambda sizes: tuple(map(read_length, _as_list(sizes))),
            "font": lambda role: _one_of(keyword(role), draft.fonts, "font in the theme"),
            "shape": lambda shape: _one_of(_dashed(shape), OUTLINES, "shape"),
            "part": lambda part: _one_of(_dashed(part), _PARTS, "part"),
            "image": lambda path: str(_picture(path, icons.cache)),
            "path": _path,
            "text": self._template,
            "icon": self._icon,
        }

    def theme(self, name: str) -> Theme:
        draft, cache = self._draft, self._icons.cache
        fonts = self._fonts()
        labels = {k: self._if_typed(typed, _label, k, fonts["bold"]) for k, typed in draft.labels.items()}
        emblems = {key: self._if_typed(typed, self._emblems) for key, typed in draft.emblems.items()}
        paints = self._paints()
        backs = {key: self._if_typed(typed, _picture, cache) for key, typed in draft.backs.items()}
        sides = {side: self._elements(written) for side, written in draft.sides.items()}
        if self._problems:
            raise CardforgeError(*self._problems)
        starters = {
            role: tuple(zip(labels.pop(titles), emblems.pop(icons), strict=True))
            for role, (titles, icons) in _TITLES.items()
        }
        settings = {key: typed.value for key, typed in draft.settings.items()}
        return Theme(
            name=name,
            for_printer=_is_on(settings.get("for_printer")),
            documents=settings.get("documents", "plain"),
            paints=paints,
            fonts=fonts,
            backs=backs,
            phrases=labels.pop("phrases", {}),
            labels=LABELS | labels,
            starters=starters,
            emblems=emblems,
            sides=sides,
            asked=frozenset(self._asked),
            origin=draft.origin,
            icons=self._icons,
            hidden_fields=frozenset(map(keyword, _as_list(settings.get("hidden_fields", [])))),
        )

    def _attempt(self, typed: Typed, read: Callable[..., Any], *more: Any) -> Any:
        try:
            return read(typed.value, *more)
        except CardforgeError as error:
            self._problems += [replace(problem, place=typed.place) for problem in error.problems]
            return None

    def _if_typed(self, typed: Typed, read: Callable[..., Any], *more: Any) -> Any:
        """What is built in is taken on trust, so that no font or icon is loaded only to be checked."""
        return self._attempt(typed, read, *more) if typed.place else typed.value

    def _emblems(self, names: str | list[str]) -> str | list[str]:
        for name in _as_list(names):
            find_icon(name, self._icons)
        return names

    def _fonts(self) -> dict[str, Family]:
        fonts, cache = self._draft.fonts, self._icons.cache
        given = dict.fromkeys(typed for choices in fonts.values() for typed in choices)
        sound = {typed: self._if_typed(typed, _font, cache) for typed in given}
        # A font brought for its script also serves the other styles, where theirs lack a letter.
        spares = [font for font in sound.values() if isinstance(font, Path)]

        def family(role: str) -> Family:
            own = [sound[typed] for typed in (*fonts[role], *(fonts["bold"] if role == "title" else ()))]
            # With no bold of the user's own, their text font is made bold, so that the family stays the same.
            text = fonts["text"][0] if role == "bold" and not fonts[role][0].place else None
            lead = [sound[text]] if text and isinstance(sound[text], Path) else []
            members = (
                _user_font(cache, each, role, each not in own) if isinstance(each, Path) else each
                for each in (*lead, *own, *spares)
                if each
            )
            kind = BoldFamily if "bold" in role else Family
            return kind(dict.fromkeys(members) or ["SourceSerif4_400Regular"])

        return {role: family(role) for role in fonts}

    def _paint(self, typed: str) -> Paint | None:
        if keyword(typed) == "none":
            return None
        paint = read_paint(typed)
        for name in paint.names():
            if name not in self._colors:
                plain_color(name, self._colors)
        return paint

    def _paints(self) -> tuple[tuple[Condition, dict[str, Paint]], ...]:
        cases: list[tuple[Condition, dict[str, Paint]]] = []
        uses: dict[str, set[str]] = {}
        places: dict[str, Place | None] = {}
        for keys in (self._draft.colors.keys, *self._draft.colors.cases):
            paints = {}
            for name, typed in keys.items():
                if name not in ("only", "unless") and (paint := self._attempt(typed, self._color)):
                    paints[name], places[name] = paint, typed.place or places.get(name)
                    if name not in self._draft.colors.keys:
                        message = f"The colour {quoted(name)} is given for some cards only."
                        hint = 'Give it under "colors" too, for all the others.'
                        self._problems.append(Problem("missing-field", message, hint, typed.place))
                    elif not cases and name in paint.names():
                        self._attempt(Typed(name, typed.place), plain_color)
                    uses.setdefault(name, set()).update(set(paint.names()) - {name})
            cases.append((self._condition(keys), paints))
        self._forbid_circles(uses, places, "colour", "is mixed from")
        return tuple(cases)

    def _color(self, typed: str) -> Paint:
        return self._paint(typed) or read_paint(plain_color(typed))

    def _forbid_circles(
        self, uses: Mapping[str, set[str]], places: Mapping[str, Place | None], noun: str, verb: str
    ) -> None:
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            circle = error.args[1][:-1]
            name = next((name for name in circle if places.get(name)), circle[0])
            others = listed(quoted(other) for other in circle if other != name)
            message = f"The {noun} {quoted(name)} {verb} itself{f', through {others}' if others else ''}."
            self._problems.append(Problem("bad-value", message, "Change one of them.", places.get(name)))

    def _condition(self, keys: Keys) -> Condition:
        only, unless = (key in keys and self._attempt(keys[key], self._facts) for key in ("only", "unless"))
        return Condition(only or (), unless or ())

    def _facts(self, tests: Mapping[str, Any]) -> tuple[Facts, ...]:
        for field in map(keyword, _as_list(tests.get("has", []))):
            if not field.startswith("fields."):
                _one_of(field, (*TRAPPINGS, "fields.NAME"), 'choice for "has"')
        own = {f"fields.{keyword(name)}": values for name, values in tests.get("fields", {}).items()}
        sets = tuple(
            frozenset(f"{key}:{keyword(str(value))}" for value in _as_list(values))
            for key, values in {**tests, **own}.items()
            if key != "fields"
        )
        self._asked.update(*sets)
        return sets

    def _template(self, text: str) -> str:
        for field in FIELD.findall(text):
            group, _, key = field.partition(".")
            if keyword(group) == "labels":
                _one_of(keyword(key), LABELS, "label")
        spans = chain.from_iterable(parse_markup(FIELD.sub("x", text)))
        for name in (span.text for span in spans if span.is_icon):
            try:
                find_icon(name, self._icons)
            except CardforgeError as error:
                advice = Message(
                    "For a card's own field, write {{fields.{name}}}. For all icons, run: cardforge icons",
                    "For a card's own field, write {{fields.{name}}}.",
                    name=name,
                )
                message = f"There is no field or icon {quoted(name)}."
                raise refusal("unknown-name", message, did_you_mean(name, FIELDS, advice)) from error
        return text

    def _icon(self, name: str) -> str:
        if (field := "".join(name.lower().split())) in ("{icon}", "{crest}"):
            return field
        find_icon(name, self._icons)
        return name

    def _elements(self, written: tuple[WrittenElement, ...]) -> tuple[Element, ...]:
        if len(written) > limits.THEME_ELEMENTS:
            typed = Typed(len(written), written[-1].place or self._draft.origin.start)
            what = "elements on one side of a theme"
            self._attempt(typed, limits.enforce, limits.THEME_ELEMENTS, what, "Join some.")
        elements = tuple(
            Element(
                each.id or f"#{index + 1}",
                tuple(self._case(keys) for keys in (each.keys, *each.cases)),
                "remove" in each.keys and _is_on(each.keys["remove"].value),
            )
            for index, each in enumerate(written)
        )
        self._check_references(written, {element.id: element for element in elements})
        return elements

    def _case(self, keys: Keys) -> Case:
        settings: dict[str, Any] = {}
        for key, typed in keys.items():
            if key in KINDS and "kind" in settings:
                message = f"An element is one thing, and this has both {settings['kind']} and {key}."
                self._problems.append(Problem("bad-value", message, "Make it two elements.", typed.place))
            elif key in KINDS:
                settings |= {"kind": key, "content": self._if_typed(typed, self._readers[key])}
            elif key in self._readers:
                settings["within" if key == "in" else key] = self._attempt(typed, self._readers[key])
        places = {"content" if k in KINDS else k: typed.place for k, typed in keys.items() if typed.place}
        return Case(self._condition(keys), settings, places)

    def _check_references(self, written: tuple[WrittenElement, ...], elements: Mapping[str, Element]) -> None:
        uses: dict[str, set[str]] = {}
        places: dict[str, Place | None] = {}
        for each in written:
            for keys, key in product((each.keys, *each.cases), ("in", "clip")):
                if key not in keys:
                    continue
                if (name := keyword(keys[key].value)) in elements and key == "in":
                    uses.setdefault(each.id, set()).add(name)
                    places[each.id] = keys[key].place or places.get(each.id)
                elif name not in elements and name not in ("safe", "card", "none"):
                    self._problems.append(no_such_element(keys[key], [other.id for other in written]))
        self._forbid_circles(uses, places, "element", "lies in")


def _as_list(value: Any) -> list[Any]:
    return [each for each in value if each is not None] if isinstance(value, list) else [value]


def _is_on(value: Any) -> bool:
    return value in (True, "true")


def _dashed(name: str) -> str:
    return keyword(name).replace("_", "-")


def _one_of(name: str, known: Iterable[str], what: str) -> str:
    if name not in known:
        hint = did_you_mean(name, known, f"Choose from {listed(known, 'or')}.")
        raise refusal("unknown-name", f"{quoted(name)} is not a {what}.", hint)
    return name


def _path(data: str) -> str:
    stretched(data, Box(0, 0, 1, 1))
    return data


def _user_font(cache: FileCache, path: Path, role: str = "text", stands_in: bool = False) -> Font:
    from cardforge.assets.user_fonts import read_font

    return read_font(cache, path, role, stands_in=stands_in)


def _font(given: Path | str, cache: FileCache) -> Path | str:
    if isinstance(given, Path):
        _user_font(cache, given)
        return given
    known = {keyword(name).replace("_", ""): name for name in built_in_fonts()}
    if name := known.get(keyword(given).replace("_", "")):
        return name
    advice = Message(
        "Give a font file, such as fonts/mine.ttf. To list the built-in ones, run: cardforge themes --fonts",
        "Give a font file, such as fonts/mine.ttf.",
    )
    hint = did_you_mean(given, known.values(), advice)
    raise refusal("unknown-name", f"There is no font {quoted(given)}.", hint)


def _label(typed: Any, key: str, family: Family) -> Any:
    for text in typed.values() if isinstance(typed, dict) else _as_list(typed):
        words(" ".join(text.split()), family)
    if missing := [blank for blank in re.findall("%[swt]", LABELS.get(key, "")) if blank not in typed]:
        hint = f"Put {missing[0]} where the value goes, as in {quoted(LABELS[key])}"
        raise refusal("bad-value", "This label has no place for its value.", hint)
    return " ".join(typed.split()) if isinstance(typed, str) else typed


def _picture(path: Path, cache: FileCache) -> Path:
    from cardforge.layout.pictures import art_size

    art_size(cache, path)
    return path
