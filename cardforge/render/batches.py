"""Many pages as PNGs, on as many cores as are asked for."""

import signal
from collections.abc import Iterator, Sequence

from cardforge.layout.shapes import Page
from cardforge.render.images import Stack, layered_images, png
from cardforge.render.layers import Size, families
from cardforge.render.pdf import render_pdf

_MOST_ON_ONE_BASE = 12  # so that one large family does not leave the other cores idle
_worker_pdf = b""


def draw_pngs(
    pages: Sequence[Page], sizes: Sequence[Size], dpi: int, workers: int = 1
) -> Iterator[tuple[int, bytes]]:
    """Each page's number with its picture, at its own size in pixels. Like pages come together."""
    layers: list[Page] = []
    tasks, numbers = list[Stack](), list[list[int]]()
    for size, base, tops in families(pages, sizes):
        above = range(len(layers) + 1, len(layers) + 1 + len(tops))
        starts = range(0, len(tops), _MOST_ON_ONE_BASE)
        tasks += [(size, len(layers), above[start : start + _MOST_ON_ONE_BASE]) for start in starts]
        layers += [base, *(top for top, _ in tops)]
        numbers += [alike for _, alike in tops]
    pictures = _drawn(render_pdf(layers, "", dpi=dpi), tasks, dpi, workers)
    for alike, data in zip(numbers, pictures, strict=True):
        yield from ((number, data) for number in alike)


def _drawn(pdf: bytes, tasks: list[Stack], dpi: int, workers: int) -> Iterator[bytes]:
    # Each batch opens the file again, and a long file is slow to open.
    step = min(8, 1 + len(tasks) // (8 * workers))
    batches = [tasks[start : start + step] for start in range(0, len(tasks), step)]
    if min(workers, len(batches)) <= 1:
        for batch in batches:
            yield from _draw(batch, dpi, pdf)
        return
    # Processes, as PDFium cannot be shared between threads.
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(min(workers, len(batches), 60), initializer=_start_worker, initargs=(pdf,))
    try:
        for drawn in pool.map(_draw, batches, [dpi] * len(batches)):
            yield from drawn
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(pdf: bytes) -> None:
    global _worker_pdf
    _worker_pdf = pdf
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report


def _draw(batch: Sequence[Stack], dpi: int, pdf: bytes = b"") -> list[bytes]:
    return [png(image, dpi) for image in layered_images(pdf or _worker_pdf, batch)]
