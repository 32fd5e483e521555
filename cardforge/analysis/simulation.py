"""Playing a fight many times and counting what happens."""

from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from cardforge import limits
from cardforge.analysis.figures import MEASURES, CombatantFigures, Simulation
from cardforge.analysis.tally import Ratio, Tally
from cardforge.model.characters import Combatant, Encounter
from cardforge.problems import refusal
from cardforge.systems.batch import Dice, rounds_of
from cardforge.systems.exact import Estimate
from cardforge.systems.system import System

Progress = Callable[[int, int], None]

_ENOUGH_FOR_MARGINS = 100
_TOO_FEW = "With so few fights, the margins themselves cannot be trusted."
_LARGEST_BATCH = 5_000
_BYTES_IN_BATCH = 60_000_000


def check_size(system: System, encounter: Encounter, trials: int, rounds: int) -> None:
    if min(trials, rounds, len(encounter.combatants)) < 1:
        raise refusal("bad-value", "A simulation needs at least one trial, one round and one combatant.")
    limits.enforce(trials, limits.TRIALS, "trials", "Ten thousand give about ±1 percentage point.")
    limits.enforce(rounds, limits.ROUNDS, "rounds", "Most fights last fewer than ten.")
    turns = sum(map(system.turns_a_round, encounter.combatants))
    # Each turn of a crowded round is compared with many others, and even a tiny batch costs something.
    work = max(trials, 100) * rounds * turns * (1 + turns // 100)
    limits.enforce(work, limits.SIMULATED_TURNS, "turns to simulate", "Ask for fewer trials or rounds.")


def simulate(
    system: System,
    encounter: Encounter,
    trials: int,
    rounds: int,
    seed: int,
    progress: Progress | None = None,
) -> Simulation:
    check_size(system, encounter, trials, rounds)
    combatants = encounter.combatants
    generator, tally = np.random.default_rng(abs(seed)), Tally(combatants)
    batch = _batch_size(system, combatants)
    for done in range(0, trials, batch):
        fights = min(batch, trials - done)
        tally.add(islice(rounds_of(system, combatants, Dice(generator, fights)), rounds), fights)
        if progress:
            progress(done + fights, trials)
    names = [who.name for who in combatants]
    own = zip(*(_estimates(tally.ratios[key]) for key in ("first", "place", "own_turns")), strict=True)
    pairs = iter(_estimates(tally.ratios["before"]))
    before = {one: dict(zip(names, pairs, strict=False)) for one in names}
    return Simulation(
        encounter.name,
        system.name,
        system.title,
        system.color,
        trials,
        rounds,
        seed,
        {name: CombatantFigures(*figures) for name, figures in zip(names, own, strict=True)},
        {one: {other: row[other] for other in names if other != one} for one, row in before.items()},
        {m.key: _estimates(tally.ratios[m.key])[0] for m in MEASURES if tally.ratios[m.key]},
        system.policy,
        (*system.conventions(combatants), *[_TOO_FEW] * (trials < _ENOUGH_FOR_MARGINS)),
    )


def _batch_size(system: System, combatants: Sequence[Combatant]) -> int:
    cards = sum(len(who.character.decks[-1].cards) + len(who.conditions) for who in combatants)
    turns = sum(map(system.turns_a_round, combatants))
    bytes_a_fight = 10 * len(combatants) ** 2 + 40 * turns + 20 * cards
    return max(1, min(_LARGEST_BATCH, _BYTES_IN_BATCH // bytes_a_fight))


def _estimates(ratio: Ratio) -> list[Estimate]:
    means, margins = (np.round(part, 6).ravel().tolist() for part in ratio.result())
    return [Estimate(*pair) for pair in zip(means, margins, strict=True)]
