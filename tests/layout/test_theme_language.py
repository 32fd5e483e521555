"""Users' own themes: what they can say, what is refused, and what `check` promises of them."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pdfs import MM, Pdf
from PIL import Image

from cardforge.jobs.loading import load
from cardforge.jobs.proofs import Proofs
from cardforge.jobs.themes import copy_theme
from cardforge.layout.cards.composing import compose
from cardforge.layout.cards.subjects import Subject
from cardforge.layout.ornaments import ORNAMENTS
from cardforge.layout.themes.catalog import BUILT_IN
from cardforge.layout.themes.outlines import OUTLINES
from cardforge.model.copies import Copy

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 252">{}</svg>'
BORDER = SVG.format('<path d="M0 0H180V252H0ZM5 5V247H175V5Z" fill="#f00"/>')
NUMBER = "{id: number, part: number, box: [30%, 20%, 40%, 20%]}"
RULES = "{id: rules, part: rules, box: [8%, 60%, 84%, 30%]}"
HOWL = "{name: Howl, type: upgrade, value: 9, traits: [Vanguard], text: Be heard., "
HOWL += "fields: {Mana Cost: 2}, theme: Mine}"


@pytest.fixture
def themed(write):
    """A campaign whose theme has these elements, from line 5 on. `head` is line 3."""

    def save(*elements, head="description: A test", cards=(HOWL,), rest=""):
        front = "".join(f"      - {element}\n" for element in elements)
        write(f"themes:\n  - name: Mine\n    {head}\n    front:\n{front}cards: [{', '.join(cards)}]\n{rest}")

    return save


@pytest.fixture
def printed(run):
    def pdf(options="--cards"):
        run(f"print {options} --layout single -o out.pdf")
        return Pdf("out.pdf")

    return pdf


def problems(run, exit=1, options=""):
    return run(f"check --json {options}", exit=exit).data["problems"]


def where(image, color):
    return np.abs(np.asarray(image, int) - color).max(axis=2) < 40


def extent(image, color):
    rows, columns = np.nonzero(where(image, color))
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_a_theme_extends_another_with_a_frame_a_moved_title_and_a_field(write, run, printed):
    write(BORDER, "art/frame.svg")
    write(SVG.format('<circle cx="90" cy="126" r="80"/>'), "art/wolf.svg")
    write(
        """
        icons:
          wolf-sigil: art/wolf.svg
        themes:
          - name: Ledger
            extends: classic
            colors: {upgrade: "#14655c"}
            front:
              - {id: frame, image: art/frame.svg, box: [0%, 0%, 100%, 100%]}
              - {id: title, text: "{name}", box: [8%, 6%, 84%, 10%], align: left}
              - {id: cost, text: "{fields.cost}", box: [5mm, 70mm, 12mm, 8mm], only: {type: upgrade}}
        cards:
          - {name: Howl, type: upgrade, value: 9, icon: wolf-sigil, theme: Ledger, fields: {cost: 2}}
          - {name: Healing Draught, type: handout, text: "Regain 2d4 {wolf-sigil}."}
        characters:
          - {name: Mira, theme: Ledger, color: teal, crest: wolf-sigil}
        """
    )
    assert problems(run, 0) == []
    pdf = printed()
    assert pdf.text(0, (14, 252 - 40, 166, 252 - 23)) == "Howl"
    assert pdf.text(0, (5 * MM, 252 - 78 * MM, 17 * MM, 252 - 70 * MM)) == "2"
    assert pdf.image(0).getpixel((2, 100)) == RED != pdf.image(2).getpixel((2, 100))
    assert "Handout" in pdf.text(2) and not pdf.objects("/Image")


@pytest.mark.parametrize("theme", BUILT_IN)
def test_a_copy_prints_pixel_for_pixel_the_same(write, run, printed, theme):
    write("characters: [{name: Mira, agility: 19, color: teal, crest: wolf}]")
    copy_theme(load(), theme, "Mine", "mine.yaml")
    assert problems(run, 0) == []
    picks = "--character Mira --card 20 --card 'Hair Trigger' --card Entangled --card Relentless"
    drawn = []
    for name in (theme, "Mine"):
        pages = printed(f"{picks} --theme {name} --bleed 3mm")
        run(f"tuckbox --theme {name} -o box.pdf")
        drawn.append(
            [image.tobytes() for image in (*map(pages.image, (0, 1, 2, 4, 6)), Pdf("box.pdf").image())]
        )
    assert drawn[0] == drawn[1]


def test_the_built_in_files_pass_as_a_users_would(write, run):
    for path in (Path(__file__).parents[2] / "card_definitions" / "themes").glob("*.yaml"):
        write(path.read_bytes(), path.name)
    assert sorted(entry.name for entry in load().known_themes) == sorted(BUILT_IN)
    assert problems(run, 0) == []


def test_lengths_are_true_shares_follow_the_card_and_plain_figures_scale_with_it(themed, printed):
    themed(
        "{shape: rectangle, box: [0.25in, 50%, 20, 100%-50%-80pt], color: red}",
        NUMBER,
        RULES.replace("8%, 6", "8%, 7").replace("30%]", "20%]"),
    )
    assert extent(printed().image(), RED) == (18, 126, 38, 172)
    assert extent(printed("--cards --size tarot").image(), RED) == (18, 171, 40, 262)


@pytest.mark.parametrize(
    "element",
    [
        "shape: rectangle, color: red",
        "path: M0 0H100V100H0Z, color: red",
        "image: a.svg",
        "image: a.png",
        "part: fade, color: red",
    ],
)
def test_what_touches_the_trim_runs_into_the_bleed_and_nothing_moves(write, themed, printed, element):
    write(SVG.format('<rect width="180" height="252" fill="red"/>'), "a.svg")
    Image.new("RGB", (600, 600), RED).save("a.png")
    themed(f"{{{element}, box: [0, 0, 100%, 40], fit: stretch}}", NUMBER, RULES)
    red = where(printed("--cards --bleed 9pt").image(), RED)
    assert red[:49].all() and not red[50:].any()


@pytest.mark.parametrize(
    ("only", "shown"),
    [
        ("only: {type: [condition, upgrade]}", True),
        ("only: {type: upgrade, trait: Fumble}", False),
        ("only: {trait: vanguard, role: player, rarity: rare, keyword: war cry}", True),
        ("only: {has: fields.mana cost}", True),
        ("only: {has: [art, flavor]}", False),
        ("unless: {source: Spell}", False),
        ("unless: {source: Spell, role: villain}", True),
        ("when: [{only: {rarity: rare}, color: blue}]", False),
    ],
)
def test_conditions(themed, printed, only, shown):
    card = HOWL.replace("value", "rarity: rare, source: spell, keywords: [War Cry], value")
    dot = f"{{shape: ellipse, box: [10, 10, 20, 20], color: red, {only}}}"
    themed(NUMBER, RULES, dot, cards=[card], rest="keywords: [{name: War Cry, reminder: Shout.}]")
    assert where(printed().image(), RED).any() == shown


def test_fields_fill_a_text_and_stay_text(themed, printed):
    card = HOWL.replace("Howl", "'A *b* {c}'")
    line = '{text: "**{Name}** costs {fields.mana cost}{fields.none}: {order}, {labels.boost}", '
    line += "box: [8%, 6%, 84%, 10%]}"
    themed(NUMBER, RULES, line, '{text: "Cost {fields.none}", box: [8%, 45%, 84%, 10%]}', cards=[card])
    text = printed().text(0)
    assert "A *b* {c} costs 2: First, Boost" in text and "Cost" not in text


def test_elements_are_removed_reordered_and_follow_what_they_lie_in(themed, printed):
    moved = "{id: ribbon, box: [5%, 14%, 90%, 9%], color: blue}"
    under = "{id: blot, shape: rectangle, box: [0, 16%, 100%, 4%], color: red, before: ribbon}"
    themed("{id: footer, remove: true}", moved, under, head="extends: classic")
    pdf = printed()
    assert "Upgrade" not in pdf.text(0) and pdf.text(0, (30, 252 * 0.77, 150, 252 * 0.86)) == "Howl"
    assert pdf.image().getpixel((3, 45)) == RED and pdf.image().getpixel((25, 45)) == BLUE


def test_a_nudge_moves_an_inherited_element_in_every_case_and_a_new_box_ends_it(themed):
    def boxes(theme):
        campaign = load("campaign.yaml")
        cards = (replace(card, theme=theme) for card in campaign.library)
        faces = map(Proofs.of(campaign, {}).face, map(Copy.loose, cards))
        plans = (compose(Subject(face.copy, face.theme), face.stock).plan for face in faces)
        return np.array([slot.box for plan in plans for slot in plan.slots if slot.spec.id == "corner"])

    heir = "  - {name: Heir, extends: Mine, front: [{id: corner, box: [9, 9, 20, 12]}]}"
    themed("{id: corner, nudge: [2, 3pt, 0mm, -1]}", head="extends: classic")
    Path("campaign.yaml").write_text(Path("campaign.yaml").read_text().replace("cards:", f"{heir}\ncards:"))
    assert len(np.unique(boxes("classic"), axis=0)) > 1
    assert np.allclose(boxes("Mine") - boxes("classic"), (2, 3, 0, -1), atol=0.01)
    assert np.allclose(boxes("Heir"), (9, 9, 20, 12))


def test_a_front_takes_the_first_theme_named_and_a_back_only_its_decks(write, printed):
    plain = "  - {name: %s, extends: modern, colors: {edge: %s, back_edge: %s}}\n"
    themes = "".join(plain % (name, color, color) for name, color in zip("CO", ("red", "lime"), strict=True))
    who = "{name: A, agility: 19, theme: O, history: [{gain: X, replaces: none}]}"
    cards = "cards: [{name: X, type: upgrade, value: 30, theme: C}]"
    write(f"themes:\n{themes}{cards}\ncharacters: [{who}]")

    def edges(options):
        pdf = printed(options)
        return [pdf.image(page).getpixel((3, 3)) for page in range(4)]

    dark, white = (0x16, 0x13, 0x1B), (255, 255, 255)
    assert edges("") == [GREEN, dark, RED, dark]
    assert edges("--theme c") == [GREEN, RED, RED, RED]
    assert edges("--theme low-ink") == [white] * 4
    write("theme: {colors: {edge: blue}}", "more.yaml")
    assert edges("") == [GREEN, dark, RED, dark] and edges("--theme O")[0] == BLUE
    write(Path("campaign.yaml").read_text("utf-8").replace("theme: O", "theme: O, back: O"))
    assert edges("")[1::2] == [GREEN, GREEN]


def test_the_sections_labels_serve_every_theme_and_its_colours_only_the_jobs(write, printed):
    write("""
