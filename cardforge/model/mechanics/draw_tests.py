"""The `if` and `unless` that the engine judges: what each key asks, and how a test is worded."""

from collections.abc import Callable
from functools import partial, reduce
from operator import and_
from typing import Any

from cardforge.model.cards import Card
from cardforge.model.effects import DrawTest
from cardforge.model.mechanics.base import Labels, filled
from cardforge.model.mechanics.table import Hand, Numbers
from cardforge.model.names import name_key

# The `who` of a test, as the `among` of a target.
TESTED = {"self": "self", "ally": "allies", "foe": "foes"}
# Each takes the key's value, a hand, the fights and the round.
TEST_KEYS: dict[str, Callable[[Any, Hand, Numbers, int], Numbers | bool]] = {
    "at_least": lambda least, hand, fights, _: hand.drawn[fights] >= least,
    "at_most": lambda most, hand, fights, _: hand.drawn[fights] <= most,
    "shows": lambda name, hand, fights, _: hand.has(partial(answers_to, name_key(name)), fights),
    "from_round": lambda first, hand, fights, now: now >= first,
}
TEST_LABELS = {
    "test": "if %t, %s",
    "test_unless": "unless %t, %s",
    "and": "%s and %t",
    "times": "%s (%t times)",
    "any_ally": "an ally",
    "any_foe": "a foe",
    "drew_self": "you drew %s",
    "drew_other": "%w drew %s",
    "at_least": "%s or more",
    "at_most": "%s or less",
    "between": "%s to %t",
    "total_with": "%s with %t",
    "card_of_kind": "a %s card",
    "card_of_kind_vowel": "an %s card",
    "is_present": "%w is in the fight",
    "is_round": "it is round %s or later",
    "from_round": "from round %t, %s",
    "before_round": "before round %t, %s",
}
TEST_RULE = ("If you drew", "Tests read each draw as it was drawn, with its own plain bonuses and no others.")


def answers_to(key: str, card: Card) -> bool:
    """Whether a card has this name, type, trait or keyword, given as a `name_key`."""
    names = card.name, card.title, card.type, *card.traits, *(keyword.name for keyword in card.keywords)
    return key in map(name_key, names)


def meets(test: DrawTest, hand: Hand, fights: Numbers, round_number: int) -> Any:
    """Whether one hand meets every key, in each of the fights."""
    given = ((judge, getattr(test, key)) for key, judge in TEST_KEYS.items())
    verdicts = (judge(value, hand, fights, round_number) for judge, value in given if value is not None)
    return reduce(and_, verdicts, True)


def with_test(clause: str, test: DrawTest, labels: Labels, *, is_unless: bool) -> str:
    """Such as "if a foe drew 15 or more, act first"."""
    asked = _drew(test, labels)
    if is_unless and asked and test.from_round:
        asked = filled(labels["and"], filled(labels["is_round"], test.from_round), more=asked)
    if asked:
        clause = filled(labels["test_unless" if is_unless else "test"], clause, more=asked)
    if not test.from_round or (is_unless and asked):
        return clause
    return filled(labels["before_round" if is_unless else "from_round"], clause, more=test.from_round)


def _drew(test: DrawTest, labels: Labels) -> str:
    total, card, who = _total(test, labels), _card(test, labels), labels.get(f"any_{test.who}", "")
    what = filled(labels["total_with"], total, more=card) if total and card else total or card
    if not what:
        return filled(labels["is_present"], who=who) if who else ""
    return filled(labels["drew_other" if who else "drew_self"], what, who=who)


def _total(test: DrawTest, labels: Labels) -> str:
    least, most = (None if n is None else str(n).replace("-", "−") for n in (test.at_least, test.at_most))
    if least and most:
        return least if least == most else filled(labels["between"], least, more=most)
    return filled(labels["at_least"], least) if least else filled(labels["at_most"], most) if most else ""


def _card(test: DrawTest, labels: Labels) -> str:
    if not test.shows or test.shown_as == "card":
        return test.shows or ""
    kind = test.shows if test.shown_as == "keyword" else labels[test.shows.lower()]
    return filled(labels["card_of_kind_vowel" if kind[:1].upper() in "AEIOU" else "card_of_kind"], kind)
