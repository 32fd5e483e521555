"""Breaking measured words into lines, and placing a line as shapes."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from cardforge.layout.icons import icon, widening
from cardforge.layout.shapes import Shape, Text
from cardforge.layout.text.measuring import plain_word
from cardforge.layout.text.pieces import NO_GAP, Family, Line, TextPiece, Word


def width_of(line: Line) -> float:
    total = 0.0
    for word in line:
        total += word.step
    return total and total - word.gap.width


class Paragraph:
    """Words that may be tried at many widths, which are in ems."""

    __slots__ = ("_ends", "_starts", "words")

    def __init__(self, words: Line) -> None:
        self.words, start = words, 0.0
        starts: list[float] = []
        ends: list[float] = []
        for word in words:
            starts.append(start)
            ends.append(start + word.needs)
            start += word.step
        self._starts, self._ends = starts, ends

    def breaks(self, width: float) -> list[int] | None:
        """Where each line but the first starts, or None if one word alone is too wide."""
        ends, found = self._ends, []
        at, limit = 0, width
        while ends and ends[-1] > limit:
            if at == (at := bisect_right(ends, limit, at)):
                return None
            found.append(at)
            limit = self._starts[at] + width
        return found

    def filled(self, width: float) -> list[Line]:
        """With as much in each line as fits. If a word is too wide, all are left in one."""
        return self._lines(self.breaks(width))

    def balanced(self, width: float) -> list[Line]:
        """As few lines as `filled` gives, but of even length, so that none ends in a stray word."""
        if breaks := self.breaks(width):
            even = self._ends[-1] / (len(breaks) + 1)
            for slack in (0.1, 0.3, 0.5, 0.75):
                tighter = self.breaks(even + (width - even) * slack)
                if tighter and len(tighter) == len(breaks):
                    return self._lines(tighter)
        return self._lines(breaks)

    def _lines(self, breaks: list[int] | None) -> list[Line]:
        words, start = self.words, 0
        lines: list[Line] = []
        for at in breaks or ():
            lines.append(_hyphenated(words[start:at]) if words[at].joint else words[start:at])
            start = at
        lines.append(words[start:])
        return lines


def wrap(line: Line, width: float) -> list[Line] | None:
    """Lines no wider than `width` ems, or None if one word alone is wider."""
    paragraph = Paragraph(line)
    return None if paragraph.breaks(width) is None else paragraph.filled(width)


def balanced(line: Line, width: float) -> list[Line]:
    return Paragraph(line).balanced(width)


def _hyphenated(line: Line) -> Line:
    last, joint = line[-1], line[-1].joint
    if not (joint and joint.hyphen):
        return line
    return [*line[:-1], Word((*last.pieces, joint.hyphen), last.needs, NO_GAP, joint._replace(hyphen=None))]


def reads_leftwards(line: Line) -> bool:
    """Whether it is of a paragraph in Hebrew, Arabic or the like, which starts at the right."""
    return bool(line and line[0].joint and line[0].joint.leftwards)


def broken_up(line: Line, width: float) -> list[Word]:
    """The last resort: words wider than `width` are cut into even parts, with hyphens."""
    result = []
    for word in line:
        text, font, _, _, glyphs, level = word.pieces[0]
        if word.width <= width or len(word.pieces) > 1 or not font or glyphs or level:
            result.append(word)
            continue
        length = -(-len(text) // int(word.width / (width * 0.92) + 1))
        *parts, last = (text[start : start + length] for start in range(0, len(text), length))
        result += [plain_word(f"{part}-", Family([font])) for part in parts]
        end = plain_word(last, Family([font]))
        result.append(Word(end.pieces, end.width, word.gap, word.joint))
    return result


def set_line(
    line: Line, x: float, y: float, size: float, color: str, align: float = 0, room: float = 0
) -> list[Shape]:
    """One line on the baseline `y`, shrunk if it would be wider than `room`.

    `align` is 0 to start at `x`, 0.5 to centre on it, 1 to end there.
    """
    if not line:
        return []
    font, total, texts = line[0].font, 0.0, []
    for word in line:
        total += word.step
        texts.append(word.text)
        if word.font is not font:
            font = None
    ems = total - word.gap.width
    size = room / ems if room and ems * size > room else size
    x -= align * ems * size
    if not font:
        return _set_runs(line, x, y, size, color)
    text = " ".join(texts)
    return [Text(x, y, text, font, size, color, font.kerns(text) if font.is_kerned else ())]


def _set_runs(line: Line, x: float, y: float, size: float, color: str) -> list[Shape]:
    """A line with several fonts, with icons, or with shaped words."""
    pieces = [piece for word in line for piece in (*word.pieces, word.gap)][:-1]
    is_shaped = any(map(attrgetter("joint"), line))
    shapes: list[Shape] = []
    for font, alike in groupby(_left_to_right(pieces) if is_shaped else pieces, attrgetter("font")):
        run, start, text = list(alike), x, ""
        for piece in run:
            if piece.icon:
                middle = x + piece.width * size / 2, y - 0.34 * size
                shapes.append(icon(piece.icon, *middle, size * widening(piece.icon), color))
            text += piece.text
            x += piece.width * size
        if font and is_shaped:
            glyphs = tuple(glyph for piece in run for glyph in piece.glyphs or font.unshaped(piece.text))
            shapes.append(Text(start, y, text, font, size, color, (), glyphs))
        elif font:
            shapes.append(Text(start, y, text, font, size, color, font.kerns(text)))
    return shapes


def _left_to_right(pieces: list[TextPiece], level: int = 1) -> list[TextPiece]:
    """From the deepest level out, each stretch at that level or deeper is turned round."""
    ordered: list[TextPiece] = []
    for is_deeper, run in groupby([each for each in pieces if each.text], lambda each: each.level >= level):
        stretch = list(run)
        ordered += _left_to_right(stretch, level + 1)[::-1] if is_deeper else stretch
    return ordered


def sizes_between(largest: float, least: float) -> Iterator[float]:
    while largest > least:
        yield largest
        largest -= max(0.5, largest // 12 / 2)
    yield least
