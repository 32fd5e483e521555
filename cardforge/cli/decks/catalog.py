"""The `library` and `icons` commands."""

import shutil
import textwrap
from pathlib import Path

import click

from cardforge.cli.options import Source, command_like, json_option, one_of, output_option, paper_option
from cardforge.cli.output import emit, say, table, trait_name
from cardforge.jobs.catalog import (
    CREDIT,
    card_json,
    icons_about,
    rules_in_words,
    search_library,
    write_icon_sheet,
)
from cardforge.model.cards import Card
from cardforge.problems import counted


@command_like(
    "cardforge library", "cardforge library --type condition", "cardforge library damage --trait Boost"
)
@click.argument("word", default="")
@click.option("--type", "kind", type=one_of(["upgrade", "condition", "villain"]), help="Only this type.")
@click.option("--trait", type=one_of(["Boost", "Vanguard", "Fumble"]), help="Only with this trait.")
@click.option("--pack", metavar="NAME", help="Only the cards of this pack.")
@click.option(
    "--campaign",
    "paths",
    type=click.Path(path_type=Path),
    multiple=True,
    metavar="PATH",
    help="The campaign whose packs to list too.  [default: this folder]",
)
@json_option
def library(
    word: str, kind: str | None, trait: str | None, pack: str | None, paths: tuple[Path, ...], as_json: bool
) -> None:
    """List the ready-made cards, your packs' included, or those with WORD in their name or text."""
    cards = search_library(Source(paths).open_if_any(), word, kind, trait, pack)
    if as_json:
        emit({"cards": [card_json(card) for card in cards]})
    elif cards:
        columns = ["Card", "Type", ">Number", "Traits", "Rules", *["Pack"] * any(c.pack for c in cards)]
        table(columns, (_row(card)[: len(columns)] for card in cards))
        say(f'\n{counted(len(cards), "card")}. See one with: cardforge print --card "{cards[0].name}"')
    else:
        say("No ready-made card matches. For all of them, run: cardforge library")


def _row(card: Card) -> list[str]:
    traits, pack = ", ".join(map(trait_name, card.traits)), card.pack.name if card.pack else ""
    return [card.name, card.type, card.shown_value, traits, rules_in_words(card), pack]


@command_like("cardforge icons weapon", "cardforge icons dragon -o icons.pdf     see them on a sheet")
@click.argument("word", default="")
@output_option("Also print them on a sheet.")
@paper_option
@json_option
def icons(word: str, output: Path | None, paper: str | None, as_json: bool) -> None:
    """List the icons, or those that have to do with WORD."""
    found = icons_about(word)
    if output:
        write_icon_sheet(found, output, paper=paper)
    if as_json:
        emit({"icons": [{"name": icon.name, "tags": icon.tags.split()} for icon in found], "credit": CREDIT})
        return
    width = min(100, shutil.get_terminal_size().columns - 1)
    shown = found if word.strip() else [icon for icon in found if icon.tags]
    say(textwrap.fill("  ".join(icon.name for icon in shown), max(20, width), break_on_hyphens=False))
    if shown is not found:
        say(f"… and {len(found) - len(shown):,} more. Search them by name: cardforge icons dragon")
    name = found[0].name
    say(f'\n{counted(len(found), "icon")}. Write "icon: {name}" for an emblem, or {{{name}}} in text.')
    say(f"Wrote {output}." if output else "To see them, add: -o icons.pdf")
    say(f"{CREDIT}.")
