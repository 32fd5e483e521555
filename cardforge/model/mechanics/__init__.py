"""One module for each trait, power and effect: how it acts, and how it is worded."""
