"""When a panel's words do not fit: which field to blame, and by how much."""

from collections.abc import Callable, Mapping

from cardforge.layout.cards.themes import Theme
from cardforge.layout.text import Line, wrap
from cardforge.model.cards import Card
from cardforge.problems import Place, quoted

Fields = Mapping[str, list[Line]]
_SHORTEN = "Shorten it, or choose a larger card size."


def blame_overflow(
    card: Card, fields: Fields, fits: Callable[..., object], ems: float, theme: Theme
) -> tuple[str, str, Place | None]:
    """What does not fit, the remedy, and its place. `fits` tries a text and flavor; a line is `ems` wide."""
    at = card.origin.at
    if not fits(text=[], flavor=[]):
        typed = {key: text for key, text in theme.labels.items() if f"labels.{key}" in theme.origin.fields}
        longest = max(typed, key=lambda key: len(typed[key]), default="")
        if len(typed.get(longest, "")) > len(card.until):
            return f"The label {quoted(typed[longest])}", _SHORTEN, theme.origin.at(f"labels.{longest}")
        return f"The list of traits and rules of {quoted(card.name)}", _SHORTEN, at("until")
    for name, paragraphs in fields.items():
        if not all(wrap(paragraph, ems) for paragraph in paragraphs):
            return f"A word in the {name} of {quoted(card.name)}", "Break it with a space.", at(name)
    name = max(fields, key=lambda name: len(getattr(card, name)))
    total = sum(map(len, fields[name]))
    hint = "The rest of the card leaves it no room. Choose a larger card size, or simplify the card."
    for twentieths in range(19, 0, -1):
        kept = total * twentieths // 20
        if kept and fits(**{**fields, name: _first_words(fields[name], kept)}):
            cut = max(5, round(len(getattr(card, name)) * (1 - kept / total), -1))
            hint = f"Cut about {cut:,.0f} characters, or choose a larger card size."
            break
    return f"The {name} of {quoted(card.name)}", hint, at(name)


def _first_words(paragraphs: list[Line], count: int) -> list[Line]:
    kept = []
    for paragraph in paragraphs:
        if count > 0:
            kept.append(paragraph[:count])
        count -= len(paragraph)
    return kept
