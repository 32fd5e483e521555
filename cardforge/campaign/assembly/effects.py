"""Tidy entries as effects, keywords and requirements, and the names in them looked up."""

import re
from dataclasses import replace
from typing import TypeVar

from cardforge.campaign.assembly.lookups import Lookups
from cardforge.campaign.validate.schema import Entry, placed
from cardforge.model.cards import Card
from cardforge.model.effects import NO_REQUIREMENTS, Effect, Keyword, Requirements
from cardforge.model.mechanics.base import Trait
from cardforge.model.mechanics.registry import POWERS, VERBS
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Message, Origin, Problem, listed, quoted, with_article

Doer = TypeVar("Doer", Card, Keyword)
_TRAITS = {name_key(name) for name, power in POWERS.items() if isinstance(power, Trait)}


def read_effects(entry: Entry, problems: list[Problem]) -> tuple[Effect, ...]:
    effects = (_effect(item, problems) for item, _ in placed(entry.get("effects")))
    return tuple(filter(None, effects))


def _effect(entry: Entry, problems: list[Problem]) -> Effect | None:
    if entry.flawed:
        return None
    origin = Origin(entry.start, entry.places)
    if faults := _effect_faults(entry, origin):
        problems += faults
        return None
    name = next(key for key in entry if key in VERBS)
    try:
        fields = VERBS[name].read(entry[name])
    except CardforgeError as error:
        problems += [replace(problem, place=origin.at(name)) for problem in error.problems]
        return None
    fields |= {key: entry[key] for key in ("who", "when", "keep") if key in entry}
    if "if" in entry:
        fields["only_if"] = re.sub(r"(?i)^(only )?(if|when) ", "", entry["if"]).rstrip(".,: ") or entry["if"]
    return Effect(name, origin=origin, **fields)


def _effect_faults(entry: Entry, origin: Origin) -> list[Problem]:
    names = [key for key in entry if key in VERBS]
    if not names:
        hint = f"Give it one of {listed(VERBS, 'or')}. Its options go in the same entry, with no dash."
        return [
            Problem("bad-value", "This effect has no verb, or no value for its verb.", hint, origin.start)
        ]
    if len(names) > 1:
        message = f"An effect has one verb, and this one has {listed(names)}."
        hint = f'Make two effects: begin the second with "- {names[1]}:".'
        return [Problem("bad-value", message, hint, origin.at(names[1]))]
    verb = VERBS[names[0]]
    hint = f"Take it out: {verb.name} takes only {listed(verb.takes)}."
    faults = [
        Problem("bad-value", f"{quoted(verb.name)} does not take {quoted(key)}.", hint, origin.at(key))
        for key in entry
        if key not in (verb.name, *verb.takes)
    ]
    for key in set(verb.needs) - set(entry):
        message = Message(
            "{verb} needs {option}, to say what sets it off.",
            "This effect needs “Only if”, to say what sets it off.",
            verb=quoted(verb.name),
            option=quoted(key),
        )
        faults.append(
            Problem("missing-field", message, f"Add it like this: {key}: you take damage", origin.start)
        )
    return faults


def read_keyword(entry: Entry, problems: list[Problem]) -> Keyword:
    origin, name = Origin(entry.start, entry.places), entry.get("name", "")
    if name_key(name) in _TRAITS:
        message = f"{quoted(name)} is a trait."
        problems.append(Problem("duplicate-name", message, "Choose another name.", origin.at("name")))
    if name and not (entry.get("effects") or entry.get("reminder") or entry.flawed):
        hint = 'Give it "effects", or a "reminder" that says what it means.'
        problems.append(
            Problem("missing-field", f"The keyword {name} means nothing yet.", hint, origin.start)
        )
    return Keyword(
        name, entry.get("icon", ""), entry.get("reminder", ""), read_effects(entry, problems), origin
    )


def read_keywords(entry: Entry, lookups: Lookups, problems: list[Problem]) -> tuple[Keyword, ...]:
    """The keywords that a card names."""
    found = []
    for name, place in placed(entry.get("keywords")):
        if name_key(name) in _TRAITS:
            hint = f"Write it like this: traits: [{name}]"
            problems.append(
                Problem("unknown-name", f"{quoted(name)} is a trait, not a keyword.", hint, place)
            )
        else:
            found.append(lookups.keyword(name, place, problems))
    return tuple(dict.fromkeys(filter(None, found)))


def read_requirements(entry: Entry) -> Requirements:
    if not (given := entry.get("requires")):
        return NO_REQUIREMENTS
    cards, tags = (tuple(name for name, _ in placed(given.get(key))) for key in ("cards", "tags"))
    return Requirements(given.get("level"), given.get("agility"), cards, tags)


def names_cards(card: Card) -> bool:
    return bool(card.requires.cards) or any(effect.card for effect in card.all_effects)


def linked(doer: Doer, lookups: Lookups, problems: list[Problem]) -> Doer:
    """With each card that it names looked up, and spelt as that card is. This waits until all are read."""
    effects = tuple(_with_gift(e, lookups, problems) if e.card else e for e in doer.effects)
    if isinstance(doer, Keyword):
        return replace(doer, effects=effects)
    place = doer.origin.at("requires")
    needed = [card.name for name in doer.requires.cards if (card := lookups.card(name, place, problems))]
    if doer.name in needed:
        message = f"{doer.name} requires itself, so nobody could ever gain it."
        problems.append(Problem("bad-value", message, 'Take it out of "requires".', place))
    keywords = tuple(linked(keyword, lookups, problems) for keyword in doer.keywords)
    return replace(
        doer, effects=effects, keywords=keywords, requires=replace(doer.requires, cards=tuple(needed))
    )


def _with_gift(effect: Effect, lookups: Lookups, problems: list[Problem]) -> Effect:
    place = effect.origin.at(effect.verb)
    gift = lookups.card(effect.card, place, problems)
    if gift and gift.type != "condition":
        message = f"{gift.name} is {with_article(gift.kind)}, and only a condition can be given."
        hint = Message("See the built-in ones with: cardforge library --type condition", "")
        problems.append(Problem("bad-value", message, hint, place))
    return replace(effect, card=gift.name) if gift else effect
