"""Pages of shapes to a PDF."""

from collections.abc import Iterable

from cardforge.layout.shapes import Page
from cardforge.render.painter import Painter
from cardforge.render.pdf_file import PdfFile

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def render_pdf(
    pages: Iterable[Page], title: str, *, flip: str = "", dpi: int = 300, author: str = ""
) -> bytes:
    """The same pages always give the same bytes. `flip` marks a duplex job; `dpi` is for pictures."""
    file = PdfFile()
    painter = Painter(file, dpi)
    for page in pages:
        painter.page(page)
    painter.finish()
    preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX.get(flip)}
    return file.finish(title, {"ViewerPreferences": preferences}, {"Author": file.text(author)})
