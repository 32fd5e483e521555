"""Drafts, faults and the keyboard, where one thing depends on another."""

import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect
from studio_browser import TABLET, drop_file, field, is_uncovered, press, rewrite, save, top_dialog

from cardforge.jobs.loading import load

HALL = "themes:\n  - {name: Hall, extends: modern, front: [{id: title, color: gold, outline: black}]}\n"
DASH = "cards:\n  - {name: Dash, type: upgrade, value: 9, effects: [{cure: 1}]}\n"


def layers(page):
    return page.locator("button.layer").all_inner_texts()


def test_a_faulty_theme_opens_on_the_field_to_mend(page, write):
    write(HALL.replace("gold", "purpel").replace("}]}", "}, {id: gone, turn: 5}]}"))
    page.set_viewport_size(TABLET)
    page.goto("#/theme/Hall")
    expect(page.locator(".faults .problem")).to_have_count(2)
    assert is_uncovered(page.locator(".faults .problem").first)
    press(page.locator(".faults .problem", has_text="gone"), "Take it out")
    expect(page.locator(".faults .problem")).to_have_count(1)
    page.reload()
    expect(field(page, "Colour")).to_be_focused()
    expect(field(page, "Colour")).to_have_value("purpel")
    field(page, "Colour").fill("pink")
    expect(page.locator(".faults .problem")).to_have_count(0)
    save(page)
    assert load().known_themes.find("Hall").data["front"] == [
        {"id": "title", "color": "pink", "outline": "black"}
    ]


def test_an_unsaved_child_and_the_print_screen_follow_a_themes_new_name(page, write):
    file = write(HALL + DASH)
    page.goto("#/print")
    page.get_by_role("radio", name="Hall").check()
    page.goto("#/new-theme/Hall")
    field(page, "Description").fill("A child")
    child = page.url
    page.goto("#/theme/Hall")
    page.locator(".toast").evaluate("toast => toast.remove()")
    field(page, "Name").fill("Keep")
    save(page)
    page.goto(child)
    expect(field(page, "Starts from")).to_have_value("Keep")
    save(page)
    assert "extends: Keep" in file.read_text()
    page.goto("#/print")
    expect(page.get_by_role("radio", name="Keep")).to_be_checked()


def test_a_clash_is_settled_for_just_the_setting_that_both_changed(page, write):
    file = write(HALL)
    page.goto("#/theme/Hall")
    press(page, "title")
    field(page, "Colour").fill("white")
    field(page, "Turn, degrees").fill("2")
    rewrite(file, "color: gold, outline: black", "color: lime, outline: navy")
    press(page, "Add my changes to it")
    expect(top_dialog(page).get_by_role("group")).to_have_count(1)
    top_dialog(page).get_by_role("radio", name="In the file").check()
    press(page, "Keep these")
    save(page)
    assert "color: lime, outline: navy, turn: 2" in file.read_text()


def test_the_editor_by_keyboard_and_what_it_adds(page, write):
    write(HALL)
    page.goto("#/theme/Hall")
    page.get_by_role("button", name="title", exact=True).press("Enter")
    for _ in range(12):
        if not field(page, "Font").evaluate("list => list === document.activeElement"):
            page.keyboard.press("Tab")
    expect(field(page, "Font")).to_be_focused()
    field(page, "Font").select_option("=Cinzel_700Bold")
    with page.expect_response("**/themes/preview"):
        page.keyboard.press("ArrowDown")
    after = field(page, "Font").locator("[value='=Cinzel_700Bold'] + option").get_attribute("value")
    expect(field(page, "Font")).to_have_value(after)
    before = layers(page)
    field(page, "Add a part or an ornament").press("ArrowDown")
    page.keyboard.press("Escape")
    assert layers(page) == before
    press(page, "Shape")
    assert layers(page).index("shape") < layers(page).index("panel")
    logo, data = Image.new("RGBA", (500, 700)), io.BytesIO()
    ImageDraw.Draw(logo).ellipse((0, 0, 500, 700), "red")
    logo.save(data, "PNG")
    drop_file(page.locator(".easel"), "logo.png", data.getvalue())
    expect(field(page, "Width")).to_have_value("9.1")


def test_a_copys_draft_never_lands_on_the_original(page, write):
    file = write(DASH)
    page.goto("#/card/Dash")
    field(page, "Flavor").fill("Unsaved")
    press(page, "Duplicate")
    expect(field(page, "Name")).to_have_value("Dash copy")
    expect(field(page, "Flavor")).to_have_value("Unsaved")
    field(page, "Flavor").fill("")
    save(page)
    page.evaluate(
        "Object.keys(localStorage).filter((k) => k.endsWith('/Dash/')).map((k) => delete localStorage[k])"
    )
    field(page, "Rules text").fill("Only the copy's")
    page.locator("#bar [data-key=undo]").click()
    press(page, "Keep mine as new")
    save(page)
    assert [(card.name, card.text) for card in load(file).cards] == [
        ("Dash", ""),
        ("Dash copy", "Only the copy's"),
    ]


def test_nothing_typed_on_a_card_is_dropped_unasked(page, write):
    write(DASH)
    page.goto("#/card/Dash")
    field(page, "Up to").fill("")
    page.reload()
    expect(field(page, "Does")).to_have_value("cure")
    field(page, "Up to").fill("2")
    press(page, "Add a field")
    field(page, "What it says").fill("3 gold")
    press(page, "Save")
    expect(page.get_by_text('The field that says "3 gold" has no name.')).to_be_visible()
    field(page, "Field’s name").fill("cost")
    page.get_by_role("radio", name="Handout").check()
    press(page, "Save")
    expect(top_dialog(page)).to_contain_text("they go: Number and Effects")


def test_a_level_is_removed_and_the_wound_after_it_stays(page, write):
    write("characters: [{name: Ann, history: [{level: 2, gain: Opportune Winds}, {gain: Hamstring}]}]")
    page.goto("#/characters/Ann")
    press(page, "Edit")
    press(page, "Remove step 1")
    press(page, "Remove the level, keep later steps")
    expect(page.get_by_role("dialog")).to_have_count(1)
    assert page.evaluate("document.activeElement.closest('dialog') !== null")
    save(page)
    who = load().character()
    assert (who.level, [held.card.name for held in who.deck.added]) == (1, ["Hamstring"])


def test_the_language_and_the_settings_are_on_one_page(page):
    page.goto("")
    page.get_by_role("radio", name="Deutsch").check()
    press(page, "Start a campaign")
    page.get_by_role("link", name="Settings").click()
    expect(page.get_by_role("radio", name="Deutsch")).to_be_checked()
    page.get_by_role("radio", name="Español").check()
    press(top_dialog(page), "Save")
    expect(page.locator(".toast")).to_contain_text("language")
    defaults = page.get_by_role("form", name="Print defaults")
    field(defaults, "Paper").select_option("a4")
    press(defaults, "Save")
    expect(page.locator(".toast")).to_contain_text("print defaults")
    assert load().theme["labels"]["upgrade"] == "Mejora" and load().print_defaults.paper.width < 600
