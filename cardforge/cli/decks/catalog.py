"""The `library` and `icons` commands."""

import shutil
import textwrap
from pathlib import Path

import click

from cardforge.cli.options import (
    Source,
    command_like,
    json_option,
    one_of,
    option,
    output_option,
    paper_option,
)
from cardforge.cli.output import end_if_json, say, table, trait_name
from cardforge.jobs import catalog
from cardforge.model.cards import Card
from cardforge.problems import counted


@command_like(
    "cardforge library", "cardforge library --type condition", "cardforge library damage --trait Boost"
)
@click.argument("word", default="")
@option("--type", "Only this type.", "kind", type=one_of(["upgrade", "condition", "villain"]))
@option("--trait", "Only with this trait.", type=one_of(["Boost", "Vanguard", "Fumble"]))
@option("--pack NAME", "Only the cards of this pack.")
@option(
    "--campaign PATH",
    "The campaign whose packs to list too.  [default: this folder]",
    "paths",
    type=click.Path(path_type=Path),
    multiple=True,
)
@json_option
def library(
    word: str, kind: str | None, trait: str | None, pack: str | None, paths: tuple[Path, ...]
) -> None:
    """List the ready-made cards, your packs' included, or those with WORD in their name or text."""
    cards = catalog.search_library(Source(paths).open_if_any(), word, kind, trait, pack)
    end_if_json({"cards": [catalog.card_json(card) for card in cards]})
    if cards:
        columns = ["Card", "Type", ">Number", "Traits", "Rules", *["Pack"] * any(c.pack for c in cards)]
        table(columns, (_row(card)[: len(columns)] for card in cards))
        say(f'\n{counted(len(cards), "card")}. See one with: cardforge print --card "{cards[0].name}"')
    else:
        say("No ready-made card matches. For all of them, run: cardforge library")


def _row(card: Card) -> list[str]:
    traits, pack = ", ".join(map(trait_name, card.traits)), card.pack.name if card.pack else ""
    return [card.name, card.type, card.shown_value, traits, catalog.rules_in_words(card), pack]


@command_like("cardforge icons weapon", "cardforge icons dragon -o icons.pdf     see them on a sheet")
@click.argument("word", default="")
@output_option("Also print them on a sheet.")
@paper_option
@json_option
def icons(word: str, output: Path | None, paper: str | None) -> None:
    """List the icons, or those that have to do with WORD."""
    found = catalog.icons_about(word)
    if output:
        catalog.write_icon_sheet(found, output, paper=paper)
    tagged = [{"name": icon.name, "tags": icon.tags.split()} for icon in found]
    end_if_json({"icons": tagged, "credit": catalog.CREDIT})
    width = min(100, shutil.get_terminal_size().columns - 1)
    shown = found if word.strip() else [icon for icon in found if icon.tags]
    say(textwrap.fill("  ".join(icon.name for icon in shown), max(20, width), break_on_hyphens=False))
    if shown is not found:
        say(f"… and {len(found) - len(shown):,} more. Search them by name: cardforge icons dragon")
    name = found[0].name
    say(f'\n{counted(len(found), "icon")}. Write "icon: {name}" for an emblem, or {{{name}}} in text.')
    say(f"Wrote {output}." if output else "To see them, add: -o icons.pdf")
    say(f"{catalog.CREDIT}.")
