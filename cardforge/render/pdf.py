"""Pages of shapes to a PDF."""

import io
import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cardforge.assets.fonts import built_in_font
from cardforge.layout.colors import channels
from cardforge.layout.paths import number, rectangle
from cardforge.layout.shapes import Box, Group, Outline, Page, Picture, Shape, Stamp, Text

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_ESCAPES = {code: f"\\{code:03o}" for code in (*range(32), *b"()\\", *range(127, 256))}
_TURNS = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}
# reportlab's fonts and settings are shared by the whole process.
_ONE_AT_A_TIME = threading.RLock()


def render_pdf(pages: Iterable[Page], title: str, *, flip: str = "", dpi: int = 300) -> bytes:
    """The same pages always give the same bytes. `flip` marks a duplex job; `dpi` is for pictures."""
    with _ONE_AT_A_TIME:
        saved, rl_config.useA85 = rl_config.useA85, 0
        try:
            return _Painter(title, flip, dpi).paint(pages)
        finally:
            rl_config.useA85 = saved


@lru_cache(maxsize=1024)
def _rgb(color: str) -> str:
    return " ".join(number(channel).removeprefix("0") or "0" for channel in channels(color))


@lru_cache(maxsize=8192)
def _short(value: float) -> str:
    return f"{round(value, 2):g}"


class _Painter:
    """Writes the drawing operators itself: reportlab's own calls would take most of a job's time."""

    def __init__(self, title: str, flip: str, dpi: int) -> None:
        # Without a font of our own to start in, reportlab refers to Helvetica and does not embed it.
        first = built_in_font("SourceSerif4_400Regular")
        pdfmetrics.registerFont(first.embedded)
        self._file = io.BytesIO()
        settings: dict[str, Any] = {"invariant": 1, "initialFontName": first.name, "pdfVersion": (1, 7)}
        self._canvas: Any = Canvas(self._file, **settings)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("cardforge")
        self._canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            self._canvas.setViewerPreference("Duplex", _DUPLEX[flip])
        self._dpi = dpi
        self._forms: dict[object, str] = {}
        self._undrawn: list[tuple[str, Stamp | Picture]] = []

    def paint(self, pages: Iterable[Page]) -> bytes:
        canvas = self._canvas
        for count, page in enumerate(pages):
            canvas.setPageSize((page.width, page.height))
            canvas.setBleedBox((0, 0, page.width, page.height) if page.trim else None)
            canvas.setTrimBox(page.trim and (page.trim.x, page.trim.y, page.trim.right, page.trim.bottom))
            canvas.addLiteral(f"1 0 0 -1 0 {number(page.height)} cm")
            self._shapes(page.shapes)
            if page.bookmark:
                canvas.bookmarkPage(f"page{count}")
                canvas.addOutlineEntry(page.bookmark, f"page{count}")
            canvas.showPage()
        while self._undrawn:
            self._form(*self._undrawn.pop())
        canvas.save()
        return self._file.getvalue()

    def _shapes(self, shapes: Iterable[Shape]) -> None:
        write = self._canvas.addLiteral
        texts: list[Text] = []
        for shape in shapes:
            if isinstance(shape, Text):
                texts.append(shape)
                continue
            if texts:
                write(self._text(texts))
                texts = []
            if isinstance(shape, Stamp):
                self._use(shape, shape)
            elif isinstance(shape, Group):
                write(_opening(shape))
                self._shapes(shape.shapes)
                write("Q")
            elif isinstance(shape, Outline):
                write(_outline(shape))
            else:
                write(f"q 1 0 0 -1 {number(shape.box.x)} {number(shape.box.bottom)} cm")
                self._use((shape.art, shape.box[2:]), shape)
                write("Q")
        if texts:
            write(self._text(texts))

    def _use(self, key: object, shape: Stamp | Picture) -> None:
        if key not in self._forms:
            self._forms[key] = str(len(self._forms))
            self._undrawn.append((self._forms[key], shape))
        self._canvas.doForm(self._forms[key])

    def _form(self, name: str, shape: Stamp | Picture) -> None:
        box = shape.box if isinstance(shape, Stamp) else Box(0, 0, *shape.box[2:])
        self._canvas.beginForm(name, box.x, box.y, box.right, box.bottom)
        if isinstance(shape, Stamp):
            self._shapes(shape.shapes)
        else:
            from reportlab.lib.utils import ImageReader

            from cardforge.assets.art import cropped

            data = io.BytesIO(cropped(shape.art, box.width, box.height, self._dpi))
            self._canvas.addLiteral(f"{rectangle(box)} W n")
            self._canvas.drawImage(ImageReader(data), *box, mask="auto")
        self._canvas.endForm()

    def _text(self, texts: list[Text]) -> str:
        document = self._canvas._doc  # holds the font subsets; reportlab offers no other way to it
        parts = ["BT"]
        last_color, last_font, last_tracking = "", None, 0.0
        for x, y, text, font, size, color, kerns, tracking in texts:
            if color != last_color:
                parts.append(f"{_rgb(color)} rg")
            if tracking or last_tracking:
                parts.append(f"{_short(tracking * size)} Tc")
            last_color, last_tracking = color, tracking
            parts.append(f"1 0 0 -1 {_short(x)} {_short(y)} Tm")
            for subset, codes in font.embedded.splitString(text, document):
                if (font, subset, size) != last_font:
                    last_font = font, subset, size
                    parts.append(f"{font.embedded.getSubsetInternalName(subset, document)} {_short(size)} Tf")
                parts.append(_show(codes.decode("latin-1"), kerns))
                kerns = kerns[len(codes) :]
        return " ".join([*parts, "0 Tc ET" if last_tracking else "ET"])


def _show(codes: str, kerns: tuple[int, ...]) -> str:
    if not any(kerns):
        return f"({codes.translate(_ESCAPES)})Tj"
    parts, start = [], 0
    for end, kern in enumerate(kerns[: len(codes)], 1):
        if kern:
            parts.append(f"({codes[start:end].translate(_ESCAPES)}){-kern}")
            start = end
    return f"[{''.join(parts)}({codes[start:].translate(_ESCAPES)})]TJ"


def _opening(group: Group) -> str:
    cos, sin = _TURNS[group.turn]
    along, across = f"{cos * group.scale:.5g}", sin * group.scale
    opening = f"q {along} {across:.5g} {-across + 0:.5g} {along} {number(group.x)} {number(group.y)} cm"
    if group.clip:
        opening += f" {group.clip} W n"
    return f"{opening} {_rgb(group.color)} rg" if group.color else opening


def _outline(shape: Outline) -> str:
    fill = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    if shape.stroke is None:
        return f"{fill}{shape.path} f"
    pen = f"{_rgb(shape.stroke)} RG {_short(shape.weight)} w [{_short(shape.dash) if shape.dash else ''}] 0 d"
    return f"{fill}{pen} {shape.path} {'S' if shape.fill is None else 'B'}"
