"""The exact odds of the first draw from a shuffled deck. `opening` picks the way to count them."""
