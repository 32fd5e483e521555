"""How the decks differ after a fight, in terms that a history can record."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardforge.model.cards import Card, in_deck_order
from cardforge.model.characters import Character, Step
from cardforge.model.decks import DeckBuilder, gain_problem
from cardforge.model.requirements import unmet
from cardforge.systems.deck.order import cards_of
from cardforge.systems.deck.play.narration import bound_for, cards_in
from cardforge.systems.deck.seat import Seat
from cardforge.systems.fight import Lasting


def lasting_changes(seats: Sequence[Seat]) -> list[Lasting]:
    """A character who was fielded more than once has only one deck: that under their own name."""
    seats = [seat for seat in seats if not seat.who.is_minion]
    fielded = Counter(who.character.name for who in {seat.name: seat.who for seat in seats}.values())
    gain: dict[str, Counter[Card]] = {}
    lose: dict[str, Counter[Card]] = {}
    for seat in seats:
        if (name := (who := seat.who).character.name) == who.name or fielded[name] == 1:
            now = _tally(cards_in(seat.pile)) - _tally(bound_for(seat, "gone"))
            gain[name] = gain.get(name, Counter()) + (now - _tally(cards_of(who)))
            lose[name] = lose.get(name, Counter()) | (_tally(who.character.deck.cards) - now)
    people = {seat.who.character.name: seat.who.character for seat in seats}
    found = (_recordable(people[name], gain[name].elements(), lose[name].elements()) for name in gain)
    return [each for each in found if each.gain or each.lose]


def _tally(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(in_deck_order(cards))


def _recordable(who: Character, gain: Iterable[Card], lose: Iterable[Card]) -> Lasting:
    """A fight can give what a history may not hold, such as a copy past `max_copies`. That does not last."""
    builder, gained, lost = DeckBuilder(who.name, who.role, who.deck), [], list(lose)
    for card in lost:
        builder.apply(Step(lose=card))
    for card in gain:
        is_barred = gain_problem(who.name, who.role, card, None)
        if not is_barred and not any(unmet(who.name, who.tags, builder.deck, card)):
            builder.apply(Step(gain=card))
            gained.append(card.name)
    return Lasting(who.name, tuple(gained), tuple(card.name for card in lost))
