"""What an initiative system must offer to be played, analysed and printed."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from cardforge.model.characters import Combatant
from cardforge.model.dice import Weights
from cardforge.model.rules import Rules
from cardforge.problems import listed
from cardforge.systems.chance import Chance
from cardforge.systems.exact import Duel, Figures, chances, contest, mean
from cardforge.systems.fight import Fight
from cardforge.systems.reference import Block


class System(ABC):
    """A system under one campaign's house rules."""

    name: ClassVar[str]
    # For its table and charts. Colours are told apart by lightness as well as hue.
    color: ClassVar[str]
    icon: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    # How the computer plays it unattended.
    policy: ClassVar[str]
    # What the numbers of `opening` are.
    opening_noun: ClassVar[str] = "total"
    # Whether the order says all that a prompt need show after a move.
    order_suffices: ClassVar[bool] = False
    # The module beside it that plays many fights at once. It is imported only when that is wanted.
    batch_module: ClassVar[str] = "twin"
    # Rules for a screen to quote, by their keys in a session's view.
    reminders: ClassVar[Mapping[str, str]] = {}

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def as_of(self, version: int) -> "System":
        """The system with the rules by which a saved fight of that version was played."""
        return self

    @abstractmethod
    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> Fight: ...

    @abstractmethod
    def opening(self, who: Combatant) -> Weights:
        """The spread of the number that places someone's first turn of the opening round."""

    def _first_keys(self, who: Combatant) -> Mapping[Any, int]:
        """The spread of what orders those first turns. The higher key acts first."""
        return self.opening(who)

    def duel(self, one: Combatant, other: Combatant) -> Duel:
        """Exact odds for the first turns of the opening round, with no one else in the fight."""
        return contest(self._first_keys(one), self._first_keys(other))

    def margin(self, one: Combatant, other: Combatant) -> float:
        """That of `duel`'s chances, if it was too much to work out and they are estimates. Otherwise 0."""
        return 0.0

    def figures(self, who: Combatant) -> Figures:
        """What `odds` tells of `opening`. A system may add figures of its own."""
        weights = self.opening(who)
        return Figures(mean(weights), chances(weights))

    @abstractmethod
    def reference(self, cast: Sequence[Combatant]) -> list[Block]:
        """Its table. `cast` is the campaign's characters, whose own figures it may show."""

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        """The defaults that figures for these combatants rely on, because the files are silent."""
        silent = [who for who in combatants if who.character.dexterity is None]
        return assumed("Agility stands in for dexterity", silent, combatants)

    def ignored(self, combatants: Sequence[Combatant]) -> list[str]:
        """What the files say of these combatants that does nothing in this system, and what would."""
        return []

    def turns_a_round(self, who: Combatant) -> int:
        """About how many turns or payments someone takes, to judge the size of a job."""
        return 1


def assumed(what: str, silent: Sequence[Combatant], everyone: Sequence[Combatant]) -> list[str]:
    if not silent:
        return []
    names = listed(who.name for who in silent) if len(silent) <= 6 else f"{len(silent)} of the combatants"
    return [f"{what} for {'everyone' if len(silent) == len(everyone) > 1 else names}."]
