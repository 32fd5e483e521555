"""The steps in which a mechanic is written. `systems.deck` carries them out.

Each step acts on many fights at once. `fights` holds the indexes of those that it applies to, and any array
that goes with it has one entry for each. A fight at the table is a batch of one.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.effects import Effect

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Numbers = NDArray[Any]
else:
    # Printing a card words its mechanics, and should not have to load NumPy.
    Numbers = Any

# Where a card can be.
FACE_DOWN, IN_HAND, DISCARDS, ASIDE, STANDING = ZONES = range(5)


class Hand(Protocol):
    """A draw as it was drawn, before any other effect."""

    drawn: Numbers

    @property
    def speed(self) -> Numbers:
        """Higher for a better band, and then for a higher drawn total."""

    def has(self, fits: Callable[[Card], bool], fights: Numbers) -> Numbers:
        """Whether the kept chain has such a card."""

    def give_up(self, fights: Numbers) -> None:
        """Ask for one new draw in its place."""


class Pile(Protocol):
    """All of one combatant's cards."""

    # The conditions that the table wants cured first.
    cure_first: list[Card]

    def holdings(self, *zones: int) -> list[tuple[Card, int]]:
        """Each card that is in one of these zones in any fight, with that zone."""

    def take(
        self, choices: Iterable[tuple[Card, int]], most: int, fights: Numbers, into: int | None = None
    ) -> list[Card]:
        """Take the first `most` that are there, sparing the last lasting card that ends a draw."""

    def receive(self, card: Card, to: str, fights: Numbers) -> bool:
        """Put a card in the "pile" or the "discards", or on "top". Returns whether any fight took it."""

    def sort_top(self, count: int, key: Callable[[Card], Any], reverse: bool, fights: Numbers) -> None: ...

    def reshuffle_later(self, fights: Numbers) -> None: ...


class Seat(Protocol):
    """A combatant in the round being played."""

    who: Combatant

    @property
    def hand(self) -> Hand: ...

    @property
    def pile(self) -> Pile: ...

    def add(self, use: "Use") -> None: ...

    def match(self, use: "Use", totals: Numbers) -> None: ...

    def multiply(self, use: "Use") -> None: ...

    def mark(self, use: "Use", marks: int, remark: str) -> None: ...

    def give_turn(self, use: "Use") -> None: ...


class Use(NamedTuple):
    """An effect as it is played on one target, with its `amount` in each of the `fights`."""

    owner: Seat
    card: Card
    effect: Effect
    target: Seat
    fights: Numbers
    amount: Numbers


class Moment(NamedTuple):
    """What an amount can depend on: the card's owner, the round, the chain's length and the dice's sum."""

    who: Combatant
    round: int
    cards: Numbers
    rolled: Numbers


class Table(Protocol):
    def condition(self, name: str) -> Card: ...

    def look(self, seat: Any, count: int, fights: Numbers) -> None:
        """Settle which cards are on top of a seat's pile."""

    def tell(self, use: Use, news: str, instruction: str = "", cards: Sequence[Card] = ()) -> None:
        """Say what was done, with blanks for its {owner}, its {cards}, and its targets' {names} or {whose}.

        A target who holds real cards is given the `instruction` instead.
        """


class Order(Protocol):
    """A round's order, once the totals are in."""

    def trade_places(self, use: Use) -> None: ...

    def cut_in(self, use: Use) -> None: ...
