"""A second core changes how long a job takes, and nothing else."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

import cardforge
from cardforge.jobs import second_core

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux shares the work"),
    # The test runner has a thread of its own.
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]
FONT = Path(cardforge.__file__).parent / "assets" / "fonts" / "Cinzel_700Bold.ttf"
MARK = '<svg viewBox="0 0 9 9"><g opacity=".5"><rect width="5" height="5"/><circle r="4"/></g></svg>'


def until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def shared(folder, work, ends_it=lambda _: False, at=7):
    """Ten numbers, of which the copy has got down to `at` before this process starts."""

    def noted(number):
        (folder / str(number)).touch()
        return work(number)

    return second_core.shared_out(10, noted, ends_it, lambda: until((folder / str(at)).exists))


def test_each_number_is_done_by_one_or_the_other(folder):
    done = shared(folder, lambda number: (number * number, os.getpid()))
    assert {number: square for number, (square, _) in done.items()} == {n: n * n for n in range(10)}
    assert os.getpid() not in (done[9][1], done[8][1])
    with pytest.raises(ChildProcessError):
        os.waitpid(done[9][1], os.WNOHANG)


@pytest.mark.parametrize("fail", [lambda: 1 / 0, lambda: os.kill(os.getpid(), signal.SIGKILL), int])
def test_a_copy_that_fails_only_leaves_work_undone(folder, fail):
    def work(number):
        return (fail(), lambda: "cannot be sent") if number == 7 else -number

    done = shared(folder, work)
    assert 7 not in done and done.items() >= {number: -number for number in range(7)}.items()


def test_a_result_can_end_the_work_for_both(folder):
    def work(number):
        if number == 9:
            until((folder / "2").exists)
            time.sleep(0.5)
        return number

    assert set(shared(folder, work, lambda result: result == 2, at=9)) == {0, 1, 2, 9}


def test_an_error_here_ends_the_copy_at_once(folder):
    def work(number):
        time.sleep(600 * (number == 9))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        shared(folder, work, at=9)


def test_a_program_that_uses_the_api_is_never_copied():
    assert not second_core.is_free()


def many_cards(write, *more):
    shutil.copy(FONT, "own.ttf")
    write(MARK, "mark.svg")
    Image.new("RGB", (900, 900), "teal").save("art.png")
    Image.new("RGB", (300, 300), "red").save("logo.png")
    kinds = ("upgrade", "condition", "villain")
    cards = [
        {
            "name": f"Card {n}",
            "type": kinds[n % 3],
            "value": n % 20,
            "text": f"Gain **{n}** {{mark}} שלום<br>",
        }
        for n in range(120)
    ]
    cards[1] |= {"art": "art.png"}
    front = [
        {"image": "mark.svg", "box": [1, 60, 6, 6]},
        {"image": "logo.png", "box": [1, 70, 6, 6], "only": {"type": "villain"}},
    ]
    theme = {"name": "Mine", "extends": "classic", "fonts": {"title": "own.ttf"}, "front": front}
    campaign = {"themes": [theme], "icons": {"mark": "mark.svg"}, "print": {"theme": "Mine"}}
    write(json.dumps(campaign | {"cards": [*cards, *more]}, indent=1, ensure_ascii=False))


def on_two_cores(*words):
    command = [sys.executable, "-m", "cardforge", *words, "--json"]
    return json.loads(subprocess.run(command, capture_output=True).stdout)


@pytest.fixture
def leave_all_to_the_copy(monkeypatch):
    """Returns a list that gains how many cards the copy sent back."""
    share, sent, copies = second_core.shared_out, [], []

    def leave(count, work, ends_it, _):
        here = []
        done = share(count, lambda n: here.append(n) or work(n), ends_it, wait_for_the_copy)
        sent.append(len(done.keys() - here))
        return done

    def fork(fork=os.fork):
        copies.append(fork())
        return copies[-1]

    def wait_for_the_copy():
        os.waitid(os.P_PID, copies[-1], os.WEXITED | os.WNOWAIT)

    def begin():
        monkeypatch.setattr(second_core, "is_free", lambda: True)
        monkeypatch.setattr(second_core, "shared_out", leave)
        monkeypatch.setattr(os, "fork", fork)
        return sent

    return begin


def test_the_file_and_its_warnings_are_the_same(write, run, leave_all_to_the_copy):
    many_cards(write)
    alone = run("print --cards --json").data
    printed = Path("cards.pdf").read_bytes()
    assert on_two_cores("print", "--cards") == alone and len(alone["problems"]) == 120
    assert Path("cards.pdf").read_bytes() == printed
    sent = leave_all_to_the_copy()
    assert run("print --cards --json").data == alone and sent == [119]
    assert Path("cards.pdf").read_bytes() == printed


def test_errors_at_either_end_are_all_found(write, run):
    many_cards(
        write,
        *({"name": kind, "type": kind, "value": 1, "icon": "nope"} for kind in ("condition", "villain")),
    )
    alone = run("check --json", exit=1).data
    assert on_two_cores("check") == alone
    assert [problem["code"] for problem in alone["problems"]].count("unknown-name") == 2


def test_a_damaged_picture_that_only_the_copy_met_is_traced_to_its_line(write, run, leave_all_to_the_copy):
    many_cards(write)
    write(Path("campaign.yaml").read_text("utf-8").replace('"art": "art.png"', '"flavor": "None."'))
    Path("logo.png").write_bytes(Path("logo.png").read_bytes()[:200])
    leave_all_to_the_copy()
    problems = run("print --cards --json", exit=1).data["problems"]
    [error] = [each for each in problems if each["severity"] == "error"]
    assert error["code"] == "bad-image" and "logo.png" in error["excerpt"]
