"""Judging a list of cards that comes without its history: an opening deck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardforge.model.cards import Card
from cardforge.model.characters import Deck, Held
from cardforge.model.decks import Changes, DeckBuilder, gain_problem, replacement_fault
from cardforge.model.requirements import unmet
from cardforge.problems import Findings, Message, Place, Problem


def opening_deck(
    builder: DeckBuilder, listing: Sequence[Held], place: Place | None, declined: Sequence[Held] = ()
) -> tuple[Deck, Findings]:
    """The deck that `listing` describes, where the builder has the plain deck of the same Agility.

    `declined` are those of the listing that are said to have replaced nothing.
    """
    name, role, fresh = builder.name, builder.role, builder.deck
    if role == "minion":
        message = f"{name} is a minion group, and minions have no deck."
        hint: str = Message(
            'Take out "deck", or set role: villain.', 'Take out "deck", or set the role to villain.'
        )
        return fresh, Findings([Problem("illegal-gain", message, hint, place)])
    starters = Counter(held.card for held in listing if held.card.type == "starter")
    added = tuple(held for held in listing if held.card.type != "starter")
    problems = Findings(p for held in added if (p := gain_problem(name, role, held.card, held.origin.start)))
    unexplained = {card.value: card for card in fresh.starters if card not in starters}
    named: set[int] = set()
    spare = []
    for held in listing:
        if held.replaced is None:
            spare.append(held.card)
        elif fault := _named_replacement_fault(held.card, held.replaced, starters, named):
            problems.append(Problem("illegal-replacement", *fault, held.origin.at("replaces")))
            spare.append(held.card)
        else:
            named.add(held.replaced)
            unexplained.pop(held.replaced, None)
    may_pair = Counter(spare) - Counter(held.card for held in declined)
    surplus = starters - Counter(fresh.starters)
    missing = unpaired(list(unexplained.values()), list(may_pair.elements()))
    changes = Changes(missing, tuple(surplus.elements()))
    if changes and not problems:
        message = f"{name}'s deck is not legal at Agility {fresh.agility}. {changes}"
        hint = (
            "Each starter above Agility is there once, unless its own upgrade of that number or higher "
            "has replaced it."
        )
        problems.append(Problem("deck-mismatch", message, hint, place))
    deck = replace(fresh, starters=tuple(card for card in fresh.starters if card in starters), added=added)
    for index, held in enumerate(added):
        # A later copy is left out, so that the one too many is the one that is blamed.
        others = (*added[:index], *(later for later in added[index:] if later.card.name != held.card.name))
        problems += unmet(name, builder.tags, replace(deck, added=others), held.card, held.origin.start)
    return deck, problems


def _named_replacement_fault(
    card: Card, starter: int, present: Counter[Card], named: set[int]
) -> tuple[str, str] | None:
    if card.type == "starter":
        return "A starter cannot replace another.", 'Take out "replaces".'
    if any(other.value == starter for other in present):
        message = f"{card.name} is said to replace Starter {starter}, which is still in the deck."
        return message, f"Take {starter} out of the list, or name another starter."
    if starter in named:
        return f"Two cards are said to replace Starter {starter}.", "Give each its own starter."
    return replacement_fault(card, starter)


def unpaired(missing: list[Card], spare: list[Card]) -> tuple[Card, ...]:
    """The missing starters that no card accounts for. Pairing from the lowest up pairs the most."""
    for value in sorted(card.value for card in spare if card.may_replace):
        if missing and missing[0].value <= value:
            missing = missing[1:]
    return tuple(missing)
