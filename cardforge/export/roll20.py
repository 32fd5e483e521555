"""Roll20: pictures for its card decks, and the `dynamic` system's chart as a macro."""

import re
from collections.abc import Iterator, Sequence

from cardforge.export.bundle import Bundle, LaidDeck, add_pictures
from cardforge.model.rules import Rules

_BONUS = "@{selected|initiative_bonus}"
_SIGNS = r"[,|{}\[\]@%#?&<>]"
_GUIDE = """\
Decks
1. In the Collections tab, add a deck. Choose back-player.png or back-villain.png as its back.
2. Drag the other pictures of that deck's folder onto its list of cards.

The dynamic initiative macro
1. Paste dynamic-initiative.txt into an Ability of a character called Macros. (Saved among the
   Collections' macros, it breaks whenever it is opened again.)
2. Open the turn tracker, select a token whose character has initiative_bonus, and run it."""


def roll20_bundle(decks: Sequence[LaidDeck], dpi: int, rules: Rules) -> Bundle:
    bundle = Bundle(_GUIDE, texts={"dynamic-initiative.txt": macro(rules) + "\n"})
    for deck in decks:
        add_pictures(bundle, deck, dpi)
    return bundle


def macro(rules: Rules) -> str:
    bonus = _BONUS + ("/100" if rules.of("dynamic").get("bonus") == "tiebreak" else "")
    choices = (
        f"{_escaped(label)},{_inert(label)} [[{dice}+{bonus} &{{tracker&#125;]]"
        for label, dice in _choices(rules)
    )
    heading = "&{template:default} {{name=@{selected|token_name}}}"
    return f"{heading} {{{{Initiative=?{{Action|{'|'.join(choices)}}} }}}}"


def _choices(rules: Rules) -> Iterator[tuple[str, str]]:
    """Each action, the quickest first; then each again with the advantage of a promise not to move."""
    alone = rules.actions["other_action"].die
    rolled = [
        (action.die or alone or 1, action)
        for action in rules.actions.values()
        if action.die or action.disadvantage
    ]
    rolled.sort(key=lambda pair: -pair[0])
    for sides, action in rolled:
        dice = f"2d{sides}kl1" if action.disadvantage else f"1d{sides}"
        yield (f"{action.name} (d{sides})", dice) if sides > 1 else (f"{action.name} (flat 1)", "1")
    for sides, action in rolled:
        if sides > 1:
            yield f"{action.name} without moving", f"1d{sides}" if action.disadvantage else f"2d{sides}kh1"


def _inert(text: str) -> str:
    """What a query answers is read again with its escapes undone, so there the signs must go."""
    return " ".join(re.sub(_SIGNS, " ", text).split())


def _escaped(text: str) -> str:
    """Signs that end a query, or that would start a call or a roll inside it."""
    return re.sub(_SIGNS, lambda sign: f"&#{ord(sign[0])};", " ".join(text.split()))
