"""A pack's way from its author to another table."""

import os
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from cardforge.campaign.edit.saving import undo
from cardforge.campaign.sources import BUILT_IN
from cardforge.jobs.loading import load
from cardforge.jobs.packs.publishing import publish
from cardforge.jobs.packs.using import Offer, add_pack, plan_removal
from cardforge.problems import CardforgeError

MANUAL = (Path(__file__).parents[2] / "docs" / "packs.md").read_text("utf-8")
HEAD = "pack: {name: Tides, version: %s, author: Ann <b>, license: CC0}\n"
CARDS = "cards:\n- {name: Ebb, type: upgrade, value: %d}\n- {name: %s, type: upgrade, value: 12}\n"
MIRA = "characters: [{name: Mira, history: [{gain: Ebb}, {gain: Flow}]}, {name: Tor}]\n"


def zip_of(version, ebb=11, second="Flow"):
    with zipfile.ZipFile("made.zip", "w") as archive:
        archive.writestr("pack.yaml", HEAD % version + CARDS % (ebb, second))
    data = Path("made.zip").read_bytes()
    Path("made.zip").unlink()
    return data


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_the_manuals_walk_runs_as_written(write, run):
    walk = MANUAL.partition("## Using packs")[0]
    for language, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", walk):
        if language == "yaml":
            write(block)
        for line in block.splitlines() if language == "console" else ():
            run(line.removeprefix("cardforge "))
    assert "Rising Tide" in texts("new.pdf")[0] and load().problems == ()


@pytest.mark.parametrize("command", ["library", "rate", "advise", "print -o pack.pdf"])
def test_a_packs_name_may_be_shortened(write, run, command):
    write(zip_of(1), "pack.zip")
    write("packs: [pack.zip]\ncharacters: [{name: Mira}]")
    assert run(f"{command} --pack tid").output == run(f"{command} --pack Tides").output


def test_a_condition_that_is_left_out_can_still_be_given(write, run):
    cards = "{name: Hexer, type: villain, value: 20, effects: [{give: Hex, who: foes}]}"
    write(f"pack: {{name: P}}\ncards: [{cards}, {{name: Hex, type: condition, value: 1}}]", "p/pack.yaml")
    write("""
packs: [{path: p, without: [Hex]}]
characters: [{name: Ann}, {name: Hag, role: villain, agility: 19, deck: [Hexer]}]
encounters: [{name: Fen, combatants: [Ann, Hag]}]
""")
    assert run("play --rounds 1 --json").data["lasting"] == [
        {"character": "Ann", "gain": ["Hex"], "lose": []}
    ]


def test_the_example_is_a_whole_release_and_the_same_each_time(folder):
    shutil.copytree(BUILT_IN / "packs" / "derelict-protocol", "pack")
    Path("pack/LICENSE.txt").write_text("MIT"), Path("pack/notes.txt").write_text("private")
    done = publish("pack", "one")
    archive, letter, a4, preview = done.files
    assert (done.flags, done.warnings, archive.name) == ((), (), "derelict-protocol-1.0.zip")
    with zipfile.ZipFile(archive) as made, Image.open(preview) as picture:
        assert (made.namelist(), picture.size) == (
            ["LICENSE.txt", "art/beacon.svg", "pack.yaml"],
            (1600, 1000),
        )
    for path, width in ((letter, 612), (a4, 595)):
        pages = texts(path)
        first, last = map(int, re.search(r"pages (\d+) to (\d+)", " ".join(pages)).groups())
        assert (first % 2, last, round(PdfReader(path).pages[0].mediabox.width)) == (1, len(pages), width)
        assert "Derelict Protocol" in pages[0] and "Squad Channel".upper() in pages[first - 1].upper()
        before = " ".join(pages[: first - 1])
        assert all(card.name in before for card in done.pack.content.cards)
        assert all(words in before for words in ("Uplink", "MIT", "game-icons.net", "Open Font License"))
    os.utime("pack/pack.yaml", (1, 1))
    again = publish(shutil.move("pack", "elsewhere"), "two")
    assert [path.read_bytes() for path in again.files] == [path.read_bytes() for path in done.files]


def test_flags_come_first_and_text_stays_text(write, run):
    write(HEAD % "../1" + CARDS % (99, "Flow"), "tides/pack.yaml")
    output = run("publish tides").output
    assert output.startswith("Ebb: ") and "tides-1.zip" in output
    assert PdfReader("tides/output/tides-1-a4.pdf").metadata.author == "Ann <b>"
    assert "Ann <b>" in texts("tides/output/tides-1-a4.pdf")[0]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("pack: {name: Tides}\n" + CARDS % (1, "Flow"), "missing-field"),
        (HEAD % 1, "missing-field"),
        (HEAD.replace("Ann", "戦") % 1 + CARDS % (1, "Flow"), "missing-glyph"),
        (HEAD % 1 + CARDS % (1, "Flow, art: gone.png"), "bad-image"),
        (CARDS % (1, "Flow"), "bad-file"),
    ],
)
def test_an_unfinished_pack_is_not_published(write, folder, text, code):
    write(text, "tides/pack.yaml")
    with pytest.raises(CardforgeError, match=code):
        publish("tides", "release")
    assert not (folder / "release").exists()


def test_a_pack_is_looked_at_added_and_undone(write, folder):
    path = write("# mine\n" + MIRA.replace("Flow", "Improved Initiative").replace("{gain: Ebb}, ", ""))
    before, data = path.read_bytes(), zip_of(1, second="Improved Initiative")
    offer = Offer(load(), data)
    assert (offer.new, offer.changed, offer.decks) == (("Ebb",), ("Improved Initiative",), ("Mira",))
    assert [problem.code for problem in offer.problems] == ["overrides"] and list(folder.iterdir()) == [path]
    assert "packs/tides-1.zip" in offer.problems[0].hint
    changes = add_pack(load(), data)
    assert path.read_bytes() == before + b"\npacks: [packs/tides-1.zip]\n" and load().card("Ebb").pack
    undo(changes)
    assert path.read_bytes() == before and not list(folder.rglob("*.zip"))
    with pytest.raises(CardforgeError, match=r"mine\.zip is damaged"):
        add_pack(load(), data[:-9], "mine.zip")


def test_after_a_newer_version_only_its_changed_cards_are_needed(write, run):
    write(zip_of(1), "old.zip")
    path = write(f"packs:\n- old.zip # from Ann\n{MIRA}")
    run("deck --confirm --all")
    offer = Offer(load(), newer := zip_of(2, ebb=13))
    assert (offer.replaces.version, offer.new, offer.changed, offer.removed) == ("1", (), ("Ebb",), ())
    add_pack(load(), newer)
    assert path.read_text().startswith("packs:\n- packs/tides-2.zip # from Ann\n")
    assert run("print --needed -o new.pdf --json").data["cards"] == 1 and "Ebb" in texts("new.pdf")[0]
    assert run("export png --pack tides --dpi 20 --json").data["cards"] == 2
    assert "Tides 2, Ann <b>, CC0" in Path("output/png/how-to-load.txt").read_text("utf-8")
    assert Offer(load(), zip_of(3, second="Neap")).removed == ("Flow",)
    assert {problem.code for problem in plan_removal(load(), "tides").draft.campaign().problems} == {
        "unknown-name"
    }
