"""The icon collection, and pictures as they reach the PDF."""

import io

import pytest
from pdfs import Pdf
from PIL import Image, ImageCms

from cardforge.assets import art
from cardforge.assets.icons import CREDIT, all_icons, find_icon, search_icons
from cardforge.caching import FileCache
from cardforge.model.cards import Art


def test_every_icon_is_found_under_its_own_name_and_short_names_win():
    icons = all_icons()
    assert len({icon.original_name for icon in icons}) == 4134
    assert all(find_icon(icon.name) == icon for icon in icons)
    assert find_icon("Wolf Head") == find_icon("wolf") and find_icon("sword").original_name == "broadsword"
    assert find_icon("ray-gun").path.split()[2] == "m"


def test_a_search_takes_words_in_any_order_and_puts_the_likeliest_first():
    assert search_icons("gun ray")[0].name == "ray-gun" and search_icons("cat")[0].name == "cat"


@pytest.mark.parametrize("job", ["print --card 1", "print --card 1 --size mini", "tables --system d20"])
def test_a_sheet_has_the_credit_in_its_margin(run, job):
    run(f"{job} -o out.pdf")
    assert all(part in Pdf("out.pdf").text(0) for part in CREDIT.split(", "))


def test_a_page_without_a_margin_has_the_credit_in_the_files_information(run):
    run("print --card 1 --layout single -o out.pdf")
    assert Pdf("out.pdf").reader.metadata.subject == CREDIT


def color_of(path):
    (pixels,) = art.cut_out([art.Cut(FileCache(), Art(path), 9, 9)]).values()
    return Image.open(io.BytesIO(pixels.colors)).getpixel((3, 3))


@pytest.mark.parametrize("kind", ["gif", "avif"])
def test_other_formats(folder, kind):
    Image.new("RGB", (40, 40), "red").save(f"a.{kind}")
    assert color_of(folder / f"a.{kind}") == pytest.approx((255, 0, 0), abs=6)


def test_a_colour_profile_is_followed_and_a_damaged_one_passed_over(folder):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    for name, profile, seen in (("a.png", swapped, (0, 0, 255)), ("b.png", b"damaged", (255, 0, 0))):
        Image.new("RGB", (40, 40), "red").save(name, icc_profile=profile)
        assert color_of(folder / name) == pytest.approx(seen, abs=6)


def test_many_pictures_shared_by_decks_are_each_decoded_once_and_no_more_is_kept_than_the_limit(
    folder, monkeypatch
):
    for number in range(70):
        Image.new("RGB", (9, 9), (number, 0, 0)).save(f"{number}.png")
    cache = FileCache()
    cuts = [
        art.Cut(cache, Art(folder / f"{number}.png"), width, 9) for number in range(70) for width in (8, 9)
    ]
    opened, real = [], Image.open
    monkeypatch.setattr(Image, "open", lambda file, **more: opened.append(file) or real(file, **more))
    assert art.cut_out(cuts) == art.cut_out(cuts) and len(opened) == 70
    monkeypatch.setattr(art, "_KEPT_BYTES", 10_000)
    art.cut_out(cut._replace(height=5) for cut in cuts)
    assert 0 < sum(len(pixels.colors) for pixels in art._kept(cache).cuts.values()) <= 10_000
