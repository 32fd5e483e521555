"""An SVG file as a tree that is within the limits, and has nothing in it that would be drawn wrongly."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardforge import limits
from cardforge.assets.svg.styles import Styles, Undrawable
from cardforge.problems import CardforgeError, refusal

SVG = "http://www.w3.org/2000/svg"
_LINK = "{http://www.w3.org/1999/xlink}href"
_OUTLINE_IT = "Turn it into paths first: in Inkscape, Path > Object to Path."
_UNDRAWN = {
    "text": ("text", _OUTLINE_IT),
    "flowRoot": ("text", _OUTLINE_IT),
    "foreignObject": ("HTML (<foreignObject>)",),
    "script": ("a script",),
    "meshgradient": ("a mesh gradient",),
    "hatch": ("a hatch",),
}
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,", re.IGNORECASE)
_LENGTH = re.compile(r"\s*([0-9.]+(?:e[-+]?[0-9]+)?)\s*(px|pt|pc|mm|cm|in|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def tag_of(element: Element) -> str:
    """A drawing program's own notes keep their namespace, and so match nothing."""
    return element.tag.removeprefix(f"{{{SVG}}}")


def damaged(name: str, reason: str) -> CardforgeError:
    message = f"{name} is damaged, or is not an SVG picture: {reason}."
    return refusal("bad-image", message, "Open it and save it again as plain SVG.")


class SvgSource:
    """`view` is its viewBox. Variables and modern colours in `root` have been worked out."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        limits.enforce(len(data), limits.SVG_BYTES, f"bytes in {name}", "Simplify it, or export it as a PNG.")
        try:
            # The parser loads no outside entity, and stops one that swells.
            self.root = ElementTree.fromstring(data.lstrip())
            if tag_of(self.root) != "svg":
                raise ValueError("it does not begin with <svg>")
            self.view = self._view()
            self._limit(sum(1 for _ in self.root.iter()))
            sheets = [element for element in self.root.iter() if tag_of(element) == "style"]
            styles = Styles(sheets, self.root, name)
            self._clean(self.root, styles, styles.of_root, 0)
            self.background = styles.background
            self._by_id = {element.get("id"): element for element in self.root.iter()}
            self._sizes: dict[Element, int] = {}
            self._size(self.root, 0)
        except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
            raise damaged(name, str(error)) from error
        except Undrawable as error:
            message = f"{name} uses {error.feature}, which cardforge cannot draw."
            raise refusal("bad-image", message, error.hint) from error

    def _view(self) -> tuple[float, ...]:
        sides = (_LENGTH.fullmatch(self.root.get(side, "")) for side in ("width", "height"))
        size = [float(side[1]) * _PIXELS[side[2]] if side else 0 for side in sides]
        view = tuple(map(float, self.root.get("viewBox", "").replace(",", " ").split())) or (0, 0, *size)
        if len(view) != 4 or not (min(view[2:]) > 0.001 and max(map(abs, view)) < 1e9):
            raise ValueError("it has no viewBox, and no width and height")
        return view

    def _limit(self, shapes: int, depth: int = 0) -> None:
        hint = "Simplify it, or export it as a PNG."
        limits.enforce(shapes, limits.SVG_SHAPES, f"shapes in {self.name}", hint)
        limits.enforce(depth, 2 * limits.NESTING, f"groups and copies inside each other in {self.name}", hint)

    def _clean(self, element: Element, styles: Styles, variables: dict[str, str], depth: int) -> None:
        self._limit(0, depth)
        variables = styles.rewrite(element, variables)
        for key in ("href", _LINK) if tag_of(element) != "a" else ():
            if not ((link := element.get(key, "#").strip()).startswith("#") or _EMBEDDED.match(link)):
                what = "a linked picture (<image>)" if tag_of(element) == "image" else "a link"
                raise Undrawable(f"{what} to something outside itself", "Embed that part in the picture.")
        if element.get("pathLength") and styles.has_dashes:
            raise Undrawable("dashes that are measured by pathLength")
        for child in list(element):
            tag = tag_of(child)
            # Drawing programs leave empty text boxes behind, and Illustrator a part that only it reads.
            is_empty = tag in ("text", "flowRoot") and not "".join(child.itertext()).strip()
            if is_empty or child.get("requiredExtensions") or tag.startswith("{") or tag == "metadata":
                element.remove(child)
            elif tag in _UNDRAWN and not _is_hidden(child):
                raise Undrawable(*_UNDRAWN[tag])
            elif _is_hidden(child) and any(tag_of(inner) in _UNDRAWN for inner in child.iter()):
                element.remove(child)
            else:
                self._clean(child, styles, variables, depth + 1)

    def _size(self, element: Element, depth: int) -> int:
        """How many elements drawing this one takes, with all that it copies or refers to."""
        if element not in self._sizes:
            self._limit(0, depth)
            parts = (*element, *self._referred_to(element))
            self._sizes[element] = size = 1 + sum(self._size(part, depth + 1) for part in parts)
            self._limit(size)
        return self._sizes[element]

    def _referred_to(self, element: Element) -> Iterator[Element]:
        for key, value in element.items():
            is_link = key in ("href", _LINK)
            names = [value.strip()[1:]] if is_link else re.findall(r"url\(\W*#([^)\"']*)", value)
            yield from (self._by_id[name] for name in names if name in self._by_id and tag_of(element) != "a")


def _is_hidden(element: Element) -> bool:
    style = element.get("style", "")
    return element.get("display") == "none" or bool(re.search(r"display\s*:\s*none", style))
