"""An edit that does more than it says asks first. In Chromium."""

from playwright.sync_api import expect
from studio_browser import drop_picture, field, press, rewrite, save, top_dialog

from cardforge.jobs.loading import load


def answer(page, opener, says, label):
    press(page, opener)
    expect(top_dialog(page)).to_contain_text(says)
    press(top_dialog(page), label)
    expect(page.get_by_role("dialog")).to_have_count(0)


def gained(file):
    return [(held.card.name, held.replaced) for held in load(file).character("Mira").deck.added]


def test_taking_a_library_cards_name_or_renaming_one(page, file):
    rewrite(file, "replaces: 6}", "replaces: 6}\n      - {level: 4, gain: Shield Ready}")
    before = file.read_text()
    page.goto("#/new-card")
    field(page, "Name").fill("Shield Ready")
    field(page, "Number").fill("19")
    says = "takes the place of the built-in Shield Ready (upgrade 7), in Mira's deck too"
    answer(page, "Save", says, "Cancel")
    assert file.read_text() == before
    answer(page, "Save", says, "Save")
    page.goto("#/cards")
    expect(page.get_by_role("link", name="Shield Ready")).to_contain_text("Replaces a built-in")
    page.goto("#/card/Improved Initiative")
    field(page, "Name").fill("Quick Wits")
    answer(page, "Save", "Put Quick Wits in the place of Improved Initiative for Mira", "Save")
    assert "{level: 2, gain: Quick Wits}" in file.read_text()


def test_deleting_asks_and_offers_to_mend_the_encounters(page, file):
    page.goto("#/characters/Goblins")
    press(page, "Edit")
    press(page, "Delete")
    question = top_dialog(page)
    field(question, "Also take Goblins out of Ambush").uncheck()
    expect(question).to_contain_text('There is no character named "Goblins"')
    field(question, "Also take Goblins out of Ambush").check()
    press(question, "Delete")
    expect(page.get_by_text("Deleted Goblins")).to_be_visible()
    assert "combatants: [Mira]" in file.read_text() and not load(file).problems


def test_a_card_that_cannot_print_and_art_that_is_replaced(page, file, folder):
    def art():
        return sorted(path.name for path in folder.glob("art/*"))

    page.goto("#/card/Cat's Reflexes")
    drop_picture(page, "tried.png", "red")
    expect(page.get_by_text("art/tried.png")).to_be_visible()
    with page.expect_response("**/art/drop"):
        drop_picture(page, "first.png", "blue")
    field(page, "Rules text").fill("word " * 350)
    answer(page, "Save", "would not print", "Save anyway")
    assert art() == ["first.png"]
    field(page, "Rules text").fill("Short.")
    drop_picture(page, "second.png")
    expect(page.get_by_text("art/second.png")).to_be_visible()
    answer(page, "Save", "Also delete the picture art/first.png", "Save")
    assert art() == ["second.png"]
    press(page.locator(".toast"), "Undo")
    expect(page.get_by_text("art/first.png")).to_be_visible()
    assert art() == ["first.png", "second.png"]


def test_a_condition_is_no_level_and_steps_are_removed_knowingly(page, file):
    steps = ["level: 4, gain: Opportune Winds", "gain: Field Medic"]
    rewrite(file, "replaces: 6}", "replaces: 6}" + "".join(f"\n      - {{{step}}}" for step in steps))
    page.goto("#/characters/Mira")
    press(page, "Level up")
    press(page, "Gain a card")
    page.keyboard.type("hamstring\n")
    expect(field(page, "Level")).to_have_value("4")
    press(page, "Record it")
    press(page, "Done")
    press(page, "Level up")
    top_dialog(page).get_by_role("checkbox", name="Hamstring").check()
    expect(field(page, "Level")).to_have_value("4")
    press(page, "Cancel")

    before = gained(file)
    press(page, "Edit")
    press(page, "Remove step 3")
    press(page, "Remove only this step")
    expect(page.get_by_text("Level 4 · gain Field Medic")).to_be_visible()
    press(page, "Save")
    shift = f"would replace Starter {before[2][1]} instead of Starter {before[3][1]}"
    expect(top_dialog(page)).to_contain_text(f"Field Medic, gained at level 4, {shift}")
    press(top_dialog(page), "Cancel")
    press(page, "Remove step 3")
    press(page, "Remove them all")
    expect(page.get_by_role("button", name="Remove step")).to_have_count(2)
    save(page)
    assert gained(file) == before[:2] and load(file).character("Mira").level == 3


def test_undo_takes_back_what_it_names_and_the_page_follows_a_rename(page, file):
    rewrite(file, "    count: 4\n", "    count: 4\n    history: [{gain: Shield Ready}]\n")
    page.goto("#/characters/Goblins")
    press(page, "Edit")
    field(page, "Name").fill("Imps")
    press(page, "Save")  # the error that they had before is not held against the new name
    expect(page.get_by_role("heading", level=1)).to_have_text("Imps")
    press(page.locator(".toast"), "Undo")
    expect(page.get_by_role("heading", level=1)).to_have_text("Goblins")
    press(page, "Redo: rename Goblins to Imps")
    expect(page.get_by_role("heading", level=1)).to_have_text("Imps")

    page.goto("#/card/Cat's Reflexes")
    field(page, "Flavor").fill("First")
    press(page, "Save")
    expect(page.get_by_role("button", name="Undo: change Cat's Reflexes")).to_be_visible()
    page.route("**/api/version", lambda held: None)  # this page has not heard of the next save
    later = {"fields": {"name": "Later", "type": "upgrade", "value": 1}}
    page.request.post("api/cards/save", data=later, headers={"X-Cardforge-Studio": "1"})
    press(page.locator(".toast"), "Undo")
    expect(top_dialog(page)).to_contain_text("Something else has been done since (add Later)")
    assert "Later" in file.read_text() and "First" in file.read_text()
    page.unroute_all(behavior="ignoreErrors")
