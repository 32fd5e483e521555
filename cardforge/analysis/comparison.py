"""One fight in every system, side by side. This module does not need NumPy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardforge.analysis.figures import MEASURES, Measure, Simulation
from cardforge.model.characters import Combatant, Encounter
from cardforge.model.decks import is_drawable
from cardforge.model.numbers import decimal, percent, signed
from cardforge.problems import counted, listed
from cardforge.systems.system import System


class _Points(Measure):
    """A difference between two shares, which is too small to round to a whole percent."""

    def shown(self, value: float | None) -> str:
        return "-" if value is None else f"{signed(value * 100, 1)}%"


AGILITY_POINT = _Points(
    "agility_point",
    "One point of Agility",
    True,
    "What it adds to a party member's chance of acting before a foe, one against one in the first round.",
)
_AGILITY_CONVENTION = (
    "The figure for a point of Agility is exact wherever the odds are. The point removes the lowest starter "
    "that is left, adds 1 to dexterity, and raises Panache only where that follows from Agility."
)


@dataclass(frozen=True, slots=True)
class Row:
    """One measure across the systems, by their names. An exact figure has a margin of 0."""

    measure: Measure
    values: Mapping[str, float]
    margins: Mapping[str, float]

    def shown(self, system: str) -> str:
        return self.measure.shown(self.values[system])

    def having(self, value: float) -> str:
        """The systems that show the same figure as `value` would."""
        return listed(name for name in self.values if self.shown(name) == self.measure.shown(value))


@dataclass(frozen=True, slots=True)
class Comparison:
    """`systems` has each system's simulation, by name, and `rows` the same figures by measure.

    A measure that means nothing in this fight has no row. `margin` is the widest margin of any share.
    """

    encounter: str
    sides: Mapping[str, str]
    trials: int
    rounds: int
    seed: int
    systems: Mapping[str, Simulation]
    rows: Mapping[str, Row]
    opening: tuple[str, ...]
    conventions: tuple[str, ...]
    margin: float

    def to_json(self) -> dict[str, Any]:
        systems = {name: simulation.to_json() for name, simulation in self.systems.items()}
        for key, row in self.rows.items():
            for name, result in systems.items():
                result["figures"][key] = {"value": row.values[name], "margin": row.margins[name]}
        return {
            "encounter": self.encounter,
            "trials": self.trials,
            "rounds": self.rounds,
            "seed": self.seed,
            "margin": self.margin,
            "opening": list(self.opening),
            "systems": systems,
            "conventions": list(self.conventions),
        }


def compare(encounter: Encounter, systems: Sequence[System], simulations: Sequence[Simulation]) -> Comparison:
    by_name, sample = {simulation.system: simulation for simulation in simulations}, simulations[0]
    rows = {}
    for measure in MEASURES:
        if all(measure.key in simulation.figures for simulation in simulations):
            estimates = {name: simulation.figures[measure.key] for name, simulation in by_name.items()}
            values = {name: estimate.value for name, estimate in estimates.items()}
            rows[measure.key] = Row(measure, values, {name: e.margin for name, e in estimates.items()})
        if measure.key == "party_before_foes" and measure.key in rows:
            rows[AGILITY_POINT.key] = _agility_row(systems, encounter.combatants)
    margin = max(simulation.margin for simulation in simulations)
    conventions = [
        f"Each system played {counted(sample.trials, 'fight')} of {counted(sample.rounds, 'round')}, "
        f"from seed {sample.seed}. Shares are within ±{margin * 100:.1f} percentage points, 19 times in 20.",
        "A tie counts half for each, and a minion group is one combatant.",
        *[_AGILITY_CONVENTION] * (AGILITY_POINT.key in rows),
        *dict.fromkeys(line for simulation in simulations for line in simulation.conventions),
    ]
    return Comparison(
        encounter.name,
        {who.name: who.side for who in encounter.combatants},
        sample.trials,
        sample.rounds,
        sample.seed,
        by_name,
        rows,
        tuple(_opening(by_name, rows)),
        tuple(conventions),
        margin,
    )


def _agility_row(systems: Sequence[System], combatants: Sequence[Combatant]) -> Row:
    """The mean gain, over each party member against each foe, in the chance of acting first."""
    party = [(who, _quicker(who)) for who in combatants if who.in_party]
    duels = [(who, quicker, foe) for who, quicker in party for foe in combatants if not foe.in_party]
    values, margins = {}, {}
    for system in systems:
        gains = [system.duel(quicker, foe).share - system.duel(who, foe).share for who, quicker, foe in duels]
        values[system.name] = round(float(sum(gains) / len(gains)), 6)
        margins[system.name] = 2 * max(system.margin(who, foe) for who, _, foe in duels)
    return Row(AGILITY_POINT, values, margins)


def _quicker(who: Combatant) -> Combatant:
    character = who.character
    today = character.decks[-1]
    # The very next point often removes nothing, because an upgrade has taken that starter already.
    deck = replace(today, agility=today.agility + 1, starters=today.starters[1:])
    if not is_drawable(deck.cards):
        deck = replace(deck, starters=today.starters)
    dexterity = None if character.dexterity is None else character.dexterity + 1
    return replace(who, character=replace(character, decks=(deck,), dexterity=dexterity))


def _opening(systems: Mapping[str, Simulation], rows: Mapping[str, Row]) -> list[str]:
    def span(key: str, differing: str, alike: str) -> list[str]:
        if key not in rows:
            return []
        row = rows[key]
        high, low = max(row.values.values()), min(row.values.values())
        shown = row.measure.shown
        if high - low <= 2 * max(row.margins.values()) or shown(high) == shown(low):
            return [alike.format(high=shown((high + low) / 2))]
        most, least = row.having(high), row.having(low)
        return [differing.format(high=shown(high), low=shown(low), most=most, least=least)]

    surest = max(systems.values(), key=lambda found: found.combatants[found.leader].first.value)
    leads = percent(surest.combatants[surest.leader].first.value)
    chores = {name: sum(rows[key].values[name] for key in ("dice", "cards", "decisions")) for name in systems}
    lightest, heaviest = min(chores, key=chores.__getitem__), max(chores, key=chores.__getitem__)
    return [
        *span(
            "party_before_foes",
            "The party does best under {most}, ahead of a given foe {high} of the time, "
            "and worst under {least} ({low}).",
            "The party is ahead of a given foe about {high} of the time, whichever system you choose.",
        ),
        f"The surest lead is under {surest.system}, where {surest.leader} would open {leads} of the rounds.",
        *span(
            "agility_point",
            "A point of Agility buys most under {most} ({high}) and least under {least} ({low}).",
            "A point of Agility buys the same everywhere: {high}.",
        ),
        *span(
            "order_change",
            "The order is liveliest under {most}, where {high} of pairs swap each round, "
            "and steadiest under {least} ({low}).",
            "About {high} of pairs swap places each round, in every system.",
        ),
        f"The least work is {lightest}, at {decimal(chores[lightest], 1)} dice, cards and decisions a round; "
        f"the most is {heaviest}, at {decimal(chores[heaviest], 1)}.",
    ]
