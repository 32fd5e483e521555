"""The traits, powers and effects: how each acts, and how it is worded."""
