"""Designing a theme in Chromium, and giving it to cards and characters."""

import random
import re

import pytest
from pdfs import Pdf
from playwright.sync_api import expect
from studio_browser import drop_file, drop_picture, field, point_in, press, pull, rewrite, save

from cardforge.jobs.checking import check
from cardforge.jobs.loading import load
from cardforge.jobs.previews import FONTS

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'
FRAME = SVG.format(250, 350, '<path d="M0 0H250V350H0ZM8 8V342H242V8Z" fill="#f00"/>').encode()
LOGO = SVG.format(10, 10, '<circle cx="5" cy="5" r="5" fill="#0f0"/>').encode()
LEDGER = """\
themes:
  - name: Ledger   # ours
    extends: classic
    front:
      # What it costs.
      - {id: cost, text: "{fields.cost}", box: [100%-16mm, 40%, 8mm, 0.3in], outline: navy, color: white} # a
      - {id: seal, shape: ellipse, box: [10%, 30%, 12%, 8%], color: red} # wax
"""


def on_card(page, across, down):
    return point_in(page.locator(".sheet-of-one .trim"), across, down)


def opened(page, address):
    page.goto(address)
    expect(page.locator(".layers li").first).to_be_visible()


def choose(page, name):
    press(field(page, "Layers"), name)


def front_of(folder):
    return {element["id"]: element for element in next(iter(load(folder).known_themes)).data["front"]}


@pytest.fixture
def ledger(page, file):
    file.write_text(file.read_text() + LEDGER)
    opened(page, "#/theme/Ledger")


def test_with_only_the_mouse_from_nothing_to_one_characters_printed_deck(page, file, folder):
    page.goto("#/themes")
    page.get_by_role("link", name="Nothing").click()
    expect(page.locator(".layers li")).to_have_count(8)
    easel = page.locator(".easel")
    drop_file(easel, "Frame.svg", FRAME)
    expect(field(page, "Width")).to_have_value("63.5")
    drop_file(easel, "Logo.svg", LOGO)
    expect(field(page, "Width")).to_have_value("12.7")
    pull(page, point_in(page.locator(".chosen")), on_card(page, 0.505, 0.3))
    pull(page, point_in(page.locator("[data-grip='1,1']")), on_card(page, 0.55, 0.3))
    pull(page, point_in(page.locator(".chosen")), on_card(page, 0.8, 0.3))
    page.mouse.click(*on_card(page, 0.3, 0.12))
    expect(field(page, "Words")).to_have_value("{name}")
    drop_file(easel, "Inn Sign.ttf", (FONTS / "Oxanium_700Bold.ttf").read_bytes())
    expect(field(page, "Font")).to_have_value("inn_sign")
    drop_file(easel, "Unused.svg", LOGO + b" ")
    expect(page.locator(".settings h2")).to_have_text("unused")
    press(page, "Remove this element")
    save(page)

    page.get_by_role("link", name="Characters").click()
    press(page, "Edit")
    page.get_by_text("How their deck looks").click()
    field(page, "Theme").select_option("My theme")
    field(page, "Pick: Colour").fill("#008080")
    press(page, "Choose an icon")
    page.locator(".icon-choice").first.click()
    save(page)
    press(page, "Print deck")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()

    [mira, _] = load(folder).characters
    assert (mira.theme, mira.color, bool(mira.crest)) == ("My theme", "#008080", True)
    assert "- {id: frame, image: art/frame.svg, box: [0%, 0%, 100%, 100%]}" in file.read_text()
    assert list(front_of(folder))[:4] == ["art", "emblem", "frame", "title"] and not check(load(folder))
    assert sorted(path.name for path in folder.glob("[af]*/*")) == ["frame.svg", "inn-sign.ttf", "logo.svg"]
    assert b"Oxanium" in download.value.path().read_bytes()
    colors = {color for _, color in Pdf(download.value.path()).image().getcolors(10**6)}
    assert {(255, 0, 0), (0, 255, 0)} <= colors


def test_moves_keep_the_measures_and_comments_and_can_be_taken_back(page, file, folder, ledger):
    before = file.read_text()
    choose(page, "seal")
    pull(page, point_in(page.locator(".chosen")), on_card(page, 0.505, 0.12), let_go=False)
    expect(page.locator(".guide").first).not_to_have_attribute("hidden", "")
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(page.get_by_role("button", name="Discard")).to_be_disabled()
    pull(page, point_in(page.locator(".chosen")), on_card(page, 0.505, 0.12))
    expect(field(page, "Left")).to_have_value("27.9")  # snapped to the middle
    choose(page, "cost")
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowRight", "Control+ArrowLeft"):
        page.keyboard.press(key)
    field(page, "Height").fill("12.7")
    choose(page, "mark")
    page.keyboard.press("ArrowDown")
    press(page, "Hide gauge")
    page.keyboard.press("Control+z")
    page.reload()
    expect(page.locator(".unsaved")).to_be_visible()
    save(page)
    front = front_of(folder)
    assert front["seal"]["box"][0] == "44%" and list(front) == ["cost", "seal", "mark"]
    assert front["mark"] == {"id": "mark", "nudge": ["0mm", "0.5mm", "0mm", "0mm"]}
    assert "box: [100%-13mm, 40%, 7.5mm, 0.5in], outline: navy, color: white} # a" in file.read_text()
    assert re.findall("# .*", file.read_text()) == re.findall("# .*", before)
    page.get_by_role("button", name="Undo: change Ledger").click()
    expect(page.locator(".toast")).to_contain_text("Undone")
    choose(page, "cost")
    expect(field(page, "Width")).to_have_value("8.0")
    assert file.read_text() == before


