"""One fight with decks, as a game master runs it: their moves, and what they are told."""
