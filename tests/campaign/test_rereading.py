"""A file that is read with the help of its earlier state comes out as if it had been read afresh."""

import random
from pathlib import Path

import pytest

from cardforge.campaign.build.loading import LoadedCampaign, library
from cardforge.campaign.sources import LISTS, read_file
from cardforge.campaign.validate.schema import Entry, Listing
from cardforge.campaign.yaml.nodes import Fields, Items

TEXT = """\
# Ours
cards:
  - name: Dash   # why
    type: upgrade
    value: 9
    text: |+
      Run.

  # Sore
  - {name: "Sore é", type: condition, value: 2, traits: Boost Fumble}
  - name: Rally
    type: upgrade
    value: 5
    effects:
      - {give: Sore é, who: foes}
    flavor: over
      two lines
characters:
- name: Ann
  history: [{gain: Dash}, {gain: Rally, replaces: 9}]
- name: Bo
print: {paper: a4}
"""
SCRAPS = [*"x7 \n\"'#[]{}:-|>&*\t\u2028", "", "\n  ", "\n...\n", "\n---\n", "&a ", "*a", "<<: ", "rules:\n"]
SCRAPS += ["  - {name: New, type: upgrade, value: 3}\n", "- name: Cy\n", "    source: Feat\n", "\n"] * 4


def shape(value):
    """All that a tree or a checked entry holds, its places included."""
    if isinstance(value, Entry):
        return value.start, dict(value.places), {key: shape(inner) for key, inner in value.items()}
    if isinstance(value, Listing):
        return [node.place for node in value.nodes], list(map(shape, value))
    if isinstance(value, list | tuple):
        return list(map(shape, value))
    if not hasattr(value, "place"):
        return value
    inner = (
        value.pairs if isinstance(value, Fields) else value.items if isinstance(value, Items) else value.text
    )
    marks = getattr(value, "style", None), getattr(value, "flow", None), value.source.nodes
    return type(value), value.start, value.end, value.place, marks, shape(inner)


def outcome(file):
    campaign = LoadedCampaign([file], library())
    entries = sorted((node.start, shape(checked.entry)) for node, checked in file.passed.items())
    return shape(file.documents), entries, list(map(file.says, LISTS)), campaign.cards, campaign.problems


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_any_change_reads_as_it_would_afresh(newline, tries=100):
    chance, path, reused = random.Random(len(newline)), Path("campaign.yaml"), 0
    text, earlier = TEXT, None
    for _ in range(tries):
        if not earlier or not earlier.documents or len(earlier.passed) < 4:
            text, earlier = TEXT, read_file(path, TEXT.replace("\n", newline).encode())
            outcome(earlier)
        starts = [index + 1 for index, letter in enumerate(text) if letter == "\n"]
        at = chance.choice([chance.randrange(len(text)), chance.choice(starts)])
        text = text[:at] + chance.choice(SCRAPS) + text[at + chance.choice([0, 0, 1, 30]) :]
        data = text.replace("\n", newline).encode()
        earlier = read_file(path, data, earlier)
        reused += bool(earlier.passed)
        assert outcome(earlier) == outcome(read_file(path, data)), text
    assert reused > tries / 10
