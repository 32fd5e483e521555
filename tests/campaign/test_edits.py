"""Edits change what was asked for, and keep every other byte."""

import codecs
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardforge.campaign.assembly.loading import LoadedCampaign, library
from cardforge.campaign.assembly.preview import check_card
from cardforge.campaign.edit.draft import Draft
from cardforge.campaign.edit.saving import undo
from cardforge.campaign.sources import read_file
from cardforge.jobs.loading import load
from cardforge.problems import CardforgeError

STEP = {"level": 3, "gain": "Rush"}
RUSH = {"name": "Rush", "type": "upgrade", "value": 8}


def draft_of(text):
    data = text if isinstance(text, bytes) else text.encode()
    return Draft(LoadedCampaign([read_file(Path("unsaved.yaml"), data)], library()))


def text_of(draft):
    return draft.changes()[0].after.decode()


def code_of(edit):
    with pytest.raises(CardforgeError) as caught:
        edit()
    return caught.value.problems[0].code


# ⟦ and ⟧ stand around the only text that the edit adds. @ is the section's line, and $ the step.
@pytest.mark.parametrize(
    "marked",
    [
        "@  - name: Mira\n    history:\n      - {level: 2}  # two\n⟦      - $\n⟧# end\n",
        "@- name: Mira\n  history:\n  - level: 2\n    # why\n⟦  - level: 3\n    gain: Rush\n⟧  agility: 1\n",
        "@  - name: Mira # rogue\n⟦    history:\n      - $\n⟧\n  - name: Tor\n",
        "@  - name: Mira⟦\n    history:\n      - $⟧",
        "@  - name: Mira\n    History:  # none yet\n⟦      - $\n⟧    agility: 1\n",
        "@  - {name: Mira⟦, history: [$]⟧}  # rogue\n",
        "@  - {name: Mira⟦, history: [$]⟧, }\n",
        "@  - {history:⟦ [$]⟧ , name: Mira}\n",
        "characters: [{name: Mira, history: [{level: 2}⟦, $⟧]}]",
        "characters: [{name: Mira, history: [level: 2⟦, $⟧]}]",
        "@- name: Mira\n  history: [\n    {level: 2}⟦,\n    $⟧,\n  ]\n",
        "@  - name: Mira\n    side: |\n      é😀\n⟦    history:\n      - $\n⟧\n\nformat: 1\n",
        "@  - &a {name: Tor}\n  - <<: *a\n    name: Mira\n⟦    history:\n      - $\n⟧",
        '{"characters": [{"name": "Mira"⟦, history: [$]⟧}]}',
        "cards:\n---\ncharacters:\n  -\n    name: Mira\n⟦    history:\n      - $\n⟧...\n",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_step_is_appended_in_the_style_of_the_entry(marked, newline):
    marked = marked.replace("@", "characters:\n").replace("$", "{level: 3, gain: Rush}")
    head, rest = marked.split("⟦")
    added, tail = rest.split("⟧")
    draft = draft_of((head + tail).replace("\n", newline))
    draft.append_steps(draft.find("characters", "mira"), STEP)
    assert text_of(draft) == (head + added + tail).replace("\n", newline if "\n" in head + tail else "\n")


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_the_encoding_is_kept(mark, encoding):
    draft = draft_of(mark + "characters:\r\n  - name: Zoë\r\n".encode(encoding))
    draft.set_field(draft.find("characters", "Zoë"), "side", "é")
    assert draft.changes()[0].after == mark + "characters:\r\n  - name: Zoë\r\n    side: é\r\n".encode(
        encoding
    )


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("- name: A  # a\n  value: 1  # b\n", "value", "2", "- name: A  # a\n  value: 2  # b\n"),
        ("- name: A\n  value: 1  # b\n  # c\n  type: x\n", "value", None, "- name: A\n  # c\n  type: x\n"),
        ("- value: 1\n  name: A\n", "value", None, "- name: A\n"),
        ("- name: A\n  value: 1", "value", "", "- name: A"),
        ("- {value: 1, name: A}\n", "value", None, "- {name: A}\n"),
        ("- {name: A, value: 1}\n", "value", None, "- {name: A}\n"),
        (
            "- name: A\n  text: |\n    x\n    y\n\n  value: 1\n",
            "text",
            "z",
            "- name: A\n  text: |\n    z\n\n  value: 1\n",
        ),
        ("- {name: A, # a\n  value: 1}\n", "value", None, "- {name: A # a\n  }\n"),
        ("- {name: A, text: }\n", "value", 1, "- {name: A, text: , value: 1 }\n"),
        ("- text:\n  - - a\n    - b\n", "text", [["b"]], "- text:\n  - [b]\n"),
        ("- name: A\n", "text", "x\n\ny", "- name: A\n  text: |-\n    x\n\n    y\n"),
        ("- {name: A}\n", "text", "x, y", '- {name: A, text: "x, y"}\n'),
        ("- name: A\n  traits: boost\n", "traits", ["Fumble"], "- name: A\n  traits: [Fumble]\n"),
        ("- name: A\n  traits: # t\n  - Boost\n", "traits", [], "- name: A\n  traits: [] # t\n"),
        ("- traits: [boost, Fumble]\n", "traits", ["Boost"], "- traits: [boost]\n"),
        (
            "- traits:\n  - Fumble # f\n",
            "traits",
            ["Boost", "Fumble"],
            "- traits:\n  - Boost\n  - Fumble # f\n",
        ),
    ],
)
def test_one_field_is_set_or_removed(before, key, value, after):
    draft = draft_of("cards:\n" + before)
    draft.set_field(draft.entries("cards")[0], key, value)
    assert text_of(draft) == "cards:\n" + after


