"""A pack comes from a stranger: it adds its cards, and can change or read nothing else unseen."""

import io
import stat
import zipfile

import pytest
from PIL import Image

from cardforge import limits
from cardforge.jobs.loading import load
from cardforge.problems import CardforgeError

TIDES = """
pack: {name: Tides, version: 1.10, author: Ann, licence: CC0, symbol: anchor}
keywords: [{name: Drift, effects: [{give: Soaked, who: foes}]}]
cards:
  - {name: Undertow, type: upgrade, value: 9, keywords: [Drift], art: Art\\sea.png}
  - {name: Soaked, type: condition, value: 2}
"""
MIRA = "characters: [{name: Mira, history: [{gain: Undertow}, {gain: Improved Initiative}]}, {name: Tor}]\n"


def picture():
    data = io.BytesIO()
    Image.new("RGB", (900, 700), "teal").save(data, "PNG")
    return data.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def pack_of(name, *cards):
    lines = "".join(f"- {{name: {card}, type: upgrade, value: 3}}\n" for card in cards)
    return zipped({"pack.yaml": f"pack: {{name: {name}}}\ncards:\n{lines}"})


@pytest.mark.parametrize("shape", ["folder", "zip", "zipped folder"])
def test_a_packs_cards_join_the_library(write, folder, shape):
    if shape == "folder":
        write(TIDES, "packs/tides/pack.yaml"), write(picture(), "packs/tides/Art/sea.png")
    else:
        top, junk = ("Tides/", {"__MACOSX/Tides/._pack.yaml": b"\0"}) if shape != "zip" else ("", {})
        write(zipped({f"{top}pack.yaml": TIDES, f"{top}art/SEA.png": picture(), **junk}), "packs/tides")
    write(f"packs: [packs/tides]\n{MIRA}cards: [{{name: Mine, type: villain, value: 1, keywords: Drift}}]")
    before = sorted(folder.rglob("*"))
    campaign = load()
    card = campaign.character("Mira").deck.added[0].card
    assert (campaign.problems, [own.name for own in campaign.cards]) == ((), ["Mine"])
    assert (card.pack, card.art.path.read_bytes()) == (("Tides", "anchor", "", 1, 2), picture())
    assert card in campaign.library and "soaked" in campaign.house_rules.conditions
    pack = campaign.known_packs.find("tides")
    assert (pack.title, pack.license, sorted(folder.rglob("*"))) == ("Tides 1.10", "CC0", before)


def test_a_pack_that_is_not_listed_is_passed_over_and_one_that_is_named_is_read(write):
    write(TIDES + "[", "packs/broken/more.yaml"), write("cards: [{name: X}]", "packs/broken/deep/x.yaml")
    write(zipped({"pack.yaml": TIDES, "art/sea.png": picture()}), "tides.zip"), write("format: 1")
    assert (load().problems, load().cards) == ((), ())
    assert [card.pack.number for card in load("tides.zip").cards] == [1, 2]


def test_taking_a_library_cards_place_is_warned_of_and_can_be_declined(write):
    write(pack_of("Tides", "Undertow", "improved initiative"), "t.zip")
    campaign = load(write(f"packs:\n- t.zip\n{MIRA}"))
    (warning,) = campaign.problems
    assert (warning.code, warning.severity, warning.place.line) == ("overrides", "warning", 2)
    assert warning.message.endswith("changes the deck of Mira.") and campaign.card("Improved Initiative").pack
    own = "packs: [t.zip]\ncards: [{name: Improved Initiative, type: upgrade, value: 4}]"
    for text in ("packs:\n" + warning.hint.partition("this: ")[2], own):
        campaign = load(write(f"{text}\n{MIRA}"))
        assert campaign.problems == () and not campaign.card("Improved Initiative").pack


def test_of_two_packs_with_one_name_the_campaign_chooses(write):
    write(pack_of("A", "Undertow", "Ebb"), "a.zip"), write(pack_of("B", "Undertow"), "b.zip")
    campaign = load(write(f"packs: [a.zip, b.zip]\n{MIRA}"))
    (problem,) = campaign.problems
    assert problem.code == "duplicate-name" and campaign.card("Ebb") and campaign.character("Tor")
    with pytest.raises(CardforgeError, match="Both A and B"):
        campaign.character("Mira")
    chosen = load(write(f"packs:\n- a.zip\n{problem.hint.partition('this: ')[2]}\n{MIRA}"))
    assert (chosen.problems, chosen.card("Undertow").pack.name) == ((), "A")
    own = "cards: [{name: undertow, type: upgrade, value: 1}]"
    assert load(write(f"packs: [a.zip, b.zip]\n{MIRA}{own}")).problems == ()
    assert [p.code for p in load(write("packs: [a.zip, a.zip]")).problems] == ["duplicate-name"]


