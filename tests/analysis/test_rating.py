"""Rating cards, and the balance of the library."""

from fractions import Fraction

import pytest

from cardforge.jobs.odds import rate, rate_library
from cardforge.model.cards import Card
from cardforge.model.effects import Effect


def codes(sample, *fields, **more):
    return [flag.code for flag in rate(sample, [Card("X", *fields, **more)])[0].flags]


def test_the_change_is_exact(sample):
    # At Agility 4 a 12 that wins ties replaces the 5 that lost them: 8 more of the foe's 20, once in 16.
    assert rate(sample, ["Opportune Winds"])[0].changes[4] == Fraction(8, 20 * 16)


def test_a_card_that_must_replace_has_no_rating_where_it_cannot(sample):
    assert rate(sample, ["Borrowed Moment"])[0].changes[7] is None


@pytest.mark.parametrize(
    ("fields", "more", "flags"),
    [
        (("upgrade", 12), {}, []),
        (("upgrade", 99), {}, ["too-strong"]),
        (("upgrade", 15, ("Boost",)), {}, ["too-strong"]),
        (("upgrade", 1), {}, ["slows-deck"]),
        (("upgrade", 1), {"text": "You fly."}, ["trade-off"]),
        (("condition", 1), {"until": "drawn"}, []),
        (("condition", -40, ("Boost",)), {"until": "drawn"}, ["too-weak"]),
    ],
)
def test_flags(sample, fields, more, flags):
    assert codes(sample, *fields, **more) == flags


def test_no_library_card_slows_a_deck_for_nothing_or_helps_it_as_a_free_condition():
    for rating in rate_library():
        assert {flag.code for flag in rating.flags} <= {"trade-off"}, rating.card.name
        if rating.card.type == "condition" and not rating.card.text:
            assert max(rating.changes.values()) < 0, rating.card.name


def test_the_rate_command(run, write):
    assert run("rate --card hamstring --json").data["cards"][0]["changes"]["1"].startswith("-")
    write("cards: [{name: Rocket, type: upgrade, value: 60}]")
    shown = " ".join(run("rate").output.split())
    assert "too-strong" in shown and "library's fastest upgrade" in shown and "text is not priced" in shown
    assert run("rate --card Rokcet --json", exit=1).data["problems"][0]["hint"] == 'Did you mean "Rocket"?'


def worth(sample, effect=None, value=12, kind="upgrade", **more):
    return rate(sample, [Card("X", kind, value, effects=(effect,) if effect else (), **more)])[0].worth


def test_worth_grows_with_each_thing_that_a_card_does(sample):
    ladders = [
        [
            Effect("add", -2),
            None,
            Effect("add", 2, when="first_round"),
            Effect("add", 2, when="later_rounds"),
            Effect("add", 2),
            Effect("add", 1, 6),
        ],
        [
            Effect("add", 2, who="foes"),
            None,
            Effect("add", 2, who="allies"),
            Effect("add", -2, who="foes"),
            Effect("add", -4, who="foes"),
        ],
        [
            None,
            Effect("draw", 3, keep="worst"),
            Effect("draw", 2, keep="worst"),
            Effect("draw", 2),
            Effect("draw", 3),
        ],
        [
            Effect("give", card="Hexed"),
            None,
            Effect("give", card="Winded", who="foes"),
            Effect("give", card="Hexed", who="foes"),
        ],
        [
            Effect("cure", 1, who="foes"),
            None,
            Effect("cure", 1, who="allies"),
            Effect("cure", 2, who="allies"),
        ],
        [None, Effect("reshuffle")],
    ]
    for ladder in ladders:
        worths = [worth(sample, effect) for effect in ladder]
        assert worths == sorted(set(worths)), ladder
    assert (
        worth(sample, once=True) < worth(sample) < worth(sample, extra_turn=10) < worth(sample, extra_turn=5)
    )
    assert worth(sample, kind="villain") < worth(sample, kind="villain", commands_minions=True)
    assert worth(sample, value=11, traits=("Vanguard",)) < worth(sample, value=12, traits=("Vanguard",))


def test_what_cannot_be_priced_is_named(sample):
    call, plain = rate(sample, ["Call the Shot", Card("X", "upgrade", 10)])
    assert call.unpriced == ("Its text.", "You may trade places with an ally who has not acted.")
    assert (call.worth, plain.unpriced) == (plain.worth, ())


@pytest.mark.parametrize("kind", ["upgrade", "villain"])
@pytest.mark.parametrize("face", [(26, ("Vanguard",)), (10, ("Boost", "Vanguard"))])
def test_a_card_that_beats_all_of_its_rarity_with_no_drawback_is_flagged(sample, kind, face):
    assert codes(sample, kind, *face) == ["too-strong"]


def test_rarity_or_a_drawback_excuses_a_strong_card(sample):
    rally = {"effects": (Effect("add", 6, who="allies"),)}
    flags = [
        codes(sample, "upgrade", 12, **rally, **more) for more in ({}, {"rarity": "rare"}, {"once": True})
    ]
    assert flags == [["too-strong"], [], []]


def test_advice_offers_just_the_legal_gains_best_first(run, write):
    text = """
        cards:
          - {name: Soon, type: upgrade, value: 9, requires: {level: 5}}
          - {name: Later, type: upgrade, value: 9, requires: {level: 6}}
        characters: [{name: Ana, agility: 4, level: 4}]
    """
    write(text)
    data = run("advise --json").data
    gains = {choice["name"]: choice["gain"] for choice in data["choices"]}
    assert list(gains.values()) == sorted(gains.values(), reverse=True)
    assert gains["Soon"] == run("rate --card Soon --json").data["cards"][0]["worth"]
    assert "requires level 6" in data["barred"]["Later"] and not {"Later", "Relentless", "Hexed"} & set(gains)
    for choice in data["choices"][::8]:
        run(f'level-up --level next --gain "{choice["name"]}" --replaces {choice["replaces"]} --dry-run')
    assert "requires level 6" in run("advise --all").output
    assert "requires level 6" in run("level-up --level next --gain Later", exit=1).output
    run(run("advise").output.splitlines()[-1].strip().removeprefix("cardforge "))
    assert "Relentless" in run('advise --sample --character "The Drowned King"').output
