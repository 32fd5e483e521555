"""Reading and wording effects, keywords and requirements."""

import re
from pathlib import Path
from random import Random

import pytest
from grammar import random_doer

from cardforge.campaign.assembly.loading import library
from cardforge.campaign.validate.schema import schema_of
from cardforge.jobs.checking import check
from cardforge.model.cards import Card
from cardforge.model.editions import edition_of
from cardforge.model.effects import Effect
from cardforge.model.labels import LABELS
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.wording import reminders_of

MANUAL = (Path(__file__).parents[2] / "docs" / "effects.md").read_text("utf-8")
RALLY = "keywords: [{name: Rally, effects: [{add: 2, who: allies}]}, {name: Seer, effects: [{draw: 2}]}]\n"


@pytest.fixture
def with_card(campaign_of):
    return lambda fields, more="": campaign_of(
        f"cards:\n  - {{name: X, type: upgrade, value: 5, {fields}}}\n{RALLY}{more}"
    )


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("keywords: rally", "Your allies add 2 to their initiative this round."),
        ("effects: [{add: '+D6'}]", "Add 1d6 to your initiative this round."),
        (
            "effects: [{add: −1d4, who: Foes, when: first round}]",
            "In the first round, your foes subtract 1d4 from their initiative.",
        ),
        ("effects: [{draw: 3, keep: worst}]", "Draw 3 more, keep the worst and add this."),
        (
            "effects: [{give: flat-footed, who: foes, if: If they hear.}]",
            "Each foe shuffles Flat-Footed into their pile if they hear.",
        ),
        (
            "effects: [{cure: 2, when: later_rounds}]",
            "After the first round, remove up to 2 conditions from your pile or discards.",
        ),
        ("effects: [{swap: foe}]", "You may trade places with a foe who has not acted."),
        ("until: drawn", "Leaves your deck when drawn."),
        (
            "requires: {level: 5, agility: 0, cards: [hamstring], tags: seer}, max_copies: 1",
            "Requires level 5, Agility 0, Hamstring, seer. At most 1 in a deck.",
        ),
        (
            "effects: [{become: Vanguard, if: {who: foe, at_least: 15}}]",
            "If a foe drew 15 or more, act first.",
        ),
        (
            "effects: [{add: 1, per: level, every: 2, up_to: 6}]",
            "Add 1 to your initiative for every 2 of your levels, up to 6.",
        ),
        (
            "effects: [{add: -6, who: one_foe, when: next_round}]",
            "A foe of your choice subtracts 6 from their initiative next round.",
        ),
        (
            "effects: [{multiply: 2, if: {who: ally, shows: upgrade}}, "
            "{trash: 1, if: {who: ally, shows: upgrade}}]",
            "If an ally drew an Upgrade card, "
            "double your initiative and set your lowest starter aside for this fight.",
        ),
        ("effects: [{add: 2}, {add: 2}]", "Add 2 to your initiative (2 times) this round."),
        ("effects: [{become: Fumble}, {become: Fumble}]", "Act last this round."),
        ("effects: [{redraw: true, unless: {from_round: 3}}]", "Before round 3, draw again instead."),
        (
            "effects: [{give: Hexed, who: foes, to: top, copies: 2}]",
            "Each foe lays 2 copies of Hexed on top of their pile.",
        ),
        ("effects: [{give: Hexed, who: foes, to: discards}]", "Each foe puts Hexed in their discards."),
    ],
)
def test_wording(with_card, fields, words):
    assert [reminder.text for reminder in reminders_of(with_card(fields).card("X"))] == [words]


def test_a_theme_can_translate_every_word(with_card):
    card = with_card(
        "keywords: [Rally], effects: [{cure: 1, if: '1'}], once: true, requires: {level: 2}"
    ).card("X")
    labels = {key: "%s" * ("%s" in text) + "§" for key, text in LABELS.items()}
    assert not re.search("[a-zA-Z]", "".join(reminder.text for reminder in reminders_of(card, labels)))


def test_every_combination_is_worded_with_no_blank_left():
    random = Random(1)
    for _ in range(300):
        texts = [reminder.text for reminder in reminders_of(random_doer(random, "X", "villain"))]
        assert len(texts) == len(set(texts))
        assert all(re.fullmatch(r"[A-Z][^%]*\.", text) and "  " not in text for text in texts), texts


