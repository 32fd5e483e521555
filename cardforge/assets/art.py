"""Users' pictures: read through Pillow, turned upright, cropped, and scaled down to what is printed."""

import contextlib
import io
import math
import os
import random
import threading
import warnings
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

from PIL import Image, ImageOps

from cardforge import files, limits
from cardforge.caching import FileCache, cached_on
from cardforge.model.cards import Art
from cardforge.problems import did_you_mean, refusal

if TYPE_CHECKING:
    from cardforge.assets.svg.source import SvgSource

PRINT_DPI = 300
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF")
# An SVG is drawn with this many pixels on its longer side. Few sizes, so that few drawings are made.
_SVG_SIZES = (1_100, 2_200, 4_400)
_KEPT_BYTES = 48_000_000
_MOST_AT_ONCE = 4  # each holds a whole picture in memory


class Cut(NamedTuple):
    """A picture as it covers a box of that many points. `tint` takes the place of all its colours."""

    cache: FileCache
    art: Art
    width: float
    height: float
    dpi: int = PRINT_DPI
    tint: str = ""


class Pixels(NamedTuple):
    """`colors` is a JPEG or, where there is an `alpha`, deflated like it."""

    size: tuple[int, int]
    colors: bytes
    alpha: bytes


@contextlib.contextmanager
def _opened(file: Path | IO[bytes], name: str) -> Iterator[Image.Image]:
    try:
        with Image.open(file, formats=_FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        message = f"{name} has more than {limits.IMAGE_PIXELS // 10**6} megapixels."
        raise refusal("limit", message, "Scale it down.") from error
    except (OSError, ValueError, SyntaxError, RuntimeError, EOFError) as error:
        message = f"{name} is damaged, or is not a PNG, JPEG, WebP, GIF, AVIF or SVG picture."
        raise refusal("bad-image", message, "Open it and save it again as PNG or JPEG.") from error


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


@cached_on("cache", 256)
def svg_source(cache: FileCache, path: Path, _version: tuple[int, int]) -> "SvgSource":
    """Raises if the file cannot be drawn. Here and below, `_version` only keeps the cache fresh."""
    from cardforge.assets.svg.source import SvgSource

    return SvgSource(files.read_bytes(path), path.name)


def _as_pixels(cache: FileCache, path: Path, cuts: Iterable[Cut] = ()) -> Path | IO[bytes]:
    """The file itself or, for an SVG, a drawing of it that is fine enough for these cuts."""
    if not is_svg(path):
        return path
    from cardforge.assets.svg.raster import drawn

    source = svg_source(cache, path, version(path))
    width, height = source.view[2:]
    needs = [max(cut.width / width, cut.height / height) * max(width, height) * cut.dpi / 72 for cut in cuts]
    longest = next((size for size in _SVG_SIZES if size >= max(needs, default=0)), _SVG_SIZES[-1])
    return io.BytesIO(drawn(source, longest))


def _quietly() -> contextlib.AbstractContextManager[None]:
    """Pillow warns below our limit on size, and about odd EXIF data."""
    return warnings.catch_warnings(action="ignore")


def _upright_size(image: Image.Image) -> tuple[int, int]:
    # A PNG's own method would decode it all, in case the data came last.
    on_its_side = Image.Image.getexif(image).get(0x0112) in (5, 6, 7, 8)
    return (image.height, image.width) if on_its_side else image.size


def check_picture(file: Path | IO[bytes], name: str) -> tuple[int, int, str]:
    """The upright width and height, and the format. Decodes it all, to find a file that is cut short."""
    with _quietly(), _opened(file, name) as image:
        size = _upright_size(image)
        image.draft(None, (1, 1))
        image.load()
        return (*size, image.format or "")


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


@cached_on("cache", 4096)
def pixel_size(cache: FileCache, path: Path, _version: tuple[int, int]) -> tuple[int, int]:
    """Raises if the file is damaged."""
    return check_picture(_as_pixels(cache, path), path.name)[:2]


@cached_on("cache")
def is_silhouette(cache: FileCache, path: Path, _version: tuple[int, int]) -> bool:
    """Whether it is one colour on a see-through ground."""
    with _quietly(), _opened(_as_pixels(cache, path), path.name) as image:
        if not image.has_transparency_data:
            return False
        colors = image.convert("RGBA").resize((64, 64), Image.Resampling.NEAREST)
    solid = colors.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    levels = [band.histogram(solid) for band in colors.split()[:3]]
    used = [[level for level, count in enumerate(band) if count] for band in levels]
    return all(band and band[-1] - band[0] < 16 for band in used)


class _Kept:
    """A cache of cuts, up to a number of bytes in all.

    It evicts at random. Evicting the oldest would lose every cut just before the next deck wants it.
    """

    def __init__(self) -> None:
        self.cuts: dict[object, Pixels] = {}
        self._bytes = 0
        self._lock = threading.Lock()
        self._chance = random.Random(0)

    def keep(self, key: object, pixels: Pixels) -> None:
        with self._lock:
            if key not in self.cuts:
                self.cuts[key] = pixels
                self._bytes += len(pixels.colors) + len(pixels.alpha)
            while self._bytes > _KEPT_BYTES:
                dropped = self.cuts.pop(self._chance.choice(list(self.cuts)))
                self._bytes -= len(dropped.colors) + len(dropped.alpha)


@cached_on("cache")
def _kept(cache: FileCache) -> _Kept:
    return _Kept()


def cut_out(cuts: Iterable[Cut]) -> dict[Cut, Pixels]:
    """Each file is decoded once for all its cuts, and several at a time."""
    made: dict[Cut, Pixels] = {}
    wanted: dict[Path, list[Cut]] = {}
    for cut in cuts:
        if pixels := _kept(cut.cache).cuts.get((cut, version(cut.art.path))):
            made[cut] = pixels
        else:
            wanted.setdefault(cut.art.path, []).append(cut)
    if wanted:
        from concurrent.futures import ThreadPoolExecutor

        with _quietly(), ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)) as pool:
            for done in pool.map(_cut_file, wanted, wanted.values()):
                made |= done
    return made


