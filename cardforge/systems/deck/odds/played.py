"""The opening round as the interpreter plays it: in every way that it can go, or else in a sample."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import lcm, prod
from typing import TypeVar

import numpy as np

from cardforge import limits
from cardforge.model.characters import Combatant
from cardforge.model.mechanics.table import IN_HAND
from cardforge.model.rules import Rules
from cardforge.systems.batch import Ints
from cardforge.systems.deck.hand import BANDS, TURNED
from cardforge.systems.deck.luck import Luck, Streams, every_way
from cardforge.systems.deck.odds.outcomes import Outcome
from cardforge.systems.deck.table import Table
from cardforge.systems.deck.unattended import deal_round, settle_round

Thing = TypeVar("Thing")
SAMPLES = 100_000
_LARGEST_SAMPLE, _MOST_REVEALED = 10_000, 500_000
# A hand as plain values: its chain's links, its standing links, and a minion's roll.
_Links = tuple[tuple[int, ...], ...]
_Dealt = tuple[_Links, _Links, int]


def walked(rules: Rules, combatants: Sequence[Combatant], share: int = 1) -> Counter[Outcome]:
    """Each outcome with its weight, exactly. Raises past the limit, divided by `share`.

    Opening draws do not depend on each other. So each combatant's are walked alone, and then every
    combination of hands is played.
    """
    combatants, most = _told_apart(combatants), limits.WAYS_WALKED // share
    dealt = [_hands(rules, who, most) for who in combatants]
    hands, sizes = [[*zip(*each, strict=True)] for each in dealt], [len(each) for each in dealt]
    arrays = [(_array(chains), _array(standing), np.array(rolls)) for chains, standing, rolls in hands]

    def play(luck: Luck, starts: Ints) -> list[Outcome]:
        table = Table(rules, luck, len(starts))
        table.begin_round()
        picks = np.unravel_index(starts, sizes)
        for who, (chains, standing, rolls), at in zip(combatants, arrays, picks, strict=True):
            table.seat(who).show(1, chains[..., at], standing[..., at], rolls[at] if who.is_minion else None)
        return _outcomes(table)

    limits.enforce(prod(sizes), most, "ways to draw")
    weights = np.array([1], object)
    for each in dealt:
        weights = np.multiply.outer(weights, np.array(list(each.values()), object)).ravel()
    found: Counter[tuple[Outcome, int]] = Counter()
    for starts, outcomes, odds in every_way(play, prod(sizes), most):
        for key, weight in zip(zip(outcomes, odds, strict=True), weights[starts], strict=True):
            found[key] += weight
    return _whole(found)


def _hands(rules: Rules, who: Combatant, most: int) -> Counter[_Dealt]:
    def play(luck: Luck, starts: Ints) -> list[_Dealt]:
        table = Table(rules, luck, len(starts))
        seat = table.seat(who)
        deal_round(table)
        rolls = 0 * starts if seat.hand.roll is None else seat.hand.roll
        return list(zip(_plain(seat.hand.chain), _plain(seat.hand.standing), rolls.tolist(), strict=True))

    ways = every_way(play, 1, most)
    return _whole(Counter(pair for _, hands, odds in ways for pair in zip(hands, odds, strict=True)))


def _plain(links: Ints) -> list[_Links]:
    """Each fight's links, sorted: the order in which cards were turned up does not matter to an opening."""
    links = links * (np.arange(links.shape[1]) != TURNED)[:, None]
    return [
        tuple(sorted(tuple(link) for link in own if link[0])) for own in links.transpose(2, 0, 1).tolist()
    ]


def _array(hands: Sequence[_Links]) -> Ints:
    cells = max((len(links[0]) for links in hands if links), default=TURNED + 1)
    depth = max(map(len, hands))
    padded = [links + ((0,) * cells,) * (depth - len(links)) for links in hands]
    return np.array(padded, np.int64).reshape(len(hands), depth, cells).transpose(1, 2, 0)


def _whole(counts: Mapping[tuple[Thing, int], int]) -> Counter[Thing]:
    """Weights in whole numbers, from the counts of each thing at a chance of 1 in N."""
    common, weights = lcm(*{odds for _, odds in counts}), Counter[Thing]()
    for (thing, odds), count in counts.items():
        weights[thing] += count * (common // odds)
    return weights


def sampled(rules: Rules, combatants: Sequence[Combatant]) -> Counter[Outcome]:
    """SAMPLES openings, or fewer if the draws are very long. The same fight always gives the same sample."""
    found, revealed = Counter[Outcome](), 0
    while found.total() < SAMPLES and revealed < _MOST_REVEALED * len(combatants):
        table = Table(rules, Streams(found.total(), _LARGEST_SAMPLE), _LARGEST_SAMPLE)
        seats = [table.seat(who) for who in _told_apart(combatants)]
        deal_round(table)
        revealed += sum(int(seat.pile.zones[IN_HAND].sum()) for seat in seats)
        found.update(_outcomes(table))
    return found


def _told_apart(combatants: Sequence[Combatant]) -> list[Combatant]:
    """A character may be set against themselves."""
    return [replace(who, name=str(number)) for number, who in enumerate(combatants)]


def _outcomes(table: Table) -> list[Outcome]:
    lineup, seats = settle_round(table, is_last=True), list(table.seats.values())
    levels = lineup.levels()[lineup.firsts]
    lead, plain_lead = (np.sign(each[0] - each[-1]) for each in (levels, lineup.without_tie_ranks(levels)))
    columns = seats[0].total, BANDS[seats[0].marks], lead, plain_lead
    return list(map(Outcome._make, zip(*(column.tolist() for column in columns), strict=True)))
