"""Rating cards, and the balance of the library."""

from fractions import Fraction

import pytest

from cardforge.jobs.odds import rate, rate_library
from cardforge.model.cards import Card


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
