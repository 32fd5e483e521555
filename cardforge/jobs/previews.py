"""Pictures for a screen of what would be printed, drawn by the renderer that prints it."""

import base64
import io
from pathlib import Path

from cardforge import assets
from cardforge.jobs.proofs import Proofs
from cardforge.layout.cards.faces import Face
from cardforge.layout.sheets import back_of, single_page
from cardforge.model.cards import Card
from cardforge.model.wording import reminders_of
from cardforge.render.images import page_images
from cardforge.render.images import page_sizes as page_sizes
from cardforge.render.pdf import render_pdf

FONTS = Path(assets.__file__).with_name("fonts")


def printed_rules(card: Card, proofs: Proofs) -> str:
    """The words that a card gets from its data, such as its traits' reminders."""
    return " ".join(f"{line.badge} {line.text}" for line in reminders_of(card, proofs.theme.labels))


def card_picture(
    face: Face, proofs: Proofs, width: int, *, back: bool = False, compact: bool = False
) -> bytes:
    """A JPEG of one side of a card, `width` pixels across. A `compact` one is smaller and less sharp."""
    page = single_page([back_of(face)] if back else face.shapes, face, proofs.options)
    return page_picture(render_pdf([page], ""), 0, (page.width, page.height), width, compact)


def page_picture(
    pdf: bytes, page: int, size: tuple[float, float], width: int, compact: bool = False
) -> bytes:
    [image] = page_images(pdf, [page], (width, max(1, round(width * size[1] / size[0]))))
    data = io.BytesIO()
    # A PNG takes as long to pack as the card takes to draw.
    image.save(data, "JPEG", quality=72 if compact else 92, subsampling=2 if compact else 0)
    return data.getvalue()


def data_address(jpeg: bytes) -> str:
    """An address that holds the picture itself."""
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
