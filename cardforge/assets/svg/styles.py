"""The CSS that resvg would get wrong without a word: worked out here where that can be done, else refused."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2
from tinycss2.color4 import parse_color

from cardforge import limits

_BACKGROUNDS = ("background", "background-color")
_COLORED = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", *_BACKGROUNDS)
_NOT_A_COLOR = ("none", "inherit", "currentcolor", "context-fill", "context-stroke")
_SELECTOR = re.compile(r"""(?:[\w\s*.#>+-]|\[[\w-]+(?:[~|]?=["']?[^]]*)?\]|:first-child)++""")
_HARMLESS_RULES = r"@(font-face|(-\w+-)?keyframes|charset|namespace)|@media.*scheme\s*:\s*dark"
_CSS_UNITS = re.compile(r"[0-9](deg|turn|rad|px|em|%)|3d|(translate|scale|rotate)[XYZ]")
# By property, what it is called and the values that cannot be drawn.
_UNDRAWN = {
    "vector-effect": ("lines that keep their width (non-scaling-stroke)", "non-"),
    "clip-path": ("a clip given as a CSS shape", r"^(?!url|none|inherit)"),
    "mask": ("a mask given in CSS", r"^(?!url|none|inherit)"),
    "transform-box": ("transform-box", r"^(?!view-box)"),
    "transform": ("a transform with CSS units", _CSS_UNITS.pattern),
}
_GEOMETRY = {"d", "r", "rx", "ry", "cx", "cy", "x", "y"}
_ONLY_AS_ATTRIBUTES = _GEOMETRY | {"rotate", "scale", "translate", "mask-image"}
# From linear Display P3 to linear sRGB.
_FROM_P3 = ((1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09827))
_DEEPEST_VARIABLE, _LONGEST_VALUE = 8, 10_000


class Undrawable(Exception):
    def __init__(self, feature: str, hint: str = "") -> None:
        self.feature = feature
        self.hint = hint or "Take it out in your drawing program, or export the picture as a PNG."


class Styles:
    """Rewrites the style sheets at once. `of_root` are the variables that they set for the whole picture."""

    def __init__(self, sheets: Sequence[Element], root: Element, name: str) -> None:
        text, self._root, self.background = "".join(sheet.text or "" for sheet in sheets), root, ""
        what, hint = f"style rules in {name}", "Simplify it."
        # Counted roughly first, as parsing a runaway sheet is itself slow.
        limits.enforce(text.count("{") + text.count(",") // 10, 2 * limits.SVG_STYLE_RULES, what, hint)
        rules = list(_rules(text))
        limits.enforce(sum(len(selectors) for selectors, _ in rules), limits.SVG_STYLE_RULES, what, hint)
        texts = (text, *(str(element.attrib) for element in root.iter()))
        self.has_dashes = any("stroke-dasharray" in each for each in texts)
        of_root = [body for selectors, body in rules if {"svg", "*"} & set(selectors)]
        self.of_root = _variables([*chain(*of_root), *_declarations(root.get("style"))])
        # Which elements a variable reaches from any other rule is not worked out.
        self._unsure = {key for _, body in rules if body not in of_root for key in _variables(body)}
        inline = (_declarations(element.get("style")) for element in root.iter() if element is not root)
        self._unsure |= {key for body in inline for key in _variables(body) if key in text}
        written = (
            f"{','.join(names)}{{{self._body(body, self.of_root, body in of_root)}}}" for names, body in rules
        )
        for sheet in sheets:
            sheet.text = "".join(written)

    def rewrite(self, element: Element, variables: dict[str, str]) -> dict[str, str]:
        """Rewrite an element's own style. Returns the variables that its children see."""
        declared = _declarations(element.get("style", ""))
        variables = variables | _variables(declared)
        for key, value in list(element.items()):
            if key != "style" and (key in _COLORED or key in _UNDRAWN or "(" in value) and "href" not in key:
                element.attrib.pop(key)
                element.attrib |= {key: now} if (now := self._value(key, value, variables)) else {}
        if "style" in element.attrib:
            element.set("style", self._body(declared, variables, element is self._root))
        return variables

    def _body(self, declared: Sequence[Any], variables: dict[str, str], is_of_root: bool) -> str:
        found = []
        for each in (each for each in declared if not each.name.startswith("--")):
            key = each.lower_name
            if key in _ONLY_AS_ATTRIBUTES or (key in ("width", "height") and not is_of_root):
                raise Undrawable(f'the CSS property "{key}"')
            value = self._value(key, tinycss2.serialize(each.value), variables)
            if is_of_root and key in _BACKGROUNDS:
                self.background = value if value.startswith("rgb") else ""
            elif value:
                found.append(f"{key}:{value}{' !important' * each.important}")
        return ";".join(found)

    def _value(self, key: str, typed: str, variables: dict[str, str]) -> str:
        """Empty for a variable that nothing sets, which leaves the property as it was inherited."""
        value = (self._without_variables(typed, variables) if "var(" in typed.lower() else typed).strip()
        for address in re.findall(r"(?i)url\(\s*[\"']?\s*(.)", value):
            if address != "#":
                raise Undrawable("a link to something outside itself", "Copy that part into the picture.")
        if key in _UNDRAWN and value and re.search(_UNDRAWN[key][1], value):
            raise Undrawable(_UNDRAWN[key][0])
        if "calc(" in value:
            raise Undrawable("calc()")
        is_color = key in _COLORED and value and not value.lower().startswith((*_NOT_A_COLOR, "url("))
        return _plain_color(value) if is_color else value

    def _without_variables(self, text: str, variables: dict[str, str], depth: int = 0) -> str:
        def resolved(token: Any) -> str:
            if token.type != "function":
                return str(token.serialize())
            inner = tinycss2.serialize(token.arguments)
            if token.lower_name != "var":
                return f"{token.name}({self._without_variables(inner, variables, depth + 1)})"
            name, _, fallback = (part.strip() for part in inner.partition(","))
            if name in self._unsure:
                raise Undrawable(f"the CSS variable {name[:40]} in only a part of itself")
            return self._without_variables(variables.get(name, fallback), variables, depth + 1)

        if depth > _DEEPEST_VARIABLE or len(text) > _LONGEST_VALUE or text.count("var(") > 3:
            raise Undrawable("CSS variables that are made of too many others")
        return "".join(map(resolved, tinycss2.parse_component_value_list(text)))


def _rules(sheet: str) -> Iterator[tuple[list[str], list[Any]]]:
    """Each rule's selectors and declarations. Fonts, animations and dark modes do not touch a print."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule":
            about = f"@{rule.lower_at_keyword}{tinycss2.serialize(rule.prelude)}".strip()
            if rule.lower_at_keyword == "import":
                raise Undrawable("a style sheet outside itself (@import)")
            if not re.match(_HARMLESS_RULES, about):
                raise Undrawable(f'the style rule "{about[:40]}"', "Save it again as plain SVG.")
        elif rule.type == "qualified-rule":
            typed = tinycss2.serialize(rule.prelude).replace(":root", "svg").split(",")
            selectors = [each.strip() for each in typed if not re.search(":(hover|focus|active)", each)]
            if odd := next((each for each in selectors if not _SELECTOR.fullmatch(each)), None):
                raise Undrawable(f'the style selector "{odd[:40]}"', "Save it again as plain SVG.")
            yield from [(selectors, _declarations(rule.content))] * bool(selectors)


def _declarations(text: Any) -> list[Any]:
    parsed = tinycss2.parse_blocks_contents(text, skip_comments=True, skip_whitespace=True) if text else []
    return [each for each in parsed if each.type == "declaration"]


def _variables(declared: Sequence[Any]) -> dict[str, str]:
    return {each.name: tinycss2.serialize(each.value) for each in declared if each.name.startswith("--")}


def _plain_color(typed: str) -> str:
    color = parse_color(re.sub(r"\s*icc-color\(.*", "", typed))
    if not color or isinstance(color, str) or color.space not in ("srgb", "hsl", "hwb", "display-p3"):
        raise Undrawable(f'the colour "{typed[:40]}"', "Give it as #rrggbb.")
    is_p3 = color.space == "display-p3"
    levels = [level or 0 for level in (color if is_p3 else color.to("srgb")).coordinates]
    if is_p3:
        light = [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels]
        light = [sum(share * each for share, each in zip(row, light, strict=True)) for row in _FROM_P3]
        levels = [12.92 * each if each <= 0.0031308 else 1.055 * each ** (1 / 2.4) - 0.055 for each in light]
    red, green, blue = (round(255 * min(1, max(0, level))) for level in levels)
    return f"rgba({red},{green},{blue},{color.alpha:.3g})"