def test_a_packs_themes_and_icons_stay_its_own(write):
    text = "pack: {name: A, theme: classic}\nthemes: [{name: classic}]\nicons: {sword: a.png}"
    write(zipped({"pack.yaml": text, "a.png": picture()}), "a.zip")
    campaign = load(write("packs: [a.zip]"))
    assert (campaign.problems, campaign.known_themes.names(), campaign.icons) == ((), [], {})


def linked():
    member = zipfile.ZipInfo("art/sea.png")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zipped({"pack.yaml": TIDES, member: "../mine.png"})


def understated():
    """Its directory gives its YAML a tenth of the true size."""
    data = bytearray(zipped({"pack.yaml": "pack: {name: A}" + " " * 1000}))
    at = data.rindex(b"PK\x01\x02") + 24
    data[at : at + 4] = (100).to_bytes(4, "little")
    return bytes(data)


def with_art(path, key="art"):
    return zipped({"pack.yaml": f"pack: {{name: A}}\ncards: [{{name: A, type: handout, {key}: '{path}'}}]"})


REFUSED = {
    "cut short": (zipped({"pack.yaml": TIDES})[:-30], "bad-file", "damaged"),
    "empty": (b"", "bad-file", "damaged"),
    "understated": (understated(), "bad-file", "damaged"),
    "no pack": (zipped({"cards.yaml": "cards: []"}), "bad-file", "is not a pack"),
    "member above": (zipped({"pack.yaml": TIDES, "../x.png": ""}), "bad-file", "leads outside"),
    "member at root": (zipped({"pack.yaml": TIDES, "C:\\x.png": ""}), "bad-file", "leads outside"),
    "link": (linked(), "bad-file", "is a link"),
    "bzip2": (zipped({"pack.yaml": TIDES}, zipfile.ZIP_BZIP2), "bad-file", "unusual"),
    "huge": (zipped({"pack.yaml": TIDES, "a.png": bytes(200_000)}), "limit", "unpacked"),
    "newer": (zipped({"pack.yaml": "format: 2\n" + TIDES}), "bad-value", "upgrade cardforge"),
    "art above": (with_art("a/../../mine.png"), "bad-file", "leads outside"),
    "art at root": (with_art("/mine.png"), "bad-file", "leads outside"),
    "art missing": (with_art("sea.png"), "bad-file", "has no file"),
    "font above": (
        zipped({"p.yaml": "pack: A\nthemes: [{name: T, fonts: {text: ../a.ttf}}]"}),
        "bad-file",
        "outside",
    ),
    "icon above": (zipped({"p.yaml": "pack: A\nicons: {x: ..\\a.svg}"}), "bad-file", "outside"),
    "rules": (zipped({"p.yaml": "pack: A\nrules: {d20: {reroll: on}}"}), "bad-value", '"rules" section'),
    "characters": (zipped({"p.yaml": "pack: A\ncharacters: [{name: B}]"}), "bad-value", '"characters"'),
    "packs": (zipped({"p.yaml": "pack: A\npacks: [../t.zip]"}), "bad-value", '"packs" section'),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_pack_gets_one_refusal_and_holds_up_only_what_uses_it(write, folder, monkeypatch, case):
    monkeypatch.setattr(limits, "PACK_BYTES", 100_000)
    data, code, words = REFUSED[case]
    written = [write(f"packs: [t.zip]\n{MIRA}"), write(picture(), "mine.png"), write(data, "t.zip")]
    campaign = load()
    (problem,) = campaign.problems
    assert problem.code == code and words in problem.message and problem.place and problem.hint
    assert campaign.character("Tor") and not campaign.known_packs.names()
    assert not campaign.rules("d20").of("d20").get("reroll") and sorted(folder.rglob("*")) == written


@pytest.mark.parametrize(("link", "target"), [("Art", "../real"), ("more.yaml", "../campaign.yaml")])
def test_a_folder_may_hold_no_link(write, folder, link, target):
    write(TIDES, "tides/pack.yaml"), write(picture(), "real/sea.png")
    (folder / "tides" / link).symlink_to(target)
    (problem,) = load(write("packs: [tides]")).problems
    assert f'"{link}" is a link' in problem.message


def test_an_author_is_held_to_the_same_rules(write):
    write(TIDES.replace("Art\\", "../") + "print: {paper: a4}", "tides/pack.yaml"), write(MIRA)
    campaign = load("tides", "campaign.yaml")
    assert [(p.code, p.place.line) for p in campaign.problems] == [("bad-file", 4), ("bad-value", 6)]
    assert campaign.flawed_cards[0].art is None


def test_many_small_files_cannot_add_up_to_more_than_one_may_hold(write, monkeypatch):
    monkeypatch.setattr(limits, "NODES", 100)
    cards = {f"{n}.yaml": f"cards: [{{name: C{n}, type: handout}}]" for n in range(20)}
    write(zipped({"pack.yaml": "pack: A", **cards}), "t.zip")
    assert [problem.code for problem in load(write("packs: [t.zip]")).problems] == ["limit"]
