"""What a card says. Whatever the engine acts on is worded from the data, so the two cannot disagree."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from cardforge.model.cards import Card
from cardforge.model.effects import NO_REQUIREMENTS, Effect, Keyword, Requirements
from cardforge.model.labels import LABELS
from cardforge.model.mechanics.base import Labels, Trait, filled
from cardforge.model.mechanics.base import Reminder as Reminder
from cardforge.model.mechanics.draw_tests import with_test
from cardforge.model.mechanics.powers import Standing
from cardforge.model.mechanics.readings import with_reading
from cardforge.model.mechanics.registry import POWERS, VERBS

_PLAIN_POWERS = [power for power in POWERS.values() if not isinstance(power, Trait | Standing)]


def reminders_of(card: Card, labels: Labels = LABELS, in_party: bool = True) -> tuple[Reminder, ...]:
    """Its traits, keywords, effects and powers, then what it takes to gain it. Rarity is a label apart."""
    found = [POWERS[trait].reminder(card, labels) for trait in card.traits if in_party or trait != "Starter"]
    if card.standing:
        found.append(POWERS["standing"].reminder(card, labels))
    found += [keyword_reminder(keyword, labels, card.standing) for keyword in card.keywords]
    if card.effects:
        said = [each.text for each in found[: len(card.traits)]]
        found += [each for each in _sentences(card.effects, labels, card.standing) if each.text not in said]
    found += [power.reminder(card, labels) for power in _PLAIN_POWERS if power.is_on(card)]
    if card.enters in labels:
        found.append(Reminder("cards", "", labels[card.enters]))
    asks = card.requires is not NO_REQUIREMENTS and card.requires != NO_REQUIREMENTS
    terms = [requirement_words(card.requires, labels)] if asks else []
    terms += [labels["max_copies"].replace("%s", str(card.max_copies))] if card.max_copies else []
    if terms:
        found.append(Reminder("key", "", " ".join(terms)))
    return tuple(found)


def keyword_reminder(keyword: Keyword, labels: Labels = LABELS, is_standing: bool = False) -> Reminder:
    icon = keyword.icon or (VERBS[keyword.effects[0].verb].icon if keyword.effects else "rune")
    sentences = [] if keyword.reminder else _sentences(keyword.effects, labels, is_standing)
    text = keyword.reminder or " ".join(each.text for each in sentences)
    return Reminder(icon, keyword.name, text)


def effect_words(effect: Effect, labels: Labels = LABELS, is_standing: bool = False) -> str:
    """One sentence, such as "Your allies add 2 to their initiative this round." """
    return _sentences([effect], labels, is_standing)[0].text


def _sentences(effects: Iterable[Effect], labels: Labels, is_standing: bool) -> list[Reminder]:
    """Effects that are alike are said once, and those that share a test are joined, two to a sentence."""
    groups: dict[object, list[tuple[Effect, str]]] = {}
    for effect, times in Counter(replace(effect, likely=None) for effect in effects).items():
        timing = effect.when if effect.when != "next_round" else ""
        shared = (effect.test, effect.unless, timing) if effect.tests and not effect.only_if else effect
        groups.setdefault(shared, []).append((effect, _clause(effect, times, labels, is_standing)))
    found = []
    for group in groups.values():
        for at in range(0, len(group), 2):
            (effect, clause), *second = group[at : at + 2]
            clause = filled(labels["and"], clause, more=second[0][1]) if second else clause
            sentence = _sentence(clause, effect, labels, is_standing)
            found.append(Reminder(VERBS[effect.verb].icon, "", sentence))
    return found


def _clause(effect: Effect, times: int, labels: Labels, is_standing: bool) -> str:
    verb = VERBS[effect.verb]
    clause = verb.standing_clause(effect, labels) if is_standing else verb.clause(effect, labels)
    if effect.when == "next_round":
        clause = filled(labels["next_round"], clause)
    clause = with_reading(clause, effect, labels)
    if times > 1 and verb.stacks:
        clause = filled(labels["times"], clause, more=times)
    return f"{clause} {filled(labels['if'], effect.only_if)}" if effect.only_if else clause


def _sentence(clause: str, effect: Effect, labels: Labels, is_standing: bool) -> str:
    for test, is_unless in ((effect.test, False), (effect.unless, True)):
        if test:
            clause = with_test(clause, test, labels, is_unless=is_unless)
    if effect.when in ("first_round", "later_rounds"):
        frame = effect.when
    elif effect.is_conditional:
        frame = "any_round"
    elif is_standing:
        frame = "each_round"
    else:
        is_brief = VERBS[effect.verb].is_brief and not (effect.per or effect.when)
        frame = "this_round" if is_brief else "any_round"
    sentence = filled(labels[frame], clause)
    return sentence[:1].upper() + sentence[1:]


def requirement_words(requires: Requirements, labels: Labels = LABELS) -> str:
    scores = (("requires_level", requires.level), ("requires_agility", requires.agility))
    asked = [(labels[key], str(least).replace("-", "−")) for key, least in scores if least is not None]
    needs = [label.replace("%s", least) for label, least in asked]
    return labels["requires"].replace("%s", ", ".join([*needs, *requires.cards, *requires.tags]))
