"""Effects at the table, changes by hand, and fights that are kept."""

import json

import pytest
from fights import facts, order, played, refused

from cardforge.jobs.playing import fight_record, players_view, resume_fight, start_fight
from cardforge.problems import CardforgeError

CARDS = {
    "Rally": "value: 10, effects: [{add: 2, who: allies}]",
    "Surge": "value: 5, effects: [{add: 2d4}, {add: 3, when: later_rounds}]",
    "Sight": "value: 1, effects: [{draw: 2}]",
    "Potion": "value: 3, until: drawn",
    "Lunge": "value: 19, once: true",
    "Balm": "value: 6, effects: [{cure: 1}]",
    "Churn": "value: 7, effects: [{reshuffle: true}]",
    "Dare": "value: 2, effects: [{add: 15, if: you shout}, {add: -4, who: foes, if: they flinch}]",
    "Trade": "value: 4, effects: [{swap: ally}]",
    "Sneer": "value: 12, extra_turn: 5, effects: [{give: Winded, who: foes}]",
    "Ambush": "value: 1, effects: [{act: now, if: you are hit}, {give: Winded, who: foes, if: they look}]",
}
HISTORY = ", ".join(f"{{gain: {name}, replaces: none}}" for name in CARDS)
CAMPAIGN = "\n".join(
    [
        "cards:",
        *(f"  - {{name: {name}, type: upgrade, {rest}}}" for name, rest in CARDS.items()),
        "characters:",
        f"  - {{name: Ana, history: [{HISTORY}, {{gain: Hamstring}}, {{gain: Envenomed}}]}}",
        "  - {name: Bo}",
        f"  - {{name: Lich, role: villain, history: [{HISTORY}, {{gain: 'Rise, My Legions'}}]}}",
        "  - {name: Rats, role: minion}",
        "encounters: [{name: Crypt, combatants: [Ana, {name: Bo, conditions: [Seeing Red]}, Lich, Rats]}]",
        "rules: {deck: {minion_die: 12}}",
    ]
)


@pytest.fixture
def campaign(campaign_of):
    return campaign_of(CAMPAIGN)


@pytest.fixture
def drew(campaign):
    def play(ana, bo, lich, rats, then=""):
        return played(
            campaign,
            "deck",
            f"next; card Ana {ana}; card Bo {bo}; card Lich {lich}; roll Rats {rats}; {then}",
        )

    return play


def turn_of(session, name):
    return next(turn for turn in session.view()["turns"] if turn["name"] == name)


def conditions(session, name):
    return [card["name"] for card in facts(session, name)["conditions"]]


def offers(session):
    return [choice.line for choice in session.choices() if choice.text]


def test_the_order_says_where_each_total_came_from(drew):
    turn = turn_of(drew("Rally", 11, 13, 12), "Bo")
    assert turn["parts"] == [{"label": "Starter 11", "amount": 11}, {"label": "Ana's Rally", "amount": 2}]
    assert (turn["total"], turn["detail"]) == (13, "Starter 11, +2 from Ana's Rally")
    assert turn_of(drew(1, 2, "Rally", 12), "Rats")["detail"] == "d12: 12, +2 from Lich's Rally"


def test_a_latecomer_is_reached_by_this_rounds_adds(drew):
    session = drew(1, 2, "Rally", 3, "join Rats; roll Rats 2: 4; remove Lich")
    assert [turn_of(session, name)["total"] for name in ("Rats", "Rats 2")] == [5, 6]
    session.do("remove Rats 2")
    assert session.do("join Rats") == ["Rats 3 joins the fight."]


def test_a_held_chain_adds_again_with_the_same_roll_but_gives_only_once(drew):
    session = drew("Surge", 2, "Sneer", 1, "roll Ana 7; hold Ana; hold Lich")
    assert turn_of(session, "Ana")["total"] == 12
    session.do("next")
    assert turn_of(session, "Ana")["total"] == 15 and conditions(session, "Ana").count("Winded") == 1


def test_a_real_card_takes_back_what_the_one_before_it_did(drew):
    session = drew("Balm", 2, "Sneer", 1)
    assert conditions(session, "Ana") == ["Hamstring", "Envenomed"], "the cure comes after the gift"
    assert "Undo this: Sneer: shuffle Winded into the pile of Ana and Bo." in session.do("card Lich 3")
    assert (conditions(session, "Ana"), conditions(session, "Bo")) == (["Envenomed"], ["Seeing Red"])
    session.do("card Ana Hamstring")
    assert conditions(session, "Ana") == ["Hamstring", "Envenomed"]


def test_the_table_may_name_what_is_cured(drew):
    session = drew("Balm", 2, 3, 1, "cure Ana Envenomed")
    assert conditions(session, "Ana") == ["Hamstring"]
    refused(session, "cure Bo Seeing Red", "No card cures Bo")


