"""What a card says. Whatever the engine acts on is worded from the data, so the two cannot disagree."""

from cardforge.model.cards import Card
from cardforge.model.effects import NO_REQUIREMENTS, Effect, Keyword, Requirements
from cardforge.model.labels import LABELS
from cardforge.model.mechanics.base import Labels, Trait
from cardforge.model.mechanics.base import Reminder as Reminder
from cardforge.model.mechanics.registry import POWERS, VERBS

_PLAIN_POWERS = [power for power in POWERS.values() if not isinstance(power, Trait)]


def reminders_of(card: Card, labels: Labels = LABELS, in_party: bool = True) -> tuple[Reminder, ...]:
    """Its traits, keywords, effects and powers, then what it takes to gain it. Rarity is a label apart."""
    found = []
    for trait in card.traits:
        if in_party or trait != "Starter":
            found.append(POWERS[trait].reminder(card, labels))
    for keyword in card.keywords:
        found.append(keyword_reminder(keyword, labels))
    for effect in card.effects:
        found.append(Reminder(VERBS[effect.verb].icon, "", effect_words(effect, labels)))
    for power in _PLAIN_POWERS:
        if power.is_on(card):
            found.append(power.reminder(card, labels))
    if card.enters in labels:
        found.append(Reminder("cards", "", labels[card.enters]))
    asks = card.requires is not NO_REQUIREMENTS and card.requires != NO_REQUIREMENTS
    terms = [requirement_words(card.requires, labels)] if asks else []
    terms += [labels["max_copies"].replace("%s", str(card.max_copies))] if card.max_copies else []
    if terms:
        found.append(Reminder("key", "", " ".join(terms)))
    return tuple(found)


def keyword_reminder(keyword: Keyword, labels: Labels = LABELS) -> Reminder:
    icon = keyword.icon or (VERBS[keyword.effects[0].verb].icon if keyword.effects else "rune")
    text = keyword.reminder or " ".join(effect_words(effect, labels) for effect in keyword.effects)
    return Reminder(icon, keyword.name, text)


def effect_words(effect: Effect, labels: Labels = LABELS) -> str:
    """One sentence, such as "Your allies add 2 to their initiative this round." """
    verb = VERBS[effect.verb]
    clause = verb.clause(effect, labels)
    if effect.only_if:
        clause = f"{clause} {labels['if'].replace('%s', effect.only_if)}"
    frame = effect.when or ("this_round" if verb.changes == "totals" and not effect.only_if else "any_round")
    sentence = labels[frame].replace("%s", clause)
    return sentence[:1].upper() + sentence[1:]


def requirement_words(requires: Requirements, labels: Labels = LABELS) -> str:
    scores = (("requires_level", requires.level), ("requires_agility", requires.agility))
    needs = [
        labels[key].replace("%s", str(least).replace("-", "−")) for key, least in scores if least is not None
    ]
    return labels["requires"].replace("%s", ", ".join([*needs, *requires.cards, *requires.tags]))
