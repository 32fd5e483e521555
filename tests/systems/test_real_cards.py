"""A fight in which some hold real cards, and what the tracker must not lose."""

import json

import pytest
from fights import facts, order, refused, standing

from cardforge.jobs.playing import (
    fight_record,
    resume_fight,
    start_fight,
    unrecorded_changes,
)

CAMPAIGN = """
    cards:
      - {name: Sneer, type: villain, value: 30, effects: [{give: Winded, who: foes}]}
      - {name: "Up, All", type: villain, value: 30, commands_minions: true}
      - {name: Retry, type: upgrade, value: 0, effects: [{redraw: true, if: you dare}]}
    characters:
      - {name: Ana, history: [{gain: Improved Initiative}, {gain: Wild Surge, replaces: none}, {gain: Retry}]}
      - {name: Bo, agility: 2, history: [{gain: Flat-Footed}, {gain: Pocket Sand}]}
      - {name: Lich, role: villain, agility: 20, history: [{gain: Sneer}]}
      - {name: Chief, role: villain, agility: 20, history: [{gain: "Up, All"}]}
      - {name: Rats, role: minion}
    encounters: [{name: Crypt, combatants: [Ana, Bo, Rats]}]
"""


@pytest.fixture
def campaign(campaign_of):
    return campaign_of(CAMPAIGN)


@pytest.fixture
def fight(campaign):
    return lambda moves, real=("party",): start_fight(campaign, seed=1, real=real, lines=moves.split("; "))


def totals(session):
    return {turn.name: turn.total for turn in session.fight.order()}


def test_a_round_waits_for_real_cards_and_one_line_enters_them(fight):
    session = fight("next")
    assert (session.fight.awaited(), session.fight.up(), list(totals(session))) == (
        ["Ana", "Bo"],
        [],
        ["Rats"],
    )
    refused(session, "done", "waits for the draws of Ana and Bo")
    refused(session, "drew 15, 2", 'no card "2"')
    refused(session, "drew 15 + 4, 9", "The draw ends at Starter 15")
    refused(session, "drew 15, 9, 4", "No empty place")
    session.do("drew imp+12, 19")
    assert (totals(session)["Ana"], session.fight.up()) == (16, ["Bo"])
    session.do("drew Bo: 4")
    assert totals(session)["Bo"] == 4


@pytest.mark.parametrize("move", ["next", "auto"])
def test_a_round_that_ends_early_says_who_is_left_out(fight, move):
    session = fight(f"next; drew Wild Surge; {move}")
    assert "Round 1 goes without Ana and Bo: no whole draw was entered." in session.view()["log"]


def test_nothing_is_used_up_for_a_place_that_stays_empty(fight):
    session = fight("next; drew 15, -; auto 30")
    assert (facts(session, "Bo")["discards"], session.fight.lasting()) == (0, [])
    assert all("Bo" not in [turn.name for turn in turns] for turns in session.rounds())


def test_each_standing_cards_dice_are_asked_for_by_its_name(campaign_of):
    campaign = campaign_of("""
        cards:
          - {name: Luck, type: upgrade, standing: true, effects: [{add: 1d4}]}
          - {name: Limp, type: condition, standing: true, effects: [{add: -1d4}]}
        characters: [{name: Ana, history: [{gain: Luck}, {gain: Limp}]}]
        encounters: [{name: Crypt, combatants: [Ana]}]
    """)
    session = start_fight(campaign, seed=1, real=["Ana"], lines=["next", "drew 10"])
    assert session.prompt() == "What did Ana's 1d4 for Luck come to?"
    session.do("roll Ana 4")
    assert session.prompt() == "What did Ana's 1d4 for Limp come to?"
    session.do("roll Ana 1")
    assert totals(session) == {"Ana": 13}


