"""The options that pick cards, and the report of what was written."""

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardforge.cli.options import (
    campaign_if_any,
    open_campaign,
    since_option,
    together,
)
from cardforge.cli.output import emit, problems_json, say, show_problems
from cardforge.jobs.picking import Picks, picks_decks
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES

if TYPE_CHECKING:
    from cardforge.jobs.printing import Printed


pick_options = together(
    click.option("--character", "characters", metavar="NAME", multiple=True, help="Whose deck. Repeats."),
    since_option("Only the cards gained since the end of that level, or since the box."),
    click.option("--cards", "own_cards", is_flag=True, help="The cards that the files define."),
    click.option(
        "--card", "cards", metavar="NAME", multiple=True, help="One card, theirs with --character. Repeats."
    ),
    click.option("--library", is_flag=True, help="All the ready-made cards."),
    click.option("--agility", type=int, metavar="A", help="A plain deck of starters for that Agility."),
    click.option(
        "--blank",
        "blanks",
        type=click.Choice(CARD_TYPES, case_sensitive=False),
        multiple=True,
        help="A card to write on. Repeats.",
    ),
    click.option("--copies", type=click.IntRange(1), default=1, metavar="N", help="How many of each card."),
    click.option(
        "--back",
        type=click.Choice(["player", "villain"], case_sensitive=False),
        help="The back for cards that are in no deck.",
    ),
)


def take_picks(arguments: dict[str, Any]) -> Picks:
    """Take the picking options out of a command's arguments."""
    picks = Picks(**{field.name: arguments.pop(field.name) for field in fields(Picks)})
    if picks.since is not None and (
        picks.cards or picks.own_cards or picks.library or picks.blanks or picks.agility is not None
    ):
        raise click.UsageError("--since picks from decks, so it goes only with --character.")
    return picks


def campaign_for(picks: Picks, paths: Sequence[Path], sample: bool, output: Path | None = None) -> Campaign:
    if picks_decks(picks) or picks.own_cards or picks.characters:
        return open_campaign(paths, sample, output)
    return campaign_if_any(paths, sample, picks.cards, output)


def report_written(as_json: bool, done: "Printed", headline: str) -> None:
    if as_json:
        counts = {"cards": done.cards, "sheets": done.sheets, "notes": done.notes}
        paths = {"files": list(map(str, done.files)), "left_over": list(map(str, done.left_over))}
        emit({**paths, **counts, "problems": problems_json(done.warnings)})
        return
    show_problems(done.warnings)
    for line in (headline, *done.notes):
        say(line)
    if done.left_over:
        say("\n  ".join(["From earlier, and no longer made (left as it was):", *map(str, done.left_over)]))
