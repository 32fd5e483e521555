"""What the routes do to keep work safe."""

import ast
import gc
import io
import os
import random
import re
import weakref
import zipfile
from pathlib import Path

import pytest
import yaml
from studio_client import CAMPAIGN, CARD, Studio, codes

import cardforge
from cardforge.studio.app import make_app
from cardforge.studio.guards import OWN_HEADER, Door
from cardforge.studio.wording import for_the_page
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


def test_no_message_that_the_page_can_get_names_a_command():
    package = Path(cardforge.__file__).parent
    sources = [path for path in package.rglob("*.py") if not {"cli", "studio"} & set(path.parts[-3:])]
    trees = (
        ast.parse(text)
        for path in sources
        if re.search("cardforge [a-z]| --", text := path.read_text("utf-8"))
    )
    texts = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    commands = re.compile(r": cardforge [a-z]| --[a-z]")
    spoken = [text for text in texts if isinstance(text, str) and commands.search(text)]
    assert len(spoken) > 10 and not [text for text in spoken if commands.search(for_the_page(text))]
    assert for_the_page("Use fewer Boosts, or estimate with: cardforge simulate") == "Use fewer Boosts."
    assert for_the_page("Write it like this: adjust WHO NUMBER") == ""


def _entry_text(number):
    if number % 2:
        return (
            f"  # above {number}\n  - {{name: Card {number}, type: upgrade, value: 5}}  # beside {number}\n"
        )
    return f"  - name: Card {number}  # beside {number}\n    type: upgrade\n    value: 5  # within {number}\n"


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_and_undos_change_no_other_entry_and_no_comment(seed, write):
    chance = random.Random(seed)
    people = "characters:  # the party\n  - name: Ann  # ours\n    agility: 1  # slow\n"
    file = write(f"# top\ncards:\n{''.join(map(_entry_text, range(6)))}{people}# end\n", "ours/campaign.yaml")
    studio, saves = Studio(file.parent), []

    def said():
        data = yaml.safe_load(file.read_text("utf-8"))
        entries = {entry["name"]: entry for entry in (*data["cards"], *data["characters"])}
        return entries, re.findall("#.*", file.read_text("utf-8"))

    for step in range(30):
        text, (entries, comments) = file.read_text("utf-8"), said()
        name = chance.choice([name for name in entries if name != "Ann"])
        card, touched = studio.entry("cards", name), {name}
        deed = chance.choice(["change", "change", "rename", "add", "delete", "level", "outside", "undo"])
        if deed == "outside":
            file.write_text(text.replace("agility: 1 ", "agility: 1  ") + f"# outside {step}\n", "utf-8")
            continue
        if deed == "undo":
            before, after = saves.pop() if saves else (None, None)
            studio.post("undo", 200 if after == text else 409 if after else 422)
            assert file.read_text("utf-8") == (before if after == text else text)
            continue
        if deed == "add":
            studio.agree("cards/save", fields=CARD | {"name": f"New {step}"})
            touched = {f"New {step}"}
        elif deed == "level":
            studio.post(
                "character/level-up",
                id=studio.entry("characters", "Ann")["id"],
                level=str(step + 2),
                save=True,
            )
            touched = {"Ann"}
        elif deed == "delete" and len(entries) > 3:
            studio.agree("cards/delete", id=card["id"])
            comments = [c for c in comments if c in said()[1] or c.split()[-1] != name.split()[1]]
        else:
            words = chance.choice(["a: b", "two\nlines", '"', "é {cat}"]) + str(step)
            change = {"name": f"Card {name.split()[1]} v{step}"} if deed == "rename" else {"text": words}
            studio.agree("cards/save", id=card["id"], fields=card["fields"] | change)
            touched.add(change.get("name"))
            assert said()[0][change.get("name", name)] == entries[name] | change
        now, kept = said()
        assert {k: v for k, v in now.items() if k not in touched} == {
            k: v for k, v in entries.items() if k not in touched
        }
        assert kept == comments
        saves.append((text, file.read_text("utf-8")))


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
