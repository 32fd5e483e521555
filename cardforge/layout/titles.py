"""Fitting a few words, such as a card's name, into a space."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardforge.caching import cached_on
from cardforge.layout.text.lines import balanced, broken_up, width_of, wrap
from cardforge.layout.text.measuring import words
from cardforge.layout.text.pieces import Family, Line, font_of, visible


class Lines(NamedTuple):
    lines: Sequence[Line]
    size: float


def title_words(text: str, family: Family) -> Line:
    """All in one font where one can do it: a title in two looks like a mistake."""
    text = " ".join(text.split())
    letters = visible(text)
    for index, member in enumerate(family):
        # Cinzel's 1 reads as an I.
        if not ("1" in text and member == "Cinzel_700Bold") and font_of(member).characters.issuperset(
            letters
        ):
            return words(text, _without(family, family[:index]))
    return words(text, _without(family, ("Cinzel_700Bold",)) or family)


@cached_on("family")
def _without(family: Family, left_out: tuple[object, ...]) -> Family:
    return Family(member for member in family if member not in left_out)


def fit_title(text: str, family: Family, room: float, least: float, largest: float) -> Lines | None:
    """One line while it can stay large, then two, and only then are words broken."""
    line = title_words(text, family)
    size = min(largest, int(4 * room / (width_of(line) or 1)) / 4)
    if size >= max(least, 9.5) or (len(line) == 1 and size >= least):
        return Lines([line], size)
    for attempt, most in ((line, 2), (broken_up(line, room / least), 2), (broken_up(line, room / least), 3)):
        for size in sizes_between(max(least, 10), least):
            if (lines := wrap(attempt, room / size)) and len(lines) <= most:
                return Lines(balanced(attempt, room / size), size)
    return None


def sizes_between(largest: float, least: float) -> Iterator[float]:
    while largest > least:
        yield largest
        largest -= max(0.5, largest // 12 / 2)
    yield least
