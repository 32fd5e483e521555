"""What the routes do to keep work safe."""

import ast
import gc
import io
import os
import re
import weakref
import zipfile
from pathlib import Path

import pytest
from studio_client import CAMPAIGN, CARD, Studio, codes

import cardforge
from cardforge.studio.app import make_app
from cardforge.studio.guards import OWN_HEADER, Door
from cardforge.studio.workspace import Workspace


def test_a_yes_holds_only_for_what_was_shown(studio):
    sore = studio.entry("cards", "Sore Foot")["id"]
    asked = studio.post("cards/delete", 422, id=sore, agreed="")
    studio.file.write_text(CAMPAIGN.replace("[Ann,", "[{name: Ann, conditions: [Sore Foot]},"))
    again = studio.post("cards/delete", 422, id=sore, agreed=asked["agreed"])
    assert again["options"] == {"leave": "Also take Sore Foot out of Cellar"}
    studio.post("cards/delete", id=sore, agreed=again["agreed"])
    assert "Sore Foot" not in studio.file.read_text() and not studio.problems()


def test_a_name_in_a_file_that_cannot_be_read_is_not_written_again(studio, write):
    write("cards:\n  - name: Dash\n    traits: [[Boost]\n", "ours/broken.yaml")
    assert "duplicate-name" in codes(studio.post("cards/save", 422, fields=CARD))
    assert studio.file.read_text() == CAMPAIGN


def test_earlier_states_of_the_campaign_are_let_go(studio):
    first = weakref.ref(studio.client.application.extensions["state"].workspace.latest.campaign)
    for number in range(5):
        address = studio.entry("cards", "Quick Step")["picture"]
        studio.change("cards", "Quick Step", text=f"Step {number}")
    studio.entry("cards", "Quick Step")
    assert studio.get(address).mimetype == "image/jpeg"  # a page that is one save behind
    gc.collect()
    assert first() is None


def test_a_download_outlasts_the_cache(studio):
    [first] = studio.post("print/cards", cards=["3"], options={"paper": "a4"})["files"]
    pdf = studio.get(first["address"]).data
    for _ in range(9):
        studio.post("print/cards", cards=["4"])
    assert studio.get(first["address"]).data == pdf


@pytest.mark.parametrize(
    ("typed", "start"), [("example.org/cards", "https://example.org/cards/"), ("Games/v1.2", "file:")]
)
def test_a_web_address_needs_no_scheme(studio, typed, start):
    [file] = studio.post("print/export", kind="tts", cards=["3"], home=typed, options={"size": "mini"})[
        "files"
    ]
    decks = zipfile.ZipFile(io.BytesIO(studio.get(file["address"]).data)).read("decks.json").decode()
    assert re.search(r'FaceURL": "(.+?)"', decks)[1].startswith(start)


def test_a_fight_goes_on_where_it_cannot_be_kept_and_a_damaged_one_can_be_forgotten(studio, monkeypatch):
    seen = studio.post("fight/start", encounter="Cellar")["version"]
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_, **__: False)
        moved = studio.post("fight/move", line="next", seen=seen)
    assert moved["fight"]["round"] == 1 and moved["unkept"][0]["code"] == "cannot-write"
    kept = studio.folder / ".cardforge" / "fight.json"
    kept.write_bytes(kept.read_bytes()[:-40])
    later = Studio(studio.folder)
    assert codes(later.post("fight/resume", 422)) != ["internal"]
    assert later.post("fight/end", seen="")["left"] is None and not kept.exists()


def test_every_message_that_names_a_command_has_another_wording_for_the_page():
    package = Path(cardforge.__file__).parent
    # These are reached only from a terminal, or are the text of a file.
    in_terminals = {"pdfx", "building", "importing", "loading", "playing", "themes", "tables", "server"}
    bare, found = [], 0
    for path in package.rglob("*.py"):
        text = path.read_text("utf-8")
        if "cli" in path.parts or path.stem in in_terminals or not re.search("cardforge [a-z]| --", text):
            continue
        nodes = list(ast.walk(ast.parse(text)))
        calls = [
            node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message"
        ]
        covered = [call.args[0] for call in calls if len(call.args) > 1]
        covered += [node.value for node in nodes if isinstance(node, ast.Expr)]
        spoken = [
            node
            for node in nodes
            if isinstance(node, ast.Constant) and re.search(r": cardforge [a-z]| --[a-z]", str(node.value))
        ]
        found += len(spoken)
        bare += [node.value for node in spoken if node not in covered]
    assert found > 10 and bare == []


def test_only_a_browser_that_was_given_the_secret_gets_in(studio):
    app = make_app(Workspace([studio.folder]), door := Door())
    stranger = app.test_client()
    for address in ("/", "/?key=guess", "/?key=", "/static/app.js", "/pictures/x", "/documents/x"):
        answer = stranger.get(address)
        assert answer.status_code == 403 and "terminal window" in answer.text
    for answer in (stranger.get("/api/campaign"), stranger.post("/api/undo", headers={OWN_HEADER: "1"})):
        assert (answer.status_code, codes(answer.json)) == (403, ["locked"])
    for key in (door.secret, door.ticket):
        browser = app.test_client()
        assert "HttpOnly" in browser.get(f"/?key={key}").headers["Set-Cookie"]
        assert browser.get("/api/campaign").status_code == 200
    # Whoever reads the address in the list of running programs comes too late.
    assert stranger.get(f"/?key={door.ticket}").status_code == 403
