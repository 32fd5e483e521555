"""Print options, and the lengths and sizes they are given in.

Lengths are exact fractions of a point: in floats, three poker cards do not fit down a Letter page.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from cardforge.model.names import keyword
from cardforge.problems import NOWHERE, CardforgeError, Origin, did_you_mean, listed, quoted, refusal

INCH = Fraction(72)
MM = INCH * 10 / 254
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": Fraction(1)}
_NUMBER = r"[-+]?(?:[0-9]{1,6}/[1-9][0-9]{0,3}|[0-9]{0,6}[.,]?[0-9]{1,8})"
_UNIT = "|".join(_UNITS)


class Size(NamedTuple):
    width: Fraction
    height: Fraction

    def __str__(self) -> str:
        return f"{float(self.width / MM):.4g} × {float(self.height / MM):.4g} mm"


def _inches(width: str, height: str) -> Size:
    return Size(Fraction(width) * INCH, Fraction(height) * INCH)


PAPERS = {
    "letter": _inches("8.5", "11"),
    "legal": _inches("8.5", "14"),
    "tabloid": _inches("11", "17"),
    "a4": Size(210 * MM, 297 * MM),
    "a3": Size(297 * MM, 420 * MM),
}
CARD_SIZES = {
    "poker": _inches("2.5", "3.5"),
    "bridge": _inches("2.25", "3.5"),
    "mini": _inches("1.75", "2.5"),
    "tarot": _inches("2.75", "4.75"),
}
SMALLEST_CARD = Size(40 * MM, 55 * MM)
CHOICES = {
    "layout": ("duplex", "fronts", "fold", "single"),
    "orientation": ("auto", "portrait", "landscape"),
    "flip": ("long", "short"),
    "marks": ("corners", "lines", "none"),
}


@dataclass(frozen=True, slots=True)
class PrintOptions:
    paper: Size = PAPERS["letter"]
    size: Size = CARD_SIZES["poker"]
    layout: str = "duplex"
    orientation: str = "auto"
    flip: str = "long"
    bleed: Fraction = Fraction(0)
    gutter: Fraction = Fraction(0)
    margin: Fraction = INCH / 4
    marks: str = "corners"
    back_offset: tuple[Fraction, Fraction] = (Fraction(0), Fraction(0))
    split: bool = False
    owner: bool = True
    theme: str = ""
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)

    def changed(self, typed: Mapping[str, Any]) -> "PrintOptions":
        """These options with others laid over them, as typed in a file or on the command line."""
        given = {name: parse_option(name, value) for name, value in typed.items() if value is not None}
        places = {name: place for name, place in self.origin.fields.items() if name not in given}
        return replace(self, **given, origin=Origin(None, places))


def _compact(text: str) -> str:
    return "".join(text.lower().replace("−", "-").split())


def parse_length(text: str) -> Fraction:
    match = re.fullmatch(f"({_NUMBER})({_UNIT})?", _compact(text))
    number = Fraction(match[1].replace(",", ".")) if match else None
    # "1 1/8in" would otherwise be read as 11/8.
    if not match or number is None or re.search(r"[0-9]\s+[0-9]", text):
        raise refusal("bad-value", f"{quoted(text)} is not a length.", "Write it like 3mm or 0.125in.")
    if number and not match[2]:
        raise refusal("bad-value", f"{quoted(text)} needs a unit.", f"Write {match[1]}mm or {match[1]}in.")
    return number * _UNITS[match[2] or "pt"]


def length_within(low: int, high: int, what: str) -> Callable[[str], Fraction]:
    def parse(text: str) -> Fraction:
        length = parse_length(text)
        if not low * MM <= length <= high * MM:
            message = f"{quoted(text)} is out of range for {what}."
            raise refusal("bad-value", message, f"Give a length from {low}mm to {high}mm.")
        return length

    return parse


def _parse_size(text: str, named: Mapping[str, Size], what: str) -> Size:
    if size := named.get(keyword(text).removeprefix("us_")):
        return size
    match = re.fullmatch(f"({_NUMBER})({_UNIT})?[x×*]({_NUMBER})({_UNIT})", _compact(text))
    if not match:
        example = "148x210mm" if named is PAPERS else "63x88mm"
        choices = f"Choose {listed(named, 'or')}, or give a width and height such as {example}."
        raise refusal("bad-value", f"{quoted(text)} is not a {what}.", did_you_mean(text, named, choices))
    size = Size(parse_length(match[1] + (match[2] or match[4])), parse_length(match[3] + match[4]))
    if size.width < SMALLEST_CARD.width or size.height < SMALLEST_CARD.height or max(size) > 1500 * MM:
        hint = f"Give the width, then the height: at least {SMALLEST_CARD}, and at most 1500 mm a side."
        raise refusal("bad-value", f"{size} is out of range for a {what}.", hint)
    return size


def _parse_offset(text: str) -> tuple[Fraction, Fraction]:
    # A comma after a unit parts the two lengths; one between digits may be a decimal comma.
    parts = re.split(r"(?<=[a-z\"])\s*[,; ]\s*|\s*[,;]\s+|;", text.strip().lower())
    parts = parts if len(parts) == 2 else text.split(",")
    if len(parts) != 2:
        hint = "Give how far to move the backs right, then up, such as 1mm,-0.5mm."
        raise refusal("bad-value", f"{quoted(text)} is not an offset.", hint)
    right, up = map(length_within(-20, 20, "a back offset"), parts)
    return right, up


_PARSERS: dict[str, Callable[[str], Any]] = {
    "paper": lambda text: Size(*sorted(_parse_size(text, PAPERS, "paper size"))),
    "size": lambda text: _parse_size(text, CARD_SIZES, "card size"),
    "bleed": length_within(0, 20, "bleed"),
    "gutter": length_within(0, 50, "a gutter"),
    "margin": length_within(0, 100, "a margin"),
    "back_offset": _parse_offset,
    "theme": keyword,
}


def choose(typed: str, choices: tuple[str, ...], what: str) -> str:
    for choice in choices:
        if keyword(choice) == keyword(typed):
            return choice
    raise refusal("bad-value", f"{quoted(typed)} is not a {what}.", did_you_mean(typed, choices))


def parse_option(name: str, value: Any) -> Any:
    if name in _PARSERS:
        return _PARSERS[name](str(value))
    if name in CHOICES:
        return choose(str(value), CHOICES[name], f"choice of {name}")
    if name in ("split", "owner"):
        return bool(value)
    hint = did_you_mean(name, [*_PARSERS, *CHOICES, "split", "owner"])
    raise refusal("unknown-key", f"There is no print option {quoted(name)}.", hint)


def options_from_file(settings: Mapping[str, Any], origin: Origin) -> PrintOptions:
    """The defaults that a `print:` section sets. Raises with every setting that cannot be read."""
    given, problems = {}, []
    for name, value in settings.items():
        try:
            given[name] = parse_option(name, value)
        except CardforgeError as error:
            problems += [replace(problem, place=origin.at(name)) for problem in error.problems]
    if problems:
        raise CardforgeError(*problems)
    return PrintOptions(**given, origin=origin)
