"""The twin of the deck system, with every pile's real state."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import COMMANDS
from cardforge.model.mechanics.registry import automatic_effects
from cardforge.model.rules import Rules
from cardforge.systems.batch import NO_TURN, Dice, Ints, Round, acts_in_order
from cardforge.systems.deck import order
from cardforge.systems.deck.batch_piles import (
    BAND,
    BANDS,
    MARKS,
    ON_STARTER,
    RANKS,
    TIE_RANKS,
    TOTAL,
    WHOM,
    Piles,
)
from cardforge.systems.deck.order import Draw, cards_of, condition_named, gifts_within_reach, relation
from cardforge.systems.system import System

# A fight with any other automatic effect is left to the engine.
_VERBS = {"draw", "add", "give", "cure", "reshuffle"}
_LARGEST_SAMPLE = 10_000
_MOST_REVEALED = 500_000


def can_play(system: System, combatants: Sequence[Combatant]) -> bool:
    cards = {card for who in combatants if not who.is_minion for card in cards_of(who)}
    cards.update(gifts_within_reach(system.rules, cards))
    return all(effect.verb in _VERBS for card in cards for effect in automatic_effects(card))


def rounds(system: System, combatants: Sequence[Combatant], dice: Dice) -> Iterator[Round]:
    rules, decks = system.rules, [who for who in combatants if not who.is_minion]
    gifts = gifts_within_reach(rules, dict.fromkeys(card for who in decks for card in cards_of(who)))
    piles = {who.name: Piles(cards_of(who), gifts, who.in_party, dice) for who in decks}
    lasting, first_round = _Lasting(rules, decks, piles), True
    while True:
        drawn = [
            piles[who.name].draw(first_round, order.reshuffles_every_round(rules))
            if who.name in piles
            else _minion_roll(rules, who, dice)
            for who in combatants
        ]
        _add_to_others(combatants, drawn)
        lasting.carry_out(first_round, len(dice.fights))
        turns = [_keys(who, rows, piles.get(who.name)) for who, rows in zip(combatants, drawn, strict=True)]
        owners = [seat for seat, own in enumerate(turns) for _ in own]
        firsts, keys = [owners.index(seat) for seat in range(len(combatants))], np.concatenate(turns)
        commands = np.zeros(keys.shape, bool)
        commands[firsts] = [rows[MARKS] & COMMANDS for rows in drawn]
        levels, listing = _settle([combatants[seat] for seat in owners], keys, commands)
        effort = {
            "dice": len(combatants) - len(decks) + sum(pile.dice_rolled for pile in piles.values()),
            "cards": sum(pile.cards_drawn for pile in piles.values()),
        }
        counts = np.array([(own > NO_TURN).sum(axis=0) for own in turns])
        yield Round(levels[firsts], acts_in_order(listing, owners), counts, effort)
        first_round = False


def sampled_draws(cards: Sequence[Card], in_party: bool, against: str, samples: int) -> Counter[Draw]:
    """Opening draws, as `first_draws` would count them: that many, or fewer if they are very long.

    One deck always gives the same sample.
    """
    generator = np.random.default_rng(Random(str([card.name for card in cards])).getrandbits(64))
    found: Counter[Draw] = Counter()
    revealed = 0
    while (left := samples - found.total()) and revealed < _MOST_REVEALED:
        piles = Piles(cards, (), in_party, Dice(generator, min(_LARGEST_SAMPLE, left)))
        rows = piles.draw(first_round=True, always_reshuffle=False)
        totals = rows[TOTAL] - (rows[WHOM.index(against)] if against else 0)
        found.update(map(Draw, totals.tolist(), rows[MARKS].tolist(), map(bool, rows[ON_STARTER])))
        revealed += int(piles.cards_drawn.sum())
    return found


def _minion_roll(rules: Rules, who: Combatant, dice: Dice) -> Ints:
    rows = np.zeros((ON_STARTER + 1, len(dice.fights)), np.int64)
    rows[TOTAL], rows[ON_STARTER] = dice.roll(order.minion_die(rules)) + order.minion_bonus(who), 1
    return rows


def _add_to_others(combatants: Sequence[Combatant], drawn: Sequence[Ints]) -> None:
    by_side: dict[str, Ints] = {}
    for who, rows in zip(combatants, drawn, strict=True):
        by_side[who.side] = by_side.get(who.side, 0) + rows[1:MARKS]
    on_foes = sum(to_foes for _, to_foes in by_side.values())
    for who, rows in zip(combatants, drawn, strict=True):
        to_allies, to_foes = by_side[who.side]
        rows[TOTAL] += to_allies - rows[WHOM.index("allies")] + on_foes - to_foes


class _Lasting:
    """The effects that change piles."""

    def __init__(self, rules: Rules, decks: Sequence[Combatant], piles: dict[str, Piles]) -> None:
        self._rules, self._piles = rules, piles
        # For each owner: an effect, which kinds of card have it, and whom it touches.
        self._effects = {
            who.name: [
                (effect, has_it, [other.name for other in decks if relation(who, other) == effect.who])
                for effect, has_it in _lasting_effects(piles[who.name].kinds)
            ]
            for who in decks
        }

    def carry_out(self, first_round: bool, count: int) -> None:
        cures: dict[str, Ints] = {}
        for effect, targets, fights in self._uses(first_round):
            for name in targets:
                if effect.verb == "give":
                    self._piles[name].receive(condition_named(self._rules, effect.card), fights)
                elif effect.verb == "cure":
                    cures.setdefault(name, np.zeros(count, np.int64))[fights] += effect.number
                else:
                    self._piles[name].will_reshuffle[fights] = True
        for name, counts in cures.items():
            self._piles[name].cure(counts)

    def _uses(self, first_round: bool) -> Iterator[tuple[Effect, list[str], Ints]]:
        for owner, effects in self._effects.items():
            for fights, kinds in self._piles[owner].kept if effects else ():
                for effect, has_it, targets in effects:
                    if effect.is_due(first_round) and len(showing := fights[has_it[kinds]]):
                        yield effect, targets, showing


def _lasting_effects(kinds: Sequence[Card]) -> Iterator[tuple[Effect, np.ndarray]]:
    """Cards with the same effect are played together, though each card's effects keep their order."""
    found: dict[tuple[int, Effect], np.ndarray] = {}
    for kind, card in enumerate(kinds):
        lasting = (e for e in automatic_effects(card) if e.verb in ("give", "cure", "reshuffle"))
        for placed in enumerate(lasting):
            found.setdefault(placed, np.zeros(len(kinds), bool))[kind] = True
    return ((effect, found[at, effect]) for at, effect in sorted(found, key=lambda placed: placed[0]))


