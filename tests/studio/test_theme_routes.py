"""Themes through the studio's routes: the files that they use, and what saving or deleting one does."""

import io

import pytest
from PIL import Image
from studio_client import codes, picture

from cardforge.jobs.previews import FONTS
from cardforge.layout.themes.catalog import BUILT_IN

FONT = (FONTS / "Oxanium_700Bold.ttf").read_bytes()


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_theme_that_only_extends_a_built_in_one_saves_without_a_question(studio, name):
    assert studio.agree("themes/save", fields={"name": "Mine", "extends": name}) is None


@pytest.mark.parametrize(
    ("address", "data", "says"),
    [
        ("art?section=themes&name=a.ttf", FONT[:5000], "damaged"),
        ("art?section=themes&name=a.woff2", b"wOF2....", "web pages"),
        ("art?section=themes&name=a.svg", b"<svg", "a.svg"),
        ("art?name=a.ttf", FONT, "not a picture"),
    ],
    ids=range(4),
)
def test_a_file_that_would_not_print_is_refused_and_not_kept(studio, address, data, says):
    assert says in studio.post(address, 422, data)["problems"][0]["message"]
    assert [path.name for path in studio.folder.iterdir()] == ["campaign.yaml"]


def test_an_unsaved_theme_opens_no_file_outside_the_campaign(studio):
    (studio.folder.parent / "other.png").write_bytes(picture())
    view = studio.post("themes/preview", fields={"extends": "classic", "front": [{"image": "../other.png"}]})
    assert codes(view) == ["outside-folder"]
    assert view["picture"] == studio.post("themes/preview", fields={"extends": "classic"})["picture"]


def test_taking_a_built_in_themes_name_is_asked_about(studio):
    question = studio.agree("themes/save", fields={"name": "Low Ink", "extends": "vista"})
    assert "takes the place of the theme" in question["effects"][0]


def test_a_rename_is_followed_and_a_deletion_offers_to_clear_up(studio):
    before = studio.file.read_text()
    font = studio.post("art?section=themes&name=Sign.TTF", data=FONT)["art"]
    studio.agree("themes/save", fields={"name": "Mine", "extends": "modern", "fonts": {"title": font}})
    studio.change("characters", "Ann", theme="Mine")
    studio.change("themes", "Mine", name="Ours")
    assert studio.entry("characters", "Ann")["fields"]["theme"] == "Ours"
    question = studio.agree("themes/delete", id=studio.entry("themes", "Ours")["id"])
    assert list(question["options"].values()) == [
        "Also take Ours away from Ann",
        "Also delete the font fonts/sign.ttf, which nothing else uses",
    ]
    assert studio.file.read_text().startswith(before) and not (studio.folder / font).exists()
    studio.post("undo")
    assert (studio.folder / font).read_bytes() == FONT and studio.problems() == []


def test_a_fault_on_any_card_of_a_deck_is_shown_and_asked_about(studio):
    blot = {"shape": "rectangle", "only": {"source": ["Inn"]}, "color": "black"}
    theme = {"name": "Mine", "extends": "classic", "front": [blot]}
    studio.change("cards", "Quick Step", source="Inn")
    view = studio.post("themes/preview", fields=theme, sample="Any other", width=60)
    assert view["samples"][-1] == "Any other" and 'On "Quick Step"' in view["faults"][0]["message"]
    assert studio.agree("themes/save", fields=theme)["effects"] == [
        "This theme would not print as it stands."
    ]
    ann = studio.entry("characters", "Ann")
    question = studio.agree("characters/save", id=ann["id"], fields=ann["fields"] | {"theme": "Mine"})
    assert set(codes(question)) == {"bad-theme"}


def test_a_card_is_previewed_in_its_holders_theme(studio):
    cost = {"text": "{fields.cost}", "box": ["70%", "30%", "10%", "5%"], "outline": "white"}
    studio.post("themes/save", fields={"name": "Mine", "extends": "classic", "front": [cost]})
    studio.change("characters", "Ann", theme="Mine")
    for name, asked in (("Quick Step", ["cost"]), ("Sore Foot", [])):
        card = studio.entry("cards", name)
        assert studio.post("preview", id=card["id"], fields=card["fields"], width=60)["theme_fields"] == asked


@pytest.mark.parametrize(("color", "has_window"), [((0, 0, 0, 0), True), ((9, 9, 9, 255), False)])
def test_a_frames_window_is_found(studio, color, has_window):
    data = io.BytesIO()
    Image.new("RGBA", (50, 70), color).save(data, "PNG")
    assert studio.post("art?section=themes&name=f.png", data=data.getvalue())["has_window"] is has_window
