"""Translating the fixed words of sheets, boxes and tables, sentence by sentence, by a theme's `phrases`."""

import re
from collections.abc import Mapping
from itertools import count

from cardforge.model.trait_names import trait_renamer

# Unicode's marks for a stretch of text that stands apart. They are dropped when the text is set.
_OPEN, _CLOSE = "\u2068", "\u2069"
_NAME = f"{_OPEN}[^{_CLOSE}]*{_CLOSE}"
# Where a text that is no phrase is cut, coarsest first: into sentences, and then into the items of a list.
_CUTS = (r"(?<=[.!?]) | · |(?<=:) ", r", | and | or ")
_DEEPEST = 6


def as_typed(name: str) -> str:
    """Marks a user's own words, which are never translated."""
    return f"{_OPEN}{name.replace(_CLOSE, '')}{_CLOSE}"


class Phrasebook:
    """`%s` in a phrase stands for a value. Its translation takes them in order, or as `%1` to `%9`."""

    def __init__(self, phrases: Mapping[str, str], labels: Mapping[str, str]) -> None:
        self._phrases = {" ".join(english.split()): text for english, text in phrases.items()}
        with_values = [
            english.split("%s") for english in self._phrases if "%s" in english and english != "%s"
        ]
        self._patterns = sorted(with_values, key=lambda parts: -len("".join(parts)))
        self._rename = trait_renamer(labels)

    def translate(self, text: str) -> str:
        """What has no translation stays English, but for the names of renamed traits."""
        if not self._phrases and self._rename is str:
            return text
        names = re.findall(_NAME, text)
        numbers = count()
        translated = self._translate(re.sub(_NAME, lambda _: f"{_OPEN}{next(numbers)}{_CLOSE}", text), 0)
        return re.sub(f"{_OPEN}([0-9]+){_CLOSE}", lambda match: names[int(match[1])], translated)

    def _translate(self, text: str, depth: int) -> str:
        if found := self._phrases.get(text) or self._phrases.get(text[:1].lower() + text[1:]):
            return found if text in self._phrases else found[:1].upper() + found[1:]
        if text[-1:] == "." and text[:-1] in self._phrases:
            return f"{self._phrases[text[:-1]]}."
        if depth > _DEEPEST:
            return self.untranslated(text)
        sentences, items = (re.split(f"({cut})", text) for cut in _CUTS)
        for parts in self._patterns:
            values = _values_in(text, parts)
            if values and not any(re.search(_CUTS[0], value) for value in values):
                return _filled(
                    self._phrases["%s".join(parts)], [self._translate(v, depth + 1) for v in values]
                )
        for pieces in (sentences, items):
            if len(pieces) > 1 and (pieces is sentences or text[-1] != "."):
                pieces[::2] = [self._translate(piece, depth + 1) for piece in pieces[::2]]
                pieces[1::2] = [
                    cut.replace(cut.strip(), self._phrases.get(cut.strip(), cut.strip()))
                    for cut in pieces[1::2]
                ]
                return "".join(pieces)
        return self.untranslated(text)

    def untranslated(self, text: str) -> str:
        return self._rename(text)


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
