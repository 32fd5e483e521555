"""Every problem in a campaign, print problems included."""

from collections.abc import Mapping
from typing import Any

from cardforge.campaign.validate.print_options import with_typed
from cardforge.jobs.proofs import Proofs
from cardforge.layout.cards.backs import back
from cardforge.layout.cards.themes import built_in_theme, own_theme
from cardforge.layout.imposition import grid_for
from cardforge.model.campaign import Campaign
from cardforge.model.copies import Copy
from cardforge.problems import CardforgeError, Problem, in_reading_order


def check(campaign: Campaign, **options: Any) -> tuple[Problem, ...]:
    """All that is wrong, in reading order. `options` are print options, as for `print_cards`."""
    return proofread(campaign, options)[0]


def proofread(campaign: Campaign, typed: Mapping[str, Any]) -> tuple[tuple[Problem, ...], Proofs]:
    """The problems, and the proofs that hold the cards as they were laid out to find them."""
    options = with_typed(campaign.print_defaults, typed)
    problems = list(campaign.problems)
    try:
        theme = own_theme(options.theme, campaign.theme, campaign.theme_origin)
    except CardforgeError as error:
        problems += error.problems
        theme = built_in_theme(options.theme)
    proofs = Proofs(options, theme)
    try:
        if options.layout != "single":
            grid_for(options)
    except CardforgeError as error:
        problems += error.problems
    for kind in ("player", "villain") if campaign.theme else ():
        try:
            back(kind, theme, proofs.stock)
        except CardforgeError as error:
            problems += error.problems
    proofs.proof(map(Copy.loose, (*campaign.cards, *campaign.flawed_cards)))
    for who in campaign.characters:
        if who.role != "minion" and not who.retired:
            proofs.proof(Copy.held_by(who, card, options.owner) for card in who.deck.cards)
    if campaign.theme:
        proofs.proof(map(Copy.loose, campaign.starters()))
    refused = {problem.place for problem in campaign.problems if problem.is_error}
    found = [problem for problem in proofs.problems if problem.place not in refused]
    if "fonts" in campaign.theme and theme is built_in_theme(options.theme):
        # The font that could not be read may be the one that has them.
        found = [problem for problem in found if problem.code != "missing-glyph"]
    return in_reading_order([*problems, *found]), proofs
