"""The rules of the deck system, for a batch of fights: who is seated, and how effects are read and played.

`play` and the tracker drive a batch of one. `simulate`, `odds`, `rate` and `advise` drive thousands.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from math import gcd
from typing import Any, NamedTuple

import numpy as np

from cardforge.model.cards import Card
from cardforge.model.characters import Combatant
from cardforge.model.effects import DrawTest, Effect
from cardforge.model.mechanics.base import Stage
from cardforge.model.mechanics.draw_tests import TESTED, meets
from cardforge.model.mechanics.registry import VERBS, as_unattended, is_offered
from cardforge.model.mechanics.table import Use
from cardforge.model.mechanics.targets import TARGETS, relation
from cardforge.model.rules import Rules
from cardforge.systems.batch import Ints
from cardforge.systems.deck.hand import Shown
from cardforge.systems.deck.luck import Luck
from cardforge.systems.deck.order import DeckSettings, cards_of, condition_named
from cardforge.systems.deck.pile import OwnCard, Pile, Roll, deck_order
from cardforge.systems.deck.seat import Seat

_TURN_OF = {name: turn for turn, name in enumerate(VERBS)}


class News(NamedTuple):
    """What a verb said that it did. See `mechanics.table.Table.tell`."""

    use: Use
    news: str
    instruction: str
    cards: Sequence[Card]


class Table:
    def __init__(self, rules: Rules, luck: Luck, fights: int = 1) -> None:
        self.rules, self.luck, self.fights = rules, luck, np.arange(fights)
        self.settings = DeckSettings(rules)
        self.seats: dict[str, Seat] = {}
        self.round = 0
        # The uses that last round left for this one, and those that this one leaves for the next.
        self.brought: list[Use] = []
        self.carried: list[Use] = []
        self.news: list[News] = []
        self.dice_rolled = np.zeros(fights, np.int64)

    def seat(self, who: Combatant, order: Callable[[Card], Any] = deck_order) -> Seat:
        cards = () if who.is_minion else cards_of(who)
        seat = Seat(who, Pile(cards, self.rules, len(self.fights), order), len(self.fights))
        if openers := sum(_opens(seat.pile.own[seat.pile.row_of(card)]) for card in cards):
            seat.pile.look(openers, self.fights, self.shuffler(seat), _opens)
        self.seats[who.name] = seat
        return seat

    def begin_round(self) -> None:
        self.round += 1
        self.luck.new_round()
        self.brought, self.carried, self.news = self.carried, [], []
        self.dice_rolled = np.zeros_like(self.dice_rolled)

    def clear_place(self, seat: Seat) -> None:
        """Put last round's cards away, and make any shuffle that is due before the next draw."""
        pile = seat.pile
        pile.let_go(seat.hand.rows if seat.is_in else seat.hand.rows[:0])
        seat.is_in = False
        if pile.will_reshuffle.any():
            pile.shuffle(np.flatnonzero(pile.will_reshuffle))
            pile.will_reshuffle[:] = False
        if self.settings.reshuffles_every_round:
            pile.shuffle(slice(None), keep_top=True)

    def shuffler(self, seat: Seat) -> Roll:
        return partial(self.luck.roll, (seat.name, "cards"))

    def roll_for(self, seat: Seat, effect: Effect, fights: Ints) -> Ints:
        dice, sides = abs(effect.number), effect.sides
        self.dice_rolled[fights] += dice
        return sum((self.luck.roll((seat.name, "dice"), sides, fights) for _ in range(dice)), 0 * fights)

    def roll_for_minions(self, seat: Seat) -> Ints:
        return self.roll_for(seat, Effect("add", 1, self.settings.minion_die), self.fights)

    def due(self, seat: Seat, *stages: Stage, offered: bool) -> Iterator[Shown]:
        """A seat's automatic or offered effects of these stages, each where its tests pass."""
        for shown in seat.hand.shown if seat.is_in else ():
            effect, stage = shown.effect, VERBS[shown.effect.verb].changes
            is_spent = seat.is_holding and shown.link >= 0 and stage != "totals" and not offered
            if stage not in stages or is_offered(effect) != offered or is_spent:
                continue
            for test, wanted in ((effect.test, True), (effect.unless, False)):
                shown = _only(shown, self._holds(test, seat, shown.fights) == wanted) if test else shown
            if len(shown.fights):
                yield shown

    def _holds(self, test: DrawTest, owner: Seat, fights: Ints) -> Any:
        holds = np.zeros(len(fights), bool)
        for seat in self.among(owner, TESTED[test.who]):
            holds |= seat.is_in and meets(test, seat.hand, fights, self.round)
        return holds

    def among(self, owner: Seat, group: str) -> list[Seat]:
        if group == "self":
            return [owner]
        return [seat for seat in self.seats.values() if relation(owner.who, seat.who) == group]

    def candidates(self, owner: Seat, effect: Effect) -> list[Seat]:
        """Those whom an effect touches, or among whom it picks."""
        target, needs_pile = TARGETS[effect.who], VERBS[effect.verb].changes == "piles"
        seats = (seat for seat in self.among(owner, target.among) if seat.is_in or not target.rank)
        return [seat for seat in seats if not (needs_pile and seat.who.is_minion)]

    def uses(self, owner: Seat, shown: Shown, named: Sequence[Seat] | None = None) -> list[Use]:
        """An effect as played on each whom it touches, or on those `named`."""
        seats = self.candidates(owner, shown.effect) if named is None else named
        card, fights, amount = shown.own.card, shown.fights, owner.hand.amount(shown)
        if not (rank := TARGETS[shown.effect.who].rank) or len(seats) < 2:
            return [Use(owner, card, shown.effect, seat, fights, amount) for seat in seats]
        picked = np.array([rank(seat.hand)[fights] for seat in seats]).argmax(axis=0)
        return [
            Use(owner, card, shown.effect, seats[at], fights[picked == at], amount[picked == at])
            for at in np.flatnonzero(np.bincount(picked)).tolist()
        ]

    def automatic_uses(self, seat: Seat, *stages: Stage) -> list[Use]:
        return [use for shown in self.due(seat, *stages, offered=False) for use in self.uses(seat, shown)]

    def take_offer(self, seat: Seat, shown: Shown) -> list[Use]:
        """The uses that unattended play makes of an offer, which the table grants as often as is `likely`."""
        if not (effect := as_unattended(shown.effect)) or not self.settings.takes_offers:
            return []
        if effect.likely:
            common = gcd(effect.likely, 100)
            ruling = self.luck.roll((seat.name, "rulings"), 100 // common, shown.fights)
            shown = _only(shown, ruling <= effect.likely // common)
        if effect.sides:
            shown = shown._replace(rolled=self.roll_for(seat, effect, shown.fights))
        uses = []
        for use in self.uses(seat, shown._replace(effect=effect)):
            if (pays := np.broadcast_to(VERBS[effect.verb].pays(use), len(use.fights))).any():
                uses.append(use._replace(fights=use.fights[pays], amount=use.amount[pays]))
        return uses

    def settle_totals(self, uses: Iterable[Use]) -> None:
        """Work out totals, bands and extra turns afresh, from the hands and these uses."""
        now = [use for use in uses if VERBS[use.effect.verb].changes == "totals"]
        self.carried = [use for use in now if use.effect.when == "next_round"]
        for seat in self.seats.values():
            seat.forget_effects()
        self.carry_out([*(use for use in now if use.effect.when != "next_round"), *self.brought])

    def carry_out(self, uses: Iterable[Use]) -> None:
        for use in in_verb_order(uses):
            VERBS[use.effect.verb].act(use, self)

    def condition(self, name: str) -> Card:
        return condition_named(self.rules, name)

    def look(self, seat: Seat, count: int, fights: Ints) -> None:
        if not seat.real_cards:
            seat.pile.look(count, fights, self.shuffler(seat))

    def tell(self, use: Use, news: str, instruction: str = "", cards: Sequence[Card] = ()) -> None:
        self.news.append(News(use, news, instruction, cards))


def in_verb_order(uses: Iterable[Use]) -> list[Use]:
    return sorted(uses, key=lambda use: _TURN_OF[use.effect.verb])


def of_stage(uses: Iterable[Use], stage: Stage) -> list[Use]:
    return [use for use in uses if VERBS[use.effect.verb].changes == stage]


def _only(shown: Shown, where: Any) -> Shown:
    return shown._replace(fights=shown.fights[where], rolled=shown.rolled[where])


def _opens(own: OwnCard) -> bool:
    return own.conduct.begins == "on top"
