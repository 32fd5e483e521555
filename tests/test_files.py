"""Whatever goes wrong in writing, earlier files survive and nothing is left behind."""

import errno
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from studio_client import picture

from cardforge.files import encode_like, file_names, read_text
from cardforge.jobs.leveling import level_up
from cardforge.jobs.loading import load
from cardforge.problems import CardforgeError
from cardforge.writing import write_files

EARLIER = {"a.pdf": b"old a", "c.pdf": b"old c"}
NEW = [(Path(name), b"new") for name in ("a.pdf", "b.pdf", "c.pdf")]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")


@pytest.fixture
def on_disk(write, folder):
    for name, data in EARLIER.items():
        write(data, name)
    return lambda: {path.name: path.read_bytes() for path in folder.iterdir()}


def fail(monkeypatch, owner, name, error, *, on_call, after=False):
    """Make one call of a function raise, before or after it has done its work."""
    real, calls = getattr(owner, name), []

    def failing(*arguments, **options):
        calls.append(None)
        result = real(*arguments, **options) if after or len(calls) != on_call else None
        if len(calls) == on_call:
            raise error
        return result

    monkeypatch.setattr(owner, name, failing)


def test_all_files_are_written(on_disk):
    assert write_files(NEW) == [path for path, _ in NEW]
    assert on_disk() == {path.name: data for path, data in NEW}


@pytest.mark.parametrize("on_call", [1, 2, 3])
@pytest.mark.parametrize(
    ("owner", "name", "number", "remedy"),
    [
        (os, "fsync", errno.ENOSPC, "Free some space"),
        (Path, "open", errno.EROFS, "Choose a folder"),
        pytest.param(Path, "replace", errno.EACCES, "PDF viewer", marks=posix_only),
    ],
    ids=["full disk", "read-only folder", "locked target"],
)
def test_a_failure_changes_nothing(on_disk, monkeypatch, owner, name, number, remedy, on_call):
    fail(monkeypatch, owner, name, OSError(number, os.strerror(number)), on_call=on_call)
    with pytest.raises(CardforgeError, match=f"cannot-write.*{remedy}"):
        write_files(NEW)
    assert on_disk() == EARLIER


@pytest.mark.parametrize("on_call", [1, 2, 3])
@pytest.mark.parametrize(("owner", "name", "after"), [(os, "fsync", False), (Path, "replace", True)])
def test_ctrl_c_changes_nothing(on_disk, monkeypatch, owner, name, after, on_call):
    fail(monkeypatch, owner, name, KeyboardInterrupt(), on_call=on_call, after=after)
    with pytest.raises(KeyboardInterrupt):
        write_files(NEW)
    assert on_disk() == EARLIER


@posix_only
def test_a_write_that_really_runs_out_of_room_changes_nothing(on_disk):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, before[1]))
    try:
        with pytest.raises(CardforgeError, match="Free some space"):
            write_files([(Path("a.pdf"), bytes(100_000))])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert on_disk() == EARLIER


def test_a_folder_in_the_way_is_refused(on_disk, folder):
    (folder / "b.pdf").mkdir()
    with pytest.raises(CardforgeError, match="folder"):
        write_files(NEW)
    (folder / "b.pdf").rmdir()
    assert on_disk() == EARLIER


@posix_only
def test_a_link_and_permissions_are_kept(write, folder):
    real = write("old", "réal file.yaml")
    real.chmod(0o640)
    (folder / "link.yaml").symlink_to(real)
    write_files([(folder / "link.yaml", b"new")])
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o640)


def test_two_runs_at_once_leave_one_whole_file(on_disk):
    versions = [bytes([number]) * 200_000 for number in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda data: write_files([(Path("a.pdf"), data)]), versions))
    assert on_disk() in [EARLIER | {"a.pdf": data} for data in versions]


def test_of_level_ups_at_once_none_is_lost_unseen(write, folder):
    names = ["Ann", "Bo", "Cy", "Di"]
    path = write("characters:\n" + "".join(f"  - name: {name}\n" for name in names))
    campaign, together = load(), threading.Barrier(len(names))

    def attempt(name):
        together.wait()
        try:
            return level_up(campaign, name, level=2).character.name
        except CardforgeError as error:
            return error.problems[0].code

    with ThreadPoolExecutor(len(names)) as pool:
        outcomes = list(pool.map(attempt, names))
    (winner,) = [character.name for character in load().characters if character.level == 2]
    assert sorted(outcomes) == [winner, *["file-changed"] * 3]
    assert list(folder.iterdir()) == [path]


