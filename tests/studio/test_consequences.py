"""What a dialog says is exactly what changes, in a campaign where everything refers to something."""

import io
import random
import re
from functools import cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pytest
from studio_client import Studio, picture

import cardforge
from cardforge.campaign.references import USES
from cardforge.campaign.validate.schema import schema_of
from cardforge.campaign.yaml.writer import inline
from cardforge.jobs.checking import check
from cardforge.jobs.loading import load
from cardforge.jobs.previews import card_picture
from cardforge.jobs.proofs import Proofs
from cardforge.model.copies import Copy
from cardforge.model.editions import edition_of
from cardforge.studio.guards import OWN_HEADER

WEB = """\
packs: [packs/tides-1.zip]
print: {theme: Hall}
themes:
  - name: Hall
    extends: classic
    colors: {upgrade: teal, player_back: maroon}
    fonts: {title: fonts/mine.ttf}
    front:
      - {id: logo, image: art/logo.png, box: [76%, 20%, 10%, 7%], before: title}
      - {id: footer, color: yellow}
  - name: Annex
    extends: Hall
    colors: {condition: purple}
    front:
      - {id: logo, nudge: [-1mm, 2mm, 0mm, 0mm]}
      - {id: pip, shape: ellipse, in: logo, color: red, only: {keyword: Rally}}
  - {name: Loft, extends: Annex, colors: {trim: silver}}
keywords:
  - {name: Rally, effects: [{add: 1, who: allies}]}
  - {name: Jinx, effects: [{give: Sore, who: foes}]}
cards:
  - {name: Sore, type: condition, value: 2, art: art/sore.png}
  - {name: Dash, type: upgrade, value: 19, keywords: [Rally], theme: Annex}
  - {name: Trip, type: upgrade, value: 9, keywords: [Jinx, Wet], requires: {cards: [Dash]}}
  - {name: Wave, type: upgrade, value: 8, icon: shell, art: art/sore.png, art_fill: card}
characters:
  - {name: Ann, agility: 18, history: [{gain: Dash}, {gain: Trip}, {gain: Surge}]}
  - {name: Bo, agility: 18, theme: Loft, back: Annex, history: [{gain: Sore}]}
  - {name: Cy, agility: 19, theme: modern, back: modern, history: [{gain: Wave}]}
encounters:
  - {name: Ford, combatants: [Ann, {name: Bo, conditions: [Sore]}, Cy]}
"""
SHELL = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'


def tides(version=1, surge=7, icons="{shell: shell.svg}", wet=1):
    data = io.BytesIO()
    # A bare ZipInfo has no date, so the same pack is the same bytes.
    with ZipFile(data, "w") as archive:
        archive.writestr(ZipInfo("shell.svg"), SHELL)
        archive.writestr(ZipInfo("art/foam.png"), picture("navy"))
        archive.writestr(
            ZipInfo("pack.yaml"),
            f"""pack: {{name: Tides, version: "{version}", theme: Sea}}
icons: {icons}
themes: [{{name: Sea, extends: signal}}]
keywords: [{{name: Wet, effects: [{{add: {wet}}}]}}]
cards: [{{name: Surge, type: upgrade, value: {surge}, traits: [Boost], art: art/foam.png}}]""",
        )
    return data.getvalue()


@pytest.fixture
def web(write, folder):
    write(tides(), "packs/tides-1.zip")
    write(picture("orange"), "art/logo.png")
    write(picture("green"), "art/sore.png")
    write(
        (Path(cardforge.__file__).parent / "assets/fonts/Cinzel_700Bold.ttf").read_bytes(), "fonts/mine.ttf"
    )
    write(WEB)
    return Studio(folder)


def as_it_prints(names):
    """By name, each own card and deck that prints: what it says, and pictures of it."""
    contents = tuple((path, path.read_bytes()) for path in sorted(Path().rglob("*")) if path.is_file())
    cards, decks, files, errors = printed_from(contents)

    def renamed(named):
        return {names.get(name, name): value for name, value in named.items()}

    return renamed(cards), renamed({who: renamed(deck) for who, deck in decks.items()}), files, errors


@cache
def printed_from(contents):
    """Cached by the folder's `contents`, since every edit is compared with the same campaign."""
    campaign = load()
    proofs = Proofs(campaign, campaign.print_defaults)

    def seen(copy):
        faces = proofs.proof([copy._replace(owner="")])
        sides = [card_picture(face, proofs, 90, back=back) for face in faces for back in (False, True)]
        return edition_of(copy.card), *(sides or [None, None])

    cards = {card.name: seen(Copy.loose(card)) for card in campaign.cards}
    decks = {who.name: {c.card.name: seen(c) for c in Copy.deck_of(who)} for who in campaign.characters}
    files = {path.as_posix() for path in Path().glob("[af]*/*")}
    return cards, decks, files, {problem.message for problem in check(campaign) if problem.is_error}


