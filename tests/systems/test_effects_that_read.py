"""Effects that read the game, at the table: tests, targets, the top of the pile, and standing cards."""

from pathlib import Path

import pytest
from fights import facts, order, refused

from cardforge.jobs.playing import start_fight

IDEAS = (Path(__file__).parents[1] / "acceptance/campaigns/ideas.yaml").read_text(encoding="utf-8")


@pytest.fixture
def fight(campaign_of):
    def play(combatants, moves="next", **more):
        campaign = campaign_of(f"{IDEAS}  - {{name: Test, combatants: [{combatants}]}}")
        return start_fight(campaign, "Test", seed=1, lines=moves.split("; "), **more)

    return play


def turn_of(session, name):
    return next(turn for turn in session.fight.order() if turn.name == name)


@pytest.mark.parametrize(
    ("combatants", "moves", "total", "detail"),
    [
        ("Old Hand, Rats", "next", 11, "Veteran (8), +3 from Veteran"),
        (
            "Lucky, Bog",
            "next; card Lucky Critical, 19",
            19,
            "−10 from Bog's Mire (×0.5), +10 from Critical (×2)",
        ),
        ("Mimic, Guard", "next", 19, "+19 from Mirror (as Guard), −1 from Mirror"),
        ("Fencer, Guard", "next", 2, "Acts first by Riposte"),
        ("Nimble, Rats", "next; card Nimble 3, 4", 4, "passed over Starter 3"),
        ("Guard, Trapper", "next; next", 0, "−20 from Trapper's Hobble (last round)"),
        ("Watchful, Rats", "next; card Watchful 7; hold Watchful; next", 12, "held, +5 from Alert"),
    ],
)
def test_the_order_explains_each_effect(fight, combatants, moves, total, detail):
    turn = turn_of(fight(combatants, moves), combatants.split(",")[0])
    assert (turn.total, detail in turn.detail + turn.note) == (total, True)
    assert sum(part.amount for part in turn.parts) == total


def test_a_real_roll_changes_what_a_test_finds(fight):
    session = fight("Fencer, Rats", "next; roll Rats 7")
    assert order(session) == ["Rats", "Fencer"]
    session.do("roll Rats 8")
    assert order(session) == ["Fencer", "Rats"]


def test_the_table_is_asked_for_one_foe_and_sees_what_is_carried(fight):
    session = fight("Trapper, Guard, Rats")
    [asked] = [choice for choice in session.choices() if choice.text]
    assert (asked.options, asked.text.endswith("For now: Guard.")) == (("Guard", "Rats"), True)
    refused(session, "apply Trapper", "just one")
    session.do(f"{asked.line} Rats")
    assert [facts(session, name)["carried"] for name in ("Guard", "Rats")] == [
        [],
        ["−20 from Trapper's Hobble"],
    ]
    session.do("next")
    assert turn_of(session, "Rats").total < 0


def test_the_owner_orders_a_peek_and_another_real_card_leaves_it_so(fight):
    session = fight("Seer, Steady, Rats")
    [asked] = [choice for choice in session.choices() if choice.asks == "order"]
    assert list(asked.options) == facts(session, "Seer")["top"] and len(asked.options) == 5
    wanted = asked.options[::-1]
    session.do(f"{asked.line} {', '.join(wanted)}")
    session.do("card Steady 20")
    session.do("auto 6")
    assert (
        tuple(turn.cards[0].name for turns in session.rounds()[1:] for turn in turns if turn.name == "Seer")
        == wanted
    )


def test_the_game_master_peeks_and_lays_cards_on_top_until_a_shuffle(fight):
    session = fight("Target, Rats", "next; card Target 19; top Target 20, Chill")
    assert session.do("peek Target 2") == ["On top of Target's pile: Starter 20 then Chill."]
    session.do("next")
    assert facts(session, "Target")["top"] == ["Chill"]
    session.do("add Target Hamstring")
    assert facts(session, "Target")["top"] == []


def test_a_standing_card_is_laid_down_acts_from_the_next_round_and_is_lifted(fight):
    session = fight("Steady, Rats", "next; add Steady Slowed; add Steady Slowed")
    assert (turn_of(session, "Steady").total, facts(session, "Steady")["standing"]) == (20, ["Slowed"])
    assert session.fight.lasting() == [("Steady", ("Slowed",), ())]
    session.do("next")
    assert turn_of(session, "Steady").total == 0
    session.do("lift Steady Slowed")
    session.do("next")
    assert turn_of(session, "Steady").total == 20


def test_a_trashed_starter_is_only_set_aside(fight):
    session = fight("Monk, Rats")
    assert facts(session, "Monk")["set_aside"] == ["Starter 1", "Starter 2", "Starter 3"]
    assert session.fight.lasting() == []


@pytest.mark.parametrize(("version", "pile", "discards"), [(2, 4, 1), (3, 5, 0)])
def test_a_gift_joins_the_pile_but_in_an_old_save_the_discards(fight, version, pile, discards):
    target = facts(fight("Target, Witch", version=version), "Target")
    assert (target["pile"], target["discards"]) == (pile, discards)


def test_a_likely_offer_changes_nobodys_draws_and_old_saves_decline_it(fight):
    now, then = (fight("Cornered, Target, Rats", "auto 30", version=version).rounds() for version in (3, 2))
    drawn = [[sorted((turn.name, turn.total) for turn in turns) for turns in each] for each in (now, then)]
    assert drawn[0] == drawn[1]
    assert [any(turns[0].name == "Cornered" for turns in each) for each in (now, then)] == [True, False]


def test_what_does_nothing_with_decks_is_said_with_the_card_that_does_it(write, run, sample):
    write(
        "characters: [{name: Ana, initiative_bonus: 2, advantage: true}, {name: Rats, role: minion}]\n"
        "encounters: [{name: E, combatants: [{name: Ana, surprised: true}, Rats]}]"
    )
    for command in ("play --rounds 1", "simulate --trials 100", "odds --character Ana"):
        said = " ".join(run(command).output.split())
        cards = ["Ever Watchful", "Danger Sense", *["Caught Off Guard"] * (not command.startswith("odds"))]
        assert all(card in said and sample.card(card).standing for card in cards), command


def test_a_usual_deck_with_five_such_cards_has_exact_odds(write, run):
    cards = (
        "Old Campaigner",
        "Perfect Timing",
        "Counterstrike",
        "Quick Recovery",
        "Shadow Step",
        "Improved Initiative",
    )
    write(f"characters: [{{name: Ana, agility: 3, history: [{', '.join(f'{{gain: {c}}}' for c in cards)}]}}]")
    assert run("odds --json").data["exact"] is True
