"""YAML text to nodes, within the limits."""

import contextlib
import re
from copy import copy
from typing import Any, NamedTuple

import yaml

from cardforge import limits
from cardforge.campaign.validate.keys import tidy_key
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Scalar, Source
from cardforge.campaign.yaml.syntax import explain, quote_text, too_deep
from cardforge.problems import CardforgeError, Place, Problem, refusal

_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_UNREADABLE = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
# A dash or a colon after which a list or mapping may start without a bracket.
_OPENS = (r"-(?=\s)(?![ \t]++(?:[\[{]|[^\s&!#?:-][^\r\n:]{0,99}+[\r\n]))", r":[ \t]*+[&!#\r\n]")
_MOST_REPAIRS = 20


def read_yaml(source: Source) -> tuple[list[Node] | None, list[Problem]]:
    """The file's documents, or None if it cannot be read, and its syntax problems.

    Text that only lacks its quotes is reported and then read as if it had them, so that one run finds
    the rest of the file's problems too.
    """
    if too_large := size_problem(source):
        return None, [too_large]
    problems: list[Problem] = []
    while True:
        try:
            return _parse(source), problems
        except CardforgeError as error:
            problem = error.problems[0]
        repair = quote_text(source, problem) if problem.code == "syntax" else None
        if not repair:
            return None, [*problems, problem]
        problem, source = repair
        problems.append(problem)
        if len(problems) >= _MOST_REPAIRS or len(problems) * len(source.text) > limits.FILE_BYTES:
            return None, problems


def size_problem(source: Source) -> Problem | None:
    """Counting is quicker than building a tree that will be refused, and takes no memory."""
    text, top = source.text, Place(source.name)
    if len(text) < limits.NODES:
        return None
    lines = max(text.count("\n"), text.count("\r"))
    if lines > limits.LINES:
        return Problem("limit", f"This file has more than {limits.LINES:,} lines.", "Split it.", top)
    if 2 * (lines + sum(map(text.count, (",", "[", "{", "- ")))) < limits.NODES:
        return None
    with contextlib.suppress(yaml.YAMLError, UnicodeEncodeError, AttributeError):
        # The C parser can count its events without making any: one for each value, and one for each end.
        events = _LOADER(text).raw_parse() - 4 - 2 * text.count("---")
        if events > limits.NODES and events - _most_ends(text) > limits.NODES:
            return _too_many_nodes(top)
    return None


def _most_ends(text: str) -> int:
    """No fewer than the lists and mappings in a text, but for pairs without braces in a list's brackets."""
    return 1 + sum(map(text.count, ("[", "{", "---"))) + sum(len(re.findall(opens, text)) for opens in _OPENS)


def _too_many_nodes(place: Place) -> Problem:
    message = f"This file holds more than {limits.NODES:,} values, counting each alias in full."
    return Problem("limit", message, "Split it, or use fewer aliases.", place)


def _parse(source: Source) -> list[Node]:
    builder = _TreeBuilder(source)
    try:
        return builder.read()
    except (yaml.reader.ReaderError, UnicodeEncodeError) as error:
        stray = re.search(_UNREADABLE, source.text)
        message = "This line holds an invisible control character."
        hint = "Type the line again, and save the file as plain text in UTF-8."
        raise refusal("syntax", message, hint, source.place(stray.start() if stray else 0)) from error
    except yaml.MarkedYAMLError as error:
        raise CardforgeError(explain(error, source, builder.last_quoted)) from error


class _Open:
    """A list or mapping that is still being read."""

    __slots__ = ("children", "depth", "event", "nodes_before", "repeated_before")

    def __init__(self, event: Any, nodes_before: int, repeated_before: int, children: list[Node]) -> None:
        self.event, self.children, self.depth = event, children, 1
        self.nodes_before, self.repeated_before = nodes_before, repeated_before


class _Anchored(NamedTuple):
    """What an alias stands for, measured with the aliases inside it written out."""

    node: Node
    nodes: int
    length: int
    depth: int


