"""The phases system: its odds, its reference table and its fight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from typing import Any

from cardforge.model.characters import Combatant
from cardforge.model.dice import Pool, Weights
from cardforge.model.rules import Rules
from cardforge.problems import counted, listed
from cardforge.systems.chance import Chance
from cardforge.systems.exact import contest, gathered
from cardforge.systems.fight import Choice, Fight, Turn, move
from cardforge.systems.move_text import MoveText, illegal
from cardforge.systems.reference import Axis, Block, Notes, OddsGrid, Track
from cardforge.systems.system import System, assumed

PHASES = 10
_PANACHES = range(1, 6)
_ORDER_RULE = "Within a phase, the higher total of unspent dice goes first."


@cache
def _first_actions(panache: int) -> dict[tuple[int, ...], int]:
    """The weight of each key, which is minus the lowest die and then the total of them all."""
    keys: Counter[tuple[int, ...]] = Counter()
    for lowest in range(1, PHASES + 1):
        # All dice at least this high, less those rolls in which all are higher still.
        for floor, sign in (lowest, 1), (lowest + 1, -1):
            if floor <= PHASES:
                for total, weight in Pool(panache, PHASES + 1 - floor).weights(panache * (floor - 1)).items():
                    keys[-lowest, total] += sign * weight
    return +keys


def _acted_by(panache: int, phase: int) -> Fraction:
    return 1 - Fraction(PHASES - phase, PHASES) ** panache


def _strikes_first(ours: int, theirs: int) -> Fraction:
    return contest(_first_actions(ours), _first_actions(theirs)).before


class PhasesSystem(System):
    name, color, icon = "phases", "#14655c", "sundial"
    title = "Action dice"
    summary = "Roll a d10 for each point of Panache, and act in every phase that a die shows."
    policy = "Every die is spent in its own phase. Nobody holds a die or gives up two for one."
    opening_noun = "first phase"

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.held_counts_as_phase = rules.of(self.name).get("held_die") == "current_phase"

    def fight(self, combatants: Sequence[Combatant], chance: Chance) -> "PhasesFight":
        return PhasesFight(self, combatants, chance)

    def opening(self, who: Combatant) -> Weights:
        return gathered((-key[0], weight) for key, weight in _first_actions(who.panache).items())

    def _first_keys(self, who: Combatant) -> dict[tuple[int, ...], int]:
        return _first_actions(who.panache)

    def conventions(self, combatants: Sequence[Combatant]) -> list[str]:
        silent = [who for who in combatants if who.character.panache is None]
        return assumed("Panache is 2 plus half of Agility, kept within 1 to 5,", silent, combatants)

    def turns_a_round(self, who: Combatant) -> int:
        return who.panache

    def reference(self, cast: Sequence[Combatant]) -> list[Block]:
        counts = "as the current phase (house rule)" if self.held_counts_as_phase else "at its face"
        rules = (
            ("Roll", "A d10 for each point of Panache. Each die is one action, in the phase that it shows."),
            ("Order", f"{_ORDER_RULE} Count again after each action; equal totals are tied."),
            ("Hold", f"Keep a die for any later phase, often to defend. In a total it counts {counts}."),
            ("Two for one", "With no die to use now, give up two of later phases for one action."),
            ("The end", f"Dice that are left after phase {PHASES} are lost."),
        )
        phases = Axis.of("By the end of phase", range(1, PHASES + 1))
        ours, theirs = Axis.of("Your Panache", _PANACHES), Axis.of("Their Panache", _PANACHES)
        of_first = "The chance of having had an action by then."
        of_duel = "The chance that your first action comes before theirs. Ties are not counted."
        return [
            Notes("The rules", rules),
            Track("The ten phases", ("Party", "Foes"), tuple(phases.heads), "Lay each die on its phase."),
            OddsGrid.shaded("The first action", Axis.of("Panache", _PANACHES), phases, _acted_by, of_first),
            OddsGrid.shaded("Who strikes first", ours, theirs, _strikes_first, of_duel),
        ]


@dataclass(slots=True)
class _Dice:
    unspent: list[int] = field(default_factory=list)
    held: list[int] = field(default_factory=list)
    touched: bool = False


class PhasesFight(Fight):
    def __init__(self, system: PhasesSystem, combatants: Sequence[Combatant], chance: Chance) -> None:
        self.phase = 1
        self._system = system
        self._dice: dict[str, _Dice] = {}
        self._taken: list[Turn] = []
        # Those who were tied with the last to act, and so share that turn's place.
        self._tied: list[str] = []
        super().__init__(combatants, chance)

    def _enter(self, who: Combatant) -> None:
        self._set_dice(who.name, [self._chance.roll(PHASES) for _ in range(who.panache if self.round else 0)])

    def _set_dice(self, name: str, faces: list[int]) -> None:
        """Someone who joins late holds the dice whose phases have gone by."""
        faces = sorted(faces)
        self._dice[name] = _Dice([f for f in faces if f >= self.phase], [f for f in faces if f < self.phase])

    def _leave(self, name: str) -> None:
        del self._dice[name]

    def _begin_round(self) -> None:
        for name, dice in self._dice.items():
            if left := len(dice.unspent) + len(dice.held):
                self.log.append(f"{name} loses {counted(left, 'unused die', 'unused dice')}.")
        self.phase, self._taken, self._tied = 1, [], []
        for who in self.combatants.values():
            self._enter(who)

    def _total(self, name: str, phase: int, unspent: Sequence[int] | None = None) -> int:
        dice = self._dice[name]
        held = phase * len(dice.held) if self._system.held_counts_as_phase else sum(dice.held)
        return held + sum(dice.unspent if unspent is None else unspent)

    def _coming(self) -> list[Turn]:
        """The turns still to come, if every die that is not held is spent in its own phase."""
        actions = sorted(
            (phase, -self._total(name, phase, dice.unspent[index:]), position, name)
            for position, (name, dice) in enumerate(self._dice.items())
            for index, phase in enumerate(dice.unspent)
        )
        turns: list[Turn] = []
        for index, (phase, total, _, name) in enumerate(actions):
            if index and actions[index - 1][:2] == (phase, total):
                place = turns[-1].place
            elif not index and name in self._tied and (phase, -total) == (self.phase, self._taken[-1].total):
                place = self._taken[-1].place
            else:
                place = len(self._taken) + index + 1
            is_up = actions[0][:2] == (phase, total)
            turns.append(Turn(name, -total, place, f"phase {phase}", state="up" if is_up else "later"))
        return turns

    def order(self) -> list[Turn]:
        return [*self._taken, *self._coming()]

    def _phase_due(self) -> int | None:
        return min((dice.unspent[0] for dice in self._dice.values() if dice.unspent), default=None)

    @property
    def round_finished(self) -> bool:
        return self._phase_due() is None

    def prompt(self) -> str:
        if due := self._phase_due():
            return f"Phase {due}. Up now: {listed(self.up())}."
        if holding := [name for name, dice in self._dice.items() if dice.held]:
            return f"Phase {self.phase}. Only held dice are left: {listed(holding)}."
        return "The round is over."

    def play_out(self) -> None:
        self._taken += [replace(turn, state="done") for turn in self._coming()]
        self.phase = PHASES
        for dice in self._dice.values():
            dice.unspent, dice.touched = [], True

    def facts(self, name: str) -> dict[str, Any]:
        dice, panache = self._dice[name], self.combatants[name].panache
        faces = [*(f"{face} held" for face in dice.held), *map(str, dice.unspent)]
        without_dice = "no dice left" if self.round else f"Panache {panache}"
        status = f"dice {', '.join(faces)}" if faces else without_dice
        return {"status": status, "panache": panache, "dice": list(dice.unspent), "held": list(dice.held)}

    def _own_choices(self) -> list[Choice]:
        choices = []
        for name in self.up():
            choices += [Choice(f"act {name}", "Act", name), Choice(f"hold {name}", "Hold", name)]
        for name, dice in self._dice.items():
            if self._held_from_earlier(name) and not self._ahead_of(name):
                choices.append(Choice(f"use {name}", "Use a held die", name))
            if self._usable(name):
                choices.append(Choice(f"defend {name}", "Defend", name))
            elif len(dice.unspent) > 1:
                choices.append(Choice(f"rush {name}", "Two dice for one action", name))
        if self.round and (later := range(self.phase + 1, (self._phase_due() or PHASES) + 1)):
            choices.append(Choice("phase", "Count on", asks="number", options=tuple(map(str, later))))
        return choices

    def _held_from_earlier(self, name: str) -> list[int]:
        return [face for face in self._dice[name].held if face < self.phase]

    def _usable(self, name: str) -> list[int]:
        dice = self._dice[name]
        return dice.held + [face for face in dice.unspent if face == self.phase]

    def _ahead_of(self, name: str) -> list[str]:
        due = (other for other, dice in self._dice.items() if self.phase in dice.unspent)
        return [other for other in due if self._total(other, self.phase) > self._total(name, self.phase)]

    @move("roll WHO NUMBER...", "Enter the real dice.")
    def _real_roll(self, words: MoveText) -> None:
        name = self.named(words)
        panache = self.combatants[name].panache
        what = f"each of {name}'s {counted(panache, 'die', 'dice')}"
        faces = [words.number(what, 1, PHASES) for _ in range(panache)]
        words.end()
        self.require_begun()
        if self._dice[name].touched:
            raise illegal(f"{name} has used a die from this roll.", "Enter real dice before using any.")
        self._set_dice(name, faces)

    def _take_up(self, words: MoveText) -> Turn:
        name = self.named_alone(words)
        self.require_begun()
        for turn in self._coming():
            if turn.name == name and turn.state == "up":
                self.phase = self._dice[name].unspent[0]
                return turn
        rule = f"A die acts in the phase it shows. {_ORDER_RULE}"
        raise illegal(f"{name} is not up. {self.prompt()}", rule)

    @move("act WHO", "Spend the die that is up.")
    def _act(self, words: MoveText) -> None:
        turn = self._take_up(words)
        tied = [name for name in self.up() if name != turn.name]
        self._spend(turn.name, [self.phase], turn.detail, turn.place)
        self._tied = tied

    @move("hold WHO", "Keep the die that is up for later.")
    def _hold(self, words: MoveText) -> None:
        name = self._take_up(words).name
        dice = self._dice[name]
        dice.held.append(dice.unspent.pop(0))
        dice.touched = True
        self.log.append(f"{name} holds a {self.phase}.")

    def _spend(self, name: str, faces: list[int], detail: str, place: int = 0) -> None:
        dice, total = self._dice[name], self._total(name, self.phase)
        self._taken.append(Turn(name, total, place or len(self._taken) + 1, detail, state="done"))
        for face in faces:
            (dice.unspent if face in dice.unspent else dice.held).remove(face)
        dice.touched, self._tied = True, []
        self.log.append(f"{name} acts in {detail}.")

    def _pick_die(self, words: MoveText, name: str, faces: list[int]) -> int:
        face = words.number("the die's number", 1, PHASES) if words else faces[0]
        if face not in faces:
            raise illegal(f"{name} has no {face} to spend that way.", f"The choice is {listed(faces, 'or')}.")
        return face

    @move("use WHO [DIE]", "Act with a held die.")
    def _use(self, words: MoveText) -> None:
        name = self.named(words)
        if not (held := self._held_from_earlier(name)):
            rule = f"A held die waits for a later phase. It is phase {self.phase}; count on with: phase N"
            raise illegal(f"{name} holds no die from an earlier phase.", rule)
        face = self._pick_die(words, name, held)
        words.end()
        if ahead := self._ahead_of(name):
            raise illegal(f"{listed(ahead)} must act or hold before {name}.", _ORDER_RULE)
        self._spend(name, [face], f"phase {self.phase}, with a held {face}")

    @move("defend WHO [DIE]", "Defend out of turn, with a held die or one of this phase.")
    def _defend(self, words: MoveText) -> None:
        name = self.named(words)
        if not (usable := self._usable(name)):
            rule = f"Defending takes a held die or one of this phase. Two later dice will do: rush {name}"
            raise illegal(f"{name} has no die to use in phase {self.phase}.", rule)
        face = self._pick_die(words, name, usable)
        words.end()
        self._spend(name, [face], f"phase {self.phase}, defending with a {face}")

    @move("rush WHO [DIE DIE]", "Give up two later dice, by default the last two, to act now.")
    def _rush(self, words: MoveText) -> None:
        name = self.named(words)
        later = list(self._dice[name].unspent)
        rule = "Only someone with no die to use now may give up two of later phases for one action."
        if self._usable(name):
            raise illegal(f"{name} has a die to use in phase {self.phase}.", rule)
        if len(later) < 2:
            raise illegal(f"{name} does not have two later dice.", rule)
        faces = []
        for _ in range(2):
            faces.append(self._pick_die(words, name, later[::-1]))
            later.remove(faces[-1])
        words.end()
        self._spend(name, faces, f"phase {self.phase}, giving up {listed(sorted(faces))}")

    @move("phase NUMBER", "Count on to a phase, to use a held die there.")
    def _count_on(self, words: MoveText) -> None:
        phase = words.number("the phase", 1, PHASES)
        words.end()
        self.require_begun()
        if phase <= self.phase:
            raise illegal(f"It is phase {self.phase} already.", f"A round counts from 1 up to {PHASES}.")
        if phase > (self._phase_due() or PHASES):
            rule = "Each die is spent or held in its own phase."
            raise illegal(f"A die comes before that. {self.prompt()}", rule)
        self.phase = phase
