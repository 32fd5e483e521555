"""Pages of shapes to a PDF."""

import io
import threading
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cardforge.assets.fonts import Font, built_in_font
from cardforge.layout.colors import channels
from cardforge.layout.paths import number
from cardforge.layout.shapes import Group, Outline, Page, Picture, Shape, Stamp, Text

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
        canvas: Any = Canvas(self._file, **settings)
        self._canvas = canvas
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("cardforge")
        self._canvas.setViewerPreference("PrintScaling", "None")
        if flip:
            self._canvas.setViewerPreference("Duplex", _DUPLEX[flip])
        self._document = canvas._doc  # reportlab offers no other way to its subsets and resources
        self._dpi = dpi
        self._used: list[str] = []
        self._codes: dict[Font, _Codes] = {}
        self._forms: dict[object, str] = {}
        self._undrawn: list[tuple[str, Stamp | Picture]] = []

    def paint(self, pages: Iterable[Page]) -> bytes:
        canvas = self._canvas
        for count, page in enumerate(pages):
            canvas.setPageSize((page.width, page.height))
            canvas.setBleedBox((0, 0, page.width, page.height) if page.trim else None)
            canvas.setTrimBox(page.trim and (page.trim.x, page.trim.y, page.trim.right, page.trim.bottom))
            operators = [f"1 0 0 -1 0 {number(page.height)} cm"]
            self._shapes(page.shapes, operators)
            canvas.addLiteral("\n".join(operators))
            if page.bookmark:
                canvas.bookmarkPage(f"page{count}")
                canvas.addOutlineEntry(page.bookmark, f"page{count}")
            canvas.showPage()
        # One list of forms for all the pages: a list on each would be a fifth of a long job's file.
        shared = self._document.Reference(self._resources(self._forms.values()))
        for written in self._document.Pages.pages:
            written.Resources, written.Trans = shared, None
        while self._undrawn:
            name, shape = self._undrawn.pop()
            if isinstance(shape, Stamp):
                self._stamp(name, shape)
            else:
                self._picture(name, shape)
        canvas.save()
        return self._file.getvalue()

    def _resources(self, forms: Iterable[str]) -> Any:
        resources: Any = pdfdoc.PDFResourceDictionary(XObject=self._document.xobjDict(forms).dict, ProcSet=[])
        resources.basicFonts()
        return resources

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
                place = f"1 0 0 -1 {number(shape.box.x)} {number(shape.box.bottom)} cm"
                write(f"q {place} {self._use((shape.art, shape.box[2:]), shape)} Q")
        if texts:
            write(self._text(texts))

    def _use(self, key: object, shape: Stamp | Picture) -> str:
        if key not in self._forms:
            self._forms[key] = str(len(self._forms))
            self._undrawn.append((self._forms[key], shape))
        self._used.append(self._forms[key])
        return f"/{pdfdoc.xObjectName(self._forms[key])} Do"

    def _stamp(self, name: str, stamp: Stamp) -> None:
        """Not through `beginForm`, which passes every operator through a slow text codec."""
        operators = [" "]  # reportlab puts a test page in place of an empty form
        self._used = []
        self._shapes(stamp.shapes, operators)
        form: Any = pdfdoc.PDFFormXObject(stamp.box.x, stamp.box.y, stamp.box.right, stamp.box.bottom)
        form.stream, form.compression = "\n".join(operators).encode("ascii"), 1
        form.Resources = self._resources(self._used)
        self._document.addForm(name, form)

    def _picture(self, name: str, picture: Picture) -> None:
        from reportlab.lib.utils import ImageReader

        from cardforge.assets.art import cropped

        _, _, width, height = picture.box
        data = io.BytesIO(cropped(picture.art, width, height, self._dpi))
        self._canvas.beginForm(name, 0, 0, width, height)
        self._canvas.drawImage(ImageReader(data), 0, 0, width, height, mask="auto")
        self._canvas.endForm()

    def _text(self, texts: list[Text]) -> str:
        parts = ["BT"]
        last_color, last_font = "", ""
        for x, y, text, font, size, color, kerns in texts:
            if color != last_color:
                parts.append(f"{_rgb(color)} rg")
                last_color = color
            parts.append(f"1 0 0 -1 {_short(x)} {_short(y)} Tm")
            codes = self._codes.get(font) or self._codes.setdefault(font, _Codes(font, self._document))
            for subset, shown in codes.runs(text, kerns):
                if (choice := f"{subset} {_short(size)} Tf") != last_font:
                    parts.append(choice)
                    last_font = choice
                parts.append(shown)
        return " ".join(parts) + " ET"


class _Codes:
    """A font's characters as one file codes them. reportlab deals them into subsets of 256."""

    def __init__(self, font: Font, document: Any) -> None:
        self._font = font.embedded
        self._document = document
        self._codes: dict[int, str] = {}
        self._subsets: dict[str, str] = {}
        self._in_first: set[str] = set()
        self._first = ""

    def runs(self, text: str, kerns: tuple[int, ...]) -> Iterable[tuple[str, str]]:
        """Each subset's name, with the operator that shows its part of the text."""
        if self._in_first.issuperset(text) and text:
            return ((self._first, self._show(text, kerns)),)
        for character in text:
            if character not in self._subsets:
                self._learn(character)
        runs = []
        for subset, characters in groupby(text, self._subsets.__getitem__):
            part = "".join(characters)
            runs.append((subset, self._show(part, kerns)))
            kerns = kerns[len(part) :]
        return runs

    def _learn(self, character: str) -> None:
        ((subset, code),) = self._font.splitString(character, self._document)
        self._codes[ord(character)] = code.decode("latin-1").translate(_ESCAPES)
        self._subsets[character] = self._font.getSubsetInternalName(subset, self._document)
        if subset == 0:
            self._first = self._subsets[character]
            self._in_first.add(character)

    def _show(self, text: str, kerns: tuple[int, ...]) -> str:
        if not any(kerns):
            return f"({text.translate(self._codes)})Tj"
        codes = self._codes
        pairs = zip(text, (*kerns, 0), strict=False)
        return (
            f"[({''.join([f'{codes[ord(c)]}){-kern}(' if kern else codes[ord(c)] for c, kern in pairs])})]TJ"
        )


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
