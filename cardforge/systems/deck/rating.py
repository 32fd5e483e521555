"""A card's worth in play, against the range for its rarity, and what would bring it within that."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, Any

from cardforge.model.cards import Card
from cardforge.model.characters import Deck, Role
from cardforge.model.decks import fresh_deck, replaceable, with_card
from cardforge.model.effects import RARITIES, Effect
from cardforge.model.mechanics.registry import is_offered
from cardforge.model.numbers import decimal
from cardforge.model.rules import Rules
from cardforge.model.wording import effect_words
from cardforge.problems import with_article
from cardforge.systems.deck.advice import deck_odds, holder_of, standard_foe
from cardforge.systems.deck.odds.opening import Openings
from cardforge.systems.deck.odds.outcomes import is_countable
from cardforge.systems.deck.order import condition_named

if TYPE_CHECKING:
    from cardforge.systems.deck.trial import Trial

# Low, middle and high.
AGILITIES = (1, 4, 7)
UNPRICED = 'Text is priced only by its "text_worth", and an "if" in words only by its "likely".'
ITS_TEXT = "Its text."
# The fair worth of a card, from the commonest rarity to the rarest.
_GAINS = ((0, 4), (0.5, 8), (3, 14), (8, 24))
_CONDITIONS = ((-5, 0), (-10, 0), (-20, 0), (-30, 0))
# A card that leaves the deck for good once it is drawn may go this many times as far.
ALLOWANCE = 2
_DICE = (4, 6, 8, 10, 12, 20)
_FARTHEST = 32
_Worth = Callable[[Card], float]


@dataclass(frozen=True, slots=True)
class Flag:
    """`code` is too-strong, too-weak, slows-deck, or trade-off for a slower deck with an unpriced benefit."""

    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Rating:
    """`worth` is what the card does for the side of `character` in `encounter`, in points a round.

    It is within `margin` 19 times in 20, and leaves out what is `unpriced`. `library_worth` is the fair
    range for its type and rarity.
    """

    card: Card
    worth: float
    margin: float
    library_worth: tuple[float, float]
    flags: tuple[Flag, ...]
    unpriced: tuple[str, ...]
    character: str
    encounter: str
    rounds: int
    built_in: tuple[Card, ...] = field(repr=False)

    @property
    def changes(self) -> Mapping[int, Fraction | None]:
        """By Agility, what it adds to a deck of starters' chance of opening ahead of the standard foe.

        A change is None where the card must replace a starter and cannot.
        """
        return {agility: _change(self.card, agility) for agility in AGILITIES}

    @property
    def library(self) -> Mapping[int, tuple[Fraction, Fraction]]:
        """The lowest and highest of those changes, among built-in cards of its type with plain effects."""
        return dict(_library_changes(self.built_in, self.card.type))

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
            "margin": self.margin,
            "text_worth": self.card.text_worth,
            "unpriced": list(self.unpriced),
            "library_worth": list(self.library_worth),
            "character": self.character,
            "encounter": self.encounter,
            "rounds": self.rounds,
        }


def fair_range(card: Card) -> tuple[float, float]:
    low, high = (_CONDITIONS if card.type == "condition" else _GAINS)[RARITIES.index(card.rarity)]
    allowed = ALLOWANCE if card.leaves_when_drawn else 1
    return (low * allowed, high) if card.type == "condition" else (low, high * allowed)


def gained(deck: Deck, card: Card) -> Deck:
    """With the card in place of the lowest starter that it may replace. A starter changes nothing."""
    if card.type == "starter":
        return deck
    return with_card(deck, card, min(replaceable(deck, card), default=None))


def rate_card(card: Card, trial: "Trial", encounter: str, built_in: tuple[Card, ...]) -> Rating:
    deck = trial.holder.character.deck

    def roughly(other: Card) -> float:
        return trial.measure(gained(deck, other), card.text_worth or 0, roughly=True).value

    worth, margin = trial.measure(gained(deck, card), card.text_worth or 0)
    left_out = unpriced(card, trial.rules)
    flags = _flags(card, worth, margin, bool(left_out), cache(roughly))
    where = trial.holder.name, encounter, trial.rounds
    return Rating(card, worth, margin, fair_range(card), flags, left_out, *where, built_in)


def unpriced(card: Card, rules: Rules) -> tuple[str, ...]:
    """What a worth leaves out, in the card's own words."""
    found = [ITS_TEXT] * bool(card.text) + [f"The keyword {k.name}." for k in card.keywords if not k.effects]
    found = found if card.text_worth is None else []
    for effect in card.all_effects:
        if is_offered(effect) and effect.only_if and effect.likely is None:
            found.append(effect_words(effect, is_standing=card.standing))
        elif effect.card and condition_named(rules, effect.card).text and card.text_worth is None:
            found.append(f"The text of {effect.card}.")
    return tuple(dict.fromkeys(found))


