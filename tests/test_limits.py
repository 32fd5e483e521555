"""Each limit gives a refusal, in a process with little memory and processor time to spare."""

import io
import json
import os
import struct
import subprocess
import sys
import zipfile
import zlib

import openpyxl
import pytest

from cardforge import limits

resource = pytest.importorskip("resource", reason="caps on memory and time need POSIX")
MEMORY = 700_000_000
SECONDS = 20
CARD = "{name: A, type: upgrade, value: 1, %s}"
# One process runs several commands, since starting Python costs more than most refusals do.
RUNNER = """
import json, sys
from click.testing import CliRunner
from cardforge import limits
vars(limits).update(json.loads(sys.argv[1]))
from cardforge.cli import cardforge
for command in sys.argv[2:]:
    result = CliRunner().invoke(cardforge, [*command.split(), "--json"], catch_exceptions=False)
    print(json.dumps([result.exit_code, json.loads(result.stdout)]))
"""
# These take seconds to reach, so the tests lower them, here and in the process that they start.
LOWERED = {"FILES": 300, "WORKBOOK_PARTS": 50_000, "WORKBOOK_BYTES": 20_000_000, "SECTIONS": 2_000}
LOWERED |= {"BOOST_STEPS": 20_000, "HISTORY_STEPS": 5_000}


@pytest.fixture(autouse=True)
def lowered(monkeypatch):
    for name, limit in LOWERED.items():
        monkeypatch.setattr(limits, name, limit)


