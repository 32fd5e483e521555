"""The fixed wording on cards, which a theme may translate. %s and %t stand for values, and %w for whom."""

from cardforge.model.mechanics.draw_tests import TEST_LABELS
from cardforge.model.mechanics.readings import READING_LABELS
from cardforge.model.mechanics.registry import MECHANICS
from cardforge.model.mechanics.targets import TARGET_LABELS

LABELS = {
    "upgrade": "Upgrade",
    "condition": "Condition",
    "villain": "Villain",
    "handout": "Handout",
    "part_of": "of",
    "art_by": "Art:",
    "common": "Common",
    "uncommon": "Uncommon",
    "rare": "Rare",
    "legendary": "Legendary",
    "first": "First",
    "last": "Last",
    **{key: text for mechanic in MECHANICS for key, text in mechanic.labels.items()},
    **TARGET_LABELS,
    **READING_LABELS,
    **TEST_LABELS,
    "if": "if %s",
    "next_round": "%s next round",
    # One of the next five makes a sentence of an effect's clause.
    "any_round": "%s.",
    "this_round": "%s this round.",
    "each_round": "each round, %s.",
    "first_round": "in the first round, %s.",
    "later_rounds": "after the first round, %s.",
    "requires": "Requires %s.",
    "requires_level": "level %s",
    "requires_agility": "Agility %s",
    "max_copies": "At most %s in a deck.",
    "replace_only": "Must replace a starter.",
    "add_only": "Never replaces a starter.",
    "minion_roll": "Roll %s for the group each round.",
    "player_back": "Player Initiative",
    "villain_back": "Villain Initiative",
}
