"""The rules of the five systems that use dice, and the designers' worked examples."""

import pytest
from fights import facts, order, played, refused

from cardforge.campaign.sources import BUILT_IN
from cardforge.jobs.loading import load
from cardforge.jobs.playing import read_script, start_fight
from cardforge.systems.dynamic.dice import stepped

CAST = """
    characters:
      - {name: Ana, dexterity: 2, intelligence: 3, panache: 3}
      - {name: Bo, dexterity: 0, panache: 3, advantage: true}
      - {name: Orcs, role: minion, dexterity: 0, initiative_bonus: 1, intelligence: -1, count: 3, panache: 2}
      - {name: Chief, role: villain, dexterity: 6, wisdom: 4}
    encounters: [{name: Ford, combatants: [Ana, Bo, {name: Orcs, surprised: true}]}]
"""


@pytest.fixture
def play(campaign_of):
    return lambda system, moves, rules="{}": played(campaign_of(f"{CAST}    rules: {rules}"), system, moves)


def totals(session):
    return {turn.name: turn.total for turn in session.fight.order()}


def worked_example(system):
    """Yields each move of a shipped script, and the session after it."""
    session = start_fight(load(BUILT_IN / "scripts" / f"{system}.yaml"), system=system)
    for move, _ in read_script(BUILT_IN / "scripts" / f"{system}.txt")[1]:
        if move != "show":
            session.do(move)
            yield move, session


def test_the_worked_example_of_declare():
    moves, (session, *_) = zip(*worked_example("declare"), strict=True)
    scores = {
        n: (facts(session, n)["initiative"], facts(session, n)["action"]) for n in session.fight.combatants
    }
    assert scores == {
        "Kobolds": (15, 18),
        "Shaman": (10, 10),
        "Fighter": (7, 8),
        "Cleric": (3, 0),
        "Rogue": (16, 18),
        "Wizard": (11, 9),
    }
    modifiers = [session.system.modifiers([who]) for who in session.fight.combatants.values()]
    assert modifiers == [(-2, 1), (3, 3), (0, 1), (2, -1), (1, 3), (3, 1)]
    declared = [move.split()[1].rstrip(":") for move in moves if move.startswith("declare")]
    assert declared == ["Cleric", "Fighter", "Shaman", "Wizard", "Kobolds", "Rogue"]
    assert order(session) == ["Kobolds", "Rogue", "Shaman", "Wizard", "Fighter", "Cleric"]
    assert [turn.place for turn in session.fight.order()] == [1, 1, 3, 4, 5, 6]


def test_the_worked_example_of_points():
    after = {}
    for _, session in worked_example("points"):
        taken = [turn for turn in session.fight.order() if turn.detail]
        state = [facts(session, name)[key] for key in ("total", "fatigue") for name in "AB"]
        after[session.fight.round, len(taken)] = (taken[-1].name if taken else "roll", *state)
    assert list(after.values()) == [
        ("roll", 23, 24, 0, 0),
        ("B", 23, 22, 0, 0),
        ("A", 20, 22, 0, 0),
        ("B", 20, 19, 0, 0),
        ("A", 12, 16, 0, 0),
        ("B", 12, 9, 0, 0),
        ("A", 7, 9, 0, 0),
        ("B", 7, 5, 0, 0),
        ("A", 1, 5, 0, 0),
        ("B", 1, -3, 0, 1),
        ("A", -3, -3, 1, 1),
        ("roll", 7, 10, 1, 1),
        ("B", 7, 4, 1, 1),
    ]


D20 = "next; roll Ana 10; roll Bo 3 12; roll Orcs 20"


def test_d20_keeps_the_higher_die_and_the_first_order(play):
    session = play("d20", f"{D20}; next")
    assert [(turn.place, turn.total) for turn in session.fight.order()] == [(1, 21), (2, 12), (2, 12)]
    refused(session, "roll Ana 20", "once for the whole fight")


def test_d20_house_rules(play):
    session = play("d20", D20, "{d20: {ties: higher_bonus, reroll: true}}")
    assert [(turn.place, turn.name) for turn in session.fight.order()] == [(1, "Orcs"), (2, "Ana"), (3, "Bo")]
    assert "higher bonus" in session.fight.order()[1].note
    session.do("auto 6")
    assert len({turns[0].total for turns in session.rounds()}) > 2


DECLARE = "next; roll Ana 10; roll Bo 8; roll Orcs 5"


