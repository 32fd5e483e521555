"""Make the manual's pictures from the product. Run it with `make pictures`."""

import contextlib
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
import studio_pictures
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

import cardforge
from cardforge import Picks
from cardforge.campaign.assembly.loading import library
from cardforge.jobs import documents
from cardforge.jobs.loading import load, load_sample
from cardforge.jobs.proofs import Proofs
from cardforge.layout.documents import tuck_box
from cardforge.layout.shapes import Stamp
from cardforge.layout.sheets import single_page
from cardforge.layout.themes.catalog import BUILT_IN
from cardforge.model.copies import Copy
from cardforge.render.pdf import render_pdf

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SAMPLE = cardforge.load_sample()
FRONT_PAGE = [
    ("classic", "Starter 15"),
    ("classic", "Cat's Reflexes"),
    ("modern", "Entangled"),
    ("signal", "Patient Hunter"),
    ("broadside", "Tyrant's Due"),
    ("vista", "Quick Hands"),
]
PLAYERS = ["15", "Field Medic", "Improved Initiative", "Hair Trigger", "Patient Hunter", "Envenomed", "Rope"]
SHOW = """
cards: [{name: Rope, type: handout, icon: rope-coil, text: Fifty feet of it., flavor: Bring sixty.}]
characters: [{name: Mira, color: "#1d6f7a", crest: wolf}, {name: Baron, role: villain}]
"""
_TABLE = "#e9e4da"


def pages(path: str, scale: float, which: Sequence[int] | None = None) -> list[Image.Image]:
    with pypdfium2.PdfDocument(path) as document:
        return [
            document[page].render(scale=scale).to_pil().convert("RGB")
            for page in which or range(len(document))
        ]


def cards(
    picks: Picks, scale: float, campaign: cardforge.Campaign = SAMPLE, **options: str
) -> tuple[list[Image.Image], list[Image.Image]]:
    """The fronts and the backs."""
    cardforge.print_cards(campaign, "cards.pdf", picks, layout="single", **options)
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


def box_front(campaign: cardforge.Campaign, theme: str, scale: float) -> Image.Image:
    proofs = Proofs.of(load("show.yaml"), {"theme": theme})
    face = proofs.face(Copy.held_by(campaign.character("Mira"), campaign.card("1")))
    shapes = [Stamp(tuck_box.box_front(face.copy, face.theme, proofs.options.size)[0].shapes, face.stock.box)]
    Path("box.pdf").write_bytes(render_pdf([single_page(shapes, face, proofs.options)], ""))
    return pages("box.pdf", scale)[0]


def theme_pictures() -> None:
    Path("show.yaml").write_text(SHOW, "utf-8")
    show, overview = cardforge.load("show.yaml"), []
    for theme in BUILT_IN:
        fronts, backs = cards(Picks(characters=["Mira"], cards=PLAYERS), 1.5, show, theme=theme)
        evil, evil_backs = cards(
            Picks(characters=["Baron"], cards=["13", "Relentless"]), 1.5, show, theme=theme
        )
        rest = [fronts.pop(), backs[0], evil_backs[0], box_front(show, theme, 1.5)]
        save(f"theme-{theme}", [*fronts, *evil, *rest], 6)
        overview.append((fronts[0], fronts[1], evil[1]))
    save("themes", [card for row in zip(*overview, strict=True) for card in row], 6)
    steps = re.findall(
        r"^```yaml\n(.*?)^```", (IMAGES.parent / "theme-tutorial.md").read_text("utf-8"), re.S | re.M
    )
    Path("tavern.yaml").write_text("".join(steps).replace("id: stain,", "id: stain, before: rules,"), "utf-8")
    fronts, backs = cards(Picks(cards=["14", "Last Orders", "Hungover"]), 1.5, cardforge.load("tavern.yaml"))
    save("tutorial", [*fronts, backs[0]], 4)


def card_pictures() -> None:
    themed = [cards(Picks(cards=[name]), 1.8, theme=theme)[0][0] for theme, name in FRONT_PAGE]
    save("cards.png", themed, 6)
    save("starters", cards(Picks(agility=0), 1.5)[0], 5)
    for kind in ("upgrade", "condition", "villain"):
        names = [card.name for card in library() if card.type == kind]
        save(f"{kind}s", cards(Picks(cards=names), 1.5)[0], 5)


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
    documents.write_calibration(load_sample(), "calibration.pdf")
    front, back = pages("calibration.pdf", 1)
    against_light = Image.blend(
        back, ImageChops.multiply(back, ImageChops.offset(ImageOps.mirror(front), 4, 3)), 0.3
    )
    save("calibration", [against_light], 1, 0)
    documents.write_tuck_boxes(load_sample(), "box.pdf", ["Mira"])
    save("tuck-box", [pages("box.pdf", 1.3)[0].crop((40, 190, 756, 830))], 1, 0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        theme_pictures()
        card_pictures()
        page_pictures()
    studio_pictures.make(IMAGES)
