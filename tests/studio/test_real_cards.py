"""Running a fight with real cards in a browser, by keyboard and by touch."""

import pytest
from playwright.sync_api import expect
from studio_browser import TABLET, field, press, studio_page

from cardforge.jobs.loading import load

PARTY = ["Ana", "Bo", "Cy", "Di", "Ed"]
ROUNDS = [[15, 4, 12, 9, 2], [20, 19, 1, 2, 3], [15, 7, 8, 11, 13]]
CAMPAIGN = f"""
characters: [{", ".join(f"{{name: {name}}}" for name in PARTY)}, {{name: Rats, role: minion}}]
encounters: [{{name: Ford, combatants: [{", ".join(PARTY)}, Rats]}}]
"""


@pytest.fixture
def campaign(write):
    return write(CAMPAIGN, "campaign.yaml")


def begin(page):
    page.goto("#/table")
    field(page, "Real cards").select_option("party")
    page.reload()
    expect(field(page, "Real cards")).to_have_value("party")
    press(page, "Run the fight")
    expect(page.get_by_role("heading", name="Shuffled")).to_be_visible()


def expect_totals(page, number, drawn):
    expect(page.get_by_role("heading", name=f"Round {number}")).to_be_visible()
    for name, total in zip(PARTY, drawn, strict=True):
        expect(page.locator(f".turn[aria-label={name}] .total")).to_have_text(str(total))


def test_three_rounds_take_fifteen_typed_entries_and_nothing_else(campaign, page):
    begin(page)
    entries = 0
    for number, drawn in enumerate(ROUNDS, 1):
        for card in drawn:
            page.keyboard.type(f"{card}\n")
            entries += 1
        expect_totals(page, number, drawn)
    assert entries == 15
    page.keyboard.type("33\n5\n")
    expect(page.get_by_role("alert").filter(has_text='no card "33"')).to_be_visible()
    expect(page.locator(".place-row.in")).to_have_count(1)


def test_three_rounds_take_one_tap_a_card_and_the_places_hold_still(campaign, browser, folder):
    with studio_page(browser, folder, TABLET, has_touch=True) as page:
        begin(page)
        taps = 0
        for number, drawn in enumerate(ROUNDS, 1):
            page.locator("[data-key=next]").tap()
            for name, card in zip(PARTY, drawn, strict=True):
                expect(page.locator(".place-row span b")).to_have_text([*PARTY, "Rats"])
                field(page, f"{name}’s pad").get_by_label(f"Starter {card}", exact=True).tap()
                taps += 1
            expect_totals(page, number, drawn)
        assert taps == 15


def test_a_dialog_does_not_act_on_a_fight_that_has_moved_on(campaign, page):
    page.goto("#/table")
    press(page, "Quick fight")
    field(page, "The party meets").fill("Ogre +2, Wolves")
    page.keyboard.press("Enter")
    press(page, "Draw")
    press(page, "More for Ogre")
    press(page, "Real roll")
    seen = page.request.get("api/fight").json()["version"]
    page.request.post(
        "api/fight/move", data={"line": "next", "seen": seen}, headers={"X-Cardforge-Studio": "1"}
    )
    expect(page.locator("h1", has_text="Round 2")).to_be_attached()
    press(page.locator("dialog"), "7")
    expect(page.get_by_text("has moved on in another window")).to_be_visible()


def test_the_party_levels_up_on_one_screen_and_ends_at_the_print(campaign, page):
    page.goto("#/level-party")
    for name, card in (("Ana", "Caltrops"), ("Bo", "Ambusher")):
        press(page, f"Choose a card for {name}")
        field(page, "Search the cards").fill(card)
        page.keyboard.press("Enter")
        expect(field(page, name).get_by_role("button", name="No card")).to_be_visible()
    field(field(page, "Ed"), "Not this time").check()
    page.reload()
    page.get_by_role("button", name="Level up and print").dblclick()
    page.wait_for_url("**/#/print")
    found = [
        (who.level, [held.card.name for held in who.deck.added]) for who in load(campaign).characters[:5]
    ]
    assert found == [(2, ["Caltrops"]), (2, ["Ambusher"]), (2, []), (2, []), (1, [])]


@pytest.mark.parametrize("foes", [2, 7])
def test_the_players_screen_shows_every_turn(campaign, page, foes):
    headers, names = {"X-Cardforge-Studio": "1"}, [f"Foe {letter} +1" for letter in "ABCDEFG"[:foes]]
    seen = page.request.post("api/fight/start", data={"foes": names}, headers=headers).json()["version"]
    for address, body in (
        ("move", {"line": "next"}),
        *(("reveal", {"name": n[:5], "shown": True}) for n in names),
    ):
        seen = page.request.post(f"api/fight/{address}", data=body | {"seen": seen}, headers=headers).json()[
            "version"
        ]
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto("#/players")
    expect(page.locator(".turn")).to_have_count(5 + foes)
    for turn in page.locator(".turn").all():
        expect(turn).to_be_in_viewport(ratio=0.99)
