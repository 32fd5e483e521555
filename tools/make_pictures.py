"""Make the manual's pictures from the product. Run it with `make pictures`."""

import contextlib
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
import studio_pictures
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

import cardforge
from cardforge import Picks
from cardforge.campaign.build.loading import library
from cardforge.jobs import documents

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SAMPLE = cardforge.load_sample()
FOUR_TYPES = ["Starter 3", "Cat's Reflexes", "Entangled", "The Drowned Bell"]
_TABLE = "#e9e4da"


def pages(path: str, scale: float, which: Sequence[int] | None = None) -> list[Image.Image]:
    with pypdfium2.PdfDocument(path) as document:
        return [
            document[page].render(scale=scale).to_pil().convert("RGB")
            for page in which or range(len(document))
        ]


def cards(picks: Picks, scale: float, **options: str) -> tuple[list[Image.Image], list[Image.Image]]:
    """The fronts and the backs."""
    cardforge.print_cards(SAMPLE, "cards.pdf", picks, layout="single", **options)
    images = pages("cards.pdf", scale)
    return images[::2], images[1::2]


def sheets(which: Sequence[int], **options: str) -> list[Image.Image]:
    cardforge.print_cards(SAMPLE, "sheets.pdf", Picks(agility=13), **options)
    return pages("sheets.pdf", 0.62, which)


def save(name: str, images: Sequence[Image.Image], across: int, corner: float = 0.05) -> None:
    """Lay them out on a table, each with its shadow."""
    width, height = max(image.width for image in images), max(image.height for image in images)
    gap, rows = width // 14, -(-len(images) // across)
    table = Image.new("RGB", (across * (width + gap) + gap, rows * (height + gap) + gap), _TABLE)
    shadow, pieces = Image.new("L", table.size), []
    for index, image in enumerate(images):
        x = gap + index % across * (width + gap) + (width - image.width) // 2
        y = gap + index // across * (height + gap) + (height - image.height) // 2
        mask = Image.new("L", (image.width * 3, image.height * 3))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 3 * corner * width, 255)
        pieces.append((image, (x, y), mask.reduce(3)))
        shadow.paste(110, (x, y + gap // 6), pieces[-1][2])
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(gap / 5)))
    for piece in pieces:
        table.paste(*piece)
    table.save(IMAGES / (name if "." in name else f"{name}.jpg"), quality=82, optimize=True)


def card_pictures() -> None:
    fronts, backs = cards(Picks(cards=FOUR_TYPES), 1.8)
    save("cards.png", [*fronts[:2], backs[0], *fronts[2:], backs[3]], 6)
    save("starters", cards(Picks(agility=0), 1.5)[0], 5)
    for kind in ("upgrade", "condition", "villain"):
        save(
            f"{kind}s", cards(Picks(cards=[card.name for card in library() if card.type == kind]), 1.5)[0], 5
        )
    themed = []
    for theme in ("classic", "modern", "low-ink"):
        fronts, backs = cards(Picks(cards=FOUR_TYPES), 1.5, theme=theme)
        themed += [*fronts, backs[0], backs[3]]
    save("themes", themed, 6)


def page_pictures() -> None:
    save("duplex", sheets([0, 1]), 2, 0)
    save("layouts", [*sheets([0], bleed="3mm"), *sheets([0], layout="fold", orientation="landscape")], 2, 0)
    cardforge.build(SAMPLE, ".", compare=True)
    with pypdfium2.PdfDocument("tables.pdf") as tables:
        dynamic = len(tables) - 2
    save("tables", pages("tables.pdf", 1.15, [0, dynamic]), 2, 0)
    save("comparison", pages("compare-sunken-throne.pdf", 1.15, [0, 1]), 2, 0)
    cardforge.print_cards(SAMPLE, "slip.pdf", Picks(since=3))
    save("deck-sheet", [*pages("mira-sheet.pdf", 1.15), *pages("slip.pdf", 1.15, [2])], 2, 0)
    documents.write_calibration(SAMPLE, "calibration.pdf")
    front, back = pages("calibration.pdf", 1)
    against_light = Image.blend(
        back, ImageChops.multiply(back, ImageChops.offset(ImageOps.mirror(front), 4, 3)), 0.3
    )
    save("calibration", [against_light], 1, 0)
    documents.write_tuck_boxes(SAMPLE, "box.pdf", ["Mira"])
    save("tuck-box", [pages("box.pdf", 1.3)[0].crop((60, 210, 736, 820))], 1, 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        card_pictures()
        page_pictures()
    studio_pictures.make(IMAGES)
