"""The deck system's round: order, ties, holding, conditions and piles."""

from collections import Counter
from random import Random

import pytest
from fights import facts, fighter, order, played, random_cast, refused

from cardforge.model.cards import Card
from cardforge.model.characters import Encounter
from cardforge.model.mechanics.table import IN_HAND
from cardforge.model.rules import Rules
from cardforge.problems import CardforgeError
from cardforge.systems.deck.order import cards_of
from cardforge.systems.deck.play.narration import cards_in, kept_cards
from cardforge.systems.deck.system import DeckSystem
from cardforge.systems.session import Session

CAMPAIGN = """
    cards:
      - {name: Keen, type: upgrade, value: 12, enters: add_only}
      - {name: Quick, type: upgrade, value: 1, traits: [Vanguard], enters: add_only}
      - {name: Trip, type: condition, value: 1, traits: [Boost, Fumble]}
      - {name: Dazed, type: condition, value: 30, traits: [Fumble]}
      - {name: Iron, type: villain, value: 12, wins_ties: true, enters: add_only}
      - {name: Pounce, type: villain, value: 20, traits: [Vanguard], extra_turn: 5, enters: add_only}
      - {name: Heads, type: villain, value: 0, traits: [Boost], extra_turn: 2, enters: add_only}
      - {name: "To Me, Now", type: villain, value: 15, commands_minions: true, enters: add_only}
    characters:
      - {name: Ana, history: [{gain: Keen}, {gain: Quick}, {gain: Trip}, {gain: Dazed}]}
      - {name: Bo, history: [{gain: Keen}]}
      - name: Lich
        role: villain
        history: [{gain: Iron}, {gain: Pounce}, {gain: Heads}, {gain: "To Me, Now"}, {gain: Trip}]
      - {name: Rats, role: minion, agility: 1, initiative_bonus: 1}
    encounters: [{name: Crypt, combatants: [Ana, Bo, Lich, Rats]}]
"""


@pytest.fixture
def drew(campaign_of):
    campaign = campaign_of(CAMPAIGN)

    def play(ana, bo, lich, rats, then=""):
        moves = f"next; card Ana {ana}; card Bo {bo}; card Lich {lich}; roll Rats {rats}; {then}"
        return played(campaign, "deck", moves)

    return play


def places(session):
    return [(turn.place, turn.name) for turn in session.fight.order()]


def test_bands_come_before_totals(drew):
    assert order(drew("Quick", 20, 19, 1)) == ["Ana", "Bo", "Lich", "Rats"]
    assert order(drew("Dazed", 20, 19, 1)) == ["Bo", "Lich", "Rats", "Ana"]


def test_a_chain_adds_up_and_vanguard_cancels_fumble(drew):
    last = drew("Trip, Quick", 1, 19, 1).fight.order()[2]
    assert (last.name, last.total, last.band) == ("Ana", 2, "ordinary")


def test_the_four_tie_ranks_and_their_reasons(drew):
    session = drew(12, "Keen", "Iron", 10)
    assert places(session) == [(1, "Lich"), (2, "Bo"), (3, "Rats"), (4, "Ana")]
    notes = [turn.note for turn in session.fight.order()]
    assert "Iron wins ties" in notes[0]
    assert "added card" in notes[2]
    assert notes[3] == "Loses the tie to Rats: a starter loses ties to foes."


def test_allies_stay_tied_unless_an_opponent_comes_between(drew):
    assert places(drew(12, "Keen", "Iron", 1))[:3] == [(1, "Lich"), (2, "Bo"), (2, "Ana")]
    assert places(drew(12, "Keen", 12, 1))[:3] == [(1, "Bo"), (2, "Lich"), (3, "Ana")]
    assert places(drew(12, 1, "Iron", 10))[:3] == [(1, "Lich"), (1, "Rats"), (3, "Ana")]


def test_each_extra_turn_comes_lower_and_is_never_a_vanguard(drew):
    turns = drew(19, 16, "Heads, Pounce", 1).fight.order()
    assert [(turn.name, turn.total, len(turn.cards)) for turn in turns[:5]] == [
        ("Lich", 20, 2),
        ("Ana", 19, 1),
        ("Lich", 18, 0),
        ("Bo", 16, 1),
        ("Lich", 15, 0),
    ]


def test_an_extra_turn_after_a_fumble_is_a_fumble_too(drew):
    assert order(drew(1, 2, "Trip, Heads, 20", 1)) == ["Rats", "Bo", "Ana", "Lich", "Lich"]


def test_commanded_minions_follow_whatever_they_rolled(drew):
    assert order(drew(16, 14, "To Me, Now", 1)) == ["Ana", "Lich", "Rats", "Bo"]
    assert order(drew(16, 14, "Trip, To Me, Now", 10)) == ["Ana", "Bo", "Lich", "Rats"]


