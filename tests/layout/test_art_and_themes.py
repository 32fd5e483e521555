"""Users' pictures, colours, fonts, backs and labels."""

from pathlib import Path

import numpy as np
import pytest
from pdfs import Pdf
from PIL import Image, ImageDraw

from cardforge.assets import fonts

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
FONTS = Path(fonts.__file__).with_name("fonts")


def where(image, color):
    return np.abs(np.asarray(image, int) - color).max(axis=2) < 40


@pytest.fixture
def drawn(write, run):
    """The front of a card that has these further fields."""

    def draw(fields, options=""):
        write(f"cards: [{{name: A, type: upgrade, value: 1, {fields}}}]")
        run(f"print --cards --layout single {options} -o out.pdf")
        return Pdf("out.pdf").image()

    return draw


def halves(size, first=RED, second=BLUE):
    image = Image.new("RGB", size, second)
    image.paste(first, (0, 0, size[0] // 2, size[1]))
    return image


@pytest.mark.parametrize(("size", "kind"), [((2000, 900), "png"), ((900, 900), "jpg"), ((700, 2000), "webp")])
def test_art_covers_the_bleed_and_circles_stay_round(drawn, size, kind):
    image, (x, y) = Image.new("RGB", size, GREEN), (size[0] // 2, size[1] // 2)
    ImageDraw.Draw(image).ellipse((x - 60, y - 210, x + 60, y - 90), RED)
    image.save(f"a.{kind}")
    card = drawn(f"art: a.{kind}, art_fill: card", "--bleed 9pt")
    green, red = where(card, GREEN), where(card, RED)
    assert green[[0, -1]].all() and green[:, [0, -1]].all()
    assert abs(int(red.any(axis=0).sum()) - int(red.any(axis=1).sum())) <= 1 and red.sum() > 400


def test_the_focus_picks_the_part_that_is_kept(drawn):
    halves((3000, 700)).save("a.png")
    assert not where(drawn("art: a.png, art_focus: left"), BLUE).any()
    assert not where(drawn("art: a.png, art_focus: 90% 50%"), RED).any()


def test_exif_rotation_is_respected(drawn):
    exif = Image.Exif()
    exif[0x0112] = 6
    halves((900, 700)).save("a.jpg", exif=exif)
    card = drawn("art: a.jpg")
    assert where(card, RED)[40, 90] and where(card, BLUE)[95, 120]


def test_transparency_and_sixteen_bit_grey_are_respected(drawn):
    Image.new("RGBA", (800, 900), (0, 0, 0, 0)).save("clear.png")
    assert sum(drawn("art: clear.png").getpixel((90, 100))) > 150
    Image.fromarray(np.full((900, 800), 0x8080, np.uint16)).save("grey.png")
    assert where(drawn("art: grey.png"), (128, 128, 128))[100, 90]


def test_a_large_picture_on_many_cards_is_embedded_once_at_print_resolution(write, run):
    halves((6000, 4000)).save("a.jpg")
    write(
        "cards:\n"
        + "".join(f"  - {{name: C{n}, type: upgrade, value: {n}, art: a.jpg}}\n" for n in range(90))
    )
    run("print --cards -o out.pdf")
    (image,) = Pdf("out.pdf").objects("/Image")
    assert image["/Width"] == round(164 / 72 * 300) and Path("out.pdf").stat().st_size < 200_000


def test_pictures_of_one_name_in_two_folders_differ(write, run):
    for name, color in (("a", RED), ("b", BLUE)):
        write(f"cards: [{{name: {name}, type: upgrade, value: 1, art: 1.jpg}}]", f"{name}/cards.yaml")
        Image.new("RGB", (800, 900), color).save(f"{name}/1.jpg")
    run("print --cards --layout single -o out.pdf")
    assert where(Pdf("out.pdf").image(0), RED)[60, 90] and where(Pdf("out.pdf").image(2), BLUE)[60, 90]


def test_too_few_pixels_warn_and_a_damaged_or_vast_picture_is_refused(write, run):
    def problem(exit):
        (found,) = run("check --json", exit=exit).data["problems"]
        return found["severity"], found["code"], found["line"]

    write("cards:\n  - {name: A, type: upgrade, value: 1, art: a.jpg}")
    halves((200, 200)).save("a.jpg")
    assert problem(0) == ("warning", "bad-image", 2)
    Image.effect_noise((900, 900), 50).save("a.jpg")
    write(Path("a.jpg").read_bytes()[:20_000], "a.jpg")
    assert problem(1) == ("error", "bad-image", 2)
    Image.new("1", (10_001, 10_000)).save("a.jpg", "PNG")
    assert problem(1) == ("error", "limit", 2)


@pytest.mark.parametrize("job", ["print --cards -o out.pdf", "export png --cards --dpi 20"])
def test_damage_to_a_picture_names_its_line(write, run, job):
    write("cards:\n  - {name: A, type: upgrade, value: 1, art: a.jpg}")
    Image.effect_noise((900, 900), 50).save("a.jpg")
    run(job)
    write(Path("a.jpg").read_bytes()[:20_000], "a.jpg")
    (found,) = run(f"{job} --json", exit=1).data["problems"]
    assert (found["code"], found["line"]) == ("bad-image", 2)


def test_a_theme_changes_colours_fonts_backs_and_labels(write, run):
    write((FONTS / "DejaVuSans.ttf").read_bytes(), "my font.ttf")
    Image.new("RGB", (800, 1100), GREEN).save("back.png")
    write(
        """
        theme:
          colors: {edge: "#f00", paper: white}
          fonts: {title: my font.ttf}
          backs: {villain: back.png}
          labels: {until: "Bleibt, bis %s.", condition: Zustand, player_back: Spieler-Initiative}
        """
    )
    run("print --card Hamstring --card Monologue --layout single -o out.pdf")
    pdf = Pdf("out.pdf")
    assert pdf.image(0).getpixel((2, 2)) == RED and where(pdf.image(3), GREEN).all()
    assert (
        "Bleibt, bis healed." in pdf.text(0)
        and "Zustand" in pdf.text(0)
        and "Spieler-Initiative" in pdf.text(1)
    )
    assert any("DejaVuSans" in font["/BaseFont"] for font in pdf.objects("/Type0"))


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ("colors: {edge: tael}", "bad-value"),
        ("colors: {paper: '#222'}", "bad-value"),
        ("fonts: {text: campaign.yaml}", "bad-value"),
        ("fonts: {text: gone.ttf}", "bad-file"),
        ("backs: {player: gone.png}", "bad-image"),
        ("labels: {until: Bleibt}", "bad-value"),
        ("labels: {boost: 龍}", "missing-glyph"),
        (f"labels: {{player_back: {'Very long ' * 19}}}", "text-overflow"),
        (f"labels: {{starter: {'Long ' * 30}}}", "text-overflow"),
    ],
)
def test_a_theme_is_checked_like_the_rest(write, run, setting, code):
    write(f"characters: [{{name: A, agility: 19}}]\ntheme:\n  {setting}")
    assert [(p["code"], p["line"]) for p in run("check --json", exit=1).data["problems"]] == [(code, 3)]
    run("print -o out.pdf", exit=1)
