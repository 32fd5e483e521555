"""What a simulation finds. This module is plain data, and does not need NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardforge.model.numbers import decimal, percent
from cardforge.systems.exact import Estimate

DEFAULT_TRIALS = 10_000
DEFAULT_ROUNDS = 4


class Measure(NamedTuple):
    """A figure about a whole fight. A share runs from 0 to 1, and anything else is a count."""

    key: str
    label: str
    is_share: bool
    meaning: str

    def shown(self, value: float | None) -> str:
        return "-" if value is None else percent(value) if self.is_share else decimal(value, 1)


MEASURES = (
    Measure("party_first", "Party goes first", True, "Rounds that someone in the party opens."),
    Measure(
        "party_before_foes",
        "Party before foes",
        True,
        "How often a given party member is ahead of a given foe.",
    ),
    Measure("turns", "Turns a round", False, "The turns of all combatants together."),
    Measure(
        "order_change",
        "Order changes",
        True,
        "Pairs who swap places from one round to the next; 50% is a full shuffle.",
    ),
    Measure(
        "twice_running",
        "Acts twice running",
        True,
        "Acts by whoever acted just before. In points, each payment is an act.",
    ),
    Measure(
        "longest_wait",
        "Longest wait",
        False,
        "The most acts by others that anyone sits through, in an average fight.",
    ),
    Measure("ties", "Rounds with a tie", True, "Rounds in which the rules leave two first turns unordered."),
    Measure("dice", "Dice a round", False, "Dice thrown to settle the order."),
    Measure("cards", "Cards a round", False, "Cards turned up."),
    Measure("decisions", "Decisions a round", False, "Declarations, payments, and dice to spend or hold."),
)


@dataclass(frozen=True, slots=True)
class CombatantFigures:
    """Means per round: of going first, of the place by first turn, and of turns taken."""

    first: Estimate
    place: Estimate
    turns: Estimate

    def to_json(self) -> dict[str, Any]:
        figures = {"first": self.first, "place": self.place, "turns": self.turns}
        margins = {name: figure.margin for name, figure in figures.items()}
        return {name: figure.value for name, figure in figures.items()} | {"margins": margins}


@dataclass(frozen=True, slots=True)
class Simulation:
    """Many unattended fights in one system.

    `before[one][other]` is the share of rounds in which the one's first turn came first, a tie counting
    half. `figures` has the keys of `MEASURES`, less those that mean nothing in this fight.
    """

    encounter: str
    system: str
    title: str
    color: str
    trials: int
    rounds: int
    seed: int
    combatants: Mapping[str, CombatantFigures]
    before: Mapping[str, Mapping[str, Estimate]]
    figures: Mapping[str, Estimate]
    policy: str
    conventions: tuple[str, ...]

    @property
    def leader(self) -> str:
        """Who goes first most often."""
        return max(self.combatants, key=lambda name: self.combatants[name].first.value)

    @property
    def margin(self) -> float:
        """The widest margin of any share."""
        shares = [
            *(figures.first for figures in self.combatants.values()),
            *(estimate for row in self.before.values() for estimate in row.values()),
            *(self.figures[m.key] for m in MEASURES if m.is_share and m.key in self.figures),
        ]
        return max(estimate.margin for estimate in shares)

    def to_json(self) -> dict[str, Any]:
        return {
            "encounter": self.encounter,
            "system": self.system,
            "trials": self.trials,
            "rounds": self.rounds,
            "seed": self.seed,
            "combatants": {name: figures.to_json() for name, figures in self.combatants.items()},
            "before": {one: {other: e.value for other, e in row.items()} for one, row in self.before.items()},
            "before_margins": {
                one: {other: e.margin for other, e in row.items()} for one, row in self.before.items()
            },
            "figures": {key: estimate._asdict() for key, estimate in self.figures.items()},
            "policy": self.policy,
            "conventions": list(self.conventions),
        }
