"""Card faces as geometry: what fits, where it lies, and what is refused."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardforge.assets.icons import GRID, search_icons
from cardforge.campaign.build.loading import library
from cardforge.layout import markup
from cardforge.layout.cards.faces import front, lay_out
from cardforge.layout.cards.inks import inks_of
from cardforge.layout.cards.themes import THEMES
from cardforge.layout.cards.wording import emblem_of
from cardforge.layout.cards.zones import Stock
from cardforge.layout.colors import contrast
from cardforge.layout.shapes import Box, Group, Stamp, Text
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.copies import Copy
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.printing import CARD_SIZES

LONG = ("Choose an ally within **30 feet**. They may move, and gain 5 {heart} until the round ends. " * 5)[
    :400
]
EXTREMES = [
    Card("X", "upgrade", 99),
    Card("W" * 40, "villain", -10, ("Boost", "Fumble")),
    Card(
        "The Unreasonably Long Name of a Card Too",
        "condition",
        -10,
        ("Boost", "Vanguard"),
        LONG,
        until="healed",
    ),
    Card(
        "Střelec č. 1 ⚔",
        "villain",
        6,
        text="Привет, κόσμε",
        wins_ties=True,
        extra_turn=9,
        commands_minions=True,
    ),
    Card("Starter 9", "starter", 9, ("Starter",), LONG, "A line.\n\nAnd one more."),
    Card("Far", "upgrade", -999, source="The Seven-League Boots of the Wandering Margrave"),
]


def face_of(card, theme="classic", size="poker", owner="Mira"):
    return lay_out(Copy(card, owner=owner), THEMES[theme], Stock.of(CARD_SIZES[size]))


def ink_boxes(shapes, x=0, y=0):
    """The box of each run of text, down to its descenders, and of each icon, with the size of the type."""
    for shape in shapes:
        if isinstance(shape, Text) and shape.text.strip():
            box = shape._replace(
                text=shape.text.rstrip(), kerns=shape.kerns[: len(shape.text.rstrip()) - 1]
            ).box
            drop = -min(0, *(shape.font.ink(c)[1] for c in shape.text if c != " ")) * shape.size
            if shape.text.strip("+−0123456789") == "":  # numerals are placed by their ink
                first, last = shape.font.ink(shape.text[0]), shape.font.ink(shape.text[-1])
                spare = (first[0] + shape.font.advances[shape.text[-1]] - last[2]) * shape.size
                box = box._replace(x=box.x + first[0] * shape.size, width=box.width - spare)
            yield Box(x + box.x, y + box.y, box.width, box.height + drop), shape
        elif isinstance(shape, Group) and shape.color:
            points = [float(word) for word in shape.shapes[0].shapes[0].path.split() if not word.isalpha()]
            # Curves' handles may lie outside the icon's square, to which it is cut.
            left, top = (max(0, min(points[axis::2])) * shape.scale for axis in (0, 1))
            right, bottom = (min(GRID, max(points[axis::2])) * shape.scale for axis in (0, 1))
            yield Box(x + shape.x + left, y + shape.y + top, right - left, bottom - top), None
        elif isinstance(shape, Group) and not shape.clip:
            yield from ink_boxes(shape.shapes, x + shape.x, y + shape.y)
        elif isinstance(shape, Stamp):
            yield from ink_boxes(shape.shapes, x, y)


def assert_sound(face):
    stock, found = face.zones.stock, list(ink_boxes(front(face)))
    safe = stock.box.inset(9 / stock.scale - 0.01)
    for box, text in found:
        assert (
            safe.x <= box.x and safe.y <= box.y and box.right <= safe.right and box.bottom <= safe.bottom
        ), text
        assert not text or text.text in "+−" or text.size * stock.scale >= 5.99, text
    for (one, first), (other, second) in combinations(found, 2):
        across = min(one.right, other.right) - max(one.x, other.x)
        down = min(one.bottom, other.bottom) - max(one.y, other.y)
        assert min(across, down) < 0.05, (face.copy.card.name, first, second)
    assert min(face.panel.size, face.panel.flavor_size, face.title.size) * stock.scale >= 6.99
    assert face.panel.used <= face.zones.panel.height


@pytest.mark.parametrize(
    ("theme", "size"),
    [
        *(("classic", size) for size in CARD_SIZES),
        ("modern", "poker"),
        ("modern", "mini"),
        ("low-ink", "poker"),
    ],
)
def test_every_built_in_card_is_clear_of_the_edge_and_of_itself(theme, size):
    for card in (*STANDARD_STARTERS, *library()):
        assert_sound(face_of(card, theme, size))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("card", EXTREMES, ids=lambda card: card.name[:12])
def test_extreme_cards_are_too(card, theme):
    assert_sound(face_of(card, theme))
    assert_sound(face_of(card, theme, "tarot", "Sir Reginald Featherstonehaugh the Third"))


def test_a_forty_letter_word_is_a_title_on_a_mini_card():
    face = face_of(Card("Pneumonoultramicroscopicsilicovolcanocon", "upgrade", 5), size="mini")
    assert_sound(face)
    assert (
        "".join(word.pieces[0].text for line in face.title.lines for word in line).replace("-", "")
        == face.copy.card.name
    )


@pytest.mark.parametrize("theme", THEMES.values())
def test_all_text_has_a_contrast_of_four_and_a_half(theme):
    for kind, value in [
        *(("starter", value) for value in range(1, 21)),
        *((kind, 0) for kind in CARD_TYPES[1:4]),
    ]:
        inks = inks_of(theme, kind, value, False)
        pairs = [(ink, inks.paper) for ink in (inks.text, inks.flavor, inks.accent)]
        pairs += [(inks.title, inks.ribbon), (inks.on_edge, inks.edge), (inks.number, inks.medal)]
        assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_a_face_says_all_that_the_engine_acts_on():
    def said(card):
        return " ".join(text.text.strip() for _, text in ink_boxes(front(face_of(card))) if text)

    villain = said(
        Card(
            "A",
            "villain",
            4,
            ("Boost",),
            enters="add_only",
            wins_ties=True,
            extra_turn=7,
            commands_minions=True,
        )
    )
    for part in (
        "+ 4",
        "BOOST",
        "Draw again",
        "Wins ties",
        "7 counts lower",
        "Minions act",
        "Never replaces",
    ):
        assert part in villain
    assert (
        "− 3" in (condition := said(Card("B", "condition", -3, until="healed")))
        and "until healed" in condition
    )


@pytest.mark.parametrize(
    ("value", "marked"), [(6, True), (9, True), (66, True), (8, False), (16, False), (69, False)]
)
def test_a_number_that_reads_as_another_upside_down_is_marked(value, marked):
    bars = [shape for shape in front(face_of(Card("A", "upgrade", value))) if hasattr(shape, "path")]
    assert len(bars) == 2 * marked


@pytest.mark.parametrize(
    ("field", "code", "line", "says"),
    [
        (f"text: {'Move and strike again. ' * 40}", "text-overflow", 5, "Cut about"),
        (f"flavor: {'Long ago. ' * 150}", "text-overflow", 5, "Cut about"),
        (f"text: {'w' * 60}", "text-overflow", 5, "Break it"),
        (f"source: {'A very long feat ' * 11}", "text-overflow", 5, "Shorten"),
        ("text: שלום", "missing-glyph", 5, "left-to-right"),
        ("flavor: 龍", "missing-glyph", 5, "theme: fonts"),
        ("until: 龍", "missing-glyph", 5, "theme: fonts"),
        ("icon: swrod", "unknown-name", 5, '"sword"'),
        ("text: Gain {hart}", "unknown-name", 5, '"heart"'),
        ("art: gone.png", "bad-image", 5, "folder"),
    ],
)
def test_one_mistake_gives_one_message_however_many_decks_hold_the_card(write, run, field, code, line, says):
    holders = ", ".join(f"{{name: {name}, agility: 19, history: [{{gain: Hex}}]}}" for name in "AB")
    write(f"cards:\n  - name: Hex\n    type: condition\n    value: 1\n    {field}\ncharacters: [{holders}]")
    (problem,) = run("check --json", exit=1).data["problems"]
    assert (problem["code"], problem["line"]) == (code, line) and says in problem["hint"]


def test_an_owners_name_that_cannot_be_printed_is_reported_once(write, run):
    write("characters:\n  - agility: 3\n    name: 龍")
    assert [(p["code"], p["line"]) for p in run("check --json", exit=1).data["problems"]] == [
        ("missing-glyph", 3)
    ]
    run("build --no-owner")


def test_markup():
    span = markup.Span
    assert markup.parse_markup("a **b** *c* {sword}\n2*3*level -1 *open") == [
        [
            span("a "),
            span("b", bold=True),
            span(" "),
            span("c", italic=True),
            span(" "),
            span("sword", is_icon=True),
        ],
        [span("2*3*level −1 *open")],
    ]


@given(
    st.lists(
        st.sampled_from(["**a b**", "*c*", "*", "**+2:**", " ", " ", ".", "x", "\n", "\\", "(", "_"]),
        max_size=8,
    )
)
def test_the_short_cut_for_plain_emphasis_agrees_with_the_parser(parts):
    def letters(spans):
        return [(letter, span.bold, span.italic) for span in spans for letter in span.text]

    text = "".join(parts)
    quick = markup._plainly_emphasised(text)
    assert quick is None or "*" not in text or letters(quick) == letters(markup._emphasised(text))


def test_the_library_is_whole():
    cards = library()
    counts = {kind: sum(card.type == kind for card in cards) for kind in CARD_TYPES}
    assert counts["upgrade"] >= 24 and counts["condition"] >= 12 and counts["villain"] >= 16
    assert len({card.icon for card in cards} - {""}) == len(cards) and all(
        card.text or card.flavor for card in cards
    )
    assert {trait for card in cards for trait in card.traits} == {"Boost", "Vanguard", "Fumble"}
    assert {card.enters for card in cards} == {"replace_or_add", "replace_only", "add_only"}
    assert all(
        any(getattr(card, field) for card in cards)
        for field in ("wins_ties", "extra_turn", "commands_minions")
    )
    assert len({emblem_of(card) for card in STANDARD_STARTERS}) == 20 and len(search_icons()) >= 150


def test_a_card_that_cannot_be_read_has_its_other_problems_found_in_the_same_run(write, run):
    write("cards:\n  - name: Hex\n    type: upgrde\n    value: nine\n    icon: foxx\n    art: gone.png")
    found = [(p["line"], p["code"]) for p in run("check --json", exit=1).data["problems"]]
    assert found == [(3, "bad-value"), (4, "bad-value"), (5, "unknown-name"), (6, "bad-image")]


def test_text_is_not_blamed_by_a_figure_when_no_word_of_it_could_fit(write, run):
    powers = (
        "traits: [Boost, Vanguard], wins_ties: yes, extra_turn: 10, commands_minions: yes, enters: add_only"
    )
    write(f"cards: [{{name: Tyrant, type: villain, value: 1, text: All kneel., {powers}}}]")
    (problem,) = run("check --size mini --json", exit=1).data["problems"]
    assert "larger card size" in problem["hint"] and "Cut about" not in problem["hint"]
