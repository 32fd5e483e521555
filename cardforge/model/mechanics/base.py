"""What a mechanic is, and what it may do to a draw or to a fight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from cardforge.model.cards import Card
from cardforge.model.effects import Effect

Labels = Mapping[str, str]
# The marks that a card passes on to any chain that reveals it.
GOES_FIRST, GOES_LAST, TAKES_TIES, COMMANDS = 1, 2, 4, 8


class Reminder(NamedTuple):
    """A badge with its reminder or, with no `badge`, a rule after an icon."""

    icon: str
    badge: str
    text: str


@dataclass(slots=True)
class Conduct:
    """How a card behaves in a draw. Play, odds and simulation read this, and no card's fields."""

    marks: int = 0
    is_starter: bool = False
    # How many further draws it makes, of which one is kept.
    draws: int = 0
    keeps_best: bool = True
    extra_turn: int = 0
    # Where it goes when its owner lets go of it.
    fate: Literal["discarded", "set aside", "gone"] = "discarded"
    # What it adds to totals without the table's say.
    adds: list[Effect] = field(default_factory=list)

    @property
    def is_mainstay(self) -> bool:
        """Whether it ends a draw, and stays to do so again. Every deck needs one such card."""
        return not self.draws and self.fate == "discarded"


class HeldCards(Protocol):
    """A combatant's cards, as an effect may change them."""

    face_down: list[Card]
    discards: list[Card]
    # The conditions that the table wants cured first.
    cure_first: list[Card]
    will_reshuffle: bool

    def receive(self, card: Card) -> bool:
        """Put a card in the discards, unless the deck is full."""

    def surrender(self, card: Card) -> bool:
        """Take a card from the pile or else the discards, unless the deck cannot do without it."""


class Use(NamedTuple):
    """An effect as it is played: whose card it is on, whom it touches, and what its dice came to."""

    owner: str
    card: Card
    effect: Effect
    targets: Sequence[str]
    rolled: int = 0


class Table(Protocol):
    """The round being played, as an effect may change it."""

    def piles_of(self, names: Sequence[str]) -> Mapping[str, HeldCards]:
        """Those that have one: minions do not."""

    def condition(self, name: str) -> Card: ...

    def add(self, name: str, amount: int, source: str) -> None: ...

    def trade_places(self, one: str, other: str) -> None: ...

    def act_now(self, name: str) -> None: ...

    def tell(self, news: str) -> None: ...


class Mechanic:
    name: ClassVar[str]
    icon: ClassVar[str]
    # Its fixed wording, which a theme may translate. `%s` stands for a value.
    labels: ClassVar[Labels]
    # Its term and its rule on the reference table, if it has a line there.
    rule: ClassVar[tuple[str, str] | None] = None


class Power(Mechanic):
    """A mechanic that a card has by the field of its name."""

    def is_on(self, card: Card) -> bool:
        return bool(getattr(card, self.name))

    def shape(self, card: Card, conduct: Conduct) -> None:
        raise NotImplementedError

    def reminder(self, card: Card, labels: Labels) -> Reminder:
        return Reminder(self.icon, "", labels[self.name].replace("%s", str(getattr(card, self.name))))


class Trait(Power):
    """A mechanic that a card lists under `traits`, and that is printed as a badge."""

    def is_on(self, card: Card) -> bool:
        return self.name in card.traits

    def reminder(self, card: Card, labels: Labels) -> Reminder:
        return Reminder(self.icon, labels[self.name.lower()], labels[f"{self.name.lower()}_reminder"])


class Verb(Mechanic):
    """What an effect does. Its labels are clauses, with no capital and no full stop."""

    takes: ClassVar[tuple[str, ...]] = ("who", "when", "if")
    needs: ClassVar[tuple[str, ...]] = ()
    # What it changes: the draw itself, this round's totals, piles for the rest of the fight, or the order.
    changes: ClassVar[Literal["draw", "totals", "piles", "order"]]

    def read(self, typed: Any) -> dict[str, Any]:
        """The fields of an `Effect` for a value that has passed the schema. May raise `CardforgeError`."""
        return {}

    def is_offered(self, effect: Effect) -> bool:
        """Whether it waits for the table to apply it."""
        return bool(effect.only_if)

    def clause(self, effect: Effect, labels: Labels) -> str:
        return labels[self.name]

    def shape(self, effect: Effect, conduct: Conduct) -> None:
        """Note what an automatic effect does to its card's draw."""

    def act(self, use: Use, table: Table) -> None:
        """Carry it out, once everyone has drawn."""
