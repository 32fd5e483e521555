"""Press files: for each deck a PDF/X-1a as DriveThruCards asks for it, and a picture of how it will print."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from cardforge import files
from cardforge.export.bundle import LaidDeck
from cardforge.layout.sheets import back_of
from cardforge.problems import Problem, refusal
from cardforge.render.images import page_images, png
from cardforge.render.pdf import render_pdf
from cardforge.render.press import Press, render_pdfx

BLEED = "0.125in"
INK_LIMIT = 240
_PROOF_DPI, _PROOF_ACROSS, _PROOF_CARDS, _PROOF_GAP = 120, 6, 60, 12
_WHERE = (
    "Ask your shop for its .icc file, and name it with --icc. DriveThruCards prints in U.S. Web Coated"
    " (SWOP), which is in Adobe's free download of ICC profiles."
)


def press_of(icc: Path | None, ink_limit: int | None = None) -> Press:
    """Raises unless the file is a CMYK press's profile and the limit, in per cent, makes sense."""
    ink_limit = INK_LIMIT if ink_limit is None else ink_limit
    if icc is None:
        raise refusal("missing-field", "A press file needs the colour profile of the press.", _WHERE)
    if not 100 <= ink_limit <= 400:
        hint = f"Give a per cent from 100 to 400. DriveThruCards asks for {INK_LIMIT}."
        raise refusal("bad-value", f"The ink limit cannot be {ink_limit}.", hint)
    return Press(files.read_bytes(icc), icc.name, ink_limit)


def press_warnings(press: Press) -> list[Problem]:
    if press.profile_version < 4:
        return []
    message = f"{press.description} is a version 4 profile, and PDF/X-1a allows only version 2."
    return [Problem("bad-file", message, "Ask the shop for its version 2 profile.", severity="warning")]


def press_guide(press: Press) -> str:
    return (
        f"Each PDF is one deck, written as PDF/X-1a:2003 in {press.description}: for each card its back,"
        " then its front.\nEach -proof.png shows roughly how its colours will print.\n"
        "No certified preflight has seen these files, and no shop has tried them. Order one proof deck first."
    )


def press_files(decks: Sequence[LaidDeck], press: Press) -> Iterator[tuple[str, bytes]]:
    """Two files for each deck, each with its name."""
    for deck in decks:
        pages = (deck.page(face, back=back) for face in deck.faces for back in (True, False))
        yield f"{deck.folder}.pdf", render_pdfx(pages, f"{deck.name}: initiative cards", press)
        yield f"{deck.folder}-proof.png", _soft_proof(deck, press)


def _soft_proof(deck: LaidDeck, press: Press) -> bytes:
    backs = {back_of(face): face for face in deck.faces}.values()
    faces = list({face.copy: face for face in deck.faces}.values())[:_PROOF_CARDS]
    pages = [*(deck.page(face, back=True) for face in backs), *map(deck.page, faces)]
    # Sized by the card, so that a huge one makes no huge picture.
    scale = min(_PROOF_DPI / 72, 600 / max(pages[0].width, pages[0].height))
    size = round(pages[0].width * scale), round(pages[0].height * scale)
    wide, high = (length + _PROOF_GAP for length in size)
    across = min(len(pages), _PROOF_ACROSS)
    down = -(-len(pages) // across)
    sheet = Image.new("RGB", (across * wide + _PROOF_GAP, down * high + _PROOF_GAP), "white")
    for index, image in enumerate(page_images(render_pdf(pages, ""), range(len(pages)), size)):
        row, column = divmod(index, across)
        sheet.paste(press.proof(image), (column * wide + _PROOF_GAP, row * high + _PROOF_GAP))
    return png(sheet, _PROOF_DPI)
