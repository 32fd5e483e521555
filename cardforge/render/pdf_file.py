"""A PDF's objects. This is the only file that uses reportlab, and it uses its internals."""

import zlib
from functools import lru_cache
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardforge.assets.icons import CREDIT
from cardforge.layout.paths import number
from cardforge.layout.shapes import Page


class _Object(pdfdoc.PDFObject):
    """A dictionary or, with data, a stream. reportlab's own are spaced out, and slow to write."""

    def __init__(self, fields: dict[str, Any], data: bytes | None = None) -> None:
        self._fields, self._data = fields, data

    def format(self, document: Any) -> bytes:
        if self._data is None:
            return _written(self._fields, document).encode("latin-1")
        written = _written(self._fields | {"Length": len(self._data)}, document).encode("latin-1")
        return b"%b\nstream\n%b\nendstream" % (written, self._data)


def _written(value: Any, document: Any) -> str:
    """A string is written as it stands, and a key whose value is None is left out."""
    if type(value) is str:
        return value
    if isinstance(value, dict):
        written = "<<"
        for key, inner in value.items():
            if inner is not None:
                text = inner if type(inner) is str else _written(inner, document)
                written += f"/{key}{text}" if text[0] in "/<[(" else f"/{key} {text}"
        return written + ">>"
    if isinstance(value, pdfdoc.PDFObjectReference):
        return f"{document.idToObjectNumberAndVersion[value.name][0]} 0 R"
    if isinstance(value, list):
        return f"[{' '.join([_written(item, document) for item in value])}]"
    if isinstance(value, (int, float)):
        return number(value) or "0"
    return str(value.format(document).decode("latin-1"))


class PdfFile:
    """A file's numbered objects, given as plain dicts and lists."""

    def __init__(self, version: tuple[int, int] = (1, 7), dated: bool = False) -> None:
        """Unless it is `dated`, the file gives a fixed date, so that it is the same each time."""
        self._document: Any = pdfdoc.PDFDocument(invariant=not dated, pdfVersion=version)
        self._pages: list[Any] = []
        self._usual_size: list[float] = []
        # Sheets of backs are mostly alike, so a page that repeats the one before last shares its stream.
        self._contents = lru_cache(maxsize=2)(self.stream)
        self._bookmarks: list[tuple[str, Any]] = []

    def text(self, words: str) -> Any:
        return pdfdoc.PDFString(words)

    def named(self, name: str) -> Any:
        """A reference to the object that is added under this name, now or later."""
        return pdfdoc.PDFObjectReference(name)

    def add(self, fields: dict[str, Any], name: str | None = None) -> Any:
        return self._document.Reference(_Object(fields), name)

    def stream(self, data: bytes, name: str | None = None, **fields: Any) -> Any:
        """`data` is compressed here, unless `fields` names the filter that it already has."""
        if "Filter" not in fields:
            data, fields["Filter"] = zlib.compress(data), "/FlateDecode"
        return self._document.Reference(_Object(fields, data), name)

    def page(self, page: Page, drawing: bytes) -> None:
        whole, trim = [0, 0, page.width, page.height], page.trim
        self._usual_size = self._usual_size or whole
        box = None if whole == self._usual_size and not trim else whole
        fields = {"Type": "/Page", "Parent": self.named("pages"), "MediaBox": box}
        fields["Contents"] = self._contents(drawing)
        fields |= {"BleedBox": whole, "TrimBox": [*trim[:2], trim.right, trim.bottom]} if trim else {}
        self._pages.append(added := self.add(fields))
        self._bookmarks += [(page.bookmark, added)] if page.bookmark else []

    def finish(self, title: str, catalog: dict[str, Any], about: dict[str, Any]) -> bytes:
        """`catalog` and `about` are further entries for the catalogue and the document's information."""
        document, date = self._document, pdfdoc.PDFDate(ts=self._document._timeStamp)
        inherited = {"MediaBox": self._usual_size or None, "Resources": self.named("resources")}
        self.add({"Type": "/Pages", "Count": len(self._pages), "Kids": self._pages} | inherited, "pages")
        marks = self._outline() if self._bookmarks else None
        catalog = {"Type": "/Catalog", "Pages": self.named("pages"), "Outlines": marks} | catalog
        document.Catalog = _Object(catalog)
        info = {"Title": self.text(title), "Subject": self.text(CREDIT), "Creator": "(cardforge)"}
        info |= {"CreationDate": date, "ModDate": date, "Trapped": "/False"}
        document.info = _Object(info | about)
        document.updateSignature(title.encode(errors="replace"))
        return bytes(document.format())

    def _outline(self) -> Any:
        marks = [None, *(self.named(f"mark{index}") for index in range(len(self._bookmarks))), None]
        for index, (title, page) in enumerate(self._bookmarks):
            fields = {"Title": self.text(title), "Dest": [page, "/Fit"], "Parent": self.named("marks")}
            self.add(fields | {"Prev": marks[index], "Next": marks[index + 2]}, f"mark{index}")
        return self.add({"First": marks[1], "Last": marks[-2], "Count": len(self._bookmarks)}, "marks")
