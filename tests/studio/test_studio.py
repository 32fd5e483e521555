"""The studio's routes, called as its page calls them."""

import functools
import io
import json
import re
import signal
import socket
import subprocess
import sys
import urllib.request
import zipfile

import pytest
from PIL import Image
from pypdf import PdfReader
from studio_client import CAMPAIGN, CARD, Studio, codes, picture

from cardforge import limits
from cardforge.jobs.loading import load
from cardforge.jobs.printing import print_cards
from cardforge.studio import server
from cardforge.studio.guards import OWN_HEADER


def test_a_save_changes_only_what_was_edited_and_can_be_undone_and_redone(studio):
    studio.change("cards", "Quick Step", name="Fleet", value="11")
    edited = CAMPAIGN.replace("Quick Step", "Fleet").replace("value: 9", "value: 11")
    assert studio.file.read_text() == edited
    assert studio.post("undo") == {"what": "rename Quick Step to Fleet"}
    assert studio.file.read_text() == CAMPAIGN
    studio.post("redo")
    assert studio.file.read_text() == edited


def test_an_entry_changed_outside_is_not_overwritten_but_its_neighbours_can_be_saved(studio):
    quick, sore = studio.entry("cards", "Quick Step"), studio.entry("cards", "Sore Foot")
    outside = CAMPAIGN.replace("value: 9", "value: 8")
    outside = outside.replace("cards:\n", "cards:\n  - {name: New, type: upgrade, value: 1}\n")
    studio.file.write_text(outside)
    assert codes(studio.post("cards/save", 409, id=quick["id"], fields=CARD)) == ["file-changed"]
    studio.post("cards/delete", 409, id=quick["id"])
    studio.post("cards/save", id=sore["id"], fields=sore["fields"] | {"value": 1})
    assert studio.file.read_text() == outside.replace("value: 2", "value: 1")


def test_undo_leaves_a_file_that_has_changed_since(studio):
    studio.post("cards/save", fields=CARD)
    studio.file.write_text(outside := studio.file.read_text() + "# a note\n")
    assert codes(studio.post("undo", 409)) == ["file-changed"]
    assert studio.file.read_text() == outside


def test_an_edit_that_would_break_a_deck_is_saved_only_on_a_second_word(studio):
    answer = studio.change("cards", "Quick Step", 422, value=5)
    assert "Also repair" in answer["options"]["repair"] and studio.file.read_text() == CAMPAIGN
    card = studio.entry("cards", "Quick Step")
    asked = studio.agree(
        "cards/save", id=card["id"], fields=card["fields"] | {"value": 5}, declined=["repair"]
    )
    assert codes(asked) == ["illegal-replacement"]
    [problem] = studio.problems()
    assert (problem["file"], problem["section"], problem["slug"]) == ("campaign.yaml", "characters", "Ann")


@pytest.mark.parametrize(
    ("section", "fields", "key"),
    [
        ("cards", CARD | {"name": "sore foot"}, "name"),
        ("cards", CARD | {"value": "many"}, "value"),
        ("cards", CARD | {"traits": ["Vanguard", "Fumble"]}, "traits"),
        ("characters", {"name": "Bo", "agility": "high"}, "agility"),
        ("characters", {"name": "ANN"}, "name"),
        ("characters", {"name": "", "agility": "1"}, "name"),
        ("encounters", {"name": "Nobody"}, "combatants"),
    ],
)
def test_a_faulty_entry_is_refused_at_its_field(studio, section, fields, key):
    assert list(studio.post(f"{section}/save", 422, fields=fields)["fields"]) == [key]
    assert studio.file.read_text() == CAMPAIGN


def test_the_preview_draws_a_card_that_would_not_print_and_says_why(studio):
    sound = studio.post("preview", fields=CARD)
    faulty = studio.post("preview", fields=CARD | {"text": "word " * 400, "icon": "catt", "value": "19"})
    assert sound["fields"] == {}
    assert {key: found[0]["code"] for key, found in faulty["fields"].items()} == {
        "text": "text-overflow",
        "icon": "unknown-name",
    }
    assert faulty["picture"] != sound["picture"]
    low, high = (studio.post("rating", fields=CARD | {"value": value})["rating"] for value in ("9", "19"))
    assert low["worth"] < high["worth"]


def test_a_campaign_with_errors_opens_and_its_sound_files_can_be_edited(studio, write):
    write("cards:\n  - name: [oops\n", "ours/a-broken.yaml")
    write("cards:\n  - {name: Odd, type: upgrad}\n  - just words\n", "ours/odd.yaml")
    assert {problem["file"] for problem in studio.problems()} == {"a-broken.yaml", "odd.yaml"}
    studio.get(studio.entry("cards", "Odd")["picture"])
    assert studio.post("cards/save", fields=CARD)["file"] == "campaign.yaml"