def test_of_two_commanders_the_earlier_leads(drew):
    session = drew(1, 2, "Trip, To Me, Now", 1, "join Lich as Twin; card Twin: To Me, Now")
    assert order(session) == ["Twin", "Rats", "Bo", "Ana", "Lich"]


def test_a_held_chain_keeps_its_total_and_its_condition_until_let_go(drew):
    session = drew("Trip, 7", 1, 1, 1, "hold Ana; next")
    held = next(turn for turn in session.fight.order() if turn.name == "Ana")
    assert (held.total, [card.name for card in held.cards]) == (8, ["Trip", "Starter 7"])
    refused(session, "card Ana 9", "holding")
    assert "Take Trip out of Ana's deck." in session.do("next")
    assert [card["name"] for card in facts(session, "Ana")["conditions"]] == ["Dazed"]


def test_someone_with_under_three_actions_left_may_not_hold(drew):
    session = drew(20, 19, 1, 1, "done Ana 2; done Bo 3; hold Bo")
    refused(session, "hold Ana", "three or more")
    refused(session, "hold Rats", "no deck")
    assert [facts(session, name)["may_hold"] for name in ("Ana", "Bo")] == [False, True]


def test_a_lasting_condition_stays_until_it_is_lifted(drew):
    session = drew(1, 2, 3, 4, "add Bo Hamstring; next; card Bo Hamstring; next")
    assert facts(session, "Bo")["conditions"] == [{"name": "Hamstring", "until": "healed"}]
    refused(session, "add Bo Keen", "not a condition")
    session.do("lift Bo hamstring")
    assert facts(session, "Bo")["conditions"] == []


def test_a_real_card_must_be_in_the_deck_and_end_the_chain(drew):
    session = drew(5, 2, 3, 4, "next")
    assert "(Starter 5 was thought to be out of Ana's pile.)" in session.do("card Ana 5")
    refused(session, "card Ana Trip, Trip", "no other copy")
    refused(session, "card Ana 6, 7", "Only a Boost")
    refused(session, "card Bo Quick", "no card")
    session.do("shuffle Ana")
    session.do("card Ana Trip")
    session.do("card Ana 5")
    assert [card.name for card in kept_cards(session.fight.seats["Ana"])] == ["Trip", "Starter 5"]


def alone(sample, who, rules=None, seed=1):
    return Session(sample, Encounter("Alone", (who,)), DeckSystem(rules or Rules()), seed)


def test_the_whole_pile_is_drawn_before_any_card_returns(sample):
    session = alone(sample, fighter("Ana", starters=range(1, 21)))
    session.do("auto 40")
    totals = [turns[0].total for turns in session.rounds()]
    assert sorted(totals[:20]) == sorted(totals[20:]) == list(range(1, 21))


def test_reshuffling_every_round_lets_a_card_repeat(sample):
    session = alone(
        sample, fighter("Ana", starters=range(1, 21)), Rules({"deck": {"reshuffle": "every_round"}})
    )
    session.do("auto 20")
    assert len({turns[0].total for turns in session.rounds()}) < 20
    assert facts(session, "Ana")["discards"] == 0


def test_the_discards_are_shuffled_in_mid_chain(sample):
    session = alone(sample, fighter("Ana", starters=[20], cards=[Card("Rush", "upgrade", 4, ("Boost",))]))
    for line in ("next", "card Ana 20", "next"):
        session.do(line)
    assert session.fight.order()[0].total == 24


def test_the_last_card_that_ends_a_draw_cannot_be_lifted(sample):
    session = alone(sample, fighter("Ana", starters=[], cards=[sample.card("Hamstring")]))
    refused(session, "lift Ana Hamstring", "lasting card")


@pytest.mark.parametrize("seed", range(8))
def test_no_card_is_ever_lost_or_doubled(sample, seed):
    random = Random(seed)
    rules = Rules({"deck": {"reshuffle": random.choice(["when_empty", "every_round"])}})
    who = next(who for who in random_cast(seed, 9, rules) if len(who.character.decks[0].added) > 2)
    session, owned = alone(sample, who, rules, seed), Counter(cards_of(who))
    for _ in range(150):
        pile = session.fight.seats[who.name].pile
        verb = random.choice(["next", "next", "card", "card", "hold", "add", "lift", "shuffle"])
        card = (
            sample.card(random.choice(["Winded", "Hamstring"]))
            if verb == "add"
            else random.choice(cards_in(pile))
        )
        leaving = (
            []
            if facts(session, who.name)["will_hold"]
            else [c for c in cards_in(pile, IN_HAND) if c.leaves_when_drawn]
        )
        details = f": {card.name}" * (verb in ("card", "add", "lift"))
        try:
            session.do("next" if verb == "next" else f"{verb} {who.name}{details}")
        except CardforgeError:
            verb = "refused"
        owned.update([card] if verb == "add" else [])
        owned.subtract({"lift": [card], "next": leaving}.get(verb, []))
        assert Counter(cards_in(session.fight.seats[who.name].pile)) == +owned
