"""The `tables`, `tuckbox` and `calibrate` commands."""

from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import (
    Source,
    campaign_command,
    checked_by,
    names_option,
    one_of,
    option,
    output_option,
    print_options,
)
from cardforge.cli.output import report_written
from cardforge.jobs import documents
from cardforge.jobs.playing import SYSTEMS
from cardforge.problems import counted


@campaign_command("cardforge tables -o screen.pdf", "cardforge tables mine --system dynamic --paper a4")
@output_option("The PDF to write.", default="tables.pdf")
@option("--system", "Only this system. Repeats.", "systems", type=one_of(SYSTEMS), multiple=True)
@print_options("paper", "theme")
def tables(source: Source, output: Path, **options: Any) -> None:
    """Print a game master's screen for each system, with your house rules and actions."""
    done = documents.write_tables(source.open_if_any(), output, **options)
    report_written(done, f"Wrote {output}: {counted(done.sheets, 'page')}.")


@campaign_command(
    "cardforge tuckbox --sample -o boxes.pdf",
    "cardforge tuckbox --sample --character Mira --sleeves --spare 5",
)
@output_option("The PDF to write.", default="boxes.pdf")
@names_option("--character", "Whose box. Repeats.")
@names_option("--kind", "A box for a kind's cards. Repeats.")
@option("--thickness LENGTH", "Of one card (default 0.3mm).", type=checked_by(documents.parse_thickness))
@option("--sleeves", "The cards are in sleeves.")
@option("--spare N", "Leave room for N more cards.", type=click.IntRange(0, 500), default=0)
@print_options("paper", "size", "margin", "owner", "theme")
def tuckbox(source: Source, output: Path, **options: Any) -> None:
    """Print a box to fold for each deck, sized to its cards."""
    done = documents.write_tuck_boxes(source.open(), output, **options)
    boxes = counted(done.sheets, "box", "boxes")
    report_written(done, f"Wrote {output}: {boxes}. Print at actual size (100%), on one side.")


@campaign_command(
    "cardforge calibrate -o drift.pdf",
    "cardforge calibrate --paper a4 --back-offset 1mm,-0.5mm     try an offset",
)
@output_option("The PDF to write.", default="calibration.pdf")
@print_options("paper", "orientation", "flip", "back_offset")
def calibrate(source: Source, output: Path, **options: Any) -> None:
    """Print one sheet that measures how far your printer shifts the backs."""
    done = documents.write_calibration(source.open_if_any(), output, **options)
    offset = "".join((options["back_offset"] or "").split())
    lines = [
        f"Wrote {output}. Print it on both sides at actual size (100%), and hold it to a lamp.",
        "If the lines cross in the ring, paste this into your campaign:"
        if offset
        else "Read ladders A and B. If they read 1mm and -0.5mm, paste this into your campaign:",
        f"\nprint:\n  back_offset: {offset or '1mm,-0.5mm'}",
    ]
    report_written(done, "\n".join(lines))
