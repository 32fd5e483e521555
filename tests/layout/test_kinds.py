"""Kinds of card, the strip of fields, text that runs on, and lists, headings and tables."""

import json
import random
import re
from pathlib import Path

import pytest
from pdfs import Pdf

from cardforge.layout.cards.running_on import shared_out, tables_as_lists
from cardforge.layout.markup import plain_text

THEMES = ["classic", "modern", "signal", "vista", "broadside", "low-ink"]
SPELLS = """
kinds: [{name: Spell, color: indigo, icon: wand, size: tarot, fields: [level, range]}]
characters: [{name: Mira, agility: 19}]
cards:
  - {name: Ember, type: SPELL, fields: {range: 30 feet, level: 1, school: Fire}, text: It burns.}
  - {name: Frost, type: Spell, owner: Mira, fields: {school: Ice}}
  - {name: Map, type: handout, fields: {cost: 5 gp}}
"""
TABLE = "| d6 | Omen |\n|---|---|\n" + "\n".join(f"| {n} | omen{n} comes |" for n in range(1, 41))


def printed(run, flags):
    run(f"print {flags} --layout single -o out.pdf")
    return Pdf("out.pdf")


def one_card(write, **card):
    write(json.dumps({"cards": [{"name": "Tome", "type": "handout", **card}]}))


@pytest.mark.parametrize("theme", THEMES)
def test_a_kind_has_its_fields_size_and_back(write, run, theme):
    write(SPELLS)
    pdf = printed(run, f"--card Ember --card Map --theme {theme}")
    assert "LEVEL 1 RANGE 30 feet SCHOOL Fire It burns." in pdf.text(0) and "COST 5 gp" in pdf.text(2)
    assert [pdf.text(page).lower() for page in (1, 3)] == ["spell", "handout"]
    assert pdf.image(0).height > 1.3 * pdf.image(2).height


def test_a_kind_has_its_own_pdf_box_book_and_export(write, run):
    write(SPELLS)
    assert "spell.pdf" in [Path(name).name for name in run("build --json").data["files"]]
    assert "Ember" in Pdf("output/spell.pdf").text(0) and "Ember" not in Pdf("output/cards.pdf").text(0)
    assert run("print --kind spell -o out.pdf --json").data["cards"] == 2
    book = printed(run, "--kind Spell --character Mira")
    assert (
        run("print --kind Spell --character Mira --json -o b.pdf").data["cards"] == 1
        and "Frost" in book.text(0)
        and "Mira" in book.text(0)
    )
    assert "Player" in printed(run, "--card Map --back player").text(1)
    run("tuckbox --kind Spell -o box.pdf")
    assert "Spell" in Pdf("box.pdf").text(0)
    for target in ("tts", "foundry"):
        run(f"export {target} --kind Spell --dpi 72 -o {target}")
        assert list(Path(target).rglob("back-kind*.png"))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("type: SPELL", "type: Spel", 'Did you mean "Spell"?'),
        ("indigo", "indgo", "is not a colour"),
        ("wand", "wandd", "wandd"),
        ("tarot", "huge", "is not a card size"),
        ("owner: Mira", "owner: Myra", 'no character named "Myra"'),
        ("owner: Mira", "value: 3", "has no value"),
        ("agility: 19", "agility: 19, history: [{level: 2, gain: Ember}]", "deck"),
    ],
)
def test_a_mistake_is_named(write, run, old, new, said):
    write(SPELLS.replace(old, new))
    problems = run("check --json", exit=1).data["problems"]
    assert any(said in f"{each['message']} {each['hint']}" and each["line"] for each in problems)


def test_a_theme_tests_places_and_hides_fields(write, run):
    write(
        SPELLS
        + """themes:
  - name: mine
    extends: classic
    hidden_fields: [level]
    when: [{only: {kind: Spell, fields: {school: fire}}, colors: {edge: red}}]
    front: [{id: title, text: "{name} {fields.range}"}]
"""
    )
    pdf = printed(run, "--card Ember --card Frost --theme mine")
    assert "LEVEL" not in pdf.text(0) and "RANGE" not in pdf.text(0) and "Ember 30 feet" in pdf.text(0)
    assert pdf.image(0).getpixel((2, 2)) == (255, 0, 0) != pdf.image(2).getpixel((2, 2))


def test_long_text_runs_on_whole_and_is_counted(write, run):
    prose = " ".join(f"word{n}" for n in range(200))
    one_card(write, text=f"# Rite\n- first\n- second\n\n*{prose}*\n\n{TABLE}", flavor="Finis.")
    count = run("print --cards --layout single -o out.pdf --json").data["cards"]
    fronts = [Pdf("out.pdf").text(2 * page) for page in range(count)]
    assert count > 3 and all(f"{n} of {count}" in text for n, text in enumerate(fronts, 1))
    whole = " ".join(fronts)
    assert re.findall(r"word\d+", whole) == prose.split() and len(re.findall(r"omen\d+", whole)) == 40
    assert not set("#*|") & set(whole) and whole.count("Finis.") == 1 and "Finis." in fronts[-1]
    assert all("d6 Omen" in text for text in fronts if "comes" in text)


def test_an_initiative_card_must_fit_but_not_its_fields(write, run):
    one_card(write, type="upgrade", value=3, text="word " * 400)
    assert run("check --json", exit=1).data["problems"][0]["code"] == "text-overflow"
    one_card(write, type="upgrade", value=3, fields={"notes": "word " * 190})
    assert "without its fields" in run("check --json").data["problems"][0]["message"]


def test_a_card_sets_its_own_text_size(write, run):
    counts = []
    for size in (7, 16):
        one_card(write, text="word " * 70, text_size=size)
        counts.append(run("print --cards -o out.pdf --json").data["cards"])
    assert counts[0] == 1 < counts[1]


@pytest.mark.parametrize("seed", range(20))
def test_sharing_out_loses_no_word_and_prefers_paragraphs(seed):
    rng = random.Random(seed)
    bits = ["word", "end.", "**very bold words**", "*so slanted*", "{winged foot}"]
    paragraphs = [" ".join(rng.choices(bits, k=rng.randint(1, 40))) for _ in range(6)]
    parts = shared_out("\n\n".join(paragraphs), lambda text, *_: len(text) <= 200)
    assert max(map(len, parts)) <= 200
    assert " ".join(map(plain_text, parts)).split() == plain_text(" ".join(paragraphs)).split()
    even = ["a " * 79 + "b"] * 3
    assert shared_out("\n\n".join(even), lambda text, *_: len(text) <= 200) == even


def test_a_table_too_wide_for_the_card_becomes_a_list(write, run):
    names = " | ".join(f"Unbreakable{n}" for n in range(6))
    one_card(write, text=f"| {names} |\n|{'---|' * 6}\n| Far | a | b | c | d | e |")
    text = printed(run, "--cards").text(0)
    assert "Far: Unbreakable1 a; Unbreakable2 b;" in text and "Unbreakable5 e" in text and " of " not in text


def test_an_escaped_bar_stays_in_its_cell_when_a_table_becomes_a_list():
    assert tables_as_lists("| d2 | Sign |\n|-|-|\n| 1 | a \\| b |") == "# d2\n- **1:** Sign a | b"
