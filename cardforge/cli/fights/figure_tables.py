"""Odds, ratings, simulations and comparisons, as they are shown in a terminal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial

from cardforge.cli.output import paragraphs, say, table, trait_name
from cardforge.jobs.odds import DeckOdds, Odds, PoolAdvice
from cardforge.jobs.playing import SYSTEMS
from cardforge.jobs.simulating import MEASURES, Comparison, Simulation
from cardforge.model.numbers import decimal, percent, signed
from cardforge.problems import counted

_BAR = 40
_MOST_BARS = 32
_LONGEST_FRACTION = 20
_WIDEST_MATRIX = 8


def _chance(chance: Fraction, margin: float) -> str:
    if margin:
        return f"{percent(chance, 1)} ±{margin * 100:.1f}"
    is_readable = chance.denominator > 1 and len(str(chance)) <= _LONGEST_FRACTION
    return percent(chance, 1) + (f"  ({chance})" if is_readable else "")


def show_odds(odds: Odds) -> None:
    shown = partial(_chance, margin=odds.margin)
    say(f"{odds.character} · {SYSTEMS[odds.system].title} · the opening round", bold=True)
    lines = [(f"Average {odds.measure}", decimal(odds.mean, 2))]
    if isinstance(deck := odds.deck, DeckOdds):
        lines += [("Plays like", deck.plays_like_words)]
        lines += [(trait_name("Vanguard"), shown(deck.vanguard)), (trait_name("Fumble"), shown(deck.fumble))]
    if odds.before is not None and odds.tied is not None:
        lines += [(f"Before {odds.against}", shown(odds.before)), ("Tied", shown(odds.tied))]
        lines += [(f"After {odds.against}", shown(1 - odds.before - odds.tied))]
    elif isinstance(deck, DeckOdds):
        lines += [("Before a plain deck", shown(deck.before))]
    width = max(len(label) for label, _ in lines)
    for label, value in lines:
        say(f"  {label:<{width}}  {value}")
    say(f"\nThe chance of each {odds.measure}", bold=True)
    _histogram(odds.spread)
    simulated = "There are too many ways to draw, so these odds were simulated. Margins hold 19 times in 20."
    if notes := [*[simulated] * (not odds.exact), *odds.conventions]:
        say()
        paragraphs(notes)


def _histogram(spread: Mapping[int, Fraction]) -> None:
    low, high = min(spread), max(spread)
    step = 1 if len(spread) <= _MOST_BARS else -(-(high - low + 1) // _MOST_BARS)
    bands: Counter[int] = Counter()
    scale = 10**15
    for total, chance in spread.items():
        bands[total - (total - low) % step] += -(-chance.numerator * scale // chance.denominator)
    labels = {start: str(start) if step == 1 else f"{start} to {start + step - 1}" for start in bands}
    width, tallest = max(map(len, labels.values())), max(bands.values())
    for start, weight in bands.items():
        bar = "█" * round(_BAR * weight / tallest)
        say(f"  {labels[start]:>{width}}  {percent(weight / scale, 1):>6}  {bar}".rstrip())


def show_pools(advice: PoolAdvice) -> None:
    say(f"Use a pool of {advice.best.pool}.", bold=True)
    spends = f"the average combatant spends {decimal(advice.spent, 1)} points"
    bonus = f"has a bonus of {signed(advice.bonus, 1)}"
    paragraphs(
        [f"In {counted(advice.turns, 'turn')} {spends}, and {bonus}. The aim is to use 80% of the pool."]
    )
    say()
    fits = sorted({*advice.nearby, advice.current}, key=lambda fit: fit.pool.mean)
    rows = (
        (
            fit.pool,
            "-" if fit.used is None else percent(fit.used),
            percent(fit.runs_out),
            ", ".join(["best"] * (fit == advice.best) + ["yours now"] * (fit == advice.current)),
        )
        for fit in fits
    )
    table(["Pool", ">Used", ">Runs out early", ""], rows)
    if advice.best != advice.current:
        say(f"\nTo use it, put this in your campaign:\n  rules: {{points: {{pool: {advice.best.pool}}}}}")


def _with_margin(estimate: tuple[float, float], is_share: bool) -> str:
    value, margin = estimate
    return f"{percent(value, 1)} ±{margin * 100:.1f}" if is_share else f"{decimal(value, 2)} ±{margin:.2f}"


def show_simulation(result: Simulation) -> None:
    size = f"{counted(result.trials, 'fight')} of {counted(result.rounds, 'round')}"
    say(f"{result.encounter} · {result.title} · {size} · seed {result.seed}\n", bold=True)
    ranked = sorted(result.combatants, key=lambda name: result.combatants[name].place.value)
    rows = (
        (name, _with_margin(own.first, True), _with_margin(own.place, False), _with_margin(own.turns, False))
        for name, own in ((name, result.combatants[name]) for name in ranked)
    )
    table(["Combatant", ">Goes first", ">Average place", ">Turns a round"], rows)
    if 1 < len(ranked) <= _WIDEST_MATRIX:
        say(f"\nHow often the row acts before the column, to within ±{result.margin * 100:.1f}", bold=True)
        pairs = (
            [
                f"{number} {one}",
                *(percent(result.before[one][other].value) if other != one else "" for other in ranked),
            ]
            for number, one in enumerate(ranked, 1)
        )
        table(["", *(f">{number}" for number in range(1, len(ranked) + 1))], pairs)
    say()
    found = [measure for measure in MEASURES if measure.key in result.figures]
    table(
        ["The whole fight", ">"], ((m.label, _with_margin(result.figures[m.key], m.is_share)) for m in found)
    )
    say()
    margins = "After each ± is the margin of error, which holds 19 times in 20. A tie counts half for each."
    paragraphs([margins, result.policy, *result.conventions], "* ")


def show_comparisons(results: Sequence[Comparison]) -> None:
    """Several end with one table that sets them side by side."""
    for index, result in enumerate(results):
        heading = f"{result.encounter}, in {counted(len(result.systems), 'system')}\n"
        say(f"\n{heading}" if index else heading, bold=True)
        _show_comparison(result)
    rows = [(result.encounter, row) for result in results if (row := result.rows.get("party_before_foes"))]
    if len(rows) > 1:
        say()
        table(
            [rows[0][1].measure.label, *(f">{name}" for name in results[0].systems)],
            ([name, *map(row.shown, row.values)] for name, row in rows),
        )
    say("\nReading the figures", bold=True)
    measures = dict.fromkeys(row.measure for result in results for row in result.rows.values())
    paragraphs((f"{measure.label}: {measure.meaning}" for measure in measures), "* ")
    say("\nConventions", bold=True)
    shared = [line for line in results[0].conventions if all(line in each.conventions for each in results)]
    own = [f"{each.encounter}: {line}" for each in results for line in each.conventions if line not in shared]
    paragraphs([*shared, *own], "* ")


def _show_comparison(result: Comparison) -> None:
    paragraphs(result.opening, "* ")
    heads = [f">{name}" for name in result.systems]
    say()
    firsts = (
        [name, *(percent(found.combatants[name].first.value) for found in result.systems.values())]
        for name in result.sides
    )
    table(["Who goes first", *heads], firsts)
    say()
    table(
        ["How it plays", *heads],
        ([row.measure.label, *map(row.shown, result.systems)] for row in result.rows.values()),
    )
