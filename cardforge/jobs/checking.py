"""Every problem in a campaign, print problems included."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cardforge.campaign.validate.print_options import with_typed
from cardforge.jobs.proofs import Proofs
from cardforge.layout.cards.backs import Backing, composed_back
from cardforge.layout.documents.names import unprintable_names
from cardforge.layout.imposition import grid_for
from cardforge.layout.themes.theme import Theme
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.copies import Copy
from cardforge.problems import CardforgeError, Place, Problem, in_reading_order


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
        _attempt(proofs, grid_for, options)
    for name, path in campaign.icons.items():
        from cardforge.layout.pictures import art_size

        _attempt(proofs, art_size, campaign.cache, path, place=campaign.icons_origin.at(name))
    proofs.proof(map(Copy.loose, (*campaign.cards, *campaign.flawed_cards)))
    used = {card.family for card in campaign.cards}
    proofs.proof(Copy.loose(Card(k.name, "handout", 0, family=k)) for k in campaign.kinds if k not in used)
    for who in campaign.characters:
        if who.role != "minion" and not who.retired:
            faces = proofs.proof(Copy.deck_of(who, options.owner))
            if faces and faces[0].backing.theme.origin.start:
                _check_box(proofs, faces[0].copy, faces[0].backing)
            if faces and not options.asked & {"size", "theme"}:
                _check_match(proofs, faces[0].copy)
    own = [_attempt(proofs, proofs.catalog.theme, entry.name) for entry in campaign.known_themes]
    for theme in filter(None, [proofs.theme if campaign.theme else None, *own]):
        _check_alone(proofs, campaign, proofs.theme if theme.name == proofs.theme.name else theme)
    _check_title_font(proofs, campaign)
    refused = {problem.place for problem in campaign.problems if problem.is_error}
    found = [problem for problem in proofs.problems if problem.place not in refused]
    placed = {problem.place for problem in found} | refused
    found += [
        each
        for each in unprintable_names(campaign, proofs.theme.fonts["text"])
        if each.place not in placed - {None}
    ]
    if proofs.theme_problems:
        # The theme that could not be read may have the font, or the room, that these lack.
        own_faults = proofs.theme_problems
        found = [p for p in found if p in own_faults or p.code not in ("missing-glyph", "text-overflow")]
    return in_reading_order([*campaign.problems, *found]), proofs


def _attempt(proofs: Proofs, step: Callable[..., Any], *arguments: Any, place: Place | None = None) -> Any:
    try:
        return step(*arguments)
    except CardforgeError as error:
        proofs.note(replace(problem, place=problem.place or place) for problem in error.problems)
        return None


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
        proofs.note(
            [Problem("missing-glyph", message, "Choose a font for their alphabet.", place, "warning")]
        )


def _check_box(proofs: Proofs, copy: Copy, backing: Backing) -> None:
    from cardforge.layout.documents.tuck_box import box_front

    proofs.note(fault.problem for fault in box_front(copy, backing.theme, backing.size)[0].faults)


def _check_match(proofs: Proofs, copy: Copy) -> None:
    """Warn of a back that has changed since the deck was printed. It holds up only single new cards."""
    try:
        proofs.backs.backing(copy._replace(with_deck=False))
    except CardforgeError as error:
        proofs.note(replace(problem, severity="warning") for problem in error.problems)
