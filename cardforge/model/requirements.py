"""Whether a character meets what a card asks of those who gain it."""

from collections.abc import Iterable, Iterator

from cardforge.model.cards import Card
from cardforge.model.characters import Deck
from cardforge.model.effects import NO_REQUIREMENTS
from cardforge.model.names import name_key
from cardforge.problems import Place, Problem, counted, listed, quoted


def unmet(
    name: str, tags: Iterable[str], deck: Deck, card: Card, place: Place | None = None
) -> Iterator[Problem]:
    """Each reason why `card` may not join `deck`, which does not hold this copy yet."""
    if card.requires != NO_REQUIREMENTS or card.max_copies:
        for lack, hint in _lacks(name, set(map(name_key, tags)), deck, card):
            yield Problem("illegal-gain", f"{name} cannot gain {card.name}: {lack}.", hint, place)


def _lacks(name: str, tags: set[str], deck: Deck, card: Card) -> Iterator[tuple[str, str]]:
    requires, held = card.requires, [other.name for other in deck.cards]
    if requires.level is not None and deck.level < requires.level:
        lack = f"it requires level {requires.level}, and {name} is at level {deck.level}"
        yield lack, f"Gain it at level {requires.level} or later."
    if requires.agility is not None and deck.agility < requires.agility:
        lack = f"it requires Agility {requires.agility}, and {name} has {deck.agility}"
        yield lack, "Raise Agility in the same step or an earlier one."
    if missing := [other for other in requires.cards if other not in held]:
        yield f"it requires {listed(missing)} in the deck", f"Gain {listed(missing)} first."
    if missing := [tag for tag in requires.tags if name_key(tag) not in tags]:
        lack = f"it requires the {'tags' if len(missing) > 1 else 'tag'} {listed(map(quoted, missing))}"
        yield lack, f"If that is true of {name}, add it to the character: tags: [{', '.join(missing)}]"
    if card.max_copies and held.count(card.name) >= card.max_copies:
        lack = f"a deck may hold at most {counted(card.max_copies, 'copy', 'copies')} of it"
        yield lack, "Choose another card, or lose a copy first."
