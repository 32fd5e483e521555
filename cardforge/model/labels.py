"""The fixed wording on cards, which a theme may translate. `%s` stands for a value."""

from cardforge.model.mechanics.registry import MECHANICS

LABELS = {
    "upgrade": "Upgrade",
    "condition": "Condition",
    "villain": "Villain",
    "handout": "Handout",
    "common": "Common",
    "uncommon": "Uncommon",
    "rare": "Rare",
    "legendary": "Legendary",
    "first": "First",
    "last": "Last",
    **{key: text for mechanic in MECHANICS for key, text in mechanic.labels.items()},
    "if": "if %s",
    # One of the next four makes a sentence of an effect's clause.
    "any_round": "%s.",
    "this_round": "%s this round.",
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
