"""Building a deck, one step of a history at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cardforge import limits
from cardforge.model.cards import STARTER_VALUES, Card, card_list, in_deck_order, plain_starter
from cardforge.model.characters import Deck, Held, Replaces, Role, Step
from cardforge.model.mechanics.registry import conduct_of
from cardforge.model.requirements import unmet
from cardforge.problems import (
    Findings,
    Message,
    Place,
    Problem,
    closest,
    did_you_mean,
    joined,
    listed,
    with_article,
)

STANDARD_STARTERS = tuple(plain_starter(value) for value in STARTER_VALUES)
_MOST_DOUBTS = 20


def fresh_deck(agility: int, level: int = 1, starters: Sequence[Card] = STANDARD_STARTERS) -> Deck:
    return Deck(level, agility, agility, tuple(card for card in starters if card.value > agility))


def with_agility(deck: Deck, agility: int) -> Deck:
    starters = tuple(card for card in deck.starters if card.value > agility)
    return replace(deck, agility=agility, peak_agility=max(agility, deck.peak_agility), starters=starters)


def with_card(deck: Deck, card: Card, replaced: int | None) -> Deck:
    starters = tuple(starter for starter in deck.starters if starter.value != replaced)
    return replace(deck, starters=starters, added=(*deck.added, Held(card, replaced)))


def replaceable(deck: Deck, card: Card) -> list[int]:
    """The starters that `card` may replace, from the lowest."""
    return [starter.value for starter in deck.starters if card.may_replace and starter.value <= card.value]


def is_drawable(cards: Iterable[Card]) -> bool:
    return any(conduct_of(card).is_mainstay for card in cards)


def gain_problem(name: str, role: Role, card: Card, place: Place | None) -> Problem | None:
    """Why this character can never gain this card, if that is so."""
    if role == "minion":
        message = f"{name} is a minion group, and minions have no deck to put {card.name} in."
        hint: str = Message(
            "Set role: villain to give them a deck, or use initiative_bonus.",
            "Set the role to villain to give them a deck, or give them an initiative bonus.",
        )
    elif card.type == "starter":
        message = f"{card.name} is a starter, and starters cannot be gained."
        hint = "A starter returns by itself when the card that replaced it is lost."
    elif card.type == "handout":
        message = f"{card.name} is {with_article(card.kind)}, and such cards enter no deck."
        hint = Message("Print it with --card, or give it a value and type: upgrade.", "")
    elif card.type == "villain" and role != "villain":
        message = f"{card.name} is a villain card, and {name} is a player."
        hint = Message(
            "Choose an upgrade instead, or give {name} role: villain.",
            "Choose an upgrade instead, or make {name} a villain.",
            name=name,
        )
    else:
        return None
    return Problem("illegal-gain", message, hint, place)


def replacement_fault(card: Card, starter: int) -> tuple[str, str] | None:
    """Why this card can never replace this starter, and the remedy."""
    if not card.may_replace:
        why: str = Message("is add_only", "never replaces a starter")
        if card.type == "condition":
            why = "is a condition"
        elif card.standing:
            why = "is a standing card"
        message = Message("{name} {why}, so it cannot replace a starter.", name=card.name, why=why)
        return message, 'Take out "replaces".'
    if starter > card.value:
        hint = Message(
            "Name a starter of {value} or lower. If the card's value was lowered after it was "
            "gained, mend every deck that holds it with: cardforge repair",
            "Name a starter of {value} or lower.",
            value=card.value,
        )
        return f"{card.name} has the number {card.value}, so it cannot replace Starter {starter}.", hint
    return None


@dataclass(eq=False, repr=False)
class DeckBuilder:
    """Applies steps to one character's deck, noting what is illegal and carrying on.

    After a mistake the deck is a guess, so `in_doubt` silences the problems that depend on what it holds.
    """

    name: str
    role: Role
    deck: Deck
    starters: Sequence[Card] = STANDARD_STARTERS
    tags: Sequence[str] = ()

    def __post_init__(self) -> None:
        self.problems = Findings()
        self.in_doubt = False
        self._opening_agility = self.deck.agility
        self._blamed_agility = False
        self._doubtful_gains: set[str | None] = set()

    def may_have_gained(self, name: str | None) -> None:
        """Note a gain that could not be made: of a card with a name like this or, with None, of any card."""
        self.in_doubt = True
        if len(self._doubtful_gains) >= _MOST_DOUBTS:
            name = None
        self._doubtful_gains.add(name)

    def apply(self, step: Step) -> Deck:
        if step.level is not None:
            self._reach_level(step.level, step.origin.at("level"))
        if step.agility is not None:
            self.deck = with_agility(self.deck, step.agility)
        if step.lose:
            self._lose(step.lose, step.origin.at("lose"))
        if step.gain:
            self._gain(step.gain, step)
        return self.deck

    def finish(self, place: Place | None) -> None:
        if self.role == "minion" or self.in_doubt or self.problems or is_drawable(self.deck.cards):
            return
        message = f"{self.name}'s deck has no lasting card that ends a draw."
        hint: str = Message(
            'Give it a card that is neither {a_Boost} nor has "draw", "once", "standing" or "until: drawn".'
        )
        if self.deck.peak_agility >= 20:
            hint = joined(f"Agility {self.deck.peak_agility} removes all twenty starters.", hint)
        self.problems.error(place, message, hint, "undrawable-deck")

    def _reach_level(self, level: int, place: Place | None) -> None:
        if level < self.deck.level:
            message = f"Level {level} comes after level {self.deck.level} in {self.name}'s history."
            self.problems.error(place, message, "List the steps from first to last.")
        self.deck = replace(self.deck, level=level)

    def _lose(self, card: Card, place: Place | None) -> None:
        deck = self.deck
        copies = [i for i, held in enumerate(deck.added) if held.card.name == card.name]
        if not copies:
            if None in self._doubtful_gains or closest(card.name, filter(None, self._doubtful_gains), 0.6):
                return
            hint = did_you_mean(card.name, [h.card.name for h in deck.added], "Gain it in an earlier step.")
            if card.type == "starter":
                hint = "Starters leave only when Agility rises or an upgrade replaces them."
            message = f"{self.name} cannot lose {card.name}: it is not among the cards gained so far."
            self.problems.error(place, message, hint, "not-in-deck")
            # Another card was probably meant, and its starter would have come back.
            self.in_doubt = True
            return
        last = copies[-1]
        starters, replaced = deck.starters, deck.added[last].replaced
        if replaced is not None and replaced > deck.peak_agility:
            starters = in_deck_order((*starters, self.starters[replaced - 1]))
        self.deck = replace(deck, starters=starters, added=deck.added[:last] + deck.added[last + 1 :])

    def _gain(self, card: Card, step: Step) -> None:
        place = step.origin.at("gain")
        if problem := gain_problem(self.name, self.role, card, place):
            self.problems.append(problem)
            self.may_have_gained(card.name)
            return
        if not self.in_doubt:
            self.problems += unmet(self.name, self.tags, self.deck, card, place)
        replaced = self._choose_starter(card, step.replaces, step)
        if replaced is None and len(self.deck.starters) + len(self.deck.added) >= limits.CARDS_IN_DECK:
            message = f"{self.name}'s deck would have more than {limits.CARDS_IN_DECK} cards."
            if not any(problem.code == "limit" for problem in self.problems):
                self.problems.error(place, message, "Lose some cards first.", "limit")
            self.may_have_gained(None)
            return
        self.deck = with_card(self.deck, card, replaced)

    def _choose_starter(self, card: Card, wish: Replaces, step: Step) -> int | None:
        choices = replaceable(self.deck, card)
        if isinstance(wish, int):
            if wish in choices:
                return wish
            self._refuse_replacement(card, wish, choices, step.origin.at("replaces"))
        elif choices and wish is None:
            return choices[0]
        elif card.enters == "replace_only":
            why = "this step declines to" if choices else f"none of {card.value} or lower is left"
            message = f"{card.name} can only be gained by replacing a starter, and {why}."
            hint = f"Replace starter {listed(choices, 'or')}." if choices else "Choose another card."
            place = step.origin.at("replaces" if choices else "gain")
            if not self.in_doubt:
                self.problems.error(place, message, hint, "illegal-gain")
        return None

    def _refuse_replacement(self, card: Card, starter: int, choices: list[int], place: Place | None) -> None:
        offer = f"It may replace {listed([*choices, 'none'], 'or')}." if card.may_replace else ""
        if fault := replacement_fault(card, starter):
            message: str = joined(f"{self.name}:", fault[0])
            self.problems.error(place, message, joined(offer, fault[1]), "illegal-replacement")
            return
        hint = offer
        if starter <= self.deck.peak_agility:
            why = f"Agility {self.deck.peak_agility} has removed it"
            if starter <= self._opening_agility and place:
                # One raised score spoils every earlier replacement: blame it once.
                if self._blamed_agility:
                    return
                self._blamed_agility = True
                raised = Message(
                    'If "agility" was raised in place, put back the first score and add a step such as '
                    "{{level: 4, agility: {agility}}}.",
                    "To raise Agility from now on, use Level up.",
                    agility=self._opening_agility,
                )
                hint = joined(hint, raised)
        elif self.in_doubt:
            return
        else:
            takers = [held.card.name for held in self.deck.added if held.replaced == starter]
            why = f"{takers[0]} has replaced it" if takers else "it is not in the deck"
        message = f"{card.name} cannot replace {self.name}'s Starter {starter}: {why}."
        self.problems.error(place, message, hint, "illegal-replacement")


@dataclass(frozen=True, slots=True)
class Changes:
    """The cards to put in and take out, and those to exchange for a newer edition: one entry a copy."""

    add: tuple[Card, ...]
    remove: tuple[Card, ...]
    reprint: tuple[Card, ...] = ()

    @property
    def to_print(self) -> tuple[Card, ...]:
        return (*self.add, *self.reprint)

    def __bool__(self) -> bool:
        return bool(self.add or self.remove or self.reprint)

    def __str__(self) -> str:
        parts = (("Add", self.add), ("Take out", self.remove), ("Reprint", self.reprint))
        return " ".join(f"{verb} {card_list(cards)}." for verb, cards in parts if cards)


def changes_between(before: Iterable[Card], after: Iterable[Card]) -> Changes:
    old, new = Counter(before), Counter(after)
    return Changes(in_deck_order((new - old).elements()), in_deck_order((old - new).elements()))
