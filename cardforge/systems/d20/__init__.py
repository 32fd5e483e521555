"""The baseline: d20 + dexterity, rolled once for the fight."""
