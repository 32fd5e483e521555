"""Cards that do things: written, rated, advised and played in Chromium."""

import re

from playwright.sync_api import expect
from studio_browser import field, press, rewrite, save, top_dialog

from cardforge.jobs.loading import load

FIGHT = """\
cards:
  - name: War Cry
    type: upgrade
    value: 9
    effects: [{add: 2, who: allies}, {give: Hamstring, who: foes, if: they hear you}]
characters:
  - {name: Ann, history: [{gain: War Cry}]}
  - {name: Bo}
  - {name: Ogre, role: villain}
encounters:
  - {name: Ford, combatants: [party, Ogre]}
"""


def begin(page):
    lines = ["next", "card Ann: War Cry", "card Bo: 12", "card Ogre: 5"]
    fight = {"encounter": "Ford", "seed": "1", "lines": lines, "version": 2}
    assert page.request.post("api/fight/start", data=fight, headers={"X-Cardforge-Studio": "1"}).ok
    page.goto("#/table")


def test_a_card_gets_effects_a_keyword_and_requirements_and_its_rating_follows(page, file):
    page.goto("#/new-card")
    field(page, "Name").fill("Rouse")
    worth = page.locator(".worth b")
    plain = worth.inner_text()
    press(page, "Add an effect")
    field(field(page, "Effect 1"), "Number or dice").fill("lots")
    expect(field(page, "Effects")).to_contain_text('"lots"')
    field(field(page, "Effect 1"), "Number or dice").fill("1d6")
    field(field(page, "Effect 1"), "For").select_option("allies")
    expect(worth).not_to_have_text(plain)
    press(page, "Add an effect")
    field(field(page, "Effect 2"), "Does").select_option("give")
    field(field(page, "Effect 2"), "Condition").select_option("Hamstring")
    field(field(page, "Effect 2"), "Test").select_option("words")
    field(field(page, "Effect 2"), "Only if").fill("they hear you")
    expect(field(page, "Strength")).to_contain_text("Not priced")
    press(page, "New keyword")
    page.keyboard.type("Stedy")
    field(top_dialog(page), "Reminder").fill("You cannot be moved.")
    press(top_dialog(page), "Save")
    press(page, "Edit Stedy")
    field(top_dialog(page), "Name").fill("Steady")
    press(top_dialog(page), "Save")
    expect(field(page, "Steady")).to_be_checked()
    expect(field(page, "Stedy")).to_have_count(0)
    field(page, "Rarity").select_option("rare")
    field(page, "Requires level").fill("5")
    field(page, "Requires tags").fill("seer, elf")
    save(page)
    card = load(file).card("Rouse")
    assert [(one.verb, one.who, one.only_if) for one in card.effects] == [
        ("add", "allies", ""),
        ("give", "self", "they hear you"),
    ]
    assert (card.keywords[0].name, card.rarity, card.requires.tags) == ("Steady", "rare", ("seer", "elf"))

    field(page, "Handout").check()
    expect(field(page, "Number")).to_be_hidden()
    press(page, "Choose an icon")
    page.keyboard.type("abacus\n")
    expect(field(page, "Icon")).to_have_value("abacus")
    press(page, "Save")
    expect(top_dialog(page)).to_contain_text("so they go: Number, Effects and Requires")
    press(top_dialog(page), "Save")
    expect(page.locator(".toast").last).to_contain_text("Saved")
    expect(page.get_by_text("Unsaved changes")).to_be_hidden()
    assert (load(file).card("Rouse").type, load(file).problems) == ("handout", ())


def test_what_is_no_effect_is_kept_and_a_faulty_keyword_can_be_opened(page, write):
    card = "cards: [{name: Odd, type: upgrade, value: 3, effects: [jump about, {add: 2}]}]\n"
    file = write(f"{card}keywords: [{{name: Calm}}]\n", "campaign.yaml")
    page.goto("#/card/Odd")
    field(page, "Number or dice").fill("3")
    expect(field(page, "Effects").get_by_text("jump about", exact=True)).to_be_visible()
    press(page, "Remove effect 1")
    save(page)
    press(page, "1 problem")
    press(page, "Open")
    field(page, "Reminder").fill("Breathe.")
    press(top_dialog(page), "Save")
    expect(page.get_by_text("No problems")).to_be_attached()
    assert "effects: [{add: 3}]" in file.read_text()


