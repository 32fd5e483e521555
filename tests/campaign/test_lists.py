"""Importing lists as people have them: any columns, in a spreadsheet or in JSON."""

import json

import openpyxl
import pytest

import cardforge
from cardforge import limits
from cardforge.campaign.sheets.columns import paragraphs
from cardforge.jobs.loading import load

EMBER = {
    "index": "ember",
    "name": "Ember",
    "desc": ["A spark.", "| d4 | Colour |", "|---|---|", "| 1 | Red |", "- hot", "- bright"],
    "more": ["It grows."],
    "level": 0,
    "components": ["V", "S", "M"],
    "ritual": False,
    "castingTime": "1 action",
    "school": {"index": "fire", "name": "Fire"},
    "classes": [{"name": "Witch"}, {"name": "Bard"}],
    "area": {"shape": "cone", "size": 1.5},
}
TEXT = "A spark.\n\n| d4 | Colour |\n|---|---|\n| 1 | Red |\n\n- hot\n- bright"
SPELLS = [EMBER, {"name": "Frost", "ritual": True, "level": None}]


def refusal(file, **options):
    with pytest.raises(cardforge.CardforgeError) as caught:
        cardforge.import_cards(file, **{"kind": "Spell"} | options)
    assert not file.with_suffix(".yaml").exists()
    return next(problem for problem in caught.value.problems if problem.is_error)


@pytest.mark.parametrize("document", [SPELLS, {"count": 2, "links": [{"rel": "x"}], "data": {"all": SPELLS}}])
def test_json_needs_only_a_kind(write, run, document):
    write(json.dumps(document), "spells.json")
    said = run("import spells.json --kind Spell").output
    assert "2 cards, and the kind Spell" in said and '"area"' in said
    campaign = load("spells.yaml")
    ember, frost = campaign.cards
    assert (ember.family.name, ember.text, dict(frost.fields)) == ("Spell", TEXT, {"ritual": "yes"})
    assert dict(ember.fields) == {
        "more": "It grows.",
        "level": "0",
        "components": "V, S, M",
        "casting_time": "1 action",
        "school": "Fire",
        "classes": "Witch, Bard",
    }


def test_chosen_columns_are_the_only_ones_and_append(write, run):
    write(json.dumps(SPELLS), "spells.json")
    columns = "text=desc text=more school=school.name value=area.size for=classes for=Level"
    run("import spells.json --kind Spell " + " ".join(f"--column {each}" for each in columns.split()))
    campaign = load("spells.yaml")
    assert campaign.cards[0].text == TEXT + "\n\nIt grows."
    assert campaign.cards[0].fields == (("school", "Fire"), ("value", "1.5"), ("for", "Witch, Bard, 0"))
    assert list(campaign.kinds[0].fields) == ["school", "value", "for"]


def test_tables_end_at_an_empty_item_or_new_headings():
    assert paragraphs(["|a|", "|-|", "|1|", "|b|", "|-|", "", "|2|"]) == "|a|\n|-|\n|1|\n\n|b|\n|-|\n\n|2|"
    assert paragraphs(["1. a", "2. b", "*c*", "", "-3 to hit"]) == "1. a\n2. b\n\n*c*\n\n-3 to hit"


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("heading", ["Name", "Item"])
def test_columns_that_a_kind_has_no_key_for_are_fields(write, separator, heading):
    rows = (
        f"Our loot\n\n{heading},Type,Value,Rarity,Qty,Description,Notes\nRope,Gear,1 gp,very rare,2,Long.,x\n"
    )
    cardforge.import_cards(write(rows.replace(",", separator), "loot.csv"), kind="Item")
    (rope,) = load("loot.yaml").cards
    assert (rope.name, rope.text, rope.copies) == ("Rope", "Long.", 2)
    assert rope.fields == (("type", "Gear"), ("value", "1 gp"), ("rarity", "very rare"))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_code_fence_is_no_card(write, newline):
    file = write(newline.join(["```csv", "Name,Level", "Ember,1", "```", ""]).encode(), "spells.csv")
    cardforge.import_cards(file, kind="Spell")
    assert [card.name for card in load("spells.yaml").cards] == ["Ember"]


def test_a_last_row_of_totals_is_no_card(write):
    done = cardforge.import_cards(write("Name,Cost\nRope,1\nTotal:,1\n\n", "loot.csv"), kind="Item")
    assert [card.name for card in done.cards] == ["Rope"] and "totals" in done.warnings[0].message


