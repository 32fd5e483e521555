"""Whom an effect can touch: the values of `who`."""

from collections.abc import Callable
from typing import NamedTuple

from cardforge.model.characters import Combatant
from cardforge.model.mechanics.table import Hand, Numbers


class Target(NamedTuple):
    """All who are `among` "self", "allies" or "foes", or only the one of them who `rank`s highest.

    If it `is_chosen`, the card's owner may pick another.
    """

    among: str
    label: str
    rank: Callable[[Hand], Numbers] | None = None
    is_chosen: bool = False


def _fastest(hand: Hand) -> Numbers:
    return hand.speed


def _slowest(hand: Hand) -> Numbers:
    return -hand.speed


TARGETS = {
    "self": Target("self", ""),
    "allies": Target("allies", "each ally"),
    "foes": Target("foes", "each foe"),
    "one_ally": Target("allies", "an ally of your choice", _slowest, is_chosen=True),
    "one_foe": Target("foes", "a foe of your choice", _fastest, is_chosen=True),
    "fastest_ally": Target("allies", "your fastest ally", _fastest),
    "slowest_ally": Target("allies", "your slowest ally", _slowest),
    "fastest_foe": Target("foes", "the fastest foe", _fastest),
    "slowest_foe": Target("foes", "the slowest foe", _slowest),
}
TARGET_LABELS = {f"who_{name}": target.label for name, target in TARGETS.items() if target.label}
TARGET_RULE = ("Fastest, slowest", "By first or last, then by the total as drawn, before any other effect.")


def relation(owner: Combatant, other: Combatant) -> str:
    """Among whom the other is to the owner: "self", "allies" or "foes"."""
    return "self" if other.name == owner.name else "allies" if other.side == owner.side else "foes"
