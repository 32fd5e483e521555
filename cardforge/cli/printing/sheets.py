"""The `print` command."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import campaign_options, output_option, print_options
from cardforge.cli.output import progress
from cardforge.cli.printing.printouts import campaign_for, pick_options, report_written, take_picks
from cardforge.jobs import printing
from cardforge.jobs.picking import FILLS
from cardforge.problems import command, counted, listed


@click.command(
    "print",
    epilog="""\b
Examples:
  cardforge print --sample -o party.pdf                  every deck, on shared sheets
  cardforge print --sample --character Mira --since 3    only her new cards
  cardforge print --needed --fill conditions             what the boxes lack
  cardforge print --card Hamstring --copies 4 --paper a4
  cardforge print --agility 3 --theme low-ink --layout fold""",
)
@campaign_options
@output_option("The PDF to write.", default="cards.pdf")
@pick_options
@click.option(
    "--start-at",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="The first free place on the first sheet.",
)
@click.option(
    "--fill", type=click.Choice(FILLS, case_sensitive=False), help="Use up the last sheet with these."
)
@print_options()
def print_cards(paths: tuple[Path, ...], sample: bool, as_json: bool, output: Path, **options: Any) -> None:
    """Print every deck, or the decks and cards that you pick, to one PDF."""
    picks = take_picks(options)
    campaign = campaign_for(picks, paths, sample)
    with progress("Printing") as report:
        done = printing.print_cards(campaign, output, picks, progress=report, **options)
    if done.cards:
        headline = (
            f"Wrote {listed(done.files)}: {counted(done.cards, 'card')} on {counted(done.sheets, 'sheet')}."
        )
    elif done.files:
        headline = f"No new cards to print. Wrote {listed(done.files)}: the slip of cards to take out."
    else:
        headline = "Nothing to print, so no file was written."
    if picks.needed and done.files and not sample:
        whose = [word for name in picks.characters for word in ("--character", name)] or ["--all"]
        record = command("deck", *map(str, paths), *whose, "--confirm")
        done = replace(done, notes=(*done.notes, f"Once the cards are swapped, record it: {record}"))
    report_written(as_json, done, headline)
