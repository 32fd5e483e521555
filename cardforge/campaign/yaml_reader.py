"""YAML text to nodes, within the limits, with syntax errors in a game master's words."""

import re
from dataclasses import dataclass, replace
from typing import Any

import yaml

from cardforge import limits
from cardforge.campaign.nodes import Fields, Items, Node, Scalar, Source
from cardforge.model.names import keyword
from cardforge.problems import CardforgeError, Place, Problem, refusal

_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_UNREADABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_KEY_AND_TEXT = re.compile(r"(\s*(?:- +)?([\w -]+?) *: +)(\S.*?)\s*")
_TEXT_KEYS = {"name", "text", "flavor", "flavour", "source", "gain", "lose", "until", "as", "art"}
_MOST_REPAIRS = 20


def read_yaml(source: Source) -> tuple[list[Node] | None, list[Problem]]:
    """The file's documents, or None if it cannot be read, and its syntax problems.

    Text that only lacks its quotes is reported and then read as if it had them, so that one run finds
    the rest of the file's problems too.
    """
    problems: list[Problem] = []
    while True:
        try:
            return parse(source), problems
        except CardforgeError as error:
            problem = error.problems[0]
        repair = _quote_text(source, problem) if problem.code == "syntax" else None
        if not repair:
            return None, [*problems, problem]
        problem, source = repair
        problems.append(problem)
        if len(problems) >= _MOST_REPAIRS:
            return None, problems


def parse(source: Source) -> list[Node]:
    if stray := _UNREADABLE.search(source.text):
        message = f"This line holds an invisible control character, U+{ord(stray[0]):04X}."
        hint = "Type the line again, and save the file as plain text in UTF-8."
        raise refusal("syntax", message, hint, source.place(stray.start()))
    try:
        return _TreeBuilder(source).read()
    except yaml.MarkedYAMLError as error:
        raise CardforgeError(_explain(error, source)) from error


@dataclass(slots=True)
class _Open:
    """A list or mapping that is still being read."""

    node: Items | Fields
    anchor: str | None
    nodes_before: int
    children: list[Node]
    depth: int = 1


class _TreeBuilder:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._stack = [_Open(Items(source, 0, 0), None, 0, [])]
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._nodes = 0

    def read(self) -> list[Node]:
        handlers = {
            yaml.ScalarEvent: self._scalar,
            yaml.MappingStartEvent: self._open,
            yaml.SequenceStartEvent: self._open,
            yaml.MappingEndEvent: self._close,
            yaml.SequenceEndEvent: self._close,
            yaml.AliasEvent: self._alias,
        }
        for event in iter(_LOADER(self._source.text).get_event, None):
            if handle := handlers.get(type(event)):
                handle(event)
            if self._nodes > limits.NODES:
                message = f"This file holds more than {limits.NODES:,} values, counting each alias in full."
                raise refusal("limit", message, "Split it, or use fewer aliases.", self._place(event))
        return self._stack[0].children

    def _place(self, event: Any) -> Place:
        return self._source.place(event.start_mark.index)

    def _scalar(self, event: Any) -> None:
        if event.tag and not event.tag.startswith("tag:"):
            message = 'Text that starts with "!" must be in quotes.'
            raise refusal("syntax", message, "Put quotes around it.", self._place(event))
        node = Scalar(self._source, event.start_mark.index, event.end_mark.index, event.value, event.style)
        self._nodes += 1
        self._stack[-1].children.append(node)
        if event.anchor:
            self._anchors[event.anchor] = node, 1, 0

    def _open(self, event: Any) -> None:
        if len(self._stack) > limits.NESTING:
            raise CardforgeError(_too_deep(self._place(event)))
        kind = Fields if isinstance(event, yaml.MappingStartEvent) else Items
        node = kind(self._source, event.start_mark.index, 0, flow=bool(event.flow_style))
        self._stack.append(_Open(node, event.anchor, self._nodes, []))
        self._nodes += 1

    def _close(self, event: Any) -> None:
        done = self._stack.pop()
        node = done.node
        # A block's end mark lies past any comments that follow it.
        node.end = event.end_mark.index if node.flow else done.children[-1].end
        if isinstance(node, Items):
            node.items = done.children
        else:
            _pair_up(node, done.children)
        if done.anchor:
            self._anchors[done.anchor] = node, self._nodes - done.nodes_before, done.depth
        self._attach(node, done.depth)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            message = f'"*{event.anchor}" is read as an alias, and nothing before it is marked with "&".'
            raise refusal("syntax", message, "If it is text, put quotes around it.", self._place(event))
        node, size, depth = self._anchors[event.anchor]
        if len(self._stack) - 1 + depth > limits.NESTING:
            raise CardforgeError(_too_deep(self._place(event)))
        self._nodes += size
        self._attach(replace(node, start=event.start_mark.index, end=event.end_mark.index), depth)

    def _attach(self, node: Node, depth: int) -> None:
        parent = self._stack[-1]
        parent.children.append(node)
        parent.depth = max(parent.depth, depth + 1)


