"""Edits to decks and boxes, and what a deck may gain."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from cardforge.campaign.edit.draft import Draft
from cardforge.jobs.box.confirming import corrected, swap_cards
from cardforge.jobs.box.errata import repair_decks
from cardforge.jobs.box.printings import keep_only
from cardforge.jobs.editing.edits import Edit
from cardforge.model.campaign import Campaign
from cardforge.model.cards import card_list
from cardforge.model.characters import Character, Deck, Step
from cardforge.model.decks import DeckBuilder, gain_problem
from cardforge.problems import listed, refusal


def possible_gains(campaign: Campaign, who: Character, deck: Deck) -> tuple[list[str], dict[str, str]]:
    """The cards that this deck of theirs may gain, and why each other card of a fitting type may not."""
    legal, barred, starters = [], {}, campaign.starters()
    for card in campaign.known_cards:
        if not gain_problem(who.name, who.role, card, None):
            builder = DeckBuilder(who.name, who.role, deck, starters, who.tags)
            builder.apply(Step(gain=card))
            if builder.problems:
                barred[card.name] = " ".join(problem.message for problem in builder.problems)
            else:
                legal.append(card.name)
    return legal, barred


class Swap(NamedTuple):
    """The cards put in a character's box and taken out and, if they are to change, its back and size."""

    character: str
    put_in: Sequence[str]
    taken_out: Sequence[str]
    back: str = ""
    size: str = ""


def plan_swaps(campaign: Campaign, swaps: Sequence[Swap], declined: Collection[str] = ()) -> Edit:
    edit = Edit(campaign, f"confirm the box of {listed(swap.character for swap in swaps)}", declined)
    for name, put_in, taken_out, back, size in swaps:
        who = campaign.character(name)
        chosen = corrected(campaign, who, back, size) if back or size else None
        older = swap_cards(Draft(campaign), name, put_in, taken_out, chosen).older
        news = f"{name}'s {card_list(older)} changed after it was last printed here"
        current = bool(older) and not edit.takes(f"older:{name}", f"{news}, so list it as still needed")
        swap_cards(edit.draft, name, put_in, taken_out, chosen, current)
        if chosen:
            edit.afterwards.append(partial(keep_only, who, chosen))
    return edit


def plan_repair(campaign: Campaign) -> Edit:
    edit = Edit(campaign, "repair the histories")
    edit.effects += map(str, repair_decks(edit.draft))
    if not edit.effects:
        hint = "Use Edit to remove the step, or change the card."
        raise refusal("bad-value", "This cannot be repaired without a ruling from the table.", hint)
    return edit
