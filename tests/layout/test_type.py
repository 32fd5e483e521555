"""Any font, and any language. The fonts are made here, with a box for each letter."""

import io
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from hypothesis import given
from hypothesis import strategies as st
from pdfs import Pdf

from cardforge import CardforgeError, limits
from cardforge.assets.fonts import built_in_font
from cardforge.assets.user_fonts import read_font
from cardforge.caching import FileCache
from cardforge.layout.markup import parse_markup
from cardforge.layout.shapes import Page, Text
from cardforge.layout.text.lines import balanced, reads_leftwards, set_line, width_of, wrap
from cardforge.layout.text.measuring import styled_words, words
from cardforge.layout.text.pieces import Family
from cardforge.render.pdf import render_pdf

SERIF = Family(["SourceSerif4_400Regular"])
JAPANESE, THAI = "敵に2点のダメージを与え、「先制」を得る。", "ศัตรูได้รับความเสียหาย"


def user_font(path, role="text"):
    return read_font(FileCache(), path, role)


def font_file(letters, kind="ttf", blank="", licence=0):
    """A variable one is thin by default, and its boxes widen from 200 to 1000 units with the weight."""
    names = {ord(letter): f"u{ord(letter):X}" for letter in letters + blank}
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder([".notdef", *names.values()])
    builder.setupCharacterMap(names)
    right, glyphs = 200 if kind == "variable" else 900, {}
    for code, name in {0: ".notdef", **names}.items():
        pen = T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None)
        if chr(code) not in blank:
            pen.moveTo((0, 0))
            for corner in ((0, 700), (right, 700), (right, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if kind == "otf" else pen.glyph()
    builder.setupCFF("Boxes", {}, glyphs, {}) if kind == "otf" else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular", "psName": "Boxes"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        moves = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in glyphs})
    builder.save(data := io.BytesIO())
    return data.getvalue()


def printed(write, line):
    shapes = set_line(line, 20, 60, 20, "#000000")
    return Pdf(write(render_pdf([Page(700, 100, shapes)], ""), "out.pdf"))


def inked_columns(pdf):
    return np.flatnonzero((np.asarray(pdf.image())[..., 0] < 128).any(axis=0))


def lines_of(text, width, family=SERIF):
    lines = wrap(words(text, family), width)
    return [
        "".join("".join(p.text for p in w.pieces) + " " * bool(w.gap.width) for w in line).strip()
        for line in lines
    ]


def left_to_right(text):
    shapes = set_line(styled_words(parse_markup(text)[0], [SERIF] * 4), 0, 0, 10, "#000000")
    return "".join("".join(g.text for g in s.glyphs) if isinstance(s, Text) else "#" for s in shapes)


@pytest.mark.parametrize(
    ("kind", "role", "ink"), [("otf", "text", 18), ("variable", "text", 10), ("variable", "bold", 16)]
)
def test_an_otf_prints_and_a_variable_font_has_the_weight_of_its_role(write, kind, role, ink):
    pdf = printed(write, words("Aé", Family([user_font(write(font_file("Aé", kind), "font"), role)])))
    assert len(inked_columns(pdf)) == pytest.approx(2 * ink, abs=1) and pdf.text() == "Aé"


def test_japanese_and_thai_break_where_those_languages_do(write):
    family = Family([user_font(write(font_file(JAPANESE + THAI), "font.ttf"))])
    for width in range(3, 20):
        lines = lines_of(JAPANESE, width, family)
        assert "".join(lines) == JAPANESE
        assert not any(line[0] in "、。」" or line[-1] == "「" for line in lines)
    assert lines_of(THAI, 11, family) == ["ศัตรูได้รับความ", "เสียหาย"]


def test_a_long_japanese_sentence_fits_a_card_and_reads_back(write, run):
    write(font_file(JAPANESE), "font.ttf")
    write("theme: {fonts: {text: font.ttf}}", "theme.yaml")
    write(f"cards: [{{name: A, type: upgrade, value: 1, text: {JAPANESE * 3}}}]")
    run("print --cards --layout single -o out.pdf")
    assert JAPANESE * 3 in Pdf("out.pdf").text(0).replace(" ", "")


def test_french_marks_stay_with_their_word():
    for width in range(9, 30):
        assert any("« Vite ! »" in line for line in lines_of("Il crie « Vite ! » et part", width / 2))
        assert not any(line.startswith(("?", ":")) for line in lines_of("Effet : on y va ?", width / 2))


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    word = "Initiative\xadkarten\xadstapel"
    assert lines_of(word, 20) == ["Initiativekartenstapel"]
    assert lines_of(word, 8) == ["Initiativekarten-", "stapel"]


def test_right_to_left_text_keeps_numbers_icons_and_latin_in_their_places():
    assert left_to_right("אב 12 {shield} גד Orc (big) הו.") == ".וה Orc (big) דג # 12 בא"
    assert left_to_right("say אב גד now") == "say דג בא now"
    assert reads_leftwards(words("אב ab", SERIF)) and not reads_leftwards(words("ab אב", SERIF))


def test_arabic_letters_join_even_across_a_change_of_style():
    def forms(text):
        (word,) = styled_words(parse_markup(text)[0], [SERIF] * 4)
        return sorted(glyph.number for piece in word.pieces for glyph in piece.glyphs)

    assert len(set(forms("ببب"))) == 3 and forms("ب**ب**ب") == forms("ببب")


def test_a_devanagari_vowel_sign_goes_before_its_letter_and_reads_back_after_it(write):
    font = user_font(write(font_file("कि"), "font.ttf"))
    (word,) = words("कि", Family([font]))
    assert [glyph.number for glyph in word.pieces[0].glyphs] == [font.glyph("ि"), font.glyph("क")]
    assert printed(write, [word]).text() == "कि"


@pytest.mark.parametrize("text", ["Burn 🔥 it 👍🏽 l", "l שלום עולם l", "l مرحبا بكم l", "l « To Vite ! » l"])
def test_what_is_measured_is_what_is_drawn_and_can_be_selected(write, text):
    line = words(text, SERIF)
    pdf, font = printed(write, line), built_in_font(SERIF[0])
    end = 20 + 20 * (width_of(line) - font.width("l") + font.ink("l")[2])
    assert inked_columns(pdf)[-1] == pytest.approx(end, abs=2.5)
    assert sorted(pdf.text().split()) == sorted(text.split())


@given(
    st.lists(st.sampled_from([*"aאب1 .(\xad\u200d\u200f\u202e🔥»!", "q\u0301", "**", "{cat}"]), max_size=12)
)
def test_any_mixture_is_set_within_its_width(parts):
    line = styled_words(parse_markup("".join(parts))[0], [SERIF] * 4)
    for each in wrap(line, 3) or []:
        assert width_of(each) <= 3
        assert render_pdf([Page(9, 9, set_line(each, 0, 0, 9, "#000000"))], "")


@given(st.lists(st.text("iWm.", min_size=1, max_size=9), min_size=1), st.floats(1, 30))
def test_each_line_takes_all_the_words_that_fit(texts, width):
    line = words(" ".join(texts), SERIF)
    lines = wrap(line, width)
    assert (lines is None) == any(word.width > width for word in line)
    if lines:
        assert [word for each in lines for word in each] == line
        assert all(width_of(each) <= width + 1e-9 for each in lines)
        assert all(width_of([*each, after[0]]) > width - 1e-9 for each, after in pairwise(lines))
        assert len(balanced(line, width)) == len(lines)


def test_a_letter_that_a_font_leaves_blank_comes_from_the_next(write):
    (word,) = words("Aé", Family([user_font(write(font_file("A", blank="é"), "font.ttf")), *SERIF]))
    assert [piece.font.name for piece in word.pieces] == ["font.ttf", SERIF[0]]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "not a TrueType"),
        (b"wOF2" + bytes(50), "web pages"),
        (font_file("ABC")[:-30], "cut short"),
        (font_file("ABC")[:40], "cut short"),
        (font_file("", blank="ABC"), "damaged"),
        (font_file("ABC", licence=2), "licence"),
        (font_file("ABC") + bytes(5000), "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_font_that_would_not_print_is_refused_with_the_reason(write, monkeypatch, data, why):
    monkeypatch.setattr(limits, "FONT_BYTES", 5000)
    with pytest.raises(CardforgeError, match=why):
        user_font(Path(write(data, "font.ttf")))
