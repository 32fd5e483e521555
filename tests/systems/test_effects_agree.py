"""Play, exact odds and simulation agree on random decks with effects."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from fights import SharedLuck, counted, counted_duel, described, fighter, random_card, random_line

from cardforge import limits
from cardforge.analysis.simulation import simulate
from cardforge.jobs.playing import fight_record, resume_fight
from cardforge.model.cards import Card, plain_starter
from cardforge.model.characters import Encounter
from cardforge.model.effects import Effect
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.rules import Rules
from cardforge.problems import CardforgeError
from cardforge.systems.batch import engine_rounds, twin_of
from cardforge.systems.chance import Seeded
from cardforge.systems.deck import twin
from cardforge.systems.deck.odds.choices import Steps, chosen_draws
from cardforge.systems.deck.odds.opening import first_draws, keys, totals
from cardforge.systems.deck.odds.outcomes import card_outcome
from cardforge.systems.deck.odds.shapes import has_shapes, shaped_draws
from cardforge.systems.deck.system import DeckSystem
from cardforge.systems.exact import chances, mean
from cardforge.systems.session import Session

GIFTS = {
    "chill": Card("Chill", "condition", 1, until="drawn"),
    "plague": Card(
        "Plague", "condition", 1, until="cured", effects=(Effect("give", card="Plague", who="allies"),)
    ),
    "doubt": Card("Doubt", "condition", 0, until="cured", effects=(Effect("draw", 2, keep="worst"),)),
}


def random_effect(random):
    who, when = (
        random.choice(["self", "allies", "foes"]),
        random.choice(["", "", "first_round", "later_rounds"]),
    )
    effect = random.choice(
        [
            Effect("add", random.choice([-2, -1, 1, 2]), who=who),
            Effect("add", random.choice([-1, 1]), 2, who=who),
            Effect("give", card=random.choice(list(GIFTS.values())).name, who=who),
            Effect("cure", random.randint(1, 2), who=who),
            Effect("reshuffle"),
            Effect("swap", who=random.choice(["allies", "foes"])),
            Effect("act", only_if="so"),
        ]
    )
    return replace(effect, when=when, only_if=effect.only_if or "so" * (random.random() < 0.2))


def random_doer(random, name, role):
    card = random_card(random, name, role)
    effects = [random_effect(random) for _ in range(random.randint(0, 2))]
    if not card.is_boost and random.random() < 0.4:
        effects.append(Effect("draw", random.randint(2, 3), keep=random.choice(["best", "best", "worst"])))
    return replace(card, effects=tuple(effects), once=random.random() < 0.2)


def cast_of(seed, count, most_cards):
    random, cast = Random(seed), []
    for seat in range(count):
        role = random.choice(["player", "player", "villain", "villain", "minion"])
        cards = [random_doer(random, f"Card {n}", role) for n in range(random.randint(1, most_cards))]
        # Now and then a condition is all that ends a draw, which a cure must then leave.
        starters = random.sample(range(2, 5), random.choice([0, 1, 1, 2]))
        cards += [Card("Limp", "condition", 2, until="healed")] * (not starters)
        side = random.choice([None, None, "party", "wild"])
        cast.append(fighter(f"Fighter {chr(65 + seat)}", role, side, starters, cards * (role != "minion")))
    return cast


def deck_system(seed):
    changed = {"deck": {"minion_die": 4} | ({"reshuffle": "every_round"} if seed % 3 == 0 else {})}
    return DeckSystem(Rules(changed, conditions=GIFTS))


@pytest.mark.parametrize("seed", range(40))
def test_exact_odds_equal_a_count_over_every_way_that_play_can_go(seed):
    system, pair = deck_system(seed), cast_of(seed, 2, 2)
    assert system.duel(*pair) == counted_duel(system, pair)


@pytest.mark.parametrize("seed", range(25))
def test_the_spread_of_one_deck_equals_a_count(seed):
    system, [who] = deck_system(seed), cast_of(seed, 1, 4)

    def total(chance):
        fight = system.fight([who], chance)
        fight.next_round()
        return next(turn.total for turn in fight.order() if not turn.extra)

    assert system.figures(who).spread == counted(total)


def test_the_fast_count_of_draw_cards_equals_the_plain_one():
    compared = 0
    for seed in range(120):
        random = Random(seed)
        role = random.choice(["player", "villain"])
        cards = [Card("Sight", "upgrade", 0, effects=(Effect("draw", 2, keep=("best", "worst")[seed % 2]),))]
        cards += [random_doer(random, f"Card {n}", role) for n in range(random.randint(1, 3))]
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
    sample = twin.sampled_draws(cards, True, "", 50_000)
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


def assert_twin_agrees(system, cast, rounds, fights=6):
    played = twin_of(system, cast)(system, cast, SharedLuck(fights))
    engine = engine_rounds(system, cast, [Seeded(seed) for seed in range(fights)])
    for ours, theirs in islice(zip(played, engine, strict=True), rounds):
        assert described(ours, len(cast), fights) == described(theirs, len(cast), fights)


@pytest.mark.parametrize("seed", range(40))
def test_given_the_same_luck_the_twin_plays_the_same_fights(seed):
    assert_twin_agrees(deck_system(seed), cast_of(seed, 2 + seed % 5, 6), 6)


def test_a_plague_stops_at_a_full_deck(monkeypatch):
    monkeypatch.setattr(limits, "CARDS_IN_DECK", 9)
    cast = [fighter(name, cards=[GIFTS["plague"], GIFTS["chill"]]) for name in "ABC"]
    assert_twin_agrees(deck_system(0), cast, 30)
    fight = deck_system(0).fight(cast, Seeded(1))
    for _ in range(60):
        fight.next_round()
    assert [len(pile.cards) for pile in fight.piles.values()] == [9, 9, 9]


def test_a_deck_of_nothing_but_draw_cards_cannot_hang_a_fight():
    sight = Card("Sight", "upgrade", 1, effects=(Effect("draw", 3),))
    assert_twin_agrees(deck_system(1), [fighter("Ana", cards=[sight] * 490)], 2, fights=2)


def test_a_verb_that_the_twin_does_not_know_is_left_to_the_engine(monkeypatch):
    system, cast = (
        deck_system(1),
        [fighter("Ana", cards=[Card("X", "upgrade", 1, effects=(Effect("reshuffle"),))])],
    )
    assert twin_of(system, cast) and set(VERBS) - twin._VERBS == {"swap", "act"}
    monkeypatch.setattr(twin, "_VERBS", {"add"})
    assert not twin_of(system, cast)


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
        assert {turn.name for turn in turns} == set(session.fight.combatants if session.fight.round else ())
        if line.split()[0] in ("apply", "adjust", "move", "swap", "delay", "resume"):
            assert [(t.name, t.total) for t in turns[: len(was_done)]] == [
                (t.name, t.total) for t in was_done
            ]
    assert resume_fight(sample, json.loads(json.dumps(fight_record(session)))).view() == session.view()
    in_full = Session(sample, session.encounter, system, seed, [move.in_full for move in session.made])
    assert in_full.rounds() == session.rounds()
