"""The commands that give figures: `odds`, `pool`, `simulate` and `compare`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from cardforge.cli.fights import figure_tables
from cardforge.cli.fights.options import count_option, seed_option, system_option
from cardforge.cli.options import (
    campaign_options,
    character_option,
    encounter_option,
    open_campaign,
    output_option,
    paper_option,
    together,
    warn_of_decks,
    warn_of_fight,
)
from cardforge.cli.output import emit, problems_json, progress, say, show_problems
from cardforge.jobs import odds as exact
from cardforge.jobs import simulating
from cardforge.jobs.simulating import DEFAULT_ROUNDS, DEFAULT_TRIALS
from cardforge.problems import Problem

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


@click.command(
    epilog="""\b
Examples:
  cardforge odds --sample --character Mira
  cardforge odds --sample --character Mira --against "The Drowned King"
  cardforge odds --sample --character Mira --against "Bog Wights" --system dynamic"""
)
@campaign_options
@character_option
@click.option("--against", metavar="NAME", help="Also give the chance of acting before this character.")
@system_option
@_level_option
def odds(paths: tuple[Path, ...], sample: bool, as_json: bool, **asked: Any) -> None:
    """Work out exact odds for the first turn of a fight, with no one else in it."""
    campaign = open_campaign(paths, sample)
    result = exact.odds(campaign, **asked)
    warn_of_decks(campaign, [asked["character"], *filter(None, [asked["against"]])])
    if as_json:
        emit(result.to_json())
    else:
        figure_tables.show_odds(result)


@click.command(
    epilog="""\b
Examples:
  cardforge pool --sample --encounter Causeway
  cardforge pool --sample --encounter Causeway --turns 6"""
)
@campaign_options
@encounter_option
@count_option("--turns", "The length of a typical fight: how often each carries out a plan.", default=4)
def pool(paths: tuple[Path, ...], sample: bool, as_json: bool, encounter: str | None, turns: int) -> None:
    """Find the pool for the points system of which a typical fight uses four fifths."""
    advice = exact.pool(open_campaign(paths, sample), encounter, turns=turns)
    if as_json:
        emit(advice.to_json())
    else:
        figure_tables.show_pools(advice)


@click.command(
    epilog="""\b
Examples:
  cardforge simulate --sample --encounter Causeway
  cardforge simulate --sample --encounter Causeway --system points --rounds 2"""
)
@campaign_options
@encounter_option
@system_option
@_level_option
@_size_options
@seed_option("Repeat an earlier run exactly. Without it, a new seed is shown.")
def simulate(paths: tuple[Path, ...], sample: bool, as_json: bool, **asked: Any) -> None:
    """Play a fight many times in one system, and count who acts when."""
    campaign = open_campaign(paths, sample)
    warn_of_fight(campaign, asked["encounter"])
    with progress("Simulating") as report:
        result = simulating.simulate(campaign, **asked, progress=report)
    if as_json:
        emit(result.to_json())
    else:
        figure_tables.show_simulation(result)


@click.command(
    epilog="""\b
Examples:
  cardforge compare --sample --encounter Causeway
  cardforge compare --sample --encounter "Sunken Throne" -o comparison.pdf"""
)
@campaign_options
@click.option(
    "--encounter",
    "encounters",
    multiple=True,
    metavar="NAME",
    help="Which fight, if there is more than one. May be repeated.",
)
@_level_option
@_size_options
@seed_option("Another number plays other fights.", default=1, show_default=True)
@output_option("Also write the comparison as a PDF, with charts.")
@paper_option
def compare(
    paths: tuple[Path, ...], sample: bool, as_json: bool, output: Path | None, paper: str | None, **asked: Any
) -> None:
    """Put a fight, or several, through all six initiative systems, to see how each would feel."""
    campaign = open_campaign(paths, sample)
    for encounter in asked["encounters"] or [None]:
        warn_of_fight(campaign, encounter)
    with progress("Comparing") as report:
        results = simulating.compare_each(
            campaign, asked.pop("encounters") or [None], **asked, progress=report
        )
    warnings: Sequence[Problem] = ()
    if output:
        from cardforge.jobs.documents import write_comparison

        warnings = write_comparison(campaign, results, output, paper).warnings
    if as_json:
        found = results[0].to_json() if len(results) == 1 else {"encounters": [r.to_json() for r in results]}
        emit(found | ({"file": str(output), "problems": problems_json(warnings)} if output else {}))
        return
    figure_tables.show_comparisons(results)
    if output:
        say()
        show_problems(warnings)
        say(f"Wrote {output}")
