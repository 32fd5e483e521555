"""The `build` command."""

import contextlib
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import Source, campaign_command, option, output_option, print_options
from cardforge.cli.output import progress, report_written, say, show_problems, tally, wants_json
from cardforge.jobs import building
from cardforge.jobs.loading import campaign_files
from cardforge.model.campaign import Campaign
from cardforge.problems import CardforgeError, counted

_POLL_SECONDS = 0.3


@campaign_command(
    "cardforge build --sample", "cardforge build mine --paper a4 -o pdfs", "cardforge build mine --watch"
)
@output_option("The folder for the PDFs.", "DIR", default="output")
@option("--compare", "Also put each encounter through all six systems.")
@option("--watch", "Build again whenever a file is saved, until Ctrl-C.")
@print_options()
def build(source: Source, output: Path, watch: bool, **options: Any) -> None:
    """Check the campaign, then write every deck, its deck sheet and the reference tables as PDFs."""
    if watch and (wants_json() or source.sample):
        raise click.UsageError("--watch is for your own files, and goes with neither --sample nor --json.")

    def build_once(campaign: Campaign) -> None:
        with progress("Building") as report:
            done = building.build(campaign, output, progress=report, **options)
        cards = f"{counted(done.cards, 'card')} on {counted(done.sheets, 'sheet')}"
        headline = f"Wrote {counted(len(done.files), 'PDF')}, with {cards}:"
        report_written(done, "\n  ".join([headline, *map(str, done.files)]))

    if watch:
        with contextlib.suppress(KeyboardInterrupt):
            _watch(source.paths, output, build_once)
    else:
        build_once(source.open(output))


def _watch(paths: tuple[Path, ...], output: Path, build_once: Callable[[Campaign], None]) -> None:
    def files() -> list[Path]:
        with contextlib.suppress(CardforgeError):  # an editor may save by taking the file away for a moment
            return campaign_files(paths or [Path()], output)
        return []

    campaign_files(paths, output)  # a wrong name is a mistake, not something to wait for
    while True:
        # Noted before reading, so that a save in the middle of a build is not missed.
        seen, pictures = _versions(files()), {}
        try:
            campaign = Source(paths).open(output)
            pictures = _versions(campaign.inputs - set(campaign.files))
            build_once(campaign)
        except CardforgeError as error:
            show_problems(error.problems)
            say(f"Stopped by {tally(error.problems)}. The last good PDFs are still in {output}.")
        say("Watching for changes. Press Ctrl-C to stop.")
        while _versions(files()) == seen and _versions(pictures) == pictures:
            time.sleep(_POLL_SECONDS)
        time.sleep(_POLL_SECONDS)
        say(f"\nChanged at {time.strftime('%H:%M:%S')}.")


def _versions(paths: Iterable[Path]) -> dict[Path, object]:
    versions: dict[Path, object] = dict.fromkeys(paths)
    for path in versions:
        with contextlib.suppress(OSError, ValueError):
            versions[path] = path.stat().st_mtime_ns, path.stat().st_size
    return versions
