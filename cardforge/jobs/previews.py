"""Pictures for a screen of what would be printed, drawn by the renderer that prints it."""

import io
from dataclasses import replace
from pathlib import Path
from typing import Any

import pypdfium2

from cardforge import assets
from cardforge.assets.fonts import built_in_font
from cardforge.jobs.proofs import Proofs
from cardforge.layout.cards.faces import Face, front, lay_out
from cardforge.layout.cards.wording import emblem_of as emblem_of
from cardforge.layout.cards.wording import title_of as title_of
from cardforge.layout.sheets import back_of, single_page
from cardforge.model.cards import Card
from cardforge.model.copies import Copy
from cardforge.model.wording import reminders_of
from cardforge.problems import CardforgeError, Problem
from cardforge.render.images import _ONE_AT_A_TIME, page_images
from cardforge.render.pdf import render_pdf

_WORDED = ("name", "title", "text", "flavor", "source", "until")
_TRIES = 16
FONTS = Path(assets.__file__).with_name("fonts")


def load_fonts() -> None:
    """Two threads that first needed a font at one moment would each load it, and no PDF can hold both."""
    for font in FONTS.glob("*.ttf"):
        built_in_font(font.stem)


def nearest_face(copy: Copy, proofs: Proofs) -> tuple[Face, tuple[Problem, ...]]:
    """A face and its problems. A card that would not print is drawn less whatever is at fault."""
    first: tuple[Problem, ...] | None = None
    for _ in range(_TRIES):
        try:
            face = lay_out(copy, proofs.theme, proofs.stock)
        except CardforgeError as error:
            first = first or error.problems
            eased = _eased(copy.card, error.problems)
            copy = copy._replace(owner="") if eased == copy.card else copy._replace(card=eased)
        else:
            return face, first or face.warnings
    bare = Card("…", copy.card.type, copy.card.value)
    return lay_out(Copy(bare, copy.back), proofs.theme, proofs.stock), first or ()


def _eased(card: Card, problems: tuple[Problem, ...]) -> Card:
    changes: dict[str, Any] = {}
    for problem in (problem for problem in problems if problem.is_error):
        for key in (key for key, place in card.origin.fields.items() if place == problem.place):
            field = "title" if key == "name" and card.type == "starter" else key
            if field in _WORDED:
                text = getattr(card, field)
                kept = text[: min(len(text), 600) * 3 // 4] if problem.code == "text-overflow" else ""
                changes[field] = f"{kept.rstrip()}…"
            elif field in ("icon", "art"):
                changes[field] = "" if field == "icon" else None
    return replace(card, **changes)


def printed_rules(card: Card, proofs: Proofs) -> str:
    """The words that a card gets from its data, such as its traits' reminders."""
    return " ".join(f"{line.badge} {line.text}" for line in reminders_of(card, proofs.theme.labels))


def card_picture(face: Face, proofs: Proofs, width: int, *, back: bool = False) -> bytes:
    """A JPEG of one side of a card, `width` pixels across."""
    page = single_page([back_of(face)] if back else front(face), face, proofs.options)
    return page_picture(render_pdf([page], ""), 0, (page.width, page.height), width)


def page_picture(pdf: bytes, page: int, size: tuple[float, float], width: int) -> bytes:
    [image] = page_images(pdf, [page], (width, max(1, round(width * size[1] / size[0]))))
    data = io.BytesIO()
    # A PNG takes as long to pack as the card takes to draw.
    image.save(data, "JPEG", quality=92, subsampling=0)
    return data.getvalue()


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
        try:
            return [document.get_page_size(index) for index in range(len(document))]
        finally:
            document.close()
