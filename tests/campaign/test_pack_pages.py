"""A pack that is fit to sell: its cover, pages, artists, rules and starters."""

import zipfile
from pathlib import Path

import pytest
from pdfs import Pdf
from PIL import Image

import cardforge
from cardforge.model.editions import edition_of

PACK = """
pack: {name: Tides, version: "1", author: A, license: MIT, theme: signal, cover: cover.png, pages: [story.md]}
cards:
  - {name: Surge, type: upgrade, value: 9, artist: Ada Ink, effects: [{peek: 2}]}
"""
STORY = """# The Drowned Bell
It tolls **twice**
at dusk. <!-- a secret -->
## Omens
1. Gulls
2. Fog

| d2 | Sign |
|---|---|
| 1 | Salt |
"""


@pytest.fixture
def tides(write):
    Path("tides").mkdir()
    Image.new("RGB", (1600, 1200), (0, 255, 0)).save("tides/cover.png")
    write(PACK, "tides/pack.yaml")
    write(STORY, "tides/story.md")


def test_the_booklet_has_the_cover_pages_rules_and_artists(tides, run):
    run("publish tides -o out")
    pdf = Pdf("out/tides-1-a4.pdf")
    assert pdf.image(0).getpixel((50, 50)) == pytest.approx((0, 255, 0), abs=3)
    assert "It tolls twice at dusk. Omens 1. Gulls 2. Fog d2 Sign 1 Salt" in pdf.text(1)
    assert all(word in pdf.text(2) for word in ("Agility", "Discards", "Ties", "Holding", "Look Any shuffle"))
    assert "Cure" not in pdf.text(2) and "Ada Ink: Surge." in pdf.text() and "Art: Ada Ink" in pdf.text()
    with zipfile.ZipFile("out/tides-1.zip") as archive:
        assert archive.namelist() == ["cover.png", "pack.yaml", "story.md"]
        assert b"secret" not in archive.read("story.md") and "secret" not in pdf.text()
    run("publish out/tides-1.zip -o again")
    assert Path("again/tides-1.zip").read_bytes() == Path("out/tides-1.zip").read_bytes()


def test_starters_come_in_the_packs_theme_with_its_backs(tides):
    done = cardforge.publish("tides", "out", starters=True)
    assert done.cards == 21 and "the theme “signal”" in Pdf("out/tides-1-a4.pdf").text()


def test_an_artist_changes_no_edition(write):
    editions = {
        edition_of(cardforge.load(write(f"cards: [{{name: A, type: upgrade, value: 1{more}}}]")).card("A"))
        for more in ("", ", artist: Ada")
    }
    assert len(editions) == 1


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("story.md", "../story.md", "leads outside"),
        ("story.md", "gone.md", "gone.md"),
        ("story.md", "cover.png", "UTF-8"),
        ("cover: cover.png", "cover: story.md", "story.md"),
        ("Gulls", "![map](map.png)", "cannot show the picture"),
        ("Gulls", "*" * 99 + "a" + "*" * 99, "too deeply"),
        ("Gulls", ">" * 30 + " a", "too deeply"),
    ],
)
def test_what_cannot_be_printed_is_named(tides, write, run, old, new, said):
    write(PACK.replace(old, new), "tides/pack.yaml")
    write(STORY.replace(old, new), "tides/story.md")
    assert said in run("publish tides -o out --json", exit=1).data["problems"][0]["message"]
    assert not Path("out").exists()
