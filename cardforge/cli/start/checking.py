"""The `check` command."""

from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import campaign_options, open_campaign, print_options
from cardforge.cli.output import emit, problems_json, say, show_problems, tally
from cardforge.jobs import checking
from cardforge.jobs.picking import waiting, waiting_notes
from cardforge.problems import counted, listed


@click.command(
    epilog="""\b
Examples:
  cardforge check mine
  cardforge check mine --size mini     would the text fit on smaller cards?"""
)
@campaign_options
@print_options()
@click.pass_context
def check(
    ctx: click.Context, /, paths: tuple[Path, ...], sample: bool, as_json: bool, **options: Any
) -> None:
    """Find every problem in a campaign, and say how to mend it."""
    campaign = open_campaign(paths, sample)
    problems = checking.check(campaign, **options)
    if as_json:
        emit({"problems": problems_json(problems), "waiting": waiting(campaign)})
    elif problems:
        show_problems(problems, err=False)
        say(f"Found {tally(problems)}.")
    else:
        parts = (
            (campaign.cards, "card"),
            (campaign.characters, "character"),
            (campaign.encounters, "encounter"),
        )
        say(f"No problems in {listed(counted(len(items), noun) for items, noun in parts)}.", color="green")
    for note in () if as_json else waiting_notes(campaign):
        say(note)
    ctx.exit(int(any(problem.is_error for problem in problems)))
