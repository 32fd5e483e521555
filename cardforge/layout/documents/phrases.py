"""Translating the fixed words of sheets, boxes and tables, sentence by sentence, by a theme's `phrases`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import count

from cardforge.model.messages import trait_names
from cardforge.problems import trait_forms

# Unicode's marks for a stretch of text that stands apart. They are dropped when the text is set.
_OPEN, _CLOSE = "\u2068", "\u2069"
_NAME = f"{_OPEN}[^{_CLOSE}]*{_CLOSE}"
_SENTENCE_END = re.compile(r"((?<=[.!?]) | · )")
_BETWEEN_ITEMS = re.compile("(, | and | or )")
_WORD = re.compile(r"[^\W\d_]{2}")
# In a user's phrases, the English name of a trait is a blank for the name that their labels give it.
_TRAIT = re.compile(r"\b(?:([Aa]) )?((?:Boost|Vanguard|Fumble)s?)\b")
_DEEPEST = 6


def as_typed(name: str) -> str:
    """Marks a user's own words, which are never translated."""
    return f"{_OPEN}{name.replace(_CLOSE, '')}{_CLOSE}"


class Phrasebook:
    """`%s` in a phrase stands for a value. Its translation takes them in order, or as `%1` to `%9`."""

    def __init__(self, phrases: Mapping[str, str], labels: Mapping[str, str]) -> None:
        # A note in brackets sets apart keys that differ only in their capitals, as a file demands.
        self._phrases = {
            " ".join(english.partition(" [")[0].split()): text for english, text in phrases.items() if text
        }
        with_values = [key.split("%s") for key in self._phrases if "%s" in key and key != "%s"]
        self._patterns = sorted(with_values, key=lambda parts: -len("".join(parts)))
        self._traits = trait_forms(trait_names(labels))
        self._found = lru_cache(maxsize=4096)(self._find)

    def translate(self, text: str) -> str:
        """What has no translation stays English, but for the names of renamed traits."""
        names, numbers = re.findall(_NAME, text), count()
        text = re.sub(_NAME, lambda _: f"{_OPEN}{next(numbers)}{_CLOSE}", text)
        sentences = [text] if text in self._phrases else _SENTENCE_END.split(text)
        text = _TRAIT.sub(self._trait, "".join(self._loosely(sentence, 0) for sentence in sentences))
        return re.sub(f"{_OPEN}([0-9]+){_CLOSE}", lambda at: names[int(at[1])], text)

    def _trait(self, blank: re.Match[str]) -> str:
        article, trait = blank.groups()
        return self._traits.get(f"{article}_{trait}") or f"{article or ''} {self._traits[trait]}".lstrip()

    def _loosely(self, text: str, depth: int) -> str:
        """A list may hold users' words among the fixed ones, as that of actions does."""
        if (found := self._found(text, depth)) is not None:
            return found
        if text.endswith("."):
            return text
        return ", ".join(self._found(item, depth) or item for item in text.split(", "))

    def _find(self, text: str, depth: int) -> str | None:
        """None unless every word of it has a translation, so that a user's sentence is never half changed."""
        phrases = self._phrases
        if text in phrases or not _WORD.search(text):
            return phrases.get(text, text)
        if found := phrases.get(text[0].lower() + text[1:]):
            return found[0].upper() + found[1:]
        if text.endswith(".") and text[:-1] in phrases:
            return f"{phrases[text[:-1]]}."
        if depth > _DEEPEST:
            return None
        for parts in self._patterns:
            values = [
                self._loosely(value, depth + 1) if before.endswith(": ") else self._found(value, depth + 1)
                for before, value in zip(parts, _values_in(text, parts), strict=False)
            ]
            if values and all(values):
                return _filled(phrases["%s".join(parts)], list(filter(None, values)))
        first, *rest = _BETWEEN_ITEMS.split(text)
        items = [self._found(item.strip(), depth + 1) for item in (first, *rest)] if rest else [None]
        return " ".join(filter(None, items)).replace(" ,", ",") if all(items) else None


def _values_in(text: str, parts: list[str]) -> list[str]:
    """What stands between the parts, or nothing if the text does not have them all in order."""
    first, *middle, last = parts
    if not (text.startswith(first) and text.endswith(last)):
        return []
    rest, values = text[len(first) : len(text) - len(last)], []
    for part in middle:
        value, _, rest = rest.partition(part or " ")
        values.append(value)
    return [*values, rest] if rest and all(values) else []


def _filled(translation: str, values: list[str]) -> str:
    order = count(1)

    def value(match: re.Match[str]) -> str:
        number = next(order) if match[1] == "s" else int(match[1])
        return values[number - 1] if number <= len(values) else match[0]

    return re.sub("%([s1-9])", value, translation)
