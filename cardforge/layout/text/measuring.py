"""Text as measured words. Most needs only splitting at spaces; the rest goes to `shaping`."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import groupby

from cardforge.assets.icons import OwnIcons
from cardforge.caching import cached_on
from cardforge.layout.markup import Span
from cardforge.layout.text.pieces import (
    UNSHAPED,
    Family,
    Line,
    TextPiece,
    Word,
    clean,
    font_for,
    font_of,
    icon_piece,
    unshaped_piece,
    visible,
)

# French sets some punctuation off by a space, at which no line may break.
_SPACED_MARK = re.compile("[!?:;»›](?<= .)").search
_BEYOND_UNSHAPED = f"[^{UNSHAPED}]|[«‹] "  # compiled only when needed, as that is slow


def _needs_shaping(text: str) -> bool:
    return bool(_SPACED_MARK(text) or (not text.isascii() and re.search(_BEYOND_UNSHAPED, text)))


@cached_on("family")
def _vocabulary(family: Family) -> Callable[[str], Word]:
    """Measures each of a family's words when it is first met."""
    return lru_cache(4096)(partial(plain_word, family=family))


def _plain_words(text: str, family: Family) -> list[Word]:
    return list(map(_vocabulary(family), filter(None, text.split(" "))))


def plain_word(text: str, family: Family) -> Word:
    first = font_of(family[0])
    if text.isascii() and text.isprintable() and first.characters.issuperset(text):
        whole = unshaped_piece(text, first)
        return Word((whole,), whole.width, TextPiece(" ", first, first.width(" ")))
    runs = [(font, "".join(run)) for font, run in groupby(text, lambda c: font_for(c, family))]
    pieces = tuple(unshaped_piece(run, font) for font, run in runs)
    return Word(pieces, sum(piece.width for piece in pieces), unshaped_piece(" ", runs[-1][0]))


def words(text: str, family: Family) -> list[Word]:
    if text.isascii() and "\t" not in text and not _SPACED_MARK(text):
        return _plain_words(text, family)
    return styled_words((Span(text),), (family,))


def styled_words(
    spans: Iterable[Span], styles: Sequence[Family], italic: bool = False, own: OwnIcons | None = None
) -> list[Word]:
    """`styles` is regular, bold, italic and bold italic. In italic text, emphasis stands upright."""
    parts: list[tuple[str | TextPiece, Family]] = []
    letters = ""
    for text, bold, slanted, is_icon in spans:
        family = styles[bold + 2 * (slanted != italic)]
        text = text if is_icon else clean(text).replace("\t", " ")
        parts.append((icon_piece(text, own) if is_icon else text, family))
        letters += "x" if is_icon else text
    if _needs_shaping(letters):
        from cardforge.layout.text.shaping import shaped_words

        return list(shaped_words(tuple(parts)))
    result: list[Word] = []
    touching = False
    for part, family in parts:
        if isinstance(part, str):
            new, joins, ends_open = _plain_words(part, family), part[:1] != " ", part[-1:] != " "
        else:
            gap = TextPiece(" ", None, font_of(family[0]).width(" "))
            new, joins, ends_open = [Word((part,), part.width, gap)], True, True
        if new and touching and joins:
            last = result.pop()
            new[0] = Word(last.pieces + new[0].pieces, last.width + new[0].width, new[0].gap)
        result += new
        touching = ends_open and bool(result)
    return result


def title_words(text: str, family: Family) -> Line:
    """All in one font where one can do it: a title in two looks like a mistake."""
    text = " ".join(text.split())
    letters = visible(text)
    for index, member in enumerate(family):
        misreads = "1" in text and member == "Cinzel_700Bold"  # its 1 reads as an I
        if not misreads and font_of(member).characters.issuperset(letters):
            return words(text, _without(family, family[:index]))
    return words(text, _without(family, ("Cinzel_700Bold",)) or family)


@cached_on("family")
def _without(family: Family, left_out: tuple[object, ...]) -> Family:
    return Family(member for member in family if member not in left_out)
