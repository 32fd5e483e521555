"""One card's plain fields checked on their own, quickly enough to follow each keystroke."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardforge.campaign.assembly.cards import read_card
from cardforge.campaign.assembly.effects import linked
from cardforge.campaign.assembly.loading import load_files
from cardforge.campaign.assembly.lookups import Lookups
from cardforge.campaign.validate.checking import validated
from cardforge.campaign.validate.keys import tidy_key
from cardforge.campaign.validate.plain import card_name
from cardforge.campaign.yaml.nodes import Fields, Source, as_pair
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.names import name_key
from cardforge.problems import Problem, quoted


@dataclass(frozen=True, slots=True)
class CardCheck:
    """`card` is what is sound of the fields, even beside errors; None until it has a name, type and value."""

    card: Card | None
    problems: tuple[Problem, ...]
    keys: tuple[str, ...]

    def by_field(self, more: Iterable[Problem] = ()) -> dict[str, list[Problem]]:
        """The problems, and `more` that were found in laying out `card`, by key. "" is the whole card."""
        found: dict[str, list[Problem]] = {}
        for problem in (*self.problems, *more):
            line = problem.place.line if problem.place and problem.place.text in self.keys else 1
            key = self.keys[line - 2] if 1 < line < len(self.keys) + 2 else ""
            for name in [key] if key else problem.keys or [""]:
                found.setdefault(name, []).append(problem)
        return found


def check_card(
    fields: Mapping[str, Any], file: Path, taken: Iterable[str] = (), campaign: Campaign | None = None
) -> CardCheck:
    """Check a card as if it stood in `file`, beside the campaign's other cards, whose names are `taken`.

    Its keywords, and the cards that it names, are looked up in `campaign`, or else in the library.
    """
    keys = [tidy_key(key) for key in fields]
    # Each key has a line of its own, which is how a problem's place leads back to its field.
    source = Source(str(file), "\n".join(["", *keys]))
    node, start = Fields(source, 0, 0, []), 1
    for key, value in zip(keys, fields.values(), strict=True):
        node.pairs.append(as_pair(key, value, source, start))
        start += len(key) + 1
    checked = validated("cards", node)
    entry, problems = checked.entry, checked.problems
    lookups = Lookups(campaign or load_files([]), ())
    card = linked(read_card(entry, lookups, problems), lookups, problems)
    if (name := card_name(entry)) and name_key(name) in map(name_key, taken):
        place = entry.places["value" if entry.get("type") == "starter" else "name"]
        message = f"There is already a card named {quoted(name)}."
        problems.error(place, message, "Choose another name.", "duplicate-name")
    if isinstance(own := fields.get("fields"), Mapping) and "" in own:
        message = f"The field that says {quoted(str(own['']))} has no name."
        problems.error(entry.places.get("fields"), message, "Give it one, or remove it.")
    is_whole = name and "type" in entry and ("value" in entry or not card.has_number)
    return CardCheck(card if is_whole else None, tuple(problems), tuple(keys))
