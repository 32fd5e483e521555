"""What is to be printed: copies of cards, in piles."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardforge.model.cards import HANDOUTS, Card, Kind
from cardforge.model.characters import PARTY, Character, Combatant
from cardforge.model.decks import Changes
from cardforge.model.editions import edition_of
from cardforge.model.printing import PrintedAs
from cardforge.problems import NOWHERE, Origin, Place

Back = Literal["player", "villain"]


@dataclass(frozen=True, slots=True)
class Look:
    """How a character wants their deck to look, and where they said so."""

    theme: str = ""
    back: str = ""
    color: str = ""
    crest: str = ""
    printed_as: PrintedAs | None = None
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)


class Copy(NamedTuple):
    """One physical card. It takes its deck's back, whatever its type: any other would give it away.

    `deck` names the character whose deck it goes in. `with_deck` is set when all of that deck is printed
    with it, or for a card in no deck that is printed with others of its kind, so that it
    need not match earlier cards. A card in no initiative deck takes the back of its `kind` instead.
    `part` is which of how many cards this is, of a text that runs on.
    """

    card: Card
    back: Back = "player"
    owner: str = ""
    owner_place: Place | None = None
    in_party: bool = True
    is_blank: bool = False
    look: Look = Look()
    deck: str = ""
    with_deck: bool = False
    kind: Kind | None = None
    part: tuple[int, int] | None = None

    def __hash__(self) -> int:
        return hash((self.card.name, self.owner))

    @property
    def edition(self) -> str:
        return edition_of(self.card)

    @classmethod
    def held_by(cls, who: Character, card: Card, named: bool = True) -> "Copy":
        if card.type == "handout":
            return cls.loose(card)._replace(owner=who.name * named, owner_place=who.origin.at("name"))
        back: Back = "villain" if who.role == "villain" else "player"
        look = Look(who.theme, who.back, who.color, who.crest, who.printed_as, who.origin)
        owner = who.name if named else ""
        return cls(card, back, owner, who.origin.at("name"), who.side == PARTY, look=look, deck=who.name)

    @classmethod
    def deck_of(cls, who: Character, named: bool = True) -> tuple["Copy", ...]:
        return tuple(cls.held_by(who, card, named)._replace(with_deck=True) for card in who.deck.cards)

    @classmethod
    def loose(cls, card: Card, back: Back | None = None) -> "Copy":
        kind = (card.family or HANDOUTS) if card.type == "handout" and not back else None
        back = back or ("villain" if card.type == "villain" else "player")
        place = card.origin.at("owner") if card.owner else None
        return cls(card, back, card.owner, place, back == "player", with_deck=True, kind=kind)

    @property
    def back_name(self) -> str:
        """Copies of one deck that share this share a back."""
        return "kind" if self.kind else self.back


class Pile(NamedTuple):
    """One deck, or the loose cards. With `changes`, it holds only the new cards, and gets a slip."""

    name: str
    copies: tuple[Copy, ...]
    changes: Changes | None = None
    since: str = ""
    role: str = "player"


class RosterLine(NamedTuple):
    """Someone in a fight: a minion group's `roll`, or the conditions that its cards may give them."""

    who: Combatant
    roll: str = ""
    may_get: tuple[Card, ...] = ()
