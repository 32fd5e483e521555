"""Random cards and casts, drawn from the registries and the schema: a new mechanic is covered unasked."""

from dataclasses import replace
from random import Random

from fights import fighter, random_card

from cardforge.campaign.assembly.effect_faults import card_faults
from cardforge.campaign.assembly.effects import read_effects
from cardforge.campaign.validate.schema import Entry, Listing, schema_of
from cardforge.model.cards import Card
from cardforge.model.effects import Effect
from cardforge.model.mechanics.draw_tests import TEST_KEYS, TESTED
from cardforge.model.mechanics.registry import VERBS
from cardforge.model.rules import Rules
from cardforge.problems import Findings
from cardforge.systems.deck.system import DeckSystem

GIFTS = {
    "chill": Card("Chill", "condition", 1, until="drawn"),
    "plague": Card(
        "Plague", "condition", 1, until="cured", effects=(Effect("give", card="Plague", who="allies"),)
    ),
    "doubt": Card("Doubt", "condition", 0, until="cured", effects=(Effect("draw", 2, keep="worst"),)),
    "slow": Card("Slow", "condition", 0, until="cured", standing=True, effects=(Effect("add", -1),)),
}
KEYS = schema_of("cards")["properties"]["effects"]["items"]["properties"]
# Small values, so that totals tie and every way that a round can go can be counted.
VALUES = {
    "add": [-2, -1, 1, 2, "1d2", "-1d2"],
    "give": [card.name for card in GIFTS.values()],
    "likely": ["50%", "100%"],
    "shows": ["Boost", "starter", "Card 0", "condition"],
}


def random_value(random, key, schema):
    if key in ("if", "unless") and (key == "unless" or random.random() < 0.7):
        asked = random.sample(list(TEST_KEYS), random.randint(1, 2))
        test = {each: random_value(random, each, schema["properties"][each]) for each in asked}
        return test | {"who": random.choice(list(TESTED))}
    if key not in VALUES and schema.get("type") == "integer":
        return random.randint(max(schema["minimum"], 1), min(schema["maximum"], 3))
    return random.choice(VALUES.get(key) or schema.get("enum") or schema["examples"])


def random_effect(random, verbs=tuple(VERBS)):
    """One that a file could hold: it is read as a file's would be."""
    verb = VERBS[random.choice(verbs)]
    while True:
        entry, listing = Entry(None), Listing()
        keys = [verb.name, *(key for key in verb.takes if random.random() < (0.7 if key == "who" else 0.3))]
        entry.update({key: random_value(random, key, KEYS[key]) for key in keys})
        if isinstance(entry.get("if"), str) and random.random() < 0.7:
            entry["likely"] = "50%"
        listing.append(entry)
        listing.nodes.append(_NOWHERE)
        if effects := read_effects({"effects": listing}, Findings()):
            return effects[0]


class _NOWHERE:
    place = None


def random_doer(random, name, role):
    while True:
        card = random_card(random, name, role)
        effects = tuple(random_effect(random) for _ in range(random.randint(0, 2)))
        card = replace(card, effects=effects, once=random.random() < 0.2, opens=random.random() < 0.15)
        if random.random() < 0.2:
            card = replace(card, standing=True, value=0, traits=(), once=False, opens=False, until="cured")
        if not any(problem.is_error for problem in card_faults(card)):
            return card


def cast_of(seed, count, most_cards):
    random, cast = Random(seed), []
    for seat in range(count):
        role = random.choice(["player", "player", "villain", "villain", "minion"])
        cards = [random_doer(random, f"Card {n}", role) for n in range(random.randint(1, most_cards))]
        # Now and then a condition is all that ends a draw, which a cure must then leave.
        starters = random.sample(range(2, 5), random.choice([0, 1, 1, 2]))
        cards += [Card("Limp", "condition", 2, until="healed")] * (not starters)
        side, cards = random.choice([None, None, "party", "wild"]), cards * (role != "minion")
        cast.append(fighter(f"Fighter {chr(65 + seat)}", role, side, starters, cards, random.randint(-1, 2)))
    return cast


def deck_system(seed):
    changed = {"deck": {"minion_die": 4} | ({"reshuffle": "every_round"} if seed % 3 == 0 else {})}
    return DeckSystem(Rules(changed, conditions=GIFTS))
