"""Everything that reaches the terminal: text, tables, JSON, problems and progress."""

import contextlib
import errno
import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click

from cardforge.model.campaign import Campaign
from cardforge.model.messages import in_own_words, trait_names_of
from cardforge.problems import CardforgeError, Problem, counted, listed, worded

if TYPE_CHECKING:
    from cardforge.jobs.printing import Printed

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PLAIN_SIGNS = str.maketrans({"−": "-", "×": "x", "±": "+/-", "→": "->", "█": "#", "·": "-", "’": "'"})
_EXCERPT = 110
_WIDEST = 110


def speak_for(campaign: Campaign) -> Campaign:
    """From now on, speak of the traits as this campaign's labels do."""
    click.get_current_context().meta["traits"] = trait_names_of(campaign)
    return campaign


def _trait_names() -> Mapping[str, str]:
    ctx = click.get_current_context(silent=True)
    return dict(ctx.meta.get("traits", {})) if ctx else {}


def trait_name(trait: str) -> str:
    return _trait_names().get(trait, trait)


def own_words(text: str) -> str:
    return worded(text, _trait_names())


def _printable(text: str) -> str:
    """A user's text must not steer the terminal, and not every terminal has our signs."""
    text = _CONTROL.sub("?", text)
    return text if "utf" in (sys.stdout.encoding or "").lower() else text.translate(_PLAIN_SIGNS)


def say(text: str = "", *, bold: bool = False, err: bool = False, color: str | None = None) -> None:
    text = _printable(own_words(text))
    click.echo(click.style(text, fg=color, bold=bold) if bold or color else text, err=err)


def wrapped(text: str, first: str = "", rest: int | None = None) -> list[str]:
    """Lines that fit the terminal. The first starts with `first`, and the others are indented as far."""
    indent = " " * (len(first) if rest is None else rest)
    width = max(min(shutil.get_terminal_size((100, 24)).columns - 1, _WIDEST), len(indent) + 20)
    lines = textwrap.wrap(text, width, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False)
    return lines or [first.rstrip()]


def paragraphs(texts: Iterable[str], bullet: str = "") -> None:
    for text in texts:
        say("\n".join(wrapped(text, bullet)))


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get("json"))


def end_if_json(data: Mapping[str, Any], status: int = 0) -> None:
    """With --json, print this one object and end the command. It may hold problems and paths."""
    if wants_json():
        click.echo(json.dumps(data, indent=2, default=_as_json))
        click.get_current_context().exit(status)


def _as_json(value: Problem | os.PathLike[str]) -> object:
    """A problem's `message` ends with the remedy, so that a program which shows nothing else still helps."""
    if not isinstance(value, Problem):
        return os.fspath(value)
    problem = in_own_words(value, _trait_names())
    return problem.to_json() | {"message": f"{problem.message} {problem.hint}".strip()}


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with ">" marks a column of figures, set to the right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in columns:
        justify: Any = "right" if heading.startswith(">") else "left"
        grid.add_column(_printable(own_words(heading).removeprefix(">")), justify=justify, overflow="fold")
    for row in rows:
        grid.add_row(*(_printable(own_words(cell if isinstance(cell, str) else str(cell))) for cell in row))
    width = None if sys.stdout.isatty() else 120
    Console(markup=False, emoji=False, highlight=False, width=width).print(grid)


def show_problems(problems: Iterable[Problem], *, err: bool = True) -> None:
    for problem in (in_own_words(problem, _trait_names()) for problem in problems):
        say(str(problem), err=err, color="red" if problem.is_error else "yellow")
        if problem.place and problem.place.text.strip():
            _, line, column, text = problem.place
            skip = max(0, column - _EXCERPT + 30)
            shown = text[skip : skip + _EXCERPT].replace("\t", " ")
            say(f"{line:>5} | {shown}{'...' if len(text) > skip + _EXCERPT else ''}", err=err)
            say(f"      | {' ' * (column - skip - 1)}^", err=err)
        if problem.hint:
            say(f"      {problem.hint}", err=err)
        say(err=err)


def tally(problems: Sequence[Problem]) -> str:
    errors = sum(problem.is_error for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(counted(number, noun) for number, noun in counts if number)


@contextlib.contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """A `report(done, total)` callback that draws a bar, in a terminal only."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(label, total=100)

        def report(done: int, total: int) -> None:
            percent = 100 * done // max(total, 1)
            if percent != bar.tasks[0].completed:
                bar.update(task, completed=percent, refresh=True)

        yield report


@contextlib.contextmanager
def after_writing(files: Iterable[object]) -> Iterator[None]:
    """Around a job's report. What is saved has succeeded, even if the report cannot be shown."""
    try:
        yield
    except OSError as error:
        if not (saved := listed(files)):
            raise
        report_lost(error, f"Saved {saved}, but the report")


def report_written(done: "Printed", headline: str) -> None:
    with after_writing(done.files):
        counts = {"cards": done.cards, "sheets": done.sheets, "notes": done.notes}
        end_if_json({"files": done.files, "left_over": done.left_over, **counts, "problems": done.warnings})
        show_problems(done.warnings)
        for line in (headline, *done.notes):
            say(line)
        if done.left_over:
            say("\n  ".join(["From earlier, and no longer made:", *map(str, done.left_over)]))


def report_lost(error: OSError, what: str = "The output") -> None:
    """Say on standard error that standard output could not be written."""
    # Python would try the unsent text again on its way out, and fail with another status.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    with contextlib.suppress(OSError):
        say(f"{what} could not be shown: {error.strerror}.", err=True)


@contextlib.contextmanager
def reporting_failures(ctx: click.Context) -> Iterator[None]:
    """Turn whatever stops a command into a message and an exit status."""
    try:
        yield
        return
    except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
        raise
    except CardforgeError as error:
        problems = error.problems
    except MemoryError:
        problems = (Problem("limit", "The computer ran out of memory.", "Try a smaller job."),)
    except OSError as error:
        if os.name == "nt" and error.errno == errno.EINVAL and not error.filename:
            raise BrokenPipeError(errno.EPIPE, "") from error  # as Windows reports a closed pipe
        sys.stdout.flush()  # raises again if it is standard output that cannot be written
        where = f" ({error.filename})" if error.filename else ""
        problems = (Problem("bad-file", f"{error.strerror or error}{where}."),)
    except Exception as error:
        if os.environ.get("CARDFORGE_DEBUG"):
            raise
        hint = "Your files are unchanged. To report it, run again with CARDFORGE_DEBUG=1 set."
        problems = (Problem("internal", f"cardforge has a fault of its own: {error!r}", hint),)
    status = 2 if all(map(_is_wrong_call, problems)) else 1
    end_if_json({"problems": problems}, status)
    show_problems(problems)
    if len(problems) > 1:
        say(f"Stopped by {tally(problems)}.", err=True)
    ctx.exit(status)


def _is_wrong_call(problem: Problem) -> bool:
    """A missing option or an unknown `--theme`, which only the job can tell."""
    return not problem.place and (problem.code == "missing-field" or problem.keys == ("theme",))