def _flags(card: Card, worth: float, margin: float, has_unpriced: bool, roughly: _Worth) -> tuple[Flag, ...]:
    low, high = fair_range(card)
    is_high, is_harmful = worth - margin > high, worth + margin < 0 and card.type != "condition"
    if card.type == "starter" or not (is_high or worth + margin < low):
        return ()
    kind = with_article(f"{card.rarity} {card.kind}")
    said = f"Worth {decimal(worth, 1)}, and {kind} is fair from {low:g} to {high:g}.".replace("-", "−")
    if has_unpriced and not is_high and card.type != "condition":
        advice = 'What is not priced must make up for that: give it a "text_worth" or a "likely".'
        return (Flag("trade-off", f"{said} {advice}"),)
    changes = _other_number(card, is_high, roughly), _other_amount(card, is_high, roughly)
    remedies = ", or ".join(filter(None, (*changes, _other_rarity(card, worth))))
    fair = f"It is fair {remedies}." if remedies else "No one small change makes it fair."
    return (Flag("too-strong" if is_high else "slows-deck" if is_harmful else "too-weak", f"{said} {fair}"),)


def _first_fair(cards: Sequence[Card], is_high: bool, roughly: _Worth) -> Card | None:
    """The first of ever weaker, or ever stronger, cards that is within its range."""
    if not cards:
        return None
    low, high = fair_range(cards[0])
    at = bisect_left(cards, True, key=lambda card: roughly(card) <= high if is_high else roughly(card) >= low)
    return cards[at] if at < len(cards) and low <= roughly(cards[at]) <= high else None


def _other_number(card: Card, is_high: bool, roughly: _Worth) -> str:
    step, start = -1 if is_high else 1, max(-_FARTHEST // 2, min(card.value, _FARTHEST))
    numbers = range(start + step, start + step * _FARTHEST, step) if card.has_number else ()
    fair = _first_fair([replace(card, value=number) for number in numbers], is_high, roughly)
    return f"at number {fair.shown_value}" if fair else ""


def _other_amount(card: Card, is_high: bool, roughly: _Worth) -> str:
    """By changing the card's largest `add`."""
    if not (adds := [effect for effect in card.effects if effect.verb == "add"]):
        return ""
    was = max(adds, key=_size)
    helps = (was.number > 0) != was.who.endswith(("foe", "foes"))
    sign, grows = 1 if was.number > 0 else -1, helps != is_high
    sizes = product((1, 2, 3), _DICE) if was.sides else product(range(1, 21), [0])
    every = [replace(was, number=sign * number, sides=sides) for number, sides in sizes]
    others = [other for other in every if (_size(other) > _size(was) if grows else _size(other) < _size(was))]
    others.sort(key=_size, reverse=not grows)
    cards = [replace(card, effects=tuple(other if e is was else e for e in card.effects)) for other in others]
    fair = _first_fair(cards, is_high, roughly)
    return f"with {others[cards.index(fair)].amount} in place of {was.amount}" if fair else ""


def _size(effect: Effect) -> float:
    return abs(effect.number) * ((effect.sides + 1) / 2 if effect.sides else 1)


def _other_rarity(card: Card, worth: float) -> str:
    nearest = sorted(RARITIES, key=lambda rarity: abs(RARITIES.index(rarity) - RARITIES.index(card.rarity)))
    spans = ((rarity, fair_range(replace(card, rarity=rarity))) for rarity in nearest)
    fair = [rarity for rarity, (low, high) in spans if low <= worth <= high]
    return f"as {with_article(fair[0])} card" if fair else ""


@cache
def _library_changes(library: tuple[Card, ...], card_type: str) -> dict[int, tuple[Fraction, Fraction]]:
    peers = [card for card in library if card.type == card_type and is_countable(card, "foes")]
    found = {}
    for agility in AGILITIES:
        changes = [change for card in peers if (change := _change(card, agility)) is not None]
        found[agility] = min(changes, default=Fraction(0)), max(changes, default=Fraction(0))
    return found


@cache
def _plain(agility: int, role: Role) -> Fraction:
    return deck_odds(fresh_deck(agility), role).before


def _change(card: Card, agility: int) -> Fraction | None:
    role: Role = "villain" if card.type == "villain" else "player"
    deck = fresh_deck(agility)
    if card.enters == "replace_only" and not replaceable(deck, card):
        return None
    who = holder_of(gained(deck, card), role)
    return Openings(Rules()).contest(who, standard_foe(who)).duel.before - _plain(agility, role)