def test_only_where_a_gift_goes_changes_an_edition(with_card):
    def edition(effect, more=""):
        return edition_of(with_card(f"effects: [{{give: Hexed, if: so{effect}}}]{more}").card("X"))

    as_released = edition_of(Card("X", "upgrade", 5, effects=(Effect("give", card="Hexed", only_if="so"),)))
    assert edition(", to: discards, likely: 30%", ", text_worth: -2.5") == as_released
    assert len({as_released, edition(""), edition(", copies: 2"), edition(", to: top")}) == 4


def test_dice_and_draws_show_with_the_number(with_card):
    card = with_card("effects: [{draw: 2}, {add: 1d6}, {add: 1d4, who: foes}, {add: 1d8, if: so}]").card("X")
    assert (card.shown_value, card.shown_dice) == ("+5", "+1d6")


@pytest.mark.parametrize("typed", ["permanent", "Forever", "never", "for good"])
def test_a_permanent_condition_says_so(campaign_of, typed):
    card = campaign_of(f"cards: [{{name: X, type: condition, value: 1, until: {typed}}}]").card("X")
    assert (reminders_of(card)[0].text, card.stay) == ("Stays in your deck for good.", "for good")


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ("effects: [{ad: 2}]", "unknown-key", 'Did you mean "add"'),
        ("effects: [{who: foes}]", "bad-value", "no verb"),
        ("effects: [{add: 2, cure: 1}]", "bad-value", "Make two effects"),
        ("effects: [{draw: 2, who: foes}]", "bad-value", "takes only keep"),
        ("effects: [{draw: 4}]", "bad-value", "from 2 to 3"),
        ("effects: [{add: 1d6+2}]", "bad-value", "write two effects"),
        ("effects: [{add: 0}]", "bad-value", "other than 0"),
        ("effects: [{add: 1d1000}]", "limit", "sides"),
        ("effects: [{add: 6d6}, {add: -5d6}]", "limit", "dice on one card"),
        ("effects: [{act: now}]", "missing-field", "if: you take damage"),
        ("effects: [{reshuffle: no}]", "bad-value", "does nothing"),
        ("effects: [{give: Quick Hands}]", "bad-value", "only a condition"),
        ("effects: [{draw: 2}], keywords: [Seer]", "trait-conflict", "two"),
        ("keywords: [Boost]", "unknown-name", "traits: [Boost]"),
        ("keywords: [Raly]", "unknown-name", 'Did you mean "Rally"'),
        ("requires: {cards: [Hamstrng]}", "unknown-name", "Hamstring"),
        ("requires: {cards: [X]}", "bad-value", "requires itself"),
        ("effects: [{add: 1, if: {at_least: 9, at_most: 3}}]", "bad-value", "can never hold"),
        ("effects: [{add: 1, when: first_round, if: {from_round: 2}}]", "bad-value", "can never hold"),
        ("effects: [{add: 1, if: {at_least: 9}, unless: {at_least: 3}}]", "bad-value", "can never happen"),
        ("effects: [{add: 1, if: {who: foe}}]", "bad-value", "asks nothing"),
        ("effects: [{add: 1, if: {shows: Bost}}]", "unknown-name", 'Did you mean "Boost"'),
        ("effects: [{add: 1, if: {shows: Limping}}]", "bad-value", "never drawn"),
        ("effects: [{add: 1, unless: it rains}]", "bad-value", "not words"),
        ("effects: [{add: 1d6, per: level}]", "bad-value", "cannot be dice"),
        ("effects: [{add: 1, every: 2}]", "bad-value", "per: level"),
        ("effects: [{add: 1, likely: 30%}]", "bad-value", "there is none"),
        ("effects: [{add: 1, if: so, likely: 1}]", "bad-value", "such as 30%"),
        ("effects: [{multiply: 4}]", "bad-value", "2, 3 or 0.5"),
        ("effects: [{cure: 1, when: next_round}]", "bad-value", "cannot wait"),
        ("effects: [{redraw: true, if: {who: foe, at_least: 9}}]", "bad-value", "only be about you"),
        ("effects: [{match: fastest_foe}, {add: 1}]", "bad-value", "it is lost"),
        ("effects: [{give: Limping, copies: 2}]", "bad-value", "one copy"),
        ("standing: true, effects: [{add: 1}]", "bad-value", 'cannot have "value"'),
    ],
)
def test_a_wrong_effect_gets_one_placed_message(with_card, fields, code, words):
    [problem] = with_card(fields).problems
    assert (problem.code, problem.place.line) == (code, 2) and words in f"{problem.message} {problem.hint}"


