"""The fixed wording on cards, which a theme may translate. `%s` stands for a value."""

LABELS = {
    "starter": "Starter",
    "upgrade": "Upgrade",
    "condition": "Condition",
    "villain": "Villain",
    "boost": "Boost",
    "vanguard": "Vanguard",
    "fumble": "Fumble",
    "starter_reminder": "Loses ties to foes.",
    "boost_reminder": "Draw again and add this.",
    "vanguard_reminder": "Act first this round.",
    "fumble_reminder": "Act last this round.",
    "wins_ties": "Wins ties.",
    "extra_turn": "Extra turn, %s counts lower.",
    "commands_minions": "Minions act straight after you.",
    "until_drawn": "Leaves your deck when drawn.",
    "until": "Stays until %s.",
    "replace_only": "Must replace a starter.",
    "add_only": "Never replaces a starter.",
    "player_back": "Player Initiative",
    "villain_back": "Villain Initiative",
}
