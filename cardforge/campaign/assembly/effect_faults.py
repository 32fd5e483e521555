"""Effects that pass the schema and still make no sense, each with its remedy."""

from collections.abc import Iterator

from cardforge import limits
from cardforge.campaign.validate.schema import Entry
from cardforge.model.cards import Card
from cardforge.model.effects import DrawTest, Effect
from cardforge.model.mechanics.draw_tests import TEST_KEYS
from cardforge.model.mechanics.registry import VERBS
from cardforge.problems import Message, Problem, listed, quoted

_NEVER = "This test can never hold"
_CARRIED = ("add", "multiply", "become", "extra_turn")


def entry_faults(entry: Entry) -> Iterator[Problem]:
    """What is wrong with the keys that an effect has."""
    names = [key for key in entry if key in VERBS]
    if not names:
        hint = f"Give it one of {listed(VERBS, 'or')}. Its options go in the same entry, with no dash."
        yield Problem("bad-value", "This effect has no verb, or no value for its verb.", hint, entry.start)
        return
    if len(names) > 1:
        message = f"An effect has one verb, and this one has {listed(names)}."
        hint = f'Make two effects: begin the second with "- {names[1]}:".'
        yield Problem("bad-value", message, hint, entry.at(names[1]))
        return
    verb = VERBS[names[0]]
    for key in entry:
        if key not in (verb.name, *verb.takes):
            hint = f"Take it out: {verb.name} takes only {listed(verb.takes)}."
            message = f"{quoted(verb.name)} does not take {quoted(key)}."
            yield Problem("bad-value", message, hint, entry.at(key))
    for key in set(verb.needs) - set(entry):
        message = Message(
            f"{quoted(verb.name)} needs {quoted(key)}, to say what sets it off.",
            "This effect needs an “if”, to say what sets it off.",
        )
        yield Problem("missing-field", message, f"Add it like this: {key}: you take damage", entry.start)


def contradictions(effect: Effect, entry: Entry) -> Iterator[tuple[str, str, str]]:
    """What is wrong with the values of an effect, taken together: the key, the message and the hint."""
    if effect.per and effect.sides:
        yield "per", "An amount that grows cannot be dice.", 'Give a plain number, or take out "per".'
    for key in ("every", "up_to"):
        if key in entry and not effect.per:
            yield key, f'{quoted(key)} means nothing without "per".', "Add what it grows with: per: level"
    if effect.up_to == 0:
        yield "up_to", "Up to 0, this adds nothing.", "Give the most that it may add, such as 6."
    if effect.likely is not None and not effect.only_if:
        hint = 'Take it out, or say when it happens: "if: you are bloodied".'
        yield "likely", '"likely" is how often the table grants an "if" in words, and there is none.', hint
    if effect.when == "next_round" and effect.verb not in _CARRIED:
        hint = f"Take it out: only {listed(_CARRIED)} can wait."
        yield "when", f"{quoted(effect.verb)} cannot wait for the next round.", hint
    for key, test in (("if", effect.test), ("unless", effect.unless)):
        if test and (fault := _test_fault(test, effect)):
            yield key, *fault
    whenever = DrawTest(from_round=2 if effect.when == "later_rounds" else 1)
    if effect.test and effect.unless and _implies(effect.test, effect.unless):
        yield "unless", 'Whenever the "if" holds, so does this: the effect can never happen.', "Take one out."
    elif effect.unless and _implies(whenever, effect.unless):
        yield "unless", "This always holds, so the effect can never happen.", "Name a later round."


def _test_fault(test: DrawTest, effect: Effect) -> tuple[str, str] | None:
    if all(getattr(test, key) is None for key in TEST_KEYS):
        return "This test asks nothing.", f"Give it {listed(TEST_KEYS, 'or')}, such as: {{at_least: 15}}"
    if test.at_least is not None and test.at_most is not None and test.at_least > test.at_most:
        message = f"{_NEVER}: no total is at least {test.at_least} and at most {test.at_most}."
        return message, "Swap the two numbers. For either one or the other, write two effects."
    if effect.when == "first_round" and (test.from_round or 1) > 1:
        message = f"{_NEVER}: the effect is for the first round, and it asks for round {test.from_round}."
        return message, 'Take out "when" or "from_round".'
    if VERBS[effect.verb].changes == "draw" and test.who != "self":
        message = "A redraw is made before the others show their cards, so its test can only be about you."
        return message, 'Take "who" out of the test.'
    return None


def _implies(one: DrawTest, other: DrawTest) -> bool:
    """Whether whoever meets the one test is sure to meet the other."""
    lowest, highest = one.at_least, one.at_most
    return (
        one.who == other.who
        and other.shows in (None, one.shows)
        and (one.from_round or 1) >= (other.from_round or 1)
        and (other.at_least is None or (lowest is not None and lowest >= other.at_least))
        and (other.at_most is None or (highest is not None and highest <= other.at_most))
    )


def card_faults(card: Card) -> Iterator[Problem]:
    """What is wrong with a card's effects, taken together."""
    effects, at = card.all_effects, card.origin.at
    draws = [effect for effect in effects if effect.verb == "draw"]
    if card.type == "handout" and not card.effects:
        message = "A handout enters no deck, so it cannot have a keyword that has effects."
        yield Problem("bad-value", message, "Take it out.", at("keywords"))
    elif (dice := sum(abs(effect.number) for effect in effects if effect.sides)) > limits.EFFECT_DICE:
        message = f"Too many dice on one card: {dice}, and the limit is {limits.EFFECT_DICE}."
        yield Problem("limit", message, "Use fewer, or a plain number.", at("effects"))
    elif len(draws) + card.is_boost > 1:
        own = [effect for effect in card.effects if effect in draws]
        message = 'A card cannot have two "draw" effects.'
        message = Message('{A_Boost} cannot have a "draw" too.') if card.is_boost else message
        place = own[-1].origin.start if own else at("keywords")
        yield Problem("trait-conflict", message, "Keep one of the two: each draws again.", place)
    lost = [effect for effect in effects if VERBS[effect.verb].is_in_drawn_total(effect)]
    if lost and not card.standing and any(effect.verb == "match" for effect in effects):
        message = 'This "add" is part of your drawn total, which "match" replaces, so it is lost.'
        hint = "To add after matching, give it a test, such as: if: {from_round: 1}"
        yield Problem("bad-value", message, hint, lost[0].origin.start, "warning")


def standing_faults(entry: Entry) -> Iterator[Problem]:
    """The fields that only a card that is drawn can have."""
    for key in ("value", "traits", "once", "opens", "enters"):
        if entry.get(key, False) is not False and entry[key] not in ([], "replace_or_add", "add_only"):
            message = f"A standing card is never drawn, so it cannot have {quoted(key)}."
            hint = "Take it out." + " For a bonus every round, write: effects: [{add: 2}]" * (key == "value")
            yield Problem("bad-value", message, hint, entry.at(key))
