"""An SVG file's elements, each with the style that it ends up with."""

import re
from typing import NoReturn
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardforge import limits
from cardforge.problems import refusal

Style = dict[str, str]
_SVG, _LINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"
_SELECTOR = re.compile(r"(\*|[\w-]*)((?:[.#][\w-]+)*)")
_HINT = "Take it out in your drawing program, or export the picture as a PNG."


class SvgSource:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        limits.enforce(len(data), limits.SVG_BYTES, f"bytes in {name}", "Simplify it, or export it as a PNG.")
        try:
            # The parser loads no outside entity, and stops one that swells.
            self.root = ElementTree.fromstring(data.lstrip())
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            self.damaged(str(error))
        if tag_of(self.root) != "svg":
            self.damaged("it does not begin with <svg>")
        self._by_id = {element.get("id"): element for element in self.root.iter()}
        self._rules: dict[str, list[tuple[tuple[int, ...], set[str], Style]]] = {}
        self._styles: dict[Element, Style] = {}
        sheets = (element.text or "" for element in self.root.iter() if tag_of(element) == "style")
        self._read_rules(re.sub(r"(?s)/\*.*?(\*/|$)", "", "".join(sheets)))

    def damaged(self, reason: str) -> NoReturn:
        message = f"{self.name} is damaged, or is not an SVG picture: {reason}."
        raise refusal("bad-image", message, "Open it and save it again as plain SVG.")

    def cannot_draw(self, feature: str, hint: str = _HINT) -> NoReturn:
        raise refusal("bad-image", f"{self.name} uses {feature}, which cardforge cannot draw.", hint)

    def _read_rules(self, sheet: str) -> None:
        if "@import" in sheet:
            self.cannot_draw("a style sheet outside itself (@import)")
        blocks = sheet.split("}")
        limits.enforce(len(blocks), limits.SVG_STYLE_RULES, f"style rules in {self.name}", "Simplify it.")
        for order, block in enumerate(blocks):
            selectors, _, body = block.partition("{")
            for selector in map(str.strip, selectors.split(",")) if body.strip() else ():
                if selector == "@font-face":
                    continue
                if not (match := _SELECTOR.fullmatch(selector)):
                    self.cannot_draw(f'the style selector "{selector[:40]}"', "Save it again as plain SVG.")
                marks = [match[1] or "*", *re.findall(r"[.#][\w-]+", match[2])]
                weight = selector.count("#"), selector.count("."), marks[0] != "*", order
                self._rules.setdefault(marks[-1], []).append((weight, set(marks), _declared(body)))

    def style(self, element: Element) -> Style:
        """Its own attributes, overruled by the style sheets and then by its `style`."""
        if element not in self._styles:
            classes = (f".{name}" for name in element.get("class", "").split())
            marks = {"*", tag_of(element), f"#{element.get('id')}", *classes}
            rules = [rule for mark in marks for rule in self._rules.get(mark, ()) if rule[1] <= marks]
            style = {key: value.strip() for key, value in element.items()}
            for _, _, declared in sorted(rules, key=lambda rule: rule[0]):
                style |= declared
            style |= _declared(element.get("style", ""))
            self._styles[element] = {
                key: value for key, value in style.items() if value not in ("inherit", "")
            }
        return self._styles[element]

    def target(self, reference: str) -> Element | None:
        """What `#id` or `url(#id)` points at."""
        address = reference.removeprefix("url(").partition(")")[0].strip("'\" ")
        if not address.startswith("#"):
            self.cannot_draw("a link to something outside itself", "Copy that part into the picture.")
        return self._by_id.get(address[1:])

    def linked(self, element: Element) -> Element | None:
        reference = element.get("href") or element.get(_LINK)
        return self.target(reference) if reference else None


def tag_of(element: Element) -> str:
    """A drawing program's own notes keep their namespace, and so match nothing."""
    return element.tag.removeprefix(_SVG)


def _declared(text: str) -> Style:
    pairs = (part.partition(":") for part in text.replace("!important", "").split(";"))
    return {key.strip(): value.strip() for key, _, value in pairs}
