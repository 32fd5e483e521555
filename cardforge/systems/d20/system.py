"""The d20 system: its odds, its reference table and its fight."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, TypeVar

from cardforge.model.characters import Combatant
from cardforge.model.dice import Weights
from cardforge.model.numbers import percent, plus
from cardforge.model.rules import Rules
from cardforge.problems import listed
from cardforge.systems.chance import Chance
from cardforge.systems.exact import chances, contest, die_weights
from cardforge.systems.fight import Choice, move
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.ordered import EDGE_WORDS, Score, ScoredFight, kept, real_faces, roll_words
from cardforge.systems.reference import Axis, Bars, Block, Notes, OddsGrid, modifier_words, spread_bars
from cardforge.systems.system import System

DIE = 20
Roll = TypeVar("Roll", int, Any)  # one die, or the twin's array of them
# More than any two bonuses can differ by, so that a bonus orders only equal totals.
_TIE_ROOM = 1_000
_LEADS = (-10, -7, -5, -3, -2, -1, 0, 1, 2, 3, 5, 7, 10)
_EDGES = {
    "Plain rolls": (0, 0),
    "Your advantage": (1, 0),
    "Their advantage": (0, 1),
    "Both advantage": (1, 1),
    "Your disadvantage": (-1, 0),
}


def edge(who: Combatant) -> int:
    return who.character.advantage - who.character.disadvantage


class D20System(System):
    name, color, icon = "d20", "#50555f", "d20"
    order_suffices = True
    title = "Plain d20"
    summary = "Everyone rolls a d20 and adds their bonus, and the highest goes first."
    policy = "There is nothing to choose."

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.reroll: bool = rules.of(self.name).get("reroll", False)
        self.bonus_breaks_ties = rules.of(self.name).get("ties") == "higher_bonus"

    def key(self, face: Roll, bonus: int) -> Roll:
        return (face + bonus) * _TIE_ROOM + bonus * self.bonus_breaks_ties

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> "D20Fight":
        return D20Fight(self, combatants, chance)

    def opening(self, who: Combatant) -> Weights:
        return die_weights(DIE, who.bonus, edge(who))

    def _first_keys(self, who: Combatant) -> Weights:
        return self._keys(who.bonus, edge(who))

    def _keys(self, bonus: int, its_edge: int) -> Weights:
        return {self.key(face, bonus): weight for face, weight in die_weights(DIE, 0, its_edge).items()}

    def reference(self, cast: Sequence[Combatant]) -> list[Block]:
        def first(lead: int, edges: tuple[int, int]) -> Fraction:
            return contest(self._keys(lead, edges[0]), self._keys(0, edges[1])).before

        ties = "The higher bonus goes first (house rule)." if self.bonus_breaks_ties else "They stand."
        rules = (
            ("Roll", "d20 + dexterity, " + ("every round (house rule)." if self.reroll else "once a fight.")),
            ("Order", "From the highest total down."),
            ("Advantage", "Roll two dice and keep the higher. Disadvantage keeps the lower; both cancel."),
            ("Ties", ties),
        )
        leads = Axis.of("Your lead in bonus", _LEADS, modifier_words)
        edges = Axis("How the dice are rolled", _EDGES)
        even = contest(self._keys(0, 0), self._keys(0, 0))
        of_ties = f"Ties that stand are not counted. Equal bonuses tie {percent(even.tied)} of the time."
        faces = spread_bars(chances(die_weights(DIE, 0, 1)), DIE)
        of_faces = f"The chance of each result on the higher of two dice. One die gives {percent(1 / DIE)}."
        return [
            Notes("The rules", rules),
            OddsGrid.shaded("The chance to go first", leads, edges, first, of_ties),
            Bars("Advantage, face by face", faces, of_faces),
        ]


class D20Fight(ScoredFight):
    def __init__(self, system: D20System, combatants: Sequence[Combatant], chance: Chance) -> None:
        self._system = system
        self._just_rolled: set[str] = set()
        super().__init__(combatants, chance)

    def _enter(self, who: Combatant) -> None:
        if self.round:
            self._score(who, [self._chance.roll(DIE) for _ in range(1 + abs(edge(who)))])
            self._just_rolled.add(who.name)

    def _deal_round(self) -> None:
        self._just_rolled.clear()
        if self.round == 1 or self._system.reroll:
            for who in self.combatants.values():
                self._enter(who)

    def _score(self, who: Combatant, faces: list[int]) -> None:
        face, detail = kept(faces, edge(who)), roll_words(DIE, faces, edge(who), who.bonus)
        self._scores[who.name] = Score(self._system.key(face, who.bonus), face + who.bonus, detail)

    def _tie_note(self, name: str, tied: list[str]) -> str:
        own = self._scores[name]
        level = (other for other, score in self._scores.items() if score.total == own.total)
        beaten = [other for other in level if self._scores[other].key < own.key]
        won = f"Wins the tie with {listed(beaten)} on the higher bonus. " if beaten else ""
        return (won + super()._tie_note(name, tied)).strip()

    def facts(self, name: str) -> dict[str, Any]:
        who = self.combatants[name]
        return {"status": f"rolls d{DIE}{plus(who.bonus)}{EDGE_WORDS[edge(who)]}"}

    def _may_enter_roll(self, name: str) -> bool:
        return name in self._just_rolled and not self.has_acted(name)

    def _own_choices(self) -> list[Choice]:
        faces = tuple(map(str, range(1, DIE + 1)))
        return self._done_choices() + [
            Choice(f"roll {name}:", "Real roll", name, "number", faces)
            for name in self.combatants
            if self._may_enter_roll(name)
        ]

    _end_turn = ScoredFight._end_turn

    @move("roll WHO NUMBER [NUMBER]", "Enter a real d20.")
    def _real_roll(self, words: MoveText) -> None:
        who = self.combatants[self.named(words)]
        faces = real_faces(words, DIE, edge(who))
        self.require_begun()
        if not self._may_enter_roll(who.name):
            when = "each round" if self._system.reroll else "once for the whole fight"
            rule = f"Initiative is rolled {when}, before acting."
            raise illegal(f"{who.name} has acted on their roll.", rule)
        self._score(who, faces)
