"""What an amount can grow with: the values of `per`."""

from collections.abc import Callable
from typing import NamedTuple

from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Labels, filled
from cardforge.model.mechanics.table import Moment, Numbers


class Reading(NamedTuple):
    """How to take it, and its wording without and with an `every`."""

    take: Callable[[Moment], Numbers | int]
    each: str
    every: str


READINGS = {
    "level": Reading(
        lambda now: now.who.character.level, "for each of your levels", "for every %s of your levels"
    ),
    "agility": Reading(
        lambda now: now.who.character.agility,
        "for each point of your Agility",
        "for every %s points of your Agility",
    ),
    "round": Reading(lambda now: now.round, "for each round so far", "for every %s rounds so far"),
    "card": Reading(lambda now: now.cards, "for each card you drew", "for every %s cards you drew"),
}
READING_LABELS = {
    **{f"per_{name}": reading.each for name, reading in READINGS.items()},
    **{f"per_{name}_every": reading.every for name, reading in READINGS.items()},
    "up_to": "%s, up to %t",
}


def scaled(effect: Effect, moment: Moment) -> Numbers:
    """The effect's number, times its reading, within its cap."""
    reading = READINGS[effect.per].take(moment) + 0 * moment.cards
    amount: Numbers = effect.number * (reading.clip(min=0) // effect.every)
    return amount if effect.up_to is None else amount.clip(-effect.up_to, effect.up_to)


def with_reading(clause: str, effect: Effect, labels: Labels) -> str:
    if not effect.per:
        return clause
    per = filled(labels[f"per_{effect.per}{'_every' * (effect.every > 1)}"], effect.every)
    clause = f"{clause} {per}"
    return filled(labels["up_to"], clause, more=effect.up_to) if effect.up_to else clause
