"""Rounds that nobody attends: automatic effects apply, and the computer takes the offers it can judge."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardforge.model.characters import Combatant
from cardforge.model.mechanics.base import Stage
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.mechanics.table import IN_HAND, Use
from cardforge.systems.batch import NO_TURN, Dice, Round, acts_in_order
from cardforge.systems.deck.dealer import Dealer
from cardforge.systems.deck.lineup import Lineup
from cardforge.systems.deck.luck import Streams
from cardforge.systems.deck.seat import Seat
from cardforge.systems.deck.table import Table, in_verb_order, of_stage
from cardforge.systems.system import System


def deal_round(table: Table) -> None:
    table.begin_round()
    for seat in table.seats.values():
        table.clear_place(seat)
        Dealer(table, seat).deal()
    for seat in table.seats.values():
        if redraws := _offers_taken(table, [seat], "draw"):
            table.carry_out(redraws)
            Dealer(table, seat).redraw()


def settle_round(table: Table, *, is_last: bool = False) -> Lineup:
    """Play the effects of the hands that are dealt. The piles are left alone if the round `is_last`."""
    seats = list(table.seats.values())
    stages: tuple[Stage, ...] = ("totals", "order") if is_last else ("totals", "piles", "order")
    automatic = [use for seat in seats for use in table.automatic_uses(seat, *stages)]
    table.carry_out(of_stage(automatic, "piles"))
    taken = _offers_taken(table, seats, *stages)
    table.settle_totals([*automatic, *taken])
    table.carry_out(of_stage(taken, "piles"))
    lineup = Lineup(seats)
    for use in in_verb_order(of_stage(taken, "order")):
        VERBS[use.effect.verb].reorder(use, lineup)
    return lineup


def _offers_taken(table: Table, seats: Sequence[Seat], *stages: Stage) -> list[Use]:
    offers = ((seat, shown) for seat in seats for shown in table.due(seat, *stages, offered=True))
    return [use for seat, shown in offers for use in table.take_offer(seat, shown)]


def rounds(system: System, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    """Endless rounds of a batch of fights, for `simulate`."""
    table = Table(system.rules, Streams(dice.seed(), len(dice.fights)), len(dice.fights))
    for who in combatants:
        table.seat(who)
    return rounds_at(table)


def rounds_at(table: Table) -> Iterator[Round]:
    while True:
        deal_round(table)
        cards = sum(seat.pile.zones[IN_HAND].sum(axis=0) for seat in table.seats.values())
        lineup = settle_round(table)
        levels = lineup.levels()
        turns = np.add.reduceat(lineup.keys > NO_TURN, lineup.firsts, dtype=np.int64)
        acts = acts_in_order(lineup.listing(levels), lineup.owners)
        yield Round(levels[lineup.firsts], acts, turns, {"dice": table.dice_rolled, "cards": cards})