def _keys(who: Combatant, rows: Ints, piles: Piles | None) -> Ints:
    """The key of the first turn, then those of the extra turns."""
    band, rank = BANDS[rows[MARKS]], TIE_RANKS[who.in_party][rows[MARKS], rows[ON_STARTER]]
    keys = [(band * BAND + rows[TOTAL]) * RANKS + rank]
    if piles and (lower := np.array([conduct.extra_turn for conduct in piles.conducts])).any():
        later = (np.minimum(band, order.ORDINARY) * BAND + rows[TOTAL]) * RANKS + rank
        extras = np.zeros_like(later)
        for fights, kinds in piles.kept:
            again, by = fights[lower[kinds] > 0], lower[kinds][lower[kinds] > 0]
            extras[again] += 1
            keys += [np.full_like(later, NO_TURN) for _ in range(len(keys), extras.max() + 1)]
            for number in np.unique(extras[again]):
                is_next = extras[again] == number
                keys[number][again[is_next]] = later[again[is_next]] - by[is_next] * RANKS
    return np.array(keys)


def _settle(owners: Sequence[Combatant], keys: Ints, commands: np.ndarray) -> tuple[Ints, Ints]:
    """Each turn's level, which is equal in a tie, and a key that also lists the turns within a tie."""
    sides = np.array([who.side for who in owners])
    minions = np.array([[who.is_minion] for who in owners])
    led = np.zeros(keys.shape, bool)
    for side in set(sides):
        led[sides == side] = commands[sides == side].any(axis=0)
    led &= minions
    keys = np.where(led, NO_TURN, keys)
    levels = keys.copy()
    for turn, who in enumerate(owners):
        # The lower of a side's two ranks joins the higher, unless an opponent shares or parts them.
        gap = keys[sides != who.side] - keys[turn]
        is_lower_rank = (keys[turn] > NO_TURN) & (keys[turn] % RANKS < order.ON_ADDED_CARD)
        levels[turn] += 2 * (is_lower_rank & ~((gap >= 0) & (gap <= 2)).any(axis=0))
    levels *= 2
    for turn in np.flatnonzero(led.any(axis=1)).tolist():
        allies = sides == sides[turn]
        leader = np.where(commands[allies], levels[allies], NO_TURN).max(axis=0)
        levels[turn] = np.where(led[turn], leader - 1, levels[turn])
    return levels, (levels * 2 - commands) * RANKS + keys % RANKS
