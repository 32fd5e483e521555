"""New cards cannot be told from the rest of their deck."""

import json
import random
import shlex
from pathlib import Path

import numpy as np
import pytest
from pdfs import MM, Pdf
from PIL import Image
from studio_client import Studio, picture

from cardforge.jobs.box.confirming import confirm_boxes
from cardforge.jobs.loading import load
from cardforge.layout.cards.backs import design_of
from cardforge.layout.themes.catalog import BUILT_IN, built_in_theme
from cardforge.model.printing import CARD_SIZES

PARTY = """
cards:
  - {name: Swift, type: upgrade, value: 15, text: Run.}
  - {name: Hex, type: villain, value: 9, effects: [{give: Winded, who: foes}]}
characters:
  - {name: Ann, agility: 18, history: [{gain: Swift}]}
  - {name: Bo, agility: 18}
  - {name: Hag, role: villain, agility: 18, history: [{gain: Hex}]}
encounters:
  - {name: Ford, combatants: [party, Hag]}
"""
TIDES = "pack: {name: Tides, version: '1', author: A, license: CC0}\n"
TIDES += "cards: [{name: Surge, type: upgrade, value: 12}]"


def edit(old, new, name="campaign.yaml"):
    assert old in Path(name).read_text()
    Path(name).write_text(Path(name).read_text().replace(old, new))


def thumbnail(image):
    return np.asarray(image.convert("RGB").resize((18, 25), Image.Resampling.BOX), int)


def backs_in(path):
    """Of a PDF with one card to a page: each card's size, and a small picture of its back."""
    pdf = Pdf(path)
    pages = [page for page in range(1, len(pdf.pages), 2) if pdf.size(page)[0] < 300]
    return [(pdf.size(page), thumbnail(pdf.image(page))) for page in pages]


def all_match(backs, wanted):
    return bool(backs) and all(
        size == wanted[0] and np.abs(back - wanted[1]).mean() < 6 for size, back in backs
    )


def test_a_season_in_another_theme_and_size(write, run):
    write(PARTY)
    write(TIDES, "tides/pack.yaml")
    run("build --theme vista --size bridge --layout single")
    deck = backs_in("output/ann.pdf")[0]
    assert deck[0] == (162, 252) and "with vista backs, bridge size" in run("deck --all --confirm").output

    def game_night(cards):
        assert run("print --needed --layout single --json").data["cards"] == cards
        assert all_match(backs_in("cards.pdf"), deck)
        run("deck --all --confirm")
        assert run("print --needed --json").data["files"] == []

    for card in ("Opportune Winds", "Running Start", "Improved Initiative"):
        run(f'level-up --party --level next --gain "{card}"')
        game_night(2)
    edit("text: Run.", "text: Dash.")
    game_night(1)
    run("publish tides -o release")
    edit("encounters:", "packs: [release/tides-1.zip]\nencounters:")
    run("level-up --character Bo --gain Surge")
    game_night(1)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_printed_for_a_deck_has_its_back_and_size(write, run, folder, seed):
    chance, decks = random.Random(seed), {}
    write(picture("maroon"), "back.png")
    own = "themes: [{name: Own, extends: modern, backs: {player: back.png}}]\n"
    write(PARTY + own + chance.choice(["", "theme: {colors: {player_back: teal}}", "print: {theme: signal}"]))
    themes = [*BUILT_IN, "Own"]
    for name in ("Ann", "Bo", "Hag"):
        how = (
            f"--theme {chance.choice(themes)} --size {chance.choice(['poker', 'bridge', 'tarot', '63x88mm'])}"
        )
        run(f"print --character {name} {how} --layout single")
        decks[name] = backs_in("cards.pdf")[0]
    run("deck --all --confirm")
    run('level-up --character Ann --character Bo --character Hag --level 2 --gain "Opportune Winds"')
    for name in chance.sample(sorted(decks), 2):
        flag = f"--theme {chance.choice(themes)}"
        for picks in (
            "",
            f"--needed {flag}",
            f"--since 1 {flag}",
            f"--card Winded {flag}",
            "--blank upgrade",
        ):
            run(f"print --character {name} {picks} --layout single")
            assert all_match(backs_in("cards.pdf"), decks[name]), picks
        run(f"export png --character {name} --needed {flag} --dpi 72 -o {name}")
        with Image.open(next(Path(name).glob("*/back-*.png"))) as back:
            assert back.size == tuple(map(round, decks[name][0]))
            assert all_match([(decks[name][0], thumbnail(back))], decks[name])
        studio = Studio(folder)
        asked = {"characters": [name], "cards": ["Winded"], "options": {"layout": "single"}}
        Path("got.pdf").write_bytes(
            studio.get(studio.post("print/cards", **asked)["files"][0]["address"]).data
        )
        assert all_match(backs_in("got.pdf"), decks[name])
    run("print --encounter Ford --layout single")
    *villain, first, second = backs_in("cards.pdf")
    assert (
        all_match(villain, decks["Hag"])
        and all_match([first], decks["Ann"])
        and all_match([second], decks["Bo"])
    )
    run("build --layout single")
    assert all(all_match(backs_in(f"output/{name.lower()}.pdf"), decks[name]) for name in decks)
    run("print --card Swift --theme signal --layout single")
    assert all_match(backs_in("cards.pdf"), decks["Ann"])


