"""What must hold for every registered system, under its own rules and under house rules."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from fights import (
    HOUSE_RULES,
    SharedLuck,
    counted_duel,
    described,
    engine_rounds,
    fighter,
    random_cast,
    random_line,
    standing,
)

from cardforge.analysis import simulation
from cardforge.model.characters import Encounter
from cardforge.model.dice import Pool
from cardforge.model.rules import Rules
from cardforge.problems import CardforgeError
from cardforge.systems.batch import rounds_of
from cardforge.systems.chance import Chance
from cardforge.systems.reference import MOST_CELLS, Bars, OddsGrid, Track
from cardforge.systems.registry import SYSTEMS
from cardforge.systems.session import Session


@pytest.fixture(params=[(name, house) for name in SYSTEMS for house in ("book", "house")], ids="-".join)
def system(request, sample):
    name, house = request.param
    return SYSTEMS[name](
        replace(HOUSE_RULES if house == "house" else Rules(), conditions=sample.house_rules.conditions)
    )


def session_of(sample, system, cast_seed, seed=1):
    return Session(sample, Encounter("Brawl", tuple(random_cast(cast_seed, 4, system.rules))), system, seed)


def test_a_seed_repeats_a_fight(sample, system):
    def fight(seed):
        session = session_of(sample, system, 0, seed)
        session.do("auto 4")
        return session.rounds()

    assert fight(7) == fight(7)
    assert len({str(fight(seed)) for seed in range(6)}) > 1


@pytest.mark.parametrize("seed", range(2))
def test_random_legal_play_keeps_the_order_sound(sample, system, seed):
    session, random = session_of(sample, system, seed), Random(seed)
    for _ in range(90):
        line, promised = random_line(session, random)
        try:
            session.do(line)
        except CardforgeError:
            assert not promised, line
        turns = session.fight.order()
        places = [turn.place for turn in turns]
        assert places == sorted(places)
        assert all(1 <= place <= index for index, place in enumerate(places, 1))
        assert len({turn.place for turn in turns if turn.state == "up"}) <= 1
        assert set(session.fight.up()) <= set(session.fight.combatants)
    view = json.loads(json.dumps(session.view()))
    assert standing(session) == standing(
        Session(sample, session.encounter, system, session.seed, view["lines"])
    )


def test_any_line_is_either_a_move_or_a_problem_that_changes_nothing(sample, system):
    session, random = session_of(sample, system, 3), Random(3)
    verbs = [*session.fight.verbs(), "undo", "nxet", ""]
    words = [*session.fight.combatants] * 4 + [
        "1",
        "3",
        "-4",
        "9" * 30,
        ",",
        ":",
        '"',
        "as",
        "on",
        "still",
        "é",
    ]
    words += ["attack", "Hamstring", "Card 0", "Mira", "Fighter"]
    accepted, before = 0, session.view()
    for _ in range(250):
        try:
            session.do(" ".join([random.choice(verbs), *random.choices(words, k=random.randint(0, 3))]))
        except CardforgeError as error:
            assert error.problems[0].message
            assert session.view() == before
        else:
            accepted, before = accepted + 1, session.view()
    assert accepted > 10
    assert before["turns"] == Session(sample, session.encounter, system, 1, session.lines).view()["turns"]


def test_undo_restores_the_fight_and_its_luck(sample, system):
    session = session_of(sample, system, 0)
    session.do("next")
    before = standing(session)
    session.do("auto 2")
    after = session.view()
    session.do("undo")
    assert (standing(session), session.view()["log"]) == (before, ["Took back: auto 2"])
    session.do("auto 2")
    assert session.view() == after


def test_exact_odds_equal_a_count_over_every_way_that_play_can_go(system):
    if system.name == "points":
        system = type(system)(Rules({"points": {"pool": Pool(2, 3)}}, system.rules.actions))
    pairs = [random_cast(seed, 2, system.rules, 1, 1) for seed in range(25 if system.name == "deck" else 12)]
    few_dice = [
        pair for pair in pairs if not any(w.character.advantage or w.character.disadvantage for w in pair)
    ]
    for pair in pairs if system.name == "deck" else few_dice[:2]:
        assert system.duel(*pair) == counted_duel(system, pair)


def test_given_the_same_luck_the_twin_plays_the_same_fights_as_the_engine(system):
    # The deck system has no twin: its batch and its play are one interpreter, which has tests of its own.
    assert (system.batch_module == "twin") == (system.name != "deck")
    for seed in range(5 * (system.name != "deck")):
        cast, fights = random_cast(seed, 2 + seed % 6, system.rules), 6
        twin = rounds_of(system, cast, SharedLuck(fights))
        engine = engine_rounds(system, cast, [Chance(seed) for seed in range(fights)])
        for ours, theirs in islice(zip(twin, engine, strict=True), 5):
            assert described(ours, len(cast), fights) == described(theirs, len(cast), fights)


def test_simulation_agrees_with_exact_odds(system):
    for seed in range(6):
        one, other = random_cast(seed, 2, system.rules)
        found = simulation.simulate(system, Encounter("Duel", (one, other)), 4000, 1, seed)
        estimate = found.before[one.name][other.name]
        assert abs(estimate.value - system.duel(one, other).share) <= 2 * estimate.margin + 0.001


def test_one_combatant_alone_can_play_and_be_simulated(sample, system):
    alone = Encounter("Alone", (fighter("Ana"),))
    assert Session(sample, alone, system, 1, ["auto"]).rounds()[0][0].name == "Ana"
    found = simulation.simulate(system, alone, 1, 1, 1)
    assert found.combatants["Ana"].first == (1, 0)
    assert not {"party_before_foes", "order_change"} & set(found.figures)


def test_the_reference_table_is_whole_and_fits_a_page(system):
    blocks = system.reference(())
    assert len(blocks) >= 3
    for block in blocks:
        if isinstance(block, OddsGrid):
            assert len(block.cells) == len(block.rows) <= 13
            assert {len(line) for line in (*block.cells, *block.shades)} == {len(block.columns)}
            assert len(block.columns) <= 13
            assert all(0 <= shade <= 1 for line in block.shades for shade in line)
        elif isinstance(block, Bars):
            assert sum(chance for _, chance in block.bars) == pytest.approx(1)
        elif isinstance(block, Track):
            assert 0 < len(block.cells) <= MOST_CELLS


def test_house_rules_reach_the_reference_table():
    for system in SYSTEMS.values():
        assert system(HOUSE_RULES).reference(()) != system(Rules()).reference(()), system.name


def test_undo_replays_only_a_little_however_long_the_fight(sample, system, monkeypatch):
    session, replayed = session_of(sample, system, 0), []
    straight = session_of(sample, system, 0)
    monkeypatch.setattr(session, "redo", lambda *move: (replayed.append(move), Session.redo(session, *move)))
    while straight.fight.round < 30 and not straight.fight.over:
        straight.do("auto")
        for line in ("auto", "auto", "undo")[: 1 if straight.fight.over else 3]:
            session.do(line)
    assert standing(session) == standing(straight) and len(replayed) <= 4 * 30
