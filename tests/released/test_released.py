"""Each release's folder records what it offered. Later versions may add to that, and never take away."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from pdfs import Pdf
from PIL import Image
from released.surface import SURFACES, back_picture, replayed
from studio_client import Studio

HERE = Path(__file__).resolve().parent


def each(pattern):
    paths = sorted(HERE.glob(f"[0-9]*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.relative_to(HERE).as_posix())


@pytest.mark.parametrize("name", SURFACES)
def test_all_that_was_released_is_still_there(folder, name):
    released = {fact for path in HERE.glob(f"*/{name}.txt") for fact in path.read_text("utf-8").splitlines()}
    assert released
    assert sorted(released - set(SURFACES[name]())) == []


@each("examples.txt")
def test_a_released_manuals_python_examples_still_run(folder, path):
    exec(path.read_text("utf-8"), {})


@each("backs/*.png")
def test_a_new_card_can_be_shuffled_into_an_old_deck(folder, path):
    with Image.open(path) as kept:
        released = np.asarray(kept.convert("RGB"), int)
    difference = np.abs(np.asarray(back_picture(*path.stem.split(".")), int) - released).max(axis=2)
    # The first finds a shape that has moved, and the second a colour that has shifted.
    assert (difference > 48).mean() < 0.0005
    assert difference.mean() < 1


@each("fights/*.txt")
def test_a_saved_fight_replays_turn_for_turn(folder, path):
    assert replayed(path) == path.with_suffix(".turns").read_text("utf-8").splitlines()


@each("fights/*.json")
def test_a_fight_that_the_studio_kept_goes_on_as_it_would_have(folder, path):
    shutil.copytree(path.parents[1] / "campaign", "ours")
    Path("ours/.cardforge").mkdir()
    shutil.copy(path, "ours/.cardforge/fight.json")
    answer = Studio(folder / "ours").post("fight/resume")
    last = [turn.partition(" ") for turn in path.with_suffix(".turns").read_text("utf-8").splitlines()]
    turns = [json.loads(turn)[:2] for number, _, turn in last if number == last[-1][0]]
    assert [[turn["name"], turn["total"]] for turn in answer["fight"]["turns"]] == turns


def test_a_stored_campaign_with_kinds_and_recorded_backs_needs_nothing_printed(run):
    shutil.copytree(HERE / "1.2.0" / "campaign", "ours")
    assert run("check ours --json").data["problems"] == []
    assert run("print ours --needed -o needed.pdf --json").data["cards"] == 0
    assert run("print ours --kind Spell -o spells.pdf --json").data["cards"] == 1


def test_a_stored_campaign_is_sound_and_its_printed_cards_are_still_current(run):
    path = HERE / "1.1.0" / "campaign"
    shutil.copytree(path, "ours")
    # A card that gives has a new edition, unless its gift is sent to the discards as the changelog says.
    assert [problem["code"] for problem in run("check ours --json").data["problems"]] == ["outdated"]
    file = Path("ours/campaign.yaml")
    file.write_text(file.read_text("utf-8").replace("{give: ", "{to: discards, give: "), "utf-8")
    assert run("check ours --json").data["problems"] == []
    run("print ours --needed -o needed.pdf")
    # Only Tobb has no box, so an edition that has changed would add a card of another's.
    assert "Tobb" in Pdf("needed.pdf").text() and not re.search("Mira|Ogre", Pdf("needed.pdf").text())
    run("print ours --card 'Far Sight' -o card.pdf")
    assert (
        re.search(r"Far Sight, edition: (\w+)", (path / "campaign.yaml").read_text())[1]
        in Pdf("card.pdf").text()
    )
