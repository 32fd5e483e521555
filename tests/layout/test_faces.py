"""Card faces as geometry: what fits, where it lies, and what is refused."""

from functools import cache
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardforge.assets.icons import search_icons
from cardforge.campaign.assembly.loading import library
from cardforge.layout import markup
from cardforge.layout.cards.backs import Backing
from cardforge.layout.cards.composing import compose
from cardforge.layout.cards.coverage import ink_boxes
from cardforge.layout.cards.faces import lay_out
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.shapes import Group, Outline, Stamp, Text
from cardforge.layout.themes import catalog
from cardforge.layout.themes.catalog import BUILT_IN
from cardforge.layout.themes.measures import Stock
from cardforge.model.cards import CARD_TYPES, Card
from cardforge.model.copies import Copy, Look
from cardforge.model.decks import STANDARD_STARTERS
from cardforge.model.printing import CARD_SIZES
from cardforge.model.wording import reminders_of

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
# A theme holds the plans of its cards, so the tests share them as a print job does.
built_in_theme = cache(catalog.built_in_theme)


def face_of(card, theme="classic", size="poker", owner="Mira", back="player"):
    copy = Copy(card, back, owner, look=Look(color="teal", crest="wolf"))
    return lay_out(
        copy,
        built_in_theme(theme),
        Stock.of(CARD_SIZES[size]),
        Backing(built_in_theme(theme), CARD_SIZES[size]),
    )[0]


def runs(shapes):
    """Each run of text, alone in the groups that place it."""
    for shape in shapes:
        if isinstance(shape, Text) and shape.text.strip():
            yield shape, shape
        elif isinstance(shape, Stamp):
            yield from runs(shape.shapes)
        elif isinstance(shape, Group):
            yield from ((text, shape._replace(shapes=[placed])) for text, placed in runs(shape.shapes))


def said(face):
    return " ".join(text.text.strip() for text, _ in runs(face.shapes))


def assert_sound(face):
    """By the card's own inspection, and then by its ink, which that mostly takes on trust from the boxes."""
    assert not face.faults
    found = [(next(ink_boxes([placed])), text) for text, placed in runs(face.shapes)]
    safe = face.stock.safe.inset(-0.2)
    for box, text in found:
        assert (
            safe.x <= box.x and safe.y <= box.y and box.right <= safe.right and box.bottom <= safe.bottom
        ), text
        assert text.text in "+−" or text.size * face.stock.scale >= 5.99, text
    for (one, first), (other, second) in combinations(found, 2):
        across = min(one.right, other.right) - max(one.x, other.x)
        down = min(one.bottom, other.bottom) - max(one.y, other.y)
        assert min(across, down) < 0.3, (face.copy.card.name, first, second)


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("theme", BUILT_IN)
def test_every_built_in_card_is_clear_of_the_edge_and_of_itself(theme, size):
    for card in (*STANDARD_STARTERS, *library(), Card("Rope", "handout", 0, text="Fifty feet of it.")):
        assert_sound(face_of(card, theme, size))
    for card in STANDARD_STARTERS if size == "mini" else ():
        assert_sound(face_of(card, theme, size, back="villain"))


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("card", EXTREMES, ids=lambda card: card.name[:12])
def test_extreme_cards_are_too(card, theme):
    assert_sound(face_of(card, theme))
    assert_sound(face_of(card, theme, "tarot", "Sir Reginald Featherstonehaugh the Third"))


@pytest.mark.parametrize("theme", BUILT_IN)
def test_a_forty_letter_word_is_a_title_on_a_mini_card(theme):
    face = face_of(Card("Pneumonoultramicroscopicsilicovolcanocon", "upgrade", 5), theme, "mini")
    assert_sound(face)
    assert face.copy.card.name.lower() in said(face).replace("- ", "").lower()


