"""A theme as it was written, with all that it inherits laid under it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from cardforge.campaign.references import SIDES
from cardforge.layout.themes.elements import KINDS
from cardforge.layout.themes.paints import color_name
from cardforge.model.cards import CARD_TYPES
from cardforge.model.names import keyword
from cardforge.problems import NOWHERE, Message, Origin, Place, Problem, did_you_mean, quoted

_SETTINGS = ("for_printer", "documents", "hidden_fields")
_HOW_TO_SEE_IDS = Message("To see a theme's ids, write it out: cardforge themes --copy NAME", "")
_COLORS = ("edge", "paper", "text", "trim", *CARD_TYPES, "back_edge", "player_back", "villain_back")


class Typed(NamedTuple):
    """A value and where a user typed it. What is built in has no place."""

    value: Any
    place: Place | None = None


Keys = dict[str, Typed]


class WrittenElement(NamedTuple):
    """An element, or the theme's colours: its own keys, then those of each case under `when`."""

    keys: Keys
    cases: tuple[Keys, ...] = ()
    place: Place | None = None

    @property
    def id(self) -> str:
        return keyword(self.keys["id"].value) if "id" in self.keys else ""


@dataclass(frozen=True)
class ThemeDraft:
    """`fonts` has each font's choices, the latest first. `problems` are those found in inheriting."""

    settings: Keys = field(default_factory=dict)
    colors: WrittenElement = field(default_factory=lambda: WrittenElement({}))
    fonts: Mapping[str, tuple[Typed, ...]] = field(default_factory=dict)
    backs: Keys = field(default_factory=dict)
    labels: Keys = field(default_factory=dict)
    emblems: Keys = field(default_factory=dict)
    sides: Mapping[str, tuple[WrittenElement, ...]] = field(default_factory=dict)
    origin: Origin = NOWHERE
    problems: tuple[Problem, ...] = ()


def _ground(color: str) -> tuple[WrittenElement, ...]:
    return (WrittenElement({"id": Typed("card"), "shape": Typed("rectangle"), "color": Typed(color)}),)


# What even `classic` starts from: a plain card, the colour of its type, and that of its deck.
BARE = ThemeDraft(
    colors=WrittenElement(
        {"main": Typed("starter"), "owner": Typed("player_back")},
        (
            *({"only": Typed({"type": [kind]}), "main": Typed(kind)} for kind in CARD_TYPES[1:]),
            {"only": Typed({"role": ["villain"]}), "owner": Typed("villain_back")},
        ),
    ),
    sides={"front": _ground("paper"), "back": _ground("back_edge"), "tuck_box": _ground("back_edge")},
)


def blank_draft(classic: ThemeDraft, data: Mapping[str, Any]) -> ThemeDraft:
    """What a theme without `extends` starts from. It keeps the backs and the box unless it has its own."""
    sides = {side: (BARE if side in (*data, "front") else classic).sides[side] for side in SIDES}
    colors = {name: classic.colors.keys[name] for name in _COLORS} | BARE.colors.keys
    return replace(classic, settings={}, colors=BARE.colors._replace(keys=colors), sides=sides)


def laid_over(base: ThemeDraft, data: Mapping[str, Any], origin: Origin) -> ThemeDraft:
    def keys(group: str) -> Keys:
        return _keys(data.get(group, {}), origin, f"{group}.")

    settings = {key: typed for key, typed in _keys(data, origin, "").items() if key in _SETTINGS}
    own = keys("labels")
    labels, emblems = base.labels | own, base.emblems | keys("emblems")
    if "phrases" in base.labels and "phrases" in own:
        labels["phrases"] = Typed(base.labels["phrases"].value | own["phrases"].value, own["phrases"].place)
    if "starter_titles" in own and "villain_titles" not in own:
        # Whoever renames the starters means those of every deck.
        labels["villain_titles"] = labels["starter_titles"]
        emblems["villain_starters"] = keys("emblems").get("villain_starters", emblems["starters"])
    problems = list(base.problems)
    sides = {side: _elements(base.sides.get(side, ()), data, side, origin, problems) for side in SIDES}
    return ThemeDraft(
        base.settings | settings,
        _colors(base.colors, data, origin),
        _fonts(base.fonts, keys("fonts")),
        base.backs | keys("backs") if "back" not in data else keys("backs"),
        labels,
        emblems,
        sides,
        Origin(origin.start or base.origin.start, {**base.origin.fields, **origin.fields}),
        tuple(problems),
    )


def in_language(draft: ThemeDraft, section: Mapping[str, Any], origin: Origin) -> ThemeDraft:
    """One deck may mix themes, but not languages, so the `theme` section's labels serve them all.

    A theme keeps its starters' titles, which go with its icons, and any label that its author gave it.
    """
    kept = {key for key, typed in draft.labels.items() if typed.place} | {"starter_titles", "villain_titles"}
    labels = {key: words for key, words in section.get("labels", {}).items() if key not in kept}
    # They may be in a script that only the section's fonts have, so those stand by under roles of their own.
    fonts = _keys(section.get("fonts", {}) if labels else {}, origin, "fonts.")
    spares = {f"#{role}": (typed,) for role, typed in fonts.items()}
    labels = draft.labels | _keys(labels, origin, "labels.")
    return replace(draft, labels=labels, fonts={**draft.fonts, **spares})


def _keys(data: Mapping[str, Any], origin: Origin, prefix: str) -> Keys:
    return {key: Typed(value, origin.at(prefix + key)) for key, value in data.items()}


