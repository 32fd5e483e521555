"""Colours as a theme writes them: named, mixed, ramped by a starter's number, and made readable."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardforge.layout.colors import BLACK, WHITE, legible, mix
from cardforge.problems import did_you_mean, quoted, refusal

LEAST_CONTRAST = 4.5
GROUND = "ground"
_COMMONEST = {"black": BLACK, "white": WHITE}  # every theme names these, and Pillow is slow to import
_SHARE = re.compile(r" ([0-9]{1,3}(?:\.[0-9]+)?) ?% (?![^(]*\))")
_RATIO = re.compile(r"(.*) ([0-9]{1,2}(?:\.[0-9]+)?)")


class Blend(NamedTuple):
    """A colour, moved in turn by each share towards another."""

    first: str
    steps: tuple[tuple[float, str], ...]


class Paint(NamedTuple):
    """`ramp` runs from starter 1 to starter 20. With `on`, it is pushed until it reads on that colour."""

    ramp: tuple[Blend, ...]
    on: Blend | None = None
    ratio: float = LEAST_CONTRAST

    @property
    def adapts(self) -> bool:
        """Whether it depends on what it is printed over."""
        return self.on is not None and self.on.first == GROUND

    def names(self) -> Iterator[str]:
        for blend in (*self.ramp, *([self.on] if self.on and not self.adapts else [])):
            yield from (blend.first, *(name for _, name in blend.steps))


def color_name(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())


@lru_cache(maxsize=1024)
def read_paint(typed: str) -> Paint:
    def blend(text: str) -> Blend:
        first, *rest = _SHARE.split(text)
        shares = (min(float(share), 100) / 100 for share in rest[::2])
        return Blend(color_name(first), tuple(zip(shares, map(color_name, rest[1::2]), strict=True)))

    body, _, on = " ".join(typed.lower().split()).partition(" on ")
    ramp = tuple(map(blend, body.split(" to ")))
    if given := _RATIO.fullmatch(on):
        return Paint(ramp, blend(given[1]), float(given[2]))
    return Paint(ramp, blend(on) if on else None)


@lru_cache(maxsize=1024)
def plain_color(typed: str, known: tuple[str, ...] = ()) -> str:
    """A colour in figures, or by its CSS name. `known` are other names to suggest."""
    text = typed.replace("_", "").replace(" ", "").lower()
    if re.fullmatch("#[0-9a-f]{6}", text):
        return text
    if text in _COMMONEST:
        return _COMMONEST[text]
    from PIL import ImageColor

    try:
        red, green, blue, *_ = ImageColor.getrgb(text if text.strip("0123456789abcdef") else f"#{text}")
        return "#" + bytes((red, green, blue)).hex()
    except ValueError as error:
        advice = 'Write it like "#1f5c63", in quotes, or name it: teal.'
        hint = did_you_mean(text, [*known, *ImageColor.colormap], advice)
        raise refusal("bad-value", f"{quoted(typed.replace('_', ' '))} is not a colour.", hint) from error


class Palette:
    """One card's colours. A name may be given several times: the last counts, and may use the one before."""

    def __init__(self, paints: Mapping[str, Sequence[Paint]], value: int = 10) -> None:
        self._paints = paints
        self._along = (value - 1) / 19
        self._known: dict[tuple[str, int], str] = {}

    def __getitem__(self, name: str) -> str:
        return self._named(name, len(self._paints.get(name, ())))

    def _named(self, name: str, count: int) -> str:
        if not count:
            return plain_color(name)
        if (name, count) not in self._known:
            self._known[name, count] = self.mixed(self._paints[name][count - 1], own=(name, count - 1))
        return self._known[name, count]

    def mixed(self, paint: Paint, grounds: Sequence[str] = (), own: tuple[str, int] = ("", 0)) -> str:
        """`grounds` are the colours that it is printed over."""

        def named(name: str) -> str:
            return self._named(*own) if name == own[0] else self[name]

        def blended(blend: Blend) -> str:
            color = named(blend.first)
            for share, other in blend.steps:
                color = mix(color, named(other), share)
            return color

        step, share = divmod(self._along * (len(paint.ramp) - 1), 1)
        color = blended(paint.ramp[int(step)])
        if share:
            color = mix(color, blended(paint.ramp[int(step) + 1]), share)
        if not paint.on:
            return color
        return legible(color, *(grounds if paint.adapts else [blended(paint.on)]), ratio=paint.ratio)
