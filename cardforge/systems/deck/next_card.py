"""Which card a character should take next."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from cardforge.model.cards import Card
from cardforge.model.characters import Character, Deck, Step
from cardforge.model.decks import DeckBuilder, gain_problem, is_drawable, replaceable
from cardforge.systems.deck.rating import unpriced

if TYPE_CHECKING:
    from cardforge.systems.deck.trial import Trial


@dataclass(frozen=True, slots=True)
class CardChoice:
    """A card, the starter that it had best replace or None, and the worth that it would add, give or take
    `margin`. It `is_held` if the deck has a copy already.
    """

    card: Card
    replaces: int | None
    gain: float
    unpriced: tuple[str, ...]
    margin: float
    is_held: bool

    @property
    def name(self) -> str:
        return self.card.name


@dataclass(frozen=True, slots=True)
class Advice:
    """Every card that may be gained at `level`: the best first, and those already held after the others.

    `barred` says why not, for each of the rest. Gains are measured over `rounds` of `encounter`.
    """

    character: str
    level: int
    choices: tuple[CardChoice, ...]
    barred: Mapping[str, str]
    encounter: str
    rounds: int

    def to_json(self) -> dict[str, Any]:
        choices = [
            {"name": c.name, "replaces": c.replaces or "none", "gain": c.gain, "margin": c.margin}
            | {"rarity": c.card.rarity, "text": c.card.text, "held": c.is_held, "unpriced": list(c.unpriced)}
            for c in self.choices
        ]
        return {
            "character": self.character,
            "level": self.level,
            "encounter": self.encounter,
            "rounds": self.rounds,
            "choices": choices,
            "barred": dict(self.barred),
        }


def advise_on(
    cards: Iterable[Card], trial: "Trial", encounter: str, progress: Callable[[int, int], None] | None = None
) -> Advice:
    """For the trial's holder, whose deck is at the level of the gain."""
    who, cards, choices, barred = trial.holder.character, list(cards), [], {}
    deck, thinned = who.deck, replace(who.deck, starters=who.deck.starters[1:])
    # No starter is a better one to replace than the lowest, and even that is worth keeping in a poor deck.
    keeps_starters = is_drawable(thinned.cards) and trial.measure(thinned, roughly=True).value < 0
    for done, card in enumerate(cards, 1):
        starters = [*replaceable(deck, card)[:1], None]
        ways = [(starter, _after(who, card, starter)) for starter in starters[:: -1 if keeps_starters else 1]]
        if legal := [(starter, after) for starter, after in ways if isinstance(after, Deck)]:
            starter, after = legal[0]
            gain, margin = trial.measure(after, card.text_worth or 0)
            left_out, is_held = unpriced(card, trial.rules), card in deck.cards
            choices.append(CardChoice(card, starter, gain, left_out, margin, is_held))
        else:
            barred[card.name] = str(ways[-1 if keeps_starters else 0][1])
        if progress:
            progress(done, len(cards))
    choices.sort(key=lambda choice: (choice.is_held, -choice.gain, choice.name))
    return Advice(who.name, deck.level, tuple(choices), barred, encounter, trial.rounds)


def may_ever_gain(who: Character, card: Card) -> bool:
    return card.type in ("upgrade", "villain") and not gain_problem(who.name, who.role, card, None)


def _after(who: Character, card: Card, starter: int | None) -> Deck | str:
    """The deck after the gain, or why that is not legal."""
    builder = DeckBuilder(who.name, who.role, who.deck, tags=who.tags)
    after = builder.apply(Step(gain=card, replaces=starter or "none"))
    builder.finish(None)
    return " ".join(problem.message for problem in builder.problems) or after
