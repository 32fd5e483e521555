"""Building a deck, held against a plain reading of the rules."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardforge.model.audit import opening_deck
from cardforge.model.cards import Card, plain_starter
from cardforge.model.characters import Held, Step
from cardforge.model.decks import DeckBuilder, changes_between, fresh_deck

CARDS = [
    Card(f"{enters} {value}", "upgrade", value, enters=enters)
    for value in (-1, 4, 12, 18, 25)
    for enters in ("replace_or_add", "replace_only", "add_only")
] + [Card("Limp", "condition", 9, until="healed")]
cards = st.sampled_from(CARDS)
agilities = st.integers(-2, 21)
steps = st.builds(
    Step,
    agility=st.none() | agilities,
    lose=st.none() | cards,
    gain=st.none() | cards,
    replaces=st.sampled_from([None, None, "none"]) | st.integers(1, 20),
)


def by_the_rules(agility, history):
    """The starters and other cards that a history leaves, or None if it is illegal."""
    gone = set(range(1, agility + 1))
    gained = []
    for step in history:
        gone |= set(range(1, (step.agility or 0) + 1))
        if step.lose:
            copies = [index for index, (card, _) in enumerate(gained) if card == step.lose]
            if not copies:
                return None
            del gained[copies[-1]]
        if card := step.gain:
            there = set(range(1, 21)) - gone - {starter for _, starter in gained}
            may = {
                n for n in there if n <= card.value and card.type == "upgrade" and card.enters != "add_only"
            }
            starter = min(may, default="none") if step.replaces is None else step.replaces
            if starter not in (may if card.enters == "replace_only" else may | {"none"}):
                return None
            gained.append((card, starter))
    return sorted(set(range(1, 21)) - gone - {starter for _, starter in gained}), [card for card, _ in gained]


def built(agility, history):
    builder = DeckBuilder("Mira", "player", fresh_deck(agility))
    for step in history:
        builder.apply(step)
    return builder


@st.composite
def legal_histories(draw):
    agility, history = draw(st.integers(-2, 12)), []
    for step in draw(st.lists(steps, min_size=6, max_size=16)):
        for simpler in (step, Step(gain=step.gain), Step(lose=step.gain)):
            if by_the_rules(agility, [*history, simpler]):
                history.append(simpler)
                break
    return agility, history


@given(legal_histories(), steps)
def test_the_builder_agrees_with_the_rules(legal, last):
    agility, history = legal
    for tried in (history, [*history, last]):
        builder, expected = built(agility, tried), by_the_rules(agility, tried)
        assert bool(builder.problems) == (expected is None)
        if expected:
            deck = builder.deck
            assert ([card.value for card in deck.starters], [held.card for held in deck.added]) == expected


@given(legal_histories(), cards)
def test_losing_a_card_just_gained_restores_the_deck(legal, card):
    agility, history = legal
    builder = built(agility, [*history, Step(gain=card), Step(lose=card)])
    assert builder.deck == built(agility, history).deck


@given(legal_histories())
def test_a_built_deck_is_a_legal_opening_deck_at_its_highest_agility(legal):
    deck = built(*legal).deck
    listing = [*map(Held, deck.starters), *deck.added]
    opened, problems = opening_deck(built(deck.peak_agility, []), listing, None)
    assert (opened.cards, problems) == (deck.cards, [])


@given(legal_histories(), st.integers(0, 16))
def test_the_changes_turn_an_earlier_deck_into_todays(legal, when):
    agility, history = legal
    before, after = built(agility, history[:when]).deck.cards, built(agility, history).deck.cards
    changes = changes_between(before, after)
    assert Counter(before) - Counter(changes.remove) + Counter(changes.add) == Counter(after)
    assert not set(changes.add) & set(changes.remove)


@settings(max_examples=150)
@given(st.sets(st.sampled_from([3, 4, 5, 12, 13, 18, 20]), max_size=3), st.lists(cards, max_size=5))
def test_an_opening_deck_is_legal_when_each_gap_can_have_its_own_card(missing, added):
    listing = [Held(card) for card in (*(plain_starter(n) for n in range(3, 21) if n not in missing), *added)]
    can_pair = any(
        all(card.may_replace and card.value >= gap for card, gap in zip(chosen, missing, strict=True))
        for chosen in permutations(added, len(missing))
    )
    _, problems = opening_deck(built(2, []), listing, None)
    assert [problem.code for problem in problems] == ([] if can_pair else ["deck-mismatch"])


@pytest.mark.parametrize(("starter", "size"), [(4, 17), (5, 16)])
def test_order_matters(starter, size):
    assert len(built(3, [Step(gain=CARDS[6], replaces=starter), Step(agility=4)]).deck.cards) == size


@pytest.mark.parametrize(
    ("listed", "outcome"),
    [
        ("Swift", [20]),
        ("{card: Swift, replaces: 19}", [19, 20]),
        ("{card: Swift, replaces: none}", "deck-mismatch"),
        ("{card: Swift, replaces: 20}", "illegal-replacement"),
    ],
)
def test_a_starter_returns_to_an_opening_deck_only_if_it_is_named(campaign_of, listed, outcome):
    campaign = campaign_of(f"""
        cards: [{{name: Swift, type: upgrade, value: 19}}]
        characters: [{{name: Oda, agility: 18, deck: [20, {listed}], history: [{{lose: Swift}}]}}]
    """)
    found = [p.code for p in campaign.problems] or [card.value for card in campaign.character().deck.cards]
    assert found == (outcome if isinstance(outcome, list) else [outcome])
