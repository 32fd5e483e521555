"""A page for each player, with nothing of the foes, the other players or the cards that are kept back."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from cardforge import limits, writing
from cardforge.export.player_page import Words as Words
from cardforge.export.player_page import page_html
from cardforge.export.player_page import table_html as table_html
from cardforge.jobs.building import file_stems
from cardforge.jobs.decks import active_owners
from cardforge.jobs.editing.settings import language_of
from cardforge.jobs.loading import StrPath
from cardforge.jobs.previews import card_picture, data_address
from cardforge.jobs.pricing import CardChoice as CardChoice
from cardforge.jobs.pricing import advise
from cardforge.jobs.printing import Printed, Report, reported
from cardforge.jobs.proofs import Proofs
from cardforge.layout.documents.phrases import as_typed as as_typed
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Character
from cardforge.model.copies import Copy
from cardforge.problems import refusal
from cardforge.systems.deck.advice import deck_odds
from cardforge.systems.deck.next_card import may_ever_gain

# Pictures shrink until the page is small enough to send. At 0 there are none.
_WIDTHS = (252, 168, 84, 0)
_MOST_SUGGESTED = 12


def next_cards(campaign: Campaign, who: Character, offered: Sequence[str] = ()) -> list[CardChoice]:
    """All that are on offer or, if none are, the best of those that are not kept back."""
    offered = offered or who.offered
    known = (card for card in campaign.known_cards if may_ever_gain(who, card) and not card.kept_back)
    choices = advise(campaign, who.name, cards=offered or [card.name for card in known]).choices
    return list(choices if offered else choices[:_MOST_SUGGESTED])


def player_page(
    campaign: Campaign,
    who: Character,
    choices: Sequence[CardChoice],
    proofs: Proofs,
    live: str = "",
    pictured: Callable[[Card], Card] = lambda card: card,
) -> bytes:
    """`pictured` gives a card as it is to be drawn."""
    odds, words = deck_odds(who.deck, who.role), Words(proofs.theme)
    language = campaign.language or language_of(campaign) or "en"
    for width in _WIDTHS:
        pictures: dict[Card, str] = {}
        for card in dict.fromkeys([*who.deck.cards, *(choice.card for choice in choices)]):
            across = width * 2 // 3 if card.type == "starter" else width
            face = proofs.face(Copy.held_by(who, pictured(card), proofs.options.owner))
            pictures[card] = data_address(card_picture(face, proofs, across, compact=True)) if width else ""
        page = page_html(who, odds, choices, pictures.__getitem__, words, language=language, live=live)
        if len(data := page.encode()) < limits.PLAYER_PAGE_BYTES:
            break
    return data


def write_player_pages(
    campaign: Campaign,
    folder: StrPath = "output",
    characters: Iterable[str] = (),
    *,
    cards: Sequence[str] = (),
    theme: str | None = None,
    progress: Report | None = None,
) -> Printed:
    """Write one HTML file for each of these players, by default all who are active.

    `cards` are those on offer, in place of each character's own `offered`.
    """
    players = [campaign.deck_owner(name) for name in characters] or campaign.party()
    if foe := next((who for who in players if who.role != "player"), None):
        raise refusal("bad-value", f"{foe.name} is a villain, and only players get a page.", "Name a player.")
    proofs = Proofs.of(campaign, {"bleed": "0", "theme": theme}, on_screen=True)
    owners = [who.name for who in active_owners(campaign)]
    owners += [who.name for who in players if who.name not in owners]
    paths = dict(zip(owners, (Path(folder, f"{stem}.html") for stem in file_stems(owners)), strict=True))
    pages = (
        (paths[who.name], player_page(campaign, who, next_cards(campaign, who, cards), proofs))
        for who in reported(players, len(players), progress)
    )
    written = writing.write_files(pages, campaign.inputs)
    notes = ("Send each player their own file. It opens on a phone, with no network.",) * bool(written)
    return Printed(tuple(written), sum(len(who.deck.cards) for who in players), notes=notes)
