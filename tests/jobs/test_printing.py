"""What `print` and `build` pick, write and leave alone."""

import subprocess
import sys
from pathlib import Path

import pytest
from pdfs import Pdf

from cardforge.cli.start import building

PARTY = """
cards:
  - {name: Rush, type: upgrade, value: 8, copies: 3, text: "D&D: if HP <half, <b>run</b> -2"}
  - {name: Gloat, type: villain, value: 3}
characters:
  - name: Ada
    agility: 17
    history:
      - {level: 2, gain: Rush}
      - {level: 3, agility: 18, gain: Hamstring}
      - {level: 4, agility: 19}
  - {name: Baron, role: villain, agility: 19, history: [{gain: Rush}]}
  - {name: Old Tom, agility: 19, retired: true}
  - {name: Rats, role: minion, agility: 1}
"""


@pytest.fixture
def party(write):
    return write(PARTY)


def fronts(path="out.pdf"):
    pdf = Pdf(path)
    return [card.text for page in range(0, len(pdf.pages), 2) for card in pdf.cards(page)]


@pytest.mark.parametrize(
    ("picks", "count"),
    [
        ("", 5),
        ("--character ada --character ADA", 3),
        ("--character 'Old Tom'", 1),
        ("--cards", 4),
        ("--card Rush --card 'starter 7' --copies 2", 4),
        ("--agility 3", 17),
        ("--blank upgrade --blank villain --copies 3", 6),
    ],
)
def test_each_way_of_picking(party, run, picks, count):
    assert run(f"print {picks} -o out.pdf --json").data["cards"] == len(fronts()) == count


def test_a_card_takes_its_decks_back_and_owner(party, run):
    run("print --character Baron --card Hamstring --card 7 -o out.pdf")
    assert all("Baron" in text and "Loses ties" not in text for text in fronts())
    assert "Player" not in Pdf("out.pdf").text(1)
    run("print --character Ada --card Gloat --card 7 --no-owner -o out.pdf")
    assert "Ada" not in Pdf("out.pdf").text() and "Loses ties to foes." in fronts()[1]
    assert "Villain" not in Pdf("out.pdf").text(1)
    run("print --card Rush --back villain -o out.pdf")
    assert "Villain Initiative" in Pdf("out.pdf").text(1)


def test_text_prints_as_typed_in_embedded_fonts_and_the_same_bytes(party, run):
    run("print --cards -o out.pdf")
    pdf = Pdf("out.pdf")
    assert "D&D: if HP <half, <b>run</b> −2" in pdf.text(0)
    assert all("/FontFile2" in font["/FontDescriptor"] for font in pdf.objects("/TrueType"))
    assert pdf.objects("/TrueType") and not pdf.objects("/Type1") and not pdf.objects("/Image")
    subprocess.run([sys.executable, "-m", "cardforge", "print", "--cards", "-o", "again.pdf"], check=True)
    assert Path("again.pdf").read_bytes() == Path("out.pdf").read_bytes()


def test_more_characters_than_one_subset_holds_all_read_back(write, run):
    letters = [
        chr(code)
        for start, end in ((0xC0, 0x130), (0x391, 0x3A1), (0x3B1, 0x3BB), (0x400, 0x460))
        for code in range(start, end)
    ]
    words = ["".join(letters[at : at + 6]) for at in range(0, len(letters), 6)] + [
        "(a\\b)",
        "quick brown fox jumps over the lazy dog",
    ]
    write(f"cards:\n  - {{name: All, type: upgrade, value: 1, text: '{' '.join(words)}'}}")
    run("print --cards --size tarot -o out.pdf")
    text = Pdf("out.pdf").text(0)
    assert [word for word in words if word not in text] == []


def test_since_prints_the_new_cards_then_a_slip(party, run):
    run("print --character Ada --since 2 -o out.pdf")
    pdf = Pdf("out.pdf")
    assert len(pdf.pages) == 3 and ["Hamstring" in card.text for card in pdf.cards(0)] == [True]
    taken_out = pdf.text(2).partition("Take out")[2].partition("Add")[0]
    assert "Starter 18" in taken_out and "Starter 19" in taken_out and "Hamstring" not in taken_out


def test_since_with_nothing_to_print_says_so(party, run):
    assert "Nothing to print" in run("print --character Ada --since 4 -o out.pdf").output
    assert not Path("out.pdf").exists()
    assert "No new cards" in run("print --character Ada --since 3 -o out.pdf").output
    assert len(Pdf("out.pdf").pages) == 1


def test_a_newcomer_does_not_hold_up_the_party(party, write, run):
    write("characters: [{name: Newt, agility: 18, level: 4, deck: [19, 20]}]", "newt.yaml")
    assert run("print --since 2 -o out.pdf --json").data["cards"] == 3
    assert "begins at level 4" in run("print --character Newt --since 2 -o out.pdf", exit=1).output


def test_built_in_cards_need_no_files_and_give_no_warning(run):
    done = run("print --library -o out.pdf --json").data
    assert done["cards"] >= 52 and done["problems"] == []
    assert "no campaign files" in run("print -o out.pdf", exit=1).output


def test_the_print_section_sets_defaults_that_flags_override(party, write, run):
    write("print: {paper: A4, layout: fronts, owner: no}", "print.yaml")
    run("print -o out.pdf")
    assert Pdf("out.pdf").size() == (595.28, 841.89) and "Ada" not in Pdf("out.pdf").text()
    run("print --paper letter --owner -o out.pdf")
    assert Pdf("out.pdf").size() == (612, 792) and "Ada" in Pdf("out.pdf").text()