def test_faults_are_marked_where_they_lie_and_saving_them_is_asked_about(page, folder, ledger):
    choose(page, "seal")
    pull(page, point_in(page.locator(".chosen")), on_card(page, 0.5, 0.67))
    expect(page.locator(".faults")).to_contain_text('"title" lies under "seal"')
    assert abs(point_in(page.locator(".easel .fault-mark"))[1] - on_card(page, 0.5, 0.67)[1]) < 8
    page.get_by_text("Only on some cards").click()
    page.get_by_role("checkbox", name="Boost").first.check()
    expect(page.locator(".faults")).to_be_empty()
    boost = page.locator(".sample").filter(has_text="Boost")
    expect(boost.get_by_label("1 problem")).to_be_visible()
    boost.click()
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("would not print")
    press(page, "Cancel")
    field(page, "Colour").fill("reed")
    expect(page.locator(".faults")).to_contain_text("not a colour")
    field(page, "Colour").fill("wheat")
    expect(page.locator(".faults")).to_contain_text("lies under")
    rows = page.locator(".layers li")
    title = rows.filter(has_text="title")
    pull(page, point_in(rows.filter(has_text="seal"), 0.3), point_in(rows.nth(2), 0.3), let_go=False)
    title.evaluate("row => row.scrollIntoView({block: 'center'})")
    page.mouse.move(*point_in(title, 0.3, 0.9))
    page.mouse.up()
    expect(page.locator(".faults")).to_be_empty()
    save(page)
    seal = front_of(folder)["seal"]
    assert (seal["before"], seal["color"], seal["only"]) == ("title", "wheat", {"trait": ["Boost"]})


def test_an_edit_to_another_element_in_the_file_is_joined_and_not_stepped_back_over(
    page, file, folder, ledger
):
    choose(page, "seal")
    page.keyboard.press("ArrowDown")
    rewrite(file, "color: white}", "color: ivory}")
    press(page, "Add my changes to it")
    expect(page.get_by_role("button", name="Step back")).to_be_disabled()
    page.keyboard.press("ArrowDown")
    save(page)
    expect(page.get_by_role("button", name="Step back")).to_be_enabled()
    front = front_of(folder)
    assert (front["cost"]["color"], front["seal"]["box"][1]) == ("ivory", "31.2%")


def test_any_reordering_of_layers_is_what_the_server_then_draws(page, ledger):
    script = """async (moves) => {
      const { Design } = await import("/static/screens/themes/design.js");
      const { Form } = await import("/static/components/form.js");
      const { post } = await import("/static/lib/server.js");
      const own = [{ id: "a", shape: "star" }, { id: "b", shape: "star", before: "a" }];
      const form = new Form({ name: "Mine", extends: "classic", back: own });
      const drawn = () => post("themes/preview", { fields: form.values, sample: "Back", width: 60 });
      const order = (view) => view.elements.map(({ key }) => key).join();
      let view = await drawn();
      for (const [from, to] of moves) {
        new Design(form, view).reorder(view.elements[from], to);
        const meant = order(view);
        view = await drawn();
        if (order(view) !== meant || view.problems.length) return form.values;
      }
      return "all as meant";
    }"""
    chance = random.Random(1)
    assert page.evaluate(script, [chance.choices(range(1, 6), k=2) for _ in range(15)]) == "all as meant"


def test_a_theme_from_nothing_keeps_the_back_that_it_started_with(page, folder, file):
    opened(page, "#/new-theme")
    press(page, "Back")
    choose(page, "medallion")
    field(page, "Colour").fill("silver")
    save(page)
    back = next(iter(load(folder).known_themes)).data["back"]
    assert [element["id"] for element in back] == ["card", "burst", "medallion", "banner"]
    assert back[2]["color"] == "silver"


def test_a_card_takes_a_theme_its_fields_and_its_art_by_dragging(page, file, folder):
    file.write_text(file.read_text() + LEDGER)
    page.goto("#/card/Cat's Reflexes")
    field(page, "Theme").select_option("Ledger")
    expect(field(page, "Field’s name")).to_have_value("cost")
    field(page, "What it says").fill("3")
    drop_picture(page, size=(700, 2100))
    handle = page.locator(".art-handle")
    expect(handle).to_be_visible()
    pull(page, point_in(handle, 0.5, 0.2), point_in(handle, 0.5, 0.7))
    expect(field(page, "Keep in view")).to_have_value(re.compile("50% (3.|4[0-4])%"))
    save(page)
    [card] = load(folder).cards
    assert (card.theme, card.fields) == ("Ledger", (("cost", "3"),)) and 0.3 <= card.art.focus[1] < 0.45