class _TreeBuilder:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._stack = [_Open(None, 0, 0, [])]
        self._anchors: dict[str, _Anchored] = {}
        self._repeated = 0  # characters that aliases stand for
        self._has_merges = "<<" in source.text
        self.last_quoted: Scalar | None = None

    def read(self) -> list[Node]:
        # This loop runs for every word of a file, which is why it keeps so much at hand.
        source, stack, nodes, most = self._source, self._stack, 0, limits.NODES
        children = stack[-1].children
        for event in iter(_LOADER(source.text).get_event, None):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                node = Scalar(source, event.start_mark.index, event.end_mark.index, event.value, event.style)
                children.append(node)
                nodes += 1
                if node.style:
                    self.last_quoted = node
                if event.anchor or event.tag:
                    self._note_marks(node, event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                if len(stack) > limits.NESTING:
                    raise CardforgeError(too_deep(self._place(event)))
                children = []
                stack.append(_Open(event, nodes, self._repeated, children))
                nodes += 1
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close(event, nodes)
                children = stack[-1].children
            elif kind is yaml.AliasEvent:
                nodes += self._alias(event, nodes)
            if nodes > most:
                raise CardforgeError(_too_many_nodes(self._place(event)))
        source.nodes = nodes
        return stack[0].children

    def _place(self, event: Any) -> Place:
        return self._source.place(event.start_mark.index)

    def _note_marks(self, node: Scalar, event: Any) -> None:
        if event.tag and not event.tag.startswith("tag:"):
            message = 'Text that starts with "!" must be in quotes.'
            raise refusal("syntax", message, "Put quotes around it.", node.place)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, 1, len(node.text), 0)

    def _close(self, event: Any, nodes: int) -> None:
        done = self._stack.pop()
        start, flow, children = done.event.start_mark.index, bool(done.event.flow_style), done.children
        # A block's end mark lies past any comments that follow it.
        end = event.end_mark.index if flow else children[-1].end
        node: Node
        if type(event) is yaml.SequenceEndEvent:
            node = Items(self._source, start, end, children, flow)
        else:
            node = Fields(self._source, start, end, _paired(children), flow)
            if self._has_merges:
                _merge(node)
        if done.event.anchor:
            length = end - start + self._repeated - done.repeated_before
            self._anchors[done.event.anchor] = _Anchored(node, nodes - done.nodes_before, length, done.depth)
        self._attach(node, done.depth)

    def _alias(self, event: Any, nodes: int) -> int:
        """Returns the number of nodes that the alias stands for."""
        if event.anchor not in self._anchors:
            message = f'"*{event.anchor[:60]}" is read as an alias, and nothing before it is marked with "&".'
            raise refusal("syntax", message, "If it is text, put quotes around it.", self._place(event))
        node, size, length, depth = self._anchors[event.anchor]
        if len(self._stack) - 1 + depth > limits.NESTING:
            raise CardforgeError(too_deep(self._place(event)))
        self._repeated += length
        if self._repeated > limits.FILE_BYTES and nodes + size <= limits.NODES:
            megabytes = limits.FILE_BYTES // 10**6
            message = f"With its aliases written out, this file is larger than {megabytes} MB."
            raise refusal("limit", message, "Use fewer aliases.", self._place(event))
        self._source.aliases.add(event.anchor)
        alias = copy(node)
        alias.start, alias.end = event.start_mark.index, event.end_mark.index
        self._attach(alias, depth)
        return size

    def _attach(self, node: Node, depth: int) -> None:
        parent = self._stack[-1]
        parent.children.append(node)
        if depth >= parent.depth:
            parent.depth = depth + 1


def _paired(children: list[Any]) -> list[tuple[Scalar, Node]]:
    keys = children[::2]
    for key in keys:
        if type(key) is not Scalar:
            hint = 'If this is text that starts with "{" or "[", put quotes around it.'
            raise refusal("syntax", "A key must be a plain word.", hint, key.place)
    return list(zip(keys, children[1::2], strict=True))


def _merge(node: Fields) -> None:
    parents = [parent for key, value in node.pairs if key.text == "<<" for parent in _merged_in(value)]
    if not parents:
        return
    node.typed = node.pairs
    node.pairs = [(key, value) for key, value in node.typed if key.text != "<<" or not _merged_in(value)]
    seen = {tidy_key(key.text) for key, _ in node.pairs}
    for key, value in (pair for parent in parents for pair in parent.pairs):
        if tidy_key(key.text) not in seen:
            seen.add(tidy_key(key.text))
            node.pairs.append((key, value))


def _merged_in(value: Node) -> list[Fields]:
    named = value.items if isinstance(value, Items) else [value]
    mappings = [parent for parent in named if isinstance(parent, Fields)]
    return mappings if len(mappings) == len(named) else []
