"""What a draw counts as, and how it ranks. Play, exact odds and simulation all order by these."""

from collections.abc import Sequence
from typing import NamedTuple

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant

MINION_DIE = 10

FUMBLE, ORDINARY, VANGUARD = range(3)
BAND_NAMES = ("fumble", "ordinary", "vanguard")

ON_STARTER, FOE, ON_ADDED_CARD, WINS_TIES = range(4)

# What a card passes on to any chain that reveals it.
SHOWS_VANGUARD, SHOWS_FUMBLE, SHOWS_WINS_TIES, SHOWS_COMMAND = 1, 2, 4, 8


def marks_of(card: Card) -> int:
    return (
        SHOWS_VANGUARD * ("Vanguard" in card.traits)
        | SHOWS_FUMBLE * ("Fumble" in card.traits)
        | SHOWS_WINS_TIES * card.wins_ties
        | SHOWS_COMMAND * card.commands_minions
    )


class Draw(NamedTuple):
    """All that matters to the order about a chain of cards, or about a minion's roll."""

    total: int
    marks: int = 0
    on_starter: bool = True

    @classmethod
    def of(cls, chain: Sequence[Card]) -> "Draw":
        marks = 0
        for card in chain:
            marks |= marks_of(card)
        return cls(sum(card.value for card in chain), marks, chain[-1].type == "starter")

    @property
    def band(self) -> int:
        return ORDINARY + bool(self.marks & SHOWS_VANGUARD) - bool(self.marks & SHOWS_FUMBLE)

    @property
    def commands(self) -> bool:
        return bool(self.marks & SHOWS_COMMAND)

    def tie_rank(self, in_party: bool) -> int:
        if in_party:
            return ON_STARTER if self.on_starter else ON_ADDED_CARD
        return WINS_TIES if self.marks & SHOWS_WINS_TIES else FOE

    def key(self, in_party: bool) -> tuple[int, int, int]:
        """The higher key acts first. Between allies the last part counts only if a foe comes between."""
        return self.band, self.total, self.tie_rank(in_party)


def minion_bonus(who: Combatant) -> int:
    return who.character.agility + who.character.initiative_bonus


def cards_of(who: Combatant) -> tuple[Card, ...]:
    """The deck that someone brings to a fight."""
    return (*who.character.deck.cards, *who.conditions)
