"""The figures of a simulation, and the comparison that is built on them."""

import tracemalloc

import numpy as np
import pytest
from fights import fighter

from cardforge.analysis.tally import Tally
from cardforge.jobs.simulating import compare, simulate
from cardforge.model.characters import Encounter
from cardforge.model.numbers import percent
from cardforge.systems.batch import NOBODY, Round
from cardforge.systems.registry import SYSTEMS


def test_every_figure_of_a_fight_worked_by_hand():
    def one_fight(standing, acts, turns):
        return Round(np.array([standing]).T, np.array([acts]).T, np.array([turns]).T, {"dice": 3})

    tally = Tally([fighter("A"), fighter("B"), fighter("C", "villain")])
    rounds = [
        one_fight([5, 5, 1], [0, 1, NOBODY, 2], [1, 1, 1]),
        one_fight([1, 2, 3], [2, 1, 2, 0], [1, 1, 2]),
    ]
    tally.add(rounds, 1)
    assert {name: ratio.result()[0].tolist() for name, ratio in tally.ratios.items()} == {
        "before": [[0.5, 0.25, 0.5], [0.75, 0.5, 0.5], [0.5, 0.5, 0.5]],
        "first": [0.25, 0.25, 0.5],
        "place": [2.25, 1.75, 2],
        "own_turns": [1, 1, 1.5],
        "party_first": 0.5,
        "party_before_foes": 0.5,
        "turns": 3.5,
        "order_change": 2.5 / 3,
        "twice_running": 1 / 6,
        "longest_wait": 5,
        "ties": 0.5,
        "dice": 3,
        "cards": 0,
        "decisions": 0,
    }


def test_intervals_hold_the_truth_19_times_in_20_even_when_rounds_repeat(sample):
    duel = Encounter("Duel", (fighter("A"), fighter("B", "villain")))
    found = [
        simulate(sample, duel, system="d20", trials=300, seed=seed).before["A"]["B"] for seed in range(200)
    ]
    assert 180 <= sum(abs(value - 0.5) <= margin for value, margin in found) <= 198


def test_memory_does_not_grow_with_the_trials(sample):
    def peak(trials):
        tracemalloc.start()
        simulate(sample, "Causeway", trials=trials, rounds=1, seed=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(60_000) < 1.2 * peak(10_000)


def test_rounds_after_everyone_has_collapsed_are_not_counted(campaign_of):
    campaign = campaign_of("""
        characters: [{name: A}, {name: B, role: villain}]
        encounters: [{name: E, combatants: [A, B]}]
        rules: {points: {collapse_at: 1}, actions: {attack: {points: 99}}}
    """)
    assert simulate(campaign, system="points", trials=50).figures["turns"] == (2, 0)


def test_the_simulate_command_shows_a_seed_that_repeats_it(run):
    command = "simulate --sample --encounter causeway --trials 200"
    data = run(f"{command} --json").data
    assert run(f"{command} --json --seed {data['seed']}").data == data
    assert sum(figures["first"] for figures in data["combatants"].values()) == pytest.approx(1, abs=1e-4)
    first = percent(data["combatants"]["Mira"]["first"], 1)
    assert f"{first} ±" in run(f"{command} --seed {data['seed']}").output


def test_a_comparison_warns_of_a_name_that_it_cannot_print(write, run):
    write("characters: [{name: A}, {name: 戦, role: minion}]\nencounters: [{name: F, combatants: [A, 戦]}]")
    assert "missing-glyph" in run("compare --trials 5 -o report.pdf").stderr


@pytest.mark.parametrize("size", ["--trials 99999999", "--rounds 5000", "--trials 9000000 --rounds 900"])
@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_a_runaway_job_is_refused(run, command, size):
    assert (
        run(f"{command} --sample --encounter Causeway {size} --json", exit=1).data["problems"][0]["code"]
        == "limit"
    )


def test_a_comparison_by_default_is_good_to_one_point(sample):
    reports = []
    result = compare(sample, "Sunken Throne", progress=lambda done, total: reports.append(done / total))
    assert result.margin <= 0.01
    assert reports == sorted(reports) and reports[-1] == 1
    assert list(result.systems) == list(SYSTEMS)
    rows = result.rows
    assert rows["order_change"].values["d20"] == 0
    assert rows["dice"].values["points"] == 30
    assert all(gain > 0 for gain in rows["agility_point"].values.values())
    party = rows["party_before_foes"]
    best = max(party.values, key=party.values.get)
    assert f"best under {best}, ahead of a given foe {party.shown(best)}" in result.opening[0]
    assert "Agility stands in for dexterity for everyone." in result.conventions


def test_a_point_of_agility_between_equal_d20s(sample):
    duel = Encounter("Duel", (fighter("A", dexterity=0), fighter("B", "villain", dexterity=0)))
    result = compare(sample, duel, trials=10)
    assert result.rows["agility_point"].values["d20"] == 39 / 800
    assert not any("stands in" in line for line in result.conventions)


def test_a_fight_with_one_side_has_no_figures_about_foes(sample):
    result = compare(sample, Encounter("Brawl", (fighter("A"), fighter("B"))), trials=10, rounds=1)
    assert not {"party_before_foes", "agility_point", "order_change"} & set(result.rows)
    assert not any("foe" in sentence for sentence in result.opening)
    assert any("so few fights" in line for line in result.conventions)


def test_the_compare_command(run):
    command = "compare --sample --encounter Causeway --trials 100"
    data = run(f"{command} --json").data
    assert data["systems"]["phases"]["figures"]["agility_point"]["margin"] == 0
    assert data["opening"][0] in " ".join(run(command).output.split())
