"""Options that the commands about fights share."""

from collections.abc import Callable
from typing import Any

import click

from cardforge.cli.options import Command
from cardforge.jobs.playing import SYSTEMS

system_option = click.option(
    "--system",
    type=click.Choice(list(SYSTEMS), case_sensitive=False),
    default="deck",
    show_default=True,
    help="Which initiative system.",
)


def seed_option(what: str, **settings: Any) -> Callable[[Command], Command]:
    return click.option("--seed", type=int, metavar="NUMBER", help=what, **settings)


def count_option(flag: str, what: str, **settings: Any) -> Callable[[Command], Command]:
    """The upper limits are the job's to enforce, so that it can say how to stay within them."""
    return click.option(
        flag, type=click.IntRange(min=1), metavar="NUMBER", help=what, show_default=True, **settings
    )
