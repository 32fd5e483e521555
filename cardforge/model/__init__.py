"""The game's nouns, frozen, and the rules for building a deck."""
