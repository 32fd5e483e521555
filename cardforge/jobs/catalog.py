"""Finding ready-made cards and icons."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardforge import writing
from cardforge.assets.icons import CREDIT as CREDIT
from cardforge.assets.icons import Icon, all_icons, find_icon, search_icons
from cardforge.campaign.validate.print_options import with_typed
from cardforge.jobs.loading import StrPath
from cardforge.layout.markup import plain_text
from cardforge.model.campaign import Campaign, Pack
from cardforge.model.cards import Card
from cardforge.model.labels import LABELS
from cardforge.model.names import name_key
from cardforge.model.printing import PrintOptions
from cardforge.model.wording import reminders_of

_FIELDS = (
    "name",
    "type",
    "value",
    "traits",
    "text",
    "flavor",
    "source",
    "icon",
    "enters",
    "until",
    "rarity",
    "wins_ties",
    "extra_turn",
    "commands_minions",
    "once",
)


def search_library(
    campaign: Campaign, word: str, kind: str | None, trait: str | None, pack: str | None
) -> list[Card]:
    """The built-in cards and those of the campaign's packs. `pack` keeps to one of them."""
    cards = cards_of_pack(campaign.library, campaign.known_packs.find(pack)) if pack else campaign.library
    return [
        card
        for card in cards
        if name_key(word)
        in name_key(" ".join((card.name, card.text, card.flavor, card.source, card.until, *card.traits)))
        and kind in (None, card.type)
        and trait in (None, *card.traits)
    ]


def cards_of_pack(cards: Iterable[Card], pack: Pack) -> list[Card]:
    return [card for card in cards if card.pack and card.pack.name == pack.name]


def rules_in_words(card: Card) -> str:
    reminders = [each for each in reminders_of(card, LABELS) if each.badge not in card.traits]
    notes = [f"{each.badge}: {each.text}" if each.badge else each.text for each in reminders]
    return " ".join([plain_text(card.text), *notes]).strip()


def card_json(card: Card) -> dict[str, Any]:
    worded = {"rules": rules_in_words(card), "keywords": [keyword.name for keyword in card.keywords]}
    return {name: getattr(card, name) for name in _FIELDS} | worded | {"pack": card.pack and card.pack.name}


def icons_about(word: str) -> list[Icon]:
    """Raises, with the nearest name, if there are none."""
    return (search_icons(word) or [find_icon(word)]) if word.strip() else all_icons()


def write_icon_sheet(icons: Sequence[Icon], path: StrPath, **options: Any) -> None:
    from cardforge.jobs.printing import pdf_path
    from cardforge.layout.documents.icon_sheet import icon_pages
    from cardforge.render.pdf import render_pdf

    pages = icon_pages([icon.name for icon in icons], with_typed(PrintOptions(), options).paper)
    writing.write_files([(pdf_path(path), render_pdf(pages, "Icons"))], ())
