"""How much a card changes the chance of acting first, beside the cards of the library."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from cardforge.model.cards import Card
from cardforge.model.characters import Role
from cardforge.model.decks import fresh_deck, replaceable, with_card
from cardforge.problems import listed
from cardforge.systems.deck.advice import before_standard_foe

# Low, middle and high.
AGILITIES = (1, 4, 7)
UNPRICED = "Card text is not priced, nor are extra turns and commands."
# How far past the library's range a card may go before it is flagged: a quarter of a point.
_LEEWAY = Fraction(1, 400)
_NUMBER_LEEWAY = 2

Range = tuple[Fraction, Fraction]


@dataclass(frozen=True, slots=True)
class Flag:
    """`code` is too-strong, too-weak, slows-deck, or trade-off for a slower deck with a printed benefit."""

    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Rating:
    """By Agility, the exact change that a card makes to the chance of acting before the standard foe.

    The card joins a deck of starters, replacing the lowest if it may. A change is None where the card
    cannot be gained. `library` is the lowest and highest change among built-in cards of the same type.
    """

    card: Card
    changes: Mapping[int, Fraction | None]
    library: Mapping[int, Range]
    flags: tuple[Flag, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.card.name,
            "type": self.card.type,
            "value": self.card.value,
            "changes": {str(at): None if by is None else str(by) for at, by in self.changes.items()},
            "library": {str(at): [str(low), str(high)] for at, (low, high) in self.library.items()},
            "flags": [{"code": flag.code, "message": flag.message} for flag in self.flags],
        }


def rate_card(card: Card, library: tuple[Card, ...]) -> Rating:
    """A restyled starter changes nothing, so it rates as 0."""
    changes = {agility: _change(card, agility) for agility in AGILITIES}
    ranges = _ranges(library, card.type)
    flags = _flags(card, changes, ranges)
    if not any(flag.code.startswith("too-") for flag in flags):
        flags = (*_number_flags(card, library), *flags)
    return Rating(card, changes, ranges, flags)


@lru_cache(maxsize=8)
def _ranges(library: tuple[Card, ...], card_type: str) -> dict[int, Range]:
    ranges = {}
    for agility in AGILITIES:
        changes = (_change(card, agility) for card in library if card.type == card_type)
        known = [change for change in changes if change is not None] or [Fraction(0)]
        ranges[agility] = min(known), max(known)
    return ranges


@lru_cache(maxsize=8)
def _plain(agility: int, role: Role) -> Fraction:
    return before_standard_foe(fresh_deck(agility).cards, role)


def _change(card: Card, agility: int) -> Fraction | None:
    if card.type == "starter":
        return Fraction(0)
    role: Role = "villain" if card.type == "villain" else "player"
    deck = fresh_deck(agility)
    starter = min(replaceable(deck, card), default=None)
    if starter is None and card.enters == "replace_only":
        return None
    return before_standard_foe(with_card(deck, card, starter).cards, role) - _plain(agility, role)


def _flags(
    card: Card, changes: Mapping[int, Fraction | None], ranges: Mapping[int, Range]
) -> tuple[Flag, ...]:
    known = {agility: change for agility, change in changes.items() if change is not None}
    kind = card.kind
    flags = []
    if above := [at for at, change in known.items() if change > ranges[at][1] + _LEEWAY]:
        flags.append(Flag("too-strong", f"Faster than any {kind} in the library at Agility {listed(above)}."))
    if below := [at for at, change in known.items() if change < ranges[at][0] - _LEEWAY]:
        flags.append(Flag("too-weak", f"Slower than any {kind} in the library at Agility {listed(below)}."))
    slower = [at for at, change in known.items() if change < 0]
    if slower and card.type != "condition":
        slows = f"Makes a deck slower at Agility {listed(slower)}"
        if card.text or card.extra_turn or card.commands_minions:
            flags.append(Flag("trade-off", f"{slows}, so what it says must be worth that."))
        else:
            flags.append(Flag("slows-deck", f"{slows}, and prints nothing to make up for it."))
    return tuple(flags)


def _number_flags(card: Card, library: tuple[Card, ...]) -> tuple[Flag, ...]:
    """A 21 beats the standard foe as surely as a 99 does, so the change alone cannot tell them apart."""
    peers = [other for other in library if other.is_boost == card.is_boost]
    numbers = [other.value for other in peers] or [card.value]
    what = "Boost" if card.is_boost else "number"
    if card.value > max(numbers) + _NUMBER_LEEWAY:
        return (Flag("too-strong", f"Its {what} is well above the library's highest, {max(numbers)}."),)
    if card.value < min(numbers) - _NUMBER_LEEWAY:
        return (Flag("too-weak", f"Its {what} is well below the library's lowest, {min(numbers)}."),)
    return ()
