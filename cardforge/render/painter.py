"""Shapes to a PDF's drawing operators. reportlab's own calls for them would take most of a job's time."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cardforge.assets.fonts import Font
from cardforge.assets.icons import GRID
from cardforge.layout.colors import channels
from cardforge.layout.paths import number
from cardforge.layout.shapes import Group, Outline, Page, Picture, Shape, Stamp, Text
from cardforge.render.fonts import Embedded
from cardforge.render.pdf_file import PdfFile

if TYPE_CHECKING:
    from cardforge.assets.art import Pixels

SMALL = 14  # points, for text and icons
_WORTH_KEEPING = 500  # characters: a longer group is a whole card, which is seldom placed twice
# A font, the operators that choose each of its names at one size, and that which sets a colour.
_Pen = tuple[Embedded, list[str], str]


@lru_cache(maxsize=8192)
def _short(value: float) -> str:
    return f"{round(value, 2):g}"


@lru_cache(maxsize=8192)
def _hundredths(count: int) -> str:
    return f"{count / 100:g}"


class ColorSpace:
    """How colours are written: here as red, green and blue, just as they were given."""

    def __init__(self) -> None:
        self.fill = lru_cache(maxsize=2048)(self._fill)

    def _fill(self, color: str, is_small: bool) -> str:
        """The operator that sets it. In capitals, it sets the colour of lines."""
        return " ".join(number(channel).removeprefix("0") or "0" for channel in channels(color)) + " rg"

    def write_image(self, file: PdfFile, name: str, pixels: "Pixels") -> None:
        (width, height), colors, alpha = pixels
        fields: dict[str, Any] = {"Subtype": "/Image", "Width": width, "Height": height}
        fields |= {"BitsPerComponent": 8, "Filter": "/FlateDecode" if alpha else "/DCTDecode"}
        mask = file.stream(alpha, ColorSpace="/DeviceGray", **fields) if alpha else None
        file.stream(colors, name, ColorSpace="/DeviceRGB", SMask=mask, **fields)


_SCREEN = ColorSpace()


class Painter:
    """Stores each stamp, picture and font in the file once."""

    def __init__(self, file: PdfFile, dpi: int, inks: ColorSpace = _SCREEN) -> None:
        self._file, self._dpi, self._inks = file, dpi, inks
        self._fonts: dict[Font, Embedded] = {}
        self._pens: dict[tuple[Font, float, str], _Pen] = {}
        self._names: dict[object, str] = {}
        self._forms: dict[Stamp, str] = {}
        self._used: set[str] = set()
        self._pictures: dict[str, Picture] = {}
        # A cache of the operators for shapes that many cards share, by id. Each shape is held, so that its
        # id is not reused. Each PDF form starts it afresh, as a hit does not add its stamps to `_used`.
        self._painted: dict[int, tuple[Shape, str]] = {}

    def page(self, page: Page, ground: str = "") -> None:
        """Adds a page. `ground` is operators to draw first, with y running up as a PDF has it."""
        self._file.page(page, self._paint(page.shapes, f"{ground}1 0 0 -1 0 {number(page.height)} cm"))

    def _paint(self, shapes: Iterable[Shape], opening: str = "") -> bytes:
        operators = [opening]
        self._shapes(shapes, operators)
        return "\n".join(operators).encode("latin-1")

    def finish(self) -> None:
        """Writes the pictures and fonts."""
        if self._pictures:
            self._write_pictures()
        fonts = [embedded.write(self._file) for embedded in self._fonts.values()]
        self._file.add({name: font for each in fonts for name, font in each.items()}, "fonts")
        # One list of resources for all the pages: a list on each would be a fifth of a long job's file.
        self._file.add(self._resources(), "resources")

    def _resources(self, has_text: bool = True) -> dict[str, Any]:
        named = self._file.named
        return {
            "Font": named("fonts") if has_text else None,
            "XObject": {name: named(name) for name in sorted(self._used)} or None,
        }

    def _shapes(self, shapes: Iterable[Shape], operators: list[str]) -> None:
        texts: list[Text] = []
        painted = self._painted
        for shape in shapes:
            if type(shape) is Text:
                texts.append(shape)
                continue
            if texts:
                operators.append(self._text(texts))
                texts = []
            known = painted.get(id(shape))
            operators.append(known[1] if known else self._shape(shape))
        if texts:
            operators.append(self._text(texts))

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape, Group):
            operators = [_opening(shape[1:], self._inks)]
            self._shapes(shape.shapes, operators)
            painted = "\n".join(operators) + "\nQ"
        elif isinstance(shape, Outline):
            return _outline(shape, self._inks)
        elif isinstance(shape, Stamp):
            painted = self.use(self._form(shape))
        else:
            assert isinstance(shape, Picture)
            x, y, width, height = shape.box
            place = " ".join(map(number, (width, 0, 0, -height, x, y + height)))
            name = self._names.setdefault((shape.art, width, height, shape.tint), f"X{len(self._names)}")
            self._pictures[name] = shape
            return f"q {place} cm {self.use(name)} Q"
        if len(painted) < _WORTH_KEEPING:
            self._painted[id(shape)] = shape, painted
        return painted

    def use(self, name: str) -> str:
        """The operator that draws what the file holds under that name."""
        self._used.add(name)
        return f"/{name} Do"

    def _form(self, stamp: Stamp) -> str:
        """The name of the PDF form that holds a stamp. Stamps with the same operators share one form."""
        if name := self._forms.get(stamp):
            return name
        outer, self._used, self._painted = (self._used, self._painted), set(), {}
        drawing, box = self._paint(stamp.shapes), [*stamp.box[:2], stamp.box.right, stamp.box.bottom]
        if not (name := self._names.get(key := (drawing, stamp.box))):
            name = self._names[key] = f"X{len(self._names)}"
            resources = self._resources(b"BT " in drawing)
            self._file.stream(drawing, name, Subtype="/Form", BBox=box, Resources=resources)
        self._used, self._painted = outer
        self._forms[stamp] = name
        return name

    def _write_pictures(self) -> None:
        from cardforge.assets.art import Cut, cut_out

        cuts = {
            name: Cut(cache, art, *box[2:], self._dpi, tint)
            for name, (art, box, cache, tint) in self._pictures.items()
        }
        made = cut_out(cuts.values())
        for name, cut in cuts.items():
            self._inks.write_image(self._file, name, made[cut])

    def _text(self, texts: list[Text]) -> str:
        if len(texts) == 1 and (known := self._painted.get(id(texts[0]))):
            return known[1]
        parts = ["BT 1 0 0 -1 0 0 Tm"]
        last_ink = last_choice = ""
        left = top = 0
        is_stroked = False
        pens = self._pens
        for x, y, text, font, size, color, kerns, glyphs in texts:
            embedded, choices, ink = pens.get((font, size, color)) or self._pen(font, size, color)
            is_wide, shown = embedded.show(text, kerns, glyphs, size)
            if ink != last_ink:
                parts.append(last_ink := ink)
            if choices[is_wide] != last_choice:
                parts.append(last_choice := choices[is_wide])
            # In hundredths of a point. Steps from the last run recur, and so pack better than places do.
            if kerns or size > SMALL:
                across, down = round(100 * x), round(100 * y)
            else:  # body text looks the same to a tenth
                across, down = 10 * round(100 * x / 10), 10 * round(100 * y / 10)
            if font.thickening:
                shown = f" 2 Tr {_short(font.thickening * size)} w 1 j [] 0 d {ink.upper()} {shown} 0 Tr"
                is_stroked = True
            parts.append(f"{_hundredths(across - left)} {_hundredths(top - down)} Td{shown}")
            left, top = across, down
        painted = f"q {' '.join(parts)} ET Q" if is_stroked else " ".join(parts) + " ET"
        if len(texts) == 1:
            self._painted[id(texts[0])] = texts[0], painted
        return painted

    def _pen(self, font: Font, size: float, color: str) -> _Pen:
        embedded = self._fonts.get(font) or self._fonts.setdefault(font, Embedded(font, len(self._fonts)))
        choices = [f"/{name} {_short(size)} Tf" for name in embedded.names]
        pen = self._pens[font, size, color] = embedded, choices, self._inks.fill(color, size <= SMALL)
        return pen


@lru_cache(maxsize=2048)
def _opening(settings: tuple[Any, ...], inks: ColorSpace) -> str:
    group = Group((), *settings)
    a, b, c, d, x, y = matrix = group.matrix
    parts = ["q"]
    if matrix != (1, 0, 0, 1, 0, 0):
        parts += _factor(a), _factor(b), _factor(c), _factor(d), _offset(x), _offset(y), "cm"
    parts += [f"{group.clip} W n"] if group.clip else []
    parts += [inks.fill(group.color, group.scale * GRID <= SMALL)] if group.color else []
    parts += [inks.fill(group.stroke, False).upper()] if group.stroke else []
    parts += [f"{number(group.weight)} w 1 j 1 J [] 0 d"] if group.weight else []
    return " ".join(parts)


@lru_cache(maxsize=1024)
def _factor(value: float) -> str:
    return f"{value + 0:.{4 if abs(value) >= 0.2 else 6}f}".rstrip("0").rstrip(".")


def _offset(value: float) -> str:
    return number(round(value, 2 if abs(value) >= 10 else 3))


def _outline(shape: Outline, inks: ColorSpace) -> str:
    fill, rule = f"{inks.fill(shape.fill, False)} " if shape.fill else "", "*" * shape.even_odd
    if shape.stroke is None:
        return f"{fill}{shape.path} f{rule}"
    pen = f"{inks.fill(shape.stroke, False).upper()} " if shape.stroke else ""
    if shape.weight:
        pen += f"{_short(shape.weight)} w [{_short(shape.dash) if shape.dash else ''}] 0 d "
    drawn = f"{shape.path} {'S' if shape.fill is None else 'B' + rule}"
    if shape.round or shape.pen or not shape.stroke:
        return f"q {fill}{pen}{'1 j 1 J ' * shape.round}{shape.pen} {drawn} Q"
    return f"{fill}{pen}{drawn}"
