"""From what people type to the tidy form that the schema describes.

A value that cannot be tidied is passed on as it is, for the schema to refuse.
"""

import re
import unicodedata
from typing import Any

from cardforge import limits
from cardforge.campaign.validate.keys import tidy_key, unknown_key
from cardforge.campaign.validate.schema import Entry, KeyPath, Listing, Schema, types_of
from cardforge.campaign.yaml.nodes import Fields, Items, Node, Scalar, beside, is_blank
from cardforge.model.names import keyword, name_key, starter_number, whole_number
from cardforge.problems import CardforgeError, Message, Problem, quoted

_YES_NO = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}
_NAMES = {"name", "gain", "lose", "card", "as"}
_PROSE = {"text", "flavor"}
_PRINTED = {*_NAMES, *_PROSE, "source", "until"}
_EMPTY = {"", "~", "null", "Null", "NULL"}
_COMMENT = re.compile(r" +#")
# Every control character that is not some kind of space.
_CONTROL = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x1c-\x1f\x85]")
_MOST_GUESSES = 200


def is_absent(name: str, node: Node) -> bool:
    """An empty field is absent. So is a bare `null`, unless it is somebody's name."""
    return isinstance(node, Scalar) and (
        is_blank(node) or (not node.style and node.text in _EMPTY and name not in _NAMES)
    )


def tidy_scalar(typed: str, schema: Schema, key: str) -> Any:
    """A word or number in its tidy form; where the schema wants a list of words, the words as typed."""
    text = typed if typed.isprintable() else _LINE_BREAK.sub("\n", _CONTROL.sub("", typed))
    text = (text if text.isascii() else unicodedata.normalize("NFC", text)).strip()
    kinds = schema.get("type", "")
    if schema.get("format") == "open-choice":  # one of its examples, or else a name of the user's own
        return _choice(" ".join(text.split()), schema["examples"])
    if "string" in kinds:
        return text if key in _PROSE or schema.get("format") == "path" else " ".join(text.split())
    if "enum" in schema:
        return _choice(text, schema["enum"])
    if "array" in kinds and types_of(schema["items"]) != ["object"]:
        between = r"[,;/|+&\s]+" if "enum" in schema["items"] else r"[,\n]"
        parts = re.split(between, text, maxsplit=limits.KEYS)
        return [part for part in parts if name_key(part) not in ("", "and", "none")]
    if "boolean" in kinds:
        return _YES_NO.get(text.casefold(), text)
    if "number" in kinds and re.fullmatch(r"[-+]?[0-9]{0,9}\.[0-9]{1,18}", text):
        return float(text)
    number = whole_number(text.lower().removeprefix("d") if key == "die" else text)
    return number if number is not None and ("integer" in kinds or "number" in kinds) else text


def chosen_key(typed: str) -> str:
    """A key that is a name of the user's own."""
    return " ".join(_CONTROL.sub("", typed).split())


def lines_of(node: Node, key: str) -> list[Scalar]:
    """Prose typed as a list of lines. Unquoted between brackets, it may be text that starts with one."""
    if not isinstance(node, Items) or key not in _PROSE:
        return []
    lines = [line for line in node.items if isinstance(line, Scalar) and (line.style or not node.flow)]
    return lines if len(lines) == len(node.items) else []


def joined(lines: list[Scalar]) -> str:
    return "\n".join(line.text.rstrip("\n") for line in lines)


def _choice(text: str, choices: list[Any]) -> Any:
    if text in choices:
        return text
    if 1 in choices:
        declined = keyword(text) in ("none", "no", "nothing", "false")
        return "none" if declined else starter_number(text) or text
    return next((choice for choice in choices if keyword(choice) == keyword(text)), text)


