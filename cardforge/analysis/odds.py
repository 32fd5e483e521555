"""Exact odds for one combatant's first turn, in any system."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from cardforge.analysis.advice import DeckOdds, odds_of_draws
from cardforge.model.characters import Combatant
from cardforge.systems.deck.odds import draws_of
from cardforge.systems.deck.system import DeckSystem
from cardforge.systems.exact import chances, mean
from cardforge.systems.system import System


@dataclass(frozen=True, slots=True)
class Odds:
    """The first turn of the opening round, with no one else in the fight. Every chance is exact.

    `mean` and `spread` describe what `measure` names: the total, or in `phases` the first phase.
    `before` and `tied` are None without an opponent, and `deck` is None in the other systems.
    """

    character: str
    system: str
    measure: str
    mean: Fraction
    spread: Mapping[int, Fraction]
    deck: DeckOdds | None
    against: str | None
    before: Fraction | None
    tied: Fraction | None
    conventions: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        result: dict[str, Any] = {"character": self.character, "system": self.system, "measure": self.measure}
        if self.deck:
            result |= self.deck.to_json()
        else:
            result |= {"mean": str(self.mean), "spread": {str(n): str(p) for n, p in self.spread.items()}}
        if self.against is not None:
            result |= {"against": self.against, "before": str(self.before), "tied": str(self.tied)}
        return result | {"conventions": list(self.conventions)}


def exact_odds(system: System, who: Combatant, against: Combatant | None = None) -> Odds:
    deck = odds_of_draws(draws_of(who), who.in_party) if isinstance(system, DeckSystem) else None
    weights = {} if deck else system.opening(who)
    before, tied = system.duel(who, against) if against else (None, None)
    return Odds(
        who.name,
        system.name,
        system.opening_noun,
        deck.mean if deck else mean(weights),
        deck.spread if deck else chances(weights),
        deck,
        against.name if against else None,
        before,
        tied,
        tuple(system.conventions([who, against] if against else [who])),
    )