def test_every_sheet_with_names_is_read(folder):
    book = openpyxl.Workbook()
    for title, rows in {
        "A": [["Name", "Level"], ["Ember", 1]],
        "B": [["Ritual", "Name"], [True, "Frost"]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("spells.xlsx")
    done = cardforge.import_cards("spells.xlsx", kind="Spell")
    assert [card.fields for card in done.cards] == [(("level", "1"),), (("ritual", "yes"),)]
    assert not done.warnings


def test_names_are_told_apart_and_a_known_kind_is_not_defined_again(write):
    write("""
        kinds: [{name: Spell}]
        cards: [{name: Shield, type: upgrade, value: 9}]
        characters: [{name: Ann, agility: 3, history: [{level: 2, gain: Improved Initiative}]}]
    """)
    file = write("name\nEmber\nember\nEmber (2)\nShield\nImproved Initiative\n", "lists/spells.csv")
    done = cardforge.import_cards(file, kind="SPELL")
    names = ["Ember", "ember (3)", "Ember (2)", "Shield (Spell)", "Improved Initiative (Spell)"]
    assert [card.name for card in done.cards] == names and not done.new_kind
    assert [(note.code, note.place.line) for note in done.warnings] == [
        ("duplicate-name", n) for n in (3, 5, 6)
    ]
    assert not [problem for problem in load(".").problems if problem.code == "duplicate-name"]
    assert cardforge.import_cards(file, kind="spell").cards == done.cards


def test_a_type_column_may_name_the_campaigns_kind(write):
    write("kinds: [{name: Spell}]")
    (card,) = cardforge.import_cards(write("name,type\nEmber,spell\n", "more.csv")).cards
    assert card.family.name == "Spell"


def test_json_of_initiative_cards_needs_no_kind(write):
    cards = [{"name": "Cry", "type": "upgrade", "value": 4, "traits": ["Boost"], "effects": [{"add": 2}]}]
    (card,) = cardforge.import_cards(write(json.dumps(cards), "cards.json")).cards
    assert (card.value, card.traits, len(card.effects)) == (4, ("Boost",), 1)


@pytest.mark.parametrize(
    ("text", "options", "line", "words"),
    [
        ('[\n{"name": "A"},\n{"name" "B"}]', {}, 3, "not JSON"),
        ('[\n{"name": "{"},\n{"level": {"a": 1}}]', {}, 3, "no name"),
        ('[\n{"name": "A", "name": "B"}]', {}, 2, "twice"),
        ('[{"name": "A"}, 3]', {}, 1, "Item 2"),
        ('{"a": [{"name": "A"}], "b": [{"name": "B"}]}', {}, 1, "several lists"),
        ('{"name": "A"}', {}, 1, "no list"),
        ("[]", {}, 1, "no cards"),
        ('[{"what": "A"}]', {}, 1, "--column name="),
        ('[{"name": "A"}]', {"kind": ""}, 1, "--kind"),
        ('[{"name": "A", "desc": "B"}]', {"columns": ["text=dsc"]}, 1, 'Did you mean "desc"'),
        ('[{"name": "A", "dc": {"type": 1}}]', {"columns": ["dc"]}, 1, "dc.type"),
    ],
)
def test_a_mistake_is_placed_and_nothing_is_written(write, text, options, line, words):
    problem = refusal(write(text, "list.json"), **options)
    assert problem.place.line == line and words in f"{problem.message} {problem.hint}"


def test_numbers_print_plainly_however_they_were_written(write):
    file = write('[{"name": 7, "a": 2.0, "b": 5E-01, "c": NaN}]', "list.json")
    (card,) = cardforge.import_cards(file, kind="Spell").cards
    assert (card.name, card.fields) == ("7", (("a", "2"), ("b", "0.5"), ("c", "NaN")))


def test_half_an_emoji_is_dropped(write):
    cardforge.import_cards(write(r'[{"name": "A\ud83d", "b\ud83d": 1}]', "list.json"), kind="Spell")
    assert load("list.yaml").cards[0].name == "A"


@pytest.mark.parametrize("limit", ["NESTING", "NODES", "KEYS", "CARDS_IN_JOB", "FILE_BYTES"])
def test_json_has_the_usual_limits(write, monkeypatch, limit):
    file = write(json.dumps([EMBER] * 3), "list.json")
    monkeypatch.setattr(limits, limit, 2)
    assert refusal(file).code == "limit"
