"""Making old histories legal again, after a card's number was lowered."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.edit.saving import FileChange
from cardforge.model.audit import unpaired
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Character
from cardforge.model.decks import fresh_deck, replacement_fault
from cardforge.model.names import name_key
from cardforge.problems import Problem


class Repair(NamedTuple):
    """A starter that comes back, and the one that the card now replaces, if any.

    `card` is None for an opening deck that does not say which card replaced the starter.
    """

    character: str
    card: str | None
    returns: int
    replaces: int | None = None

    def __str__(self) -> str:
        if self.card is None:
            return f"{self.character}: Starter {self.returns} comes back, as no card can have replaced it."
        instead = f"Starter {self.replaces}" if self.replaces else "nothing"
        return f"{self.character}: {self.card} replaces {instead} instead of Starter {self.returns}."


class Repaired(NamedTuple):
    """`left` is the errors in decks that only the table can settle."""

    repairs: list[Repair]
    left: list[Problem]
    saved: list[FileChange]


def repair(campaign: Campaign, *, dry_run: bool = False) -> Repaired:
    draft = Draft(campaign)
    repairs = repair_decks(draft)
    left = [problem for problem in draft.campaign().spoiled.decks if problem.is_error]
    return Repaired(repairs, list(dict.fromkeys(left)), [] if dry_run else draft.save())


def repair_decks(draft: Draft) -> list[Repair]:
    """Mend, in a draft, each replacement that its card can no longer make."""
    repairs: list[Repair] = []
    # The opening decks come first, since what returns to them is there for the steps to choose from.
    for mend in (_mend_opening, _mend_history):
        campaign = draft.campaign()
        for who in campaign.flawed_characters:
            codes = {p.code for p in campaign.known_characters.broken.get(name_key(who.name), ("", []))[1]}
            # With any other error, the deck that was worked out is only a guess.
            if not codes or not codes <= {"illegal-replacement", "deck-mismatch", "illegal-gain"}:
                continue
            entry = draft.find("characters", who.name)
            if made := list(mend(who, fields := deepcopy(entry.fields))):
                draft.replace(entry, fields)
                repairs += made
    return repairs


def _mend_opening(who: Character, fields: dict[str, Any]) -> Iterator[Repair]:
    deck = who.decks[0]
    listing = fields.get("deck", [])
    said = [item for item in listing if isinstance(item, dict)]
    missing = {card.value: card for card in fresh_deck(deck.agility).starters} if listing else {}
    for present in deck.starters:
        missing.pop(present.value, None)
    spare = [held.card for held in deck.added]
    for item in said:
        card = next((card for card in spare if name_key(card.name) == name_key(str(item["card"]))), None)
        if card is None or "replaces" not in item:
            continue
        spare.remove(card)
        starter = item["replaces"]
        is_missing = missing.pop(starter, None)
        if isinstance(starter, int) and replacement_fault(card, starter):
            item["replaces"] = "none"
            listing += [starter] if is_missing else []
            yield Repair(who.name, card.name, starter)
    for lacking in unpaired(list(missing.values()), spare):
        listing.append(lacking.value)
        yield Repair(who.name, None, lacking.value)


def _mend_history(who: Character, fields: dict[str, Any]) -> Iterator[Repair]:
    taken: set[int] = set()
    for index, step in enumerate(who.history):
        if step.gain and isinstance(step.replaces, int) and replacement_fault(step.gain, step.replaces):
            starter = _free_starter(who, index, step.gain, taken)
            if starter is None and step.gain.enters == "replace_only":
                continue
            taken.add(starter or 0)
            typed = fields["history"][index]
            typed["replaces"] = (starter or "none") if step.gain.may_replace else None
            yield Repair(who.name, step.gain.name, step.replaces, starter)


def _free_starter(who: Character, step: int, card: Card, taken: set[int]) -> int | None:
    """The lowest that no later step replaces, and if possible that Agility has not taken since."""
    later = who.decks[step + 1 :]
    taken = taken | {held.replaced for deck in later for held in deck.added if held.replaced}
    left = (starter.value for starter in later[0].starters)
    free = [value for value in left if value not in taken and not replacement_fault(card, value)]
    return min(free, key=lambda value: (value <= later[-1].peak_agility, value), default=None)
