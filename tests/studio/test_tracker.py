"""Running a fight, in Chromium."""

from playwright.sync_api import expect
from studio_browser import TABLET, field, is_uncovered, press, rewrite, top_dialog

from cardforge.jobs.starting import copy_sample


def test_a_fight_resumes_as_it_was_left_after_edits_and_on_another_port(open_page, file):
    with open_page() as page:
        page.goto("#/table")
        press(page, "Run the fight")
        press(page, "Draw")
        page.keyboard.type("nne")
        expect(page.locator(".turn.done")).to_have_count(1)
        expect(page.get_by_role("heading", level=1)).to_have_text("Round 3")
        order = field(page, "The order").aria_snapshot()
    rewrite(file, "replaces: 6}", "replaces: 6}\n      - {level: 4, agility: 12, gain: Shield Ready}")
    for old, new in (("Mira", "Myra"), ("Ambush", "Trap"), ("Cat's Reflexes", "Pounce")):
        rewrite(file, old, new)
    with open_page() as page:
        page.goto("#/table")
        press(page, "Run the fight")
        expect(top_dialog(page)).to_contain_text("Ambush was left in round 3")
        press(page, "Cancel")
        press(page, "Take it up again")
        expect(page.get_by_role("heading", level=1)).to_have_text("Round 3")
        assert field(page, "The order").aria_snapshot() == order


def test_one_gesture_acts_once_and_labels_are_never_repeated(page, file):
    page.goto("#/table")
    press(page, "Edit Ambush")
    for _ in range(2):
        press(page, "Add Goblins")
    page.get_by_role("button", name="Take Goblins out").nth(1).dblclick()
    press(page, "Add Goblins")
    assert [box.input_value() for box in field(page, "Called").all()] == ["", "", "Goblins 3", "Goblins 2"]
    press(page, "Cancel")
    press(page, "Run the fight")
    press(page, "Draw")
    page.get_by_role("button", name="Next round").dblclick(delay=60)
    for label in ("Goblins 2", "Goblins 3"):
        press(page, "Bring in")
        press(top_dialog(page), "Goblins")
        expect(field(page, label)).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 2")


def test_on_a_tablet_the_log_and_whoever_is_up_stay_in_sight(page, folder):
    copy_sample(folder)
    page.set_viewport_size(TABLET | {"height": 700})
    page.goto("#/table")
    press(field(page, "Sunken Throne"), "Run the fight")
    press(page, "Draw")
    for done in range(1, 5):
        page.keyboard.press("e")
        expect(page.locator(".turn.done").nth(done - 1)).to_be_attached()
        assert is_uncovered(page.locator(".turn.up .total").first)
    assert is_uncovered(page.locator(".fight-foot"))
    first = page.get_by_role("button", name="More for").first
    first.focus()
    assert is_uncovered(first)
