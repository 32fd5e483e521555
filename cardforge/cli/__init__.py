"""The commands: the only code that prints or exits. Each is imported only when it is run."""

import atexit
import gc
import importlib
import os
import sys
from typing import Any

import click

from cardforge import __version__

# Under each heading: the command, the function that runs it, and its line in the help.
_COMMANDS = {
    "Start here": {
        "new": ("start.starting.new", "Start a campaign in a new folder."),
        "studio": ("start.studio.studio", "Design cards and run the table in your browser."),
        "check": ("start.checking.check", "Find every problem, before any cardstock is spent."),
        "build": ("start.building.build", "Check, then write every deck and the tables as PDFs."),
    },
    "Decks and cards": {
        "deck": ("decks.listing.deck", "List a deck, or what has changed in it."),
        "level-up": ("decks.leveling.level_up", "Record a change to a deck, and see its odds."),
        "repair": ("decks.leveling.repair", "Mend the decks after a card's number was lowered."),
        "rate": ("fights.pricing.rate", "See how strong your cards are."),
        "advise": ("fights.pricing.advise", "See which card a character should take next."),
        "library": ("decks.catalog.library", "List the ready-made cards."),
        "icons": ("decks.catalog.icons", "Find an icon."),
        "themes": ("decks.themes.themes", "List the themes, or copy one to make your own."),
        "import": ("decks.importing.import_cards", "Turn a spreadsheet or a JSON list into cards."),
    },
    "Printing": {
        "print": ("printing.sheets.print_cards", "Print chosen decks or cards to one PDF."),
        "tables": ("printing.documents.tables", "Print reference tables and dice charts."),
        "tuckbox": ("printing.documents.tuckbox", "Print a box for each deck."),
        "calibrate": ("printing.documents.calibrate", "Measure how far your printer shifts the backs."),
        "publish": ("printing.publishing.publish", "Make a pack's zip and print-and-play PDFs."),
        "export": ("printing.exporting.export", "Write files for print shops and virtual tabletops."),
    },
    "Fights": {
        "play": ("fights.play.play", "Run a fight."),
        "odds": ("fights.figures.odds", "Work out exact odds of acting first."),
        "simulate": ("fights.figures.simulate", "Play a fight many times and count."),
        "compare": ("fights.figures.compare", "Put a fight through all six systems."),
        "pool": ("fights.figures.pool", "Size the pool for the points system."),
    },
    "Set-up": {"completion": ("start.starting.completion", "Turn on Tab completion in your shell.")},
}
_TARGETS = {name: target for group in _COMMANDS.values() for name, (target, _) in group.items()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_TARGETS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _TARGETS:
            if ctx.resilient_parsing:
                return None
            from cardforge.problems import did_you_mean

            ctx.fail(f'There is no command "{cmd_name}". {did_you_mean(cmd_name, _TARGETS)}')
        module, function = _TARGETS[cmd_name].rsplit(".", 1)
        command: click.Command = getattr(importlib.import_module(f"cardforge.cli.{module}"), function)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _warn_of_repeats(command, rest)
        return name, command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, commands in _COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(10), line) for name, (_, line) in commands.items()])

    def invoke(self, ctx: click.Context) -> Any:
        from cardforge.cli.output import reporting_failures

        with reporting_failures(ctx):
            return super().invoke(ctx)


def _warn_of_repeats(command: click.Command, words: list[str]) -> None:
    """click keeps only the last value of an option that takes one, and says nothing."""
    given = command.make_parser(click.Context(command, resilient_parsing=True)).parse_args(list(words))[2]
    for option in command.params:
        is_dropped = isinstance(option, click.Option) and not option.multiple and not option.is_flag
        if (is_dropped or option.secondary_opts) and given.count(option) > 1:
            warning = f"warning: {option.opts[-1]} is given more than once, and only the last one counts."
            click.secho(warning, err=True, fg="yellow")


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""\b
Examples:
  cardforge build --sample     print the sample party
  cardforge new mine           start your own
  cardforge print --help       more about one command""",
)
@click.version_option(__version__, prog_name="cardforge", message="%(prog)s %(version)s")
def cardforge() -> None:
    """Write, check, simulate and print personal initiative decks."""


def main() -> None:
    # A job builds many small objects and almost no cycles, so frequent collections only cost time.
    gc.set_threshold(200_000, 50, 100)
    # No sum here is large enough to gain from threads, and starting them slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    # Python would spend its last moments looking for cycles among objects that are about to go anyway.
    atexit.register(gc.freeze)
    try:
        cardforge(prog_name="cardforge")
    except OSError as error:  # such as the help, printed to a full disk
        from cardforge.cli.output import report_lost

        report_lost(error)
        sys.exit(1)