def named_after(words, sentences):
    found = (re.match(f"It changes {words} (.*?)[.:]", sentence) for sentence in sentences)
    return {name for match in found if match for name in re.split(", | and ", match[1])}


UPDATES = {
    "cards": [{"value": 20}, {"flavor": "New."}, {"art": ""}],
    "keywords": [{"effects": [{"add": 3}]}, {"icon": "cat"}],
    "themes": [{"colors": {"edge": "navy"}}, {"front": []}, {"description": "New."}],
    "characters": [{"color": "teal"}, {"agility": 17}],
}
PACKS = [{"surge": 4}, {"icons": "{}"}, {"wet": 2}, {}]


def edit_at_random(web, chance, section, deed):
    """Returns what was asked, and the entry's old and new names."""
    if section == "packs":
        if deed == "delete":
            return web.agree("packs/remove", name="Tides"), "", ""
        newer = tides(2, **chance.choice(PACKS))
        offer = web.post("packs/offer", data=newer)
        web.post(f"packs/add?seen={offer['seen']}", data=newer)
        return offer, "", ""
    entry = chance.choice([each for each in web.get("/api/campaign").json[section] if "id" in each])
    if deed == "delete":
        return web.agree(f"{section}/delete", id=entry["id"]), entry["name"], ""
    fields = entry["fields"] | ({"name": "Renamed"} if deed == "rename" else chance.choice(UPDATES[section]))
    return web.agree(f"{section}/save", id=entry["id"], fields=fields), entry["name"], fields["name"]


def test_the_web_is_sound(web):
    assert check(load()) == ()


@pytest.mark.parametrize("deed", ["rename", "delete", "update"])
@pytest.mark.parametrize("section", [*UPDATES, "packs"])
def test_the_dialog_says_exactly_what_changes(web, section, deed):
    chance, text = random.Random(section + deed), Path("campaign.yaml").read_text()
    for _ in range(1 if (section, deed) == ("packs", "delete") else 3):  # there is one pack to delete
        asked, old, new = edit_at_random(web, chance, section, deed)
        asked = {"effects": [], "options": {}, "problems": []} | (asked or {})
        cards, decks, files, errors = as_it_prints({})
        web.post("undo")
        assert Path("campaign.yaml").read_text() == text
        old_cards, old_decks, old_files, _ = as_it_prints({old: new} if new else {})

        def differ(was, now, part, edited=new):
            """The cards whose words differ (part 0) or, of the others, whose front or back does."""
            both = [name for name in was.keys() & now.keys() if name != edited or part == 2]
            alike = [name for name in both if (part == 2 or was[name][0] == now[name][0]) and now[name][1]]
            return {name for name in (alike if part else both) if was[name][part] != now[name][part]}

        said, others = asked["effects"], (decks.keys() & old_decks.keys()) - {new}
        is_replayed = "value" in str(asked) or "goes from" in str(asked)
        changed = {
            who
            for who in others
            if decks[who].keys() != old_decks[who].keys()
            or differ(old_decks[who], decks[who], 0, "" if is_replayed else new)
        }
        assert named_after("the rules or words of", said) == differ(old_cards, cards, 0), said
        assert named_after("the deck of", said) == changed, said
        assert named_after("the look of(?! cards)", said) == differ(old_cards, cards, 1), said
        for words, part in (("the look of cards held by", 1), ("the backs of cards held by", 2)):
            assert named_after(words, said) == {w for w in others if differ(old_decks[w], decks[w], part)}, (
                said
            )
        assert {p["message"] for p in asked["problems"] if p["severity"] == "error"} == errors
        assert set(re.findall(r"\w+/\w+\.\w+", asked["options"].get("art", ""))) == old_files - files
        assert deed != "rename" or section == "packs" or not errors


def test_every_path_in_the_account_of_references_is_in_the_schema():
    for section, path in ((s, path) for users in USES.values() for s in users for path in users[s]):
        schema = schema_of(section)
        for key in path.replace("!", "").rstrip("?").removesuffix(".{}").split("."):
            schema = schema.get("items", schema)
            others = schema.get("additionalProperties") or next(iter(schema["properties"].values()))
            schema = others if key == "*" else schema["properties"][key]


