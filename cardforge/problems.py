"""What is wrong, where, and how to mend it."""

import contextlib
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, NamedTuple


class Place(NamedTuple):
    """A spot in a user's file. Lines and columns count from 1; `text` is the line itself."""

    file: str
    line: int = 1
    column: int = 1
    text: str = ""


@dataclass(frozen=True, slots=True)
class Origin:
    """Where an entry starts, and where each of its fields was typed."""

    start: Place | None = None
    fields: Mapping[str, Place] = field(default_factory=dict)

    def at(self, name: str) -> Place | None:
        return self.fields.get(name, self.start)


NOWHERE = Origin()


TRAITS = ("Boost", "Vanguard", "Fumble")


class Message(str):
    """Text that reads differently in some places. As a string it is the English for a terminal.

    Its `template` has a blank for each of `values`, and may name a trait as {Boost}, {Boosts} or {a_Boost}.
    `studio` is the template for someone with no terminal and no text editor, if that differs.
    """

    template: str
    studio: str | None
    values: Mapping[str, Any]

    def __new__(cls, template: str, studio: str | None = None, **values: object) -> "Message":
        self = super().__new__(cls, _filled(template, values, {}))
        self.template, self.studio, self.values = template, studio, values
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, **self.values), (self.template, self.studio)


def worded(text: str, traits: Mapping[str, str], *, in_studio: bool = False, **values: object) -> str:
    """A message with a campaign's names for the traits, and any other `values` for its blanks."""
    if not isinstance(text, Message):
        return text
    template = text.studio if in_studio and text.studio is not None else text.template
    given = {
        name: worded(value, traits, in_studio=in_studio) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    return _filled(template, given | values, traits).strip()


def _filled(template: str, values: Mapping[str, object], traits: Mapping[str, str]) -> str:
    return template.format_map({**trait_forms(traits), **values})


def trait_forms(traits: Mapping[str, str]) -> dict[str, str]:
    """Each trait's name alone, in the plural and after its article."""
    forms: dict[str, str] = {}
    for trait in TRAITS:
        name = traits.get(trait, trait)
        plural = name + "s" * bool(re.search("[a-rt-z]$", name))
        article = with_article(name.lower()).split()[0]
        forms |= {trait: name, f"{trait}s": plural, f"a_{trait}": f"{article} {name}"}
        forms[f"A_{trait}"] = f"{article.title()} {name}"
    return forms


def joined(*parts: str, between: str = " ") -> Message:
    """One message of several, each of which keeps its own wordings."""
    blanks = {f"part{number}": part for number, part in enumerate(filter(None, parts))}
    return Message(between.join(f"{{{name}}}" for name in blanks), None, **blanks)


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing to mend: a stable `code`, what is wrong, and a `hint` at the remedy.

    `keys` are the fields or options that it is about, where its place cannot tell.
    """

    code: str
    message: str
    hint: str = ""
    place: Place | None = None
    severity: Literal["error", "warning"] = "error"
    keys: tuple[str, ...] = ()

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def __str__(self) -> str:
        where = f"{self.place.file}:{self.place.line}:{self.place.column}: " if self.place else ""
        return f"{where}{self.severity} {self.code}: {self.message}"

    def to_json(self) -> dict[str, Any]:
        file, line, column, text = self.place or (None, None, None, None)
        return {
            "file": file,
            "line": line,
            "column": column,
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "hint": self.hint,
            "excerpt": text and text[:400],
        }


class CardforgeError(Exception):
    """The input has errors that stop the job. `problems` lists them."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = in_reading_order(problems)

    def __str__(self) -> str:
        return "\n".join(f"{problem} {problem.hint}".rstrip() for problem in self.problems)


class Findings(list[Problem]):
    """Problems gathered on the way through a file, so that one run can report them all."""

    def error(self, place: Place | None, message: str, hint: str, code: str = "bad-value") -> None:
        self.append(Problem(code, message, hint, place))

    def warning(self, place: Place | None, message: str, hint: str, code: str = "bad-value") -> None:
        self.append(Problem(code, message, hint, place, "warning"))

    @contextlib.contextmanager
    def caught(self, place: Place | None = None) -> Iterator[None]:
        """Gathers what the block raises, and carries on after it. `place` is where to blame it."""
        try:
            yield
        except CardforgeError as error:
            self.extend(replace(problem, place=place or problem.place) for problem in error.problems)


def refusal(code: str, message: str, hint: str = "", place: Place | None = None) -> CardforgeError:
    return CardforgeError(Problem(code, message, hint, place))


def in_reading_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, by file and line."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda p: p.place or Place("", 0, 0)))


def stop_on_errors(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Raise if any of these is an error; otherwise return the warnings."""
    found = in_reading_order(problems)
    if any(problem.is_error for problem in found):
        raise CardforgeError(*found)
    return found


def closest(typed: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The known word that `typed` most resembles, if any does."""
    from difflib import get_close_matches
    from unicodedata import combining, normalize

    def fold(word: str) -> str:
        return "".join(c for c in normalize("NFD", word.casefold()) if not combining(c))

    folded = {fold(word) if not word.isascii() else word.casefold(): word for word in known}
    matches = get_close_matches(fold(typed[:100]), folded, 1, cutoff)
    return folded[matches[0]] if matches else None


def did_you_mean(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the nearest known word, or else all of them if they are few."""
    words = list(known)
    if match := closest(typed, words):
        return f"Did you mean {quoted(match)}?"
    if otherwise or not 0 < len(words) <= 24:
        return otherwise
    return f"Choose from {listed(words, 'or')}."


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def listed(words: Iterable[object], joint: str = "and") -> str:
    *most, last = [str(word) for word in words] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def command(*words: str) -> str:
    """A cardforge command that can be pasted into a shell."""
    return " ".join(["cardforge", *map(_for_shell, words)])


def _for_shell(word: str) -> str:
    # Double quotes are the only ones that Windows' prompt knows.
    if re.fullmatch(r"[\w./:=+-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`!]|\\(\\|$)', word) else f'"{word}"'
