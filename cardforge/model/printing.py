"""Print options, and the lengths and sizes they are given in.

Lengths are exact fractions of a point: in floats, three poker cards do not fit down a Letter page.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Any, Literal, NamedTuple, TypeVar

from cardforge.problems import NOWHERE, Origin

_Value = TypeVar("_Value")
INCH = Fraction(72)
MM = INCH * 10 / 254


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


def typed_length(length: Fraction) -> str:
    """As it is written in a file, in whichever unit gives it exactly."""
    exact = (unit for unit in (("mm", MM), ("in", INCH)) if (length / unit[1] * 10**4).denominator == 1)
    name, unit = next(exact, ("pt", Fraction(1)))
    return f"{float(length / unit):.8f}".rstrip("0").rstrip(".") + name


def typed_size(size: Size, named: Mapping[str, Size] = CARD_SIZES) -> str:
    return next((name for name in named if named[name] == size), "x".join(map(typed_length, size)))


class PrintedAs(NamedTuple):
    """What every card of a real deck has in common, and a new card must match.

    `back` names a theme, and `design` is a code of how its back looked. `bleed` is set only for a back that
    is one picture, which was enlarged to cover the bleed.
    """

    back: str
    size: Size
    design: str = ""
    bleed: Fraction = Fraction(0)

    def typed(self) -> dict[str, str]:
        bleed = typed_length(self.bleed) if self.bleed else ""
        fields = {"back": self.back, "size": typed_size(self.size), "design": self.design, "bleed": bleed}
        return {key: value for key, value in fields.items() if value}

    def __str__(self) -> str:
        return f"{self.back} backs, {typed_size(self.size)} size"


class Option(NamedTuple):
    """How a print option is shown and typed. `kind` names its parser; a length's `span` is in mm."""

    label: str
    help: str
    kind: Literal["choice", "switch", "length", "offset", "paper", "size", "theme"]
    default: str | bool
    choices: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    span: tuple[int, int] = (0, 0)


def _option(value: _Value, *declared: Any, **more: Any) -> _Value:
    return field(default=value, metadata={"option": Option(*declared, **more)})


def _choice(label: str, what: str, *choices: str) -> str:
    return _option(choices[0], label, what, "choice", choices[0], choices)


def _length(label: str, what: str, most: int, inches: str = "0") -> Fraction:
    typed = f"{inches}in" if inches != "0" else inches
    return _option(Fraction(inches) * INCH, label, what, "length", typed, examples=("3mm",), span=(0, most))


def _size(label: str, what: str, kind: str, named: Mapping[str, Size], example: str) -> Size:
    first = next(iter(named))
    return _option(named[first], label, what, kind, first, tuple(named), (example,))


def _switch(label: str, what: str, default: bool) -> bool:
    return _option(default, label, what, "switch", default)


@dataclass(frozen=True, slots=True)
class PrintOptions:
    """Each field is the one declaration of an option: for the file, the command, the API and the studio."""

    paper: Size = _size("Paper", "The paper", "paper", PAPERS, "200x300mm")
    size: Size = _size("Card size", "The cards", "size", CARD_SIZES, "63x88mm")
    layout: str = _choice("Layout", "Where the backs go", "duplex", "fronts", "fold", "single")
    orientation: str = _choice("Orientation", "Which way the paper lies", "auto", "portrait", "landscape")
    flip: str = _choice("Printer flips on", "The edge that the printer turns on", "long", "short")
    bleed: Fraction = _length("Bleed", "How far the design runs past each cut", 20)
    gutter: Fraction = _length("Gap between cards", "The gap between cards, besides any bleed", 50)
    margin: Fraction = _length("Margin", "The edge that the printer cannot reach", 100, "0.25")
    marks: str = _choice("Cut marks", "The cut marks", "corners", "lines", "none")
    back_offset: tuple[Fraction, Fraction] = _option(
        (Fraction(0), Fraction(0)),
        "Move the backs",
        "Move the backs right, then up, as calibrate measures",
        "offset",
        "0,0",
        examples=("1mm,-0.5mm",),
        span=(-20, 20),
    )
    split: bool = _switch("Fronts and backs as two files", "Write fronts and backs as two files", False)
    owner: bool = _switch("Owner’s name on each card", "Print the owner's name on each card", True)
    theme: str = _option("", "Look", "The theme", "theme", "classic", examples=("low-ink",))
    # The options that were asked for in this job, rather than left to the campaign or the default.
    asked: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)


OPTIONS: dict[str, Option] = {f.name: f.metadata["option"] for f in fields(PrintOptions) if f.metadata}
