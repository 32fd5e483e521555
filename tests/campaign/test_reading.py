"""Campaign files as people type them, and what still works when part of one is wrong."""

import pickle
from unittest import mock

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardforge import limits
from cardforge.campaign.validate.schema import campaign_schema
from cardforge.campaign.yaml.nodes import Source
from cardforge.campaign.yaml.reader import read_yaml
from cardforge.jobs.loading import load
from cardforge.problems import CardforgeError

RUSH = "cards:\n  - name: Rush\n    type: upgrade\n    value: 8\n"
MIRA = "characters:\n  - name: Mira\n    history:\n      - gain: Rush\n"


def codes(campaign):
    return [problem.code for problem in campaign.problems]


def refused(action):
    with pytest.raises(CardforgeError) as caught:
        action()
    return [problem.code for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        ("name: No", "name", "No"),
        ("name: null", "name", "null"),
        ("name: 1:30", "name", "1:30"),
        ("name: 2024-01-02", "name", "2024-01-02"),
        ("name: 007", "name", "007"),
        ("NAME :   Two   MoveText ", "name", "Two MoveText"),
        ("name: E\u0301pe\u0301e", "name", "Épée"),
        ("value: 010", "value", 10),
        ('value: "+4"\n    traits: Boost', "value", 4),
        ("text:\n    - One, two\n    -\n    - '*Three*'", "text", "One, two\n\n*Three*"),
        ('flavor: ["One", "Two"]', "flavor", "One\nTwo"),
        ('text: "One\\vTwo"', "text", "One\nTwo"),
        ("value: −3", "value", -3),
        ("value: 7.0", "value", 7),
        ("traits: Boost, Vanguard", "traits", ("Boost", "Vanguard")),
        ("traits: boost and FUMBLE", "traits", ("Boost", "Fumble")),
        ('traits: ["Boost, Vanguard", boost]', "traits", ("Boost", "Vanguard")),
        ("traits: none", "traits", ()),
        ("traits:", "traits", ()),
        ("text: ~", "text", ""),
        ("text: D&D, HP <half", "text", "D&D, HP <half"),
        ("Flavour: yes", "flavor", "yes"),
        ("until: When Drawn", "until", "drawn"),
        ("until: until healed", "until", "healed"),
        ("until: dawn", "until", "dawn"),
        ("enters: Add-Only", "enters", "add_only"),
    ],
)
def test_a_field_is_read_as_meant(campaign_of, typed, field, value):
    lines = {"name": "name: Rush", "type": "Type: Condition", "value": "value: 8", field: typed}
    campaign = campaign_of("cards:\n  - " + "\n    ".join(lines.values()))
    assert campaign.problems == ()
    assert getattr(campaign.cards[0], field) == value


