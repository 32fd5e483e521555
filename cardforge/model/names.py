"""How typed names are matched: whatever their letter case, spacing or style of apostrophe."""

import re
import unicodedata
from functools import lru_cache

from cardforge.problems import did_you_mean, quoted, refusal

# Three zeros are left out: 7,000 and 7.000 may mean thousands.
_WHOLE_NUMBER = re.compile(r"([-+−–]?)\s*(\d{1,18})(?:[.,](?:0{1,2}|0{4,18}))?")


def name_key(name: str) -> str:
    if not name.isascii():
        name = unicodedata.normalize("NFC", name).replace("’", "'")
    return " ".join(name.casefold().split())


@lru_cache(maxsize=4096)
def keyword(word: str) -> str:
    """A key or keyword in its tidy form, in which a space or hyphen stands for an underscore."""
    folded = unicodedata.normalize("NFKC", word).casefold()
    return "_".join(folded.replace("-", " ").replace("_", " ").split())


def whole_number(text: str) -> int | None:
    """The integer that someone meant by `+4`, `010`, `−1` or `7.0`."""
    match = _WHOLE_NUMBER.fullmatch(text.strip())
    if not match:
        return None
    return int(match[2]) if match[1] in "+" else -int(match[2])


def starter_number(text: str) -> int | None:
    """The number in `7` or `Starter 7`."""
    return whole_number(name_key(text).removeprefix("starter"))


def choose(typed: str, choices: tuple[str, ...], what: str) -> str:
    for choice in choices:
        if keyword(choice) == keyword(typed):
            return choice
    raise refusal("bad-value", f"{quoted(typed)} is not a {what}.", did_you_mean(typed, choices))


def starter_run(text: str) -> range | None:
    """The starters that `5-20` stands for."""
    match = re.fullmatch(r"([0-9]{1,3}) ?(?:[-–]|to) ?([0-9]{1,3})", text)
    if not match:
        return None
    first, last = sorted(map(int, match.groups()))
    return range(first, last + 1)
