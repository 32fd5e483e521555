"""Changing a file's text at the parser's positions, so that every other byte stays."""

import re
from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from cardforge.campaign.validate.keys import tidy_key
from cardforge.campaign.validate.plain import field_schema, item_schema, plain
from cardforge.campaign.validate.schema import Schema
from cardforge.campaign.validate.tidy import is_absent
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Scalar, Source, is_blank
from cardforge.campaign.yaml.writer import (
    indented,
    inline,
    inline_pair,
    is_table,
    item_lines,
    pair_lines,
    table_lines,
)

_SPACE = r"(?:\s|#[^\r\n]*+)*+"
_DASH = re.compile(rf"{_SPACE}(?:[&!]\S*+{_SPACE})*+-")
_COMMA = re.compile(rf"{_SPACE},")
_COLON = re.compile(r"\s*:")
_ANCHOR = re.compile(r"(?:&\S+\s+)?")
_REST_OF_LINE = re.compile(r"[^\r\n]*(?:\r\n|\n|\r)?")
_SPACES = re.compile(r"[ \t]*")


class Splicer:
    """Collects changes to one file. `result` is its text with all of them made."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._newline = match[0] if (match := re.search(r"\r\n|\n|\r", source.text)) else "\n"
        # Every line ends in a line break while we work; one that was added is taken off at the end.
        self._lacks_last_break = source.text[-1:] not in "\r\n"
        self._text = source.text + (self._newline if self._lacks_last_break else "")
        self._splices: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, done = [], 0
        for start, end, text in sorted(self._splices, key=lambda splice: splice[:2]):
            parts += [self._text[done:start], text]
            done = max(done, end)
        text = "".join(parts) + self._text[done:]
        return text.removesuffix(self._newline) if self._lacks_last_break else text

    def revise(self, node: Node, new: Any, schema: Schema) -> None:
        """Make a list's item read as `new`, which is in tidy form."""
        if plain(node, schema) != new and not self._revise_inside(node, new, schema):
            self._overwrite(node, inline(new, in_braces=True))

    def change_items(self, node: Items, removed: Collection[int], added: Mapping[int, Sequence[Any]]) -> None:
        """Remove items by their index, and add others before an index, which may be the list's length."""
        if node.flow:
            texts = {at: [inline(value, in_braces=True) for value in values] for at, values in added.items()}
            self._change_flow(node, [(item.start, self._end(item)) for item in node.items], removed, texts)
            return
        column = self._column(self._dash(node, 0))
        for index in removed:
            self._remove_lines(self._dash(node, index), self._end(node.items[index]))
        last = next((item for item in reversed(node.items) if isinstance(item, Fields)), None)
        for at, values in added.items():
            is_last = at == len(node.items)
            gap = [""] if is_last and at > 1 and self._follows_empty_line(self._dash(node, at - 1)) else []
            lines = [x for v in values for x in (*gap, *item_lines(v, as_block=bool(last and not last.flow)))]
            where = self._below(node, column) if is_last else self._source.line_start(self._dash(node, at))
            self._insert_lines(where, lines, column)

    def fill_section(self, document: Fields, empty: Node, entries: list[Any]) -> None:
        """Give entries to a section that is there and has none."""
        key = next(key for key, value in document.pairs if value is empty)
        self._rewrite_value(document, key, empty, entries, as_blocks=True)

    def add_section(self, document: Node | None, name: str, entries: list[Any]) -> None:
        lines = pair_lines(name, entries, as_blocks=True)
        if isinstance(document, Fields) and document.flow:
            self._change_pairs(document, (), {name: entries})
        elif isinstance(document, Fields):
            column = self._column((document.typed or document.pairs)[0][0].start)
            self._insert_lines(self._below(document, column), ["", *lines], column)
        else:
            self._insert_lines(len(self._text), lines, 0)

    def _revise_inside(self, node: Node, new: Any, schema: Schema) -> bool:
        """Change only the parts of a list or mapping that differ. False if it must be written afresh."""
        if node.is_alias or not new:
            return False
        if isinstance(node, Items) and isinstance(new, list) and self._has_own_lines(node):
            self._revise_items(node, new, item_schema(schema))
            return True
        if isinstance(node, Fields) and isinstance(new, dict) and self._has_own_text(node):
            return self._revise_fields(node, new, schema)
        return False

    def _has_own_lines(self, node: Items) -> bool:
        # In "- - x" the inner list shares its first line with the outer one.
        return bool(node.items) and (node.flow or self._starts_line(self._dash(node, 0)))

    def _has_own_text(self, node: Fields) -> bool:
        # In "[gain: Rush]" the mapping has no braces to hold a second pair.
        return not node.flow or self._text[self._after_anchor(node)] == "{"

    def _revise_items(self, node: Items, new: list[Any], schema: Schema) -> None:
        indexes = [i for i, item in enumerate(node.items) if not is_blank(item)]
        old = [repr(plain(node.items[i], schema)) for i in indexes]
        removed, added = [], {}
        if old == [repr(value) for value in new[: len(old)]]:
            runs = [(len(old), len(old), len(old), len(new))]
        else:
            matcher = SequenceMatcher(None, old, [repr(value) for value in new])
            runs = [opcode[1:] for opcode in matcher.get_opcodes() if opcode[0] != "equal"]
        for i, old_end, j, new_end in runs:
            for index, value in zip(indexes[i:old_end], new[j:new_end], strict=False):
                self.revise(node.items[index], value, schema)
            removed += indexes[i + new_end - j : old_end]
            if more := new[j + old_end - i : new_end]:
                added[indexes[old_end] if old_end < len(indexes) else len(node.items)] = more
        self.change_items(node, removed, added)

    def _revise_fields(self, node: Fields, new: dict[str, Any], schema: Schema) -> bool:
        old, pairs = plain(node, schema), node.typed or node.pairs
        names = [tidy_key(key.text) for key, _ in pairs]
        removed = [i for i, name in enumerate(names) if name in old and name not in new]
        if pairs and len(removed) == len(pairs):
            return False
        added = {}
        for name, value in new.items():
            if name in old and old[name] == value:
                continue
            typed = [pair for pair, other in zip(pairs, names, strict=True) if other == name]
            if not typed:
                added[name] = value
                continue
            key, was = next((pair for pair in typed if not is_absent(name, pair[1])), typed[0])
            if not self._revise_inside(was, value, field_schema(schema, name)):
                self._rewrite_value(node, key, was, value)
        self._change_pairs(node, removed, added)
        return True

    def _rewrite_value(
        self, parent: Fields, key: Scalar, old: Node, new: Any, as_blocks: bool = False
    ) -> None:
        text, end = inline(new, in_braces=parent.flow), self._pair_end(key, old)
        colon = _COLON.match(self._text, key.end)
        is_block = isinstance(old, Items | Fields) and not old.flow and not old.is_alias
        if not colon:
            self._splices.append((key.end, key.end, f": {text}"))
        elif is_table(new) and not parent.flow:
            self._splices.append((colon.end(), end, ""))
            lines = table_lines(new, as_blocks=as_blocks)
            self._insert_lines(self._next_line(end), lines, self._column(key.start))
        elif is_block and self._next_line(colon.end()) <= old.start:
            self._splices.append((colon.end(), colon.end(), f" {text}"))
            self._remove_lines(old.start, end)
        elif is_block or old.start == old.end:
            self._splices.append((colon.end(), end, f" {text}"))
        else:
            self._overwrite(old, text)

    def _overwrite(self, node: Node, text: str) -> None:
        self._splices.append((self._after_anchor(node), self._end(node), text))

    def _change_pairs(self, node: Fields, removed: Collection[int], added: dict[str, Any]) -> None:
        spans = [(key.start, self._pair_end(key, value)) for key, value in node.typed or node.pairs]
        if node.flow:
            texts = [inline_pair(name, value, in_braces=True) for name, value in added.items()]
            self._change_flow(node, spans, removed, {len(spans): texts} if texts else {})
            return
        for index in removed:
            start, end = spans[index]
            if self._starts_line(start):
                self._remove_lines(start, end)
                continue
            # The key that shares the dash's line: the next one moves up, unless a comment is in the way.
            gone = next(i for i in range(index, len(spans)) if i not in removed)
            gaps = "".join(self._text[spans[i][1] : spans[i + 1][0]] for i in range(index, gone))
            self._splices.append((start, end if "#" in gaps else spans[gone][0], ""))
        if added:
            column = self._column(spans[0][0])
            lines = [line for name, value in added.items() for line in pair_lines(name, value)]
            self._insert_lines(self._below(node, column), lines, column)

    def _change_flow(
        self,
        node: Node,
        spans: list[tuple[int, int]],
        removed: Collection[int],
        added: Mapping[int, list[str]],
    ) -> None:
        last_kept = max((i for i in range(len(spans)) if i not in removed), default=None)
        for index in removed:
            self._remove_from_flow(*spans[index])
        ends_in_comma = bool(spans and _COMMA.match(self._text, spans[-1][1]))
        if last_kept is not None and last_kept < len(spans) - 1 and not ends_in_comma:
            comma = _COMMA.match(self._text, spans[last_kept][1])
            assert comma
            self._cut(comma.end() - 1, comma.end())
        for at, texts in added.items():
            start, end = spans[min(at, last_kept)] if last_kept is not None else (0, 0)
            is_spread = last_kept is not None and self._starts_line(start)
            joint = f",{self._newline}{' ' * self._column(start)}" if is_spread else ", "
            if last_kept is None:
                inside = self._after_anchor(node) + 1
                self._splices.append((inside, inside, ", ".join(texts)))
            elif at <= last_kept:
                self._splices.append((start, start, "".join(text + joint for text in texts)))
            else:
                gap = " " if self._text[end - 1] == ":" else ""
                self._splices.append((end, end, gap + "".join(joint + text for text in texts)))

    def _remove_from_flow(self, start: int, end: int) -> None:
        if comma := _COMMA.match(self._text, end):
            if "#" in comma[0]:
                self._splices.append((comma.end() - 1, comma.end(), ""))
            else:
                end = comma.end()
        if self._starts_line(start) and self._text[self._after_spaces(end)] in "\r\n":
            self._remove_lines(start, end)
        else:
            self._cut(start, end)

    def _cut(self, start: int, end: int) -> None:
        """Remove text and the spaces after it, unless a comment needs them."""
        after = self._after_spaces(end)
        self._splices.append((start, end if self._text[after] == "#" else after, ""))

    def _remove_lines(self, start: int, end: int) -> None:
        self._splices.append((self._source.line_start(start), self._next_line(end), ""))

    def _insert_lines(self, at: int, lines: list[str], column: int) -> None:
        self._splices.append((at, at, "".join(line + self._newline for line in indented(lines, column))))

    def _below(self, node: Node, column: int) -> int:
        """The start of the line after a block, past any comments that are indented into its last part."""
        at = self._next_line(self._end(node))
        while self._text.startswith("#", text := self._after_spaces(at)) and text - at > column:
            at = self._next_line(at)
        return at

    def _dash(self, node: Items, index: int) -> int:
        dash = _DASH.match(self._text, self._end(node.items[index - 1]) if index else node.start)
        assert dash
        return dash.end() - 1

    def _end(self, node: Node) -> int:
        """The parser ends text written under "|" or ">" after the empty lines that follow it."""
        end = node.end
        while end > node.start and self._text[end - 1] in " \t\r\n":
            end -= 1
        return end

    def _pair_end(self, key: Scalar, value: Node) -> int:
        if value.start < value.end:
            return self._end(value)
        colon = _COLON.match(self._text, key.end)
        return colon.end() if colon else key.end

    def _after_anchor(self, node: Node) -> int:
        return _skip(_ANCHOR, self._text, node.start)

    def _after_spaces(self, index: int) -> int:
        return _skip(_SPACES, self._text, index)

    def _next_line(self, index: int) -> int:
        return _skip(_REST_OF_LINE, self._text, index)

    def _column(self, index: int) -> int:
        return index - self._source.line_start(index)

    def _starts_line(self, index: int) -> bool:
        return self._after_spaces(self._source.line_start(index)) == index

    def _follows_empty_line(self, index: int) -> bool:
        line = self._source.place(index).line
        return line > 1 and not self._source.lines[line - 2].strip()


def _skip(pattern: re.Pattern[str], text: str, index: int) -> int:
    match = pattern.match(text, index)
    return match.end() if match else index
