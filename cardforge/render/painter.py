"""Shapes to a PDF's drawing operators. reportlab's own calls for them would take most of a job's time."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cardforge.assets.fonts import Font
from cardforge.layout.colors import channels
from cardforge.layout.paths import number
from cardforge.layout.shapes import Group, Outline, Picture, Shape, Stamp, Text
from cardforge.render.fonts import Embedded

if TYPE_CHECKING:
    from cardforge.render.pdf import PdfFile

_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


@lru_cache(maxsize=1024)
def _rgb(color: str) -> str:
    return " ".join(number(channel).removeprefix("0") or "0" for channel in channels(color))


@lru_cache(maxsize=8192)
def _short(value: float) -> str:
    return f"{round(value, 2):g}"


class Painter:
    """Stores each stamp, picture and font in the file once."""

    def __init__(self, file: "PdfFile", dpi: int) -> None:
        self._file, self._dpi = file, dpi
        self._fonts: dict[Font, Embedded] = {}
        self._names: dict[object, str] = {}
        self._used: set[str] = set()

    def paint(self, shapes: Iterable[Shape], opening: str = "") -> bytes:
        operators = [opening]
        self._shapes(shapes, operators)
        return "\n".join(operators).encode("latin-1")

    def finish(self) -> dict[str, Any]:
        """Writes the fonts, and returns the resources of all that was painted outside a stamp."""
        fonts = [embedded.write(self._file) for embedded in self._fonts.values()]
        self._file.add({name: font for each in fonts for name, font in each.items()}, "fonts")
        return self._resources()

    def _resources(self) -> dict[str, Any]:
        return {
            "Font": self._file.named("fonts"),
            "XObject": {name: self._file.named(name) for name in self._used},
        }

    def _shapes(self, shapes: Iterable[Shape], operators: list[str]) -> None:
        write = operators.append
        texts: list[Text] = []
        for shape in shapes:
            if isinstance(shape, Text):
                texts.append(shape)
                continue
            if texts:
                write(self._text(texts))
                texts = []
            if isinstance(shape, Stamp):
                write(self._use(shape, shape))
            elif isinstance(shape, Group):
                write(_opening(*shape[1:]))
                self._shapes(shape.shapes, operators)
                write("Q")
            elif isinstance(shape, Outline):
                write(_outline(shape))
            else:
                x, y, width, height = shape.box
                place = " ".join(map(number, (width, 0, 0, -height, x, y + height)))
                write(f"q {place} cm {self._use((shape.art, width, height), shape)} Q")
        if texts:
            write(self._text(texts))

    def _use(self, key: object, shape: Stamp | Picture) -> str:
        if not (name := self._names.get(key)):
            name = self._names[key] = f"X{len(self._names)}"
            self._stamp(name, shape) if isinstance(shape, Stamp) else self._picture(name, shape)
        self._used.add(name)
        return f"/{name} Do"

    def _stamp(self, name: str, stamp: Stamp) -> None:
        outer, self._used = self._used, set()
        drawing, box = self.paint(stamp.shapes), [*stamp.box[:2], stamp.box.right, stamp.box.bottom]
        self._file.stream(drawing, name, Subtype="/Form", BBox=box, Resources=self._resources())
        self._used = outer

    def _picture(self, name: str, picture: Picture) -> None:
        from cardforge.assets.art import cropped

        (width, height), colors, alpha = cropped(picture.art, *picture.box[2:], self._dpi)
        fields: dict[str, Any] = {
            "Subtype": "/Image",
            "Width": width,
            "Height": height,
            "BitsPerComponent": 8,
        }
        if alpha:
            fields["SMask"] = self._file.stream(
                alpha, ColorSpace="/DeviceGray", Filter="/FlateDecode", **fields
            )
        packing = "/FlateDecode" if alpha else "/DCTDecode"
        self._file.stream(colors, name, ColorSpace="/DeviceRGB", Filter=packing, **fields)

    def _text(self, texts: list[Text]) -> str:
        parts = ["BT"]
        last_color, last_font = "", ("", 0.0)
        for x, y, text, font, size, color, kerns in texts:
            if color != last_color:
                parts.append(f"{_rgb(color)} rg")
                last_color = color
            embedded = self._fonts.get(font) or self._fonts.setdefault(font, Embedded(font, len(self._fonts)))
            name, shown = embedded.show(text, kerns)
            if (name, size) != last_font:
                parts.append(f"/{name} {_short(size)} Tf")
                last_font = name, size
            parts.append(f"1 0 0 -1 {_short(x)} {_short(y)} Tm {shown}")
        return " ".join(parts) + " ET"


@lru_cache(maxsize=2048)
def _opening(x: float, y: float, scale: float, turn: int, clip: str, color: str) -> str:
    cos, sin = _TURNS[turn]
    along, across = f"{cos * scale:.5g}", sin * scale
    opening = f"q {along} {across:.5g} {-across + 0:.5g} {along} {number(x)} {number(y)} cm"
    if clip:
        opening += f" {clip} W n"
    return f"{opening} {_rgb(color)} rg" if color else opening


def _outline(shape: Outline) -> str:
    fill = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    if shape.stroke is None:
        return f"{fill}{shape.path} f"
    pen = f"{_rgb(shape.stroke)} RG {_short(shape.weight)} w [{_short(shape.dash) if shape.dash else ''}] 0 d"
    return f"{fill}{pen} {shape.path} {'S' if shape.fill is None else 'B'}"