@pytest.mark.parametrize("theme", BUILT_IN)
def test_seven_hundred_characters_fit_and_none_is_dropped(theme):
    text = ("Move and strike again, then step back out of reach. " * 14)[:699] + "Z"
    face = face_of(Card("Flurry", "upgrade", 18, text=text), theme)
    assert_sound(face)
    assert text in said(face)
    assert min(run.size for run, _ in runs(face.shapes) if "strike" in run.text) >= 7


@pytest.mark.parametrize("theme", BUILT_IN)
def test_a_footer_too_long_for_its_line_ends_the_rules(theme):
    owner, source = "Sir Reginald Featherstonehaugh", "The Boots of the Wandering Margrave"
    face = face_of(Card("Far", "upgrade", 3, source=source), theme, "mini", owner)
    assert_sound(face)
    assert owner in said(face) and source in said(face)


@pytest.mark.parametrize("theme", BUILT_IN)
def test_the_number_is_large_and_stays_put_with_the_title(theme):
    def places(card):
        plan = compose(Subject(Copy.loose(card), built_in_theme(theme)), Stock.of(CARD_SIZES["poker"])).plan
        return [slot.box for slot in plan.slots if slot.spec.id in ("number", "title")]

    short, longer = Card("A", "upgrade", 7), Card("B", "upgrade", 7, text=LONG[:110], flavor="So it goes.")
    assert places(short) == places(longer)
    sevens = [placed for text, placed in runs(face_of(short, theme).shapes) if text.text == "7"]
    assert max(box.height for box in ink_boxes(sevens)) >= 0.125 * 252  # ten pixels on a card 60 wide


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize(("trait", "word"), [("Vanguard", "FIRST"), ("Fumble", "LAST")])
def test_a_trait_that_overrules_the_number_says_so_twice(theme, trait, word):
    face = face_of(Card("A", "upgrade", 18, (trait,)), theme)
    widths = {text.text: 0 for text, _ in runs(face.shapes)}
    for text, placed in runs(face.shapes):
        widths[text.text] = max(widths[text.text], next(ink_boxes([placed])).width)
    assert said(face).count(word) == 2 and widths[word] > 1.5 * widths["18"]


@pytest.mark.parametrize("theme", BUILT_IN)
def test_villains_have_starters_of_their_own(theme):
    starters = [each for role in ("player", "villain") for each in built_in_theme(theme).starters[role]]
    assert (
        len({title for title, _ in starters})
        == len({built_in_theme().icon(name) for _, name in starters})
        == 40
    )


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_first_and_last_have_room_in_other_languages(write, run, theme, size):
    cards = [
        f"{{name: {trait} {words}, type: upgrade, value: 18, traits: [{trait}], text: {'Go on. ' * words}}}"
        for trait in ("Vanguard", "Fumble")
        for words in (1, 20, 36)
    ]
    write(f"theme: {{labels: {{first: Primero, last: Último}}}}\ncards: [{', '.join(cards)}]")
    assert run(f"check --theme {theme} --size {size} --json").data["problems"] == []


def test_a_face_says_all_that_the_engine_acts_on():
    card = Card(
        "A",
        "villain",
        4,
        ("Boost",),
        enters="add_only",
        wins_ties=True,
        extra_turn=7,
        commands_minions=True,
    )
    villain = said(face_of(card))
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
        "− 3" in (condition := said(face_of(Card("B", "condition", -3, until="healed"))))
        and "until healed" in condition
    )


@pytest.mark.parametrize(
    ("value", "marked"), [(6, True), (9, True), (66, True), (8, False), (16, False), (69, False)]
)
def test_a_number_that_reads_as_another_upside_down_is_marked(value, marked):
    for traits in ((), ("Boost",)):
        numbers = [
            s
            for s in face_of(Card("A", "upgrade", value, traits)).shapes
            if isinstance(s, Group) and isinstance(s.shapes[0], Text)
        ]
        assert [isinstance(number.shapes[-1], Outline) for number in numbers] == [marked] * 2


