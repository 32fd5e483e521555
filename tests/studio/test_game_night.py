"""Boxes, kits, opening decks and settings, in Chromium."""

from playwright.sync_api import expect
from pypdf import PdfReader
from studio_browser import field, press, rewrite, save, top_dialog

from cardforge.jobs.loading import load
from cardforge.model.box import needs


def test_from_an_erratum_through_print_to_a_confirmed_box(page, file):
    page.goto("#/game-night")
    press(page, "Confirm every box")
    press(top_dialog(page), "Confirm")
    expect(page.get_by_text("It holds just the deck.")).to_be_visible()
    page.goto("#/card/Cat's Reflexes")
    field(page, "Number").fill("5")
    press(page, "Save")
    expect(top_dialog(page)).to_contain_text("Cat's Reflexes replaces Starter 5 instead of Starter 6")
    expect(top_dialog(page)).to_contain_text("Add Starter 6. Take out Starter 5. Game night will list that.")
    press(top_dialog(page), "Save")
    expect(page.locator(".toast")).to_contain_text("Saved")
    page.goto("#/game-night")
    press(page, "Print what is needed")
    expect(page.get_by_text("2 cards on 1 sheet")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    assert "Reflexes" in PdfReader(download.value.path()).pages[0].extract_text()
    page.goto("#/characters/Mira")
    page.get_by_role("checkbox", name="Cat's Reflexes").check()
    page.get_by_role("checkbox", name="Starter 5").check()
    page.reload()
    expect(page.get_by_role("link", name="Cards to swap")).to_be_visible()
    expect(page.locator(".character .problem")).to_have_count(0)  # the box's own panel says it
    press(page, "Confirm")
    expect(field(page, "Mira’s box").get_by_role("checkbox")).to_have_count(1)
    assert str(needs(load(file).character("Mira"))) == "Add Starter 6."

    rewrite(file, "value: 5", "value: 4")
    press(page, "Repair")
    press(top_dialog(page), "Repair")
    expect(page.locator(".chart")).to_be_visible()
    page.goto("#/table")
    press(page, "Print the kit for Ambush")
    expect(page.get_by_role("link", name="ambush-roster.pdf")).to_be_visible()


def test_a_latecomer_gets_an_opening_deck_and_joins_the_party(page, file):
    page.goto("#/characters")
    press(page, "New character")
    page.keyboard.type("Oda")
    page.get_by_text("An opening deck").click()
    press(page, "Add a card")
    page.keyboard.type("opportune\n")
    field(page, "Replaces").select_option("9")
    field(page, "Starting Agility").fill("4")
    field(page, "Starting level").fill("6")
    save(page)
    deck = load(file).character("Oda").deck
    assert [card.value for card in deck.starters] == [*range(5, 9), *range(10, 21)]
    assert [(held.card.name, held.replaced) for held in deck.added] == [("Opportune Winds", 9)]
    page.goto("#/table")
    press(page, "Edit Ambush")
    press(page, "The whole party")
    save(page)
    expect(field(page, "Ambush")).to_contain_text("Oda")
    assert "combatants: [party, Goblins]" in file.read_text()


def test_house_rules_and_print_defaults_are_saved_with_the_comments_kept(page, file):
    page.goto("#/table")
    press(page, "House rules")
    field(page, "Reshuffle").select_option("every_round")
    field(page, "Minion die").fill("many")
    press(page, "Save")
    expect(field(page, "Minion die")).to_have_attribute("aria-invalid", "true")
    field(page, "Minion die").fill("12")
    page.get_by_text("Actions", exact=True).click()
    press(page, "Add action")
    field(page, "Name").fill("Parry")
    field(page, "Points").fill("2")
    press(page, "Add action")
    field(page, "Name").last.fill("parry")
    press(page, "Save")
    expect(field(page, "Name").last).to_be_focused()
    press(page, "Remove action 2")
    save(page)
    page.goto("#/print")
    press(page, "Print defaults")
    field(top_dialog(page), "Paper").select_option("a4")
    field(top_dialog(page), "Owner’s name on each card").uncheck()
    save(page)
    expect(field(page, "Paper")).to_have_value("a4")
    campaign = load(file)
    assert dict(campaign.house_rules.of("deck")) == {"reshuffle": "every_round", "minion_die": 12}
    assert campaign.house_rules.actions["parry"].points == 2 and not campaign.print_defaults.owner
    assert "paper: a4" in file.read_text() and "# or a4" in file.read_text()
