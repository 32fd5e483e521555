"""The `import` command."""

from pathlib import Path

import click

from cardforge.cli.options import json_option, output_option
from cardforge.cli.output import emit, problems_json, say, show_problems
from cardforge.jobs import importing
from cardforge.problems import counted


@click.command(
    "import",
    epilog="""\b
Examples:
  cardforge import cards.xlsx -o mine/cards.yaml
  cardforge import cards.csv --force          write cards.yaml again""",
)
@click.argument("spreadsheet", type=click.Path(path_type=Path, readable=False), metavar="FILE")
@output_option("The file to write. By default it is named after the spreadsheet.", "FILE.yaml")
@click.option("--force", is_flag=True, help="Replace that file if it exists.")
@json_option
def import_cards(spreadsheet: Path, output: Path | None, force: bool, as_json: bool) -> None:
    """Turn a .csv, .xlsx or .ods file with one card in each row into YAML."""
    done = importing.import_cards(spreadsheet, output, force=force)
    if as_json:
        emit({"files": [str(done.file)], "cards": len(done.cards), "problems": problems_json(done.warnings)})
        return
    show_problems(done.warnings)
    say(f"Wrote {done.file}: {counted(len(done.cards), 'card')}.")
