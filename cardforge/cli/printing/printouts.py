"""The options that pick cards, and the report of what was written."""

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardforge.cli.options import (
    campaign_if_any,
    characters_option,
    open_campaign,
    since_option,
    together,
)
from cardforge.cli.output import after_writing, emit, problems_json, say, show_problems
from cardforge.jobs.picking import Picks, picks_decks
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES

if TYPE_CHECKING:
    from cardforge.jobs.printing import Printed


pick_options = together(
    characters_option("Whose deck."),
    click.option("--needed", is_flag=True, help="Only what each box lacks, or holds in an old edition."),
    click.option("--encounter", metavar="NAME", help="That fight's villains, minions and conditions."),
    since_option("Only the cards gained since the end of that level, or since the box."),
    click.option("--cards", "own_cards", is_flag=True, help="The cards that the files define."),
    click.option(
        "--card", "cards", metavar="NAME", multiple=True, help="One card, theirs with --character. Repeats."
    ),
    click.option("--kind", "kinds", metavar="NAME", multiple=True, help="A kind's cards. Repeats."),
    click.option("--library", is_flag=True, help="All the ready-made cards."),
    click.option("--pack", "packs", metavar="NAME", multiple=True, help="A pack's cards. Repeats."),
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
    loose = {
        "--card": picks.cards,
        "--cards": picks.own_cards,
        "--library": picks.library,
        "--pack": picks.packs,
        "--kind": picks.kinds,
        "--blank": picks.blanks,
        "--agility": picks.agility is not None,
    }
    if picks.since is not None and (flag := next((flag for flag in loose if loose[flag]), None)):
        raise click.UsageError(
            f"--since works out which cards to print, and {flag} names them: give one or the other."
        )
    if picks.since is not None and picks.needed:
        raise click.UsageError(
            "--needed and --since each work out which cards to print: give one or the other."
        )
    return picks


def campaign_for(picks: Picks, paths: Sequence[Path], sample: bool, output: Path | None = None) -> Campaign:
    if (
        picks_decks(picks)
        or picks.own_cards
        or picks.packs
        or picks.kinds
        or picks.characters
        or picks.encounter is not None
    ):
        return open_campaign(paths, sample, output)
    return campaign_if_any(paths, sample, list(map(str, picks.cards)), output)


def report_written(as_json: bool, done: "Printed", headline: str) -> None:
    with after_writing(done.files):
        _report(as_json, done, headline)


def _report(as_json: bool, done: "Printed", headline: str) -> None:
    if as_json:
        counts = {"cards": done.cards, "sheets": done.sheets, "notes": done.notes}
        paths = {"files": list(map(str, done.files)), "left_over": list(map(str, done.left_over))}
        emit({**paths, **counts, "problems": problems_json(done.warnings)})
        return
    show_problems(done.warnings)
    for line in (headline, *done.notes):
        say(line)
    if done.left_over:
        say("\n  ".join(["From earlier, and no longer made:", *map(str, done.left_over)]))
