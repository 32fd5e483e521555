"""A round's order from what everyone revealed, with the reason for each tie's outcome."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.problems import listed
from cardforge.systems.deck.order import BAND_NAMES, ON_ADDED_CARD, ON_STARTER, ORDINARY, WINS_TIES, Draw
from cardforge.systems.fight import Turn


class Showing(NamedTuple):
    """What a combatant has on the table: a chain of cards, or for minions none and a roll."""

    who: Combatant
    draw: Draw
    cards: tuple[Card, ...]
    detail: str


class _Slot(NamedTuple):
    band: int
    total: int
    rank: int
    showing: Showing
    extra: int = 0

    @property
    def name(self) -> str:
        return self.showing.who.name

    @property
    def commands(self) -> bool:
        return self.showing.draw.commands and not self.extra


def turns_of(showings: Sequence[Showing]) -> list[Turn]:
    led_sides = {showing.who.side for showing in showings if showing.draw.commands}
    followers = [s for s in showings if s.who.is_minion and s.who.side in led_sides]
    slots = [slot for showing in showings if showing not in followers for slot in _slots(showing)]
    slots.sort(key=lambda slot: slot[:3], reverse=True)
    turns: list[Turn] = []
    for _, level in groupby(slots, key=lambda slot: slot[:2]):
        ties = _ties(list(level))
        for index, tie in enumerate(ties):
            place = len(turns) + 1
            # A commander is listed last in a tie, next to the minions that follow it.
            tie.sort(key=lambda slot: slot.commands)
            turns += [_turn(slot, place, _tie_note(slot, ties, index)) for slot in tie]
            leaders = {slot.showing.who.side: slot for slot in tie if slot.commands}
            place = len(turns) + 1
            turns += [_led_turn(s, leaders[s.who.side], place) for s in followers if s.who.side in leaders]
            followers = [s for s in followers if s.who.side not in leaders]
    return turns


def _slots(showing: Showing) -> Iterator[_Slot]:
    band, total, rank = showing.draw.key(showing.who.in_party)
    yield _Slot(band, total, rank, showing)
    for extra, lower in enumerate((card.extra_turn for card in showing.cards if card.extra_turn), 1):
        yield _Slot(min(band, ORDINARY), total - lower, rank, showing, extra)


def _ties(level: list[_Slot]) -> list[list[_Slot]]:
    """Split equal totals by tie rank, but leave allies together if no opponent comes between them."""
    ties: list[list[_Slot]] = []
    for _, ranked in groupby(level, key=lambda slot: slot.rank):
        tie = list(ranked)
        if ties and len({slot.showing.who.side for slot in (*ties[-1], *tie)}) == 1:
            ties[-1] += tie
        else:
            ties.append(tie)
    return ties


def _tie_note(slot: _Slot, ties: list[list[_Slot]], index: int) -> str:
    notes = []
    side = slot.showing.who.side
    ahead = [other for tie in ties[:index] for other in tie if other.showing.who.side != side]
    behind = [other for tie in ties[index + 1 :] for other in tie if other.showing.who.side != side]
    if ahead:
        notes.append(f"Loses the tie to {ahead[-1].name}: {_reason(ahead[-1], slot)}.")
    if behind:
        notes.append(f"Wins the tie with {behind[0].name}: {_reason(slot, behind[0])}.")
    if level := [other for other in ties[index] if other.name != slot.name]:
        allies = all(other.showing.who.side == side for other in level)
        outcome = "allies settle it between them" if allies else "the rules do not part them"
        notes.append(f"Tied with {listed(dict.fromkeys(other.name for other in level))}: {outcome}.")
    return " ".join(notes)


def _reason(winner: _Slot, loser: _Slot) -> str:
    if winner.rank == WINS_TIES:
        return f"{next(card.name for card in winner.showing.cards if card.wins_ties)} wins ties"
    if loser.rank == ON_STARTER and winner.rank != ON_ADDED_CARD:
        minions = loser.showing.who.is_minion
        return "the party's minions lose ties to foes" if minions else "a starter loses ties to foes"
    return "a player on an added card beats foes"


def _turn(slot: _Slot, place: int, note: str) -> Turn:
    showing, band = slot.showing, BAND_NAMES[slot.band]
    if slot.extra:
        source = [card for card in showing.cards if card.extra_turn][slot.extra - 1]
        return Turn(
            slot.name, slot.total, place, f"extra turn from {source.name}", note, band, (), slot.extra
        )
    return Turn(slot.name, slot.total, place, showing.detail, note, band, showing.cards)


def _led_turn(minions: Showing, leader: _Slot, place: int) -> Turn:
    note = f"Commanded: straight after {leader.name}, whatever the roll."
    return Turn(minions.who.name, minions.draw.total, place, minions.detail, note, BAND_NAMES[leader.band])
