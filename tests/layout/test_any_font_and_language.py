"""Users' fonts, bold in any script, capitals by language, and icons among the words."""

from pathlib import Path

import numpy as np
import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from pdfs import Pdf

from cardforge import assets
from cardforge.assets.icons import OwnIcons
from cardforge.caching import FileCache
from cardforge.layout.icons import icon
from cardforge.layout.markup import Span, parse_markup
from cardforge.layout.pictures import picture
from cardforge.layout.shapes import Box
from cardforge.layout.text.casing import capitals
from cardforge.layout.text.pieces import icon_piece
from cardforge.model.cards import Art
from cardforge.render.flattening import parted

CARD = "cards: [{name: %s, type: upgrade, value: 9, text: '%s'}]\n"


def own_font(letters, change=lambda font: None):
    font = TTFont(Path(assets.__file__).with_name("fonts") / "DejaVuSans.ttf", lazy=False)
    cutter = subset.Subsetter(subset.Options(layout_features=[]))
    cutter.populate(text=letters)
    cutter.subset(font)
    change(font)
    font.save("own.ttf")


def ink(run):
    run("print --cards --layout single -o out.pdf")
    return int((np.array(Pdf("out.pdf").image(scale=3).convert("L"))[560:690, 40:500] < 128).sum())


def test_a_font_with_only_an_old_unicode_table_prints(write, run):
    def as_on_a_mac(font):
        font["cmap"].tables = [table for table in font["cmap"].tables if table.format == 4][:1]
        font["cmap"].tables[0].platformID, font["cmap"].tables[0].platEncID = 0, 1

    write(CARD % ("X", "mmmm mmmm") + "theme: {fonts: {text: own.ttf}}")
    inked = []
    for change in (lambda font: None, as_on_a_mac):
        own_font("m ", change)
        inked.append(ink(run))
    assert inked[0] == inked[1] > 300


@pytest.mark.parametrize(("word", "theme"), [("mmmm", "theme: {fonts: {text: own.ttf}}"), ("שלום", "")])
def test_a_font_with_no_bold_is_thickened(write, run, word, theme):
    own_font("m ")
    inked = []
    for text in (word, f"**{word}**"):
        write(CARD % ("X", text) + theme)
        inked.append(ink(run))
    assert inked[1] > 1.15 * inked[0]


def test_a_font_that_changes_nothing_or_may_not_be_cut_says_why(write, run):
    write(CARD % ("Dash", "") + "theme: {fonts: {title: own.ttf}}")
    own_font("שלום")
    assert "none of the letters" in run("check").output
    own_font("Dash", lambda font: setattr(font["OS/2"], "fsType", 0x100))
    assert "only the whole font" in " ".join(run("check", exit=1).output.split())


@pytest.mark.parametrize(
    ("text", "language", "shouted"),
    [
        ("Sihirli İksir ılık", "tr", "SİHİRLİ İKSİR ILIK"),
        ("Sihirli", "", "SIHIRLI"),
        ("Μαγικό φίλτρο", "", "ΜΑΓΙΚΟ ΦΙΛΤΡΟ"),
        ("Μάιος, προϊόν", "el", "ΜΑΪΟΣ, ΠΡΟΪΟΝ"),
        ("Épée, Straße", "fr", "ÉPÉE, STRASSE"),
    ],
)
def test_capitals(text, language, shouted):
    assert capitals(text, language) == shouted


def test_a_campaign_names_its_language(write, run):
    write(
        CARD % ("Sihirli", "")
        + "language: TR\nthemes: [{name: T, extends: classic, front: [{id: title, caps: true}]}]"
    )
    run("print --cards --theme T -o out.pdf")
    assert "SİHİRLİ" in Pdf("out.pdf").text()
    write("language: Turkish")
    assert "language: tr" in run("check", exit=1).output


def test_an_icon_is_drawn_in_a_name_and_a_source_and_other_braces_stay(write, run):
    write("cards: [{name: 'Cut {sword}', type: upgrade, value: 9, source: '{shield} or {no such}'}]")
    run("print --cards -o out.pdf")
    text = Pdf("out.pdf").text()
    assert "{no such}" in text and "sword" not in text.lower() and "shield" not in text


def test_a_wide_icon_is_as_tall_as_the_text(write):
    file = write('<svg viewBox="0 0 30 10"><rect width="30" height="10"/></svg>', "wide.svg")
    assert icon_piece("wide", OwnIcons({"wide": file}, FileCache())).width == pytest.approx(3, abs=0.2)


def test_bold_may_end_in_a_sign_before_a_figure():
    assert parse_markup("**Cost:**2") == [[Span("Cost:", bold=True), Span("2")]]


def test_a_see_through_logo_leaves_small_icons_in_black_ink(write):
    file = write('<svg viewBox="0 0 9 9"><circle r="5" opacity=".5"/></svg>', "logo.svg")
    small, large = icon("shield", 9, 9, 8, "#000000"), icon("shield", 9, 9, 80, "#000000")
    under, over = parted([large, small, picture(FileCache(), Art(file), Box(50, 50, 20, 20))])
    assert (len(under), over) == (2, [small])
