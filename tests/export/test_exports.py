"""Files for shops and tabletops, against what each format asks for."""

import html
import json
import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import numpy as np
import pytest
from PIL import Image

import cardforge
from cardforge.export import tts
from cardforge.jobs.exporting import export

AWKWARD = """
cards:
  - {name: Goblin, type: upgrade, value: 1, text: "**Bite** <script>&\\n[b]x[/b]", flavor: Ha}
  - {name: Goblin?, type: upgrade, value: 2, copies: 2}
  - {name: A/B, type: villain, value: 3}
  - {name: ../../back player, type: upgrade, value: 4}
"""


def picture(path):
    with Image.open(path) as image:
        image.load()
        return image


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ("--profile tgc", (825, 1125)),
        ("--profile tgc --size bridge", (750, 1125)),
        ("--profile tgc --size mini", (600, 825)),
        ("--profile tgc --size tarot", (900, 1500)),
        ("--profile mpc", (822, 1122)),
        ("--profile mpc --size tarot", (897, 1497)),
        ("--dpi 100", (250, 350)),
        ("--dpi 72 --bleed 5pt", (190, 262)),
    ],
)
def test_pngs_have_the_exact_size_and_no_white_edge(run, options, pixels):
    run(f"export png --card Hamstring {options} -o out")
    for name in ("hamstring", "back-player"):
        image = picture(f"out/cards/{name}.png")
        assert (image.size, image.mode) == (pixels, "RGB")
        assert np.asarray(image)[[0, -1]].max() < 60 and np.asarray(image)[:, [0, -1]].max() < 60


def test_names_neither_collide_nor_escape_and_old_pictures_are_named(write, run, folder):
    write(AWKWARD)
    run("export png --cards --dpi 30 -o out")
    names = sorted(path.stem for path in folder.rglob("*.png"))
    assert names == ["a-b", "back-player", "back-player-2", "back-villain", "goblin", "goblin-2", "goblin-3"]
    assert len(list(Path("out/cards").iterdir())) == 7 and "CC BY 3.0" in Path(
        "out/how-to-load.txt"
    ).read_text("utf-8")
    assert "cards/a-b.png: back-villain.png" in Path("out/cards-backs.txt").read_text().splitlines()
    aside = run("export png --card Goblin --dpi 30 -o out --json").data["left_over"]
    assert sorted(path.name for path in Path("out/cards").iterdir()) == ["back-player.png", "goblin.png"]
    assert len(aside) == 5 and sorted(map(Path, aside)) == sorted(Path("out/_left-over/cards").iterdir())
    write(b"mine", "out/cards/a-b.png")
    again = run("export png --card Goblin --dpi 30 -o out --json").data
    assert again["left_over"] == [] and "a-b.png" in again["notes"][-1]
    assert Path("out/cards/a-b.png").read_bytes() == b"mine"
    for cards in ("--cards", "--card Goblin"):
        aside = run(f"export png {cards} --dpi 30 -o out --json").data["left_over"]
    assert "a-b-2.png" in [Path(path).name for path in aside]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("tgc", []),
        ("tgc --size 63x88mm --dpi 72", ["cards of 63 × 88 mm", "300 dpi, and these pictures have 72"]),
        ("tgc --size mini --dpi 301", ["asks for 300 dpi,"]),
        ("mpc --dpi 301", []),
        ("mpc --dpi 100", ["300 dpi or more"]),
    ],
)
def test_a_size_or_dpi_that_the_shop_does_not_take_is_warned_of(run, options, words):
    problems = run(f"export png --card 1 --profile {options} --json").data["problems"]
    assert all(part in problem["message"] for part, problem in zip(words, problems, strict=True))


def test_a_changed_tts_sheet_has_a_new_address_and_there_is_a_thumbnail(write, run):
    def addresses(value):
        write(f"cards: [{{name: A, type: upgrade, value: {value}}}]")
        run("export tts --cards --dpi 30 -o out")
        return re.findall(r'URL": "(.+?)"', Path("out/decks.json").read_text())

    (face, back), again, changed = addresses(1), addresses(1), addresses(2)
    assert again == [face, back] and changed[0] != face and changed[1] == back
    assert len(list(Path("out/cards").iterdir())) == 2 and picture("out/decks.png").size == (256, 256)


@pytest.mark.parametrize(("kind", "decks"), [("tts", 2), ("foundry", 2), ("roll20", 2), ("png", 1)])
def test_a_tabletop_gets_standing_cards_apart_from_the_pile(write, run, kind, decks):
    write("characters: [{name: Tor, agility: 18, history: [{gain: Danger Sense}]}]")
    run(f"export {kind} --character Tor --dpi 20 -o out")
    assert sorted(p.name for p in Path("out").iterdir() if p.is_dir()) == ["tor", "tor-standing"][:decks]
    if kind == "foundry":
        names = [card["name"] for card in json.loads(Path("out/tor.json").read_text())["cards"]]
        assert names == ["Starter 19", "Starter 20"]


