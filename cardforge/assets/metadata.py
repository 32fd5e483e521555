"""Pictures without what a camera or a drawing program noted in them: places, names, dates and file paths."""

import io
import re
from typing import Any
from xml.etree import ElementTree

from PIL import Image, PngImagePlugin

_ORIENTATION = 0x0112
_SVG, _LINKS = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"
_XML = "{http://www.w3.org/XML/1998/namespace}"
_SVG_NOTES = ("metadata", "title", "desc")


def without_metadata(data: bytes) -> bytes:
    """A sound PNG, JPEG, WebP, GIF or AVIF with only its first frame, colours and orientation."""
    with Image.open(io.BytesIO(data)) as image:
        kind, exif = "JPEG" if image.format == "MPO" else image.format, Image.Exif()
        if (orientation := image.getexif().get(_ORIENTATION, 1)) != 1:
            exif[_ORIENTATION] = orientation
        settings: dict[str, Any] = {"exif": exif.tobytes() if exif else b"", **_as_it_was(image, data)}
        image.load()
        # Pillow writes back some of what it read, such as a comment, unless that is taken away.
        settings |= {key: image.info[key] for key in ("icc_profile", "transparency") if key in image.info}
        image.info = {}
        saved = io.BytesIO()
        image.save(saved, kind, **settings)
    return saved.getvalue()


def _as_it_was(image: Any, data: bytes) -> dict[str, Any]:
    """The settings that lose the least of each format's quality."""
    if image.format in ("JPEG", "MPO"):
        from PIL.JpegImagePlugin import get_sampling

        return {"qtables": image.quantization, "subsampling": get_sampling(image)}
    if image.format == "PNG":
        chunks = PngImagePlugin.PngInfo()
        for name, key in ((b"gAMA", "gamma"), (b"cHRM", "chromaticity")):
            if given := image.info.get(key):
                figures = given if isinstance(given, tuple) else (given,)
                chunks.add(name, b"".join(round(figure * 100_000).to_bytes(4) for figure in figures))
        return {"pnginfo": chunks}
    return {"quality": 95, "lossless": image.format == "WEBP" and b"VP8L" in data}


def svg_without_metadata(data: bytes) -> bytes:
    """A sound SVG without comments, descriptions, or anything in a drawing program's own namespace."""
    root = ElementTree.fromstring(data.lstrip())
    for element in list(root.iter()):
        element.tag = element.tag.removeprefix(_SVG)
        for child in list(element):
            if (tag := child.tag.removeprefix(_SVG)) in _SVG_NOTES or tag.startswith("{"):
                element.remove(child)
        kept = {
            key: value
            for key, value in element.items()
            if key.startswith((_LINKS, _XML)) or not key.startswith(("{", "data-"))
        }
        element.attrib = {key.replace(_LINKS, "xlink:"): value for key, value in kept.items()}
        if element.tag == "style":
            element.text = re.sub(r"(?s)/\*.*?\*/", "", element.text or "")
    root.attrib |= {"xmlns": _SVG.strip("{}"), "xmlns:xlink": _LINKS.strip("{}")}
    return bytes(ElementTree.tostring(root, "utf-8"))
