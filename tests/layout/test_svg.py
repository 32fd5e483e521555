"""Users' SVG files: what is drawn, and what is refused."""

import re

import numpy as np
import pytest
from pdfs import Pdf
from PIL import Image

from cardforge import CardforgeError, limits
from cardforge.assets.icons import OwnIcons, find_icon
from cardforge.caching import FileCache
from cardforge.layout.icons import icon
from cardforge.layout.pictures import file_ending, picture, svg_drawing
from cardforge.layout.shapes import Box, Page
from cardforge.layout.svg.geometry import svg_path
from cardforge.model.cards import Art
from cardforge.render.pdf import render_pdf

RED, BLUE, WHITE, BLACK, PINK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0), (255, 127, 127)
FULL = 'width="100" height="100"'
RED_TO_BLUE = '<stop stop-color="red"/><stop offset="100%" style="stop-color:#00f"/>'
# Each picture, with the colours that it has at some points of its 100 units square.
DRAWN = {
    **{
        f'<rect {FULL} fill="{red}"/>': {(50, 50): RED}
        for red in (
            "rgb(255 0 0)",
            "hsl(0deg 100 50)",
            "color(display-p3 1 0 0)",
            "var(--ink, var(--other, red))",
        )
    },
    f'<rect {FULL} fill="rgb(255 0 0 / .5)"/>': {(50, 50): PINK},
    f"<style>:root{{--ink:blue}} rect{{fill:var(--ink)!important}}</style><rect {FULL} style='fill:red'/>": {
        (9, 9): BLUE
    },
    "<style>svg{background:blue}</style><g fill='red'><rect width='9' height='9' fill='var(--no)'/></g>": {
        (4, 4): RED,
        (50, 50): BLUE,
    },
    '<filter id="a"><feOffset dx="5"/></filter><rect width="60" height="60" filter="url(#a)"/>': {
        (2, 9): WHITE,
        (62, 9): BLACK,
    },
    '<clipPath id="a"><rect width="99" height="99" display="none"/><rect width="20" height="20"/></clipPath>'
    f'<rect {FULL} clip-path="url(#a)"/>': {(9, 9): BLACK, (50, 50): WHITE},
    f'<mask id="a"><circle r="50" fill="#fff"/></mask><rect {FULL} mask="url(#a)"/>': {
        (9, 9): BLACK,
        (60, 60): WHITE,
    },
    '<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="red" stop-opacity="0"/>'
    f'</linearGradient><rect {FULL} fill="url(#a)"/>': {(0, 50): RED, (50, 50): PINK, (99, 50): WHITE},
    '<circle cx="50%" cy="50" r="20"/>': {(50, 50): BLACK, (50, 25): WHITE},
    '<style>.a,.b{fill:red} #c{fill:blue}</style><rect class="b" width="50" height="100" fill="lime"/>'
    '<rect id="c" class="a" x="50" width="50" height="100"/>': {(20, 50): RED, (70, 50): BLUE},
    '<path d="M0 0H100V100H0zM25 25h50v50h-50z" fill-rule="evenodd"/>': {(10, 10): BLACK, (50, 50): WHITE},
    '<g fill="red" opacity=".5"><path d="M0 0h60v60H0"/><path d="M40 40h60v60H40"/></g>': {
        (20, 20): PINK,
        (50, 50): PINK,
    },
    '<rect width="20" height="20" transform="translate(50 10) skewX(45) scale(-1 2)" fill="red"/>': {
        (70, 40): RED,
        (40, 45): WHITE,
    },
    '<defs><rect id="a" width="10" height="10"/></defs><use href="#a" x="80" y="80" fill="blue"/>': {
        (85, 85): BLUE,
        (5, 5): WHITE,
    },
    '<symbol id="a" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>'
    '<use href="#a" width="50" height="50"/>': {(45, 45): BLACK, (55, 55): WHITE},
    f'<clipPath id="a"><circle cx="50" cy="50" r="30"/></clipPath><rect {FULL} clip-path="url(#a)"/>': {
        (50, 50): BLACK,
        (22, 22): WHITE,
    },
    f'<linearGradient id="a">{RED_TO_BLUE}</linearGradient><rect {FULL} fill="url(#a)"/>': {
        (0, 50): RED,
        (50, 9): (127, 0, 127),
        (99, 50): BLUE,
    },
    f'<linearGradient id="b">{RED_TO_BLUE}</linearGradient><radialGradient id="a" href="#b"/>'
    f'<rect {FULL} fill="url(#a)"/>': {(50, 75): (127, 0, 127), (2, 2): BLUE},
    '<path d="M20 50H80" stroke="currentColor" color="red" stroke-width="20" stroke-linecap="round"/>': {
        (13, 50): RED,
        (11, 41): WHITE,
    },
    '<path d="M10 90A40 40 0 0 1 90 90Q50 60 10 90"/>': {(50, 60): BLACK, (50, 85): WHITE},
    f'<g style="display:none"><text>Hidden</text></g><rect {FULL} visibility="hidden"/><text/>': {
        (9, 9): WHITE
    },
}