def test_only_fields_that_differ_are_rewritten():
    text = (
        "Cards:\n  - Name: Rush\n    Type: Upgrade\n    Value: 010\n    Traits: boost, VANGUARD\n    Text:\n"
    )
    draft = draft_of(text)
    (entry,) = draft.entries("cards")
    assert entry.fields == {"name": "Rush", "type": "upgrade", "value": 10, "traits": ["Boost", "Vanguard"]}
    draft.replace(entry, entry.fields | {"value": "10", "flavor": ""})
    assert draft.changes() == []
    draft.replace(entry, entry.fields | {"text": "Go."})
    assert text_of(draft) == text.replace("Text:", "Text: Go.")


def test_entries_with_errors_are_listed_and_can_be_mended():
    draft = draft_of("cards:\n  - {name: Rush, type: upgarde, value: high, colour: red}\n  - oops\n")
    entry, stray = draft.entries("cards")
    assert entry.fields == {"name": "Rush", "type": "upgarde", "value": "high", "colour": "red"}
    draft.replace(stray, RUSH | {"name": "Dash"})
    draft.replace(entry, RUSH)
    assert draft.campaign().problems == ()


AWKWARD = [
    "No",
    "null",
    "~",
    "1:30",
    "010",
    "*x",
    "a: b",
    "a #b",
    "{x}",
    "- x",
    "'",
    '"',
    "a\\b",
    "x\ny",
    "é\u2028é",
]


@given(
    st.sampled_from(AWKWARD) | st.text(min_size=1), st.sampled_from(["- name: A\n", "- {name: A, text: x}"])
)
def test_text_stays_text(text, entry):
    draft = draft_of(f"cards:\n{entry}")
    written = draft.set_field(draft.entries("cards")[0], "text", text)
    if draft.changes():
        assert yaml.safe_load(text_of(draft))["cards"][0].get("text") == written.fields.get("text")
    assert text not in AWKWARD or written.fields["text"] == text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "cards:\n@"),
        ("# mine", "# mine\ncards:\n@"),
        ("format: 1\n", "format: 1\n\ncards:\n@"),
        ("cards:  # none\nformat: 1\n", "cards:  # none\n@format: 1\n"),
        ("cards: []\n", "cards:\n@"),
        ("cards:\n  - name: A\n\n  - name: B\n# end\n", "cards:\n  - name: A\n\n  - name: B\n\n@# end\n"),
        ("cards:\n- {name: A}\n", "cards:\n- {name: A}\n- {name: Rush, type: upgrade, value: 8}\n"),
        ("{}", "{cards: [{name: Rush, type: upgrade, value: 8}]}"),
    ],
)
def test_an_entry_is_added(before, after):
    draft = draft_of(before)
    assert draft.add("cards", RUSH).fields == RUSH
    after = after.replace("@", "  - name: Rush\n    type: upgrade\n    value: 8\n")
    assert text_of(draft) == (after if before.endswith("\n") or not before else after.rstrip())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("cards:\n# a\n- name: A\n  value: 1\n# b\n- name: B\n", "cards:\n# a\n# b\n- name: B\n"),
        ("cards:\n- name: B\n- {name: A}", "cards:\n- name: B"),
        ("cards:\n- name: A\nformat: 1\n", "cards:\nformat: 1\n"),
        ("cards: [{name: B}, {name: A}]", "cards: [{name: B}]"),
        ("cards: [\n  {name: A},\n  {name: B} # b\n]\n", "cards: [\n  {name: B} # b\n]\n"),
    ],
)
def test_an_entry_is_deleted(before, after):
    draft = draft_of(before)
    draft.delete(draft.find("cards", "A"))
    assert text_of(draft) == after


PARTY = """\
characters:
  - name: Mira  # Bog is her bane
    agility: 18
    deck: [19, 20, bog, {card: Bog}]
    history:
      - {lose: BOG}
      - gain: Bog  # again
    box: 19, 20, Bog
encounters:
  - {name: Bog, combatants: [mira, {name: Mira, as: Twin, conditions: [Bog]}]}
"""


