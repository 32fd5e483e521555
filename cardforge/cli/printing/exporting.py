"""The `export` command."""

import os
from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import campaign_options, output_option, print_options
from cardforge.cli.output import progress
from cardforge.cli.printing import printouts as shared
from cardforge.jobs import exporting
from cardforge.problems import counted

_ONLY_FOR = {
    "profile": ["png"],
    "bleed": ["png", "pdfx"],
    "dpi": ["png", "tts", "foundry", "roll20"],
    "base_url": ["tts", "foundry"],
    "icc": ["pdfx"],
    "ink_limit": ["pdfx"],
}


@click.command(
    epilog="""\b
Examples:
  cardforge export png --sample --profile tgc -o shop
  cardforge export png --card Hamstring --dpi 600
  cardforge export pdfx --sample --icc USWebCoatedSWOP.icc
  cardforge export tts --sample --character Mira --base-url https://example.org/cards"""
)
@click.argument("kind", type=click.Choice(exporting.KINDS, case_sensitive=False))
@campaign_options
@output_option("The folder to write.  [default: output/KIND]", "DIR")
@click.option(
    "--profile",
    type=click.Choice(exporting.PROFILES, case_sensitive=False),
    help="png: the shop whose size to use.",
)
@click.option(
    "--dpi", type=int, metavar="N", help="Pixels to the inch (default 300; 200 for foundry and roll20)."
)
@click.option("--base-url", metavar="URL", help="tts and foundry: where the folder will be found.")
@click.option(
    "--icc",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="pdfx: the press's CMYK profile.",
)
@click.option("--ink-limit", type=int, metavar="N", help="pdfx: the most ink, in per cent (default 240).")
@shared.pick_options
@print_options("size", "bleed", "owner", "theme")
def export(
    kind: str, paths: tuple[Path, ...], sample: bool, as_json: bool, output: Path | None, **options: Any
) -> None:
    """Write files for a print shop, or decks for Tabletop Simulator, Foundry VTT or Roll20."""
    for name, kinds in _ONLY_FOR.items():
        if options[name] not in (None, "") and kind not in kinds:
            raise click.UsageError(f"--{name.replace('_', '-')} is only for: export {' or '.join(kinds)}")
    if options["profile"] and options["bleed"]:
        raise click.UsageError("The shop sets the bleed, so give either --profile or --bleed.")
    output, picks = output or Path("output", kind), shared.take_picks(options)
    campaign = shared.campaign_for(picks, paths, sample, output)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with progress("Drawing") as report:
        done = exporting.export(campaign, kind, output, picks, workers=cores, progress=report, **options)
    wrote = f"Wrote {counted(len(done.files), 'file')} to {output}, for {counted(done.cards, 'card')}."
    shared.report_written(
        as_json, done, wrote if done.files else "Nothing to export, so no file was written."
    )
