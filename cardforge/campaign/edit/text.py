"""A YAML file's text with changes pending, and where its lines, dashes and comments are."""

import re

from cardforge.campaign.yaml.nodes import Fields, Items, Node, Scalar, Source
from cardforge.campaign.yaml.writer import indented

COMMENT = re.compile(r"#[^\r\n]*")
COLON = re.compile(r"\s*:")
_SPACE = r"(?:\s|#[^\r\n]*+)*+"
_DASH = re.compile(rf"{_SPACE}(?:[&!]\S*+{_SPACE})*+-")
_ANCHOR = re.compile(r"(?:&\S+\s+)?")
_REST_OF_LINE = re.compile(r"[^\r\n]*(?:\r\n|\n|\r)?")
_SPACES = re.compile(r"[ \t]*")


class EditedText:
    """Indexes are always those of the text as it was read."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.newline = match[0] if (match := re.search(r"\r\n|\n|\r", source.text)) else "\n"
        # Every line ends in a line break while we work; one that was added is taken off at the end.
        self._lacks_last_break = source.text[-1:] not in "\r\n"
        self.typed = source.text + (self.newline if self._lacks_last_break else "")
        self._splices: list[tuple[int, int, str]] = []

    def result(self) -> str:
        text = self.take(0, len(self.typed))
        return text.removesuffix(self.newline) if self._lacks_last_break else text

    def take(self, start: int, end: int) -> str:
        """A stretch with its changes made. They are then no longer pending."""
        inside = [splice for splice in self._splices if start <= splice[0] and splice[1] <= end]
        self._splices = [splice for splice in self._splices if start > splice[0] or splice[1] > end]
        parts, done = [], start
        for first, last, text in sorted(inside, key=lambda splice: splice[:2]):
            parts += [self.typed[done:first], text]
            done = max(done, last)
        return "".join(parts) + self.typed[done:end]

    def put(self, start: int, end: int, text: str) -> None:
        if text or start < end:
            self._splices.append((start, end, text))

    def remove_lines(self, start: int, end: int) -> None:
        self.put(self.source.line_start(start), self.next_line(end), "")

    def insert_lines(self, at: int, lines: list[str], column: int) -> None:
        self.put(at, at, "".join(line + self.newline for line in indented(lines, column)))

    def comments(self, node: Node) -> list[str]:
        """Those between a node's start and its end."""
        if node.is_alias or (isinstance(node, Scalar) and node.style not in ("|", ">")):
            return []
        if isinstance(node, Scalar):
            return COMMENT.findall(self.typed, node.start, self.next_line(node.start))
        assert isinstance(node, Items | Fields)
        parts = node.items if isinstance(node, Items) else [x for p in node.typed or node.pairs for x in p]
        found, at = [], node.start
        for part in parts:
            found += [*COMMENT.findall(self.typed, at, part.start), *self.comments(part)]
            at = part.end
        return [*found, *COMMENT.findall(self.typed, at, node.end)]

    def above(self, index: int, least: int) -> int:
        """The start of a line, or of the comments straight above it, but not before `least`."""
        at = self.source.line_start(index)
        while at > least and self.typed[self.after_spaces(earlier := self.source.line_start(at - 1))] == "#":
            at = earlier
        return at

    def below(self, node: Node, column: int) -> int:
        """The start of the line after a block, past any comments that are indented into its last part."""
        at = self.next_line(self.end(node))
        while self.typed.startswith("#", text := self.after_spaces(at)) and text - at > column:
            at = self.next_line(at)
        return at

    def dash(self, node: Items, index: int) -> int:
        dash = _DASH.match(self.typed, node.items[index - 1].end if index else node.start)
        assert dash
        return dash.end() - 1

    def end(self, node: Node) -> int:
        """The parser ends text written under "|" or ">" after the empty lines that follow it."""
        end = node.end
        while end > node.start and self.typed[end - 1] in " \t\r\n":
            end -= 1
        return end

    def pair_end(self, key: Scalar, value: Node) -> int:
        if value.start < value.end:
            return self.end(value)
        colon = COLON.match(self.typed, key.end)
        return colon.end() if colon else key.end

    def after_anchor(self, node: Node) -> int:
        return self._skip(_ANCHOR, node.start)

    def after_spaces(self, index: int) -> int:
        return self._skip(_SPACES, index)

    def next_line(self, index: int) -> int:
        return self._skip(_REST_OF_LINE, index)

    def column(self, index: int) -> int:
        return index - self.source.line_start(index)

    def starts_line(self, index: int) -> bool:
        return self.after_spaces(self.source.line_start(index)) == index

    def follows_empty_line(self, index: int) -> bool:
        line = self.source.place(index).line
        return line > 1 and not self.source.lines[line - 2].strip()

    def _skip(self, pattern: re.Pattern[str], index: int) -> int:
        match = pattern.match(self.typed, index)
        return match.end() if match else index
