"""The players' own pages: as files, and shared on the loopback address to a browser with a phone's screen."""

import re
import urllib.error
import urllib.parse
import urllib.request

import pytest
from playwright.sync_api import expect
from studio_browser import PHONE, field, press

from cardforge import limits
from cardforge.jobs.loading import load
from cardforge.studio.phones.app import MOST_A_SECOND, make_app
from cardforge.studio.phones.sharing import Sharing
from cardforge.studio.server import serving
from cardforge.studio.tracker import Tracker
from cardforge.studio.workspace import Workspace

CAMPAIGN = """
cards:
  - {name: "<b>Dash</b>", type: upgrade, value: 12, text: "**Run** <script>alert(1)</script>"}
  - {name: Heirloom, type: upgrade, value: 19, kept_back: true}
  - {name: Sneer, type: villain, value: 30, effects: [{give: Winded, who: foes}, {peek: 2, who: foes}]}
characters:
  - {name: Ana, agility: 15, offered: [Caltrops], box: [16, 17, 18, 19, 20], history: [{gain: "<b>Dash</b>"}]}
  - {name: Bertram, offered: [Ambusher]}
  - {name: Lich, role: villain, agility: 20, history: [{gain: Sneer}]}
encounters: [{name: Crypt, combatants: [Ana, Bertram, Lich]}]
"""


@pytest.fixture
def file(write):
    return write(CAMPAIGN, "campaign.yaml")


def test_a_file_holds_one_players_things_as_text_and_asks_for_nothing(write, run, folder):
    write(CAMPAIGN.replace("offered: [Caltrops], ", ""))
    assert [path.rpartition("output")[2][1:] for path in run("export players --json").data["files"]] == [
        "ana.html",
        "bertram.html",
    ]
    page = (folder / "output/ana.html").read_text(encoding="utf-8")
    words = re.sub(r'src="data:[^"]*"', "", page)
    assert "&lt;b&gt;Dash&lt;/b&gt;" in page and "<b>Run</b> &lt;script&gt;" in page and "Worth +" in page
    assert [
        word
        for word in ("Bertram", "Lich", "Sneer", "Crypt", "Heirloom", "<script", "http", "src=")
        if word in words
    ] == []
    assert page.count('type="checkbox"') == 6 + 1 and len(page) < 1_500_000
    assert "only players" in run("export players --character Lich", exit=1).output


