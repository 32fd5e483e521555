"""The commands as whole processes: what they import, and terminals that are less than ideal."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import cardforge

COMMAND = [sys.executable, "-m", "cardforge"]
HEAVY = {
    "yaml",
    "jsonschema",
    "reportlab",
    "numpy",
    "pypdfium2",
    "flask",
    "markdown_it",
    "rich",
    "python_calamine",
}


def call(*words, **environment):
    return subprocess.run([*COMMAND, *words], input=b"", capture_output=True, env=os.environ | environment)


@pytest.mark.parametrize(
    ("words", "needed"),
    [
        ("--help", set()),
        ("deck --sample --character Mira --json", {"yaml"}),
        ("check --sample", {"yaml"}),
        ("build --sample", {"yaml", "reportlab"}),
    ],
)
def test_a_command_imports_only_what_it_uses(folder, words, needed):
    done = call(*words.split(), PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert done.returncode == 0 and imported & HEAVY == needed


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_terminal_without_unicode_gets_plain_signs(write, encoding):
    write("cards: [{name: Střelec ⚔, type: upgrde, value: 1}]", "my deck é/cards.yaml")
    listing, mistake = (
        call("library", "Winded", PYTHONIOENCODING=encoding),
        call("check", "my deck é", PYTHONIOENCODING=encoding),
    )
    assert listing.returncode == 0 and b" -" in listing.stdout and b"?" not in listing.stdout
    assert mistake.returncode == 1 and b'Did you mean "upgrade"?' in mistake.stdout and not mistake.stderr


@pytest.mark.parametrize("words", ["library", "library --json"])
def test_a_closed_pipe_is_not_an_error_message(words):
    with subprocess.Popen(
        [*COMMAND, *words.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_long_job_shows_progress_in_a_terminal(folder):
    pytest.importorskip("termios")
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm"}
    subprocess.run(
        [*COMMAND, "print", "--agility", "0"],
        stderr=theirs,
        stdout=subprocess.DEVNULL,
        env=environment,
        check=True,
    )
    shown = os.read(ours, 100_000)
    os.close(ours)
    os.close(theirs)
    assert b"Printing" in shown and b"%" in shown


def test_completion_offers_commands_and_options(run):
    assert "_CARDFORGE_COMPLETE" in run("completion zsh").output
    done = call(_CARDFORGE_COMPLETE="bash_complete", COMP_WORDS="cardforge print --back-", COMP_CWORD="2")
    assert done.stdout.split() == [b"plain,--back-offset"]


def test_a_wrong_call_exits_with_two_and_says_what_was_meant(run):
    assert run("--version").output == f"cardforge {cardforge.__version__}\n"
    assert 'Did you mean "build"?' in run("biuld", exit=2).output
    assert "Write 3mm or 3in." in run("print --library --bleed 3", exit=2).output
    assert "--library names them" in run("print --library --since 3", exit=2).output
    assert "--card names them" in run("print --character A --card B --since box", exit=2).output
    assert "only for" in run("export tts --library --profile tgc", exit=2).output


@pytest.mark.parametrize("options", ["--paper a4 --paper letter", "--split --no-split", "-o a.pdf -o b.pdf"])
def test_an_option_that_is_dropped_gets_a_warning(run, options):
    assert "only the last one counts" in run(f"print --card Hamstring {options}").stderr


def test_an_option_that_repeats_gets_none(run):
    assert run("print --card Hamstring --card Winded --json --json").stderr == ""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")  # noqa: PTH110
@pytest.mark.parametrize(
    "words", ["level-up --level 2", "level-up --level 2 --json", "deck --confirm", "print --card Winded"]
)
def test_what_was_saved_has_succeeded_though_the_output_is_full(write, words):
    write("characters: [{name: Mira}]")
    with open("/dev/full", "w") as full:  # noqa: PTH123
        done = subprocess.run([*COMMAND, *words.split()], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr[:6]) == (0, b"Saved ")


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is open")
def test_a_pdf_that_a_viewer_holds_open_is_named_and_nothing_is_changed(write):
    path = write("characters: [{name: Ann}, {name: Zed}]")
    assert call("build").returncode == 0
    before = {file: file.read_bytes() for file in Path("output").iterdir()}
    path.write_text("characters: [{name: Ann, agility: 5}, {name: Zed}]")
    with Path("output/zed.pdf").open("rb"):
        done = call("build")
    assert done.returncode == 1 and b"zed.pdf" in done.stderr and b"PDF viewer" in done.stderr
    assert {file: file.read_bytes() for file in Path("output").iterdir()} == before


def test_a_busy_port_is_named(folder):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        done = call("studio", "--sample", "--no-browser", "--port", str(ours.getsockname()[1]))
    assert done.returncode == 1 and b"already in use" in done.stderr


def test_worker_processes_draw_into_a_folder_with_any_name(folder):
    done = call("export", "png", "--agility", "8", "--dpi", "30", "-o", "mes cartes é 戦")
    assert (done.returncode, done.stderr) == (0, b"")
    assert len(list(Path("mes cartes é 戦").rglob("*.png"))) == 13


def test_a_renamed_trait_is_renamed_in_what_the_commands_say(write, run):
    write("""
        theme: {labels: {vanguard: Vorhut}}
        cards:
          - {name: Both, type: upgrade, value: 3, traits: [Vanguard, Fumble]}
          - {name: Vanguard Drill, type: upgrade, value: 3, traits: [Vanguard]}
        characters: [{name: Mira, history: [{gain: Vanguard Drill}]}]
        """)
    said = run("check", exit=1).output
    assert "first (Vorhut)" in said and "traits: [Vanguard, Fumble]" in said
    assert "first (Vorhut)" in cardforge.check(cardforge.load())[0].message
    assert run("deck").output.split()[-4:] == ["Vanguard", "Drill", "upgrade", "Vorhut"]
    assert "Vanguard" not in run("odds").output


def test_a_campaign_that_is_passed_over_renames_nothing(write, run):
    labels = "theme: {labels: {boost: Schub}}\n"
    write(labels + "services: [web]", "other/things.yaml")
    assert "Boost" in (listed := run("library").output) and "Schub" not in listed
    write(labels, "other/things.yaml")
    assert "Schub" in run("library").output