@pytest.fixture
def party(write):
    return write("cards:\n  - {name: Bog, type: condition, value: 1}\n", "cards.yaml"), write(
        PARTY, "party.yaml"
    )


def test_uses_follow_a_renamed_card_across_files_and_undo_takes_it_back(party, folder):
    before = [path.read_bytes() for path in party]
    draft = Draft(load(folder))
    draft.set_field(draft.find("cards", "Bog"), "name", "Mire: deep")
    changes = draft.save()
    text = party[1].read_text()
    assert text.count('"Mire: deep"') == 6
    assert text.count("Bog") == 2  # the comment, and the encounter's own name
    assert load(folder).problems == ()
    redo = undo(changes)
    assert [path.read_bytes() for path in party] == before
    undo(redo)
    assert party[1].read_text() == text
    assert sorted(folder.iterdir()) == sorted(party)


def test_uses_follow_a_renamed_character(party, folder):
    draft = Draft(load(folder))
    draft.set_field(draft.find("characters", "Mira"), "name", "No")
    assert [c.name for c in draft.campaign().encounter().combatants] == ["No", "Twin"]


def test_a_renaming_that_would_change_a_deck_is_refused(party, write, folder):
    write("characters: [{name: Tor, history: [{gain: Hamstring}]}]", "tor.yaml")
    draft = Draft(load(folder))
    assert (
        code_of(lambda: draft.set_field(draft.find("cards", "Bog"), "name", "hamstring")) == "duplicate-name"
    )
    assert (
        code_of(lambda: draft.set_field(draft.find("characters", "Tor"), "name", "mira")) == "duplicate-name"
    )
    write("characters: [{name: Tor, history: [{gain: Bog}", "tor.yaml")
    draft = Draft(load(folder))
    assert code_of(lambda: draft.set_field(draft.find("cards", "Bog"), "name", "Mire")) == "syntax"
    assert draft.changes() == []


def test_text_shared_by_an_anchor_is_not_changed_under_its_other_users():
    draft = draft_of("characters:\n- {name: A, history: &h [{level: 2}]}\n- {name: B, history: *h}\n")
    assert code_of(lambda: draft.append_steps(draft.find("characters", "A"), {"level": 3})) == "cannot-edit"
    draft.append_steps(draft.find("characters", "B"), {"level": 3})
    assert [character.level for character in draft.campaign().characters] == [2, 3]


def test_a_file_with_a_syntax_error_is_listed_but_not_edited():
    draft = draft_of("cards:\n- name: A\n  text: a: b\n")
    (entry,) = draft.entries("cards")
    assert (entry.fields["text"], entry.editable) == ("a: b", False)
    assert code_of(lambda: draft.set_field(entry, "value", 1)) == "syntax"


def test_a_file_changed_meanwhile_is_never_overwritten(party, folder):
    draft = Draft(load(folder))
    seen = draft.version
    draft.set_field(draft.find("cards", "Bog"), "name", "Mire")
    party[1].write_text(PARTY + "# mine\n")
    assert code_of(draft.save) == "file-changed"
    assert "Bog" in party[0].read_text()
    assert party[1].read_text() == PARTY + "# mine\n"
    assert code_of(lambda: Draft(load(folder), seen)) == "file-changed"


def test_a_new_file_is_made_and_undone(party, folder):
    draft = Draft(load(folder))
    draft.add("cards", RUSH, file=folder / "more" / "rush.yaml")
    changes = draft.save()
    assert load(folder).card("Rush").value == 8
    assert Draft(load(folder)).version == draft.version
    undo(changes)
    assert not (folder / "more" / "rush.yaml").exists()


def test_the_sample_cannot_be_saved(sample):
    draft = Draft(sample)
    draft.delete(draft.entries("encounters")[0])
    assert code_of(draft.save) == "cannot-write"


def test_a_card_is_checked_field_by_field():
    fields = RUSH | {
        "value": "04",
        "traits": ["Vanguard", "Fumble"],
        "copies": "x",
        "art": "a.png",
        "text": "",
    }
    checked = check_card(fields, Path("cards/mine.yaml"), taken=["RUSH"])
    assert (checked.card.value, checked.card.art.path) == (4, Path("cards/a.png"))
    codes = {key: [problem.code for problem in found] for key, found in checked.by_field().items()}
    assert codes == {"traits": ["trait-conflict"], "copies": ["bad-value"], "name": ["duplicate-name"]}
    unfinished = check_card({"name": "", "type": "upgrade"}, Path("mine.yaml"))
    assert (unfinished.card, sorted(unfinished.by_field())) == (None, ["name", "value"])
