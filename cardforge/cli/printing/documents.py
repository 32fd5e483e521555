"""The `tables`, `tuckbox` and `calibrate` commands."""

from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import (
    campaign_if_any,
    campaign_options,
    characters_option,
    checked_by,
    open_campaign,
    output_option,
    print_options,
)
from cardforge.cli.printing import printouts as shared
from cardforge.jobs import documents
from cardforge.jobs.playing import SYSTEMS
from cardforge.problems import counted


@click.command(
    epilog="""\b
Examples:
  cardforge tables -o screen.pdf
  cardforge tables mine --system dynamic --paper a4"""
)
@campaign_options
@output_option("The PDF to write.", default="tables.pdf")
@click.option(
    "--system",
    "systems",
    type=click.Choice(list(SYSTEMS), case_sensitive=False),
    multiple=True,
    help="Only this system. Repeats.",
)
@print_options("paper", "theme")
def tables(paths: tuple[Path, ...], sample: bool, as_json: bool, output: Path, **options: Any) -> None:
    """Print a game master's screen for each system, with your house rules and actions."""
    done = documents.write_tables(campaign_if_any(paths, sample), output, **options)
    shared.report_written(as_json, done, f"Wrote {output}: {counted(done.sheets, 'page')}.")


@click.command(
    epilog="""\b
Examples:
  cardforge tuckbox --sample -o boxes.pdf
  cardforge tuckbox --sample --character Mira --sleeves --spare 5"""
)
@campaign_options
@output_option("The PDF to write.", default="boxes.pdf")
@characters_option("Whose box.")
@click.option("--kind", "kinds", metavar="NAME", multiple=True, help="A box for a kind's cards. Repeats.")
@click.option(
    "--thickness",
    metavar="LENGTH",
    callback=checked_by(documents.parse_thickness),
    help="Of one card (default 0.3mm).",
)
@click.option("--sleeves", is_flag=True, help="The cards are in sleeves.")
@click.option(
    "--spare", type=click.IntRange(0, 500), default=0, metavar="N", help="Leave room for N more cards."
)
@print_options("paper", "size", "margin", "owner", "theme")
def tuckbox(paths: tuple[Path, ...], sample: bool, as_json: bool, output: Path, **options: Any) -> None:
    """Print a box to fold for each deck, sized to its cards."""
    done = documents.write_tuck_boxes(open_campaign(paths, sample), output, **options)
    headline = (
        f"Wrote {output}: {counted(done.sheets, 'box', 'boxes')}. Print at actual size (100%), on one side."
    )
    shared.report_written(as_json, done, headline)


@click.command(
    epilog="""\b
Examples:
  cardforge calibrate -o drift.pdf
  cardforge calibrate --paper a4 --back-offset 1mm,-0.5mm     try an offset"""
)
@campaign_options
@output_option("The PDF to write.", default="calibration.pdf")
@print_options("paper", "orientation", "flip", "back_offset")
def calibrate(paths: tuple[Path, ...], sample: bool, as_json: bool, output: Path, **options: Any) -> None:
    """Print one sheet that measures how far your printer shifts the backs."""
    done = documents.write_calibration(campaign_if_any(paths, sample), output, **options)
    offset = "".join((options["back_offset"] or "").split())
    lines = [
        f"Wrote {output}. Print it on both sides at actual size (100%), and hold it to a lamp.",
        "If the lines cross in the ring, paste this into your campaign:"
        if offset
        else "Read ladders A and B. If they read 1mm and -0.5mm, paste this into your campaign:",
        f"\nprint:\n  back_offset: {offset or '1mm,-0.5mm'}",
    ]
    shared.report_written(as_json, done, "\n".join(lines))