def test_a_draw_that_is_not_kept_counts_as_never_drawn(drew):
    session = drew("Sight, Potion, Lunge", 2, 3, 1)
    turn = turn_of(session, "Ana")
    assert (turn["total"], turn["cards"], turn["passed"]) == (
        20,
        ["Sight", "Lunge"],
        ["Potion"],
    )
    refused(session, "card Ana Sight, 1, 2, 3", "The draw ends at Starter 2")
    assert "Ana sets Lunge aside for the rest of the fight." in session.do("next")
    session.do("shuffle Ana")
    assert facts(session, "Ana")["set_aside"] == ["Lunge"]
    session.do("card Ana Potion")


def test_real_dice_may_change_which_draw_is_kept_and_equals_keep_the_first(drew):
    kept = [
        turn_of(drew("Sight, 10, Surge", 2, 3, 1, f"roll Ana {roll}"), "Ana")["passed"] for roll in (4, 6)
    ]
    assert kept == [["Surge"], ["Starter 10"]]
    assert turn_of(drew(1, 2, "Sight, 10, Rally", 1), "Lich")["passed"] == ["Rally"]


def test_a_reshuffle_brings_back_its_own_card(drew):
    session = drew("Churn", 2, 3, 1, "next")
    assert facts(session, "Ana")["discards"] == 0 and facts(session, "Bo")["discards"] == 1


def test_an_offered_add_reorders_only_those_who_have_not_acted(drew):
    session = drew("Dare", 10, 15, 8, "done Lich")
    assert offers(session) == ["apply Ana: Dare", "apply Ana: Dare 2", "apply Ana: Dare 2 to"]
    refused(session, "apply Ana", "Say which card")
    refused(session, "apply Ana Dare 2 to Bo", "cannot touch Bo")
    session.do("apply Ana Dare")
    session.do("apply Ana Dare 2")
    assert [(turn.name, turn.total) for turn in session.fight.order()] == [
        ("Lich", 15),
        ("Ana", 17),
        ("Bo", 10),
        ("Rats", 4),
    ]
    refused(session, "apply Ana", "offer nothing")
    refused(session, "card Ana 3", "has applied")


def test_a_swap_trades_places_and_is_offered_only_before_a_turn(drew):
    assert order(drew("Trade", 18, 10, 1, "apply Ana")) == ["Ana", "Lich", "Bo", "Rats"]
    assert offers(drew("Trade", 18, 10, 1, "done Bo")) == []


def test_a_villain_activates_and_gives_to_the_one_named(drew):
    session = drew(20, 18, "Ambush", 5, "done Ana; apply Lich Ambush; apply Lich with Bo")
    assert (order(session), session.fight.up()) == (["Ana", "Lich", "Bo", "Rats"], ["Lich"])
    assert "Winded" in conditions(session, "Bo") and "Winded" not in conditions(session, "Ana")


@pytest.mark.parametrize(
    ("moves", "names"),
    [
        ("move Rats before Bo", "Ana Rats Bo Lich"),
        ("move Rats after Ana; move Lich after Ana", "Ana Lich Rats Bo"),
        ("move Rats before Bo; delay Bo", "Ana Rats Lich Bo"),
        ("swap Ana with Lich", "Lich Bo Ana Rats"),
        ("swap Ana, Lich; adjust Ana +6", "Lich Ana Bo Rats"),
        ("delay Ana; done Bo; resume Ana", "Bo Ana Lich Rats"),
        ("done Ana; adjust Rats 30", "Ana Rats Bo Lich"),
        ("swap Ana, Lich; undo", "Ana Bo Lich Rats"),
        ("card Lich Rise; move Lich before Ana", "Lich Rats Ana Bo"),
        ("card Lich Rise; move Rats before Ana", "Rats Ana Bo Lich"),
        ("card Lich Sneer; adjust Lich 9", "Lich Ana Lich Bo Rats"),
    ],
)
def test_the_order_can_be_changed_by_hand(drew, moves, names):
    assert order(drew(20, 15, 10, 5, moves)) == names.split()


def test_a_turn_that_is_over_cannot_be_changed(drew):
    for line in ("adjust Ana 2", "move Bo before Ana", "swap Bo, Ana", "delay Ana"):
        refused(drew(20, 15, 10, 5, "done Ana"), line, "no turn left")


def test_a_hold_is_never_cancelled_or_allowed_without_a_word(drew):
    assert "cannot hold after all" in drew(20, 15, 10, 5, "hold Ana").do("done Ana 0")[0]
    assert "three or more left" in drew(20, 15, 10, 5, "done Ana").do("hold Ana")[1]
    assert len(drew(20, 15, 10, 5, "done Ana 3").do("hold Ana")) == 1


