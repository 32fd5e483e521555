"""Images of a PDF's pages, so that a PNG shows just what would be printed."""

import io
import threading
from collections.abc import Iterable, Iterator

import pypdfium2
import pypdfium2.raw
from PIL import Image

# PDFium crashes when threads share it.
_ONE_AT_A_TIME = threading.Lock()


def page_images(pdf: bytes, pages: Iterable[int], size: tuple[int, int]) -> Iterator[Image.Image]:
    """Those pages, each at exactly `size` pixels. (PDFium's own scaling rounds up.)"""
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index in pages:
            with _ONE_AT_A_TIME:
                page = document[index]
                bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGR)
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
                pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
                image = bitmap.to_pil().convert("RGB")
                bitmap.close()
                page.close()
            yield image
    finally:
        with _ONE_AT_A_TIME:
            document.close()


def png(image: Image.Image, dpi: int = 300, *, quick: bool = False) -> bytes:
    data = io.BytesIO()
    image.save(data, "PNG", dpi=(dpi, dpi), compress_level=1 if quick else 4)
    return data.getvalue()
