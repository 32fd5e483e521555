"""Personal initiative decks: the product's own game."""
