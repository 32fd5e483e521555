"""Reading the words of a move, such as `card Mira: Improved Initiative, 17`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Character, Deck
from cardforge.model.names import name_key, whole_number
from cardforge.model.rules import Action, Rules
from cardforge.problems import CardforgeError, Message, did_you_mean, listed, quoted, refusal

Thing = TypeVar("Thing")
_GAPS = " ,:"
_SHORTEST_NICKNAME = 3
_STRANGER = re.compile(r"(?i)([^,:]{1,60}?)[ ,:]*(?:(?<=[ ,:])|(?=\+))([-+−][0-9]{1,2})(?= as | on |$)")


def illegal(message: str, rule: str) -> CardforgeError:
    """A move that the rules forbid, with the rule that does so."""
    return refusal("illegal-move", message, rule)


class MoveText:
    """What is left of a line after its verb. Each method takes something from the front."""

    def __init__(self, text: str, usage: str, campaign: Campaign) -> None:
        self._text = text.lstrip(_GAPS)
        self._usage = usage
        self._campaign = campaign
        # What has been taken so far with every name in full, and what was fetched from the campaign.
        self.in_full = ""
        self.cards: tuple[Card, ...] = ()
        self.characters: tuple[Character, ...] = ()
        self._names_taken, self._after_name, self.after_colon = 0, False, False

    def __bool__(self) -> bool:
        return bool(self._text)

    def name(self, names: Iterable[str], noun: str, advice: str = "") -> str:
        return self.one_of({name: name for name in names}, noun, advice)

    def one_of(self, things: Mapping[str, Thing], noun: str, advice: str = "") -> Thing:
        """The thing with the longest name that fits, or else the only one with a word that starts so."""
        if not self:
            raise self.mistake(f"Say which {noun}.")
        by_key = {name_key(name): name for name in things}
        ends = [match.end() for match in re.finditer(r"[^ ,:+]+|[,:+]", self._text)][::-1]
        starts = [(end, name_key(self._text[:end])) for end in ends]
        for end, typed in starts:
            if name := by_key.get(typed) or by_key.get(typed.strip('"')):
                self._skip(end, name)
                return things[name]
        for end, typed in starts:
            if len(typed) < _SHORTEST_NICKNAME or typed[-1].isdigit():
                continue
            fitting = [name for key, name in by_key.items() if f" {typed}" in f" {key}"]
            if len(fitting) > 1:
                message = f"{quoted(self._text[:end])} could be {listed(fitting[:8], 'or')}."
                raise refusal("unknown-name", message, "Type more of the name.")
            if fitting:
                self._skip(end, fitting[0])
                return things[fitting[0]]
        typed = re.split("[,:]", self._text)[0]
        hint = did_you_mean(typed, things, "-")
        hint = did_you_mean(typed.split()[0], things, advice) if hint == "-" else hint
        raise refusal("unknown-name", f"There is no {noun} {quoted(typed)} here.", hint)

    def at_one_of(self, names: Iterable[str]) -> bool:
        """Whether the whole of one of these comes next."""
        return any(name_key(self._text).startswith(name_key(name)) for name in names)

    def card(self, noun: str, advice: str) -> Card:
        name = self.name(self._campaign.known_cards.names(), noun, advice)
        self.cards += (self._campaign.added_card(name),)
        return self.cards[-1]

    def character(self) -> Character:
        name = self.name(self._campaign.known_characters.names(), "character")
        self.characters += (self._campaign.character(name),)
        return self.characters[-1]

    def stranger(self) -> Character | None:
        """Minions who are in no file, typed as a name and a bonus: `Ogre +2`."""
        found = _STRANGER.match(self._text)
        if not found or self._campaign.known_characters.get(found[0].strip()):
            return None
        self._skip(found.end())
        name, bonus = found[1].strip('" '), whole_number(found[2]) or 0
        return Character(name, "minion", "foes", (Deck(1, 0, 0, ()),), initiative_bonus=bonus)

    def attempt(self, take: Callable[[], Thing]) -> Thing | None:
        """What `take` takes or, if it refuses, None with nothing taken."""
        before = vars(self).copy()
        try:
            return take()
        except CardforgeError:
            vars(self).update(before)
            return None

    def take_sign(self, signs: str) -> bool:
        """Pass over one of these signs, if it comes next."""
        if found := bool(self) and self._text[0] in signs:
            self._skip(1)
        return found

    def action(self, rules: Rules) -> Action:
        actions = {action.name: action for action in rules.actions.values()}
        return self.one_of({**rules.actions, **actions}, "action", f"Choose from {listed(actions, 'or')}.")

    def several(self, take: Callable[[], Thing]) -> list[Thing]:
        """One or more, to the end of the line."""
        things = [take()]
        while self:
            things.append(take())
        return things

    def at_number(self) -> bool:
        return whole_number(self._first_word()) is not None

    def number(self, what: str, least: int, most: int) -> int:
        word = self._first_word()
        number = whole_number(word)
        if number is None or not least <= number <= most:
            typed = f", not {quoted(word)}" if word else ""
            raise self.mistake(f"Give {what}, from {least:,} to {most:,}{typed}.")
        self._skip(len(word))
        return number

    def at(self, *words: str) -> bool:
        return self._first_word().casefold() in words

    def take(self, word: str) -> bool:
        """Pass over this word, if it comes next."""
        if found := self.at(word):
            self._after_name = False
            self._skip(len(self._first_word()))
        return found

    def text(self, what: str, until: str = "") -> str:
        """The rest as typed, or the part before the word `until`."""
        stop = re.search(rf"(?i) {until} ", self._text) if until else None
        text = self._text[: stop.start()] if stop else self._text
        if not text.strip('" '):
            raise self.mistake(f"Say {what}.")
        self._skip(len(text))
        return text.strip('" ')

    def end(self) -> None:
        if self:
            raise self.mistake(f"{quoted(self._text)} is more than this move takes.")

    def _first_word(self) -> str:
        return re.split("[ ,:]", self._text, maxsplit=1)[0]

    def _skip(self, length: int, name: str = "") -> None:
        # A colon or comma ends a name, lest what follows be read as more of it.
        gap = " " if not self._after_name else ": " if self._names_taken == 1 else ", "
        self.in_full += gap + (name or self._text[:length])
        self._names_taken, self._after_name = self._names_taken + bool(name), bool(name)
        rest = self._text[length:]
        self._text, self.after_colon = rest.lstrip(_GAPS), rest.lstrip().startswith(":")

    def mistake(self, message: str) -> CardforgeError:
        return refusal("bad-value", message, Message("Write it like this: {usage}", "", usage=self._usage))
