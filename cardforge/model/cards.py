"""Cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from cardforge.model.effects import NO_REQUIREMENTS, Effect, Keyword, Requirements
from cardforge.problems import NOWHERE, Origin, listed

CardType = Literal["starter", "upgrade", "condition", "villain", "handout"]
CARD_TYPES: tuple[CardType, ...] = ("starter", "upgrade", "condition", "villain", "handout")
STARTER_VALUES = range(1, 21)
# The `until` of a condition that nothing lifts.
PERMANENT = "permanent"


class InSet(NamedTuple):
    """A card's place in its pack, whose `name`, `symbol` and `theme` these are."""

    name: str
    symbol: str
    theme: str
    number: int
    size: int


@dataclass(frozen=True, slots=True)
class Art:
    """A picture, the point (as shares of its width and height) to keep in view, and what it fills."""

    path: Path
    focus: tuple[float, float] = (0.5, 0.5)
    fills_card: bool = False


@dataclass(frozen=True, slots=True)
class Kind:
    """A sort of card that is no part of initiative, such as Spell. `size` is as typed, as "tarot"."""

    name: str
    color: str = ""
    icon: str = ""
    size: str = ""
    fields: tuple[str, ...] = ()
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)


# What a handout of no kind counts as, for its back.
HANDOUTS = Kind("")


@dataclass(frozen=True, slots=True)
class Card:
    """One card. Starters are always named `Starter 7`; a restyled one shows its `title` instead."""

    name: str
    type: CardType
    value: int
    traits: tuple[str, ...] = ()
    text: str = ""
    flavor: str = ""
    source: str = ""
    title: str = ""
    icon: str = ""
    art: Art | None = None
    copies: int = 1
    enters: str = "replace_or_add"
    until: str = ""
    wins_ties: bool = False
    extra_turn: int = 0
    commands_minions: bool = False
    theme: str = ""
    # The user's own fields, as names with their text.
    fields: tuple[tuple[str, str], ...] = ()
    effects: tuple[Effect, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    once: bool = False
    rarity: str = "common"
    requires: Requirements = NO_REQUIREMENTS
    max_copies: int | None = None
    opens: bool = False
    standing: bool = False
    # The designer's own price for what the text does, in the points of `rate`.
    text_worth: float | None = None
    # Whether it is left off the players' pages until they hold it or are offered it.
    kept_back: bool = False
    # The kind of a handout that has one, and the character whose name it bears.
    family: Kind | None = None
    owner: str = ""
    text_size: float | None = None
    artist: str = ""
    pack: InSet | None = None
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)

    def __hash__(self) -> int:
        # Cards are looked up all the time, and few differ in nothing but their other fields.
        return hash((self.name, self.value))

    @property
    def kind(self) -> str:
        if self.family:
            return self.family.name
        return "villain card" if self.type == "villain" else self.type

    @property
    def is_boost(self) -> bool:
        return "Boost" in self.traits

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        """Its keywords' effects, then its own."""
        if not self.keywords:
            return self.effects
        return (*(effect for keyword in self.keywords for effect in keyword.effects), *self.effects)

    @property
    def draws_again(self) -> bool:
        """Whether its number is added to a further card's, as a Boost's is."""
        effects = () if self.standing else self.all_effects
        return "Boost" in self.traits or (effects != () and "draw" in [effect.verb for effect in effects])

    @property
    def stay(self) -> str:
        """How long it is in a deck, such as "until healed"."""
        return "for good" if self.until in ("", PERMANENT) else f"until {self.until}"

    @property
    def leaves_when_drawn(self) -> bool:
        return self.until == "drawn"

    @property
    def may_replace(self) -> bool:
        return self.type in ("upgrade", "villain") and self.enters != "add_only" and not self.standing

    @property
    def has_number(self) -> bool:
        return self.type != "handout" and not self.standing

    @property
    def shown_value(self) -> str:
        """The number as printed: with a true minus sign, and a plus if it draws again."""
        if not self.has_number:
            return ""
        return (f"{self.value:+}" if self.draws_again else str(self.value)).replace("-", "−")

    @property
    def shown_dice(self) -> str:
        """The dice that it always adds to itself, such as "+1d6", to print with its number."""
        if self.standing or not (self.effects or self.keywords):
            return ""
        always = [effect for effect in self.all_effects if not (effect.when or effect.is_conditional)]
        return "".join(effect.signed_amount for effect in always if effect.sides and effect.who == "self")

    def __deepcopy__(self, _: object) -> "Card":
        return self


def starter_name(value: int) -> str:
    return f"Starter {value}"


def plain_starter(value: int) -> Card:
    return Card(starter_name(value), "starter", value, ("Starter",))


def in_deck_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (CARD_TYPES.index(card.type), card.value, card.name)))


def card_list(cards: Iterable[Card]) -> str:
    return name_list(card.name for card in in_deck_order(cards))


def name_list(names: Iterable[str]) -> str:
    """Names in a sentence, with repeats counted."""
    return listed(name if copies == 1 else f"{copies} × {name}" for name, copies in Counter(names).items())
