"""The `import` command."""

from typing import Any

import click

from cardforge.cli.options import ANY_PATH, command_like, json_option, option, output_option
from cardforge.cli.output import end_if_json, say, show_problems
from cardforge.jobs import importing
from cardforge.problems import counted


@command_like(
    "cardforge import cards.xlsx -o mine/cards.yaml",
    "cardforge import cards.csv --force          write cards.yaml again",
    "cardforge import loot.csv --kind Item       other columns become fields",
    "cardforge import spells.json --kind Spell --column text=desc --column school=school.name",
)
@click.argument("file", type=ANY_PATH, metavar="FILE")
@output_option("The file to write. By default it is named after the list.", "FILE.yaml")
@option("--kind NAME", "Make them all cards of this kind, such as Spell. A new kind is defined.", default="")
@option(
    "--column KEY=SOURCE",
    "Take only the name and these columns. A KEY that is no card's key is a field, "
    "and a repeated one appends. A SOURCE may have dots, as in school.name.",
    "columns",
    multiple=True,
)
@option("--force", "Replace that file if it exists.")
@json_option
def import_cards(**asked: Any) -> None:
    """Turn a .csv, .xlsx or .ods file with one card in each row, or a .json list, into YAML."""
    done = importing.import_cards(**asked)
    end_if_json({"files": [done.file], "cards": len(done.cards), "problems": done.warnings})
    show_problems(done.warnings)
    defined = f", and the kind {done.new_kind}" if done.new_kind else ""
    say(f"Wrote {done.file}: {counted(len(done.cards), 'card')}{defined}.")
