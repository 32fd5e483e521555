"""The first turns of an opening round: counted where every card is known to the fast counts, else played."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import sqrt
from typing import NamedTuple

from cardforge import limits
from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.mechanics.base import COMMANDS, IS_STARTER
from cardforge.model.rules import Rules
from cardforge.problems import CardforgeError, Message, refusal
from cardforge.systems.deck.odds.boosts import boosted_draws
from cardforge.systems.deck.odds.choices import Steps, chosen_draws
from cardforge.systems.deck.odds.outcomes import NOTHING, Draws, Outcome, card_outcome, is_countable
from cardforge.systems.deck.odds.shapes import has_shapes, shaped_draws
from cardforge.systems.deck.order import VANGUARD, DeckSettings, Draw, cards_of, minion_bonus
from cardforge.systems.exact import Duel, contest, gathered


class Contest(NamedTuple):
    """`even_share` is the chance of going first if no tie had a winner, and each counted half."""

    duel: Duel
    even_share: Fraction
    margin: float = 0.0


class Openings:
    """The odds under one set of rules. It remembers its work, so keep it only as long as the job.

    Past the limit on work, divided by `share`, it samples or, if it must be `exact`, raises. With `within`,
    totals beyond that range may be lumped together, which is quicker and right against a foe within it.
    """

    def __init__(
        self, rules: Rules, *, exact: bool = False, share: int = 1, within: range | None = None
    ) -> None:
        self._rules, self._exact, self._share = rules, exact, share
        self._count = cache(lambda cards, in_party, against: _tried(cards, in_party, against, share, within))
        self._played: dict[tuple[int, ...], tuple[object, Mapping[Outcome, int], float]] = {}

    def alone(self, who: Combatant) -> tuple[Draws | Mapping[Outcome, int], float]:
        """The weight of each first turn with nobody else in the fight, and a margin if it is a sample."""
        draws = self._counted(who, "")
        return (draws, 0.0) if draws else self._play(who)

    def contest(self, one: Combatant, other: Combatant) -> Contest:
        against = "allies" if one.side == other.side else "foes"
        if (ours := self._counted(one, against)) and (theirs := self._counted(other, against)):
            if against == "foes":
                even = contest(_beside(ours), _beside(theirs)).share
                return Contest(contest(keys(ours, one.in_party), keys(theirs, other.in_party)), even)
            duel = contest(_beside(ours, other), _beside(theirs, one))
            return Contest(duel, duel.share)
        outcomes, margin = self._play(one, other)
        even_share = _duel(outcomes, lambda each: each.lead_without_tie_ranks).share
        return Contest(_duel(outcomes, lambda each: each.lead), even_share, margin)

    def _counted(self, who: Combatant, against: str) -> Draws | None:
        if who.is_minion:
            return minion_draws(DeckSettings(self._rules).minion_die, minion_bonus(who))
        cards = cards_of(who)
        if not all(is_countable(card, against) for card in cards):
            return None
        drawn = (card_outcome(card, against) for card in cards)
        matters = any(f.other != NOTHING or (against == "allies" and f.marks & COMMANDS) for f in drawn)
        return self._count(cards, who.in_party, against if matters else "")

    def _play(self, *combatants: Combatant) -> tuple[Mapping[Outcome, int], float]:
        from cardforge.systems.deck.odds.played import sampled, walked

        if (key := tuple(map(id, combatants))) not in self._played:
            try:
                self._played[key] = combatants, walked(self._rules, combatants, self._share), 0.0
            except CardforgeError as error:
                if self._exact or error.problems[0].code != "limit":
                    raise
                sample = sampled(self._rules, combatants)
                # This holds 19 times in 20 even for a chance of a half, with room to spare.
                self._played[key] = combatants, sample, round(1.96 * sqrt(0.5 / sample.total()), 4)
        return self._played[key][1:]


def _tried(
    cards: Sequence[Card], in_party: bool, against: str, share: int, within: range | None
) -> Draws | None:
    try:
        return first_draws(cards, in_party, against, share, within)
    except CardforgeError as error:
        if error.problems[0].code != "limit":
            raise
        return None


def _duel(outcomes: Mapping[Outcome, int], lead: Callable[[Outcome], int]) -> Duel:
    leads, ways = gathered((lead(each), weight) for each, weight in outcomes.items()), sum(outcomes.values())
    return Duel(Fraction(leads.get(1, 0), ways), Fraction(leads.get(0, 0), ways))


def first_draws(
    cards: Sequence[Card],
    in_party: bool = True,
    against: str = "",
    share: int = 1,
    within: range | None = None,
) -> Draws:
    """Each draw of countable cards with its weight, exactly. Raises past the limit, divided by `share`.

    `against` is whom the drawer is compared with, `allies` or `foes`. What the draw adds to them is then
    taken from its own total, so that two such totals can be compared as they are. Totals beyond `within`
    may be lumped together just outside it.
    """
    drawn = [card_outcome(card, against) for card in cards]
    if all(each.draws for each in drawn):
        hint = Message("Add one that is not {a_Boost}.")
        raise refusal("undrawable-deck", "This deck has no card that ends a draw.", hint)
    if not (choices := sum(each.draws > 1 for each in drawn)):
        return boosted_draws(drawn, within)
    limits.enforce(choices, limits.NESTED_DRAWS, "cards with a draw to work out")
    steps = Steps(limits.DRAW_STEPS - limits.DRAW_STEPS // share)
    if has_shapes(drawn, in_party) and not (against == "allies" and any(f.marks & COMMANDS for f in drawn)):
        return shaped_draws(drawn, in_party, steps)
    return chosen_draws(drawn, in_party, steps)


def minion_draws(die: int, bonus: int) -> Draws:
    return {Draw(each + bonus, IS_STARTER): 1 for each in range(1, die + 1)}


def totals(draws: Draws | Mapping[Outcome, int]) -> dict[int, int]:
    return gathered((draw.total, weight) for draw, weight in draws.items())


def keys(draws: Draws, in_party: bool) -> dict[tuple[int, ...], int]:
    return gathered((draw.key(in_party), weight) for draw, weight in draws.items())


def _beside(draws: Draws, ally: Combatant | None = None) -> dict[tuple[int, ...], int]:
    """Keys with no tie rank, as between allies. A commander is ahead of any roll of allied minions."""
    leads = bool(ally and ally.is_minion)
    return gathered(
        ((VANGUARD + 1,) if draw.commands and leads else (draw.band, draw.total), weight)
        for draw, weight in draws.items()
    )
