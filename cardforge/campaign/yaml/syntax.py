"""YAML's complaints in a game master's words, and the repair of text that only lacks its quotes."""

import re
from dataclasses import replace
from typing import Any

from cardforge import limits
from cardforge.campaign.validate.keys import owner_of, tidy_key
from cardforge.campaign.yaml.nodes import Scalar, Source
from cardforge.problems import Message, Place, Problem

_TEXT_KEY = r"(?i:name|text|flavou?r|source|gain|lose|until|as|art)"
_BLOCK_TEXT = re.compile(rf"\s*+(?:- ++)?({_TEXT_KEY}) *+: ++(\S(?:.*\S)?)")
_BRACED_KEY = re.compile(rf"[{{,] *+({_TEXT_KEY}) *+: ++")
_NEXT_KEY = re.compile(r", *+([\w -]{1,30}+): ")
_LAST_BRACE = re.compile(r"\}[\], ]*+(?:#.*)?$")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200b\u202f\u3000]")


def too_deep(place: Place) -> Problem:
    message = f"Lists and braces are nested more than {limits.NESTING} deep here."
    return Problem("limit", message, "A campaign needs seven levels at most.", place)


def explain(error: Any, source: Source, last_read: Scalar | None) -> Problem:
    place = source.place(min(error.problem_mark.index, len(source.text)))
    opened = source.place(error.context_mark.index) if error.context_mark else place
    what = f"{error.context} {error.problem}"
    if "nesting depth" in what:
        return too_deep(place)
    if last_read and last_read.style in ("'", '"') and _ran_on(last_read, place):
        what, opened = "quoted scalar", last_read.place
    if "escape" in what or "hexdecimal" in what:
        message = "Inside double quotes a backslash has a special meaning."
        return Problem("syntax", message, "Use single quotes, or write / in a path.", place)
    if "quoted scalar" in what:
        hint = (
            "Add the closing quote. If the text only starts with an apostrophe, put double quotes around it."
        )
        return Problem("syntax", "This quote is never closed.", hint, opened)
    return _slip(source, place, what) or Problem("syntax", *_by_complaint(error, what, place, opened))


def _ran_on(quoted: Scalar, place: Place) -> bool:
    """A quote left open ends at the next one, lines later, and the parser only stumbles there."""
    return quoted.place.line < quoted.source.place(quoted.end).line == place.line


def _slip(source: Source, place: Place, what: str) -> Problem | None:
    """A slip of the keyboard in this line, or in the one above that the parser ran into this one."""
    indent = place.text[: len(place.text) - len(place.text.lstrip())]
    if indent.strip(" "):
        message = "This line is indented with a tab or a special space."
        return Problem("syntax", message, "Indent with ordinary spaces only.", place)
    if place.text.startswith("```"):
        return Problem("syntax", "This line is not part of the campaign.", "Delete it.", place)
    earlier = reversed(range(max(0, place.line - 20), place.line - 1))
    number = next((n for n in earlier if source.lines[n].strip()[:1] not in ("", "#")), None)
    if number is None or "flow" in what:
        return None
    above = source.lines[number]
    there = Place(place.file, number + 1, len(above) - len(above.lstrip()) + 1, above)
    if (odd := _ODD_SPACE.search(above)) and above[: odd.start()].strip()[-1:] in ("", ":", "-"):
        hint = "Delete it, and type an ordinary space."
        return Problem("syntax", "This is a special space.", hint, there._replace(column=odd.end()))
    if "mapping values" not in what:
        return None
    if re.fullmatch(r"\s*+(- +)?\w++:\S.*|\s*+-\w.*", above):
        hint = 'Write "key: value" and "- key: value".'
        return Problem("syntax", "A space is missing on this line.", hint, there)
    if ":" not in above and owner_of(tidy_key((above.strip(" -").split() or [""])[0])):
        return Problem("syntax", "A colon is missing on this line.", 'Write "key: value".', there)
    if not owner_of(tidy_key(place.text[: place.column - 1])) and _BLOCK_TEXT.match(above):
        hint = 'Put quotes around the whole text, or write it on the lines under "text: |".'
        return Problem("syntax", "Text that holds a colon must be in quotes.", hint, place)
    return None


def _by_complaint(error: Any, what: str, place: Place, opened: Place) -> tuple[str, str, Place]:
    if "flow" in what:
        hint = 'Close each "[" and "{", put commas between the parts, and quote text that holds : , or {.'
        is_open_ended = "flow node" in what or place.line != opened.line
        blamed = opened if is_open_ended else place
        return "Something is amiss between this bracket and its end.", hint, blamed
    if "simple key" in what:
        hint = 'Write "key: value", with a space after the colon. Indent text that continues the line above.'
        return "This line has no key.", hint, opened
    if "block" in what or "mapping values" in what:
        hint = 'Start the keys of one entry in the same column, and each entry of a list with "- ".'
        return "This line does not line up with those around it.", hint, place
    message = Message("This cannot be read as YAML: {why}.", "This cannot be read: {why}.", why=error.problem)
    return message, "If it is text, put quotes around it.", place


def quote_text(source: Source, problem: Problem) -> tuple[Problem, Source] | None:
    """If the trouble is unquoted text, a better problem and the source with that text quoted."""
    place = problem.place
    found = _text_at(place) if place and len(place.text) <= 2 * limits.TEXT_LENGTH else None
    if not place or not found:
        return None
    key, start, end = found
    text = place.text[start:end]
    if not (message := _why_quotes(text)):
        return None
    safe = "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'
    lines = list(source.lines)
    lines[place.line - 1] = place.text[:start] + safe + place.text[end:]
    hint = f"Write: {key}: {safe}" if len(text) < 70 else "Put quotes around the whole text."
    better = replace(problem, message=message, hint=hint, place=place._replace(column=start + 1))
    return better, Source(source.name, "\n".join(lines))


def _text_at(place: Place) -> tuple[str, int, int] | None:
    """The key whose text the parser stumbled in, and where that text starts and ends in the line."""
    line, column = place.text, place.column - 1
    if match := _BLOCK_TEXT.match(line):
        return (match[1], *match.span(2)) if column >= match.start(2) else None
    key = next((m for m in reversed(list(_BRACED_KEY.finditer(line))) if m.end() <= column), None)
    if not key:
        return None
    following = (m for m in _NEXT_KEY.finditer(line, key.end()) if owner_of(tidy_key(m[1])))
    end = next(following, None) or _LAST_BRACE.search(line, key.end())
    if not end or not key.end() <= column <= end.start() or end.start() == key.end():
        return None
    text = line[key.end() : end.start()].rstrip()
    is_balanced = text.count("{") == text.count("}") and text.count("[") == text.count("]")
    return (key[1], key.end(), key.end() + len(text)) if text and is_balanced else None


def _why_quotes(text: str) -> str | None:
    if text[0] in "*{[@`%!&|>-?,":
        return f'Text that starts with "{text[0]}" must be in quotes.'
    if text[0] in "'\"":
        is_whole = "\\" in text or re.fullmatch(r"\"[^\"]*\"|'[^']*'", text)
        return "The quotes end before this text does." if text[0] in text[1:] and not is_whole else None
    if ": " in text or text.endswith(":"):
        return "Text that holds a colon must be in quotes."
    has_bracket = "{" in text or "[" in text
    return "Between braces, text that holds a bracket must be in quotes." if has_bracket else None
