"""Whatever an edit does to a list or a text, every comment stays with its entry."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.sources import read_file


def draft_of(*texts):
    files = [read_file(Path(f"{number}.yaml"), text.encode()) for number, text in enumerate(texts)]
    return Draft(LoadedCampaign(files, library()))


def edited(section, entry, key, value):
    draft = draft_of(f"{section}:\n- name: A\n{entry}")
    draft.set_field(draft.entries(section)[0], key, value)
    return draft.changes()[0].after.decode().removeprefix(f"{section}:\n- name: A\n")


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        ("  text: | # why\n    x\n", "y", "  text: | # why\n    y\n"),
        (
            "  text: |-  # why\n      x\n\n  value: 1\n",
            "y\n\n# z",
            "  text: |-  # why\n      y\n\n      # z\n\n  value: 1\n",
        ),
        ("  text: > # why\n    x\n    y\n", "z", "  text: > # why\n    z\n"),
        ("  text: >2- # why\n    x\n", "y\nz", "  text: |- # why\n    y\n    z\n"),
        ("  text: | # why\n  value: 1\n", "y", "  text: | # why\n    y\n  value: 1\n"),
        ("  text: | # why\n    x\n", "y\tz", '  text: "y\\tz" # why\n'),
        ("  text:\n  - x # why\n  - y\n", "w\nx", "  text:\n  - w\n  - x # why\n"),
        ("  text: x # why\n", "y\nz", '  text: "y\\nz" # why\n'),
    ],
)
def test_a_block_of_text_keeps_its_style_and_comment(before, text, after):
    assert edited("cards", before, "text", text) == after


@pytest.mark.parametrize(
    ("before", "box", "after"),
    [
        (
            "\n  - 20 # foil\n  # hers\n  - 19 # signed\n",
            [19, 20],
            "\n  # hers\n  - 19 # signed\n  - 20 # foil\n",
        ),
        ("\n  - 20 # foil\n  - 6 # torn\n", [20, "Rush"], "\n  - 20 # foil\n  - Rush\n"),
        (
            "\n  - Rush # foil\n",
            [{"card": "Rush", "replaces": 1}],
            "\n  - {card: Rush, replaces: 1} # foil\n",
        ),
        (" [\n    # none yet\n  ]\n", [1, 2], " [\n    # none yet\n    1,\n    2\n  ]\n"),
        (" [ # none yet\n  ]\n", [{"card": "Rush"}], " [ # none yet\n    {card: Rush}\n  ]\n"),
        (" [\n    20 # foil\n  ]\n", [20, 1], " [\n    20, # foil\n    1\n  ]\n"),
        (
            " [\n    20, # foil\n    19 # signed\n  ]\n",
            [19, 20],
            " [\n    19, # signed\n    20 # foil\n  ]\n",
        ),
        (" [\n    20, # foil\n    19\n  ]\n", [19], " [\n    19\n  ]\n"),
        (" [1, 2, # low\n    20]\n", [1, 20], " [1,\n    # low\n    20]\n"),
        (" [3, 2, 1] # all\n", [1, 2, 3], " [1, 2, 3] # all\n"),
        ("\n  # lent\n  - 1\n  # to Bo\n  - 2\n", [], " []\n  # lent\n  # to Bo\n"),
    ],
)
def test_a_card_in_a_box_keeps_its_comment(before, box, after):
    assert edited("characters", "  box:" + before, "box", box) == "  box:" + after


@pytest.mark.parametrize(
    ("combatants", "after"),
    [
        ([{"name": "Bo", "count": 3}], "  - {name: Bo, count: 3} # late\n"),
        (["Bo"], "  - Bo # late\n"),
        (["Cy", {"name": "Bo", "count": 2}], "  - Cy # early\n  - {name: Bo, count: 2} # late\n"),
    ],
)
def test_one_combatant_goes_while_the_next_is_edited(combatants, after):
    before = "  combatants:\n  - Ann # early\n  - {name: Bo, count: 2} # late\n"
    assert edited("encounters", before, "combatants", combatants) == "  combatants:\n" + after


NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
SHAPES = {
    "block": ["  - @ # on @", "  # above @\n  - {name: @} # on @", "  - name: @ # on @\n    count: 2 # in @"],
    "flow": [
        "    @, # on @",
        "    # above @\n    {name: @}, # on @",
        "    {name: @, # on @\n     count: 2},",
    ],
}
PEOPLE = st.lists(st.tuples(st.sampled_from(NAMES), st.integers(0, 2)), min_size=1, unique_by=lambda p: p[0])


@settings(max_examples=150)
@given(st.sampled_from(list(SHAPES)), PEOPLE, PEOPLE, st.sampled_from(["\n", "\r\n"]))
def test_comments_follow_their_items_through_any_edit(style, old, new, newline):
    items = "\n".join(SHAPES[style][shape].replace("@", name) for name, shape in old)
    listing = f"[ # opening\n{items}\n  ]" if style == "flow" else f"# opening\n{items}"
    head, tail = "# top\nencounters:\n- name: A # a\n  combatants: ", "\n# b\n- name: B # b\n"
    draft = draft_of((head + listing + tail).replace("\n", newline))
    combatants = [[name, {"name": name}, {"name": name, "side": "x"}][shape] for name, shape in new]
    draft.set_field(draft.entries("encounters")[0], "combatants", combatants)
    text = (
        draft.changes()[0].after.decode().replace(newline, "\n") if draft.changes() else head + listing + tail
    )
    assert text.startswith(head) and text.endswith(tail) and "# opening" in text
    for name in dict(old).keys() & dict(new):
        # A comment inside braces that shrink to a name goes straight above it.
        assert re.search(rf"{name}\b[^#\n]* # on {name}\b|\n +# on {name}\n +{name}\b", text)
        if dict(old)[name] == 1:
            assert re.search(rf"# above {name}\n[^#\n]*{name}", text)
    assert text.count("# above") == items.count("# above")


def test_uses_are_listed_and_taken_out():
    text = """characters: [{name: Ann, history: [{gain: Winded}, {level: 2, lose: winded}]}]
