"""The commands about decks, and the cards and themes to make them from."""
