"""A round's order from what everyone revealed, with the reason for each tie's outcome."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from cardforge.model.characters import Combatant
from cardforge.problems import listed
from cardforge.systems.deck.order import ON_ADDED_CARD, ON_STARTER, WINS_TIES
from cardforge.systems.fight import Turn, TurnState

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


class Slot(NamedTuple):
    """A turn as the cards give it, before it has a place. Its `key` is a band, a total and a tie rank."""

    turn: Turn
    who: Combatant
    key: tuple[int, int, int]
    commands: bool
    # The name of a card of theirs that wins ties, if one is showing.
    wins_ties_by: str

    @property
    def name(self) -> str:
        return self.who.name

    @property
    def rank(self) -> int:
        return self.key[2]


class Placing(NamedTuple):
    """Where a turn was put, out of its order. If its total changes from `total`, it moves by as much."""

    key: Key
    total: float
    note: str


def turns_of(slots: list[Slot], placings: Mapping[TurnId, Placing]) -> list[tuple[Key, Turn]]:
    """Every turn from first to last, with its key. Its place is left to be counted."""
    led_sides = {slot.who.side for slot in slots if slot.commands}
    by_total: list[Slot] = []
    followers: list[Slot] = []
    found: list[tuple[Key, Slot, str]] = []
    for slot in slots:
        if placing := placings.get((slot.name, slot.turn.extra)):
            (band, total, *rest), then, note = placing
            found.append(((band, total + slot.turn.total - then, *rest), slot, note))
        elif slot.who.is_minion and slot.who.side in led_sides and not slot.turn.extra:
            followers.append(slot)
        else:
            by_total.append(slot)
    by_total.sort(key=lambda slot: slot.key, reverse=True)
    for _, level in groupby(by_total, key=lambda slot: slot.key[:2]):
        ties = _ties(level)
        for index, tie in enumerate(ties):
            key = (*tie[0].key, 0)
            # A commander is listed last in a tie, next to the minions that follow it.
            tie.sort(key=lambda slot: slot.commands)
            found += [(key, slot, _tie_note(slot, ties, index)) for slot in tie]
    leaders = {slot.who.side: (at, slot) for at, slot, _ in sorted(found, key=itemgetter(0)) if slot.commands}
    for slot in followers:
        at, leader = leaders[slot.who.side]
        note = f"Commanded: straight after {leader.name}, whatever the roll."
        following = slot._replace(turn=replace(slot.turn, band=leader.turn.band))
        found.append((nudged(at, -COMMANDED_NUDGE), following, note))
    turns = []
    for at, slot, note in sorted(found, key=itemgetter(0), reverse=True):
        state: TurnState = "waiting" if at[0] == WAITING else "later"
        turns.append((at, replace(slot.turn, note=f"{slot.turn.note} {note}".strip(), state=state)))
    return turns


def _ties(level: Iterable[Slot]) -> list[list[Slot]]:
    """Split equal totals by tie rank, but leave allies together if no opponent comes between them."""
    ties: list[list[Slot]] = []
    for _, ranked in groupby(level, key=lambda slot: slot.rank):
        tie = list(ranked)
        if ties and len({slot.who.side for slot in (*ties[-1], *tie)}) == 1:
            ties[-1] += tie
        else:
            ties.append(tie)
    return ties


def _tie_note(slot: Slot, ties: list[list[Slot]], index: int) -> str:
    notes = []
    side = slot.who.side
    ahead = [other for tie in ties[:index] for other in tie if other.who.side != side]
    behind = [other for tie in ties[index + 1 :] for other in tie if other.who.side != side]
    if ahead:
        notes.append(f"Loses the tie to {ahead[-1].name}: {_reason(ahead[-1], slot)}.")
    if behind:
        notes.append(f"Wins the tie with {behind[0].name}: {_reason(slot, behind[0])}.")
    if level := [other for other in ties[index] if other.name != slot.name]:
        allies = all(other.who.side == side for other in level)
        outcome = "allies settle it between them" if allies else "the rules do not part them"
        notes.append(f"Tied with {listed(dict.fromkeys(other.name for other in level))}: {outcome}.")
    return " ".join(notes)


def _reason(winner: Slot, loser: Slot) -> str:
    if winner.rank == WINS_TIES:
        return f"{winner.wins_ties_by} wins ties"
    if loser.rank == ON_STARTER and winner.rank != ON_ADDED_CARD:
        minions = loser.who.is_minion
        return "the party's minions lose ties to foes" if minions else "a starter loses ties to foes"
    return "a player on an added card beats foes"
