"""The studio as a game master uses it, in Chromium."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader
from studio_browser import TABLET, drop_picture, field, press, save

from cardforge.jobs.loading import load

MARKUP = "<u>&lt;\"'<img src=x>"


def test_start_a_campaign_write_a_card_and_find_it_in_the_file(page, folder):
    page.goto("")
    press(page, "Start a campaign")
    page.get_by_role("link", name="New card").click()
    file, preview = folder / "campaign.yaml", page.get_by_alt_text("The card as it will print")
    begun = file.read_text()
    expect(preview).to_have_attribute("src", re.compile("^data:image"))
    blank = preview.get_attribute("src")
    page.keyboard.type("Gust")
    expect(preview).not_to_have_attribute("src", blank)
    field(page, "Number").fill("lots")
    expect(field(page, "Number")).to_have_accessible_description(re.compile("whole number"))
    field(page, "Number").fill("30")
    field(page, "Boost").check()
    expect(field(page, "Strength")).to_contain_text("+")
    press(page, "Choose an icon")
    page.keyboard.type("tornado\n")
    drop_picture(page)
    expect(page.get_by_text("art/gust.png")).to_be_visible()
    page.keyboard.press("Control+s")
    expect(page.get_by_text("Saved Gust in campaign.yaml")).to_be_visible()
    card = load(folder).card("Gust")
    assert (card.value, card.traits, card.icon, card.art.path.is_file()) == (30, ("Boost",), "tornado", True)
    assert set(begun.splitlines()) < set(file.read_text().splitlines())

    press(page, "Duplicate")
    expect(field(page, "Name")).to_have_value("Gust copy")
    save(page)
    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    page.get_by_label("Search the cards").fill("gust copy")
    expect(page.get_by_text("No card matches")).to_be_visible()
    press(page, "Undo: delete Gust copy")
    expect(page.get_by_role("link", name="Gust copy")).to_be_visible()
    assert load(folder).card("Gust copy").art == card.art


def test_level_up_and_download_what_changed(page, file):
    page.goto("#/characters/Mira")
    press(page, "Level up")
    press(page, "Gain a card")
    page.keyboard.type("opportune\n")
    choices = page.get_by_role("radiogroup")
    expect(choices.get_by_role("radio")).to_have_count(8)  # 5, 7 to 12, and nothing
    expect(choices).to_contain_text(re.compile(r"Starter 5best\d\d\.\d%"))
    choices.get_by_text("Starter 9").click()
    expect(page.locator(".swap.lost").get_by_label("Starter 9")).to_be_attached()
    press(page, "Record it")
    press(page, "Print what changed")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    assert "{level: 4, gain: Opportune Winds, replaces: 9}" in file.read_text()
    fronts = PdfReader(download.value.path()).pages[0].extract_text()
    assert "Opportune Winds" in fronts and "Reflexes" not in fronts


def test_put_an_encounter_together_and_run_three_rounds(page, file):
    page.goto("#/table")
    press(page, "New encounter")
    page.keyboard.type("Ford")
    press(page, "Add Goblins")
    save(page)
    saved = file.read_bytes()
    press(field(page, "Ford"), "Run the fight")
    press(page, "Draw")
    mira, heading = field(page, "Mira"), page.get_by_role("heading", level=1)
    expect(heading).to_contain_text("Round 1")
    press(mira, "More for Mira")
    press(page, "Real card")
    with page.expect_response("**/fight/move") as entered:
        page.keyboard.type("improved\n")
    expect(mira).to_contain_text("Chain of")
    total = next(str(turn["total"]) for turn in entered.value.json()["fight"]["turns"] if turn["cards"])
    press(mira, "Hold")
    page.keyboard.type("ee")
    expect(page.get_by_text("The round is over.")).to_be_visible()
    press(page, "Next round")
    expect(mira).to_contain_text("Held")
    expect(mira.locator(".total")).to_have_text(total)
    press(mira, "Condition")
    page.keyboard.type("hamstring\n")
    expect(mira).to_contain_text("Hamstring")
    page.keyboard.type("nnue")  # two rounds on, one back, and a turn ended
    expect(page.locator(".turn.done")).to_have_count(1)
    expect(heading).to_have_text("Round 3")
    order = field(page, "The order").text_content()
    page.reload()
    expect(field(page, "The order")).to_have_text(order)
    page.get_by_role("link", name="Compare systems").click()
    expect(page.get_by_role("row", name="Mira").get_by_role("cell")).to_have_count(6)
    assert file.read_bytes() == saved


def test_an_outside_edit_shows_up_and_is_never_overwritten(page, file):
    page.goto("#/card/Cat's Reflexes")
    expect(field(page, "Number")).to_have_value("9")
    file.write_text(file.read_text().replace("value: 9", "value: 8"))
    expect(field(page, "Number")).to_have_value("8")
    field(page, "Flavor").fill("Typed in the studio.")
    file.write_text(outside := file.read_text().replace("value: 8", "value: 7"))
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("changed in its file")
    assert file.read_text() == outside
    page.reload()
    press(page, "Add my changes to it")
    field(page, "Name").fill("Improved Initiative")
    press(page, "Save")
    expect(field(page, "Name")).to_have_accessible_description(
        re.compile("The library has a card of this name")
    )
    field(page, "Name").fill("Pounce")
    save(page)
    assert file.read_text() == outside.replace('"Already moving."', "Typed in the studio.").replace(
        "Cat's Reflexes", "Pounce"
    )


def test_markup_typed_into_every_field_stays_text(page, file):
    def type_everywhere(where):
        inputs = where.locator("input:not([type]), textarea").filter(visible=True)
        expect(inputs.first).to_be_visible()
        for index in range(inputs.count()):
            inputs.nth(index).fill(MARKUP)

    def shown_as_text(where):
        expect(page.locator(where).filter(has_text=MARKUP).first).to_be_visible()
        assert page.locator("u, img[src=x]").count() == 0

    def save_without_the_numbers(*labels):
        press(page, "Save")
        shown_as_text(".problem")
        for stepper in page.locator(".stepper input").filter(visible=True).all():
            stepper.fill("1")
        for label in labels:
            field(page, label).fill("")
        save(page)

    page.goto("#/new-card")
    field(page, "Condition").check()
    type_everywhere(page)
    save_without_the_numbers("Icon", "What the text is worth")
    shown_as_text("h1")
    page.goto("#/characters")
    press(page, "New character")
    page.get_by_text("Side, bonus").click()
    type_everywhere(page)
    save_without_the_numbers()
    shown_as_text("h1")
    page.goto("#/table")
    press(page, "New encounter")
    press(page, "Take Mira out")
    type_everywhere(page)
    save(page)
    press(field(page, MARKUP), "Run the fight")
    press(page, "Condition")
    page.keyboard.insert_text(MARKUP)
    page.keyboard.press("Enter")
    shown_as_text(".tag")
    shown_as_text(".turn h2")
    page.goto("#/print")
    page.get_by_text("Cutting and the printer").click()
    type_everywhere(page)
    shown_as_text(".problem")
    card = load(file).card(MARKUP)
    assert {card.text, card.flavor, card.source, card.until} == {MARKUP}


def test_every_screen_fits_a_tablet_labels_its_controls_and_shows_errors(page, file):
    file.write_text(file.read_text().replace("cards:\n", "cards:\n  - {name: Odd, type: upgrad, value: 1}\n"))
    page.set_viewport_size(TABLET)
    screens = {
        "cards": ".flag",
        "card/Odd": ".problem",
        "characters": ".chart",
        "table": ".sides",
        "print": ".sheet",
    }
    for screen, landmark in screens.items():
        page.goto(f"#/{screen}")
        expect(page.locator(landmark).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= TABLET["width"], screen
        outline = page.locator("body").aria_snapshot()
        assert not re.findall(
            r'- (?:button|link|textbox|searchbox|combobox|checkbox|radio)(?! ")\b.*', outline
        ), screen
    press(page, "1 problem")
    expect(page.get_by_role("dialog")).to_contain_text('Did you mean "upgrade"?')
