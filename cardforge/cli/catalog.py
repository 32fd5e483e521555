"""The `library` and `icons` commands."""

import shutil
import textwrap
from pathlib import Path

import click

from cardforge.cli.options import json_option, output_option, paper_option
from cardforge.cli.output import emit, say, table
from cardforge.jobs.catalog import CREDIT, icons_about, rules_in_words, search_library, write_icon_sheet
from cardforge.problems import counted

_FIELDS = ("name", "type", "value", "traits", "text", "flavor", "source", "icon", "enters", "until")
_VILLAIN_FIELDS = ("wins_ties", "extra_turn", "commands_minions")


@click.command(
    epilog="""\b
Examples:
  cardforge library
  cardforge library --type condition
  cardforge library damage --trait Boost"""
)
@click.argument("word", default="")
@click.option(
    "--type",
    "kind",
    type=click.Choice(["upgrade", "condition", "villain"], case_sensitive=False),
    help="Only this type.",
)
@click.option(
    "--trait",
    type=click.Choice(["Boost", "Vanguard", "Fumble"], case_sensitive=False),
    help="Only with this trait.",
)
@json_option
def library(word: str, kind: str | None, trait: str | None, as_json: bool) -> None:
    """List the ready-made cards, or those with WORD in their name or text."""
    cards = search_library(word, kind, trait)
    if as_json:
        emit({"cards": [{name: getattr(card, name) for name in _FIELDS + _VILLAIN_FIELDS} for card in cards]})
    elif cards:
        rows = [
            (card.name, card.type, card.shown_value, ", ".join(card.traits), rules_in_words(card))
            for card in cards
        ]
        table(["Card", "Type", ">Number", "Traits", "Rules"], rows)
        say(f'\n{counted(len(cards), "card")}. See one with: cardforge print --card "{cards[0].name}"')
    else:
        say("No ready-made card matches. For all of them, run: cardforge library")


@click.command(
    epilog="""\b
Examples:
  cardforge icons weapon
  cardforge icons dragon -o icons.pdf     see them on a sheet"""
)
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
