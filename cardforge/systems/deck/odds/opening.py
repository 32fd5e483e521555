"""The opening draw of any deck: counted where that can be done in time, and otherwise simulated."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import sqrt

from cardforge import limits
from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.mechanics.base import COMMANDS
from cardforge.problems import CardforgeError, refusal
from cardforge.systems.deck.odds.boosts import boosted_draws
from cardforge.systems.deck.odds.choices import Steps, chosen_draws
from cardforge.systems.deck.odds.outcomes import NOTHING, Draws, card_outcome
from cardforge.systems.deck.odds.shapes import has_shapes, shaped_draws
from cardforge.systems.deck.order import VANGUARD, Draw, cards_of, minion_bonus
from cardforge.systems.exact import Duel, contest, gathered

SAMPLES = 100_000


class _Sample(dict[Draw, int]):
    """Draws that were simulated, and not counted."""


def first_draws(
    cards: Sequence[Card],
    in_party: bool = True,
    against: str = "",
    share: int = 1,
    within: range | None = None,
) -> Draws:
    """Each possible draw with its weight, exactly. Raises past the limit, divided by `share`.

    `against` is whom the drawer is compared with, `allies` or `foes`. What the draw adds to them is then
    taken from its own total, so that two such totals can be compared as they are. Totals beyond `within`
    may be lumped together just outside it.
    """
    drawn = [card_outcome(card, against) for card in cards]
    if all(each.draws for each in drawn):
        raise refusal("undrawable-deck", "This deck has no card that ends a draw.", "Add one without Boost.")
    if not (choices := sum(each.draws > 1 for each in drawn)):
        return boosted_draws(drawn, within)
    limits.enforce(choices, limits.NESTED_DRAWS, "cards with a draw to work out")
    steps = Steps(limits.DRAW_STEPS - limits.DRAW_STEPS // share)
    if has_shapes(drawn, in_party) and not (against == "allies" and any(f.marks & COMMANDS for f in drawn)):
        return shaped_draws(drawn, in_party, steps)
    return chosen_draws(drawn, in_party, steps)


def opening_draws(cards: Sequence[Card], in_party: bool, against: str = "") -> Draws:
    """As `first_draws`, but simulated past the limit: see `margin_of`."""
    drawn = (card_outcome(card, against) for card in cards)
    matters = any(f.other != NOTHING or (against == "allies" and f.marks & COMMANDS) for f in drawn)
    return _opening_draws(tuple(cards), in_party, against if matters else "")


@lru_cache(maxsize=128)
def _opening_draws(cards: tuple[Card, ...], in_party: bool, against: str) -> Draws:
    try:
        return first_draws(cards, in_party, against)
    except CardforgeError as error:
        if error.problems[0].code != "limit":
            raise
    from cardforge.systems.deck.twin import sampled_draws

    return _Sample(sampled_draws(cards, in_party, against, SAMPLES))


def margin_of(*spreads: Draws) -> float:
    """The margin of any chance that rests on these, which is 0 if they are exact."""
    sizes = [sum(draws.values()) for draws in spreads if isinstance(draws, _Sample)]
    # It holds 19 times in 20 at the worst, even where both sides were sampled.
    return round(1.96 * sqrt(2 * 0.25 / min(sizes)), 4) if sizes else 0.0


def draws_of(who: Combatant, die: int, opponent: Combatant | None = None) -> Draws:
    if who.is_minion:
        return minion_draws(die, minion_bonus(who))
    against = "" if opponent is None else "allies" if opponent.side == who.side else "foes"
    return opening_draws(cards_of(who), who.in_party, against)


def minion_draws(die: int, bonus: int) -> Draws:
    return {Draw(each + bonus): 1 for each in range(1, die + 1)}


def band_chance(draws: Draws, band: int) -> Fraction:
    return Fraction(sum(weight for draw, weight in draws.items() if draw.band == band), sum(draws.values()))


def totals(draws: Draws) -> dict[int, int]:
    return gathered((draw.total, weight) for draw, weight in draws.items())


def keys(draws: Draws, in_party: bool) -> dict[tuple[int, ...], int]:
    return gathered((draw.key(in_party), weight) for draw, weight in draws.items())


def duel(one: Combatant, other: Combatant, die: int) -> Duel:
    ours, theirs = draws_of(one, die, other), draws_of(other, die, one)
    if one.side != other.side:
        return contest(keys(ours, one.in_party), keys(theirs, other.in_party))
    return contest(_keys_beside_ally(ours, other), _keys_beside_ally(theirs, one))


def _keys_beside_ally(draws: Draws, ally: Combatant) -> dict[tuple[int, ...], int]:
    """With no foe to part them allies have no tie rank, and a commander is ahead of any roll."""
    return gathered(
        ((VANGUARD + 1,) if draw.commands and ally.is_minion else (draw.band, draw.total), weight)
        for draw, weight in draws.items()
    )
