"""The geometry of printed sheets, measured from the PDF."""

from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pdfs import MM, Pdf
from pytest import approx

from cardforge.layout.imposition import behind, grid_for
from cardforge.model import printing
from cardforge.model.printing import PrintOptions, Size
from cardforge.problems import CardforgeError

MIXED = "--card Monologue --card Hamstring --card Relentless --card 1 --card 2 --card 3 --card 4 --card 5"
TEN = f"{MIXED} --card Winded --card 'Dark Ritual'"


@pytest.fixture
def printed(run):
    def make(options):
        run(f"print {options} -o out.pdf")
        return Pdf("out.pdf")

    return make


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595.28, 841.89))])
def test_nine_poker_cards_are_centred_and_share_their_cuts(printed, paper, size):
    pdf = printed(f"--agility 0 --paper {paper}")
    assert [pdf.size(page) for page in range(len(pdf.pages))] == [size] * 6
    left, top = (size[0] - 540) / 2, (size[1] + 756) / 2
    expected = [(left + 180 * column, top - 252 * (row + 1)) for row in range(3) for column in range(3)]
    assert [card[:2] for card in pdf.cards(0)] == [approx(spot, abs=0.01) for spot in expected]


@pytest.mark.parametrize(
    ("options", "page", "count"),
    [
        ("--bleed 0.125in", (792, 612), 6),
        ("--bleed 1/8in --paper a4", (841.89, 595.28), 8),
        ("--paper legal", (1008, 612), 10),
        ("--paper tabloid", (1224, 792), 18),
        ("--paper 200x300mm --margin 5mm", (850.39, 566.93), 8),
        ("--gutter 2mm", (792, 612), 8),
    ],
)
def test_the_orientation_is_the_one_that_fits_most(printed, options, page, count):
    pdf = printed(f"--agility 0 {options}")
    grown = 18 if "bleed" in options else 0
    assert (pdf.size(), len(pdf.cards(0, 180 + grown, 252 + grown))) == (page, count)


@pytest.mark.parametrize(("orientation", "flip"), list(product(("portrait", "landscape"), ("long", "short"))))
def test_each_front_has_its_own_back_behind_it(printed, orientation, flip):
    pdf = printed(f"{TEN} --orientation {orientation} --flip {flip}")
    (width, height), seen = pdf.size(), 0
    tumbles = (orientation, flip) in (("portrait", "short"), ("landscape", "long"))
    for page in (0, 2):
        for front, back in zip(pdf.cards(page), pdf.cards(page + 1), strict=True):
            mirrored = (front.x, height - front.y - 252) if tumbles else (width - front.x - 180, front.y)
            assert back[:2] == approx(mirrored, abs=0.01)
            assert (front.upside_down, back.upside_down) == (False, tumbles)
            assert ("Villain Initiative" if "Villain" in front.text else "Player Initiative") in back.text
            seen += 1
    assert (seen, len(pdf.pages)) == (10, 4)
    assert pdf.reader.viewer_preferences["/Duplex"] == f"/DuplexFlip{flip.title()}Edge"


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_only_the_backs_right_and_up(printed, flip):
    plain, moved = (
        printed(f"--card 1 --flip {flip}"),
        printed(f"--card 1 --flip {flip} --back-offset 1mm,-0.5mm"),
    )
    assert moved.cards(0) == plain.cards(0)
    assert moved.cards(1)[0][:2] == approx((plain.cards(1)[0].x + MM, plain.cards(1)[0].y - MM / 2), abs=0.01)


def test_backs_share_one_edge_colour_that_runs_past_the_cuts(printed):
    image = printed(f"{MIXED} --card 6").image(1)
    down_a_cut = {image.getpixel((x, y)) for x in (27, 206, 226, 585) for y in range(9, 783)}
    assert down_a_cut == {(0x16, 0x13, 0x1B)}


@pytest.mark.parametrize(
    ("name", "size"),
    [("bridge", (162, 252)), ("mini", (126, 180)), ("tarot", (198, 342)), ("90x60mm", (90 * MM, 60 * MM))],
)
def test_cards_have_their_exact_size(printed, name, size):
    first, second = printed(f"--card 1 --card 2 --size {name}").cards(0, *size)
    assert second.x - first.x == approx(size[0], abs=0.01)


def test_the_last_metric_card_on_a3_is_in_its_exact_place(printed):
    cards = printed("--agility 0 --size 63x88mm --paper a3").cards(0, 63 * MM, 88 * MM)
    assert len(cards) == 18
    assert cards[-1][:2] == approx(((420 / 2 + 2 * 63) * MM, (297 - 3 * 88) / 2 * MM), abs=0.02)


@pytest.mark.parametrize(("orientation", "bleed"), list(product(("portrait", "landscape"), (0, 6))))
def test_a_folded_back_lands_on_its_front_the_right_way_up(printed, orientation, bleed):
    pdf = printed(f"--card 1 --card Monologue --layout fold --orientation {orientation} --bleed {bleed}pt")
    cards = pdf.cards(0, 180 + 2 * bleed, 252 + 2 * bleed)
    assert len(pdf.pages) == 1 and "/Duplex" not in pdf.reader.viewer_preferences
    for front, back, kind in zip(cards[::2], cards[1::2], ("Player", "Villain"), strict=True):
        joint = (0, -252) if back.upside_down else (180, 0)
        assert (back.x - front.x, back.y - front.y) == approx(joint, abs=0.01)
        assert f"{kind} Initiative" in back.text


