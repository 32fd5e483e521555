"""What a deck does for its side in the reference fight, as one number. docs/odds.md describes the fight.

It is worked out and not simulated, so it has no noise, and is quick enough to follow a keystroke. It is right
to the first order: each card's effects are weighed by the chance that it shows, as if no other effect did.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from cardforge.model.cards import Card
from cardforge.model.decks import fresh_deck, is_drawable
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import COMMANDS, GOES_FIRST, GOES_LAST
from cardforge.model.mechanics.registry import automatic_effects, conduct_of
from cardforge.systems.deck.odds.opening import first_draws, keys, minion_draws
from cardforge.systems.deck.odds.outcomes import Spread, added_by, summed
from cardforge.systems.deck.order import ORDINARY, Draw

AGILITY = 4
ROUNDS = 4
PRICED_VERBS = {"draw", "add", "give", "cure", "reshuffle"}
Chances = Mapping[Draw, float]
Conditions = Callable[[str], Card]

_PLAIN = fresh_deck(AGILITY).cards
# One draw in five of a foe's is any of these, so that every number matters, even to a Vanguard or a Fumble.
_WILD = {Draw(total, marks): 1 for total in range(-19, 41) for marks in (GOES_LAST, 0, GOES_FIRST)}
_WILD_SHARE = 0.2
_MINIONS = dict.fromkeys(minion_draws(10, AGILITY), 0.1)
_ALLY = {Draw.of([card]): 1 / len(_PLAIN) for card in _PLAIN}
_FOES_WITH_DECKS = 2
_AILMENTS = (Card("Ailment", "condition", 2, until="cured"),) * 3
# Past this a total beats, or loses to, all that the foes can show in its band.
_FAR = 60
_LONGEST_CHAIN = 3


@lru_cache(maxsize=4096)
def _ahead(band: int, total: int, rank: int, in_party: bool) -> float:
    """The chance that a turn comes before a given foe's. A tie counts half."""
    ours = band, total, rank
    return sum(chance * ((ours > key) + (ours == key) / 2) for key, chance in _foes(in_party))


@cache
def _foes(in_party: bool) -> list[tuple[tuple[int, ...], float]]:
    decks = _FOES_WITH_DECKS / (_FOES_WITH_DECKS + 1)
    plain, minions = first_draws(_PLAIN), minion_draws(10, AGILITY)
    shares = (plain, decks * (1 - _WILD_SHARE)), (_WILD, decks * _WILD_SHARE), (minions, 1 - decks)
    return [
        (key, weight * share / sum(draws.values()))
        for draws, share in shares
        for key, weight in keys(draws, not in_party).items()
    ]


_key = lru_cache(maxsize=4096)(Draw.key)


@lru_cache(maxsize=16384)
def _lead_of(draw: Draw, in_party: bool, shift: int, highest_band: int) -> float:
    band, total, rank = _key(draw, in_party)
    return _ahead(min(band, highest_band), _near(total + shift), rank, in_party)


def _lead(draws: Chances, in_party: bool, shift: int = 0, highest_band: int = ORDINARY + 1) -> float:
    return sum(chance * _lead_of(draw, in_party, shift, highest_band) for draw, chance in draws.items())


def _near(total: int) -> int:
    return _FAR if total > _FAR else -_FAR if total < -_FAR else total


def _chances(spread: Spread, plus: int = 0) -> list[tuple[int, float]]:
    found: defaultdict[int, float] = defaultdict(float)
    ways = sum(weight for _, weight in spread)
    for number, weight in spread:
        found[_near(number + plus)] += weight / ways
    return list(found.items())


def _starting_with(card: Card, rest: Chances, in_party: bool, first_round: bool) -> Chances:
    """The draws that begin with this card, where a further draw gives `rest`."""
    conduct = conduct_of(card)
    if not conduct.draws:
        rest = {Draw(0, 0, conduct.is_starter): 1}
    elif conduct.draws > 1:
        rest = _pick_of(rest, conduct.draws, conduct.keeps_best, in_party)
    found: defaultdict[Draw, float] = defaultdict(float)
    for number, share in _chances(added_by(card, "self", first_round), card.value):
        for (total, marks, on_starter), chance in rest.items():
            found[Draw(_near(total + number), marks | conduct.marks, on_starter)] += chance * share
    return found


def _pick_of(draws: Chances, tries: int, best: bool, in_party: bool) -> Chances:
    ranks = {draw: _key(draw, in_party) for draw, chance in draws.items() if chance > 0}
    shares: defaultdict[tuple[int, int, int], float] = defaultdict(float)
    for draw, rank in ranks.items():
        shares[rank] += draws[draw]
    worse, factors = 0.0, {}
    for rank, share in sorted(shares.items(), reverse=not best):
        factors[rank] = ((worse + share) ** tries - worse**tries) / share
        worse += share
    return {draw: draws[draw] * factors[rank] for draw, rank in ranks.items()}


def _summed(parts: Iterable[Chances]) -> Chances:
    found: defaultdict[Draw, float] = defaultdict(float)
    for part in parts:
        for draw, chance in part.items():
            found[draw] += chance
    return found


