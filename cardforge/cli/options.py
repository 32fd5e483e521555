"""Arguments and options that several commands share."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from cardforge.cli.output import show_problems, use_trait_names
from cardforge.jobs.loading import load, load_built_in, load_sample
from cardforge.jobs.options import parse_option
from cardforge.model.campaign import Campaign
from cardforge.model.messages import trait_names_of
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

    def require_one(self) -> None:
        if self.sample and self.paths:
            raise click.UsageError("Give either your own files or --sample, not both.")

    def open(self, output: Path | None = None) -> Campaign:
        self.require_one()
        return _adopted(load_sample() if self.sample else load(*self.paths, output=output))

    def open_if_any(self, cards: Sequence[str] = (), output: Path | None = None) -> Campaign:
        """For a job that needs no files. A campaign in this folder still lends its cards, rules and look."""
        return self.open(output) if self.words else _adopted(_campaign_here(cards, output))


def command_like(*examples: str) -> Callable[[Callable[..., None]], click.Command]:
    """A command whose help ends with these examples."""
    return click.command(epilog="\n  ".join(["\b\nExamples:", *examples]))


def one_of(choices: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(choices), case_sensitive=False)


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _remember_json(ctx: click.Context, _: click.Parameter, wanted: bool) -> bool:
    ctx.meta["json"] = wanted
    return wanted


def _with_source(run: Callable[..., None]) -> Callable[..., None]:
    """Hands the command its paths and --sample as one `source`."""
    return functools.wraps(run)(lambda paths, sample, **rest: run(source=Source(paths, sample), **rest))


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_remember_json, help="Print the result as one JSON object."
)
source_options = together(
    click.argument("paths", nargs=-1, type=ANY_PATH, metavar="[PATH]..."),
    click.option("--sample", is_flag=True, help="Use the built-in sample campaign."),
    _with_source,
)
character_option = click.option("--character", metavar="NAME", help="Who, if there is more than one.")
encounter_option = click.option("--encounter", metavar="NAME", help="Which fight, if there is more than one.")


def campaign_command(*examples: str) -> Callable[[Callable[..., None]], click.Command]:
    """The usual kind of command, which is given a `source` and `as_json`."""
    return lambda run: command_like(*examples)(source_options(json_option(run)))


def output_option(what: str, metavar: str = "FILE.pdf", **settings: Any) -> Decorator:
    return click.option(
        "-o", "--output", type=ANY_PATH, metavar=metavar, help=what, show_default=True, **settings
    )


def seed_option(what: str, **settings: Any) -> Decorator:
    return click.option("--seed", type=int, metavar="NUMBER", help=what, **settings)


def count_option(flag: str, what: str, **more: Any) -> Decorator:
    """The upper limits are the job's to enforce, so that it can say how to stay within them."""
    return click.option(flag, type=click.IntRange(1), metavar="NUMBER", help=what, show_default=True, **more)


def names_option(flag: str, what: str) -> Decorator:
    """An option that repeats. The names given for --card reach the command as `cards`."""
    return click.option(flag, f"{flag[2:]}s", metavar="NAME", multiple=True, help=what)


def _adopted(campaign: Campaign) -> Campaign:
    use_trait_names(trait_names_of(campaign))
    return campaign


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


def _read_since(_ctx: click.Context, _: click.Parameter, typed: str | None) -> int | str | None:
    if typed is None:
        return None
    level = whole_number(keyword(typed).removeprefix("level").strip("_")) if "-" not in typed else None
    if level is None and keyword(typed) != "box":
        raise click.BadParameter('give a level, such as 3, or "box".')
    return "box" if level is None else level


def since_option(what: str) -> Decorator:
    return click.option("--since", metavar="LEVEL|box", callback=_read_since, help=what)


def checked_by(parse: Callable[[str], object]) -> Callable[[click.Context, click.Parameter, Any], Any]:
    """A callback that makes a value which `parse` refuses a wrong call, and passes on the rest as typed."""

    def check(_ctx: click.Context, option: click.Parameter, typed: Any) -> Any:
        try:
            for value in typed if option.multiple else [typed] * (typed is not None):
                parse(value)
        except CardforgeError as error:
            raise click.BadParameter(f"{error.problems[0].message} {error.problems[0].hint}") from error
        return typed

    return check


def print_options(*names: str) -> Decorator:
    """The flags of these print options or, with no names, of them all."""
    return together(*map(_print_option, names or OPTIONS))


def _print_option(name: str) -> Decorator:
    option, flag = OPTIONS[name], name.replace("_", "-")
    if option.kind == "switch":
        usual = " (default)" if option.default else ""
        return click.option(f"--{flag}/--no-{flag}", default=None, help=f"{option.help}{usual}.")
    values = [*option.choices, *(f"like {example}" for example in option.examples)]
    return click.option(
        f"--{flag}",
        metavar=option.kind.upper(),
        callback=checked_by(lambda typed: parse_option(name, typed)),
        help=f"{option.help}: {listed(values, 'or')} (default {option.default}).",
    )


paper_option = print_options("paper")


def warn_of_decks(campaign: Campaign, people: Iterable[str | None]) -> None:
    """Show the warnings about these decks. Names are as typed, and None is the only character."""
    roster = campaign.known_characters
    with contextlib.suppress(CardforgeError):  # a wrong name is for the job to report
        names = [campaign.only_deck_owner() if name is None else roster.full_name(name) for name in people]
        show_problems(campaign.warnings_for(who.name for who in map(roster.get, names) if who))


def warn_of_fight(campaign: Campaign, encounter: str | None) -> None:
    warn_of_decks(campaign, (who.character.name for who in campaign.encounter(encounter).combatants))
