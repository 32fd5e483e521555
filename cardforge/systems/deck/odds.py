"""The exact odds of the first draw from a shuffled deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import factorial, gcd

from cardforge import limits
from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.problems import refusal
from cardforge.systems.deck.order import (
    MINION_DIE,
    VANGUARD,
    Draw,
    cards_of,
    marks_of,
    minion_bonus,
)
from cardforge.systems.exact import Duel, contest, gathered

Draws = Mapping[Draw, int]
_BYTES_A_STEP = 400


def first_draws(cards: Sequence[Card]) -> Draws:
    """Each possible draw with its weight.

    The order of the Boosts in a chain does not matter, so this counts sets of them. A given set of k,
    followed by a given last card, tops the pile in k! (n - k - 1)! of its n! orders.

    The weights of consecutive totals lie side by side in one long integer, `width` bytes each. Adding a
    card's number to every total is then a single shift.
    """
    boosts = sorted((card.value, marks_of(card)) for card in cards if card.is_boost)
    enders = Counter(Draw.of([card]) for card in cards if not card.is_boost)
    if not enders:
        raise refusal("undrawable-deck", "This deck has no card that ends a draw.", "Add one without Boost.")
    if not boosts:
        return enders
    orders = [factorial(size) * factorial(len(cards) - size - 1) for size in range(len(boosts) + 1)]
    common = gcd(*orders)
    width = (factorial(len(cards)) // common).bit_length() // 8 + 1
    _refuse_runaway(boosts, width)
    least = sum(value for value, _ in boosts if value < 0)
    runs: Counter[int] = Counter()
    for size, sets in enumerate(_sets_by_size(boosts, width)):
        start = sum(value for value, _ in boosts[:size]) - least
        for marks, sums in sets.items():
            runs[marks] += sums * (orders[size] // common) << start * width * 8
    least_last = min(last.total for last in enders)
    chains: Counter[tuple[int, bool]] = Counter()
    for (marks, sums), (last, copies) in product(runs.items(), enders.items()):
        chains[marks | last.marks, last.on_starter] += sums * copies << (last.total - least_last) * width * 8
    return {
        Draw(total, marks, on_starter): weight
        for (marks, on_starter), sums in chains.items()
        for total, weight in enumerate(_unpacked(sums, width), least + least_last)
        if weight
    }


def _sets_by_size(boosts: Sequence[tuple[int, int]], width: int) -> list[Counter[int]]:
    """For each size and mix of marks, how many sets give each sum, from the least that size can give."""
    by_size = [Counter({0: 1})]
    for value, marks in boosts:
        by_size.append(Counter())
        for size in reversed(range(1, len(by_size))):
            shift = (value - boosts[size - 1][0]) * width * 8
            for earlier, sums in by_size[size - 1].items():
                by_size[size][earlier | marks] += sums << shift
    return by_size


def _unpacked(weights: int, width: int) -> Iterator[int]:
    data = weights.to_bytes(weights.bit_length() // 8 + 1, "little")
    return (int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width))


def _refuse_runaway(boosts: Sequence[tuple[int, int]], width: int) -> None:
    values = [value for value, _ in boosts]
    mixes = {0}
    for marks in {marks for _, marks in boosts}:
        mixes |= {mix | marks for mix in mixes}
    sums = sum(sum(values[-size:]) - sum(values[:size]) + 1 for size in range(1, len(values) + 1))
    steps = len(mixes) * (sums * width * len(values) // _BYTES_A_STEP + 20 * sum(map(abs, values)))
    hint = "Use fewer Boosts or smaller numbers on them, or estimate the odds with: cardforge simulate"
    limits.enforce(steps, limits.BOOST_STEPS, "steps to work out this deck's Boost chains", hint)


@lru_cache(maxsize=128)
def draws_of(who: Combatant) -> Draws:
    if who.is_minion:
        return minion_draws(minion_bonus(who))
    return first_draws(cards_of(who))


def minion_draws(bonus: int) -> Draws:
    return {Draw(face + bonus): 1 for face in range(1, MINION_DIE + 1)}


def band_chance(draws: Draws, band: int) -> Fraction:
    return Fraction(sum(weight for draw, weight in draws.items() if draw.band == band), sum(draws.values()))


def totals(draws: Draws) -> dict[int, int]:
    return gathered((draw.total, weight) for draw, weight in draws.items())


def keys(draws: Draws, in_party: bool) -> dict[tuple[int, ...], int]:
    return gathered((draw.key(in_party), weight) for draw, weight in draws.items())


def duel(one: Combatant, other: Combatant) -> Duel:
    if one.side != other.side:
        return contest(keys(draws_of(one), one.in_party), keys(draws_of(other), other.in_party))
    return contest(_keys_beside_ally(one, other), _keys_beside_ally(other, one))


def _keys_beside_ally(who: Combatant, ally: Combatant) -> dict[tuple[int, ...], int]:
    """With no foe to part them allies have no tie rank, and a commander is ahead of any roll."""
    return gathered(
        ((VANGUARD + 1,) if draw.commands and ally.is_minion else (draw.band, draw.total), weight)
        for draw, weight in draws_of(who).items()
    )