def test_another_size_or_an_edited_back_is_only_for_a_whole_deck(write, run):
    write(PARTY + "theme: {colors: {upgrade: teal}}\n")
    run("deck --all --confirm")
    one = "print --character Ann --card Swift"
    for command in (one, "print --card Swift"):
        assert "print --character Ann --size bridge" in run(f"{command} --size bridge", exit=1).output
    edit("upgrade: teal", "upgrade: navy, villain_back: navy")
    run(one)
    edit("upgrade: navy", "player_back: navy")
    assert "edited since" in run(one, exit=1).output
    assert {problem["code"] for problem in run("check --json").data["problems"]} == {"marked-cards"}
    run("print --character Ann")
    # To look at a deck is not to replace it.
    said = run("deck --character Ann --confirm").output
    run(one, exit=1)
    run(said.partition("holds those: cardforge ")[2].splitlines()[0])
    run(one)


@pytest.mark.parametrize(("answer", "size"), [(True, "mini"), (False, "poker")])
def test_a_back_or_size_on_record_changes_only_after_asking(write, run, answer, size):
    write(PARTY)
    run("deck --all --confirm")
    run("print --character Bo --size mini")
    asked = []
    for _ in range(2):
        confirm_boxes(load(), ["Ann", "Bo"], ask=lambda who, _: asked.append(who.name) or answer)
    assert asked == ["Bo"] and load().character("Bo").printed_as.size == CARD_SIZES[size]


def test_a_box_can_be_corrected_and_a_folder_that_cannot_be_written_to_still_prints(write, run):
    write(PARTY)
    write("in the way", ".cardforge")
    assert "not on record" in run("print --theme vista").output
    said = run("deck --character Ann --confirm").output
    run(said.partition("correct it: cardforge ")[2].replace("THEME", "vista").replace("SIZE", "mini"))
    assert str(load().character("Ann").printed_as) == "vista backs, mini size"


def test_a_single_card_is_not_guessed_at_where_decks_differ_and_a_lost_back_keeps_its_size(
    write, run, folder
):
    write(PARTY + "themes: [{name: Hall, extends: vista}]")
    run("deck --character Ann --confirm --back Hall --size bridge")
    assert "Say whose it is" in run("print --card Hamstring", exit=1).output
    studio = Studio(folder)
    studio.post("fight/start", encounter="Ford")
    studio.agree("themes/delete", id=studio.entry("themes", "Hall")["id"])
    assert "Bring back Hall" in run("print --card Swift", exit=1).output
    run("print --character Ann --layout single")
    assert Pdf("cards.pdf").size() == (162, 252)


def test_the_studio_records_a_download_and_not_a_preview(write, folder):
    write(PARTY)
    studio = Studio(folder)
    made = studio.post("print/cards", characters=["Bo"], options={"theme": "signal"})["files"][0]
    studio.post("print/cards", characters=["Bo"], options={"theme": "vista"})
    studio.get(made["address"])
    swap = {"put_in": ["Starter 19", "Starter 20"]}
    studio.agree("box/confirm", swaps={studio.entry("characters", "Bo")["id"]: swap})
    assert studio.entry("characters", "Bo")["printed_as"]["back"] == "signal"
    studio.agree("box/confirm", swaps={studio.entry("characters", "Bo")["id"]: {"size": "tarot"}})
    assert str(load().character("Bo").printed_as) == "signal backs, tarot size"


