"""What a card does and asks for, as data. The modules of `mechanics` give it meaning."""

from dataclasses import dataclass, field

from cardforge.problems import NOWHERE, Origin

RARITIES = ("common", "uncommon", "rare", "legendary")


@dataclass(frozen=True, slots=True)
class DrawTest:
    """An `if` or `unless` that the engine judges: `who` must meet every other field that is given.

    `shown_as` says what `shows` names, for the wording: a "card", "type", "trait" or "keyword".
    """

    who: str = "self"
    at_least: int | None = None
    at_most: int | None = None
    shows: str | None = None
    from_round: int | None = None
    shown_as: str = "card"


@dataclass(frozen=True, slots=True)
class Effect:
    """One verb and what it takes. With `sides`, `number` counts dice, and its sign is theirs.

    `card` names the condition that is given, and `count` is what a file calls `copies`. A file's `if` is
    `only_if` when it is in words, and otherwise `test`. `likely` is in percent.
    """

    verb: str
    number: int = 0
    sides: int = 0
    card: str = ""
    who: str = "self"
    when: str = ""
    only_if: str = ""
    keep: str = "best"
    # A file's default is "pile". Editions and saved fights leave defaults out, and their gifts mean this.
    to: str = "discards"
    count: int = 1
    per: str = ""
    every: int = 1
    up_to: int | None = None
    factor: float = 1
    trait: str = ""
    test: DrawTest | None = None
    unless: DrawTest | None = None
    likely: int | None = None
    origin: Origin = field(default=NOWHERE, compare=False, repr=False)

    @property
    def amount(self) -> str:
        """Such as "2" or "1d4", without its sign."""
        return f"{abs(self.number)}d{self.sides}" if self.sides else str(abs(self.number))

    @property
    def signed_amount(self) -> str:
        return ("−" if self.number < 0 else "+") + self.amount

    @property
    def is_conditional(self) -> bool:
        return bool(self.only_if or self.test or self.unless)

    @property
    def tests(self) -> list[DrawTest]:
        return [test for test in (self.test, self.unless) if test]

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
