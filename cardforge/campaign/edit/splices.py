"""Changing a file's text at the parser's positions, so that every other byte stays."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from cardforge.campaign.edit.brackets import rearrange
from cardforge.campaign.edit.matching import match_items, unmoved
from cardforge.campaign.edit.text import COLON, COMMENT, EditedText
from cardforge.campaign.validate.plain import field_schema, item_schema, key_name, plain
from cardforge.campaign.validate.schema import Schema, types_of
from cardforge.campaign.validate.tidy import is_absent, lines_of
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Scalar, Source, is_blank
from cardforge.campaign.yaml.writer import block_lines, inline, inline_pair, is_table, item_lines, pair_lines


class _New(NamedTuple):
    """An item that is not in the file yet."""

    value: Any


class Splicer:
    """Collects changes to one file. `result` is its text with all of them made."""

    def __init__(self, source: Source, documents: Sequence[Fields]) -> None:
        self._text, self._documents = EditedText(source), documents
        # Set when only names change, so that no item of a list has moved, come or gone.
        self.renaming = False

    def result(self) -> str:
        return self._text.result()

    def revise(self, node: Node, new: Any, schema: Schema) -> None:
        """Make a list's item read as `new`, which is in tidy form."""
        if plain(node, schema) != new and not self._revise_inside(node, new, schema):
            self._overwrite(node, inline(new, in_braces=True))

    def revise_section(self, node: Node, new: Any, schema: Schema) -> None:
        """Make a section read as `new`."""
        document, key = self._heading(node)
        if not self._revise_inside(node, new, schema):
            self._rewrite_value(document, key, node, new, as_blocks=True)

    def add_section(self, name: str, value: Any) -> None:
        text, lines = self._text, pair_lines(name, value, as_blocks=True)
        if not self._documents:
            text.insert_lines(len(text.typed), lines, 0)
        elif (last := self._documents[-1]).flow:
            self._change_pairs(last, (), {name: value})
        else:
            column = text.column((last.typed or last.pairs)[0][0].start)
            text.insert_lines(text.below(last, column), ["", *lines], column)

    def append_items(self, node: Items, values: Sequence[Any]) -> None:
        self._arrange(node, [*range(len(node.items)), *map(_New, values)], {})

    def remove_item(self, node: Items, item: Node) -> None:
        self._arrange(node, [index for index, other in enumerate(node.items) if other is not item], {})

    def remove_comments_above(self, node: Items, item: Node) -> None:
        """Those on the lines straight above an item of a block list."""
        if not node.flow:
            index, text = node.items.index(item), self._text
            text.put(self._lines_of(node, index)[0], text.source.line_start(text.dash(node, index)), "")

    def remove_section(self, node: Node) -> None:
        (document, key), text = self._heading(node), self._text
        if not document.flow and text.follows_empty_line(key.start):
            text.remove_lines(*[text.source.line_start(text.source.line_start(key.start) - 1)] * 2)
        self._change_pairs(document, [(document.typed or document.pairs).index((key, node))], {})

    def _heading(self, section: Node) -> tuple[Fields, Scalar]:
        """The document that a section is in, and its key there."""
        return next((each, key) for each in self._documents for key, value in each.pairs if value is section)

    def _revise_inside(self, node: Node, new: Any, schema: Schema) -> bool:
        """Change only the parts of a list or mapping that differ. False if it must be written afresh."""
        if node.is_alias:
            return False
        if isinstance(node, Items) and isinstance(new, list) and self._can_hold(node, new):
            self._revise_items(node, new, item_schema(schema))
            return True
        if isinstance(node, Fields) and isinstance(new, dict) and new and self._has_own_text(node):
            self._revise_fields(node, new, schema)
            return True
        return False

    def _can_hold(self, node: Items, new: list[Any]) -> bool:
        if node.flow:
            return bool(node.items or self._text.comments(node))
        # In "- - x" the inner list shares its first line with the outer one.
        return bool(new) and self._text.starts_line(self._text.dash(node, 0))

    def _has_own_text(self, node: Fields) -> bool:
        # In "[gain: Rush]" the mapping has no braces to hold a second pair.
        return not node.flow or self._text.typed[self._text.after_anchor(node)] == "{"

    def _revise_items(self, node: Items, new: list[Any], schema: Schema) -> None:
        indexes = [i for i, item in enumerate(node.items) if not is_blank(item)]
        old = [plain(node.items[i], schema) for i in indexes]
        # The cards of a deck or box are things: one is swapped for another, never typed anew.
        is_cards = {"integer", "object"} <= set(types_of(schema))
        if self.renaming and len(old) == len(new):
            matches = {j: j for j in range(len(new))}
        else:
            matches = match_items(old, new, retyping=not is_cards)
        matches = {j: indexes[i] for j, i in matches.items()}
        staying, moved = unmoved(matches), {}
        # The lines of one that moves are taken before a neighbour adds any at their edge.
        for j, i in sorted(matches.items(), key=lambda pair: pair[1] in staying):
            self.revise(node.items[i], new[j], schema)
            if i not in staying and not node.flow:
                moved[i] = self._text.take(*self._lines_of(node, i))
        self._arrange(node, [matches.get(j, _New(value)) for j, value in enumerate(new)], moved)

    def _lines_of(self, node: Items, index: int) -> tuple[int, int]:
        """A block list's item, with the comments straight above it and those indented into it."""
        text = self._text
        column = text.column(dash := text.dash(node, index))
        least = text.below(node.items[index - 1], column) if index else 0
        return text.above(dash, least), text.below(node.items[index], column)

    def _arrange(self, node: Items, order: Sequence[int | _New], moved: Mapping[int, str]) -> None:
        """`order` has the index of each item that is kept. `moved` has the lines of those out of turn."""
        text = self._text
        if node.flow:
            parts = [x if isinstance(x, int) else inline(x.value, in_braces=True) for x in order]
            rearrange(text, node, [(item.start, text.end(item)) for item in node.items], parts)
            return
        column, count = text.column(text.dash(node, 0)), len(node.items)
        for index in set(range(count)) - {x for x in order if isinstance(x, int) and x not in moved}:
            start, end = self._lines_of(node, index)
            text.put(start if index in moved else text.source.line_start(text.dash(node, index)), end, "")
        as_block = next((not item.flow for item in reversed(node.items) if isinstance(item, Fields)), False)
        gap = [""] if count > 1 and text.follows_empty_line(text.dash(node, count - 1)) else []
        waiting: list[int | _New] = []
        for part in (*order, count):
            if isinstance(part, _New) or part in moved:
                waiting.append(part)
            elif waiting:
                at = self._lines_of(node, part)[0] if part < count else text.below(node, column)
                for item in waiting:
                    text.insert_lines(at, gap if part == count else [], column)
                    if isinstance(item, _New):
                        text.insert_lines(at, item_lines(item.value, as_block=as_block), column)
                    else:
                        text.put(at, at, moved[item])
                waiting = []

    def _revise_fields(self, node: Fields, new: dict[str, Any], schema: Schema) -> None:
        old, pairs = plain(node, schema), node.typed or node.pairs
        names = [key_name(key.text, schema) for key, _ in pairs]
        added = {}
        for name, value in new.items():
            if name in old and old[name] == value:
                continue
            typed = [pair for pair, other in zip(pairs, names, strict=True) if other == name]
            if not typed:
                added[name] = value
                continue
            key, was = next((pair for pair in typed if not is_absent(name, pair[1])), typed[0])
            if isinstance(was, Items) and not was.flow and lines_of(was, name) and _are_lines(value):
                value = value.split("\n")
            if not self._revise_inside(was, value, field_schema(schema, name)):
                self._rewrite_value(node, key, was, value)
        removed = [index for index, name in enumerate(names) if name in old and name not in new]
        self._change_pairs(node, removed, added)

    def _rewrite_value(
        self, parent: Fields, key: Scalar, old: Node, new: Any, as_blocks: bool = False
    ) -> None:
        text, value = self._text, inline(new, in_braces=parent.flow)
        column, colon, end = text.column(key.start), COLON.match(text.typed, key.end), text.pair_end(key, old)
        is_block = isinstance(old, Items | Fields) and not old.flow and not old.is_alias
        if not colon:
            text.put(key.end, key.end, f": {value}")
        elif isinstance(old, Scalar) and old.style in ("|", ">") and not old.is_alias and block_lines(new):
            self._rewrite_block(old, new, column)
        elif not parent.flow and (is_table(new) or (as_blocks and isinstance(new, dict) and new)):
            comments = [*COMMENT.findall(text.typed, colon.end(), old.start), *text.comments(old)]
            text.put(colon.end(), end, "".join(f" {comment}" for comment in comments))
            text.insert_lines(text.next_line(end), pair_lines("", new, as_blocks=as_blocks)[1:], column)
        elif is_block and text.next_line(colon.end()) <= old.start:
            text.put(colon.end(), colon.end(), f" {value}")
            if isinstance(old, Items) and new == []:
                self._arrange(old, [], {})
            else:
                text.insert_lines(text.source.line_start(old.start), text.comments(old), column + 2)
                text.remove_lines(old.start, end)
        elif is_block or old.start == old.end:
            text.put(colon.end(), end, f" {value}")
        else:
            self._overwrite(old, value)

    def _rewrite_block(self, old: Scalar, new: str, column: int) -> None:
        """New text under the same "|" or ">" line, with its comment."""
        text, lines = self._text, block_lines(new)
        header, body = text.after_anchor(old), text.next_line(text.after_anchor(old))
        signs = text.typed[header:body].split()[0]
        # Under ">" a single line break would be read as a space. A digit would fix the indent.
        kept = ("|" if len(lines) > 1 else old.style) + signs[1:].strip("0123456789")
        text.put(header, header + len(signs), kept)
        typed = [line for line in text.typed[body : old.end].splitlines() if line.strip()]
        indent = min((len(line) - len(line.lstrip(" ")) for line in typed), default=column + 2)
        text.insert_lines(body, lines, indent)
        text.put(body, max(body, text.next_line(text.end(old))), "")

    def _overwrite(self, node: Node, value: str) -> None:
        """Comments that stood inside it stay beside it."""
        text = self._text
        start, end, comments = text.after_anchor(node), text.end(node), " ".join(text.comments(node))
        new_line = text.newline + " " * text.column(start)
        if comments and text.typed[text.after_spaces(end)] in "#\r\n":
            value = f"{value} {comments}"
        elif comments:
            value = comments + new_line + value
        text.put(start, end, value)

    def _change_pairs(self, node: Fields, removed: Collection[int], added: dict[str, Any]) -> None:
        text = self._text
        spans = [(key.start, text.pair_end(key, value)) for key, value in node.typed or node.pairs]
        kept = [index for index in range(len(spans)) if index not in removed]
        if node.flow:
            new = [inline_pair(*pair, in_braces=True) for pair in added.items()]
            rearrange(text, node, spans, [*kept, *new])
            return
        column, lines = text.column(spans[0][0]), [x for pair in added.items() for x in pair_lines(*pair)]
        for index in removed:
            start, end = spans[index]
            if text.starts_line(start):
                text.remove_lines(start, end)
            elif not kept:
                text.put(start, end, inline_pair(*next(iter(added.items()))))
                lines = [x for pair in list(added.items())[1:] for x in pair_lines(*pair)]
            else:
                # The key that shares the dash's line: the next one moves up, unless a comment is in the way.
                gaps = "".join(text.typed[spans[i][1] : spans[i + 1][0]] for i in range(index, kept[0]))
                text.put(start, end if "#" in gaps else spans[kept[0]][0], "")
        text.insert_lines(text.below(node, column), lines, column)


def _are_lines(value: Any) -> bool:
    """Whether text reads back the same from a list of its lines."""
    return isinstance(value, str) and all(
        line and line == " ".join(line.split()) for line in value.split("\n")
    )
