"""What a face says. Whatever the engine acts on is worded from the data, so the two cannot disagree."""

from collections.abc import Mapping
from typing import NamedTuple

from cardforge.layout.cards.themes import BEASTS, Theme
from cardforge.model.cards import Card

TRAIT_ICONS = {"boost": "star", "vanguard": "flag", "fumble": "arrow-down", "starter": "hourglass"}
_PLAIN_EMBLEMS = {"upgrade": "winged-sword", "condition": "broken-heart", "villain": "horned-skull"}
_BEAST_ICONS = tuple(BEASTS.values())


class Reminder(NamedTuple):
    """A trait's badge with its reminder or, with no `badge`, a rule after an icon."""

    icon: str
    badge: str
    text: str


def title_of(card: Card, theme: Theme) -> str:
    return (card.title or theme.starter_titles[card.value - 1]) if card.type == "starter" else card.name


def emblem_of(card: Card) -> str:
    return card.icon or (
        _BEAST_ICONS[card.value - 1] if card.type == "starter" else _PLAIN_EMBLEMS[card.type]
    )


def reminders_of(card: Card, labels: Mapping[str, str], in_party: bool = True) -> tuple[Reminder, ...]:
    found = [
        Reminder(TRAIT_ICONS[trait], labels[trait], labels[f"{trait}_reminder"])
        for trait in map(str.lower, card.traits)
        if in_party or trait != "starter"
    ]
    if card.wins_ties:
        found.append(Reminder("crown", "", labels["wins_ties"]))
    if card.extra_turn:
        found.append(Reminder("cycle", "", labels["extra_turn"].replace("%s", str(card.extra_turn))))
    if card.commands_minions:
        found.append(Reminder("horn", "", labels["commands_minions"]))
    if card.leaves_when_drawn:
        found.append(Reminder("discard", "", labels["until_drawn"]))
    elif card.until:
        found.append(Reminder("lock", "", labels["until"].replace("%s", card.until)))
    if card.enters in labels:
        found.append(Reminder("cards", "", labels[card.enters]))
    return tuple(found)
