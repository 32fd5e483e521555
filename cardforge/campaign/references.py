"""Names that point at cards and characters, some of which may be in text that could not be read."""

import re
from collections.abc import Iterable

from cardforge import limits
from cardforge.campaign.sources import Unread
from cardforge.model.campaign import Contents, find_card
from cardforge.model.cards import Card
from cardforge.model.characters import Character
from cardforge.model.names import name_key
from cardforge.problems import CardforgeError, Place, Problem


def names_in(text: str) -> list[str]:
    """What unreadable text seems to define."""
    names = re.findall(r"(?i)\bname *: *([^\r\n]{1,200})", text)[: limits.CARDS_IN_JOB]
    return [part.strip(" \"'") for name in names for part in {name, re.split(r"[,}#]", name)[0]}]


class References:
    """Looks names up. A name that unreadable text mentions takes that text's problem, not one of its own."""

    def __init__(self, contents: Contents, unread: Iterable[Unread]) -> None:
        self.contents = contents
        self._unread = [part._replace(text=_letters(part.text)) for part in unread]

    def card(self, name: str, place: Place | None, problems: list[Problem]) -> Card | None:
        try:
            return find_card(self.contents.cards, name, place)
        except CardforgeError as error:
            problems += self._blame("cards", name, place, error)
            return None

    def character(self, name: str, place: Place | None, problems: list[Problem]) -> Character | None:
        try:
            return self.contents.characters.find(name, place)
        except CardforgeError as error:
            problems += self._blame("characters", name, place, error)
            return None

    def _blame(self, section: str, name: str, place: Place | None, error: CardforgeError) -> list[Problem]:
        if error.problems[0].place != place:
            return list(error.problems)
        letters = _letters(name)
        suspects = (p for p in self._unread if p.section == section and (not p.text or letters in p.text))
        return [part.problem for part in suspects][:1] or list(error.problems)


def _letters(text: str) -> str:
    # Accents are what a file in the wrong encoding loses.
    return name_key(text).encode("ascii", "ignore").decode().replace(" ", "").replace("'", "")
