"""Users' pictures: read through Pillow, turned upright, cropped, and scaled down to what is printed."""

import contextlib
import io
import warnings
import zlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import IO, NamedTuple

from PIL import Image, ImageOps

from cardforge import limits
from cardforge.model.cards import Art
from cardforge.problems import did_you_mean, refusal

PRINT_DPI = 300
_FORMATS = ("PNG", "JPEG", "WEBP")


class Pixels(NamedTuple):
    """`colors` is a JPEG or, where there is an `alpha`, deflated like it."""

    size: tuple[int, int]
    colors: bytes
    alpha: bytes


@contextlib.contextmanager
def _opened(file: Path | IO[bytes], name: str) -> Iterator[Image.Image]:
    too_large = refusal(
        "limit", f"{name} has more than {limits.IMAGE_PIXELS // 10**6} megapixels.", "Scale it down."
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns below our limit, and about odd EXIF data
            with Image.open(file, formats=_FORMATS) as image:
                if image.width * image.height > limits.IMAGE_PIXELS:
                    raise too_large
                yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        hint = "Open it and save it again as PNG, JPEG or WebP."
        raise refusal("bad-image", f"{name} is damaged, or is not a picture.", hint) from error


def check_picture(file: Path | IO[bytes], name: str) -> tuple[int, int, str]:
    """The upright width and height, and the format. Decodes it all, to find a file that is cut short."""
    with _opened(file, name) as image:
        width, height = image.size
        image.draft(None, (1, 1))
        image.load()
        on_its_side = image.getexif().get(0x0112) in (5, 6, 7, 8)
        return (*((height, width) if on_its_side else (width, height)), image.format or "")


def version(path: Path) -> tuple[int, int]:
    """Changes whenever the file does, so that nothing stale is drawn."""
    with contextlib.suppress(OSError, ValueError):
        if path.is_file():
            return path.stat().st_mtime_ns, path.stat().st_size
    nearby: list[str] = []
    with contextlib.suppress(OSError, ValueError):
        nearby = [other.name for other in path.parent.iterdir()]
    hint = did_you_mean(path.name, nearby, "Give its path from the folder of the file that names it.")
    raise refusal("bad-image", f"There is no picture at {path}.", hint)


def resolution(art: Art, width: float, height: float) -> float:
    """The dots per inch at which the picture covers a box of that many points."""
    across, down = _pixels(art.path, version(art.path))
    return 72 * min(across / width, down / height)


@lru_cache(maxsize=4096)
def _pixels(path: Path, _version: tuple[int, int]) -> tuple[int, int]:
    return check_picture(path, path.name)[:2]


def cropped(art: Art, width: float, height: float, dpi: int = PRINT_DPI) -> Pixels:
    """The picture cut to cover a box of that many points."""
    return _cropped(art, version(art.path), width, height, min(dpi, resolution(art, width, height)))


@lru_cache(maxsize=64)
def _cropped(art: Art, _version: tuple[int, int], width: float, height: float, dpi: float) -> Pixels:
    size = max(1, round(width * dpi / 72)), max(1, round(height * dpi / 72))
    with _opened(art.path, art.path.name) as opened:
        opened.draft(None, (2 * max(size), 2 * max(size)))
        image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I"):  # 16-bit grey would be clipped to white
            image = image.convert("I").point(lambda level: level / 257)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    scale = min(image.width / width, image.height / height)
    across, down = min(width * scale, image.width), min(height * scale, image.height)
    left = min(max(art.focus[0] * image.width - across / 2, 0), image.width - across)
    top = min(max(art.focus[1] * image.height - down / 2, 0), image.height - down)
    box = left, top, min(left + across, image.width), min(top + down, image.height)
    image = image.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=3)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        return Pixels(
            size, *(zlib.compress(part.tobytes()) for part in (image.convert("RGB"), image.getchannel("A")))
        )
    data = io.BytesIO()
    image.convert("RGB").save(data, "JPEG", quality=92, subsampling=0)
    return Pixels(size, data.getvalue(), b"")
