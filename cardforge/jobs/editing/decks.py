"""Edits to decks and boxes, and what a deck may gain."""

from collections.abc import Iterable, Sequence

from cardforge.jobs.box.confirming import swap_cards
from cardforge.jobs.box.errata import repair_decks
from cardforge.jobs.editing.edits import Edit
from cardforge.jobs.leveling import record
from cardforge.jobs.playing import Lasting
from cardforge.model.campaign import Campaign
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


def plan_swaps(campaign: Campaign, swaps: Sequence[tuple[str, list[str], list[str]]]) -> Edit:
    """Each swap is a character, the cards put in their box, and those taken out."""
    edit = Edit(campaign, f"confirm the box of {listed(name for name, *_ in swaps)}")
    for swap in swaps:
        swap_cards(edit.draft, *swap)
    return edit


def plan_lasting(campaign: Campaign, encounter: str, changes: Iterable[Lasting]) -> Edit:
    edit = Edit(campaign, f"record what {encounter} left behind")
    for change in changes:
        record(edit.draft, change.character, lose=change.lose, gain=change.gain)
    return edit


def plan_repair(campaign: Campaign) -> Edit:
    edit = Edit(campaign, "repair the histories")
    edit.effects += map(str, repair_decks(edit.draft))
    if not edit.effects:
        hint = "Use Edit to remove the step, or change the card."
        raise refusal("bad-value", "This cannot be repaired without a ruling from the table.", hint)
    return edit