def test_no_tts_cell_shows_a_pixel_of_its_neighbour(write, run):
    for color in ("red", "blue"):
        Image.new("RGB", (800, 1100), color).save(f"{color}.png")
    arts = [("red", "blue")[(n + n // 6) % 2] for n in range(23)]
    cards = (
        f"- {{name: C{n}, type: upgrade, value: 1, art: {a}.png, art_fill: card}}\n"
        for n, a in enumerate(arts)
    )
    write("cards:\n" + "".join(cards))
    run("export tts --cards --size 63x88mm --dpi 97 -o out")
    sheet = np.asarray(picture(next(Path("out/cards").glob("sheet-*"))), int)
    cells = [cell for row in np.split(sheet, 4) for cell in np.split(row, 6, axis=1)]
    for cell, art in zip(cells, arts, strict=False):
        edges = np.concatenate([cell[0], cell[-1], cell[:, 0], cell[:, -1]])
        assert (
            (edges[:, 0] - edges[:, 2]).min() > -20
            if art == "red"
            else (edges[:, 2] - edges[:, 0]).min() > -20
        )


def test_several_processes_draw_what_one_does(sample, folder):
    picks = cardforge.Picks(characters=["Mira"])
    one, two = (export(sample, "png", str(n), picks, dpi=40, workers=n).files for n in (1, 2))
    assert [path.read_bytes() for path in one] == [path.read_bytes() for path in two]


@pytest.mark.parametrize(
    ("count", "grids"), [(1, [(2, 2)]), (69, [(10, 7)]), (70, [(10, 7), (2, 2)]), (71, [(10, 7), (3, 2)])]
)
def test_tts_ids_point_at_the_right_cells(write, run, count, grids):
    write("cards:\n" + "".join(f"  - {{name: C{n}, type: upgrade, value: {n}}}\n" for n in range(count)))
    run("export tts --cards --dpi 20 -o 'my deck é'")
    (deck,) = json.loads(Path("my deck é/decks.json").read_text())["ObjectStates"]
    cards = deck.get("ContainedObjects", [deck])
    assert deck["Name"] == ("Card" if count == 1 else "DeckCustom")
    ids = [100 * (1 + n // 69) + n % 69 for n in range(count)]
    assert [card["CardID"] for card in cards] == deck.get("DeckIDs", ids) == ids
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()] == grids

    def local(url):
        assert url.isascii() and " " not in url
        return picture(url2pathname(urlparse(url).path))

    run(f"export png --card C{count - 1} --dpi 20 -o one")
    sheet, cell = deck["CustomDeck"][str(ids[-1] // 100)], ids[-1] % 100
    image, (columns, rows) = local(sheet["FaceURL"]), grids[-1]
    assert (image.size, image.mode) == ((50 * columns, 70 * rows), "RGB")
    for index, expected in (
        (cell, picture(f"one/cards/c{count - 1}.png")),
        (columns * rows - 1, local(sheet["BackURL"])),
    ):
        x, y = index % columns * 50, index // columns * 70
        assert np.abs(np.asarray(image.crop((x, y, x + 50, y + 70)), int) - np.asarray(expected)).mean() < 3


def test_a_tts_sheet_shrinks_to_its_limit_and_text_is_not_formatting(write, run, monkeypatch):
    monkeypatch.setattr(tts, "_PIXELS", 409)
    write(AWKWARD)
    run("export tts --cards --dpi 60 --base-url example.org/x -o out")
    (deck,) = json.loads(Path("out/decks.json").read_text())["ObjectStates"]
    assert deck["DeckIDs"] == [100, 101, 101, 200, 102]
    assert deck["CustomDeck"]["2"]["BackURL"].startswith("https://example.org/x/cards/back-villain-")
    assert deck["ContainedObjects"][0]["Description"] == "Bite <script>&\n(b)x(/b)\nHa"
    width, height = picture(next(Path("out/cards").glob("sheet-1-*.png"))).size
    assert max(width, height) <= 409 and width % 3 == height % 2 == 0


def test_a_foundry_stack_has_html_text_and_pictures_that_exist(write, run):
    write(AWKWARD)
    run("export foundry --cards --dpi 20 -o cardforge")
    stack = json.loads(Path("cardforge/cards.json").read_text())
    assert (stack["type"], stack["width"], stack["height"]) == ("deck", 2, 3)
    assert stack["_stats"]["coreVersion"] == "11.299"
    assert len({card["_id"] for card in stack["cards"]}) == 5
    for card in stack["cards"]:
        assert (card["type"], card["face"]) == ("base", 0) and re.fullmatch("[0-9A-Za-z]{16}", card["_id"])
        assert Path(card["faces"][0]["img"]).exists() and Path(card["back"]["img"]).exists()
    text = "<p><strong>Bite</strong> &lt;script&gt;&amp;</p><p>[b]x[/b]</p><p><em>Ha</em></p>"
    assert stack["cards"][0]["faces"][0]["text"] == text


def test_the_roll20_macro_has_the_campaigns_actions_and_escapes_its_query(write, run):
    write("rules:\n  dynamic: {bonus: tiebreak}\n  actions: {'hack, slash|@{x}': {die: 4}, spell: {die: 6}}")
    run("export roll20 --card 1 --dpi 20 -o out")
    macro = Path("out/dynamic-initiative.txt").read_text()
    # As Roll20 does: calls first, then the query up to its first closing brace.
    query = re.search(r"\?\{Action\|(.*?)\}", macro.replace("@{selected|initiative_bonus}", "3"))[1]
    rolls = dict(map(html.unescape, choice.split(",")) for choice in query.split("|"))
    assert macro.startswith("&{template:default}")
    assert rolls["hack, slash|@{x} (d4)"] == "hack slash x (d4) [[1d4+3/100 &{tracker}]]"
    assert rolls["spell without moving"].startswith("spell without moving [[2d6kh1")
    assert rolls["swap gear (d6)"].startswith("swap gear (d6) [[2d6kl1")


@pytest.mark.parametrize("options", ["--dpi 100000", "--dpi 0", "--dpi 2400 --size 300x400mm"])
def test_a_runaway_size_is_refused(run, folder, options):
    run(f"export png --card 1 {options} -o out", exit=1)
    assert not list(folder.iterdir())
