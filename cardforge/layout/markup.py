"""Card text: **bold**, *italic*, {icon-name} and line breaks. All else prints as typed."""

import re
from functools import cache
from typing import Any, NamedTuple

from cardforge.problems import Place, Problem

ICON = re.compile(r"\{\s*([A-Za-z][A-Za-z0-9_ -]{0,60}?)\s*\}")
# A hyphen that starts a number, as in "take -2", but not that of "1-3" or "level-2".
_MINUS = re.compile(r"(?<![^\s(\[*/])-(?=[0-9])")
# Emphasis that stands between spaces and is not nested, which is how nearly all of it is typed.
_PLAIN_EMPHASIS = re.compile(r"(\*(?<![^ \n]\*)\*?)(?=[^\s*])([^*\\\n]*[^\s*\\])\1(?![^ \n.,;:!?)])")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\u2028\u2029]")
# A times sign, as in "2*level", "Con*2" and "(Con+1)*2", or a star that is escaped.
_NOT_EMPHASIS = r"(?<=[0-9])\*(?=[0-9A-Za-z(])|(?<=[%s)\]}%%])\*(?=[0-9])|\\\*"
# Letters of scripts that put spaces between words. In the others, emphasis starts right after a letter.
_SPACED = "A-Za-z\xc0-\u05ff"
_FOREIGN_MARKUP = r"(?i)(?<![:\\])\\n|<\s*/?\s*(br|p|b|strong|i|em|u)\s*/?\s*>"
_NEW_LINE = 'For a new line, press Alt+Enter in a cell, or in YAML put the text in "double quotes" with \\n.'
_INSTEAD = {
    **dict.fromkeys(("b", "strong", "u"), "For bold, type **two stars** on each side."),
    **dict.fromkeys(("i", "em"), "For italics, type *one star* on each side."),
}


class Span(NamedTuple):
    """Text in one style or, if `is_icon`, an icon's name."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


@cache
def _emphasis_parser() -> Any:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline, emphasis

    def stars_only(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if state.src[start] != "*" or not emphasis.tokenize(state, silent):
            return False
        if start and re.match(f"[{_SPACED}]\\*[^*]", state.src[start - 1 : start + 2]):
            state.delimiters[-1].open = False  # as in "Str*Dex", though "*fireball*s" is italic
        return True

    parser = MarkdownIt("zero").enable("emphasis").disable("normalize")
    parser.inline.ruler.at("emphasis", stars_only)
    return parser


def parse_markup(text: str) -> list[list[Span]]:
    """The text's lines, each as spans."""
    text = _MINUS.sub("−", text) if "-" in text else text
    spans = (_plainly_emphasised(text) or _emphasised(text)) if "*" in text else [Span(text)]
    if "{" not in text and text.isprintable():
        return [[span for span in spans if span.text]]
    lines: list[list[Span]] = [[]]
    for span in spans:
        for number, part in enumerate(_LINE_BREAK.split(span.text)):
            if number:
                lines.append([])
            pieces = ICON.split(part)
            lines[-1] += [Span(p, span.bold, span.italic, bool(i % 2)) for i, p in enumerate(pieces) if p]
    return lines


def _plainly_emphasised(text: str) -> list[Span] | None:
    """What the parser would give, or None if the text needs the parser. A property test holds them equal.

    It is here for speed: importing and running the parser would add a tenth to a job of 1,000 cards.
    """
    parts = _PLAIN_EMPHASIS.split(text)
    if "*" in "".join(parts[::3]):
        return None
    spans = [Span(parts[0])]
    for at in range(1, len(parts), 3):
        spans += Span(parts[at + 1], parts[at] == "**", parts[at] == "*"), Span(parts[at + 2])
    return spans


def _emphasised(text: str) -> list[Span]:
    text = re.sub(_NOT_EMPHASIS % _SPACED, "\udc2a", text)
    # Markdown ends no emphasis between a sign and a letter, as in "**Cost:**2". A neutral mark helps it.
    text = re.sub(r"(\*\*[^\s*][^*\n]*?(?<=[^\w\s]))(?=\*\*\w)", "\\1\udc2b", text)
    parser, spans, depth = _emphasis_parser(), [], {"strong": 0, "em": 0}
    for token in parser.inline.parse(text, parser, {}, []):
        if token.nesting:
            depth[token.tag] += token.nesting
        elif token.content:
            content = token.content.translate({0xDC2A: "*", 0xDC2B: ""})
            spans.append(Span(content, depth["strong"] > 0, depth["em"] > 0))
    return spans


def markup_warnings(text: str, place: Place | None) -> list[Problem]:
    """For markup from other tools, which prints as it was typed."""
    if "<" not in text and "\\" not in text:
        return []
    found: dict[str, str] = {}
    for match in re.finditer(_FOREIGN_MARKUP, text):
        found.setdefault(_INSTEAD.get((match[1] or "").lower(), _NEW_LINE), match[0])
    if not found:
        return []
    message = f"{' and '.join(found.values())} will print just as typed."
    return [Problem("bad-value", message, " ".join(found), place, severity="warning")]


def plain_text(text: str) -> str:
    """The text without its markup, for places that cannot show it."""
    lines = parse_markup(text)
    return "\n".join("".join(f"[{s.text}]" if s.is_icon else s.text for s in line) for line in lines)
