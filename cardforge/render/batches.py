"""Many pages as PNGs, on as many cores as are asked for."""

import signal
from collections.abc import Iterator, Sequence
from itertools import groupby

from cardforge.render.images import page_images, png

Task = tuple[int, tuple[int, int]]
_worker_pdf = b""


def page_pngs(pdf: bytes, sizes: Sequence[tuple[int, int]], dpi: int, workers: int = 1) -> Iterator[bytes]:
    """Each page at its own size in pixels, in order."""
    tasks = list(enumerate(sizes))
    # Each batch opens the file again, and a long file is slow to open.
    step = min(32, 2 + len(tasks) // (16 * workers))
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


def _draw(batch: Sequence[Task], dpi: int, pdf: bytes = b"") -> list[bytes]:
    return [
        png(image, dpi)
        for size, tasks in groupby(batch, lambda task: task[1])
        for image in page_images(pdf or _worker_pdf, [page for page, _ in tasks], size)
    ]
