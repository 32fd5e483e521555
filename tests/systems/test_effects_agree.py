"""Play, exact odds and simulation agree on random decks with effects."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from random import Random

import numpy as np
import pytest
from fights import (
    counted,
    counted_duel,
    described,
    engine_rounds,
    fighter,
    random_line,
    standing,
)
from grammar import GIFTS, cast_of, deck_system, random_doer

from cardforge import limits
from cardforge.analysis.simulation import simulate
from cardforge.jobs.playing import fight_record, resume_fight
from cardforge.model.cards import Card, plain_starter
from cardforge.model.characters import Encounter
from cardforge.model.effects import Effect
from cardforge.model.mechanics.base import Verb
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.rules import Rules
from cardforge.problems import CardforgeError
from cardforge.systems.chance import Chance
from cardforge.systems.deck.luck import Luck, OneFight
from cardforge.systems.deck.odds.choices import Steps, chosen_draws
from cardforge.systems.deck.odds.opening import Openings, first_draws, keys, totals
from cardforge.systems.deck.odds.outcomes import card_outcome, is_countable
from cardforge.systems.deck.odds.played import sampled, walked
from cardforge.systems.deck.odds.shapes import has_shapes, shaped_draws
from cardforge.systems.deck.play.narration import cards_in
from cardforge.systems.deck.system import DeckSystem
from cardforge.systems.deck.table import Table
from cardforge.systems.deck.unattended import rounds_at
from cardforge.systems.exact import chances, mean
from cardforge.systems.session import Session


@pytest.mark.parametrize("seed", range(40))
def test_exact_odds_equal_a_count_over_every_way_that_play_can_go(seed):
    system, pair = deck_system(seed), cast_of(seed, 2, 2)
    assert system.duel(*pair) == counted_duel(system, pair)


@pytest.mark.parametrize("seed", range(25))
def test_the_spread_of_one_deck_equals_a_count(seed):
    system, [who] = deck_system(seed), cast_of(seed, 1, 3)

    def total(chance):
        fight = system.fight([who], chance)
        fight.next_round()
        fight.play_out()
        return next(turn.total for turn in fight.order() if not turn.extra)

    assert system.figures(who).spread == counted(total)


def test_the_fast_count_of_draw_cards_equals_the_plain_one():
    compared = 0
    for seed in range(120):
        random = Random(seed)
        role = random.choice(["player", "villain"])
        cards = [Card("Sight", "upgrade", 0, effects=(Effect("draw", 2, keep=("best", "worst")[seed % 2]),))]
        cards += [random_doer(random, f"Card {n}", role) for n in range(random.randint(2, 5))]
        cards = [card for card in cards if is_countable(card, "")]
        cards += map(plain_starter, random.choices([1, 2, 3, 4, 9], k=4))
        faces, in_party = [card_outcome(card, "") for card in cards], role == "player"
        if has_shapes(faces, in_party):
            fast, plain = (count(faces, in_party, Steps()) for count in (shaped_draws, chosen_draws))
            assert chances(keys(fast, in_party)) == chances(keys(plain, in_party)), seed
            compared += 1
    assert compared > 50


def tangled_deck(boosts):
    draws = ((0, 2, "best"), (-1, 3, "best"), (1, 2, "worst"))
    cards = [Card(f"Draw {v}", "upgrade", v, effects=(Effect("draw", n, keep=keep),)) for v, n, keep in draws]
    return cards + [Card(f"Boost {value}", "upgrade", value, ("Boost",)) for value in range(1, boosts + 1)]


def test_twenty_cards_with_three_draws_and_six_boosts_are_exact_and_match_a_sample():
    cards = [*tangled_deck(6), *map(plain_starter, range(10, 21))]
    sample = sampled(Rules(), [fighter("Ana", starters=(), cards=cards)])
    assert float(mean(totals(first_draws(cards)))) == pytest.approx(float(mean(totals(sample))), abs=0.08)


def test_keeping_the_worst_takes_no_more_steps_than_keeping_the_best(monkeypatch):
    monkeypatch.setattr(limits, "DRAW_STEPS", 200_000)
    means = []
    for keep in ("best", "worst"):
        cards = [Card(f"Draw {n}", "upgrade", 0, effects=(Effect("draw", 3, keep=keep),)) for n in range(3)]
        cards += [Card(f"Boost {n}", "upgrade", n, ("Boost",)) for n in (-2, -1, 1, 2)]
        means.append(mean(totals(first_draws([*cards, *map(plain_starter, range(10, 21))]))))
    assert means[0] - 15 == 15 - means[1] > 0


def test_odds_past_the_limit_are_simulated_and_say_so(run, write):
    names = [f"Boost {value}" for value in range(1, 15)]
    cards = [{"name": name, "type": "upgrade", "value": 1, "traits": ["Boost"]} for name in names]
    history = [{"gain": name, "replaces": "none"} for name in (*names, "Second Sight")]
    write(json.dumps({"cards": cards, "characters": [{"name": "Ana", "history": history}, {"name": "Bo"}]}))
    data = run("odds --character Ana --against Bo --json").data
    assert (data["exact"], type(data["before"]), type(data["mean"])) == (False, float, float)
    assert 0 < data["margin"] < 0.005 and sum(data["spread"].values()) == pytest.approx(1, abs=1e-4)
    assert "were simulated" in run("odds --character Bo --against Ana").output
    assert run("odds --character Bo --json").data["exact"] is True


class EachFight(Luck):
    """Gives each fight of a batch the luck that play gets from the same seed."""

    def __init__(self, fights):
        self._luck = [OneFight(Chance(seed)) for seed in range(fights)]

    def roll(self, stream, sides, fights):
        each = zip(fights, np.broadcast_to(sides, len(fights)), strict=True)
        return np.array([self._luck[fight].roll(stream, size, [0])[0] for fight, size in each], np.int64)


def assert_batch_agrees(system, cast, rounds, fights=4):
    table = Table(system.rules, EachFight(fights), fights)
    for who in cast:
        table.seat(who)
    one_by_one = engine_rounds(system, cast, [Chance(seed) for seed in range(fights)])
    for ours, theirs in islice(zip(rounds_at(table), one_by_one, strict=True), rounds):
        assert described(ours, len(cast), fights) == described(theirs, len(cast), fights)


@pytest.mark.parametrize("seed", range(40))
def test_given_the_same_luck_a_batch_is_the_fights_that_play_gives(seed):
    assert_batch_agrees(deck_system(seed), cast_of(seed, 2 + seed % 4, 5), 5)


def test_the_fast_counts_take_only_cards_that_they_count_as_the_interpreter_plays_them():
    random, rules, counted_fast = Random(1), Rules({"deck": {"minion_die": 4}}), 0
    for number in range(150):
        side, card = random.choice(["party", "foes"]), random_doer(random, "X", "villain")
        if is_countable(card, "allies" if side == "party" else "foes"):
            pair = fighter("A", cards=[card], starters=(2, 3)), fighter("B", "villain", side, (1, 3))
            leads = Counter()
            for outcome, weight in walked(rules, pair).items():
                leads[outcome.lead] += weight
            played = tuple(Fraction(leads[lead], leads.total()) for lead in (1, 0))
            assert Openings(rules).contest(*pair).duel == played, number
            counted_fast += 1
    assert 30 < counted_fast < 120


def test_the_fast_counts_decline_a_verb_or_an_option_that_they_do_not_know(monkeypatch):
    monkeypatch.setitem(VERBS, "surge", type("Surge", (Verb,), {"name": "surge", "changes": "totals"})())
    for effect in (Effect("surge", 1), Effect("add", 1, every=2)):
        assert not is_countable(Card("X", "upgrade", 1, effects=(effect,)), "")


def test_a_plague_stops_at_a_full_deck(monkeypatch):
    monkeypatch.setattr(limits, "CARDS_IN_DECK", 9)
    cast = [fighter(name, cards=[GIFTS["plague"], GIFTS["chill"]]) for name in "ABC"]
    fight = deck_system(0).fight(cast, Chance(1))
    for _ in range(60):
        fight.next_round()
    assert [len(cards_in(seat.pile)) for seat in fight.seats.values()] == [9, 9, 9]


def test_a_deck_of_nothing_but_draws_and_redraws_cannot_hang_a_fight():
    sight = Card("Sight", "upgrade", 1, effects=(Effect("draw", 3), Effect("redraw")))
    assert_batch_agrees(deck_system(1), [fighter("Ana", cards=[sight] * 490)], 2, fights=2)


@pytest.mark.parametrize("seed", range(10))
def test_simulation_agrees_with_exact_odds(seed):
    system, (one, other) = deck_system(seed), cast_of(seed, 2, 5)
    estimate = simulate(system, Encounter("Duel", (one, other)), 4000, 1, seed).before[one.name][other.name]
    assert abs(estimate.value - system.duel(one, other).share) <= 2 * estimate.margin + 0.001


@pytest.mark.parametrize("seed", range(8))
def test_random_play_keeps_the_order_sound_and_can_be_kept(sample, seed):
    system = deck_system(seed)
    system = DeckSystem(replace(system.rules, conditions={**sample.house_rules.conditions, **GIFTS}))
    session, random = (
        Session(sample, Encounter("Brawl", tuple(cast_of(seed, 4, 6))), system, seed),
        Random(seed),
    )
    session.do("real party" if seed % 2 else "real none")
    for _ in range(100):
        line, promised = random_line(session, random)
        was_done = [turn for turn in session.fight.order() if turn.state == "done"]
        try:
            session.do(line)
        except CardforgeError:
            assert not promised, line
            continue
        turns = session.fight.order()
        assert [turn.place for turn in turns] == sorted(turn.place for turn in turns)
        assert all(sum(part.amount for part in turn.parts) == turn.total for turn in turns)
        assert {turn.name for turn in turns} == {
            name for name, seat in session.fight.seats.items() if seat.is_in
        }
        assert all(seat.pile.zones.min() >= 0 for seat in session.fight.seats.values())
        if line.split()[0] in ("apply", "adjust", "move", "swap", "delay", "resume"):
            assert [(t.name, t.total) for t in turns[: len(was_done)]] == [
                (t.name, t.total) for t in was_done
            ]
    resumed = resume_fight(sample, json.loads(json.dumps(fight_record(session))))
    assert standing(resumed) == standing(session)
    in_full = Session(sample, session.encounter, system, seed, [move.in_full for move in session.made])
    assert in_full.rounds() == session.rounds()
