"""A round's order from what everyone revealed, with the reason for each tie's outcome."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.mechanics.base import TAKES_TIES
from cardforge.model.mechanics.registry import conduct_of
from cardforge.problems import listed
from cardforge.systems.deck.order import BAND_NAMES, ON_ADDED_CARD, ON_STARTER, ORDINARY, WINS_TIES, Draw
from cardforge.systems.fight import Part, Turn, TurnState

# The higher key acts first, and equal keys are tied. It is a band, a total and a tie rank, then any
# nudges that put a turn just before or after another, and last a 0.
Key = tuple[float, ...]
# A turn is known by its owner's name and, for an extra turn, its number.
TurnId = tuple[str, int]
WAITING = -1
# Nearer to 0 is nearer to the other turn, so a nudge by hand must be smaller than this.
COMMANDED_NUDGE = 0.5


def nudged(key: Key, by: float) -> Key:
    return (*key[:-1], by, 0)


class Showing(NamedTuple):
    """What a combatant has on the table: a chain of cards, or for minions none and a roll.

    `extra_turns` has each one's source, and how many counts lower it comes.
    """

    who: Combatant
    draw: Draw
    cards: tuple[Card, ...]
    passed: tuple[Card, ...]
    parts: tuple[Part, ...]
    detail: str
    extra_turns: tuple[Part, ...]
    standing: tuple[Card, ...]
    # Why its band is not that of its cards.
    remark: str = ""


class Placing(NamedTuple):
    """Where a turn was put, out of its order. If its total changes from `total`, it moves by as much."""

    key: Key
    total: float
    note: str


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


def turns_of(showings: Sequence[Showing], placings: Mapping[TurnId, Placing]) -> list[tuple[Key, Turn]]:
    """Every turn from first to last, with its key. Its place is left to be counted."""
    led_sides = {showing.who.side for showing in showings if showing.draw.commands}
    slots: list[_Slot] = []
    followers: list[_Slot] = []
    found: list[tuple[Key, _Slot, str]] = []
    for slot in (slot for showing in showings for slot in _slots(showing)):
        if placing := placings.get((slot.name, slot.extra)):
            (band, total, *rest), then, note = placing
            found.append(((band, total + slot.total - then, *rest), slot, note))
        else:
            who = slot.showing.who
            (followers if who.is_minion and who.side in led_sides and not slot.extra else slots).append(slot)
    slots.sort(key=lambda slot: slot[:3], reverse=True)
    for _, level in groupby(slots, key=lambda slot: slot[:2]):
        ties = _ties(list(level))
        for index, tie in enumerate(ties):
            key = (*tie[0][:3], 0)
            # A commander is listed last in a tie, next to the minions that follow it.
            tie.sort(key=lambda slot: slot.commands)
            found += [(key, slot, _tie_note(slot, ties, index)) for slot in tie]
    leaders = {s.showing.who.side: (at, s) for at, s, _ in sorted(found, key=itemgetter(0)) if s.commands}
    for slot in followers:
        at, leader = leaders[slot.showing.who.side]
        note = f"Commanded: straight after {leader.name}, whatever the roll."
        found.append((nudged(at, -COMMANDED_NUDGE), slot._replace(band=leader.band), note))
    found.sort(key=itemgetter(0), reverse=True)
    return [(at, _turn(slot, note, "waiting" if at[0] == WAITING else "later")) for at, slot, note in found]


def _slots(showing: Showing) -> Iterator[_Slot]:
    band, total, rank = showing.draw.key(showing.who.in_party)
    yield _Slot(band, total, rank, showing)
    for extra, (_, lower) in enumerate(showing.extra_turns, 1):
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
        shown = (*winner.showing.cards, *winner.showing.standing)
        card = next(card for card in shown if conduct_of(card).marks & TAKES_TIES)
        return f"{card.name} wins ties"
    if loser.rank == ON_STARTER and winner.rank != ON_ADDED_CARD:
        minions = loser.showing.who.is_minion
        return "the party's minions lose ties to foes" if minions else "a starter loses ties to foes"
    return "a player on an added card beats foes"


def _turn(slot: _Slot, note: str, state: TurnState) -> Turn:
    _, draw, cards, passed, parts, detail, extra_turns, _, remark = slot.showing
    note = f"{remark} {note}".strip() if not slot.extra else note
    if slot.extra:
        detail = f"extra turn from {extra_turns[slot.extra - 1].label}"
        cards, passed, parts = (), (), (Part("first turn", draw.total), Part(detail, slot.total - draw.total))
    band = BAND_NAMES[slot.band]
    return Turn(
        slot.name,
        slot.total,
        0,
        detail,
        note,
        band,
        cards,
        slot.extra,
        state=state,
        passed=passed,
        parts=parts,
    )