def test_a_picture_changes_its_address_with_the_card_its_art_or_the_look(studio):
    def address():
        return studio.entry("cards", "Quick Step")["picture"]

    seen = [address()]
    studio.change("cards", "Sore Foot", value=1)
    assert address() == seen[0]
    art = studio.post("art?name=cat.png", data=picture())["art"]
    studio.change("cards", "Quick Step", art=art)
    seen.append(address())
    (studio.folder / art).write_bytes(picture("orange"))
    seen.append(address())
    studio.file.write_text(studio.file.read_text() + "print: {theme: modern}\n")
    assert len({*seen, address()}) == 4


def test_art_is_named_for_what_it_is_and_replaces_no_other(studio):
    first = studio.post("art?name=../../My Cat.exe", data=picture(kind="JPEG"))
    again = studio.post("art?name=My Cat.jpg", data=picture(kind="JPEG"))
    other = studio.post("art?name=My Cat.jpg", data=picture("red", "JPEG"))
    assert [first["art"], again["art"], other["art"]] == ["art/my-cat.jpg"] * 2 + ["art/my-cat-2.jpg"]


def test_an_upload_must_be_a_whole_picture_within_the_limit(studio):
    assert codes(studio.post("art?name=a.png", 422, data=b"<svg/>")) == ["bad-image"]
    assert codes(studio.post("art?name=a.png", 422, data=picture()[:-200])) == ["bad-image"]
    assert codes(studio.post("art?name=a.png", 413, data=bytes(limits.FILE_BYTES + 1))) == ["limit"]
    assert not (studio.folder / "art").exists()


def test_a_picture_outside_the_folder_is_neither_shown_nor_printed(studio, write):
    write(picture(), "private.png")
    peek = studio.post("preview", fields=CARD | {"art": "../private.png"})
    assert peek["fields"]["art"][0]["code"] == "outside-folder"
    assert peek["picture"] == studio.post("preview", fields=CARD)["picture"]
    bare = studio.entry("cards", "Quick Step")["picture"]
    studio.change("cards", "Quick Step", art="../private.png")
    assert studio.entry("cards", "Quick Step")["picture"] == bare
    assert codes(studio.post("print/cards", 422)) == ["outside-folder"]
    studio.file.write_text(CAMPAIGN + "theme: {backs: {player: ../private.png}}\n")
    assert codes(studio.post("print/boxes", 422)) == ["outside-folder"]
    assert [problem["code"] for problem in studio.problems()] == ["outside-folder"]


def test_links_out_of_the_folder_are_not_followed(studio, write):
    private = write("cards: [{name: Private, type: upgrade, value: 1}]", "elsewhere/private.yaml")
    (studio.folder / "link.yaml").symlink_to(private)
    (studio.folder / "art").symlink_to(private.parent)
    assert "Private" not in studio.get("/api/campaign").text
    assert [problem["code"] for problem in studio.problems()] == ["outside-folder"]
    assert codes(studio.post("art?name=a.png", 422, data=picture())) == ["outside-folder"]
    assert list(private.parent.iterdir()) == [private]


@pytest.mark.parametrize(
    "address", ["/static/..%2Fapp.py", "/fonts/..%2Fx.ttf", "/campaign.yaml", "/documents/x"]
)
def test_no_other_file_is_served(studio, address):
    assert codes(studio.get(address, 404).json) == ["bad-request"]


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {OWN_HEADER: "1", "Host": "other.example"},
        {OWN_HEADER: "1", "Origin": "http://other.example"},
        {OWN_HEADER: "1", "Origin": "http://localhost:81"},
        {OWN_HEADER: "1", "Origin": "null"},
        {OWN_HEADER: "1", "Sec-Fetch-Site": "same-site"},
    ],
)
def test_only_the_studios_own_page_may_write(studio, headers):
    assert studio.client.post("/api/cards/save", json={"fields": CARD}, headers=headers).status_code == 403
    assert studio.file.read_text() == CAMPAIGN


def test_another_site_may_link_to_the_page_but_read_nothing(studio):
    page = studio.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert "default-src 'none'; script-src 'self';" in page.headers["Content-Security-Policy"]
    studio.get("/api/campaign", 403, headers={"Sec-Fetch-Site": "cross-site"})
    studio.get("/", 403, headers={"Host": "localhost.other.example"})


@pytest.mark.parametrize(
    "body", [{}, {"fields": "words"}, {"fields": CARD, "id": 7}, {"fields": {"name": "\ud83d"}}]
)
def test_a_garbled_request_gets_a_message(studio, body):
    assert codes(studio.post("cards/save", 400, **body)) == ["bad-request"]