def test_names_match_whatever_their_case_spacing_and_apostrophe(campaign_of):
    campaign = campaign_of("""
        cards: [{name: Cat's Paw, type: villain, value: 3, Wins Ties: Yes, extra-turn: "5"}]
        characters: [{name: The Lich, role: VILLAIN, history: [{gain: " cat’s  PAW", replaces: Starter 2}]}]
        encounters: [{name: Crypt, combatants: the lich}]
    """)
    (held,) = campaign.encounter("CRYPT ").combatants[0].character.deck.added
    assert (held.card.wins_ties, held.card.extra_turn, held.replaced) == (True, 5, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_places_are_the_same_in_any_encoding(write, encoding, newline):
    text = "# 😀é\ncards:\n  - {name: Épée😀, type: upgrade, value: high}\n".replace("\n", newline)
    (problem,) = load(write(text.encode(encoding))).problems
    assert (problem.place.line, problem.place.column) == (3, 41)
    assert problem.place.text == "  - {name: Épée😀, type: upgrade, value: high}"


def test_a_folder_is_searched_and_its_sections_are_joined(write, folder):
    write(RUSH + "    art: ..\\art\\rush.png\nrules: {deck: {reshuffle: every round}}\n", "b/cards.YML")
    write(
        MIRA + "rules: {d20: {reroll: on}}\n---\ncharacters: [{name: Tor}]\ncharacters: [{name: Bo}]",
        "a.yaml",
    )
    for ignored in (".hidden/x.yaml", "output/x.yaml", "elsewhere/x.yaml", "notes.txt"):
        write("[", ignored)
    campaign = load(folder, folder / "a.yaml", output="elsewhere")
    assert campaign.problems == ()
    assert [character.name for character in campaign.characters] == ["Mira", "Tor", "Bo"]
    assert campaign.card("rush").art.path.resolve() == folder.resolve() / "art/rush.png"
    assert campaign.rules().changed == {
        "d20": {"reroll": True},
        "deck": {"reshuffle": "every_round"},
    }


def test_one_setting_in_two_files_is_a_duplicate(write, folder):
    write("format: 1\nprint: {paper: a4}", "a.yaml")
    write("format: 1\nprint:\n  bleed: 1mm\n  Paper: a4", "b.yaml")
    (problem,) = load(folder).problems
    assert (problem.code, problem.place.line) == ("duplicate-key", 4)
    assert "a.yaml" in problem.message


def test_a_campaign_overrides_the_library_and_restyles_starters(campaign_of):
    campaign = campaign_of("""
        cards:
          - {name: hamstring, type: condition, value: 5}
          - {type: starter, value: 20, text: Perfect.}
        characters: [{name: Mira, agility: 19, history: [{gain: Hamstring}]}]
    """)
    assert [(card.value, card.text) for card in campaign.character().deck.cards] == [
        (20, "Perfect."),
        (5, ""),
    ]


def test_anchors_and_merges_share_fields(campaign_of):
    campaign = campaign_of("cards:\n  - &a {name: A, type: upgrade, value: 3}\n  - {<<: *a, name: B}\n")
    assert [(card.name, card.value) for card in campaign.cards] == [("A", 3), ("B", 3)]


def test_an_unquoted_colour_is_not_a_comment(campaign_of):
    assert campaign_of("theme:\n  colours:\n    edge: #1f5c63\n").theme == {"colors": {"edge": "#1f5c63"}}


def test_an_error_holds_up_only_what_uses_it(campaign_of):
    campaign = campaign_of(
        RUSH.replace("8", "x") + MIRA + "  - {name: Tor, box: [Nothing]}\nrules: {points: {pool: many}}\n"
    )
    assert codes(campaign) == ["bad-value", "unknown-name", "bad-value"]
    assert refused(lambda: campaign.character("Mira")) == ["bad-value"]
    assert len(campaign.character("Tor").deck.cards) == 20
    assert campaign.rules("deck").of("deck") == {}
    assert refused(lambda: campaign.rules("points")) == ["bad-value"]


def test_an_unreadable_file_holds_up_only_what_it_mentions(write, folder):
    write("cards:\n  - {name: Rush, type: upgrade\n  - {name: Hamstring}", "a.yaml")
    write(MIRA + "  - {name: Tor}\n  - {name: Bo, history: [{gain: Nope}, {gain: Hamstring}]}", "b.yaml")
    campaign = load(folder)
    assert codes(campaign) == ["syntax", "unknown-name"]
    assert refused(lambda: campaign.character("Mira")) == ["syntax"]
    assert refused(lambda: campaign.card("Hamstring")) == ["syntax"]
    assert [character.name for character in campaign.characters] == ["Tor"]


def test_text_that_lacks_quotes_does_not_hide_the_other_problems(campaign_of):
    text = RUSH + "    text: *Go* now\n  - {name: B, type: upgrade, text: Reaction: step, value: x}\n"
    assert codes(campaign_of(text)) == ["syntax", "syntax", "bad-value"]


def test_a_missing_file_gets_a_suggestion(write):
    write(RUSH, "cards.yaml")
    with pytest.raises(CardforgeError, match=r'Did you mean "cards\.yaml"'):
        load("crads.yaml")


def test_a_card_can_be_sent_to_another_process_without_its_file(campaign_of):
    (card,) = campaign_of(RUSH + "#" * 50_000).cards
    data = pickle.dumps(card)
    assert len(data) < 2_000
    assert pickle.loads(data).origin.at("value") == card.origin.at("value")


def test_the_schema_is_valid_and_describes_every_field():
    from jsonschema import Draft202012Validator

    Draft202012Validator.check_schema(campaign_schema())
    parts = [campaign_schema()]
    for part in parts:
        assert part.get("description"), part
        inner = [*part.get("properties", {}).values(), part.get("items"), part.get("additionalProperties")]
        parts += filter(None, inner)
    assert len(parts) > 100


@pytest.mark.parametrize(
    ("typed", "line", "words", "name"),
    [
        ("name: Rush\n    value: +3", 4, "Without Boost, +3 is a plain 3", "Rush"),
        ('name: "R\\e[31mush\\a"\n    value: 3', 3, "U+001B", "R[31mush"),
        ("name: Rush\n    value: 3\n    text:\n    - Be #1", 6, 'stops at "#"', "Rush"),
    ],
)
def test_what_will_not_print_as_typed_gets_a_warning(campaign_of, typed, line, words, name):
    campaign = campaign_of(f"cards:\n  - type: upgrade\n    {typed}")
    (problem,) = campaign.problems
    assert (problem.severity, problem.place.line, campaign.cards[0].name) == ("warning", line, name)
    assert words in problem.message


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("characters: [{name: A, player: Bo}]", "Choose from name"),
        (RUSH + "    title: Sir", "Choose from name"),
        (RUSH + "    bold: yes", "Choose from name"),
        (RUSH.replace("name", "title"), 'Did you mean "name"?'),
        ("characters: [{name: A, gain: Rush}]", "It belongs to a history step"),
        ("theme: {edge: red}", "It belongs to a set of colours"),
        (RUSH + "    text: [Draw, then discard]", 'If the text starts with "{" or "["'),
        ("format: 2", "Install the newest version"),
    ],
)
def test_a_hint_points_only_where_the_mistake_may_lie(campaign_of, text, hint):
    (problem,) = campaign_of(text).problems
    assert problem.hint.startswith(hint)


def test_a_link_that_leads_nowhere_is_reported(write, folder):
    write(RUSH)
    (folder / "party.yaml").symlink_to("moved.yaml")
    for campaign in (load(folder), load("party.yaml")):
        assert codes(campaign) == ["bad-file"] and "a link to moved.yaml" in campaign.problems[0].message


TREES = st.recursive(
    st.sampled_from(["a", "b: c", "- d", "", "e\nf", 1]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
)


@given(st.lists(TREES, min_size=1, max_size=2), st.sampled_from([True, False, None]))
def test_the_quick_count_of_values_refuses_no_file_within_the_limit(documents, flow):
    source = Source("", yaml.safe_dump_all(documents, default_flow_style=flow) + "#" + "," * 999)
    read_yaml(source)
    with mock.patch.object(limits, "NODES", source.nodes):
        assert read_yaml(source)[1] == []
    with mock.patch.object(limits, "NODES", source.nodes - 1):
        assert [problem.code for problem in read_yaml(source)[1]] == ["limit"]