def test_level_up_advises_and_offers_only_what_is_legal(page, file):
    rewrite(file, "cards:\n", "cards:\n  - {name: Zenith, type: upgrade, value: 40, requires: {level: 5}}\n")
    page.goto("#/characters/Mira")
    press(page, "Level up")
    best = field(page, "Best next cards").get_by_role("button")
    expect(best).to_have_count(4)
    press(page, "Gain a card")
    page.keyboard.type("zenith\n")
    expect(top_dialog(page)).to_contain_text("it requires level 5, and Mira is at level 4")
    page.keyboard.press("Escape")
    name = best.first.get_by_role("img").get_attribute("aria-label")
    best.first.click()
    expect(page.locator(".swap.gained").get_by_label(name)).to_be_attached()
    with page.expect_response("**/level-up"):
        field(page, "Level").fill("5")
    press(page, "Gain a card")
    page.keyboard.type("zenith\n")
    expect(page.locator(".swap.gained").get_by_label("Zenith")).to_be_attached()


def test_the_tracker_shows_sums_applies_offers_and_records_what_lasts(page, write):
    file = write(FIGHT, "campaign.yaml")
    begin(page)
    expect(field(field(page, "Bo"), "The total")).to_contain_text(re.compile(r"12.*\+2.*War Cry"))
    page.locator(".field-of-play").evaluate("field => field.scrollTo(0, field.scrollHeight)")
    expect(field(page, "Offered effects")).to_be_in_viewport(ratio=1)
    press(field(page, "Ann’s War Cry"), "Apply")
    expect(field(page, "Ogre")).to_contain_text("Hamstring")
    expect(field(page, "Offered effects")).to_have_count(0)
    press(page, "More for Ogre")
    press(page, "Adjust")
    page.keyboard.type("six\n")
    field(page, "Number").fill("6")
    page.keyboard.press("Enter")
    expect(page.locator(".turn h2")).to_have_text(["Bo", "Ogre", "Ann"])
    press(page, "More for Ann")
    press(page, "Swap with")
    press(top_dialog(page), "Ogre")
    expect(page.locator(".turn h2")).to_have_text(["Bo", "Ann", "Ogre"])
    press(page.locator(".fight-head"), "Undo")
    expect(page.locator(".turn h2")).to_have_text(["Bo", "Ogre", "Ann"])
    assert file.read_text() == FIGHT
    press(page, "End fight")
    expect(field(page, "Ogre gains Hamstring")).to_be_checked()
    rewrite(file, "Ogre", "Troll")
    page.reload()
    press(page, "End fight")
    expect(field(page, "Troll gains Hamstring")).to_be_checked()
    press(page, "Record and end")
    expect(page.locator(".toast")).to_contain_text("Recorded")
    assert [held.card.name for held in load(file).character("Troll").deck.added] == ["Hamstring"]


def test_the_players_see_a_foe_only_once_it_is_revealed(page, write):
    write(FIGHT, "campaign.yaml")
    begin(page)
    with page.expect_popup() as opened:
        press(page, "Players’ screen")
    players = opened.value
    expect(players.locator(".turn h2")).to_have_text(["Bo", "Ann"])
    expect(players.get_by_role("button").or_(players.get_by_role("link"))).to_have_count(0)
    assert "Ogre" not in page.request.get("api/fight/players").text()
    press(field(page, "Ogre"), "Reveal")
    expect(field(players, "Ogre").get_by_role("img", name="Starter 5")).to_be_visible()
    press(field(page, "Ogre"), "Hide")
    expect(players.locator(".turn")).to_have_count(2)
