"""Print options, lengths and sizes as people type them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from cardforge.model.names import choose, keyword
from cardforge.model.printing import CARD_SIZES, INCH, MM, OPTIONS, PAPERS, PrintedAs, PrintOptions, Size
from cardforge.problems import Origin, did_you_mean, listed, quoted, refusal

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": Fraction(1)}
_NUMBER = r"[-+]?(?:[0-9]{1,6}/[1-9][0-9]{0,3}|[0-9]{0,6}[.,]?[0-9]{1,8})"
_UNIT = "|".join(_UNITS)
_SMALLEST = Size(40 * MM, 55 * MM)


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
    if size.width < _SMALLEST.width or size.height < _SMALLEST.height or max(size) > 1500 * MM:
        hint = f"Give the width, then the height: at least {_SMALLEST}, and at most 1500 mm a side."
        raise refusal("bad-value", f"{size} is out of range for a {what}.", hint)
    return size


def _parse_offset(text: str, span: tuple[int, int]) -> tuple[Fraction, Fraction]:
    # A comma after a unit parts the two lengths; one between digits may be a decimal comma.
    parts = re.split(r"(?<=[a-z\"])\s*[,; ]\s*|\s*[,;]\s+|;", text.strip().lower())
    parts = parts if len(parts) == 2 else text.split(",")
    if len(parts) != 2:
        hint = "Give how far to move the backs right, then up, such as 1mm,-0.5mm."
        raise refusal("bad-value", f"{quoted(text)} is not an offset.", hint)
    right, up = map(length_within(*span, "a back offset"), parts)
    return right, up


def parse_option(name: str, value: Any) -> Any:
    if name not in OPTIONS:
        raise refusal("unknown-key", f"There is no print option {quoted(name)}.", did_you_mean(name, OPTIONS))
    option, text = OPTIONS[name], str(value)
    match option.kind:
        case "switch":
            return bool(value)
        case "choice":
            return choose(text, option.choices, f"choice of {name}")
        case "length":
            return length_within(*option.span, f"the {name}")(text)
        case "offset":
            return _parse_offset(text, option.span)
        case "paper":
            return Size(*sorted(_parse_size(text, PAPERS, "paper size")))
        case "size":
            return _parse_size(text, CARD_SIZES, "card size")
        case "theme":
            return keyword(text)


def with_typed(options: PrintOptions, typed: Mapping[str, Any]) -> PrintOptions:
    """These options with others laid over them, as typed on the command line."""
    given = {name: parse_option(name, value) for name, value in typed.items() if value is not None}
    places = {name: place for name, place in options.origin.fields.items() if name not in given}
    return replace(options, **given, asked=options.asked.union(given), origin=Origin(None, places))


def read_printed_as(typed: Mapping[str, Any]) -> PrintedAs:
    """The reverse of `PrintedAs.typed`."""
    size, bleed = parse_option("size", typed["size"]), parse_option("bleed", typed.get("bleed", "0"))
    return PrintedAs(str(typed["back"]), size, str(typed.get("design", "")).upper(), bleed)
