"""PDF/X-1a:2003: the four inks of a shop's colour profile, no transparency, and an output intent."""

import io
from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageCms

from cardforge.assets.art import PRINT_DPI, Pixels
from cardforge.layout.colors import channels
from cardforge.layout.paths import number
from cardforge.layout.shapes import Page
from cardforge.problems import refusal
from cardforge.render.flattening import parted
from cardforge.render.images import page_images
from cardforge.render.painter import ColorSpace, Painter
from cardforge.render.pdf import render_pdf
from cardforge.render.pdf_file import PdfFile

FLAT_DPI = 450
# Text is printed in black ink alone if no channel of its colour is lighter than this, and it is nearly grey.
_DARK, _NEARLY_GREY = 0.5, 0.16


class Press(ColorSpace):
    """`ink_limit` is the most that the four inks may add up to, in per cent."""

    def __init__(self, profile: bytes, name: str, ink_limit: int) -> None:
        super().__init__()
        self.profile, self._most = profile, ink_limit * 255 // 100
        hint = "Ask the shop for its CMYK profile, an .icc file."
        try:
            read, screen = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            if (read.profile.xcolor_space, read.profile.device_class) != ("CMYK", "prtr"):
                raise refusal("bad-file", f"{name} is not the profile of a CMYK press.", hint)
            how = ImageCms.Intent.RELATIVE_COLORIMETRIC
            flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._to_ink = ImageCms.buildTransform(screen, read, "RGB", "CMYK", how, flags)
            self._to_screen = ImageCms.buildTransform(read, screen, "CMYK", "RGB", how)
        except (OSError, ValueError, ImageCms.PyCMSError) as error:
            raise refusal("bad-file", f"{name} is damaged, or is not a colour profile.", hint) from error
        self.description = read.profile.profile_description or name
        self.profile_version = read.profile.version

    def inked(self, image: Image.Image) -> Image.Image:
        inks = np.array(self._to_ink.apply(image))
        too_wet = inks.sum(axis=2, dtype=np.uint16) > self._most
        colors, black = np.split(inks[too_wet].astype(np.int32), [3], axis=1)
        # Black takes the place of the grey that the three make together, and only then are they thinned.
        excess = colors.sum(axis=1, keepdims=True) + black - self._most
        grey = np.minimum(np.minimum(colors.min(axis=1, keepdims=True), 255 - black), excess // 2)
        colors, black = colors - grey, black + grey
        room = self._most - black
        colors = colors * room // np.maximum(colors.sum(axis=1, keepdims=True), room + 1)
        inks[too_wet] = np.hstack([colors, black])
        return Image.frombytes("CMYK", image.size, inks.tobytes())

    def proof(self, image: Image.Image) -> Image.Image:
        """As it would look printed."""
        return self._to_screen.apply(self.inked(image))

    def _fill(self, color: str, is_small: bool) -> str:
        levels = channels(color)
        if is_small and max(levels) < _DARK and max(levels) - min(levels) < _NEARLY_GREY:
            return f"0 0 0 {number(min(1, 1.25 - sum(levels) / 3))} k"
        inks = self.inked(Image.new("RGB", (1, 1), color)).tobytes()
        return " ".join(number(int(ink / 0.255) / 1000) for ink in inks) + " k"

    def write_image(self, file: PdfFile, name: str, pixels: Pixels) -> None:
        self.write_opaque(file, name, Image.open(io.BytesIO(pixels.colors)))

    def write_opaque(self, file: PdfFile, name: str, image: Image.Image) -> None:
        """Not as a JPEG, whose errors would take some pixels past the ink limit."""
        size = {"Width": image.width, "Height": image.height, "BitsPerComponent": 8}
        file.stream(self.inked(image).tobytes(), name, Subtype="/Image", ColorSpace="/DeviceCMYK", **size)


def render_pdfx(pages: Iterable[Page], title: str, press: Press) -> bytes:
    """Each page must have a `trim`."""
    file = PdfFile(version=(1, 4), dated=True)
    painter, flattened = Painter(file, PRINT_DPI, press), dict[bytes, str]()
    for page in pages:
        under, over = parted(page.shapes)
        opening = ""
        if under:
            pdf = render_pdf([page._replace(shapes=under)], "", dpi=FLAT_DPI)
            if not (name := flattened.get(pdf)):
                name = flattened[pdf] = f"Flat{len(flattened)}"
                size = round(page.width * FLAT_DPI / 72), round(page.height * FLAT_DPI / 72)
                (image,) = page_images(pdf, [0], size)
                press.write_opaque(file, name, image)
            opening = f"q {number(page.width)} 0 0 {number(page.height)} 0 0 cm {painter.use(name)} Q "
        painter.page(page._replace(shapes=over), opening)
    painter.finish()
    intent = {"Type": "/OutputIntent", "S": "/GTS_PDFX", "OutputConditionIdentifier": "(Custom)"}
    intent |= {"Info": file.text(press.description), "DestOutputProfile": file.stream(press.profile, N=4)}
    return file.finish(title, {"OutputIntents": [intent]}, {"GTS_PDFXVersion": "(PDF/X-1a:2003)"})
