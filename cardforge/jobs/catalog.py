"""Finding ready-made cards and icons."""

from collections.abc import Sequence
from typing import Any

from cardforge import files
from cardforge.assets.icons import CREDIT as CREDIT
from cardforge.assets.icons import Icon, all_icons, find_icon, search_icons
from cardforge.campaign.build.loading import library
from cardforge.campaign.validate.print_options import with_typed
from cardforge.jobs.loading import StrPath
from cardforge.layout.markup import plain_text
from cardforge.model.cards import Card
from cardforge.model.labels import LABELS
from cardforge.model.names import name_key
from cardforge.model.printing import PrintOptions
from cardforge.model.wording import reminders_of


def search_library(word: str = "", kind: str | None = None, trait: str | None = None) -> list[Card]:
    return [
        card
        for card in library()
        if name_key(word)
        in name_key(" ".join((card.name, card.text, card.flavor, card.source, card.until, *card.traits)))
        and kind in (None, card.type)
        and trait in (None, *card.traits)
    ]


def rules_in_words(card: Card) -> str:
    notes = [reminder.text for reminder in reminders_of(card, LABELS) if not reminder.badge]
    return " ".join([plain_text(card.text), *notes]).strip()


def icons_about(word: str) -> list[Icon]:
    """Raises, with the nearest name, if there are none."""
    return (search_icons(word) or [find_icon(word)]) if word.strip() else all_icons()


def write_icon_sheet(icons: Sequence[Icon], path: StrPath, **options: Any) -> None:
    from cardforge.jobs.printing import pdf_path
    from cardforge.layout.documents.icon_sheet import icon_pages
    from cardforge.render.pdf import render_pdf

    pages = icon_pages([icon.name for icon in icons], with_typed(PrintOptions(), options).paper)
    files.write_files([(pdf_path(path), render_pdf(pages, "Icons"))])