def _pair_up(node: Fields, children: list[Node]) -> None:
    parents: list[Fields] = []
    typed = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            hint = 'If this is text that starts with "{" or "[", put quotes around it.'
            raise refusal("syntax", "A key must be a plain word.", hint, key.place)
        typed.append((key, value))
        if key.text == "<<" and (merged := _merged_in(value)):
            parents += merged
        else:
            node.pairs.append((key, value))
    if parents:
        node.typed = typed
        seen = {keyword(key.text) for key, _ in node.pairs}
        for key, value in (pair for parent in parents for pair in parent.pairs):
            if keyword(key.text) not in seen:
                seen.add(keyword(key.text))
                node.pairs.append((key, value))


def _merged_in(value: Node) -> list[Fields]:
    named = value.items if isinstance(value, Items) else [value]
    mappings = [parent for parent in named if isinstance(parent, Fields)]
    return mappings if len(mappings) == len(named) else []


def _too_deep(place: Place) -> Problem:
    message = f"Lists and braces are nested more than {limits.NESTING} deep here."
    return Problem("limit", message, "A campaign needs seven levels at most.", place)


def _explain(error: Any, source: Source) -> Problem:
    place = source.place(error.problem_mark.index)
    opened = source.place(error.context_mark.index) if error.context_mark else place
    what = f"{error.context} {error.problem}"
    if "nesting depth" in what:
        return _too_deep(place)
    indent = place.text[: len(place.text) - len(place.text.lstrip())]
    above = source.lines[place.line - 2] if place.line > 1 else ""
    if indent.strip(" "):
        message = "This line is indented with a tab or a special space."
        hint = "Indent with ordinary spaces only."
    elif "escape" in what or "hexdecimal" in what:
        message = "Inside double quotes a backslash has a special meaning."
        hint = "Use single quotes, or write / in a path."
    elif "quoted scalar" in what:
        message, hint, place = "This quote is never closed.", "Add the closing quote.", opened
    elif "flow" in what:
        message, place = "Something is amiss between this bracket and its end.", opened
        hint = 'Close each "[" and "{", put commas between the parts, and quote text that holds : , or {.'
    elif "simple key" in what:
        message, place = "This line has no key.", opened
        hint = 'Write "key: value", with a space after the colon. Indent text that continues the line above.'
    elif "mapping values" in what and re.fullmatch(r"\s*(- +)?\w+:\S.*|\s*-\w.*", above):
        message, hint = "A space is missing on this line.", 'Write "key: value" and "- key: value".'
        place = Place(place.file, place.line - 1, len(above) - len(above.lstrip()) + 1, above)
    elif "block" in what or "mapping values" in what:
        message = "This line does not line up with those around it."
        hint = 'Start the keys of one entry in the same column, and each entry of a list with "- ".'
    else:
        message = f"This cannot be read as YAML: {error.problem}."
        hint = "If it is text, put quotes around it."
    return Problem("syntax", message, hint, place)


def _quote_text(source: Source, problem: Problem) -> tuple[Problem, Source] | None:
    """If the trouble is unquoted text, a better problem and the source with that text quoted."""
    assert problem.place
    place = problem.place
    match = len(place.text) <= limits.TEXT_LENGTH and _KEY_AND_TEXT.fullmatch(place.text)
    if not match or keyword(match[2]) not in _TEXT_KEYS or place.column <= len(match[1]):
        return None
    text = match[3]
    if text[0] in "*{[@`%!&|>-?,":
        message = f'Text that starts with "{text[0]}" must be in quotes.'
    elif text[0] in "'\"" and text[0] in text[1:] and "\\" not in text:
        message = "The quotes end before this text does."
    elif text[0] not in "'\"" and (": " in text or text.endswith(":")):
        message = "Text that holds a colon must be in quotes."
    else:
        return None
    safe = "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'
    lines = [*source.lines[: place.line - 1], match[1] + safe, *source.lines[place.line :]]
    hint = f"Write: {match[2]}: {safe}" if len(text) < 70 else "Put quotes around the whole text."
    return replace(problem, message=message, hint=hint), Source(source.name, "\n".join(lines))