def test_declarations_go_from_the_lowest_and_come_before_any_turn(play):
    session = play("declare", DECLARE)
    refused(session, "declare Ana: hit the Orcs", "Orcs must declare before Ana")
    refused(session, "done Ana", "must still declare")
    session.do("declare Orcs: charge Bo")
    refused(session, "roll Bo 20", "before anyone declares")
    assert session.fight.up() == ["Bo"]


def test_someone_may_wait_and_depart(play):
    session = play("declare", f"{DECLARE}; declared; wait Ana; done Bo; resume Ana")
    assert (order(session), session.fight.up()) == (["Bo", "Ana", "Orcs"], ["Ana"])
    assert "penalty" in session.do("depart Ana: run away")[0]
    refused(session, "depart Orcs: run away", "not up")


def test_a_side_shares_a_roll_and_averages_every_head(play):
    session = play("declare", "join Chief; next; roll Ana 10; roll Chief 10", "{declare: {sided: true}}")
    assert totals(session) == {"Ana": 11, "Bo": 11, "Orcs": 12, "Chief": 12}
    assert [facts(session, name)["initiative"] for name in ("Bo", "Chief")] == [10, 9]


def test_the_game_master_may_set_a_sides_modifiers_and_keep_the_order(play):
    rules = "{declare: {sided: true, reroll: false, sides: {Foes: {action: 5}}}}"
    session = play("declare", "next; roll Ana 10; roll Orcs 10; next", rules)
    assert (totals(session)["Orcs"], facts(session, "Orcs")["initiative"]) == (15, 9)
    refused(session, "roll Ana 3", "order is kept")


POINTS = "remove Orcs; next; roll Ana 6; roll Bo 5"


def test_points_are_spent_in_turn_and_refill_only_when_gone(play):
    session = play("points", POINTS)
    refused(session, "act Bo attack", "highest total acts")
    refused(session, "next", "every total is 0 or less")
    refused(session, "roll Bo 31", "from 5 to 30")
    refused(session, "trigger Bo", "nothing readied")


def test_exactly_zero_gives_no_fatigue_but_a_loss_below_it_does(play):
    session = play("points", f"{POINTS}; act Ana attack 8; lose Bo 6")
    assert [facts(session, name)["fatigue"] for name in ("Ana", "Bo")] == [0, 1]


def test_the_current_actor_stays_current_through_a_refill(play):
    session = play("points", f"{POINTS}; act Ana attack 8; act Bo attack 5; next; roll Ana 10; roll Bo 12")
    assert session.fight.up() == ["Bo"]
    assert play("points", "remove Orcs; next; roll Ana 10; roll Bo 12").fight.up() == ["Ana", "Bo"]


def test_a_readied_action_lapses_at_its_owners_next_turn(play):
    session = play("points", f"{POINTS}; ready Ana counter; act Bo draw; act Ana step")
    assert (facts(session, "Ana")["readied"], facts(session, "Ana")["total"]) == ([], 3)


def test_collapse_takes_someone_out_and_at_last_ends_the_fight(play):
    session = play("points", f"{POINTS}; lose Ana 9", "{points: {collapse_at: 1}}")
    refused(session, "react Ana dodge", "collapsed")
    session.do("lose Bo 9")
    assert session.view()["over"]
    refused(session, "next", "Everyone has collapsed")


def test_a_plan_that_costs_nothing_cannot_stall_unattended_play(play):
    session = play("points", f"{POINTS}; auto", "{actions: {attack: {points: 0}}}")
    assert [facts(session, name)["total"] for name in ("Ana", "Bo")] == [0, 0]


@pytest.mark.parametrize(
    ("sides", "steps", "raised"),
    [(4, 1, 6), (12, 1, 20), (20, 3, 20), (1, 2, 1), (6, -4, 4), (8, 2, 12), (7, 1, 8), (100, 1, 100)],
)
def test_die_steps(sides, steps, raised):
    assert stepped(sides, steps) == raised


@pytest.mark.parametrize(
    ("moves", "rolls"),
    [
        ("declare Ana: dash, spell", "d4."),
        ("declare Ana: light attack still", "d10 with advantage."),
        ("advantage Ana; declare Ana: use object, swap gear still", "d10."),
        ("declare Ana: swap gear", "d6 with disadvantage."),
        ("step Ana; declare Ana: dodge", "d20."),
        ("step Ana 2; declare Ana: incapacitated", "a flat 1."),
    ],
)
def test_the_declared_actions_pick_the_die(play, moves, rolls):
    assert play("dynamic", f"next; declare Orcs attack; {moves}").fight.log[0].endswith(f"for {rolls}")


