"""Rating cards, and the balance of the library."""

import re
from fractions import Fraction

import pytest

from cardforge.jobs.loading import load_built_in
from cardforge.jobs.pricing import library, rate
from cardforge.model.cards import Card
from cardforge.model.effects import Effect

pytestmark = pytest.mark.full_prices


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
        (("upgrade", 12), {"rarity": "rare"}, ["too-weak"]),
        (("upgrade", 1), {"text": "You fly.", "text_worth": 4}, []),
        (("upgrade", 1), {}, ["slows-deck"]),
        (("upgrade", 1), {"text": "You fly."}, ["trade-off"]),
        (("condition", 1), {"until": "drawn"}, []),
        (("condition", 20), {"until": "drawn"}, ["too-strong"]),
    ],
)
def test_flags(sample, fields, more, flags):
    assert codes(sample, *fields, **more) == flags


def test_every_library_card_is_wholly_priced_and_within_its_range():
    for rating in rate(load_built_in(), library()):
        low, high = rating.library_worth
        assert (low <= rating.worth <= high, rating.unpriced) == (True, ()), rating.card.name
        assert rating.margin <= max(0.3, 0.05 * abs(rating.worth)), rating.card.name


def test_the_rate_command(run, write):
    assert run("rate --card hamstring --json").data["cards"][0]["changes"]["1"].startswith("-")
    write("cards: [{name: Rocket, type: upgrade, value: 60}]")
    shown = " ".join(run("rate").output.split())
    assert "too-strong" in shown and "fair from 0 to 4" in shown and "It is fair at number 1" in shown
    assert run("rate --card Rokcet --json", exit=1).data["problems"][0]["hint"] == 'Did you mean "Rocket"?'


def worth(sample, effect=None, value=12, kind="upgrade", **more):
    return rate(sample, [Card("X", kind, value, effects=(effect,) if effect else (), **more)])[0].worth


def test_worth_grows_with_each_thing_that_a_card_does(sample):
    ladders = [
        [Effect("add", -2), None, Effect("add", 4, when="first_round"), Effect("add", 4)],
        [Effect("add", 2, who="foes"), None, Effect("add", 2, who="allies"), Effect("add", -4, who="foes")],
        [Effect("give", card="Hexed", to="top"), None, Effect("give", card="Hexed", who="foes", to="top")],
        [None, Effect("swap", who="foes")],
        [None, Effect("act", only_if="so", likely=30), Effect("act", only_if="so", likely=90)],
    ]
    for ladder in ladders:
        worths = [worth(sample, effect) for effect in ladder]
        assert worths == sorted(set(worths)), ladder
    assert worth(sample) < worth(sample, extra_turn=10) < worth(sample, extra_turn=2)
    assert worth(sample, text_worth=-3) == pytest.approx(worth(sample) - 3)


def test_what_cannot_be_priced_is_named(sample):
    dare = Card("X", "upgrade", 10, text="Shout.", effects=(Effect("add", 9, only_if="you dare"),))
    wordy, plain = rate(sample, [dare, Card("X", "upgrade", 10)])
    assert wordy.unpriced == ("Its text.", "Add 9 to your initiative if you dare.")
    assert (wordy.worth, plain.unpriced) == (plain.worth, ())


@pytest.mark.parametrize(
    "drawback", [{}, {"once": True}, {"until": "you die"}, {"until": "drawn"}, {"traits": ("Fumble",)}]
)
def test_no_drawback_switches_a_flag_off(sample, drawback):
    effects = Effect("add", -30, who="foes"), Effect("give", card="Seeing Red", who="allies", to="pile")
    assert codes(sample, "upgrade", 20, effects=effects, **drawback) == ["too-strong"]


def test_rarity_or_leaving_for_good_allows_more_and_the_remedies_are_fair(sample):
    def rally(number=11, sides=6, **more):
        return Card("X", "upgrade", number, effects=(Effect("add", 1, sides, who="allies"),), **more)

    strong, *allowed = rate(sample, [rally(), rally(rarity="uncommon"), rally(until="drawn")])
    assert [each.flags for each in allowed] == [(), ()]
    said = re.search(
        r"at number (\d+), or with 1d(\d+) in place of 1d6, or as an uncommon", strong.flags[0].message
    )
    assert [each.flags for each in rate(sample, [rally(number=int(said[1])), rally(sides=int(said[2]))])] == [
        (),
        (),
    ]


def test_a_card_is_measured_in_the_deck_and_the_fight_that_are_named(run):
    [rated] = run("rate --sample --card Caltrops --character Mira --encounter Causeway --json").data["cards"]
    [advised] = run("advise --sample --card Caltrops --character Mira --encounter Causeway --json").data[
        "choices"
    ]
    assert (rated["character"], rated["encounter"], rated["worth"]) == ("Mira", "Causeway", advised["gain"])
    assert rated["worth"] != run("rate --sample --card Caltrops --json").data["cards"][0]["worth"]
    assert "villain card" in run("rate --sample --card Relentless --character Mira", exit=1).output


def test_advice_shows_text_and_lists_held_cards_last(run):
    offered = '--card "Opportune Winds" --card "Shield Ready"'
    choices = run(f"advise --sample --character Mira {offered} --json").data["choices"]
    assert [(each["name"], each["held"]) for each in choices] == [
        ("Shield Ready", False),
        ("Opportune Winds", True),
    ]
    shown = " ".join(run(f"advise --sample --character Mira {offered}").output.split())
    assert shown.index("already raised") < shown.index("Another copy of") < shown.index("ranged attacks")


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
    assert gains["Soon"] == run("rate --card Soon --character Ana --json").data["cards"][0]["worth"]
    assert "requires level 6" in data["barred"]["Later"] and not {"Later", "Relentless", "Hexed"} & set(gains)
    for choice in data["choices"][::8]:
        run(f'level-up --level next --gain "{choice["name"]}" --replaces {choice["replaces"]} --dry-run')
    assert "requires level 6" in run("advise --card Later").output
    assert "requires level 6" in run("level-up --level next --gain Later", exit=1).output
    run(run("advise --card Soon").output.splitlines()[-1].strip().removeprefix("cardforge "))
    assert "Relentless" in run('advise --sample --character "The Drowned King" --card Relentless').output
