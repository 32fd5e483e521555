"""The built-in backs that take little ink."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from pdfs import Pdf

from cardforge.jobs.loading import load
from cardforge.jobs.themes import list_themes, theme_names
from cardforge.layout.cards.backs import design_of, has_plain_edge
from cardforge.layout.themes.catalog import BUILT_IN, LIGHT, built_in_theme
from cardforge.model.printing import CARD_SIZES

DEFINITIONS = Path(__file__).parents[2] / "card_definitions"
ROLES = ("player", "villain")
PARTY = """
kinds: [{name: Spell, color: indigo}, {name: Loot, color: gold}]
cards:
  - {name: Ember, type: Spell, text: It burns.}
  - {name: Coin, type: Loot, text: It shines.}
characters:
  - {name: Ann, agility: 3, color: yellow, crest: wolf}
  - {name: Hag, role: villain, agility: 3}
"""
every_light_theme = pytest.mark.parametrize("theme", LIGHT)


def test_their_codes_never_change():
    codes = {name: [design_of(role, built_in_theme(name)) for role in ROLES] for name in LIGHT}
    assert codes == {
        "classic-light": ["LRBH", "ZRBT"],
        "modern-light": ["GOYN", "IEOM"],
        "signal-light": ["T4RB", "4NAY"],
        "broadside-light": ["HCIW", "LO54"],
        "vista-light": ["AF56", "FJRL"],
    }


def test_they_can_be_named_but_are_not_listed_with_the_fronts(write):
    write(PARTY)
    assert theme_names(load()) == [*BUILT_IN, *LIGHT]
    assert [theme.name for theme in list_themes(load())] == list(BUILT_IN)
    write("themes: [{name: vista-light, extends: vista-light}]")
    assert [theme.name for theme in list_themes(load())] == [*BUILT_IN, "vista-light"]


def test_their_files_pass_as_a_users_would(write, run):
    for path in (DEFINITIONS / "themes" / "light").iterdir():
        write(path.read_bytes(), path.name)
    assert sorted(entry.name for entry in load().known_themes) == sorted(LIGHT)
    assert run("check --json").data["problems"] == []


@every_light_theme
@pytest.mark.parametrize("size", CARD_SIZES)
def test_backs_and_boxes_pass_check(write, run, theme, size):
    write(f"{PARTY}print: {{theme: {theme}, size: {size}}}")
    assert run("check --json").data["problems"] == []


@every_light_theme
@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_a_translated_label_fits_the_smallest_back(write, run, theme, language):
    write((DEFINITIONS / "languages" / f"{language}.yaml").read_bytes(), "language.yaml")
    write(f"{PARTY}print: {{theme: {theme}, size: mini}}")
    run("tuckbox -o boxes.pdf")
    run("print --character Ann --character Hag --card 7 -o cards.pdf")


@every_light_theme
def test_only_the_backs_differ_from_the_theme_that_it_extends(write, run, theme):
    usual = theme.removesuffix("-light")
    cards = "--card 7 --card 'Hair Trigger' --card Entangled --card Relentless --card Monologue"

    def sides(name, back=""):
        write(f"characters: [{{name: Ann, agility: 3, {back}}}]")
        run(f"print --character Ann {cards} --theme {name} -o cards.pdf")
        return [Pdf("cards.pdf").image(page).tobytes() for page in (0, 1)]

    dark, light = sides(usual), sides(theme)
    assert dark[0] == light[0] and dark[1] != light[1]
    assert sides(usual, f"back: {theme}") == light


@every_light_theme
@pytest.mark.parametrize("who", ["Ann", "Hag"])
def test_a_back_is_pale_and_patterned_all_over_inside_a_plain_edge(write, run, theme, who):
    write(PARTY)
    run(f"print --character {who} --card 7 --theme {theme} --layout single -o card.pdf")
    grey = np.asarray(Pdf("card.pdf").image(1, 2).convert("L"), float)
    assert grey.mean() > 200
    assert np.abs(grey - grey[::-1, ::-1]).mean() < 4  # it is the same either way up
    edge = np.ones(grey.shape, bool)
    edge[23:-23, 23:-23] = False  # 4 mm
    assert np.ptp(grey[edge]) == 0
    patches = grey[36:-36, 36:-36].reshape(9, 48, 6, 48)
    assert patches.std(axis=(1, 3)).min() > 8
    assert all(has_plain_edge(role, built_in_theme(theme)) for role in ROLES)


@pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript")
@every_light_theme
@pytest.mark.parametrize("who", ["Ann", "Hag"])
def test_a_full_sheet_takes_60_percent_ink_or_less(write, run, theme, who):
    write(PARTY)
    run(f"print --character {who} --theme {theme} -o deck.pdf")
    command = ["gs", "-q", "-sPageList=2", "-sDEVICE=ink_cov", "-o", "-", "deck.pdf"]
    inks = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[:4]
    assert 20 < sum(map(float, inks)) <= 60
