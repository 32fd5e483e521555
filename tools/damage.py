"""The ways in which fuzz.py spoils text, data and bytes."""

import random
import re
from typing import Any

SIGNS = [
    *"-:,[]{}#&*!|>'\"%@`?\\ \t\n\r~/.+",
    ": ",
    "- ",
    " #",
    "\n  ",
    "---\n",
    "...\n",
    "**",
    "<<: ",
    "&a ",
    "*a",
]
ODDITIES = [*"é−’😀\0\x1b\x85\xa0\u2028\ufeff\u0301\u202e²٣", "%s", "9" * 5000, "1e999", "1/0"]
WORDS = [
    "",
    "No",
    "null",
    "none",
    "0",
    "-1",
    "7",
    "20",
    "21",
    "7.0",
    "999",
    "1:30",
    "true",
    "[]",
    "{}",
    "Starter 7",
]
WORDS += [
    "starter",
    "condition",
    "minion",
    "villain",
    "Boost",
    "Hamstring",
    "name",
    "gain",
    "card",
    "history",
]


def damaged(text: str, chance: random.Random, times: int = 3) -> str:
    for _ in range(chance.randint(1, times)):
        pieces = re.findall(chance.choice([r"(?s).", r"\w+|\W", r"\w+|\W", r".*\n?"]), text) or [""]
        at = chance.randrange(len(pieces))
        new = chance.choice(chance.choice([SIGNS, ODDITIES, WORDS, WORDS, pieces, pieces, [""]]))
        pieces[at : at + chance.randint(0, 1)] = [new]
        text = "".join(pieces)
    return text


def any_value(chance: random.Random, depth: int = 2) -> Any:
    kind = chance.randrange(8 if depth else 5)
    if kind < 5:
        return [chance.choice(WORDS), damaged("Go on", chance), chance.randint(-2, 22), True, None][kind]
    items = [any_value(chance, depth - 1) for _ in range(chance.randrange(4))]
    return items if kind < 7 else {chance.choice(["gain", "name", "card", "level"]): item for item in items}


def reshaped(value: Any, chance: random.Random, rate: float) -> Any:
    """Plain data with some parts dropped, doubled or swapped for anything at all."""
    if chance.random() < rate:
        return any_value(chance)
    if isinstance(value, dict):
        return {key: reshaped(item, chance, rate) for key, item in value.items() if chance.random() > rate}
    if isinstance(value, list):
        copies = (chance.choice([0, 2]) if chance.random() < 2 * rate else 1 for _ in value)
        return [reshaped(item, chance, rate) for item, n in zip(value, copies, strict=True) for _ in range(n)]
    return value


def reworded(value: Any, chance: random.Random, rate: float) -> Any:
    """Plain data with some of its words and numbers mistyped."""
    if isinstance(value, dict):
        return {key: reworded(item, chance, rate) for key, item in value.items()}
    if isinstance(value, list):
        return [reworded(item, chance, rate) for item in value]
    if chance.random() > rate:
        return value
    return chance.choice([damaged(str(value), chance, 1), extreme(str(value), chance)])


def extreme(text: str, chance: random.Random) -> str:
    numbers = list(re.finditer(r"\d+(\.\d+)?", text))
    at = chance.choice(numbers).span() if numbers else (0, 0)
    return text[: at[0]] + chance.choice(["0", "-1", "999", "99999999", "0.0000001", "1e30"]) + text[at[1] :]


def scrambled(data: bytes, chance: random.Random) -> bytes:
    """Some bytes changed, most often those near the start that say what the rest are."""
    changed = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        changed[chance.randrange(min(len(data), chance.choice([60, 400, len(data)])))] = chance.randrange(256)
    return bytes(changed[: chance.choice([None] * 9 + [chance.randrange(len(data))])])