def test_pictures_shrink_until_the_page_fits(file, run, folder, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_PAGE_BYTES", 45_000)
    run("export players --character Ana --card Heirloom")
    page = (folder / "output/ana.html").read_text(encoding="utf-8")
    assert len(page) < 45_000 and "Heirloom" in page and "Caltrops" not in page and "<img" in page


def test_a_page_is_in_the_campaigns_language(run, folder):
    run("new mine --language de")
    run("export players mine --card Caltrops -o out")
    page = next((folder / "out").glob("*.html")).read_text(encoding="utf-8")
    text = re.sub(r"(?s)<style.*</style>|<[^>]*>", " ", page)
    assert (
        'lang="de"' in page
        and "Deine nächste Karte" in text
        and not re.search(r"\b(Your|Worth|Replaces|Level)\b", text)
    )


@pytest.fixture
def shared(file, folder):
    workspace = Workspace([folder], False)
    table = Tracker(workspace.folders)
    table.start(workspace.now().campaign, "Crypt", real=["party"], lines=["next"])
    sharing = Sharing(workspace, table)
    return table, sharing, make_app(sharing).test_client(), f"/{sharing.keys.of('Ana')}"


def tap_of(answer):
    return re.search(r'data-tap="([^"]*)"', answer.json["html"])[1]


def test_a_tap_that_is_sent_twice_or_late_lands_nowhere(shared):
    table, _, phone, ana = shared
    tap = {"tap": tap_of(phone.get(f"{ana}/table")), "do": "enter", "card": "Starter 17"}
    late = tap | {"tap": tap_of(phone.post(f"{ana}/tap", data=tap))}
    phone.post(f"{ana}/tap", data=tap | {"card": "Starter 18"})
    assert table.session.lines[2:] == ["card Ana: Starter 17"]
    for line in ("next", "undo", "undo", "undo", "next"):
        table.move(line, table.version)
        made = table.session.lines
        phone.post(f"{ana}/tap", data=late)
        assert table.session.lines == made


def test_a_phone_makes_only_its_own_moves_and_sees_no_hidden_foe(shared):
    table, _, phone, ana = shared
    seen = table.version
    for card in ("Starter 3", "Starter 17, Bertram: 4", "Starter 17"):
        phone.post(f"{ana}/tap", data={"tap": tap_of(phone.get(f"{ana}/table")), "do": "enter", "card": card})
    assert table.session.fight.awaited() == ["Bertram"]
    table.move("drew Bertram: 4", seen)
    html = phone.get(f"{ana}/table").json["html"]
    assert "Shuffle Winded into your pile." in html and "Show a foe the top 2" in html and "Lich" not in html


def test_a_wrong_key_learns_nothing_and_is_slowed(shared):
    _, sharing, phone, ana = shared
    sharing.keys.of("Ana", renew=True)
    paths = f"{ana}/", f"{ana}/table", ana, "/", "/api/campaign", f"/{sharing.keys.of('Lich')}/"
    assert len({(answer.status_code, answer.text) for answer in map(phone.get, paths)}) == 1
    assert 429 in {phone.get("/guess/").status_code for _ in range(10 * MOST_A_SECOND)}
    assert phone.get(f"/{sharing.keys.of('Ana')}/table").status_code == 200


def test_keys_last_and_the_listener_has_only_the_players_routes(file, folder):
    with serving(Workspace([folder], False), 0) as unshared:
        assert not unshared.players and not (folder / ".cardforge").exists()
    found = []
    for _ in range(2):
        with serving(Workspace([folder], False), 0, "127.0.0.1") as addresses:
            ana = addresses.players["Ana"]
            found.append(urllib.parse.urlsplit(ana).path)
            for address, data, status in (
                (f"{ana}api/campaign", None, 404),
                (f"{ana}tap", b"x" * 3_000, 413),
            ):
                with pytest.raises(urllib.error.HTTPError) as refusal, urllib.request.urlopen(address, data):
                    pass
                refusal.value.close()
                assert refusal.value.code == status
    assert found[0] == found[1] and list(addresses.players) == ["Ana", "Bertram"]


def test_a_player_enters_a_card_catches_up_and_asks_for_the_next(file, page, browser):
    page.goto("#/phones")
    field(page, "This computer’s address").fill("127.0.0.1")
    press(page, "Share at the table")
    address = field(page, "Ana").locator(".hint").inner_text()
    page.goto("#/table")
    field(page, "Real cards").select_option("party")
    press(page, "Run the fight")
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as device:
        phone = device.new_page()
        phone.goto(address)
        device.set_offline(True)
        expect(phone.locator("#lost")).to_be_visible()
        press(page, "Draw")
        device.set_offline(False)
        phone.get_by_role("button", name="17", exact=True).tap()
        expect(page.locator(".place-row.in", has_text="Ana")).to_contain_text("17")
        page.keyboard.type("4\n")
        phone.get_by_role("button", name="Hold").tap()
        expect(page.get_by_role("button", name="Holding")).to_be_visible()
        assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        phone.get_by_role("button", name="Ask for this card").tap()
        page.get_by_role("link", name="1 request").click()
        assert load(file).character("Ana").level == 1
        page.get_by_role("button", name="Accept").dblclick()
        expect(phone.locator("header")).to_contain_text("Level 2")
    assert [held.card.name for held in load(file).character("Ana").deck.added] == ["<b>Dash</b>", "Caltrops"]
