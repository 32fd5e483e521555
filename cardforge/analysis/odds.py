"""Exact odds for one combatant's first turn, in any system."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from cardforge.model.characters import Combatant
from cardforge.systems.exact import Figures
from cardforge.systems.system import System


@dataclass(frozen=True, slots=True)
class Odds:
    """The first turn of the opening round, with no one else in the fight. Chances are exact, unless
    there is a `margin`.

    `mean` and `spread` describe what `measure` names, such as the total. `before` and `tied` are None
    without an opponent. `deck` has the further figures of a system played with cards, and is None in others.
    """

    character: str
    system: str
    measure: str
    mean: Fraction
    spread: Mapping[int, Fraction]
    deck: Figures | None
    against: str | None
    before: Fraction | None
    tied: Fraction | None
    conventions: tuple[str, ...]
    margin: float = 0.0

    @property
    def exact(self) -> bool:
        return not self.margin

    def to_json(self) -> dict[str, Any]:
        result: dict[str, Any] = {"character": self.character, "system": self.system, "measure": self.measure}
        figures = replace(self.deck or Figures(self.mean, self.spread), margin=self.margin)
        result |= figures.to_json()
        if self.before is not None and self.tied is not None:
            before, tied = figures.written(self.before), figures.written(self.tied)
            result |= {"against": self.against, "before": before, "tied": tied}
        return result | {"conventions": list(self.conventions)}


def exact_odds(system: System, who: Combatant, against: Combatant | None = None) -> Odds:
    own = system.figures(who)
    figures = system.opening_noun, own.mean, own.spread, None if type(own) is Figures else own
    before, tied = system.duel(who, against) if against else (None, None)
    margin = max(own.margin, system.margin(who, against) if against else 0)
    conventions = tuple(system.conventions([who, against] if against else [who]))
    return Odds(
        who.name, system.name, *figures, against.name if against else None, before, tied, conventions, margin
    )
