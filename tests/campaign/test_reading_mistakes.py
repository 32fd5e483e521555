"""One mistake gives one message, with its code, its line and a remedy."""

import pytest

CARD = "cards:\n  - name: Rush\n    type: upgrade\n    value: 8\n"
MIRA = "characters:\n  - name: Mira\n    agility: 3\n"
STEPS = MIRA + "    history:\n"
USES_RUSH = "characters: [{name: Mira, history: [{gain: Rush}, {lose: Rush}]}]\n"
USES_RUSH += "encounters: [{name: Ambush, combatants: [Mira]}]\n"
WINDS = "      - gain: Opportune Winds\n"

# The file, then the code, the line, and words of the message or its remedy.
MISTAKES = [
    (CARD + "    text: **Bold** move\n" + USES_RUSH, "syntax", 5, '"**Bold** move"'),
    (CARD + "    text: {sword} attack\n", "syntax", 5, '"{sword} attack"'),
    (CARD + "    text: {sword}\n", "bad-value", 5, "quotes"),
    (CARD + '    text: "Go" he said\n', "syntax", 5, "quotes end"),
    (CARD + '    text: "Go\n    flavor: "Now"\n', "syntax", 5, "never closed"),
    (CARD + "    text: first\n      second: third\n", "syntax", 6, "colon"),
    (CARD + "    text: first\n    second line\n" + MIRA, "syntax", 6, "no key"),
    (CARD + '    art: "art\\cat.png"\n', "syntax", 5, "backslash"),
    (CARD + "\ttext: x\n" + USES_RUSH, "syntax", 5, "tab"),
    (CARD + "   text: x\n", "syntax", 5, "line up"),
    (CARD + "    traits: [Boost\n" + MIRA, "syntax", 5, "Close each"),
    (CARD + "    text: a\x00b\n", "syntax", 5, "control character"),
    (CARD.encode() + b"    text: caf\xe9\n", "syntax", 5, "UTF-8"),
    (CARD.replace("name: ", "name:"), "syntax", 2, "space is missing"),
    (CARD.replace("cards:", "cards"), "syntax", 1, "colon is missing"),
    (CARD.replace("cards:", "cards:\xa0"), "syntax", 1, "special space"),
    ("```yaml\n" + CARD, "syntax", 1, "Delete it"),
    (b"PK\x03\x04", "syntax", 1, "not a campaign file"),
    ("cards: [{name: A, type: upgrade, value: 8, text: Go, then hit, then rest}]", "unknown-key", 1, "comma"),
    ("cards: [{name: A, type: upgrade, value:8}]", "unknown-key", 1, "space after"),
    (CARD.replace("value", "vaule") + USES_RUSH, "unknown-key", 4, '"value"?'),
    (CARD.replace("value", "number"), "unknown-key", 4, '"value"?'),
    (CARD.replace("name", "nmae") + USES_RUSH, "unknown-key", 2, '"name"?'),
    (CARD.replace("cards", "crads") + USES_RUSH, "unknown-key", 1, '"cards"?'),
    (CARD + "text: Go\n" + USES_RUSH, "unknown-key", 5, "indentation"),
    ("name: Rush\ntype: upgrade\nvalue: 8\n", "unknown-key", 1, "belongs to a card"),
    (CARD.replace("  - ", "    ") + USES_RUSH, "bad-value", 1, "must be a list"),
    ("cards:\n  - Rush\n" + USES_RUSH, "bad-value", 2, "keys and values"),
    ("- name: Rush\n", "bad-value", 1, "section"),
    (CARD.replace("Rush", "A") + CARD[7:].replace("-", " ") + USES_RUSH, "duplicate-key", 5, '"- "'),
    (CARD.replace("    type", "    Name: Dash\n    type"), "duplicate-key", 3, "line 2"),
    ("cards:\n  - {name: Rush, value: 3}\n" + USES_RUSH, "missing-field", 2, "no type"),
    ("cards:\n  - type: upgrade\n    value: 3\n", "missing-field", 2, "no name"),
    ("cards:\n  - {type: startr, value: 3}\n", "bad-value", 2, '"starter"?'),
    (CARD.replace("8", "7.5") + USES_RUSH, "bad-value", 4, "whole number"),
    (CARD.replace("8", "true"), "bad-value", 4, "whole number"),
    (CARD + "    traits:\n      - Boost\n      - Fumbel\n", "bad-value", 7, '"Fumble"?'),
    (CARD + "    wins_ties: true\n", "bad-value", 5, "Only villain"),
    (CARD + "    art: a.png\n    art_focus: nose\n", "bad-value", 6, "top, bottom"),
    (CARD + "    traits: Starter\n", "trait-conflict", 5, "Only starters"),
    ("cards:\n  - {type: starter, value: 3, traits: Boost}\n", "trait-conflict", 2, "no trait but"),
    (
        "cards:\n  - {type: starter, value: 3}\n  - {type: starter, value: 03}\n",
        "duplicate-name",
        3,
        "line 2",
    ),
    (CARD.replace("Rush", "Starter 7"), "duplicate-name", 2, "restyle"),
    (MIRA + "  - name: MIRA\n", "duplicate-name", 4, "line 2"),
    (MIRA + "    role: minon\n    count: 3\n", "bad-value", 4, '"minion"?'),
    (MIRA + "    type: villain\n    history: [{gain: Relentless}]\n", "unknown-key", 4, '"role"?'),
    (MIRA + "    count: 3\n", "bad-value", 4, "role: minion"),
    (MIRA + "    plans: [{actions: [atack]}]\n", "unknown-name", 4, '"attack"?'),
    (MIRA + "    role: minion\n    history: [{gain: Hamstring}]\n", "illegal-gain", 5, "no deck"),
    (MIRA.replace("3", "x") + "    deck: [20]\n", "bad-value", 3, "whole number"),
    (MIRA.replace("3", "20"), "undrawable-deck", 2, "neither a Boost"),
    (MIRA.replace("3", "18") + "    deck: [19, 19, 20]\n", "deck-mismatch", 4, "Take out Starter 19"),
    (
        MIRA.replace("3", "18") + "    box: [18, 20]\n",
        "deck-mismatch",
        4,
        "Add Starter 19. Take out Starter 18",
    ),
    (MIRA + "    box: [4, 27]\n", "bad-value", 4, "1 to 20"),
    (
        STEPS + "      - level: 2\n        agility: 4\n        level: 3\n        agility: 5\n",
        "duplicate-key",
        7,
        "-",
    ),
    (STEPS + "      - gain: [Hamstring, Dazed]\n      - lose: Hamstring\n", "bad-value", 5, "only one card"),
    (STEPS + "      - gain: Hamstrng\n      - lose: Hamstring\n", "unknown-name", 5, '"Hamstring"?'),
    (STEPS + "      - gian: Hamstring\n      - lose: Hamstring\n", "unknown-key", 5, '"gain"?'),
    (STEPS + "      - gain: Relentless\n      - lose: Relentless\n", "illegal-gain", 5, "role: villain"),
    (STEPS + "      - level: 30\n      - level: 4\n      - level: 5\n", "bad-value", 6, "first to last"),
    (STEPS + WINDS + "      - replaces: 5\n", "missing-field", 6, "no dash"),
    (STEPS + WINDS + "        replaces: 25\n", "bad-value", 6, "1 to 20"),
    (STEPS + WINDS + "        replaces: 13\n", "illegal-replacement", 6, "value was lowered"),
    (STEPS + WINDS + WINDS + "        replaces: 4\n", "illegal-replacement", 7, "has replaced it"),
    (
        STEPS + f"{WINDS}        replaces: 2\n{WINDS}        replaces: 3\n",
        "illegal-replacement",
        6,
        "in place",
    ),
    (STEPS + "      - {gain: Hamstring, replaces: 4}\n", "illegal-replacement", 5, "a condition"),
    (STEPS + "      - gain: 7\n", "illegal-gain", 5, "starter"),
    (STEPS + "      - lose: 7\n", "not-in-deck", 5, "Agility rises"),
    (
        CARD + "    enters: replace only\n" + USES_RUSH.replace("Mira,", "Mira, agility: 8,"),
        "illegal-gain",
        6,
        "8",
    ),
    (MIRA + "encounters:\n  - {name: A, combatants: [Mria]}\n", "unknown-name", 5, '"Mira"?'),
    (MIRA + "encounters:\n  - {name: A, combatants: [Mira, mira]}\n", "duplicate-name", 5, "as: "),
    (MIRA + "encounters:\n  - {name: A, combatants: [{nmae: Mira}]}\n", "unknown-key", 5, '"name"?'),
    (MIRA + "encounters:\n  - {name: A, combatants: []}\n", "bad-value", 5, "empty"),
    (
        CARD + MIRA + "encounters: [{name: A, combatants: [{name: Mira, conditions: Rush}]}]",
        "illegal-gain",
        8,
        "hist",
    ),
    ("format: 2\nspells: []\n", "bad-value", 1, "upgrade cardforge"),
    ("rules: {deck: {reshuffle: always}}\n", "bad-value", 1, "every_round"),
    ("rules: {deck.reshuffle: every_round}\n", "unknown-key", 1, "deck: {reshuffle"),
    ("rules: {actions: {leap: 3}}\n" + MIRA + "    plans: [{actions: leap}]\n", "bad-value", 1, "die"),
    ("print: {bleed: 3}\n", "bad-value", 1, "3mm"),
    ("theme: low-ink\n", "bad-value", 1, "print: theme"),
]


