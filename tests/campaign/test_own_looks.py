from pathlib import Path

import pytest

from cardforge.model.copies import Copy, Look


def test_a_theme_arrives_as_plain_data_with_its_places(campaign_of):
    campaign = campaign_of("""
        icons: {wolf-sigil: art/wolf.svg}
        themes:
          - name: Ledger
            fonts: {title: Cinzel, text: my.ttf}
            front:
              - {id: frame, image: art/frame.svg}
              - id: title
                box: [8%, 6%, 84%, 10%]
        """)
    assert campaign.problems == ()
    theme, home = campaign.known_themes.find("ledger"), campaign.files[0].parent
    assert theme.data["fonts"] == {"title": "Cinzel", "text": home / "my.ttf"}
    assert theme.data["front"] == [
        {"id": "frame", "image": home / "art/frame.svg"},
        {"id": "title", "box": ["8%", "6%", "84%", "10%"]},
    ]
    assert [theme.origin.at(path).line for path in ("front.0", "front.1", "front.1.box")] == [6, 7, 8]
    assert campaign.icons == {"wolf-sigil": home / Path("art/wolf.svg")}


def test_cards_and_characters_carry_their_look(campaign_of):
    campaign = campaign_of("""
        cards: [{name: Howl, type: upgrade, value: 9, theme: modern, fields: {Mana Cost: 2}}]
        characters: [{name: Mira, theme: modern, back: low-ink, color: teal, crest: cat}]
        """)
    howl = campaign.card("Howl")
    assert (howl.theme, howl.fields) == ("modern", (("mana_cost", "2"),))
    assert Copy.held_by(campaign.character(), howl).look == Look("modern", "low-ink", "teal", "cat")


@pytest.mark.parametrize(
    ("more", "steps", "codes"),
    [
        ("", "", []),
        (", value: 3", "", ["bad-value"]),
        (", traits: Boost", "", ["bad-value"]),
        ("", "{gain: Draught}", ["illegal-gain"]),
    ],
)
def test_a_handout_has_no_number_and_enters_no_deck(campaign_of, more, steps, codes):
    text = (
        f"cards: [{{name: Draught, type: handout{more}}}]\ncharacters: [{{name: Mira, history: [{steps}]}}]"
    )
    assert [problem.code for problem in campaign_of(text).problems] == codes
