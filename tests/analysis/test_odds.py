"""Exact odds, advice on starters, the pool adviser and the numbers in the reference tables."""

import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import permutations, product
from operator import or_
from random import Random

import pytest
from fights import fighter, random_card

from cardforge.jobs.odds import odds, pool, reference_pages
from cardforge.model.cards import Card, plain_starter
from cardforge.model.characters import Plan
from cardforge.model.decks import STANDARD_STARTERS, fresh_deck, with_card
from cardforge.model.mechanics.registry import conduct_of
from cardforge.model.numbers import decimal, percent
from cardforge.model.rules import Rules
from cardforge.problems import CardforgeError
from cardforge.systems.deck.advice import before_standard_foe, deck_odds, odds_by_level, rank_starters
from cardforge.systems.deck.odds.opening import first_draws, totals
from cardforge.systems.deck.order import Draw
from cardforge.systems.exact import chances, die_weights, mean
from cardforge.systems.registry import SYSTEMS


def boosts(values):
    return [Card(f"Boost {n}", "upgrade", value, ("Boost",)) for n, value in enumerate(values)]


@pytest.mark.parametrize("seed", range(15))
def test_first_draws_equal_a_count_over_every_shuffle(seed):
    random = Random(seed)
    cards = [
        plain_starter(3),
        *boosts([random.randint(-9, 9)]),
        *(random_card(random, "X", "villain") for _ in "abcd"),
    ]
    counted = Counter()
    for pile in permutations(cards):
        last = next(index for index, card in enumerate(pile) if not card.is_boost)
        conducts = [conduct_of(card) for card in pile[: last + 1]]
        marks = reduce(or_, (conduct.marks for conduct in conducts))
        counted[Draw(sum(card.value for card in pile[: last + 1]), marks)] += 1
    assert chances(first_draws(cards)) == chances(counted)


def test_forty_different_boosts():
    weights = totals(first_draws([*STANDARD_STARTERS, *boosts(range(1, 41))]))
    # A Boost is revealed when it lies above all twenty starters: one time in 21.
    assert mean(weights) == Fraction(21, 2) + Fraction(sum(range(1, 41)), 21)
    assert (min(weights), max(weights)) == (1, 840)


def test_a_deck_too_tangled_to_work_out_is_refused_at_once():
    with pytest.raises(CardforgeError, match="limit"):
        first_draws([plain_starter(1), *boosts(range(400))])


@pytest.mark.parametrize(("edge", "keep"), [(1, max), (-1, min), (0, lambda pair: pair[0])])
def test_advantage_equals_a_count(edge, keep):
    assert die_weights(6, 2, edge) == Counter(keep(pair) + 2 for pair in product(range(1, 7), repeat=2))


def test_action_dice_equal_a_count():
    keys = [Counter((-min(dice), sum(dice)) for dice in product(range(1, 11), repeat=n)) for n in (3, 2)]
    before = sum(a * b for ours, a in keys[0].items() for theirs, b in keys[1].items() if ours > theirs)
    duel = SYSTEMS["phases"](Rules()).duel(fighter("A", panache=3), fighter("B", panache=2))
    assert duel.before == Fraction(before, 10**5)


def test_plans_are_mixed_by_their_weights():
    plans = (Plan(("incapacitated",), weight=0.1), Plan(("spell",), weight=0.3))
    spread = chances(SYSTEMS["dynamic"](Rules()).opening(fighter("A", plans=plans)))
    assert spread == {1: Fraction(7, 16), 2: Fraction(3, 16), 3: Fraction(3, 16), 4: Fraction(3, 16)}


def test_a_plain_deck_plays_like_a_d20_and_a_shifted_one_like_its_shift():
    assert deck_odds(fresh_deck(0)).plays_like_words == "d20 + 0.0"
    for shift in (-3, 5):
        deck = fresh_deck(20)
        for value in range(1, 21):
            deck = with_card(deck, Card("X", "upgrade", value + shift), None)
        assert deck_odds(deck).plays_like == shift