@pytest.mark.parametrize(
    ("text", "code", "line", "words"), MISTAKES, ids=[f"{m[1]} {m[3]}" for m in MISTAKES]
)
def test_one_mistake_gives_one_message(campaign_of, text, code, line, words):
    problems = campaign_of(text).problems
    assert [(p.severity, p.code, p.place.line) for p in problems] == [("error", code, line)]
    assert words in f"{problems[0].message} {problems[0].hint}"


@pytest.mark.parametrize(
    ("typed", "words"),
    [("text: Roll on table #3", '"#"'), ("text: &more words", "&"), ("until: drwan", '"drawn"?')],
)
def test_what_is_probably_not_meant_gets_a_warning(campaign_of, typed, words):
    campaign = campaign_of(CARD.replace("upgrade", "condition") + f"    {typed}\n")
    (problem,) = campaign.problems
    assert (problem.severity, problem.place.line, len(campaign.cards)) == ("warning", 5, 1)
    assert words in f"{problem.message} {problem.hint}"


def test_separate_mistakes_in_one_entry_are_all_found(campaign_of):
    campaign = campaign_of("""
        characters:
          - name: Mira
            agility: 3
            panache: 9
            history:
              - {level: two, gain: Nothing Here}
              - {lose: Hamstring}
              - {gain: Opportune Winds, replaces: 2}
        encounters:
          - {name: A, combatants: [{name: Tor, surprised: maybe}]}
    """)
    assert [(problem.place.line, problem.code) for problem in campaign.problems] == [
        (4, "bad-value"),
        (6, "bad-value"),
        (6, "unknown-name"),
        (7, "not-in-deck"),
        (8, "illegal-replacement"),
        (10, "unknown-name"),
        (10, "bad-value"),
    ]


def test_an_unknown_character_is_answered_with_the_few_that_there_are(campaign_of):
    campaign = campaign_of(
        "characters: [{name: Mira}, {name: Tor}]\nencounters: [{name: Pit, combatants: [Zed]}]"
    )
    assert [problem.hint for problem in campaign.problems] == ["Choose from Mira or Tor."]
