"""The commands that give figures: `odds`, `pool`, `simulate` and `compare`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from cardforge.cli.fights import figure_tables
from cardforge.cli.options import (
    Source,
    campaign_options,
    character_option,
    command_like,
    count_option,
    encounter_option,
    names_option,
    one_of,
    output_option,
    paper_option,
    seed_option,
    together,
    warn_of_decks,
    warn_of_fight,
)
from cardforge.cli.output import emit, progress, say, show_problems
from cardforge.jobs import odds as exact
from cardforge.jobs import simulating
from cardforge.jobs.playing import SYSTEMS
from cardforge.jobs.simulating import DEFAULT_ROUNDS, DEFAULT_TRIALS
from cardforge.problems import Problem

system_option = click.option(
    "--system", type=one_of(SYSTEMS), default="deck", show_default=True, help="Which initiative system."
)
_size_options = together(
    count_option(
        "--trials", "How many fights. The default gives ±1 percentage point.", default=DEFAULT_TRIALS
    ),
    count_option("--rounds", "How many rounds each fight lasts.", default=DEFAULT_ROUNDS),
)
_level_option = click.option(
    "--level",
    type=click.IntRange(min=0),
    metavar="LEVEL",
    help="Take the players as they were at this level.",
)


@command_like(
    "cardforge odds --sample --character Mira",
    'cardforge odds --sample --character Mira --against "The Drowned King"',
    'cardforge odds --sample --character Mira --against "Bog Wights" --system dynamic',
)
@campaign_options
@character_option
@click.option("--against", metavar="NAME", help="Also give the chance of acting before this character.")
@system_option
@_level_option
def odds(source: Source, as_json: bool, **asked: Any) -> None:
    """Work out exact odds for the first turn of a fight, with no one else in it."""
    campaign = source.open()
    result = exact.odds(campaign, **asked)
    warn_of_decks(campaign, [asked["character"], *filter(None, [asked["against"]])])
    _answer(result, as_json, figure_tables.show_odds)


@command_like(
    "cardforge pool --sample --encounter Causeway", "cardforge pool --sample --encounter Causeway --turns 6"
)
@campaign_options
@encounter_option
@count_option("--turns", "The length of a typical fight: how often each carries out a plan.", default=4)
def pool(source: Source, as_json: bool, encounter: str | None, turns: int) -> None:
    """Find the pool for the points system of which a typical fight uses four fifths."""
    _answer(exact.pool(source.open(), encounter, turns=turns), as_json, figure_tables.show_pools)


@command_like(
    "cardforge simulate --sample --encounter Causeway",
    "cardforge simulate --sample --encounter Causeway --system points --rounds 2",
)
@campaign_options
@encounter_option
@system_option
@_level_option
@_size_options
@seed_option("Repeat an earlier run exactly. Without it, a new seed is shown.")
def simulate(source: Source, as_json: bool, **asked: Any) -> None:
    """Play a fight many times in one system, and count who acts when."""
    campaign = source.open()
    warn_of_fight(campaign, asked["encounter"])
    with progress("Simulating") as report:
        result = simulating.simulate(campaign, **asked, progress=report)
    _answer(result, as_json, figure_tables.show_simulation)


@command_like(
    "cardforge compare --sample --encounter Causeway",
    'cardforge compare --sample --encounter "Sunken Throne" -o comparison.pdf',
)
@campaign_options
@names_option("--encounter", "Which fight, if there is more than one. May be repeated.")
@_level_option
@_size_options
@seed_option("Another number plays other fights.", default=1, show_default=True)
@output_option("Also write the comparison as a PDF, with charts.")
@paper_option
def compare(source: Source, as_json: bool, output: Path | None, paper: str | None, **asked: Any) -> None:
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
    if as_json:
        found = results[0].to_json() if len(results) == 1 else {"encounters": [r.to_json() for r in results]}
        emit(found | ({"file": output, "problems": warnings} if output else {}))
        return
    figure_tables.show_comparisons(results)
    if output:
        say()
        show_problems(warnings)
        say(f"Wrote {output}")


def _answer(result: Any, as_json: bool, show: Callable[[Any], None]) -> None:
    if as_json:
        emit(result.to_json())
    else:
        show(result)
