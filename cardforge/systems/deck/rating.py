"""How much a card changes the chance of acting first, beside the cards of the library."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import Any

from cardforge.model.cards import Card
from cardforge.model.characters import Role
from cardforge.model.decks import fresh_deck, replaceable, with_card
from cardforge.model.effects import RARITIES
from cardforge.model.mechanics.base import GOES_LAST
from cardforge.model.mechanics.give import gifts_of
from cardforge.model.mechanics.registry import conduct_of, is_offered
from cardforge.model.names import name_key
from cardforge.model.rules import Rules
from cardforge.model.wording import effect_words
from cardforge.problems import listed, refusal
from cardforge.systems.deck.advice import before_standard_foe, chance_of_leading
from cardforge.systems.deck.odds.opening import opening_draws
from cardforge.systems.deck.order import condition_named
from cardforge.systems.deck.worth import AGILITY, PRICED_VERBS, deck_worth

# Low, middle and high.
AGILITIES = (1, 4, 7)
UNPRICED = "Card text is not priced, nor are effects that the table must judge."
ITS_TEXT = "Its text."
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

    `worth` is what it does for its side in the reference fight, less what is `unpriced`. `library_worth` is
    the lowest and highest among built-in cards of the same type, and of its rarity or a lower one.
    """

    card: Card
    changes: Mapping[int, Fraction | None]
    library: Mapping[int, Range]
    flags: tuple[Flag, ...]
    worth: float
    unpriced: tuple[str, ...]
    library_worth: tuple[float, float]

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.card.name,
            "type": self.card.type,
            "value": self.card.value,
            "changes": {str(at): None if by is None else str(by) for at, by in self.changes.items()},
            "library": {str(at): [str(low), str(high)] for at, (low, high) in self.library.items()},
            "flags": [{"code": flag.code, "message": flag.message} for flag in self.flags],
            "rarity": self.card.rarity,
            "worth": self.worth,
            "unpriced": list(self.unpriced),
            "library_worth": list(self.library_worth),
        }


class Yardstick:
    """The built-in cards, to rate others beside."""

    def __init__(self, library: tuple[Card, ...]) -> None:
        self._library = library
        conditions = {name_key(card.name): card for card in library if card.type == "condition"}
        self._rules = Rules(conditions=conditions)
        self._ranges = cache(partial(_ranges, library))
        self._worths = cache(self._worths_of)

    def rate(self, card: Card, rules: Rules | None = None) -> Rating:
        """`rules` has the conditions that it may give. A restyled starter rates as 0."""
        if card.type == "handout":
            raise refusal("bad-value", f"{card.name} is a handout, and enters no deck.", "Rate another card.")
        rules = rules or self._rules
        changes = {agility: _change(card, agility) for agility in AGILITIES}
        worth, ranges = _worth(card, rules), self._ranges(card.type)
        peers = [
            each for each in self._worths(card.type) if RARITIES.index(each[1]) <= RARITIES.index(card.rarity)
        ]
        best, _, rival = max(peers, default=(0.0, "", ""))
        flags = _flags(card, changes, ranges, worth)
        if not any(flag.code.startswith("too-") for flag in flags):
            strong = _number_flags(card, self._library)
            if not strong and card.type != "condition" and worth > best and not _has_drawback(card):
                strong = (_outclassing(card, worth, rival, best),)
            flags = (*strong, *flags)
        span = min(peers)[0] if peers else 0.0, best
        return Rating(card, changes, ranges, flags, worth, unpriced(card, rules), span)

    def _worths_of(self, card_type: str) -> list[tuple[float, str, str]]:
        return [(_worth(c, self._rules), c.rarity, c.name) for c in self._library if c.type == card_type]


def _worth(card: Card, rules: Rules) -> float:
    if card.type == "starter":
        return 0.0
    deck, in_party = fresh_deck(AGILITY), card.type != "villain"
    gained = with_card(deck, card, min(replaceable(deck, card), default=None))
    after, before = (
        deck_worth(each.cards, in_party, partial(condition_named, rules)) for each in (gained, deck)
    )
    return round(after - before, 4)


def unpriced(card: Card, rules: Rules) -> tuple[str, ...]:
    """What `worth` leaves out, in the card's own words."""
    found = [ITS_TEXT] * bool(card.text)
    found += [f"The keyword {keyword.name}." for keyword in card.keywords if not keyword.effects]
    for effect in card.all_effects:
        if is_offered(effect) or effect.verb not in PRICED_VERBS:
            found.append(effect_words(effect))
        elif effect.card and condition_named(rules, effect.card).text:
            found.append(f"The text of {effect.card}.")
    return tuple(dict.fromkeys(found))


def _has_drawback(card: Card) -> bool:
    """One that the data shows, and that four rounds do not price in full."""
    conduct = conduct_of(card)
    burdens = any(effect.who != "foes" for effect in gifts_of(card) if not is_offered(effect))
    return burdens or conduct.fate != "discarded" or bool(card.until or conduct.marks & GOES_LAST)


def _outclassing(card: Card, worth: float, rival: str, best: float) -> Flag:
    peers = f"{card.rarity}{' or commoner' * (card.rarity != RARITIES[0])} {card.kind}"
    message = (
        f"Worth {worth:.2f}, more than every {peers} in the library: the best is {rival}, at {best:.2f}."
    )
    remedies = [
        "weaken it",
        'give it a drawback such as "once"',
        *["make it rarer"] * (card.rarity != RARITIES[-1]),
    ]
    advice = (
        f"Unless its text is a drawback, {listed(remedies, 'or')}."
        if card.text
        else f"{listed(remedies, 'or')}."
    )
    return Flag("too-strong", f"{message} {advice[0].upper()}{advice[1:]}")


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
    draws = opening_draws(with_card(deck, card, starter).cards, role == "player", "foes")
    return chance_of_leading(draws, role == "player") - _plain(agility, role)


def _flags(
    card: Card, changes: Mapping[int, Fraction | None], ranges: Mapping[int, Range], worth: float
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
        if card.text or card.keywords or worth > 0 or any(map(is_offered, card.effects)):
            flags.append(Flag("trade-off", f"{slows}, so what it says must be worth that."))
        else:
            flags.append(Flag("slows-deck", f"{slows}, and prints nothing to make up for it."))
    return tuple(flags)


def _number_flags(card: Card, library: tuple[Card, ...]) -> tuple[Flag, ...]:
    """A 21 beats the standard foe as surely as a 99 does, so the change alone cannot tell them apart."""
    peers = [other for other in library if other.draws_again == card.draws_again]
    numbers = [other.value for other in peers] or [card.value]
    what = "Boost" if card.is_boost else "number"
    if card.value > max(numbers) + _NUMBER_LEEWAY:
        return (Flag("too-strong", f"Its {what} is well above the library's highest, {max(numbers)}."),)
    if card.value < min(numbers) - _NUMBER_LEEWAY:
        return (Flag("too-weak", f"Its {what} is well below the library's lowest, {min(numbers)}."),)
    return ()