@lru_cache(maxsize=256)
def _round(cards: tuple[Card, ...], in_party: bool, first_round: bool) -> float:
    """What a deck's owner does for their side in one round."""
    enders = [card for card in cards if not conduct_of(card).draws]
    others = [card for card in cards if conduct_of(card).draws]
    ends = [_ending_on(card, in_party, first_round) for card in enders]
    ending = _summed(ends)
    # Each pass lets chains grow by a card. A card never follows itself, and further draws are independent.
    starts = [_starting_with(card, _scaled(ending, len(ends)), in_party, first_round) for card in others]
    for _ in range(min(len(others), _LONGEST_CHAIN) - 1):
        whole = _summed([ending, *starts])
        rests = (_scaled({d: p - own.get(d, 0) for d, p in whole.items()}, len(cards) - 1) for own in starts)
        starts = [
            _starting_with(card, rest, in_party, first_round)
            for card, rest in zip(others, rests, strict=True)
        ]
    score = _lead(_summed([ending, *starts]), in_party) / len(cards)
    for card, draws in zip(others, starts, strict=True):
        score += _beyond_own_turn(card, draws, in_party, first_round) / (len(enders) + 1)
    return score + sum(_beyond_as_ender(card, in_party, first_round) / len(enders) for card in enders)


@lru_cache(maxsize=1024)
def _ending_on(card: Card, in_party: bool, first_round: bool) -> Chances:
    return _starting_with(card, {}, in_party, first_round)


@lru_cache(maxsize=1024)
def _beyond_as_ender(card: Card, in_party: bool, first_round: bool) -> float:
    return _beyond_own_turn(card, _ending_on(card, in_party, first_round), in_party, first_round)


def _scaled(draws: Chances, by: int) -> Chances:
    return {draw: chance / by for draw, chance in draws.items()}


def _beyond_own_turn(card: Card, draws: Chances, in_party: bool, first_round: bool) -> float:
    """What a card does for its side while it shows, other than by its owner's own total."""
    conduct = conduct_of(card)
    if not (conduct.adds or conduct.extra_turn or conduct.marks & COMMANDS):
        return 0
    on_foes, gain = _for_allies(card, in_party, first_round)
    gain -= _lead(draws, in_party)
    for foes, chance in on_foes:
        gain += chance * _lead(draws, in_party, -foes) * (2 if conduct.marks & COMMANDS else 1)
        if conduct.extra_turn:
            gain += chance * (1 + _lead(draws, in_party, -foes - conduct.extra_turn, ORDINARY))
    return gain


@lru_cache(maxsize=1024)
def _for_allies(card: Card, in_party: bool, first_round: bool) -> tuple[list[tuple[int, float]], float]:
    """The chance of each number that a card adds to the foes, and what it does for the allies' own turns."""
    on_allies, on_foes = (added_by(card, who, first_round) for who in ("allies", "foes"))
    helped = [_ALLY] if conduct_of(card).marks & COMMANDS else [_ALLY, _MINIONS]
    shifts = _chances(summed(on_allies, tuple((-number, weight) for number, weight in on_foes)))
    after = sum(chance * _lead(ally, in_party, shift) for ally in helped for shift, chance in shifts)
    return _chances(on_foes), after - _lead(_ALLY, in_party) - _lead(_MINIONS, in_party)


def deck_worth(cards: Sequence[Card], in_party: bool, condition: Conditions) -> float:
    """In points a round. Only the difference between two decks means anything."""
    deck = tuple(cards)
    later = _round(deck, in_party, False)
    has_opener = any(effect.when for card in deck for effect in card.all_effects)
    score = (ROUNDS - 1) * later + (_round(deck, in_party, True) if has_opener else later)
    enders = sum(not card.draws_again for card in deck)
    for at, card in enumerate(deck):
        lasting = [e for e in automatic_effects(card) if e.verb in ("give", "cure", "reshuffle")]
        leaves = conduct_of(card).fate != "discarded"
        if not (lasting or leaves):
            continue
        rest = deck[:at] + deck[at + 1 :]
        comes_and_goes = leaves or any(effect.verb == "reshuffle" for effect in lasting)
        own = later - _round(rest, in_party, False) if comes_and_goes and is_drawable(rest) else 0
        if_shown = [
            sum(
                _afterwards(e, number, deck, own * (not leaves), in_party, condition)
                for e in lasting
                if e.is_due(number == 1)
            )
            # All shuffle after the second round, and a card that has left does not come back.
            - own * leaves * (2 if number <= 2 else 0)
            for number in range(1, ROUNDS + 1)
        ]
        score += sum(if_shown) / (enders + card.draws_again)
    return 100 * score / ROUNDS


def _afterwards(
    effect: Effect, number: int, deck: tuple[Card, ...], own: float, in_party: bool, condition: Conditions
) -> float:
    """What an effect in this round is worth in the later ones. `own` is what its card adds to a round."""
    if effect.verb == "reshuffle":
        return own * (number in (1, 3))
    cards, side, heads = (
        (_PLAIN, not in_party, -_FOES_WITH_DECKS) if effect.who == "foes" else (_PLAIN, in_party, 1)
    )
    cards = deck if effect.who == "self" else cards
    if effect.verb == "give":
        before, after, rounds = cards, (*cards, condition(effect.card)), 2 if number <= 2 else 0
    else:
        before, after, rounds = cards + _AILMENTS, cards + _AILMENTS[effect.number :], ROUNDS - number
    return heads * rounds * (_round(after, side, False) - _round(before, side, False))
