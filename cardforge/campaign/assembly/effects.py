"""Tidy entries as effects, keywords and requirements, and the names in them looked up."""

import re
from dataclasses import replace
from typing import Any, TypeVar

from cardforge.campaign.assembly.effect_faults import contradictions, entry_faults
from cardforge.campaign.assembly.lookups import Lookups
from cardforge.campaign.validate.schema import Entry, placed
from cardforge.model.cards import Card
from cardforge.model.effects import NO_REQUIREMENTS, DrawTest, Effect, Keyword, Requirements
from cardforge.model.mechanics.base import Trait
from cardforge.model.mechanics.registry import POWERS, VERBS
from cardforge.model.names import name_key
from cardforge.problems import TRAITS, Findings, Message, Place, did_you_mean, quoted, refusal, with_article

Doer = TypeVar("Doer", Card, Keyword)
_TRAITS = {name_key(name) for name, power in POWERS.items() if isinstance(power, Trait)}


def read_effects(entry: Entry, problems: Findings) -> tuple[Effect, ...]:
    effects = (_effect(item, problems) for item, _ in placed(entry.get("effects")))
    return tuple(filter(None, effects))


def _effect(entry: Entry, problems: Findings) -> Effect | None:
    if entry.flawed:
        return None
    if faults := list(entry_faults(entry)):
        problems += faults
        return None
    name, found = next(key for key in entry if key in VERBS), Findings()
    fields: dict[str, Any] = {}
    for key in (name, *VERBS[name].takes):
        if key in entry and not found:
            with found.caught(entry.at(key)):
                fields |= _fields(key, entry[key])
    effect = Effect(name, origin=entry.origin, **fields)
    for key, message, hint in () if found else contradictions(effect, entry):
        found.error(entry.at(key), message, hint)
    problems += found
    return None if found else effect


def _fields(key: str, typed: Any) -> dict[str, Any]:
    """The fields of an `Effect` that one key of a file gives."""
    if key in VERBS:
        return VERBS[key].read(typed)
    if key == "if" and isinstance(typed, str):
        return {"only_if": re.sub(r"(?i)^(only )?(if|when) ", "", typed).rstrip(".,: ") or typed}
    if key == "unless" and isinstance(typed, str):
        hint = 'For the table to judge, turn it round and write it under "if". Or give a test: {at_most: 5}'
        raise refusal("bad-value", '"unless" takes a test that the engine judges, and not words.', hint)
    if key in ("if", "unless"):
        return {"test" if key == "if" else key: DrawTest(**typed)}
    if key == "likely":
        return {key: _percent(str(typed))}
    return {"count" if key == "copies" else key: abs(typed) if key == "up_to" else typed}


def _percent(typed: str) -> int:
    if found := re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,9})?) ?(%?)", typed):
        number = float(found[1].replace(",", "."))
        # A spreadsheet keeps 30% as 0.3, and so a bare 1 could mean either.
        percent = number if found[2] or number > 1 else number * 100
        if percent <= 100 and (found[2] or number != 1):
            return round(percent)
    hint = "Write it from 0% to 100%, such as 30%."
    raise refusal("bad-value", f"{quoted(typed)} is not a clear chance.", hint)


def read_keyword(entry: Entry, problems: Findings) -> Keyword:
    name = entry.get("name", "")
    if name_key(name) in _TRAITS:
        message = f"{quoted(name)} is a trait."
        problems.error(entry.at("name"), message, "Choose another name.", "duplicate-name")
    if name and not (entry.get("effects") or entry.get("reminder") or entry.flawed):
        hint = 'Give it "effects", or a "reminder" that says what it means.'
        problems.error(entry.start, f"The keyword {name} means nothing yet.", hint, "missing-field")
    effects = read_effects(entry, problems)
    return Keyword(name, entry.get("icon", ""), entry.get("reminder", ""), effects, entry.origin)