def test_the_standard_foe_wins_ties_against_starters_only():
    assert [before_standard_foe(fresh_deck(0), role) for role in ("player", "villain")] == [
        Fraction(19, 40),
        Fraction(21, 40),
    ]


def test_odds_by_level_use_each_levels_last_deck(sample):
    tobb = sample.character("Tobb")
    by_level = odds_by_level(tobb)
    assert list(by_level) == [1, 2, 3, 4, 5]
    assert by_level[5] == deck_odds(tobb.deck) == odds(sample, "Tobb").deck


def test_the_best_starter_differs_when_agility_will_remove_the_lowest(sample):
    advice = rank_starters(fresh_deck(3), sample.card("Opportune Winds"), planned_agility=5)
    assert {choice.replaces for choice in advice.choices} == {*range(4, 13), None}
    assert (advice.best_today.replaces, advice.best_planned.replaces, advice.differs) == (4, 6, True)
    assert not rank_starters(fresh_deck(3), sample.card("Opportune Winds"), planned_agility=3).differs


def test_only_legal_ways_in_are_ranked(sample):
    def ways(agility, name):
        return [choice.replaces for choice in rank_starters(fresh_deck(agility), sample.card(name)).choices]

    assert ways(4, "Borrowed Moment") == [5, 6]
    assert ways(6, "Borrowed Moment") == []
    assert ways(0, "Lucky Horseshoe") == [None]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_odds_command(run, system):
    command = f'odds --sample --character mira --against "Bog Wights" --system {system}'
    data = run(f"{command} --json").data
    assert sum(map(Fraction, data["spread"].values())) == 1
    shown = run(command).output
    assert percent(Fraction(data["before"]), 1) in shown and "█" in shown