class Tidier:
    """Tidies one entry or section. `problems` pairs each with the path of keys to it."""

    def __init__(self, *, merging: bool = False) -> None:
        self.problems: list[tuple[KeyPath, Problem]] = []
        # Where a misspelt key was read as the one that it resembles.
        self.guessed: set[KeyPath] = set()
        # The names of entries that ran into this one for want of a dash.
        self.swallowed: list[str] = []
        self._merging = merging

    def value(self, node: Node, schema: Schema, path: KeyPath = ()) -> Any:
        if isinstance(node, Scalar):
            self._warn_of_controls(node, path)
            tidy = tidy_scalar(node.text, schema, str(path[-1]) if path else "")
            if isinstance(tidy, list):
                return self._items([Scalar(node.source, node.start, 0, word) for word in tidy], schema, path)
            return tidy
        kinds = types_of(schema)
        if isinstance(node, Fields):
            return self._fields(node, schema, path) if "object" in kinds else Entry(node.place)
        assert isinstance(node, Items)
        if "array" in kinds:
            return self._items(node.items, schema, path)
        if "string" in kinds and (lines := lines_of(node, str(path[-1]))):
            lines = [self._with_signs(line, schema, path) for line in lines]
            return self.value(Scalar(node.source, node.start, node.end, joined(lines)), schema, path)
        if path[-1:] == ("back_offset",):
            return "; ".join(item.text for item in node.items if isinstance(item, Scalar))
        return Listing()

    def _fields(self, node: Fields, schema: Schema, path: KeyPath) -> Entry:
        entry = Entry(node.place)
        known, places = schema.get("properties"), entry.places.nodes
        for name, key, value in self._distinct(node, schema, path):
            inner = known[name] if known else schema["additionalProperties"]
            if not isinstance(value, Scalar):
                entry[name], places[name] = self.value(value, inner, (*path, name)), key
                continue
            typed = value.source.text
            if not value.style and (typed.startswith(" ", value.end) or typed.startswith("&", value.start)):
                value = self._with_signs(value, inner, (*path, name))
            text = value.text
            if (text in _EMPTY or text.isspace()) and is_absent(name, value):
                continue
            if not text.isprintable():
                self._warn_of_controls(value, (*path, name))
            tidy = tidy_scalar(text, inner, name)
            if inner.get("format") == "path" and (tidy := self._located(tidy, value, (*path, name))) is None:
                continue
            entry[name] = self.value(value, inner, (*path, name)) if type(tidy) is list else tidy
            places[name] = value
        if isinstance(number := places.get("value"), Scalar) and "+" in number.text:
            self._warn_of_plus(entry, path)
        return entry

    def _warn_of_plus(self, card: Entry, path: KeyPath) -> None:
        draws_on = any(isinstance(effect, Entry) and "draw" in effect for effect in card.get("effects", ()))
        if isinstance(card["value"], int) and "Boost" not in card.get("traits", ()) and not draws_on:
            message = Message(
                "Without {Boost}, +{value} is a plain {value} that adds to nothing.", value=card["value"]
            )
            hint = 'To add it to another draw, give the card traits: [Boost]. Otherwise take out the "+".'
            self._warn((*path, "value"), "bad-value", message, hint, card.places.nodes["value"])

    def _warn_of_controls(self, node: Scalar, path: KeyPath) -> None:
        if found := _CONTROL.search(node.text):
            message = f"An invisible control character (U+{ord(found[0]):04X}) is left out of this text."
            self._warn(path, "bad-value", message, "Type the text again, rather than pasting it.", node)

    def _warn(self, path: KeyPath, code: str, message: str, hint: str, node: Node) -> None:
        self.problems.append((path, Problem(code, message, hint, node.place, "warning")))

    def _distinct(self, node: Fields, schema: Schema, path: KeyPath) -> list[tuple[str, Scalar, Node]]:
        """Each key once, under its tidy name."""
        known = schema.get("properties", ())
        found = {key.text: (key.text, key, value) for key, value in node.pairs if key.text in known}
        if len(found) == len(node.pairs):
            return list(found.values())
        found.clear()
        strays = []
        for position, (key, value) in enumerate(node.pairs[: limits.KEYS]):
            word = tidy_key(key.text)
            if known and word not in known:
                strays.append((key, value))
            elif word not in found:
                found[word] = word if known else chosen_key(key.text), key, value
                self._warn_of_controls(key, path)
            elif self._merging and (both := _merged(found[word], key, value)):
                found[word] = both
            else:
                name, first, _ = found[word]
                has_enough = len(found) > 1 or not {"type", "value"} & set(schema.get("required", ()))
                starts_anew = not self._merging and first is node.pairs[0][0] and has_enough
                self._twice(key, first, (*path, name), starts_anew)
                if starts_anew:
                    self._swallow(node.pairs[position:], path)
                    break
        if len(node.pairs) > limits.KEYS:
            message = f"There are more than {limits.KEYS:,} keys here."
            hint = 'Check that each entry of a list begins with "- ".'
            self.problems.append((path, Problem("limit", message, hint, node.place)))
            strays.clear()
        return [*found.values(), *self._guess(strays, set(found), schema, path)]

    def _guess(
        self, strays: list[tuple[Scalar, Node]], given: set[str], schema: Schema, path: KeyPath
    ) -> list[tuple[str, Scalar, Node]]:
        """Report unknown keys. A misspelt one is then read as meant, to spare a cascade."""
        meant = []
        cut_at = None
        for key, value in strays:
            if len(self.problems) >= _MOST_GUESSES:
                break
            is_cut_text = is_blank(value) and key.source.text[max(0, key.start - 3) : key.start].count(",")
            if is_cut_text and cut_at == key.place.line:
                continue
            cut_at = key.place.line if is_cut_text else None
            guess, problem = unknown_key(key, schema, given, is_cut_text=bool(is_cut_text))
            self.problems.append(((*path, guess or tidy_key(key.text)), problem))
            if guess and guess not in given:
                given.add(guess)
                self.guessed.add((*path, guess))
                if is_blank(value) and ":" in key.text:
                    value = Scalar(key.source, key.start, key.end, key.text.partition(":")[2])
                meant.append((guess, key, value))
        return meant

    def _twice(self, key: Scalar, first: Scalar, path: KeyPath, starts_anew: bool) -> None:
        where = "" if first.source.name == key.source.name else f" of {first.source.name}"
        message = f"{quoted(key.text)} is given twice: here, and on line {first.place.line}{where}."
        hint = "Keep one of the two."
        if starts_anew or path[-1] in ("gain", "lose"):
            hint = 'Keep one of the two. If a new entry starts here, begin it with "- ".'
        self.problems.append((path, Problem("duplicate-key", message, hint, key.place)))

    def _swallow(self, pairs: list[tuple[Scalar, Node]], path: KeyPath) -> None:
        self.guessed.update((*path, tidy_key(key.text)) for key, _ in pairs)
        names = (value for key, value in pairs if tidy_key(key.text) == "name" and len(path) == 1)
        self.swallowed += [name.text for name in names if isinstance(name, Scalar)]

    def _with_signs(self, node: Scalar, schema: Schema, path: KeyPath) -> Scalar:
        """Unquoted text beside a sign that means something to YAML."""
        if node.style:
            return node
        if path[-1] in _PRINTED and node.start < node.end and node.source.text[node.start] == "&":
            self._warn_of_lost_word(node, path)
        if not _COMMENT.match(node.source.text, node.end):
            return node
        # YAML reads " #" as the start of a comment. Rescue a colour from that, and warn of cut text.
        after = node.source.text[node.end : node.end + 40]
        if schema.get("format") == "color" and not node.text:
            color = re.match(r" +(#[0-9a-fA-F]{3,6})\b", after)
            return Scalar(node.source, node.start, node.end, color[1]) if color else node
        in_mid_sentence = path[-1] in _PROSE and after.startswith(" # ") and node.text[-1:].isalnum()
        if path[-1] in _PRINTED and (in_mid_sentence or re.match(r" #\w", after)):
            message = f'The {path[-1]} stops at "#", which starts a comment.'
            hint = 'To print the "#" and what follows, put quotes around the whole text.'
            self._warn(path, "syntax", message, hint, node)
        return node

    def _warn_of_lost_word(self, node: Scalar, path: KeyPath) -> None:
        word = node.source.text[node.start : node.end].split()[0]
        if word[1:] not in node.source.aliases:
            message = f'{quoted(word)} is left out of the {path[-1]}, because "&" marks an anchor.'
            hint = "To print it, put quotes around the whole text."
            self._warn(path, "syntax", message, hint, node)

    def _items(self, nodes: list[Node], schema: Schema, path: KeyPath) -> Listing:
        listing, inner = Listing(), schema["items"]
        nodes = [node for node in nodes if not is_blank(node)]
        # One item too many is enough for the schema to refuse the list.
        most = schema["maxItems"] + 1
        listing.left_out = max(0, len(nodes) - most)
        for node in nodes[:most]:
            parts: list[Any] = [node]
            if "enum" in inner and isinstance(node, Scalar) and node.text not in inner["enum"]:
                words = tidy_scalar(node.text, schema, "")
                parts = [Scalar(node.source, node.start, 0, word) for word in words[:most]]
            for part in parts:
                item = self.value(part, inner, (*path, len(listing)))
                if inner.get("format") == "path" and isinstance(item, str):
                    item = self._located(item, part, (*path, len(listing))) or ""
                listing.append(item)
                listing.nodes.append(part)
        return listing

    def _located(self, typed: str, node: Node, path: KeyPath) -> str | None:
        """A file's path, which is noted as an input. None if a pack may not read it."""
        try:
            found = node.source.locate(typed, node.place) if node.source.locate else typed
        except CardforgeError as error:
            self.problems += [(path, problem) for problem in error.problems]
            return None
        node.source.paths.add(beside(node.place, found))
        return found


def _merged(earlier: tuple[str, Scalar, Node], key: Scalar, value: Node) -> tuple[str, Scalar, Node] | None:
    """A group of settings given in two places as one. None if it is a single setting, given twice."""
    name, first, old = earlier
    if isinstance(old, Fields) and isinstance(value, Fields):
        return name, first, Fields(old.source, old.start, old.end, old.pairs + value.pairs)
    if is_blank(old):
        return name, key, value
    return earlier if is_blank(value) else None