def test_file_names_differ_and_stay_in_their_folder():
    names = file_names(["Rush", "RUSH", "../rush", "???", "CON", "Rush 2"], taken=["card"])
    assert names[:4] == ["rush", "rush-2", "rush-3", "card-2"]
    assert len(set(names)) == 6
    assert "con" not in names


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]
)
@pytest.mark.parametrize("text", ["cards:", "name: Épée – “×÷±½”\r\n" * 200])
def test_bytes_become_the_text_that_was_saved(text, encoding):
    assert read_text(text.encode(encoding))[0] == text


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"a\0", b"+/v8", b"\x841\x953"]), st.binary())
def test_any_bytes_have_a_reading_and_unicode_is_kept_as_saved(start, rest):
    text, encoding = read_text(data := start + rest)
    # A byte-order mark is not part of the text, even where what follows it is not Unicode.
    assert (
        encode_like(text, data) == data
        if encoding.startswith("utf")
        else data.endswith(text.encode(encoding))
    )


@pytest.mark.skipif(
    os.name != "posix" or os.geteuid() != 0, reason="only an administrator can give a file away"
)
def test_the_owner_is_kept(write):
    os.chown(path := write("old"), 1234, 4321)
    write_files([(path, b"new")])
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 4321)


@posix_only
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_a_run_that_is_ended_leaves_no_hidden_files_for_good(on_disk, name):
    script = f"""
import pathlib, signal
from cardforge.writing import write_files
def files():
    yield pathlib.Path("a.pdf"), b"new"
    signal.raise_signal(signal.{name})
signal.signal(signal.SIGHUP, signal.SIG_DFL)
write_files(files())
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode
    if name == "SIGKILL":
        assert len(on_disk()) == 3
        write_files([(Path("a.pdf"), EARLIER["a.pdf"])])
    assert on_disk() == EARLIER


@posix_only
@pytest.mark.parametrize("renames", [1, 2, 3])
@pytest.mark.parametrize("is_edited", [False, True])
def test_a_save_that_is_killed_between_renames_is_undone_by_the_next_run(write, folder, renames, is_edited):
    paths = [write(f"characters: [{{name: {name}}}]\n", f"{name}/{name}.yaml") for name in ("Al", "Bo", "Cy")]
    script = f"""
import os, pathlib, signal
from cardforge.jobs.leveling import level_up_all
from cardforge.jobs.loading import load
real, done = pathlib.Path.replace, []
def replace(draft, target):
    done.append(real(draft, target))
    if len(done) == {renames}:
        os.kill(os.getpid(), signal.SIGKILL)
pathlib.Path.replace = replace
level_up_all(load(), ["Al", "Bo", "Cy"], level=2)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode
    assert sum("level" in path.read_text() for path in paths) == renames
    if is_edited:
        paths[0].write_text("characters: [{name: Al, level: 7}]\n")
    assert [who.level for who in load().characters] == [7 if is_edited else 1, 1, 1]
    assert not [*folder.rglob("*.journal"), *folder.rglob("*.old")]


def test_no_output_replaces_or_moves_what_the_campaign_reads(write, run, folder):
    for name in ("glance", "other", "of-a-broken-card"):
        write(picture(), f"cards/{name}.png")
    write("""
        cards:
          - {name: Glance, type: upgrade, value: 9, art: cards/glance.png}
          - {name: Peek, type: upgrade, value: 9, art: cards/other.png}
          - {name: Broken, art: cards/of-a-broken-card.png}
        """)
    write(b"mine", "cards/notes.png")
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    assert "the campaign reads that file" in run("export png --card Glance --dpi 30 -o .", exit=1).output
    assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before
    assert run("export png --card Peek --dpi 30 -o . --json").data["left_over"] == []
    Path("cards.pdf").symlink_to("campaign.yaml")
    for command in ("print --card Peek", "print --sample", "tables", "calibrate", "icons cat"):
        assert "a link to campaign.yaml" in run(f"{command} -o cards.pdf", exit=1).output
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
@pytest.mark.parametrize("words", ["library --json", "--help"])
def test_output_to_a_full_disk_is_a_message(folder, words):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "cardforge", *words.split()]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 1 and "No space left" in done.stderr and "Traceback" not in done.stderr
