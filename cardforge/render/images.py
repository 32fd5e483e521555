"""Images of a PDF's pages, so that a PNG shows just what would be printed."""

import ctypes
import struct
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, reduce
from typing import Any

import pypdfium2
import pypdfium2.raw
from PIL import Image, ImageChops

# PDFium crashes when threads share it.
_ONE_AT_A_TIME = threading.Lock()
_BAND_BYTES = 150_000
# A size in pixels, a page to draw first or None, and the pages to draw over that, one at a time.
Stack = tuple[tuple[int, int], int | None, Iterable[int]]


def page_images(pdf: bytes, pages: Iterable[int], size: tuple[int, int]) -> Iterator[Image.Image]:
    """Those pages, each at exactly `size` pixels. (PDFium's own scaling rounds up.)"""
    return layered_images(pdf, [(size, None, pages)])


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
    try:
        yield document
    finally:
        with _ONE_AT_A_TIME:
            document.close()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with _opened(pdf) as document, _ONE_AT_A_TIME:
        return [document.get_page_size(index) for index in range(len(document))]


def layered_images(pdf: bytes, stacks: Iterable[Stack]) -> Iterator[Image.Image]:
    with _opened(pdf) as document:
        for size, base, tops in stacks:
            ground = bytearray(b"\xff") * (4 * size[0] * size[1])
            if base is not None:
                _draw(document, base, size, ground)
            for top in tops:
                pixels = _draw(document, top, size, ground.copy())
                yield Image.frombytes("RGB", size, pixels, "raw", "BGRX")


def _draw(document: Any, index: int, size: tuple[int, int], pixels: bytearray) -> bytearray:
    with _ONE_AT_A_TIME:
        page, buffer = document[index], (ctypes.c_ubyte * len(pixels)).from_buffer(pixels)
        bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGRx, buffer=buffer)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        bitmap.close()
        page.close()
    return pixels


def png(image: Image.Image, dpi: int = 300) -> bytes:
    """Of an RGB picture. It is packed in bands, so that those it shares with the last cost nothing."""
    width, height = image.size
    step = max(1, _BAND_BYTES // (3 * width))
    bands = [
        _packed(image.crop((0, top - 1, width, min(top + step, height))).tobytes(), width)
        for top in range(0, height, step)
    ]
    checksum = reduce(lambda so_far, band: zlib.adler32(band[0], so_far), bands, 1)
    # zlib's header, the bands, an empty last block and the checksum.
    data = b"".join([b"\x78\x01", *(packed for _, packed in bands), b"\3\0", checksum.to_bytes(4)])
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">2IB", *[round(dpi / 0.0254)] * 2, 1),
        b"IDAT" + data,
        b"IEND",
    )
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"".join([b"\x89PNG\r\n\x1a\n", *framed])


@lru_cache(maxsize=48)
def _packed(pixels: bytes, width: int) -> tuple[bytes, bytes]:
    """All rows but the first as their differences from the one above, and the same deflated.

    Pillow tries five such filters on every row, which takes three times as long and saves a tenth.
    """
    stride, whole = 3 * width, memoryview(pixels)
    size = stride, len(pixels) // stride - 1
    below, above = (Image.frombytes("L", size, part) for part in (whole[stride:], whole[:-stride]))
    differences = ImageChops.subtract_modulo(below, above).tobytes()
    rows = b"\2".join([b"", *(differences[at : at + stride] for at in range(0, len(differences), stride))])
    deflater = zlib.compressobj(1, wbits=-15)
    return rows, deflater.compress(rows) + deflater.flush(zlib.Z_SYNC_FLUSH)
