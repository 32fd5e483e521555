"""Tables, comparisons, boxes, the calibration sheet and the catalogues, read back."""

import numpy as np
import pytest
from pdfs import MM, Pdf
from pytest import approx

from cardforge.jobs.odds import reference_pages
from cardforge.layout.documents import rulebook, tuck_box
from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.printing import CARD_SIZES
from cardforge.systems.reference import OddsGrid


def assert_margins_are_bare(pdf):
    for page in range(len(pdf.pages)):
        ink = np.asarray(pdf.image(page).convert("L")) < 250
        assert ink.sum() == ink[18:-18, 18:-18].sum() > 0


@pytest.mark.parametrize("options", ["--paper letter", "--paper a4 --theme modern", "--theme low-ink"])
def test_each_system_has_one_or_two_bookmarked_pages_with_the_engines_numbers(run, sample, options):
    run(f"tables --sample {options} -o out.pdf")
    pdf, tables = Pdf("out.pdf"), reference_pages(sample)
    assert [mark.title for mark in pdf.reader.outline] == [system.title for system in tables]
    starts = [*map(pdf.reader.get_destination_page_number, pdf.reader.outline), len(pdf.pages)]
    for blocks, start, end in zip(tables.values(), starts, starts[1:], strict=False):
        assert 1 <= end - start <= 2
        text = " ".join(map(pdf.text, range(start, end)))
        assert all(
            " ".join(row) in text for grid in blocks if isinstance(grid, OddsGrid) for row in grid.cells
        )
    assert_margins_are_bare(pdf)


def test_tables_show_the_campaigns_own_actions_however_many(write, run):
    write(
        "rules:\n  points: {pool: 20d20}\n  actions:\n"
        + "".join(f"    deed {n}x: {{die: 12, points: {n}}}\n" for n in range(60))
    )
    run("tables --system dynamic --system points -o out.pdf")
    assert Pdf("out.pdf").text().count("59x") == 2
    assert_margins_are_bare(Pdf("out.pdf"))


def test_the_comparison_prints_the_figures_that_json_gives(run):
    figures = run("compare --sample --encounter Causeway --trials 200 -o out.pdf --json").data
    text = Pdf("out.pdf").text()
    assert all(sentence in text for sentence in figures["opening"] + figures["conventions"][:2])
    assert_margins_are_bare(Pdf("out.pdf"))


@pytest.mark.parametrize(
    ("size", "count", "sleeved"), [("poker", 17, False), ("mini", 1, False), ("tarot", 60, True)]
)
def test_the_panels_fold_into_a_closed_box_that_holds_the_deck(size, count, sleeved):
    card = CARD_SIZES[size]
    flat = tuck_box.panels_of(tuck_box.inside_for(card, count, tuck_box.CARD_THICKNESS, sleeved))
    walls = [flat[name] for name in ("back", "left", "front", "right")]
    # Seen from above, each fold is a quarter turn: the far edge must come back to the glue tab.
    assert sum(wall.width * 1j**turn for turn, wall in enumerate(walls)) == approx(0)
    assert all(
        one.right == approx(other.x) for one, other in zip([flat["glue"], *walls], walls, strict=False)
    )
    assert flat["glue"].width < flat["right"].width and len({(wall.y, wall.height) for wall in walls}) == 1
    opening = flat["back"].width, flat["left"].width
    assert flat["lid"][2:] == flat["floor"][2:] == opening
    assert (flat["lid"].x, flat["lid"].bottom) == approx(flat["back"][:2])
    assert flat["floor"][:2] == approx((flat["front"].x, flat["front"].bottom))
    assert 2 * flat["left top flap"].height < opening[0] and flat["lid tuck"].height < walls[0].height
    rim = 4 * MM * sleeved
    assert 0 < opening[0] - card.width - rim < 2 * MM and 0 < walls[0].height - card.height - rim < 2 * MM
    assert opening[1] > count * (0.5 if sleeved else 0.3) * MM


def test_each_deck_gets_a_box_of_the_stated_size_with_its_owners_name(run):
    run("tuckbox --sample --thickness 0.5mm -o out.pdf")
    pdf = Pdf("out.pdf")
    assert len(pdf.pages) == 5 and "Mira" in pdf.text(0) and "Villain Initiative" in pdf.text(4)
    assert "65.0 × 90.4 × 9.5 mm" in pdf.text(0)
    dark = np.asarray(pdf.image(0, 2).convert("L"))[792] < 128
    assert np.ptp(np.flatnonzero(dark)) / 2 == approx((2 * 65 + 3 * 9.5) * MM - 1, abs=1.5)
    assert "--paper tabloid" in run("tuckbox --sample --thickness 3mm --size tarot -o out.pdf", exit=1).output


@pytest.mark.parametrize("options", ["", "--paper a4 --orientation landscape --flip short"])
def test_each_rung_of_the_calibration_sheet_is_where_its_label_says(run, options):
    assert "back_offset: 2mm,-1mm" in run(f"calibrate {options} --back-offset 2mm,-1mm -o out.pdf").output
    pdf = Pdf("out.pdf")
    width, height = pdf.size(1)
    assert len(pdf.pages) == 2 and "/Duplex" in pdf.reader.viewer_preferences
    assert [(a + c, b + d) for a, b, c, d in pdf.marks(0)] == [approx((width, height), abs=0.02)] * 2
    upright = [(a, b) for a, b, c, d in pdf.marks(1) if a == c and abs(b - d) == approx(9)]
    level = [(a, b) for a, b, c, d in pdf.marks(1) if b == d and abs(a - c) == approx(20)]
    assert len(upright) == len(level) == 21
    for x, y in upright:
        label = pdf.text(1, (width / 2 + 20, y - 9, width / 2 + 60, y - 1))
        assert float(label.removesuffix("mm")) == approx((x - width / 2) / MM, abs=0.01)
    for x, y in level:
        labels = pdf.text(1, (x - 4, height / 2 - 42, x + 24, height / 2 - 20)).split()
        assert f"{round((y - height / 2) / MM, 1) + 0:g}mm" in labels
    assert_margins_are_bare(pdf)


def test_library_lists_and_filters(run):
    cards = run("library damage --type upgrade --trait boost --json").data["cards"]
    assert cards and all(
        c["type"] == "upgrade" and "Boost" in c["traits"] and "damage" in c["text"] for c in cards
    )
    assert "Stays until healed." in run("library hamstring").output
    assert "No ready-made card" in run("library zzz").output


def test_icons_are_found_printed_and_credited(run):
    assert "crossbow" in run("icons weapon -o out.pdf").output
    assert "crossbow" in Pdf("out.pdf").text() and "CC BY 3.0" in Pdf("out.pdf").text()
    assert 'Did you mean "sword"?' in run("icons swrod", exit=1).output


@pytest.mark.parametrize("verb", VERBS)
def test_a_booklet_has_a_rule_for_every_verb(verb):
    card = Card("A", "upgrade", 1, effects=(Effect(verb),))
    assert len(rulebook.rules_of_effects([card])) == 1
