"""Arguments and options that several commands share."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from cardforge.cli.output import show_problems, speak_for
from cardforge.jobs.loading import load, load_built_in, load_sample
from cardforge.jobs.options import parse_option
from cardforge.model.campaign import Campaign
from cardforge.model.names import keyword, whole_number
from cardforge.model.printing import OPTIONS
from cardforge.problems import CardforgeError, listed

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

# What cannot be read is for the job to report, in better words than click's.
ANY_PATH = click.Path(path_type=Path, readable=False)


class Source(NamedTuple):
    """Where a command was told to find its campaign."""

    paths: tuple[Path, ...]
    sample: bool = False

    @property
    def words(self) -> list[str]:
        """What names the same campaign in another command."""
        return ["--sample"] if self.sample else [str(path) for path in self.paths]

    def open(self, output: Path | None = None) -> Campaign:
        return speak_for(load_sample() if self.sample else load(*self.paths, output=output))

    def open_if_any(self, cards: Sequence[str] = (), output: Path | None = None) -> Campaign:
        """For a job that needs no files. A campaign in this folder still lends its cards, rules and look."""
        return self.open(output) if self.words else speak_for(_campaign_here(cards, output))


def command_like(*examples: str) -> Callable[[Callable[..., None]], click.Command]:
    """A command whose help ends with these examples."""
    return click.command(epilog="\n  ".join(["\b\nExamples:", *examples]))


def option(usage: str, what: str, *name: str, **settings: Any) -> Decorator:
    """`usage` is as in the help: "--seed NUMBER" takes a value, and "--force" with no `type` is a flag."""
    flag, _, metavar = usage.partition(" ")
    if not metavar and "type" not in settings:
        settings["is_flag"] = True
    return click.option(flag, *name, metavar=metavar or None, help=what, **settings)


def one_of(choices: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(choices), case_sensitive=False)


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _with_source(run: Callable[..., None]) -> Callable[..., None]:
    """Hands the command its paths and --sample as one `source`."""

    @wraps(run)
    def run_with_source(paths: tuple[Path, ...], sample: bool, **rest: Any) -> None:
        if sample and paths:
            raise click.UsageError("Give either your own files or --sample, not both.")
        run(source=Source(paths, sample), **rest)

    return run_with_source


json_option = option(
    "--json",
    "Print the result as one JSON object.",
    expose_value=False,
    callback=lambda ctx, _, wanted: ctx.meta.update(json=wanted),
)
source_options = together(
    click.argument("paths", nargs=-1, type=ANY_PATH, metavar="[PATH]..."),
    option("--sample", "Use the built-in sample campaign."),
    _with_source,
)
character_option = option("--character NAME", "Who, if there is more than one.")
encounter_option = option("--encounter NAME", "Which fight, if there is more than one.")


def campaign_command(*examples: str) -> Callable[[Callable[..., None]], click.Command]:
    """The usual kind of command, which is given a `source` and takes --json."""
    return lambda run: command_like(*examples)(source_options(json_option(run)))


def output_option(what: str, metavar: str = "FILE.pdf", **more: Any) -> Decorator:
    return click.option(
        "-o", "--output", type=ANY_PATH, metavar=metavar, help=what, show_default=True, **more
    )


def count_option(flag: str, what: str, **more: Any) -> Decorator:
    """The upper limits are the job's to enforce, so that it can say how to stay within them."""
    return option(f"{flag} NUMBER", what, type=click.IntRange(1), show_default=True, **more)


def names_option(flag: str, what: str) -> Decorator:
    """An option that repeats. The names given for --card reach the command as `cards`."""
    return option(f"{flag} NAME", what, f"{flag[2:]}s", multiple=True)


def _campaign_here(cards: Sequence[str], output: Path | None) -> Campaign:
    try:
        found = load(output=output)
    except CardforgeError:
        return load_built_in()
    if any(file.parent == Path() for file in found.files) or not any(p.is_error for p in found.problems):
        return found
    # Unsound YAML that is all in folders below is other things' files, unless a card is asked of it.
    built_in = load_built_in()
    try:
        for name in cards:
            built_in.card(name)
    except CardforgeError:
        return found
    return built_in


def _level_or_box(typed: str) -> int | str:
    level = whole_number(keyword(typed).removeprefix("level").strip("_")) if "-" not in typed else None
    if level is None and keyword(typed) != "box":
        raise click.BadParameter('give a level, such as 3, or "box".')
    return "box" if level is None else level


def since_option(what: str) -> Decorator:
    return option("--since LEVEL|box", what, type=_level_or_box)


def checked_by(parse: Callable[[str], object]) -> Callable[[str], str]:
    """An option's type. What `parse` refuses is a wrong call, and the rest is passed on as it was typed."""

    def checked(typed: str) -> str:
        try:
            parse(typed)
        except CardforgeError as error:
            raise click.BadParameter(f"{error.problems[0].message} {error.problems[0].hint}") from error
        return typed

    return checked


def print_options(*names: str) -> Decorator:
    """The flags of these print options or, with no names, of them all."""
    return together(*map(_print_option, names or OPTIONS))


def _print_option(name: str) -> Decorator:
    spec, flag = OPTIONS[name], name.replace("_", "-")
    if spec.kind == "switch":
        usual = " (default)" if spec.default else ""
        return option(f"--{flag}/--no-{flag}", f"{spec.help}{usual}.", default=None)
    values = [*spec.choices, *(f"like {example}" for example in spec.examples)]
    what = f"{spec.help}: {listed(values, 'or')} (default {spec.default})."
    return option(f"--{flag} {spec.kind.upper()}", what, type=checked_by(partial(parse_option, name)))


paper_option = print_options("paper")


def warn_of_decks(campaign: Campaign, people: Iterable[str | None]) -> None:
    """Show the warnings about these decks. Names are as typed, and None is the only character."""
    roster = campaign.known_characters
    with contextlib.suppress(CardforgeError):  # a wrong name is for the job to report
        names = [campaign.only_deck_owner() if name is None else roster.full_name(name) for name in people]
        show_problems(campaign.warnings_for(who.name for who in map(roster.get, names) if who))


def warn_of_fight(campaign: Campaign, encounter: str | None) -> None:
    warn_of_decks(campaign, (who.character.name for who in campaign.encounter(encounter).combatants))