@pytest.mark.parametrize(
    ("field", "code", "line", "says"),
    [
        (f"text: {'Move and strike again. ' * 40}", "text-overflow", 5, "Cut about"),
        (f"flavor: {'Long ago. ' * 150}", "text-overflow", 5, "Cut about"),
        (f"text: {'w' * 60}", "text-overflow", 5, "Break it"),
        (f"source: {'A very long feat ' * 11}", "text-overflow", 5, "Shorten"),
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
    assert len(search_icons()) >= 150


def test_a_card_that_cannot_be_read_has_its_other_problems_found_in_the_same_run(write, run):
    write("cards:\n  - name: Hex\n    type: upgrde\n    value: nine\n    icon: foxx\n    art: gone.png")
    found = [(p["line"], p["code"]) for p in run("check --json", exit=1).data["problems"]]
    assert found == [(3, "bad-value"), (4, "bad-value"), (5, "unknown-name"), (6, "bad-image")]


def test_text_is_not_blamed_by_a_figure_when_no_word_of_it_could_fit(write, run):
    powers = (
        "traits: [Boost, Vanguard], wins_ties: yes, extra_turn: 10, commands_minions: yes, enters: add_only"
    )
    powers += ", effects: [" + "{add: 2, who: allies, if: they can hear you and see your banner}, " * 3 + "]"
    write(f"cards: [{{name: Tyrant, type: villain, value: 1, text: All kneel., {powers}}}]")
    (problem,) = run("check --size mini --json", exit=1).data["problems"]
    assert "larger card size" in problem["hint"] and "Cut about" not in problem["hint"]


def rules_runs(face, card):
    """Each run of three or more words of its reminders, text or flavor, with the box of its ink."""
    told = " ".join((*(each.text for each in reminders_of(card)), card.text, card.flavor))
    return [
        (run, next(ink_boxes([placed])))
        for run, placed in runs(face.shapes)
        if len(run.text.split()) > 2 and run.text.strip() in told and run.text.strip() not in card.name
    ]


@pytest.mark.parametrize("theme", BUILT_IN)
def test_every_library_card_has_rules_of_eight_points_or_more(theme):
    sizes = {card.name: [run.size for run, _ in rules_runs(face_of(card, theme), card)] for card in library()}
    assert sum(map(bool, sizes.values())) > 0.9 * len(sizes)
    assert not {name: min(found) for name, found in sizes.items() if found and min(found) < 8}


def test_rules_of_more_than_two_lines_are_ranged_left_and_their_icons_hang():
    card = Card("Far", "upgrade", 3, text="Take one step back.", wins_ties=True, commands_minions=True)
    *reminded, text = (box.x for _, box in rules_runs(face_of(card), card))
    assert min(reminded) > text + 8
    short = Card("Far", "upgrade", 3, text="Take one step back.")
    ((_, box),) = rules_runs(face := face_of(short), short)
    assert box.x + box.width / 2 == pytest.approx(face.stock.width / 2, abs=1)


def test_a_reminder_has_its_badge_in_the_accent_and_its_sentence_in_full_ink():
    card = Card("Far", "upgrade", 3, ("Boost",), "Take one step back.")
    face = face_of(card)
    (ink,) = {run.color for run, _ in rules_runs(face, card)}
    assert next(run.color for run, _ in runs(face.shapes) if "BOOST" in run.text) != ink


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("theme", ["classic", "modern", "low-ink"])
def test_the_plate_keeps_out_of_the_picture(theme, size):
    for card in (*STANDARD_STARTERS[:1], *(card for card in library() if not card.standing)):
        plan = compose(Subject(Copy.loose(card), built_in_theme(theme)), Stock.of(CARD_SIZES[size])).plan
        boxes = {slot.spec.id: slot.box for slot in plan.slots}
        zone, plate = boxes["picture_zone"], boxes["setting"]
        apart = max(plate.y - zone.bottom, plate.x - zone.right, zone.x - plate.right)
        assert apart > -0.01, card.name