def test_rare_and_likely_are_not_shown_as_certain():
    assert [percent(chance) for chance in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_the_pool_of_which_a_fight_uses_four_fifths(campaign_of, run):
    campaign = campaign_of(
        "{characters: [{name: A, dexterity: 2}], encounters: [{name: E, combatants: [A]}]}"
    )
    advice = pool(campaign, turns=6)
    assert (advice.spent, str(advice.best.pool), advice.best.used) == (24, "8d6", 0.8)
    assert advice.current.runs_out > 0.5 > advice.best.runs_out
    assert "pool: 8d6" in run("pool --turns 6").output
    assert run("pool --turns 900 --json", exit=1).data["problems"][0]["code"] == "limit"


def block(campaign, system, heading):
    [blocks] = reference_pages(campaign, [system]).values()
    return next(block for block in blocks if block.heading == heading)


@pytest.mark.parametrize(
    ("system", "heading", "row", "column", "cell"),
    [
        ("deck", "A player against minions", "3", "+2", percent(Fraction(25, 34))),
        ("deck", "Starters by Agility", "Starters left", "3", "17"),
        ("d20", "The chance to go first", "+5", "Plain rolls", "70%"),
        ("declare", "The Initiative modifier", "−1", "−2", "−2"),
        ("points", "The re-roll by fatigue", "Fatigue 1", "26", "13"),
        ("dynamic", "Die against die", "d4", "d4", "38%"),
        ("phases", "The first action", "2", "5", "75%"),
    ],
)
def test_reference_numbers(sample, system, heading, row, column, cell):
    grid = block(sample, system, heading)
    assert grid.cells[grid.rows.index(row)][grid.columns.index(column)] == cell


def test_a_pools_totals_below_zero_have_a_true_minus_sign(campaign_of):
    campaign = campaign_of("rules: {points: {pool: 1d4-3}}")
    assert list(dict(block(campaign, "points", "What 1d4-3 gives").bars)) == ["−2", "−1", "0", "1"]


def test_the_campaigns_own_actions_are_in_the_tables(campaign_of):
    campaign = campaign_of("rules: {actions: {Grapple: {die: 3, points: 9}}}")
    assert (3, ("Grapple",)) in block(campaign, "dynamic", "Which die to roll").rows
    assert ("9", "Grapple") in block(campaign, "points", "Costs in points").items


def test_only_simulating_imports_numpy():
    code = (
        "import sys, cardforge.cli.fights.figures, cardforge.cli.fights.play, cardforge.analysis.comparison;"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_halves_round_up():
    assert [decimal(mean, 1) for mean in (Fraction(49, 4), -0.25, -0.01)] == ["12.3", "−0.3", "0.0"]
    assert [percent(chance) for chance in (Fraction(23, 40), Fraction(27, 40), 0.575, 0.125)] == [
        "58%",
        "68%",
        "58%",
        "13%",
    ]


def test_the_tables_follow_the_campaigns_characters(campaign_of):
    people = "characters: [{name: A, dexterity: 9, wisdom: 3}, {name: B, role: minion, intelligence: -9}]"
    campaign = campaign_of(f"{people}\nrules: {{points: {{pool: 7d6}}}}")
    assert block(campaign, "points", "Points track").cells == tuple(
        str(n).replace("-", "−") for n in range(-5, 52)
    )
    assert not {"nothing", "incapacitated"} & set(
        str(block(campaign, "points", "Costs in points")).replace(",", " ").replace("'", " ").split()
    )
    assert block(campaign, "declare", "The two orders").cells[::33] == ("−4", "29")
    assert block(campaign, "declare", "Add to the roll").cells == (("+1", "+9"), ("−5", "0"))
    sided = campaign_of(f"{people}\nrules: {{declare: {{sided: true, sides: {{foes: {{action: 2}}}}}}}}")
    grid = block(sided, "declare", "Add to the roll")
    assert dict(zip(grid.rows, grid.cells, strict=True)) == {"party": ("+1", "+9"), "foes": ("−5", "+2")}
    assert {"search", "hide"} <= set(dict(block(campaign, "dynamic", "Which die to roll").rows)[6])


def test_the_deck_table_has_the_campaigns_keywords_and_minion_die(campaign_of):
    campaign = campaign_of("{keywords: [{name: Sly, reminder: Unseen.}], rules: {deck: {minion_die: 6}}}")
    assert block(campaign, "deck", "Keywords").items == (("Sly", "Unseen."),)
    assert block(campaign, "deck", "A player against minions").cells[0][0] == percent(Fraction(33, 40))


def test_figures_at_an_earlier_level(run, sample):
    then = run("odds --sample --character Mira --level 3 --json").data
    assert then["mean"] == str(odds_by_level(sample.character("Mira"))[3].mean)
    assert then["conventions"] == ["The players are as they were at level 3."]
    fight = "--sample --encounter Causeway --trials 300 --seed 1 --json"
    early, late, today = (run(f"simulate {fight} {level}").data for level in ("--level 1", "--level 9", ""))
    assert early["combatants"] != late["combatants"] == today["combatants"]
    assert run(f"compare {fight} --level 1").data["systems"]["deck"]["before"] == early["before"]


def test_several_encounters_are_compared_at_once(run):
    both = 'compare --sample --encounter Causeway --encounter "Sunken Throne" --trials 50'
    alone = run('compare --sample --encounter "Sunken Throne" --trials 50 --json').data
    assert run(f"{both} --json").data["encounters"][1] == alone
    shown = run(both).output
    assert shown.count("Who goes first") == 2 and shown.count("Reading the figures") == 1


@pytest.mark.parametrize("seed", range(10))
def test_lumping_far_totals_does_not_change_the_chance_of_leading(seed):
    random, deck = Random(seed), fresh_deck(seed * 2)
    for card in [*boosts(random.sample(range(-30, 30), 5)), random_card(random, "X", "player")]:
        deck = with_card(deck, card, None)
    assert before_standard_foe(deck) == deck_odds(deck).before
