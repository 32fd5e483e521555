"""A long text shared out over several cards, broken between paragraphs where it can be."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from cardforge.layout.cards.prose import RULER, cells_of, forms_of
from cardforge.layout.markup import ICON, plain_text

# A break is taken if it leaves the card at least this full.
_FULL_ENOUGH = 0.7
# Between paragraphs, then sentences, then words.
_BREAKS = [re.compile(each) for each in (r"\n+", r"(?<=[.!?:;]) |(?<=[。！？])", r" |(?<=[\u2e80-\u9fff])")]
# Whether a text fits, on the first card or a later one, and as the last or not.
Fits = Callable[[str, bool, bool], bool]


def shared_out(text: str, fits: Fits) -> list[str] | None:
    """The text of each card, or None if some part of it fits on no card."""
    parts: list[str] = []
    rest = "\n".join(text.strip().splitlines())
    while not fits(rest, not parts, True):
        if not (halves := _broken(rest, lambda head: fits(head, not parts, False))):
            return None
        parts.append(halves[0])
        rest = halves[1]
    return [*parts, rest]


def tables_as_lists(text: str) -> str:
    """For a table too wide for the card. Each row is an item, with its cells after their columns' names."""
    lines, names, listed = text.splitlines(), list[str](), []
    for line, form in zip(lines, forms_of(lines), strict=True):
        cells = cells_of(line)
        if form != "row":
            names = []
            listed.append(line)
        elif not names:
            names = cells
            listed.append(f"# {cells[0]}" if cells[0] else "")
        elif not RULER.fullmatch(line.strip()):
            rest = zip_longest(names[1:], cells[1:], fillvalue="")
            said = "; ".join(f"{name} {cell}".strip() for name, cell in rest if cell)
            listed.append(f"- **{cells[0]}:** {said}")
    return "\n".join(listed)


def _broken(text: str, fits: Callable[[str], bool]) -> tuple[str, str] | None:
    choices = list(_breaks(text))
    # The end itself is a break where only the flavor is left over.
    every = sorted({len(text), *(at for some in choices for at in some)})
    count = bisect_left(every, True, key=lambda at: not fits(_halves(text, at)[0]))
    if not count:
        return None
    most = every[count - 1]
    for some in choices:
        at = max((at for at in some if at <= most), default=0)
        if at >= _FULL_ENOUGH * most and fits((halves := _halves(text, at))[0]):
            return halves
    return _halves(text, most)


def _breaks(text: str) -> Iterator[list[int]]:
    """Of each sort. None is inside a row or an icon's name, or parts a heading from what it heads."""
    lines, start = text.split("\n"), 0
    whole: set[int] = set()
    for line, form, following in zip(lines, forms_of(lines), [*lines[1:], ""], strict=True):
        heads = form == "heading" or (form == "row" and (RULER.match(line) or RULER.match(following)))
        if heads or form == "row":
            whole.update(range(start, start + len(line) + bool(heads)))
        elif form == "item":
            whole.update(range(start, start + len(line) - len(line.split(None, 1)[-1]) + 1))
        start += len(line) + 1
    whole.update(at for icon in ICON.finditer(text) for at in range(*icon.span()))
    for pattern in _BREAKS:
        yield [match.start() for match in pattern.finditer(text) if match.start() not in whole]


def _halves(text: str, at: int) -> tuple[str, str]:
    head, tail = text[:at].rstrip(), text[at:].strip()
    if not tail:
        return head, tail
    if text[at] == "\n":
        return head, "\n".join([*_table_head(head.split("\n"), text[at : at + 2]), tail])
    # Emphasis that the break falls in is closed, and opened again.
    before, after = head.rpartition("\n")[2], tail.partition("\n")[0]
    stars = min(
        ("", "*", "**", "***") if "*" in before else ("",),
        key=lambda stars: (plain_text(before + stars) + plain_text(stars + after)).count("*"),
    )
    return head + stars, stars + tail


def _table_head(lines: Sequence[str], parting: str) -> Sequence[str]:
    """The lines that head the table which `lines` end in, to be repeated if it goes on."""
    if parting == "\n\n" or forms_of(lines)[-1] != "row":
        return ()
    ruler = max((at for at, line in enumerate(lines) if RULER.fullmatch(line.strip())), default=0)
    return lines[ruler - 1 : ruler + 1] if ruler else ()
