"""Every screen leaves a way on, and shows nothing stale. In Chromium."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader
from studio_browser import field, is_uncovered, press, rewrite, top_dialog

from cardforge.jobs.loading import load


def test_level_up_keeps_its_choices_through_mistakes_a_stop_and_an_outside_edit(page, file):
    page.goto("#/characters/Mira")
    press(page, "Level up")
    press(page, "Gain a card")
    page.keyboard.type("opportune\n")
    nine, record = page.get_by_role("radio", name="Starter 9"), page.get_by_role("button", name="Record it")
    nine.check()
    for agility, said in (("x", "whole number"), ("9", "Agility 9 has removed it")):
        field(page, "Agility").fill(agility)
        expect(page.locator(".outcome")).to_contain_text(said)
        expect(page.get_by_role("radio", name="Starter 11")).to_be_visible()
    expect(nine).to_have_count(0)
    field(page, "Agility").fill("4")
    expect(nine).to_be_checked()

    page.route("**/*", lambda call: call.abort())
    press(page, "Record it")
    expect(page.locator("#lost")).to_be_visible()
    page.unroute_all()
    expect(page.locator(".swap.lost")).to_be_visible()
    expect(page.locator("#lost")).to_be_hidden()

    rewrite(file, "replaces: 6}", "replaces: 6}\n      - {level: 4}")
    press(page, "Add my changes to it")
    expect(field(page, "Level")).to_have_value("5")
    expect(record).to_be_enabled()
    record.click()
    expect(page.get_by_text("Mira is level 5")).to_be_visible()
    assert "{level: 5, agility: 4, gain: Opportune Winds, replaces: 9}" in file.read_text()
    assert len(load(file).character("Mira").history) == 4


def test_enter_takes_what_was_typed_and_search_reads_the_whole_card(page, file):
    for card in ("name: Dash", "name: Fast Feet, text: Like Dash."):
        rewrite(file, "cards:\n", f"cards:\n  - {{{card}, type: upgrade, value: 5}}\n")
    page.goto("#/print")
    field(page, "Which cards").select_option("chosen")
    press(page, "Add a card")
    page.keyboard.type("like dash\n")
    expect(top_dialog(page)).to_contain_text("None has that name")
    field(page, "Search the cards").fill("dash")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Remove Dash")).to_be_visible()
    page.goto("#/card/Dash")
    press(page, "Choose an icon")
    page.keyboard.type("shield")
    expect(page.locator(".icon-choice").first).to_have_text("shield")
    page.goto("#/cards")
    field(page, "Search the cards").fill("draw again")
    expect(page.get_by_role("link", name="Improved Initiative")).to_be_visible()
    shown = "import('/static/lib/formatting.js').then(f => [0, 0.002, 0.5, 0.999, 1].map(n => f.percent(n)))"
    assert page.evaluate(shown) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_print_starts_afresh_and_one_lost_request_is_no_stop(page, file):
    def box_text():
        with page.expect_download() as download:
            page.get_by_role("link", name="Download PDF").click()
        return PdfReader(download.value.path()).pages[0].get_contents().get_data()

    page.goto("#/print")
    field(page, "Paper").select_option("a4")
    field(page, "Which cards").select_option("blanks")
    field(page, "Upgrade").check()
    field(page, "Copies of each").fill("9")
    field(page, "Layout").select_option("fronts")
    expect(page.get_by_text("9 cards on")).to_be_visible()
    page.goto("#/card/Cat's Reflexes")
    press(page, "Print this card")
    expect(page.get_by_text("1 card on")).to_be_visible()
    expect(field(page, "Layout")).to_have_value("duplex")
    expect(field(page, "Paper")).to_have_value("a4")
    page.goto("#/table")
    expect(field(page, "Ambush")).to_be_visible()
    page.goto("#/print")
    expect(field(page, "Which cards")).to_have_value("decks")
    expect(field(page, "Paper")).to_have_value("a4")
    field(page, "Boxes").check()
    expect(page.get_by_text("1 page")).to_be_visible()
    bare = box_text()
    field(page, "The cards are in sleeves").check()
    assert box_text() != bare
    page.route("**/api/*/*", lambda call: call.abort())
    field(page, "Tables").check()
    expect(page.get_by_text("did not arrive whole")).to_be_visible()
    expect(page.locator("#lost")).to_be_hidden()


def test_narrow_screens_show_the_preview_and_never_scroll_sideways(page, file):
    page.set_viewport_size({"width": 700, "height": 800})
    page.goto("#/card/Cat's Reflexes")
    preview = page.get_by_alt_text("The card as it will print")
    expect(preview).to_have_attribute("src", re.compile("^data:"))
    for width in (700, 360):
        page.set_viewport_size({"width": width, "height": 800})
        for label in ("Flavor", "Name"):
            field(page, label).focus()
            assert is_uncovered(preview) and is_uncovered(field(page, label)), (width, label)
    screens = {
        "card/Starter 3": ".card-form",
        "cards": ".tile",
        "characters": ".chart",
        "print": ".sheet",
        "table": ".sides",
    }
    overflow = """Math.max(
      ...[...document.querySelectorAll("html, dialog .body")].map((e) => e.scrollWidth - e.clientWidth))"""
    for screen, landmark in screens.items():
        page.goto(f"#/{screen}")
        expect(page.locator(landmark).first).to_be_visible()
        assert page.evaluate(overflow) == 0, screen
    press(page, "Edit Ambush")
    assert page.evaluate(overflow) == 0
    press(page, "Cancel")
    press(page, "Run the fight")
    press(page, "Draw")
    expect(page.locator(".total").first).to_be_visible()
    assert page.evaluate(overflow) == 0