def test_mixed_backs_take_the_fewest_sheets_and_spares_match_theirs(write, run):
    backs = zip(("Ann", "Bo", "Cy"), ("vista", "low-ink", "vista"), strict=True)
    write(f"characters: {json.dumps([{'name': name, 'back': back, 'agility': 17} for name, back in backs])}")
    for fill, cards in (("", 9), ("--fill conditions", 18)):
        done = run(f"print {fill} --json").data
        assert (done["cards"], done["sheets"], len(Pdf("cards.pdf").pages)) == (cards, 2, 4)
    sheet = Pdf("cards.pdf").image(1)
    first, *others = (
        thumbnail(sheet.crop((x, y, x + 180, y + 252))) for x in (36, 216, 396) for y in (18, 270, 522)
    )
    assert all_match([(0, back) for back in others], (0, first))


@pytest.mark.parametrize("back", ["backs: {player: back.png}", "back: [{id: mine, image: back.png}]"])
def test_a_picture_on_a_back_runs_past_the_cut(write, run, back):
    write(picture("orange"), "back.png")
    write(f"themes: [{{name: Own, extends: classic, {back}}}]")
    run("print --card Hamstring --theme Own")
    sheet = Pdf("cards.pdf").image(1)
    for spot in ((396 - 3 * MM, 100), (576 + 3 * MM, 100), (500, 270 + 3 * MM), (576 + 3 * MM, 270 + 3 * MM)):
        assert sheet.getpixel(tuple(map(round, spot))) == pytest.approx((255, 165, 0), abs=4)


def test_a_condition_has_the_back_of_the_decks_that_it_is_given_to(write, run):
    gifts = {"Snare": ["foes"], "Tired": ["self"], "Dazed": ["foes", "allies"]}
    cards = [{"name": name, "type": "condition", "value": 1} for name in gifts]
    cards += [
        {"name": f"{name} {who}", "type": "upgrade", "value": 5, "effects": [{"give": name, "who": who}]}
        for name in gifts
        for who in gifts[name]
    ]
    write(f"{TIDES.splitlines()[0]}\ncards: {json.dumps(cards)}", "tides/pack.yaml")
    run("publish tides -o out")
    pdf = Pdf("out/tides-1-letter.pdf")
    backs = [card.text for card in pdf.cards(len(pdf.pages) - 1)]
    assert ["Villain" in text for text in backs[:4]] == [True, False, False, True]


def test_paper_that_is_out_of_date_is_needed(write, run):
    def needed():
        return run("print --needed --json").data["cards"]

    write(PARTY)
    run("print --needed")
    edit("text: Run.", "text: Dash.")
    assert "still needed: Swift" in run("deck --all --confirm").output and needed() == 1
    run("deck --all --confirm")
    for old, new in (("cards:", "cards:\n  - {type: starter, value: 20, text: Go.}"), ("Go.", "Run!")):
        edit(old, new)
        assert needed() == 3
        run("deck --all --confirm")
        assert needed() == 0
    edit("text: Run!", "icon: cat")
    run("deck --all --confirm")
    assert run("deck --all --confirm --current") and needed() == 0


def test_a_box_without_editions_is_said_to_be_unchecked(write, run):
    write(PARTY.replace("history: [{gain: Swift}]", "history: [{gain: Swift}], box: [19, 20, Swift]"))
    (note,) = run("print --needed --character Ann --json").data["notes"]
    assert "no edition for Swift" in note
    run(shlex.join(shlex.split(note.partition("cardforge ")[2])))
    assert run("print --needed --character Ann --json").data["notes"] == []


def test_the_codes_of_the_built_in_backs_never_change():
    codes = {
        name: [design_of(kind, built_in_theme(name)) for kind in ("player", "villain")] for name in BUILT_IN
    }
    assert codes == {
        "classic": ["T3YM", "7QWM"],
        "modern": ["WQM7", "IWGC"],
        "low-ink": ["M7M2", "ENNF"],
        "signal": ["EJQ3", "2YQB"],
        "broadside": ["5ZS3", "VCCR"],
        "vista": ["OGDE", "DQNO"],
    }
