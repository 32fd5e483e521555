"""Kinds of card in the studio, and in packs."""

import zipfile

import pytest
from playwright.sync_api import expect
from studio_browser import field, press, save, top_dialog
from studio_client import Studio, codes

from cardforge.jobs.editing.samples import samples
from cardforge.jobs.loading import load
from cardforge.jobs.packs.publishing import publish

SPELLS = """\
kinds:
  - {name: Spell, color: indigo, size: tarot, fields: [level, casting time]}
cards:
  - {name: Ember, type: spell, owner: Ann, fields: {level: 0, school: Fire}, text: It burns.}
  - {name: Quick Step, type: upgrade, value: 9}
characters:
  - {name: Ann, agility: 3}
"""
THEME = """\
themes:
  - name: Arcane
    front: [{id: dot, shape: circle, box: [0, 0, 5%, 5%], only: {kind: [Spell]}}]
"""
PACK = """\
pack: {name: Tides, version: "1.0", author: Saltmarsh, license: CC0}
kinds: [{name: Relic, color: teal, size: tarot, fields: [weight]}]
cards:
  - {name: Conch, type: Relic, fields: {weight: 2 lb}, text: It roars.}
  - {name: Undertow, type: upgrade, value: 12}
"""
PEARL = "packs: [../tides]\ncards: [{name: Pearl, type: relic}]\n"


@pytest.fixture
def spells(write):
    return Studio(write(SPELLS + THEME, "ours/campaign.yaml").parent)


def kind_of(file, name):
    family = load(file).card(name).family
    return family and family.name


def test_cards_and_themes_follow_a_renamed_kind_and_undo_takes_it_all_back(spells):
    spells.change("kinds", "Spell", name="Charm")
    assert spells.file.read_text() == (SPELLS + THEME).replace("Spell", "Charm").replace("spell", "Charm")
    spells.post("undo", save=spells.get("/api/campaign").json["saves"]["undo"])
    assert spells.file.read_text() == SPELLS + THEME


def test_deleting_a_kind_in_use_offers_to_keep_its_cards_as_handouts(spells):
    kind = spells.entry("kinds", "Spell")["id"]
    assert codes(spells.post("kinds/delete", 422, id=kind, declined=["handouts"])) == ["bad-value"]
    asked = spells.agree("kinds/delete", id=kind)
    assert asked["options"] == {
        "handouts": "Keep Ember as a plain handout",
        "leave": "Also take Spell out of Arcane",
    }
    ember = load(spells.file).card("Ember")
    assert (ember.type, ember.family, ember.owner, len(ember.fields)) == ("handout", None, "Ann", 2)
    assert not load(spells.file).problems


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"name": "Upgrade"}, "name"),
        ({"name": "SPELL"}, "name"),
        ({"name": "Item", "size": "vast"}, "size"),
        ({}, "name"),
    ],
)
def test_a_faulty_kind_is_refused_beside_its_field(spells, fields, key):
    assert list(spells.post("kinds/save", 422, fields=fields)["fields"]) == [key]


def test_mending_a_kind_named_as_a_built_in_type_leaves_that_types_cards_alone(write):
    studio = Studio(write(SPELLS.replace("name: Spell", "name: Upgrade"), "ours/campaign.yaml").parent)
    studio.change("kinds", "Upgrade", name="Spell")
    assert load(studio.file).card("Quick Step").type == "upgrade"


@pytest.mark.parametrize("fault", [{"color": "bleu"}, {"icon": "no-such-icon"}])
def test_a_kind_that_would_not_print_is_asked_about_before_it_has_cards(spells, fault):
    assert len(spells.post("kinds/save", 422, fields={"name": "Item", **fault})["problems"]) == 1


def test_a_text_that_runs_on_is_previewed_card_by_card_and_is_no_news_to_other_edits(spells):
    fields = {"name": "Saga", "type": "Spell", "text": "It goes on and on. " * 150}
    first, last = (spells.post("preview", fields=fields, part=part) for part in (1, 99))
    assert first["part"] == 1 < last["part"] == first["parts"]
    assert first["picture"] != last["picture"]
    assert spells.agree("cards/save", fields=fields) is None
    assert spells.agree("themes/save", fields={"name": "Unused", "extends": "modern"}) is None
    assert spells.change("kinds", "Spell", color="teal")["effects"] == [
        "It changes the look of Ember and Saga."
    ]


def test_a_kind_is_printed_and_boxed(spells):
    assert spells.post("print/cards", kinds=["spell"])["cards"] == 1
    assert spells.post("print/boxes", kinds=["Spell"])["files"]


def test_a_kinds_fields_and_long_texts_stay_off_the_other_samples_of_a_theme(write):
    campaign = load(write(SPELLS.replace("It burns.", "It burns. " * 300)))
    cards = [sample.copy.card for sample in samples(campaign, None)]
    assert [card.name for card in cards if card.fields] == ["Ember"]
    assert max(len(card.text) for card in cards) < 1000


