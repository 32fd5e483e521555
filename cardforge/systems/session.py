"""A fight as a seed and a list of moves, from which it can be rebuilt, undone and shown."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from cardforge import limits
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Character, Encounter
from cardforge.model.names import name_key
from cardforge.problems import did_you_mean, listed, quoted, refusal
from cardforge.systems.chance import Chance
from cardforge.systems.fight import Choice, Fight, Turn
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.system import System

# Of saved fights. It rises when a change to the library or the rules would make an earlier one replay
# otherwise.
VERSION = 3
# How often the fight is copied, so that `undo` replays only a little, and how many copies are kept.
_MOVES_APART, _ROUNDS_APART, _MOST_COPIES = 16, 4, 32


@dataclass(frozen=True)
class Move:
    """A line as it was typed, and all that it took from the campaign."""

    line: str
    cards: tuple[Card, ...] = ()
    characters: tuple[Character, ...] = ()
    # The line with its names in full. Making the move gives this, so it is not saved.
    in_full: str = field(default="", compare=False)


class Session:
    """The same encounter, system, `seed` and `made` moves always give the same fight.

    The campaign serves only new moves. `version` is that of the library and the rules which the fight began
    with.
    """

    def __init__(
        self,
        campaign: Campaign,
        encounter: Encounter,
        system: System,
        seed: int,
        lines: Iterable[str] = (),
        version: int = VERSION,
    ) -> None:
        if not encounter.combatants:
            raise refusal("missing-field", "Nobody is in this fight.", "Choose at least one combatant.")
        self.encounter = encounter
        self.system = system = system.as_of(version)
        self.seed = seed
        self.version = version
        self.made: list[Move] = []
        self._campaign = campaign
        self.fight = system.fight(encounter.combatants, Chance(seed))
        # The fight as it stood after so many moves.
        self._copies = [(0, self._copy_of(self.fight))]
        for line in lines:
            self.do(line)

    @property
    def lines(self) -> list[str]:
        return [move.line for move in self.made]

    def do(self, line: str) -> list[str]:
        """Make a move, or `undo` one, and return what happened. A refused move raises and changes nothing."""
        limits.enforce(len(line), limits.MOVE_LENGTH, "characters in one move")
        line = " ".join(line.split())
        if line.casefold() == "undo":
            self.undo()
        else:
            self._refuse_renamed(line)
            self._make(line, self._campaign)
        return list(self.fight.log)

    def redo(self, move: Move) -> None:
        """Make a move as it was first made, whatever the campaign holds now."""
        as_it_was = Campaign()
        as_it_was.known_cards.sound.update({name_key(card.name): card for card in move.cards})
        as_it_was.known_characters.sound.update({name_key(who.name): who for who in move.characters})
        self._make(move.line, as_it_was)

    def undo(self) -> None:
        if not self.made:
            raise illegal("There is nothing to undo.", "No move has been made yet.")
        last = self.made.pop()
        if self._copies[-1][0] > len(self.made):
            self._copies.pop()
        count, fight = self._copies[-1]
        since, self.fight = self.made[count:], self._copy_of(fight)
        del self.made[count:]
        for move in since:
            self.redo(move)
        self.fight.log[:] = [f"Took back: {last.line}"]

    def renamed(self) -> dict[str, str]:
        """Today's name for each character in the fight who has been given another since it began."""
        fielded = {who.character.name: who.character for who in self.fight.everyone}
        lost = [who for name, who in fielded.items() if not self._campaign.known_characters.get(name)]
        others = [who for who in self._campaign.characters if who.name not in fielded]
        alike = {was.name: [now.name for now in others if _likeness(now) == _likeness(was)] for was in lost}
        # If anyone is simply gone, a look-alike is as likely to be somebody new.
        return {was: names[0] for was, names in alike.items() if len(names) == 1 and all(alike.values())}

    def _here_by_another_name(self) -> dict[str, str]:
        renamed, here = self.renamed(), (who for who in self.fight.combatants.values() if not who.is_minion)
        return {renamed[who.character.name]: who.name for who in here if who.character.name in renamed}

    def _refuse_renamed(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        words = MoveText(rest, "", self._campaign)
        who = words.attempt(words.character) if word.casefold() == "join" else None
        if who and not words.at("as") and (label := self._here_by_another_name().get(who.name)):
            raise refusal("duplicate-name", f"{who.name} is in this fight already, as {label}.")

    def moves(self) -> list[tuple[str, str]]:
        """How to write each move of this system, and what it does."""
        verbs = [(verb.usage, verb.help) for verb in self.fight.verbs().values()]
        return [*verbs, ("undo", "Take back the last move.")]

    def choices(self) -> list[Choice]:
        """The moves that are open now."""
        cards = self._campaign.known_cards
        conditions = tuple(sorted(card.name for card in cards if card.type == "condition" or card.standing))
        choices = self.fight.choices()
        for at, choice in enumerate(choices):
            if choice.asks == "condition" and not choice.options:
                choices[at] = replace(choice, options=conditions)
        present = set(map(name_key, (*self.fight.combatants, *self._here_by_another_name())))
        absent = [
            c.name for c in self._campaign.characters if name_key(c.name) not in present or c.role == "minion"
        ]
        if absent and len(present) < limits.COMBATANTS:
            choices.append(Choice("join", "Bring in", asks="character", options=tuple(absent)))
        return choices + [Choice("undo", "Undo")] * bool(self.made)

    def notes(self) -> list[str]:
        """What the files say of those in the fight that does nothing in its system."""
        return self.system.ignored(self.encounter.combatants)

    def rounds(self) -> list[list[Turn]]:
        """The turns of every round so far, this one included."""
        return [*self.fight.past_rounds, self.fight.order()] if self.fight.round else []

    def prompt(self) -> str:
        return self.fight.prompt() if self.fight.round else "Ready for the first round."

    def view(self) -> dict[str, Any]:
        """Everything that a screen needs, as JSON values."""
        fight = self.fight
        order = fight.order()
        sharing = Counter(turn.place for turn in order)
        return {
            "encounter": self.encounter.name,
            "system": self.system.name,
            "seed": self.seed,
            "lines": self.lines,
            "round": fight.round,
            "over": fight.over,
            "prompt": self.prompt(),
            "up": fight.up(),
            "awaited": fight.awaited(),
            "turns": [turn_json(turn) | {"tied": sharing[turn.place] > 1} for turn in order],
            "combatants": [
                {"name": name, "character": who.character.name, "role": who.character.role}
                | {"side": who.side, "count": who.count}
                | fight.facts(name)
                for name, who in fight.combatants.items()
            ],
            "choices": [asdict(choice) | {"options": list(choice.options)} for choice in self.choices()],
            "log": list(fight.log),
            "lasting": [
                {"character": who, "gain": [*gain], "lose": [*lose]} for who, gain, lose in fight.lasting()
            ],
            **self.system.reminders,
        }

    def _make(self, line: str, campaign: Campaign) -> None:
        limits.enforce(len(self.made) + 1, limits.SCRIPT_LINES, "moves in one fight", "Start a new fight.")
        word, _, rest = line.partition(" ")
        fight = self.fight
        verbs = fight.verbs()
        verb = verbs.get(word.casefold())
        if not verb:
            known = [*verbs, "undo"]
            hint = did_you_mean(word, known, f"The moves in {self.system.name} are {listed(known)}.")
            typed = line if word == "undo" else word
            raise refusal("unknown-name", f"There is no move {quoted(typed)}.", hint)
        told, words = len(fight.log), MoveText(rest, verb.usage, campaign)
        verb.apply(words)
        del fight.log[:told]
        self.made.append(Move(line, words.cards, words.characters, word.casefold() + words.in_full))
        count, copied = self._copies[-1]
        if len(self.made) - count >= _MOVES_APART or fight.round - copied.round >= _ROUNDS_APART:
            self._copies.append((len(self.made), self._copy_of(fight)))
            del self._copies[1:-_MOST_COPIES]

    def _copy_of(self, fight: Fight) -> Fight:
        """What never changes is shared, so that a copy costs the same however long the fight has been."""
        shared = {id(each): each for each in (self.system, self.system.rules, *fight.everyone)}
        return deepcopy(fight, {**shared, id(fight.past_rounds): list(fight.past_rounds)})


def _likeness(who: Character) -> object:
    return who.role, who.side, who.level, who.agility, [card.name for card in who.decks[-1].cards]


def turn_json(turn: Turn) -> dict[str, Any]:
    return {
        "name": turn.name,
        "total": turn.total,
        "cards": [card.name for card in turn.cards],
        "passed": [card.name for card in turn.passed],
        "parts": [part._asdict() for part in turn.parts],
        "place": turn.place,
        "band": turn.band,
        "extra": turn.extra > 0,
        "detail": turn.detail,
        "note": turn.note,
        "state": turn.state,
    }
