"""What the fights of all systems share: rounds, who is up, and moves typed as lines."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple

from cardforge import limits
from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.names import name_key
from cardforge.problems import counted, quoted, refusal
from cardforge.systems.chance import Chance
from cardforge.systems.move_text import MoveText, illegal

TurnState = Literal["done", "up", "later", "waiting"]


class Part(NamedTuple):
    """Something that went into a total."""

    label: str
    amount: int


class Lasting(NamedTuple):
    """The cards, by name and one entry a copy, by which a character's deck differs after a fight."""

    character: str
    gain: tuple[str, ...]
    lose: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    """A line of the order. Places count from 1, and turns that share one are tied.

    `detail` says how the total came about, and `note` why the turn falls where it does. `extra` numbers
    the further turns that cards give. `passed` are cards that were drawn and not kept, and `parts`, if
    there are any, add up to the total.
    """

    name: str
    total: float
    place: int
    detail: str = ""
    note: str = ""
    band: str = ""
    cards: tuple[Card, ...] = ()
    extra: int = 0
    state: TurnState = "later"
    passed: tuple[Card, ...] = ()
    parts: tuple[Part, ...] = ()

    def __deepcopy__(self, _: object) -> "Turn":
        return self


@dataclass(frozen=True, slots=True)
class Choice:
    """A move that is open now. One that `asks` for something needs a space and that added to its `line`.

    If there are `options`, each is an answer that will be accepted, and if it asks for "combatants" or an
    "order", so are several with commas. A move that a `card` offers has
    the card's words for it as `text`.
    """

    line: str
    label: str
    who: str = ""
    asks: str = ""
    options: tuple[str, ...] = ()
    card: str = ""
    text: str = ""


class MoveVerb(NamedTuple):
    usage: str
    help: str
    apply: Callable[..., None]


def move(usage: str, help: str) -> Callable[[Callable[[Any, MoveText], None]], MoveVerb]:
    """Make a method a move, whose verb is the first word of `usage`."""
    return partial(MoveVerb, usage, help)


def moves_of(owner: object, of_class: type | None = None) -> list[MoveVerb]:
    """The moves in the body of its class, in that order, bound to the owner.

    Inherited ones are left out, so a class names each that it takes up where it should be listed.
    """
    found = (each for each in vars(of_class or type(owner)).values() if isinstance(each, MoveVerb))
    return [verb._replace(apply=partial(verb.apply, owner)) for verb in found]


