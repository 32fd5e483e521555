"""The commands that give figures: `odds`, `pool`, `simulate` and `compare`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import (
    Source,
    campaign_command,
    character_option,
    count_option,
    encounter_option,
    names_option,
    one_of,
    option,
    output_option,
    paper_option,
    together,
    warn_of_decks,
    warn_of_fight,
)
from cardforge.cli.output import end_if_json, paragraphs, progress, say, show_problems, table, trait_name
from cardforge.jobs import odds as exact
from cardforge.jobs import simulating
from cardforge.jobs.odds import DeckOdds, Odds, PoolAdvice
from cardforge.jobs.playing import SYSTEMS
from cardforge.jobs.simulating import DEFAULT_ROUNDS, DEFAULT_TRIALS, MEASURES, Comparison, Simulation
from cardforge.model.numbers import decimal, percent, signed
from cardforge.problems import Problem, counted

_BAR = 40
_MOST_BARS = 32
_LONGEST_FRACTION = 20
_WIDEST_MATRIX = 8
system_option = option(
    "--system", "Which initiative system.", type=one_of(SYSTEMS), default="deck", show_default=True
)
_size_options = together(
    count_option(
        "--trials", "How many fights. The default gives ±1 percentage point.", default=DEFAULT_TRIALS
    ),
    count_option("--rounds", "How many rounds each fight lasts.", default=DEFAULT_ROUNDS),
)
_level_option = option(
    "--level LEVEL", "Take the players as they were at this level.", type=click.IntRange(min=0)
)


@campaign_command(
    "cardforge odds --sample --character Mira",
    'cardforge odds --sample --character Mira --against "The Drowned King"',
    'cardforge odds --sample --character Mira --against "Bog Wights" --system dynamic',
)
@character_option
@option("--against NAME", "Also give the chance of acting before this character.")
@system_option
@_level_option
def odds(source: Source, **asked: Any) -> None:
    """Work out exact odds for the first turn of a fight, with no one else in it."""
    campaign = source.open()
    result = exact.odds(campaign, **asked)
    warn_of_decks(campaign, [asked["character"], *filter(None, [asked["against"]])])
    end_if_json(result.to_json())
    _show_odds(result)


@campaign_command(
    "cardforge pool --sample --encounter Causeway", "cardforge pool --sample --encounter Causeway --turns 6"
)
@encounter_option
@count_option("--turns", "The length of a typical fight: how often each carries out a plan.", default=4)
def pool(source: Source, encounter: str | None, turns: int) -> None:
    """Find the pool for the points system of which a typical fight uses four fifths."""
    advice = exact.pool(source.open(), encounter, turns=turns)
    end_if_json(advice.to_json())
    _show_pools(advice)


@campaign_command(
    "cardforge simulate --sample --encounter Causeway",
    "cardforge simulate --sample --encounter Causeway --system points --rounds 2",
)
@encounter_option
@system_option
@_level_option
@_size_options
@option("--seed NUMBER", "Repeat an earlier run exactly. Without it, a new seed is shown.", type=int)
def simulate(source: Source, **asked: Any) -> None:
    """Play a fight many times in one system, and count who acts when."""
    campaign = source.open()
    warn_of_fight(campaign, asked["encounter"])
    with progress("Simulating") as report:
        result = simulating.simulate(campaign, **asked, progress=report)
    end_if_json(result.to_json())
    _show_simulation(result)


@campaign_command(
    "cardforge compare --sample --encounter Causeway",
    'cardforge compare --sample --encounter "Sunken Throne" -o comparison.pdf',
)
@names_option("--encounter", "Which fight, if there is more than one. May be repeated.")
@_level_option
@_size_options
@option("--seed NUMBER", "Another number plays other fights.", type=int, default=1, show_default=True)
@output_option("Also write the comparison as a PDF, with charts.")
@paper_option
def compare(source: Source, output: Path | None, paper: str | None, **asked: Any) -> None:
    """Put a fight, or several, through all six initiative systems, to see how each would feel."""
    campaign, encounters = source.open(), asked.pop("encounters") or [None]
    for encounter in encounters:
        warn_of_fight(campaign, encounter)
    with progress("Comparing") as report:
        results = simulating.compare_each(campaign, encounters, **asked, progress=report)
    warnings: Sequence[Problem] = ()
    if output:
        from cardforge.jobs.documents import write_comparison

        warnings = write_comparison(campaign, results, output, paper).warnings
    found = results[0].to_json() if len(results) == 1 else {"encounters": [r.to_json() for r in results]}
    end_if_json(found | ({"file": output, "problems": warnings} if output else {}))
    _show_comparisons(results)
    if output:
        say()
        show_problems(warnings)
        say(f"Wrote {output}")


def _chance(chance: Fraction, margin: float) -> str:
    if margin:
        return f"{percent(chance, 1)} ±{margin * 100:.1f}"
    is_readable = chance.denominator > 1 and len(str(chance)) <= _LONGEST_FRACTION
    return percent(chance, 1) + (f"  ({chance})" if is_readable else "")


def _show_odds(odds: Odds) -> None:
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


def _show_pools(advice: PoolAdvice) -> None:
    say(f"Use a pool of {advice.best.pool}.", bold=True)
    spends = f"the average combatant spends {decimal(advice.spent, 1)} points"
    bonus = f"has a bonus of {signed(advice.bonus, 1)}"
    aim = "The aim is to use 80% of the pool."
    paragraphs([f"In {counted(advice.turns, 'turn')} {spends}, and {bonus}. {aim}"])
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


def _show_simulation(result: Simulation) -> None:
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
    figures = ((each.label, _with_margin(result.figures[each.key], each.is_share)) for each in found)
    table(["The whole fight", ">"], figures)
    say()
    margins = "After each ± is the margin of error, which holds 19 times in 20. A tie counts half for each."
    paragraphs([margins, result.policy, *result.conventions], "* ")


def _show_comparisons(results: Sequence[Comparison]) -> None:
    """Several end with one table that sets them side by side."""
    for index, result in enumerate(results):
        heading = f"{result.encounter}, in {counted(len(result.systems), 'system')}\n"
        say(f"\n{heading}" if index else heading, bold=True)
        _show_comparison(result)
    rows = [(result.encounter, row) for result in results if (row := result.rows.get("party_before_foes"))]
    if len(rows) > 1:
        say()
        heads = [rows[0][1].measure.label, *(f">{name}" for name in results[0].systems)]
        table(heads, ([name, *map(row.shown, row.values)] for name, row in rows))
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
    measures = ([row.measure.label, *map(row.shown, result.systems)] for row in result.rows.values())
    table(["How it plays", *heads], measures)
