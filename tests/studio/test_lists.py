"""Dropping a list on the studio."""

import json

from playwright.sync_api import expect
from studio_browser import drop_file, field, press, top_dialog
from studio_client import CAMPAIGN, codes

from cardforge.jobs.loading import load

SPELLS = json.dumps([{"name": "Ember", "desc": ["Hot."], "level": 1, "about": {"school": "Fire"}}]).encode()


def test_a_dropped_list_is_previewed_imported_and_undone(studio, page, folder):
    page.goto("#/new-card")
    drop_file(page.locator(".stage"), "my-spells.json", SPELLS)
    box = top_dialog(page)
    expect(field(box, "Kind of card")).to_have_value("Spell")
    expect(box.get_by_role("img", name="Ember")).to_be_visible()
    field(box, "Use of name").select_option("Leave out")
    field(box, "Use of level").select_option("Leave out")
    field(box, "Use of about.school").select_option("Field")
    field(box, "Field name for about.school").fill("school")
    press(box, "Import 1 card")
    expect(page.locator(".toast")).to_contain_text("Imported 1 card to my-spells.yaml.")
    card = load(folder).card("Ember")
    assert (card.family.name, card.text, card.fields) == ("Spell", "Hot.", (("school", "Fire"),))
    press(page.locator(".toast"), "Undo")
    expect(page.locator(".toast")).not_to_contain_text("Imported")
    assert not (folder / "my-spells.yaml").exists()


def test_an_import_does_only_what_was_shown(studio):
    rows = b"Name,Cost\nRope,1\nQuick Step,2\n"
    offer = studio.post("lists/offer?name=../campaign.csv&kind=Item", data=rows)
    assert codes(offer) == ["duplicate-name"] and offer["file"] == "campaign-2.yaml"
    assert studio.get(offer["cards"][0]["picture"]).mimetype == "image/jpeg"
    address = "lists/add?name=../campaign.csv&kind=Item&seen="
    assert codes(studio.post(address + "old", 409, data=rows)) == ["file-changed"]
    studio.post(address + offer["seen"], data=rows)
    assert studio.file.read_text() == CAMPAIGN and not studio.problems()
    assert studio.entry("cards", "Quick Step (Item)")["file"] == "campaign-2.yaml"


def test_a_list_is_previewed_in_the_shape_of_its_kind(studio):
    studio.file.write_text(CAMPAIGN + "kinds: [{name: Tile, size: 70x70mm}]\n")
    [card] = studio.post("lists/offer?name=tiles.csv&kind=Tile", data=b"Name,Text\nPit,Deep.\n")["cards"]
    assert card["shape"] == 1


def test_the_columns_are_offered_even_if_the_cards_cannot_be_made(studio):
    offer = studio.post("lists/offer?name=loot.csv", data=b"What,Cost\nRope,1\n")
    assert [column["source"] for column in offer["columns"]] == ["What", "Cost"]
    assert codes(offer) == ["missing-field"] and "--" not in offer["problems"][0]["hint"]


def test_a_list_can_start_a_campaign(page, folder):
    page.goto("#/cards")
    drop_file(page.locator("main .screen"), "items.csv", b"Name,Cost\nRope,1\n")
    press(top_dialog(page), "Import 1 card")
    expect(page.locator(".toast")).to_contain_text("Imported")
    assert load(folder).card("Rope").family.name == "Item"