def run_capped(*commands):
    """The status and the JSON of each."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))

    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "CARDFORGE_DEBUG": "1"}
    done = subprocess.run(
        [
            sys.executable,
            "-c",
            RUNNER,
            json.dumps({name: getattr(limits, name) for name in LOWERED}),
            *commands,
        ],
        capture_output=True,
        preexec_fn=cap,
        env=environment,
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def assert_refused(cases):
    """`cases` gives each command the figure that its one refusal must state."""
    for (command, figure), (status, printed) in zip(cases.items(), run_capped(*cases), strict=True):
        assert status == 1, command
        messages = [problem["message"] for problem in printed["problems"] if problem["code"] == "limit"]
        assert len(messages) == 1, (command, messages)
        assert (figure if isinstance(figure, str) else f"{figure:,}") in messages[0], command


def many(text, times):
    return ", ".join([text] * times)


def test_limits_on_files(write):
    laughs = "".join(f"a{n}: &a{n} [{many(f'*a{n - 1}', 9)}]\n" for n in range(1, 12))
    chain = "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40))
    history = f"&h [{many('{level: 1}', 2000)}]"
    crowd = "".join(f", {{name: C{n}, history: *h}}" for n in range(3))
    traits = many("x", 10_000)
    files = {
        "size": (b"#" * (limits.FILE_BYTES + 1), "20 MB"),
        "nesting": ("cards: " + "[" * 100_000, limits.NESTING),
        "indented": ("- " * 100_000 + "x", limits.NESTING),
        "chain": ("a0: &a0 x\n" + chain, limits.NESTING),
        "aliases": ("a0: &a0 x\n" + laughs, limits.NODES),
        "repeats": (f"cards: [&a {'x' * 1_000_000}, {many('*a', 50)}]", "20 MB"),
        "lines": (b"\n" * 19_000_000, limits.LINES),
        "sections": ("cards:\n" * (limits.SECTIONS + 1), limits.SECTIONS),
        "keys": (f"cards: [{CARD % many('k: v', 5_000)}]", limits.KEYS),
        "problems": (f"cards: [{many('x', 5_000)}]", limits.PROBLEMS),
        "traits": (f"cards: [{CARD % f'traits: [{traits}]'}]", "10,000 entries"),
        "deck": (f"characters: [{{name: A, deck: [{many('20', 501)}]}}]", limits.CARDS_IN_DECK),
        "gains": (
            f"characters: [{{name: A, history: [{many('gain: Hamstring', 900)}]}}]",
            limits.CARDS_IN_DECK,
        ),
        "steps": (f"characters: [{{name: A, history: {history}}}{crowd}]", limits.HISTORY_STEPS),
        "combatants": (f"encounters: [{{name: A, combatants: [{many('A', 101)}]}}]", limits.COMBATANTS),
        "copies": (f"cards: [{CARD % 'copies: 20001'}]", limits.CARDS_IN_JOB),
        "pool": ("rules: {points: {pool: 999999999d999999999}}", limits.POOL_TOTAL),
    }
    cases = {f"check {write(text, f'{name}.yaml').name}": figure for name, (text, figure) in files.items()}
    assert_refused(cases)


def test_limits_on_spreadsheets(write):
    book, sparse, bomb = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "name", 1
    book.save(sparse)
    with (
        zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(limits.WORKBOOK_BYTES // 10**6 + 1):
            part.write(b" " * 10**6)
    write(sparse.getvalue(), "sparse.xlsx")
    write(bomb.getvalue(), "bomb.xlsx")
    write(b"name,type,value\n" + b"," * 15_000_000, "wide.csv")
    cells = limits.WORKBOOK_CELLS
    assert_refused(
        {"import sparse.xlsx": cells, "import bomb.xlsx": limits.WORKBOOK_BYTES, "import wide.csv": cells}
    )


def test_limits_on_jobs(write, folder):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 10_001, 10_000, 8, 2, 0, 0, 0))
    write(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"") + chunk(b"IEND", b""), "vast.png")
    write(f"cards: [{CARD % 'art: vast.png'}]", "art.yaml")
    write("next\n" * (limits.SCRIPT_LINES + 1), "long.txt")
    fight = "--sample --encounter Causeway"
    assert_refused(
        {
            "check art.yaml": "100 megapixels",
            "print --card Hamstring --copies 999999999": limits.CARDS_IN_JOB,
            "export png --card Hamstring --dpi 99999 -o out": limits.DPI,
            f"simulate {fight} --trials 99999999999": limits.TRIALS,
            f"simulate {fight} --trials 9999999 --rounds 999": limits.SIMULATED_TURNS,
            f"play {fight} --rounds 999999999": limits.ROUNDS,
            f"play {fight} --script long.txt": limits.SCRIPT_LINES,
        }
    )
    assert sorted(path.name for path in folder.iterdir()) == ["art.yaml", "long.txt", "vast.png"]


def test_limits_on_folders_workbook_parts_and_moves(write, folder):
    (folder / "crowded").mkdir()
    for number in range(limits.FILES + 1):
        (folder / "crowded" / f"{number}.yaml").touch()
    with zipfile.ZipFile(folder / "parts.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/styles.xml", b"<a>" + b"<b/>" * limits.WORKBOOK_PARTS + b"</a>")
    write("x" * (limits.MOVE_LENGTH + 1), "move.txt")
    assert_refused(
        {
            "check crowded": limits.FILES,
            "import parts.xlsx": limits.WORKBOOK_PARTS,
            "play --sample --encounter Causeway --script move.txt": limits.MOVE_LENGTH,
        }
    )


def test_boost_chains_past_the_limit_are_simulated_within_the_same_caps(write):
    boosts = [f"{{name: B{n}, type: upgrade, value: {n}, traits: [Boost]}}" for n in range(60)]
    deck = ", ".join(f"B{n}" for n in range(60))
    write(f"cards: [{', '.join(boosts)}]\ncharacters: [{{name: A, deck: [20, {deck}]}}]", "boosts.yaml")
    ((status, odds),) = run_capped("odds boosts.yaml")
    assert (status, odds["exact"]) == (0, False) and 0 < odds["margin"] < 0.02
    # Each Boost comes before the one starter half of the time.
    assert odds["mean"] == pytest.approx(20 + sum(range(60)) / 2, rel=0.03)


def test_check_refuses_the_copies_that_build_would(write, run):
    cards = "".join(f"  - {{name: C{n}, type: upgrade, value: 1, copies: 500}}\n" for n in range(41))
    write(f"cards:\n{cards}")
    for command in ("check", "build"):
        (problem,) = run(f"{command} --json", exit=1).data["problems"]
        assert (problem["code"], problem["line"]) == ("limit", 2) and "20,500 cards" in problem["message"]
    assert run("print --card C7 --json").data["cards"] == 1


@pytest.mark.parametrize(("steps", "codes"), [(5, []), (6, ["limit"])])
def test_the_last_history_counts_towards_the_limit_too(campaign_of, monkeypatch, steps, codes):
    monkeypatch.setattr(limits, "HISTORY_STEPS", 10)
    people = ", ".join(f"{{name: {name}, history: [{'{level: 2}, ' * steps}]}}" for name in "AB")
    assert [problem.code for problem in campaign_of(f"characters: [{people}]").problems] == codes