def test_the_commands_printed_after_a_fight_record_it(campaign, run):
    moves = "next\ncard Ana Potion\ncard Bo Seeing Red\ncard Lich Sneer\nlift Ana Hamstring\nremove Bo\n"
    assert start_fight(campaign, seed=1, lines=moves.splitlines()).fight.lasting() == [
        ("Bo", ("Winded",), ()),
        ("Ana", ("Winded",), ("Potion", "Hamstring")),
    ]
    shown = run("play --seed 1", input=moves).output
    assert "Ana loses Potion and Hamstring, and gains Winded." in shown
    for line in shown.partition("To record it:")[2].strip().splitlines():
        run(line.strip().removeprefix("cardforge "))
    assert (
        "Winded" in run("deck --character Bo").output and "Potion" not in run("deck --character Ana").output
    )


def test_only_what_a_history_may_hold_lasts(write, run):
    write("""
        cards:
          - {name: Curse, type: condition, value: 1, until: lifted, max_copies: 2}
          - {name: Rust, type: condition, value: 1, until: oiled, requires: {tags: [robot]}}
        characters: [{name: Ana}]
        encounters: [{name: Crypt, combatants: [Ana]}]
        """)
    shown = run("play", input="add Ana Curse\n" * 3 + "add Ana Rust\n").output
    assert "Ana gains 2 × Curse." in shown
    run(shown.splitlines()[-1].strip().removeprefix("cardforge "))


def test_the_prompt_lists_offers_with_their_moves(campaign, run):
    shown = run("play --seed 1", input="next\ncard Lich Ambush\n").output
    assert "Lich's Ambush: You may take your turn at once if you are hit." in shown
    assert "> apply Lich: Ambush 2 to Ana or Bo" in shown


def test_the_players_see_nothing_of_a_foe_until_it_is_revealed(drew):
    session = drew(10, 14, "Dare", 6, "apply Lich Dare 2; done Bo")
    assert "Lich" not in (hidden := json.dumps(players_view(session))) and "Dare" not in hidden
    assert [(turn["name"], turn["place"]) for turn in players_view(session)["turns"]] == [
        ("Bo", 1),
        ("Ana", 2),
    ]
    assert "Lich's Dare" in json.dumps(players_view(session, ["Lich"]))


def test_a_kept_fight_needs_nothing_from_todays_files(drew, campaign_of):
    session = drew("Surge", 2, "Sneer", 1, "join Lich as Twin; add Bo Hexed; auto 5")
    record = json.loads(json.dumps(fight_record(session)))
    other = campaign_of("{cards: [{name: Winded, type: condition, value: 9}], characters: [{name: Cy}]}")
    resumed = resume_fight(other, record)
    for each in (session, resumed):
        each.do("undo")
        each.do("auto 30")
    assert resumed.rounds() == session.rounds()
    assert resumed.do("join Cy")[-1] == "Cy joins the fight."


@pytest.mark.parametrize("system", ["d20", "declare", "points", "dynamic", "phases"])
def test_a_fight_of_any_system_can_be_kept(campaign_of, system):
    campaign = campaign_of(
        CAMPAIGN.replace("deck: {minion_die: 12}", "points: {pool: 3d8}, declare: {die: 6}")
    )
    session = played(campaign, system, "auto 2")
    assert resume_fight(campaign, json.loads(json.dumps(fight_record(session)))).view() == session.view()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"value": 10', '"value": "ten"'),
        ('"add"', '"sing"'),
        ('"seed"', '"sead"'),
        ("card Bo", "card Nobody"),
    ],
)
def test_a_damaged_record_is_refused(drew, campaign, old, new):
    with pytest.raises(CardforgeError, match="damaged"):
        resume_fight(campaign, json.loads(json.dumps(fight_record(drew(1, 2, 3, 4))).replace(old, new)))


def test_a_save_has_a_version_and_full_names(campaign, run, folder, write):
    run("play --seed 1", input="next\ncard lic ris\nadd bo ham\njoin rat as Mice on party\nsave fight.txt\n")
    header, *lines = (folder / "fight.txt").read_text().splitlines()
    assert lines == [
        "# Version 3",
        "next",
        "card Lich: Rise, My Legions",
        "add Bo: Hamstring",
        "join Rats as Mice on party",
    ]
    write(f"{header}\n# Version 4\nnext\n", "later.txt")
    assert "newer cardforge" in run("play --script later.txt", exit=1).output


def test_a_first_release_save_keeps_that_library_when_it_is_saved_again(run, write, folder):
    write(
        "characters: [{name: Ana, history: [{gain: Dawn Blessing}, {gain: Hexed}]}]\n"
        "encounters: [{name: E, combatants: [Ana]}]"
    )
    write(
        "# A saved fight. To go on, play it with --script FILE --resume and: x\n"
        "next\ncard ana dawn\nadd ana wei\n",
        "old.txt",
    )
    assert "There is no condition" in run("play --script old.txt", exit=1).output, "Dead Weight came later"
    write((folder / "old.txt").read_text().replace("wei", "wea"), "old.txt")
    run("play --seed 1 --script old.txt --resume", input="save new.txt\n")
    [ana] = run("play --seed 1 --script new.txt --json").data["combatants"]
    assert [card["name"] for card in ana["conditions"]] == ["Hexed", "Bone Weary"]
