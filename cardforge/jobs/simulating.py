"""Simulating a fight in one system, or in all of them. NumPy is imported only when one is run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import product

from cardforge.analysis import comparison
from cardforge.analysis.comparison import Comparison as Comparison
from cardforge.analysis.figures import DEFAULT_ROUNDS as DEFAULT_ROUNDS
from cardforge.analysis.figures import DEFAULT_TRIALS as DEFAULT_TRIALS
from cardforge.analysis.figures import MEASURES as MEASURES
from cardforge.analysis.figures import Simulation as Simulation
from cardforge.jobs.playing import encounter_of
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Encounter
from cardforge.model.levels import encounter_at_level
from cardforge.systems.chance import fresh_seed
from cardforge.systems.registry import SYSTEMS, system_of

# Told how many fights are done, and how many there are in all.
Progress = Callable[[int, int], None]


def simulate(
    campaign: Campaign,
    encounter: str | Encounter | None = None,
    *,
    system: str = "deck",
    trials: int = DEFAULT_TRIALS,
    rounds: int = DEFAULT_ROUNDS,
    seed: int | None = None,
    progress: Progress | None = None,
    level: int | None = None,
) -> Simulation:
    """Play a fight unattended `trials` times. The default is enough for ±1 percentage point.

    With a `level`, players are as they were at its end.
    """
    fight, notes = encounter_at_level(encounter_of(campaign, encounter), level)
    rules, seed = system_of(campaign, system), fresh_seed() if seed is None else seed
    from cardforge.analysis import simulation

    found = simulation.simulate(rules, fight, trials, rounds, seed, progress)
    return replace(found, conventions=(*notes, *found.conventions))


def compare(
    campaign: Campaign,
    encounter: str | Encounter | None = None,
    *,
    trials: int = DEFAULT_TRIALS,
    rounds: int = DEFAULT_ROUNDS,
    seed: int = 1,
    progress: Progress | None = None,
    level: int | None = None,
) -> Comparison:
    """Put a fight through every system. The seed is fixed by default, so that a printed report repeats."""
    return compare_each(campaign, [encounter], trials, rounds, seed, progress, level)[0]


def compare_each(
    campaign: Campaign,
    encounters: Sequence[str | Encounter | None],
    trials: int = DEFAULT_TRIALS,
    rounds: int = DEFAULT_ROUNDS,
    seed: int = 1,
    progress: Progress | None = None,
    level: int | None = None,
) -> list[Comparison]:
    """Compare each encounter once. All are checked before any is played."""
    named = {fight.name: fight for fight in (encounter_of(campaign, each) for each in encounters)}
    fights = [encounter_at_level(fight, level) for fight in named.values()]
    systems = [system_of(campaign, name) for name in SYSTEMS]
    from cardforge.analysis import simulation

    for (fight, _), system in product(fights, systems):
        simulation.check_size(system, fight, trials, rounds)
    results: list[Simulation] = []

    def report(done: int, _: int) -> None:
        if progress:
            progress(len(results) * trials + done, len(fights) * len(systems) * trials)

    comparisons = []
    for fight, notes in fights:
        for system in systems:
            found = simulation.simulate(system, fight, trials, rounds, seed, report)
            results.append(replace(found, conventions=(*notes, *found.conventions)))
        comparisons.append(comparison.compare(fight, systems, results[-len(systems) :]))
    return comparisons