def test_a_starter_has_no_effects(campaign_of):
    [problem] = campaign_of("cards: [{type: starter, value: 5, effects: [{add: 1}]}]").problems
    assert problem.code == "bad-value"


def test_a_keywords_mistake_is_told_once_and_holds_up_its_cards(campaign_of):
    campaign = campaign_of(
        """
        keywords: [{name: Curse, effects: [{give: Nothing}]}]
        cards: [{name: A, type: upgrade, value: 1, keywords: [Curse]}, {name: B, type: upgrade, value: 1}]
        """
    )
    assert [(p.code, p.place.line) for p in campaign.problems] == [("unknown-name", 1)]
    assert [card.name for card in campaign.cards] == ["B"]


def test_a_condition_may_give_itself_or_one_that_comes_later(campaign_of):
    card = "{name: %s, type: condition, value: 1, effects: [{give: b, who: allies}]}"
    campaign = campaign_of(f"cards: [{card % 'A'}, {card % 'B'}]")
    assert [card.effects[0].card for card in campaign.cards] == ["B", "B"]


@pytest.mark.parametrize(
    ("asks", "character", "lack"),
    [
        ("requires: {level: 3, agility: 2}", "history: [{level: 3, agility: 2, gain: X}]", None),
        ("requires: {agility: 2}", "history: [{gain: X}]", "requires Agility 2"),
        ("requires: {tags: [Seer]}", "tags: [seer], history: [{gain: X}]", None),
        ("requires: {tags: [seer]}", "history: [{gain: X}]", 'the tag "seer"'),
        ("requires: {cards: [Hexed]}", "history: [{gain: Hexed}, {gain: X}, {lose: Hexed}]", None),
        ("requires: {cards: [Hexed]}", "history: [{gain: Hexed}, {lose: Hexed, gain: X}]", "requires Hexed"),
        ("max_copies: 1", "history: [{gain: X}, {lose: X, gain: X}]", None),
        ("requires: {cards: [Hexed]}", "agility: 19, deck: [20, X, Hexed]", None),
        ("requires: {level: 2}", "agility: 19, deck: [20, X]", "requires level 2"),
        ("max_copies: 1", "agility: 19, deck: [20, X, X]", "at most 1 copy"),
    ],
)
def test_requirements_are_judged_at_the_gain(with_card, asks, character, lack):
    problems = with_card(asks, f"characters: [{{name: Ana, {character}}}]").problems
    assert [(p.code, lack in p.message) for p in problems] == [("illegal-gain", True)] * bool(lack)


def test_the_schema_and_the_manual_follow_the_registry():
    keys = set(schema_of("cards")["properties"]["effects"]["items"]["properties"])
    assert keys == {key for verb in VERBS.values() for key in (verb.name, *verb.takes)}
    assert [key for key in (*keys, *schema_of("keywords")["properties"]) if f"`{key}" not in MANUAL] == []
    labels = schema_of("theme")["properties"]["labels"]["properties"]
    assert {key: labels[key]["default"] for key in LABELS} == LABELS


def test_the_manuals_ideas_are_sound_cards(campaign_of):
    ideas = re.findall(r"(?m)^\| [^|`]+ \| (`.*) \|$", MANUAL.partition("\n## ")[0])
    cards = [", ".join(re.findall("`(.*?)`", idea)) for idea in ideas]
    cards = [
        f"{{name: X{n}, type: upgrade, {'value: 9, ' * ('standing' not in card)}{card}}}"
        for n, card in enumerate(cards)
    ]
    assert (len(cards), check(campaign_of(f"cards: [{', '.join(cards)}]"))) == (25, ())


def test_the_manuals_example_is_sound(campaign_of):
    assert check(campaign_of(re.search(r"(?s)```yaml\n(.*?)```", MANUAL)[1])) == ()


def test_the_library_shows_every_verb():
    assert {effect.verb for card in library() for effect in card.effects} == set(VERBS)
