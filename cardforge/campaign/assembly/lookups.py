"""Names that point at other entries, some of which may be in text that could not be read."""

import re
from collections.abc import Callable, Iterable, Sequence

from cardforge import limits
from cardforge.campaign.sources import Unread
from cardforge.model.campaign import Campaign, Named, Roster
from cardforge.model.cards import Card
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Findings, Place, Problem

# How many of a broken entry's errors hold up each entry that uses it. All are reported in any case.
_MOST_INHERITED = 10
_SUGGESTIONS = 50  # each one compares a name with all the others


def names_in(text: str) -> list[str]:
    """What unreadable text seems to define."""
    names = re.findall(r"(?i)\bname *: *([^\r\n]{1,200})", text)[: limits.CARDS_IN_JOB]
    return [part.strip(" \"'") for name in names for part in {name, re.split(r"[,}#]", name)[0]}]


class Lookups:
    """Looks names up. A name that unreadable text mentions takes that text's problem, not one of its own."""

    def __init__(self, campaign: Campaign, unread: Iterable[Unread]) -> None:
        self.campaign = campaign
        self._unread = [part._replace(text=_letters(part.text)) for part in unread]
        self._inherited: dict[tuple[str, str], Sequence[Problem]] = {}
        self._misses = 0

    def card(self, name: str, place: Place | None, problems: Findings) -> Card | None:
        return self._find("cards", name, place, problems, self.campaign.exact_card)

    def find(self, roster: Roster[Named], name: str, place: Place | None, problems: Findings) -> Named | None:
        return self._find(roster.section, name, place, problems, roster.find)

    def _find(
        self, section: str, name: str, place: Place | None, problems: Findings, find: Callable[..., Named]
    ) -> Named | None:
        if (section, name) not in self._inherited:
            try:
                return find(name, place, suggest=self._misses < _SUGGESTIONS)
            except CardforgeError as error:
                is_unknown = error.problems[0].place == place
                self._misses += is_unknown
                blamed = self._suspects(section, name) if is_unknown else error.problems[:_MOST_INHERITED]
                if not blamed:
                    problems += error.problems
                    return None
                self._inherited[section, name] = blamed
        problems += self._inherited[section, name]
        return None

    def _suspects(self, section: str, name: str) -> list[Problem]:
        letters = _letters(name)
        parts = (part for part in self._unread if part.section == section)
        return [part.problem for part in parts if not part.text or letters in part.text][:1]


def _letters(text: str) -> str:
    # Accents are what a file in the wrong encoding loses.
    return name_key(text).encode("ascii", "ignore").decode().replace(" ", "").replace("'", "")
