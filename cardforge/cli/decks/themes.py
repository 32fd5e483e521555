"""The `themes` command."""

from pathlib import Path

import click

from cardforge.cli.options import Source, campaign_command, output_option
from cardforge.cli.output import emit, say, table
from cardforge.jobs.themes import built_in_fonts, copy_theme, list_themes, theme_text


@campaign_command("cardforge themes", "cardforge themes --copy classic --as Mine -o mine.yaml")
@click.option("--copy", "original", metavar="THEME", help="Write this theme out whole, to edit.")
@click.option("--as", "name", metavar="NAME", help="The copy's name.")
@output_option("The file for the copy. Without it, the copy is shown.", "FILE.yaml")
@click.option("--fonts", is_flag=True, help="List the built-in fonts instead.")
def themes(
    source: Source, original: str | None, name: str | None, output: Path | None, fonts: bool, as_json: bool
) -> None:
    """List the themes, or copy one to make your own."""
    if original is None and (name or output):
        raise click.UsageError("Say which theme to copy, such as: --copy classic")
    campaign = source.open_if_any()
    if original is not None:
        name = f"My {original}" if name is None else name
        if not output:
            text = theme_text(campaign, original, name, Path())
            emit({"name": name, "text": text}) if as_json else say(text.rstrip())
            return
        copy_theme(campaign, original, name, output)
        if as_json:
            emit({"name": name, "file": output})
        else:
            say(f'Wrote {output}. Keep it with your campaign, and try it: cardforge print --theme "{name}"')
    elif fonts:
        emit({"fonts": built_in_fonts()}) if as_json else say("\n".join(built_in_fonts()))
    elif as_json:
        emit({"themes": [theme._asdict() for theme in list_themes(campaign)]})
    else:
        rows = [(each.name, each.file or "built in", each.description) for each in list_themes(campaign)]
        table(["Theme", "From", "Look"], rows)
        say("\nChoose with --theme, and add -light, as in classic-light, for backs that save ink.")
        say("Make your own: cardforge themes --copy classic --as Mine -o mine.yaml")