def test_a_cards_owner_follows_the_character(spells):
    spells.change("characters", "Ann", name="Anna")
    assert load(spells.file).card("Ember").owner == "Anna"
    spells.agree("characters/delete", id=spells.entry("characters", "Anna")["id"])
    assert load(spells.file).card("Ember").owner == ""


def test_a_pack_brings_its_kinds_and_says_who_would_miss_them(write):
    write(PACK, "tides/pack.yaml")
    studio = Studio(write(PEARL, "ours/campaign.yaml").parent)
    assert kind_of(studio.file, "Pearl") == kind_of(studio.file, "Conch") == "Relic"
    assert "Its kind Relic is used by Pearl." in studio.post("packs/remove", 422, name="Tides")["effects"]
    asked = studio.agree("kinds/save", fields={"name": "Relic", "color": "gold"})
    assert "This takes the place of the kind Relic of Tides." in asked["effects"]
    asked = studio.agree("kinds/delete", id=studio.entry("kinds", "Relic")["id"])
    assert "Back comes the kind Relic of Tides." in asked["effects"]
    assert kind_of(studio.file, "Pearl") == "Relic"


def test_a_packs_cards_take_the_campaigns_own_kind_of_that_name(write):
    write(PACK, "tides/pack.yaml")
    campaign = load(write(PEARL + "kinds: [{name: RELIC, color: gold}]\n", "ours/campaign.yaml"))
    assert campaign.card("Conch").family == campaign.card("Pearl").family == campaign.kinds[0]


def test_a_built_in_type_is_known_in_any_letter_case(write):
    studio = Studio(write("cards: [{type: Starter, value: 3, name: Hare}]\n", "ours/campaign.yaml").parent)
    assert studio.entry("cards", "Starter 3")["shelf"] == "campaign"


def test_a_pack_with_kinds_is_published_with_them(write, folder):
    done = publish(write(PACK, "tides/pack.yaml").parent, folder / "out")
    archive = next(path for path in done.files if path.suffix == ".zip")
    assert b"kinds:" in zipfile.ZipFile(archive).read("pack.yaml")
    assert kind_of(write(f"packs: [out/{archive.name}]\n"), "Conch") == "Relic"


def test_a_kind_is_made_on_a_new_card_then_renamed_and_deleted(page, file):
    page.goto("#/new-card")
    field(page, "Name").fill("Ember")
    press(page, "New kind")
    field(top_dialog(page), "Name").fill("Spell")
    field(top_dialog(page), "Fields").fill("level, casting time")
    top_dialog(page).get_by_role("button", name="Save").dblclick()
    expect(field(page, "Spell")).to_be_checked()
    expect(field(page, "Number")).to_be_hidden()
    field(page, "Casting time").fill("1 action")
    field(page, "Text size").select_option("9.5")
    field(page, "Belongs to").select_option("Mira")
    page.reload()
    expect(field(page, "Casting time")).to_have_value("1 action")
    save(page)
    ember = load(file).card("Ember")
    assert (ember.fields, ember.text_size, ember.owner) == ((("casting_time", "1 action"),), 9.5, "Mira")

    field(page, "Level").fill("0")
    press(page, "Edit Spell")
    field(top_dialog(page), "Name").fill("Charm")
    field(top_dialog(page), "Fields").fill("level, range")
    press(top_dialog(page), "Save")
    asked = page.get_by_role("dialog", name="Save Charm?")
    expect(asked.or_(field(page, "Charm")).first).to_be_visible()
    if asked.is_visible():
        press(asked, "Save")
    expect(field(page, "Charm")).to_be_checked()
    expect(field(page, "Range")).to_be_visible()
    expect(field(page, "What it says")).to_have_value("1 action")
    save(page)
    assert kind_of(file, "Ember") == "Charm"
    assert dict(load(file).card("Ember").fields) == {"casting_time": "1 action", "level": "0"}

    press(page, "Edit Charm")
    press(top_dialog(page), "Delete")
    expect(top_dialog(page)).to_contain_text("Keep Ember as a plain handout")
    press(top_dialog(page), "Delete")
    expect(field(page, "Handout")).to_be_checked()
    page.locator("[data-key=undo]").click()
    expect(field(page, "Charm")).to_be_checked()


def test_the_gallery_shelves_and_filters_by_kind_and_leads_to_printing_one(page, write):
    write(SPELLS)
    page.goto("#/cards")
    shelf = page.get_by_role("region", name="Spell")
    expect(shelf.get_by_role("link", name="Ember")).to_be_visible()
    field(page, "Type").select_option("Spell")
    expect(page.locator(".tile:visible:not(.blank)")).to_have_count(1)
    shelf.get_by_role("link", name="Write one").click()
    expect(field(page, "Casting time")).to_be_visible()
    page.goto("#/cards")
    press(page, "Print Spell")
    expect(page.get_by_text("1 card on 1 sheet")).to_be_visible()