def test_a_chain_and_its_dice_are_asked_for(fight):
    session = fight("next; drew imp, 9")
    assert (session.fight.awaited(), facts(session, "Ana")["entered"]) == (["Ana"], ["Improved Initiative"])
    session.do("drew wild")
    assert session.prompt() == "What did Ana's 2d6 for Wild Surge come to?"
    refused(session, "roll Ana 13", "from 2 to 12")
    session.do("roll Ana 5")
    assert totals(session)["Ana"] == 16
    session.do("undo")
    session.do("roll Ana")
    assert 13 <= totals(session)["Ana"] <= 23


def test_a_real_redraw_opens_the_place_again(fight):
    session = fight("next; drew retry, 9; apply Ana")
    assert session.fight.awaited() == ["Ana"]
    session.do("drew 17")
    assert totals(session)["Ana"] == 17


def test_the_real_card_is_the_truth(fight):
    session = fight("next; drew 15, 9; next")
    assert session.do("drew 15, 4") == ["(Starter 15 was thought to be out of Ana's pile.)"]
    assert facts(session, "Ana")["discards"] == 0


def test_an_effect_on_a_real_deck_is_an_instruction_once_all_are_in(fight):
    session = fight("join Lich; next; drew 15")
    assert facts(session, "Ana")["instructions"] == []
    assert "Bo: Shuffle Winded into your pile." in session.do("drew flat")
    assert "Bo: Take Flat-Footed out of your deck." in session.do("next")


def test_everyone_may_hold_real_cards_and_any_place_may_be_drawn_for(fight):
    session = fight("next; drew 15; draw Bo", real=["all"])
    session.do("drew 7")
    assert (totals(session)["Rats"], len(totals(session))) == (7, 3)


def test_it_is_saved_and_resumed_in_mid_entry(fight, campaign):
    session = fight("join Ogre +2; next; drew imp + wild, -")
    resumed = resume_fight(campaign, json.loads(json.dumps(fight_record(session))))
    in_full = start_fight(campaign, seed=1, lines=[move.in_full for move in session.made])
    assert standing(resumed) == standing(session)
    assert standing(in_full) | {"lines": []} == standing(session) | {"lines": []}


@pytest.mark.parametrize(("typed", "bonus"), [("Ogre +2", "+ 2"), ("Cave Ogre+2", "+ 2"), ("Ogre -1", "− 1")])
def test_a_foe_who_is_in_no_file_joins_as_minions(fight, typed, bonus):
    session = fight(f"join {typed}")
    assert facts(session, typed.strip("+-12 "))["status"] == f"rolls d10 {bonus}"


def test_the_prompt_takes_bare_cards_and_shows_the_order_once(campaign, run):
    shown = run("play --real party --seed 1", input="next\nwild, 4\n7\n").output
    assert (
        "What did Ana and Bo draw?" in shown
        and shown.count("Starter 4") == 1
        and "+7 from Wild Surge" in shown
    )
    assert "Only the deck system" in run("play --real party --system d20", exit=1).output


def test_one_who_comes_back_has_their_cards_as_they_left_them(fight):
    session = fight("next; drew 15, pocket; add Bo Hexed; next; remove Bo; join Bo")
    assert facts(session, "Bo")["set_aside"] == ["Pocket Sand"]
    assert session.fight.lasting() == [("Bo", ("Hexed",), ())]


def test_minions_who_were_up_stay_up_when_their_commander_leaves(fight):
    session = fight("join Chief; next; drew 20, 19; done Chief; remove Chief")
    assert order(session)[0] == "Rats"


def test_someone_who_was_renamed_cannot_join_again(fight, campaign_of):
    session = resume_fight(campaign_of(CAMPAIGN.replace("Bo", "Beau")), fight_record(fight("next")))
    assert "Beau" not in next(choice.options for choice in session.choices() if choice.line == "join")
    refused(session, "join Beau", "already, as Bo")


def test_only_what_the_decks_still_lack_is_recorded(fight, campaign_of):
    session = fight("add Bo Hexed; add Bo Hexed; lift Bo Flat-Footed")
    done = CAMPAIGN.replace("{gain: Pocket Sand}", "{gain: Pocket Sand}, {gain: Hexed, lose: Flat-Footed}")
    assert unrecorded_changes(session, campaign_of(done), {}) == [("Bo", ("Hexed",), ())]
