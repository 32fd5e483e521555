"""What a card does and asks for, as data. The modules of `mechanics` give it meaning."""

from dataclasses import dataclass, field

from cardforge.problems import NOWHERE, Origin

RARITIES = ("common", "uncommon", "rare", "legendary")


@dataclass(frozen=True, slots=True)
class Effect:
    """One verb and what it takes. With `sides`, `number` counts dice, and its sign is theirs.

    `card` names the condition that is given, and `only_if` is what a file calls `if`.
    """

    verb: str
    number: int = 0
    sides: int = 0
    card: str = ""
    who: str = "self"
    when: str = ""
    only_if: str = ""
    keep: str = "best"
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)

    @property
    def amount(self) -> str:
        """Such as "2" or "1d4", without its sign."""
        return f"{abs(self.number)}d{self.sides}" if self.sides else str(abs(self.number))

    @property
    def signed_amount(self) -> str:
        return ("−" if self.number < 0 else "+") + self.amount

    def __deepcopy__(self, _: object) -> "Effect":
        return self

    def is_due(self, first_round: bool) -> bool:
        return self.when != ("later_rounds" if first_round else "first_round")


@dataclass(frozen=True, slots=True)
class Keyword:
    """A name for effects that several cards share. With no `reminder`, one is worded from them."""

    name: str
    icon: str = ""
    reminder: str = ""
    effects: tuple[Effect, ...] = ()
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Requirements:
    """What a character needs to gain a card: the least level and Agility, and all these cards and tags."""

    level: int | None = None
    agility: int | None = None
    cards: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


NO_REQUIREMENTS = Requirements()
