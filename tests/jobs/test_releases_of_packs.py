"""What a pack's zip holds, and which zips are read."""

import io
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms, PngImagePlugin
from studio_client import picture

import cardforge
from cardforge.assets.metadata import without_metadata
from cardforge.jobs.loading import load

HEAD = "pack: {name: Tides, version: '1', author: A, license: CC0}\n"
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="urn:ink" xmlns:l="http://www.w3.org/1999/xlink"
  viewBox="0 0 9 9" i:file="/home/SECRET/a.svg"><!-- SECRET --><metadata>SECRET</metadata><i:view a="SECRET"/>
  <defs><path id="a" d="M0 0H9V9Z"/></defs><use l:href="#a" fill="red"/></svg>"""


def photograph(kind):
    exif, data, notes = Image.Exif(), io.BytesIO(), PngImagePlugin.PngInfo()
    exif[0x0112], exif[0x013B] = 6, "SECRET"
    exif.get_ifd(0x8825)[2] = (51.0, 30.0, 0.0)
    notes.add_text("Author", "SECRET")
    image = Image.merge("RGB", [Image.linear_gradient("L").resize((900, 700))] * 3)
    image.save(data, kind, exif=exif, icc_profile=PROFILE, comment=b"SECRET", xmp=b"SECRET", pnginfo=notes)
    return data.getvalue()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "AVIF"])
def test_a_picture_keeps_its_colours_and_orientation_and_nothing_else(kind):
    data = without_metadata(original := photograph(kind) + b"SECRET" * (kind == "JPEG"))
    with Image.open(io.BytesIO(original)) as was, Image.open(io.BytesIO(data)) as now:
        assert b"SECRET" in original and b"SECRET" not in data and not now.getexif().get_ifd(0x8825)
        assert now.getexif().get(0x0112) == was.getexif().get(0x0112)
        assert now.info.get("icc_profile") == was.info.get("icc_profile")
        assert np.abs(np.asarray(now.convert("RGB"), int) - np.asarray(was.convert("RGB"))).mean() < 0.5


def test_publish_ships_only_what_the_pack_uses(write, run):
    shot = "art/Screenshot at 9.41\u202fPM é.jpg"
    write(
        f"""{HEAD}# SECRET plans
icons: {{mark: art/mark.svg}}
themes:
  - name: Sea
    extends: modern
    fonts: {{title: fonts/Cinzel.ttf}}
    colors:
      upgrade: #14655c
cards:
  - &first {{name: "No. #1", type: upgrade, value: 9, art: "{shot}", icon: mark, theme: Sea}}  # SECRET
  - <<: *first
    name: Second
    text: |  # SECRET
      One line.
      # Another.
""",
        "tides/pack.yaml",
    )
    write(photograph("JPEG"), f"tides/{shot}")
    write(SVG, "tides/art/mark.svg")
    write(
        (Path(cardforge.__file__).parent / "assets/fonts/Cinzel_700Bold.ttf").read_bytes(),
        "tides/fonts/Cinzel.ttf",
    )
    write("# SECRET ideas\ncards:\n", "tides/drafts.yaml")
    for name in (
        "readme-private-notes.txt",
        "art/credits-owed.md",
        "fonts/license-talks.txt",
        "art/unused.png",
    ):
        write("SECRET", f"tides/{name}")
    notices = ["CREDITS", "README.md", "fonts/Cinzel-OFL.txt"]
    for name in notices:
        write("Thanks", f"tides/{name}")
    listed = run("publish tides -o out --json").data["contents"]
    with zipfile.ZipFile("out/tides-1.zip") as archive:
        assert (
            listed
            == archive.namelist()
            == sorted([*notices, shot, "art/mark.svg", "fonts/Cinzel.ttf", "pack.yaml"])
        )
    assert not [path.name for path in Path("out").iterdir() if b"SECRET" in path.read_bytes()]
    for name in ("tides", "out/tides-1.zip"):
        run(f"export png {name} --cards --dpi 40 -o pictures/{Path(name).stem}")
    for name in ("no-1.png", "second.png"):
        was, now = (
            np.asarray(Image.open(f"pictures/{folder}/cards/{name}"), int) for folder in ("tides", "tides-1")
        )
        assert np.abs(was - now).max() < 8
    assert run("publish out/tides-1.zip -o again --json").data["contents"] == listed


def zip_without_the_flag(art, encoding):
    """As Finder and Explorer write one. zipfile itself would mark these names as UTF-8."""
    data, names = io.BytesIO(), {}
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("pack.yaml", f"{HEAD}cards: [{{name: Blade, type: upgrade, value: 9, art: {art}}}]")
        for letter, name in zip("XYZ", (art, "art/Icon\r", "notes: old.txt"), strict=True):
            stand_in = letter * len(name.encode(encoding))
            names[stand_in.encode()] = name.encode(encoding)
            archive.writestr(stand_in, picture())
    zipped = data.getvalue()
    for stand_in, name in names.items():
        zipped = zipped.replace(stand_in, name)
    return zipped


@pytest.mark.parametrize(
    ("art", "encoding"),
    [
        ("art/épée.png", "utf-8"),
        ("art/épée.png", "cp850"),
        ("меч/меч.png", "cp866"),
        ("art/łódź.png", "cp852"),
    ],
)
def test_names_are_read_as_the_computer_that_zipped_them_meant(write, art, encoding):
    write(zip_without_the_flag(art, encoding), "tides.zip")
    campaign = load(write("packs: [tides.zip]"))
    assert campaign.problems == () and campaign.card("Blade").art.path.read_bytes() == picture()


def test_a_name_that_cannot_be_made_out_is_said_to_be_the_cause(write):
    write(zip_without_the_flag("art/épée.png", "mac_latin2"), "tides.zip")
    assert "not in Unicode" in load(write("packs: [tides.zip]")).problems[0].message


def test_a_number_means_a_starter_whatever_a_pack_calls_its_cards(write, run):
    write(f"{HEAD}cards: [{{name: '20', type: upgrade, value: 3}}]", "tides/pack.yaml")
    write("packs: [tides]\ncharacters: [{name: Ann, agility: 17, deck: [18, 19, 20], box: [18, 19, 20]}]")
    assert load().problems == () and [card.value for card in load().character().deck.cards] == [18, 19, 20]
    run("level-up --gain 20")
    run("deck --confirm")
    assert load().problems == () and [card.value for card in load().character().box] == [18, 19, 20, 3]


@pytest.mark.parametrize(
    "command",
    [
        "deck --character Ann",
        "level-up --character Ann --level 3 --dry-run",
        "advise --character Ann",
        "odds --character Bo --against Ann",
        "simulate --trials 10",
        "compare --trials 10",
        "play --rounds 1",
        "print --character Ann",
        "tuckbox --character Ann",
        "export png --character Ann --dpi 10",
    ],
)
def test_every_command_says_that_a_pack_has_changed_a_deck_that_it_uses(write, run, command):
    write(f"{HEAD}cards: [{{name: Opportune Winds, type: upgrade, value: 4}}]", "tides/pack.yaml")
    write("""
        packs: [tides]
        characters: [{name: Ann, agility: 17, history: [{gain: Opportune Winds}]}, {name: Bo, agility: 17}]
        encounters: [{name: Duel, combatants: [Ann, {name: Bo, side: foes}]}]
        """)
    assert "changes the deck of Ann" in run(command).stderr
    if "Ann" in command:
        assert "overrides" not in run(command.replace("Ann", "Bo")).output
