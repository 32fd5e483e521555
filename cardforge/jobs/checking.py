"""Every problem in a campaign, print problems included."""

from collections.abc import Mapping
from typing import Any

from cardforge.campaign.validate.print_options import with_typed
from cardforge.jobs.decks import active_owners
from cardforge.jobs.proofs import Proofs
from cardforge.layout.cards.backs import Backing, composed_back
from cardforge.layout.documents.names import unprintable_names
from cardforge.layout.documents.tuck_box import box_front
from cardforge.layout.imposition import grid_for
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.copies import Copy
from cardforge.problems import Problem, in_reading_order


def check(campaign: Campaign, **options: Any) -> tuple[Problem, ...]:
    """All that is wrong, in reading order. `options` are print options, as for `print_cards`."""
    return proofread(campaign, options)[0]


def proofread(campaign: Campaign, typed: Mapping[str, Any]) -> tuple[tuple[Problem, ...], Proofs]:
    """The problems, and the proofs that hold the cards as they were laid out to find them."""
    options = with_typed(campaign.print_defaults, typed)
    proofs = Proofs(campaign, options)
    if not options.origin.at("theme"):
        proofs.catalog.name_of(options.theme)  # a mistake in the call, and not in the files
    if options.layout != "single":
        with proofs.noting():
            grid_for(options)
    for name, path in campaign.icons.items():
        from cardforge.layout.pictures import art_size  # which loads Pillow

        with proofs.noting(campaign.icons_origin.at(name)):
            art_size(campaign.cache, path)
    proofs.proof(map(Copy.loose, (*campaign.cards, *campaign.flawed_cards)))
    used = {card.family for card in campaign.cards}
    proofs.proof(Copy.loose(Card(k.name, "handout", 0, family=k)) for k in campaign.kinds if k not in used)
    for who in active_owners(campaign):
        if faces := proofs.proof(Copy.deck_of(who, options.owner)):
            _check_deck(proofs, faces[0].copy, faces[0].backing)
    themes = [proofs.theme] if campaign.theme else []
    for entry in campaign.known_themes:
        with proofs.noting():
            themes.append(proofs.catalog.theme(entry.name))
    for theme in themes:
        _check_alone(proofs, campaign, proofs.theme if theme.name == proofs.theme.name else theme)
    _check_title_font(proofs, campaign)
    refused = {problem.place for problem in campaign.problems if problem.is_error}
    found = [problem for problem in proofs.problems if problem.place not in refused]
    placed = ({problem.place for problem in found} | refused) - {None}
    unprintable = unprintable_names(campaign, proofs.theme.fonts["text"])
    found += [problem for problem in unprintable if problem.place not in placed]
    if proofs.theme_problems:
        # The theme that could not be read may have the font, or the room, that these lack.
        own_faults = proofs.theme_problems
        found = [p for p in found if p in own_faults or p.code not in ("missing-glyph", "text-overflow")]
    return in_reading_order([*campaign.problems, *found]), proofs


def _check_alone(proofs: Proofs, campaign: Campaign, theme: Theme) -> None:
    """What a theme must manage before any card names it: its backs and, as the job's, the starters."""
    for role in ("player", "villain"):
        proofs.note(fault.problem for fault in composed_back(role, theme, proofs.stock).faults)
    if theme is proofs.theme:
        proofs.proof(map(Copy.loose, campaign.starters()))


def _check_title_font(proofs: Proofs, campaign: Campaign) -> None:
    """Warn of a user's font that would print none of the titles."""
    theme, held = proofs.theme, (card for who in campaign.characters for card in who.decks[-1].cards)
    font, place = theme.fonts["title"][0], theme.origin.fields.get("fonts.title")
    if isinstance(font, str) or not place:
        return
    letters = {c for card in (*campaign.cards, *held) for c in theme.title_of(card) if c.isalpha()}
    if letters and font.characters.isdisjoint(letters):
        message = f"The font {font.name} has none of the letters in your cards' names, so it changes nothing."
        hint = "Choose a font for their alphabet."
        proofs.note([Problem("missing-glyph", message, hint, place, "warning")])


def _check_deck(proofs: Proofs, copy: Copy, backing: Backing) -> None:
    if backing.theme.origin.start:
        proofs.note(fault.problem for fault in box_front(copy, backing.theme, backing.size)[0].faults)
    if not proofs.options.asked & {"size", "theme"}:
        # A back that has changed since the deck was printed holds up only single new cards.
        with proofs.noting(severity="warning"):
            proofs.backs.backing(copy._replace(with_deck=False))
