"""Nothing that was typed or saved is dropped unless the user chose that. In Chromium."""

import errno
import os

import pytest
from playwright.sync_api import expect
from studio_browser import field, is_uncovered, press, rewrite, save, top_dialog

from cardforge.jobs.loading import load

CAT = "#/card/Cat's Reflexes"


def test_a_field_changed_on_both_sides_is_shown_twice_and_the_user_chooses(page, file):
    page.goto(CAT)
    for label in ("Rules text", "Flavor", "Source"):
        field(page, label).fill(f"My {label}")
    page.mouse.wheel(0, 2000)
    rewrite(file, "You may step", "Their text: step")
    rewrite(file, "Already moving.", "Their flavor")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("You changed: Rules text, Flavor and Source.")
    assert is_uncovered(page.get_by_role("alert"))
    press(page, "Add my changes to it")
    choices = top_dialog(page)
    expect(choices.get_by_role("button", name="Keep these")).to_be_disabled()
    choices.get_by_text("Their text").click()
    choices.get_by_text("My Flavor").click()
    press(choices, "Keep these")
    save(page)
    card = load(file).card("Cat's Reflexes")
    assert (card.text[:10], card.flavor, card.source) == ("Their text", "My Flavor", "My Source")


def test_a_draft_outlasts_a_syntax_error_and_a_rename(page, file, write):
    other = write("cards: [{name: Other, type: upgrade, value: 1}]\n", "other.yaml")
    page.goto(CAT)
    field(page, "Flavor").fill("Mine")
    rewrite(file, "traits: [Vanguard]", "traits: [[Vanguard]")
    expect(page.get_by_role("alert")).to_contain_text("has a mistake on line")
    expect(page.get_by_role("button", name="Keep mine as new")).to_have_count(0)
    press(page, "Save")
    expect(page.get_by_role("alert")).to_be_focused()
    file.write_text(file.read_text().replace("[[Vang", "[Vang").replace("Cat's Reflexes", "Pounce"))
    press(page, "Add my changes to it")
    expect(field(page, "Name")).to_have_value("Pounce")
    # And once more with no window open.
    home = page.url.split("#")[0]
    page.goto("about:blank")
    rewrite(file, "Pounce", "Leap")
    page.goto(f"{home}#/card/Leap")
    press(page, "Add my changes to it")
    save(page)
    assert [(card.name, card.flavor) for card in load(file, other).cards] == [("Leap", "Mine"), ("Other", "")]


def test_two_tabs_share_a_draft_and_new_cards_each_keep_their_own(page, file):
    second = page.context.new_page()
    second.goto(CAT)
    expect(field(second, "Number")).to_have_value("9")
    page.goto(CAT)
    field(page, "Flavor").fill("From the first")
    expect(field(second, "Flavor")).to_have_value("From the first")
    field(second, "Source").fill("From the second")
    expect(field(page, "Source")).to_have_value("From the second")
    press(page, "Discard")
    press(page, "Bring them back")
    page.reload()
    expect(field(page, "Flavor")).to_have_value("From the first")
    for tab, name in ((page, "One"), (second, "Two")):
        tab.goto("#/new-card")
        field(tab, "Name").fill(name)
    second.goto(CAT)
    press(second, "Duplicate")
    expect(field(second, "Name")).to_have_value("Cat's Reflexes copy")
    page.reload()
    expect(field(page, "Name")).to_have_value("One")
    page.goto("#/cards")
    expect(page.get_by_role("link", name="Not saved yet")).to_have_count(3)
    page.get_by_role("link", name="Two").first.click()
    save(page)
    assert load(file).card("Two").value == 10


def test_a_filled_form_is_not_dropped_by_escape_the_cross_or_a_reload(page, file):
    page.goto("#/characters")
    press(page, "New character")
    page.keyboard.type("Oda")
    for _ in range(5):
        page.keyboard.press("Escape")
        page.wait_for_timeout(30)
    expect(top_dialog(page)).to_have_accessible_description("What you have filled in here will be dropped.")
    page.keyboard.press("Enter")  # Cancel has the keyboard
    press(page, "Close")
    press(top_dialog(page), "Cancel")
    page.reload()
    press(page, "New character")
    expect(field(page, "Name")).to_have_value("Oda")
    save(page)
    press(page, "Level up")
    press(page, "Gain a card")
    page.keyboard.type("opportune\n")
    expect(page.get_by_role("radiogroup")).to_be_visible()
    page.keyboard.press("Escape")
    press(page, "Drop it")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_comments_and_styles_outlast_the_forms(page, write):
    before = """\
cards:
  - name: Dash
    type: upgrade
    value: 5
    text: | # why
      Old words.
characters: [{name: Ann, agility: 1}, {name: Bo, agility: 1}, {name: Cy, agility: 1}]
encounters:
  - name: Ford
    combatants:
      - name: Ann  # first
      - name: Bo  # second
      - name: Cy  # third
"""
    file = write(before, "campaign.yaml")
    page.goto("#/card/Dash")
    field(page, "Rules text").fill("New words.")
    save(page)
    page.goto("#/table")
    press(page, "Edit Ford")
    press(page, "Take Ann out")
    field(field(top_dialog(page), "Bo"), "Surprised").check()
    save(page)
    after = before.replace("Old", "New").replace("      - name: Ann  # first\n", "")
    assert file.read_text().replace("|-", "|") == after.replace(
        "second\n", "second\n        surprised: true\n"
    )


@pytest.mark.parametrize(
    ("broken", "code", "remedy"), [("access", errno.EACCES, "writable"), ("fsync", errno.ENOSPC, "Free some")]
)
def test_a_file_that_cannot_be_written_gets_a_plain_message_and_the_draft_stays(
    page, file, monkeypatch, broken, code, remedy
):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    before = file.read_text()
    page.goto(CAT)
    field(page, "Flavor").fill("Mine")
    with monkeypatch.context() as patch:
        patch.setattr(os, broken, fail if broken == "fsync" else lambda *_, **__: False)
        press(page, "Save")
        expect(top_dialog(page)).to_contain_text("Cannot write campaign.yaml")
        expect(top_dialog(page)).to_contain_text(remedy)
    assert file.read_text() == before
    page.reload()
    save(page)
    assert load(file).card("Cat's Reflexes").flavor == "Mine"