def read_keywords(entry: Entry, lookups: Lookups, problems: Findings) -> tuple[Keyword, ...]:
    """The keywords that a card names."""
    found = []
    for name, place in placed(entry.get("keywords")):
        if name_key(name) in _TRAITS:
            hint = f"Write it like this: traits: [{name}]"
            problems.error(place, f"{quoted(name)} is a trait, not a keyword.", hint, "unknown-name")
        else:
            found.append(lookups.find(lookups.campaign.known_keywords, name, place, problems))
    return tuple(dict.fromkeys(filter(None, found)))


def read_requirements(entry: Entry) -> Requirements:
    if not (given := entry.get("requires")):
        return NO_REQUIREMENTS
    cards, tags = (tuple(name for name, _ in placed(given.get(key))) for key in ("cards", "tags"))
    return Requirements(given.get("level"), given.get("agility"), cards, tags)


def names_cards(card: Card) -> bool:
    return bool(card.requires.cards) or any(effect.card or effect.tests for effect in card.all_effects)


def linked(doer: Doer, lookups: Lookups, problems: Findings) -> Doer:
    """With each card that it names looked up, and spelt as that card is. This waits until all are read."""
    effects = tuple(_linked_effect(effect, lookups, problems) for effect in doer.effects)
    if isinstance(doer, Keyword):
        return replace(doer, effects=effects)
    place = doer.origin.at("requires")
    needed = [card.name for name in doer.requires.cards if (card := lookups.card(name, place, problems))]
    if doer.name in needed:
        message = f"{doer.name} requires itself, so nobody could ever gain it."
        problems.error(place, message, 'Take it out of "requires".')
    keywords = tuple(linked(keyword, lookups, problems) for keyword in doer.keywords)
    requires = replace(doer.requires, cards=tuple(needed))
    return replace(doer, effects=effects, keywords=keywords, requires=requires)


def _linked_effect(effect: Effect, lookups: Lookups, problems: Findings) -> Effect:
    test, unless = (
        _with_shown(test, lookups, effect.origin.at(key), problems) if test and test.shows else test
        for key, test in (("if", effect.test), ("unless", effect.unless))
    )
    effect = replace(effect, test=test, unless=unless)
    return _with_gift(effect, lookups, problems) if effect.card else effect


def _with_shown(test: DrawTest, lookups: Lookups, place: Place | None, problems: Findings) -> DrawTest:
    """With `shows` spelt as the trait, type, keyword or card that it names."""
    campaign, typed = lookups.campaign, test.shows or ""
    kinds = {
        **dict.fromkeys(campaign.known_keywords.names(), "keyword"),
        **dict.fromkeys(("starter", "upgrade", "condition", "villain"), "type"),
        **dict.fromkeys(TRAITS, "trait"),
    }
    for name in reversed(kinds):
        if name_key(name) == name_key(typed):
            return replace(test, shows=name, shown_as=kinds[name])
    faults = Findings()
    card = lookups.card(typed, place, faults)
    if card and card.has_number:
        return replace(test, shows=card.name)
    if card:
        message = f"{card.name} is never drawn, so it never shows."
        problems.error(place, message, "Name a card that has a number.")
    elif faults and faults[0].place == place:
        advice = "Name a card, a type such as condition, a trait or a keyword."
        hint = did_you_mean(typed, [*kinds, *campaign.known_cards.names()], advice)
        message = f"No card, type, trait or keyword is called {quoted(typed)}."
        problems.error(place, message, hint, "unknown-name")
    else:
        problems += faults
    return test


def _with_gift(effect: Effect, lookups: Lookups, problems: Findings) -> Effect:
    place = effect.origin.at(effect.verb)
    if not (gift := lookups.card(effect.card, place, problems)):
        return effect
    if gift.type != "condition":
        message = f"{gift.name} is {with_article(gift.kind)}, and only a condition can be given."
        hint = Message("See the built-in ones with: cardforge library --type condition", "")
        problems.error(place, message, hint)
    if gift.standing and (effect.to not in ("pile", "standing") or effect.count > 1):
        message = f"{gift.name} is a standing card: one copy is laid beside the deck."
        problems.error(place, message, 'Take out "to" and "copies".')
    return replace(effect, card=gift.name, to="standing" if gift.standing else effect.to)
