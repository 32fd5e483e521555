"""A fight as a seed and a list of moves, from which it can be rebuilt, undone and shown."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from cardforge import limits
from cardforge.model.campaign import Campaign
from cardforge.model.cards import Card
from cardforge.model.characters import Encounter
from cardforge.model.names import name_key
from cardforge.problems import did_you_mean, listed, quoted, refusal
from cardforge.systems.chance import Seeded
from cardforge.systems.fight import Choice, Fight, Turn
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.system import System


class Session:
    """The same campaign, encounter, system, `seed` and `lines` always give the same fight."""

    def __init__(
        self, campaign: Campaign, encounter: Encounter, system: System, seed: int, lines: Iterable[str] = ()
    ) -> None:
        if not encounter.combatants:
            raise refusal("missing-field", "Nobody is in this fight.", "Choose at least one combatant.")
        self.encounter = encounter
        self.system = system
        self.seed = seed
        self.lines: list[str] = []
        self._campaign = campaign
        self.fight = self._replayed()
        for line in lines:
            self.do(line)

    def do(self, line: str) -> list[str]:
        """Make a move, or `undo` one, and return what happened. A refused move raises and changes nothing."""
        limits.enforce(len(line), limits.MOVE_LENGTH, "characters in one move")
        line = " ".join(line.split())
        if line.casefold() == "undo":
            return [f"Took back: {self.undo()}"]
        limits.enforce(len(self.lines) + 1, limits.SCRIPT_LINES, "moves in one fight", "Start a new fight.")
        self._apply(self.fight, line)
        self.lines.append(line)
        return self.fight.log

    def undo(self) -> str:
        """Take back the last move, and return it."""
        if not self.lines:
            raise illegal("There is nothing to undo.", "No move has been made yet.")
        line = self.lines.pop()
        self.fight = self._replayed()
        return line

    def moves(self) -> list[tuple[str, str]]:
        """How to write each move of this system, and what it does."""
        verbs = [(verb.usage, verb.help) for verb in self.fight.verbs().values()]
        return [*verbs, ("undo", "Take back the last move.")]

    def choices(self) -> list[Choice]:
        """The moves that are open now."""
        cards = self._campaign.known_cards
        conditions = tuple(sorted(card.name for card in cards if card.type == "condition"))
        choices = [
            replace(choice, options=conditions)
            if choice.asks == "condition" and not choice.options
            else choice
            for choice in self.fight.choices()
        ]
        present = set(map(name_key, self.fight.combatants))
        absent = [c.name for c in self._campaign.characters if name_key(c.name) not in present]
        if absent and len(present) < limits.COMBATANTS:
            choices.append(Choice("join", "Bring in", asks="character", options=tuple(absent)))
        return choices + [Choice("undo", "Undo")] * bool(self.lines)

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
            "lines": list(self.lines),
            "round": fight.round,
            "over": fight.over,
            "prompt": self.prompt(),
            "up": fight.up(),
            "turns": [
                turn_json(turn) | {"tied": sharing[turn.place] > 1, "cards": [*map(_card_json, turn.cards)]}
                for turn in order
            ],
            "combatants": [
                {"name": name, "character": who.character.name, "role": who.character.role}
                | {"side": who.side, "count": who.count}
                | fight.facts(name)
                for name, who in fight.combatants.items()
            ],
            "choices": [asdict(choice) | {"options": list(choice.options)} for choice in self.choices()],
            "log": list(fight.log),
        }

    def _replayed(self) -> Fight:
        fight = self.system.fight(self.encounter.combatants, Seeded(self.seed))
        for line in self.lines:
            self._apply(fight, line)
        return fight

    def _apply(self, fight: Fight, line: str) -> None:
        word, _, rest = line.partition(" ")
        verbs = fight.verbs()
        verb = verbs.get(word.casefold())
        if not verb:
            known = [*verbs, "undo"]
            hint = did_you_mean(word, known, f"The moves in {self.system.name} are {listed(known)}.")
            raise refusal(
                "unknown-name", f"There is no move {quoted(line if word == 'undo' else word)}.", hint
            )
        told = len(fight.log)
        verb.apply(MoveText(rest, verb.usage, self._campaign))
        fight.log = fight.log[told:]


def turn_json(turn: Turn) -> dict[str, Any]:
    return {
        "name": turn.name,
        "total": turn.total,
        "cards": [card.name for card in turn.cards],
        "place": turn.place,
        "band": turn.band,
        "extra": turn.extra > 0,
        "detail": turn.detail,
        "note": turn.note,
        "state": turn.state,
    }


def _card_json(card: Card) -> dict[str, Any]:
    return {
        "name": card.name,
        "title": card.title or card.name,
        "type": card.type,
        "value": card.value,
        "shown_value": card.shown_value,
        "traits": list(card.traits),
        "text": card.text,
        "until": card.until,
    }
