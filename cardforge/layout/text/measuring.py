"""Text as measured words. Most needs only splitting at spaces; the rest goes to `shaping`."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from cardforge.assets.icons import OwnIcons
from cardforge.layout.markup import Span
from cardforge.layout.text.pieces import (
    UNSHAPED,
    Family,
    Word,
    clean,
    font_for,
    font_of,
    icon_piece,
    unshaped_piece,
)

# French sets some punctuation off by a space, at which no line may break.
_SPACED_MARK = re.compile(" [!?:;»›]|[«‹] ").search


@lru_cache(maxsize=1)
def _beyond_unshaped() -> re.Pattern[str]:
    return re.compile(f"[^{UNSHAPED}]")


def _needs_shaping(text: str) -> bool:
    return bool(_SPACED_MARK(text) or (not text.isascii() and _beyond_unshaped().search(text)))


@lru_cache(maxsize=20_000)
def plain_word(text: str, family: Family) -> Word:
    first = font_of(family[0])
    if text.isascii() and text.isprintable() and first.characters.issuperset(text):
        whole = unshaped_piece(text, first)
        return Word((whole,), whole.width, first.advances[" "])
    runs = [(font, "".join(run)) for font, run in groupby(text, lambda c: font_for(c, family))]
    pieces = tuple(unshaped_piece(run, font) for font, run in runs)
    return Word(pieces, sum(piece.width for piece in pieces), runs[-1][0].advances[" "])


def words(text: str, family: Family) -> list[Word]:
    if text.isascii() and "\t" not in text and not _SPACED_MARK(text):
        return [plain_word(word, family) for word in text.split(" ") if word]
    return styled_words((Span(text),), (family,))


def styled_words(
    spans: Iterable[Span], styles: Sequence[Family], italic: bool = False, own: OwnIcons | None = None
) -> list[Word]:
    """`styles` is regular, bold, italic and bold italic. In italic text, emphasis stands upright."""
    parts = [
        (
            icon_piece(span.text, own) if span.is_icon else clean(span.text).replace("\t", " "),
            styles[span.bold + 2 * (span.italic != italic)],
        )
        for span in spans
    ]
    if _needs_shaping("".join([part if isinstance(part, str) else "x" for part, _ in parts])):
        from cardforge.layout.text.shaping import shaped_words

        return list(shaped_words(tuple(parts)))
    result: list[Word] = []
    touching = False
    for part, family in parts:
        if isinstance(part, str):
            new = [plain_word(word, family) for word in part.split(" ") if word]
            joins, ends_open = part[:1] != " ", part[-1:] != " "
        else:
            new, joins, ends_open = [Word((part,), part.width, font_of(family[0]).advances[" "])], True, True
        if new and touching and joins:
            last = result.pop()
            new[0] = Word(last.pieces + new[0].pieces, last.width + new[0].width, new[0].space)
        result += new
        touching = ends_open and bool(result)
    return result
