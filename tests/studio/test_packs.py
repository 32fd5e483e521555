"""Adding and publishing packs, and drawing with themes."""

import io
import zipfile

from playwright.sync_api import expect
from studio_browser import field, press, top_dialog
from studio_client import CAMPAIGN, CARD, codes, picture

from cardforge.jobs.loading import load

PACK = """\
pack: {name: Tides, version: "1.0", license: CC0}
keywords: [{name: Ebb, reminder: The tide goes out.}]
cards:
  - {name: Undertow, type: upgrade, value: 60, art: sea.png}
  - {name: Improved Initiative, type: upgrade, value: 5}
"""


def zipped(text=PACK):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("pack.yaml", text)
        archive.writestr("sea.png", picture())
    return data.getvalue()


def test_a_dropped_pack_is_shown_then_added_filtered_and_removed(page, file, folder):
    page.goto("#/table")
    expect(field(page, "Ambush")).to_be_visible()
    script = """bytes => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "tides.zip"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    page.evaluate(script, list(zipped()))
    expect(top_dialog(page)).to_contain_text("the deck of Mira: Improved Initiative goes from +4 to 5.")
    expect(field(top_dialog(page), "Undertow").locator("img")).to_be_attached()
    assert not (folder / "packs").exists()
    press(page, "Add it")
    field(page, "From").select_option(label="Tides 1.0")
    expect(page.locator(".tile:visible")).to_have_count(2)
    page.get_by_role("link", name="Undertow").click()
    expect(page.get_by_text("From Tides")).to_be_visible()
    expect(field(page, "Ebb")).to_be_attached()  # its keywords are offered
    page.go_back()
    press(page, "Remove Tides")
    press(top_dialog(page), "Remove")
    expect(page.get_by_role("link", name="Cat's Reflexes")).to_be_visible()
    assert not list(load(file).known_packs)


def test_publishing_asks_for_what_is_missing_and_shows_the_flags_first(page, write):
    write(PACK, "pack.yaml")
    write(picture(), "sea.png")
    page.goto("#/cards")
    press(page, "Publish")
    expect(top_dialog(page)).to_contain_text("needs its author")
    expect(page.locator("nav a")).to_have_text(["Cards", "Themes", "Print"])
    press(page, "Pack details")
    field(page, "Author").fill("Saltmarsh")
    press(page, "Save")
    expect(top_dialog(page)).to_contain_text("Undertow:")
    press(page, "Publish anyway")
    with page.expect_download() as download:
        page.get_by_role("link", name="tides-1.0.zip").click()
    assert b"Saltmarsh" in zipfile.ZipFile(download.value.path()).read("pack.yaml")


def test_a_damaged_pack_or_a_stale_offer_writes_nothing(studio):
    assert codes(studio.post("packs/offer?name=a.zip", 422, data=zipped()[:-30])) == ["bad-file"]
    studio.post("packs/add?seen=earlier", 409, data=zipped())
    assert list(studio.folder.iterdir()) == [studio.file] and studio.file.read_text() == CAMPAIGN


def test_pictures_follow_a_cards_own_theme_and_the_files_that_it_names(studio, write):
    def address():
        return studio.entry("cards", "Quick Step")["picture"]

    logo = write(picture(), "ours/logo.png")
    theme = (
        "themes: [{name: Ours, extends: classic, front: [{id: logo, image: %s, box: [9%%, 9%%, 9%%, 9%%]}]}]"
    )
    write(theme % "logo.png", "ours/themes.yaml")
    drawn = [studio.post("preview", fields=CARD | more)["picture"] for more in ({}, {"theme": "Ours"})]
    assert drawn[0] != drawn[1]
    assert "Ours" in studio.get("/api/campaign").json["print"]["choices"]["theme"]
    before = address()
    logo.write_bytes(picture("red"))
    assert address() != before
    write(picture(), "private.png")
    write(theme % "../private.png", "ours/themes.yaml")
    assert studio.post("preview", fields=CARD | {"theme": "Ours"})["picture"] == drawn[0]
    assert "outside-folder" in codes(studio.post("print/cards", 422))
