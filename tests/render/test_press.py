"""Each rule of a press file, on the file as it was written."""

import itertools
import struct
from pathlib import Path

import numpy as np
import pypdf
import pytest
from pdfs import Pdf
from PIL import Image, ImageCms

from cardforge import CardforgeError
from cardforge.assets.fonts import built_in_font
from cardforge.caching import FileCache
from cardforge.export.pdfx import press_of
from cardforge.layout.paths import rectangle
from cardforge.layout.shapes import Box, Group, Outline, Page, Picture, Stamp, Text
from cardforge.model.cards import Art
from cardforge.render.pdf import render_pdf
from cardforge.render.press import render_pdfx


def converted(values, source, target):
    profiles = {"RGB": ImageCms.createProfile("sRGB"), "LAB": ImageCms.createProfile("LAB")}
    # Pillow keeps a and b signed, and a profile keeps them from 0 to 255.
    signed = np.array([0, 128, 128], np.uint8)
    image = Image.frombytes(source, (len(values), 1), (values ^ signed * (source == "LAB")).tobytes())
    result = ImageCms.buildTransform(profiles[source], profiles[target], source, target).apply(image)
    return np.frombuffer(result.tobytes(), np.uint8).reshape(-1, 3) ^ signed * (target == "LAB")


def wet_profile():
    """A made-up press, whose black is all four inks at full strength."""

    def table(inputs, points, convert):
        grid = (
            np.array([*itertools.product(np.linspace(0, 255, points), repeat=inputs)])
            .round()
            .astype(np.uint8)
        )
        values, straight = convert(grid).astype(np.uint8), bytes(range(256))
        head = b"mft1" + struct.pack(
            ">4x3Bx9i", inputs, values.shape[1], points, *[65536, 0, 0, 0] * 2, 65536
        )
        return head + straight * inputs + values.tobytes() + straight * values.shape[1]

    def to_ink(lab):
        colors = 255 - converted(lab, "LAB", "RGB").astype(int)
        return np.hstack([colors, np.maximum(0, 2 * colors.min(axis=1, keepdims=True) - 255)])

    def to_lab(inks):
        return converted(((255 - inks[:, :3]) * (1 - inks[:, 3:] / 255)).astype(np.uint8), "RGB", "LAB")

    tags = {b"A2B0": table(4, 5, to_lab), b"B2A0": table(3, 17, to_ink)}
    index, body = struct.pack(">I", len(tags)), b""
    for tag, data in tags.items():
        index += struct.pack(">4sII", tag, 132 + 12 * len(tags) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(
        ">I4xI12s12x4s28x3i48x",
        128 + len(index + body),
        0x02100000,
        b"prtrCMYKLab ",
        b"acsp",
        63190,
        65536,
        54061,
    )
    return head + index + body


@pytest.fixture
def icc(write):
    return write(wet_profile(), "press.icc")


def operations(pdf):
    streams = [*(page["/Contents"].get_object() for page in pdf.pages), *pdf.objects("/Form")]
    return [step for stream in streams for step in pypdf.generic.ContentStream(stream, pdf.reader).operations]


def most_ink(pdf):
    flat = [sum(map(float, operands)) for operands, operator in operations(pdf) if operator in (b"k", b"K")]
    pictures = [np.frombuffer(image.get_data(), np.uint8).reshape(-1, 4) for image in pdf.objects("/Image")]
    return 100 * max([*flat, *(inks.sum(axis=1).max() / 255 for inks in pictures)])


def assert_is_pdfx(path, ink_limit):
    pdf, data = Pdf(path), Path(path).read_bytes()
    about, (intent,) = pdf.reader.metadata, pdf.reader.trailer["/Root"]["/OutputIntents"]
    assert data.startswith(b"%PDF-1.4") and "/ID" in pdf.reader.trailer
    assert (about["/GTS_PDFXVersion"], about["/Trapped"]) == ("PDF/X-1a:2003", "/False")
    assert about.title and about.creation_date.year > 2020 and about.modification_date
    assert intent["/S"] == "/GTS_PDFX" and intent["/DestOutputProfile"].get_data() == wet_profile()
    assert all("/TrimBox" in page and "/BleedBox" in page for page in pdf.pages)
    assert not {operator for _, operator in operations(pdf)} & {b"rg", b"RG", b"cs", b"CS", b"gs", b"sh"}
    assert all(image["/ColorSpace"] == "/DeviceCMYK" for image in pdf.objects("/Image"))
    assert not any(word in data for word in (b"/SMask", b"/Transparency", b"/DeviceRGB"))
    fonts = [font for kind in ("/TrueType", "/CIDFontType2") for font in pdf.objects(kind)]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert ink_limit - 10 < most_ink(pdf) <= ink_limit
    return pdf


def test_transparency_is_flattened_and_text_and_all_above_it_stay_vector(write, icc):
    Image.new("RGBA", (99, 99), (0, 0, 255, 128)).save("veil.png")
    Image.new("RGB", (99, 99)).save("dark.png")
    font, whole = built_in_font("DejaVuSans"), Box(0, 0, 100, 100)
    ground = Stamp([Outline(rectangle(whole), "#ffffff"), Text(5, 20, "Below", font, 9, "#221a17")], whole)
    Image.new("RGBA", (99, 60), (255, 0, 0, 128)).save("tint.png")
    shapes = [ground, Group([Picture(Art(Path("tint.png")), Box(0, 30, 50, 30), FileCache())])]
    shapes += [
        Picture(Art(Path("veil.png")), Box(50, 30, 50, 30), FileCache()),
        Picture(Art(Path("dark.png")), Box(0, 70, 9, 9), FileCache()),
    ]
    shapes += [Outline(rectangle(Box(50, 70, 9, 9)), "#000000"), Text(5, 95, "Above", font, 20, "#000000")]
    pages = [Page(100, 100, shapes, trim=whole.inset(9))] * 2
    pdf = assert_is_pdfx(write(render_pdfx(pages, "Test", press_of(icc, 200)), "out.pdf"), 200)
    assert pdf.text(0) == "Below Above" and len(pdf.objects("/Image")) == 2
    inks = [operands for operands, operator in operations(pdf) if operator == b"k"]
    assert [0, 0, 0, 1] in inks and any(min(ink) > 0 for ink in inks)
    plain = Pdf(write(render_pdf(pages, ""), "plain.pdf")).image()
    # No press has a screen's blue, so the colours are only near.
    for point in ((25, 45), (75, 45), (4, 74), (90, 5)):
        assert np.abs(np.subtract(pdf.image().getpixel(point), plain.getpixel(point))).max() < 80


def test_what_is_no_press_profile_is_refused(write, icc):
    screen = write(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "screen.icc")
    cut_short = write(wet_profile()[:900], "short.icc")
    for arguments, why in {
        (None,): "Ask your shop",
        (screen,): "not the profile of a CMYK press",
        (cut_short,): "damaged",
        (icc, 99): "from 100 to 400",
    }.items():
        with pytest.raises(CardforgeError, match=why):
            press_of(*arguments)


def test_the_command_writes_a_deck_back_first_with_its_bleed_and_a_proof(run, icc):
    assert "Ask your shop" in run("export pdfx --card 9 -o press", exit=2).output
    done = run(f"export pdfx --card 9 --card Monologue --icc {icc.name} -o press --json").data
    assert sorted(Path(file).name for file in done["files"]) == ["cards-proof.png", "cards.pdf"]
    assert "No certified preflight" in " ".join(done["notes"])
    pdf = assert_is_pdfx("press/cards.pdf", 240)
    assert ["Initiative" in pdf.text(page) for page in range(4)] == [True, False] * 2
    assert pdf.size() == (198, 270) and list(pdf.pages[1].trimbox) == [9, 9, 189, 261]
