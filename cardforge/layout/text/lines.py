"""Breaking measured words into lines, and placing a line as shapes."""

from bisect import bisect_right
from itertools import groupby
from operator import attrgetter, itemgetter

from cardforge.layout.icons import in_line
from cardforge.layout.shapes import Shape, Text
from cardforge.layout.text.measuring import plain_word, words
from cardforge.layout.text.pieces import Family, Line, TextPiece, Word

_JOINT = attrgetter("joint")


def width_of(line: Line) -> float:
    total = 0.0
    for word in line:
        total += word.step
    return total and total - word.space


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
    return [*line[:-1], Word((*last.pieces, joint.hyphen), last.needs, 0, joint._replace(hyphen=None))]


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
        result.append(Word(end.pieces, end.width, word.space, word.joint))
    return result


def set_line(line: Line, x: float, y: float, size: float, color: str, align: float = 0) -> list[Shape]:
    """One line on the baseline `y`. `align` is 0 to start at `x`, 0.5 to centre on it, 1 to end there."""
    if not line:
        return []
    font, total, texts = line[0].font, 0.0, []
    for word in line:
        total += word.step
        texts.append(word.text)
        if word.font is not font:
            font = None
    x -= align and align * (total - word.space) * size
    if not font:
        return (_set_shaped if any(map(_JOINT, line)) else _set_mixed)(line, x, y, size, color)
    text = " ".join(texts)
    return [Text(x, y, text, font, size, color, font.kerns(text) if font.is_kerned else ())]


def _set_mixed(line: Line, x: float, y: float, size: float, color: str) -> list[Shape]:
    shapes: list[Shape] = []
    run, run_font, run_x = "", None, x
    for word in line:
        for text, font, width, pictured, _, _ in word.pieces:
            if font is not run_font:
                if run_font:
                    shapes.append(Text(run_x, y, run, run_font, size, color, run_font.kerns(run)))
                run, run_font, run_x = "", font, x
            if font:
                run += text
            elif pictured:
                shapes.append(in_line(pictured, x + width * size / 2, y - 0.34 * size, size, color))
            x += width * size
        run += " "
        x += word.space * size
    if run_font:
        shapes.append(Text(run_x, y, run[:-1], run_font, size, color, run_font.kerns(run[:-1])))
    return shapes


def _set_shaped(line: Line, x: float, y: float, size: float, color: str) -> list[Shape]:
    pieces: list[TextPiece] = []
    for word in line:
        space = word.joint.space if word.joint else TextPiece(" ", word.pieces[-1].font, word.space)
        pieces += (*word.pieces, space or TextPiece("", None, 0))
    shapes: list[Shape] = []
    for font, alike in groupby(_left_to_right(pieces[:-1]), lambda piece: piece.font):
        run, start = list(alike), x
        for piece in run:
            shapes += (
                [in_line(piece.icon, x + piece.width * size / 2, y - 0.34 * size, size, color)]
                if piece.icon
                else []
            )
            x += piece.width * size
        if font:
            glyphs = tuple(glyph for piece in run for glyph in piece.glyphs or font.unshaped(piece.text))
            shapes.append(Text(start, y, "".join(piece.text for piece in run), font, size, color, (), glyphs))
    return shapes


def _left_to_right(pieces: list[TextPiece]) -> list[TextPiece]:
    """From the deepest level out, each stretch at that level or deeper is turned round."""
    pieces = [piece for piece in pieces if piece.text]
    for level in range(max((piece.level for piece in pieces), default=0), 0, -1):
        stretches = groupby(
            zip([piece.level >= level for piece in pieces], pieces, strict=True), itemgetter(0)
        )
        pieces = [
            piece for turned, stretch in stretches for _, piece in list(stretch)[:: -1 if turned else 1]
        ]
    return pieces


def label(
    text: str, family: Family, x: float, y: float, size: float, color: str, align: float = 0, room: float = 0
) -> list[Shape]:
    """One line of plain text, shrunk if it would be wider than `room`."""
    line = words(text, family)
    if room and width_of(line) * size > room:
        size = room / width_of(line)
    return set_line(line, x, y, size, color, align)