def test_a_level_up_offers_only_what_is_legal_and_writes_only_when_told_to(studio):
    ann = studio.entry("characters", "Ann")["id"]
    offered = studio.post("character", name="Ann")["may_gain"]
    assert "Hamstring" in offered and not {"Relentless", "Starter 7"} & set(offered)
    change = {"id": ann, "level": "3", "gain": ["Quick Step"], "replaces": [""]}
    [gain] = studio.post("character/level-up", **change)["gains"]
    assert {choice["replaces"] for choice in gain["choices"]} == {4, 5, 7, 8, 9, "none"}
    assert codes(studio.post("character/level-up", 422, **change | {"replaces": ["6"]})) == [
        "illegal-replacement"
    ]
    assert studio.file.read_text() == CAMPAIGN
    studio.post("character/level-up", save=True, **change)
    assert load(studio.folder).character("Ann").level == 3
    studio.post("character/level-up", 409, save=True, **change)


def test_a_move_from_a_window_that_is_behind_is_refused(studio):
    seen = studio.post("fight/start", encounter="Cellar")["version"]
    studio.post("fight/move", line="next", seen=seen)
    assert codes(studio.post("fight/move", 422, line="next", seen=seen)) == ["fight-changed"]
    assert studio.get("/api/fight").json["fight"]["round"] == 1


def test_a_fight_outlasts_edits_and_can_be_taken_up_in_a_new_studio(studio):
    before = studio.post("fight/start", encounter="Cellar", seed="5", lines=["next", "next"])
    studio.post("cards/save", fields={"name": "Dazed Again", "type": "condition", "value": 1})
    studio.change("characters", "Rats", agility=40)
    assert studio.get("/api/fight").json["fight"]["turns"] == before["fight"]["turns"]
    fight = studio.post("fight/move", line="add Ann: Dazed Again", seen=before["version"])["fight"]
    assert fight["combatants"][0]["conditions"] == [{"name": "Dazed Again", "until": "drawn"}]
    again = Studio(studio.folder).post("fight/start", encounter="Cellar", seed="5", lines=fight["lines"])
    assert again["fight"]["combatants"][0] == fight["combatants"][0]


def test_the_download_is_the_pdf_that_the_command_prints(studio, folder):
    [file] = studio.post("print/cards", options={"paper": "a4"})["files"]
    print_cards(load(studio.folder), folder / "same.pdf", paper="a4")
    assert studio.get(file["address"]).data == (folder / "same.pdf").read_bytes()
    assert Image.open(io.BytesIO(studio.get(f"{file['address']}/0?width=210").data)).size == (210, 297)
    studio.get(f"{file['address']}/{len(file['pages'])}", 404)
    assert codes(studio.post("print/cards", 422, options={"bleed": "3"})) == ["bad-value"]
    assert sorted(studio.folder.rglob("*.[jy]*")) == [studio.folder / ".cardforge/printed.json", studio.file]


@pytest.mark.parametrize(
    ("job", "body", "words"),
    [
        ("tables", {"systems": ["d20"]}, "Plain d20"),
        ("boxes", {}, "Ann"),
        ("comparison", {"encounter": "Cellar"}, "Cellar"),
    ],
)
def test_the_other_documents_can_be_downloaded(studio, job, body, words):
    [file] = studio.post(f"print/{job}", **body)["files"]
    assert words in PdfReader(io.BytesIO(studio.get(file["address"]).data)).pages[0].extract_text()


def test_an_export_is_a_zip_that_looks_for_its_pictures_where_it_will_be_unzipped(studio, folder):
    [file] = studio.post("print/export", kind="tts", cards=["Quick Step"], home=str(folder))["files"]
    archive = zipfile.ZipFile(io.BytesIO(studio.get(file["address"]).data))
    addresses = re.findall(r'URL": "(.+?)"', archive.read("decks.json").decode())
    assert addresses and {a.removeprefix(f"{folder.as_uri()}/") for a in addresses} <= set(archive.namelist())


def test_starting_never_touches_a_campaign_that_is_there(studio):
    studio.post("start", 422, sample=True)
    assert list(studio.folder.iterdir()) == [studio.file]


def test_a_port_in_use_gets_another_unless_it_was_named(run, folder, monkeypatch):
    with socket.create_server((server.LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot use port {port}" in run(f"studio --no-browser --port {port}", exit=1).stderr
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server._listen(None) as other:
            host, chosen = other.getsockname()
    assert host == "127.0.0.1" and chosen != port


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot ask a process to end")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_the_command_serves_a_copy_of_the_sample_and_clears_it_away(folder, monkeypatch, ending):
    monkeypatch.setenv("TMPDIR", str(folder))
    command = [sys.executable, "-m", "cardforge", "studio", "--sample", "--no-browser", "--port", "0"]
    direct = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    heeding = functools.partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    with subprocess.Popen(
        command, preexec_fn=heeding, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            with direct.open(process.stdout.readline().split()[-1]) as page:
                assert "key" not in page.url
            with direct.open(page.url + "api/campaign") as response:
                assert json.load(response)["is_sample"]
            assert list(folder.glob("*/characters.yaml"))
        finally:
            process.send_signal(getattr(signal, ending))
        assert process.stdout.read().endswith("The studio has stopped.\n")
    assert process.returncode == 0 and not list(folder.iterdir())