theme: {colors: {paper: lime}, labels: {boost: Élan, upgrade: Atout}}
themes: [{name: Mine, extends: classic, labels: {upgrade: Perk}}]
cards:
  - {name: A, type: upgrade, value: 2, traits: [Boost], theme: modern}
  - {name: B, type: upgrade, value: 2, traits: [Boost], theme: Mine}
""")
    pdf = printed()
    assert re.findall("ÉLAN|BOOST|Atout|Perk|Upgrade", pdf.text()) == ["ÉLAN", "Atout", "ÉLAN", "Perk"]
    assert not where(pdf.image(0), (0, 255, 0)).any()


def test_what_cards_share_is_stored_once(write, themed, run):
    curves = "".join(f'<path d="M{n} 0q9 {n} {n % 7} 5" stroke="red"/>' for n in range(180))
    write(SVG.format(curves), "a.svg")
    sizes = []
    for count in (9, 90):
        themed("{image: a.svg}", NUMBER, RULES, cards=[HOWL.replace("Howl", f"C{n}") for n in range(count)])
        run("print --cards -o out.pdf")
        sizes.append(Path("out.pdf").stat().st_size)
    assert sizes[1] - sizes[0] < 81 * 150


@pytest.mark.parametrize(
    ("element", "code", "says"),
    [
        ('{text: "{name} and a great deal more", box: [8%, 6%, 12%, 4%]}', "text-overflow", "does not fit"),
        ('{text: "{name}", box: [0, 6%, 84%, 10%], align: left}', "bad-theme", "safe area"),
        ('{text: "{name}", box: [-4, 30%, 12, 30%], turn: 90}', "bad-theme", "safe area"),
        ('{text: "{name}", box: [8%, 6%, 84%, 10%], color: wheat}', "bad-theme", "contrast is 1."),
        ("{shape: rectangle, box: [0, 30%, 100%, 0.3], color: red}", "bad-theme", '"number" lies under'),
        ("{shape: ellipse, box: [40%, 65%, 20%, 20%], outline: red}", "bad-theme", '"rules" lies under'),
        ("{icon: wolf, box: [30%, 20%, 40%, 20%]}", "bad-theme", "lies under the icon"),
        ("{image: dark.png, box: [30%, 20%, 40%, 20%]}", "bad-theme", "lies under the image"),
        ('{text: "{name}", box: [30%, 20%, 40%, 20%], color: blue}', "bad-theme", "lies under the text"),
        ('{text: "{name}", box: [8%, 6%, 84%, 10%], clip: number}', "bad-theme", "cut off"),
    ],
)
def test_check_holds_any_theme_to_its_promises_at_the_line_to_mend(themed, run, element, code, says):
    Image.new("RGB", (600, 600)).save("dark.png")
    themed(NUMBER, RULES, element)
    (problem,) = problems(run)
    assert (problem["code"], problem["line"]) == (code, 7)
    assert says in problem["message"] and "Howl" in problem["message"]
    run("print --cards -o out.pdf", exit=1)


@pytest.mark.parametrize("frame", ["frame.svg", "frame.png"])
def test_check_sees_through_a_frame_and_reads_the_ground_in_it(write, themed, run, frame):
    write(SVG.format('<path d="M0 0H180V40H0Z"/>'), "frame.svg")
    image = Image.new("RGBA", (750, 1050))
    image.paste((0, 0, 0, 255), (0, 0, 750, 167))
    image.save("frame.png")
    title = '{text: "{name}", box: [8%%, 5%%, 84%%, 10%%]%s}'
    for sound in ("", ", color: white", ", color: black, outline: white"):
        themed(NUMBER, RULES, f"{{image: {frame}}}", title % sound)
        assert problems(run, 0) == []
    themed(NUMBER, RULES, f"{{image: {frame}}}", title % ", color: navy")
    assert [(p["line"], "contrast" in p["message"]) for p in problems(run)] == [(8, True)]


def test_a_faint_wash_over_words_is_allowed_and_one_under_them_is_mixed_in(write, themed, run):
    write(SVG.format('<rect width="180" height="252" opacity="0.1"/>'), "a.svg")
    themed(NUMBER, RULES, "{image: a.svg}")
    assert problems(run, 0) == []
    themed("{image: a.svg}", NUMBER.replace("}", ", color: white}"), RULES)
    assert [p["line"] for p in problems(run)] == [6]


@pytest.mark.parametrize(
    ("elements", "head", "line", "says"),
    [
        ((RULES,), "description: A", 4, "the number"),
        ((NUMBER, '{text: "{text}", box: [8%, 60%, 84%, 30%]}'), "description: A", 4, "Vanguard"),
        (("{id: rules, remove: true}",), "extends: classic", 5, "Vanguard"),
        ((NUMBER, RULES.replace("}", ", only: {type: villain}}")), "description: A", 6, "Vanguard"),
    ],
)
def test_a_theme_must_show_what_the_engine_acts_on(themed, run, elements, head, line, says):
    themed(*elements, head=head)
    (problem,) = problems(run)
    assert (problem["code"], problem["line"]) == ("bad-theme", line)
    assert says in problem["message"] and "Howl" in problem["message"]


def test_a_fault_knows_its_element_and_where_it_lies(themed):
    themed(NUMBER, RULES, '{id: title, text: "{name}", box: [0, 20, 100, 20], align: left}')
    campaign = load()
    (fault,) = Proofs.of(campaign, {}).face(Copy.loose(campaign.card("Howl"))).faults
    assert fault.element == "title" and fault.box.x < 2 and 20 < fault.box.y < fault.box.bottom < 40


@pytest.mark.parametrize(
    ("head", "element", "code", "line", "hint"),
    [
        ("extends: clasic", NUMBER, "unknown-name", 3, '"classic"'),
        ("extends: Mine", NUMBER, "bad-value", 3, "another"),
        ("colors: {a: b 5% red, b: a}", NUMBER, "bad-value", 3, "Change"),
        ("colors: {gilt: gilt 5% red}", NUMBER, "bad-value", 3, ""),
        ("when: [{only: {type: villain}, colors: {gilt: red}}]", NUMBER, "missing-field", 3, "colors"),
        ("fonts: {title: Cinzle_700Bold}", NUMBER, "unknown-name", 3, "Cinzel"),
        ("emblems: {upgrade: swrod}", NUMBER, "unknown-name", 3, "sword"),
        ("extends: classic", "{id: titel, color: red}", "unknown-name", 5, '"title"'),
        ("extends: classic", "{id: ribbon, in: title}", "bad-value", 5, "Change"),
        ("extends: classic", "{id: title, clip: windw}", "unknown-name", 5, '"window"'),
        ("extends: classic", "{id: title, color: trm}", "bad-value", 5, '"trim"'),
        ("extends: classic", "{id: title, font: titel}", "unknown-name", 5, '"title"'),
        ("extends: classic", "{id: title, box: [1, 2, 3px, 4]}", "bad-value", 5, "5mm"),
        ("extends: classic", "{id: title, box: [1, 2, 0, 4]}", "bad-value", 5, "width"),
        ("extends: classic", "{id: title, box: [1, 2, 3]}", "bad-value", 5, ""),
        ("extends: classic", "{id: title, text: '{nmae}'}", "unknown-name", 5, '"name"'),
        ("extends: classic", "{id: title, text: '{cost}'}", "unknown-name", 5, "{fields.cost}"),
        ("extends: classic", "{id: title, text: 龍}", "missing-glyph", 5, ""),
        ("extends: classic", "{id: title, only: {has: flavour}}", "unknown-name", 5, '"flavor"'),
        ("extends: classic", "{box: [1, 2, 3, 4]}", "missing-field", 5, "text, icon"),
        ("extends: classic", "{shape: sheild}", "unknown-name", 5, '"shield"'),
        ("extends: classic", "{part: laurels}", "unknown-name", 5, '"laurel"'),
        ("extends: classic", "{shape: star, icon: wolf}", "bad-value", 5, "two elements"),
        ("extends: classic", "{path: nonsense}", "bad-value", 5, ""),
        ("extends: classic", "{image: gone.svg}", "bad-image", 5, ""),
    ],
)
def test_one_mistake_in_a_theme_gives_one_message(themed, run, head, element, code, line, hint):
    themed(element, head=head)
    (problem,) = problems(run)
    assert (problem["code"], problem["line"]) == (code, line) and hint in problem["hint"]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("cards:\n  - {name: A, type: upgrade, value: 1, theme: Gone}", 2),
        ("print:\n  theme: Gone", 2),
        *((f"characters:\n  - name: A\n    {key}: Gone", 3) for key in ("theme", "back", "color", "crest")),
    ],
)
def test_a_name_that_means_nothing_is_reported_where_it_is_typed(write, run, text, line):
    write(text)
    assert [problem["line"] for problem in problems(run)] == [line]


def test_the_limits_on_elements_and_extends(write, themed, run):
    themed(*["{shape: rectangle}"] * 190, head="extends: classic")
    assert [problem["code"] for problem in problems(run)] == ["limit"]
    line = ["{name: T0}", *(f"{{name: T{n + 1}, extends: T{n}}}" for n in range(9))]
    write(f"themes: [{', '.join(line[:9])}]")
    assert problems(run, 0) == []
    write(f"themes: [{', '.join(line)}]")
    assert [problem["code"] for problem in problems(run)] == ["limit"]


@pytest.mark.parametrize(
    "box",
    ["[10, 10, 100, 60]", "[0, 0, 0.001, 9999]", "[0, 0, 1, 1]", "[0, 0, 9999, 0.6]", "[0, 0, 5-9%, 9]"],
)
@pytest.mark.parametrize(
    "settings",
    ["", ", count: 1, radius: 999, weight: 0, turn: 33", ", count: 200, accent: red, outline: red"],
)
def test_every_shape_and_ornament_draws_in_any_box(themed, printed, box, settings):
    kinds = [
        *(f"shape: {name}" for name in OUTLINES),
        *(f"part: {name}" for name in ORNAMENTS if name != "banner"),
    ]
    elements = [f"{{{kind}, box: {box}, color: blue{settings}}}" for kind in kinds]
    themed(*elements, "{shape: rectangle, box: [0, 19%, 100%, 80%], color: white}", NUMBER, RULES)
    assert "Be heard." in printed().text(0)


@pytest.mark.parametrize("theme", BUILT_IN)
def test_words_over_art_that_fills_the_card_stay_clear(write, run, theme):
    Image.effect_noise((800, 1100), 120).save("a.png")
    kinds = ("upgrade, value: 9, traits: [Fumble]", "condition, value: 6", "villain, value: 18", "handout")
    cards = [
        f"{{name: {fill} {n}, type: {kind}, art: a.png, art_fill: {fill}, text: {'Go on. ' * words}}}"
        for n, (kind, words) in enumerate(zip(kinds * 2, (2, 30, 80, 2, 70, 2, 2, 50), strict=True))
        for fill in ("card", "window")
    ]
    write(f"cards: [{', '.join(cards)}]")
    assert problems(run, 0, f"--theme {theme}") == []
