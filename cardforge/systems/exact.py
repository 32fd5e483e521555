"""Exact chances, kept as whole-number weights until the last step."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from cardforge.model.dice import Weights

# Whatever orders a system's turns: the higher key acts first, and equal keys are tied.
Key = TypeVar("Key", int, tuple[int, ...])
Outcome = TypeVar("Outcome")


class Duel(NamedTuple):
    """The chances that one combatant's first turn comes before another's, and that the two are tied."""

    before: Fraction
    tied: Fraction

    @property
    def share(self) -> Fraction:
        """The chance of going first when ties are split evenly."""
        return self.before + self.tied / 2


class Estimate(NamedTuple):
    """A mean, and the half-width of its 95% confidence interval."""

    value: float
    margin: float


@dataclass(frozen=True)
class Figures:
    """The mean and the spread of the number that places a first turn."""

    mean: Fraction
    spread: Mapping[int, Fraction]
    # Of each chance, where they had to be simulated. It is 0 if they are exact.
    margin: float = field(default=0.0, kw_only=True)

    def written(self, number: Fraction) -> str | float:
        """For JSON: an exact figure is a fraction in a string, and an estimate is a number."""
        return round(float(number), 6) if self.margin else str(number)

    def to_json(self) -> dict[str, Any]:
        spread = {str(total): self.written(chance) for total, chance in self.spread.items()}
        return {"mean": self.written(self.mean), "spread": spread} | (
            {"exact": False, "margin": self.margin} if self.margin else {"exact": True}
        )


def contest(ours: Mapping[Key, int], theirs: Mapping[Key, int]) -> Duel:
    """The odds between two independent spreads of keys."""
    before = tied = below = 0
    for key in sorted(ours.keys() | theirs.keys()):
        weight, level = ours.get(key, 0), theirs.get(key, 0)
        before += weight * below
        tied += weight * level
        below += level
    outcomes = sum(ours.values()) * below
    return Duel(Fraction(before, outcomes), Fraction(tied, outcomes))


def die_weights(sides: int, bonus: int = 0, edge: int = 0) -> Weights:
    """One die, or with an `edge` of 1 the higher of two and with -1 the lower. Weights sum to sides²."""
    return {face + bonus: sides + edge * (2 * face - 1 - sides) for face in range(1, sides + 1)}


def gathered(weighted: Iterable[tuple[Outcome, int]]) -> dict[Outcome, int]:
    weights: Counter[Outcome] = Counter()
    for key, weight in weighted:
        weights[key] += weight
    return weights


def chances(weights: Weights) -> dict[int, Fraction]:
    outcomes = sum(weights.values())
    return {total: Fraction(weights[total], outcomes) for total in sorted(weights)}


def mean(weights: Weights) -> Fraction:
    return Fraction(sum(total * weight for total, weight in weights.items()), sum(weights.values()))
