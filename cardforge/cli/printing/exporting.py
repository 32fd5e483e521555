"""The `export` command."""

import os
from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import (
    ANY_PATH,
    Source,
    command_like,
    json_option,
    one_of,
    option,
    output_option,
    print_options,
    source_options,
)
from cardforge.cli.output import progress, report_written
from cardforge.cli.printing.sheets import campaign_for, pick_options, take_picks
from cardforge.jobs import exporting
from cardforge.jobs.picking import Picks
from cardforge.problems import counted, listed

_ONLY_FOR = {
    "profile": ["png"],
    "bleed": ["png", "pdfx"],
    "dpi": ["png", "tts", "foundry", "roll20"],
    "base_url": ["tts", "foundry"],
    "icc": ["pdfx"],
    "ink_limit": ["pdfx"],
}


@command_like(
    "cardforge export png --sample --profile tgc -o shop",
    "cardforge export png --card Hamstring --dpi 600",
    "cardforge export players --sample",
    "cardforge export pdfx --sample --icc USWebCoatedSWOP.icc",
    "cardforge export tts --sample --character Mira --base-url https://example.org/cards",
)
@click.argument("kind", type=one_of([*exporting.KINDS, "players"]))
@source_options
@json_option
@output_option("The folder to write.  [default: output/KIND, or output for players]", "DIR")
@option("--profile", "png: the shop whose size to use.", type=one_of(exporting.PROFILES))
@option("--dpi N", "Pixels to the inch (default 300; 200 for foundry and roll20).", type=int)
@option("--base-url URL", "tts and foundry: where the folder will be found.")
@option("--icc FILE", "pdfx: the press's CMYK profile.", type=ANY_PATH)
@option("--ink-limit N", "pdfx: the most ink, in per cent (default 240).", type=int)
@pick_options
@print_options("size", "bleed", "owner", "theme")
def export(kind: str, source: Source, output: Path | None, **options: Any) -> None:
    """Write files for a print shop, decks for a virtual tabletop, or a page for each player's phone."""
    for name, kinds in _ONLY_FOR.items():
        if options[name] not in (None, "") and kind not in kinds:
            raise click.UsageError(f"--{name.replace('_', '-')} is only for: export {' or '.join(kinds)}")
    if options["profile"] and options["bleed"]:
        raise click.UsageError("The shop sets the bleed, so give either --profile or --bleed.")
    picks = take_picks(options)
    if kind == "players":
        _export_players(source, picks, output or Path("output"), options["theme"])
        return
    output = output or Path("output", kind)
    campaign = campaign_for(picks, source, output)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with progress("Drawing") as report:
        done = exporting.export(campaign, kind, output, picks, workers=cores, progress=report, **options)
    wrote = f"Wrote {counted(len(done.files), 'file')} to {output}, for {counted(done.cards, 'card')}."
    report_written(done, wrote if done.files else "Nothing to export, so no file was written.")


def _export_players(source: Source, picks: Picks, output: Path, theme: str | None) -> None:
    from cardforge.jobs.players import write_player_pages

    if picks != Picks(characters=picks.characters, cards=picks.cards):
        raise click.UsageError("export players takes --character, and --card for the cards on offer.")
    campaign, cards = source.open(output), list(map(str, picks.cards))
    with progress("Writing") as report:
        done = write_player_pages(
            campaign, output, picks.characters, cards=cards, theme=theme, progress=report
        )
    nothing = "There is no active player, so no file was written."
    report_written(done, f"Wrote {listed(done.files)}." if done.files else nothing)