@pytest.mark.parametrize("parent", ["Hall", "Annex"])
@pytest.mark.parametrize("extends", ["    extends: classic\n", ""])
def test_the_themes_that_extend_a_deleted_one_keep_their_look_and_their_files(web, parent, extends):
    text = WEB.replace("    extends: classic\n", extends)
    if not extends:
        parts = "{part: number, id: title, box: [9%, 9%, 40%, 20%]}"
        parts += "\n      - {part: rules, box: [9%, 55%, 82%, 36%]}"
        text = text.replace("{id: footer, color: yellow}", parts).replace(", before: title", "")
    Path("campaign.yaml").write_text(text.replace("back: Annex", "back: Loft"))
    _, decks, files, _ = as_it_prints({})
    web.agree("themes/delete", id=web.entry("themes", parent)["id"])
    after = as_it_prints({})
    assert after[1]["Bo"] == decks["Bo"] and after[2:] == (files, set())
    assert ("print" in Path("campaign.yaml").read_text()) == (parent != "Hall")


def test_a_file_is_given_only_plain_data():
    with pytest.raises(TypeError):
        inline({"theme": object()})


def test_a_packs_card_keeps_its_art_and_theme_when_it_is_edited(web):
    was = as_it_prints({})[1]["Ann"]["Surge"]
    fields = web.entry("cards", "Surge")["fields"] | {"value": 6}
    assert web.post("preview", fields=fields, opened="Surge")["fields"] == {}
    assert web.agree("cards/save", fields=fields, opened="Surge")["problems"] == []
    card = load().card("Surge")
    assert (card.theme, card.art.path.read_bytes(), card.pack) == ("Sea", picture("navy"), None)
    web.post("undo")
    assert as_it_prints({})[1]["Ann"]["Surge"] == was and not card.art.path.exists()


def test_the_last_pack_and_the_last_rule_leave_nothing_behind(write, folder):
    rest = "# Ours\ncharacters: [{name: Ann}]\n"
    write(f"{rest}\npacks:\n  - gone.zip\n\nrules:\n  deck: {{reshuffle: every_round}}\n")
    studio = Studio(folder)
    (broken,) = studio.get("/api/campaign").json["broken_packs"]
    studio.agree("packs/remove", name=broken["fields"]["path"])
    studio.agree("settings/save", id=studio.entry("settings", "rules")["id"], fields={})
    assert studio.file.read_text() == rest


@pytest.mark.parametrize("declined", [[], ["comment"]])
def test_an_entrys_comment_goes_with_it_unless_the_user_keeps_it(write, folder, declined):
    write("characters:\n  - name: Ann\n  # Left in May\n  - name: Bo\n")
    studio = Studio(folder)
    asked = studio.agree("characters/delete", id=studio.entry("characters", "Bo")["id"], declined=declined)
    assert "Left in May" in asked["options"]["comment"]
    assert ("May" in studio.file.read_text()) == bool(declined)


def test_a_library_name_in_use_is_explained_beside_the_field(write, folder):
    write("cards: [{name: Mine, type: upgrade, value: 9}]")
    write("characters: [{name: Al, history: [{gain: Hamstring}]}]", "party.yaml")
    answer = Studio(folder).change("cards", "Mine", 422, name="hamstring")
    assert "used by Al" in answer["fields"]["name"][0]["message"]


@pytest.mark.parametrize("own", ["", "theme: {labels: {upgrade: Kunststück}}\n"])
def test_the_language_is_changed_and_changed_back(write, folder, own):
    write(text := f"characters: [{{name: Ann}}]\n{own}")
    studio = Studio(folder)
    for language, word in (("de", "Zustand"), ("fr", "État"), ("", None)):
        assert "held by Ann" in str(studio.agree("settings/language", language=language))
        labels = load().theme.get("labels", {})
        assert labels.get("condition") == word and (labels.get("upgrade") == "Kunststück") == bool(own)
        assert studio.get("/api/campaign").json["language"]["chosen"] == language
    assert studio.file.read_text("utf-8") == text and list(folder.iterdir()) == [studio.file]


@pytest.mark.parametrize(
    ("fault", "path"),
    [
        ({"colors": {"upgrade": "purpel"}}, "colors.upgrade"),
        ({"fonts": {"title": "fonts/moved.ttf"}}, "fonts.title"),
        ({"fonts": {"title": "../outside.ttf"}}, "fonts.title"),
        ({"extends": "Gone"}, "extends"),
        ({"front": [{"id": "title", "color": "purpel"}]}, "front.0.color"),
        ({"front": [{"id": "gone", "color": "red"}]}, "front.0.id"),
        ({"back": [{"id": "a", "image": "no.png"}, {"id": "b", "shape": "star", "in": "a"}]}, "back.0.image"),
    ],
)
def test_a_theme_with_a_fault_is_still_drawn_and_the_fault_is_placed(studio, fault, path):
    body = {"fields": {"name": "Mine", "extends": "classic"} | fault}
    view = studio.client.post("/api/themes/preview", json=body, headers={OWN_HEADER: "1"}).json
    assert view["picture"] and view["elements"] and [each["path"] for each in view["problems"]] == [path]
