"""The `studio` command."""

import contextlib
import signal
import tempfile
import threading
import time
import webbrowser
from pathlib import Path

import click

from cardforge.cli.options import Source, command_like, option, source_options
from cardforge.cli.output import say
from cardforge.jobs.loading import campaign_files
from cardforge.jobs.starting import copy_sample


@command_like(
    "cardforge studio             the campaign in this folder, or start one here",
    "cardforge studio --sample    a copy of the sample, safe to play with",
)
@source_options
@option("--port P", "The port, instead of a free one.", type=click.IntRange(0, 65535))
@option("--no-browser", "Only print the address.")
@option(
    "--share [ADDRESS]",
    "Serve each player's page on the home network, or at this address of this computer.",
    is_flag=False,
    flag_value="",
)
def studio(source: Source, port: int | None, no_browser: bool, share: str | None) -> None:
    """Design cards, level up, run the table and print, in your browser."""
    from cardforge.studio.server import serving
    from cardforge.studio.workspace import Workspace

    paths, sample = source
    campaign_files(paths)  # refuses a mistyped name in the words that it was typed in
    with contextlib.ExitStack() as stack:
        # Being told to end, or losing the terminal, is like Ctrl+C: a save is finished, and the copy cleared.
        for number in (n for n in signal.Signals if n.name in ("SIGTERM", "SIGHUP", "SIGBREAK")):
            if signal.getsignal(number) != signal.SIG_IGN:
                stack.callback(signal.signal, number, signal.signal(number, _interrupt))
        if sample:
            paths = (Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="cardforge-sample-"))),)
            copy_sample(paths[0])
        address = stack.enter_context(serving(Workspace(paths or [Path()], sample), port, share))
        with contextlib.suppress(KeyboardInterrupt):
            say(f"The studio is at {address.lasting}", bold=True)
            if sample:
                say("This is a copy of the sample. What you change in it goes when the studio stops.")
            if share is not None:
                say("Each player's page, unencrypted, for phones on your home network:")
            for name, page in address.players.items():
                say(f"  {name}: {page}")
            say("Keep this window open while you work. Press Ctrl+C here to stop.")
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[address.once], daemon=True).start()
            while True:
                time.sleep(3600)
    with contextlib.suppress(OSError):  # the terminal may be gone
        say("The studio has stopped.")


def _interrupt(number: int, _: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # both the terminal and the shell send one
    raise KeyboardInterrupt
