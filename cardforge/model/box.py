"""The cards that a player really holds, beside those that their deck calls for."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from cardforge.model.cards import Card, card_list, in_deck_order
from cardforge.model.characters import Character
from cardforge.model.decks import Changes
from cardforge.problems import Message, Problem, command, joined, refusal


def needs(who: Character, *, conditions: bool = True) -> Changes:
    """What would make the box hold the deck. With no box, that is all of the deck."""

    def counted(cards: Iterable[Card]) -> Counter[Card]:
        return Counter(card for card in cards if conditions or card.type != "condition")

    deck, box, outdated = counted(who.deck.cards), counted(who.box or ()), counted(who.outdated)
    # Of more copies than the deck wants, the outdated ones are those to take out.
    reprint = outdated - (box - deck)
    return Changes(*(in_deck_order(cards.elements()) for cards in (deck - box, box - deck, reprint)))


def changes_since_box(who: Character) -> Changes:
    """Conditions come and go, and are left aside."""
    who.deck  # noqa: B018 - refuses a minion group
    if who.box is None:
        hint = Message(
            'List the cards they hold under "box", or record today\'s deck with: {confirm}',
            "Confirm their box on their page first.",
            confirm=_confirm(who),
        )
        raise refusal("missing-field", f"{who.name} has no box.", hint, who.origin.start)
    return needs(who, conditions=False)


def box_mismatches(who: Character) -> list[Problem]:
    if who.box is None:
        return []
    changes, place, problems = changes_since_box(who), who.origin.at("box"), []
    record = Message(
        "Swap the cards, then record it: {confirm}",
        "Swap the cards, then confirm the box on their page.",
        confirm=_confirm(who),
    )
    reprint = Message("Print them with: cardforge print --needed.", "Print them from Game night.")
    hint = joined(reprint, record)
    if swap := replace(changes, reprint=()):
        message = f"{who.name}'s box does not match the deck. {swap}"
        problems.append(Problem("deck-mismatch", message, hint if swap.add else record, place))
    if changes.reprint:
        message = f"{who.name}'s box holds an outdated edition of {card_list(changes.reprint)}."
        problems.append(Problem("outdated", message, hint, place, "warning"))
    return problems


def _confirm(who: Character) -> str:
    return command("deck", "--character", who.name, "--confirm")
