"""The `themes` command."""

from pathlib import Path

import click

from cardforge.cli.options import Source, campaign_command, option, output_option
from cardforge.cli.output import end_if_json, say, table
from cardforge.jobs.themes import built_in_fonts, copy_theme, list_themes, theme_text


@campaign_command("cardforge themes", "cardforge themes --copy classic --as Mine -o mine.yaml")
@option("--copy THEME", "Write this theme out whole, to edit.", "original")
@option("--as NAME", "The copy's name.", "name")
@output_option("The file for the copy. Without it, the copy is shown.", "FILE.yaml")
@option("--fonts", "List the built-in fonts instead.")
def themes(source: Source, original: str | None, name: str | None, output: Path | None, fonts: bool) -> None:
    """List the themes, or copy one to make your own."""
    if original is None and (name or output):
        raise click.UsageError("Say which theme to copy, such as: --copy classic")
    campaign = source.open_if_any()
    if original is not None:
        name = f"My {original}" if name is None else name
        if output:
            copy_theme(campaign, original, name, output)
            end_if_json({"name": name, "file": output})
            say(f'Wrote {output}. Keep it with your campaign, and try it: cardforge print --theme "{name}"')
        else:
            text = theme_text(campaign, original, name, Path())
            end_if_json({"name": name, "text": text})
            say(text.rstrip())
    elif fonts:
        end_if_json({"fonts": built_in_fonts()})
        say("\n".join(built_in_fonts()))
    else:
        found = list_themes(campaign)
        end_if_json({"themes": [theme._asdict() for theme in found]})
        table(["Theme", "From", "Look"], ((t.name, t.file or "built in", t.description) for t in found))
        say("\nChoose with --theme, and add -light, as in classic-light, for backs that save ink.")
        say("Make your own: cardforge themes --copy classic --as Mine -o mine.yaml")
