"""Simulating a fight in one system, or in all of them. NumPy is imported only when one is run."""

from collections.abc import Callable

from cardforge.analysis import comparison
from cardforge.analysis.comparison import Comparison as Comparison
from cardforge.analysis.figures import DEFAULT_ROUNDS as DEFAULT_ROUNDS
from cardforge.analysis.figures import DEFAULT_TRIALS as DEFAULT_TRIALS
from cardforge.analysis.figures import MEASURES as MEASURES
from cardforge.analysis.figures import Simulation as Simulation
from cardforge.jobs.playing import encounter_of
from cardforge.model.campaign import Campaign
from cardforge.model.characters import Encounter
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
) -> Simulation:
    """Play a fight unattended `trials` times. The default is enough for ±1 percentage point."""
    fight, rules = encounter_of(campaign, encounter), system_of(campaign, system)
    from cardforge.analysis import simulation

    return simulation.simulate(rules, fight, trials, rounds, fresh_seed() if seed is None else seed, progress)


def compare(
    campaign: Campaign,
    encounter: str | Encounter | None = None,
    *,
    trials: int = DEFAULT_TRIALS,
    rounds: int = DEFAULT_ROUNDS,
    seed: int = 1,
    progress: Progress | None = None,
) -> Comparison:
    """Put a fight through every system. The seed is fixed by default, so that a printed report repeats."""
    fight, systems = encounter_of(campaign, encounter), [system_of(campaign, name) for name in SYSTEMS]
    from cardforge.analysis import simulation

    for system in systems:
        simulation.check_size(system, fight, trials, rounds)
    results: list[Simulation] = []

    def report(done: int, _: int) -> None:
        if progress:
            progress(len(results) * trials + done, len(systems) * trials)

    for system in systems:
        results.append(simulation.simulate(system, fight, trials, rounds, seed, report))
    return comparison.compare(fight, systems, results)