DYNAMIC = "next; declare Orcs attack; declare Ana attack still; declare Bo dash;"
DYNAMIC += "roll Ana 7 2; roll Bo 5; roll Orcs 8"


def test_foes_declare_first_and_surprise_lasts_one_round(play):
    session = play("dynamic", DYNAMIC)
    assert totals(session) == {"Ana": 9, "Bo": 5, "Orcs": -1}
    refused(session, "react Orcs", "surprised")
    session.do("next")
    refused(session, "declare Ana attack", "Orcs must declare before Ana")
    for line in ("declare Orcs attack", "roll Orcs 8", "react Orcs"):
        session.do(line)
    assert totals(session)["Orcs"] == 9


def test_the_bonus_may_only_break_ties(play):
    assert totals(play("dynamic", DYNAMIC, "{dynamic: {bonus: tiebreak}}")) == {
        "Ana": 7.02,
        "Bo": 5,
        "Orcs": -1.99,
    }


def test_a_change_of_mind_costs_the_reaction_and_keeps_the_promise(play):
    session = play("dynamic", DYNAMIC)
    refused(session, "change Ana spell", "at least as large")
    refused(session, "ready Ana", "Nobody readies")
    session.do("change Ana dodge")
    refused(session, "react Ana", "spent their reaction")
    refused(session, "move Ana", "promised not to move")


def test_those_who_delay_and_return_together_keep_their_first_order(play):
    session = play("dynamic", f"{DYNAMIC}; delay Ana; delay Bo; done Orcs; resume Bo, Ana")
    assert (order(session), session.fight.up()) == (["Orcs", "Ana", "Bo"], ["Ana"])


def test_an_effect_ends_at_the_close_of_a_round(play):
    session = play("dynamic", f"{DYNAMIC}; effect Ana Dodging; effect Bo 1 Blessed; done Ana")
    assert facts(session, "Ana")["effects"] == {"Dodging": 1}
    assert session.do("next") == ["Dodging on Ana ended at the close of round 1."]
    assert facts(session, "Bo")["effects"] == {"Blessed": 2}


PHASES = "next; roll Ana 1 9 10; roll Bo 1 2 3; roll Orcs 3 3"


def test_a_phase_goes_by_the_total_of_unspent_dice(play):
    session = play("phases", PHASES)
    assert [(turn.name, turn.total, turn.place) for turn in session.fight.order()[:6]] == [
        ("Ana", 20, 1),
        ("Bo", 6, 2),
        ("Bo", 5, 3),
        ("Orcs", 6, 4),
        ("Bo", 3, 5),
        ("Orcs", 3, 5),
    ]
    refused(session, "act Bo", "higher total")


@pytest.mark.parametrize(("rule", "total"), [("face", 4), ("current_phase", 6)])
def test_what_a_held_die_counts_as(play, rule, total):
    session = play("phases", f"{PHASES}; act Ana; hold Bo; act Bo", f"{{phases: {{held_die: {rule}}}}}")
    assert [turn.total for turn in session.fight.order() if turn.name == "Bo"][-1] == total


def test_a_held_die_acts_in_a_later_phase_or_defends(play):
    session = play("phases", f"{PHASES}; hold Ana; hold Bo")
    refused(session, "use Ana", "later phase")
    refused(session, "phase 3", "spent or held in its own phase")
    session.do("phase 2")
    session.do("use Ana")
    session.do("defend Bo")
    assert (facts(session, "Bo")["held"], facts(session, "Bo")["dice"]) == ([], [2, 3])


def test_two_later_dice_buy_one_action_only_for_someone_with_none_now(play):
    session = play("phases", f"{PHASES}; act Ana")
    refused(session, "rush Bo", "no die to use now")
    refused(session, "defend Ana", "rush Ana")
    session.do("rush Ana")
    assert facts(session, "Ana")["dice"] == []


def test_dice_left_at_the_end_are_lost(play):
    session = play("phases", f"{PHASES}; hold Ana; auto")
    assert session.do("next") == ["Ana loses 1 unused die."]
    assert facts(session, "Ana")["held"] == []


def test_the_incapacitated_are_reminded_that_they_have_no_reaction(campaign_of):
    campaign = campaign_of("{characters: [{name: Ana}], encounters: [{name: E, combatants: [Ana]}]}")
    for move in ("react Ana", "change Ana spell"):
        session = played(campaign, "dynamic", "next; declare Ana incapacitated; roll")
        assert "has no reaction" in session.do(move)[0]