encounters:
- name: Crypt
  combatants:
  - Ann # early
  - {name: Bo, conditions: [Winded]} # late
"""
    draft = draft_of(text)
    assert [user.name for user in draft.users_of("cards", "WINDED")] == ["Ann", "Crypt"]
    draft.rename_uses("cards", "Winded", None)
    draft.rename_uses("characters", "ann", None)
    assert draft.entries("characters")[0].fields["history"] == [{"level": 2}]
    assert draft.changes()[0].after.endswith(b"combatants:\n  - {name: Bo, conditions: []} # late\n")


def test_a_setting_is_changed_in_the_file_that_has_it():
    draft = draft_of(
        "rules:\n  d20: {reroll: yes} # why\n  actions:\n    Throw Net: {die: 6} # mine\n",
        "rules:\n  d20:\n    ties: shared # for now\nprint: # none yet\n",
    )
    rules = draft.settings("rules")
    assert rules == {"d20": {"reroll": True, "ties": "shared"}, "actions": {"Throw Net": {"die": 6}}}
    more = {"d20": {"reroll": True, "ties": "higher_bonus"}, "points": {"pool": "4d6"}}
    draft.set_settings("rules", rules | more)
    draft.set_settings("print", {"paper": "a4"})
    draft.set_settings("theme", {"colors": {"edge": "#123456"}}, Path("0.yaml"))
    assert [change.after.decode() for change in draft.changes()] == [
        "rules:\n  d20: {reroll: yes} # why\n  actions:\n    Throw Net: {die: 6} # mine\n"
        '  points: {pool: 4d6}\n\ntheme:\n  colors: {edge: "#123456"}\n',
        "rules:\n  d20:\n    ties: higher_bonus # for now\nprint: # none yet\n  paper: a4\n",
    ]
    draft.set_settings("print", {})
    assert (draft.settings("print"), draft.campaign().problems) == ({}, ())


def test_a_renamed_theme_is_followed_and_chosen_keys_keep_their_spelling():
    text = (
        "themes: [{name: Old}]\nprint: {theme: old}\ncards: [{name: A, theme: OLD, fields: {Mana Cost: 1}}]"
    )
    draft = draft_of(text)
    draft.set_field(draft.find("themes", "Old"), "name", "New")
    draft.set_field(draft.find("cards", "A"), "fields", {"Mana Cost": 2, "wolf-sigil": "x"})
    expected = re.sub("(?i)old", "New", text).replace("1}", '"2", wolf-sigil: x}')
    assert draft.changes()[0].after.decode() == expected