def test_print_stops_only_for_errors_in_what_it_uses(party, write, run):
    write("cards: [{name: Lost, type: upgrade, value: 1, art: gone.png}]", "more.yaml")
    assert run("print --character Ada -o out.pdf --json").data["cards"] == 3
    before = Path("out.pdf").read_bytes()
    assert run("print --cards -o out.pdf --json", exit=1).data["problems"][-1]["code"] == "bad-image"
    assert Path("out.pdf").read_bytes() == before


@pytest.mark.parametrize("command", ["print", "tables", "calibrate", "tuckbox", "icons"])
def test_a_pdf_is_never_written_over_the_campaign(party, run, command):
    before = party.read_bytes()
    run(f"{command} -o campaign.yaml", exit=1)
    assert party.read_bytes() == before


def test_too_many_cards_are_refused(run):
    assert run("print --card 1 --copies 1162167 --json", exit=1).data["problems"][0]["code"] == "limit"


def test_build_writes_each_deck_and_names_what_it_no_longer_makes(party, write, run):
    names = [Path(file).stem for file in run("build --json").data["files"]]
    assert names == ["ada-sheet", "ada", "baron-sheet", "baron", "cards", "tables"]
    assert len(fronts("output/cards.pdf")) == 4
    sheet = Pdf("output/ada-sheet.pdf").text()
    assert all(part in sheet for part in ("Starter 20", "Rush", "Odds by level", "Agility becomes 19."))
    write(PARTY.replace("Baron", "Count"))
    assert [Path(file).stem for file in run("build --json").data["left_over"]] == ["baron-sheet", "baron"]
    assert Path("output/baron.pdf").exists()


def test_build_keeps_file_names_apart(write, run):
    names = ("Mira Sheet", "Mira", "Mira?", "Cards", "Tables", "../x", "CON")
    write("characters:\n" + "".join(f"  - {{name: '{name}', agility: 19}}\n" for name in names))
    assert len(set(run("build --json").data["files"])) == len(list(Path("output").iterdir())) == 15


def test_build_judges_the_whole_campaign_except_boxes(write, run):
    write("characters: [{name: Ada, agility: 18, box: [20]}]")
    run("check", exit=1)
    assert "box differs" in run("build").output
    before = {path: path.read_bytes() for path in Path("output").iterdir()}
    write("characters: [{name: Ada, agility: 17}]\nencounters: [{name: Raid, combatants: [Nobody]}]")
    run("build", exit=1)
    assert {path: path.read_bytes() for path in Path("output").iterdir()} == before


def test_a_new_campaign_builds_with_its_comparison_and_is_never_overwritten(run):
    run("new 'my deck é'")
    assert "compare-ambush.pdf" in run("build 'my deck é' --compare").output
    assert Path("my deck é/.cardforge/campaign.schema.json").exists()
    assert "nothing was changed" in run("new 'my deck é'", exit=1).output


def test_watch_rebuilds_on_save_and_keeps_the_last_good_output(write, run, monkeypatch):
    saves = iter(
        ["characters: [{name: Ada, agility: oops}]", None, "characters: [{name: Ada, agility: 17}]", None]
    )
    counts = []

    def sleep(_):
        counts.append(len(fronts("output/ada.pdf")))
        save = next(saves, KeyboardInterrupt)
        if save is KeyboardInterrupt:
            raise save
        if save:
            write(save)

    monkeypatch.setattr(building.time, "sleep", sleep)
    write("characters: [{name: Ada, agility: 19}]\n")
    assert "last good PDFs" in run("build --watch").output
    assert counts == [1, 1, 1, 1, 3]


def test_built_in_cards_take_a_sound_campaign_below_but_pass_over_stray_yaml(write, run):
    write("print: {paper: a4}\ncards: [{name: Mine, type: upgrade, value: 1}]", "mine/cards.yaml")
    run("print --card Hamstring -o out.pdf")
    assert Pdf("out.pdf").size() == (595.28, 841.89)
    write("print: {paper: legal}", "other/settings.yaml")
    run("print --card Hamstring -o out.pdf")
    assert Pdf("out.pdf").size() == (612, 792)
    assert "duplicate-key" in run("print --card Mine -o out.pdf", exit=1).output


def test_the_only_deck_needs_no_name_and_a_name_is_suggested_without_its_accents(write, run):
    write("characters: [{name: Zoë, agility: 18}, {name: Rats, role: minion, agility: 1}]")
    assert run("deck --json").data["character"] == "Zoë"
    assert 'Did you mean "Zoë"?' in run("deck --character zoe", exit=1).output


@pytest.mark.parametrize("command", ["tables", "tuckbox", "print --encounter Den"])
def test_a_name_that_no_font_has_gets_a_placed_warning(write, run, command):
    write("""
        characters: [{name: Mira}]
        encounters: [{name: Den, combatants: [Mira]}]
        rules:
          actions:
            戦: {die: 6}
        """)
    (problem,) = run(f"{command} --json").data["problems"]
    assert (problem["code"], problem["line"]) == ("missing-glyph", 5)


def test_a_box_for_nobody_is_refused_without_advice_that_it_cannot_take(write, run):
    write("cards: [{name: Dash, type: upgrade, value: 9}]")
    said = run("tuckbox", exit=1).output
    assert "no decks to box" in said and "--" not in said


def test_a_deck_with_a_standing_card_builds(write, run):
    write("""
        cards: [{name: Poise, type: upgrade, standing: true, effects: [{add: 1}]}]
        characters: [{name: Ada, agility: 18, history: [{level: 2, gain: Poise}]}]
    """)
    run("build")
    assert "Poise" in Pdf("output/ada-sheet.pdf").text()
