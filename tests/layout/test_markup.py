"""Stars, and markup from other tools."""

import pytest

from cardforge.layout.markup import markup_warnings, parse_markup


def shown(text):
    marks = {(False, False): "%s", (True, False): "<b>%s</b>", (False, True): "<i>%s</i>"}
    return "".join(marks[span.bold, span.italic] % span.text for span in parse_markup(text)[0])


@pytest.mark.parametrize(
    "text",
    [
        "Heal Con*2, or Wis*3",
        "Str*Dex, or Con*Wis",
        "(Con+1)*2 or (Wis+1)*3",
        "Сила*2, Ум*3",
        "a * b * c",
        "C:\\x",
    ],
)
def test_a_star_that_is_no_emphasis_prints_as_typed(text):
    assert shown(text) == text


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        (r"\*not italic\*", "*not italic*"),
        (r"**Speed\***", "<b>Speed*</b>"),
        ("*take Con*2 damage*", "<i>take Con*2 damage</i>"),
        ("two *fireball*s", "two <i>fireball</i>s"),
        ("un**bold**ed", "un<b>bold</b>ed"),
        ("敵に*2*点", "敵に<i>2</i>点"),
    ],
)
def test_emphasis_and_escapes(text, printed):
    assert shown(text) == printed


@pytest.mark.parametrize(
    ("text", "advice"),
    [(r"One\nTwo", "Alt+Enter"), ("One<BR />Two", "Alt+Enter"), ("<b>a</b>", "**two"), ("<em>a", "*one")],
)
def test_markup_from_other_tools_stays_text_and_is_warned_of(text, advice):
    (warning,) = markup_warnings(text, None)
    assert advice in warning.hint and not warning.is_error and shown(text) == text


def test_a_less_than_sign_is_no_markup():
    assert markup_warnings("if HP <half, or a<b and c>d, take <action>", None) == []
