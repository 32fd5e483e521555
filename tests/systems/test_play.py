"""The `play` command, and how moves are read."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from fights import fighter, refused

from cardforge.campaign.sources import BUILT_IN
from cardforge.jobs.playing import start_fight
from cardforge.model.characters import Encounter
from cardforge.systems.registry import SYSTEMS

PLAY = "play --sample --encounter Causeway"


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_unattended_fight_shows_a_seed_that_repeats_it(run, system):
    command = f"{PLAY} --system {system} --rounds 3"
    data = run(f"{command} --json").data
    assert len(data["rounds"]) == 3
    assert {turn["name"] for turn in data["rounds"][0]["turns"]} == {
        who["name"] for who in data["combatants"]
    }
    assert run(f"{command} --json --seed {data['seed']}").data == data
    shown = run(command).output
    assert run(f"{command} --seed {shown.splitlines()[0].split()[-1]}").output == shown


def test_the_prompt_shows_card_text_and_why_a_tie_fell(run):
    moves = "next\ncard mira: opportune\nroll hounds 7\nquit\nnext\n"
    shown = run(f"{PLAY} --seed 1", input=moves).output
    assert "Opportune Winds: Gain +2 to ranged attacks this round." in shown
    assert "Wins the tie with Marsh Hounds: a player on an added card beats foes." in shown
    assert "Round 2" not in shown


def test_a_mistyped_entry_loses_nothing(run):
    clean = run(f"{PLAY} --seed 1 --json", input="next\nhold Mira\nnext\n")
    clumsy = run(
        f"{PLAY} --seed 1 --json",
        input="next\nhodl Mira\nhold Mria\nhold Tobb\nundo\nhold Mira\nhelp\nnext\n",
    )
    assert clumsy.data == clean.data
    assert 'Did you mean "hold"?' in clumsy.stderr and 'Did you mean "Mira"?' in clumsy.stderr


def test_a_scripts_mistake_is_placed(run, write):
    write("# An ambush\nnext\n\n  hold Marsh Hounds  # they cannot\n", "fight.txt")
    [problem] = run(f"{PLAY} --script fight.txt --json", exit=1).data["problems"]
    assert (problem["line"], problem["column"], problem["code"]) == (4, 3, "illegal-move")
    assert run(f"{PLAY} --script gone.txt --json", exit=1).data["problems"][0]["code"] == "bad-file"


def test_a_saved_fight_goes_on_where_it_stood(run, write):
    mine = write("format: 1", "mine.yaml")
    shown = run(
        f"{PLAY} --seed 5", input="next\nhold Mira\nsave mine.yaml\nsave fight.txt\nsave fight.txt\n"
    ).output
    assert mine.read_text() == "format: 1" and shown.count("Saved.") == 2
    resumed = run(f"{PLAY} --seed 5 --script fight.txt --resume --json", input="next\n").data
    assert resumed == run(f"{PLAY} --seed 5 --json", input="next\nhold Mira\nnext\n").data


@pytest.mark.parametrize(
    ("system", "ends"), [("declare", "The round is over."), ("points", "Up now: A, with 7.")]
)
def test_the_shipped_scripts_play(run, system, ends):
    stem = (BUILT_IN / "scripts" / system).as_posix()
    assert run(f'play "{stem}.yaml" --system {system} --script "{stem}.txt"').output.strip().endswith(ends)


def test_a_save_that_fails_does_not_end_the_fight(run):
    shown = run(PLAY, input=f"next\nsave {'x' * 300}\nnext\n").output
    assert "Cannot write" in shown and "Round 2" in shown


def test_too_many_rounds_are_refused(run):
    assert run(f"{PLAY} --rounds 1001 --json", exit=1).data["problems"][0]["code"] == "limit"


def test_names_may_hold_spaces_numbers_and_commas(sample):
    names = ("Goblin", "Goblin 2", "Grub, the Elder", "Grub the Younger")
    session = start_fight(sample, Encounter("E", tuple(map(fighter, names))), system="d20", lines=["next"])
    for line in ("roll goblin 2 20", "roll Goblin: 2", 'roll "grub, the elder" 7', "roll younger 9"):
        session.do(line)
    assert {turn.name: turn.total for turn in session.fight.order()} == dict(
        zip(names, (2, 20, 7, 9), strict=True)
    )
    refused(session, "roll grub 3", "could be Grub, the Elder or Grub the Younger")


def test_someone_who_joins_draws_at_once(sample):
    session = start_fight(sample, "Causeway", lines=["next"])
    refused(session, "join Mira", "in this fight already")
    session.do("join Mira as Mirror Image on Foes")
    view = session.view()
    assert view["combatants"][-1]["side"] == "foes"
    assert next(turn for turn in view["turns"] if turn["name"] == "Mirror Image")["cards"]


def test_an_ascii_terminal_shows_every_sign(folder):
    script = BUILT_IN / "scripts" / "points"
    command = ["play", f"{script}.yaml", "--system", "points", "--script", f"{script}.txt"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-m", "cardforge", *command], capture_output=True, env=environment, check=True
    )
    assert b"1 -> -3" in done.stdout and b"?" not in done.stdout


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_manual_lists_exactly_the_moves(sample, system):
    manual = (Path(__file__).parents[2] / "docs" / "playing.md").read_text("utf-8")
    sections = dict(re.findall(r"(?ms)^### (.*?)$(.*?)(?=^##)", manual))
    listed = re.findall(r"(?m)^\| `(.*?)` \|", sections["In every system"] + sections[system])
    assert sorted(listed) == sorted(
        usage for usage, _ in start_fight(sample, "Causeway", system=system).moves()
    )