def _listed(data: Mapping[str, Any], key: str, prefix: str = "") -> Iterator[tuple[Mapping[str, Any], str]]:
    return ((item, f"{prefix}{key}.{index}") for index, item in enumerate(data.get(key, ())) if item)


def _colors(base: WrittenElement, data: Mapping[str, Any], origin: Origin) -> WrittenElement:
    def colors(holder: Mapping[str, Any], prefix: str) -> Keys:
        typed = _keys(holder.get("colors", {}), origin, f"{prefix}colors.")
        return {color_name(name): value for name, value in typed.items()}

    own = colors(data, "")
    cases = [
        _keys({key: case[key] for key in ("only", "unless") if key in case}, origin, f"{path}.")
        | colors(case, f"{path}.")
        for case, path in _listed(data, "when")
    ]
    return WrittenElement(base.keys | own, (*_without(base.cases, set(own)), *cases))


def _without(cases: tuple[Keys, ...], keys: set[str]) -> tuple[Keys, ...]:
    """Inherited cases give way to what a theme sets outright."""
    left = ({key: typed for key, typed in case.items() if key not in keys} for case in cases)
    return tuple(case for case in left if set(case) - {"only", "unless"})


def _fonts(base: Mapping[str, tuple[Typed, ...]], given: Keys) -> dict[str, tuple[Typed, ...]]:
    given = {keyword(role): typed for role, typed in given.items()}
    if "bold" in given:
        given.setdefault("label", given["bold"])
    # A user's file may lack letters, so the font that it replaces stays behind it.
    own = {r: (t,) if isinstance(t.value, str) else (t, *base.get(r, ())) for r, t in given.items()}
    return {**base, **own}


def _elements(
    base: tuple[WrittenElement, ...],
    data: Mapping[str, Any],
    side: str,
    origin: Origin,
    problems: list[Problem],
) -> tuple[WrittenElement, ...]:
    elements, seen = list(base), set()
    for item, path in _listed(data, side):
        keys = _keys({key: value for key, value in item.items() if key != "when"}, origin, f"{path}.")
        cases = tuple(_keys(case, origin, f"{at}.") for case, at in _listed(item, "when", f"{path}."))
        before, new = keys.pop("before", None), WrittenElement(keys, cases, origin.at(path))
        ids = [element.id for element in elements]
        if new.id and new.id in seen:
            message = f"Two elements have the id {quoted(keys['id'].value)}."
            problems.append(Problem("duplicate-name", message, "Give one another id.", keys["id"].place))
            continue
        seen.add(new.id)
        if new.id and new.id in ids:
            index = ids.index(new.id)
            new = _changed(elements.pop(index), new)
            del ids[index]
        elif keys.keys().isdisjoint(KINDS):
            problems.append(_nothing_to_draw(new, ids))
            continue
        else:
            index = len(elements)
        if before and keyword(before.value) in ids:
            index = ids.index(keyword(before.value))
        elif before and keyword(before.value) == "none":
            index = len(elements)
        elif before:
            problems.append(no_such_element(before, ids))
        elements.insert(index, new)
    return tuple(elements)


def _changed(old: WrittenElement, new: WrittenElement) -> WrittenElement:
    dropped = set(new.keys) - {"id"}
    if "box" in dropped:
        dropped |= {"in", "tight", "nudge"}
    if not dropped.isdisjoint(KINDS):
        dropped |= set(KINDS)
    keys = {key: typed for key, typed in old.keys.items() if key not in dropped} | new.keys
    return WrittenElement(keys, (*_without(old.cases, dropped - {"only", "unless"}), *new.cases), new.place)


def no_such_element(name: Typed, ids: list[str], otherwise: str = _HOW_TO_SEE_IDS) -> Problem:
    """`otherwise` is the hint if no id is like the name."""
    hint = did_you_mean(name.value, [each.replace("_", "-") for each in ids if each], otherwise)
    return Problem("unknown-name", f"There is no element {quoted(name.value)}.", hint, name.place)


def _nothing_to_draw(element: WrittenElement, ids: list[str]) -> Problem:
    advice = "To add an element, give it one of text, icon, image, shape, path or part."
    if not element.id:
        return Problem("missing-field", "This element has nothing to draw.", advice, element.place)
    problem = no_such_element(element.keys["id"], ids, " ")
    return replace(problem, hint=f"{problem.hint} {advice}".strip())


def written_out(draft: ThemeDraft, name_of: Callable[[Path], str]) -> dict[str, Any]:
    """The whole theme as plain data that needs no `extends`. `name_of` says how each file is written."""

    def fresh(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: fresh(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(fresh, value))
        return name_of(value) if isinstance(value, Path) else value

    def plain(keys: Keys) -> dict[str, Any]:
        return {key: fresh(typed.value) for key, typed in keys.items()}

    def element(written: WrittenElement) -> dict[str, Any]:
        return plain(written.keys) | ({"when": list(map(plain, written.cases))} if written.cases else {})

    def palette(case: Keys) -> dict[str, Any]:
        colors = plain(case)
        return {**{key: colors.pop(key) for key in ("only", "unless") if key in colors}, "colors": colors}

    groups = {
        "colors": plain(draft.colors.keys),
        "when": list(map(palette, draft.colors.cases)),
        "fonts": {role: fresh(choices[0].value) for role, choices in draft.fonts.items()},
        "backs": plain(draft.backs),
        "labels": plain(draft.labels),
        "emblems": plain(draft.emblems),
        **{side: list(map(element, elements)) for side, elements in draft.sides.items()},
    }
    return plain(draft.settings) | {name: group for name, group in groups.items() if group}