def svg(body, size='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'


@pytest.fixture
def drawn(write):
    def draw(shape):
        return Pdf(write(render_pdf([Page(100, 100, [shape])], ""), "out.pdf"))

    return draw


def near(image, point, color):
    return np.abs(np.subtract(image.getpixel(point), color)).max() < 12


@pytest.mark.parametrize("body", DRAWN, ids=range(len(DRAWN)))
def test_it_is_drawn_as_a_browser_would_and_stays_vector_if_it_is_plain(write, drawn, body):
    pdf = drawn(picture(FileCache(), Art(write(svg(body), "a.svg")), Box(0, 0, 100, 100)))
    image = pdf.image()
    assert [point for point, color in DRAWN[body].items() if not near(image, point, color)] == []
    assert bool(pdf.objects("/Image")) == bool(
        re.search('url|%"|<style|<use|opacity|visibility|-linecap:|/ [.]5', body)
    )


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<text>Hi</text>", "text"),
        ('<image href="file:///etc/passwd"/>', "<image>"),
        ('<use href="other.svg#a"/>', "outside itself"),
        (f'<rect {FULL} fill="url(other.svg#a)"/>', "outside itself"),
        ("<style>@import url(other.css);</style>", "outside itself"),
        ("<script>1</script>", "script"),
        (f'<rect {FULL} style="vector-effect:non-scaling-stroke"/>', "non-scaling-stroke"),
        (f'<rect {FULL} pathLength="4" stroke-dasharray="1"/>', "pathLength"),
        ('<image href="data:image/svg+xml;base64,AAAA"/>', "outside itself"),
        ('<filter id="a"><feImage href="/etc/passwd"/></filter>', "outside itself"),
        ("<style>g:nth-child(2){fill:red}</style>", "nth-child"),
        ('<style>.a{--ink:red}</style><g fill="var(--ink)"/>', "--ink"),
        ("<style>" + ",".join(f".a{n}" for n in range(100_000)) + "{fill:red}</style>", "style rules"),
        (
            f'<linearGradient id="a">{"<stop/>" * 10_000}</linearGradient>'
            + "".join(f'<linearGradient id="b{n}" href="#a"/>' for n in range(99)),
            "shapes",
        ),
        (
            f'<mask id="a"><rect {FULL} mask="url(#a)"/></mask><rect {FULL} mask="url(#a)"/>',
            "inside each other",
        ),
        (f'<rect {FULL} fill="sea"/>', '"sea"'),
        ('<path d="M0 0L5"/>', "damaged"),
        ('<path d="M0 0L1e99 5"/>', "damaged"),
        ("<g>", "damaged"),
        ('<g id="a"><use href="#a"/></g>', "inside each other"),
        ("<g/>" * (limits.SVG_SHAPES + 1), "shapes"),
        (
            "".join(f'<g id="a{n}"><use href="#a{n + 1}"/><use href="#a{n + 1}"/></g>' for n in range(25)),
            "shapes",
        ),
        (" " * limits.SVG_BYTES, "bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_drawn_is_named(body, named):
    with pytest.raises(CardforgeError) as refused:
        file_ending(svg(body).encode(), "frame.svg")
    assert named in refused.value.problems[0].message and "frame.svg" in refused.value.problems[0].message


def test_exactly_the_limit_of_style_rules_is_taken_and_a_slow_picture_is_stopped(monkeypatch):
    rules = "".join(f".a{n}{{fill:red}}" for n in range(limits.SVG_STYLE_RULES))
    assert file_ending(svg(f"<style>{rules}</style>").encode(), "a.svg") == "svg"
    monkeypatch.setattr(limits, "SVG_SECONDS", 0)
    with pytest.raises(CardforgeError, match="seconds to draw"):
        file_ending(svg("<style/>").encode(), "a.svg")


def test_an_icon_that_resvg_draws_still_takes_the_ink(write, drawn):
    file = write(svg('<style>*{fill:var(--ink, #fff)}</style><circle cx="50" cy="50" r="40"/>'), "a.svg")
    own = OwnIcons({"dot": file}, FileCache())
    assert near(drawn(icon(find_icon("dot", own), 50, 50, 80, "#ff0000")).image(), (50, 50), RED)


def test_an_entity_reads_no_other_file(write):
    write('<rect width="9" height="9"/>', "part.xml")
    with pytest.raises(CardforgeError, match="damaged"):
        svg_drawing(
            FileCache(), write(f'<!DOCTYPE svg [<!ENTITY a SYSTEM "part.xml">]>{svg("&a;")}', "a.svg")
        )


def test_as_art_it_covers_the_box_about_its_focus(write, drawn):
    halves = (
        '<rect x="10" width="20" height="10" fill="red"/><rect x="30" width="20" height="10" fill="blue"/>'
    )
    path = write(svg(halves, 'viewBox="10 0 40 10"'), "a.svg")
    image = drawn(picture(FileCache(), Art(path, (1, 0.5)), Box(20, 20, 60, 60))).image()
    assert near(image, (21, 21), BLUE) and near(image, (78, 78), BLUE) and near(image, (18, 50), WHITE)


def test_an_icon_of_one_colour_takes_the_ink_and_any_other_keeps_its_own(write, drawn):
    dot = Image.new("RGBA", (40, 20))
    dot.paste(BLACK, (5, 5, 35, 15))
    dot.save("one.png")
    dot.paste(BLUE, (15, 5, 25, 15))
    dot.save("two.png")
    write(svg('<path d="M0 50H100" stroke="#123" stroke-width="30" fill="none"/>'), "one.svg")
    write(svg(f'<rect {FULL}/><circle cx="50" cy="50" r="9" fill="blue"/>'), "two.svg")
    for ending in ("png", "svg"):
        own = OwnIcons(
            {
                "Wolf Sigil": write("", "x").with_name(f"one.{ending}"),
                "cat": write("", "x").with_name(f"two.{ending}"),
            },
            FileCache(),
        )
        for name, color in (("wolf-sigil", RED), ("cat", BLUE)):
            assert near(drawn(icon(find_icon(name, own), 50, 50, 80, "#ff0000")).image(), (50, 50), color)


def test_path_data_becomes_operators_or_is_refused():
    assert svg_path("m1,2 h3 v.5z") == "1 2 m 4 2 l 4 2.5 l h"
    for wrong in ("", "L 1 2", "M 1", "M 0 0 L x y"):
        with pytest.raises(CardforgeError):
            svg_path(wrong)