class Fight(ABC):
    """One fight in one system. A move either raises before it changes anything, or is carried out whole."""

    def __init__(self, combatants: Iterable[Combatant], chance: Chance) -> None:
        self.combatants: dict[str, Combatant] = {}
        # All who have been in the fight, including those who have left.
        self.everyone: list[Combatant] = []
        self.round = 0
        self.past_rounds: list[list[Turn]] = []
        self.log: list[str] = []
        self._chance = chance
        for who in combatants:
            self._admit(who)

    @abstractmethod
    def order(self) -> list[Turn]:
        """This round's turns from first to last, as far as they are known."""

    @abstractmethod
    def play_out(self) -> None:
        """Finish this round by the unattended policy."""

    @property
    @abstractmethod
    def round_finished(self) -> bool: ...

    @abstractmethod
    def prompt(self) -> str:
        """What the table is waiting for, once the fight has begun."""

    @abstractmethod
    def _begin_round(self) -> None: ...

    @abstractmethod
    def _enter(self, who: Combatant) -> None:
        """Set up a combatant, who rolls or draws at once if the fight is under way."""

    @abstractmethod
    def _own_choices(self) -> list[Choice]: ...

    @abstractmethod
    def facts(self, name: str) -> dict[str, Any]:
        """What the system knows of a combatant, for JSON. `status` says it in a few words."""

    @abstractmethod
    def _leave(self, name: str) -> None:
        """Forget a combatant."""

    @property
    def over(self) -> bool:
        """Whether the rules themselves have ended the fight."""
        return False

    def lasting(self) -> list[Lasting]:
        """What the game master may want to record, if the fight ended now."""
        return []

    def awaited(self) -> list[str]:
        """Those whose real cards or dice must be entered before the order is known."""
        return []

    def _may_end_round(self) -> bool:
        return not self.over

    def _end_round(self) -> None:  # noqa: B027 - most systems have nothing to finish
        """Finish whatever must be done before the next round begins."""

    def up(self) -> list[str]:
        return list(dict.fromkeys(turn.name for turn in self.order() if turn.state == "up"))

    def next_round(self) -> None:
        limits.enforce(self.round + 1, limits.ROUNDS, "rounds", "Start a new fight.")
        if self.round:
            self._end_round()
            self.past_rounds.append(self.order())
        self.round += 1
        self._begin_round()

    def _own_verbs(self) -> list[MoveVerb]:
        return moves_of(self)

    def verbs(self) -> dict[str, MoveVerb]:
        first, *rest = moves_of(self, Fight)
        return {verb.usage.split()[0]: verb for verb in (first, *self._own_verbs(), *rest)}

    def choices(self) -> list[Choice]:
        choices = []
        if self.round < limits.ROUNDS and (not self.round or self._may_end_round()):
            choices.append(Choice("next", "Next round" if self.round else "Begin"))
        choices += self._own_choices()
        if len(self.combatants) > 1:
            choices += [Choice(f"remove {name}", "Remove", name) for name in self.combatants]
        return choices

    def named(self, words: MoveText) -> str:
        return words.name(self.combatants, "combatant")

    def named_alone(self, words: MoveText) -> str:
        name = self.named(words)
        words.end()
        return name

    def require_begun(self) -> None:
        if not self.round:
            raise illegal("The fight has not begun.", "Begin the first round with: next")

    def _admit(self, who: Combatant) -> None:
        limits.enforce(len(self.combatants) + 1, limits.COMBATANTS, "combatants", "Remove someone first.")
        if name_key(who.name) in map(name_key, self.combatants):
            hint = f"Give the second a label: join {who.character.name} as Second {who.character.name}"
            raise refusal("duplicate-name", f"{quoted(who.name)} is in this fight already.", hint)
        self.combatants[who.name] = who
        self.everyone.append(who)
        self._enter(who)

    @move("next", "Begin the next round.")
    def _next(self, words: MoveText) -> None:
        words.end()
        self.next_round()

    @move("join CHARACTER [as LABEL] [on SIDE]", "Bring someone in. For a foe in no file: join Ogre +2")
    def _join(self, words: MoveText) -> None:
        who = Combatant.of(words.stranger() or words.character())
        if words.take("as"):
            who = replace(who, name=words.text("what to call them", until="on"))
        elif who.is_minion and name_key(who.name) in map(name_key, self.combatants):
            used = {name_key(other.name) for other in self.everyone}
            labels = (f"{who.name} {number}" for number in range(2, len(used) + 2))
            who = replace(who, name=next(label for label in labels if name_key(label) not in used))
        if words.take("on"):
            who = replace(who, side=name_key(words.text("which side")))
        words.end()
        self._admit(who)
        self.log.append(f"{who.name} joins the fight.")

    @move("remove WHO", "Take someone out of the fight.")
    def _remove(self, words: MoveText) -> None:
        name = self.named_alone(words)
        if len(self.combatants) == 1:
            raise illegal(f"{name} is the last one in the fight.", "Bring someone else in first, or stop.")
        self._leave(name)
        del self.combatants[name]
        self.log.append(f"{name} leaves the fight, which has {counted(len(self.combatants), 'combatant')}.")

    @move("auto [ROUNDS]", "Let the computer play to the end of a round, or several.")
    def _auto(self, words: MoveText) -> None:
        rounds = words.number("how many rounds", 1, limits.ROUNDS) if words else 1
        words.end()
        fresh = not self.round or self.round_finished
        limits.enforce(self.round + rounds - (not fresh), limits.ROUNDS, "rounds", "Ask for fewer.")
        for _ in range(rounds):
            if not self.round or self.round_finished:
                self.next_round()
            self.play_out()
            if self.over:
                break


def places_of(keys: Sequence[object]) -> list[int]:
    """Places for keys that are in order already, such as 1, 2, 2, 4."""
    places: list[int] = []
    for index, key in enumerate(keys):
        places.append(places[-1] if index and key == keys[index - 1] else index + 1)
    return places
