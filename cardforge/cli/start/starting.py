"""The `new` and `completion` commands."""

from pathlib import Path

import click

from cardforge.cli.options import command_like, json_option, one_of, option
from cardforge.cli.output import end_if_json, say
from cardforge.jobs.starting import LANGUAGE_FILE, LANGUAGES, new_campaign


@command_like("cardforge new mine", "cardforge new tides --pack")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@option("--pack", "Start a pack of cards to share instead.")
@option("--language", "Print the fixed words in German, French or Spanish.", type=one_of(LANGUAGES))
@json_option
def new(folder: Path, pack: bool, language: str | None) -> None:
    """Start a small, commented campaign in the folder DIR."""
    if pack and language:
        raise click.UsageError("A pack takes the language of the campaign that uses it.")
    file = new_campaign(folder, pack=pack, language=language)
    end_if_json({"files": [file, *([folder / LANGUAGE_FILE] if language else [])]})
    name = f'"{folder}"' if " " in str(folder) else folder
    say(f"Wrote {file}. Open it in a text editor and make it yours. Then:")
    for command, what in (
        ("check", "find mistakes"),
        ("publish", "write its zip and PDFs") if pack else ("build", "write the PDFs"),
        ("studio", "edit it in a browser"),
    ):
        say(f"  cardforge {command} {name}{' ' * (9 - len(command))}{what}")


@click.command(
    epilog="""\b
Add one line to your shell's start-up file:
  bash   eval "$(cardforge completion bash)"
  zsh    eval "$(cardforge completion zsh)"
  fish   cardforge completion fish | source"""
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that turns on Tab completion."""
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer
    click.echo(completer(ctx.find_root().command, {}, "cardforge", "_CARDFORGE_COMPLETE").source())
