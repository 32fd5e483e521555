"""The `publish` command."""

from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import ANY_PATH, command_like, json_option, option, output_option, print_options
from cardforge.cli.output import end_if_json, progress, say, show_problems, wants_json
from cardforge.jobs.packs.publishing import Release
from cardforge.problems import counted


@command_like("cardforge new tides --pack", "cardforge publish tides -o release")
@click.argument("folder", type=ANY_PATH, default=".", metavar="[DIR]")
@output_option("The folder to write.  [default: DIR/output]", "OUT")
@option("--starters", "Add a starter deck in the pack's theme, with backs to match.")
@print_options("size", "theme")
@json_option
def publish(folder: Path, output: Path | None, **options: Any) -> None:
    """Check the pack in DIR, then write its zip, print-and-play PDFs and a preview picture."""
    release = Release(folder, **options)
    if not wants_json():
        for flag in release.flags:
            say(f"{flag.card}: {flag.message}")
        say(f"{counted(len(release.flags), 'flag')} from rate.\n" if release.flags else "rate flags no card.")
        show_problems(release.warnings)
    with progress("Publishing") as report:
        done = release.write(output or (folder if folder.is_dir() else Path()) / "output", report)
    pack = {key: getattr(done.pack, key) for key in ("name", "version", "author", "license")}
    made = {key: getattr(done, key) for key in ("files", "cards", "sheets", "contents")}
    flags = [flag._asdict() for flag in done.flags]
    end_if_json({"pack": pack, **made, "flags": flags, "problems": done.warnings})
    say(f"Published {done.pack.title}, with {counted(done.cards, 'card')} to print:")
    for path in done.files:
        say(f"  {path}")
    say("\n  ".join(["The zip holds these, without comments or the pictures' metadata:", *done.contents]))
