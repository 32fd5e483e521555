"""What effects cost: exact odds for a tangled deck, and a simulation with and without them.

Run it with: python benchmarks/effects.py. Times are CPU seconds, the best of five.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cardforge

RUNS = 5
BANDS = {1: ["Vanguard"], 2: ["Fumble"]}
# Three for each deck. Together they use every automatic verb, with and without dice.
EFFECTS = [
    [{"draw": 2}, {"add": "2d4"}, {"give": "Winded", "who": "foes"}],
    [{"draw": 3}, {"add": 2, "who": "allies"}, {"cure": 1, "who": "allies"}],
    [{"draw": 2, "keep": "worst"}, {"add": "-1d4", "who": "foes"}, {"reshuffle": True}],
]


def written(folder, name, cards, characters):
    fight = {"name": "Fight", "combatants": [who["name"] for who in characters]}
    path = Path(folder, f"{name}.yaml")
    path.write_text(json.dumps({"cards": cards, "characters": characters, "encounters": [fight]}))
    return path


def holder(name, cards, **fields):
    return {"name": name, "history": [{"gain": card["name"], "replaces": "none"} for card in cards], **fields}


def upgrade(name, value, **fields):
    return {"name": name, "type": "upgrade", "value": value, **fields}


def command_time(*words):
    """Of a whole command, from a cold start, and what it printed."""

    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(RUNS):
        start = spent()
        call = [sys.executable, "-m", "cardforge", *map(str, words), "--json"]
        printed = subprocess.run(call, check=True, capture_output=True).stdout
        times.append(spent() - start)
    return min(times), json.loads(printed)


def tangled_odds(folder):
    for keeps in (("2", "3", "2 worst"), ("3", "3", "3"), ("3", "3", "3 worst")):
        draws = [{"draw": int(keep[0]), "keep": keep[2:] or "best"} for keep in keeps]
        cards = [upgrade(f"Draw {n}", n - 1, effects=[draw]) for n, draw in enumerate(draws)]
        cards += [upgrade(f"Boost {n}", n, traits=["Boost"]) for n in range(1, 7)]
        seconds, odds = command_time(
            "odds", written(folder, "odds", cards, [holder("Ana", cards, agility=9)])
        )
        print(f"odds, 20 cards, six Boosts, draw {', '.join(keeps)}: {seconds:.2f} s, exact: {odds['exact']}")


def simulation(folder):
    campaigns = []
    for has_effects in (False, True):
        decks = [
            [
                upgrade(f"Card {seat} {n}", 8, effects=[effect] * has_effects)
                for n, effect in enumerate(EFFECTS[seat % 3])
            ]
            for seat in range(6)
        ]
        cast = [
            holder(f"Fighter {seat}", deck, agility=3, role="player" if seat < 3 else "villain")
            for seat, deck in enumerate(decks)
        ]
        campaigns.append(cardforge.load(written(folder, "fight", [c for deck in decks for c in deck], cast)))
    times = [[], []]
    for _ in range(RUNS + 1):
        for own, campaign in zip(times, campaigns, strict=True):
            start = time.process_time()
            cardforge.simulate(campaign, trials=50_000, seed=1)
            own.append(time.process_time() - start)
    plain, busy = map(min, times)
    print(f"50,000 fights of six: {plain:.2f} s, and {busy:.2f} s with effects ({busy / plain:.1f} times)")


def many_boosts(folder):
    cards = [upgrade(f"Boost {n}", n, traits=["Boost", *BANDS.get(n, [])]) for n in range(1, 56)]
    path = written(folder, "boosts", [*cards, upgrade("Top", 20)], [holder("Ana", cards)])
    odds, _ = command_time("odds", path)
    level_up, _ = command_time("level-up", path, "--gain", "Top", "--dry-run")
    print(f"55 Boosts: odds {odds:.2f} s, level-up {level_up:.2f} s ({level_up / odds:.1f} times)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for measure in (tangled_odds, simulation, many_boosts):
            measure(scratch)
    most = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(f"the most memory that any of these commands took: {most / 1024:.0f} MB")
