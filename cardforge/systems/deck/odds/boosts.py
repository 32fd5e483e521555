"""Counting the draws of a deck in which only Boosts draw again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, product
from math import factorial, gcd, lcm, prod

from cardforge import limits
from cardforge.systems.deck.odds.outcomes import CardOutcome, Draws, Spread
from cardforge.systems.deck.order import Draw
from cardforge.systems.exact import gathered

# What each Boost adds, and its marks, from the Boost that can add least.
_Boosts = tuple[tuple[Spread, int], ...]
_BYTES_A_STEP = 400


def boosted_draws(cards: Sequence[CardOutcome], within: range | None = None) -> Draws:
    """The order of the Boosts in a chain does not matter, so this counts sets of them.

    A given set of k, followed by a given last card, tops the pile in k! (n - k - 1)! of its n! orders.

    The weights of consecutive totals lie side by side in one long integer, `width` bytes each. Adding a
    card's number to every total is then a single shift, and adding its dice a single product.

    Totals beyond `within` may be lumped together just outside it, which is far quicker.
    """
    boosts = tuple(sorted((card.lead, card.marks) for card in cards if card.draws))
    ways = lcm(*(card.ways for card in cards if not card.draws))
    enders = gathered(
        (Draw(total, card.marks), weight * ways // card.ways)
        for card in cards
        if not card.draws
        for total, weight in card.lead
    )
    if not boosts:
        return enders
    orders = [factorial(size) * factorial(len(cards) - size - 1) for size in range(len(boosts) + 1)]
    common = gcd(*orders)
    outcomes = factorial(len(cards)) // common * ways * prod(card.ways for card in cards if card.draws)
    # In whole words, so that decks which differ by a few starters share the work on their Boosts.
    width = (outcomes.bit_length() // 64 + 1) * 8
    _refuse_runaway(boosts, width, len(enders))
    least = sum(min(0, spread[0][0]) for spread, _ in boosts)
    runs = _runs(boosts, width, tuple(order // common for order in orders), least)
    least_last = min(last.total for last in enders)
    chains: Counter[int] = Counter()
    for (marks, sums), (last, copies) in product(runs.items(), enders.items()):
        chains[marks | last.marks] += sums * copies << (last.total - least_last) * width * 8
    return {
        Draw(total, marks): weight
        for marks, sums in chains.items()
        for total, weight in _totals(sums, width, least + least_last, within)
        if weight
    }


def _totals(sums: int, width: int, least: int, within: range | None) -> Iterator[tuple[int, int]]:
    if within is None or within.stop <= least:
        return enumerate(unpacked(sums, width), least)
    start, bits = max(least, within.start), width * 8
    below, sums = sums & (1 << (start - least) * bits) - 1, sums >> (start - least) * bits
    inside, above = sums & (1 << (within.stop - start) * bits) - 1, sums >> (within.stop - start) * bits
    # The weights are digits in base B, so their sum is the packed number modulo B − 1.
    lumps = [(start - 1, below % ((1 << bits) - 1)), (within.stop, above % ((1 << bits) - 1))]
    return chain(islice(enumerate(unpacked(inside, width), start), within.stop - start), lumps)


@lru_cache(maxsize=8)
def _runs(boosts: _Boosts, width: int, orders: tuple[int, ...], least: int) -> Counter[int]:
    """For each mix of marks, the weight of each sum that the Boosts before the last card can come to."""
    runs: Counter[int] = Counter()
    for size, sets in enumerate(_sets_by_size(boosts, width)):
        start = sum(spread[0][0] for spread, _ in boosts[:size]) - least
        for marks, sums in sets.items():
            runs[marks] += sums * orders[size] << start * width * 8
    return runs


@lru_cache(maxsize=2)
def _sets_by_size(boosts: _Boosts, width: int) -> list[Counter[int]]:
    """For each size and mix of marks, how many sets give each sum, from the least that size can give."""
    by_size = [Counter({0: 1})]
    for spread, marks in boosts:
        least, ways = spread[0][0], sum(weight for _, weight in spread)
        dice = sum(weight << (number - least) * width * 8 for number, weight in spread)
        before = by_size
        # A set that leaves this Boost out counts once for each way that its dice might have fallen.
        by_size = (
            [Counter({m: sums * ways for m, sums in sets.items()}) for sets in before] if ways > 1 else before
        )
        by_size.append(Counter())
        for size in reversed(range(1, len(by_size))):
            shift = (least - boosts[size - 1][0][0][0]) * width * 8
            for earlier, sums in before[size - 1].items():
                by_size[size][earlier | marks] += (sums * dice if ways > 1 else sums) << shift
    return by_size


def unpacked(weights: int, width: int) -> Iterator[int]:
    data = weights.to_bytes(weights.bit_length() // 8 + 1, "little")
    return (int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width))


def _refuse_runaway(boosts: _Boosts, width: int, enders: int) -> None:
    values, spans = [spread[0][0] for spread, _ in boosts], sum(len(spread) - 1 for spread, _ in boosts)
    mixes = {0}
    for marks in {marks for _, marks in boosts}:
        mixes |= {mix | marks for mix in mixes}
    sums = sum(sum(values[-size:]) - sum(values[:size]) + 1 + spans for size in range(1, len(values) + 1))
    totals = sum(map(abs, values)) + spans
    shifts = sums * (len(values) + spans * width // 8) + totals * enders
    steps = len(mixes) * (shifts * width // _BYTES_A_STEP + 20 * totals)
    limits.enforce(steps, limits.BOOST_STEPS, "steps to work out this deck's chains")