def test_single_gives_a_page_a_side_with_trim_and_bleed_boxes(printed):
    pdf = printed("--card 1 --card Monologue --layout single --bleed 0.125in")
    for page in pdf.pages:
        assert list(page.mediabox) == list(page.bleedbox) == [0, 0, 198, 270]
        assert list(page.trimbox) == [9, 9, 189, 261]
    assert [pdf.cards(page, 198, 270)[0].is_back for page in range(4)] == [False, True, False, True]


def test_fronts_has_no_backs(printed):
    pdf = printed("--agility 0 --layout fronts")
    assert len(pdf.pages) == 3 and "Initiative" not in pdf.text()
    assert dict(pdf.reader.viewer_preferences) == {"/PrintScaling": "/None"}


def test_split_writes_the_same_pages_as_two_files(printed, run):
    whole = printed(TEN)
    assert run(f"print {TEN} --split -o out.pdf --json").data["files"] == ["out-fronts.pdf", "out-backs.pdf"]
    assert Pdf("out-fronts.pdf").cards(1) == whole.cards(2)
    assert Pdf("out-backs.pdf").cards(1) == whole.cards(3)


@pytest.mark.parametrize("marks", ["corners", "lines"])
def test_every_cut_of_a_part_filled_sheet_is_marked_outside_the_safe_areas(printed, marks):
    pdf = printed(f"--agility 16 --marks {marks}")
    strokes = [(min(a, c), min(b, d), max(a, c), max(b, d)) for a, b, c, d in pdf.marks(0)]
    assert all(a >= 18 and b >= 18 and c <= 594 and d <= 774 for a, b, c, d in strokes)
    for card in pdf.cards(0):
        for x, y in product((card.x, card.x + 180), (card.y, card.y + 252)):
            assert any(a == c == x and b <= y <= d for a, b, c, d in strokes)
            assert any(b == d == y and a <= x <= c for a, b, c, d in strokes)
        assert not any(
            a < card.x + 171 and c > card.x + 9 and b < card.y + 243 and d > card.y + 9
            for a, b, c, d in strokes
        )


@pytest.mark.parametrize(
    "options", ["", "--paper a4", "--paper a4 --bleed 0.125in", "--layout fold --marks none"]
)
def test_the_rulers_are_true(printed, options):
    pdf = printed(f"--card 1 {options}")
    lengths = [abs(a - c) + abs(b - d) for a, b, c, d in pdf.marks(0)]
    assert approx(50 * MM, abs=0.01) in lengths and approx(144, abs=0.01) in lengths
    assert "5 cm" in pdf.text(0) and "2 in" in pdf.text(0)


def test_a_card_larger_than_the_paper_is_refused_with_what_would_fit(run, folder):
    (problem,) = run("print --card 1 --size 250x300mm -o out.pdf --json", exit=1).data["problems"]
    assert "paper tabloid" in problem["hint"] and "size tarot" in problem["hint"]
    assert not list(folder.iterdir())


def lengths(low, high):
    return st.integers(low * 4, high * 4).map(lambda quarters: Fraction(quarters, 4) * printing.MM)


@given(
    st.builds(
        PrintOptions,
        paper=st.sampled_from(list(printing.PAPERS.values())),
        size=st.builds(Size, lengths(40, 150), lengths(55, 200)),
        layout=st.sampled_from(["duplex", "fold"]),
        orientation=st.sampled_from(printing.OPTIONS["orientation"].choices),
        flip=st.sampled_from(printing.OPTIONS["flip"].choices),
        bleed=lengths(0, 6),
        gutter=lengths(0, 10),
        margin=lengths(0, 20),
    )
)
def test_any_grid_is_inside_the_margins_full_and_without_overlap(options):
    try:
        grid = grid_for(options)
    except CardforgeError as error:
        assert "layout single" in error.problems[0].hint
        return
    spots, edge = grid.spots(), options.margin + options.bleed
    for axis in (0, 1):
        assert edge <= spots[0][axis] < edge + (grid.piece[axis] + grid.gap) / 2
        assert spots[0][axis] == grid.page[axis] - spots[-1][axis] - grid.piece[axis]
    for one, other in combinations(spots, 2):
        assert any(abs(one[axis] - other[axis]) >= grid.piece[axis] + grid.gap for axis in (0, 1))
    assert {behind(spot, grid, options) for spot in spots} == set(spots)


def test_a_sheet_with_no_room_for_marks_or_rulers_has_only_its_cards(printed):
    pdf = printed("--card 1 --paper 3x4in --marks none --layout fronts")
    (marks,) = [form for form in pdf.objects("/Form") if list(form["/BBox"]) == [0, 0, 216, 288]]
    assert not marks.get_data().strip() and len(pdf.cards(0)) == 1
