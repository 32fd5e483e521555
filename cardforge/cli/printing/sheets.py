"""The `print` command, and the options that pick cards."""

from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import click

from cardforge.cli.options import (
    Source,
    campaign_command,
    names_option,
    one_of,
    option,
    output_option,
    print_options,
    since_option,
    together,
)
from cardforge.cli.output import progress, report_written
from cardforge.jobs import printing
from cardforge.jobs.picking import FILLS, Picks, picks_decks
from cardforge.model.campaign import Campaign
from cardforge.model.cards import CARD_TYPES
from cardforge.problems import command, counted, listed

pick_options = together(
    names_option("--character", "Whose deck. Repeats."),
    option("--needed", "Only what each box lacks, or holds in an old edition."),
    option("--encounter NAME", "That fight's villains, minions and conditions."),
    since_option("Only the cards gained since the end of that level, or since the box."),
    option("--cards", "The cards that the files define.", "own_cards"),
    names_option("--card", "One card, theirs with --character. Repeats."),
    names_option("--kind", "A kind's cards. Repeats."),
    option("--library", "All the ready-made cards."),
    names_option("--pack", "A pack's cards. Repeats."),
    option("--agility A", "A plain deck of starters for that Agility.", type=int),
    option("--blank", "A card to write on. Repeats.", "blanks", type=one_of(CARD_TYPES), multiple=True),
    option("--copies N", "How many of each card.", type=click.IntRange(1), default=1),
    option("--back", "The back for cards that are in no deck.", type=one_of(["player", "villain"])),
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
    remedy = "give one or the other."
    if picks.since is not None and (flag := next((flag for flag in loose if loose[flag]), None)):
        raise click.UsageError(f"--since works out which cards to print, and {flag} names them: {remedy}")
    if picks.since is not None and picks.needed:
        raise click.UsageError(f"--needed and --since each work out which cards to print: {remedy}")
    return picks


def campaign_for(picks: Picks, source: Source, output: Path | None = None) -> Campaign:
    is_own = picks.own_cards or picks.packs or picks.kinds or picks.characters or picks.encounter is not None
    if is_own or picks_decks(picks):
        return source.open(output)
    return source.open_if_any(list(map(str, picks.cards)), output)


@campaign_command(
    "cardforge print --sample -o party.pdf                  every deck, on shared sheets",
    "cardforge print --sample --character Mira --since 3    only her new cards",
    "cardforge print --needed --fill conditions             what the boxes lack",
    "cardforge print --card Hamstring --copies 4 --paper a4",
    "cardforge print --agility 3 --theme low-ink --layout fold",
)
@output_option("The PDF to write.", default="cards.pdf")
@pick_options
@option("--start-at N", "The first free place on the first sheet.", type=click.IntRange(1), default=1)
@option("--fill", "Use up the last sheet with these.", type=one_of(FILLS))
@print_options()
def print_cards(source: Source, output: Path, **options: Any) -> None:
    """Print every deck, or the decks and cards that you pick, to one PDF."""
    picks = take_picks(options)
    campaign = campaign_for(picks, source)
    with progress("Printing") as report:
        done = printing.print_cards(campaign, output, picks, progress=report, **options)
    if done.cards:
        cards = f"{counted(done.cards, 'card')} on {counted(done.sheets, 'sheet')}"
        headline = f"Wrote {listed(done.files)}: {cards}."
    elif done.files:
        headline = f"No new cards to print. Wrote {listed(done.files)}: the slip of cards to take out."
    else:
        headline = "Nothing to print, so no file was written."
    if picks.needed and done.files and not source.sample:
        whose = [word for name in picks.characters for word in ("--character", name)] or ["--all"]
        record = command("deck", *source.words, *whose, "--confirm")
        done = replace(done, notes=(*done.notes, f"Once the cards are swapped, record it: {record}"))
    report_written(done, headline)