def _cut_file(path: Path, cuts: list[Cut]) -> dict[Cut, Pixels]:
    as_read = version(path)
    with _opened(_as_pixels(cuts[0].cache, path, cuts), path.name) as image:
        across, down = _upright_size(image)
        sharpest = {cut: 72 * min(across / cut.width, down / cut.height) for cut in cuts}
        share = max(cut.dpi / sharpest[cut] for cut in cuts)
        image.draft(None, (math.ceil(image.width * share), math.ceil(image.height * share)))
        profile = image.info.get("icc_profile")
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16-bit grey would be clipped to white
            image = image.convert("I").point(lambda level: level / 257).convert("L")
        if image.mode not in ("RGB", "RGBA", "L", "LA", "CMYK") or "transparency" in image.info:
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        made = {
            cut: _packed(_scaled(image, cut, min(cut.dpi, sharpest[cut])), profile, cut.tint) for cut in cuts
        }
    for cut, pixels in made.items():
        _kept(cut.cache).keep((cut, as_read), pixels)
    return made


def kept_part(focus: tuple[float, float], size: tuple[float, float], shape: float) -> tuple[float, ...]:
    """The left, top, right and bottom of the largest part that is `shape` times as wide as high."""
    across, down = min(size[0], size[1] * shape), min(size[1], size[0] / shape)
    left = min(max(focus[0] * size[0] - across / 2, 0), size[0] - across)
    top = min(max(focus[1] * size[1] - down / 2, 0), size[1] - down)
    return left, top, min(left + across, size[0]), min(top + down, size[1])


def _scaled(image: Image.Image, cut: Cut, dpi: float) -> Image.Image:
    size = max(1, round(cut.width * dpi / 72)), max(1, round(cut.height * dpi / 72))
    left, top, right, bottom = kept_part(cut.art.focus, image.size, cut.width / cut.height)
    return image.resize(size, Image.Resampling.LANCZOS, (left, top, right, bottom), reducing_gap=3)


def _packed(image: Image.Image, profile: bytes | None, tint: str) -> Pixels:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    opaque = image.convert(image.mode.rstrip("A"))
    colors = Image.new("RGB", image.size, tint) if tint else _in_srgb(opaque, profile)
    if alpha and alpha.getextrema() != (255, 255):
        return Pixels(image.size, zlib.compress(colors.tobytes()), zlib.compress(alpha.tobytes()))
    data = io.BytesIO()
    colors.info = {}  # or a JPEG's comment would go into the PDF
    colors.save(data, "JPEG", quality=92, subsampling=0)
    return Pixels(image.size, data.getvalue(), b"")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that is damaged, or is for another kind of colour, is passed over, as viewers do."""
    if profile:
        from PIL import ImageCms

        with contextlib.suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")
