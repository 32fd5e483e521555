"""Characters, their histories, and the encounters they meet in."""

from dataclasses import dataclass, field
from typing import Literal

from cardforge.model.cards import Card
from cardforge.model.printing import PrintedAs
from cardforge.problems import NOWHERE, Origin, refusal

Role = Literal["player", "villain", "minion"]
PARTY = "party"
# A starter's number, "none" to decline, or None for the lowest that the card may replace.
Replaces = int | Literal["none"] | None


@dataclass(frozen=True, slots=True)
class Step:
    """One line of a history. Its parts apply in the order of the fields."""

    level: int | None = None
    agility: int | None = None
    lose: Card | None = None
    gain: Card | None = None
    replaces: Replaces = None
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Held:
    """A card in a deck, with the starter that it replaced, if that is known."""

    card: Card
    replaced: int | None = None
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Deck:
    """A character's cards at one moment."""

    level: int
    agility: int
    peak_agility: int
    starters: tuple[Card, ...]
    added: tuple[Held, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        """One entry a copy: the starters from the lowest, then the rest in the order gained."""
        return (*self.starters, *(held.card for held in self.added))


@dataclass(frozen=True, slots=True)
class Plan:
    """What someone might do in a round, and how often they choose it."""

    actions: tuple[str, ...] = ("attack",)
    moves: bool = True
    weight: float = 1


@dataclass(frozen=True, slots=True)
class Character:
    """A player, villain or minion group. `decks` holds the opening deck, then one for each step."""

    name: str
    role: Role
    side: str
    decks: tuple[Deck, ...]
    history: tuple[Step, ...] = ()
    box: tuple[Card, ...] | None = None
    count: int = 1
    retired: bool = False
    initiative_bonus: int = 0
    dexterity: int | None = None
    intelligence: int | None = None
    wisdom: int | None = None
    panache: int | None = None
    advantage: bool = False
    disadvantage: bool = False
    die_steps: int = 0
    plans: tuple[Plan, ...] = ()
    theme: str = ""
    back: str = ""
    color: str = ""
    crest: str = ""
    tags: tuple[str, ...] = ()
    # The cards that their own page lets them choose from next. With none, it suggests the best.
    offered: tuple[str, ...] = ()
    # The cards of the box that are in an edition other than today's.
    outdated: tuple[Card, ...] = ()
    # Those whose edition is not on record, so that nothing shows whether they are outdated.
    unchecked: tuple[Card, ...] = ()
    printed_as: PrintedAs | None = None
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)

    @property
    def agility(self) -> int:
        """Today's score."""
        return self.decks[-1].agility

    @property
    def level(self) -> int:
        return self.decks[-1].level

    @property
    def has_deck_in_play(self) -> bool:
        return self.role != "minion" and not self.retired

    @property
    def deck(self) -> Deck:
        """Today's deck. Minions have none."""
        if self.role == "minion":
            message = f"{self.name} is a minion group, and minions have no deck."
            raise refusal("bad-value", message, "They roll 1d10 + Agility. Choose a player or a villain.")
        return self.decks[-1]


@dataclass(frozen=True, slots=True)
class Combatant:
    """A character as fielded in one fight, with the defaults that let it play in every system."""

    name: str
    character: Character
    side: str
    count: int = 1
    surprised: bool = False
    conditions: tuple[Card, ...] = ()

    @classmethod
    def of(cls, character: Character) -> "Combatant":
        return cls(character.name, character, character.side, character.count)

    @property
    def in_party(self) -> bool:
        return self.side == PARTY

    @property
    def is_minion(self) -> bool:
        return self.character.role == "minion"

    @property
    def bonus(self) -> int:
        """What the dice systems add to a roll."""
        given = self.character.dexterity
        return (self.character.agility if given is None else given) + self.character.initiative_bonus

    @property
    def panache(self) -> int:
        return self.character.panache or max(1, min(5, 2 + self.character.agility // 2))

    @property
    def plans(self) -> tuple[Plan, ...]:
        return self.character.plans or (Plan(),)


@dataclass(frozen=True, slots=True)
class Encounter:
    """A named fight."""

    name: str
    combatants: tuple[Combatant, ...]
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)
