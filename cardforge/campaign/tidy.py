"""From what people type to the tidy form that the schema describes.

A value that cannot be tidied is passed on as it is, for the schema to refuse.
"""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from cardforge.campaign.nodes import Fields, Items, Node, Scalar, is_blank
from cardforge.campaign.schema import Entry, Listing, Schema, campaign_schema, types_of
from cardforge.model.names import keyword, name_key, starter_number, whole_number
from cardforge.problems import Problem, closest, listed, quoted

_SPELLINGS = {"flavour": "flavor", "colours": "colors"}
_YES_NO = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}
_NAMES = {"name", "gain", "lose", "card", "as"}
_PROSE = {"text", "flavor"}
_MOST_GUESSES = 200


@lru_cache(maxsize=1024)
def tidy_key(typed: str) -> str:
    return _SPELLINGS.get(keyword(typed), keyword(typed))


class Tidier:
    """Tidies one entry or section. `problems` pairs each with the path of keys to it."""

    def __init__(self, *, merging: bool = False) -> None:
        self.problems: list[tuple[tuple[Any, ...], Problem]] = []
        # The names of entries that ran into this one for want of a dash.
        self.swallowed: list[str] = []
        self._merging = merging

    def value(self, node: Node, schema: Schema, path: tuple[Any, ...] = ()) -> Any:
        if isinstance(node, Scalar):
            return self._scalar(node, schema, path)
        kinds = types_of(schema)
        if isinstance(node, Fields):
            return self._fields(node, schema, path) if "object" in kinds else Entry(node.place)
        assert isinstance(node, Items)
        if "array" in kinds:
            return self._items(node.items, schema["items"], path)
        if path[-1:] == ("back_offset",):
            return "; ".join(item.text for item in node.items if isinstance(item, Scalar))
        return Listing()

    def key(self, key: Scalar, value: Node, schema: Schema, path: tuple[Any, ...]) -> str | None:
        """The key's tidy name. A misspelt one is reported, then read as meant, to spare a cascade."""
        name, known = tidy_key(key.text), schema["properties"]
        if name in known:
            return name
        guess = closest(name, known) if len(self.problems) < _MOST_GUESSES else None
        if ":" in name and tidy_key(name.partition(":")[0]) in known:
            guess, hint = tidy_key(name.partition(":")[0]), "Put a space after the colon."
        elif guess:
            hint = f"Did you mean {quoted(guess)}?"
        elif is_blank(value) and "," in key.source.text[max(0, key.start - 3) : key.start]:
            hint = "Between braces a comma ends the value. Put quotes around text that holds one."
        elif owner := _owner_of(name, campaign_schema()):
            hint = f"It belongs to a {owner}: check its indentation."
        else:
            hint = f"Choose from {listed(known, 'or')}."
        article = "An" if schema["title"][0] in "aeiou" else "A"
        message = f"{article} {schema['title']} has no key {quoted(key.text)}."
        self.problems.append(((*path, guess or name), Problem("unknown-key", message, hint, key.place)))
        return guess

    def _fields(self, node: Fields, schema: Schema, path: tuple[Any, ...]) -> Entry:
        entry = Entry(node.place)
        known = schema.get("properties")
        found: dict[str, tuple[str, Scalar, Node]] = {}
        for position, (key, value) in enumerate(node.pairs):
            name = self.key(key, value, schema, path) if known else " ".join(key.text.split())
            if not name:
                continue
            if keyword(name) not in found:
                found[keyword(name)] = name, key, value
                continue
            name, first, earlier = found[keyword(name)]
            if self._merging and isinstance(earlier, Fields) and isinstance(value, Fields):
                both = Fields(earlier.source, earlier.start, earlier.end, earlier.pairs + value.pairs)
                found[keyword(name)] = name, first, both
            elif self._merging and (is_blank(earlier) or is_blank(value)):
                found[keyword(name)] = (name, key, value) if is_blank(earlier) else (name, first, earlier)
            elif keyword(name) == tidy_key(key.text) == tidy_key(first.text):
                starts_anew = not self._merging and first is node.pairs[0][0]
                self._twice(key, first, (*path, name), starts_anew)
                if starts_anew and name == "name":
                    rest = [v for k, v in node.pairs[position:] if tidy_key(k.text) == "name"]
                    self.swallowed += [v.text for v in rest if isinstance(v, Scalar)]
                    break
        for name, key, value in found.values():
            inner = known[name] if known else schema["additionalProperties"]
            if isinstance(value, Scalar):
                value = self._with_comment(value, inner, (*path, name))
                if is_blank(value) or (value.text == "null" and not value.style and name not in _NAMES):
                    if known and tidy_key(key.text) != name and name in schema.get("required", ()):
                        # Reported as misspelt already, so not as missing too.
                        entry[name], entry.places[name] = inner["examples"][0], key.place
                    continue
            entry[name] = self.value(value, inner, (*path, name))
            entry.places[name] = (value if isinstance(value, Scalar) else key).place
        return entry

    def _twice(self, key: Scalar, first: Scalar, path: tuple[Any, ...], starts_anew: bool) -> None:
        where = "" if first.source.name == key.source.name else f" of {first.source.name}"
        message = f"{quoted(key.text)} is given twice: here, and on line {first.place.line}{where}."
        hint = 'If a new entry starts here, begin it with "- ".' if starts_anew else "Keep one of the two."
        self.problems.append((path, Problem("duplicate-key", message, hint, key.place)))

    def _with_comment(self, node: Scalar, schema: Schema, path: tuple[Any, ...]) -> Scalar:
        """YAML reads " #" as the start of a comment. Rescue a colour from that, and warn of cut text."""
        after = node.source.text[node.end : node.end + 12]
        if node.style or not after.lstrip(" ").startswith("#"):
            return node
        if schema.get("format") == "color" and not node.text:
            color = re.match(r" +(#[0-9a-fA-F]{3,6})\b", after)
            return Scalar(node.source, node.start, node.end, color[1]) if color else node
        in_mid_sentence = path[-1] in _PROSE and after.startswith(" # ") and node.text[-1:].isalnum()
        if path[-1] in {*_NAMES, *_PROSE, "source"} and (in_mid_sentence or re.match(r" #\w", after)):
            message = f'The {path[-1]} stops at "#", which starts a comment.'
            hint = 'To print the "#" and what follows, put quotes around the whole text.'
            self.problems.append((path, Problem("syntax", message, hint, node.place, "warning")))
        return node

    def _items(self, nodes: list[Node], schema: Schema, path: tuple[Any, ...]) -> Listing:
        listing = Listing()
        for node in nodes:
            if not is_blank(node):
                listing.append(self.value(node, schema, (*path, len(listing))))
                listing.places.append(node.place)
        return listing

    def _scalar(self, node: Scalar, schema: Schema, path: tuple[Any, ...]) -> Any:
        text = unicodedata.normalize("NFC", node.text).strip()
        kinds = types_of(schema)
        if "string" in kinds:
            return text if path[-1] in _PROSE or path[-1] == "art" else " ".join(text.split())
        if "enum" in schema:
            return _choice(text, schema["enum"])
        if "array" in kinds and types_of(schema["items"]) != ["object"]:
            parts = re.split(r"[,;/+&\s]+" if "enum" in schema["items"] else r"[,\n]", text)
            words = [part for part in parts if name_key(part) not in ("and", "none")]
            return self._items([Scalar(node.source, node.start, 0, w) for w in words], schema["items"], path)
        if "boolean" in kinds:
            return _YES_NO.get(text.casefold(), text)
        if "number" in kinds and re.fullmatch(r"[0-9]{0,9}\.[0-9]{1,9}", text):
            return float(text)
        number = whole_number(text.lower().removeprefix("d") if path[-1:] == ("die",) else text)
        return text if number is None or not {"integer", "number"} & set(kinds) else number


def _choice(text: str, choices: list[Any]) -> Any:
    if text in choices:
        return text
    if 1 in choices:
        declined = keyword(text) in ("none", "no", "nothing", "false")
        return "none" if declined else starter_number(text) or text
    return next((choice for choice in choices if keyword(choice) == keyword(text)), text)


def _owner_of(name: str, schema: Schema) -> str | None:
    """The outermost kind of entry that has this key."""
    queue = [schema]
    for part in queue:
        if name in part.get("properties", {}):
            return str(part["title"])
        queue += [inner.get("items", inner) for inner in part.get("properties", {}).values()]
    return None
